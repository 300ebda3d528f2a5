"""Turns a user's token into who they are. Each service that needs to know does this for itself."""

import hashlib
import time
from typing import Any

import jwt
from cachetools import TLRUCache

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.oidc import Provider
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.identity.signing import (
    TOKEN_AUDIENCE,
    BadCredential,
    Claims,
    Verifier,
    Via,
    principal_of,
    rejected,
    token_id,
)
from stockwise_shared._internal.settings import TokenSettings
from stockwise_shared.messages import Principal, Role

_REMEMBER_S = 60


class NotAllowed(StockwiseError):
    """The token is good, and does not reach this far."""


class Tokens:
    def __init__(self, settings: TokenSettings, roster: Roster) -> None:
        self.roster = roster
        self._own = Verifier(settings.token_public_key) if settings.token_public_key else None
        self._provider = Provider(settings.oidc_jwks_url, settings) if settings.oidc_jwks_url else None
        if not (self._own or self._provider):
            raise StockwiseError("Set STOCKWISE_TOKEN_PUBLIC_KEY or STOCKWISE_OIDC_JWKS_URL, or nobody can ask.")
        self._verified: TLRUCache[bytes, Claims] = TLRUCache(
            4096, lambda _, known, now: min(known.expires_at, now + _REMEMBER_S), timer=time.time
        )

    async def verify(self, token: str, at_least: Role = Role.CUSTOMER) -> Principal:
        """Whom the token names, with the rights that they have now."""
        principal = self.roster.admit(await self.signed(token))
        if not principal.role.at_least(at_least):
            raise NotAllowed(f"This needs the {at_least} role.")
        return principal

    async def signed(self, token: str) -> Claims:
        """What the token says, whether or not it has been revoked since."""
        if not token.isascii():
            raise BadCredential("The token is not valid.")
        digest = hashlib.sha256(token.encode()).digest()
        known = self._verified.get(digest)
        if known is None:
            said = await self._claims(token)
            principal = principal_of(said)
            if principal.role is Role.CUSTOMER and not principal.owner:
                raise BadCredential("A customer's token must name an owner.")
            via = Via(said["via"]) if "via" in said else None
            known = self._verified[digest] = Claims(
                token_id(token), principal, float(said.get("iat", 0)), float(said["exp"]), via, said.get("parent")
            )
        return known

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
