"""A database of the first release, upgraded and then imported into."""

import asyncpg
import pytest

from stockwise.loader import migrate
from tests.fixtures.executor import Executor, person
from tests.fixtures.postgres import Database
from tests.loader.importing.conftest import Importer

# What that release stored of a stock file in which A and B both had X1: one product, of the first owner.
STORED = """
INSERT INTO warehouses (warehouse_code) VALUES ('W'), ('V');
INSERT INTO zones VALUES ('W', 'Z', 'storage', 'Hall');
INSERT INTO locations (warehouse_code, location_code) VALUES ('W', 'L1'), ('W', 'L2'), ('W', 'L3');
INSERT INTO partners (partner_code, type) VALUES ('A', 'owner'), ('B', 'owner');
INSERT INTO products (sku_code, name, aliases, barcode, category, owner_code) VALUES
    ('X1', 'Bolt', 'Nut', '01|02', 'Nuts', 'A'), ('Y2', 'Pin', NULL, NULL, NULL, 'B'),
    ('Z3', 'Tape', NULL, NULL, NULL, NULL);
INSERT INTO inventory (warehouse_code, location_code, sku_code, quantity, locked_qty) VALUES
    ('W', 'L1', 'X1', 100, 0), ('W', 'L2', 'X1', 40, 5), ('W', 'L3', 'X1', 30, 4), ('W', 'L1', 'Y2', 7, 4),
    ('W', 'L1', 'Z3', 1, 0), ('V', NULL, 'X1', 9, 0);
INSERT INTO app_imported_locks VALUES ('W', NULL, 'L2', 'X1', NULL, 'good', 3);
INSERT INTO inbound_orders (order_no, warehouse_code, owner_code) VALUES ('N1', 'W', 'B'), ('N2', 'W', NULL);
INSERT INTO outbound_orders (order_no, warehouse_code, owner_code) VALUES ('N1', 'W', 'A'), ('N2', 'W', 'B');
INSERT INTO inbound_order_lines (order_no, line_no, sku_code, planned_qty) VALUES
    ('N1', 1, 'X1', 1), ('N2', 1, 'X1', 2);
INSERT INTO outbound_order_lines (order_no, line_no, sku_code, ordered_qty) VALUES
    ('N1', 1, 'Z3', 1), ('N2', 1, 'X1', 2);
INSERT INTO putaway_tasks (task_no, order_no, warehouse_code, sku_code, planned_qty) VALUES ('T1', 'N1', 'W', 'X1', 1);
INSERT INTO picking_tasks (task_no, order_no, warehouse_code, sku_code, planned_qty) VALUES
    ('T1', 'N2', 'W', 'X1', 1), ('T2', NULL, 'W', 'Y2', 1);
INSERT INTO stocktake_tasks (stocktake_no, line_no, warehouse_code, sku_code, book_qty) VALUES ('C1', 1, 'W', 'X1', 40);
INSERT INTO inventory_movements (movement_id, type, warehouse_code, sku_code, change_qty, reference_no, occurred_at)
VALUES
    (1, 'receipt', 'W', 'X1', 40, 'N1', '2026-05-01'), (2, 'shipment', 'W', 'X1', -1, 'N1', '2026-05-02'),
    (3, 'receipt', 'W', 'X1', 2, 'N2', '2026-05-03'), (4, 'adjustment', 'W', 'Z3', 1, NULL, '2026-05-04');
INSERT INTO inventory_movements (movement_id, type, warehouse_code, sku_code, change_qty, reference_no, occurred_at)
VALUES (5, 'adjustment', 'W', 'Z3', 1, 'import', '2026-05-09');
INSERT INTO app_approvals
SELECT id, 'gateway', id, jsonb_build_object('user', who, 'role', 'supervisor'), 'lockInventory',
    jsonb_build_object('sku', 'Y2', 'warehouse', 'W', 'location', 'L1', 'action', action, 'quantity', units::text), 'W',
    at, at + interval '15 minutes', decision, '{"user": "boss", "role": "admin"}', at,
    CASE WHEN decision IS NOT NULL THEN jsonb_build_object('version', 1, 'code', 0, 'message', 'Done.', 'data',
        jsonb_build_object('action', action, 'sku_code', 'Y2', 'quantity', units, 'decision', decision, 'rows',
            jsonb_build_array(jsonb_build_object('location_code', 'L1', 'batch_no', NULL, 'quantity', units)))) END
FROM (VALUES ('aaaaaaaa01', 'ann', 'lock', 3, now() - interval '3 days', 'approve'),
    ('bbbbbbbb02', 'bob', 'lock', 5, now() - interval '2 days', 'approve'),
    ('cccccccc03', 'bob', 'release', 4, now() - interval '1 day', 'approve'),
    ('dddddddd04', 'ann', 'lock', 2, now(), NULL)) writes (id, who, action, units, at, decision);
INSERT INTO inventory_movements (movement_id, type, warehouse_code, location_code, sku_code, change_qty, reference_no,
    occurred_at)
VALUES (6, 'lock', 'W', 'L1', 'Y2', 0, 'bbbbbbbb02', now()), (7, 'unlock', 'W', 'L1', 'Y2', 0, 'cccccccc03', now());
SELECT setval('app_movement_ids', 7);
INSERT INTO app_loaded_tables SELECT table_name, array_agg(column_name::text), now() FROM information_schema.columns
WHERE table_schema = 'public' AND table_name !~ '^(app|ai|alembic)_' GROUP BY 1;
"""


