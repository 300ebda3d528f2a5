"""A backup made while people ask and write, and the home that is restored from it."""

import json
import shutil
import socket
import stat
import tempfile
import zipfile
from pathlib import Path

import psutil
import pytest

from stockwise.cli.backups import archive, restoring
from stockwise.cli.backups.belongings import belongings_of
from stockwise.cli.deploy import rotate
from stockwise.cli.local.home import Home, State
from stockwise.cli.local.secrets import SUPERUSER
from stockwise.cli.local.settings import CommandSettings, variables
from stockwise.cli.local.stack import Stack
from stockwise.loader import demo
from stockwise_shared._internal.errors import StockwiseError
from tests.faults.load import Load, question_about
from tests.fixtures.api import Api
from tests.fixtures.people import PASSWORD, as_admin, signed_in
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import rows, scalar

SECRET = "it's ${HOME} #1\\"
SOURCE = """
- source_id: carrier_parcels
  type: rest
  description: Where a parcel is now, by tracking number.
  parameters: {type: object, properties: {tracking_no: {type: string}}, required: [tracking_no]}
  connection: {url: "ORIGIN/parcels/{tracking_no}", rows: events}
  auth: {credential_key: carrier}
  timeout_ms: 20000
- {source_id: tariffs, type: file, description: Freight prices by lane., connection: {path: tariffs.csv}}
"""
ADMINISTERED = "SELECT count(*) FROM ai_query_log WHERE kind = 'administered' AND tool = $1"
LOGGED = "SELECT t::text FROM ai_query_log t"
SIGNING_OUT = {"app_people_state", "app_people_links", "app_people_tokens"}
TABLES = """
    SELECT format('%I.%I', schemaname, tablename) FROM pg_tables
    WHERE schemaname NOT IN ('pg_catalog', 'information_schema')
"""


def contents(stack):
    """A digest of every table's rows."""
    url = stack.database_url(SUPERUSER)
    digest = "SELECT '{0}', count(*), sum(hashtextextended(t::text, 0)) FROM {0} t"
    found = rows(url, " UNION ALL ".join(digest.format(table) for (table,) in rows(url, TABLES)))
    return {table.removeprefix("public."): tuple(rest) for table, *rest in found}


def accounts(stack):
    kept = "SELECT name, rights::text, password_hash, disabled FROM app_people WHERE rights IS NOT NULL ORDER BY key"
    return rows(stack.database_url(SUPERUSER), kept)


def approved(stack, tool, arguments):
    asked = stack.call(tool, arguments)
    done = stack.request("POST", f"/v1/approvals/{asked['approval_id']}", json={"decision": "approve"}).json()
    assert done["code"] == 0, done


