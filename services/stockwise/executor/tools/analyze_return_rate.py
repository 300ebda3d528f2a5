"""analyzeReturnRate: how much of what shipped came back."""

from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Subquery, select

from stockwise.executor.figures.flow import Flow, each_named, side_by_side
from stockwise.executor.figures.ratios import percent, quotient
from stockwise.executor.figures.stock import total
from stockwise.executor.toolkit.arguments import InPeriod, InWarehouses, Limit, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.warehouse.clock import Period
from stockwise_shared.messages import ToolKind

LEAST_SHIPPED = 50
_RANKED = 10


class ReturnRate(InWarehouses, OfGoods, InPeriod):
    sort: Literal["highest", "lowest"] | None = Field(
        default=None, description="Ranks products. None: the products named, or one figure for all."
    )
    limit: Limit = None


async def run(ctx: Context, args: ReturnRate) -> Finding:
    period = ctx.period(args, default_days=30)
    if args.sort:
        sums = _sums(ctx, period, by_product=True)
        rate = quotient(sums.c.returned, sums.c.shipped)
        ranked = select(sums.c.sku_code, *_figures(sums)).where(sums.c.shipped >= LEAST_SHIPPED)
        if args.sort == "highest":
            ranked = ranked.where(sums.c.returned > 0).order_by(rate.desc(), sums.c.sku_code)
        else:
            ranked = ranked.order_by(rate, sums.c.shipped.desc(), sums.c.sku_code)
        rows = await ctx.rows(ranked, args.limit or _RANKED)
        listing = Listing(rows, args.sort, chart="ranking", measures=["return_rate"])
        return Finding("ranking", {"sort": args.sort, "least_shipped": LEAST_SHIPPED}, [listing], period)

    facts = await ctx.one(select(*_figures(_sums(ctx, period))))
    products = []
    if len(ctx.resolved["sku"]) > 1:
        sums = _sums(ctx, period, by_product=True)
        found = await ctx.all(select(sums.c.sku_code, *_figures(sums)).order_by(sums.c.sku_code))
        products = each_named(ctx, found, return_rate=None, returned=0, shipped=0)
    return Finding("rate", facts, [Listing(Rows(products[: ctx.row_cap], len(products)), "products")], period)


def _sums(ctx: Context, period: Period, *, by_product: bool = False) -> Subquery:
    out, back, orders = Flow(ctx, period), Flow(ctx, period), ctx.scope["inbound_orders"]
    returns = back.c.reference_no.in_(select(orders.c.order_no).where(orders.c.type == "return"))
    parts = [
        select(out.shipped()).where(out.is_shipment, *out.as_asked()),
        select(total(back.c.change_qty, "returned")).where(back.is_receipt, returns, *back.as_asked()),
    ]
    if not by_product:
        return side_by_side(parts)
    keys = (out.c.sku_code, back.c.sku_code)
    grouped = [part.add_columns(key).group_by(key) for part, key in zip(parts, keys, strict=True)]
    return side_by_side(grouped, ["sku_code"])


def _figures(sums: Subquery) -> list[Any]:
    return [percent(sums.c.returned, sums.c.shipped, "return_rate", 2), sums.c.returned, sums.c.shipped]


TOOL = Tool(
    name="analyzeReturnRate",
    kind=ToolKind.ANALYSIS,
    roles=EVERYONE,
    description="""
        The return rate in percent over a period, by default the last 30 days, with the units returned and shipped:
        overall, for products or a category, or the products with the highest or lowest rate. For the return orders
        themselves use listOrders.
    """,
    examples=("Which products come back most?", "茉莉花茶上个月的退货率"),
    needs=("inventory_movements.type", "inventory_movements.reference_no", "inbound_orders.type"),
    arguments=ReturnRate,
    run=run,
)
