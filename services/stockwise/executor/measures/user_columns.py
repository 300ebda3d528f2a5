"""Users' own columns, as dimensions of their row and of the rows that refer to it."""

from collections.abc import Sequence
from functools import partial

from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.measures.parties import first_known, goes_as_stock, orders_of, partner, supplier
from stockwise.executor.measures.places import zone, zone_of
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import (
    INBOUND,
    LEDGER,
    LOCATIONS,
    OUTBOUND,
    PARTNERS,
    PRODUCTS,
    ROW_KINDS,
    TASKS,
    WAREHOUSES,
    ZONES,
    RowKind,
)
from stockwise.executor.warehouse.dialects import Sql
from stockwise_shared._internal.database.user_columns import UserColumn

_MASTERS = (PRODUCTS, LOCATIONS, ZONES, PARTNERS, WAREHOUSES)
_KINDS = (*ROW_KINDS.values(), ZONES, PARTNERS, WAREHOUSES)
_KIND_OF = {table: kind for kind in _KINDS for table in kind.tables}


def dimension_of(name: str, columns: Sequence[UserColumn]) -> Dimension:
    """`columns` share a header. A row has the nearest: its own, its order's, its product's, and so on outwards."""
    columns = [column for column in columns if column.numeric == columns[0].numeric]
    values = {}
    for kind in _KINDS:
        for tier in _reached_from(kind):
            if found := [column for column in columns if _KIND_OF[column.table] in tier]:
                values[kind] = partial(_value, found)
                break
    homes = {_KIND_OF[column.table] for column in columns}
    return Dimension(
        name,
        values,
        "A column of your own",
        holds="number" if columns[0].numeric else "text",
        members=homes.pop() if len(homes) == 1 and homes <= set(_MASTERS) else None,
        splits=not columns[0].numeric,
    )


def _reached_from(kind: RowKind) -> list[tuple[RowKind, ...]]:
    head = kind.order or kind
    reached = {
        (kind,): True,
        (OUTBOUND, INBOUND) if kind in (LEDGER, TASKS) else (head,): True,
        (PRODUCTS,): kind.has("sku_code"),
        (LOCATIONS,): kind.has("location_code"),
        (ZONES,): zone.is_on(kind),
        (PARTNERS,): partner.is_on(kind) or supplier.is_on(kind),
        (WAREHOUSES,): head.has("warehouse_code"),
    }
    return [tier for tier, holds in reached.items() if holds]


def _value(columns: Sequence[UserColumn], row: Row) -> Sql:
    holders = ((_holder(row, _KIND_OF[column.table]), column) for column in columns)
    found = [holder.user_value(column) for holder, column in holders if holder and column.table in holder.tables]
    return first_known(found, numeric=columns[0].numeric)


def _holder(row: Row, kind: RowKind) -> Row | None:
    if kind is row.kind:
        return row
    if kind in (OUTBOUND, INBOUND):
        return row.order(kind) if kind in orders_of(row) else None
    if kind is PARTNERS:
        code = (partner if partner.is_on(row.kind) and not goes_as_stock(row) else supplier).value(row)
        return row.refer(kind, lambda other: other["partner_code"] == code)
    if kind is ZONES:
        return zone_of(row)
    if kind is WAREHOUSES:
        return row.refer_by(kind, "warehouse_code")
    return row.product if kind is PRODUCTS else row.location
