"""Stockwise's own signatures: users' tokens, and the grants that stand in for them during one question."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from pydantic import ValidationError

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Principal

ISSUER = "stockwise"
TOKEN_AUDIENCE = "stockwise"
GRANT_AUDIENCE = "stockwise-executor"
_PEM = re.compile(r"-----BEGIN PUBLIC KEY-----.+?-----END PUBLIC KEY-----", re.DOTALL)


class BadCredential(StockwiseError):
    """The message never quotes the credential."""


@dataclass(frozen=True)
class Grant:
    principal: Principal
    frontend: str
    question_id: str


def generate_keys() -> tuple[str, str]:
    """A new private key and its public key, as PEM."""
    key, pem = Ed25519PrivateKey.generate(), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return private.decode(), public.decode()


class Signer:
    def __init__(self, private_key: str) -> None:
        try:
            key = serialization.load_pem_private_key(private_key.encode(), password=None)
        except (ValueError, TypeError):
            key = None
        if not isinstance(key, Ed25519PrivateKey):
            raise StockwiseError("The private key setting must hold an Ed25519 key in PEM form, with no password.")
        self._key = key

    def token(self, principal: Principal, lifetime: timedelta) -> str:
        return self._sign(principal, TOKEN_AUDIENCE, datetime.now(UTC) + lifetime)

    def grant(self, grant: Grant, deadline: datetime) -> str:
        # `exp` is cut to whole seconds, and must not end before the deadline.
        expires = deadline + timedelta(seconds=1)
        return self._sign(grant.principal, GRANT_AUDIENCE, expires, frontend=grant.frontend, question=grant.question_id)

    def _sign(self, principal: Principal, audience: str, expires: datetime, **claims: str) -> str:
        scope = principal.model_dump(mode="json", exclude={"user"}, exclude_none=True)
        payload = {"iss": ISSUER, "aud": audience, "sub": principal.user, "exp": expires, **scope, **claims}
        return jwt.encode(payload, self._key, algorithm="EdDSA")


class Verifier:
    """Accepts any of several keys, so that one can be replaced while what the other signed runs out."""

    def __init__(self, public_keys: str) -> None:
        try:
            keys = [serialization.load_pem_public_key(pem.encode()) for pem in _PEM.findall(public_keys)]
        except ValueError:
            raise StockwiseError("The public key setting holds a damaged key.") from None
        self._keys = [key for key in keys if isinstance(key, Ed25519PublicKey)]
        if not self._keys:
            raise StockwiseError("The public key setting holds no Ed25519 key in PEM form.")

    def claims(self, signed: str, audience: str) -> dict[str, Any]:
        for key in self._keys:
            try:
                return jwt.decode(
                    signed, key, ["EdDSA"], audience=audience, issuer=ISSUER, options={"require": ["exp", "sub"]}
                )
            except jwt.InvalidSignatureError:
                continue
            except jwt.PyJWTError as error:
                raise rejected(error) from None
        raise BadCredential("The token was not signed by this Stockwise.")

    def grant(self, signed: str) -> Grant:
        claims = self.claims(signed, GRANT_AUDIENCE)
        return Grant(principal_of(claims), claims["frontend"], claims["question"])


def principal_of(claims: dict[str, Any]) -> Principal:
    try:
        return Principal.model_validate({**claims, "user": claims["sub"]})
    except ValidationError as error:
        raise BadCredential(f"The token's {error.errors()[0]['loc'][0]} claim is missing or not valid.") from None


def rejected(error: jwt.PyJWTError) -> BadCredential:
    expired = isinstance(error, jwt.ExpiredSignatureError)
    return BadCredential("The token has expired." if expired else "The token is not valid.")
