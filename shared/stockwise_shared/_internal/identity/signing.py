"""Stockwise's own signatures: users' tokens, and the grants that stand in for them during one question."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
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
_STANDING_AUDIENCE = "stockwise-standing"
_PEM = re.compile(r"-----BEGIN PUBLIC KEY-----.+?-----END PUBLIC KEY-----", re.DOTALL)


class BadCredential(StockwiseError):
    """The message never quotes the credential."""


@dataclass(frozen=True)
class Grant:
    principal: Principal
    frontend: str
    question_id: str
    only: tuple[str, ...] = ()
    """In a standing question's grant, a digest of each call that it allows."""


class Via(StrEnum):
    """How a session on the page began."""

    ACCOUNT = "account"
    PROVIDER = "provider"
    TOKEN = "token"


@dataclass(frozen=True)
class Claims:
    """What a token said when it was signed. The roster knows what is left of that."""

    id: str
    principal: Principal
    issued_at: float
    expires_at: float
    via: Via | None = None
    """None for a token that is not a session."""
    parent: str | None = None
    """The id of the token that a session was traded for."""


def token_id(token: str) -> str:
    """Of the signed part alone, since one signature can be spelled in several ways."""
    return hashlib.sha256(token.rpartition(".")[0].encode()).hexdigest()[:16]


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

    def token(
        self, principal: Principal, lifetime: timedelta, via: Via | None = None, parent: str | None = None
    ) -> str:
        now = datetime.now(UTC)
        # `iat` keeps its fraction, which tells a token from just before a person was disabled from one just after.
        claims = {"iat": now.timestamp(), "jti": secrets.token_urlsafe(6), "via": via, "parent": parent}
        return self._sign(principal, TOKEN_AUDIENCE, now + lifetime, **{k: v for k, v in claims.items() if v})

    def grant(self, grant: Grant, deadline: datetime) -> str:
        # `exp` is cut to whole seconds, and must not end before the deadline.
        expires = deadline + timedelta(seconds=1)
        claims = {"frontend": grant.frontend, "question": grant.question_id}
        if grant.only:
            return self._sign(grant.principal, _STANDING_AUDIENCE, expires, **claims, only=grant.only)
        return self._sign(grant.principal, GRANT_AUDIENCE, expires, **claims)

    def _sign(self, principal: Principal, audience: str, expires: datetime, **claims: object) -> str:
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
                    signed, key, ["EdDSA"], audience=audience, issuer=ISSUER,
                    # The signer's clock may be a little ahead of this one.
                    options={"require": ["exp", "sub"], "verify_iat": False},
                )  # fmt: skip
            except jwt.InvalidSignatureError:
                continue
            except jwt.PyJWTError as error:
                raise rejected(error) from None
        raise BadCredential("The token was not signed by this Stockwise.")

    def grant(self, signed: str) -> Grant:
        claims = self.claims(signed, GRANT_AUDIENCE)
        return Grant(principal_of(claims), claims["frontend"], claims["question"])

    def standing_grant(self, signed: str) -> Grant:
        claims = self.claims(signed, _STANDING_AUDIENCE)
        return Grant(principal_of(claims), claims["frontend"], claims["question"], tuple(claims["only"]))


def is_standing_grant(signed: str) -> bool:
    """Only says how to verify it."""
    try:
        return bool(jwt.decode(signed, options={"verify_signature": False}).get("aud") == _STANDING_AUDIENCE)
    except jwt.PyJWTError:
        return False


def principal_of(claims: dict[str, Any]) -> Principal:
    try:
        return Principal.model_validate({**claims, "user": claims["sub"]})
    except ValidationError as error:
        raise BadCredential(f"The token's {error.errors()[0]['loc'][0]} claim is missing or not valid.") from None


def rejected(error: jwt.PyJWTError) -> BadCredential:
    expired = isinstance(error, jwt.ExpiredSignatureError)
    return BadCredential("The token has expired." if expired else "The token is not valid.")
