"""Runs a call to a source: arguments and scope, then the cache, then health and limits, and masks last of all."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

from cachetools import TTLCache
from nats.errors import Error as NatsError
from nats.js.kv import KeyValue

from stockwise.executor.providers import ROW_CAP, Request
from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.asking.crossing import Crossing
from stockwise.executor.sources.asking.queries import Queries
from stockwise.executor.sources.cache import Cache, key_of
from stockwise.executor.sources.call import SourceCall, SourceFault
from stockwise.executor.sources.digest import Digest
from stockwise.executor.sources.entry import Seen
from stockwise.executor.sources.health import Health
from stockwise.executor.sources.masks import masks_for
from stockwise.executor.sources.registry import Registry
from stockwise.executor.sources.source import Source, TimedOut
from stockwise.executor.sources.wording import worded
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.display_names import Labels
from stockwise_shared._internal.contracts.catalog import user_key
from stockwise_shared._internal.contracts.source_fields import DESCRIBE, QUERY
from stockwise_shared.messages import Code, Principal, ToolResult

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
_VALUES_S = 60
_TURN_S = 0.01
_PASSING = ("sources.unreachable", "sources.failed", "sources.timed_out", "sources.busy")


class SourceCalls:
    def __init__(
        self,
        registry: Registry,
        cache: Cache,
        health: Health,
        recent: KeyValue,
        workers: int,
        crossing: Callable[[Principal], Awaitable[Crossing]],
    ) -> None:
        self._crossing = crossing
        self._seen: TTLCache[str, Mapping[str, Seen]] = TTLCache(512, ttl=_VALUES_S)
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
            queries = Queries(source, request, partial(self._selected, source), partial(self._inferred, source))
            if request.arguments == {DESCRIBE: True}:
                return await queries.describe()
            crossing = await self._crossing(request.principal)
            labels = Labels(request.language, crossing.names)
            if request.arguments.get(QUERY) is not None:
                result = await queries.answer(crossing)
            else:
                call = source.arguments.call(request.arguments, request.principal, request.timeout_s)
                found, age_s = await self._result(source, call, request.row_cap)
                masks = masks_for(source.entry, request.principal)
                result = worded(call, found, source.entry, masks, age_s, labels, crossing.clock.zone)
        except Refuse as refusal:
            if isinstance(refusal, SourceFault) and refusal.code >= Code.UNAVAILABLE:
                _log.warning("The source %s: %s", request.tool, refusal.cause)
            refusal.facts["source"] = request.tool
            return results.refused(refusal, labels).model_copy(update={"retryable": refusal.phrase in _PASSING})
        await self._note_use(f"{user_key(request.principal.user)}.{request.tool}")
        return result

    async def _selected(self, source: Source, call: SourceCall) -> Digest:
        return (await self._result(source, call, ROW_CAP))[0]

    async def _inferred(self, source: Source, call: SourceCall) -> Mapping[str, Seen]:
        """Kept by the call, which holds the asker's scope."""
        if (seen := self._seen.get(key := key_of(call, source.version))) is None:
            async with self._admitted(source):
                seen = self._seen[key] = await self._watched(call, partial(source.infer, call))
        return seen

    async def _result(self, source: Source, call: SourceCall, row_cap: int) -> tuple[Digest, int | None]:
        entry = source.entry
        async with self._admitted(source):
            if row_cap != ROW_CAP or not (entry.cache_s or entry.prefetch or entry.aggregates):
                return await self.fetch(source, call, row_cap), None
            return await self._cache.get(key_of(call, source.version), entry.cache_s, partial(self.fetch, source, call))

    async def fetch(self, source: Source, call: SourceCall, row_cap: int = ROW_CAP) -> Digest:
        return await self._watched(call, partial(source.fetch, call, row_cap))

    async def _watched(self, call: SourceCall, work: Callable[[], Awaitable[_T]]) -> _T:
        if call.source_id in self._health.down:
            raise SourceFault("down", "It is out until a probe succeeds.")
        try:
            found = await work()
        except TimedOut:
            await self._health.timed_out(call)
            raise
        except SourceFault as fault:
            if fault.phrase != "sources.busy":
                await self._health.note(call.source_id, answered=fault.code < Code.UNAVAILABLE)
            raise
        await self._health.note(call.source_id, answered=True)
        return found

    async def answers(self, call: SourceCall) -> bool:
        """The probe of a source that is out. One that has been removed has nothing left to be out of."""
        try:
            if source := await self._registry.source(call.source_id):
                await source.fetch(call.model_copy(update={"timeout": source.timeout_s}))
                await self._health.note(call.source_id, answered=True)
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
