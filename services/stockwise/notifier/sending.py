"""Takes notifications to their destinations, and tries again for a day.

A process that is killed between sending and noting it leaves the attempt to be made again. So a destination may get
a message twice, and never loses one.
"""

import asyncio
from datetime import timedelta
from typing import Any

from sqlalchemy import func, select, tuple_, update

from stockwise.notifier.channels.bots import Bots
from stockwise.notifier.channels.outside import SEND_S, NotSent, Outside
from stockwise.notifier.database import Database, audit
from stockwise.notifier.destinations import attempted
from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Letter, covers
from stockwise.notifier.tables import BOT, deliveries, destinations, notifications
from stockwise.notifier.workbooks import Workbooks
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.standing import Address
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared.messages import Principal, Role

PAUSES_S = (2, 10, 60, 300, 900, *[3600] * 24)
_AT_ONCE = 8
_PACE = timedelta(seconds=3)
"""DingTalk and WeCom take 20 messages a minute, and shut out a robot that sends more."""
_HELD = timedelta(seconds=SEND_S + 35)
"""Long enough to make a workbook and send it."""


class Sender:
    def __init__(self, database: Database, outside: Outside, bots: Bots, workbooks: Workbooks, roster: Roster) -> None:
        self._database, self._outside, self._workbooks, self._roster = database, outside, workbooks, roster
        self._bots = bots

    async def send_some(self) -> bool:
        """The oldest for each destination, so that "cleared" never overtakes "new". Returns whether any were due."""
        one, key = deliveries.c, deliveries.c["notification_id", "destination"]
        to = destinations.c
        has_rested = (to.kind == "mail") | to.sent_at.is_(None) | (to.sent_at < func.now() - _PACE)
        heads = (
            select(*key, one.due_at)
            .join_from(deliveries, notifications, one.notification_id == notifications.c.id)
            .join(destinations, one.destination == destinations.c.name)
            .where(one.state == "waiting", has_rested)
            .order_by(one.destination, notifications.c.place)
            .distinct(one.destination)
            .subquery()
        )
        due = select(heads.c.notification_id, heads.c.destination).where(heads.c.due_at <= func.now()).limit(_AT_ONCE)
        claiming = (
            update(deliveries)
            .where(tuple_(*key).in_(due), one.state == "waiting", one.due_at <= func.now())
            .where(one.notification_id == notifications.c.id, one.destination == destinations.c.name)
            .values(due_at=func.now() + _HELD, attempts=one.attempts + 1)
            .returning(
                *key,
                one.attempts,
                func.coalesce(one.letter, notifications.c.letter).label("letter"),
                *notifications.c["recipient", "question_id", "at"],
                *destinations.c["kind", "address", "secret", "user"],
            )
        )
        async with self._database.transaction() as connection:
            claimed = (await connection.execute(claiming)).all()
        await asyncio.gather(*map(self._send, claimed))
        return bool(claimed)

    async def _send(self, row: Any) -> None:
        letter, recipient = Letter.model_validate(row.letter), Principal.model_validate(row.recipient)
        error = None
        if refusal := self._refusal(recipient, is_own=bool(row.user)):
            error = phrases.say(letter.language, f"sending.{refusal}")
        else:
            try:
                await self._hand_over(row, letter, recipient)
            except NotSent as failure:
                error = str(failure)
        is_last = bool(refusal) or row.attempts > len(PAUSES_S) or after(0) - row.at > timedelta(seconds=sum(PAUSES_S))
        state = "sent" if not error else "failed" if is_last else "waiting"
        changes = {"state": state, "error": error, "due_at": after(PAUSES_S[min(row.attempts, len(PAUSES_S)) - 1])}
        this = (deliveries.c.notification_id == row.notification_id) & (deliveries.c.destination == row.destination)
        async with self._database.transaction() as connection:
            await connection.execute(update(deliveries).where(this, deliveries.c.state == "waiting").values(changes))
            if not refusal:
                await connection.execute(attempted(row.destination, error))
            if state != "waiting" or row.attempts == 1:
                action = {"sent": "sent", "waiting": "not_sent", "failed": "given_up"}[state]
                detail = {"id": row.notification_id, "destination": row.destination, "attempts": row.attempts}
                code = 0 if not error else 403 if refusal else 503
                await audit(
                    connection, recipient, action, row.question_id, code, title=letter.title, why=error, **detail
                )

    async def _hand_over(self, row: Any, letter: Letter, recipient: Principal) -> None:
        if row.kind == BOT:
            await self._bots.send(row.address, row.user, letter)
            return
        to = Address.model_validate(row, from_attributes=True)
        files = await self._workbooks.of(letter, recipient) if to.kind == "mail" else []
        await self._outside.send(to, letter, recipient, row.notification_id, files)

    def _refusal(self, recipient: Principal, *, is_own: bool) -> str | None:
        """It may have waited for hours, and goes only if its recipient could still see it."""
        try:
            if not covers(self._roster.present(recipient), recipient):
                return "narrowed"
        except BadCredential:
            return "narrowed"
        return None if is_own or recipient.role.at_least(Role.SUPERVISOR) else "needs_supervisor"
