"""Whom the products that a call names are bought from, as the purchase orders show it."""

from typing import Any

from sqlalchemy import func, select

from stockwise.executor.measures.orders import IN
from stockwise.executor.toolkit.context import Context


async def bought_from(ctx: Context) -> list[dict[str, Any]]:
    """A row for each product and supplier, those with the most orders first."""
    if not (ctx.scope.records(IN.table, "partner_code") and ctx.scope.records(IN.lines_table)):
        return []
    orders, lines = ctx.scope[IN.table], ctx.scope[IN.lines_table]
    keys = [*lines.c[("sku_code", *["owner_code"] * ctx.scope.shared_codes)], orders.c.partner_code]
    count = func.count(orders.c.order_no.distinct())
    return await ctx.all(
        select(*keys, count.label("orders"))
        .join_from(orders, lines, orders.c.order_no == lines.c.order_no)
        .where(orders.c.type == "purchase", orders.c.status != "cancelled", orders.c.partner_code.is_not(None))
        .where(*ctx.resolved.where(lines, only=["sku_code", "owner_code"]))
        .where(*ctx.resolved.where(orders, only=["warehouse_code"]))
        .group_by(*keys)
        .order_by(count.desc(), *keys)
    )
