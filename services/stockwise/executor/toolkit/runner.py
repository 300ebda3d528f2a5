"""One tool's run, from arguments as they came to a result: the same for a read and for an approved write."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

from sqlalchemy.exc import DBAPIError

from stockwise.executor.providers import ROW_CAP, Request
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.arguments import Arguments, InPeriod
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.data_age import Reading
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.resolved_arguments import ResolvedArguments
from stockwise.executor.toolkit.tool import Tool
from stockwise.executor.toolkit.validation import validated
from stockwise.executor.warehouse.base import Snapshot, Warehouse
from stockwise.executor.warehouse.clock import Clock
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.resolve import Resolver
from stockwise.executor.warehouse.names.word_store import WordStore
from stockwise.executor.warehouse.perspective import Perspective, Perspectives
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.database import postgres
from stockwise_shared.messages import Code, Principal, ToolResult

_T = TypeVar("_T")
_ATTEMPTS = 4
_TURN_S = 2
"""How long a call may wait for a connection to come free."""


class _Stale(Exception):
    """An import has replaced the data that the names were read from."""


class Runner:
    def __init__(
        self, warehouse: Warehouse, pinned_now: datetime | None = None, words: WordStore | None = None
    ) -> None:
        self.words = words
        self.warehouse = warehouse
        self.perspectives = Perspectives(warehouse)
        self._pinned_now = pinned_now
        self._turns = asyncio.Semaphore(warehouse.connections)
        self._broad_turns = asyncio.Semaphore(warehouse.connections // 2)

    async def transaction(
        self,
        principal: Principal,
        timeout_s: float,
        begin: Callable[[float], AbstractAsyncContextManager[Snapshot]],
        work: Callable[[Snapshot, Perspective], Awaitable[_T]],
        *,
        broad: bool = False,
    ) -> _T:
        """Runs `work` within the timeout, with names that match its data. Broad work gets half the connections.

        Loading those names is not counted. Nor is the wait for a connection: in a burst, calls would run out of time
        just as they began, and each would take its connection down with it.
        """

        async def attempt(perspective: Perspective) -> _T:
            async with begin(timeout_s) as snapshot:
                if snapshot.version != perspective.version:
                    self.perspectives.forget(perspective.version)
                    raise _Stale
                return await work(snapshot, perspective)

        for _ in range(_ATTEMPTS):
            try:
                perspective = await self.perspectives.of(principal)
                if self.words:
                    perspective = perspective.knowing(await self.words.recent())
                async with AsyncExitStack() as turn:
                    async with asyncio.timeout(_TURN_S):
                        if broad:
                            await turn.enter_async_context(self._broad_turns)
                        await turn.enter_async_context(self._turns)
                    return await postgres.within(timeout_s, attempt(perspective))
            except Exception as error:
                # After the server restarts, the pool learns that its connections are dead by using one.
                if isinstance(error, _Stale) or (isinstance(error, DBAPIError) and error.connection_invalidated):
                    continue
                code = self.warehouse.fault(error)
                if code is None:
                    raise
                phrase = "refusals.timed_out" if code is Code.TIMED_OUT else "refusals.unavailable"
                raise Refuse(code, phrase) from error
        raise Refuse(Code.UNAVAILABLE, "refusals.unavailable")

    async def perform(
        self,
        tool: Tool[Any],
        step: Callable[[Context, Any], Awaitable[Finding]],
        request: Request,
        snapshot: Snapshot,
        perspective: Perspective,
    ) -> tuple[ToolResult, Finding | None]:
        """`step` is the tool's `run` or its `apply`. There is no finding if it was refused."""
        word, finding = await self.find(tool, step, request, snapshot, perspective)
        # An export's rows take long enough to hold up other calls.
        is_long = request.row_cap > ROW_CAP
        return await asyncio.to_thread(word, request.language) if is_long else word(request.language), finding

    async def find(
        self,
        tool: Tool[Any],
        step: Callable[[Context, Any], Awaitable[Finding]],
        request: Request,
        snapshot: Snapshot,
        perspective: Perspective,
    ) -> tuple[Callable[[str], ToolResult], Finding | None]:
        """The same, with the result still to be worded: a write's is read in more languages than its asker's."""
        scope, names, in_full = perspective.scope, perspective.names, request.row_cap > ROW_CAP
        try:
            arguments, notes = _in_order(validated(tool.arguments, request.arguments))
            if in_full and getattr(arguments, "limit", 0) is None:
                # Or a ranking would keep to its own default.
                arguments = arguments.model_copy(update={"limit": request.row_cap})
            if scope.warehouses == ():
                raise Refuse(Code.FORBIDDEN, "refusals.no_warehouse")
            if scope.warehouses and names.all_warehouses.entries and not names[Kind.WAREHOUSE].entries:
                # Every figure would be a false zero.
                raise Refuse(Code.FORBIDDEN, "refusals.unknown_warehouses", codes=scope.warehouses)
            if perspective.owner_is_unknown:
                raise Refuse(Code.FORBIDDEN, "refusals.unknown_owner", owner_code=scope.owner)
            for need in tool.needs:
                scope.require(*need.split("."))
            resolved = await ResolvedArguments.of(arguments, scope, names, Resolver(snapshot.connection, scope, names))
            zones = {code: perspective.time_zones[code] for code in resolved.among(perspective.time_zones)}
            clock = Clock(self._pinned_now or datetime.now(UTC), zones, self.warehouse.session_zone)
            ctx = Context(
                snapshot.connection,
                request.principal,
                scope,
                names,
                resolved,
                clock,
                request.row_cap,
                request.language,
                Reading(scope.ages),
            )
            finding = await step(ctx, arguments)
        except Refuse as refusal:
            return partial(_refused, refusal, names), None
        return lambda language: results.found(ctx, tool.file, language, finding, notes), finding


def _refused(refusal: Refuse, names: Names, language: str) -> ToolResult:
    return results.refused(refusal, Labels(language, names))


def _in_order(arguments: Arguments) -> tuple[Arguments, list[str]]:
    if (
        isinstance(arguments, InPeriod)
        and (first := arguments.date_from)
        and (last := arguments.date_to)
        and first > last
    ):
        return arguments.model_copy(update={"date_from": last, "date_to": first}), ["common.swapped"]
    return arguments, []
