import pytest

from stockwise.loader.importing import load_tables
from stockwise_shared._internal.contracts.mentions import RESOLVE_ENTITIES, Mentions
from stockwise_shared.messages import Code
from tests.fixtures.executor import Executor, person


def product(code, name, owner="O1", **more):
    return {"sku_code": code, "name": name, "owner_code": owner, **more}


ROWS = {
    "warehouses": [
        {"warehouse_code": "N1", "name": "北方仓", "aliases": "North depot", "timezone": "UTC"},
        {"warehouse_code": "S1", "name": "南方仓", "aliases": "Southport depot", "timezone": "UTC"},
    ],
    "zones": [
        {"warehouse_code": "N1", "zone_code": "A", "type": "storage", "name": "高架"},
        {"warehouse_code": "N1", "zone_code": "DK", "type": "receiving", "name": "月台"},
    ],
    "locations": [{"warehouse_code": "N1", "zone_code": "A", "location_code": "A-01-02"}],
    "partners": [
        {"partner_code": "O1", "type": "owner", "name": "Alder"},
        {"partner_code": "O2", "type": "owner", "name": "Birch"},
    ],
    "products": [
        product("17", "Crème fraîche"),
        product("90.750", "洗衣液", aliases="laundry liquid", barcode="0012345678905"),
        product("BT-100", "AA batteries"),
        product("TS-1", "T-shirt", spec="XL"),
        product("TS-2", "T-shirt", spec="XS"),
        product("ZZ-900", "secret sauce", owner="O2"),
    ],
    "inventory": [
        {"warehouse_code": "N1", "zone_code": "A", "location_code": "A-01-02", "sku_code": "17", "quantity": 1}
    ],
    "outbound_orders": [
        {"order_no": number, "warehouse_code": "N1", "owner_code": "O1", "status": "pending"}
        for number in ("SO/26/001", "DN-401", "DN402", "DN-403", "DN403")
    ],
}


@pytest.fixture(scope="module")
async def executor(make_database, keys):
    database = make_database()
    await load_tables(database.url("loader"), ROWS)
    async with Executor(database, keys) as opened:
        yield opened


async def found(executor, text, who=None):
    result = Mentions.model_validate((await executor.call(RESOLVE_ENTITIES, who, text=text)).data)
    return [
        {result.text[m.start : m.end]: [f"{match.kind} {match.code}" for match in m.matches] for m in listed}
        for listed in (result.mentions, result.guesses)
    ]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("ｂｔ－１００还有吗", {"bt-100": ["product BT-100"]}),
        ("one AA battery", {"AA battery": ["product BT-100"]}),
        ("creme fraiche", {"creme fraiche": ["product 17"]}),
        ("tshirts", {"tshirts": ["product TS-1", "product TS-2"]}),
        ("XL t-shirts", {"XL t-shirts": ["product TS-1"]}),
        ("scan 0012345678905", {"0012345678905": ["product 90.750"]}),
        ("TS-1/TS-2", {"TS-1": ["product TS-1"], "TS-2": ["product TS-2"]}),
        ("where is so/26/001?", {"so/26/001": ["outbound_order SO/26/001"]}),
        ("dn401, DN-402", {"dn401": ["outbound_order DN-401"], "DN-402": ["outbound_order DN402"]}),
        ("DN403, DN-403", {"DN403": ["outbound_order DN403"], "DN-403": ["outbound_order DN-403"]}),
        ("A-01-02-9, BT-1000, top 17, a zone", {}),
    ],
)
async def test_whole_names_and_codes(executor, text, named):
    assert (await found(executor, text))[0] == named


@pytest.mark.parametrize(
    ("text", "said", "guess"),
    [
        ("any batteries?", "batteries", "product BT-100"),
        ("laundy liquid", "laundy liquid", "product 90.750"),
        ("洗衣夜还有吗", "洗衣夜", "product 90.750"),
        ("bin a0102", "a0102", "location A-01-02"),
        ("stock of 17", "17", "product 17"),
        ("SO/26/777", "SO/26/777", "outbound_order SO/26/777"),
        ("B-07-07", "B-07-07", "location B-07-07"),
    ],
)
async def test_guesses(executor, text, said, guess):
    assert (await found(executor, text))[1][said] == [guess]


async def test_a_different_word_is_no_slip(executor):
    assert "洗衣粉" not in (await found(executor, "洗衣粉还有吗"))[1]


async def test_nothing_outside_the_scope_is_named(executor):
    who = person("customer", owner="O1", warehouses=("N1",))
    named, guessed = await found(executor, "secret sauce, sauce or secrit, in southport or 南方仓", who)
    assert named == {"南方仓": ["warehouse 南方仓"]}
    assert guessed == {"southport": ["warehouse southport"]}


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"zone": "zone a"}, Code.OK),
        ({"zone": "A区"}, Code.OK),
        ({"zone": "收货区"}, Code.OK),
        ({"zone": "shipping area"}, Code.NOT_FOUND),
        ({"warehouse": "north warehouse"}, Code.OK),
        ({"warehouse": "southport"}, Code.FORBIDDEN),
        ({"sku": "bt100"}, Code.OK),
        ({"sku": "laundy liquid"}, Code.NOT_FOUND),
    ],
)
async def test_an_argument_is_taken_as_people_say_it(executor, arguments, code):
    result = await executor.call("queryInventory", person("operator", warehouses=("N1",)), **arguments)
    assert result.code is code, result.message
