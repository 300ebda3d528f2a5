"""The newest rows of a table that grows without end, read through an index, so that its size does not matter."""

from collections.abc import Callable

from sqlalchemy import Subquery, select

from stockwise.executor.warehouse.dialects import Sql
from stockwise.executor.warehouse.scope import Scope

LATEST_ROWS = 20_000
_NEWEST_BY = {
    "outbound_orders": ("created_at", "order_no"),
    "inbound_orders": ("created_at", "order_no"),
    "outbound_order_lines": ("order_no",),
    "inbound_order_lines": ("order_no",),
    "picking_tasks": ("task_no",),
    "putaway_tasks": ("task_no",),
    "stocktake_tasks": ("stocktake_no",),
    "inventory_movements": ("occurred_at",),
}
"""Indexed columns, of which the first that is recorded counts. Where no date is indexed, numbers rise with time."""


def grows(table: str) -> bool:
    return table in _NEWEST_BY


def latest(scope: Scope, table: str, value: Callable[[Subquery], Sql]) -> Subquery:
    """One value of each row. Master data and stock have all their rows."""
    rows = scope[table]
    values = select(value(rows).label("value"))
    if not grows(table):
        return values.subquery()
    columns = _NEWEST_BY[table]
    newest = next((name for name in columns if scope.records(table, name)), columns[-1])
    return values.order_by(rows.c[newest].desc()).limit(LATEST_ROWS).subquery()
