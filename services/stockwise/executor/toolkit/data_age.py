"""How old the data is that one call has read, and which of the days that it asks about the data covers."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from stockwise.executor.refusal import Refuse
from stockwise.executor.warehouse.base import Ages, Span
from stockwise.executor.warehouse.clock import Clock, Period
from stockwise_shared._internal.database.rollups import ROLLUPS
from stockwise_shared._internal.database.tables import TABLES
from stockwise_shared.messages import Code

OLD = timedelta(hours=36)
"""More than a nightly import leaves, even one that runs late."""
_DAY = timedelta(days=1)
_RECORDS = {"warehouses", "zones", "locations", "partners", "products"}
"""These name and describe the rows of others. They date an answer only if it reads nothing else."""
_AGED_AS = {
    name: table.replace("_lines", "s")
    for name, table in (*zip(TABLES, TABLES, strict=True), *((one.table.name, one.source) for one in ROLLUPS))
}
_RELATION = re.compile(rf"\b({'|'.join(_AGED_AS)})\.")
Days = tuple[date, date]


class Age(NamedTuple):
    table: str
    warehouse_code: str | None
    as_of: datetime
    due_at: datetime | None = None


@dataclass
class Reading:
    """Filled in as the call runs, so that no tool has to say what it reads."""

    ages: Ages = field(default_factory=dict)
    tables: set[str] = field(default_factory=set)
    warehouses: set[str] = field(default_factory=set)
    """Those that its queries keep to. Empty if it has run none."""
    gaps: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By table, the facts for a sentence on the first period of which it lacks some days."""

    def note_statement(self, sql: str) -> None:
        if self.ages:
            self.tables |= _tables_in(sql)

    def require(self, table: str, period: Period, clock: Clock) -> None:
        """For a period in which things happened. Refuses if the data covers none of it."""
        spans = self.ages.get(_AGED_AS[table])
        if not spans or (period.first and period.first > clock.today):
            return
        covered = {code: list(_covered(spans.get(code, ()), code, clock)) for code in clock.warehouses}
        first = period.first or min((one[0] for each in covered.values() for one in each), default=date.min)
        last = min(period.last or clock.today, clock.today)
        asked = min(first, last), last
        if not (lacking := [code for code, days in covered.items() if _without(asked, days)]):
            return
        facts: dict[str, Any] = {
            "table": _AGED_AS[table],
            "warehouses": lacking if len({tuple(days) for days in covered.values()}) > 1 else [],
            "spans": [
                {"first": None if begins == date.min else begins, "last": ends}
                for begins, ends in _joined([one for code in lacking for one in covered[code]])
            ],
        }
        if all(_without(asked, days) == [asked] for days in covered.values()):
            raise Refuse(Code.NOT_RECORDED, "common.not_covered", **facts)
        self.gaps.setdefault(_AGED_AS[table], facts)

    def uncovered(self, tables: Collection[str], days: Days, clock: Clock) -> list[Days]:
        """The stretches of those days of which one of the tables has nothing, in any warehouse."""
        found = []
        for spans in filter(None, (self.ages.get(_AGED_AS[table]) for table in tables)):
            covered = [one for code in clock.warehouses for one in _covered(spans.get(code, ()), code, clock)]
            found += _without(days, covered)
        return _joined(found)

    def of_what_was_read(self, clock: Clock) -> list[Age]:
        """The oldest first. None for a live system, which is as of now."""
        return ages_of(self.ages, (self.tables - _RECORDS) or self.tables, self.warehouses or clock.warehouses)


def ages_of(ages: Ages, tables: Collection[str], warehouses: Collection[str]) -> list[Age]:
    found = [
        Age(table, code, max(span.as_of for span in spans), spans[0].due_at)
        for table in sorted(tables)
        for code, spans in ages.get(table, {}).items()
        if code is None or code in warehouses
    ]
    return sorted(found, key=lambda age: age.as_of)


def late(ages: Sequence[Age], now: datetime) -> list[tuple[datetime, Age]]:
    """Those whose next file should have come by now, each with when. The longest due first."""
    return sorted(((age.due_at, age) for age in ages if age.due_at and age.due_at < now), key=lambda pair: pair[0])


def days_old(age: Age, clock: Clock) -> int:
    return max((clock.today - clock.local(age.as_of).date()).days, 0)


@lru_cache(256)
def _tables_in(sql: str) -> frozenset[str]:
    """From the statement's own text, in which a table's name stands before each of its columns."""
    return frozenset(_AGED_AS[name] for name in _RELATION.findall(sql))


def _covered(spans: Sequence[Span], warehouse: str, clock: Clock) -> Iterator[Days]:
    for span in spans:
        # Data that reaches to now covers today, though it is another day where most warehouses are.
        last = clock.local(span.as_of, warehouse).date()
        is_current = last >= clock.local(clock.now, warehouse).date()
        yield span.first_day or date.min, max(last, clock.today) if is_current else last


def _joined(stretches: Sequence[Days]) -> list[Days]:
    joined: list[Days] = []
    for first, last in sorted(stretches):
        if joined and first <= joined[-1][1] + _DAY:
            joined[-1] = joined[-1][0], max(joined[-1][1], last)
        else:
            joined.append((first, last))
    return joined


def _without(days: Days, covered: Sequence[Days]) -> list[Days]:
    left, (first, last) = [], days
    for begins, ends in _joined(covered):
        if first < begins and first <= last:
            left.append((first, min(last, begins - _DAY)))
        first = max(first, ends + _DAY)
    return [*left, (first, last)] if first <= last else left
