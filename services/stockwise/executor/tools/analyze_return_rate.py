"""analyzeReturnRate: how much of what shipped came back."""

from typing import Literal

from pydantic import Field

from stockwise.executor.measures import goods, ledger
from stockwise.executor.measures.declarations import RECENT_DAYS
from stockwise.executor.query.compiler import figures, totals
from stockwise.executor.query.presets import RANKED, each_named, first_of, named, rows_of
from stockwise.executor.query.query import Query, Sort, Threshold
from stockwise.executor.toolkit.arguments import InPeriod, InWarehouses, Limit, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared.messages import ToolKind

_RETURNED, _SHIPPED = ledger.units_returned.called("returned"), ledger.units_shipped.called("shipped")


class ReturnRate(InWarehouses, OfGoods, InPeriod):
    sort: Literal["highest", "lowest"] | None = Field(
        default=None, description="Ranks products. None: the products named, or one figure for all."
    )
    limit: Limit = None


async def run(ctx: Context, args: ReturnRate) -> Finding:
    period = ctx.period(args, default_days=RECENT_DAYS)
    query = Query(measures=[ledger.return_rate, _RETURNED, _SHIPPED], where=named(ctx), period=period)
    if not args.sort:
        products = first_of(ctx, await each_named(ctx, query))
        return Finding("rate", await totals(ctx, query), [Listing(products, "products")], period)
    having, order = [Threshold(_SHIPPED, "at_least", ledger.LEAST_SHIPPED)], [Sort(ledger.return_rate, falling=True)]
    if args.sort == "highest":
        having.append(Threshold(_RETURNED, "above", 0))
    else:
        order = [Sort(ledger.return_rate), Sort(_SHIPPED, falling=True)]
    ranked = await figures(ctx, query.but(by=[goods.product], having=having, order=order, limit=args.limit or RANKED))
    listing = Listing(rows_of(ranked), args.sort, chart="ranking", measures=["return_rate"])
    return Finding("ranking", {"sort": args.sort, "least_shipped": ledger.LEAST_SHIPPED}, [listing], period)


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
