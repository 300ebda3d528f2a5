"""What works once: an invitation, a handheld's QR code, the first admin's link, a chat's code. Digests are kept."""

import hashlib
import secrets
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.router.people.refusals import refusal
from stockwise.router.people.store import PersonRow
from stockwise.router.people.tables import links, people
from stockwise_shared._internal.contracts.chats import CODE_GROUP_LENGTH, CODE_GROUPS
from stockwise_shared._internal.contracts.people import Link, LinkKind
from stockwise_shared.messages import Role

_LASTS = {
    LinkKind.INVITATION: timedelta(days=7),
    LinkKind.HANDHELD: timedelta(minutes=10),
    LinkKind.FIRST_ADMIN: timedelta(days=1),
    LinkKind.CHAT: timedelta(minutes=10),
}
_UNMISTAKABLE = "23456789ABCDEFGHJKMNPQRSTVWXYZ"


async def make(connection: AsyncConnection, kind: LinkKind, person: str | None) -> Link:
    """Ends any earlier link of that kind for that person."""
    now = datetime.now(UTC)
    link = Link(code=_typeable() if kind is LinkKind.CHAT else secrets.token_urlsafe(24), expires_at=now + _LASTS[kind])
    earlier = (links.c.kind == kind) & (links.c.person == person)
    await connection.execute(delete(links).where(earlier | (links.c.expires_at < now)))
    await connection.execute(
        insert(links).values(digest=_digest(link.code), kind=kind, person=person, expires_at=link.expires_at)
    )
    return link


async def read(connection: AsyncConnection, code: str, language: str) -> tuple[LinkKind, PersonRow]:
    """The row has nulls for the first admin, who has no account yet."""
    found = select(links.c.kind, people).outerjoin_from(links, people, links.c.person == people.c.key)
    unused = found.where(links.c.digest == _digest(code), links.c.expires_at > datetime.now(UTC))
    row = (await connection.execute(unused)).first()
    if row is None or row.kind == LinkKind.CHAT or (row.kind == LinkKind.FIRST_ADMIN and await has_admin(connection)):
        raise refusal(410, language, "link_gone")
    return LinkKind(row.kind), row


async def use(connection: AsyncConnection, code: str) -> None:
    await connection.execute(delete(links).where(links.c.digest == _digest(code)))


async def use_chat_code(connection: AsyncConnection, code: str) -> str | None:
    """The name of the person who asked for it."""
    this = (links.c.digest == _digest(code.upper())) & (links.c.kind == LinkKind.CHAT)
    used = delete(links).where(this, links.c.expires_at > datetime.now(UTC)).returning(links.c.person)
    person = await connection.scalar(used)
    name: str | None = await connection.scalar(select(people.c.name).where(people.c.key == person))
    return name


async def end_all(connection: AsyncConnection, person: str) -> None:
    await connection.execute(delete(links).where(links.c.person == person))


async def has_admin(connection: AsyncConnection) -> bool:
    """One who can sign in."""
    given, claimed = (column["role"].astext == Role.ADMIN for column in people.c["rights", "claimed"])
    is_admin = (given & people.c.password_hash.is_not(None)) | (claimed & (given | people.c.rights.is_(None)))
    return bool(await connection.scalar(select(people.c.key).where(is_admin, ~people.c.disabled).limit(1)))


def _typeable() -> str:
    groups = ((secrets.choice(_UNMISTAKABLE) for _ in range(CODE_GROUP_LENGTH)) for _ in range(CODE_GROUPS))
    return "-".join(map("".join, groups))


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
