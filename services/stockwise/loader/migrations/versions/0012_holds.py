"""Holds, the card that an approval showed, and the amount of a lock in the ledger."""

from collections import defaultdict
from decimal import Decimal
from typing import Any

from alembic import op
from sqlalchemy import Connection, text

revision = "0012"
down_revision = "0011"

_TABLES = """
    CREATE TABLE app_holds (
        hold_no TEXT PRIMARY KEY, approval_id TEXT NOT NULL, reason TEXT, warehouses TEXT[],
        placed_by TEXT NOT NULL, approved_by TEXT NOT NULL, placed_at TIMESTAMPTZ NOT NULL,
        released_by TEXT, released_at TIMESTAMPTZ
    );
    CREATE TABLE app_held_goods (
        hold_no TEXT NOT NULL, sku_code TEXT NOT NULL, owner_code TEXT, batch_no TEXT, is_followed BOOLEAN NOT NULL
    );
    CREATE INDEX app_held_goods_by_hold_no ON app_held_goods (hold_no);
    CREATE TABLE app_held_stock (
        hold_no TEXT NOT NULL, warehouse_code TEXT NOT NULL, zone_code TEXT, location_code TEXT,
        sku_code TEXT NOT NULL, batch_no TEXT, stock_type TEXT NOT NULL, owner_code TEXT, quantity NUMERIC NOT NULL
    );
    CREATE INDEX app_held_stock_by_hold_no ON app_held_stock (hold_no);
    CREATE INDEX app_held_stock_by_sku_code ON app_held_stock (sku_code);
    GRANT SELECT ON app_holds, app_held_goods, app_held_stock TO stockwise_reader, stockwise_writer;
    GRANT INSERT, UPDATE (released_by, released_at) ON app_holds TO stockwise_writer;
    GRANT INSERT, UPDATE (is_followed) ON app_held_goods TO stockwise_writer;
    GRANT INSERT, DELETE ON app_held_stock TO stockwise_writer;
    CREATE TRIGGER keep_for_undo BEFORE INSERT OR UPDATE OR DELETE ON app_held_goods
        WHEN (current_setting('stockwise.undoable', true) = 'on') EXECUTE FUNCTION app_keep_whole();
    CREATE TRIGGER keep_for_undo BEFORE INSERT OR UPDATE OR DELETE ON app_held_stock
        WHEN (current_setting('stockwise.undoable', true) = 'on') EXECUTE FUNCTION app_keep_whole();
    ALTER TABLE app_approvals ADD asked TEXT[], ADD plan_digest TEXT, ADD cards JSON, ADD outcomes JSONB;
    CREATE INDEX app_approvals_by_created_at ON app_approvals (created_at);
    GRANT UPDATE (outcomes) ON app_approvals TO stockwise_writer;
    ALTER TABLE inventory_movements ADD locked_change NUMERIC
"""
_KEY = "warehouse_code, zone_code, location_code, sku_code, batch_no, stock_type, owner_code"
# A write's result listed its rows in the order in which it added them to the ledger.
_AMOUNTS = """
    UPDATE inventory_movements m
    SET locked_change = (listed.row ->> 'quantity')::numeric * CASE m.type WHEN 'lock' THEN 1 ELSE -1 END
    FROM (
        SELECT movement_id, a.result -> 'data' -> 'rows'
            -> (row_number() OVER (PARTITION BY a.id ORDER BY movement_id) - 1)::int AS row
        FROM app_approvals a JOIN inventory_movements ON reference_no = a.id AND type IN ('lock', 'unlock')
    ) listed
    WHERE m.movement_id = listed.movement_id
        AND listed.row ->> 'location_code' IS NOT DISTINCT FROM m.location_code
        AND listed.row ->> 'batch_no' IS NOT DISTINCT FROM m.batch_no
"""
_WRITES = """
    SELECT id, requester ->> 'user' AS person, result -> 'data' ->> 'action' AS action, warehouse_code,
        row ->> 'location_code' AS location_code, result -> 'data' ->> 'sku_code' AS sku_code,
        row ->> 'batch_no' AS batch_no, (row ->> 'quantity')::numeric AS quantity
    FROM app_approvals, jsonb_array_elements(result -> 'data' -> 'rows') row
    WHERE tool = 'lockInventory' AND decision = 'approve' AND result ->> 'code' = '0' ORDER BY decided_at
"""
_MADE_HERE = f"""
    SELECT {_KEY}, sum(locked_qty) AS quantity FROM (
        SELECT {_KEY}, locked_qty FROM inventory WHERE locked_qty > 0 AND NOT is_deleted
        UNION ALL SELECT {_KEY}, -locked_qty FROM app_imported_locks WHERE locked_qty > 0
    ) locks GROUP BY {_KEY} HAVING sum(locked_qty) > 0
"""
_HOLDS = """
    INSERT INTO app_holds (hold_no, approval_id, warehouses, placed_by, approved_by, placed_at)
    SELECT hold_no, id, ARRAY[warehouse_code], requester ->> 'user', approver ->> 'user', decided_at
    FROM app_approvals JOIN (SELECT DISTINCT hold_no FROM app_held_stock) held
        ON hold_no = 'HOLD-' || upper(left(id, 8));
    INSERT INTO app_held_goods SELECT DISTINCT hold_no, sku_code, owner_code, batch_no, false FROM app_held_stock
"""


def upgrade() -> None:
    connection = op.get_bind()
    for statement in (*_TABLES.split(";"), _AMOUNTS):
        connection.exec_driver_sql(statement)
    if held := _held_stock(connection):
        values = ", ".join(f":{name}" for name in _KEY.split(", "))
        connection.execute(text(f"INSERT INTO app_held_stock VALUES (:hold_no, {values}, :quantity)"), held)
    for statement in _HOLDS.split(";"):
        connection.exec_driver_sql(statement)


def _held_stock(connection: Connection) -> list[dict[str, Any]]:
    """What is still locked of each approved lock. A release named none, so it counts against its asker's own first."""
    locks: dict[tuple[Any, ...], list[dict[str, Any]]] = defaultdict(list)
    for write in connection.exec_driver_sql(_WRITES).mappings():
        here, left = locks[_place(write)], write["quantity"]
        if write["action"] == "lock":
            here.append(dict(write))
            continue
        for lock in sorted(here, key=lambda lock: lock["person"] != write["person"]):
            left -= _take(lock, left)
    held = []
    for row in connection.exec_driver_sql(_MADE_HERE).mappings():
        left = row["quantity"]
        for lock in reversed(locks[_place(row)]):
            if share := _take(lock, left):
                held.append({**row, "hold_no": f"HOLD-{lock['id'][:8].upper()}", "quantity": share})
                left -= share
    return held


def _place(row: Any) -> tuple[Any, ...]:
    return row["warehouse_code"], row["location_code"], row["sku_code"], row["batch_no"]


def _take(lock: dict[str, Any], most: Decimal) -> Decimal:
    share: Decimal = min(lock["quantity"], most)
    lock["quantity"] -= share
    return share
