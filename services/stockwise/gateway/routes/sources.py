"""The wizard that adds a source. Credentials pass through to the executor, and no route gives one back."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Path, Query

from stockwise.gateway import errors
from stockwise.gateway.backend import Backend
from stockwise.gateway.dependencies import Services, Token
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import wizard
from stockwise_shared._internal.contracts.routing import RouteQuery
from stockwise_shared._internal.contracts.wizard import (
    Connect,
    Connecting,
    DatabaseTables,
    Named,
    RegisteredSources,
    Save,
    SourceChange,
    SourceDraft,
    SourcePreview,
    SourcesAfter,
    SourceTest,
)
from stockwise_shared.messages._base import ID_PATTERN

router = APIRouter(prefix="/v1/sources", tags=["sources"], responses=errors.DOCUMENTED)

SourceId = Annotated[str, Path(pattern=ID_PATTERN)]
_WAIT_S = 60
_ROUTED_S = 20


@router.get("")
async def list_sources(
    token: Token, services: Services, after: Annotated[str, Query(pattern=r"^[A-Za-z0-9_-]{0,64}$")] = ""
) -> RegisteredSources:
    """For admins: the sources in the order of their ids, with nothing of their connections."""
    return await services.request(wizard.LIST, SourcesAfter(token=token, after=after), RegisteredSources)


@router.post("/tables")
async def list_tables(body: Connecting, token: Token, services: Services) -> DatabaseTables:
    """For admins: tests the connection to a database, and lists its tables."""
    return await services.once(wizard.TABLES, Connect(token=token, origin=body.origin), DatabaseTables, _WAIT_S)


@router.post("/preview")
async def preview_source(body: Connecting, token: Token, services: Services) -> SourcePreview:
    """For admins: the first rows, and a proposal for each field. Nothing is stored."""
    return await services.once(wizard.PREVIEW, Connect(token=token, origin=body.origin), SourcePreview, _WAIT_S)


@router.post("")
async def add_source(body: SourceDraft, token: Token, services: Services) -> SourceChange:
    """For admins: tests a source and adds it. It replaces only the same admin's trial."""
    change = await services.once(wizard.SAVE, Save(token=token, draft=body), SourceChange, _WAIT_S)
    return await _routed(change, token, services)


@router.post("/{source_id}/test")
async def test_source(source_id: SourceId, token: Token, services: Services) -> SourceTest:
    """For admins."""
    return await services.once(wizard.TEST, Named(token=token, source_id=source_id), SourceTest, _WAIT_S)


@router.delete("/{source_id}")
async def remove_source(
    source_id: SourceId, token: Token, services: Services, only_trial: bool = False
) -> SourceChange:
    """For admins: removes a source and its sealed credential."""
    request = Named(token=token, source_id=source_id, only_trial=only_trial)
    return await _routed(await services.once(wizard.REMOVE, request, SourceChange), token, services)


async def _routed(change: SourceChange, token: str, services: Backend) -> SourceChange:
    with suppress(TimeoutError, Refused):
        async with asyncio.timeout(_ROUTED_S):
            while (await services.route(RouteQuery(token=token, limit=1))).revision < change.revision:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        return change.model_copy(update={"routed": True})
    return change
