"""What a route takes from a request besides its body."""

import hashlib
import json
import re
import uuid
from operator import itemgetter
from typing import Annotated

import jwt
from fastapi import Depends, Header, Request
from fastapi.security import HTTPBearer

from stockwise.gateway import cookies
from stockwise.gateway.backend import Backend
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.text.phrases import DEFAULT_LANGUAGE, LANGUAGES
from stockwise_shared.messages import Principal, Role

_MAX_TOKEN_CHARS = 16_384
_LANGUAGE_RANGE = re.compile(r"(?:^|,)\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*(\d(?:\.\d*)?))?")


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        credentials = await super().__call__(request)
        session = cookies.SESSION.read(request) if cookies.is_from_the_page(request) else None
        token = credentials.credentials if credentials else session
        if not token:
            raise Refused(401, "Send a token, as `Authorization: Bearer TOKEN`.")
        if len(token) > _MAX_TOKEN_CHARS:
            raise Refused(401, "The token is not valid.")
        return token


bearer = _Bearer(scheme_name="token", bearerFormat="JWT", auto_error=False)
Token = Annotated[str, Depends(bearer)]
"""A bearer token or the page's session. Not yet verified: the service that it is sent to does that."""


async def backend_of(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


Services = Annotated[Backend, Depends(backend_of)]


async def _caller(token: Token, services: Services) -> Principal:
    return await services.identify(token)


Caller = Annotated[Principal, Depends(_caller)]
"""For a route that sends the token nowhere else."""


async def _admin(caller: Caller) -> Principal:
    if caller.role is not Role.ADMIN:
        raise Refused(403, f"This needs the {Role.ADMIN} role.")
    return caller


Admin = Annotated[Principal, Depends(_admin)]


async def language_of(request: Request) -> str:
    """Of those that Stockwise speaks, the one with the highest weight, and of equals the first."""
    ranges = _LANGUAGE_RANGE.findall(request.headers.get("accept-language", "").lower())
    weighted = [(code, float(weight or 1)) for code, weight in ranges if code in LANGUAGES]
    wanted = [pair for pair in weighted if pair[1] > 0]
    return str(max(wanted, key=itemgetter(1))[0]) if wanted else DEFAULT_LANGUAGE


Language = Annotated[str, Depends(language_of)]


async def _question_id(
    request: Request,
    token: Token,
    idempotency_key: Annotated[
        str | None, Header(max_length=256, description="The same request under the same key is carried out once.")
    ] = None,
) -> str:
    if not idempotency_key:
        return uuid.uuid4().hex
    try:
        # The claims only keep users' keys apart. A forged token gets no further than the service that verifies it.
        claims = jwt.decode(token, options={"verify_signature": False})
    except jwt.PyJWTError:
        raise Refused(401, "The token is not valid.") from None
    body = await request.json() if await request.body() else None
    sent = [claims.get("iss"), claims.get("sub"), idempotency_key, request.url.path, body]
    return hashlib.sha256(json.dumps(sent, sort_keys=True).encode()).hexdigest()[:32]


QuestionId = Annotated[str, Depends(_question_id)]
