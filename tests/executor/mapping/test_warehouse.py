import asyncio

import pytest
from sqlalchemy import make_url, text
from sqlalchemy.exc import DBAPIError

from stockwise.cli.local.ports import LOOPBACK
from tests.fixtures.executor import person

STOCK = (
    "CREATE TABLE stock (site int, area varchar(9), bin char(9), item bigint, qty float4, held int, gone smallint)",
    "INSERT INTO stock VALUES (1, 'A', 'A-1', 9007199254740993, 0.1, NULL, 0),"
    " (1, 'B', 'B-1', 9007199254740993, 0.2, 0, NULL), (2, 'A', 'A-1', 17, 40, 15, 0), (2, 'C', 'C-1', 18, 500, 0, 1)",
)
INVENTORY = {
    "inventory": "SELECT site AS warehouse_code, area AS zone_code, bin AS location_code, item AS sku_code,"
    " qty AS quantity, held AS locked_qty, gone AS is_deleted FROM stock"
}
W_A = "'W' AS warehouse_code, 'A' AS sku_code"
ONE_ROW = f"SELECT {W_A}, 5 AS quantity"


async def test_a_lone_stock_table_implies_its_products_and_places(theirs, live):
    await theirs.execute(*STOCK)
    executor = await live(theirs.url(), INVENTORY)

    result = await executor.call("queryInventory", sku="9007199254740993", by="location")
    assert (result.data["on_hand"], result.data["available"]) == (0.3, 0.3)
    assert [(row["warehouse_code"], row["location_code"]) for row in result.data["rows"]] == [
        ("1", "B-1"),
        ("1", "A-1"),
    ]
    result = await executor.call("queryInventory", warehouse="2", zone="a", location="a-1")
    assert [(row["sku_code"], row["on_hand"], row["available"]) for row in result.data["rows"]] == [("17", 40, 25)]
    for unknown in ({"sku": "18"}, {"sku": "017"}, {"zone": "C"}):
        assert (await executor.call("queryInventory", **unknown)).code == 404


async def test_what_is_not_mapped_is_not_recorded_and_neither_are_operations(theirs, live):
    await theirs.execute(*STOCK)
    executor = await live(theirs.url(), INVENTORY)
    for tool, arguments in {
        "listOrders": {},
        "findExpiringBatches": {},
        "queryLocationOccupancy": {},
        "lockInventory": {"sku": "17", "quantity": 1, "warehouse": "2"},
        "createStocktakeTask": {"zone": "A", "warehouse": "2"},
    }.items():
        result = await executor.call(tool, **arguments)
        assert result.code == 501, tool
        assert "does not record" in result.message


async def test_scope_holds_and_an_owner_is_refused_where_owners_are_not_recorded(theirs, live):
    await theirs.execute(*STOCK)
    executor = await live(theirs.url(), INVENTORY)
    operator = person("operator", warehouses=["2"])
    assert (await executor.call("queryInventory", operator)).data["on_hand"] == 40
    assert (await executor.call("queryInventory", operator, warehouse="1")).code == 403
    assert (await executor.call("queryInventory", person("customer", owner="X"))).code == 403


async def test_stock_is_live_and_takes_its_zone_from_its_location(theirs, live):
    await theirs.execute(*STOCK)
    selects = {
        "inventory": INVENTORY["inventory"].replace("area AS zone_code,", ""),
        "locations": "SELECT site AS warehouse_code, area AS zone_code, bin AS location_code FROM stock",
    }
    executor = await live(theirs.url(), selects)
    assert [one.reply for one in (await executor.call("queryInventory", zone="A")).choices] == ["A@1", "A@2"]
    assert (await executor.call("queryInventory", zone="A@1")).data["on_hand"] == 0.1
    assert (await executor.call("queryInventory", zone="A@2")).data["on_hand"] == 40
    await theirs.execute("UPDATE stock SET qty = 30 WHERE item = 17")
    assert (await executor.call("queryInventory", zone="A@2")).data["on_hand"] == 30


async def test_a_select_is_taken_as_written(theirs, live):
    sql = "SELECT 'a :b {c} %s 100%' AS WAREHOUSE_CODE, 'A' AS sku_code, 5 AS quantity, NULL AS locked_qty -- :why\n;"
    result = await (await live(theirs.url(), {"inventory": sql})).call("queryInventory", sku="A")
    assert [(row["warehouse_code"], row["locked"]) for row in result.data["rows"]] == [("a :b {c} %s 100%", None)]


