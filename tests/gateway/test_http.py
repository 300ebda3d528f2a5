import json
import re
import uuid
from datetime import timedelta

import pytest

from stockwise_shared._internal.identity.signing import Signer, generate_keys
from stockwise_shared._internal.text.phrases import language_of
from stockwise_shared.messages import Principal
from tests.fixtures.polling import eventually

QUESTION = {"text": "How much CF-1101 is in stock?"}
GOOD_BODIES = {
    "/v1/questions": QUESTION,
    "/v1/route": QUESTION,
    "/v1/approvals/x": {"decision": "approve"},
    "/v1/chat/completions": {"messages": [{"role": "user", "content": "hello"}]},
}


def test_every_route_turns_a_bad_token_away_whatever_its_body(stack):
    foreign = Signer(generate_keys()[0]).token(Principal(user="u", role="admin"), timedelta(hours=1))
    expired = stack.home.token(Principal(user="u", role="admin"), timedelta(hours=-1))
    paths = stack.http.get("/openapi.json").json()["paths"]
    routes = [(method, re.sub(r"{\w+}", "x", path)) for path in paths if "/v1/" in path for method in paths[path]]
    assert len(routes) >= 10
    for method, path in [*routes, ("post", "/mcp"), ("get", "/mcp")]:
        for token in (None, "nonsense", foreign, expired):
            for body in (json.dumps(GOOD_BODIES.get(path, {})), "{"):
                headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
                reply = stack.http.request(method, path, headers=headers, content=body if method == "post" else None)
                assert reply.status_code == 401, (path, token, body, reply.text)
                assert reply.headers["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize("headers", [{}, {"Idempotency-Key": "k"}])
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/questions", b""),
        ("/v1/questions", b"{"),
        ("/v1/questions", b"[]"),
        ("/v1/questions", b'{"text": "  "}'),
        ("/v1/questions", b'{"text": 7}'),
        ("/v1/questions", b'{"text": "\\ud800"}'),
        ("/v1/questions", '{"text": "库存"}'.encode("gbk")),
        ("/v1/questions", json.dumps({"text": "x" * 2001}).encode()),
        ("/v1/tools/queryInventory", b"[1]"),
        ("/v1/tools/queryInventory", b'{"sku": "\\ud800"}'),
        ("/v1/tools/queryInventory", b'{"sku": ' + b"[" * 400 + b"]" * 400 + b"}"),
        ("/v1/tools/queryInventory", b"[" * 5000),
        ("/v1/approvals/a.b", b'{"decision": "approve"}'),
        ("/v1/approvals/a", b'{"decision": "maybe"}'),
        ("/v1/route", b'{"text": "stock", "limit": 0}'),
        ("/v1/chat/completions", b'{"messages": []}'),
        ("/v1/chat/completions", b'{"messages": [{"role": "user", "content": "\\ud800"}]}'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_request_is_told_why(stack, path, body, headers):
    reply = stack.request("POST", path, content=body, headers={"Content-Type": "application/json", **headers})
    assert reply.status_code in (400, 422)
    assert reply.json()["error"]["message"]


async def test_a_form_is_asked_in_place_of_the_text_and_a_bad_one_runs_nothing(stack, on_hand):
    def post(form, text="Only this product"):
        return stack.request("POST", "/v1/questions", json={"text": text, "form": form})

    form = {"asks": ["on_hand"], "by": ["warehouse"], "where": [{"field": "product", "value": ["CF-1101"]}]}
    answer = post(form, "CF-1102 还有多少").json()
    assert (answer["status"], answer["language"]) == ("answered", "zh")
    assert await on_hand("CF-1101") in answer["text"]
    [understood] = answer["understood"]
    assert understood["form"] == form
    assert [part["job"] for part in understood["parts"]] == ["measure", "split", "filter"]
    assert understood["parts"][-1]["without"] == {"asks": ["on_hand"], "by": ["warehouse"]}

    for malformed in ({}, {"asks": ["nothing"]}, form | {"date_from": "soon"}, form | {"where": [{"op": "like"}]}):
        answer = post(malformed, QUESTION["text"]).json()
        assert (answer["status"], answer["calls"]) == ("unsupported", []), malformed
    assert post(["on_hand"]).status_code == 422
    reply = post(form | {"by": ["x" * 20_000]})
    assert (reply.status_code, "20,000 characters" in reply.json()["error"]["message"]) == (422, True)


def test_json_sent_as_a_form_is_told_the_header_that_it_lacks(stack):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = stack.request("POST", "/v1/questions", content=json.dumps(QUESTION), headers=form)
    assert (reply.status_code, "application/json" in reply.text) == (415, True)


@pytest.mark.parametrize("path", ["/v1/questions", "/mcp"])
@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_told_the_limit(stack, path, chunked):
    body = json.dumps({"text": "x" * 600_000}).encode()
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    reply = stack.request("POST", path, content=iter([body]) if chunked else body, headers=headers)
    assert (reply.status_code, "512 KiB" in reply.json()["error"]["message"]) == (413, True)


def test_a_key_sent_at_once_under_two_scopes_gives_only_one_of_them_the_answer(stack):
    key, agent = {"Idempotency-Key": uuid.uuid4().hex}, stack.child("agent")
    options = {"json": QUESTION, "headers": key | {"Accept": "text/event-stream"}}

    def start(token):
        options["headers"]["Authorization"] = f"Bearer {token}"
        return stack.http.send(stack.http.build_request("POST", "/v1/questions", **options), stream=True)

    agent.suspend()
    try:
        wide, narrow = start(stack.token(user="u1")), start(stack.token("customer", "u1", owner="OTHER"))
    finally:
        agent.resume()
    assert b"event: answer" in wide.read()
    assert b"event: answer" not in narrow.read()
    assert b"another token" in narrow.content


async def test_a_stream_has_progress_and_then_the_answer(stack, on_hand):
    reply = stack.request("POST", "/v1/questions", json=QUESTION, headers={"Accept": "text/event-stream"})
    *progress, (last, answer) = re.findall(r"event: (\w+)\ndata: (.*)\n\n", reply.text)
    assert {name for name, _ in progress} == {"progress"}
    assert last == "answer"
    assert await on_hand("CF-1101") in json.loads(answer)["text"]


def test_an_idempotency_key_holds_for_one_user_and_one_request(stack):
    key = {"Idempotency-Key": uuid.uuid4().hex}

    def ask(user, body=QUESTION):
        return stack.request("POST", "/v1/questions", token=stack.token(user=user), json=body, headers=key).json()

    first = ask("u1")
    assert ask("u1") == first
    assert ask("bo")["id"] != first["id"]
    assert ask("u1", {"text": "How much CF-1102 is in stock?"})["id"] != first["id"]


def test_a_write_sent_twice_under_one_key_waits_for_one_approval(stack):
    def approval(**headers):
        arguments = {"sku": "OD-3203", "warehouse": "HZ1", "quantity": 1}
        return stack.request("POST", "/v1/tools/lockInventory", json=arguments, headers=headers).json()["approval_id"]

    key = {"Idempotency-Key": uuid.uuid4().hex}
    assert approval(**key) == approval(**key) != approval()


def test_a_read_repeated_under_one_key_is_logged_again_only_if_it_may_show_more(stack):
    key = {"Idempotency-Key": uuid.uuid4().hex}
    for role in ("operator", "operator", "supervisor"):
        token = stack.token(role, "u1")
        reply = stack.request("POST", "/v1/tools/findLowStock", token=token, headers=key)
    path = f"/v1/questions/{reply.headers['Stockwise-Question-Id']}"

    def roles():
        return [step["role"] for step in stack.request("GET", path, token=token).json()["steps"]]

    eventually(lambda: "supervisor" in roles())
    assert roles() == ["operator", "supervisor"]


def test_a_record_is_there_at_once_for_its_asker_and_an_admin_only(stack):
    path = f"/v1/questions/{(answer := stack.ask(QUESTION['text'], stack.token(user='u1')))['id']}"
    assert stack.request("GET", path, token=stack.token(user="u1")).json()["answer"] == answer
    assert stack.request("GET", path, token=stack.token("admin")).json()["answer"] == answer
    assert stack.request("GET", path, token=stack.token(user="bo")).status_code == 404
    assert stack.request("GET", "/v1/questions/no.such").status_code == 404


def test_tools_are_the_callers_own_and_speak_the_language_asked_for(stack):
    def names(role):
        return {tool["name"] for tool in stack.request("GET", "/v1/tools", token=stack.token(role)).json()["tools"]}

    assert "lockInventory" in names("supervisor") - names("operator")
    assert "resolveEntities" not in names("admin")
    reply = stack.request("POST", "/v1/tools/findLowStock", headers={"Accept-Language": "fr, zh-CN;q=0.8, en;q=0.5"})
    assert "安全库存" in reply.json()["message"]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("en;q=0.2, zh-CN;q=0.9", "zh"),
        ("fr, zh_Hans ; q=0.5", "zh"),
        ("en-GB,zh", "en"),
        ("zh;q=0", "en"),
        (";,q=", "en"),
    ],
)
def test_the_language_is_the_one_weighted_highest(stack, header, language):
    reply = stack.request("POST", "/v1/tools/none", headers={"Accept-Language": header})
    assert language_of(reply.json()["message"]) == language


@pytest.mark.parametrize("number", ["1e999", "NaN"])
def test_a_number_out_of_range_is_not_taken_for_no_argument(stack, number):
    body, headers = f'{{"min_quantity": {number}}}', {"Content-Type": "application/json"}
    assert stack.request("POST", "/v1/tools/queryInventory", content=body, headers=headers).json()["code"] == 400


def test_a_monitor_may_ask_for_the_head_alone(stack):
    assert [stack.http.head(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]
