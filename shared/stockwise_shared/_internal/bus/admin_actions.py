"""Does something as an admin: refuses every other role, and leaves a record either way."""

import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_jsonable_python

from stockwise_shared._internal.bus.delivery import status_of
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.tokens import NotAllowed, Tokens
from stockwise_shared._internal.telemetry import trace_id
from stockwise_shared.messages import AuditEvent, EventKind, Principal, Role


@dataclass(frozen=True)
class Action:
    admin: Principal
    detail: dict[str, Any]
    """Goes into the log, so it never holds a secret."""


def admin_event(
    who: Principal, action: str, detail: dict[str, Any], code: int = 0, kind: EventKind = EventKind.ADMINISTERED
) -> AuditEvent:
    return AuditEvent(
        frontend="admin",
        question_id=uuid.uuid4().hex,
        step=kind,
        kind=kind,
        at=datetime.now(UTC),
        user=who.user,
        role=who.role,
        trace_id=trace_id(),
        tool=action,
        code=code,
        detail=to_jsonable_python(detail),
    )


class AdminActions:
    def __init__(self, tokens: Tokens, record: Callable[[AuditEvent], Awaitable[None]]) -> None:
        self._tokens = tokens
        self._record = record

    @asynccontextmanager
    async def taken(self, token: str, action: str, /, **detail: Any) -> AsyncIterator[Action]:
        who = await self._tokens.verify(token)
        try:
            if who.role is not Role.ADMIN:
                raise NotAllowed(f"This needs the {Role.ADMIN} role.")
            yield Action(who, detail)
        except Exception as error:
            why = {"problem": str(error)[:500]} if isinstance(error, StockwiseError) else {}
            await self._record(admin_event(who, action, detail | why, status_of(error)))
            raise
        await self._record(admin_event(who, action, detail))
