"""The habits of real providers. The scripted server also refuses whatever one of them would."""

import json
from types import SimpleNamespace

import pytest

from stockwise.cli.local.ports import free_port
from tests.fixtures.model import CANNOT, STALL, Http, asks, call, raw_call, repeats_the_results, results_in, says, shows

QUESTION = "What is running low?"
LOW = asks(call("findLowStock"))


@pytest.mark.parametrize("ids", [["", ""], [None, None], ["same", "same"], ["functions.findLowStock:0", "b"]])
async def test_ids_are_echoed_and_made_only_when_absent(desk, model, ids):
    calls = [raw_call("findLowStock", json.dumps({"limit": n}), id=given) for n, given in enumerate(ids, start=1)]
    model.play(asks(*calls), repeats_the_results)
    answer = await desk.ask_model(QUESTION, model)

    sent = [message["tool_call_id"] for message in model.requests[1]["messages"] if message["role"] == "tool"]
    assert sent == ids if all(ids) else len(set(sent)) == 2
    assert [len(result["rows"]) for result in results_in(model.requests[1])] == [1, 2]
    assert [(call.id, call.code) for call in answer.calls] == [("1", 0), ("2", 0)]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"limit": 2}, {"limit": 2}),
        ("", {}),
        (None, {}),
        (json.dumps('{"limit": 2}'), {"limit": 2}),
        ('{"limit": "2", "warehouse": null, "category": ""}', {"limit": 2}),
        ('{"limit": 2.0}', {"limit": 2}),
        ('{"sku": "001"}', {"sku": ["001"]}),
        ('{"sku": 7, "category": 12}', {"sku": ["7"], "category": "12"}),
        ('{"sku": "[\\"001\\", \\"1e3\\"]"}', {"sku": ["001", "1e3"]}),
    ],
)
async def test_arguments_are_converted_by_the_schema(desk, model, given, expected):
    model.play(asks(raw_call("findLowStock", given)), repeats_the_results)
    await desk.ask_model(QUESTION, model)
    assert [call.arguments for call in desk.received] == [expected]


@pytest.mark.parametrize("broken", ['{"warehouse": "Hang', "[1]", '{"limit": NaN}', '{"sku": "\\ud800"}'])
async def test_broken_arguments_never_run_and_are_replayed_empty(desk, model, broken):
    model.play(asks(raw_call("findLowStock", broken)), asks(call("findLowStock", limit=1)), repeats_the_results)
    answer = await desk.ask_model(QUESTION, model)

    assert model.requests[1]["messages"][-2]["tool_calls"][0]["function"]["arguments"] == "{}"
    assert results_in(model.requests[1])[0]["code"] == 400
    assert [call.arguments for call in desk.received] == [{"limit": 1}]
    assert answer.status == "answered"


@pytest.mark.parametrize(
    "content",
    [
        '<tool_call>{"name": "findLowStock", "arguments": {}}</tool_call>',
        '```json\n{"name": "findLowStock"}\n```',
        '<tool_response>{"code": 0, "message": "Nothing is low."}</tool_response> Nothing is low.',
        "findLowStock(limit=3)",
    ],
)
async def test_calls_and_results_in_the_content_are_neither_run_nor_shown(desk, model, content):
    model.play(says(content))
    answer = await desk.ask_model(QUESTION, model)
    assert (answer.status, desk.received) == ("unsupported", [])
    assert answer.text.startswith("I could not find out")

    model.play(LOW, says(content))
    answer = await desk.ask_model(QUESTION, model)
    assert answer.text == (await desk.executor.call("findLowStock")).message


async def test_calls_count_and_the_finish_reason_does_not(desk, model):
    model.play(asks(call("findLowStock"), finish_reason="stop"), says("Done.", "tool_calls", tool_calls=[]))
    await desk.ask_model(QUESTION, model)
    assert (len(desk.received), len(model.requests)) == (1, 2)


@pytest.mark.parametrize("key", ["reasoning_content", "reasoning"])
async def test_reasoning_goes_back_under_its_own_key(desk, model, key):
    signed = raw_call("findLowStock", "{}", extra_content={"signature": "abc"})
    model.play(asks(signed, **{key: "Perhaps 999."}), repeats_the_results)
    answer = await desk.ask_model(QUESTION, model)
    replayed = model.requests[1]["messages"][-2]
    assert (replayed[key], replayed["tool_calls"][0]["extra_content"]) == ("Perhaps 999.", {"signature": "abc"})
    assert "999" not in answer.text


