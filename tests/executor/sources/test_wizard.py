"""The wizard's requests to an executor, against servers of the test's own on loopback."""

import asyncio
import json
from datetime import timedelta

import pytest
from sqlalchemy import make_url

from stockwise.executor.sources.wizard import steps
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import wizard
from tests.executor.sources.conftest import SECRET, entry, until
from tests.executor.sources.test_sql import on_postgres
from tests.fixtures.api import Api, Send

BILLS = (
    "CREATE TABLE bills (order_no varchar(9), client varchar(9), phone varchar(9), cost_eur int)",
    "INSERT INTO bills VALUES ('SO-1', 'A', '555', 10), ('SO-2', 'B', '556', 32)",
)


@pytest.fixture(scope="module")
async def databases(make_database, mariadb_server):
    postgres, maria = make_database().url("loader"), mariadb_server.make_database()
    await on_postgres(postgres, *BILLS)
    await maria.execute(*BILLS)
    return {
        server: {"kind": "sql", "server": server, "tls": "disable", "user": url.username, "secret": url.password}
        | {"host": "127.0.0.1", "port": url.port, "database": url.database}
        for server, url in {"postgresql": make_url(postgres), "mysql": make_url(maria.url())}.items()
    }


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("allowed")


@pytest.fixture
async def site(bare_site, databases, folder):
    ports = [bare_site.api.server_port, *(one["port"] for one in databases.values())]
    hosts = [f"127.0.0.1:{port}" for port in ports]
    async with bare_site.executor(sealing_key="k", wizard_hosts=hosts, wizard_folders=[folder]):
        yield bare_site


def preview(site, origin, token=None):
    return site.request(wizard.PREVIEW, wizard.Connect(token=token or site.token, origin=origin), wizard.SourcePreview)


def tables(site, origin, token=None):
    return site.request(wizard.TABLES, wizard.Connect(token=token or site.token, origin=origin), wizard.DatabaseTables)


def save(site, name, origin, token=None, **more):
    draft = {"source_id": name, "description": "Carriers' bills.", "origin": origin, **more}
    return site.request(wizard.SAVE, wizard.Save(token=token or site.token, draft=draft), wizard.SourceChange)


def remove(site, name, token=None, **more):
    request = wizard.Named(token=token or site.token, source_id=name, **more)
    return site.request(wizard.REMOVE, request, wizard.SourceChange)


def listing(site, token=None):
    return site.request(wizard.LIST, wizard.SourcesAfter(token=token or site.token), wizard.RegisteredSources)


async def refused(request):
    with pytest.raises(Refused) as raised:
        await request
    return f"{raised.value.status} {raised.value}"


async def test_a_table_is_chosen_previewed_and_saved_with_its_roles_scope_and_masks(site, databases, keys):
    for server, login in databases.items():
        [table] = [name for name in (await tables(site, login)).tables if name.endswith("bills")]
        origin = login | {"table": table}
        seen = await preview(site, origin)
        assert seen.rows == [["SO-1", "A", "555", 10], ["SO-2", "B", "556", 32]]
        assert [(one.link, one.masked, one.unit) for one in seen.fields] == [
            ("order", False, None),
            (None, False, None),
            (None, True, None),
            (None, False, "EUR"),
        ]
        choices = {"fields": seen.fields, "roles": ["customer"]}
        assert "each row's owner" in await refused(save(site, server, origin, **choices))
        await save(site, server, origin, **choices, scope={"owner": "client"})
        assert await site.rows(server, keys.token("customer", owner="B")) == [
            {"order_no": "SO-2", "client": "B", "phone": "****", "cost_eur": 32}
        ]
        assert (await site.call(server, keys.token("supervisor"))).code == 403
        assert (await refused(tables(site, login | {"secret": "not-the-one"}))).startswith("400")
        assert (await refused(tables(site, login | {"tls": "verify-full"}))).startswith("400")


async def test_what_the_settings_do_not_allow_is_never_connected_to(site, databases, folder, tmp_path):
    for path in (tmp_path / "own.csv", folder / "rates.csv"):
        path.write_text("lane,price\nNorth,12\n")
    with Api() as other:
        login = databases["postgresql"] | {"port": other.server_port, "table": "bills"}
        connections = []
        other.verify_request = lambda *connection: connections.append(connection)
        for origin in (login, {"kind": "rest", "url": other.url}, {"kind": "file", "location": f"{other.url}/a.csv"}):
            for request in (preview(site, origin), save(site, "inside", origin)):
                assert "STOCKWISE_WIZARD_HOSTS" in await refused(request)
        assert "STOCKWISE_WIZARD_HOSTS" in await refused(tables(site, login))
        site.api.routes["moved"] = Send(status=302, headers={"Location": other.url})
        assert "another origin" in await refused(preview(site, {"kind": "rest", "url": f"{site.api.url}/moved"}))
    assert connections == []
    outside = {"kind": "file", "location": str(tmp_path / "own.csv")}
    assert "STOCKWISE_WIZARD_FOLDERS" in await refused(preview(site, outside))

    await save(site, "rates", {"kind": "file", "location": str(folder / "rates.csv")})
    assert await site.rows("rates") == [{"lane": "North", "price": 12}]
    (folder / "rates.csv").unlink()
    (folder / "rates.csv").symlink_to(tmp_path / "own.csv")
    assert (await site.call("rates")).code == 503


