"""Settles a written query's periods. A period that no measure could honour is refused, and never dropped."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial

from stockwise.executor.measures.declarations import RECENT_DAYS, Dimension, Measure
from stockwise.executor.measures.row_kinds import RowKind
from stockwise.executor.measures.times import STEPS
from stockwise.executor.query.asking.arguments import QueryArguments
from stockwise.executor.query.periods import against, so_far
from stockwise.executor.query.rules import refuse
from stockwise.executor.warehouse.clock import Period


@dataclass(frozen=True)
class Timing:
    period: Period
    previous: Period | None = None
    past: bool = False
    """Stock is asked as it was at the period's end."""
    notes: list[str] = field(default_factory=list)

    def of(self, measure: Measure) -> Measure:
        return replace(measure.past, name=measure.name) if self.past and measure.past else measure


def follows_period(measure: Measure) -> bool:
    return any(one.rows.dates and one.when != "recent" for one in measure.formula.aggregates())


def timing_of(
    args: QueryArguments,
    measures: Sequence[Measure],
    dimensions: Sequence[Dimension],
    rows: RowKind | None,
    today: date,
) -> Timing:
    """`dimensions` are those that it filters on or splits by. `rows` are what it lists."""
    period, notes = _written(args)
    compares = bool(args.compare or args.compare_from or args.compare_to)
    stepped = bool(STEPS.keys() & set(dimensions))
    of_now = [one for one in measures if not follows_period(one)]
    dated = bool(rows.dates) if rows else len(of_now) < len(measures)
    # Beside figures of the period, or a class that goes by it, stock is that of now.
    past = compares or stepped or (bool(period) and not dated and not any(one.periodic for one in dimensions))
    if past and not rows:
        _check_of_now(period, of_now, today, needs_past=compares or stepped)
    elif past and rows and not rows.dates and not _is_current(period, today):
        refuse("only_now", subject=rows.name)
    if (args.per or any(one.recent for one in measures)) and not period.first and (dated or not args.per):
        period = replace(
            period, first=Period.ending(period.last or today, RECENT_DAYS).first, last=period.last or today
        )
    # A mean is over the days so far. The other period is found first: that of this month is last month.
    cut = partial(_up_to, today) if args.per else lambda whole: whole
    if args.dated_by:
        _check_dated_by(args.dated_by, [rows] if rows else [kind for one in measures for kind in one.rows])
    if not compares:
        return Timing(cut(period), None, past and (stepped or not _is_current(period, today)), notes)
    if not (period.first or (period.last and len(of_now) == len(measures))):
        refuse("compare_period")
    last = period.last or max(today, period.first or today)
    period = replace(period, first=period.first or last, last=last)
    other = against(period, args.compare or "previous", args.compare_from, args.compare_to)
    if not (args.compare_from and args.compare_to) and (shorter := so_far(period, other, today))[0] != period:
        (period, other), notes = shorter, [*notes, "so_far"]
    return Timing(cut(period), other, past, notes)


def _up_to(today: date, period: Period) -> Period:
    if period.first and period.first <= today <= (period.last or today):
        return replace(period, last=today, end=period.end if period.last == today else None)
    return period


def _written(args: QueryArguments) -> tuple[Period, list[str]]:
    first, last, (start, end) = args.date_from, args.date_to, args.clock_times
    if (start and not first) or (end and not last):
        refuse("time_without_day")
    if first and last and first > last:
        return Period(last, first, start, end), ["swapped"]
    if start and end and first == last and start >= end:
        refuse("times_reversed")
    return Period(first, last, start, end), []


def _is_current(period: Period, today: date) -> bool:
    return bool(period.last and (period.first or today) <= today <= period.last and not period.end)


def _check_of_now(period: Period, measures: Sequence[Measure], today: date, *, needs_past: bool) -> None:
    for one in measures:
        if one.past and period.first and period.first > today:
            refuse("future", subject=one.name)
        if one.past and not (period.last or needs_past):
            refuse("which_day", subject=one.name)
        if not one.past and (needs_past or not _is_current(period, today)):
            refuse("only_now", subject=one.name)


def _check_dated_by(dated_by: str, kinds: Sequence[RowKind]) -> None:
    dated = [kind for kind in kinds if kind.dates]
    if not dated or any(dated_by not in kind.dates for kind in dated):
        refuse(
            "dated_by",
            typed=dated_by,
            fits=[name for name in ("placed", "due", "done") if dated and all(name in kind.dates for kind in dated)],
        )
