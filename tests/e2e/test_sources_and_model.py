"""A stack with outside parties: a source's whole life, and a model that comes and goes."""

import json

import pytest

from stockwise.cli.local.ports import free_port
from stockwise.executor.sources.messages import REMOVE, Changed, One
from stockwise_shared._internal.bus.requests import Refused, after, request
from tests.fixtures.api import Api
from tests.fixtures.model import Http, ScriptedModel, asks, call, repeats_the_results, shows
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import rows

REGISTRY = """
- source_id: carrier_parcels
  type: rest
  description: Where a parcel is now, by tracking number. Not for orders that have not shipped.
  parameters: {type: object, properties: {tracking_no: {type: string}}, required: [tracking_no]}
  connection: {url: "ORIGIN/parcels/{tracking_no}", method: GET, rows: "result.events"}
  auth: {credential_key: carrier}
  examples: [Where is parcel KD123?, 快递KD123到哪了]
  roles: [operator, supervisor]
  mask: [phone]
  timeout_ms: 20000
- {source_id: tariffs, type: file, description: Data., connection: {path: tariffs.csv}, timeout_ms: 20000}
"""
SECRET = "tok-5f1c9e7a42"


@pytest.fixture(scope="module")
def world(make_stack):
    with Api() as api, ScriptedModel(repeats_the_results) as model:
        api.routes["parcels"] = {"result": {"events": [{"place": "Wuhan", "phone": "13800000000"}]}}
        hosts = json.dumps({"carrier": ["127.0.0.1"]})
        stack = make_stack(
            env=model.settings,
            secret_carrier=SECRET,
            credential_hosts=hosts,
            embedding_model="off",
            tool_timeout_ms=20_000,
        ).start()
        stack.load_demo()
        (stack.folder / "tariffs.csv").write_text("lane,price\nNorth,1200\n")
        (stack.folder / "sources.yaml").write_text(REGISTRY.replace("ORIGIN", api.url))
        yield stack, api, model, stack.run("sources", "add", "sources.yaml")
        stack.stop()


def test_an_added_source_is_routed_to_and_answers_without_a_model(world):
    stack, api, model, added = world
    assert "Sources added: 2" in added.stdout
    assert "tariffs: Its description is vague" in added.stderr
    operator = stack.token("operator")
    routed = stack.request("POST", "/v1/route", token=operator, json={"text": "track my parcel", "limit": 20}).json()
    assert (routed["tools"][0], "tariffs" in routed["tools"]) == ("carrier_parcels", False)
    model.play(repeats_the_results)
    for text in ("Where is parcel KD77?", "快递KD77到哪了"):
        answer = stack.ask(text, operator)
        assert (answer["status"], answer["planner"]) == ("answered", "builtin")
        assert answer["tables"][0]["rows"] == [["Wuhan", "****"]]
    assert [seen.headers["Authorization"] for seen in api.seen("parcels") if "KD77" in seen.path] == [
        f"Bearer {SECRET}"
    ]
    assert model.requests == []
    assert SECRET not in stack.log


async def test_changes_to_the_registry_are_audited_as_are_other_roles_attempts(world):
    stack = world[0]
    async with stack.home.nats() as bus:
        with pytest.raises(Refused, match="admin role"):
            await request(bus, REMOVE, One(token=stack.token(), source_id="tariffs"), Changed, after(60), 30)
    logged = "SELECT role, tool, code FROM ai_query_log WHERE kind = 'administered' AND tool LIKE 'sources.%'"
    wanted = {("admin", "sources.add", 0), ("supervisor", "sources.remove", 403)}
    eventually(lambda: wanted <= set(rows(stack.database_url(), logged)))


def test_a_model_combines_a_source_and_a_warehouse_tool(world):
    stack, _, model, _ = world
    model.play(asks(call("carrier_parcels", tracking_no="KD9"), call("findLowStock")), repeats_the_results)
    answer = stack.ask("Would parcel KD9 arriving help with whatever is below safety stock?", stack.token("operator"))
    assert [(one["tool"], one["code"]) for one in answer["calls"]] == [("carrier_parcels", 0), ("findLowStock", 0)]
    assert "Wuhan" in answer["text"]
    assert not any(hidden in json.dumps(model.requests) for hidden in (SECRET, "13800000000", "/parcels/"))


def test_auto_turns_to_the_model_only_when_unsure_and_survives_its_loss(world):
    stack, _, model, _ = world
    riddle = "Ponder the fragrant blossom brew and divulge its abundance"

    lookup = call("queryMeasures", measures=["on_hand"], where=[{"field": "product", "value": "jasmine tea"}])
    model.play(asks(lookup), shows("@1.on_hand"), Http(401))
    sure = stack.ask("How much jasmine tea do we have?")
    assert (sure["status"], sure["planner"], model.requests) == ("answered", "builtin", [])

    worded = stack.ask(riddle)
    assert (worded["status"], worded["planner"], worded["usage"]["model_calls"]) == ("answered", "llm", 2)
    assert "on hand. This is for jasmine tea" in worded["text"]
    assert "token" not in str(model.requests).lower()

    alone = stack.ask(riddle)
    assert (alone["status"], alone["planner"], alone["calls"]) == ("unsupported", "builtin", [])
    assert not model.faults


def test_one_bad_entry_among_hundreds_changes_nothing(world):
    stack = world[0]
    connection = {"url": f"http://127.0.0.1:{free_port()}/"}
    entries = [
        {"source_id": f"s{n}", "type": "rest", "description": "Any.", "connection": connection} for n in range(250)
    ]
    entries[-1]["roles"] = ["boss"]
    (stack.folder / "many.jsonl").write_text("\n".join(map(json.dumps, entries)))
    refused = stack.run("sources", "add", "many.jsonl", "--no-probe", check=False)
    assert refused.returncode == 1
    assert "Entry 250 (s249): roles.0" in refused.stderr
    assert [line.split()[0] for line in stack.run("sources", "list").stdout.splitlines()] == [
        "carrier_parcels",
        "tariffs",
    ]


def test_a_source_is_tested_and_removed(world):
    stack = world[0]
    assert "Fields: lane, price" in stack.run("sources", "test", "tariffs").stdout
    assert "1,200" in stack.call("tariffs")["message"]
    stack.run("sources", "remove", "tariffs")
    assert stack.call("tariffs")["code"] == 404
    assert "tariffs" not in stack.request("POST", "/v1/route", json={"text": "tariffs"}).json()["tools"]
    assert "no source tariffs" in stack.run("sources", "remove", "tariffs", check=False).stderr
