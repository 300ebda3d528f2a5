"""Where a batch came from and where it went, by the ledger: an order line names no batch when several filled it."""

from typing import Any

from sqlalchemy import Select, func, null, select

from stockwise.executor.figures.overall import count_of, rows_and_sums
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Rows

_ORDERS = {"receipt": "inbound_orders", "shipment": "outbound_orders"}


async def orders_of(
    ctx: Context, movements: Select[*tuple[Any, ...]], type_: str, limit: int | None
) -> tuple[Rows, dict[str, Any]]:
    """The orders behind the receipts or the shipments among `movements`, oldest first, with `orders` and `units`."""
    row = movements.subquery().c
    moved = (
        select(
            row.reference_no.label("order_no"),
            row.warehouse_code,
            row.sku_code,
            func.sum(row.change_qty if type_ == "receipt" else -row.change_qty).label("quantity"),
            func.min(row.occurred_at).label("occurred_at"),
            func.row_number().over(partition_by=row.reference_no, order_by=row.sku_code).label("nth"),
        )
        .where(row.type == type_)
        .group_by(row.reference_no, row.warehouse_code, row.sku_code)
        .subquery()
    )
    partner: Any = null()
    if ctx.scope.records(_ORDERS[type_], "partner_code"):
        orders = ctx.scope[_ORDERS[type_]]
        partner = select(func.min(orders.c.partner_code)).where(orders.c.order_no == moved.c.order_no).scalar_subquery()
    return await rows_and_sums(
        ctx,
        select(
            moved.c.order_no,
            partner.label("partner_code"),
            *moved.c["warehouse_code", "sku_code", "quantity", "occurred_at"],
        ).order_by(*moved.c["occurred_at", "order_no", "sku_code", "warehouse_code"]),
        {"orders": count_of((moved.c.nth == 1) & moved.c.order_no.is_not(None)), "units": moved.c.quantity},
        limit,
    )
