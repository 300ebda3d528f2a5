"""Turns a user's token into who they are. Each service that needs to know does this for itself."""

import hashlib
import time
from typing import Any

import jwt
from cachetools import TLRUCache

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.oidc import Provider
from stockwise_shared._internal.identity.signing import TOKEN_AUDIENCE, BadCredential, Verifier, principal_of, rejected
from stockwise_shared._internal.settings import TokenSettings
from stockwise_shared.messages import Principal, Role

_REMEMBER_S = 60


class NotAllowed(StockwiseError):
    """The token is good, and does not reach this far."""


class Tokens:
    def __init__(self, settings: TokenSettings) -> None:
        self._own = Verifier(settings.token_public_key) if settings.token_public_key else None
        self._provider = Provider(settings.oidc_jwks_url, settings) if settings.oidc_jwks_url else None
        if not (self._own or self._provider):
            raise StockwiseError("Set STOCKWISE_TOKEN_PUBLIC_KEY or STOCKWISE_OIDC_JWKS_URL, or nobody can ask.")
        self._verified: TLRUCache[bytes, tuple[Principal, float]] = TLRUCache(
            4096, lambda _, known, now: min(known[1], now + _REMEMBER_S), timer=time.time
        )

    async def verify(self, token: str, at_least: Role = Role.CUSTOMER) -> Principal:
        if not token.isascii():
            raise BadCredential("The token is not valid.")
        digest = hashlib.sha256(token.encode()).digest()
        known = self._verified.get(digest)
        if known is None:
            claims = await self._claims(token)
            known = self._verified[digest] = (principal_of(claims), float(claims["exp"]))
        principal = known[0]
        if principal.role is Role.CUSTOMER and not principal.owner:
            raise BadCredential("A customer's token must name an owner.")
        if not principal.role.at_least(at_least):
            raise NotAllowed(f"This needs the {at_least} role.")
        return principal

    async def _claims(self, token: str) -> dict[str, Any]:
        try:
            issuer = jwt.decode(token, options={"verify_signature": False}).get("iss")
        except jwt.PyJWTError as error:
            raise rejected(error) from None
        if self._provider and issuer == self._provider.issuer:
            return await self._provider.claims(token)
        if self._own:
            return self._own.claims(token, TOKEN_AUDIENCE)
        raise BadCredential("The token is not from the configured issuer.")
