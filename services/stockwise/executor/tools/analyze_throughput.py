"""analyzeThroughput: how much went in and out."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Subquery, case, func, select, true

from stockwise.executor.figures.flow import Flow, each_named, side_by_side
from stockwise.executor.figures.gaps import require_values
from stockwise.executor.figures.orders import INBOUND, OUTBOUND, Orders
from stockwise.executor.figures.ratios import how_many, percent, rounded
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Day, InPeriod, InWarehouses, Limit, OfGoods, Partner
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Code, ToolKind

_DAY = timedelta(days=1)
_MOST_DAYS = 731
_RANKED = 10
_UNITS = {"both": ("shipped", "received"), "out": ("shipped",), "in": ("received",)}
_ORDERS = {"shipped": ("orders_shipped", OUTBOUND), "received": ("orders_received", INBOUND)}
_NOTHING = dict.fromkeys(("shipped", "orders_shipped", "received", "orders_received"))

_Key = Callable[[ColumnElement[Any], ColumnElement[Any]], ColumnElement[Any]]
"""What to group by, given a row's instant and warehouse."""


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
    return await _VIEWS[view](ctx, args, ctx.period(args, default_days=30))


def _sums(ctx: Context, args: Throughput, period: Period, **keys: _Key) -> Subquery:
    """Units from the ledger and orders from their own tables, as far as those are recorded, in one statement."""
    parts = []
    flow = Flow(ctx, period)
    wanted = _UNITS[args.direction]
    moves = {"shipped": (flow.is_shipment, flow.shipped()), "received": (flow.is_receipt, flow.received())}
    kinds = moves[wanted[0]][0] | moves[wanted[-1]][0]
    grouped = [key(flow.c.occurred_at, flow.c.warehouse_code).label(name) for name, key in keys.items()]
    parts.append(select(*grouped, *(moves[name][1] for name in wanted)).where(kinds, *flow.as_asked()))
    for name, side in (_ORDERS[name] for name in wanted):
        by_goods = args.sku or args.category or args.exclude_sku or args.exclude_category
        if ctx.scope.records(side.table, side.finished_at) and (ctx.scope.records(side.lines) or not by_goods):
            orders = Orders(ctx, side)
            grouped = [key(orders.finished_at, orders.c.warehouse_code).label(name) for name, key in keys.items()]
            finished = ctx.clock.during(period, orders.finished_at, orders.c.warehouse_code)
            parts.append(select(*grouped, func.count().label(name)).where(finished, orders.stands, *orders.as_asked()))
    return side_by_side([part.group_by(*(part.selected_columns[key] for key in keys)) for part in parts], list(keys))


async def _grouped(ctx: Context, sums: Subquery, key: str, every: list[Any], days: int) -> tuple[dict[str, Any], Rows]:
    """The totals and daily means, and a row for each of `every`, also where nothing moved."""
    measures = [name for name in _NOTHING if name in sums.c]
    overall = [func.sum(sums.c[name]).over().label(f"all_{name}") for name in measures]
    means = [rounded(func.sum(sums.c[name]).over() / days, f"daily_{name}", 1) for name in measures]
    found = {row[key]: row for row in await ctx.all(select(sums, *overall, *means))}
    first: dict[str, Any] = next(iter(found.values()), {})
    totals = {name: first.get(f"all_{name}", 0) for name in measures}
    daily = {name: first.get(f"daily_{name}", 0) for name in measures}
    every = sorted({*every, *found})
    rows = [{key: one, **{name: found.get(one, {}).get(name, 0) for name in measures}} for one in every]
    return _NOTHING | totals | {"daily": daily}, Rows(rows, len(rows))


async def _each_product(ctx: Context, args: Throughput, period: Period) -> list[dict[str, Any]]:
    if len(ctx.resolved["sku"]) < 2:
        return []
    flow = Flow(ctx, period)
    each = select(flow.c.sku_code, flow.shipped(), flow.received()).where(*flow.as_asked())
    found = await ctx.all(each.group_by(flow.c.sku_code).order_by(flow.c.sku_code))
    rows = each_named(ctx, found, shipped=0, received=0)
    return [{name: row[name] for name in ("sku_code", *_UNITS[args.direction])} for row in rows]


async def _totals(ctx: Context, args: Throughput, period: Period) -> Finding:
    facts = _NOTHING | await ctx.one(select(_sums(ctx, args, period)))
    products = await _each_product(ctx, args, period)
    listing = Listing(Rows(products[: ctx.row_cap], len(products)), "products")
    return Finding("totals", facts | {"view": "totals"}, [listing], period)


async def _by_day(ctx: Context, args: Throughput, period: Period) -> Finding:
    first, last = _ends(period)
    if (days := (last - first).days + 1) > _MOST_DAYS:
        raise Refuse(Code.BAD_ARGUMENTS, "analyze_throughput.too_long", most=_MOST_DAYS)
    sums = _sums(ctx, args, period, day=lambda instant, warehouse: ctx.clock.day(first, last, instant, warehouse))
    # Days still to come would only pad the series, and dilute its mean.
    days = max(1, min(days, (ctx.clock.today - first).days + 1))
    facts, rows = await _grouped(ctx, sums, "day", [first + n * _DAY for n in range(days)], days)
    units = _UNITS[args.direction]
    facts |= {"view": "by_day", "peak": {name: max(rows.rows, key=lambda row: row[name]) for name in units}}
    listed = Rows(rows.rows[: args.limit or ctx.row_cap], rows.total)
    return Finding("totals", facts, [Listing(listed, "by_day", chart="series", measures=units)], period)


