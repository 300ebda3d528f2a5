import asyncio

import pytest
from sqlalchemy import make_url

from stockwise.cli.mapping import check
from stockwise_shared._internal.errors import StockwiseError
from tests.fixtures.mapped import write_mapping

TABLES = (
    "CREATE TABLE items (id int, label varchar(20))",
    "INSERT INTO items VALUES (1, 'tea'), (2, 'rice')",
    "CREATE TABLE stock (item int, qty decimal(9, 2), state varchar(9))",
    "INSERT INTO stock VALUES (1, 1200.5, 'good'), (2, 30, 'ok'), (9, 4, 'good')",
)
SELECTS = {
    "products": "SELECT id AS sku_code, label AS name FROM items",
    "inventory": "SELECT 'W' AS warehouse_code, item AS sku_code, qty AS quantity FROM stock",
}


@pytest.fixture
def run(tmp_path, capsys):
    """Gives what the command printed, and the error that it ended with."""

    async def run_(url, selects, timezone="UTC", user_columns=None, **flags):
        mapping = write_mapping(tmp_path / "wms.yaml", url, selects, timezone, user_columns)
        try:
            await asyncio.to_thread(check, mapping, **flags)
        except StockwiseError as error:
            return capsys.readouterr().out, str(error)
        return capsys.readouterr().out, None

    return run_


async def test_a_sound_mapping_is_reported_with_its_totals_gaps_and_tools(theirs, run):
    await theirs.execute(*TABLES)
    ledger = (
        "SELECT item AS movement_id, 'W' AS warehouse_code, item AS sku_code, -qty AS change_qty,"
        " DATE '2026-01-01' AS occurred_at FROM stock"
    )
    printed, error = await run(theirs.url(), {**SELECTS, "inventory_movements": ledger})
    assert error is None
    for line in (
        "warehouses: 1 row, implied by inventory",
        "inventory: 3 rows, quantity 1,234.5",
        "Warnings that may affect answers:\n  Values of sku_code that are not in products.",
        "    inventory: 1, such as 9\n    inventory_movements: 1, such as 9\n",
        "The ledger sums to -1,234.5 and the stock to 1,234.5",
        "not recorded: zone_code, location_code, batch_no",
        "findExpiringBatches: This system does not record",
        "getOutboundOrderDetail: This system does not record outbound orders",
        "lockInventory: A mapped warehouse is only read",
        "The account cannot write.",
    ):
        assert line in printed
    working = next(line for line in printed.splitlines() if line.startswith("Tools that work"))
    assert "queryInventory" in working and "queryPendingTasks" not in working


@pytest.mark.parametrize("kind", ["mariadb"], indirect=True)
async def test_a_servers_warnings_are_given_once_for_each_kind(theirs, run, caplog):
    await theirs.execute(*TABLES)
    selects = {
        "products": "SELECT id AS sku_code, label + 0 AS safety_stock, 'P7' AS supplier_code FROM items",
        "partners": "SELECT 'P1' AS partner_code",
    }
    printed, error = await run(theirs.url(), SELECTS | selects)
    assert (error, [record for record in caplog.records if record.name == "asyncmy"]) == (None, [])
    matter, harmless = printed.split("Warnings that may affect answers:")[1].split("Warnings that change no figure:")
    assert matter.count("The server warns") == 1 and ": Truncated incorrect DOUBLE value: 'tea'" in matter
    assert "supplier_code that are not in partners" in harmless


async def test_every_error_is_reported_in_one_run(theirs, run):
    await theirs.execute(*TABLES)
    selects = {
        "warehouses": "SELECT 'W' AS warehouse_code, 'Beijing' AS timezone",
        "zones": "SELECT * FROM areas",
        "locations": "SELECT 'W' AS warehouse_code, label AS capacity FROM items",
        "products": "SELECT 1 AS sku_code FROM items",
        "inventory": "SELECT 'W' AS warehouse_code, NULLIF(item, 9) AS sku_code, qty AS quantity,"
        " state AS stock_type, 0 AS lock_qty FROM stock",
    }
    printed, error = await run(theirs.url("admin"), selects)
    assert error == "The mapping has 7 errors."
    for words in (
        "timezone must be an IANA time zone, and has Beijing",
        "The SELECT fails:",
        "location_code is missing",
        "capacity is text, and must be a number",
        "sku_code must be unique",
        "sku_code is required. Rows where it is NULL: 1",
        "stock_type must be one of good, damaged, frozen, and has ok",
        "no column lock_qty in this table. Did you mean locked_qty?",
        "The account could write",
    ):
        assert words in printed


