"""A tool's whole list, as a file."""

import uuid
from typing import Annotated

from fastapi import APIRouter, Query, Response

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise.gateway.routes.tools import Arguments, ToolName
from stockwise_shared._internal.contracts.exports import ExportRequest, Format

router = APIRouter(prefix="/v1", tags=["tools"], responses=errors.DOCUMENTED)

_MEDIA_TYPES = {"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "csv": "text/csv"}


@router.post(
    "/tools/{name}/export",
    response_class=Response,
    responses={200: {"content": {media_type: {} for media_type in _MEDIA_TYPES.values()}}},
)
async def export(
    name: ToolName,
    token: Token,
    language: Language,
    services: Services,
    arguments: Arguments = None,
    format: Format = "xlsx",
    key: Annotated[str | None, Query(max_length=128, description="A table's `key`. By default, the first.")] = None,
) -> Response:
    """Runs a read tool for all its rows. A result other than success becomes an HTTP error with its message."""
    call = services.tool_call(token, uuid.uuid4().hex, name, arguments or {}, language)
    file_name, content = await services.export(ExportRequest(call=call, format=format, key=key))
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"', "Stockwise-Question-Id": call.question_id}
    return Response(content, media_type=_MEDIA_TYPES[format], headers=headers)
