"""findLowStock: what needs ordering."""

from typing import Literal

from pydantic import Field

from stockwise.executor.measures import goods, stock_levels
from stockwise.executor.query.compiler import figures
from stockwise.executor.query.conditions import Is
from stockwise.executor.query.coverage import require_values
from stockwise.executor.query.presets import EVERY_ROW, named, picked, rows_of
from stockwise.executor.query.query import Figures, Query
from stockwise.executor.toolkit.arguments import InWarehouses, Limit, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared.messages import ToolKind

_SHORTFALL = stock_levels.gap.called("shortfall")


class LowStock(InWarehouses, OfGoods):
    level: Literal["below_safety", "out_of_stock"] = Field(
        default="below_safety", description="Available is under the safety stock; or it is zero or less."
    )
    limit: Limit = None


async def run(ctx: Context, args: LowStock) -> Finding:
    is_low = stock_levels.below_safety_stock if args.level == "below_safety" else stock_levels.out_of_stock
    ordering = ctx.scope.records("inbound_orders", "status") and ctx.scope.records("inbound_order_lines")
    query = Query(
        measures=[_SHORTFALL, stock_levels.with_stock.called("unusable"), stock_levels.below_zero.called("negative")],
        in_rows=[stock_levels.on_hand, stock_levels.available, stock_levels.level, *[stock_levels.on_order] * ordering],
        by=[goods.product],
    )
    low = await figures(ctx, query.but(where=[*named(ctx), Is(is_low, ["yes"])], limit=args.limit))
    if not low.total_rows and args.level == "below_safety":
        await require_values(ctx, "products", "safety_stock")
    facts = {"products": low.total_rows, **low.totals, "others": []}
    if args.sku:
        # Whoever names a product wants its figures even if it is not low.
        others = await figures(ctx, query.but(where=[*named(ctx), Is(is_low, ["no"])], limit=EVERY_ROW))
        facts["others"] = _rows(others).rows
    return Finding(args.level, facts, [Listing(_rows(low), args.level)])


def _rows(found: Figures) -> Rows:
    rows = picked(rows_of(found), "sku_code", "on_hand", "available", "safety_stock", "shortfall", "on_order")
    return Rows([row | {"shortfall": None} if row["safety_stock"] is None else row for row in rows.rows], rows.total)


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
