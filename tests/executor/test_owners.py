"""Two owners with one product code, and what each role may see: on our own tables, and through a mapping."""

import json
from contextlib import asynccontextmanager
from decimal import Decimal

import pytest
from sqlalchemy import func, select

from stockwise.executor.refusal import Refuse
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse.scope import Scope
from stockwise.loader.importing import load_tables
from stockwise_shared.messages import Code, Role
from tests.executor.small_warehouse import NOW, query
from tests.fixtures.executor import Executor, person
from tests.fixtures.mapped import map_rows

ANN, BOB = person("customer", owner="ANN"), person("customer", owner="BOB")
ODD = 'Rate (%): `a` "b" {c} :d'
OPENED = {("products", "品牌"): ["customer"]}


def _rows(columns, *lines, **common):
    return [{**common, **dict(zip(columns.split(), line, strict=True))} for line in lines]


AT = "2026-05-03T09:00:00+08:00"
HERE = {"warehouse_code": "N", "location_code": "A-1"}
WORLD = {
    "warehouses": _rows("warehouse_code", ("N",), ("S",), timezone="Asia/Shanghai"),
    "zones": _rows("warehouse_code zone_code", ("N", "A")),
    "partners": _rows(
        "partner_code name type",
        ("ANN", "Ann Foods", "owner"),
        ("BOB", "Bob Tools", "owner"),
        ("MILL", "Old Mill", "supplier"),
        ("FORGE", "Iron Forge", "supplier"),
    ),
    # TEA is the same goods for both, and X1 different ones.
    "products": _rows(
        "sku_code owner_code name category supplier_code unit_cost user_values",
        ("TEA", "ANN", "green tea", "drinks", None, None, None),
        ("TEA", "BOB", "green tea", "drinks", None, None, None),
        ("X1", "ANN", "oat biscuit", "snacks", "MILL", "1.25", {"品牌": "麦香", ODD: Decimal("0.5"), "owner": "Ms Li"}),
        ("X1", "BOB", "claw hammer", "hardware", "FORGE", "9.75", {"品牌": "Thor", ODD: 12}),
        ("NAIL", "BOB", "steel nail", "hardware", "FORGE", None, None),
    ),
    "inventory": _rows(
        "warehouse_code sku_code owner_code quantity locked_qty",
        ("N", "TEA", "ANN", 10, 4),
        ("N", "TEA", "BOB", 700, 6),
        ("N", "X1", "ANN", 20, 0),
        ("N", "X1", "BOB", 900, 0),
        ("N", "NAIL", None, 50, 0),
        ("S", "TEA", "BOB", 300, 0),
        zone_code="A",
        location_code="A-1",
    ),
    "inbound_orders": _rows(
        "order_no owner_code", ("PO-A", "ANN"), ("PO-B", "BOB"), warehouse_code="N", created_by="u9"
    ),
    "inbound_order_lines": _rows("order_no planned_qty", ("PO-A", 20), ("PO-B", 900), line_no=1, sku_code="X1"),
    "outbound_orders": _rows(
        "order_no owner_code status",
        ("SO-A", "ANN", "pending"),
        ("SO-B", "BOB", "pending"),
        ("SO-C", "BOB", "picking"),
        warehouse_code="N",
        due_at=AT,
    ),
    "outbound_order_lines": _rows(
        "order_no ordered_qty", ("SO-A", 15), ("SO-B", 100), ("SO-C", 6), line_no=1, sku_code="TEA"
    ),
    "picking_tasks": _rows("task_no order_no", ("PK-1", "SO-C"), **HERE, sku_code="TEA", planned_qty=6, operator="u7"),
    "inventory_movements": _rows(
        "movement_id type sku_code change_qty reference_no",
        (1, "receipt", "X1", 20, "PO-A"),
        (2, "receipt", "X1", 900, "PO-B"),
        (3, "adjustment", "X1", 3000, None),
        (4, "receipt", "NAIL", 50, None),
        **HERE,
        operator="u7",
        occurred_at=AT,
    ),
    "stocktake_tasks": [],
}


