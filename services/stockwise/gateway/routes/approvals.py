"""A person's decision on a write that waits."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path
from pydantic import BaseModel

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared.messages import ToolResult

router = APIRouter(prefix="/v1/approvals", tags=["approvals"], responses=errors.DOCUMENTED)


class Decision(BaseModel):
    decision: Literal["approve", "reject"]


@router.post("/{approval_id}")
async def decide(
    approval_id: Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,64}$")],
    body: Decision,
    token: Token,
    language: Language,
    services: Services,
) -> ToolResult:
    """Repeating this returns the first result."""
    return await services.client.decide(approval_id, body.decision, token=token, language=language)
