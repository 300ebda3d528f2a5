"""Days and periods, counted in each warehouse's own time zone. Bounds are worked out here, so SQL only compares."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cache, lru_cache
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, DateTime, and_, case, literal, or_, true

from stockwise.executor.noticed import noticed
from stockwise.executor.warehouse.dialects import Sql, day_of, in_force, seconds_between, wall_clock

_T = TypeVar("_T")
_DAY = timedelta(days=1)
_UTC = ZoneInfo("UTC")
_FIRST_YEAR, _YEARS_AHEAD = 1970, 10
"""How far changes of the clocks are followed, where a period has an open end."""


@dataclass(frozen=True)
class Period:
    """Inclusive local dates. A missing end is open."""

    first: date | None = None
    last: date | None = None
    start: time | None = None
    """On the first day, if not midnight."""
    end: time | None = None
    """On the last day, and not included."""

    def __bool__(self) -> bool:
        return bool(self.first or self.last)

    def following(self) -> "Period":
        """All that comes after a period that has a last day."""
        assert self.last
        return Period(self.last, start=self.end) if self.end else Period(self.last + _DAY)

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

    def instant(self) -> datetime:
        """Now, for what changes with the time of day. A standing question that asks for this is checked each minute."""
        noticed().by_the_minute = True
        return self.now

    def of(self, warehouses: Collection[str]) -> "Clock":
        """For a question that is about only these."""
        return Clock(
            self.now, {code: zone for code, zone in self._zones.items() if code in warehouses}, self._session_zone
        )

    @property
    def warehouses(self) -> Collection[str]:
        return self._zones.keys()

    @property
    def has_one_zone(self) -> bool:
        return len(self._warehouses) <= 1

    def local(self, instant: datetime, warehouse: str | None = None) -> datetime:
        return instant.astimezone(self._zones.get(warehouse or "", self.zone))

    def today_at(self, warehouse: ColumnElement[Any], plus_days: int = 0) -> ColumnElement[date]:
        """Today's date in each row's warehouse."""
        return self._by_zone(warehouse, lambda zone: literal(self.now.astimezone(zone).date() + plus_days * _DAY))

    def midnight_at(self, warehouse: Sql, plus_days: int) -> Sql:
        """The instant at which that day begins in each row's warehouse."""
        return self._by_zone(
            warehouse, lambda zone: literal(_start(Period(self.now.astimezone(zone).date() + plus_days * _DAY), zone))
        )

    def during(self, period: Period, instant: ColumnElement[Any], warehouse: ColumnElement[Any]) -> ColumnElement[bool]:
        def inside(zone: ZoneInfo) -> ColumnElement[bool]:
            after = [instant >= _start(period, zone)] if period.first else []
            before = [instant < _start(period.following(), zone)] if period.last else []
            return and_(true(), *after, *before)

        if self.has_one_zone:
            return inside(self.zone)
        return or_(*(warehouse.in_(codes) & inside(zone) for zone, codes in self._warehouses.items()))

    def shown(self, instant: Sql, warehouse: Sql, within: Period) -> Sql:
        """What the clocks in its warehouse showed at an instant of that period."""
        return wall_clock(instant, self._by_zone(warehouse, lambda zone: self._shift(instant, zone, within)))

    def day(self, first: date | None, last: date | None, instant: Sql, warehouse: Sql) -> ColumnElement[date]:
        """The local date of an instant that lies between those two days."""
        return day_of(self.shown(instant, warehouse, Period(first, last)))

    def seconds(self, since: Sql, until: Sql) -> Sql:
        """As they really passed, though another system may keep instants as its clocks showed them."""
        if self._session_zone != _UTC:
            since, until = (wall_clock(one, self._shift(one, _UTC, Period())) for one in (since, until))
        return seconds_between(since, until)

    def seconds_to_now(self, since: Sql) -> Sql:
        now = literal(self.instant().astimezone(UTC).replace(tzinfo=None), DateTime())
        return seconds_between(wall_clock(since, self._shift(since, _UTC, Period())), now)

    def _shift(self, instant: Sql, zone: ZoneInfo, within: Period) -> ColumnElement[int]:
        """The seconds by which that zone's clocks were ahead of the session's."""
        first = (within.first - _DAY).year if within.first else _FIRST_YEAR
        last = min((within.last or date.max - _DAY) + _DAY, date(self.today.year + _YEARS_AHEAD, 1, 1)).year
        return _shifts(first, last, zone, self._session_zone)(instant)

    def _by_zone(
        self, warehouse: ColumnElement[Any], value: Callable[[ZoneInfo], ColumnElement[_T]]
    ) -> ColumnElement[_T]:
        others = [(warehouse.in_(codes), value(zone)) for zone, codes in self._warehouses.items() if zone != self.zone]
        return case(*others, else_=value(self.zone)) if others else value(self.zone)


def _start(period: Period, zone: ZoneInfo) -> datetime:
    assert period.first
    return datetime.combine(period.first, period.start or time.min, zone).astimezone(UTC)


def _ahead(instant: datetime, zone: ZoneInfo, other: ZoneInfo) -> int:
    here, there = (instant.astimezone(one).replace(tzinfo=None) for one in (zone, other))
    return int((here - there).total_seconds())


@lru_cache(256)
def _shifts(first: int, last: int, zone: ZoneInfo, other: ZoneInfo) -> Callable[[Sql], Sql]:
    changes = [one for year in range(max(first, _FIRST_YEAR), last + 1) for one in _changes(year, zone, other)]
    return in_force(_ahead(datetime(first, 1, 1, tzinfo=UTC), zone, other), changes, other)


@cache
def _changes(year: int, zone: ZoneInfo, other: ZoneInfo) -> tuple[tuple[datetime, int], ...]:
    """The instants of a year at which the gap between two zones' clocks changed, each with the new gap."""
    changes, at = [], datetime(year, 1, 1, tzinfo=UTC)
    gap, end = _ahead(at, zone, other), at.replace(year=year + 1)
    while at < end and zone != other:
        # Clocks change on a quarter of an hour, and never there and back within a week.
        strides = (min(at + stride, end) for stride in (7 * _DAY, _DAY, timedelta(hours=2)))
        at = next((ahead for ahead in strides if _ahead(ahead, zone, other) == gap), at + timedelta(minutes=15))
        if (now := _ahead(at, zone, other)) != gap:
            changes.append((at, gap := now))
    return tuple(changes)
