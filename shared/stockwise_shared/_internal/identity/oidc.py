"""Tokens from a company's OpenID Connect provider."""

import asyncio
import logging
import time
from json import JSONDecodeError
from typing import Any

import jwt

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.roster import is_reserved
from stockwise_shared._internal.identity.signing import BadCredential, rejected
from stockwise_shared._internal.settings import TokenSettings
from stockwise_shared.messages import Role

_log = logging.getLogger(__name__)
# Public-key algorithms only: with HMAC, the published key would serve as the secret.
_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]


class ProviderDown(StockwiseError):
    """The token may well be good, but its keys cannot be fetched."""


class Keys:
    def __init__(self, jwks_url: str) -> None:
        self._keys = jwt.PyJWKClient(jwks_url, timeout=3)

    async def verified(self, token: str, issuer: str, audience: str, *, explain: bool = False) -> dict[str, Any]:
        """With `explain`, the error is for an admin's eyes. Otherwise the cause goes to the log."""
        try:
            key = await asyncio.to_thread(self._key_of, token)
            return jwt.decode(
                token, key, _ALGORITHMS, audience=audience, issuer=issuer, leeway=5, options={"require": ["exp"]}
            )
        except (jwt.PyJWKClientConnectionError, JSONDecodeError):
            raise ProviderDown("The identity provider's keys cannot be fetched.") from None
        except jwt.PyJWTError as error:
            why = f"The identity provider's token is not valid: {str(error)[:200]}"
            if explain:
                raise BadCredential(why) from None
            _log.warning("%s", why)
            raise rejected(error) from None

    def _key_of(self, token: str) -> jwt.PyJWK:
        if "kid" not in jwt.get_unverified_header(token):
            # A provider with one key need not name it.
            keys = self._keys.get_jwk_set().keys
            if len(keys) == 1:
                return keys[0]
        return self._keys.get_signing_key_from_jwt(token)


class Provider:
    """For programs that send the provider's own tokens."""

    def __init__(self, jwks_url: str, settings: TokenSettings) -> None:
        if not (settings.oidc_issuer and settings.oidc_audience):
            raise StockwiseError("STOCKWISE_OIDC_JWKS_URL needs STOCKWISE_OIDC_ISSUER and STOCKWISE_OIDC_AUDIENCE.")
        self.issuer, self._audience = settings.oidc_issuer, settings.oidc_audience
        self._settings = settings
        self._keys = Keys(jwks_url)

    async def claims(self, token: str) -> dict[str, Any]:
        claims = await self._keys.verified(token, self.issuer, self._audience)
        try:
            return translated(claims, self._settings)
        except BadCredential as error:
            _log.warning("The token of %s was refused: %s", user_in(claims, self._settings), error)
            raise


def translated(claims: dict[str, Any], settings: TokenSettings) -> dict[str, Any]:
    """Verified claims, under the names that Stockwise's own tokens use."""
    user, role = user_in(claims, settings), _role(claims, settings)
    warehouses = _texts(_claim(claims, settings.oidc_warehouses_claim))
    owners = _texts(_claim(claims, settings.oidc_owner_claim))
    if user is None or is_reserved(user):
        raise BadCredential(f"The token's {settings.oidc_user_claim} claim names no one.")
    if settings.oidc_user_claim == "email" and claims.get("email_verified") in (False, "false"):
        raise BadCredential("The provider has not verified the address in the token's email claim.")
    if len(owners) > 1:
        raise BadCredential(f"The token's {settings.oidc_owner_claim} claim names more than one owner.")
    if role is Role.CUSTOMER and not any(owners):
        raise BadCredential(f"A customer's token must name an owner, in its {settings.oidc_owner_claim} claim.")
    return {
        "exp": claims["exp"],
        "iat": claims.get("iat", time.time()),
        "sub": user,
        "role": role,
        "warehouses": None if "*" in warehouses else warehouses,
        "owner": owners[0] if owners else None,
    }


def user_in(claims: dict[str, Any], settings: TokenSettings) -> str | None:
    user = _claim(claims, settings.oidc_user_claim)
    return user if isinstance(user, str) and 0 < len(user) <= 256 and min(user) >= " " else None


def is_complete(claims: dict[str, Any], settings: TokenSettings) -> bool:
    return all(_claim(claims, name) is not None for name in (settings.oidc_user_claim, settings.oidc_role_claim))


def _role(claims: dict[str, Any], settings: TokenSettings) -> Role:
    """A group's name means nothing by itself: anyone may have been allowed to make one called admin."""
    name, groups = settings.oidc_role_claim, settings.oidc_groups
    claim = _claim(claims, name)
    if not groups and claim in list(Role):
        return Role(claim)
    held = _texts(claim)
    given = {groups.get(group) for group in held}
    if roles := [role for role in Role if role in given]:
        return roles[-1]
    if not held:
        raise BadCredential(f"The token has no {name} claim, so it names no Stockwise role.")
    raise BadCredential(
        f"The token's {name} claim holds {', '.join(held[:20])}, and STOCKWISE_OIDC_GROUPS gives none of them a role."
    )


def _claim(claims: dict[str, Any], name: str) -> Any:
    """Some providers use a URL as a claim's name, so the whole name is tried before it is read as a path."""
    if name in claims:
        return claims[name]
    value: Any = claims
    for part in name.split("."):
        value = value.get(part) if isinstance(value, dict) else None
    return value


def _texts(claim: Any) -> list[str]:
    if claim is None:
        return []
    return [str(item) for item in (claim if isinstance(claim, list) else [claim])]
