"""What release fc83daa stored, in a home that it filled itself: see make_home.py."""

import json
import tarfile
from pathlib import Path

import asyncpg
import pytest

from stockwise.cli.local import programs
from stockwise.cli.local.ports import free_port
from stockwise.cli.local.postgres_server import PostgresServer, database_url
from stockwise.cli.local.settings import CommandSettings
from stockwise.cli.migrate import migrate
from stockwise.loader.migrate import ROLES, create_database
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.client import connect
from tests.fixtures.nats import Nats
from tests.fixtures.polling import eventually, finish
from tests.fixtures.postgres import Database, rows, scalar
from tests.upgrade.make_home import SETTINGS

ARCHIVE = Path(__file__).with_name("fc83daa.tar.xz")


def unpack(folder):
    with tarfile.open(ARCHIVE) as packed:
        for member in packed:
            if member.isfile():
                (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                (folder / member.name).write_bytes(packed.extractfile(member).read())
    return json.loads((folder / "given.json").read_text())


async def execute(url, *scripts):
    connection = await asyncpg.connect(url)
    for script in scripts:
        await connection.execute(script)
    await connection.close()


def restore_postgres(folder):
    """With the four roles of that release, and no others."""
    passwords = json.loads((folder / "home/secrets.json").read_text())["postgres"]
    superuser = passwords.pop("postgres")
    server = PostgresServer(programs.postgres_bin(CommandSettings()), folder / "home/postgres", free_port())
    server.initialise(superuser)
    server.start()
    try:
        server.wait_until(server.accepts)
        roles = [f"CREATE ROLE stockwise_{role} LOGIN PASSWORD '{word}'" for role, word in passwords.items()]
        made = "CREATE DATABASE stockwise OWNER stockwise_loader"
        finish(execute(database_url(server.port, "postgres", superuser, "postgres"), *roles, made))
        finish(execute(database_url(server.port, "postgres", superuser), (folder / "database.sql").read_text()))
    finally:
        server.stop()


@pytest.fixture(scope="module")
def upgraded(make_stack):
    """With one place for each user, so that a service which did not give it back would stop the next request."""
    stack = make_stack(rate_per_minute=60, in_flight_per_user=1, **SETTINGS)
    stack.given = unpack(stack.folder)
    stack.tokens = stack.given["tokens"]
    restore_postgres(stack.folder)
    yield stack.start()
    stack.stop()


def get(stack, path, user="ada"):
    reply = stack.request("GET", path, token=stack.tokens[user])
    assert reply.status_code == 200, reply.text
    return reply.json()


def differences(old, new, path=""):
    """Where `new` lacks something of `old`. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [found for key in old for found in differences(old[key], new.get(key), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [found for n, one in enumerate(old) for found in differences(one, new[n], f"{path}[{n}]")]
    return [] if old == new else [(path, old, new)]


def test_its_tokens_get_the_data_that_they_got(upgraded):
    found = []
    for user, tool, arguments, before in upgraded.given["lookups"]:
        found += differences(before["data"], upgraded.call(tool, arguments, upgraded.tokens[user])["data"], tool)
    assert found == []
    assert upgraded.call("queryInventory", {"warehouse": "LS"}, upgraded.tokens["li"])["code"] == 403


def test_its_sources_are_routed_to_and_read(upgraded):
    ranked = upgraded.request("POST", "/v1/route", token=upgraded.tokens["li"], json={"text": "where is my parcel?"})
    assert ranked.json()["tools"][0] == "carrier_parcels"
    docks = upgraded.call("dock_bookings", {}, upgraded.tokens["sam"])
    assert [row["carrier"] for row in docks["data"]["rows"]] == ["Swift", "顺丰"]


def test_its_audit_log_opens_and_its_queued_messages_are_worked_through(upgraded):
    def questions():
        return get(upgraded, "/v1/audit/questions?days=3650")["questions"]

    eventually(lambda: sum(bool(one["status"]) for one in questions()) >= 4)
    for answer in (*upgraded.given["answers"], upgraded.given["unaudited"]):
        assert differences(answer, get(upgraded, f"/v1/questions/{answer['id']}", "li")["answer"]) == []
    [queued] = [one for one in questions() if one["text"] == "How many TEA-1 are in stock?"]
    assert queued["status"] == "unavailable", "its deadline passed long ago"
    assert "No use" in json.dumps(questions())
    assert ["unsupported", 1, 1] in [
        row[:3] for row in get(upgraded, "/v1/audit/reports?days=3650")["tables"][0]["rows"]
    ]
    assert json.loads(upgraded.run("dead-letters", "--json").stdout or "[]") == []


async def test_its_frontend_still_logs_in(upgraded):
    login = upgraded.given["frontend"].rpartition(":")[0]
    async with connect(f"{login}:{upgraded.home.state().nats_port}") as client:
        for code, units in (("NUT-3", "900"), ("TEA-1", "200.5")):
            assert units in (await client.ask(f"How many {code} are in stock?", token=upgraded.tokens["li"])).text


def test_its_decisions_stand_its_waiting_writes_can_be_approved_and_its_locks_released(upgraded):
    def decide(approval_id, decision="approve"):
        path = f"/v1/approvals/{approval_id}"
        return upgraded.request("POST", path, token=upgraded.tokens["ada"], json={"decision": decision}).json()

    def locked():
        return dict(rows(upgraded.database_url(), "SELECT sku_code, sum(locked_qty) FROM inventory GROUP BY 1"))

    *decided, lock, count = upgraded.given["approvals"]
    assert [card["id"] for card in get(upgraded, "/v1/approvals")["approvals"]] == [lock["id"], count["id"]]
    closed = get(upgraded, "/v1/approvals?state=closed")["approvals"]
    assert [card["state"] for card in closed] == ["rejected", "approved", "approved", "approved"]
    for one in decided:
        assert differences(one["result"], decide(one["id"], one["decision"])) == []
    assert locked() == {"TEA-1": 135, "NUT-3": 0, "JAM-2": 0}
    assert sum(row["quantity"] for row in upgraded.call("listHolds")["data"]["rows"]) == 125

    release = upgraded.call("lockInventory", {"action": "release", "sku": "TEA-1"}, upgraded.tokens["sam"])
    assert [decide(one)["code"] for one in (lock["id"], count["id"], release["approval_id"])] == [0, 0, 0]
    assert locked() == {"TEA-1": 10, "NUT-3": 7, "JAM-2": 0}
    assert " ERROR" not in upgraded.log and '"ERROR"' not in upgraded.log


@pytest.fixture
def deployed(postgres_server, tmp_path, monkeypatch):
    """The same database and queues on servers of one's own, which the settings name for `stockwise migrate`."""
    unpack(tmp_path)
    database, nats = Database(postgres_server, "earlier_release"), Nats(tmp_path / "home/nats")
    settings = {f"{role}_database_url": database.url(role) for role in ROLES}
    settings |= {"admin_database_url": postgres_server.url(), "nats_url": nats.url}
    for name, value in {**settings, "nats_admin_password": nats.password("admin")}.items():
        monkeypatch.setenv(f"STOCKWISE_{name.upper()}", value)
    finish(create_database(postgres_server.url(), database.name, postgres_server.passwords))
    finish(execute(database.url("postgres"), (tmp_path / "database.sql").read_text()))
    nats.start()
    yield database.url("loader"), nats
    nats.stop()
    finish(postgres_server.execute(f"DROP DATABASE {database.name} WITH (FORCE)"))


def columns(url):
    listed = "SELECT table_name, string_agg(quote_ident(column_name), ', ' ORDER BY ordinal_position)"
    return dict(rows(url, f"{listed} FROM information_schema.columns WHERE table_schema = 'public' GROUP BY 1"))


def contents(url, tables):
    async def read():
        connection = await asyncpg.connect(url)
        query = "SELECT array_agg(r::text ORDER BY r::text) FROM (SELECT {} FROM {}) r"
        found = {table: await connection.fetchval(query.format(names, table)) for table, names in tables.items()}
        await connection.close()
        return found

    return finish(read())


async def queued(nats):
    async with nats.connect() as admin:
        return [(await admin.jetstream().stream_info(name)).state.messages for name in ("QUESTIONS", "AUDIT")]


def test_a_deployment_is_left_as_it_was_by_a_failed_migration_and_whole_by_the_next(deployed):
    url, nats = deployed
    # A table of the user's own, with a name that one of the last migrations needs.
    rows(url, "CREATE TABLE app_holds (mine TEXT)")
    tables, messages = columns(url), finish(queued(nats))
    before = contents(url, tables)
    with pytest.raises(StockwiseError, match=r'(?s)"app_holds" already exists.*Nothing in them has changed'):
        migrate()
    assert columns(url) == tables and contents(url, tables) == before

    rows(url, "DROP TABLE app_holds")
    migrate()
    kept = tables.keys() - {"app_holds", "alembic_version", "app_data_version", "app_loaded_tables"}
    assert contents(url, {table: tables[table] for table in kept}) == {table: before[table] for table in kept}
    assert finish(queued(nats)) == messages and all(messages)

    later = scalar(url, "UPDATE alembic_version SET version_num = '9999' RETURNING version_num")
    with pytest.raises(StockwiseError, match=f"written by a later release.*{later}"):
        migrate()
