"""Giving access and taking it away, through real processes."""

import asyncio
import json
import re
import uuid
from datetime import timedelta

import pytest

from stockwise.loader import demo
from stockwise_shared.client import Client, Refused
from stockwise_shared.messages import Principal
from tests.fixtures.api import Api, Send
from tests.fixtures.people import PASSWORD, as_admin, audited, browser_of, code_of, new_name, signed_in
from tests.fixtures.polling import eventually

QUESTION = "How much CF-1101 is in stock?"
MCP = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "queryInventory", "arguments": {}}}


def paths(answer_id):
    return {
        "question": ("POST", "/v1/questions", {"text": QUESTION}),
        "record": ("GET", f"/v1/questions/{answer_id}", None),
        "tool": ("POST", "/v1/tools/queryInventory", {}),
        "tools": ("GET", "/v1/tools", None),
        "export": ("POST", "/v1/tools/queryInventory/export", {"sku": "CF-1101"}),
        "approvals": ("GET", "/v1/approvals", None),
        "suggestions": ("GET", "/v1/suggestions", None),
        "chat": ("POST", "/v1/chat/completions", {"messages": [{"role": "user", "content": QUESTION}]}),
        "route": ("POST", "/v1/route", {"text": QUESTION}),
        "quiet": ("DELETE", "/v1/quiet-hours", None),
        "mcp": ("POST", "/mcp", MCP),
    }


def routes(stack):
    """The description of each, by its method and path."""
    described = stack.http.get("/openapi.json").json()["paths"]
    return {(method, path): about for path in described for method, about in described[path].items()}


def propose(stack, token):
    waiting = stack.call("createStocktakeTask", {"warehouse": "CD2", "zone": "H1"}, token)
    assert waiting["code"] == 202, waiting
    return waiting["approval_id"]


async def test_disabling_a_person_closes_every_path(stack):
    user, kept = new_name(), {"Idempotency-Key": uuid.uuid4().hex, "Accept": "application/json, text/event-stream"}
    page, token = signed_in(stack, user, role="supervisor"), stack.token("supervisor", user)
    program = browser_of(stack)
    program.headers["Authorization"] = f"Bearer {token}"
    answer, approval_id = stack.ask(QUESTION, token), propose(stack, token)
    unused_code = code_of(as_admin(stack, "people/handheld", user=user))

    def statuses():
        return {
            (who, name): client.request(method, path, json=body, headers=kept).status_code
            for who, client in (("page", page), ("program", program))
            for name, (method, path, body) in paths(answer["id"]).items()
        }

    assert set(statuses().values()) == {200}
    async with stack.home.nats() as connection:
        frontend, question_id = Client(connection, "admin"), uuid.uuid4().hex
        await frontend.ask(QUESTION, token=token, question_id=question_id)

        await asyncio.to_thread(stack.run, "users", "disable", user)

        # The promise is 5 s. Only the first path is given that long, and the rest no time at all.
        eventually(lambda: program.post("/v1/tools/queryInventory").status_code == 401, 5)
        assert set(statuses().values()) == {401}
        readable = [path for method, path in routes(stack) if method == "get" and path.startswith("/v1/")]
        assert len(readable) > 20
        for client in (page, program):
            found = {path: client.get(re.sub(r"\{\w+}", answer["id"], path)).status_code for path in readable}
            assert {path: status for path, status in found.items() if status != 401} == {}
        for attempt in (
            frontend.ask(QUESTION, token=token),
            frontend.ask(QUESTION, token=token, question_id=question_id),
            frontend.decide(approval_id, "approve", token=token),
        ):
            with pytest.raises(Refused, match="disabled"):
                await attempt

    assert approval_id not in stack.request("GET", "/v1/approvals").text
    assert stack.request("POST", f"/v1/approvals/{approval_id}", json={"decision": "approve"}).json()["code"] == 409
    fresh = browser_of(stack)
    assert fresh.post("/auth/password", json={"user": user, "password": PASSWORD}).status_code == 403
    assert fresh.post("/auth/link", json={"code": unused_code}).status_code == 410
    assert stack.request("GET", "/v1/me", token=stack.token("admin", user.upper())).status_code == 401

    as_admin(stack, "people/enable", user=user)
    assert fresh.post("/auth/password", json={"user": user, "password": PASSWORD}).status_code == 204
    assert [client.get("/v1/me").status_code for client in (fresh, page, program)] == [200, 401, 401]


async def test_narrowing_reaches_tokens_kept_answers_and_waiting_writes(stack, on_hand):
    user, key = new_name(), {"Idempotency-Key": uuid.uuid4().hex}
    as_admin(stack, "people", user=user, role="supervisor")
    token = stack.token("supervisor", user)
    wide = stack.request("POST", "/v1/questions", token=token, json={"text": QUESTION}, headers=key).json()
    approval_id = propose(stack, token)

    as_admin(stack, "people/change", user=user, role="supervisor", warehouses=["HZ1"])

    eventually(lambda: stack.call("queryInventory", {"warehouse": "CD2"}, token)["code"] == 403, 5)
    narrow = stack.ask(QUESTION, token)["text"]
    assert narrow == stack.ask(QUESTION, stack.token(warehouses=["HZ1"]))["text"] != wide["text"]
    assert stack.request("POST", "/v1/questions", token=token, json={"text": QUESTION}, headers=key).status_code == 409
    assert stack.request("GET", f"/v1/questions/{wide['id']}", token=token).status_code == 404
    assert stack.request("POST", f"/v1/approvals/{approval_id}", json={"decision": "approve"}).json()["code"] == 409


