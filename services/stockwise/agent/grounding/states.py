"""Whether a term is true of a record. None means that the record does not say, which supports no claim either way."""

from decimal import Decimal

from stockwise.agent.grounding.records import Record
from stockwise.agent.grounding.terms import EXTREMES, FOLLOWS_FROM, OPPOSITES, RULED_OUT_BY, STATUSES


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
    differs = {meant for figure in record.figures if "difference" in figure.terms for meant in figure.terms}
    match term:
        case "below_safety" if available is not None and safety is not None:
            return available < safety
        case "out_of_stock" if available is not None:
            return available <= 0
        case "rising" | "falling" if moved:
            return term in moved
        case "gain" | "loss" | "shortfall" if differs:
            return term.replace("shortfall", "loss") in differs
        case "fast" | "slow" if turnover is not None and average is not None:
            return turnover > average if term == "fast" else turnover < average
        case "expired" | "expiring" if "expiring" in days:
            return (days["expiring"] < record.today) == (term == "expired")
        case "overdue" if days.get("due", record.today) != record.today and record.has_status:
            return days["due"] < record.today and bool(holds(record, "open"))
        case "on_time" if record.states.get("late") is False and holds(record, "completed"):
            return True
        case "blocked" if shortfall := value_of(record, "shortfall"):
            return shortfall > 0 if value_of(record, "demand") else None
        case "full" if fill := [figure.value for figure in record.figures if "fill" in figure.terms]:
            return fill[0] >= 100
    return None


def leads(record: Record, term: str, by: frozenset[str], among: int = 1) -> bool:
    """Whether the row is among the most, least, earliest or latest of its list. The end of a cut list is unknown."""
    if term in ("second", "third"):
        return record.peers.index(record) == 1 + (term == "third")
    if term in record.states or len(record.peers) < 2:
        return record.states.get(term, record.whole_list and bool(record.parent))
    columns: dict[str, list[Decimal]] = {}
    own: dict[str, Decimal] = {}
    for peer in record.peers:
        cells = _cells(peer, term, by)
        own = cells if peer is record else own
        for name, value in cells.items():
            columns.setdefault(name, []).append(value if term in ("most", "latest") else -value)
    sign = 1 if term in ("most", "latest") else -1
    ranked = [name for name in own if columns[name] == sorted(columns[name], reverse=True)]
    if term in record.conditions and not by & {meant for figure in record.figures for meant in figure.terms}:
        return record.peers.index(record) < among
    if not record.whole_list and record.conditions & EXTREMES - {term}:
        return False
    # With no word for what is compared, it is what the list is sorted by, in either direction.
    varied = [name for name in own if len(set(columns[name])) > 1]
    ordered = [name for name in varied if name in ranked or columns[name] == sorted(columns[name])]
    column = next(iter(ordered or varied or own), None)
    if column is None or not (record.whole_list or column in ranked):
        return False
    return sum(value > sign * own[column] for value in columns[column]) < among


def _cells(record: Record, term: str, by: frozenset[str]) -> dict[str, Decimal]:
    if term in ("earliest", "latest"):
        moments = [moment for moment in record.moments if moment.terms & by] or record.moments
        return {one.field: Decimal(one.minutes) for one in moments}
    figures = [figure for figure in record.figures if figure.terms & by] or record.figures
    return {figure.field: abs(figure.value) if "difference" in figure.terms else figure.value for figure in figures}