@pytest.fixture(scope="module", params=["own", "postgresql", "mariadb"])
def open_on(request, make_database, postgres_server, keys, tmp_path_factory):
    database = make_database()
    server = request.getfixturevalue("mariadb_server") if request.param == "mariadb" else postgres_server

    async def open_(rows):
        if request.param != "own":
            mapping = await map_rows(server, rows, tmp_path_factory.mktemp("mapping") / "wms.yaml", OPENED)
            return Executor(database, keys, now=NOW, mapping=mapping)
        own = make_database()
        await load_tables(own.url("loader"), rows)
        await query(own, "UPDATE app_user_columns SET roles = '{customer}' WHERE header = '品牌'")
        return Executor(own, keys, now=NOW)

    return open_


@pytest.fixture(scope="module")
async def executor(open_on):
    async with await open_on(WORLD) as opened:
        yield opened


@pytest.fixture
async def writer(database, make_executor):
    await load_tables(database.url("loader"), WORLD)
    return make_executor(now=NOW)


@asynccontextmanager
async def seeing(executor, who):
    async with executor.warehouse.snapshot(20) as snapshot:

        async def read(statement):
            return [tuple(row) for row in await snapshot.connection.execute(statement)]

        yield Scope(executor.warehouse, await executor.warehouse.contents(snapshot), who), read


async def ask(executor, tool, who=None, code=Code.OK, **arguments):
    english, chinese = [await executor.call(tool, who, language=name, **arguments) for name in ("en", "zh")]
    assert (english.code, chinese.code) == (code, code), english.message
    assert "None" not in english.message + chinese.message
    return english


def cells(result, fields):
    return [tuple(row[field] for field in fields.split()) for row in result.data["rows"]]


async def test_a_customer_has_only_the_rows_of_their_owner(executor):
    figures = {
        "inventory": "quantity",
        "inventory_movements": "change_qty",
        "inbound_order_lines": "planned_qty",
        "outbound_order_lines": "ordered_qty",
        "picking_tasks": "planned_qty",
    }
    # Nobody can tell whose the adjustment is.
    for who, sums in ((ANN, [30, 20, 20, 15, None]), (BOB, [1950, 950, 900, 106, 6])):
        async with seeing(executor, who) as (scope, read):
            assert [(await read(select(func.sum(scope[t].c[c]))))[0][0] for t, c in figures.items()] == sums
            assert not scope.shared_codes and all(scope.records(table, "owner_code") for table in figures)


async def test_no_tool_tells_a_customer_of_the_other_owner(executor, open_on):
    def anns(row):
        whose = row.get("owner_code") or row.get("order_no") or row.get("reference_no") or row.get("partner_code")
        return whose in ("ANN", "PO-A", "SO-A") or not (whose or "sku_code" in row)

    alone = {table: list(filter(anns, rows)) for table, rows in WORLD.items() if table != "picking_tasks"}
    named = {"sku": ["TEA", "X1", "X1@BOB", "hammer", "oat biscuit"], "order_no": ["SO-A", "SO-B", "PO-A"]}
    named |= {"category": ["hardware"], "owner": ["BOB"], "text": ["X1 X1@BOB claw hammer Bob Tools u7"]}
    answered = 0
    async with await open_on(alone | {"picking_tasks": []}) as reduced:
        for name, tool in all_tools().items():
            takes = tool.arguments.model_fields if Role.CUSTOMER in tool.roles else ()
            for arguments in [{}, *({key: text} for key in named if key in takes for text in named[key])]:
                whole, own = [await one.call(name, ANN, **arguments) for one in (executor, reduced)]
                assert whole.model_dump() == own.model_dump(), (name, arguments)
                answered += whole.code is Code.OK
    assert answered > 20


async def test_rows_meet_their_own_product_once(executor):
    async with seeing(executor, person()) as (scope, read):
        ledger, products = scope["inventory_movements"], scope["products"]
        joined = select(ledger.c.change_qty, products.c.name).outerjoin_from(
            ledger, products, scope.same_product(ledger, products)
        )
        assert scope.shared_codes
        assert sorted(await read(joined)) == [
            (20, "oat biscuit"),
            (50, "steel nail"),
            (900, "claw hammer"),
            (3000, None),
        ]


