"""Which tools a person may use, and which of those best fit a text."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from stockwise_shared import _streams as streams
from stockwise_shared._bus import Bus
from stockwise_shared._catalog import WarehouseTools
from stockwise_shared._requests import Unreachable
from stockwise_shared.messages import Principal, ToolKind, ToolSpec

SHORTLIST = 20


@dataclass(frozen=True)
class Ranked:
    specs: list[ToolSpec]
    total: int
    method: str


class Shortlists:
    def __init__(self) -> None:
        self._warehouse = WarehouseTools()

    @asynccontextmanager
    async def following(self, bus: Bus) -> AsyncIterator[None]:
        async with self._warehouse.following(await bus.bucket(streams.CATALOG)):
            yield

    async def check(self) -> None:
        if not self._warehouse.known.is_set():
            raise Unreachable("No executor has published its tools yet.")

    async def best(self, principal: Principal, text: str | None, limit: int = SHORTLIST, offset: int = 0) -> Ranked:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._warehouse.known.wait(), 2)
        await self.check()
        specs = [s for s in self._warehouse.specs.values() if s.kind is not ToolKind.SYSTEM and s.allows(principal)]
        return Ranked(specs[offset : offset + limit], len(specs), "all")
