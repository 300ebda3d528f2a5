"""Where a user's token goes, and what the agent can do without it, on a whole stack with a scripted model."""

import asyncio
import json

import asyncpg
import nats
import pytest

from stockwise.loader import demo
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared.messages import ApprovalDecision
from tests.fixtures.collector import collecting
from tests.fixtures.model import asks, call, repeats_the_results
from tests.fixtures.polling import eventually

STOCK = next(
    row for row in demo.generate(demo.PINNED_NOW)["inventory"] if row["quantity"] > 100 and not row["expires_on"]
)
LOCK = {"warehouse": STOCK["warehouse_code"], "sku": STOCK["sku_code"], "quantity": 1}


@pytest.fixture(scope="module")
def watched(make_stack, model_server):
    with collecting() as (tracing, spans):
        env = {**tracing, **model_server.settings, "OTEL_BSP_SCHEDULE_DELAY": "100"}
        stack = make_stack(
            env=env, planner="llm", now=demo.PINNED_NOW.isoformat(), tool_timeout_ms=20_000, trace_questions=True
        )
        yield stack.start().load_demo(), spans
        stack.stop()


async def ask_to_lock(stack, model, token):
    """The answer, and every message that crossed the bus for it."""
    model.play(asks(call("lockInventory", **LOCK)), repeats_the_results)
    seen = []

    async def note(message):
        seen.append(message)

    async with stack.home.nats() as admin:
        await admin.subscribe(">", cb=note)
        await admin.flush()
        answer = await asyncio.to_thread(stack.ask, "Please set one aside", token)
        await admin.flush()
    assert answer["status"] == "needs_approval"
    return answer, seen


async def test_a_users_token_reaches_only_the_services_that_verify_it(watched, model):
    (stack, spans), token = watched, watched[0].token(user="asker")
    signature = token.rsplit(".", 1)[1]

    answer, seen = await ask_to_lock(stack, model, token)
    decided = stack.request("POST", f"/v1/approvals/{answer['approval_id']}", token=token, json={"decision": "approve"})
    stack.call("queryInventory", {}, token)
    stack.request("POST", "/v1/questions", token=f"{token}x", json={"text": "anything"})
    async with stack.home.nats() as admin:
        await admin.request(subjects.ask("gateway"), json.dumps({"token": token, "id": "no text"}).encode(), timeout=10)

    assert decided.json()["code"] == 0
    assert {message.subject for message in seen if signature.encode() in message.data} == {subjects.ask("gateway")}
    eventually(lambda: "decided" in stack.request("GET", f"/v1/questions/{answer['id']}", token=token).text)
    eventually(lambda: b"execute_tool queryInventory" in b"".join(spans) and b"Please set one" in b"".join(spans))
    database = await asyncpg.connect(stack.database_url())
    tables = [await database.fetch(f"SELECT t::text FROM {table} t") for table in ("ai_query_log", "app_approvals")]
    await database.close()
    streams = b"".join(path.read_bytes() for path in stack.home.path.rglob("*.blk"))
    assert b"Please set one aside" in streams
    for kept in (
        streams,
        b"".join(spans),
        stack.log,
        [row[0] for rows in tables for row in rows],
        model.requests,
        list(map(str, model.headers)),
    ):
        assert signature not in str(kept)


async def test_the_agent_cannot_approve_with_all_that_it_holds(watched, model):
    stack, _ = watched
    answer, seen = await ask_to_lock(stack, model, stack.token("admin"))
    grant = next(json.loads(message.data)["grant"] for message in seen if message.subject == subjects.QUESTIONS)
    held = {name: value for name, value in stack.child("agent").environ().items() if name.startswith("STOCKWISE_")}
    decision = ApprovalDecision(token=grant, approval_id=answer["approval_id"], decision="approve")
    again = ToolCall(
        credential=grant, question_id=answer["id"], id="9", tool="lockInventory", arguments=LOCK, deadline=after(20)
    )
    denials = asyncio.Queue()

    assert not [name for name in held if "KEY" in name or "DATABASE" in name or "SECRET" in name]
    login = {"user": "agent", "password": held["STOCKWISE_NATS_PASSWORD"], "inbox_prefix": subjects.inbox("agent")}
    agent = await nats.connect(held["STOCKWISE_NATS_URL"], error_cb=denials.put, **login)
    await agent.publish(subjects.approve("gateway"), decision.model_dump_json().encode(), reply=agent.new_inbox())
    assert "permissions violation" in str(await asyncio.wait_for(denials.get(), 10))
    repeated = await agent.request(subjects.TOOL_CALL, again.model_dump_json().encode(), timeout=20)
    await agent.close()
    over_http = stack.request(
        "POST", f"/v1/approvals/{decision.approval_id}", token=grant, json={"decision": "approve"}
    )

    assert (json.loads(repeated.data)["code"], over_http.status_code) == (202, 401)
    still_waiting = stack.request("POST", f"/v1/approvals/{decision.approval_id}", json={"decision": "reject"})
    assert still_waiting.json()["data"]["decision"] == "reject"