@pytest.fixture
async def upgraded(postgres_server, tmp_path):
    """With each table's rows as they were before."""
    database = Database(postgres_server, "first_release")
    await migrate.create_database(postgres_server.url(), database.name, postgres_server.passwords)
    await migrate.upgrade(database.url("loader"), "0001")
    connection = await asyncpg.connect(database.url("loader"))
    importer = Importer(database, connection, tmp_path)
    await connection.execute(STORED)
    queries = [f"SELECT {', '.join(columns)} FROM {table}" for table, columns in (await importer.recorded()).items()]
    before = {query: await importer.rows(query) for query in queries}
    await migrate.upgrade(importer.url)
    yield importer, before
    await connection.close()
    await postgres_server.execute(f"DROP DATABASE {database.name} WITH (FORCE)")


async def owners(importer, table, order):
    query = f"SELECT string_agg(coalesce(owner_code, '-'), '' ORDER BY {order}) FROM {table}"
    return await importer.connection.fetchval(query)


async def test_every_row_is_there_with_its_orders_owner_or_its_products(upgraded):
    importer, before = upgraded
    assert len(before) == 14 and all(before.values())
    assert {query: await importer.rows(query) for query in before} == before
    recorded = await importer.recorded()
    for table, order, expected in (
        ("inventory", "sku_code", "AAAAB-"),
        ("inventory_movements", "movement_id", "BAA--BB"),
        ("inbound_order_lines", "order_no", "BA"),
        ("outbound_order_lines", "order_no", "AB"),
        ("putaway_tasks", "task_no", "B"),
        ("picking_tasks", "task_no", "BB"),
        ("stocktake_tasks", "line_no", "A"),
    ):
        assert (table, await owners(importer, table, order)) == (table, expected)
        assert "owner_code" in recorded[table]
    assert await owners(importer, "app_imported_locks", "sku_code") == "A"


async def test_importing_a_shared_code_again_leaves_the_first_owner_nothing_of_the_seconds(upgraded):
    importer, _ = upgraded
    report = await importer(
        "Owner,SKU,Name,Barcode,Category,Bin,Qty,Reserved\nA,X1,Bolt,01,,L1,100,0\nB,X1,Nut,02,Nuts,L2,40,3\n"
        "A,X1,Bolt,01,,L3,10,0\nB,X1,Nut,02,Nuts,L3,20,0\nB,Y2,Pin,,,L1,7,0\n,Z3,Tape,,,L1,1,0\n",
        warehouse="W",
    )
    query = "SELECT owner_code, name, aliases, barcode, category FROM products WHERE sku_code = 'X1'"
    assert await importer.rows(f"{query} AND owner_code IS NOT NULL") == ["A Bolt - 01 -", "B Nut - 02 Nuts"]
    query = "SELECT owner_code, location_code, quantity, locked_qty FROM inventory WHERE sku_code = 'X1'"
    assert await importer.rows(query) == ["- - 9 0", "A L1 100 0", "A L3 10 0", "B L2 40 5", "B L3 20 4"]
    assert await owners(importer, "inventory_movements", "movement_id") == "BA---BB"
    assert await owners(importer, "inbound_order_lines", "order_no") == "B-"
    assert await owners(importer, "stocktake_tasks", "line_no") == "-"
    assert [
        ("lock goes" in each, "no customer sees" in each) for each in report.warnings if "not listed" not in each
    ] == [
        (True, False),
        (False, True),
    ]


async def test_stored_data_is_as_of_its_last_import_and_its_ledger_covers_its_own_days(upgraded):
    importer, _ = upgraded
    query = "SELECT warehouse_code, as_of = loaded_at FROM app_data_ages JOIN app_loaded_tables USING (table_name)"
    assert await importer.rows(f"{query} WHERE table_name = 'inventory'") == ["V True", "W True"]
    query = "SELECT warehouse_code, first_day, as_of::date FROM app_data_ages WHERE first_day IS NOT NULL"
    assert await importer.rows(query) == ["W 2026-05-01 2026-05-04"]


async def test_stored_locks_become_their_askers_holds_and_stored_approvals_open(upgraded, keys):
    importer, _ = upgraded
    ledger = "SELECT movement_id, locked_change FROM inventory_movements WHERE locked_change IS NOT NULL"
    assert await importer.rows(ledger) == ["6 5", "7 -4"]
    async with Executor(importer.database, keys) as executor:
        holds = (await executor.call("listHolds")).data["rows"]
        assert [(row["placed_by"], row["approved_by"], row["quantity"]) for row in holds] == [
            ("bob", "boss", 1),
            ("ann", "boss", 3),
        ]
        history = (await executor.waiting(state="closed")).approvals
        assert [(card.state, card.decided_by, card.outcome) for card in history] == [("approved", "boss", "Done.")] * 3
        [waiting] = (await executor.waiting()).approvals
        assert "lock 2" in waiting.message
        release = await executor.call("lockInventory", person(user="ann"), action="release", sku="Y2")
        assert [(await executor.decide(one)).code for one in (release.approval_id, waiting.id)] == [0, 0]
    assert await importer.rows("SELECT locked_qty FROM inventory WHERE sku_code = 'Y2'") == ["3"]
