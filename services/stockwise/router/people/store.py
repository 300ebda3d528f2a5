"""The accounts' database, and the roster that is published from it.

PostgreSQL is the record. Changes take turns and are numbered, and the bucket says which number it has reached. So any
router can finish what another was publishing when it died, or fill a bucket that NATS has lost.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from nats.errors import Error as NatsError
from nats.js.errors import KeyNotFoundError, NoKeysError
from nats.js.kv import KeyValue
from pydantic import SecretStr
from sqlalchemy import Row, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.router.people.tables import everyone, people
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.identity.roster import EVERYONE_KEY, Entry, Everyone, person_key

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
PersonRow = Row[*tuple[Any, ...]]
_TIMEOUT_S = 5
_PUBLISH_S = 60
_EVERY_S = 1
_AT_START_EVERY_S = 0.1
_QUIET_AT_START = 300
"""Attempts that may fail unremarked, since `up` starts the router while it makes the tables."""


async def person_named(connection: AsyncConnection, user: str) -> PersonRow | None:
    return (await connection.execute(select(people).where(people.c.key == person_key(user)))).first()


def unexpired(ended: dict[str, float]) -> dict[str, float]:
    """What has expired need no longer be listed as ended."""
    return {token_id: expires_at for token_id, expires_at in ended.items() if expires_at > time.time()}


@dataclass(frozen=True)
class Change:
    """A transaction that no other change runs beside."""

    connection: AsyncConnection
    revision: int

    async def save(self, user: str, **values: Any) -> PersonRow:
        values["revision"] = self.revision
        new = insert(people).values({"key": person_key(user), "name": user, **values})
        either = new.on_conflict_do_update(index_elements=[people.c.key], set_=values)
        return (await self.connection.execute(either.returning(people))).one()


class Store:
    def __init__(self, url: SecretStr) -> None:
        self._engine = postgres.engine(url, "accounts", most=4, pool_pre_ping=True)
        self._bucket: KeyValue

    async def run(self, work: Callable[[AsyncConnection], Awaitable[_T]], timeout_s: float = _TIMEOUT_S) -> _T:
        """One transaction, for what the roster does not hold."""

        async def transaction() -> _T:
            async with self._engine.begin() as connection:
                return await work(connection)

        try:
            return await postgres.within(timeout_s, transaction())
        except Exception as error:
            if postgres.is_timeout(error) or postgres.is_outage(error):
                raise Refused(503, "The accounts' database cannot be reached. Try again shortly.", 1) from error
            raise

    async def change(self, work: Callable[[Change], Awaitable[_T]]) -> _T:
        async def in_turn(connection: AsyncConnection) -> _T:
            numbered = update(everyone).values(revision=everyone.c.revision + 1).returning(everyone.c.revision)
            return await work(Change(connection, (await connection.execute(numbered)).scalar_one()))

        done = await self.run(in_turn)
        # The change stands either way, and the next round publishes it.
        with suppress(Refused, NatsError):
            await self.run(self._publish)
        return done

    @asynccontextmanager
    async def publishing(self, bucket: KeyValue) -> AsyncIterator[None]:
        self._bucket = bucket
        task = asyncio.create_task(self._keep_published())
        try:
            yield
        finally:
            task.cancel()
            with suppress(TimeoutError):
                await postgres.within(1, self._engine.dispose())

    async def _keep_published(self) -> None:
        quiet = _QUIET_AT_START
        while True:
            try:
                await self.run(self._publish, _PUBLISH_S)
                quiet = 0
            except Exception as error:
                if not quiet:
                    _log.warning("Who has access could not be published: %s", postgres.cause(error.__cause__ or error))
                quiet = max(quiet - 1, 0)
            await asyncio.sleep(_AT_START_EVERY_S if quiet else _EVERY_S)

    async def _publish(self, connection: AsyncConnection) -> None:
        if await self._published() == await _recorded(connection, lock=False):
            return
        recorded, published = await _recorded(connection, lock=True), await self._published()
        changed = select(people)
        if published and published.epoch == recorded.epoch and published.revision <= recorded.revision:
            changed, left_over = changed.where(people.c.revision > published.revision), set()
        else:
            left_over = await self._keys()
        for row in await connection.execute(changed):
            left_over.discard(row.key)
            await self._bucket.put(row.key, _entry(row).model_dump_json(exclude_defaults=True).encode())
        await self._bucket.put(EVERYONE_KEY, recorded.model_dump_json().encode())
        for key in left_over:
            await self._bucket.delete(key)

    async def _published(self) -> Everyone | None:
        try:
            return Everyone.model_validate_json((await self._bucket.get(EVERYONE_KEY)).value or b"")
        except KeyNotFoundError:
            return None

    async def _keys(self) -> set[str]:
        try:
            return set(await self._bucket.keys()) - {EVERYONE_KEY}
        except NoKeysError:
            return set()


async def _recorded(connection: AsyncConnection, *, lock: bool) -> Everyone:
    row = (await connection.execute(select(everyone).with_for_update() if lock else select(everyone))).one()
    return Everyone(epoch=row.epoch, revision=row.revision, tokens_ended_at=_seconds(row.tokens_ended_at))


def _entry(row: PersonRow) -> Entry:
    return Entry(
        disabled=row.disabled,
        rights=row.rights,
        claimed=row.claimed,
        tokens_ended_at=_seconds(row.tokens_ended_at),
        sessions_ended_at=_seconds(row.sessions_ended_at),
        ended=frozenset([*row.revoked, *row.signed_out]),
        chats=row.chats,
    )


def _seconds(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None