async def test_a_saved_source_outlives_its_executor_but_not_its_place_on_the_allow_list(bare_site, databases):
    site, allowed = bare_site, {"sealing_key": "k", "wizard_hosts": ["127.0.0.1"]}
    async with site.executor(**allowed):
        for name in ("kept", "barred"):
            await save(site, name, databases["postgresql"] | {"table": "bills"})
    async with site.executor(**allowed):
        assert len(await site.rows("kept")) == 2
    async with site.executor(sealing_key="k"):
        assert (await site.call("barred")).code == 503


async def test_only_admins_act_each_action_is_audited_and_no_credential_comes_back(site, databases, keys, caplog):
    events = await site.admin.subscribe(subjects.AUDIT_EVENT)
    site.api.routes["parcels"] = lambda got: {"result": {"events": [{"echo": got.headers["X-Key"]}]}}
    origin = {"kind": "rest", "url": f"{site.api.url}/parcels/{{no}}", "samples": {"no": "K1"}}
    origin |= {"login": "header", "user": "X-Key", "secret": SECRET}
    named, login = {"source_id": "parcels"}, databases["mysql"]

    def actions(token):
        yield tables(site, login, token)
        yield preview(site, origin, token)
        yield save(site, "parcels", origin, token, trial=True)
        yield save(site, "parcels", origin, token)
        yield site.request(wizard.TEST, wizard.Named(token=token, **named), wizard.SourceTest)
        yield listing(site, token)

    supervisor = keys.token("supervisor")
    for request in (*actions(supervisor), remove(site, "parcels", supervisor)):
        assert (await refused(request)).startswith("403")
    assert site.api.seen("parcels") == []
    replies = [await request for request in actions(site.token)]
    assert (replies[1].rows_at, replies[1].rows) == ("result.events", [["****", "K1"]])
    assert {one.headers["X-Key"] for one in site.api.seen("parcels")} == {SECRET}
    stored = await on_postgres(site.database.url("writer"), "SELECT entry FROM app_sources")
    await remove(site, "parcels")
    faults = [
        await refused(preview(site, origin | {"url": f"{site.api.url}/parcels?api_key={SECRET}"})),
        await refused(preview(site, origin | {"url": f"http://me:{SECRET}@127.0.0.1:{site.api.server_port}"})),
        await refused(tables(site, login | {"user": SECRET, "secret": SECRET})),
    ]

    logged = [json.loads((await events.next_msg()).data) for _ in range(15)]
    verbs = [f"sources.{verb}" for verb in ("connect", "preview", "try", "add", "test", "remove")]
    assert [(one["tool"], one["code"]) for one in logged] == [
        *((verb, code) for code in (403, 0) for verb in verbs),
        *((f"sources.{verb}", 400) for verb in ("preview", "preview", "connect")),
    ]
    assert SECRET not in repr([replies, stored, faults, logged, caplog.text])


async def test_a_trial_is_for_admins_replaces_nothing_and_is_swept_away(bare_site, keys, monkeypatch):
    site, settings = bare_site, {"wizard_hosts": ["127.0.0.1"]}
    site.api.routes["lanes"] = [{"lane": "North"}]
    origin = {"kind": "rest", "url": f"{site.api.url}/lanes"}
    async with site.executor(**settings):
        await site.add(entry("lanes", "rest", {"url": origin["url"]}))
        assert (await refused(save(site, "lanes", origin, trial=True))).startswith("409")
        assert (await refused(remove(site, "lanes", only_trial=True))).startswith("404")
        assert "restricted by lane" in await refused(save(site, "tried", origin, scope={"owner": "lane"}))
        await save(site, "tried", origin, trial=True)
        assert await site.rows("tried", site.token) == [{"lane": "North"}]
        assert (await site.call("tried", keys.token("supervisor"))).code == 403

    async def names():
        return {one.source_id for one in (await listing(site)).sources}

    async def is_gone():
        return "tried" not in await names()

    monkeypatch.setattr(steps, "_SWEEP_S", 0.02)
    async with site.executor(**settings):
        await asyncio.sleep(0.1)
        assert not await is_gone()
        monkeypatch.setattr(steps, "_TRIAL", timedelta())
        await until(is_gone)
        assert "lanes" in await names()