def test_a_backup_made_under_load_restores_a_home_that_works_the_same(make_stack):
    with (
        Api() as api,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
        tempfile.TemporaryDirectory() as run,
    ):
        api.routes["parcels"] = {"events": [{"place": "Wuhan"}]}
        old = make_stack(
            now=demo.PINNED_NOW.isoformat(),
            tool_timeout_ms=20_000,
            secret_carrier=SECRET,
            credential_hosts=json.dumps({"carrier": ["127.0.0.1"]}),
        )
        old.start().load_demo()
        (old.folder / "tariffs.csv").write_text("lane,price\nNorth,1200\n")
        (old.folder / "sources.yaml").write_text(SOURCE.replace("ORIGIN", api.url))
        old.run("sources", "add", "sources.yaml", "--no-probe")
        approved(old, "teachWord", {"word": "house brew", "means": "CF-1001"})
        approved(old, "lockInventory", {"sku": "CF-1002", "all": True, "reason": "A recall"})
        browser = signed_in(old, "mei", role="operator", warehouses=["HZ1"])
        as_admin(old, "people", user="left", role="operator")
        as_admin(old, "people/disable", user="left")
        [session] = browser.cookies.values()
        assert old.request("GET", "/v1/me", token=session).status_code == 200
        (old.home.path / "notes").mkdir()
        (old.home.path / "notes" / "交接.txt").write_text("kept")
        token, file = old.token(), old.folder / "backup.zip"
        answer, before = old.ask("How many house brew are on hand?", token), contents(old)
        holds, people = old.call("listHolds", {"sku": "CF-1002"})["data"], accounts(old)
        assert "A recall" in str(holds)
        logged = set(rows(old.database_url(), LOGGED))
        # From a terminal that has none of the settings.
        old.env = make_stack().env | {"STOCKWISE_HOME": str(old.home.path)}

        with Load(old) as load:
            # Its events are then still in NATS when the backup is made.
            old.child("audit").suspend()
            unstored = old.ask(question_about("CF-1003"))
            old.run("backup", file)
            old.child("audit").resume()
            load.until_answered()
        changed_by_the_load = {table for table, digest in contents(old).items() if digest != before[table]}
        eventually(lambda: scalar(old.database_url(), ADMINISTERED, "home.backup"))
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        old.stop()
        assert "carrier" not in (old.home.path / "state.json").read_text().lower()
        shutil.rmtree(old.home.path)
        (old.folder / "tariffs.csv").unlink()

        systemd.bind(f"{run}/notify")
        systemd.settimeout(10)
        restored, new = make_stack(), make_stack(env={"NOTIFY_SOCKET": f"{run}/notify"})
        printed = restored.run("restore", file).stdout
        assert f"The source tariffs reads {old.folder / 'tariffs.csv'}, which this machine does not have" in printed
        # A stopped home may be copied elsewhere, and given new secrets.
        shutil.copytree(restored.home.path, new.home.path)
        rotate("services", new.home.path)
        rotate("tokens", new.home.path, overlap=True)
        new.start()
        assert systemd.recv(100) == b"READY=1"

        # As soon as it is ready, and with nothing set again.
        tools = new.request("GET", "/v1/tools").json()["tools"]
        assert "carrier_parcels" in [tool["name"] for tool in tools]
        assert new.ask("How many house brew are on hand?")["text"] == answer["text"]
        assert new.call("carrier_parcels", {"tracking_no": "KD7"})["data"]["rows"] == [{"place": "Wuhan"}]
        assert api.seen("parcels")[-1].headers["Authorization"] == f"Bearer {SECRET}"
    assert (new.home.path / "notes" / "交接.txt").read_text() == "kept"
    assert new.request("GET", "/v1/tools", token=token).status_code == 401
    assert new.request("GET", "/v1/tools", token=new.token("operator", "left")).status_code == 401
    assert new.request("GET", "/v1/me", token=session).status_code == 401

    after = contents(new)
    assert after.keys() == before.keys()
    # The backup may catch the load between a lock and its release, which leave this table as it was.
    under_way = {"app_held_stock"}
    assert {table for table in after if after[table] != before[table]} <= changed_by_the_load | under_way | SIGNING_OUT
    assert new.call("listHolds", {"sku": "CF-1002"})["data"] == holds
    assert accounts(new) == people
    assert {"mei", "left"} <= {name for name, *_ in people}
    assert logged and logged <= set(rows(new.database_url(), LOGGED))
    assert not changed_by_the_load & {"products", "outbound_orders", "app_words", "app_sources"}
    browser.base_url = new.url
    browser.post("/auth/password", json={"user": "mei", "password": PASSWORD}).raise_for_status()
    assert browser.get("/v1/me").json()["warehouses"] == ["HZ1"]
    eventually(lambda: scalar(new.database_url(), ADMINISTERED, "home.restore"))
    for kept in (answer, unstored):
        eventually(lambda kept=kept: new.request("GET", f"/v1/questions/{kept['id']}").json().get("answer") == kept)

    # Each write is there whole or not at all: its approval, its ledger row, the stock, and its audit event.
    url = new.database_url()
    locks = "SELECT id FROM app_approvals WHERE decision = 'approve' AND arguments->>'sku' = 'OD-3008'"
    writes = sorted(rows(url, locks))
    assert writes
    assert sorted(rows(url, f"SELECT reference_no FROM inventory_movements WHERE reference_no IN ({locks})")) == writes
    locked = scalar(url, "SELECT sum(locked_qty) FROM inventory WHERE sku_code = 'OD-3008'")
    assert locked == load.locked_before + len(writes) % 2
    held = "SELECT coalesce(sum(quantity), 0) FROM app_held_stock WHERE sku_code = 'OD-3008'"
    assert scalar(url, held) == len(writes) % 2
    decided = "SELECT substr(step, 9) FROM ai_query_log WHERE kind = 'decided' AND detail::text LIKE '%OD-3008%'"
    eventually(lambda: sorted(rows(url, decided)) == writes)
    approved(new, "lockInventory", {"sku": "CF-1003", "warehouse": "HZ1", "quantity": 1, "action": "lock"})
    assert "is running in" in refusal(file, new.home)

    assert new.home.secrets().postgres["reader"] != restored.home.secrets().postgres["reader"]
    assert new.request("GET", "/v1/me", token=restored.token()).status_code == 200
    with pytest.raises(StockwiseError, match="Stop it first"):
        rotate("tokens", new.home.path)
    new.stop()
    rotate("tokens", new.home.path, overlap=True)
    assert restored.home.secrets().token_public_key not in new.home.secrets().token_public_key


@pytest.fixture
def file(tmp_path):
    """Whole as an archive, with no real database in it."""
    manifest = archive.Manifest(made_at=demo.PINNED_NOW, postgres_major=14, nats_port=1, settings={}, paths_in_home={})
    with archive.writing(path := tmp_path / "backup.zip") as written:
        written.writestr(archive.MANIFEST, manifest.model_dump_json())
        written.writestr(zipfile.ZipInfo(archive.DATABASE), "no dump")
        written.writestr(archive.MESSAGES, "")
        written.writestr("home/secrets.json", Home(tmp_path / "old").secrets().model_dump_json())
    return path