async def test_a_right_to_change_one_column_is_found(kind, theirs, run):
    login = f"clerk_{theirs.name}"
    password = "PASSWORD 'p'" if kind == "postgresql" else "IDENTIFIED BY 'p'"
    grants = [f"GRANT SELECT ON items TO {login}", f"GRANT SELECT, UPDATE (qty, state) ON stock TO {login}"]
    await theirs.execute(*TABLES, f"CREATE USER {login} {password}", *grants)
    url = make_url(theirs.url()).set(username=login, password="p").render_as_string(hide_password=False)
    printed, error = await run(url, SELECTS)
    assert error is None
    assert "stock" in next(line for line in printed.splitlines() if "could write" in line)


async def test_a_slow_table_is_reported(kind, theirs, run):
    await theirs.execute(*TABLES)
    sleep = "pg_sleep(60 + item) IS NOT NULL" if kind == "postgresql" else "SLEEP(60 + item) = 0"
    printed, error = await run(theirs.url(), {"inventory": f"{SELECTS['inventory']} WHERE {sleep}"}, timeout=0.2)
    assert error and "Allow more with --timeout" in printed


async def test_a_refused_login_is_named_without_its_password(theirs, run):
    url = make_url(theirs.url()).set(password="hunter2").render_as_string(hide_password=False)
    _, error = await run(url, SELECTS)
    assert "cannot be read" in error and "reader" in error and "hunter2" not in error


async def test_a_server_without_time_zone_tables_is_pointed_out_where_it_matters(mariadb_server, run):
    theirs = mariadb_server.make_database()
    await theirs.execute(*TABLES)
    assert "time zone tables" in (await run(theirs.url(), SELECTS, "Europe/Berlin"))[0]
    assert "time zone tables" not in (await run(theirs.url(), SELECTS, "Asia/Shanghai"))[0]


async def test_users_columns_are_listed_and_must_match_their_declaration(theirs, run):
    await theirs.execute(*TABLES)
    selects = {**SELECTS, "products": "SELECT id AS sku_code, label AS brand, id AS shelf FROM items"}

    printed, error = await run(theirs.url(), selects, user_columns={"products": {"Brand": ["customer"], "shelf": None}})
    assert error is None
    assert "your column Brand: text, open to customer\n  your column shelf: a number\n" in printed

    printed, error = await run(theirs.url(), selects, user_columns={"products": ["brand"]})
    assert error and "no column shelf in this table. To keep it as a column of your own, list it under user_" in printed

    printed, error = await run(theirs.url(), selects, user_columns={"products": ["brands", "shelf"]})
    assert (
        error
        and "brands is declared in user_columns, and the SELECT has no such column. Did you mean brand?" in printed
    )


async def test_a_code_may_repeat_only_for_another_owner(theirs, run):
    await theirs.execute(
        *TABLES,
        "CREATE TABLE owned (id int, owner varchar(9))",
        "INSERT INTO owned VALUES (1, 'A'), (1, 'B'), (2, 'A')",
    )
    selects = {**SELECTS, "products": "SELECT id AS sku_code, owner AS owner_code FROM owned"}
    printed, error = await run(theirs.url(), selects)
    assert error is None
    assert "No customer sees those rows. Select owner_code for them.\n    inventory: 1, such as 1" in printed

    of_b = SELECTS["inventory"].replace(" FROM", ", 'B' AS owner_code FROM")
    printed, _ = await run(theirs.url(), {**selects, "inventory": of_b})
    assert "other owners than the rows'. Those rows have no product's name.\n    inventory: 1, such as 2/B" in printed

    await theirs.execute("INSERT INTO owned VALUES (2, 'A'), (3, NULL), (3, NULL)")
    printed, error = await run(theirs.url(), selects)
    assert error and "sku_code and owner_code must be unique" in printed and "2, such as 2/A, 3." in printed
