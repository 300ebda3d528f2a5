"""The notifier's database: a transaction within a time, and the audit events that commit with it."""

import asyncio
import logging
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

from pydantic import SecretStr
from pydantic_core import to_jsonable_python
from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.notifier.tables import events
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.telemetry import trace_id
from stockwise_shared.messages import AuditEvent, EventKind, Principal

_log = logging.getLogger(__name__)
_TIMEOUT_S = 15
_PERSON_LOCKS = 0x5702E
_EVENTS_AT_ONCE = 100


class Database:
    def __init__(self, url: SecretStr) -> None:
        self._engine = postgres.engine(url, "notifier", most=6, pool_pre_ping=True)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with asyncio.timeout(_TIMEOUT_S), self._engine.begin() as connection:
                yield connection
        except Exception as error:
            if not (postgres.is_timeout(error) or postgres.is_outage(error)):
                raise
            _log.warning("PostgreSQL cannot be reached: %s", postgres.cause(error))
            raise Refused(503, "The standing questions' database cannot be reached.", 1) from None

    async def pass_on_events(self, record: Callable[[AuditEvent], Awaitable[None]]) -> bool:
        """An event that is passed on twice is stored once. Returns whether more may wait."""
        oldest = select(events.c.place).order_by(events.c.place).limit(_EVENTS_AT_ONCE)
        taken = delete(events).where(events.c.place.in_(oldest.with_for_update(skip_locked=True)))
        async with self.transaction() as connection:
            found = (await connection.scalars(taken.returning(events.c.event))).all()
            await asyncio.gather(*(record(AuditEvent.model_validate(event)) for event in found))
        return len(found) == _EVENTS_AT_ONCE

    async def close(self) -> None:
        await self._engine.dispose()


async def alone_for(connection: AsyncConnection, user: str) -> None:
    """Until the transaction ends, no other that asks the same for this person goes on."""
    await connection.execute(select(func.pg_advisory_xact_lock(_PERSON_LOCKS, func.hashtext(user))))


async def audit(
    connection: AsyncConnection, who: Principal, action: str, question_id: str | None, code: int = 0, /, **detail: Any
) -> None:
    """Under a kind of its own, so that it counts as nobody's questions or calls."""
    event = AuditEvent(
        frontend="notifier",
        question_id=question_id or uuid.uuid4().hex,
        step=f"{action}.{uuid.uuid4().hex[:12]}",
        kind=EventKind.STANDING,
        at=datetime.now(UTC),
        user=who.user,
        role=who.role,
        trace_id=trace_id(),
        tool=action,
        code=code,
        detail=to_jsonable_python(detail),
    )
    await connection.execute(insert(events).values(event=event.model_dump(mode="json")))
