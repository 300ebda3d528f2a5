"""Links a chat identity to an account. The page shows a code, and the bot brings it back with who sent it."""

import hashlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from faststream.nats.annotations import NatsMessage
from sqlalchemy import select

from stockwise.router.people import guessing, links
from stockwise.router.people.refusals import refusal
from stockwise.router.people.store import Change, PersonRow, Store, person_named
from stockwise.router.people.tables import people
from stockwise_shared._internal.bus.admin_actions import admin_event
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.chat_apps import BOTS
from stockwise_shared._internal.contracts.chats import (
    ChangeChat,
    ChatCode,
    ChatLinked,
    LinkChat,
    LinkedChat,
    LinkedChats,
    Own,
    UnlinkChat,
)
from stockwise_shared._internal.contracts.people import LinkKind
from stockwise_shared._internal.contracts.sign_in import Visitor
from stockwise_shared._internal.identity.roster import ChatLink, person_key
from stockwise_shared._internal.identity.signing import Via
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import AuditEvent, EventKind, Principal, Role

_STRANGER = Principal(user="?", role=Role.CUSTOMER)


@dataclass(frozen=True)
class Chats:
    store: Store
    tokens: Tokens
    record: Callable[[AuditEvent], Awaitable[None]]

    async def own(self, request: Own) -> LinkedChats:
        user = (await self.tokens.verify(request.token)).user
        if not await self._is_of_account(request.token):
            return LinkedChats(linked={}, may_link=False)
        return _shown(self.tokens.roster.chats_of(user))

    async def code(self, request: Own) -> ChatCode:
        who = await self._holder(request)
        link = await self.store.change(partial(_make_code, user=who.user))
        await self._audit(who, "code")
        return link

    async def change(self, request: ChangeChat) -> LinkedChats:
        who, app, notifies = await self._holder(request), request.app, request.notifies
        linked = self.tokens.roster.chats_of(who.user)
        if not (link := linked.pop(app, None)):
            raise refusal(404, request.language, "no_chat")
        if notifies is not None:
            linked[app] = link.model_copy(update={"notifies": notifies})

        async def save(change: Change) -> None:
            for row in await _holders(change, app, link.identity):
                if row.chats[app]["user"] == link.user:
                    await _save(change, row, app, linked.get(app))

        await self.store.change(save)
        if notifies is None:
            await self._audit(who, "unlink", app=app, identity=link.identity)
        else:
            await self._audit(who, "change", app=app, identity=link.identity, notifies=notifies)
        return _shown(linked)

    async def link(self, request: LinkChat, message: NatsMessage) -> ChatLinked:
        """An account has one identity in each app, and an identity one account. The newer link stands."""
        app, identity = _app_of(message), request.identity
        attempt = guessing.Attempt(Visitor(address=hashlib.sha256(f"{app} {identity}".encode()).hexdigest()))
        await self.store.run(guessing.forget_old)
        await self.store.run(attempt.begin)

        async def link(change: Change) -> tuple[str | None, list[str]]:
            """Whose code it was, and who had this identity before."""
            user = await links.use_chat_code(change.connection, request.code)
            if user is None or request.is_seen_by_others:
                return user, []
            earlier = await _holders(change, app, identity)
            for row in earlier:
                await _save(change, row, app, None)
            if person := await person_named(change.connection, user):
                await _save(change, person, app, ChatLink(user=user, identity=identity, since=time.time()))
            return user, [row.name for row in earlier if row.name != user]

        user, earlier = await self.store.change(link)
        who = self.tokens.roster.account_of(user) if user else _STRANGER
        if user is None or request.is_seen_by_others:
            problem = "The code was sent in a group." if user else "The code is wrong, used or expired."
            await self._audit(who, "link", 401, app=app, identity=identity, problem=problem)
            raise Refused(401, "The code links nobody.")
        await self._audit(who, "link", app=app, identity=identity, taken_from=earlier or None)
        return ChatLinked(user=user)

    async def unlink(self, request: UnlinkChat, message: NatsMessage) -> ChatLinked:
        app = _app_of(message)
        who = self.tokens.roster.chatting(app, request.identity)

        async def unlink(change: Change) -> None:
            for row in await _holders(change, app, request.identity):
                await _save(change, row, app, None)

        await self.store.change(unlink)
        await self._audit(who, "unlink", app=app, identity=request.identity)
        return ChatLinked(user=who.user)

    async def _holder(self, request: Own) -> Principal:
        """A link has all of an account's rights and no end, so no token, however wide, can make one."""
        who = await self.tokens.verify(request.token)
        if not await self._is_of_account(request.token):
            raise refusal(403, request.language, "chat_needs_account")
        return who

    async def _is_of_account(self, token: str) -> bool:
        return (await self.tokens.signed(token)).via in (Via.ACCOUNT, Via.PROVIDER)

    async def _audit(self, who: Principal, action: str, code: int = 0, **detail: object) -> None:
        said = {name: value for name, value in detail.items() if value is not None}
        await self.record(admin_event(who, f"chat.{action}", said, code, EventKind.ACCESS))


def _app_of(message: NatsMessage) -> str:
    """NATS lets a bot publish only on the subjects that end in its name."""
    return BOTS[message.raw_message.subject.rpartition(".")[2]].name


async def _make_code(change: Change, user: str) -> ChatCode:
    link = await links.make(change.connection, LinkKind.CHAT, person_key(user))
    return ChatCode(code=link.code, expires_at=link.expires_at)


async def _holders(change: Change, app: str, identity: str) -> list[PersonRow]:
    holding = select(people).where(people.c.chats[app]["identity"].astext == identity)
    return list(await change.connection.execute(holding))


async def _save(change: Change, person: PersonRow, app: str, link: ChatLink | None) -> None:
    others = {name: kept for name, kept in person.chats.items() if name != app}
    await change.save(person.name, chats=others | ({app: link.model_dump()} if link else {}))


def _shown(chats: dict[str, ChatLink]) -> LinkedChats:
    linked = {
        app: LinkedChat(linked_at=datetime.fromtimestamp(link.since, UTC), notifies=link.notifies)
        for app, link in chats.items()
    }
    return LinkedChats(linked=linked, may_link=True)
