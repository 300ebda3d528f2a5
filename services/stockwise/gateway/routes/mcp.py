"""The Model Context Protocol, at exactly /mcp, and where its clients get a token (RFC 9728)."""

import asyncio
from importlib import import_module
from typing import Any

from fastapi import APIRouter, Request, Response

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, bearer
from stockwise_shared._internal.bus.requests import Refused

router = APIRouter(include_in_schema=False)

_METADATA = "/.well-known/oauth-protected-resource"


# No GET: a stateless server has nothing to push, and each idle stream would count as a request under way.
@router.post("/mcp")
async def exchange(request: Request, language: Language, services: Services) -> Response:
    settings = services.settings
    # Not against the Host header, which a rebound name would match.
    if (origin := request.headers.get("origin")) and origin.lower() not in (settings.own_origin, *settings.origins):
        raise Refused(403, "This origin may not call Stockwise. Add it to STOCKWISE_ALLOWED_ORIGINS.")
    try:
        token = await bearer(request)
        await services.identify(token)
    except Refused as refusal:
        if refusal.status != 401 or not settings.takes_oidc_tokens:
            raise
        challenge = f'Bearer resource_metadata="{settings.own_origin}{_METADATA}/mcp"'
        return errors.response(refusal, {"WWW-Authenticate": challenge})
    # The SDK is slow to import, and many gateways never see an MCP client.
    await asyncio.to_thread(import_module, "stockwise.gateway.mcp_server")
    from stockwise.gateway.mcp_server import Exchange

    return Exchange(services, token, language, await request.body())


@router.get(_METADATA)
@router.get(f"{_METADATA}/mcp")
async def protected_resource(request: Request, services: Services) -> dict[str, Any]:
    settings = services.settings
    if not settings.takes_oidc_tokens:
        raise Refused(404, "This Stockwise takes only its own tokens.")
    return {
        "resource": settings.own_origin + request.url.path.removeprefix(_METADATA),
        "resource_name": "Stockwise",
        "authorization_servers": [settings.oidc_issuer],
        "bearer_methods_supported": ["header"],
    }
