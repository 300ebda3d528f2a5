"""Settles a form's period, and what it is compared with."""

from datetime import date, timedelta
from typing import Any

from stockwise.agent.parser.drafts import Draft, Unfit
from stockwise.agent.parser.forms import COMPARISON_FIELDS, PERIOD_FIELDS, Filter, Form, Op
from stockwise.agent.parser.periods import Dates, Period
from stockwise.agent.parser.subjects import STEPS, Subject
from stockwise.agent.parser.tokens import CLOCK
from stockwise_shared._internal.moving_dates import whole


def dates_of(
    draft: Draft, base: Form, subject: Subject, *, periodic: bool, stepped: bool, in_full: bool
) -> dict[str, Any]:
    """`periodic`: a filter or a split goes by the period, even if the subject does not. `stepped`: it is a series.

    `in_full`: the text asks for the whole of a period.
    """
    today = draft.today
    fields = {name: getattr(base, name) for name in PERIOD_FIELDS + COMPARISON_FIELDS}
    periods = sorted((*draft.periods, *filter(None, [draft.against])), key=lambda one: one.behind[1] or date.max)
    if len(periods) > 2:
        raise Unfit
    other = periods[0] if periods[1:] or draft.against else None
    if periods[1:] and not (draft.against or draft.compare) and _is_within(*periods):
        # "In March .. today" belong to two questions.
        raise Unfit
    if periods[1:] or draft.periods:
        fields |= _asked(periods[-1], draft, subject)
        # Another period is compared in the same way, and not with the same days.
        fields |= {"compare_from": None, "compare_to": None}
    if draft.steps_back:
        fields |= _one_earlier(base, draft)
    if draft.times:
        fields |= _timed(fields, draft)
    if other or draft.compare or "change" in (draft.order or ""):
        fields |= _compared(fields, other, draft, in_full=in_full)
    elif not (fields["date_from"] or fields["date_to"]) and (usual := draft.usual("period")):
        unit = str(usual).removeprefix("last_")
        fields["date_from"], fields["date_to"] = whole(today, unit, 0 if unit == usual else -1)

    first, last = fields["date_from"], fields["date_to"]
    compares = fields["compare"] or fields["compare_from"]
    if (first or last) and subject.timing != "period" and not periodic:
        is_now = first in (None, today) and last == today and not (fields["time_to"] or compares)
        if is_now or (
            subject.timing == "past" and last and first and first <= today <= last and not compares and not stepped
        ):
            return dict.fromkeys(fields)
        if subject.timing == "now" or (first or today) > today or not (last or stepped):
            raise Unfit
    elif first and first > today and not (subject.described.ahead or draft.looks != "behind" or base.dated_by == "due"):
        raise Unfit
    if stepped and (compares or (subject.timing == "past" and not first)):
        raise Unfit
    return fields


def hours_of_each_day(draft: Draft, dates: dict[str, Any]) -> tuple[Filter, ...]:
    """Clock times in a period of several days are a filter on the hour."""
    if not draft.times or dates["time_from"] or dates["time_to"]:
        return ()
    ends: list[tuple[Op, str | None]] = [("at_least", draft.times[0]), ("below", draft.times[1])]
    if any(time and not time.endswith(":00") for _, time in ends):
        raise Unfit
    return tuple(Filter("hour", op, (int(time[:2]),), concepts=(CLOCK,)) for op, time in ends if time)


def _is_within(one: Period, other: Period) -> bool:
    first, last = other.behind
    start, end = one.behind
    return bool(first and last and start and end and first <= start and end <= last and one.behind != other.behind)


def _asked(period: Period, draft: Draft, subject: Subject) -> dict[str, Any]:
    first, last = period.ahead if subject.described.ahead or draft.looks != "behind" else period.behind
    runs_until = draft.looks == "until" or (subject.timing == "period" and not subject.has_start)
    first = None if runs_until and last and last >= draft.today else first
    return dict(zip(PERIOD_FIELDS, (first, last, *period.times), strict=True))


def _one_earlier(base: Form, draft: Draft) -> dict[str, Any]:
    """ "And the week before?" """
    first, last = base.date_from, base.date_to
    if not (first and last) or draft.periods or draft.compare:
        raise Unfit
    unit = next((unit for unit in STEPS if whole(first, unit, 0) == (first, last)), None)
    length = last - first + timedelta(1)
    first, last = whole(first, unit, -1) if unit else (first - length, last - length)
    return {"date_from": first, "date_to": last, "compare_from": None, "compare_to": None}


def _timed(fields: dict[str, Any], draft: Draft) -> dict[str, Any]:
    assert draft.times
    (start, end), first, last = draft.times, fields["date_from"], fields["date_to"]
    if not (first or last):
        first = last = draft.today
    if first and last and first != last:
        return {}
    return {
        "date_from": first,
        "date_to": last,
        "time_from": start if first else None,
        "time_to": end if last else None,
    }


def _compared(fields: dict[str, Any], other: Period | None, draft: Draft, *, in_full: bool) -> dict[str, Any]:
    asked: Dates = fields["date_from"], fields["date_to"]
    if not any(asked):
        unit = other.unit if other else draft.usual("period") or "month"
        if unit is None:
            raise Unfit
        asked = whole(draft.today, str(unit), 0)
    first, last = asked[0], asked[1] or draft.today
    if first is None or (other and None in other.behind):
        raise Unfit
    # 近两周 and 前两周 are the same days, each said alone.
    other = None if other and other.behind == asked else other
    found = {"date_from": first, "date_to": last}
    if other is None:
        kept = fields["compare_from"] and not draft.compare
        way = draft.compare or fields["compare"] or "previous"
        return found if kept else found | {"compare": way, "compare_from": None, "compare_to": None}
    # Only as "the one before" is an unfinished period compared over as many days. "April and May" are each whole.
    is_next = any(whole(first, unit, 0) == asked and whole(first, unit, -1) == other.behind for unit in STEPS)
    is_like_for_like = (draft.against or draft.compare or draft.order) and not in_full
    if is_next and (is_like_for_like or last < draft.today):
        return found | {"compare": "previous", "compare_from": None, "compare_to": None}
    # "April against last year" means last April.
    is_last_year = other.behind == whole(first, "year", -1) and last.year == first.year
    if is_last_year or (other.unit == "month" and asked == whole(other.behind[0] or first, "month", 12)):
        return found | {"compare": "year_before", "compare_from": None, "compare_to": None}
    return found | {"compare": None, "compare_from": other.behind[0], "compare_to": other.behind[1]}
