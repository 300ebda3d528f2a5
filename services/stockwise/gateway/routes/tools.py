"""The caller's tools: listed, ranked for a text, or called with no planner between."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Path, Query, Response
from pydantic import BaseModel, Field

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, QuestionId, Services, Token
from stockwise.gateway.routes.questions import QuestionText
from stockwise_shared._internal.contracts.routing import RouteQuery
from stockwise_shared.messages import ToolKind, ToolResult

router = APIRouter(prefix="/v1", tags=["tools"], responses=errors.DOCUMENTED)

ToolName = Annotated[str, Path(max_length=128)]
Arguments = Annotated[dict[str, Any] | None, Body(description="As the tool's `parameters` describe them.")]


class Tool(BaseModel):
    name: str
    kind: ToolKind
    description: str
    parameters: dict[str, Any] = Field(description="A JSON Schema of the arguments.")
    timeout_ms: int
    category: str | None
    examples: list[str]


class Tools(BaseModel):
    tools: list[Tool]
    total: int = Field(description="How many tools the caller may use.")


class Route(BaseModel):
    text: QuestionText
    limit: int = Field(default=20, ge=1, le=200)


class Ranking(BaseModel):
    tools: list[str] = Field(description="Best first.")
    method: str = Field(description="How they were ranked.")


@router.get("/tools")
async def list_tools(
    token: Token,
    services: Services,
    limit: Annotated[int, Query(ge=1, le=200)] = 100,
    offset: Annotated[int, Query(ge=0)] = 0,
) -> Tools:
    found = await services.route(RouteQuery(token=token, limit=limit, offset=offset, describe=True))
    return Tools(tools=[Tool.model_validate(spec, from_attributes=True) for spec in found.specs], total=found.total)


@router.post("/tools/{name}")
async def call_tool(
    name: ToolName,
    token: Token,
    question_id: QuestionId,
    language: Language,
    services: Services,
    response: Response,
    arguments: Arguments = None,
) -> ToolResult:
    """200 whatever the result's code. The `Stockwise-Question-Id` header names the call in the audit log."""
    response.headers["Stockwise-Question-Id"] = question_id
    return await services.call(services.tool_call(token, question_id, name, arguments or {}, language))


@router.post("/route")
async def rank_tools(body: Route, token: Token, services: Services) -> Ranking:
    found = await services.route(RouteQuery(token=token, text=body.text, limit=body.limit))
    return Ranking(tools=found.tools, method=found.method)
