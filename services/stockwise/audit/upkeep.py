"""The work that no message starts: removing old events, and running a job again and again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from sqlalchemy import func, select

from stockwise.audit.database import Database
from stockwise_shared._internal.bus.requests import Refused

_log = logging.getLogger(__name__)


async def expire(database: Database, keep_days: int) -> None:
    """The function removes a bounded number of rows at a time, so that no statement runs long."""
    some = select(func.app_expire_query_log(keep_days).label("removed"))
    more = keep_days > 0
    while more:
        more = (await database.run(some))[0]["removed"] > 0


async def every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Refused as outage:
            _log.warning("%s", outage)
        except Exception:
            _log.exception("A job of the audit service failed, and will run again")
        await asyncio.sleep(seconds)
