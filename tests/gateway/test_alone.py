"""The gateway on a real NATS server, with every other service down."""

import asyncio

import httpx
import pytest

from stockwise.gateway.app import create
from stockwise.gateway.settings import GatewaySettings
from stockwise_shared import subjects
from stockwise_shared.messages import Refusal

QUESTION = {"json": {"text": "stock?"}, "headers": {"Authorization": "Bearer any"}}


@pytest.fixture
async def http(nats_server):
    password = nats_server.password("gateway")
    app = create(GatewaySettings(nats_url=nats_server.url, nats_password=password, gateway_concurrency=1, deadline_s=1))
    transport = httpx.ASGITransport(app)
    async with app.router.lifespan_context(app), httpx.AsyncClient(transport=transport, base_url="http://test") as http:
        yield http


async def test_it_is_alive_but_not_ready_and_says_when_to_try_again(http):
    alive, ready, asked = await asyncio.gather(
        http.get("/healthz"), http.get("/readyz"), http.post("/v1/questions", **QUESTION)
    )
    assert (alive.status_code, ready.status_code, asked.status_code) == (200, 503, 503)
    assert ready.json()["services"]["router"] is False
    assert asked.headers["Retry-After"]


async def test_past_its_limit_it_refuses_without_waiting_and_then_recovers(http, nats_server):
    async with nats_server.connect("router") as router:
        questions = await router.subscribe(subjects.ask("*"))
        await router.flush()
        for _ in range(2):
            first = asyncio.create_task(http.post("/v1/questions", **QUESTION))
            held = await questions.next_msg(timeout=30)
            assert "too much work" in (await http.post("/v1/questions", **QUESTION)).json()["error"]["message"]
            assert (await http.get("/healthz")).status_code == 200
            await held.respond(Refusal(refused=429, message="Slow down.", retry_after_s=9).model_dump_json().encode())
            assert ((await first).status_code, (await first).headers["Retry-After"]) == (429, "9")
