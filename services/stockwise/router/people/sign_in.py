"""Signing in with a password, a link or a token, and changing one's password."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from stockwise.router.people import guessing, links
from stockwise.router.people.accounts import new_account
from stockwise.router.people.given_rights import check_name
from stockwise.router.people.guessing import Attempt
from stockwise.router.people.passwords import Passwords
from stockwise.router.people.refusals import refusal
from stockwise.router.people.sessions import SHIFT, Sessions
from stockwise.router.people.store import Change, PersonRow, Store, person_named
from stockwise_shared._internal.contracts.people import LinkKind
from stockwise_shared._internal.contracts.sign_in import (
    LinkPurpose,
    NewPassword,
    Session,
    Visitor,
    WithLink,
    WithPassword,
    WithToken,
)
from stockwise_shared._internal.identity.rights import Rights
from stockwise_shared._internal.identity.signing import BadCredential, Via
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Principal, Role


@dataclass(frozen=True)
class SignIn:
    store: Store
    tokens: Tokens
    sessions: Sessions
    passwords: Passwords

    async def with_password(self, request: WithPassword) -> Session:
        row = await self._proven(request, request.user, request.password, "wrong_password")
        return await self.sessions.begin(_principal(row), Via.ACCOUNT, "password", request, request.remember)

    async def with_token(self, request: WithToken) -> Session:
        """The session has the token's rights, and ends when the token does."""
        try:
            claims = await self.tokens.signed(request.token)
            self.tokens.roster.admit(claims)
        except BadCredential:
            raise refusal(401, request.language, "bad_token") from None
        if claims.via:
            raise refusal(401, request.language, "bad_token")
        return await self.sessions.begin(claims.principal, Via.TOKEN, "token", request, request.remember, claims)

    async def read_link(self, request: WithLink) -> LinkPurpose:
        kind, row = await self.store.run(partial(links.read, code=request.code, language=request.language))
        return LinkPurpose(kind=kind, user=row.name)

    async def with_link(self, request: WithLink) -> Session:
        link, language = await self.read_link(request), request.language
        if not (user := link.user or request.user):
            raise refusal(422, language, "needs_name")
        check_name(user, language)
        sets_password = link.kind is not LinkKind.HANDHELD
        hashed = await self.passwords.hash(request.password, user, language) if sets_password else None

        async def use(change: Change) -> PersonRow:
            # Again, now that no one else can be using it.
            await links.read(change.connection, request.code, language)
            await links.use(change.connection, request.code)
            if link.kind is LinkKind.FIRST_ADMIN:
                await new_account(change, user, language, Rights(role=Role.ADMIN), full_name=request.full_name)
            if hashed:
                await _set_password(change, user, hashed)
            return await change.save(user, signed_in_at=datetime.now(UTC))

        who = _principal(await self.store.change(use))
        return await self.sessions.begin(who, Via.ACCOUNT, link.kind, request, request.remember and sets_password)

    async def new_password(self, request: NewPassword) -> Session:
        """Ends every session of this person, and begins one in place of the caller's."""
        user = (await self.tokens.verify(request.token)).user
        claims = await self.tokens.signed(request.token)
        if claims.via is not Via.ACCOUNT:
            raise refusal(403, request.language, "no_password")
        row = await self._proven(request, user, request.current, "wrong_current")
        hashed = await self.passwords.hash(request.password, user, request.language)
        await self.store.change(partial(_set_password, user=user, hashed=hashed))
        remembered = claims.expires_at - time.time() > SHIFT.total_seconds()
        return await self.sessions.begin(_principal(row), Via.ACCOUNT, "new_password", request, remembered)

    async def _proven(self, visitor: Visitor, user: str, password: str, wrong: str) -> PersonRow:
        attempt = Attempt(visitor, user)
        await self.store.run(guessing.forget_old)
        await self.store.run(attempt.begin)
        row = await self.store.run(partial(person_named, user=user))
        hashed = row.password_hash if row else None

        async def note(change: Change) -> PersonRow | None:
            await attempt.succeeded(change.connection)
            # The password may have been replaced, or the person disabled, while it was checked.
            now = await person_named(change.connection, user)
            is_good = now and now.password_hash == hashed and not now.disabled
            return await change.save(user, signed_in_at=datetime.now(UTC)) if is_good else None

        if not await self.passwords.matches(password, hashed):
            problem = "The password is wrong." if hashed else "No account of that name has a password."
            # A name that is not known may be a password, typed into the wrong field.
            await self.sessions.failed(row.name if row else None, "password", visitor, problem)
            raise refusal(401, visitor.language, wrong)
        if not (row := await self.store.change(note)):
            await self.sessions.failed(user, "password", visitor, "The account is disabled.")
            raise refusal(403, visitor.language, "disabled")
        return row


async def _set_password(change: Change, user: str, hashed: str) -> None:
    row = await change.save(user, password_hash=hashed, sessions_ended_at=datetime.now(UTC), signed_out={})
    await links.end_all(change.connection, row.key)
    await guessing.forgive(change.connection, user)


def _principal(row: PersonRow) -> Principal:
    return Rights.model_validate(row.rights).held_by(row.name)
