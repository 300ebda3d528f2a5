"""queryStockMovements: what the ledger says happened."""

from typing import Any, Literal

from pydantic import Field

from stockwise.executor.measures import goods, ledger, stock, times
from stockwise.executor.measures.row_kinds import LEDGER
from stockwise.executor.query.compiler import figures
from stockwise.executor.query.conditions import Is
from stockwise.executor.query.coverage import covered
from stockwise.executor.query.listing import listed
from stockwise.executor.query.presets import each_named, first_of, named, rows_of
from stockwise.executor.query.query import Query, Sort
from stockwise.executor.query.scans import clock_for
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import AnyOrder, Batch, InPeriod, InPlace, Limit, OfGoods, Operator
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.data_age import BOTH_WAYS
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.tools.details.batch_trace import trace
from stockwise.executor.warehouse.clock import Period
from stockwise_shared.messages import Code, ToolKind

Type = Literal["receipt", "shipment", "transfer", "adjustment", "lock", "unlock"]

_FIGURES = (ledger.movements, ledger.units_in, ledger.units_out)


class Movements(InPlace, OfGoods, InPeriod):
    batch: Batch = None
    order_no: AnyOrder = None
    operator: Operator = None
    type: Type | None = Field(default=None, description="Only movements of this type. Returns are receipts.")
    view: Literal["list", "summary", "by_day", "trace", "closing_stock"] = Field(
        default="list",
        description="The latest movements; totals by type; totals by day; a batch's orders in and out, and "
        "what is left of it; or stock on hand at the end of date_to.",
    )
    dated_by: Literal["receipt", "shipment"] = Field(
        default="receipt",
        description="For a trace of a product: the dates pick the batches received, or shipped, then.",
    )
    limit: Limit = None


async def run(ctx: Context, args: Movements) -> Finding:
    of_type = [Is(ledger.movement_type, [args.type])] if args.type else []
    query = Query(measures=_FIGURES, where=[*named(ctx), *of_type], period=ctx.period(args))
    views = {"list": _list, "summary": _summary, "by_day": _by_day, "trace": _trace, "closing_stock": _closing_stock}
    return await views[args.view](ctx, args, query)


def _only_product(ctx: Context) -> str | None:
    return ctx.resolved["sku"][0].code if len(ctx.resolved["sku"]) == 1 else None


async def _totals(ctx: Context, args: Movements, query: Query) -> dict[str, Any]:
    """The figures in all, by type, and for each product where several are named."""
    by = [ledger.movement_type] * ctx.scope.records("inventory_movements", "type")
    found = await figures(ctx, query.but(by=by, in_totals=[ledger.net_change.called("net")]))
    clock = clock_for(ctx, query.where)
    if not args.type and not all(ctx.reading.knows(way, query.period, clock) for way in BOTH_WAYS):
        found.totals["net"] = None
    by_type = {row.pop("movement_type"): row for row in found.rows}
    return {
        **found.totals,
        "type": args.type,
        "sku": _only_product(ctx),
        "types": [{"type": name, **by_type[name]} for name in LEDGER.types if name in by_type],
        "products": await each_named(ctx, query, as_named=True),
        "busiest": None,
    }


async def _list(ctx: Context, args: Movements, query: Query) -> Finding:
    facts = await _totals(ctx, args, query)
    rows = await listed(ctx, query.but(rows=LEDGER, measures=(), limit=args.limit), total=int(facts["movements"]))
    return Finding("movements", facts, [Listing(rows, "list")], query.period)


async def _summary(ctx: Context, args: Movements, query: Query) -> Finding:
    facts = await _totals(ctx, args, query)
    return Finding("movements", facts, [Listing(first_of(ctx, facts["types"]), "summary")], query.period)


async def _by_day(ctx: Context, args: Movements, query: Query) -> Finding:
    facts, daily = await _totals(ctx, args, query), query.but(by=[times.day], limit=args.limit)
    units = ledger.units_moved.called("units")
    busiest = await figures(ctx, daily.but(measures=[units], order=[Sort(units, falling=True)], limit=1))
    facts["busiest"] = next(iter(busiest.rows), None)
    listing = Listing(rows_of(await figures(ctx, daily)), "by_day", chart="series", measures=["units_in", "units_out"])
    return Finding("movements", facts, [listing], query.period)


async def _trace(ctx: Context, args: Movements, query: Query) -> Finding:
    if not (args.batch or args.sku):
        raise Refuse(Code.BAD_ARGUMENTS, "query_stock_movements.which_batch")
    if args.type not in (None, "receipt", "shipment"):
        return await _list(ctx, args, query)
    return await trace(ctx, query.but(limit=args.limit), args.type, args.dated_by)


async def _closing_stock(ctx: Context, args: Movements, query: Query) -> Finding:
    day = args.date_to or args.date_from
    if day is None or day > ctx.clock.today:
        raise Refuse(Code.BAD_ARGUMENTS, "query_stock_movements.which_day")
    if args.type or args.order_no or args.operator:
        raise Refuse(Code.BAD_ARGUMENTS, "query_stock_movements.not_of_stock")
    query = query.but(measures=[stock.closing_stock.called("on_hand")], period=Period(day, day))
    found = await covered(ctx, query.but(by=[goods.product], zeros=False, sums_negative=True, limit=args.limit))
    facts = {
        **found.totals,
        "negative": found.negative,
        "day_is_over": day < ctx.clock.today,
        "sku": _only_product(ctx),
        "products": await each_named(ctx, query, as_named=True),
    }
    return Finding("closing_stock", facts, [Listing(rows_of(found), "closing_stock")], query.period)


TOOL = Tool(
    name="queryStockMovements",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        The stock ledger: movements listed, counted, or summed by type or by day, with units in and out. Traces a batch,
        or a product's batches of some dates, to suppliers, customers and bins, as for a recall. Gives stock at the end
        of a past day. For rankings, comparisons and
        counts of orders use analyzeThroughput; for stock now, queryInventory.
    """,
    examples=(
        "What moved in A-03-02 yesterday?",
        "Which orders did batch L2605-017 leave on?",
        "上月底茉莉花茶还有多少库存",
    ),
    fields=("inventory_movements.type", "inventory_movements.change_qty"),
    needs=("inventory_movements",),
    arguments=Movements,
    run=run,
)
