"""How old the data is that one call has read, and which of the days that it asks about the data covers."""

import re
from collections.abc import Collection, Mapping, Sequence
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
LEDGER, BOTH_WAYS = "inventory_movements", ("receipt", "shipment")
Days = tuple[date, date]
Spans = Mapping[str | None, Sequence[Span]]


class _Lack(NamedTuple):
    is_whole: bool
    """Whether none of the days is covered, in any warehouse."""
    facts: dict[str, Any]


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

    def require(self, table: str, period: Period, clock: Clock, types: Collection[str] = ()) -> None:
        """For a period in which things happened. Refuses if the data covers none of it, for any of those `types`."""
        spans = self.ages.get(_AGED_AS[table])
        if not spans or (period.first and period.first > clock.today):
            return
        wanted = _to_be_covered(table, types)
        found = [_lack(_AGED_AS[table], spans, period, clock, name) for name in wanted]
        lacks = [lack for lack in found if lack and (period or lack.is_whole)]
        if len(lacks) == len(wanted) and all(lack.is_whole for lack in lacks):
            facts = min(lacks, key=lambda each: bool(each.facts["type"])).facts
            raise Refuse(
                Code.NOT_RECORDED, "common.type_not_covered" if facts["type"] else "common.not_covered", **facts
            )
        if lack := max(lacks, key=lambda each: each.is_whole, default=None):
            self.gaps.setdefault(_AGED_AS[table], lack.facts)

    def knows(self, movement_type: str, period: Period, clock: Clock) -> bool:
        """Whether the ledger has that type on any of the period's days."""
        lack = LEDGER in self.ages and _lack(LEDGER, self.ages[LEDGER], period, clock, movement_type)
        return not (lack and lack.is_whole)

    def uncovered(self, table: str, days: Days, clock: Clock, types: Collection[str] = ()) -> list[Days]:
        """The stretches of those days of which the table has nothing, in any warehouse."""
        if not (spans := self.ages.get(_AGED_AS[table])):
            return []
        wanted = _to_be_covered(table, types)
        stretches = (covered(spans, code, clock, name) for code in clock.warehouses for name in wanted)
        return without(days, [one for each in stretches for one in each])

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


def _to_be_covered(table: str, types: Collection[str]) -> Sequence[str | None]:
    """A ledger's receipts and shipments are often exported apart. With both, it is taken to be whole."""
    if _AGED_AS[table] != LEDGER:
        return [None]
    return [name for name in BOTH_WAYS if name in types or not types] or sorted(types)


def _lack(table: str, spans: Spans, period: Period, clock: Clock, movement_type: str | None) -> _Lack | None:
    known = {code: covered(spans, code, clock, movement_type) for code in clock.warehouses}
    first = period.first or min((one[0] for each in known.values() for one in each), default=date.min)
    last = min(period.last or clock.today, clock.today)
    asked = min(first, last), last
    if not (lacking := [code for code, days in known.items() if without(asked, days)]):
        return None
    is_of_the_type = any(known[code] != covered(spans, code, clock) for code in lacking)
    facts = {
        "table": table,
        "type": movement_type if is_of_the_type else None,
        "warehouses": lacking if len({tuple(days) for days in known.values()}) > 1 else [],
        "spans": [
            {"first": None if begins == date.min else begins, "last": ends}
            for begins, ends in joined([one for code in lacking for one in known[code]])
        ],
    }
    return _Lack(all(without(asked, days) == [asked] for days in known.values()), facts)


def covered(spans: Spans, warehouse: str, clock: Clock, movement_type: str | None = None) -> list[Days]:
    """The days that have that type of movement, or with None any."""
    found = []
    for span in spans.get(warehouse, ()):
        if movement_type is None or span.movement_type in (None, movement_type):
            # Data that reaches to now covers today, though it is another day where most warehouses are.
            last = clock.local(span.as_of, warehouse).date()
            is_current = last >= clock.local(clock.now, warehouse).date()
            found.append((span.first_day or date.min, max(last, clock.today) if is_current else last))
    return joined(found)


def joined(stretches: Sequence[Days]) -> list[Days]:
    found: list[Days] = []
    for first, last in sorted(stretches):
        if found and first <= found[-1][1] + _DAY:
            found[-1] = found[-1][0], max(found[-1][1], last)
        else:
            found.append((first, last))
    return found


def without(days: Days, known: Sequence[Days]) -> list[Days]:
    left, (first, last) = [], days
    for begins, ends in joined(known):
        if first < begins and first <= last:
            left.append((first, min(last, begins - _DAY)))
        first = max(first, ends + _DAY)
    return [*left, (first, last)] if first <= last else left
