"""One shape for every error. It is OpenAI's, so that chat clients show the message too."""

from collections.abc import Mapping, Sequence
from json import JSONDecodeError
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from pydantic_core import PydanticSerializationError
from starlette.exceptions import HTTPException

from stockwise.gateway.dependencies import backend_of, bearer
from stockwise_shared._internal.bus.requests import Refused

MAX_REQUEST_BYTES = 512 * 1024
"""A chat client sends its whole conversation each time. Anything that passes still fits in a message on the bus."""


class Fault(BaseModel):
    code: int = Field(description="The HTTP status.")
    message: str


class Error(BaseModel):
    error: Fault


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "A bad token (401), a malformed or oversized request, or too many (429)."},
    "503": {"model": Error, "description": "A service is down or has too much work. See `Retry-After`."},
}


def is_api(scope: Mapping[str, Any]) -> bool:
    path: str = scope.get("path", "")
    return path.startswith("/v1/") or path == "/mcp"


def too_large() -> Refused:
    return Refused(413, f"A request's body may have at most {MAX_REQUEST_BYTES // 1024} KiB.")


def body_of(refusal: Refused) -> Error:
    return Error(error=Fault(code=refusal.status, message=str(refusal)))


def response(refusal: Refused, headers: Mapping[str, str] | None = None) -> JSONResponse:
    headers = dict(headers or {})
    if refusal.retry_after_s is not None:
        headers["Retry-After"] = str(refusal.retry_after_s)
    if refusal.status == 401:
        headers.setdefault("WWW-Authenticate", "Bearer")
    return JSONResponse(body_of(refusal).model_dump(), refusal.status, headers)


def handle(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_: Request, error: Refused) -> JSONResponse:
        return response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        if isinstance(error.body, bytes):
            return await _turned_away(request, Refused(415, "Send the body as `Content-Type: application/json`."))
        faults = (f"{_field(fault['loc'])}: {fault['msg']}" for fault in error.errors()[:3])
        return await _turned_away(request, Refused(422, "; ".join(faults).encode(errors="replace").decode()))

    @app.exception_handler(JSONDecodeError)
    @app.exception_handler(UnicodeError)
    @app.exception_handler(PydanticSerializationError)
    async def unreadable(request: Request, _: Exception) -> JSONResponse:
        return await _turned_away(request, Refused(400, "The body must be JSON in UTF-8, and not deeply nested."))

    @app.exception_handler(413)
    async def oversized(_: Request, __: Exception) -> JSONResponse:
        return response(too_large())

    @app.exception_handler(HTTPException)
    async def failed(request: Request, error: HTTPException) -> JSONResponse:
        return await _turned_away(request, Refused(error.status_code, error.detail), error.headers)

    @app.exception_handler(Exception)
    async def crashed(_: Request, __: Exception) -> JSONResponse:
        return response(Refused(500, "The request failed inside Stockwise. Its log has the cause."))


def _field(location: Sequence[str | int]) -> str:
    """Without `body` or `query`, since a command shows this to someone who typed neither."""
    place, *path = location
    return ".".join(map(str, path)) if path and isinstance(path[0], str) else str(place)


async def _turned_away(request: Request, refusal: Refused, headers: Mapping[str, str] | None = None) -> JSONResponse:
    """No service has seen this request's token, and a bad token gets 401 whatever else is wrong."""
    if is_api(request.scope):
        try:
            await (await backend_of(request)).identify(await bearer(request))
        except Refused as error:
            if error.status == 401:
                return response(error)
    return response(refusal, headers)
