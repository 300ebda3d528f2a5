"""analyzeTurnover: how fast stock moves."""

from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Label, Select, Subquery, func, select

from stockwise.executor.figures.flow import Flow, each_named, side_by_side
from stockwise.executor.figures.ratios import quotient, rounded
from stockwise.executor.figures.stock import total
from stockwise.executor.toolkit.arguments import InWarehouses, Limit, OfGoods
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

DAYS = 30
_RANKED = 10
_UNMOVED = {"turnover": None, "days_of_supply": None, "shipped": 0, "opening": 0, "on_hand": 0}


class Turnover(InWarehouses, OfGoods):
    sort: Literal["fastest", "slowest"] | None = Field(
        default=None, description="Ranks products. None: the products named, or one figure for all."
    )
    limit: Limit = None


async def run(ctx: Context, args: Turnover) -> Finding:
    period = Period.ending(ctx.clock.today, DAYS)
    facts: dict[str, Any] = {"days": DAYS, "sort": args.sort}
    if args.sort:
        sums = _sums(ctx, period, by_product=True)
        # Dividing decimals is slow, so the figures are worked out only for the products that are listed.
        ranked = select(sums, func.count().over().label("products")).where(_twice_mean_stock(sums) > 0)
        first = ranked.order_by(*_order(args, sums)).limit(args.limit or _RANKED).subquery()
        found = await ctx.all(
            select(first.c.sku_code, *_figures(first), first.c.products).order_by(*_order(args, first))
        )
        rows = Rows(found, max((one.pop("products") for one in found), default=0))
        facts["average"] = await _average(ctx, period)
        return Finding("ranking", facts, [Listing(rows, args.sort, chart="ranking", measures=["turnover"])], period)

    if all(one.naming.column == "warehouse_code" for one in ctx.resolved.filters):
        overall = await ctx.one(select(*_figures(_sums(ctx, period))))
        return Finding("turnover", facts | overall | {"average": None}, [Listing(Rows([], 0), "products")], period)
    facts |= await ctx.one(select(*_figures(_sums(ctx, period)))) | {"average": await _average(ctx, period)}
    products = []
    if len(ctx.resolved["sku"]) > 1:
        sums = _sums(ctx, period, by_product=True)
        found = await ctx.all(select(sums.c.sku_code, *_figures(sums)).order_by(sums.c.sku_code))
        products = each_named(ctx, found, **_UNMOVED)
    return Finding("turnover", facts, [Listing(Rows(products[: ctx.row_cap], len(products)), "products")], period)


async def _average(ctx: Context, period: Period) -> Any:
    """Of all goods. It reads all the stock, which a question about one product cannot afford each time."""
    key = ("turnover", period, *ctx.resolved.among(ctx.names[Kind.WAREHOUSE].by_code), bool(ctx.resolved["warehouse"]))
    if (known := ctx.scope.remembered.get(key)) is None:
        known = ctx.scope.remembered[key] = await ctx.one(select(*_figures(_sums(ctx, period, all_goods=True))))
    return known["turnover"]


def _sums(ctx: Context, period: Period, *, by_product: bool = False, all_goods: bool = False) -> Subquery:
    flow, stock = Flow(ctx, period), ctx.scope["inventory"]

    def part(rows: Subquery, *sums: Label[Any]) -> Select[*tuple[Any, ...]]:
        keys = [rows.c.sku_code] if by_product else []
        where = ctx.resolved.where(rows, only=["warehouse_code"] if all_goods else None)
        return select(*keys, *sums).where(*where).group_by(*keys)

    moved = part(flow.rows, flow.shipped(), total(flow.c.change_qty, "change")).where(flow.during)
    return side_by_side([moved, part(stock, total(stock.c.quantity, "on_hand"))], ["sku_code"] if by_product else [])


def _order(args: Turnover, sums: Subquery) -> list[Any]:
    turnover = _turnover(sums)
    # Among products that did not move, the most stock standing still comes first.
    order = (turnover.desc(),) if args.sort == "fastest" else (turnover.asc(), sums.c.on_hand.desc())
    return [*order, sums.c.sku_code]


def _twice_mean_stock(sums: Subquery) -> Any:
    # Opening stock is what is on hand less the period's changes, so opening and closing add up to this.
    return 2 * sums.c.on_hand - sums.c.change


def _turnover(sums: Subquery) -> Any:
    return quotient(2 * sums.c.shipped, _twice_mean_stock(sums))


def _figures(sums: Subquery) -> list[Any]:
    return [
        rounded(_turnover(sums), "turnover", 2),
        rounded(quotient(DAYS * sums.c.on_hand, sums.c.shipped), "days_of_supply", 1),
        sums.c.shipped,
        (sums.c.on_hand - sums.c.change).label("opening"),
        sums.c.on_hand,
    ]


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
