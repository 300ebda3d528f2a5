"""Whether a term is true of a record. None means that the record does not say, which supports no claim either way."""

from datetime import date
from decimal import Decimal

from stockwise.agent.grounding.records import Record

STATUSES = frozenset(
    {"pending", "picking", "picked", "shipped", "receiving", "received", "completed", "cancelled", "in_progress"}
    | {"counting", "resolved", "open", "active", "disabled"}
)
_FOLLOWS_FROM = {
    "picked": {"shipped"},
    "completed": {"shipped", "resolved"},
    "received": {"completed"},
    "open": {"pending", "picking", "picked", "receiving", "in_progress", "counting"},
    "in_progress": {"picking", "receiving", "counting"},
    "late": {"overdue"},
    "shortfall": {"below_safety"},
}
OPPOSITES = {
    "available": "unavailable",
    "enough": "shortfall",
    "rising": "falling",
    "fast": "slow",
    "on_time": "late",
    "urgent": "normal",
    "empty": "occupied",
}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def holds(record: Record, term: str, today: date) -> bool | None:
    if term.startswith("not "):
        affirmed = holds(record, term.removeprefix("not "), today)
        return None if affirmed is None else not affirmed
    for said in (_stated(record, term), _worked_out(record, term, today), _counted(record, term)):
        if said is not None:
            return said
    if term in record.conditions or _FOLLOWS_FROM.get(term, set()) & record.conditions:
        return True
    if "open" in record.conditions and term in ("shipped", "completed", "cancelled"):
        return False
    if "overdue" in record.conditions and term == "shipped":
        return False
    if opposite := OPPOSITES.get(term):
        for said in (_stated(record, opposite), _worked_out(record, opposite, today), _counted(record, opposite)):
            if said is not None and (said or term == "enough"):
                return not said
    above = record.parent
    return _stated(above, term) if above else None


def value_of(record: Record, term: str) -> Decimal | None:
    measured = (figure for figure in record.figures if figure.terms == {term} and "percent" not in figure.units)
    return next((figure.value for figure in measured), None)


def _stated(record: Record, term: str) -> bool | None:
    if term in record.states:
        return record.states[term]
    if any(record.states.get(cause) for cause in _FOLLOWS_FROM.get(term, ())):
        return True
    return False if record.has_status and term in STATUSES else None


def _counted(record: Record, term: str) -> bool | None:
    value = value_of(record, "on_hand" if term == "stock" else term)
    return None if value is None else value > 0


def _worked_out(record: Record, term: str, today: date) -> bool | None:
    available, safety = value_of(record, "available"), value_of(record, "safety_stock")
    change = next((figure.value for figure in record.figures if figure.field.startswith(("change", "net"))), None)
    expiry = next((moment.day for moment in record.moments if "expiring" in moment.terms), None)
    match term:
        case "below_safety" if available is not None and safety is not None:
            return available < safety
        case "out_of_stock" if available is not None:
            return available <= 0
        case "rising" | "falling" if change is not None:
            return change > 0 if term == "rising" else change < 0
        case "expired" | "expiring" if expiry:
            return (expiry < today) == (term == "expired")
        case "most" | "least" if len(record.peers) > 1:
            return _extreme(record, term)
    return None


def _extreme(record: Record, term: str) -> bool:
    """Whether the row leads or trails its list by some column, counting only the end of the list that is known."""
    columns: dict[str, list[Decimal | date]] = {}
    own: dict[str, Decimal | date] = {}
    for peer in record.peers:
        cells: dict[str, Decimal | date] = {figure.field: figure.value for figure in peer.figures}
        cells |= {moment.field: moment.day for moment in peer.moments}
        own = cells if peer is record else own
        for name, value in cells.items():
            columns.setdefault(name, []).append(value)
    for name, values in columns.items():
        rising, falling = values == sorted(values), values == sorted(values, reverse=True)
        # Only the column that the list is sorted by says what "the most" is about.
        if rising != falling and own.get(name) == (max(values) if term == "most" else min(values)):
            return record.whole_list or own[name] == values[0]
    return False
