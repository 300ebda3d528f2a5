"""What an admin does with accounts."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from sqlalchemy import delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.router.people import links
from stockwise.router.people.given_rights import GivenRights, check_name
from stockwise.router.people.refusals import refusal
from stockwise.router.people.store import Change, PersonRow, Store, person_named
from stockwise.router.people.tables import people, tokens
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.contracts.people import (
    AboutPerson,
    AsAdmin,
    LinkKind,
    Page,
    People,
    Person,
    SaveAccount,
    Saved,
)
from stockwise_shared._internal.identity.rights import Rights, within
from stockwise_shared._internal.identity.roster import person_key
from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Role

_MOST_ACCOUNTS = 20_000
_PAGE = 200
_HAS_ACCOUNT = people.c.rights.is_not(None) | people.c.claimed.is_not(None)


@dataclass(frozen=True)
class Accounts:
    store: Store
    tokens: Tokens
    actions: AdminActions
    given: GivenRights

    async def list(self, request: Page) -> People:
        await self.tokens.verify(request.token, Role.ADMIN)
        listed = select(people, func.count().over().label("total")).where(_HAS_ACCOUNT | people.c.disabled)
        page = listed.order_by(people.c.disabled, func.lower(people.c.name)).offset(request.offset).limit(_PAGE)
        rows = (await self.store.run(lambda connection: connection.execute(page))).all()
        return People(people=[_shown(row) for row in rows], total=rows[0].total if rows else 0)

    async def add(self, request: SaveAccount) -> Saved:
        form = request.form

        async def add(change: Change) -> Saved:
            row = await new_account(change, form.user, request.language, rights, full_name=form.full_name)
            return Saved(person=_shown(row), link=await links.make(change.connection, LinkKind.INVITATION, row.key))

        async with self.actions.taken(request.token, "people.add", user=form.user) as action:
            rights = action.detail["rights"] = await self.given.of(form, request)
            return await self.store.change(add)

    async def change(self, request: SaveAccount) -> Saved:
        form = request.form

        async def save(change: Change) -> Saved:
            row = await _account(change.connection, form.user, request.language)
            # For someone who signs in with the provider these are a limit, and one that limits nothing is lifted.
            lifted = _by_provider(row) and _limited(row.claimed, rights) == Rights(**row.claimed)
            limit = None if lifted else rights.model_dump(mode="json")
            return Saved(person=_shown(await change.save(form.user, rights=limit, full_name=form.full_name)))

        async with self.actions.taken(request.token, "people.change", user=form.user) as action:
            if form.role is not Role.ADMIN and person_key(form.user) == person_key(action.admin.user):
                raise refusal(409, request.language, "not_yourself")
            before = _shown(await self.store.run(partial(_account, user=form.user, language=request.language))).rights
            rights = await self.given.of(form, request, already=before)
            action.detail.update(rights=rights, before=before)
            return await self.store.change(save)

    async def disable(self, request: AboutPerson) -> Saved:
        """Needs no account. The tokens and sessions that this ends stay ended when the person is enabled again."""

        async def disable(change: Change) -> Saved:
            row = await change.save(request.user, disabled=True, tokens_ended_at=datetime.now(UTC), signed_out={})
            await links.end_all(change.connection, row.key)
            await change.connection.execute(delete(tokens).where(tokens.c.person == row.key))
            return Saved(person=_shown(row))

        async with self.actions.taken(request.token, "people.disable", user=request.user) as action:
            check_name(request.user, request.language)
            if person_key(request.user) == person_key(action.admin.user):
                raise refusal(409, request.language, "not_yourself")
            return await self.store.change(disable)

    async def enable(self, request: AboutPerson) -> Saved:
        async def enable(change: Change) -> Saved:
            if not await person_named(change.connection, request.user):
                raise refusal(404, request.language, "no_account", user=request.user)
            return Saved(person=_shown(await change.save(request.user, disabled=False)))

        async with self.actions.taken(request.token, "people.enable", user=request.user):
            return await self.store.change(enable)

    async def invite(self, request: AboutPerson) -> Saved:
        """Also for someone who has forgotten their password."""
        return await self._link(request, LinkKind.INVITATION, "people.invite")

    async def handheld(self, request: AboutPerson) -> Saved:
        return await self._link(request, LinkKind.HANDHELD, "people.handheld")

    async def first_admin(self, request: AsAdmin) -> Saved:
        """Gives no link once there is an admin who can sign in."""
        asker = await self.tokens.verify(request.token)
        # Every `up` asks, and nothing is done then that the log need hold.
        if asker.role is Role.ADMIN and await self.store.run(links.has_admin):
            return Saved(person=None)
        async with self.actions.taken(request.token, "people.first_admin"):
            link = await self.store.run(partial(links.make, kind=LinkKind.FIRST_ADMIN, person=None))
            return Saved(person=None, link=link)

    async def _link(self, request: AboutPerson, kind: LinkKind, action: str) -> Saved:
        async def make(change: Change) -> Saved:
            row = await _account(change.connection, request.user, request.language)
            if row.disabled or _by_provider(row):
                raise refusal(409, request.language, "is_disabled" if row.disabled else "by_provider", user=row.name)
            return Saved(person=_shown(row), link=await links.make(change.connection, kind, row.key))

        async with self.actions.taken(request.token, action, user=request.user):
            return await self.store.change(make)


async def new_account(change: Change, user: str, language: str, rights: Rights, **values: object) -> PersonRow:
    """A name that tokens already bear may become an account, which then limits them."""
    earlier = await person_named(change.connection, user)
    if earlier and (earlier.rights or earlier.claimed):
        raise refusal(409, language, "taken", user=earlier.name)
    if earlier and earlier.disabled:
        raise refusal(409, language, "is_disabled", user=earlier.name)
    if (await change.connection.execute(select(func.count()).where(_HAS_ACCOUNT))).scalar_one() >= _MOST_ACCOUNTS:
        raise refusal(409, language, "too_many", most=_MOST_ACCOUNTS)
    return await change.save(user, name=user, rights=rights.model_dump(mode="json"), **values)


async def _account(connection: AsyncConnection, user: str, language: str) -> PersonRow:
    row = await person_named(connection, user)
    if not (row and (row.rights or row.claimed)):
        raise refusal(404, language, "no_account", user=user)
    return row


def _by_provider(row: PersonRow) -> bool:
    return bool(row.claimed and not row.password_hash)


def _limited(claimed: dict[str, object], limit: Rights | None) -> Rights | None:
    """None if they name different owners."""
    try:
        return Rights.of(within(Rights.model_validate(claimed).held_by("anyone"), limit))
    except BadCredential:
        return None


def _shown(row: PersonRow) -> Person:
    given = Rights.model_validate(row.rights) if row.rights else None
    return Person(
        user=row.name,
        full_name=row.full_name,
        rights=(_limited(row.claimed, given) if _by_provider(row) else None) or given,
        signs_in_with="password" if row.password_hash else "provider" if row.claimed else None,
        disabled=row.disabled,
        signed_in_at=row.signed_in_at,
    )
