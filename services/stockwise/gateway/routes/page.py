"""The web page's files, and what the page needs to know of the person signed in."""

import jwt
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import Field

from stockwise.gateway import errors, page_features
from stockwise.gateway.dependencies import Caller, Language, Services, Token
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts.sign_in import SHORTEST_PASSWORD
from stockwise_shared._internal.contracts.suggestions import SuggestionQuery, Suggestions
from stockwise_shared._internal.contracts.time_zones import TimeZone, TimeZoneQuery
from stockwise_shared._internal.identity.signing import Via
from stockwise_shared._internal.text.phrases import LANGUAGES
from stockwise_shared.messages import MAX_QUESTION_CHARS, Principal

router = APIRouter(tags=["page"])

_HEADERS = {
    # With Trusted Types and no policy, the browser itself refuses to turn any string into markup.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none';"
        " form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # The names hold no version, so a browser must check each file after an upgrade.
    "Cache-Control": "no-cache",
}


class Me(Principal):
    jaeger_url: str | None = Field(description="Where a trace opens, at `/trace/TRACE_ID`.")
    has_account: bool = Field(description="Whether this is a session of an account, whose password can be changed.")
    shortest_password: int = SHORTEST_PASSWORD
    max_question_chars: int = MAX_QUESTION_CHARS


@router.get("/v1/me", responses=errors.DOCUMENTED)
async def me(caller: Caller, token: Token, services: Services) -> Me:
    """Whom the token names."""
    via = jwt.decode(token, options={"verify_signature": False}).get("via")
    return Me(**caller.model_dump(), has_account=via == Via.ACCOUNT, jaeger_url=services.settings.jaeger_url)


@router.get("/v1/suggestions", responses=errors.DOCUMENTED)
async def suggestions(token: Token, language: Language, services: Services) -> Suggestions:
    """Questions that the caller's role and the loaded data can answer."""
    return await services.request(subjects.TOOL_SUGGEST, SuggestionQuery(token=token, language=language), Suggestions)


@router.get("/v1/time-zone", responses=errors.DOCUMENTED)
async def time_zone(token: Token, services: Services) -> TimeZone:
    """The zone that the caller's answers are in, and so the one to show other times in."""
    return await services.request(subjects.TIME_ZONE, TimeZoneQuery(token=token), TimeZone)


@router.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
async def index(request: Request) -> Response:
    return await file("index.html", request)


@router.get("/page/features.json", include_in_schema=False)
def features() -> Response:
    return JSONResponse(page_features.names(), headers=_HEADERS)


@router.get("/page/features.css", include_in_schema=False)
def styles() -> Response:
    return Response(page_features.styles(), media_type="text/css", headers=_HEADERS)


@router.get("/page/words/{language}.json", include_in_schema=False)
def words(language: str) -> Response:
    if language not in LANGUAGES:
        raise HTTPException(404)
    return JSONResponse(page_features.words(language), headers=_HEADERS)


@router.get("/page/{path:path}", include_in_schema=False)
async def file(path: str, request: Request) -> Response:
    response = await StaticFiles(directory=page_features.FOLDER).get_response(path, request.scope)
    response.headers.update(_HEADERS)
    return response