def refusal(file, home):
    with pytest.raises(StockwiseError) as raised:
        restoring.restore(file, home, CommandSettings())
    return str(raised.value)


@pytest.mark.parametrize("damage", [lambda whole: whole[:-40], lambda whole: whole.replace(b"no dump", b"no dumb")])
def test_a_damaged_backup_is_refused_before_anything_is_made(file, tmp_path, damage):
    file.write_bytes(damage(file.read_bytes()))
    assert "is damaged" in refusal(file, Home(tmp_path / "new"))
    assert not (tmp_path / "new").exists()


def test_a_later_releases_backup_is_refused(tmp_path):
    with archive.writing(file := tmp_path / "later.zip") as written:
        written.writestr(archive.MANIFEST, json.dumps({"version": archive.VERSION + 1}))
    assert "later release" in refusal(file, Home(tmp_path / "new"))


def test_a_home_that_holds_anything_is_left_as_it_is(file, tmp_path):
    secrets = (home := Home(tmp_path / "old")).secrets()
    assert "is not empty: it has secrets.json" in refusal(file, home)
    assert home.secrets() == secrets


def test_a_restore_that_was_killed_is_not_served_and_one_that_fails_leaves_nothing(file, tmp_path):
    home = Home(tmp_path / "new")
    (home.restoring / "home" / "postgres").mkdir(parents=True)
    with pytest.raises(StockwiseError, match="has not finished"), Stack(home, CommandSettings()):
        pass
    children = psutil.Process().children()
    assert "Nothing was restored: pg_restore" in refusal(file, home)
    assert {path.suffix for path in home.path.iterdir()} == {".lock"}
    assert set(psutil.Process().children()) <= set(children)


def test_only_a_whole_backup_replaces_a_file_and_only_a_backup(file, tmp_path):
    whole = file.read_bytes()
    with pytest.raises(KeyboardInterrupt), archive.writing(file):
        raise KeyboardInterrupt
    assert file.read_bytes() == whole
    assert not list(tmp_path.glob(".*"))
    (sheet := tmp_path / "stock.csv").write_text("sku,qty\n")
    with pytest.raises(StockwiseError, match="is not a backup"), archive.writing(sheet):
        pass
    with pytest.raises(StockwiseError, match="No such file"), archive.writing(tmp_path / "absent" / "backup.zip"):
        pass


def test_a_file_that_a_setting_names_moves_into_the_home_and_stays_there(file, tmp_path):
    home, mapping = Home(tmp_path / "old"), tmp_path / "wms.yaml"
    mapping.write_text("tables: {}")
    shutil.copy(file, home.path)

    def belongings(named):
        given = {"STOCKWISE_MAPPING": named, "STOCKWISE_SECRET_WMS": "wms.yaml", "STOCKWISE_HOME": str(home.path)}
        return belongings_of(
            home, State(gateway_port=1, nats_port=1, postgres_port=1, given=given, started_in=tmp_path)
        )

    first = belongings("wms.yaml")
    assert first.settings == {"STOCKWISE_SECRET_WMS": "wms.yaml"}
    assert first.paths_in_home == {"STOCKWISE_MAPPING": "files/mapping/wms.yaml"}
    assert first.files == {"secrets.json": home.path / "secrets.json", "files/mapping/wms.yaml": mapping}
    (moved := home.path / "files/mapping/wms.yaml").parent.mkdir(parents=True)
    mapping.rename(moved)
    second = belongings(str(moved))
    assert (second.paths_in_home, second.files["files/mapping/wms.yaml"]) == (first.paths_in_home, moved)
    with pytest.raises(StockwiseError, match="which is gone"):
        belongings("wms.yaml")


def test_the_environment_and_dotenv_win_over_what_the_home_keeps(tmp_path, monkeypatch):
    kept = {"STOCKWISE_PORT": "1", "STOCKWISE_NATS_PORT": "2", "STOCKWISE_HOST": "::1", "STOCKWISE_SECRET_A": "${B}"}
    (tmp_path / "settings.json").write_text(json.dumps(kept), encoding="utf-8-sig")
    (tmp_path / ".env").write_text(f"STOCKWISE_HOME={tmp_path}\nSTOCKWISE_NATS_PORT=20\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("STOCKWISE_HOME", raising=False)
    monkeypatch.setenv("STOCKWISE_PORT", "10")
    settings = CommandSettings()
    assert (settings.port, settings.nats_port, settings.host) == (10, 20, "::1")
    assert variables()["STOCKWISE_SECRET_A"] == "${B}"
    Path("settings.json").write_text('{"STOCKWISE_PORT": 1}')
    with pytest.raises(StockwiseError, match="each value in quotes"):
        CommandSettings()
