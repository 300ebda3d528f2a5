"""Accounts and programs' tokens, for admins."""

from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Path, Query
from pydantic import AwareDatetime, BaseModel, Field

from stockwise.gateway import errors
from stockwise.gateway.backend import Backend
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts import people
from stockwise_shared._internal.contracts.people import (
    AboutPerson,
    AccountForm,
    AsAdmin,
    MakeToken,
    Named,
    NoteToken,
    Page,
    People,
    Person,
    ProgramTokens,
    RevokeToken,
    SaveAccount,
    Saved,
    ScopeCodes,
    TokenForm,
    TokenSaved,
)
from stockwise_shared.messages import Model
from stockwise_shared.messages._base import ID_PATTERN, Credential

router = APIRouter(prefix="/v1", tags=["people"], responses=errors.DOCUMENTED)


async def _as_admin(token: Token, language: Language) -> AsAdmin:
    return AsAdmin(token=token, language=language)


Asking = Annotated[AsAdmin, Depends(_as_admin)]
Offset = Annotated[int, Query(ge=0, le=10**9, description="A page has up to 200.")]


class OneTimeLink(BaseModel):
    url: str
    expires_at: AwareDatetime
    qr: list[str] = Field(description="The address as a QR code: its rows, with 1 for a dark square.")


class Outcome(BaseModel):
    person: Person | None
    link: OneTimeLink | None


class SignedToken(BaseModel):
    token: Credential
    label: people.Text | None = None


@router.get("/people")
async def everyone(admin: Asking, services: Services, offset: Offset = 0) -> People:
    """Every account, and every name that is disabled."""
    return await services.request(people.LIST, Page(offset=offset, **dict(admin)), People)


@router.get("/people/codes")
async def codes(admin: Asking, services: Services) -> ScopeCodes:
    """The warehouses and goods owners that access can be given to."""
    return await services.request(subjects.SCOPE_CODES, admin, ScopeCodes)


@router.post("/people")
async def add(form: AccountForm, admin: Asking, services: Services) -> Outcome:
    """Makes an account, and the link with which its holder sets a password."""
    return await _outcome(services, people.ADD, SaveAccount(form=form, **dict(admin)))


@router.post("/people/change")
async def change(form: AccountForm, admin: Asking, services: Services) -> Outcome:
    """Replaces an account's rights and full name."""
    return await _outcome(services, people.CHANGE, SaveAccount(form=form, **dict(admin)))


@router.post("/people/disable")
async def disable(who: Named, admin: Asking, services: Services) -> Outcome:
    """Ends every session and token of that name, with or without an account."""
    return await _outcome(services, people.DISABLE, AboutPerson(user=who.user, **dict(admin)))


@router.post("/people/enable")
async def enable(who: Named, admin: Asking, services: Services) -> Outcome:
    return await _outcome(services, people.ENABLE, AboutPerson(user=who.user, **dict(admin)))


@router.post("/people/invite")
async def invite(who: Named, admin: Asking, services: Services) -> Outcome:
    """A new link that sets the password."""
    return await _outcome(services, people.INVITE, AboutPerson(user=who.user, **dict(admin)))


@router.post("/people/handheld")
async def handheld(who: Named, admin: Asking, services: Services) -> Outcome:
    """A link that signs one device in as that person."""
    return await _outcome(services, people.HANDHELD, AboutPerson(user=who.user, **dict(admin)))


@router.post("/people/first-admin")
async def first_admin(admin: Asking, services: Services) -> Outcome:
    """A link that makes an admin's account, while there is none."""
    return await _outcome(services, people.FIRST_ADMIN, admin)


@router.get("/tokens")
async def tokens(admin: Asking, services: Services, offset: Offset = 0) -> ProgramTokens:
    return await services.request(people.TOKENS, Page(offset=offset, **dict(admin)), ProgramTokens)


@router.post("/tokens")
async def make_token(form: TokenForm, admin: Asking, services: Services) -> TokenSaved:
    return await services.once(people.MAKE_TOKEN, MakeToken(form=form, **dict(admin)), TokenSaved)


@router.post("/tokens/signed")
async def note_token(body: SignedToken, admin: Asking, services: Services) -> TokenSaved:
    """Puts a token that was signed elsewhere on the list, from which it can be revoked."""
    message = NoteToken(signed=body.token, label=body.label, **dict(admin))
    return await services.request(people.NOTE_TOKEN, message, TokenSaved)


@router.delete("/tokens/{token_id}")
async def revoke_token(
    token_id: Annotated[str, Path(pattern=ID_PATTERN)], admin: Asking, services: Services
) -> TokenSaved:
    return await services.once(people.REVOKE_TOKEN, RevokeToken(id=token_id, **dict(admin)), TokenSaved)


async def _outcome(services: Backend, subject: str, message: Model) -> Outcome:
    saved = await services.once(subject, message, Saved)
    if not saved.link:
        return Outcome(person=saved.person, link=None)
    url = services.settings.link(f"link={saved.link.code}")
    qr = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return Outcome(person=saved.person, link=OneTimeLink(url=url, expires_at=saved.link.expires_at, qr=qr))
