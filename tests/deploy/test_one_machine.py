"""The systemd units, as systemd reads them, and the TLS proxy's configuration in a real nginx."""

import json
import shutil
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPSConnection
from pathlib import Path

import asyncpg
import httpx
import pytest

from stockwise.cli.local import programs
from stockwise.cli.local.child import Child
from stockwise.cli.local.ports import free_port, is_listening
from stockwise.cli.local.settings import CommandSettings
from tests.fixtures.certificates import self_signed
from tests.fixtures.people import PASSWORD, as_admin, code_of, new_name
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import scalar
from tests.fixtures.stack import STOCKWISE

DEPLOY = Path(__file__).parents[2] / "deploy"


def nginx_program():
    def fetch(folder):
        if not programs.from_apt("nginx", folder):
            (folder / "nginx").symlink_to(programs.from_conda_forge(settings, "nginx", "nginx").parent / "sbin/nginx")

    settings = CommandSettings()
    folder = settings.cache_dir / "programs" / "proxy"
    return shutil.which("nginx") or programs._fetched(folder, "nginx", fetch, "Install nginx.") / "nginx"


@pytest.fixture(scope="module")
def proxy(stack, tmp_path_factory):
    """The example with only its addresses and files changed. Gives a client, and the address without TLS."""
    folder, plain, secure = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    certificate, key = self_signed(folder)
    example = (DEPLOY / "nginx/stockwise.conf").read_text()
    for written, ours in {
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "http://127.0.0.1:8080": stack.url,
        "/etc/ssl/stockwise/fullchain.pem": certificate,
        "/etc/ssl/stockwise/key.pem": key,
    }.items():
        assert example.count(written) == 1
        example = example.replace(written, str(ours))
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "scgi", "uwsgi"))
    around = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch}\n{example} }}"
    (folder / "nginx.conf").write_text(around)
    nginx = Child("nginx", [nginx_program(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], log=folder / "log")
    nginx.start()
    try:
        nginx.wait_until(lambda: is_listening(secure))
        trusting = ssl.create_default_context(cafile=certificate)
        with httpx.Client(base_url=f"https://127.0.0.1:{secure}", verify=trusting, timeout=90, trust_env=False) as http:
            yield http, f"http://127.0.0.1:{plain}"
    finally:
        nginx.stop()


async def test_a_question_is_streamed_through_the_proxy(proxy, stack):
    http, question = proxy[0], "List the overdue orders"
    direct, headers = stack.ask(question), {"Authorization": f"Bearer {stack.token()}", "Accept": "text/event-stream"}
    holder = await asyncpg.connect(stack.database_url())
    try:
        await holder.execute("BEGIN; LOCK outbound_orders")
        with http.stream("POST", "/v1/questions", json={"text": question}, headers=headers) as reply:
            lines = reply.iter_lines()
            # No figure can be had yet, so this event was not held back until the answer.
            assert next(lines) == "event: progress"
            await holder.execute("ROLLBACK")
            answer = json.loads([line for line in lines if line][-1].removeprefix("data: "))
    finally:
        await holder.close()
    assert (answer["status"], answer["text"]) == ("answered", direct["text"])


def test_the_proxy_keeps_visitors_on_tls_and_leaves_limits_to_the_gateway(proxy, stack):
    http, plain = proxy
    assert http.get(f"{plain}/readyz").headers["Location"] == "https://127.0.0.1/readyz"
    assert "max-age" in http.get("/").headers["Strict-Transport-Security"]
    # The length is only declared: a refusal that comes while the body is being sent may cut the connection first.
    headers = {"Authorization": f"Bearer {stack.token()}", "Content-Length": "1100000"}
    trusting = ssl.create_default_context()
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    with closing(HTTPSConnection("127.0.0.1", http.base_url.port, timeout=20, context=trusting)) as connection:
        connection.request("POST", "/v1/questions", headers=headers)
        refused = connection.getresponse()
        assert (refused.status, json.load(refused)["error"]["code"]) == (413, 413)


def test_a_session_through_the_proxy_is_for_tls_alone_and_its_address_is_the_real_one(proxy, stack):
    http, name = proxy[0], new_name()
    headers = {"Stockwise-Page": "1", "Origin": str(http.base_url), "X-Forwarded-For": "2001:db8::7"}
    code = code_of(as_admin(stack, "people", user=name, role="operator"))
    accepted = http.post("/auth/link", json={"code": code, "password": PASSWORD}, headers=headers)
    assert "; secure" in accepted.headers["Set-Cookie"].lower()
    assert http.get("/v1/me", headers=headers).json()["user"] == name
    http.cookies.clear()
    logged = """SELECT detail->>'address' FROM ai_query_log WHERE "user" = $1 AND frontend = 'admin'"""
    assert eventually(lambda: scalar(stack.database_url(), logged, name)) == "127.0.0.1"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="This machine has no systemd.")
def test_systemd_finds_no_fault_in_the_units(tmp_path):
    for unit in (DEPLOY / "systemd").iterdir():
        (tmp_path / unit.name).write_text(unit.read_text().replace("/opt/stockwise/.venv/bin/stockwise", STOCKWISE))
    done = subprocess.run(["systemd-analyze", "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    # It only warns of a misspelt line.
    assert (done.returncode, [line for line in done.stderr.splitlines() if "stockwise" in line]) == (0, [])
