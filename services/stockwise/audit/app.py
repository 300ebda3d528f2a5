"""Wires the audit service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from faststream import FastStream
from nats.js.errors import KeyNotFoundError, NoKeysError

from stockwise.audit import upkeep
from stockwise.audit.alerts import Alerts
from stockwise.audit.appending import Appender
from stockwise.audit.database import Database
from stockwise.audit.misunderstood import Misunderstandings
from stockwise.audit.questions import Questions
from stockwise.audit.records import Records
from stockwise.audit.reports import Reporter
from stockwise.audit.searching import Searcher
from stockwise.audit.settings import AuditSettings
from stockwise_shared import subjects
from stockwise_shared._internal import telemetry
from stockwise_shared._internal.bus import streams
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts import catalog, reviews
from stockwise_shared.messages import ToolKind

_ALERTS_EVERY_S = 5
_EXPIRY_EVERY_S = 3600


def build(settings: AuditSettings) -> FastStream:
    bus = Bus("audit", settings)
    database, tokens = Database(settings.audit_database_url), bus.tokens(settings)
    alerts = Alerts(settings, database, partial(bus.publish, subjects.TOOL_CALLS_ALERT))
    records, questions = Records(database, tokens), Questions(database, tokens)
    reporter = Reporter(database, tokens, partial(_offered_tools, bus), settings.audit_timezone)

    bus.consume(streams.AUDIT, Appender(database, alerts.note).add, workers=256, batch=128)
    bus.serve(reviews.RECORD, records.question)
    bus.serve(reviews.FEEDBACK, records.mark)
    # Few at a time, so that reading never takes the connection that storing needs.
    bus.serve(reviews.QUESTIONS, Searcher(database, tokens, settings.audit_timezone).page, workers=2)
    bus.serve(reviews.FAILED, questions.failed, workers=2)
    bus.serve(reviews.MISUNDERSTOOD, Misunderstandings(database, tokens).list, workers=2)
    bus.serve(reviews.REPORTS, reporter.reports, workers=2)

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        expire = partial(upkeep.expire, database, settings.audit_retention_days)
        jobs = asyncio.gather(upkeep.every(_ALERTS_EVERY_S, alerts.check), upkeep.every(_EXPIRY_EVERY_S, expire))
        try:
            yield
        finally:
            jobs.cancel()
            with suppress(asyncio.CancelledError):
                await jobs
            await database.close()

    return bus.app(running)


async def _offered_tools(bus: Bus) -> list[str]:
    bucket, names = await bus.bucket(streams.CATALOG), []
    with suppress(NoKeysError, KeyNotFoundError):
        prefix = catalog.SOURCE_PREFIX
        names += [key.removeprefix(prefix) for key in await bucket.keys() if key.startswith(prefix)]
        specs = catalog.parse_warehouse_tools((await bucket.get(catalog.WAREHOUSE_KEY)).value or b"[]")
        names += [spec.name for spec in specs if spec.kind is not ToolKind.SYSTEM]
    return names


def main() -> None:
    telemetry.start("audit")
    asyncio.run(build(AuditSettings()).run())
