"""Clients in a browser, and MCP clients that look for their identity provider. No service behind the gateway runs."""

from contextlib import asynccontextmanager

import httpx
import pytest
from mcp.shared.auth import ProtectedResourceMetadata
from pydantic import ValidationError

from stockwise.gateway.app import create
from stockwise.gateway.settings import GatewaySettings

CHAT = "https://chat.example"
OIDC = {"oidc_issuer": "https://id.example/realm", "oidc_jwks_url": "https://id.example/keys"}


@asynccontextmanager
async def gateway(nats_server, **settings):
    bus = dict(nats_server.bus_settings("gateway"))
    app = create(GatewaySettings(**bus, public_url="https://stock.example", allowed_origins=f"{CHAT}/", **settings))
    transport = httpx.ASGITransport(app)
    async with app.router.lifespan_context(app), httpx.AsyncClient(transport=transport, base_url="http://test") as http:
        yield http


async def test_a_listed_origin_passes_its_preflight_with_no_token_and_may_send_no_cookie(nats_server):
    asks = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization,x-stainless-os"}
    async with gateway(nats_server) as http:
        listed = await http.options("/v1/chat/completions", headers={"Origin": CHAT, **asks})
        other = await http.options("/v1/chat/completions", headers={"Origin": f"{CHAT}.test", **asks})
        refused = await http.get("/v1/models", headers={"Origin": CHAT})
    assert (listed.status_code, other.status_code, refused.status_code) == (200, 400, 401)
    assert [one.headers.get("access-control-allow-origin") for one in (listed, other, refused)] == [CHAT, None, CHAT]
    assert "access-control-allow-credentials" not in listed.headers


@pytest.mark.parametrize("given", ["*", "chat.example", f"{CHAT}/app", "null"])
def test_what_is_no_origin_is_named(given):
    with pytest.raises(ValidationError, match="is no origin"):
        GatewaySettings(nats_password="unused", allowed_origins=f"{CHAT}, {given}")


async def test_mcp_turns_other_origins_away_before_it_looks_at_the_token(nats_server):
    async with gateway(nats_server) as http:
        for origin, status in ((CHAT, 401), ("https://stock.example", 401), ("http://test", 403), ("null", 403)):
            assert (await http.post("/mcp", headers={"Origin": origin})).status_code == status
        assert (await http.post("/mcp")).headers["WWW-Authenticate"] == "Bearer"
        assert (await http.get("/.well-known/oauth-protected-resource/mcp")).status_code == 404


async def test_with_oidc_a_refusal_leads_to_the_provider(nats_server):
    async with gateway(nats_server, **OIDC) as http:
        address = (await http.post("/mcp")).headers["WWW-Authenticate"].split('resource_metadata="')[1].rstrip('"')
        assert address == "https://stock.example/.well-known/oauth-protected-resource/mcp"
        found = ProtectedResourceMetadata.model_validate((await http.get(address)).json())
    assert str(found.resource) == "https://stock.example/mcp"
    assert list(map(str, found.authorization_servers)) == [OIDC["oidc_issuer"]]
