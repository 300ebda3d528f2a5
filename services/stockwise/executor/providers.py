"""What the executor needs of anything that offers tools: the warehouse, or the registry of sources."""

from dataclasses import dataclass
from typing import Any, Protocol

from stockwise_shared.messages import Principal, ToolResult, ToolSpec

ROW_CAP = 50
SERIES_CAP = 1000
"""For a split along the calendar, which would lose its newest days at ROW_CAP."""


@dataclass(frozen=True)
class Request:
    """A call whose caller is verified, and allowed to use the tool."""

    principal: Principal
    frontend: str
    question_id: str
    tool: str
    arguments: dict[str, Any]
    language: str
    timeout_s: float
    row_cap: int = ROW_CAP
    asked: tuple[str, ...] = ()


class Provider(Protocol):
    async def spec(self, name: str) -> ToolSpec | None: ...

    async def run(self, request: Request) -> ToolResult:
        """Keeps to the request's timeout, and gives every failure that it can foresee as a result."""
