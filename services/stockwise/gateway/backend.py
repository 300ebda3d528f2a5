"""The other services, as the routes see them. Each checks the token that it is sent, so the gateway holds no key."""

import asyncio
from typing import Any, Literal, TypeVar

from stockwise.gateway.settings import GatewaySettings
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.health import Ping, Pong
from stockwise_shared._internal.bus.requests import Refused, Unreachable, after
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.chat_apps import BOTS
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.exports import ExportRequest, fetch
from stockwise_shared._internal.contracts.routing import RouteQuery, ToolList
from stockwise_shared.client import Client
from stockwise_shared.messages import Model, Principal, ToolResult

_Reply = TypeVar("_Reply", bound=Model)
_Problem = Literal["silent", "unready"] | None
_ATTEMPT_S = 10
_PING_S = 1


class Backend:
    def __init__(self, bus: Bus, settings: GatewaySettings) -> None:
        self._bus = bus
        self.settings = settings
        self.client = Client(bus.connection, bus.service, timeout_s=settings.deadline_s)

    async def request(self, subject: str, message: Model, reply: type[_Reply]) -> _Reply:
        return await self._bus.request(subject, message, reply, after(self.settings.deadline_s), _ATTEMPT_S)

    async def once(self, subject: str, message: Model, reply: type[_Reply], wait_s: float | None = None) -> _Reply:
        """For what a repeat would refuse, such as a link that works once. It is sent again only if nothing listened."""
        wait_s = wait_s or self.settings.deadline_s
        return await self._bus.request(subject, message, reply, after(wait_s), wait_s)

    async def route(self, query: RouteQuery) -> ToolList:
        return await self.request(subjects.ROUTE, query, ToolList)

    async def identify(self, token: str) -> Principal:
        return (await self.route(RouteQuery(token=token, limit=1))).principal

    def tool_call(self, token: str, question_id: str, tool: str, arguments: dict[str, Any], language: str) -> ToolCall:
        return ToolCall(
            credential=token,
            question_id=question_id,
            id="1",
            tool=tool,
            arguments=arguments,
            language=language,
            deadline=after(self.settings.deadline_s),
        )

    async def call(self, call: ToolCall) -> ToolResult:
        return await self.request(subjects.TOOL_DIRECT, call, ToolResult)

    async def export(self, request: ExportRequest) -> tuple[str, bytes]:
        """The file's name and content."""
        return await fetch(self._bus, request)

    async def problems(self, services: tuple[str, ...]) -> dict[str, _Problem]:
        return dict(zip(services, await asyncio.gather(*map(self._problem, services)), strict=True))

    async def bots(self) -> dict[str, bool]:
        """By app, each that runs, and whether it is connected."""
        states = await asyncio.gather(*map(self._is_ready, BOTS))
        return {app.name: state for app, state in zip(BOTS.values(), states, strict=True) if state is not None}

    async def _is_ready(self, service: str) -> bool | None:
        """None if it is not running."""
        try:
            await self._bus.request_once(subjects.ping(service), Ping(), Pong, 2 * _PING_S)
        except Refused as error:
            return None if isinstance(error, Unreachable) else False
        return True

    async def _problem(self, service: str) -> _Problem:
        try:
            await self._bus.request(subjects.ping(service), Ping(), Pong, after(_PING_S))
        except Refused as error:
            return "silent" if isinstance(error, Unreachable) else "unready"
        return None
