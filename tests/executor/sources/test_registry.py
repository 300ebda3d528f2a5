import pytest

from stockwise.executor.sources import advice, messages
from stockwise_shared._internal.bus.requests import Refused
from tests.executor.sources.conftest import entry, parameters, until

URL = {"url": "http://127.0.0.1:1/never-called"}


async def test_each_fault_in_an_entry_is_named(bare_site):
    faults = {
        "masks: Extra inputs": entry("a", "rest", URL, masks=["phone"]),
        "source_id": entry("a b", "rest", URL),
        "warehouse tool": entry("findLowStock", "rest", URL),
        "type must be": entry("a", "ftp", URL),
        "entry: Input should be": "text",
        "parameters.properties.n.type": entry("a", "rest", URL, parameters=parameters(n="text")),
        "own $defs": entry("a", "rest", URL, parameters=parameters(n={"$ref": "other.json"})),
        "part of the host": entry("a", "rest", {"url": "http://{host}/x"}, parameters=parameters("host")),
        "not among the parameters": entry("a", "rest", {"url": URL["url"] + "/{no}"}),
        "http or https": entry("a", "rest", {"url": "parcels.csv"}),
        "does not belong": entry("a", "rest", {"url": "http://login:secret@127.0.0.1:1/"}),
        "JMESPath": entry("a", "rest", {**URL, "rows": "a.["}),
        "STOCKWISE_CREDENTIAL_HOSTS": entry("a", "rest", URL, auth={"credential_key": "unbound"}),
        "STOCKWISE_SECRET_ERP": entry("a", "sql", {"table": "t"}, auth={"credential_key": "erp"}),
        "must end in": entry("a", "file", {"path": "/data/notes.txt"}),
        "no argument year": entry("a", "rest", URL, prefetch=[{"name": "p", "params": {"year": 1}}]),
    }
    async with bare_site.executor():
        problems = await bare_site.problems(entry("good", "rest", URL), *faults.values(), probe=False, upload="u")
        for expected, problem in zip(faults, problems, strict=True):
            assert expected in problem
        with pytest.raises(Refused, match="nothing was changed"):
            await bare_site.request(
                messages.COMMIT, messages.Commit(token=bare_site.token, upload="u", parts=1), messages.Changed
            )
        assert (await bare_site.call("good")).code == 404


async def test_only_an_admin_may_touch_the_registry(bare_site, keys):
    token = keys.token("supervisor")
    requests = {
        messages.STAGE: messages.Stage(token=token, upload="u", part=0, entries=[]),
        messages.COMMIT: messages.Commit(token=token, upload="u", parts=1),
        messages.LIST: messages.Page(token=token),
        messages.TEST: messages.One(token=token, source_id="a"),
        messages.REMOVE: messages.One(token=token, source_id="a"),
    }
    async with bare_site.executor():
        for subject, request in requests.items():
            with pytest.raises(Refused) as refusal:
                await bare_site.request(subject, request, messages.Changed)
            assert refusal.value.status == 403


async def test_the_catalog_holds_no_connection_and_is_mended_from_the_database(bare_site):
    site, catalog = bare_site, await bare_site.bucket("catalog")
    async with site.executor():
        await site.add(entry("kept", "rest", URL, auth={"credential_key": "login"}), probe=False)
    published = (await catalog.get("source.kept")).value
    assert b"Test rows of kept" in published
    assert b"127.0.0.1" not in published
    assert b"login" not in published

    await catalog.put("source.kept", b"")
    await catalog.put("source.stray", published)

    async def mended():
        return [(await catalog.get(f"source.{name}")).value or None for name in ("kept", "stray")] == [published, None]

    # This executor lacks the source's secret, which must not stop it.
    async with site.executor({"LOGIN": ""}):
        await until(mended)
        assert "not set up correctly" in (await site.call("kept")).message


def test_vague_and_near_duplicate_descriptions_are_pointed_out():
    registered = {"old": "Unpaid invoices of a customer, with due dates and amounts."}
    added = {
        "twin": "The unpaid invoices of a customer with their due date and total amount",
        "vague": "Get data from the API.",
        "fine": "Where a parcel is now, by tracking number.",
        "也好": "按运单号查询快递当前位置",
    }
    found = dict(advice.on_descriptions(added, registered))
    assert found.keys() == {"twin", "vague"}
    assert "old" in found["twin"]
    assert list(advice.on_descriptions(registered, registered)) == []
