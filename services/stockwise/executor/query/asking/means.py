"""An amount's mean for a day, a week or a month. Days with no rows count, and days still to come do not."""

from calendar import monthrange
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

from stockwise.executor.measures import times
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.formulas import Constant
from stockwise.executor.query.rules import refuse
from stockwise.executor.toolkit.data_age import Days
from stockwise.executor.warehouse.clock import Period


def means(
    measures: Sequence[Measure],
    step: str,
    period: Period,
    today: date,
    dimensions: Sequence[Dimension],
    uncovered: Sequence[Days],
) -> list[Measure]:
    """`dimensions` are those that the query is split or filtered by. `uncovered` days are no part of a mean."""
    amounts = [one for one in measures if _adds_up_over_time(one)]
    if not amounts:
        refuse("no_mean", subject=measures[0].name)
    for one in dimensions:
        # Its groups have only some of the period's days. A weekday comes once in each week.
        if one in times.STEPS or (one is times.weekday and step == "day"):
            refuse("mean_steps", field=one.name)
    assert period.first
    days = (min(period.last or today, today) - period.first).days + 1
    if days < 1:
        refuse("future", subject=amounts[0].name)

    def steps_in(first: date, days: int) -> Decimal:
        return _months(first, days) if step == "month" else Decimal(days) / (7 if step == "week" else 1)

    # If that leaves none, the query is refused when it reaches the rows.
    steps = Constant(steps_in(period.first, days) - sum(steps_in(a, (b - a).days + 1) for a, b in uncovered))
    return [
        replace(one, name=f"{one.name}_per_{step}", formula=one.formula / steps, decimals=one.places or 1)
        for one in amounts
    ]


def _adds_up_over_time(measure: Measure) -> bool:
    return measure.is_amount and all(
        one.rows.dates and one.when == "period" and not one.each for one in measure.formula.aggregates()
    )


def _months(first: date, days: int) -> Decimal:
    """A whole month of the calendar is one, whatever its length."""
    months, day, end = Decimal(0), first, first + timedelta(days=days)
    while day < end:
        length = monthrange(day.year, day.month)[1]
        within = min(length - day.day + 1, (end - day).days)
        months, day = months + Decimal(within) / length, day + timedelta(days=within)
    return months
