"""analyzeTurnover: how fast stock moves."""

from typing import Any, Literal

from pydantic import Field

from stockwise.executor.measures import (
    goods,
    ledger,
    places,
    stock,
)
from stockwise.executor.measures.declarations import RECENT_DAYS
from stockwise.executor.query.compiler import figures, totals
from stockwise.executor.query.presets import (
    RANKED,
    each_named,
    first_of,
    named,
    rows_of,
)
from stockwise.executor.query.query import Query, Sort, Threshold
from stockwise.executor.query.scans import clock_for
from stockwise.executor.toolkit.arguments import InWarehouses, Limit, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.ledger_reach import reach
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

_PARTS = (
    ledger.units_turned.called("shipped"),
    ledger.opening_stock.called("opening"),
    stock.closing_stock.called("on_hand"),
)


class Turnover(InWarehouses, OfGoods):
    sort: Literal["fastest", "slowest"] | None = Field(
        default=None, description="Ranks products. None: the products named, or one figure for all."
    )
    limit: Limit = None


async def run(ctx: Context, args: Turnover) -> Finding:
    clock = clock_for(ctx, where := named(ctx))
    known = reach(ctx.scope.ages, clock)
    last = min(known.last, ctx.clock.today) if known else ctx.clock.today
    days = max(min(RECENT_DAYS, (last - known.first).days + 1), 1) if known else RECENT_DAYS
    period = Period.ending(last, days)
    query = Query(measures=[ledger.turnover, ledger.days_of_supply(days), *_PARTS], where=where, period=period)
    facts: dict[str, Any] = {"days": days, "sort": args.sort}
    if args.sort:
        # Among products that did not move, the most stock standing still comes first.
        slowest = [Sort(ledger.turnover), Sort(stock.closing_stock, falling=True)]
        ranking = query.but(
            by=[goods.product],
            having=[Threshold(ledger.stock_turned, "above", 0)],
            order=slowest if args.sort == "slowest" else [Sort(ledger.turnover, falling=True)],
            limit=args.limit or RANKED,
        )
        listing = Listing(rows_of(await figures(ctx, ranking)), args.sort, chart="ranking", measures=["turnover"])
        return Finding("ranking", facts | {"average": await _average(ctx, period)}, [listing], period)
    of_all_goods = all(one.dimension is places.warehouse for one in query.where)
    facts |= await totals(ctx, query) | {"average": None if of_all_goods else await _average(ctx, period)}
    return Finding("turnover", facts, [Listing(first_of(ctx, await each_named(ctx, query)), "products")], period)


async def _average(ctx: Context, period: Period) -> Any:
    """Of all goods. It reads all the stock, which a question about one product cannot afford each time."""
    key = ("turnover", period, *ctx.resolved.among(ctx.names[Kind.WAREHOUSE].by_code), bool(ctx.resolved["warehouse"]))
    if (known := ctx.scope.remembered.get(key)) is None:
        query = Query(measures=[ledger.turnover], where=named(ctx, only=[places.warehouse]), period=period)
        known = ctx.scope.remembered[key] = await totals(ctx, query)
    return known["turnover"]


TOOL = Tool(
    name="analyzeTurnover",
    kind=ToolKind.ANALYSIS,
    roles=EVERYONE,
    description="""
        Stock turnover and days of supply over the last 30 days: overall, for products or a category with a verdict
        against the average, or the fastest or slowest products. For units shipped alone, or another period, use
        analyzeThroughput.
    """,
    examples=("How long will the jasmine tea last?", "哪些商品周转最慢"),
    needs=("inventory", "inventory_movements.type"),
    arguments=Turnover,
    run=run,
)
