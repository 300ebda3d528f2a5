from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


@asynccontextmanager
async def connected(stack, role, **options):
    headers = {"Authorization": f"Bearer {stack.token(role)}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http,
        Client(streamable_http_client(f"{stack.url}/mcp", http_client=http), **options) as client,
    ):
        yield client


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_official_client_gets_a_right_answer(stack, on_hand, mode):
    async with connected(stack, "operator", mode=mode) as client:
        found = await client.call_tool("queryInventory", {"sku": "CF-1101"})
        missing = await client.call_tool("queryInventory", {"sku": "NO-SUCH"})
    assert not found.is_error
    assert await on_hand("CF-1101") in found.content[0].text
    assert (missing.is_error, missing.structured_content["code"]) == (True, 404)


async def test_each_caller_has_their_own_tools_with_their_hints(stack):
    async with connected(stack, "operator") as operator, connected(stack, "supervisor") as supervisor:
        few, many = [
            {tool.name: tool.annotations for tool in (await client.list_tools()).tools}
            for client in (operator, supervisor)
        ]
        forbidden = await operator.call_tool("createStocktakeTask", {"warehouse": "CD2", "zone": "H1"})
    assert all(hints.read_only_hint and not hints.destructive_hint for hints in few.values())
    writes = {"lockInventory", "createStocktakeTask", "teachWord", "forgetWord"}
    assert {name for name, hints in many.items() if hints.destructive_hint} == writes
    assert forbidden.structured_content["code"] == 403


async def test_a_write_waits_for_a_person(stack, new_counts):
    async with connected(stack, "supervisor") as client:
        waiting = await client.call_tool("createStocktakeTask", {"warehouse": "CD2", "zone": "H1"})
    assert waiting.structured_content["code"] == 202
    assert await new_counts() == []
    stack.request("POST", f"/v1/approvals/{waiting.structured_content['approval_id']}", json={"decision": "approve"})
    assert len(await new_counts()) == 1


def test_a_bare_request_needs_no_session_and_meets_no_redirect(stack):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    reply = stack.request("POST", "/mcp", json=call, headers={"Accept": "application/json, text/event-stream"})
    assert reply.status_code == 200
    assert reply.json()["result"]["tools"]
    assert "mcp-session-id" not in reply.headers


def test_no_stream_is_held_open_for_a_client_that_listens(stack):
    reply = stack.request("GET", "/mcp", headers={"Accept": "text/event-stream"})
    assert (reply.status_code, reply.headers["Allow"]) == (405, "POST")