@pytest.mark.parametrize("column", ["naive", "aware"])
async def test_timestamps_are_read_in_the_mappings_zone(kind, theirs, live, column):
    naive, aware, utc = {
        "postgresql": ("timestamp", "timestamptz", "SET timezone = 'UTC'"),
        "mariadb": ("datetime", "timestamp NULL", "SET time_zone = '+00:00'"),
    }[kind]
    await theirs.execute(
        utc,
        f"CREATE TABLE moves (id int, naive {naive}, aware {aware})",
        "INSERT INTO moves VALUES (1, '2026-05-19 23:59', '2026-05-19 15:59')",
        "INSERT INTO moves VALUES (2, '2026-05-20 00:30', '2026-05-19 16:30')",
    )
    ledger = f"SELECT id AS movement_id, {W_A}, id AS change_qty, {column} AS occurred_at FROM moves"
    executor = await live(theirs.url(), {"inventory": ONE_ROW, "inventory_movements": ledger})

    today = await executor.call("queryStockMovements", date_from="2026-05-20")
    assert [row["occurred_at"] for row in today.data["rows"]] == ["2026-05-20T00:30:00+08:00"]
    by_day = await executor.call("queryStockMovements", view="by_day")
    assert [(row["day"], row["units_in"]) for row in by_day.data["rows"]] == [("2026-05-19", 1), ("2026-05-20", 2)]


async def test_naive_timestamps_follow_the_clocks(theirs, live):
    ledger = " UNION ALL ".join(
        f"SELECT {n} AS movement_id, {W_A}, 1 AS change_qty, TIMESTAMP '{at}' AS occurred_at"
        for n, at in enumerate(["2026-03-07 23:30:00", "2026-03-08 23:30:00", "2026-03-09 00:30:00"])
    )
    executor = await live(theirs.url(), {"inventory": ONE_ROW, "inventory_movements": ledger}, "America/New_York")
    result = await executor.call("queryStockMovements", date_to="2026-03-08")
    assert [row["occurred_at"] for row in result.data["rows"]] == [
        "2026-03-08T23:30:00-04:00",
        "2026-03-07T23:30:00-05:00",
    ]
    by_day = await executor.call("queryStockMovements", view="by_day")
    assert [row["day"][-2:] for row in by_day.data["rows"]] == ["07", "08", "09"]


async def test_mixed_collations_and_zero_dates(mariadb_server, live):
    theirs = mariadb_server.make_database()
    await theirs.execute(
        "CREATE TABLE items (code varchar(9) COLLATE utf8mb4_polish_ci, name varchar(9) CHARSET gbk)",
        "CREATE TABLE stock (code varchar(9) COLLATE utf8mb4_unicode_ci, lot varchar(9) CHARSET latin1, until date)",
        "INSERT INTO items VALUES ('甲1', '带鱼')",
        "INSERT INTO stock VALUES ('甲1', 'L1', '0000-00-00'), ('甲1', 'L2', '2026-01-01')",
    )
    selects = {
        "products": "SELECT code AS sku_code, name FROM items",
        "inventory": "SELECT 'W' AS warehouse_code, code AS sku_code, lot AS batch_no, 5 AS quantity,"
        " until AS expires_on FROM stock",
    }
    executor = await live(theirs.url(), selects)
    result = await executor.call("queryInventory", sku="带鱼")
    assert (result.data["on_hand"], result.data["available"]) == (10, 5)
    assert (await executor.call("queryInventory", batch="批次一")).code == 404


async def test_even_an_account_that_could_write_does_not(theirs, live):
    await theirs.execute(*STOCK)
    warehouse = (await live(theirs.url("admin"), INVENTORY)).warehouse
    for statement in ("DELETE FROM stock", "DROP TABLE stock"):
        with pytest.raises(DBAPIError, match=r"(?i)read.only"):
            async with warehouse.snapshot(20) as snapshot:
                await snapshot.connection.execute(text(statement))


async def test_the_server_itself_ends_a_slow_statement(kind, theirs, live):
    warehouse = (await live(theirs.url(), {"inventory": ONE_ROW})).warehouse
    with pytest.raises(DBAPIError) as raised:
        async with warehouse.snapshot(0.1) as snapshot:
            await snapshot.connection.execute(
                text("SELECT pg_sleep(60)" if kind == "postgresql" else "SELECT SLEEP(60)")
            )
    assert warehouse.fault(raised.value) == 504


