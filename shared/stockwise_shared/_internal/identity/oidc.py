"""Tokens from a company's OpenID Connect provider."""

import asyncio
import time
from json import JSONDecodeError
from typing import Any

import jwt

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.signing import BadCredential, rejected
from stockwise_shared._internal.settings import TokenSettings
from stockwise_shared.messages import Role

# Public-key algorithms only: with HMAC, the published key would serve as the secret.
_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]


class ProviderDown(StockwiseError):
    """The token may well be good, but its keys cannot be fetched."""


class Provider:
    def __init__(self, jwks_url: str, settings: TokenSettings) -> None:
        if not (settings.oidc_issuer and settings.oidc_audience):
            raise StockwiseError("STOCKWISE_OIDC_JWKS_URL needs STOCKWISE_OIDC_ISSUER and STOCKWISE_OIDC_AUDIENCE.")
        self.issuer = settings.oidc_issuer
        self._settings = settings
        self._keys = jwt.PyJWKClient(jwks_url, timeout=3)

    async def claims(self, token: str) -> dict[str, Any]:
        """The verified claims, under the names that Stockwise's own tokens use."""
        settings = self._settings
        try:
            key = await asyncio.to_thread(self._keys.get_signing_key_from_jwt, token)
            claims = jwt.decode(
                token, key, _ALGORITHMS, audience=settings.oidc_audience, issuer=self.issuer, leeway=5,
                options={"require": ["exp"]},
            )  # fmt: skip
        except (jwt.PyJWKClientConnectionError, JSONDecodeError):
            raise ProviderDown("The identity provider's keys cannot be fetched.") from None
        except jwt.PyJWTError as error:
            raise rejected(error) from None

        held = _texts(_claim(claims, settings.oidc_role_claim))
        roles = [role for role in Role if role in held]
        if not roles:
            raise BadCredential(f"The token's {settings.oidc_role_claim} claim names no Stockwise role.")
        warehouses = _texts(_claim(claims, settings.oidc_warehouses_claim))
        owners = _texts(_claim(claims, settings.oidc_owner_claim))
        if len(owners) > 1:
            raise BadCredential(f"The token's {settings.oidc_owner_claim} claim names more than one owner.")
        return {
            "exp": claims["exp"],
            "iat": claims.get("iat", time.time()),
            "sub": _claim(claims, settings.oidc_user_claim),
            "role": roles[-1],
            "warehouses": None if "*" in warehouses else warehouses,
            "owner": owners[0] if owners else None,
        }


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
