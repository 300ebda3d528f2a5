"""findLowStock: what needs ordering."""

from typing import Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Subquery, func, null, select, true

from stockwise.executor.figures.gaps import require_values
from stockwise.executor.figures.overall import count_of, rows_and_sums
from stockwise.executor.figures.stock import Stock, total
from stockwise.executor.toolkit.arguments import InWarehouses, Limit, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared.messages import ToolKind


class LowStock(InWarehouses, OfGoods):
    level: Literal["below_safety", "out_of_stock"] = Field(
        default="below_safety", description="Available is under the safety stock; or it is zero or less."
    )
    limit: Limit = None


async def run(ctx: Context, args: LowStock) -> Finding:
    if args.level == "below_safety":
        ctx.scope.require("products", "safety_stock")
    products, stock = ctx.scope["products"], Stock.of(ctx)
    held = stock.select(stock.c.sku_code, stock.on_hand, stock.available)
    by_product = held.where(*ctx.resolved.where(stock.rows)).group_by(stock.c.sku_code).subquery()
    # An outer join, since a product with no stock row at all is the lowest there is.
    joined = products.outerjoin(by_product, by_product.c.sku_code == products.c.sku_code)
    on_order: ColumnElement[Any] = null()
    if (coming := _on_order(ctx)) is not None:
        joined = joined.outerjoin(coming, coming.c.sku_code == products.c.sku_code)
        on_order = func.coalesce(coming.c.on_order, 0)

    available = func.coalesce(by_product.c.available, 0)
    shortfall = (products.c.safety_stock - available).label("shortfall")
    low = available < products.c.safety_stock if args.level == "below_safety" else available <= 0
    on_hand = func.coalesce(by_product.c.on_hand, 0)
    every = (
        select(
            products.c.sku_code,
            on_hand.label("on_hand"),
            available.label("available"),
            products.c.safety_stock,
            shortfall,
            on_order.label("on_order"),
        )
        .select_from(joined)
        .where(*ctx.resolved.where(products, without=["warehouse_code"]))
        .order_by(func.coalesce(shortfall, 0).desc(), products.c.sku_code)
    )
    sums = {"shortfall": shortfall, "unusable": count_of(on_hand > 0), "negative": count_of(on_hand < 0)}
    rows, totals = await rows_and_sums(ctx, every.where(low), sums, args.limit)
    if not rows.total and args.level == "below_safety":
        await require_values(ctx, "products", "safety_stock")
    # Whoever names a product wants its figures even if it is not low.
    others = await ctx.all(every.where(low.is_not(true()))) if args.sku else []
    return Finding(args.level, {"products": rows.total, **totals, "others": others}, [Listing(rows, args.level)])


def _on_order(ctx: Context) -> Subquery | None:
    """What open purchase orders have still to bring, by product."""
    if not (ctx.scope.records("inbound_orders", "status") and ctx.scope.records("inbound_order_lines")):
        return None
    orders, lines = ctx.scope["inbound_orders"], ctx.scope["inbound_order_lines"]
    due = lines.c.planned_qty - lines.c.received_qty
    return (
        select(lines.c.sku_code, total(due, "on_order", due > 0))
        .join_from(lines, orders, orders.c.order_no == lines.c.order_no)
        .where(orders.c.status.in_(["pending", "receiving"]), orders.c.type == "purchase")
        .where(*ctx.resolved.where(orders, lines, only=["warehouse_code", "sku_code"]))
        .group_by(lines.c.sku_code)
        .subquery()
    )


TOOL = Tool(
    name="findLowStock",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        Lists the products whose available stock is below their safety stock, or only those out of stock, with the
        shortfall and what is on order. For one product's stock use queryInventory; for whether stock covers orders,
        checkOrderFulfillment.
    """,
    examples=("What needs reordering?", "哪些商品缺货了"),
    fields=("products.safety_stock",),
    needs=("inventory", "products"),
    arguments=LowStock,
    run=run,
)