@pytest.mark.parametrize(
    "content",
    ["<think>Perhaps 999.</think> 999", "Perhaps 999.</think>", [{"type": "thinking", "text": "Perhaps 999."}], None],
)
async def test_content_in_any_form_is_passed_over(desk, model, content):
    model.play(asks(call("findLowStock"), content=content), says(content, "length"))
    assert (await desk.ask_model(QUESTION, model)).text == (await desk.executor.call("findLowStock")).message
    assert "999" not in json.dumps(model.requests[1]["messages"][-2])


async def test_a_prompt_that_was_cut_is_noticed_and_its_reply_not_used(desk, model, caplog):
    model.play(LOW, shows("@1"))
    assert (await desk.ask_model(QUESTION, model)).status == "answered"
    first = len(json.dumps([model.requests[0]["messages"], model.requests[0]["tools"]], separators=",:")) // 4

    model.play(LOW, shows("@1"), context=first)
    assert (await desk.ask_model(QUESTION, model)).status == "unavailable"
    assert "OLLAMA_CONTEXT_LENGTH" in caplog.text

    desk.received.clear()
    model.play(LOW, context=1024)
    assert ((await desk.ask_model(f"{QUESTION}{' Well?' * 300}", model)).status, desk.received) == ("unavailable", [])


async def test_a_count_that_no_context_explains_is_only_logged(desk, model, caplog):
    model.play(LOW, shows("@1"), context=10)
    assert (await desk.ask_model(QUESTION, model)).status == "answered"
    assert "counted 10 tokens" in caplog.text


async def test_every_parallel_call_is_answered_even_if_refused(desk, model):
    calls = [call("findLowStock"), call("invented"), call("resolveEntities", text="x"), raw_call("findLowStock", "{")]
    model.play(asks(*calls), CANNOT)
    await desk.ask_model(QUESTION, model)
    assert [result["code"] for result in results_in(model.requests[1])] == [0, 400, 400, 400]


async def test_the_request_holds_only_what_is_set(desk, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-endpoint")
    model.play(CANNOT)
    await desk.ask_model(QUESTION, model)
    await desk.ask_model(QUESTION, model, settings={"llm_api_key": "key", "llm_extra_body": {"thinking": False}})
    assert set(model.requests[0]) == {"model", "messages", "tools"}
    assert model.requests[1]["thinking"] is False
    assert [headers["Authorization"] for headers in model.headers] == ["Bearer none", "Bearer key"]


@pytest.mark.parametrize(
    "fault",
    [
        Http(500),
        Http(429, headers={"Retry-After": "0"}),
        Http(429, '{"error": {"code": "Throttling.AllocationQuota", "message": "Check your quota and billing."}}'),
        Http(429, '{"error": {"code": "insufficient_quota", "message": "Allocated quota exceeded."}}'),
        Http(200, "<html>Gateway</html>", {"Content-Type": "text/html"}),
        Http(200, '{"choices": null}'),
        Http(200, '{"choices": [{"mess'),
        Http(200, '"overloaded"'),
    ],
)
async def test_a_passing_fault_is_tried_again(desk, model, fault):
    model.play(fault, LOW, repeats_the_results)
    assert (await desk.ask_model(QUESTION, model)).status == "answered"


@pytest.mark.parametrize(
    ("fault", "attempts"),
    [
        (Http(429, '{"error": {"code": "insufficient_quota", "message": "provider-secret"}}'), 1),
        (Http(400, '{"error": {"code": "content_filter", "message": "provider-secret"}}'), 1),
        (Http(400, '{"error": {"code": "Arrearage", "message": "provider-secret"}}'), 1),
        (Http(401), 1),
        (Http(429, headers={"Retry-After": "600"}), 1),
        (Http(503, headers={"Retry-After": "0"}), 3),
    ],
)
async def test_a_lasting_fault_gives_no_facts_and_none_of_its_words(desk, model, caplog, fault, attempts):
    model.play(fault)
    answer = await desk.ask_model(QUESTION, model)
    assert (answer.status, len(model.requests)) == ("unavailable", attempts)
    assert "provider-secret" not in answer.model_dump_json() + caplog.text


async def test_keep_alive_lines_do_not_defeat_the_timeout(desk, model):
    model.play(STALL)
    answer = await desk.ask_model(QUESTION, model, settings={"llm_timeout_s": 0.3})
    assert answer.status == "unavailable"
    assert "model" in answer.text


async def test_an_endpoint_where_nothing_listens_is_unavailable(desk):
    nowhere = SimpleNamespace(url=f"http://127.0.0.1:{free_port()}/v1")
    assert (await desk.ask_model(QUESTION, nowhere)).status == "unavailable"
