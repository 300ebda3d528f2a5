"""Turns requests away at once when too many are under way, so that those taken on still finish in time."""

from starlette.types import ASGIApp, Receive, Scope, Send

from stockwise.gateway import errors
from stockwise_shared._requests import Refused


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
