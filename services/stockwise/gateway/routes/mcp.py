"""The Model Context Protocol, at exactly /mcp."""

import asyncio
from importlib import import_module

from fastapi import APIRouter, Request, Response

from stockwise.gateway.dependencies import Caller, Language, Services, Token

router = APIRouter()


# No GET: a stateless server has nothing to push, and each idle stream would count as a request under way.
@router.post("/mcp", include_in_schema=False)
async def exchange(_: Caller, request: Request, token: Token, language: Language, services: Services) -> Response:
    # The SDK is slow to import, and many gateways never see an MCP client.
    await asyncio.to_thread(import_module, "stockwise.gateway.mcp_server")
    from stockwise.gateway.mcp_server import Exchange

    return Exchange(services, token, language, await request.body())