@pytest.mark.parametrize(
    ("who", "table", "column", "value"),
    [
        (BOB, "inventory_movements", "operator", None),
        (BOB, "picking_tasks", "operator", None),
        (BOB, "inbound_orders", "created_by", None),
        (BOB, "products", "unit_cost", None),
        (person("operator"), "products", "unit_cost", None),
        (person("operator"), "inventory_movements", "operator", "u7"),
        (person(), "products", "unit_cost", Decimal("9.75")),
    ],
)
async def test_a_column_that_a_role_may_not_see_is_null_and_refused(executor, who, table, column, value):
    async with seeing(executor, who) as (scope, read):
        assert await read(select(func.max(scope[table].c[column]))) == [(value,)]
        assert scope.records(table, column) == (value is not None)
        if value is None:
            with pytest.raises(Refuse) as refused:
                scope.require(table, column)
            assert refused.value.code is Code.FORBIDDEN


async def test_a_customer_cannot_ask_about_an_operator(executor):
    for operator in ("u7", "nobody"):
        await ask(executor, "queryStockMovements", BOB, Code.FORBIDDEN, operator=operator)
    rows = (await ask(executor, "queryStockMovements", BOB)).data["rows"]
    assert rows and not any("operator" in row for row in rows)
    assert not (await executor.call("resolveEntities", BOB, text="u7")).data["mentions"]
    assert (await executor.call("resolveEntities", text="u7")).data["mentions"]


async def test_users_columns_are_typed_and_survive_a_subquery(executor):
    async with seeing(executor, person()) as (scope, read):
        columns, rows = {column.header: column for column in scope.user_columns}, select(scope["products"]).subquery()
        assert {header: column.numeric for header, column in columns.items()} == {
            "品牌": False,
            ODD: True,
            "owner": False,
        }
        brand, rate = (scope.user_value(rows, columns[header]) for header in ("品牌", ODD))
        assert await read(select(brand, func.sum(rate)).where(rate > 2).group_by(brand)) == [("Thor", 12)]
        widest = len(rows.c)
    for who, headers in ((ANN, ["品牌"]), (person("operator"), [])):
        async with seeing(executor, who) as (scope, _):
            assert [column.header for column in scope.user_columns] == headers
            assert len(scope["products"].c) == widest - 3 + len(headers)


async def test_a_record_has_what_the_role_may_see(executor):
    staff = await ask(executor, "lookupMasterData", sku="X1")
    assert cells(staff, "owner_code category supplier_code unit_cost 品牌") == [
        ("ANN", "snacks", "MILL", 1.25, "麦香"),
        ("BOB", "hardware", "FORGE", 9.75, "Thor"),
    ]
    assert (staff.data["rows"][0]["owner"], staff.data["rows"][0]["owner (2)"]) == ("Ann Foods", "Ms Li")
    assert f"{ODD} 12" in staff.message and "supplied by Iron Forge" in staff.message

    customer = await ask(executor, "lookupMasterData", ANN, sku="X1")
    assert cells(customer, "product 品牌") == [("oat biscuit", "麦香")]
    operator = await ask(executor, "lookupMasterData", person("operator"), sku="X1")
    for result, hidden in ((customer, ("unit_cost", "1.25", "Rate")), (operator, ("unit_cost", "Rate", "Thor"))):
        assert not [word for word in hidden if word in result.model_dump_json()]


async def test_a_partner_is_linked_to_its_own_product_of_a_shared_code(executor):
    products = await ask(executor, "lookupMasterData", subject="product", partner="MILL")
    assert cells(products, "sku_code owner_code") == [("X1", "ANN")]
    suppliers = await ask(executor, "lookupMasterData", partner_type="supplier", category="snacks")
    assert cells(suppliers, "partner_code") == [("MILL",)]


@pytest.mark.parametrize(
    ("who", "text", "codes"),
    [
        (None, "X1", ["X1"]),
        (None, "green tea", ["TEA"]),
        (None, "claw hammer", ["X1@BOB"]),
        (None, "x1@ann", ["X1@ANN"]),
        (BOB, "claw hammer", ["X1"]),
        (ANN, "claw hammer", []),
    ],
)
async def test_a_name_is_passed_on_as_a_code_that_means_no_more_than_it(executor, who, text, codes):
    mentions = (await executor.call("resolveEntities", who, text=f"how much {text} is there")).data["mentions"]
    assert [match["code"] for mention in mentions for match in mention["matches"]] == codes


