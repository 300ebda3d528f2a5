"""Wires the audit service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from faststream import FastStream

from stockwise.audit.log import Log
from stockwise.audit.settings import AuditSettings
from stockwise_shared import _postgres as postgres
from stockwise_shared import _streams as streams
from stockwise_shared import _telemetry as telemetry
from stockwise_shared import subjects
from stockwise_shared._bus import Bus
from stockwise_shared._tokens import Tokens


def build(settings: AuditSettings) -> FastStream:
    bus = Bus("audit", settings)
    engine = postgres.engine(settings.audit_database_url, "audit", most=8, isolation_level="AUTOCOMMIT")
    log = Log(engine, Tokens(settings))

    bus.consume(streams.AUDIT, log.add, workers=6)
    bus.serve(f"{subjects.AUDIT_QUERY}.question", log.question)

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        yield
        await engine.dispose()

    return bus.app(running)


def main() -> None:
    telemetry.start("audit")
    asyncio.run(build(AuditSettings()).run())
