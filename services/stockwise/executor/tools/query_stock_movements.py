"""queryStockMovements: what the ledger says happened."""

from datetime import timedelta
from typing import Any, Literal, get_args

from pydantic import Field
from sqlalchemy import Label, Select, Subquery, func, select

from stockwise.executor.figures.batch_trace import orders_of
from stockwise.executor.figures.overall import count_of, rows_and_sums
from stockwise.executor.figures.past_stock import closing_stock
from stockwise.executor.figures.stock import total
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import AnyOrder, Batch, InPeriod, InPlace, Limit, OfGoods, Operator
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.warehouse.clock import Period
from stockwise_shared.messages import Code, ToolKind

Type = Literal["receipt", "shipment", "transfer", "adjustment", "lock", "unlock"]

_FIGURES = ("movements", "units_in", "units_out")
_LINE = "occurred_at type warehouse_code location_code sku_code batch_no change_qty after_qty reference_no operator"


class Movements(InPlace, OfGoods, InPeriod):
    batch: Batch = None
    order_no: AnyOrder = None
    operator: Operator = None
    type: Type | None = Field(default=None, description="Only movements of this type. Returns are receipts.")
    view: Literal["list", "summary", "by_day", "trace", "closing_stock"] = Field(
        default="list",
        description="The latest movements; totals by type; totals by day; a batch's orders in and out; "
        "or stock on hand at the end of date_to.",
    )
    limit: Limit = None


async def run(ctx: Context, args: Movements) -> Finding:
    views = {"list": _list, "summary": _summary, "by_day": _by_day, "trace": _trace, "closing_stock": _closing_stock}
    return await views[args.view](ctx, args)


def _movements(ctx: Context, args: Movements) -> Select[*tuple[Any, ...]]:
    ledger = ctx.scope["inventory_movements"]
    during = ctx.clock.during(ctx.period(args), ledger.c.occurred_at, ledger.c.warehouse_code)
    statement = select(ledger).where(during, *ctx.resolved.where(ledger))
    if args.type:
        ctx.scope.require("inventory_movements", "type")
        statement = statement.where(ledger.c.type == args.type)
    return statement


def _figures(moved: Subquery) -> list[Label[Any]]:
    change = moved.c.change_qty
    units_in = total(change, "units_in", change > 0)
    # By difference, since comparing a decimal costs more than adding it.
    return [func.count().label("movements"), units_in, (units_in - total(change, "net")).label("units_out")]


async def _totals(ctx: Context, args: Movements) -> dict[str, Any]:
    """The figures in all, by type, and for each product where several are named."""
    moved = _movements(ctx, args).subquery()
    row = select(moved.c.type, *_figures(moved)).group_by(moved.c.type).subquery().c
    sums = {name: row[name] for name in _FIGURES} | {"net": row.units_in - row.units_out}
    types, totals = await rows_and_sums(ctx, select(*row), sums)
    by_type = {one["type"]: one for one in types.rows}

    products = []
    if len(named := ctx.resolved.codes("sku")) > 1:
        found = await ctx.all(select(moved.c.sku_code, *_figures(moved)).group_by(moved.c.sku_code))
        by_code = {one["sku_code"]: one for one in found}
        products = [by_code.get(code, {"sku_code": code, **dict.fromkeys(_FIGURES, 0)}) for code in named]
    return {
        **totals,
        "type": args.type,
        "sku": named[0] if len(named) == 1 else None,
        "types": [by_type[name] for name in get_args(Type) if name in by_type],
        "products": products,
        "busiest": None,
    }


async def _list(ctx: Context, args: Movements) -> Finding:
    facts, moved = await _totals(ctx, args), _movements(ctx, args).subquery()
    latest = select(*moved.c[tuple(_LINE.split())]).order_by(moved.c.occurred_at.desc(), moved.c.movement_id.desc())
    rows = await ctx.rows(latest, args.limit, int(facts["movements"])) if facts["movements"] else Rows([], 0)
    return Finding("movements", facts, [Listing(rows, "list")], ctx.period(args))


async def _summary(ctx: Context, args: Movements) -> Finding:
    facts = await _totals(ctx, args)
    return Finding(
        "movements", facts, [Listing(Rows(facts["types"], len(facts["types"])), "summary")], ctx.period(args)
    )


