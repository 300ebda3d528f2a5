"""analyzeThroughput: how much went in and out."""

from datetime import date
from decimal import Decimal
from operator import itemgetter
from typing import Any, Literal

from pydantic import Field

from stockwise.executor.measures import goods, inbound, ledger, outbound, places, times
from stockwise.executor.measures.declarations import RECENT_DAYS, Dimension, Measure
from stockwise.executor.measures.formulas import Constant
from stockwise.executor.measures.orders import IN, OUT
from stockwise.executor.query.compiler import figures, totals
from stockwise.executor.query.coverage import covered
from stockwise.executor.query.periods import against
from stockwise.executor.query.presets import RANKED, each_named, first_of, named, rows_of
from stockwise.executor.query.query import Query, Sort, compared, share_of_total
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Day, InPeriod, InWarehouses, Limit, OfGoods, Partner
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.warehouse.clock import Period
from stockwise_shared.messages import Code, ToolKind

_MOST_DAYS = 731
_OUT = (ledger.units_shipped.called("shipped"), outbound.orders_shipped, OUT)
_IN = (ledger.units_received.called("received"), inbound.orders_received, IN)
_SIDES = {"both": (_OUT, _IN), "out": (_OUT,), "in": (_IN,)}
_NOTHING = dict.fromkeys(("shipped", "orders_shipped", "received", "orders_received"))
_CHANGES = ("previous", "change", "change_percent")


class Throughput(InWarehouses, OfGoods, InPeriod):
    partner: Partner = None
    direction: Literal["both", "out", "in"] = Field(default="both", description="Rankings take both to mean out.")
    view: Literal["totals", "by_day", "top", "bottom", "compare", "on_time", "by_warehouse"] = Field(
        default="totals", description="top and bottom rank products by units; compare is against another period."
    )
    compare_from: Day | None = Field(default=None, description="The other period's first day. None: the period before.")
    compare_to: Day | None = Field(default=None, description="The other period's last day.")
    limit: Limit = None


async def run(ctx: Context, args: Throughput) -> Finding:
    view = "compare" if args.view == "totals" and (args.compare_from or args.compare_to) else args.view
    period, where = ctx.period(args, default_days=RECENT_DAYS), named(ctx)
    by_goods = any(one.dimension in (goods.product, goods.category) for one in where)
    measures = []
    for units, finished, side in _SIDES[args.direction]:
        measures.append(units)
        if ctx.scope.records(side.table, side.finished_at) and (not by_goods or ctx.scope.records(side.lines_table)):
            measures.append(finished)
    return await _VIEWS[view](ctx, args, Query(measures=measures, where=where, period=period))


def _units(args: Throughput) -> list[Measure]:
    return [units for units, _, _ in _SIDES[args.direction]]


async def _totals(ctx: Context, args: Throughput, query: Query) -> Finding:
    facts = _NOTHING | await totals(ctx, query) | {"view": "totals"}
    products = first_of(ctx, await each_named(ctx, query.but(measures=_units(args))))
    return Finding("totals", facts, [Listing(products, "products")], query.period)


async def _split(ctx: Context, query: Query, by: Dimension, days: int) -> tuple[dict[str, Any], Rows]:
    """The totals and daily means, and a row for every member, also where nothing moved."""
    means = [Measure(f"daily_{one.name}", one.formula / Constant(Decimal(days)), "ratio") for one in query.measures]
    found = await figures(ctx, query.but(by=[by], zeros=True, in_totals=means))
    daily = {one.name: found.totals.pop(f"daily_{one.name}") for one in query.measures}
    return _NOTHING | found.totals | {"daily": daily}, rows_of(found)


async def _by_day(ctx: Context, args: Throughput, query: Query) -> Finding:
    first, last = _ends(query.period)
    if (last - first).days >= _MOST_DAYS:
        raise Refuse(Code.BAD_ARGUMENTS, "analyze_throughput.too_long", most=_MOST_DAYS)
    # Days still to come would only dilute the mean.
    days = max(1, (min(last, ctx.clock.today) - first).days + 1)
    facts, rows = await _split(ctx, query.but(limit=_MOST_DAYS), times.day, days)
    units = [one.name for one in _units(args)]
    facts |= {"view": "by_day", "peak": {name: max(rows.rows, key=itemgetter(name)) for name in units if rows.rows}}
    listing = Listing(first_of(ctx, rows.rows, args.limit or _MOST_DAYS), "by_day", chart="series", measures=units)
    return Finding("totals", facts, [listing], query.period)


