"""Signing in and out on the page. The router decides, and this only keeps its session in a cookie."""

import secrets
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from stockwise.gateway import cookies
from stockwise.gateway.backend import Backend
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import sign_in
from stockwise_shared._internal.contracts.sign_in import (
    FromProvider,
    LinkForm,
    LinkPurpose,
    NewPassword,
    NewPasswordForm,
    Options,
    PasswordForm,
    ProviderAddress,
    Session,
    SignedOut,
    SignOut,
    TokenForm,
    ToProvider,
    Visitor,
    WithLink,
    WithPassword,
    WithToken,
)
from stockwise_shared.messages import Model

router = APIRouter(prefix="/auth", include_in_schema=False)

_FROM_THE_PAGE = [Depends(cookies.from_the_page)]
_AT_THE_PROVIDER_S = 600
_SIGN_OUT_S = 5


async def _visitor(request: Request, language: Language) -> Visitor:
    return Visitor(address=request.client.host[:64] if request.client else "", language=language)


Visiting = Annotated[Visitor, Depends(_visitor)]


class Choices(BaseModel):
    provider_url: str | None
    provider_name: str | None


@router.get("/options")
async def options(visitor: Visiting, services: Services) -> Choices:
    name = (await services.request(sign_in.OPTIONS, visitor, Options)).provider
    # At the public address, to which the provider sends people back, and where the cookie must then be.
    return Choices(provider_url=None if name is None else _address(services, "provider"), provider_name=name)


@router.post("/password", dependencies=_FROM_THE_PAGE)
async def with_password(form: PasswordForm, visitor: Visiting, request: Request, services: Services) -> Response:
    return await _begin(request, services, sign_in.WITH_PASSWORD, WithPassword(**dict(form), **dict(visitor)))


@router.post("/token", dependencies=_FROM_THE_PAGE)
async def with_token(form: TokenForm, visitor: Visiting, request: Request, services: Services) -> Response:
    return await _begin(request, services, sign_in.WITH_TOKEN, WithToken(**dict(form), **dict(visitor)))


@router.post("/link/purpose", dependencies=_FROM_THE_PAGE)
async def read_link(form: LinkForm, visitor: Visiting, services: Services) -> LinkPurpose:
    return await services.request(sign_in.READ_LINK, WithLink(**dict(form), **dict(visitor)), LinkPurpose)


@router.post("/link", dependencies=_FROM_THE_PAGE)
async def with_link(form: LinkForm, visitor: Visiting, request: Request, services: Services) -> Response:
    return await _begin(request, services, sign_in.WITH_LINK, WithLink(**dict(form), **dict(visitor)))


@router.post("/new-password", dependencies=_FROM_THE_PAGE)
async def new_password(
    form: NewPasswordForm, token: Token, visitor: Visiting, request: Request, services: Services
) -> Response:
    message = NewPassword(token=token, **dict(form), **dict(visitor))
    return await _begin(request, services, sign_in.NEW_PASSWORD, message)


@router.post("/sign-out", dependencies=_FROM_THE_PAGE)
async def sign_out(request: Request, services: Services) -> Response:
    """The browser forgets the session even if the router cannot be told."""
    if session := cookies.SESSION.read(request):
        with suppress(Refused):
            await services.once(sign_in.SIGN_OUT, SignOut(token=session[:4096]), SignedOut, _SIGN_OUT_S)
    cookies.SESSION.remove(request, response := Response(status_code=204))
    return response


@router.get("/provider")
async def to_provider(visitor: Visiting, request: Request, services: Services, again: bool = False) -> Response:
    secret = secrets.token_urlsafe(32)
    message = ToProvider(back_to=_address(services, "callback"), secret=secret, ask_again=again, **dict(visitor))
    try:
        response = RedirectResponse((await services.once(sign_in.TO_PROVIDER, message, ProviderAddress)).url, 303)
    except Refused as refusal:
        return _back_to_the_form(services, refusal)
    cookies.PROVIDER.write(request, response, secret, _AT_THE_PROVIDER_S)
    return response


@router.get("/callback")
async def from_provider(
    visitor: Visiting,
    request: Request,
    services: Services,
    code: Annotated[str, Query(max_length=16_384)] = "",
    state: str = "",
    error: str = "",
    error_description: str = "",
) -> Response:
    message = FromProvider(
        back_to=_address(services, "callback"),
        secret=(cookies.PROVIDER.read(request) or "")[:128],
        code=code,
        state=state[:128],
        error=f"{error} {error_description}".strip()[:500],
        **dict(visitor),
    )
    try:
        session = await services.once(sign_in.FROM_PROVIDER, message, Session)
    except Refused as refusal:
        response = _back_to_the_form(services, refusal)
    else:
        response = RedirectResponse(services.settings.link("signed-in"), 303)
        cookies.SESSION.write(request, response, session.token, session.kept_s)
    cookies.PROVIDER.remove(request, response)
    return response


async def _begin(request: Request, services: Backend, subject: str, message: Model) -> Response:
    session = await services.once(subject, message, Session)
    cookies.SESSION.write(request, response := Response(status_code=204), session.token, session.kept_s)
    return response


def _address(services: Backend, route: str) -> str:
    return f"{str(services.settings.public_url).rstrip('/')}{router.prefix}/{route}"


def _back_to_the_form(services: Backend, refusal: Refused) -> RedirectResponse:
    return RedirectResponse(services.settings.link(f"not-signed-in={refusal.status}"), 303)
