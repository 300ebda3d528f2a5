"""The caller's own tools as an MCP server that lives for one request. It has no way to approve a write."""

import uuid
from importlib.metadata import version
from typing import Any

from fastapi import Response
from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import ValidationError
from starlette.types import Message, Receive, Scope, Send

from stockwise.gateway.backend import Backend
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.routing import RouteQuery
from stockwise_shared.messages import Code, ToolKind, ToolSpec

_PAGE = 100
_INSTRUCTIONS = (
    "Tools over a warehouse's live data, within the caller's own permissions. Each result has a `code`, where 0 is"
    " success, and a `message` with the headline figures. Totals cover all rows, even where a list is cut. A failure"
    " never means zero. A write returns 202 and an `approval_id`, and nothing changes until a person runs"
    " `stockwise approve APPROVAL_ID`."
)


class Exchange(Response):
    """Leaves the reply to the SDK. The request is read beforehand, since the SDK turns an oversized one into a 500."""

    def __init__(self, services: Backend, token: str, language: str, request: bytes) -> None:
        super().__init__()
        self._services = services
        self._token = token
        self._language = language
        self._unread: list[Message] = [{"type": "http.request", "body": request}]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        server = Server(
            "stockwise",
            version=version("stockwise"),
            instructions=_INSTRUCTIONS,
            # Spares the SDK listing every tool before each call. No tool takes an argument from a header.
            get_tool_input_schema=lambda _: None,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
        )

        async def received() -> Message:
            return self._unread.pop() if self._unread else await receive()

        sessions = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
        async with sessions.run():
            await sessions.handle_request(scope, received, send)

    async def _list_tools(self, _: Any, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        try:
            offset = int(params.cursor) if params and params.cursor else 0
            found = await self._services.route(RouteQuery(token=self._token, limit=_PAGE, offset=offset, describe=True))
        except ValueError:
            raise MCPError(types.INVALID_PARAMS, "The cursor is not one that this server gave.") from None
        except Refused as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from None
        end = offset + len(found.specs)
        more = found.specs and end < found.total
        return types.ListToolsResult(tools=[*map(_tool, found.specs)], next_cursor=str(end) if more else None)

    async def _call_tool(self, _: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        arguments = params.arguments or {}
        try:
            call = self._services.tool_call(self._token, uuid.uuid4().hex, params.name, arguments, self._language)
            result = await self._services.call(call)
        except ValidationError:
            raise MCPError(types.INVALID_PARAMS, "No tool has so long a name.") from None
        except Refused as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
        for_a_page = {"version", "views"}
        return types.CallToolResult(
            content=[types.TextContent(text=result.model_dump_json(exclude=for_a_page, exclude_defaults=True))],
            structured_content=result.model_dump(mode="json", exclude=for_a_page),
            is_error=result.code not in (Code.OK, Code.NEEDS_APPROVAL),
        )


def _tool(spec: ToolSpec) -> types.Tool:
    writes = spec.kind is ToolKind.OPERATION
    hints = types.ToolAnnotations(
        read_only_hint=not writes,
        destructive_hint=writes,
        idempotent_hint=not writes,
        open_world_hint=spec.kind is ToolKind.SOURCE,
    )
    return types.Tool(name=spec.name, description=spec.description, input_schema=spec.parameters, annotations=hints)
