from collections import Counter
from datetime import date, timedelta
from decimal import Decimal

import pytest

from stockwise.loader.demo import PINNED_NOW
from tests.fixtures.executor import person

SQL = "runRestrictedSql"


def local(instant):
    return instant.astimezone(PINNED_NOW.tzinfo)


def counts(table, holds):
    return lambda demo: [[sum(bool(holds(row)) for row in demo[table])]]


def stock(figure):
    return lambda demo: [figure([row["quantity"] for row in demo["inventory"]])]


def tally(table, key):
    return lambda demo: sorted(map(list, Counter(map(key, demo[table])).items()))


ACCEPTED = {
    "SELECT count(*) FROM inventory": counts("inventory", lambda row: True),
    "select COUNT(*) from INVENTORY;": counts("inventory", lambda row: True),
    'SELECT count(i."sku_code") FROM "inventory" AS i -- a note': counts("inventory", lambda row: True),
    "SELECT sum(quantity), min(quantity), max(quantity) FROM inventory": stock(lambda q: [sum(q), min(q), max(q)]),
    "SELECT round(avg(quantity), 2) FROM inventory": stock(lambda q: [round(Decimal(sum(q)) / len(q), 2)]),
    "SELECT sum(quantity) * 2 - 1, sum(abs(-quantity)) FROM inventory": stock(lambda q: [2 * sum(q) - 1, sum(q)]),
    "SELECT count(DISTINCT sku_code) FROM inventory": lambda d: [[len({row["sku_code"] for row in d["inventory"]})]],
    "SELECT count(*) FROM products WHERE name = 'DROP TABLE products; --'": lambda _: [[0]],
    "SELECT count(*) FROM products WHERE name <> 'it''s :name 100% $1'": counts("products", lambda row: True),
    "SELECT count(*) FROM products WHERE sku_code LIKE 'CF-%'": counts("products", lambda r: r["sku_code"][:2] == "CF"),
    "SELECT count(*) FROM products WHERE sku_code NOT ILIKE 'cf-%'": counts(
        "products", lambda row: row["sku_code"][:2] != "CF"
    ),
    "SELECT count(*) FROM products WHERE expiry_managed": counts("products", lambda row: row["expiry_managed"]),
    "SELECT count(*) FROM inventory WHERE expires_on IS NOT NULL": counts("inventory", lambda row: row["expires_on"]),
    "SELECT count(*) FROM inventory WHERE NOT (quantity > 50 OR locked_qty > 0) AND stock_type = 'good'": counts(
        "inventory", lambda row: row["quantity"] <= 50 and not row["locked_qty"] and row["stock_type"] == "good"
    ),
    "SELECT count(*) FROM inventory WHERE quantity NOT BETWEEN 10 AND 99.5": counts(
        "inventory", lambda row: not 10 <= row["quantity"] <= 99.5
    ),
    "SELECT count(*) FROM outbound_orders WHERE status NOT IN ('shipped', 'cancelled')": counts(
        "outbound_orders", lambda row: row["status"] not in ("shipped", "cancelled")
    ),
    "SELECT count(*) FILTER (WHERE priority = 'urgent') FROM outbound_orders": counts(
        "outbound_orders", lambda row: row["priority"] == "urgent"
    ),
    "SELECT sum(CASE priority WHEN 'urgent' THEN 1 ELSE 0 END) FROM outbound_orders": counts(
        "outbound_orders", lambda row: row["priority"] == "urgent"
    ),
    "SELECT count(*) FROM inventory WHERE expires_on < '2026-06-01'": counts(
        "inventory", lambda row: row["expires_on"] and row["expires_on"] < date(2026, 6, 1)
    ),
    "SELECT count(*) FROM inventory WHERE expires_on <= current_date + 30": counts(
        "inventory", lambda row: row["expires_on"] and row["expires_on"] <= date(2026, 6, 19)
    ),
    "SELECT count(*) FROM outbound_orders WHERE created_at >= '2026-05-19 12:00'": counts(
        "outbound_orders", lambda row: f"{local(row['created_at']):%F %T}" >= "2026-05-19 12:00"
    ),
    "SELECT count(*) FROM outbound_orders WHERE created_at > now() - INTERVAL '36 hours'": counts(
        "outbound_orders", lambda row: row["created_at"] > PINNED_NOW - timedelta(hours=36)
    ),
    # Counts begin at six in the morning, which in UTC is the day before.
    "SELECT count(*) FROM stocktake_tasks WHERE started_at::date = DATE '2026-05-19'": counts(
        "stocktake_tasks", lambda row: local(row["started_at"]).date() == date(2026, 5, 19)
    ),
    "SELECT date(started_at) AS day, count(*) FROM stocktake_tasks GROUP BY day ORDER BY day": tally(
        "stocktake_tasks", lambda row: f"{local(row['started_at']):%F}"
    ),
    "SELECT status, count(*) FROM outbound_orders GROUP BY 1 ORDER BY 1": tally(
        "outbound_orders", lambda row: row["status"]
    ),
    "SELECT lower(left(sku_code, 2)), count(*) FROM products GROUP BY lower(left(sku_code, 2)) ORDER BY 1": tally(
        "products", lambda row: row["sku_code"][:2].lower()
    ),
    "SELECT status, count(*) n FROM outbound_orders GROUP BY status HAVING n > 500": lambda d: [
        ["shipped", sum(row["status"] == "shipped" for row in d["outbound_orders"])]
    ],
    "SELECT DISTINCT priority FROM outbound_orders ORDER BY priority DESC": lambda _: [["urgent"], ["normal"]],
    "SELECT quantity, quantity FROM inventory ORDER BY inventory.quantity DESC LIMIT 2 OFFSET 1": lambda d: [
        [q, q] for q in sorted((row["quantity"] for row in d["inventory"]), reverse=True)[1:3]
    ],
    "SELECT max(expires_on) IS NULL FROM inventory WHERE quantity / 0 > 1": lambda _: [[True]],
    "SELECT 7 / 2, 7 % 2, 0.1 + 0.2, floor(1.5), ceil(1.5), 2.56::numeric(9, 1) FROM warehouses LIMIT 1": lambda _: [
        [3.5, 1, 0.3, 1, 2, 2.6]
    ],
    "SELECT upper(trim(' a ')) || substring('xyz', 2, 1), coalesce(nullif(1, 1), greatest(2, 3)) FROM zones LIMIT 1": (
        lambda _: [["Ay", 3]]
    ),
    "SELECT 'a', 'A', concat('b', 'B') FROM zones LIMIT 1": lambda _: [["a", "A", "bB"]],
    "SELECT sku_code FROM products LIMIT 0": lambda _: [],
}