async def _by_day(ctx: Context, args: Movements) -> Finding:
    facts, rows = await _totals(ctx, args), Rows([], 0)
    if facts["movements"]:
        moved = _movements(ctx, args).subquery()
        instant = moved.c.occurred_at
        span = await ctx.one(select(func.min(instant).label("earliest"), func.max(instant).label("latest")))
        # A day's margin covers every time zone.
        first, last = span["earliest"].date() - timedelta(days=1), span["latest"].date() + timedelta(days=1)
        day = ctx.clock.day(first, last, instant, moved.c.warehouse_code)
        dated = select(day.label("day"), moved.c.change_qty).subquery()
        row = select(dated.c.day, *_figures(dated)).group_by(dated.c.day).subquery().c
        units = row.units_in + row.units_out
        busiest = (
            func.first_value(row.day, type_=row.day.type).over(order_by=(units.desc(), row.day)).label("busiest"),
            func.max(units).over().label("busiest_units"),
        )
        rows = await ctx.rows(select(*row, *busiest).order_by(row.day), args.limit)
        for one in rows.rows:
            facts["busiest"] = {"day": one.pop("busiest"), "units": one.pop("busiest_units")}
    listing = Listing(rows, "by_day", chart="series", measures=["units_in", "units_out"])
    return Finding("movements", facts, [listing], ctx.period(args))


async def _trace(ctx: Context, args: Movements) -> Finding:
    if not args.batch:
        raise Refuse(Code.BAD_ARGUMENTS, "query_stock_movements.which_batch")
    if args.type not in (None, "receipt", "shipment"):
        return await _list(ctx, args)
    ctx.scope.require("inventory_movements", "type", "reference_no")
    facts: dict[str, Any] = {"received": None, "shipped": None, "on_hand": None}
    listings = []
    for type_, name, key in (("receipt", "received", "inbound"), ("shipment", "shipped", "outbound")):
        if args.type in (None, type_):
            rows, facts[name] = await orders_of(ctx, _movements(ctx, args), type_, args.limit)
            listings.append(Listing(rows, key, key))
    if ctx.scope.records("inventory", "batch_no"):
        stock = ctx.scope["inventory"]
        left = ctx.resolved.where(stock, without=["order_no", "operator"])
        facts |= await ctx.one(select(total(stock.c.quantity, "on_hand")).where(*left))
    return Finding("trace", facts, listings, ctx.period(args))


async def _closing_stock(ctx: Context, args: Movements) -> Finding:
    day = args.date_to or args.date_from
    if day is None or day > ctx.clock.today:
        raise Refuse(Code.BAD_ARGUMENTS, "query_stock_movements.which_day")
    if args.type or args.order_no or args.operator:
        raise Refuse(Code.BAD_ARGUMENTS, "query_stock_movements.not_of_stock")
    row, named = closing_stock(ctx, day).c, ctx.resolved.codes("sku")
    rows, totals = await rows_and_sums(
        ctx,
        select(*row).where(row.on_hand != 0).order_by(row.on_hand.desc(), row.sku_code),
        {"on_hand": row.on_hand, "negative": row.on_hand * count_of(row.on_hand < 0)},
        args.limit,
    )
    if rows.total:
        instant = ctx.scope["inventory_movements"].c.occurred_at
        # Not min(), which cannot stop at the index's first row once a scope has joined the ledger to the products.
        start = (await ctx.execute(select(instant).where(instant.is_not(None)).order_by(instant).limit(1))).scalar()
        # Stock that is older than the ledger may have moved in ways that nothing records.
        if start and day + timedelta(days=1) < (begins := ctx.clock.local(start).date()):
            raise Refuse(Code.NOT_RECORDED, "query_stock_movements.before_ledger", begins=begins)
    held = await ctx.all(select(*row)) if len(named) > 1 else []
    by_code = {one["sku_code"]: one["on_hand"] for one in held}
    facts = {
        **totals,
        "day_is_over": day < ctx.clock.today,
        "sku": named[0] if len(named) == 1 else None,
        "products": [{"sku_code": code, "on_hand": by_code.get(code, 0)} for code in named if len(named) > 1],
    }
    return Finding("closing_stock", facts, [Listing(rows, "closing_stock")], Period(day, day))


TOOL = Tool(
    name="queryStockMovements",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        The stock ledger: movements listed, counted, or summed by type or by day, with units in and out. Traces a batch
        to the orders it came and left on, and gives stock at the end of a past day. For rankings, comparisons and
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
