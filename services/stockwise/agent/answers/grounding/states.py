"""Whether a term is true of a record. None means that the record does not say, which supports no claim either way."""

from decimal import Decimal

from stockwise.agent.answers.grounding.records import Record
from stockwise.agent.answers.grounding.terms import FOLLOWS_FROM, OPPOSITES, RULED_OUT_BY, STATUSES

_DIFFERENCES = {"unavailable": ("on_hand", "available"), "remaining": ("planned", "received")}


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
    return _stated(record.parent, term) if record.parent and not record.under else None


def value_of(record: Record, term: str) -> Decimal | None:
    measured = (
        figure
        for figure in record.figures
        if figure.terms - record.under == {term} and not figure.units & {"percent", "hour"}
    )
    value = next((figure.value for figure in measured), None)
    if value is None and term in _DIFFERENCES:
        whole, part = (value_of(record, other) for other in _DIFFERENCES[term])
        return None if whole is None or part is None else whole - part
    return value


def _shown(record: Record, term: str, in_part: bool) -> bool | None:
    for said in (_stated(record, term), _worked_out(record, term)):
        if said is not None:
            return said
    value = value_of(record, "on_hand" if term == "stock" else term)
    return value > 0 if in_part and value is not None else None


def _stated(record: Record, term: str) -> bool | None:
    if term in record.states or term in record.under:
        return record.states.get(term, True)
    if term == "in_progress" and record.states.get("pending"):
        # A task of the kind `picking` is not under way for that.
        return False
    if any(record.states.get(cause) for cause in FOLLOWS_FROM.get(term, ())):
        return True
    return False if record.has_status and term in STATUSES else None


def _worked_out(record: Record, term: str) -> bool | None:
    available, safety = value_of(record, "available"), value_of(record, "safety_stock")
    on_hand = value_of(record, "on_hand")
    turnover, average = value_of(record, "turnover"), value_of(record, "average")
    days = {meant: moment.day for moment in record.moments for meant in moment.terms}
    moved = {meant for figure in record.figures for meant in figure.terms & {"rising", "falling"}}
    differs = {meant for figure in record.figures if "difference" in figure.terms for meant in figure.terms}
    match term:
        case "below_safety" if available is not None and safety is not None:
            return available < safety
        case "rising" | "falling" if (opening := value_of(record, "opening")) is not None and on_hand is not None:
            return on_hand > opening if term == "rising" else on_hand < opening
        case "out_of_stock" if record.has_status and any(holds(row, term) for row in record.rows):
            return True
        case "out_of_stock" if available is not None:
            return available <= 0
        case "rising" | "falling" if moved:
            return term in moved
        case "gain" | "loss" | "shortfall" if differs:
            return term.replace("shortfall", "loss") in differs
        case "stuck" if record.parent and (limit := _hours(record.parent)) and (age := _hours(record)) is not None:
            return age > limit
        case "stuck" if record.sides:
            return any(holds(side, term) for side in record.sides)
        case "difference" if any(figure.field == "difference" for figure in record.figures):
            return any(figure.value for figure in record.figures if figure.field == "difference")
        case "put_away" if (putaway := _putaway(record)) is not None:
            return putaway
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
        case "blocked" if holds(record, "stuck"):
            return True
        case "empty" if record.parent and on_hand is None and value_of(record, "capacity") is not None:
            # A list of empty locations has no column for what they hold.
            return term in record.parent.topics or None
        case "full" if fill := [figure.value for figure in record.figures if "fill" in figure.terms]:
            return fill[0] >= 100
    return None


def _hours(record: Record) -> Decimal | None:
    """A task's age, or in the result above it the age at which a task is stuck."""
    return next((figure.value for figure in record.figures if "hour" in figure.units), None)


def _putaway(record: Record) -> bool | None:
    """Whether all that came in has been put away. An order is completed before that, when it has been received."""
    side = next((side for side in (record.parent or record).sides if "putaway" in side.under), None)
    if side is None:
        return None
    done = {figure.value for figure in side.figures if figure.terms & {"planned", "completed"}}
    if len(done) == 1:
        return bool(holds(record, "received") or record.states.get("completed")) or None
    return False if not record.parent or not min(done, default=1) else None