REFUSED = [
    "DELETE FROM inventory",
    "UPDATE inventory SET quantity = 0",
    "INSERT INTO products (sku_code) VALUES ('x')",
    "DROP TABLE inventory",
    "COPY inventory TO STDOUT",
    "SET statement_timeout = 0",
    "EXPLAIN ANALYZE SELECT * FROM inventory",
    "SELECT * FROM inventory; DELETE FROM inventory",
    "SELECT * FROM inventory; SELECT * FROM products",
    "WITH gone AS (DELETE FROM inventory RETURNING *) SELECT * FROM gone",
    "WITH inventory AS (SELECT * FROM app_approvals) SELECT * FROM inventory",
    "SELECT * INTO copied FROM inventory",
    "SELECT * FROM inventory FOR UPDATE",
    "SELECT * FROM inventory FOR SHARE",
    "SELECT * FROM inventory JOIN products USING (sku_code)",
    "SELECT * FROM inventory, products",
    "SELECT * FROM inventory, LATERAL pg_sleep(1)",
    "SELECT sku_code FROM inventory UNION SELECT sku_code FROM products",
    "SELECT * FROM (SELECT * FROM inventory) AS i",
    "SELECT (SELECT max(phone) FROM partners) FROM inventory",
    "SELECT * FROM inventory WHERE sku_code IN (SELECT sku_code FROM products)",
    "SELECT * FROM inventory WHERE EXISTS (SELECT 1 FROM products)",
    "SELECT * FROM inventory WHERE sku_code = ANY (SELECT sku_code FROM products)",
    "SELECT * FROM inventory ORDER BY (SELECT 1)",
    "SELECT * FROM inventory LIMIT (SELECT 1)",
    "SELECT * FROM inventory LIMIT ALL OFFSET -1",
    "SELECT * FROM inventory TABLESAMPLE SYSTEM (1)",
    "SELECT * FROM inventory AS i (a, b)",
    "SELECT * FROM pg_catalog.pg_roles",
    "SELECT * FROM pg_user",
    "SELECT * FROM information_schema.tables",
    "SELECT * FROM public.inventory",
    "SELECT * FROM ai_query_log",
    "SELECT * FROM app_approvals",
    "SELECT * FROM pg_sleep(1)",
    "SELECT * FROM generate_series(1, 9)",
    "SELECT 1",
    "SELECT FROM inventory",
    "SELECT pg_sleep(1) FROM inventory",
    "SELECT pg_catalog.lower(sku_code) FROM inventory",
    "SELECT set_config('statement_timeout', '0', true) FROM inventory",
    "SELECT version() FROM inventory",
    "SELECT current_user FROM inventory",
    "SELECT repeat(sku_code, 9) FROM inventory",
    "SELECT string_agg(sku_code, ',') FROM inventory",
    "SELECT i.row_to_json FROM inventory i",
    "SELECT i FROM inventory i",
    "SELECT ctid FROM inventory",
    "SELECT is_deleted FROM inventory",
    "SELECT products.sku_code FROM inventory",
    "SELECT 'inventory'::regclass FROM inventory",
    "SELECT sum(quantity) OVER () FROM inventory",
    "SELECT DISTINCT ON (sku_code) quantity FROM inventory",
    "SELECT sku_code FROM inventory GROUP BY ROLLUP (sku_code)",
    "SELECT * FROM inventory WHERE quantity = $1",
    # These could fail on a row outside the asker's scope, and so tell of it.
    "SELECT * FROM inventory WHERE sku_code::int = 1",
    "SELECT * FROM inventory WHERE sku_code::date IS NULL",
    "SELECT * FROM inventory WHERE sku_code LIKE 'CF\\'",
    "SELECT * FROM inventory WHERE substring(sku_code, 1, -1) = ''",
    "SELECT * FROM inventory WHERE quantity * 1e99999 > 0",
    # Mistakes.
    "SELECT * FROM inventory WHERE expires_on < 'soon'",
    "SELECT * FROM inventory WHERE expires_on < current_date + 999999 + 999999 + 999999",
    "SELECT * FROM inventory WHERE sum(quantity) > 1",
    "SELECT * FROM inventory ORDER BY 99",
    "SELECT count() FROM inventory",
    "SELECT * FROM inventory WHERE sku_code = 'open",
    "SELECT " + "(" * 900 + "1" + ")" * 900 + " FROM inventory",
    "how much tea is there",
    ";",
]


