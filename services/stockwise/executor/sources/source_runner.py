"""Runs a call to a source: arguments and scope, then the cache, then health and limits, and masks last of all."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from cachetools import TTLCache
from nats.errors import Error as NatsError
from nats.js.kv import KeyValue

from stockwise.executor.providers import ROW_CAP, Request
from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.cache import Cache, key_of
from stockwise.executor.sources.call import SourceCall, SourceFault
from stockwise.executor.sources.digest import Digest
from stockwise.executor.sources.health import Health
from stockwise.executor.sources.masks import masks_for
from stockwise.executor.sources.registry import Registry
from stockwise.executor.sources.source import Source, TimedOut
from stockwise.executor.sources.wording import worded
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.display_names import Labels
from stockwise_shared._internal.contracts.catalog import user_key
from stockwise_shared.messages import Code, ToolResult

_log = logging.getLogger(__name__)
_TURN_S = 0.01
_PASSING = ("sources.unreachable", "sources.failed", "sources.timed_out", "sources.busy")


class SourceCalls:
    def __init__(self, registry: Registry, cache: Cache, health: Health, recent: KeyValue, workers: int) -> None:
        self._registry = registry
        self._cache = cache
        self._health = health
        self._recent = recent
        self._workers = workers
        self._callers: Counter[str] = Counter()
        self._noted: TTLCache[str, bool] = TTLCache(10_000, ttl=600)

    async def run(self, request: Request) -> ToolResult:
        labels = Labels(request.language)
        try:
            if not (source := await self._registry.source(request.tool)):
                raise Refuse(Code.NOT_FOUND, "refusals.no_tool", typed=request.tool)
            call = source.arguments.call(request.arguments, request.principal, request.timeout_s)
            async with self._admitted(source):
                found, age_s = await self._result(source, call, request.row_cap)
        except Refuse as refusal:
            if isinstance(refusal, SourceFault) and refusal.code >= Code.UNAVAILABLE:
                _log.warning("The source %s: %s", request.tool, refusal.cause)
            refusal.facts["source"] = request.tool
            return results.refused(refusal, labels).model_copy(update={"retryable": refusal.phrase in _PASSING})
        await self._note_use(f"{user_key(request.principal.user)}.{request.tool}")
        return worded(call, found, masks_for(source.entry, request.principal), age_s, labels)

    async def _result(self, source: Source, call: SourceCall, row_cap: int) -> tuple[Digest, int | None]:
        entry = source.entry
        if row_cap != ROW_CAP or not (entry.cache_s or entry.prefetch or entry.aggregates):
            return await self.fetch(source, call, row_cap), None
        return await self._cache.get(key_of(call, source.version), entry.cache_s, partial(self.fetch, source, call))

    async def fetch(self, source: Source, call: SourceCall, row_cap: int = ROW_CAP) -> Digest:
        if call.source_id in self._health.down:
            raise SourceFault("down", "It is out until a probe succeeds.")
        try:
            found = await source.fetch(call, row_cap)
        except TimedOut:
            await self._health.timed_out(call)
            raise
        except SourceFault as fault:
            if fault.code < Code.UNAVAILABLE:
                self._health.answered(call.source_id)
            raise
        self._health.answered(call.source_id)
        return found

    async def answers(self, call: SourceCall) -> bool:
        """The probe of a source that is out. One that has been removed has nothing left to be out of."""
        try:
            if source := await self._registry.source(call.source_id):
                await source.fetch(call.model_copy(update={"timeout": source.timeout_s}))
        except Refuse as refusal:
            return refusal.code < Code.UNAVAILABLE
        except Exception:
            _log.exception("The probe of %s failed", call.source_id)
            return False
        return True

    @asynccontextmanager
    async def _admitted(self, source: Source) -> AsyncIterator[None]:
        """Slow sources never take all the workers: one may hold three times as many as are still free.

        Past its share, a call to a quick source waits its turn, and a call to a slow one is refused.
        """
        source_id = source.entry.source_id
        while self._callers[source_id] >= max(3 * (self._workers - 1 - self._callers.total()), 1):
            if source.is_slow:
                raise SourceFault("busy", "Too many of the executor's workers are waiting for it.")
            await asyncio.sleep(_TURN_S)
        self._callers[source_id] += 1
        try:
            yield
        finally:
            self._callers -= Counter([source_id])

    async def _note_use(self, key: str) -> None:
        if key not in self._noted:
            self._noted[key] = True
            with suppress(NatsError):
                await self._recent.put(key, b"1")
