"""Dates that move with the calendar, as "last week" does. A kept call has them in place of its dates."""

import calendar
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from typing import Any, Literal

from stockwise_shared.messages import Model

MOVES = "moves"
"""The only key of an argument that stands for a `Moving`."""
UNITS = ("day", "week", "month", "quarter", "year")
_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}


def whole(day: date, unit: str, shift: int) -> tuple[date, date]:
    """The day, week, month, quarter or year that is `shift` on from the one that has this day."""
    if unit not in _MONTHS:
        first = day + timedelta(days=shift * _DAYS[unit] - (0 if unit == "day" else day.weekday()))
        return first, first + timedelta(days=_DAYS[unit] - 1)
    size = _MONTHS[unit]
    index = (day.year * 12 + day.month - 1) // size * size + shift * size
    year, month = divmod(index + size - 1, 12)
    return date(index // 12, index % 12 + 1, 1), date(year, month + 1, calendar.monthrange(year, month + 1)[1])


class Moving(Model):
    """From now: back by `minutes_back`, on by `lead` days, to an edge of the unit `shift` away, and on by `days`."""

    minutes_back: int = 0
    lead: int = 0
    unit: Literal["day", "week", "month", "quarter", "year"] = "day"
    shift: int = 0
    edge: Literal["first", "last", "same_day"] = "first"
    days: int = 0
    fixed: date | None = None
    """In place of all that, for a day that stays while the number of days until it does not."""
    gives: Literal["date", "time", "days_ahead"] = "date"

    def day(self, now: datetime) -> date:
        if self.fixed:
            return self.fixed
        start = self._back(now).date() + timedelta(days=self.lead)
        first, last = whole(start, self.unit, self.shift)
        edge = first.replace(day=min(start.day, last.day)) if self.edge == "same_day" else first
        return (last if self.edge == "last" else edge) + timedelta(days=self.days)

    def value(self, now: datetime) -> str | int:
        if self.gives == "time":
            return f"{self._back(now):%H:%M}"
        return (self.day(now) - now.date()).days if self.gives == "days_ahead" else self.day(now).isoformat()

    def written(self) -> dict[str, Any]:
        return {MOVES: self.model_dump(mode="json", exclude_defaults=True)}

    def _back(self, now: datetime) -> datetime:
        return (now.astimezone(UTC) - timedelta(minutes=self.minutes_back)).astimezone(now.tzinfo)


def filled(arguments: Any, now: datetime) -> Any:
    """The arguments as they stand at that moment, which is in the warehouse's zone."""
    if isinstance(arguments, list):
        return [filled(one, now) for one in arguments]
    if not isinstance(arguments, Mapping):
        return arguments
    if arguments.keys() == {MOVES}:
        return Moving.model_validate(arguments[MOVES]).value(now)
    return {name: filled(one, now) for name, one in arguments.items()}
