"""The rollups: tables with fewer columns than their source, in which rows that are then alike are merged.

Columns keep the source's names, and `row_count` says how many rows were merged. Deleted rows are left out.
An instant becomes noon of its day, or of the first of its month, in its warehouse's time zone, so a condition on whole
days or months fits both tables.
Triggers keep every rollup exact within the statement that changes its source: see the migration `0003_rollups.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import BigInteger, Boolean, Column, Index, MetaData, Numeric, Table, Text, text

from stockwise_shared._internal.database import tables

metadata = MetaData()

rollup_zones = Table(
    "app_rollup_zones",
    metadata,
    # The zone that each warehouse's days were cut in. The rollups may be read only while `warehouses` gives the same.
    Column("warehouse_code", Text, primary_key=True),
    Column("timezone", Text, nullable=False),
)


@dataclass(frozen=True)
class Rollup:
    table: Table
    source: str
    grain: Literal["day", "month"] | None
    keys: frozenset[str]
    """The columns that tell its rows apart, besides `instants`."""
    instants: frozenset[str]
    sums: frozenset[str]
    """The columns that are added up, besides `row_count`."""


def _column(source: str, name: str) -> Column[Any]:
    match name:
        case "incoming" | "positive":  # change_qty > 0, and quantity > 0
            return Column(name, Boolean, nullable=False)
        case "late":  # Shipped after due_at, or completed after expected_at. Null if either instant is.
            return Column(name, Boolean)
        case "cycle_seconds":  # From created_at until shipped or completed. Null if either instant is.
            return Column(name, Numeric)
    original = tables.metadata.tables[source].c[name]
    return Column(name, original.type, nullable=original.nullable)


def _rollup(
    name: str,
    source: str,
    grain: Literal["day", "month"] | None,
    *,
    instants: Sequence[str] = (),
    keys: Sequence[str],
    sums: Sequence[str],
    indexed: Sequence[str] = (),
) -> Rollup:
    """Its one index serves readers by the columns `indexed`, and ends in a hash by which the triggers find a row."""
    table = Table(
        name,
        metadata,
        *(_column(source, column) for column in (*instants, *keys, *sums)),
        Column("row_count", BigInteger, nullable=False),
        Index(f"{name.replace('_by_', '_')}_key", *indexed, text(f"hash_record(ROW({', '.join((*instants, *keys))}))")),
    )
    return Rollup(table, source, grain, frozenset(keys), frozenset(instants), frozenset(sums))


def _ledger(name: str, grain: Literal["day", "month"] | None, *more_keys: str, indexed: Sequence[str]) -> Rollup:
    return _rollup(
        name,
        "inventory_movements",
        grain,
        instants=["occurred_at"] if grain else [],
        keys=["warehouse_code", "owner_code", "type", "incoming", *more_keys],
        sums=["change_qty"],
        indexed=indexed,
    )


ROLLUPS = (
    _ledger("app_ledger_by_day", "day", indexed=["occurred_at"]),
    _ledger("app_ledger_by_operator", "day", "operator", indexed=["occurred_at"]),
    _ledger("app_ledger_by_order", "day", "reference_no", indexed=["occurred_at"]),
    _ledger("app_ledger_by_product", None, "sku_code", indexed=["sku_code"]),
    _ledger("app_ledger_by_product_month", "month", "sku_code", indexed=["occurred_at", "type", "sku_code"]),
    _rollup(
        "app_outbound_by_day",
        "outbound_orders",
        "day",
        instants=["created_at", "due_at", "shipped_at"],
        keys=["warehouse_code", "owner_code", "status", "priority", "late"],
        sums=["cycle_seconds"],
    ),
    _rollup(
        "app_inbound_by_day",
        "inbound_orders",
        "day",
        instants=["created_at", "expected_at", "completed_at"],
        keys=["warehouse_code", "owner_code", "status", "type", "late"],
        sums=["cycle_seconds"],
    ),
    _rollup(
        "app_outbound_lines_by_order",
        "outbound_order_lines",
        None,
        keys=["order_no", "owner_code"],
        sums=["ordered_qty", "picked_qty", "shipped_qty"],
        indexed=["order_no"],
    ),
    _rollup(
        "app_stock_by_product",
        "inventory",
        None,
        keys=["warehouse_code", "owner_code", "sku_code", "stock_type", "positive"],
        sums=["quantity"],
        indexed=["sku_code"],
    ),
)
"""In the order of preference: a query reads the first that fits it."""
