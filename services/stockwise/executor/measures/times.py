"""When a row happened, on the clocks and the calendar of its own warehouse."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Literal

from stockwise.executor.measures.declarations import Cases, Dimension, Spelling, on
from stockwise.executor.measures.row import Grain
from stockwise.executor.measures.row_kinds import CALENDAR, ROW_KINDS
from stockwise.executor.warehouse.dialects import Sql, day_of, first_day_of, hour_of, weekday_of

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DATED = [*(kind for kind in ROW_KINDS.values() if kind.dates), CALENDAR]


def _time(name: str, of: Callable[[Sql], Sql], grain: Grain, definition: str, spelling: Spelling) -> Dimension:
    holds: Literal["number", "date"] = "number" if spelling in (_HOUR, _WEEKDAY) else "date"
    values = on(_DATED, lambda row: of(row.shown(grain)))
    return Dimension(name, values, definition, holds=holds, members=CALENDAR, ordered=True, spelling=spelling)


def _monday(text: str) -> date:
    day = date.fromisoformat(text)
    return day - timedelta(days=day.weekday())


def _quarter(text: str) -> date:
    year, number = text.upper().split("-Q")
    return date(int(year), 3 * int(number) - 2, 1)


_HOUR = Spelling("0 to 23", lambda text: range(24).index(int(text)), int)
_WEEKDAY = Spelling(", ".join(WEEKDAYS), lambda text: WEEKDAYS.index(text.lower()) + 1, lambda n: WEEKDAYS[n - 1])
DAY = Spelling("YYYY-MM-DD", date.fromisoformat, lambda day: day)
MONTH = Spelling("YYYY-MM", lambda text: date.fromisoformat(f"{text}-01"), lambda day: day.isoformat()[:7])
_QUARTER = Spelling("YYYY-Q1", _quarter, lambda day: f"{day.year}-Q{(day.month + 2) // 3}")
_YEAR = Spelling("YYYY", lambda text: date(int(text), 1, 1), lambda day: str(day.year))

hour = _time("hour", hour_of, "exact", "The hour of the day", _HOUR)
weekday = _time("weekday", weekday_of, "day", "The day of the week", _WEEKDAY)
day = _time("day", day_of, "day", "The day", DAY)
week = _time("week", first_day_of["week"], "day", "The week, by its Monday", Spelling(DAY.example, _monday, DAY.write))
month = _time("month", first_day_of["month"], "month", "The month", MONTH)
quarter = _time("quarter", first_day_of["quarter"], "month", "The quarter", _QUARTER)
year = _time("year", first_day_of["year"], "month", "The year", _YEAR)
has_come = Dimension("has_come", on(_DATED, Cases({"yes": lambda row: row.date("exact") <= row.now})), splits=False)

STEPS = {day: 1, week: 7, month: 30, quarter: 91, year: 365}
"""The splits that follow the calendar, with about how many days each step has."""


def last_day(step: Dimension, first: date) -> date:
    """Of the step that begins on `first`."""
    if STEPS[step] <= 7:
        return first + timedelta(days=STEPS[step] - 1)
    return (first + timedelta(days=STEPS[step] + 15)).replace(day=1) - timedelta(days=1)
