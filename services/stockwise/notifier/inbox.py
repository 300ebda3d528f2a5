"""Each person's notifications: adding one, holding it through quiet hours, the digest that ends them, and reading."""

import uuid
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Text, and_, cast, delete, func, insert, select, update
from sqlalchemy.dialects.postgresql import insert as upsert
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.notifier.database import Database, alone_for, audit
from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Letter, Standing, covers
from stockwise.notifier.schedules import quiet_until
from stockwise.notifier.tables import deliveries, destinations, notifications, quiet_hours
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.standing import Delivery, Notification, Notifications, QuietHours
from stockwise_shared._internal.identity.asker import scope_of
from stockwise_shared.messages import Principal

KEPT_FOR = timedelta(days=90)
MOST_KEPT = 2000
_LETTER_BYTES = 400_000
_REPLY_BYTES = 800_000
_IN_A_DIGEST, _TABLES_IN_A_DIGEST = 100, 20


async def add(connection: AsyncConnection, question: Standing, recipient: Principal, letter: Letter) -> None:
    kept, now = question.kept, datetime.now(UTC)
    # A report comes at the time that was asked for.
    hours = None if letter.kind == "report" else await quiet_hours_of(connection, recipient.user)
    held_until = quiet_until(hours, kept.zone, now) if hours else None
    letter = letter.model_copy(update={"found_at": now.astimezone(kept.time_zone)})
    values = {"question_id": question.id, "groups": question.groups, "held_until": held_until}
    notification_id = await _insert(connection, recipient, letter, **values)
    detail = {"title": letter.title, "text": letter.text, "tables": letter.tables, "scope": scope_of(recipient)}
    await audit(connection, recipient, "notified", question.id, id=notification_id, held_until=held_until, **detail)
    if not held_until:
        await _address(connection, notification_id, recipient, dict.fromkeys(question.groups))


async def _insert(connection: AsyncConnection, recipient: Principal, letter: Letter, **values: Any) -> str:
    while letter.tables and len(letter.model_dump_json().encode()) > _LETTER_BYTES:
        letter = letter.model_copy(update={"tables": letter.tables[:-1]})
    made = {"id": uuid.uuid4().hex, "user": recipient.user, "recipient": recipient.model_dump(mode="json")}
    await connection.execute(insert(notifications).values(**made, letter=letter.model_dump(mode="json"), **values))
    return str(made["id"])


async def _address(
    connection: AsyncConnection, notification_id: str, recipient: Principal, groups: dict[str, Letter | None]
) -> None:
    """To the person's own destinations, and to the groups. A group's letter is given where it is not the same."""
    own = await connection.scalars(select(destinations.c.name).where(destinations.c.user == recipient.user))
    for name, letter in (groups | dict.fromkeys(own)).items():
        written = letter and letter.model_dump(mode="json")
        await connection.execute(
            insert(deliveries).values(notification_id=notification_id, destination=name, letter=written)
        )


async def quiet_hours_of(connection: AsyncConnection, user: str) -> QuietHours | None:
    row = (await connection.execute(select(quiet_hours).where(quiet_hours.c.user == user))).first()
    return QuietHours(start=row.start, end=row.end) if row else None


def _digest(letters: Sequence[Letter]) -> Letter:
    if len(letters) == 1:
        return letters[0]
    language = letters[-1].language
    headings = [phrases.say(language, "news.digest.entry", at=one.found_at, title=one.title) for one in letters]
    tables = [
        table.model_copy(update={"title": f"{heading} · {table.title}"})
        for heading, letter in zip(headings, letters, strict=True)
        for table in letter.tables
    ]
    return Letter(
        kind="digest",
        title=phrases.say(language, "news.digest.title", count=len(letters)),
        text="\n".join(f"{heading}\n{letter.text}" for heading, letter in zip(headings, letters, strict=True)),
        language=language,
        tables=tables[-_TABLES_IN_A_DIGEST:],
    )


class Inbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, reader: Principal, limit: int, before: str | None) -> Notifications:
        one = notifications.c
        async with self._database.transaction() as connection:
            visible = await self._visible(connection, reader)
            unread = await connection.scalar(select(func.count()).where(visible, ~one.read))
            older = [one.place < self._place_of(before)] if before else []
            newest = select(notifications).where(visible, *older).order_by(one.place.desc()).limit(limit + 1)
            rows = (await connection.execute(newest)).all()
            sent: dict[str, list[Delivery]] = defaultdict(list)
            theirs = select(deliveries).where(deliveries.c.notification_id.in_([row.id for row in rows]))
            for row in await connection.execute(theirs.order_by(deliveries.c.destination)):
                sent[row.notification_id].append(Delivery.model_validate(row, from_attributes=True))
        found, size = [], 0
        for row in rows[:limit]:
            own = {"id": row.id, "at": row.at, "standing_question_id": row.question_id, "read": row.read}
            notification = Notification.model_validate({**row.letter, **own, "deliveries": sent[row.id]})
            if (size := size + len(notification.model_dump_json().encode())) > _REPLY_BYTES:
                break
            found.append(notification)
        return Notifications(notifications=found, unread=unread or 0, more=len(rows) > len(found))

    async def mark_read(self, reader: Principal, up_to: str) -> None:
        async with self._database.transaction() as connection:
            seen = and_(await self._visible(connection, reader), notifications.c.place <= self._place_of(up_to))
            await connection.execute(update(notifications).where(seen, ~notifications.c.read).values(read=True))

    async def set_quiet_hours(self, who: Principal, hours: QuietHours | None, language: str) -> None:
        """What the earlier hours held is let go."""
        if hours and (hours.start == hours.end or hours.start.tzinfo or hours.end.tzinfo):
            raise Refused(400, phrases.say(language, "replies.quiet.no_length"))
        async with self._database.transaction() as connection:
            if hours:
                setting = upsert(quiet_hours).values(user=who.user, **hours.model_dump())
                await connection.execute(
                    setting.on_conflict_do_update(index_elements=["user"], set_=hours.model_dump())
                )
            else:
                await connection.execute(delete(quiet_hours).where(quiet_hours.c.user == who.user))
            held = and_(notifications.c.user == who.user, notifications.c.held_until.is_not(None))
            await connection.execute(update(notifications).where(held).values(held_until=func.now()))
            await audit(connection, who, "set_quiet_hours", None, hours=hours)

    async def end_quiet_hours(self) -> bool:
        """For one person whose hours have ended. Returns whether there was one."""
        one = notifications.c
        async with self._database.transaction() as connection:
            if not (user := await connection.scalar(select(one.user).where(one.held_until <= func.now()).limit(1))):
                return False
            await alone_for(connection, user)
            oldest = select(one.id).where(one.user == user, one.held_until <= func.now()).order_by(one.place)
            taken = delete(notifications).where(one.id.in_(oldest.limit(_IN_A_DIGEST))).returning(notifications)
            by_rights: dict[Principal, list[Any]] = defaultdict(list)
            for row in sorted(await connection.execute(taken), key=lambda row: row.place):
                by_rights[Principal.model_validate(row.recipient)].append(row)
            for recipient, rows in by_rights.items():
                held = [(Letter.model_validate(row.letter), row.groups) for row in rows]
                groups = sorted({name for row in rows for name in row.groups})
                values = {"question_id": None if rows[1:] else rows[0].question_id, "groups": groups}
                made = await _insert(connection, recipient, _digest([letter for letter, _ in held]), **values)
                theirs = {name: _digest([letter for letter, names in held if name in names]) for name in groups}
                await _address(connection, made, recipient, {**theirs})
                await audit(connection, recipient, "digest", None, id=made, of=[row.id for row in rows])
        return True

    async def expire(self) -> bool:
        one = notifications.c
        ranked = select(one.id, func.row_number().over(partition_by=one.user, order_by=one.place.desc()).label("nth"))
        beyond = (ranks := ranked.subquery()).select().with_only_columns(ranks.c.id).where(ranks.c.nth > MOST_KEPT)
        async with self._database.transaction() as connection:
            await connection.execute(delete(notifications).where((one.at < func.now() - KEPT_FOR) | one.id.in_(beyond)))
        return False

    async def _visible(self, connection: AsyncConnection, reader: Principal) -> ColumnElement[bool]:
        theirs = and_(notifications.c.user == reader.user, notifications.c.held_until.is_(None))
        recipient = cast(notifications.c.recipient, Text)
        rights = await connection.scalars(select(recipient).where(theirs).distinct())
        return and_(
            theirs, recipient.in_([one for one in rights if covers(reader, Principal.model_validate_json(one))])
        )

    def _place_of(self, notification_id: str) -> Any:
        named = notifications.alias()
        return select(named.c.place).where(named.c.id == notification_id).scalar_subquery()
