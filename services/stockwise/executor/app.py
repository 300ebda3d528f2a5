"""Wires the executor."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from faststream import FastStream

from stockwise.executor.calls import Calls
from stockwise.executor.export.exports import Exports
from stockwise.executor.late_feeds import LateFeedList
from stockwise.executor.scope_codes import KnownCodes
from stockwise.executor.settings import ExecutorSettings
from stockwise.executor.shares import Shares
from stockwise.executor.sources.provider import Sources
from stockwise.executor.standing.checks import Checks
from stockwise.executor.suggestions.suggester import Suggester
from stockwise.executor.time_zones import TimeZones
from stockwise.executor.toolkit.pins import Pins
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse.names.word_store import WordStore
from stockwise.executor.warehouse.opening import open_warehouse
from stockwise.executor.warehouse_tools import WarehouseTools
from stockwise.executor.writes.approvals import Approvals
from stockwise.executor.writes.cards import ApprovalCards
from stockwise.executor.writes.unpinning import Unpinning
from stockwise_shared._internal import telemetry
from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.in_flight import InFlight
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.bus.service import BACKLOG, Bus
from stockwise_shared._internal.contracts.catalog import publish_warehouse_tools
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.identity.signing import Verifier

_LEAST_CONNECTIONS = 5


def build(settings: ExecutorSettings) -> FastStream:
    bus = Bus("executor", settings)
    tokens = bus.tokens(settings)
    warehouse = open_warehouse(settings)
    writer = postgres.engine(settings.writer_database_url, "writer", most=4, pool_pre_ping=True)
    words = WordStore(writer)
    runner = Runner(warehouse, settings.now, words)
    approvals = Approvals(settings, writer, runner, tokens.roster)
    pins = Pins(writer, settings.tool_timeout_ms)
    tools = WarehouseTools(settings, runner, approvals, pins)
    sources = Sources(settings, bus, writer, tokens, runner, reserved=all_tools())
    grants = Verifier(settings.grant_public_key)
    calls = Calls([tools, sources], approvals, tokens, grants, bus.record)
    shares = Shares(settings, calls, Exports(calls, bus, settings.export_rows), tokens, grants, tools.specs)

    # `shares` says how many run at once. A call that waits there must keep no other from getting that far.
    bus.serve(subjects.TOOL_CALL, shares.granted, settings.executor_concurrency + BACKLOG)
    bus.serve(subjects.TOOL_DIRECT, shares.direct, settings.executor_concurrency + BACKLOG)
    bus.serve(subjects.TOOL_EXPORT, shares.export, BACKLOG)
    checks = Checks(settings, calls, runner, writer)
    bus.serve(subjects.TOOL_STANDING, checks.check, workers=16)
    bus.serve(subjects.DATA_STAMP, checks.stamp, workers=2)
    bus.serve(subjects.SCOPE_CODES, KnownCodes(tokens, runner).list, workers=2)
    bus.serve(subjects.TOOL_SUGGEST, Suggester(tokens, runner, tools.specs).suggest, workers=4)
    bus.serve(subjects.TIME_ZONE, TimeZones(tokens, runner).of, workers=4)
    bus.serve(subjects.LATE_FEEDS, LateFeedList(tokens, runner, settings.now).list, workers=4)
    bus.serve(subjects.WAITING, ApprovalCards(approvals, runner, tokens).list, workers=4)
    bus.serve(subjects.UNPIN, Unpinning(pins, tokens).unpin, workers=4)
    bus.serve(subjects.approve("*"), calls.decide, workers=8)

    async def touch() -> None:
        async with warehouse.snapshot(1):
            pass

    async def check() -> None:
        try:
            await postgres.within(2, touch())
        except Exception as error:
            if warehouse.fault(error) is None:
                raise
            raise Refused(503, "The warehouse's database cannot be reached.") from None

    async def warm() -> None:
        """Spares the first questions the wait for connections and names. A database that is down stops no start."""
        with suppress(Exception):
            await asyncio.gather(
                runner.perspectives.of(), words.recent(), *(touch() for _ in range(_LEAST_CONNECTIONS - 1))
            )

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.push_async_callback(warehouse.close)
            stack.push_async_callback(writer.dispose)
            shares.in_flight = InFlight(await bus.bucket(streams.IN_FLIGHT))
            await publish_warehouse_tools(await bus.bucket(streams.CATALOG), list(tools.specs.values()))
            await stack.enter_async_context(sources.running())
            stack.callback(asyncio.create_task(warm()).cancel)
            yield

    return bus.app(running, check)


def main() -> None:
    telemetry.start("executor")
    # Beside a thread that builds a file or searches a long text, each step of a call waits this long.
    sys.setswitchinterval(0.0005)
    asyncio.run(build(ExecutorSettings()).run())
