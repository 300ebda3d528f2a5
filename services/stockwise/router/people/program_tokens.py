"""The list of programs' tokens. It holds what each says and never the token, which verifies without it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from cachetools import LRUCache
from sqlalchemy import delete, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.router.people.given_rights import GivenRights
from stockwise.router.people.refusals import refusal, sentence
from stockwise.router.people.store import Change, PersonRow, Store, person_named, unexpired
from stockwise.router.people.tables import tokens
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.people import (
    Access,
    AsAdmin,
    MakeToken,
    NoteToken,
    Page,
    ProgramToken,
    ProgramTokens,
    RevokeToken,
    TokenSaved,
)
from stockwise_shared._internal.identity.rights import Rights
from stockwise_shared._internal.identity.roster import person_key
from stockwise_shared._internal.identity.signing import BadCredential, Claims, Signer
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Principal, Role

_PAGE = 200
_OF_A_COMMAND_S = 13 * 3600
"""A command signs itself a token of 12 hours each time, and those would crowd the list."""


@dataclass(frozen=True)
class TokenList:
    store: Store
    tokens: Tokens
    actions: AdminActions
    given: GivenRights
    signer: Signer
    _seen: LRUCache[str, asyncio.Task[None]] = field(default_factory=lambda: LRUCache(4096))

    async def page(self, request: Page) -> ProgramTokens:
        await self.tokens.verify(request.token, Role.ADMIN)
        live = select(tokens, func.count().over().label("total")).where(tokens.c.expires_at > datetime.now(UTC))
        page = live.order_by(tokens.c.expires_at.desc(), tokens.c.id).offset(request.offset).limit(_PAGE)
        rows = (await self.store.run(lambda connection: connection.execute(page))).all()
        return ProgramTokens(tokens=[_shown(row) for row in rows], total=rows[0].total if rows else 0)

    async def make(self, request: MakeToken) -> TokenSaved:
        form = request.form
        async with self.actions.taken(request.token, "tokens.make", user=form.user, label=form.label) as action:
            principal = (await self.given.of(form, request)).held_by(form.user)
            token = self.signer.token(principal, timedelta(days=form.days))
            listed = await self._add(await self.tokens.signed(token), form.label, action.admin.user)
            action.detail.update(id=listed.id, rights=Rights.of(principal), days=form.days)
            return TokenSaved(listed=listed, token=token, warnings=self._limits(principal, request.language))

    async def note(self, request: NoteToken) -> TokenSaved:
        """It is signed already, so what is wrong with it can only be told."""
        async with self.actions.taken(request.token, "tokens.note", label=request.label) as action:
            try:
                claims = await self.tokens.signed(request.signed)
            except BadCredential as error:
                # A 401 would be about the admin's own token.
                raise Refused(422, str(error)) from None
            principal = claims.principal
            listed = await self._add(claims, request.label, action.admin.user)
            action.detail.update(user=principal.user, id=claims.id, rights=Rights.of(principal))
        warnings = self._limits(principal, request.language) + await self._unknown_codes(principal, request)
        return TokenSaved(listed=listed, warnings=warnings)

    async def seen_in_use(self, token: str) -> None:
        """Lists a good token that was signed while the stack was down, or by an earlier release. Nothing waits."""
        claims = await self.tokens.signed(token)

        async def add() -> None:
            with suppress(Refused):
                await self._add(claims, None, None)

        if not claims.via and claims.expires_at - claims.issued_at > _OF_A_COMMAND_S and claims.id not in self._seen:
            self._seen[claims.id] = asyncio.create_task(add())

    async def revoke(self, request: RevokeToken) -> TokenSaved:
        async def revoke(change: Change) -> ProgramToken:
            removed = await change.connection.execute(delete(tokens).where(tokens.c.id == request.id).returning(tokens))
            if not (row := removed.first()):
                raise refusal(404, request.language, "no_token")
            token = _shown(row)
            person = await person_named(change.connection, token.principal.user)
            revoked = unexpired(person.revoked if person else {}) | {token.id: token.expires_at.timestamp()}
            await change.save(token.principal.user, revoked=revoked)
            return token

        async with self.actions.taken(request.token, "tokens.revoke", id=request.id) as action:
            token = await self.store.change(revoke)
            action.detail.update(user=token.principal.user, label=token.label)
            return TokenSaved(listed=token)

    async def _add(self, claims: Claims, label: str | None, made_by: str | None) -> ProgramToken:
        new = insert(tokens).values(
            id=claims.id,
            person=person_key(claims.principal.user),
            principal=claims.principal.model_dump(mode="json"),
            label=label,
            made_by=made_by,
            issued_at=datetime.fromtimestamp(claims.issued_at, UTC) if claims.issued_at else None,
            expires_at=datetime.fromtimestamp(claims.expires_at, UTC),
        )
        relabelled = {"label": func.coalesce(new.excluded.label, tokens.c.label)}

        async def add(connection: AsyncConnection) -> ProgramToken:
            await connection.execute(delete(tokens).where(tokens.c.expires_at < datetime.now(UTC)))
            either = new.on_conflict_do_update(index_elements=[tokens.c.id], set_=relabelled)
            return _shown((await connection.execute(either.returning(tokens))).one())

        return await self.store.run(add)

    def _limits(self, principal: Principal, language: str) -> list[str]:
        if self.tokens.roster.is_disabled(principal.user):
            return [sentence(language, "is_disabled", user=principal.user)]
        try:
            narrowed = self.tokens.roster.present(principal) != principal
        except BadCredential:
            narrowed = True
        return [sentence(language, "beyond_account", user=principal.user)] if narrowed else []

    async def _unknown_codes(self, principal: Principal, request: AsAdmin) -> list[str]:
        if principal.role is Role.ADMIN:
            return []
        try:
            await self.given.of(Access.model_construct(**dict(principal)), request, exactly=True)
        except Refused as problem:
            return [str(problem)]
        return []


def _shown(row: PersonRow) -> ProgramToken:
    return ProgramToken.model_validate(row, from_attributes=True)
