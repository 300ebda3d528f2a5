"""Turns a request away at once when it is too large, or when too many are under way for it to finish in time."""

from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from stockwise.gateway import errors
from stockwise_shared._internal.bus.requests import Refused

UPLOADS = "/v1/uploads/"
"""The loader limits what is sent here, which passes through in parts."""


class BodyLimit(RequestBodyLimitMiddleware):
    """Starlette's own refuses a declared length in plain text. A chunked body reaches the handlers in `errors`."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "PUT" and scope["path"].startswith(UPLOADS):
            return await self.app(scope, receive, send)
        declared = Headers(scope=scope).get("content-length", "") if scope["type"] == "http" else ""
        if declared.isdecimal() and int(declared) > self.max_body_size:
            return await errors.response(errors.too_large())(scope, receive, send)
        return await super().__call__(scope, receive, send)


class Overload:
    """Unlike uvicorn's own limit, this ignores idle connections and lets the health routes through."""

    def __init__(self, app: ASGIApp, limit: int) -> None:
        self._app = app
        self._limit = limit
        self._under_way = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not errors.is_api(scope):
            return await self._app(scope, receive, send)
        if self._under_way >= self._limit:
            refusal = Refused(503, "Stockwise has too much work under way. Try again shortly.", retry_after_s=1)
            return await errors.response(refusal)(scope, receive, send)
        self._under_way += 1
        try:
            return await self._app(scope, receive, send)
        finally:
            self._under_way -= 1
