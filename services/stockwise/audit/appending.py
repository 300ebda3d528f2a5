"""Adds events to the log. Those that arrive during one write share the next, and its wait for the disk."""

import asyncio
from collections.abc import Callable
from operator import itemgetter

from sqlalchemy.exc import DBAPIError

from stockwise.audit.database import ADD, Database, Row, row_of
from stockwise_shared._internal.bus.delivery import TryLater
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.database import postgres
from stockwise_shared.messages import AuditEvent

_KEY = itemgetter("question_id", "frontend", "step")


class Appender:
    def __init__(self, database: Database, stored: Callable[[AuditEvent], None]) -> None:
        self._database = database
        self._stored = stored
        self._turn = asyncio.Lock()
        self._next: tuple[list[Row], asyncio.Task[None]] | None = None

    async def add(self, event: AuditEvent) -> None:
        """Returns, and so lets the message be acknowledged, only once the event is committed."""
        row = row_of(event)
        if self._next is None:
            rows: list[Row] = []
            self._next = rows, asyncio.create_task(self._write(rows))
        rows, writing = self._next
        rows.append(row)
        try:
            try:
                await asyncio.shield(writing)
            except Refused:
                raise
            except Exception:
                # One event that cannot be stored must not take the others with it.
                await self._database.run(ADD, row)
        except Refused as outage:
            raise TryLater(str(outage)) from None
        except DBAPIError as error:
            if postgres.is_about_the_values(error):
                raise
            raise TryLater(f"The audit log takes no events: {error.orig}") from None
        self._stored(event)

    async def _write(self, rows: list[Row]) -> None:
        async with self._turn:
            self._next = None
            # In one order, or two processes that were both sent the same events could deadlock.
            await self._database.run(ADD, sorted(rows, key=_KEY))
