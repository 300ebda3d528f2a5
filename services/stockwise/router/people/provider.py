"""Signing in with the company's OpenID Connect provider: the code flow, with PKCE.

Nothing is stored meanwhile. The browser keeps one random secret, from which the state, nonce and verifier follow.
"""

import base64
import hashlib
import hmac
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

import httpx
from cachetools import TTLCache
from pydantic import BaseModel, ValidationError

from stockwise.router.people import guessing
from stockwise.router.people.sessions import Sessions
from stockwise.router.people.store import Change, Store, person_named
from stockwise.router.settings import RouterSettings
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.sign_in import (
    FromProvider,
    Options,
    ProviderAddress,
    Session,
    ToProvider,
    Visitor,
)
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity import oidc
from stockwise_shared._internal.identity.rights import Rights, within
from stockwise_shared._internal.identity.signing import BadCredential, Via, principal_of
from stockwise_shared.messages import Principal

_TIMEOUT_S = 3
"""For each request to the provider. The gateway waits for them all, and a code cannot be sent twice."""


class _Endpoints(BaseModel):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str | None = None
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class ProviderSignIn:
    def __init__(self, settings: RouterSettings, store: Store, sessions: Sessions) -> None:
        if settings.oidc_client_id and not settings.oidc_issuer:
            raise StockwiseError("STOCKWISE_OIDC_CLIENT_ID needs STOCKWISE_OIDC_ISSUER.")
        self._settings = settings
        self._client_id = settings.oidc_client_id or ""
        self._issuer = settings.oidc_issuer or ""
        self._store = store
        self._sessions = sessions
        self._discovered: TTLCache[str, tuple[_Endpoints, oidc.Keys]] = TTLCache(1, 600)

    async def options(self, _: Visitor) -> Options:
        return Options(provider=self._settings.oidc_name if self._client_id else None)

    async def leave(self, request: ToProvider) -> ProviderAddress:
        attempt = await self._begin(request)
        try:
            endpoints, _ = await self._discover()
        except oidc.ProviderDown as error:
            raise await self._failed(None, request, error) from None
        await self._store.run(attempt.succeeded)
        query = {
            "response_type": "code",
            "client_id": self._client_id,
            "redirect_uri": request.back_to,
            "scope": self._settings.oidc_scopes,
            "state": _derived(request.secret, "state"),
            "nonce": _derived(request.secret, "nonce"),
            "code_challenge": _s256(_derived(request.secret, "verifier")),
            "code_challenge_method": "S256",
            **({"prompt": "login"} if request.ask_again else {}),
        }
        return ProviderAddress(url=str(httpx.URL(endpoints.authorization_endpoint).copy_merge_params(query)))

    async def back(self, request: FromProvider) -> Session:
        attempt, user = await self._begin(request), None

        async def note(change: Change) -> Principal:
            row = await person_named(change.connection, principal.user)
            if row and row.disabled:
                raise BadCredential("The account is disabled.")
            within(principal, Rights.model_validate(row.rights) if row and row.rights else None)
            await attempt.succeeded(change.connection)
            name = claims.get("name")
            row = await change.save(
                principal.user,
                claimed=Rights.of(principal).model_dump(mode="json"),
                full_name=(row and row.full_name) or (name[:100] if isinstance(name, str) else None),
                signed_in_at=datetime.now(UTC),
            )
            return principal

        try:
            claims = await self._claims(request)
            user = oidc.user_in(claims, self._settings)
            principal = principal_of(oidc.translated(claims, self._settings))
            who = await self._store.change(note)
        except (BadCredential, oidc.ProviderDown) as error:
            raise await self._failed(user, request, error) from None
        return await self._sessions.begin(who, Via.PROVIDER, "provider", request)

    async def _begin(self, visitor: Visitor) -> guessing.Attempt:
        """Anyone can fail here, and each failure is logged, so failures are limited as wrong passwords are."""
        if not self._client_id:
            raise Refused(404, "No identity provider is set.")
        attempt = guessing.Attempt(visitor)
        await self._store.run(guessing.forget_old)
        await self._store.run(attempt.begin)
        return attempt

    async def _failed(self, user: str | None, visitor: Visitor, error: StockwiseError) -> Refused:
        await self._sessions.failed(user, "provider", visitor, str(error)[:1000])
        return Refused(503 if isinstance(error, oidc.ProviderDown) else 403 if user else 401, "The sign-in failed.")

    async def _claims(self, request: FromProvider) -> dict[str, Any]:
        if not (
            request.secret and hmac.compare_digest(request.state.encode(), _derived(request.secret, "state").encode())
        ):
            raise BadCredential("It was not begun in this browser at STOCKWISE_PUBLIC_URL in the last ten minutes.")
        if request.error or not request.code:
            raise BadCredential(f"The provider sent no code: {request.error}")
        endpoints, keys = await self._discover()
        issued = await self._redeem(endpoints, request)
        if not isinstance(issued.get("id_token"), str):
            raise BadCredential("The provider sent no ID token. STOCKWISE_OIDC_SCOPES must include openid.")
        claims = await keys.verified(issued["id_token"], self._issuer, self._client_id, explain=True)
        if claims.get("nonce") != _derived(request.secret, "nonce") or claims.get("azp") not in (None, self._client_id):
            raise BadCredential("The ID token was issued for another sign-in.")
        if endpoints.userinfo_endpoint and not oidc.is_complete(claims, self._settings):
            # Some providers keep groups out of the ID token.
            bearer = {"Authorization": f"Bearer {issued.get('access_token')}"}
            more = await _fetch("GET", endpoints.userinfo_endpoint, headers=bearer)
            if more.get("sub") == claims.get("sub"):
                return more | claims
        return claims

    async def _redeem(self, endpoints: _Endpoints, request: FromProvider) -> dict[str, Any]:
        form = {
            "grant_type": "authorization_code",
            "code": request.code,
            "redirect_uri": request.back_to,
            "code_verifier": _derived(request.secret, "verifier"),
        }
        secret = self._settings.oidc_client_secret
        if secret and "client_secret_basic" in endpoints.token_endpoint_auth_methods_supported:
            login = (quote(self._client_id, safe=""), quote(secret.get_secret_value(), safe=""))
            return await _fetch("POST", endpoints.token_endpoint, data=form, auth=login)
        form |= {"client_id": self._client_id, **({"client_secret": secret.get_secret_value()} if secret else {})}
        return await _fetch("POST", endpoints.token_endpoint, data=form)

    async def _discover(self) -> tuple[_Endpoints, oidc.Keys]:
        if found := self._discovered.get(self._issuer):
            return found
        url = f"{self._issuer.rstrip('/')}/.well-known/openid-configuration"
        try:
            endpoints = _Endpoints.model_validate(await _fetch("GET", url))
        except (ValidationError, BadCredential):
            raise oidc.ProviderDown(f"{url} is not an OpenID Connect provider's configuration.") from None
        if endpoints.issuer != self._issuer:
            raise oidc.ProviderDown(f"STOCKWISE_OIDC_ISSUER must be {endpoints.issuer}, as the provider spells it.")
        found = self._discovered[self._issuer] = (endpoints, oidc.Keys(endpoints.jwks_uri))
        return found


async def _fetch(method: str, url: str, **options: Any) -> dict[str, Any]:
    try:
        async with httpx.AsyncClient(timeout=_TIMEOUT_S) as client:
            reply = await client.request(method, url, **options)
        body = reply.json()
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        raise oidc.ProviderDown(f"{url} gave no JSON: {str(error) or type(error).__name__}") from None
    if not isinstance(body, dict) or reply.is_server_error:
        raise oidc.ProviderDown(f"{url} replied {reply.status_code}.")
    if not reply.is_success:
        raise BadCredential(
            f"{url} replied {reply.status_code}: {body.get('error')} {body.get('error_description', '')}"
        )
    return body


def _derived(secret: str, purpose: str) -> str:
    return _s256(f"{purpose} {secret}")


def _s256(text: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode().rstrip("=")
