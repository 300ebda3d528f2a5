"""What one asker can see of one version of the data, kept between calls so that a call only runs its own queries."""

import asyncio
import time
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakValueDictionary
from zoneinfo import ZoneInfo

from cachetools import LRUCache
from sqlalchemy import select

from stockwise.executor.warehouse.base import Warehouse
from stockwise.executor.warehouse.names import owners
from stockwise.executor.warehouse.names.index import Names, load_names
from stockwise.executor.warehouse.names.words import Words
from stockwise.executor.warehouse.scope import Scope, reach
from stockwise_shared._internal.database import postgres
from stockwise_shared.messages import Principal, Role

_WAIT_S = 20
_LOAD_S = 120
"""A load outlasts those who wait for it, or a busy machine would begin a large catalogue again and again."""
_EVERYTHING = Principal(user="executor", role=Role.ADMIN)


@dataclass(frozen=True)
class Perspective:
    version: int
    scope: Scope
    names: Names
    time_zones: Mapping[str, ZoneInfo]
    epoch: int
    owner_is_unknown: bool = False

    def knowing(self, words: Words) -> "Perspective":
        return replace(self, names=replace(self.names, words=words))


class Perspectives:
    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._known: LRUCache[Hashable, Perspective] = LRUCache(256)
        self._loading: dict[Hashable, asyncio.Task[Perspective]] = {}
        self._lexicons: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()

    async def of(self, principal: Principal = _EVERYTHING) -> Perspective:
        known = self._known.get(reach(principal))
        if known is None:
            async with asyncio.timeout(_WAIT_S):
                return await asyncio.shield(self._load_once(principal))
        if known.epoch != self._epoch():
            # Names that are merely old serve until the new ones are in.
            self._load_once(principal)
        return known

    def forget(self, version: int) -> None:
        """Drops what was learnt from a version of the data that an import has replaced."""
        for key in [key for key, known in self._known.items() if known.version == version]:
            del self._known[key]

    def _epoch(self) -> int:
        age = self._warehouse.names_age_s
        return int(time.monotonic() // age) if age else 0

    def _load_once(self, principal: Principal) -> asyncio.Task[Perspective]:
        key = reach(principal)

        def done(task: asyncio.Task[Perspective]) -> None:
            del self._loading[key]
            if not task.cancelled() and task.exception() is None:
                self._known[key] = task.result()

        if key not in self._loading:
            self._loading[key] = asyncio.create_task(postgres.within(_LOAD_S, self._load(principal)))
            self._loading[key].add_done_callback(done)
        return self._loading[key]

    async def _load(self, principal: Principal) -> Perspective:
        epoch = self._epoch()
        async with self._warehouse.snapshot(_LOAD_S) as snapshot:
            contents = await self._warehouse.contents(snapshot)
            scope = Scope(self._warehouse, contents, principal)
            everything = Scope(self._warehouse, contents, _EVERYTHING)
            names = await load_names(snapshot.connection, scope, everything, self._lexicons, (snapshot.version, epoch))
            zones = await snapshot.connection.execute(
                select(*scope.optional("warehouses").c["warehouse_code", "timezone"])
            )
            time_zones = {code: ZoneInfo(zone) for code, zone in zones}
            unknown = await owners.is_unknown(snapshot.connection, everything, scope.owner) if scope.owner else False
            return Perspective(snapshot.version, scope, names, time_zones, epoch, unknown)
