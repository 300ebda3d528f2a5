"""The warehouse's side of a question to a source: its clock and its names, and the rows that a source's codes match."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Self, TypeVar
from zoneinfo import ZoneInfo

from sqlalchemy import select

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.declarations import CROSSINGS
from stockwise.executor.toolkit.data_age import Reading
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.warehouse.base import Snapshot
from stockwise.executor.warehouse.clock import Clock
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.resolve import Resolver
from stockwise.executor.warehouse.perspective import Perspective
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Principal

_T = TypeVar("_T")
KINDS = {
    "product": Kind.PRODUCT,
    "category": Kind.CATEGORY,
    "warehouse": Kind.WAREHOUSE,
    "order": Kind.OUTBOUND_ORDER,
    "inbound_order": Kind.INBOUND_ORDER,
    **dict.fromkeys(("partner", "customer", "supplier", "owner"), Kind.PARTNER),
}
_CODES_AT_ONCE = 5000
_TIMEOUT_S = 3


@dataclass
class Crossing:
    """For one call, and within its asker's scope."""

    runner: Runner
    principal: Principal
    clock: Clock
    names: Names | None
    """None while the warehouse cannot be reached, which stops only the questions that need it."""
    read: dict[str, datetime] = field(default_factory=dict)
    """The tables that were read, each with the time of its data."""

    @classmethod
    async def of(cls, runner: Runner, principal: Principal, now: datetime | None) -> Self:
        zones: dict[str, ZoneInfo] = {}
        names = None
        try:
            perspective = await runner.perspectives.of(principal)
            zones, names = dict(perspective.time_zones), perspective.names
        except Exception as error:
            if runner.warehouse.fault(error) is None:
                raise
        return cls(runner, principal, Clock(now or datetime.now(UTC), zones, runner.warehouse.session_zone), names)

    async def codes(self, link: str, text: str) -> list[str]:
        """Of what a code or a name stands for."""

        async def resolve(snapshot: Snapshot, view: Perspective) -> list[str]:
            entries = await Resolver(snapshot.connection, view.scope, view.names).resolve([KINDS[link]], text)
            return list(dict.fromkeys(entry.code for entry in entries))

        return await self._within(resolve)

    async def leading_to(self, link: str, dimension: str, codes: Collection[str]) -> list[str]:
        """The tracking numbers of some orders, for one."""
        table, key, column = _columns(link, dimension)
        return sorted({str(found) for _, found in await self._pairs(table, column, key, codes) if found is not None})

    async def reached(self, link: str, dimension: str, keys: Collection[str]) -> dict[str, str | None]:
        """For each key that matches. One that leads to several things is left out, as its rows would count twice."""
        table, key, column = _columns(link, dimension)
        found: dict[str, set[str | None]] = defaultdict(set)
        for code, value in await self._pairs(table, key, column, keys):
            found[code].add(value)
        return {code: values.pop() for code, values in found.items() if len(values) == 1}

    def knows(self, link: str, code: str) -> bool | None:
        """None for the things whose codes are not kept in memory."""
        lexicon = self.names.lexicons.get(KINDS[link]) if self.names and link in KINDS else None
        return code in lexicon.by_code if lexicon else None

    async def _pairs(self, table: str, given: str, wanted: str, codes: Collection[str]) -> Sequence[Sequence[Any]]:
        async def read(snapshot: Snapshot, view: Perspective) -> list[Sequence[Any]]:
            view.scope.require(table, given, wanted)
            rows, listed = view.scope[table].c, sorted(codes)
            pairs: list[Sequence[Any]] = []
            for at in range(0, len(listed), _CODES_AT_ONCE):
                among = rows[given].in_(listed[at : at + _CODES_AT_ONCE])
                pairs += await snapshot.connection.execute(select(rows[given], rows[wanted].label("it")).where(among))
            ages = Reading(view.scope.ages, {table}).of_what_was_read(self.clock)
            self.read[table] = self.clock.local(min([self.clock.now, *(age.as_of for age in ages)]))
            return pairs

        return await self._within(read)

    async def _within(self, work: Callable[[Snapshot, Perspective], Awaitable[_T]]) -> _T:
        async def refusing(snapshot: Snapshot, view: Perspective) -> _T | Refuse:
            try:
                return await work(snapshot, view)
            except Refuse as refusal:
                return refusal

        found = await self.runner.transaction(self.principal, _TIMEOUT_S, self.runner.warehouse.snapshot, refusing)
        if isinstance(found, Refuse):
            raise found
        return found


def _columns(link: str, dimension: str) -> tuple[str, str, str]:
    matched, dimensions = CROSSINGS[link]
    table, _, key = matched.partition(".")
    return table, key, dimensions[dimension]
