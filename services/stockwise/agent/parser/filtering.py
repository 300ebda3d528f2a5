"""Settles a form's filters: those that it takes over with its own, each said in just one way."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import permutations

from stockwise.agent.parser.drafts import Draft, Unfit, in_units_of
from stockwise.agent.parser.forms import OPEN, Filter, Form
from stockwise.agent.parser.subjects import Subject
from stockwise.agent.parser.tokens import LENGTH, Meaning

_DURATIONS = ("days", "hours", "minutes")
_STANDING = ("status", "lateness")
_LOWER, _UPPER = ("above", "at_least"), ("below", "at_most")
_USABLE = Filter("days_to_expiry", "at_least", (0,))


def filters_for(
    draft: Draft, base: Form, lead: Subject, displaces: Mapping[str, Sequence[str]], *, lists_values: bool
) -> tuple[Filter, ...]:
    """`lists_values`: the text has an "and" or "or", so that two values of one field are alternatives."""
    own = _own(draft, base, lead)
    replaced = {*draft.cleared, *(name for name in draft.by if name not in base.by)}
    for one in own:
        replaced |= {one.field, *(displaces.get(one.field, ()) if one.op == "is" else ())}
    kept = [one for one in base.where if one.field not in replaced or one.query or one.field in draft.added]
    merged: dict[object, Filter] = {}
    for one in _in_days_to_expiry([*kept, *own], draft.today):
        key = (one.field, one.op, one.query)
        merged[key] = _both(merged[key], one, lists_values) if key in merged else one
    for low, high in permutations([one for one in merged.values() if one.op in _LOWER + _UPPER], 2):
        is_range = low.field == high.field and low.op in _LOWER and high.op in _UPPER
        if is_range and (low.value > high.value or (low.value == high.value and high.op == "below")):
            raise Unfit
    named = {(one.field, one.op) for one in own if one.is_name}
    if any(op == "is_not" and (field, "is") in named for field, op in named):
        # "In Leeds but not in Derby" says more than "in Leeds".
        raise Unfit
    where = sorted(merged.values(), key=lambda one: (one.field, one.op, bool(one.query)))
    # "What share of open orders are overdue?" is of the open ones, though all that are overdue are open.
    return tuple(where) if draft.share else without_the_implied(where, lead.described.implies)


def dated_by_of(draft: Draft, base: Form, where: Sequence[Filter]) -> str | None:
    """Open work has not finished, late or otherwise."""
    dated_by = draft.dated_by or draft.usual("dated_by") or base.dated_by
    status, lateness = (next((f.value for f in where if (f.field, f.op) == (name, "is")), ()) for name in _STANDING)
    is_open = bool(status) and any(set(status) <= set(one) for one in OPEN)
    is_finished = bool(status) and not is_open and "cancelled" not in status
    is_overdue = lateness == ("overdue",)
    if (is_open and lateness and "overdue" not in lateness) or (is_finished and is_overdue):
        raise Unfit
    if dated_by == "done" and (is_open or is_overdue):
        if "done" in (draft.dated_by, draft.usual("dated_by")):
            raise Unfit
        return None
    return dated_by


def _own(draft: Draft, base: Form, lead: Subject) -> list[Filter]:
    if draft.lengths and not (lead.measure and lead.measure.unit in _DURATIONS):
        raise Unfit
    of_lead = {"measure": lead.name, "change": f"{lead.name}_change"}
    return [
        *(replace(one, field=of_lead[one.field]) if one.field in of_lead else one for one in draft.filters),
        *(Filter(lead.name, one.op or "is", (in_units_of(lead.name, one.value),)) for one in draft.lengths),
        *(_with_new_bound(base.where, draft.new_bound) if draft.new_bound else ()),
    ]


def _with_new_bound(where: Sequence[Filter], bound: Meaning) -> list[Filter]:
    """ "Make it 14" is about the one figure that the question before set. A window's start at 0 is none."""
    bounds = [one for one in where if one.op in _LOWER + _UPPER and isinstance(one.value[0], int | float)]
    chosen = [one for one in bounds if one.value[0]]
    if len(chosen) != 1:
        raise Unfit
    value = in_units_of(chosen[0].field, bound.value.value) if bound.concept == LENGTH else bound.value
    return [replace(one, value=(value,)) if one is chosen[0] else one for one in bounds if one.field == chosen[0].field]


def _both(first: Filter, second: Filter, lists_values: bool) -> Filter:
    if first.op in _LOWER + _UPPER:
        return (max if first.op in _LOWER else min)(first, second, key=lambda one: one.value)
    shared = tuple(value for value in first.value if value in second.value)
    narrows = first.op == "is" and not first.is_name
    if narrows and not (shared or lists_values):
        raise Unfit
    return replace(
        first,
        value=shared if narrows and shared else tuple(dict.fromkeys((*first.value, *second.value))),
        label=", ".join(filter(None, (first.label, second.label))) or None,
        concepts=first.concepts + second.concepts,
    )


def _in_days_to_expiry(where: list[Filter], today: date) -> list[Filter]:
    """ "By Friday" and "within two days" are one question."""
    ends = {one.op: one for one in where if one.field == "expiry_date"}
    if "at_least" in ends and str(ends["at_least"].value[0]) > today.isoformat():
        return [one for one in where if one != _USABLE]
    if "at_most" not in ends or _USABLE not in where:
        return where
    days = (date.fromisoformat(str(ends["at_most"].value[0])) - today).days
    rest = [one for one in where if one.field != "expiry_date" and (one.field, one.op) != (_USABLE.field, "at_most")]
    return [*rest, replace(ends["at_most"], field=_USABLE.field, value=(days,))]


def without_the_implied(where: Sequence[Filter], implied: Sequence[str]) -> tuple[Filter, ...]:
    """`implied` are the statuses that the measure keeps to by itself."""
    only_open = any(one.field in ("hours_open", "days_overdue") or one.value == ("overdue",) for one in where)
    only_finished = any(one.field == "lateness" and one.op == "is" and "overdue" not in one.value for one in where)
    has_status = any((one.field, one.op) == ("status", "is") for one in where)

    def is_implied(one: Filter) -> bool:
        if one.op == "is_not":
            return only_open or only_finished or has_status or bool(implied)
        if one.goes_without_saying:
            # A count that is named is meant as far as it has come.
            return any(other.field == "stocktake" for other in where)
        is_finished = one.value in (("shipped",), ("completed",))
        return (only_open and one.value in OPEN) or (only_finished and is_finished) or one.value == tuple(implied)

    return tuple(one for one in where if one.field != "status" or not is_implied(one))
