"""Whether a term is true of a record. None means that the record does not say, which supports no claim either way."""

from datetime import date
from decimal import Decimal

from stockwise.agent.grounding.records import Record
from stockwise.agent.grounding.terms import FOLLOWS_FROM, OPPOSITES, RULED_OUT_BY, STATUSES


def holds(record: Record, term: str, in_part: bool = True) -> bool | None:
    """`in_part` lets "damaged" hold of stock of which some is damaged."""
    if term.startswith("not "):
        affirmed = holds(record, term.removeprefix("not "))
        return None if affirmed is None else not affirmed
    if (shown := _shown(record, term, in_part)) is not None:
        return shown
    if record.conditions & {term, *FOLLOWS_FROM.get(term, ())}:
        return True
    if record.conditions & RULED_OUT_BY.get(term, frozenset()):
        return False
    # No shortfall means enough, but not being late does not make a waiting order on time.
    opposite = _shown(record, OPPOSITES[term], True) if term in OPPOSITES else None
    if opposite or (opposite is False and term == "enough"):
        return not opposite
    return _stated(record.parent, term) if record.parent else None


def value_of(record: Record, term: str) -> Decimal | None:
    measured = (figure for figure in record.figures if figure.terms == {term} and "percent" not in figure.units)
    return next((figure.value for figure in measured), None)


def _shown(record: Record, term: str, in_part: bool) -> bool | None:
    for said in (_stated(record, term), _worked_out(record, term)):
        if said is not None:
            return said
    value = value_of(record, "on_hand" if term == "stock" else term)
    return value > 0 if in_part and value is not None else None


def _stated(record: Record, term: str) -> bool | None:
    if term in record.states:
        return record.states[term]
    if any(record.states.get(cause) for cause in FOLLOWS_FROM.get(term, ())):
        return True
    return False if record.has_status and term in STATUSES else None


def _worked_out(record: Record, term: str) -> bool | None:
    available, safety = value_of(record, "available"), value_of(record, "safety_stock")
    turnover, average = value_of(record, "turnover"), value_of(record, "average")
    days = {meant: moment.day for moment in record.moments for meant in moment.terms}
    moved = {meant for figure in record.figures for meant in figure.terms & {"rising", "falling"}}
    match term:
        case "below_safety" if available is not None and safety is not None:
            return available < safety
        case "out_of_stock" if available is not None:
            return available <= 0
        case "rising" | "falling" if moved:
            return term in moved
        case "fast" | "slow" if turnover is not None and average is not None:
            return turnover > average if term == "fast" else turnover < average
        case "expired" | "expiring" if "expiring" in days:
            return (days["expiring"] < record.today) == (term == "expired")
        case "on_time" if record.states.get("late") is False and holds(record, "completed"):
            return True
        case "blocked" if shortfall := value_of(record, "shortfall"):
            return shortfall > 0 if value_of(record, "demand") else None
        case "most" | "least" if len(record.peers) > 1:
            return _extreme(record, term)
    return None


def _extreme(record: Record, term: str) -> bool:
    """Whether the row leads or trails by the column that its list is sorted by. The end of a cut list is unknown."""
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
        if rising != falling and own.get(name) == (max(values) if term == "most" else min(values)):
            return record.whole_list or own[name] == values[0]
    return False