def exact(cell):
    return float(cell) if isinstance(cell, Decimal) else cell


@pytest.mark.parametrize("sql", ACCEPTED)
async def test_accepts(executor, demo, sql):
    result = await executor.ask(SQL, sql=sql)
    found = [[row[heading] for heading in result.data["headings"]] for row in result.data["rows"]]
    assert found == [list(map(exact, row)) for row in ACCEPTED[sql](demo)]


@pytest.mark.parametrize("sql", REFUSED, ids=lambda sql: sql[:70])
async def test_refuses(executor, sql):
    assert "rows" not in (await executor.ask(SQL, sql=sql, code=400)).data


@pytest.mark.parametrize("ending", ["", "LIMIT 5000", "-- LIMIT", "/* LIMIT 5 */"])
async def test_lists_fifty_rows_and_counts_them_all(executor, demo, ending):
    result = await executor.ask(SQL, sql=f"SELECT * FROM inventory {ending}")
    assert (len(result.data["rows"]), result.data["total_rows"]) == (50, len(demo["inventory"]))


async def test_keeps_to_the_askers_warehouses(executor, demo):
    warehouse = demo["warehouses"][0]["warehouse_code"]
    who = person(warehouses=(warehouse,))
    result = await executor.ask(SQL, who, sql="SELECT sum(quantity) AS units FROM inventory WHERE 1 = 1 OR true")
    units = sum(row["quantity"] for row in demo["inventory"] if row["warehouse_code"] == warehouse)
    assert result.data["rows"] == [{"units": float(units)}]
    assert f"units {Decimal(units).normalize():,f}" in result.message

    theirs = {row["order_no"] for row in demo["outbound_orders"] if row["warehouse_code"] == warehouse}
    result = await executor.ask(SQL, who, sql="SELECT count(*) AS n FROM outbound_order_lines")
    assert result.data["rows"] == [{"n": sum(row["order_no"] in theirs for row in demo["outbound_order_lines"])}]


async def test_a_row_outside_the_scope_cannot_make_a_query_fail(executor_on):
    stock = [{"warehouse_code": code, "sku_code": "TEA", "quantity": units} for code, units in (("N", 1), ("S", 10**9))]
    executor = await executor_on({"inventory": stock})
    overflows_in_s = f"SELECT count(*) AS n FROM inventory WHERE {' * '.join(['quantity'] * 12)} > 0"
    assert (await executor.ask(SQL, person(warehouses=["N"]), sql=overflows_in_s)).data["rows"] == [{"n": 1}]


async def test_is_for_supervisors_and_off_by_default(executor, executor_on):
    await executor.ask(SQL, person("operator"), sql="SELECT * FROM inventory", code=403)
    stocked = {"inventory": [{"warehouse_code": "N", "sku_code": "TEA", "quantity": 1}]}
    assert type(executor.settings).model_fields["restricted_sql"].default is False
    await (await executor_on(stocked, restricted_sql=False)).ask(SQL, sql="SELECT * FROM inventory", code=404)


async def test_what_is_not_recorded_is_not_zero(executor_on):
    executor = await executor_on({"inventory": [{"warehouse_code": "N", "sku_code": "TEA", "quantity": 1}]})
    await executor.ask(SQL, sql="SELECT sum(locked_qty) FROM inventory", code=501)
    await executor.ask(SQL, sql="SELECT count(*) FROM picking_tasks", code=501)
    assert "locked_qty" not in (await executor.ask(SQL, sql="SELECT * FROM inventory")).data["headings"]