async def test_a_slow_tool_times_out_and_the_next_one_answers(kind, theirs, live):
    await theirs.execute(*STOCK, "CREATE TABLE pause (seconds int)", "INSERT INTO pause VALUES (0)")
    sleep = "pg_sleep(seconds) IS NOT NULL" if kind == "postgresql" else "SLEEP(seconds) = 0"
    selects = {"inventory": f"{INVENTORY['inventory']}, pause WHERE {sleep}"}
    executor = await live(theirs.url(), selects, tool_timeouts_ms={"queryInventory": 200})
    assert (await executor.call("findLowStock", level="out_of_stock")).code == 0
    await theirs.execute("UPDATE pause SET seconds = 60")
    assert (await executor.call("queryInventory")).code == 504
    await theirs.execute("UPDATE pause SET seconds = 0")
    assert (await executor.call("findLowStock", level="out_of_stock")).code == 0


async def test_a_broken_select_is_an_outage_until_it_is_mended(theirs, live, caplog):
    executor = await live(theirs.url(), INVENTORY)
    assert (await executor.call("queryInventory")).code == 503
    assert "The mapping of inventory is broken" in caplog.text
    await theirs.execute(*STOCK)
    assert (await executor.call("queryInventory")).data["on_hand"] == 40.3
    await theirs.execute("DROP TABLE stock")
    assert (await executor.call("queryInventory")).code == 503


async def test_a_database_that_is_down_at_the_start_or_goes_down_later(theirs, live):
    url, ends = make_url(theirs.url()), []

    async def copy(source, sink):
        while data := await source.read(65536):
            sink.write(data)

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(url.host, url.port)
        ends.extend([writer, far_writer])
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer), return_exceptions=True)

    async def cut():
        while ends:
            ends.pop().close()
        await asyncio.sleep(0.05)

    # Bound, and refusing connections until it starts serving.
    async with await asyncio.start_server(relay, LOOPBACK, 0, start_serving=False) as door:
        through = url.set(port=door.sockets[0].getsockname()[1]).render_as_string(hide_password=False)
        executor = await live(through, {"inventory": ONE_ROW})
        result = await executor.call("queryInventory")
        assert (result.code, result.retryable) == (503, True)

        await door.start_serving()
        assert (await executor.call("queryInventory")).data["on_hand"] == 5
        await cut()
        assert (await executor.call("queryInventory")).data["on_hand"] == 5
        door.close()
        await cut()
        assert (await executor.call("queryInventory")).code == 503


async def test_a_narrow_question_reads_few_rows_of_a_large_table(mariadb_server, live):
    theirs = mariadb_server.make_database()
    await theirs.execute(
        "CREATE TABLE stock (item varchar(9), bin varchar(9), qty int, at datetime, KEY (item), KEY (bin), KEY (at))",
        "INSERT INTO stock SELECT CONCAT('P', seq % 500), CONCAT('L', seq % 700), 1,"
        " TIMESTAMP '2026-05-20 00:00:00' - INTERVAL seq HOUR FROM seq_1_to_5000",
        "ANALYZE TABLE stock",
    )
    place = "'W' AS warehouse_code, item AS sku_code, bin AS location_code"
    selects = {
        "inventory": f"SELECT {place}, qty AS quantity FROM stock",
        "inventory_movements": f"SELECT 1 AS movement_id, {place}, qty AS change_qty, at AS occurred_at FROM stock",
    }
    executor = await live(theirs.url(), selects)
    executor.warehouse.names_age_s = None
    assert (await executor.call("queryInventory")).data["on_hand"] == 5000

    async def rows_read():
        return int((await theirs.execute("SHOW GLOBAL STATUS LIKE 'Rows_read'"))[0][1])

    for tool, arguments in (
        ("queryInventory", {"sku": "P7"}),
        ("queryInventory", {"location": "L7"}),
        ("queryStockMovements", {"sku": "P7"}),
        ("queryStockMovements", {"date_from": "2026-05-19"}),
    ):
        before = await rows_read()
        assert (await executor.call(tool, **arguments)).data["rows"]
        assert 0 < await rows_read() - before < 500, arguments
