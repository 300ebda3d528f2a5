"""Wires the loader."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from faststream import FastStream

from stockwise.loader.column_access import ColumnAccess
from stockwise.loader.database import Database
from stockwise.loader.feeds import FeedList
from stockwise.loader.settings import LoaderSettings
from stockwise.loader.uploads.jobs import Jobs
from stockwise.loader.uploads.requests import Uploads
from stockwise.loader.uploads.upkeep import Upkeep
from stockwise.loader.uploads.watched_folder import Watcher
from stockwise_shared._internal import telemetry
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts import column_access, feeds, imports

_log = logging.getLogger(__name__)
_LOOK_EVERY_S, _TIDY_EVERY_S = 2, 600


def build(settings: LoaderSettings) -> FastStream:
    bus, database = Bus("loader", settings), Database(settings.loader_database_url)
    tokens = bus.tokens(settings)
    actions = AdminActions(tokens, bus.record)
    upkeep = Upkeep(database, bus.record, settings.upload_limit_bytes)
    jobs = Jobs(database, settings, upkeep.audit_outcomes)
    folder = None if settings.mapping else settings.watch_folder
    watcher = Watcher(folder, database, settings, jobs.wake) if folder else None
    uploads = Uploads(database, tokens, actions, settings, jobs.wake)
    feed_list = FeedList(database, tokens, actions, watcher, settings.now)
    columns = ColumnAccess(database, tokens, actions, is_mapped=bool(settings.mapping))

    bus.serve(imports.BEGIN, uploads.begin, workers=2)
    bus.serve(imports.PART, uploads.store, workers=2)
    bus.serve(imports.START, uploads.start, workers=2)
    bus.serve(imports.DISCARD, uploads.discard, workers=2)
    bus.serve(imports.SHOW, uploads.show, workers=2)
    bus.serve(imports.HISTORY, uploads.history, workers=2)
    bus.serve(feeds.FEEDS, feed_list.list, workers=2)
    bus.serve(feeds.EXPECT, feed_list.expect, workers=2)
    bus.serve(column_access.COLUMNS, columns.list, workers=2)
    bus.serve(column_access.ACCESS, columns.change, workers=2)

    async def check() -> None:
        async with database.connection() as connection:
            await connection.execute("SELECT FROM app_imports LIMIT 0")

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        async with database.open():
            rounds = [_every(_LOOK_EVERY_S, jobs.work_off, jobs.woken), _every(_TIDY_EVERY_S, upkeep.tidy)]
            if watcher:
                rounds.append(_every(min(_LOOK_EVERY_S, settings.watch_quiet_s / 2), watcher.sweep))
            all_rounds = asyncio.gather(*rounds)
            try:
                yield
            finally:
                all_rounds.cancel()
                with suppress(asyncio.CancelledError):
                    await all_rounds
                await jobs.dismiss_worker()

    return bus.app(running, check)


async def _every(seconds: float, job: Callable[[], Awaitable[None]], sooner: asyncio.Event | None = None) -> None:
    sooner = sooner or asyncio.Event()
    while True:
        sooner.clear()
        try:
            await job()
        except Refused:
            pass  # An outage, which is in the log already.
        except Exception:
            _log.exception("%s failed, and will be tried again", job.__qualname__)
        with suppress(TimeoutError):
            await asyncio.wait_for(sooner.wait(), seconds)


def main() -> None:
    telemetry.start("loader")
    asyncio.run(build(LoaderSettings()).run())