async def _by_warehouse(ctx: Context, args: Throughput, query: Query) -> Finding:
    first, last = _ends(query.period)
    facts, rows = await _split(ctx, query.but(limit=args.limit), places.warehouse, (last - first).days + 1)
    listing = Listing(rows, "by_warehouse", chart="ranking", measures=[one.name for one in _units(args)])
    return Finding("totals", facts | {"view": "by_warehouse"}, [listing], query.period)


async def _ranking(ctx: Context, args: Throughput, query: Query) -> Finding:
    units = query.measures[0]
    ranking = query.but(
        measures=[units, share_of_total(units).called("share")],
        by=[goods.product],
        order=[Sort(units, falling=args.view == "top")],
        # A product that did not move at all is the slowest there is.
        zeros=True if args.view == "bottom" and not args.partner else None,
        limit=args.limit or RANKED,
    )
    found = await figures(ctx, ranking)
    idle = found.total_rows - found.nonzero
    facts = {"view": args.view, "measure": units.name, "units": found.totals[units.name], "idle": idle}
    listing = Listing(rows_of(found), "ranking", chart="ranking", measures=[units.name])
    return Finding("ranking", facts, [listing], query.period)


async def _compare(ctx: Context, args: Throughput, query: Query) -> Finding:
    other = against(query.period, first=args.compare_from, last=args.compare_to)
    changes = [change for one in query.measures for change in compared(one)]
    found = await totals(ctx, query.but(previous=other, in_totals=changes))
    rows = [
        {"measure": one.name, "current": found[one.name], **{end: found[f"{one.name}_{end}"] for end in _CHANGES}}
        for one in query.measures
    ]
    units = [one.name for one in _units(args)]
    each = query.but(measures=_units(args), in_rows=[compared(one)[0] for one in _units(args)], previous=other)
    products = await each_named(ctx, each)
    for row in products:
        row["previous"] = {"sku_code": row["sku_code"], **{name: row.pop(f"{name}_previous") for name in units}}
    facts = {"compare_from": other.first, "compare_to": other.last, "products": products}
    return Finding("compare", facts, [Listing(Rows(rows, len(rows)), "compare")], query.period)


async def _on_time(ctx: Context, args: Throughput, query: Query) -> Finding:
    side = IN if args.direction == "in" else OUT
    counted = {"due": side.is_due, "on_time": side.is_on_time, "late": side.is_late, "unfinished": side.is_unfinished}
    if ctx.scope.records(side.table, "status"):
        counted["overdue"] = side.is_overdue
    measures = [Measure(name, side.due(holds), "count") for name, holds in counted.items()]
    found = await covered(ctx, query.but(measures=[*measures, Measure("rate", side.on_time_rate, "percent")]))
    return Finding("on_time", {"overdue": 0} | found.totals | {"inbound": side is IN}, period=query.period)


def _ends(period: Period) -> tuple[date, date]:
    assert period.first and period.last
    return period.first, period.last


_VIEWS = {
    "totals": _totals,
    "by_day": _by_day,
    "by_warehouse": _by_warehouse,
    "top": _ranking,
    "bottom": _ranking,
    "compare": _compare,
    "on_time": _on_time,
}


TOOL = Tool(
    name="analyzeThroughput",
    kind=ToolKind.ANALYSIS,
    roles=EVERYONE,
    description="""
        Units and orders shipped and received over a period, by default the last 30 days: in total, by day, by
        warehouse, as the top or bottom products, against another period, or as the on-time rate. For the orders
        themselves use listOrders; for single movements, queryStockMovements.
    """,
    examples=("What were last week's five best sellers?", "这个月发货量比上个月多多少"),
    arguments=Throughput,
    run=run,
)
