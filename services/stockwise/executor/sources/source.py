"""One registered source in this executor: its adapter, and the limits on its use."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from functools import cached_property, partial
from typing import Any, TypeVar

from stockwise.executor.providers import ROW_CAP
from stockwise.executor.sources import adapters
from stockwise.executor.sources.adapters.base import Adapter, Resources
from stockwise.executor.sources.arguments import Arguments
from stockwise.executor.sources.call import BadEntry, SourceCall, SourceFault
from stockwise.executor.sources.declarations import spec_of
from stockwise.executor.sources.digest import Digest, digest
from stockwise.executor.sources.entry import Entry, PreAggregate, Prefetch, Seen
from stockwise.executor.sources.inference import inferred
from stockwise_shared._internal.database.postgres import within
from stockwise_shared.messages import Code

_T = TypeVar("_T")
_SLOW_S = 0.5


class TimedOut(SourceFault):
    def __init__(self, seconds: float) -> None:
        super().__init__("timed_out", f"No answer in {seconds * 1000:,.0f} ms.", Code.TIMED_OUT)


class Source:
    def __init__(self, entry: Entry, resources: Resources) -> None:
        self.entry = entry
        self.spec = spec_of(entry)
        self.timeout_s = entry.timeout_ms / 1000
        self._resources = resources
        self._slots = asyncio.Semaphore(entry.concurrency)
        self._running_since: list[float] = []
        self._last_took_s = 0.0

    @cached_property
    def arguments(self) -> Arguments:
        return Arguments(self.entry)

    @cached_property
    def adapter(self) -> Adapter:
        try:
            return adapters.of(self.entry, self._resources)
        except BadEntry as error:
            # It was good when it was added, so this executor's settings differ from that one's.
            raise SourceFault("misconfigured", str(error)) from None

    @property
    def version(self) -> str:
        return self.entry.digest + self.adapter.version()

    @property
    def is_slow(self) -> bool:
        return max([self._last_took_s, *(time.monotonic() - since for since in self._running_since[:1])]) > _SLOW_S

    def scheduled(self, named: Prefetch) -> SourceCall:
        arguments = {"_aggregate": named.name} if isinstance(named, PreAggregate) else named.params
        return self.arguments.call(arguments, None, self.timeout_s)

    async def fetch(self, call: SourceCall, row_cap: int = ROW_CAP) -> Digest:
        if call.selection:
            return digest(await self._within_limits(call, self.adapter.select), call.selection.limit)
        return digest(await self._within_limits(call, self.adapter.query), row_cap)

    async def infer(self, call: SourceCall) -> dict[str, Seen]:
        return await self._within_limits(call, partial(inferred, self.adapter))

    async def _within_limits(self, call: SourceCall, work: Callable[[SourceCall], Coroutine[Any, Any, _T]]) -> _T:
        """The wait for a free slot counts towards the call's timeout."""
        ends = time.monotonic() + call.timeout
        busy = SourceFault("busy", f"More than {self.entry.concurrency} calls at once.")
        try:
            await asyncio.wait_for(self._slots.acquire(), call.timeout)
        except TimeoutError:
            raise busy from None
        self._running_since.append(started := time.monotonic())
        left = ends - started
        try:
            return await within(left, work(call))
        except TimeoutError:
            # A call that spent its time in the queue says nothing of the source's health.
            raise (TimedOut(call.timeout) if left > 0.9 * call.timeout else busy) from None
        finally:
            self._running_since.remove(started)
            self._last_took_s = time.monotonic() - started
            self._slots.release()
