"""Which call runs when, so that no user and no flood of reports can take the executor from everyone else."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from weakref import WeakValueDictionary

from stockwise.executor.breadth import is_broad
from stockwise.executor.calls import Calls
from stockwise.executor.export.exports import Exports
from stockwise.executor.settings import ExecutorSettings
from stockwise_shared._internal.bus.in_flight import InFlight, TooMany
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.exports import Exported, ExportRequest
from stockwise_shared._internal.identity.signing import Verifier, is_standing_grant
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import ToolResult

_PLACES_FOR_EACH_BROAD = 16
_GRANTED_WAIT_S, _DIRECT_WAIT_S = 1.5, 6.0
"""For a user's broad call behind their others. Each ends before the sender would take the call for lost."""
_PLACE_KEPT_S = 30


class Shares:
    in_flight: InFlight
    """Set once the bus is connected."""

    def __init__(
        self,
        settings: ExecutorSettings,
        calls: Calls,
        exports: Exports,
        tokens: Tokens,
        grants: Verifier,
        warehouse_tools: Collection[str],
    ) -> None:
        self._calls, self._exports, self._tokens, self._grants = calls, exports, tokens, grants
        self._warehouse_tools = warehouse_tools
        self._limit = settings.in_flight_limit
        self._for_questions = _Workers(settings.executor_concurrency)
        self._for_programs = _Workers(settings.executor_concurrency)
        self._broad_turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def granted(self, call: ToolCall) -> ToolResult:
        """Its question has a place already."""
        broad = self._is_broad(call)
        turn: AbstractAsyncContextManager[None] = nullcontext()
        if broad and self._limit:
            turn = self._broad_turn(self._grants.grant(call.credential).principal.user, _GRANTED_WAIT_S)
        async with turn, self._for_questions.one(broad):
            return await self._calls.granted(call)

    async def direct(self, call: ToolCall) -> ToolResult:
        broad = self._is_broad(call)
        async with self._admitted(call, broad), self._for_programs.one(broad):
            return await self._calls.direct(call)

    async def export(self, request: ExportRequest) -> Exported:
        if is_standing_grant(request.call.credential):
            return await self._exports.export(request)
        async with self._admitted(request.call, broad=True):
            return await self._exports.export(request)

    def _is_broad(self, call: ToolCall) -> bool:
        """A source has limits of its own."""
        return call.tool in self._warehouse_tools and is_broad(call.tool, call.arguments)

    @asynccontextmanager
    async def _admitted(self, call: ToolCall, broad: bool) -> AsyncIterator[None]:
        if not self._limit:
            yield
            return
        # Not the call's own id, under which a read can be sent any number of times.
        user, place = (await self._tokens.verify(call.credential)).user, uuid.uuid4().hex
        await self.in_flight.take(user, place, self._limit, min(call.deadline, after(_PLACE_KEPT_S)))
        try:
            async with self._broad_turn(user, _DIRECT_WAIT_S) if broad else nullcontext():
                yield
        finally:
            await self.in_flight.give_back(user, place)

    @asynccontextmanager
    async def _broad_turn(self, user: str, wait_s: float) -> AsyncIterator[None]:
        turns = self._broad_turns.setdefault(user, asyncio.Semaphore(max(1, self._limit // _PLACES_FOR_EACH_BROAD)))
        try:
            async with asyncio.timeout(wait_s):
                await turns.acquire()
        except TimeoutError:
            raise TooMany from None
        try:
            yield
        finally:
            turns.release()


class _Workers:
    """Broad calls get half of them at most."""

    def __init__(self, count: int) -> None:
        self._all, self._broad = asyncio.Semaphore(count), asyncio.Semaphore(count // 2)

    @asynccontextmanager
    async def one(self, broad: bool) -> AsyncIterator[None]:
        async with self._broad if broad else nullcontext(), self._all:
            yield
