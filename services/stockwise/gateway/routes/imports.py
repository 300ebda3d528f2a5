"""For admins: files sent from the page in parts, their plans, and the history of imports."""

import uuid
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import AwareDatetime, BaseModel, Field

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import imports
from stockwise_shared._internal.contracts.imports import AboutImport, Begin, FilePart, History, Import, Start, Stored
from stockwise_shared.messages._base import ID_PATTERN

router = APIRouter(prefix="/v1/imports", tags=["imports"], responses=errors.DOCUMENTED)

ImportId = Annotated[str, Path(pattern=ID_PATTERN)]
RAW_BODY = {"requestBody": {"content": {"application/octet-stream": {}}, "required": True}}


class Files(BaseModel):
    files: list[imports.File] = Field(min_length=1, max_length=imports.MOST_FILES, description="As of one folder.")


class Seen(BaseModel):
    round: int = Field(ge=0, lt=2**30, description="The import's, as last seen. If it has moved on since, 409.")


class Answered(Seen):
    answers: imports.Said = Field(default=[], description="All of them, each laid over those before it.")


@router.get("")
async def history(
    token: Token,
    language: Language,
    services: Services,
    before: AwareDatetime | None = None,
    set_aside: Annotated[bool, Query(description="Only the files that came by themselves, and still wait.")] = False,
    limit: Annotated[int, Query(ge=1, le=50)] = 20,
) -> History:
    query = imports.HistoryQuery(token=token, language=language, before=before, set_aside=set_aside, limit=limit)
    return await services.request(imports.HISTORY, query, History)


@router.post("", status_code=201)
async def begin(body: Files, token: Token, language: Language, services: Services) -> Import:
    """Send each file's parts next, and then ask for the plan."""
    new = Begin(token=token, id=uuid.uuid4().hex, language=language, files=body.files, origin="page")
    return await services.request(imports.BEGIN, new, Import)


@router.put("/{import_id}/files/{file}/{part}", openapi_extra=RAW_BODY)
async def send_part(
    import_id: ImportId,
    file: Annotated[int, Path(ge=0, lt=imports.MOST_FILES)],
    part: Annotated[int, Path(ge=0, lt=100_000)],
    request: Request,
    token: Token,
    language: Language,
    services: Services,
) -> Stored:
    """Files and parts count from 0. A part has up to the history's `part_bytes`, and may be sent again."""
    if len(content := await request.body()) > imports.PART_BYTES:
        raise Refused(413, f"A part may have at most {imports.PART_BYTES:,} bytes.")
    sent = FilePart(token=token, id=import_id, language=language, file=file, number=part, content=content)
    return await services.request(imports.PART, sent, Stored)


@router.get("/{import_id}")
async def show(import_id: ImportId, token: Token, language: Language, services: Services) -> Import:
    return await services.request(imports.SHOW, AboutImport(token=token, id=import_id, language=language), Import)


@router.post("/{import_id}/plan", status_code=202)
async def plan(import_id: ImportId, body: Answered, token: Token, language: Language, services: Services) -> Import:
    """Works out what it would change, and changes nothing. Fetch the import until its `job` is null."""
    start = Start(token=token, id=import_id, language=language, job="plan", round=body.round, answers=body.answers)
    return await services.request(imports.START, start, Import)


@router.post("/{import_id}/apply", status_code=202)
async def apply(import_id: ImportId, body: Seen, token: Token, language: Language, services: Services) -> Import:
    """Imports it as planned. If the stored data has changed what that would do, it gets a new plan instead."""
    start = Start(token=token, id=import_id, language=language, job="apply", round=body.round)
    return await services.request(imports.START, start, Import)


@router.post("/{import_id}/undo", status_code=202)
async def undo(import_id: ImportId, body: Seen, token: Token, language: Language, services: Services) -> Import:
    start = Start(token=token, id=import_id, language=language, job="undo", round=body.round)
    return await services.request(imports.START, start, Import)


@router.delete("/{import_id}")
async def discard(import_id: ImportId, token: Token, language: Language, services: Services) -> Stored:
    """Drops the files of one that has not been imported."""
    return await services.request(imports.DISCARD, AboutImport(token=token, id=import_id, language=language), Stored)
