"""Which tools a person may use, and which of those best fit a text."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from cachetools import LRUCache
from nats.js.kv import KeyValue

from stockwise.router.indexing import SHORTLIST, Indexer
from stockwise.router.ranking.index import Index
from stockwise.router.ranking.tools import Tool
from stockwise.router.settings import RouterSettings
from stockwise_shared._internal.bus import streams
from stockwise_shared._internal.bus.requests import Unreachable
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.bus.watching import following
from stockwise_shared._internal.contracts.catalog import STATE_PREFIX, user_key
from stockwise_shared.messages import Principal

_RECENT_SOURCES = 10


@dataclass(frozen=True)
class Ranked:
    tools: list[Tool]
    total: int
    method: str
    revision: int


class Shortlists:
    """Follows the catalog, the sources' health and their use, so that ranking a question sends no message."""

    def __init__(self, settings: RouterSettings) -> None:
        self._indexer = Indexer(settings)
        self._down: set[str] = set()
        self._recent: LRUCache[str, list[str]] = LRUCache(50_000)
        self._threads = ThreadPoolExecutor(2)

    @asynccontextmanager
    async def following(self, bus: Bus) -> AsyncIterator[None]:
        async with (
            following(await bus.bucket(streams.HEALTH), ">", self._take_health),
            following(await bus.bucket(streams.RECENT), ">", self._take_use),
            following(await bus.bucket(streams.CATALOG), ">", self._indexer.take) as caught_up,
        ):
            indexing = asyncio.create_task(self._indexer.run(caught_up))
            try:
                yield
            finally:
                indexing.cancel()
                await asyncio.wait([indexing])

    async def check(self) -> None:
        self._index()

    async def best(self, principal: Principal, text: str | None, limit: int | None = None, offset: int = 0) -> Ranked:
        if not self._indexer.ready.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._indexer.ready.wait(), 2.5)
        index, revision, why = self._index(), self._indexer.revision, self._indexer.why_keywords
        numbers = usable = index.usable(principal, self._down)
        if limit is None:
            limit = len(usable) if self._indexer.is_small else SHORTLIST
        recent = self._recent.get(user_key(principal.user), [])
        if not text:
            method = "catalog"
        elif index.meanings:
            method = "keywords and embeddings"
            loop = asyncio.get_running_loop()
            numbers = await loop.run_in_executor(self._threads, index.ranked, text, usable, recent, offset + limit)
        else:
            method = f"keywords ({why})" if why else "keywords"
            numbers = index.ranked(text, usable, recent, offset + limit)
        return Ranked([index.tools[n] for n in numbers[offset : offset + limit]], len(usable), method, revision)

    def _index(self) -> Index:
        if not self._indexer.index:
            raise Unreachable("The router does not know the tools yet: no executor has published them.")
        return self._indexer.index

    def _take_health(self, entry: KeyValue.Entry) -> None:
        if not entry.key.startswith(STATE_PREFIX):
            (self._down.add if entry.value else self._down.discard)(entry.key)

    def _take_use(self, entry: KeyValue.Entry) -> None:
        user, _, source = entry.key.partition(".")
        others = [name for name in self._recent.get(user, []) if name != source]
        self._recent[user] = [source, *others][:_RECENT_SOURCES]
