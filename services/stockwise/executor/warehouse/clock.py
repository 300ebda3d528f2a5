"""Days and periods, counted in each warehouse's own time zone. Bounds are worked out here, so SQL only compares."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, and_, case, literal, or_, true

from stockwise.executor.warehouse.dialects import day_of

_T = TypeVar("_T")
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Period:
    """Inclusive local dates. A missing end is open."""

    first: date | None = None
    last: date | None = None

    @classmethod
    def ending(cls, last: date, days: int) -> "Period":
        return cls(last - (days - 1) * _DAY, last)


class Clock:
    def __init__(self, now: datetime, zones: Mapping[str, ZoneInfo], session_zone: ZoneInfo) -> None:
        """`zones` has the warehouses that were asked about."""
        self._zones = zones
        self._session_zone = session_zone
        self._warehouses: dict[ZoneInfo, list[str]] = defaultdict(list)
        for code, zone in zones.items():
            self._warehouses[zone].append(code)
        self.zone = max(self._warehouses, key=lambda zone: len(self._warehouses[zone]), default=session_zone)
        """The zone of most of them, for what belongs to no one warehouse."""
        self.now = now.astimezone(self.zone)
        self.today = self.now.date()

    def local(self, instant: datetime, warehouse: str | None = None) -> datetime:
        return instant.astimezone(self._zones.get(warehouse or "", self.zone))

    def todays(self) -> tuple[date, frozenset[tuple[str, date]]]:
        """All that `today_at` depends on: today, and the warehouses in which it is another day."""
        days = ((code, self.now.astimezone(zone).date()) for code, zone in self._zones.items())
        return self.today, frozenset((code, day) for code, day in days if day != self.today)

    def today_at(self, warehouse: ColumnElement[Any], plus_days: int = 0) -> ColumnElement[date]:
        """Today's date in each row's warehouse."""
        return self._by_zone(warehouse, lambda zone: literal(self.now.astimezone(zone).date() + plus_days * _DAY))

    def during(self, period: Period, instant: ColumnElement[Any], warehouse: ColumnElement[Any]) -> ColumnElement[bool]:
        def inside(zone: ZoneInfo) -> ColumnElement[bool]:
            after = [instant >= _start(period.first, zone)] if period.first else []
            before = [instant < _start(period.last + _DAY, zone)] if period.last else []
            return and_(true(), *after, *before)

        if len(self._warehouses) <= 1:
            return inside(self.zone)
        return or_(*(warehouse.in_(codes) & inside(zone) for zone, codes in self._warehouses.items()))

    def day(
        self, first: date, last: date, instant: ColumnElement[Any], warehouse: ColumnElement[Any]
    ) -> ColumnElement[date]:
        """The local date of an instant that lies between those two days, to group by."""

        def shift(zone: ZoneInfo) -> ColumnElement[int]:
            # The shift is taken at each midnight, which is where it decides a date.
            midnights = [_start(first + n * _DAY, zone) for n in range((last - first).days + 2)]
            shifts = [_offset(midnight, zone) - _offset(midnight, self._session_zone) for midnight in midnights]
            changes = [
                (instant < midnight - _DAY / 2, earlier)
                for midnight, earlier, later in zip(midnights[1:], shifts, shifts[1:], strict=False)
                if earlier != later
            ]
            return case(*changes, else_=shifts[-1]) if changes else literal(shifts[-1])

        return day_of(instant, self._by_zone(warehouse, shift))

    def _by_zone(
        self, warehouse: ColumnElement[Any], value: Callable[[ZoneInfo], ColumnElement[_T]]
    ) -> ColumnElement[_T]:
        others = [(warehouse.in_(codes), value(zone)) for zone, codes in self._warehouses.items() if zone != self.zone]
        return case(*others, else_=value(self.zone)) if others else value(self.zone)


def _start(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def _offset(instant: datetime, zone: ZoneInfo) -> int:
    return int((instant.astimezone(zone).utcoffset() or timedelta()).total_seconds())
