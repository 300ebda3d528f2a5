"""The owner that a mapping computes for a row that states none, set against plain Python."""

import random
from collections import Counter

import pytest
from sqlalchemy import select

from stockwise.executor.warehouse.scope import Scope
from tests.fixtures.executor import Executor, person
from tests.fixtures.mapped import map_rows

CODES = [f"P{number}" for number in range(40)]
GOODS = ("inventory", "outbound_order_lines", "inventory_movements")


def world(stating):
    """Only the tables in `stating` have an owner_code, and leave it blank in some rows."""
    pick = random.Random(7)

    def owner(table):
        return {"owner_code": pick.choice(["A", "A", "B", None])} if table in stating else {}

    def goods(table):
        return {"sku_code": pick.choice(CODES), **owner(table)}

    products = {tuple((row := {"sku_code": code, **owner("products")}).values()): row for code in CODES + CODES[:15]}
    here = {"warehouse_code": "W"}
    return {
        "products": [{**row, "category": f"of {'/'.join(map(str, key))}"} for key, row in products.items()],
        "inventory": [{**here, **goods("inventory"), "batch_no": f"L{n}", "quantity": 1} for n in range(60)],
        # Both kinds of order have the same numbers.
        **{
            table: [{**here, "order_no": str(n), **owner(table)} for n in range(20)]
            for table in ("inbound_orders", "outbound_orders")
        },
        "outbound_order_lines": [
            {"order_no": str(n % 20), "line_no": n, **goods("outbound_order_lines"), "ordered_qty": 1}
            for n in range(60)
        ],
        "inventory_movements": [
            {
                **here,
                **goods("inventory_movements"),
                "movement_id": n,
                "type": pick.choice(["receipt", "shipment", "adjustment"]),
                "reference_no": str(n % 25),
                "change_qty": 1,
                "occurred_at": "2026-05-01T09:00:00Z",
            }
            for n in range(120)
        ],
    }


def owner_of(rows, table, row):
    def owners(name, **where):
        return {one.get("owner_code") for one in rows[name] if where.items() <= one.items()}

    orders = {"receipt": "inbound_orders", "adjustment": None}.get(row.get("type"), "outbound_orders")
    number = row.get("order_no") or row.get("reference_no")
    if stated := row.get("owner_code") or (orders and next(iter(owners(orders, order_no=number)), None)):
        return stated
    listed, stocked = (owners(name, sku_code=row["sku_code"]) for name in ("products", "inventory"))
    claims = listed | (stocked - {None}) if listed - {None} else stocked
    return next(iter(claims)) if len(claims) == 1 else None


@pytest.mark.parametrize(
    "stating",
    [
        ("products", "inbound_orders", "outbound_orders"),
        ("inventory", "outbound_orders"),
        ("products", "inbound_orders", "outbound_orders", *GOODS),
    ],
    ids=["products", "stock", "all"],
)
async def test_each_row_has_one_owner_and_one_product(
    kind, postgres_server, mariadb_server, ours, keys, tmp_path, stating
):
    rows = world(stating)
    mapping = await map_rows(mariadb_server if kind == "mariadb" else postgres_server, rows, tmp_path / "wms.yaml")
    listed = {(row["sku_code"], row.get("owner_code")): row["category"] for row in rows["products"]}

    async with Executor(ours, keys, mapping=mapping) as executor, executor.warehouse.snapshot(20) as snapshot:
        contents = await executor.warehouse.contents(snapshot)
        assert contents.shared_codes
        for table in GOODS:
            pairs = [(row["sku_code"], owner_of(rows, table, row)) for row in rows[table]]
            expected = Counter((*pair, listed.get(pair) or listed.get((pair[0], None))) for pair in pairs)
            for owner in (None, "B"):
                scope = Scope(executor.warehouse, contents, person(owner=owner))
                if owner and table == "outbound_order_lines":
                    continue
                goods, products = scope[table], scope["products"]
                joined = select(goods.c.sku_code, goods.c.owner_code, products.c.category).outerjoin_from(
                    goods, products, scope.same_product(goods, products)
                )
                found = Counter(map(tuple, await snapshot.connection.execute(joined)))
                assert found == {key: n for key, n in expected.items() if owner in (None, key[1])}, (table, owner)


async def test_implied_products_are_one_for_each_code_and_owner(theirs, live):
    await theirs.execute(
        "CREATE TABLE stock (item varchar(9), owner int, qty int)",
        "INSERT INTO stock VALUES ('X', 1, 5), ('X', 1, 2), ('X', 2, 30), ('Y', 2, 1)",
    )
    stock = "SELECT 'W' AS warehouse_code, item AS sku_code, owner AS owner_code, qty AS quantity FROM stock"
    executor = await live(theirs.url(), {"inventory": stock})
    products = (await executor.call("lookupMasterData")).data["rows"]
    assert [(row["sku_code"], row["owner_code"]) for row in products] == [("X", "1"), ("X", "2"), ("Y", "2")]
    assert (await executor.call("queryInventory", owner="2")).data["on_hand"] == 31
    assert (await executor.call("queryInventory", person("customer", owner="1"), sku="X")).data["on_hand"] == 7
    assert (await executor.call("queryInventory", person("customer", owner="1"), sku="Y")).code == 404


async def test_a_code_that_becomes_shared_leaks_nothing_while_the_names_are_old(theirs, live):
    await theirs.execute(
        "CREATE TABLE items (id varchar(9), owner varchar(9))",
        "CREATE TABLE stock (item varchar(9), qty int)",
        "INSERT INTO items VALUES ('X', 'A')",
        "INSERT INTO stock VALUES ('X', 5)",
    )
    selects = {
        "products": "SELECT id AS sku_code, owner AS owner_code FROM items",
        "inventory": "SELECT 'W' AS warehouse_code, item AS sku_code, qty AS quantity FROM stock",
    }
    executor, customer = await live(theirs.url(), selects), person("customer", owner="A")
    executor.warehouse.names_age_s = None
    assert (await executor.call("queryInventory", customer)).data["on_hand"] == 5
    await theirs.execute("INSERT INTO items VALUES ('X', 'B')", "INSERT INTO stock VALUES ('X', 30)")
    assert (await executor.call("queryInventory", customer)).data["on_hand"] == 0
    assert (await executor.call("queryInventory")).data["on_hand"] == 35