async def _by_warehouse(ctx: Context, args: Throughput, period: Period) -> Finding:
    first, last = _ends(period)
    sums = _sums(ctx, args, period, warehouse_code=lambda _, warehouse: warehouse)
    warehouses = ctx.resolved.among(ctx.names[Kind.WAREHOUSE].by_code)
    facts, rows = await _grouped(ctx, sums, "warehouse_code", warehouses, (last - first).days + 1)
    units = _UNITS[args.direction]
    listed = Rows(sorted(rows.rows, key=lambda row: -row[units[0]])[: args.limit or ctx.row_cap], rows.total)
    listing = Listing(listed, "by_warehouse", chart="ranking", measures=units)
    return Finding("totals", facts | {"view": "by_warehouse"}, [listing], period)


async def _ranking(ctx: Context, args: Throughput, period: Period) -> Finding:
    flow = Flow(ctx, period)
    kind, units = (flow.is_receipt, flow.received()) if args.direction == "in" else (flow.is_shipment, flow.shipped())
    moved = select(flow.c.sku_code, units).where(kind, *flow.as_asked()).group_by(flow.c.sku_code)
    parts = [moved]
    if args.view == "bottom" and not args.partner:
        # A product that did not move at all is the slowest there is.
        products = ctx.scope["products"]
        parts.append(select(products.c.sku_code).where(*ctx.resolved.where(products, without=["warehouse_code"])))
    sums = side_by_side(parts, ["sku_code"]) if len(parts) > 1 else moved.subquery()
    value = sums.c[units.name]
    ranked = select(
        sums.c.sku_code,
        value,
        percent(value, func.sum(value).over(), "share"),
        func.sum(value).over().label("all_units"),
        func.count(case((value == 0, 1))).over().label("all_idle"),
    ).order_by(value.desc() if args.view == "top" else value.asc(), sums.c.sku_code)
    rows = await ctx.rows(ranked, args.limit or _RANKED)
    overall = [(row.pop("all_units"), row.pop("all_idle")) for row in rows.rows] or [(0, 0)]
    facts = {"view": args.view, "measure": units.name, "units": overall[0][0], "idle": overall[0][1]}
    return Finding("ranking", facts, [Listing(rows, "ranking", chart="ranking", measures=[units.name])], period)


async def _compare(ctx: Context, args: Throughput, period: Period) -> Finding:
    other = _other_period(args, *_ends(period))
    now, then = _sums(ctx, args, period), _sums(ctx, args, other)
    measures = [name for name in _NOTHING if name in now.c]
    columns = {
        name: (
            now.c[name].label(f"{name}_current"),
            then.c[name].label(f"{name}_previous"),
            (now.c[name] - then.c[name]).label(f"{name}_change"),
            percent(now.c[name] - then.c[name], then.c[name], f"{name}_change_percent"),
        )
        for name in measures
    }
    found = await ctx.one(select(*(one for four in columns.values() for one in four)).join_from(now, then, true()))
    fields = ("current", "previous", "change", "change_percent")
    rows = [{"measure": name, **{field: found[f"{name}_{field}"] for field in fields}} for name in measures]
    earlier = {row["sku_code"]: row for row in await _each_product(ctx, args, other)}
    products = [row | {"previous": earlier[row["sku_code"]]} for row in await _each_product(ctx, args, period)]
    facts = {"compare_from": other.first, "compare_to": other.last, "products": products}
    return Finding("compare", facts, [Listing(Rows(rows, len(rows)), "compare")], period)


def _other_period(args: Throughput, first: date, last: date) -> Period:
    length = last - first
    if args.compare_from and args.compare_to:
        return Period(min(args.compare_from, args.compare_to), max(args.compare_from, args.compare_to))
    if args.compare_from:
        return Period(args.compare_from, args.compare_from + length)
    end = args.compare_to or first - _DAY
    whole_month = first == last.replace(day=1) and (last + _DAY).day == 1
    return Period(end.replace(day=1) if whole_month and not args.compare_to else end - length, end)


async def _on_time(ctx: Context, args: Throughput, period: Period) -> Finding:
    side = INBOUND if args.direction == "in" else OUTBOUND
    orders = Orders(ctx, side)
    orders.require(side.due_at, side.finished_at)
    on_time = how_many(orders.on_time, "on_time")
    facts = await ctx.one(
        select(
            func.count().label("due"),
            on_time,
            how_many(orders.late, "late"),
            how_many(orders.finished_at.is_(None), "unfinished"),
            how_many(orders.overdue, "overdue"),
            percent(on_time, func.count(), "rate"),
        ).where(orders.stands, ctx.clock.during(period, orders.due_at, orders.c.warehouse_code), *orders.as_asked())
    )
    if not facts["due"]:
        await require_values(ctx, side.table, side.due_at)
    return Finding("on_time", facts | {"inbound": side is INBOUND}, period=period)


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
