"""The rollups against plain Python over their sources' rows."""

import asyncio
import csv
import itertools
from collections import Counter, defaultdict
from datetime import UTC, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import asyncpg
import pytest
from alembic import command
from alembic.config import Config

from stockwise.loader import migrate
from stockwise.loader.importing import Answers, import_path, load_tables
from stockwise.loader.importing.transaction import clear, importing, publish
from stockwise_shared._internal.database.rollups import ROLLUPS, metadata
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Code
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import Database, scalar

# Santiago's clocks change at midnight, and Lord Howe's by half an hour. CET is also an abbreviation to PostgreSQL.
ZONES = ["America/New_York", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu", "Pacific/Kiritimati", "CET"]
WAREHOUSES = [
    {"warehouse_code": "N", "timezone": "America/New_York"},
    {"warehouse_code": "S", "timezone": "America/Santiago"},
    {"warehouse_code": "E", "timezone": "CET"},
]
# Clock changes, and the ends of a month and a year.
DAYS = [datetime(2026, month, day, tzinfo=UTC) for month, day in [(1, 1), (3, 8), (3, 29), (4, 5), (9, 6), (11, 1)]]
DUE_AND_DONE = {"outbound_orders": ("due_at", "shipped_at"), "inbound_orders": ("expected_at", "completed_at")}
SOURCES = sorted({rollup.source for rollup in ROLLUPS})


class Rows:
    """Random rows, from so few values that many are alike."""

    def __init__(self, seed):
        self.dice, self._numbers = Random(seed), itertools.count(1)

    def instant(self, missing=0.0):
        hours, nudge = self.dice.choice([-11, -2, -1, 0, 3, 4, 5, 22, 23]), self.dice.choice([-1, 0, 1])
        instant = self.dice.choice(DAYS) + timedelta(hours=hours, microseconds=nudge)
        return None if self.dice.random() < missing else instant

    def quantity(self):
        return Decimal(self.dice.choice(["-5", "-0.125", "0", "0.125", "5"]))

    def row(self, table):
        pick, number = self.dice.choice, next(self._numbers)
        owned = {"owner_code": pick(["A", "B", None])}
        placed = {"warehouse_code": pick("NSE"), **owned}
        if table == "inventory_movements":
            return placed | {
                "movement_id": -number,
                "type": pick(["receipt", "shipment", None]),
                "sku_code": pick(["P1", "P2"]),
                "change_qty": self.quantity(),
                "reference_no": pick(["O1", "", None]),
                "operator": pick(["ann", "", None]),
                "occurred_at": self.instant(),
            }
        if table == "inventory":
            goods = {"sku_code": pick(["P1", "P2"]), "stock_type": pick(["good", "damaged"]), "batch_no": f"B{number}"}
            return placed | goods | {"quantity": self.quantity(), "is_deleted": pick([False, False, True])}
        if table == "outbound_order_lines":
            amounts = {name: self.quantity() for name in ("ordered_qty", "picked_qty", "shipped_qty")}
            return owned | amounts | {"order_no": pick(["O1", "O2", "O3"]), "line_no": number, "sku_code": "P1"}
        kind = (
            {"type": pick(["purchase", "return"])} if "inbound" in table else {"priority": pick(["normal", "urgent"])}
        )
        instants = {name: self.instant(missing=0.6) for name in ("created_at", *DUE_AND_DONE[table])}
        return placed | kind | instants | {"order_no": f"O{number}", "status": pick(["pending", "cancelled"])}

    def some(self, table, count):
        return [self.row(table) for _ in range(count)]

    def tables(self, count=120):
        stock = [{"warehouse_code": "N", "sku_code": "P3", "quantity": 500, "locked_qty": 0}]
        products = [{"sku_code": code} for code in ("P1", "P2", "P3")]
        sources = {table: self.some(table, count) for table in SOURCES}
        return {"warehouses": WAREHOUSES, "products": products, **sources, "inventory": stock}


def with_computed(source, row):
    if source == "inventory_movements":
        return {**row, "incoming": row["change_qty"] > 0}
    if source == "inventory":
        return {**row, "positive": row["quantity"] > 0}
    if source not in DUE_AND_DONE:
        return row
    created, due, done = (row[name] for name in ("created_at", *DUE_AND_DONE[source]))
    cycle = Decimal((done - created) // timedelta(microseconds=1)) / 10**6 if done and created else None
    return {**row, "late": done > due if done and due else None, "cycle_seconds": cycle}


def noon(instant, zone, grain):
    if instant is None:
        return None
    day = instant.astimezone(zone).date()
    return datetime.combine(day.replace(day=1) if grain == "month" else day, time(12), zone).astimezone(UTC)


def rolled_up(rollup, rows, zones):
    groups = defaultdict(list)
    for row in (with_computed(rollup.source, dict(row)) for row in rows if not row.get("is_deleted")):
        zone = ZoneInfo(zones.get(row.get("warehouse_code"), "UTC"))
        key = {name: row[name] for name in rollup.keys}
        key |= {name: noon(row[name], zone, rollup.grain) for name in rollup.instants}
        groups[frozenset(key.items())].append(row)
    merged = Counter()
    for key, alike in groups.items():
        sums = {name: None if alike[0][name] is None else sum(row[name] for row in alike) for name in rollup.sums}
        merged[key | {*sums.items(), ("row_count", len(alike))}] += 1
    return merged


async def stored(connection, table):
    return Counter(frozenset(row.items()) for row in await connection.fetch(f"SELECT * FROM {table}"))


async def assert_exact(connection, step="", zones=None):
    zones = zones or dict(await connection.fetch("SELECT warehouse_code, timezone FROM warehouses"))
    noted = dict(await connection.fetch("SELECT warehouse_code, timezone FROM app_rollup_zones"))
    assert noted == {code: zones.get(code, "UTC") for code in noted}, step
    for rollup in ROLLUPS:
        rows = await connection.fetch(f"SELECT * FROM {rollup.source}")
        assert await stored(connection, rollup.table.name) == rolled_up(rollup, rows, zones), (step, rollup.table.name)
        assert not rollup.instants or {row["warehouse_code"] for row in rows} <= noted.keys(), step


async def copy(connection, table, rows):
    await connection.copy_records_to_table(table, columns=list(rows[0]), records=[[*row.values()] for row in rows])


def write(path, rows):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


@pytest.fixture
async def connection(database):
    connection = await asyncpg.connect(database.url("loader"))
    yield connection
    await connection.close()


async def test_the_rollups_stay_exact_through_every_kind_of_change(database, connection, make_executor, tmp_path):
    url, rows, executor = database.url("loader"), Rows(13), make_executor(now=DAYS[-1])
    dice = rows.dice

    async def some_of(table):
        places = [row[0] for row in await connection.fetch(f"SELECT ctid FROM {table} ORDER BY ctid")]
        return dice.sample(places, min(len(places), dice.choice([1, 10, 40])))

    async def insert(table):
        row = rows.row(table)
        values = ", ".join(f"${place + 1}" for place in range(len(row)))
        await connection.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({values})", *row.values())

    async def copy_in(table):
        await copy(connection, table, rows.some(table, 40))

    async def update(table):
        row = rows.row(table)
        name = dice.choice(sorted(row.keys() - {"movement_id", "order_no", "line_no", "batch_no"}))
        await connection.execute(
            f"UPDATE {table} SET {name} = $1 WHERE ctid = ANY($2)", row[name], await some_of(table)
        )

    async def delete(table):
        await connection.execute(f"DELETE FROM {table} WHERE ctid = ANY($1)", await some_of(table))

    async def empty_and_refill(table):
        await connection.execute(f"{dice.choice(['TRUNCATE', 'DELETE FROM'])} {table}")
        await assert_exact(connection, f"emptying {table}")
        await copy_in(table)

    async def import_file(table):
        listed = [{"warehouse_code": "N", **row} for row in rows.some(table, 30) if row.get("type", "untyped")]
        for row in listed:
            row.pop("movement_id", None)
        await import_path(url, write(tmp_path / f"{table}.csv", listed), Answers(table=table, replace=True))

    async def import_stock():
        stock = [{"warehouse_code": "N", "sku_code": "P3", "quantity": dice.randrange(100, 900)}]
        await import_path(url, write(tmp_path / "stock.csv", stock), Answers(replace=True), now=rows.instant())

    async def lock():
        await import_stock()
        proposed = await executor.call("lockInventory", warehouse="N", sku="P3", quantity=1)
        assert (await executor.decide(proposed.approval_id)).code is Code.OK

    async def change_zone():
        warehouses = [{"warehouse_code": dice.choice("NSE"), "timezone": dice.choice(ZONES)}]
        await import_path(url, write(tmp_path / "warehouses.csv", warehouses), Answers(table="warehouses"))

    steps = [*itertools.product([insert, copy_in, update, update, update, delete, delete, import_file], SOURCES)]
    steps += [*itertools.product([empty_and_refill], SOURCES), *[(import_stock,), (lock,), (change_zone,)] * 3]
    dice.shuffle(steps)
    await load_tables(url, rows.tables())
    await assert_exact(connection, "loading")
    for step, *arguments in steps:
        await step(*arguments)
        await assert_exact(connection, (step.__name__, *arguments))


async def test_rows_are_cut_again_when_their_zone_is_learnt_or_lost(database, connection):
    url, tables = database.url("loader"), Rows(1).tables()

    await load_tables(url, dict(reversed(tables.items())))
    await assert_exact(connection, "warehouses come last")

    await load_tables(url, tables | {"warehouses": WAREHOUSES[:1]})
    await assert_exact(connection, "two warehouses are not listed")


async def test_until_a_new_zone_is_published_rows_are_cut_in_the_noted_one(database, connection):
    rows = Rows(2)
    await load_tables(database.url("loader"), rows.tables())

    await connection.execute("UPDATE warehouses SET timezone = 'Asia/Tokyo'")
    await connection.execute("DELETE FROM inventory_movements WHERE movement_id % 2 = 0")
    await copy(connection, "inventory_movements", rows.some("inventory_movements", 50))
    await assert_exact(connection, zones={each["warehouse_code"]: each["timezone"] for each in WAREHOUSES})

    await publish(connection, ["warehouses"])
    await assert_exact(connection)


async def test_a_zone_that_the_server_does_not_know_stops_no_import(database, connection):
    warehouses = [{"warehouse_code": "N", "timezone": "Antarctica/Not_Yet"}]

    await load_tables(database.url("loader"), Rows(3).tables() | {"warehouses": warehouses})

    await assert_exact(connection, zones={"N": "UTC"})


async def test_an_import_that_is_rolled_back_leaves_the_rollups_as_they_were(database, connection):
    url, rows = database.url("loader"), Rows(4)
    await load_tables(url, rows.tables())
    before = [await stored(connection, name) for name in metadata.tables]

    async def fail_at_the_end():
        async with importing(url) as other:
            await clear(other, ["outbound_orders"])
            for table in SOURCES:
                await copy(other, table, rows.some(table, 20))
            await other.execute("UPDATE warehouses SET timezone = 'Asia/Tokyo'")
            await publish(other, SOURCES)
            await assert_exact(other)
            await other.execute("SELECT 1 / 0")

    with pytest.raises(StockwiseError, match="division by zero"):
        await fail_at_the_end()

    assert [await stored(connection, name) for name in metadata.tables] == before


async def test_two_transactions_that_add_to_one_row_take_turns(database, connection):
    row = Rows(5).row("inventory_movements")
    await copy(connection, "inventory_movements", [row])
    other = await asyncpg.connect(database.url("writer"))

    async with connection.transaction():
        await copy(connection, "inventory_movements", [row | {"movement_id": 1}])
        second = asyncio.create_task(copy(other, "inventory_movements", [row | {"movement_id": 2}]))
        blockers = (database.url("loader"), "SELECT pg_blocking_pids($1)", other.get_server_pid())
        await asyncio.to_thread(eventually, lambda: second.done() or scalar(*blockers))
    await second
    await other.close()

    await assert_exact(connection)


async def test_the_migration_rolls_up_what_the_first_release_stored(postgres_server):
    database = Database(postgres_server, "rollups_from_0001")
    await migrate.create_database(postgres_server.url(), database.name, postgres_server.passwords)

    def first_release(sync):
        config = Config(attributes={"connection": sync})
        config.set_main_option("script_location", str(Path(migrate.__file__).with_name("migrations")))
        command.upgrade(config, "0001")

    async with migrate.loader_engine(database.url("loader")).begin() as migrating:
        await migrating.run_sync(first_release)
    connection = await asyncpg.connect(database.url("loader"))
    for table, rows in Rows(6).tables().items():
        if table in ("inventory_movements", "outbound_order_lines"):
            rows = [{name: value for name, value in row.items() if name != "owner_code"} for row in rows]
        await copy(connection, table, rows)

    await migrate.upgrade(database.url("loader"))

    await assert_exact(connection)
    assert await connection.fetchval("SELECT sum(row_count) FROM app_ledger_by_day") == 120
    await connection.close()


async def test_the_declarations_name_the_columns_that_the_database_has(connection):
    for rollup in ROLLUPS:
        columns = [each.name for each in (await connection.prepare(f"TABLE {rollup.table.name}")).get_attributes()]

        assert columns == rollup.table.c.keys()
        assert sorted(columns) == sorted([*rollup.keys, *rollup.instants, *rollup.sums, "row_count"])


async def test_the_executors_roles_may_read_the_rollups_and_not_change_them(connection):
    rights = (
        "SELECT has_table_privilege($1, $2, 'SELECT'), "
        "has_table_privilege($1, $2, 'DELETE, TRUNCATE') OR has_any_column_privilege($1, $2, 'INSERT, UPDATE'), "
        "has_function_privilege($1, 'app_recut_rollups()', 'EXECUTE')"
    )
    for role, table in itertools.product(["stockwise_reader", "stockwise_writer"], metadata.tables):
        assert tuple(await connection.fetchrow(rights, role, table)) == (True, False, False)
