"""The writes that wait, a person's decision on one, and what became of each."""

from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Path, Query
from pydantic import BaseModel

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts.approvals import MOST_LISTED, ApprovalsQuery, Card, Cards
from stockwise_shared.messages import ToolResult
from stockwise_shared.messages._base import ID_PATTERN

router = APIRouter(prefix="/v1/approvals", tags=["approvals"], responses=errors.DOCUMENTED)


class Decision(BaseModel):
    decision: Literal["approve", "reject"]


@router.get("")
async def listed(
    token: Token,
    language: Language,
    services: Services,
    id: Annotated[str | None, Query(pattern=ID_PATTERN, description="Only this one.")] = None,
    state: Annotated[Literal["waiting", "closed"], Query(description="Closed: decided or expired.")] = "waiting",
    mine: Annotated[bool, Query(description="Only the caller's own requests.")] = False,
    limit: Annotated[int, Query(ge=0, le=MOST_LISTED)] = MOST_LISTED,
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
) -> Cards:
    """For supervisors: the approvals within their scope."""
    query = ApprovalsQuery(
        token=token, language=language, state=state, approval_id=id, mine=mine, limit=limit, offset=offset
    )
    return await services.request(subjects.WAITING, query, Cards)


@router.get("/{approval_id}")
async def one(
    approval_id: Annotated[str, Path(pattern=ID_PATTERN)], token: Token, language: Language, services: Services
) -> Card:
    """What was asked, and what has become of it."""
    query = ApprovalsQuery(token=token, language=language, state="any", approval_id=approval_id)
    for card in (await services.request(subjects.WAITING, query, Cards)).approvals:
        return card
    raise HTTPException(404, "There is no such approval.")


@router.post("/{approval_id}")
async def decide(
    approval_id: Annotated[str, Path(pattern=ID_PATTERN)],
    body: Decision,
    token: Token,
    language: Language,
    services: Services,
) -> ToolResult:
    """Repeating this returns the first result. The opposite decision gets 409, and says who decided."""
    return await services.client.decide(approval_id, body.decision, token=token, language=language)
