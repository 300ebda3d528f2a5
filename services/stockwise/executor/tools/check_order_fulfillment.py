"""checkOrderFulfillment: whether stock covers the orders, and what keeps one from shipping."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, Select, Subquery, and_, case, func, select

from stockwise.executor.figures import tasks
from stockwise.executor.figures.flow import each_named, side_by_side
from stockwise.executor.figures.gaps import require_values
from stockwise.executor.figures.orders import OF_ITS_GOODS, OF_THE_ORDER, OUTBOUND, Orders
from stockwise.executor.figures.ratios import how_many
from stockwise.executor.figures.stock import Stock, total
from stockwise.executor.toolkit.arguments import Day, InWarehouses, Limit, OfGoods, Text, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

_KEYS = ("sku_code", "warehouse_code")


class Fulfillment(InWarehouses, OfGoods):
    order_no: Annotated[
        Text | None,
        names("order_no", Kind.OUTBOUND_ORDER),
        Field(description="One order: why it has not shipped, or whether it can."),
    ] = None
    date_to: Day | None = Field(default=None, description="Orders due by the end of this day. None: today.")
    all_pending: bool = Field(default=False, description="All pending orders, whenever they are due.")
    view: Literal["products", "orders"] = Field(
        default="products", description="Which products are short; or which orders that blocks."
    )
    limit: Limit = None


async def run(ctx: Context, args: Fulfillment) -> Finding:
    orders = Orders(ctx, OUTBOUND)
    if args.order_no:
        return await _one_order(ctx, args, orders)
    where = [orders.c.status == "pending"]
    due_by = None
    if args.date_to or (ctx.scope.records(OUTBOUND.table, "due_at") and not args.all_pending):
        orders.require("due_at")
        due_by = args.date_to or ctx.clock.today
        where.append(ctx.clock.during(Period(last=due_by), orders.due_at, orders.c.warehouse_code))
    needs = _needs(ctx, orders, where)
    facts = {"due_by": due_by} | await ctx.one(select(func.count(needs.c.order_no.distinct()).label("orders")))
    if due_by and not facts["orders"]:
        await require_values(ctx, OUTBOUND.table, "due_at")
    return await (_products if args.view == "products" else _orders)(ctx, args, needs, facts)


def _needs(ctx: Context, orders: Orders, where: Sequence[ColumnElement[bool]]) -> Subquery:
    """What each order needs of each product, which may stand on several of its lines."""
    lines = orders.lines()
    keys = (orders.c.order_no, orders.c.warehouse_code, orders.c.partner_code, orders.due_at, lines.c.sku_code)
    return (
        select(*keys, total(lines.c.ordered_qty, "demand"))
        .join_from(orders.rows, lines, lines.c.order_no == orders.c.order_no)
        .where(
            *where, *ctx.resolved.where(orders.rows, only=OF_THE_ORDER), *ctx.resolved.where(lines, only=OF_ITS_GOODS)
        )
        .group_by(*keys)
        .subquery()
    )


def _supply(ctx: Context, needs: Subquery, *, reasons: bool = False) -> Select[*tuple[Any, ...]]:
    """The stock of the products that are named or needed, in each warehouse."""
    stock = Stock.of(ctx)
    keys = [stock.c[key] for key in _KEYS]
    wanted = ctx.resolved.where(stock.rows, only=["warehouse_code", "sku_code"])
    if not ctx.resolved["sku"]:
        wanted.append(stock.c.sku_code.in_(select(needs.c.sku_code)))
    figures = [*stock.totals, *stock.reasons] if reasons else [total(stock.free, "available")]
    return stock.select(*keys, *figures).where(*wanted).group_by(*keys)


async def _products(ctx: Context, args: Fulfillment, needs: Subquery, facts: dict[str, Any]) -> Finding:
    keys = [needs.c[key] for key in _KEYS]
    demand = select(*keys, total(needs.c.demand, "demand")).group_by(*keys)
    site = side_by_side([demand, _supply(ctx, needs)], _KEYS).c
    short_here = (site.demand > 0) & (site.demand > site.available)
    product = (
        select(
            site.sku_code,
            total(site.demand, "demand"),
            total(site.available, "available"),
            total(site.demand - site.available, "to_transfer", short_here),
        )
        .group_by(site.sku_code)
        .subquery()
        .c
    )
    short = (product.demand > 0) & (product.demand > product.available)
    shortfall = case((short, product.demand - product.available), else_=0).label("shortfall")
    # Enough in all, but not in the warehouse that has to ship it.
    to_transfer = case((short, 0), else_=product.to_transfer).label("to_transfer")
    facts |= await ctx.one(
        select(
            how_many(product.demand > 0, "products"),
            how_many(short, "short"),
            how_many(to_transfer > 0, "misplaced"),
            total(product.demand, "demand"),
            total(product.available, "available"),
            total(shortfall, "shortfall"),
        )
    )
    listed = select(product.sku_code, product.demand, product.available, shortfall, to_transfer)
    listed = listed.order_by(shortfall.desc(), product.sku_code)
    shown = ("sku_code", "demand", "available", "shortfall")
    if ctx.resolved["sku"]:
        named = each_named(ctx, await ctx.all(listed), demand=0, available=0, shortfall=0, to_transfer=0)
        rows = Rows(named[: ctx.row_cap], len(named))
        return Finding("named", facts, [Listing(rows, "cover", columns=shown)])
    rows = await ctx.rows(listed.where(short), args.limit, facts["short"]) if facts["short"] else Rows([], 0)
    return Finding("products", facts, [Listing(rows, "short", columns=shown)])


def _against_stock(needs: Subquery, supply: Subquery) -> Select[*tuple[Any, ...]]:
    """An order is filled from its own warehouse."""
    same = and_(*(supply.c[key] == needs.c[key] for key in _KEYS))
    figures = (func.coalesce(column, 0).label(column.name) for column in supply.c if column.name not in _KEYS)
    shortfall = needs.c.demand - func.coalesce(supply.c.available, 0)
    return select(needs, *figures, shortfall.label("shortfall")).outerjoin_from(needs, supply, same)


async def _orders(ctx: Context, args: Fulfillment, needs: Subquery, facts: dict[str, Any]) -> Finding:
    in_turn = func.sum(needs.c.demand).over(
        partition_by=[needs.c[key] for key in _KEYS],
        order_by=[needs.c.due_at.is_(None), needs.c.due_at, needs.c.order_no],
    )
    line = _against_stock(needs, _supply(ctx, needs).subquery()).add_columns(in_turn.label("in_turn")).subquery().c
    keys = (line.order_no, line.warehouse_code, line.partner_code, line.due_at)
    order = (
        select(
            *keys,
            how_many(line.shortfall > 0, "short_products"),
            total(line.shortfall, "shortfall", line.shortfall > 0),
            how_many(line.in_turn > line.available, "outrun"),
        )
        .group_by(*keys)
        .subquery()
        .c
    )
    blocked = order.short_products > 0
    facts |= await ctx.one(select(how_many(blocked, "blocked"), how_many(~blocked & (order.outrun > 0), "contested")))
    rows = Rows([], 0)
    if facts["blocked"]:
        listed = select(*(column for column in order if column.name != "outrun")).where(blocked)
        soonest = listed.order_by(order.due_at.is_(None), order.due_at, order.order_no)
        rows = await ctx.rows(soonest, args.limit, facts["blocked"])
    return Finding("orders", facts, [Listing(rows, "blocked")])


async def _one_order(ctx: Context, args: Fulfillment, orders: Orders) -> Finding:
    order = await orders.named("tracking_no")
    facts: dict[str, Any] = {"order": order, "stuck_hours": tasks.STUCK_HOURS}
    if order["status"] == "picking":
        facts["picking"], waiting = await tasks.of_order(ctx, "picking", order["order_no"], only_open=True)
        listing = Listing(tasks.with_ages(ctx, waiting), "tasks", columns=("task_no", *tasks.DETAILS, "age_hours"))
        return Finding("order", facts, [listing], placed=False)
    if order["status"] != "pending":
        return Finding("order", facts, placed=False)

    needs = _needs(ctx, orders, [])
    line = _against_stock(needs, _supply(ctx, needs, reasons=True).subquery()).subquery().c
    short = line.shortfall > 0
    facts |= await ctx.one(
        select(
            func.count().label("products"),
            how_many(short, "short"),
            total(line.demand, "demand"),
            total(line.shortfall, "shortfall", short),
        )
    )
    figures = (column for column in line if column.name not in ("order_no", "warehouse_code", "partner_code", "due_at"))
    listed = select(*figures).where(*([short] if facts["short"] else []))
    rows = await ctx.rows(listed.order_by(line.shortfall.desc(), line.sku_code), args.limit)
    for row in rows.rows:
        row["shortfall"] = max(row["shortfall"], 0)
    shown = ("sku_code", "demand", "available", "shortfall", "on_hand")
    return Finding("order", facts, [Listing(rows, "short" if facts["short"] else "cover", columns=shown)], placed=False)


TOOL = Tool(
    name="checkOrderFulfillment",
    kind=ToolKind.ANALYSIS,
    roles=EVERYONE,
    description="""
        Whether available stock covers the pending orders due by a date, overdue ones included, with demand, available
        and shortfall by product, or the orders that are blocked. With order_no, why that order has not shipped: which
        product is short or held, or which picking task waits. For stock against safety levels use findLowStock.
    """,
    examples=("Can we fill tomorrow's orders?", "SO-77120 为什么还没发"),
    needs=("outbound_orders.status",),
    arguments=Fulfillment,
    run=run,
)