async def test_an_order_is_never_covered_by_another_owners_stock(executor):
    fields = "sku_code owner_code demand available shortfall"
    short = await ask(executor, "checkOrderFulfillment")
    assert cells(short, fields) == [("TEA", "ANN", 15, 6, 9)]
    assert "of Ann Foods by 9" in short.message
    assert cells(await ask(executor, "checkOrderFulfillment", sku="TEA"), fields) == [
        ("TEA", "ANN", 15, 6, 9),
        ("TEA", "BOB", 100, 994, 0),
    ]
    assert cells(await ask(executor, "checkOrderFulfillment", sku="TEA", owner="ANN"), fields) == cells(short, fields)
    assert cells(await ask(executor, "checkOrderFulfillment", order_no="SO-A"), fields) == cells(short, fields)
    blocked = await ask(executor, "checkOrderFulfillment", view="orders")
    assert (cells(blocked, "order_no"), blocked.data["contested"]) == ([("SO-A",)], 0)
    assert cells(await ask(executor, "checkOrderFulfillment", ANN), "available shortfall") == [(6, 9)]


async def test_only_goods_that_have_no_owner_serve_any_order(open_on):
    rows = {
        "products": _rows("sku_code owner_code", ("BOX", None), ("NAIL", "BOB")),
        "warehouses": WORLD["warehouses"],
        "inventory": _rows("sku_code", ("BOX",), ("NAIL",), warehouse_code="N", quantity=50),
        "outbound_orders": WORLD["outbound_orders"][:1],
        "outbound_order_lines": _rows("line_no sku_code", (1, "BOX"), (2, "NAIL"), order_no="SO-A", ordered_qty=5),
    }
    async with await open_on(rows) as executor:
        assert cells(await ask(executor, "checkOrderFulfillment"), "sku_code shortfall") == [("NAIL", 5)]


async def test_a_shared_code_has_figures_for_each_owners_product(executor):
    for tool, arguments, figure, ann, bob in (
        ("queryInventory", {}, "on_hand", 20, 900),
        ("queryStockMovements", {"view": "closing_stock", "date_to": "2026-05-04"}, "on_hand", 20, 900),
        ("analyzeThroughput", {"direction": "in"}, "received", 20, 900),
        ("analyzeTurnover", {}, "on_hand", 20, 900),
    ):
        result = await ask(executor, tool, sku="X1", **arguments)
        assert {("ANN", "oat biscuit", ann), ("BOB", "claw hammer", bob)} <= set(
            cells(result, f"owner_code product {figure}")
        )
        assert "Oat biscuit (X1)" in result.message and "Claw hammer (X1)" in result.message
    anns = await ask(executor, "queryInventory", sku="TEA", owner="ANN")
    assert [(row["owner_code"], row["available"]) for row in anns.data["products"]] == [("ANN", 6)]
    assert (await ask(executor, "queryInventory", sku="hammer")).data["on_hand"] == 900


async def test_an_orders_lines_name_their_owners_product(executor):
    assert "Oat biscuit" in (await ask(executor, "getInboundOrderDetail", ANN, order_no="PO-A")).message
    for number, other in (("PO-A", "hammer"), ("PO-B", "biscuit")):
        assert other not in (await ask(executor, "getInboundOrderDetail", order_no=number)).model_dump_json()
    assert cells(await ask(executor, "getOutboundOrderDetail", order_no="SO-B"), "owner_code") == [("BOB",)]


async def test_sql_keeps_to_the_owner_and_reads_users_columns(executor):
    async def sql(text, **expected):
        return await ask(executor, "runRestrictedSql", person(owner="ANN"), sql=text, **expected)

    assert cells(await sql("SELECT sum(quantity) AS n FROM inventory WHERE sku_code = 'TEA'"), "n") == [(10,)]
    assert cells(await sql('SELECT "品牌" AS b FROM products WHERE unit_cost > 0 GROUP BY 1'), "b") == [("麦香",)]
    for stored in ("user_values", "owner_inferred"):
        refused = await sql(f"SELECT {stored} FROM inventory", code=Code.BAD_ARGUMENTS)
        assert stored not in refused.data["allowed"]


async def locks(database):
    return await query(
        database, "SELECT sku_code, owner_code, locked_qty FROM inventory WHERE locked_qty <> 0 ORDER BY 1, 2"
    )


