"""`token`, `frontend`, and which secrets each service is given."""

import jwt
import pytest

from stockwise.cli.local import environment
from stockwise.loader import demo
from stockwise_shared import client
from stockwise_shared._internal.bus.permissions import SERVICES
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import rows


def test_a_token_is_printed_alone_and_carries_its_scope(stack):
    printed = stack.run("token", "--user", "007", "--role", "operator", "--warehouse", "001", "--warehouse", "B,C")
    [token] = printed.stdout.split()
    claims = jwt.decode(token, options={"verify_signature": False})
    assert (claims["sub"], claims["role"], claims["warehouses"]) == ("007", "operator", ["001", "B,C"])
    assert stack.request("GET", "/v1/tools", token=token).status_code == 200


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["token", "--user", "u", "--role", "customer"], "needs --owner"),
        (["token", "--user", "u", "--role", "operator", "--owner", ""], "cannot be blank"),
        (["frontend", "add", "gateway"], "Stockwise's own"),
        (["frontend", "add", "a.*"], "letters, digits"),
    ],
)
def test_a_login_that_would_be_too_wide_is_refused(stack, arguments, cause):
    done = stack.run(*arguments, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


async def test_a_frontend_can_ask_from_when_it_is_added_until_it_is_removed(stack):
    url = stack.run("frontend", "add", "dock-door").stdout.strip()
    async with client.connect(url) as frontend:
        assert (await frontend.ask(demo.QUESTIONS["zh"][0], token=stack.token())).status == "answered"
    assert "dock-door" in stack.run("frontend", "list").stdout.split()
    stack.run("frontend", "remove", "dock-door")
    with pytest.raises(client.Unreachable, match="Could not connect"):
        async with client.connect(url):
            pass
    logged = "SELECT tool FROM ai_query_log WHERE kind = 'administered' AND detail->>'name' = 'dock-door' ORDER BY at"
    eventually(lambda: rows(stack.database_url(), logged) == [("frontends.add",), ("frontends.remove",)])


def test_each_running_service_holds_only_its_own_secrets(stack):
    secrets = stack.home.secrets()
    held = {service: "\n".join(stack.child(service).environ().values()) for service in SERVICES}

    def holders(secret):
        return {service for service in SERVICES if secret in held[service]}

    assert holders(secrets.postgres["reader"]) == holders(secrets.postgres["writer"]) == {"executor"}
    assert holders(secrets.postgres["audit"]) == {"audit"}
    assert holders(secrets.postgres["loader"]) == {"loader"}
    assert holders(secrets.grant_private_key) == {"router"}
    assert holders(secrets.sealing_key) == {"executor"}
    assert all(holders(secrets.nats[service]) == {service} for service in SERVICES)
    for secret in (secrets.token_private_key, secrets.postgres["postgres"]):
        assert not holders(secret)
    assert not holders(secrets.nats["admin"])


@pytest.mark.parametrize(
    ("name", "gets_it"),
    [
        ("STOCKWISE_SECRET_CARRIER", {"executor"}),
        ("STOCKWISE_LLM_API_KEY", {"agent"}),
        ("STOCKWISE_TOKEN_PRIVATE_KEY", set()),
        ("AWS_SECRET_ACCESS_KEY", set()),
        *((name, set(SERVICES)) for name in ("OTEL_EXPORTER_OTLP_ENDPOINT", "https_proxy", "SSL_CERT_FILE", "HF_HOME")),
    ],
)
def test_a_variable_reaches_only_the_services_that_it_is_for(name, gets_it):
    assert {service for service in SERVICES if environment.for_service(service, {name: "x"})} == gets_it
