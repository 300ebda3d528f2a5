"""Slows down whoever guesses passwords. The counts are in PostgreSQL, so all routers share them.

An attempt counts as failed from its start, or a thousand sent at once would all be among the first five.
"""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.router.people.refusals import refusal
from stockwise.router.people.tables import failures
from stockwise_shared._internal.contracts.sign_in import Visitor
from stockwise_shared._internal.identity.roster import person_key

_FORGOTTEN_AFTER = timedelta(hours=1)
_FROM_ONE_ADDRESS_A_MINUTE = 30


@dataclass(frozen=True)
class _Allowance:
    """After `free` failures, each doubles the wait for the next attempt."""

    key: str
    free: int
    longest_s: int

    def wait_s(self, failed: int, since_s: float) -> float:
        return min(2.0 ** min(failed - self.free + 1, 20), self.longest_s) - since_s if failed >= self.free else 0


class Attempt:
    def __init__(self, visitor: Visitor, user: str | None = None) -> None:
        self._at = datetime.now(UTC)
        self._language = visitor.language
        self._user = user
        self._this_minute = f"{self._at:%H%M} {visitor.address}"
        # The long waits are for one address, so that a stranger cannot keep a person out for long.
        limits = (("", 20, 60), (visitor.address or "?", 5, 900)) if user else ()
        self._allowances = [_Allowance(f"{person_key(user or '')} {at}", *limit) for at, *limit in limits]

    async def begin(self, connection: AsyncConnection) -> None:
        """Raises if it comes too soon, and then counts nothing."""
        from_there, _ = await self._count(connection, self._this_minute)
        waits = [60.0 - self._at.second if from_there >= _FROM_ONE_ADDRESS_A_MINUTE else 0]
        waits += [allowance.wait_s(*await self._count(connection, allowance.key)) for allowance in self._allowances]
        if max(waits) > 0:
            raise refusal(429, self._language, "wait", wait_s=math.ceil(max(waits)))

    async def succeeded(self, connection: AsyncConnection) -> None:
        this_minute = update(failures).where(failures.c.key == self._this_minute)
        await connection.execute(this_minute.values(failures=failures.c.failures - 1))
        if self._user:
            await forgive(connection, self._user)

    async def _count(self, connection: AsyncConnection, key: str) -> tuple[int, float]:
        """The failures before this attempt, and the seconds since the last."""
        first = insert(failures).values(key=key, failures=0, last_at=self._at)
        locked = first.on_conflict_do_update(index_elements=[failures.c.key], set_={"key": key})
        row = (await connection.execute(locked.returning(failures))).one()
        failed = row.failures if self._at - row.last_at < _FORGOTTEN_AFTER else 0
        counted = update(failures).where(failures.c.key == key).values(failures=failed + 1, last_at=self._at)
        await connection.execute(counted)
        return failed, (self._at - row.last_at).total_seconds()


async def forgive(connection: AsyncConnection, user: str) -> None:
    await _forget(connection, failures.c.key.startswith(person_key(user)))


async def forget_old(connection: AsyncConnection) -> None:
    await _forget(connection, failures.c.last_at < datetime.now(UTC) - _FORGOTTEN_AFTER)


async def _forget(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    """Leaves those that another attempt is counting, since waiting for it could deadlock."""
    idle = select(failures.c.key).where(which).with_for_update(skip_locked=True)
    await connection.execute(delete(failures).where(failures.c.key.in_(idle)))
