"""The writes that wait, and a person's decision on one."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts.pending_approvals import WaitingQuery, WaitingWrites
from stockwise_shared.messages import ToolResult
from stockwise_shared.messages._base import ID_PATTERN

router = APIRouter(prefix="/v1/approvals", tags=["approvals"], responses=errors.DOCUMENTED)


class Decision(BaseModel):
    decision: Literal["approve", "reject"]


@router.get("")
async def waiting(
    token: Token,
    language: Language,
    services: Services,
    id: Annotated[str | None, Query(pattern=ID_PATTERN, description="Only this one, if it waits.")] = None,
) -> WaitingWrites:
    """For supervisors: the writes that wait within their scope, each with what it would do now."""
    query = WaitingQuery(token=token, language=language, approval_id=id)
    return await services.request(subjects.WAITING, query, WaitingWrites)


@router.post("/{approval_id}")
async def decide(
    approval_id: Annotated[str, Path(pattern=ID_PATTERN)],
    body: Decision,
    token: Token,
    language: Language,
    services: Services,
) -> ToolResult:
    """Repeating this returns the first result."""
    return await services.client.decide(approval_id, body.decision, token=token, language=language)
