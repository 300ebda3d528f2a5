import pytest

from tests.executor.sources.conftest import entry, parameters


@pytest.fixture(scope="module", autouse=True)
async def registered(site):
    def invoices(request):
        person = {"Phone": "13800000000", "others": [{"phone": "13900000000", "name": "Li"}]}
        return [{"for": str(request.query), "margin": 7777, "contact": person}] * 25

    site.api.routes["invoices"] = invoices
    connection = {"url": f"{site.api.url}/invoices"}
    everyone = {"roles": ["customer", "operator", "supervisor"], "cache_s": 600}
    await site.add(
        entry("default", "rest", connection, users=["u17"]),
        entry("unscoped", "rest", connection, users=["c1"], mask=["phone", "margin"], **everyone),
        entry("owned", "rest", connection, scope={"owner": "client"}, parameters=parameters("client"), **everyone),
        entry("placed", "rest", connection, scope={"warehouse": "site"}, **everyone),
    )


async def test_roles_and_single_users(site, keys):
    tokens = [keys.token("supervisor"), keys.token("admin"), keys.token("operator", "u17"), keys.token("operator")]
    assert [(await site.call("default", token)).code for token in tokens] == [0, 0, 0, 403]
    for user in ("c1", "c2"):
        assert (await site.call("unscoped", keys.token("customer", user, owner="A"))).code == 403


async def test_scope_comes_from_the_token_and_parts_the_cache(site, keys):
    async def asked(tool, token, **arguments):
        result = await site.call(tool, token, **arguments)
        return result.data["rows"][0]["for"] if result.code == 0 else result.code

    a, b = keys.token("customer", owner="A"), keys.token("customer", owner="B")
    assert [await asked("owned", token) for token in (a, b, a)] == [f"{{'client': ['{one}']}}" for one in "ABA"]
    assert await asked("owned", b, client="A") == 403
    assert await asked("owned", None) == 400
    assert await asked("owned", None, client="B") == "{'client': ['B']}"

    two = keys.token("operator", warehouses=["W1", "W2"])
    assert await asked("placed", keys.token("operator", warehouses=["W1"])) == "{'site': ['W1']}"
    assert [await asked("placed", two, site=one) for one in (None, "w2", "W3")] == [400, "{'site': ['W2']}", 403]
    assert await asked("placed", keys.token("operator", warehouses=[])) == 403


async def test_masks_hold_on_a_cache_hit_in_summaries_and_against_aggregates(site, keys):
    full, operator = await site.call("unscoped"), keys.token("operator")
    assert full.data["summary"]["margin"]["max"] == 7777
    assert full.data["rows"][0]["contact.Phone"] == "13800000000"
    hidden = await site.call("unscoped", operator)
    assert hidden.data["cached"]
    assert "Li" in hidden.message
    assert not any(secret in hidden.model_dump_json() for secret in ("13800000000", "13900000000", ":7777", "7,777"))
    for arguments in ({"_function": "max", "_field": "margin"}, {"_group_by": ["contact.Phone"]}):
        assert (await site.call("unscoped", operator, **arguments)).code == 403