def test_tokens_are_listed_and_revoked_singly_and_a_name_needs_no_account_to_be_disabled(stack):
    user = new_name()
    printed = stack.run("token", "--user", user, "--role", "operator", "--label", "ERP").stdout.strip()
    made = as_admin(stack, "tokens", user=user, role="operator", label="Kiosk")
    unseen = stack.home.token(Principal(user=user, role="operator"), timedelta(days=2))

    def statuses():
        return [stack.request("GET", "/v1/me", token=token).status_code for token in (printed, made["token"], unseen)]

    def listed():
        everything = as_admin(stack, "tokens", method="GET")["tokens"]
        return {token["label"]: token["id"] for token in everything if token["principal"]["user"] == user}

    assert statuses() == [200, 200, 200]
    eventually(lambda: listed().keys() == {"ERP", "Kiosk", None})
    stack.run("tokens", "revoke", printed)
    eventually(lambda: statuses() == [401, 200, 200], 5)
    as_admin(stack, f"tokens/{made['listed']['id']}", method="DELETE")
    eventually(lambda: statuses() == [401, 401, 200], 5)
    assert listed().keys() == {None}

    as_admin(stack, "people/disable", user=user)
    eventually(lambda: statuses() == [401, 401, 401], 5)
    assert not listed()


def test_a_code_that_the_data_lacks_is_caught_and_never_gives_a_zero(stack):
    user, typo = new_name(), f"{demo.OWNER}X"
    refused = stack.run("users", "add", user, "--role", "customer", "--owner", typo, check=False)
    assert refused.returncode == 1
    assert f"no goods owner {typo}. It has: {demo.OWNER}" in refused.stderr
    assert "HZ1" in as_admin(stack, "tokens", 422, user=user, role="operator", warehouses=["HZ"])["error"]["message"]

    token = stack.token("customer", owner=typo)
    assert typo in as_admin(stack, "tokens/signed", token=token)["warnings"][0]
    answer = stack.ask("How much stock do I have?", token)
    assert (answer["status"], typo in answer["text"]) == ("denied", True)

    as_admin(stack, "people", user=user, role="customer", owner=demo.OWNER.lower(), warehouses=["hz1", "HZ1"])
    as_admin(stack, "people", 409, user=user.upper(), role="operator")
    as_admin(stack, "people", user=new_name(), role="customer", owner=typo, not_loaded_yet=True)
    listed = map(json.loads, stack.run("users", "list", "--json").stdout.splitlines())
    rights = next(person["rights"] for person in listed if person["user"] == user)
    assert rights == {"role": "customer", "warehouses": ["HZ1"], "owner": demo.OWNER}


@pytest.fixture
def hook():
    with Api() as api:
        api.routes["hook"] = Send(b"ok")
        yield f"{api.url}/hook"


def test_every_admin_action_is_audited_and_refused_for_other_roles(stack, hook):
    """Those of imports, feeds and columns are tried with the loader's tests, and those of sources with theirs."""
    admin, other, user = new_name(), new_name(), new_name()
    token_id = as_admin(stack, "tokens", user=user, role="operator")["listed"]["id"]
    who, rights = {"user": user}, {"user": user, "role": "operator"}
    actions = {
        "people.add": ("POST", "/v1/people", rights),
        "people.change": ("POST", "/v1/people/change", rights),
        "people.invite": ("POST", "/v1/people/invite", who),
        "people.handheld": ("POST", "/v1/people/handheld", who),
        "people.first_admin": ("POST", "/v1/people/first-admin", None),
        "tokens.make": ("POST", "/v1/tokens", rights),
        "tokens.note": ("POST", "/v1/tokens/signed", {"token": stack.token()}),
        "tokens.revoke": ("DELETE", f"/v1/tokens/{token_id}", None),
        "people.disable": ("POST", "/v1/people/disable", who),
        "people.enable": ("POST", "/v1/people/enable", who),
        "destinations.name": ("PUT", f"/v1/destinations/{user}", {"kind": "slack", "address": hook}),
        "destinations.test": ("POST", f"/v1/destinations/{user}/test", None),
        "destinations.remove": ("DELETE", f"/v1/destinations/{user}", None),
    }
    for_admins = ("/v1/people", "/v1/tokens", "/v1/destinations", "/v1/audit", "/v1/health")
    own = [(method, path) for method, path in routes(stack) if path.startswith(for_admins)]
    assert len(actions) == sum(method != "get" for method, _ in own), "a new route needs its line above"

    for name, role, status in ((other, "supervisor", 403), (admin, "admin", 200)):
        reads = [("GET", path, None) for method, path in own if method == "get"]
        for method, path, body in (*actions.values(), *reads):
            assert stack.request(method, path, token=stack.token(role, name), json=body).status_code == status, path
        assert audited(stack, name, len(actions)) == [(action, 0 if status == 200 else status) for action in actions]

    own_access = stack.request("POST", "/v1/people/disable", token=stack.token("admin", admin), json={"user": admin})
    assert own_access.status_code == 409
    reports = stack.request("GET", "/v1/audit/reports", token=stack.token("admin"))
    assert user in json.dumps(next(table for table in reports.json()["tables"] if table["key"] == "admin_actions"))
