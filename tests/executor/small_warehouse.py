"""A warehouse small enough to check by eye, for the tests of writes."""

from datetime import datetime

import asyncpg

NOW = datetime.fromisoformat("2026-05-04T10:00:00+08:00")


def _rows(columns, *lines):
    return [dict(zip(columns.split(), line, strict=True)) for line in lines]


STOCK = _rows(
    "warehouse_code zone_code location_code sku_code batch_no stock_type quantity locked_qty expires_on",
    ("N", "A", "A-1", "TEA", "LATE", "good", 40, 0, "2027-01-01"),
    ("N", "A", "A-2", "TEA", "SOON", "good", 30, 10, "2026-06-01"),
    ("N", "A", "A-2", "TEA", "SOON", "damaged", 5, 0, "2026-06-01"),
    ("N", "B", "B-1", "TEA", "GONE", "good", 7, 0, "2026-05-03"),
    ("N", "B", "B-2", "TEA", "LATE", "good", 9, 0, "2027-01-01"),
    ("N", "B", "B-1", "RICE", None, "good", "0.3", 0, None),
    ("S", "A", "A-1", "TEA", "LATE", "good", 100, 0, "2027-01-01"),
)
"""In N, 60 tea is available: 10 are reserved, 5 damaged, 7 expired and 9 in a held location."""

TABLES = {
    "warehouses": _rows(
        "warehouse_code name timezone", ("N", "North", "Asia/Shanghai"), ("S", "South", "Asia/Shanghai")
    ),
    "zones": _rows("warehouse_code zone_code", ("N", "A"), ("N", "B"), ("N", "C"), ("S", "A")),
    "locations": _rows(
        "warehouse_code zone_code location_code status",
        ("N", "A", "A-1", "active"),
        ("N", "A", "A-2", "active"),
        ("N", "B", "B-1", "active"),
        ("N", "B", "B-2", "on_hold"),
        ("S", "A", "A-1", "active"),
    ),
    "products": _rows(
        "sku_code name owner_code",
        ("TEA", "green tea", "O1"),
        ("RICE", "rice", "O1"),
        ("S1", "sock", "O2"),
        ("S2", "sock", "O2"),
    ),
    "inventory": STOCK,
    "inventory_movements": [
        {
            **{column: row[column] for column in ("warehouse_code", "location_code", "sku_code", "batch_no")},
            "movement_id": number,
            "type": "receipt",
            "change_qty": row["quantity"],
            "occurred_at": "2026-05-01T09:00:00+08:00",
        }
        for number, row in enumerate(STOCK, 1)
    ],
    "outbound_orders": _rows("order_no warehouse_code owner_code status", ("SO-1", "N", "O1", "picking")),
    "outbound_order_lines": _rows("order_no line_no sku_code ordered_qty", ("SO-1", 1, "TEA", 10)),
    "picking_tasks": _rows(
        "task_no order_no warehouse_code location_code sku_code batch_no planned_qty",
        ("PK-1", "SO-1", "N", "A-2", "TEA", "SOON", 10),
    ),
    "stocktake_tasks": [],
}


async def query(database, sql, role="loader"):
    connection = await asyncpg.connect(database.url(role))
    try:
        return [tuple(row) for row in await connection.fetch(sql)]
    finally:
        await connection.close()


async def locks(database):
    return await query(
        database, "SELECT warehouse_code, location_code, locked_qty FROM inventory WHERE locked_qty <> 0 ORDER BY 1, 2"
    )


def waiting_for(table):
    return (
        f"FROM pg_locks WHERE NOT granted AND relation = '{table}'::regclass"
        " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    )
