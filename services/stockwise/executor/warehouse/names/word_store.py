"""Keeps taught words in Stockwise's own database, wherever the warehouse is, and a recent copy in each executor."""

import asyncio
import logging
import time

from sqlalchemy import func, literal_column, select
from sqlalchemy.dialects.postgresql import aggregate_order_by
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from stockwise.executor.refusal import Refuse
from stockwise.executor.warehouse.names.words import Word, Words
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.database.state import words
from stockwise_shared.messages import Code

_log = logging.getLogger(__name__)
_KEPT_S = 1.0
_WAIT_S = 0.5
_READ_S = 4.0
_DIGEST = select(func.md5(func.string_agg(words.c.id, aggregate_order_by(literal_column("''"), words.c.id))))
"""A row never changes, so their ids tell whether any has."""


class WordStore:
    def __init__(self, writer: AsyncEngine) -> None:
        self._writer = writer
        self._digest: str | None = None
        self._words = Words()
        self._reading: asyncio.Task[bool] | None = None
        self._begun = 0.0

    async def recent(self) -> Words:
        """At most a second old, or else the last that could be read: a live warehouse answers without this database."""
        if self._reading is None or (self._reading.done() and time.monotonic() - self._begun > _KEPT_S):
            self._begun, self._reading = time.monotonic(), asyncio.create_task(self._renew())
        if not self._reading.done():
            await asyncio.wait([self._reading], timeout=max(0, self._begun + _WAIT_S - time.monotonic()))
        return self._words

    def expire(self) -> None:
        """After this executor's own change, so that the very next question has it."""
        self._begun -= _KEPT_S

    async def require_current(self) -> None:
        """For a tool that is about the words themselves, and must not take an old list for the truth."""
        if not await self._renew():
            raise Refuse(Code.UNAVAILABLE, "refusals.unavailable")

    async def read(self, connection: AsyncConnection) -> Words:
        digest = await connection.scalar(_DIGEST)
        if digest != self._digest:
            listed = select(*words.c["id", "word", "kind", "code", "warehouse_code", "owner_code"])
            rows = await connection.execute(listed)
            found = [Word(id_, word, Kind(kind), *meaning) for id_, word, kind, *meaning in rows]
            self._digest, self._words = digest, await asyncio.to_thread(Words, found)
        return self._words

    async def _renew(self) -> bool:
        async def read() -> None:
            async with self._writer.connect() as connection:
                await self.read(connection)

        try:
            await postgres.within(_READ_S, read())
        except Exception as error:
            _log.warning("Taught words cannot be read: %s", postgres.cause(error))
            return False
        return True
