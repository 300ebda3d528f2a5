"""The answers that each person has pinned to their brief. Only the call is kept, and it runs with their rights."""

import hashlib
import json
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import delete, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from stockwise.executor.refusal import Refuse
from stockwise.executor.warehouse import own
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.database.state import pins
from stockwise_shared._internal.identity.roster import person_key
from stockwise_shared.messages import Code, Principal

_T = TypeVar("_T")
MOST_PINS = 6
_LEAST_TIMEOUT_S = 3.0


class Pin(NamedTuple):
    id: str
    title: str
    tool: str
    arguments: dict[str, Any]


class Pins:
    def __init__(self, writer: AsyncEngine, tool_timeout_ms: int) -> None:
        self._writer = writer
        self._timeout_s = max(_LEAST_TIMEOUT_S, tool_timeout_ms / 1000)

    async def of(self, who: Principal) -> list[Pin]:
        """The oldest first."""
        return await self._in_transaction(lambda connection: _listed(connection, who))

    async def add(self, who: Principal, title: str, tool: str, arguments: dict[str, Any]) -> Pin:
        """Pinning the same call again changes nothing."""
        pin_id = hashlib.sha256(json.dumps([tool, arguments], sort_keys=True).encode()).hexdigest()[:16]

        async def add(connection: AsyncConnection) -> Pin:
            await connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(_key(who)))))
            kept = await _listed(connection, who)
            if same := next((pin for pin in kept if pin.id == pin_id), None):
                return same
            if len(kept) >= MOST_PINS:
                raise Refuse(Code.CONFLICT, "pin_answer.full", most=MOST_PINS)
            # A line is opened by its title.
            titles = (title, *(f"{title} ({number})" for number in range(2, MOST_PINS + 1)))
            pin = Pin(pin_id, next(one for one in titles if all(one != pin.title for pin in kept)), tool, arguments)
            await connection.execute(insert(pins).values(person=_key(who), pinned_at=func.now(), **pin._asdict()))
            return pin

        return await self._in_transaction(add)

    async def remove(self, who: Principal, pin_id: str) -> None:
        theirs = delete(pins).where(pins.c.person == _key(who), pins.c.id == pin_id)
        await self._in_transaction(lambda connection: connection.execute(theirs))

    async def _in_transaction(self, work: Callable[[AsyncConnection], Awaitable[_T]]) -> _T:
        async def run() -> _T:
            async with self._writer.begin() as connection:
                return await work(connection)

        try:
            return await postgres.within(self._timeout_s, run())
        except Exception as error:
            if own.fault(error) is None:
                raise
            raise Refuse(Code.UNAVAILABLE, "refusals.unavailable") from error


async def _listed(connection: AsyncConnection, who: Principal) -> list[Pin]:
    theirs = select(*pins.c[Pin._fields]).where(pins.c.person == _key(who)).order_by(pins.c.pinned_at)
    return [Pin(*row) for row in await connection.execute(theirs)]


def _key(who: Principal) -> str:
    """With the owner, since a title may name that owner's goods, and two owners' tokens may share a user's name."""
    return f"{person_key(who.user)}:{who.owner or ''}"
