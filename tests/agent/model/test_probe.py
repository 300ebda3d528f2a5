"""What an operator is told of an endpoint that is wrongly set up."""

import asyncio
import json

import pytest

from stockwise.agent.app import planners
from stockwise.agent.settings import AgentSettings
from stockwise.cli.model import check
from stockwise_shared._internal.errors import StockwiseError
from tests.fixtures.model import STALL, Http, ScriptedModel, asks, call, says
from tests.fixtures.polling import eventually

READY = asks(call("ready"))
KEY = "sk-4f9a1c"


def error(status, message, code=None):
    return Http(status, json.dumps({"error": {"message": message, "code": code}}))


@pytest.fixture(scope="module")
def endpoint():
    with ScriptedModel(probed=True) as model:
        yield model


@pytest.fixture
def checked(endpoint, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, value in {**endpoint.settings, "STOCKWISE_LLM_API_KEY": KEY}.items():
        monkeypatch.setenv(name, value)
    return endpoint


def test_a_sound_endpoint_passes(checked, capsys):
    checked.play(READY)
    check()
    assert (capsys.readouterr().out.splitlines()[-1], checked.faults) == ("scripted can be used.", [])


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        (error(400, "Function tools with reasoning_effort are not supported"), '{"reasoning_effort": "none"}'),
        (error(400, "parameter.enable_thinking must be set to false"), '{"enable_thinking": false}'),
        (error(400, '"auto" tool choice requires --enable-auto-tool-choice'), "Start vLLM"),
        (error(400, "gemma:2b does not support tools"), "STOCKWISE_LLM_MODEL"),
        (error(404, "model 'scripted' not found"), "STOCKWISE_LLM_MODEL"),
        (error(404, "Not Found"), "STOCKWISE_LLM_BASE_URL"),
        (error(401, f"Incorrect key {KEY}"), "STOCKWISE_LLM_API_KEY"),
        (error(400, "Access denied", "Arrearage"), "no balance"),
        (error(400, "A field\u001b[2J is missing"), "is missing"),
        (says("I am ready."), "in prose"),
    ],
)
def test_a_fault_is_named_with_what_mends_it(checked, reply, told):
    checked.play(reply)
    with pytest.raises(StockwiseError) as raised:
        check()
    assert told in str(raised.value)
    assert KEY not in str(raised.value) and str(raised.value).isprintable()


def test_a_context_that_is_too_small_fails(checked):
    checked.play(READY, context=2048)
    with pytest.raises(StockwiseError, match="read 2,048 tokens"):
        check()


def test_without_a_model_it_says_which_settings_name_one(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StockwiseError, match="STOCKWISE_LLM_BASE_URL"):
        check()


async def test_an_agent_logs_the_cause_as_it_starts_and_never_waits_for_it(endpoint, caplog):
    settings = AgentSettings(nats_password="unused", llm_base_url=endpoint.url, llm_model="scripted")
    endpoint.play(error(400, "enable_thinking must be false here"))
    async with planners(settings, "builtin", probed=True):
        await asyncio.to_thread(eventually, lambda: "must be false here" in caplog.text)

    endpoint.play(STALL)
    async with planners(settings, "builtin", probed=True) as chosen:
        await asyncio.to_thread(eventually, lambda: endpoint.requests)
        assert chosen[0] == "builtin"
