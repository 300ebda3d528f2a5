"""One request that imports one file, for other systems."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from starlette.requests import ClientDisconnect

from stockwise.gateway import errors
from stockwise.gateway.backend import Backend
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise.gateway.limits import UPLOADS
from stockwise.gateway.routes.imports import RAW_BODY
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import imports
from stockwise_shared._internal.contracts.imports import (
    PART_BYTES,
    AboutImport,
    Begin,
    File,
    FilePart,
    Import,
    Start,
    Stored,
)

router = APIRouter(tags=["imports"], responses=errors.DOCUMENTED)

_SILENCE_S = 60
_Option = Annotated[str | None, Query(max_length=200, description="As for `stockwise import`.")]
_STILL_RUNNING: dict[int | str, dict[str, Any]] = {202: {"model": Import, "description": "Follow `Location`."}}


@router.put(UPLOADS + "{name:path}", openapi_extra=RAW_BODY, responses=_STILL_RUNNING)
async def upload(
    name: str,
    request: Request,
    response: Response,
    token: Token,
    language: Language,
    services: Services,
    warehouse: _Option = None,
    sheet: _Option = None,
    encoding: _Option = None,
    as_of: _Option = None,
    wait: Annotated[float, Query(ge=0, le=600, description="Seconds to wait for the outcome.")] = 50,
) -> Import:
    """For admins: imports the body by the plan kept for its layout. 422 if it is set aside, and nothing changed."""
    about = AboutImport(token=token, id=uuid.uuid4().hex, language=language)
    declared = request.headers.get("content-length", "")
    file = File(name=name[:1000], size=int(declared) if declared.isdecimal() else None)
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        await services.identify(token)
        raise Refused(415, "Send the file itself as the body, as `curl -T` does, and not as a form.")
    await services.request(imports.BEGIN, Begin(**dict(about), files=[file], origin="upload"), Import)
    options = {"warehouse": warehouse, "sheet": sheet, "encoding": encoding, "as_of": as_of}
    given = {key: value.strip() for key, value in options.items() if value and value.strip()}
    try:
        number = 0
        async for content in _parts(request):
            await services.request(
                imports.PART, FilePart(**dict(about), file=0, number=number, content=content), Stored
            )
            number += 1
        await services.request(imports.START, Start(**dict(about), job="feed", answers=[given] * bool(given)), Import)
    except Refused:
        with suppress(Refused):
            await services.request(imports.DISCARD, about, Stored)
        raise
    found = await _outcome(services, about, time.monotonic() + wait)
    response.headers["Location"] = f"/v1/imports/{found.id}"
    if found.job:
        response.status_code = 202
    elif not found.imported_at:
        raise Refused(422, f"{found.name} was set aside, and nothing was changed. {found.problem}")
    return found


async def _parts(request: Request) -> AsyncIterator[bytes]:
    held, chunks = bytearray(), request.stream()
    try:
        while (chunk := await asyncio.wait_for(anext(chunks, None), _SILENCE_S)) is not None:
            held += chunk
            while len(held) >= PART_BYTES:
                yield bytes(held[:PART_BYTES])
                del held[:PART_BYTES]
    except (ClientDisconnect, TimeoutError):
        raise Refused(408, "The file stopped coming before its end, and nothing was changed.") from None
    if held:
        yield bytes(held)


async def _outcome(services: Backend, about: AboutImport, until: float) -> Import:
    pause_s = 0.05
    while (found := await services.request(imports.SHOW, about, Import)).job and time.monotonic() < until:
        await asyncio.sleep(pause_s)
        pause_s = min(1.5 * pause_s, 0.5)
    return found