async def test_a_lock_asks_whose_stock_and_changes_only_theirs(writer, database):
    lock = {"sku": "green tea", "warehouse": "N", "quantity": 5}
    asked = await ask(writer, "lockInventory", code=Code.AMBIGUOUS, **lock)
    assert "Ann Foods, Bob Tools" in asked.message
    assert ([choice.reply for choice in asked.choices], asked.data["typed"]) == (["TEA@ANN", "TEA@BOB"], "green tea")
    too_many = await ask(writer, "lockInventory", code=Code.CONFLICT, **lock | {"quantity": 7, "owner": "ANN"})
    assert too_many.data["most"] == 6
    await ask(writer, "lockInventory", code=Code.CONFLICT, **lock | {"sku": "claw hammer", "owner": "ANN"})

    for more in ({"owner": "Ann Foods"}, {"sku": "TEA@BOB"}, {"sku": "claw hammer"}):
        preview = await ask(writer, "lockInventory", code=Code.NEEDS_APPROVAL, **lock | more)
        assert (await writer.decide(preview.approval_id)).code is Code.OK
    assert await locks(database) == [("TEA", "ANN", 9), ("TEA", "BOB", 11), ("X1", "BOB", 5)]
    ledger = "SELECT owner_code, before_qty FROM inventory_movements WHERE type = 'lock' ORDER BY movement_id"
    assert await query(database, ledger) == [("ANN", 10), ("BOB", 700), ("BOB", 900)]


async def test_stock_with_no_owner_can_be_chosen(writer, database):
    stock = [*WORLD["inventory"], {**WORLD["inventory"][2], "owner_code": None}]
    products = [*WORLD["products"], {"sku_code": "X1", "name": "spare"}]
    await load_tables(database.url("loader"), WORLD | {"inventory": stock, "products": products})
    asked = await ask(writer, "lockInventory", code=Code.AMBIGUOUS, sku="X1", warehouse="N", quantity=2)
    preview = await writer.call("lockInventory", sku=asked.choices[-1].reply, warehouse="N", quantity=2)
    await writer.decide(preview.approval_id)
    assert (await locks(database))[2:] == [("X1", None, 2)]


async def test_a_release_leaves_only_its_own_owners_reservations(writer):
    for owner, most in (("ANN", 4), ("BOB", 0)):
        release = {"action": "release", "sku": "TEA", "warehouse": "N", "owner": owner, "quantity": 5}
        assert (await ask(writer, "lockInventory", code=Code.CONFLICT, **release)).data["most"] == most


async def test_an_approval_holds_to_the_owner_that_it_showed(writer, database):
    preview = await ask(writer, "lockInventory", code=Code.NEEDS_APPROVAL, sku="TEA", warehouse="S", quantity=5)
    assert "Bob Tools" in preview.message
    await query(database, "UPDATE inventory SET owner_code = 'ANN' WHERE warehouse_code = 'S'")
    assert (await writer.decide(preview.approval_id)).code is Code.CONFLICT


@pytest.mark.parametrize(("sku", "code", "locked"), [("NAIL", Code.OK, 15), ("TEA", Code.AMBIGUOUS, 10)])
async def test_an_approval_that_was_stored_with_no_owner_is_decided(writer, database, sku, code, locked):
    preview = await writer.call("lockInventory", sku="NAIL", warehouse="N", quantity=5)
    stored = json.dumps({"sku": sku, "warehouse": "N", "action": "lock", "quantity": "5"})
    await query(database, f"UPDATE app_approvals SET arguments = '{stored}'")
    assert len((await writer.waiting()).approvals) == 1
    assert (await writer.decide(preview.approval_id)).code is code
    assert sum(row[2] for row in await locks(database)) == locked
    assert not (await writer.waiting()).approvals


async def test_a_count_has_a_line_for_each_owner(writer, database):
    await writer.decide((await writer.call("createStocktakeTask", warehouse="N", zone="A")).approval_id)
    assert await query(database, "SELECT sku_code, owner_code, book_qty FROM stocktake_tasks ORDER BY line_no") == [
        ("NAIL", "BOB", 50),
        ("TEA", "ANN", 10),
        ("TEA", "BOB", 700),
        ("X1", "ANN", 20),
        ("X1", "BOB", 900),
    ]
