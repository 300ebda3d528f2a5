"""Keeps the entries' prefetched calls and pre-aggregates in the cache. Each round falls to one executor."""

import asyncio
import logging
import time

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.cache import Cache, key_of
from stockwise.executor.sources.entry import Prefetch
from stockwise.executor.sources.registry import Registry
from stockwise.executor.sources.source import Source
from stockwise.executor.sources.source_runner import SourceCalls

_log = logging.getLogger(__name__)
_TICK_S = 0.5
_AT_ONCE = 8


class Schedule:
    def __init__(self, registry: Registry, cache: Cache, calls: SourceCalls) -> None:
        self._registry = registry
        self._cache = cache
        self._calls = calls
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._running: set[tuple[str, str]] = set()

    async def run(self) -> None:
        done: dict[tuple[str, str], int] = {}
        async with asyncio.TaskGroup() as tasks:
            while True:
                await asyncio.sleep(_TICK_S)
                before, done = done, {}
                for source in self._registry.scheduled():
                    for named in (*source.entry.prefetch, *source.entry.aggregates):
                        job = (source.entry.digest, named.name)
                        done[job] = int(time.time() // named.every_s)
                        if done[job] != before.get(job) and job not in self._running:
                            self._running.add(job)
                            task = tasks.create_task(self._refresh(source, named))
                            task.add_done_callback(lambda _, job=job: self._running.discard(job))  # type: ignore[misc]

    async def _refresh(self, source: Source, named: Prefetch) -> None:
        try:
            async with self._slots:
                call = source.scheduled(named)
                if await self._cache.claim(key := key_of(call, source.version), named.every_s):
                    # Twice the period, so that it does not lapse while the next round runs.
                    await self._cache.put(key, await self._calls.fetch(source, call), 2 * named.every_s)
        except Refuse as refusal:
            _log.warning("%s of %s was not refreshed: %s", named.name, source.entry.source_id, refusal.phrase)
        except Exception:
            _log.exception("%s of %s was not refreshed", named.name, source.entry.source_id)
