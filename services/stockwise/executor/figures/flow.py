"""Shipped and received: the ledger's shipment and receipt rows. Returns are receipts."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Label, Select, Subquery, func, literal_column, select, union_all

from stockwise.executor.figures.orders import INBOUND, OUTBOUND
from stockwise.executor.figures.stock import total
from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.clock import Period


class Flow:
    """The ledger rows of a period that the asker may see."""

    def __init__(self, ctx: Context, period: Period) -> None:
        ctx.scope.require("inventory_movements", "type")
        self._ctx = ctx
        self.rows = ctx.scope["inventory_movements"]
        row = self.c = self.rows.c
        self.during = ctx.clock.during(period, row.occurred_at, row.warehouse_code)
        self.is_shipment, self.is_receipt = row.type == "shipment", row.type == "receipt"

    def shipped(self) -> Label[Any]:
        return total(-self.c.change_qty, "shipped", self.is_shipment)

    def received(self) -> Label[Any]:
        return total(self.c.change_qty, "received", self.is_receipt)

    def as_asked(self) -> list[ColumnElement[bool]]:
        """A partner's rows are those of its orders."""
        scope, resolved = self._ctx.scope, self._ctx.resolved
        conditions = [self.during, *resolved.where(self.rows, without=["partner_code"])]
        if resolved["partner"]:
            scope.require("inventory_movements", "reference_no")
            tables = [side.table for side in (OUTBOUND, INBOUND) if scope.records(side.table)] or [OUTBOUND.table]
            theirs = union_all(
                *(
                    select(orders.c.order_no).where(*resolved.where(orders, only=["partner_code"]))
                    for orders in (scope[table] for table in tables)
                )
            ).subquery()
            conditions.append(self.c.reference_no.in_(select(theirs.c.order_no)))
        return conditions


def side_by_side(parts: Iterable[Select[*tuple[Any, ...]]], keys: Sequence[str] = ()) -> Subquery:
    """Joins sums from several tables on their keys, with 0 where one has no row. MySQL has no FULL JOIN to do it.

    Each part has one row for a key, and measures that no other part has.
    """
    sums = [part.subquery() for part in parts]
    measures = [column.name for part in sums for column in part.c if column.name not in keys]
    # PostgreSQL would take a bare NULL for text.
    nothing: ColumnElement[Any] = literal_column("NULLIF(0, 0)")
    stacked = union_all(
        *(select(*(part.c.get(name, nothing).label(name) for name in (*keys, *measures))) for part in sums)
    ).subquery()
    grouped = [stacked.c[key] for key in keys]
    # There is only one value to pick, and a sum of decimals would keep hundreds of bytes for each group.
    picked = (func.coalesce(func.max(stacked.c[name]), 0).label(name) for name in measures)
    return select(*grouped, *picked).group_by(*grouped).subquery()


def each_named(ctx: Context, rows: Sequence[dict[str, Any]], **nothing: Any) -> list[dict[str, Any]]:
    """The rows, then one of `nothing` for each product that the call names and that has none."""
    missing = (
        set(ctx.resolved.codes("sku")) - set(ctx.resolved.codes("exclude_sku")) - {row["sku_code"] for row in rows}
    )
    return [*rows, *({"sku_code": code, **nothing} for code in sorted(missing))]
