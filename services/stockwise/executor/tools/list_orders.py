"""listOrders: inbound or outbound orders, listed or counted."""

from collections.abc import Sequence
from datetime import UTC
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import ColumnElement, false, func, select

from stockwise.executor.figures.flow import each_named
from stockwise.executor.figures.gaps import require_values
from stockwise.executor.figures.orders import INBOUND, OF_ITS_GOODS, OUTBOUND, Direction, Orders
from stockwise.executor.figures.ratios import how_many
from stockwise.executor.figures.stock import total
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import (
    Batch,
    Category,
    InPeriod,
    InWarehouses,
    Limit,
    OneOrMore,
    Owner,
    Partner,
    Skus,
)
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared.messages import Code, ToolKind

_MOST_SUMMED = 20_000
"""Past this many orders their units are left unsaid: reading all their lines would cost the count its budget."""

Status = Literal["pending", "receiving", "completed", "picking", "picked", "shipped", "cancelled", "open"]
Statuses = Annotated[list[Status], Field(max_length=8), OneOrMore]


class OrderList(InWarehouses, InPeriod):
    direction: Literal["outbound", "inbound"] = Field(default="outbound", description="Shipments, or deliveries.")
    status: Statuses = Field(default=[], description="Any of these. open: neither finished nor cancelled.")
    exclude_status: Statuses = Field(default=[], description="Statuses to leave out.")
    priority: Literal["normal", "urgent"] | None = Field(default=None, description="Of outbound orders.")
    type: Literal["purchase", "return"] | None = Field(default=None, description="Of inbound orders.")
    partner: Partner = None
    owner: Owner = None
    sku: Skus = []
    category: Category = None
    batch: Batch = None
    lateness: Literal["overdue", "late", "on_time"] | None = Field(
        default=None, description="overdue: open and past its due time. late, on_time: finished after it, or by it."
    )
    discrepancy: Literal["short", "over", "any"] | None = Field(
        default=None, description="Only finished orders with a line that moved less, or more, than was asked."
    )
    date_field: Literal["created", "due", "completed"] = Field(
        default="created", description="What the dates are of. due is also expected; completed is also shipped."
    )
    latest: bool = Field(default=False, description="Only the most recent one that fits, by date_field.")
    view: Literal["list", "count"] = Field(default="list", description="Both give the count.")
    sort: Literal["oldest", "newest", "largest"] | None = Field(
        default=None, description="By date_field, or by units. None: open orders by due time, others newest first."
    )
    limit: Limit = None


async def run(ctx: Context, args: OrderList) -> Finding:
    # Only inbound orders have these, so they settle a direction that was left out.
    implied = "direction" not in args.model_fields_set and (args.type or "receiving" in args.status)
    inbound = args.direction == "inbound" or bool(implied)
    side = INBOUND if inbound else OUTBOUND
    orders, period = Orders(ctx, side), ctx.period(args)
    dated = {"created": "created_at", "due": side.due_at, "completed": side.finished_at}[args.date_field]
    where = [*orders.as_asked(), *_conditions(orders, args)]
    if args.discrepancy:
        where.extend(_with_discrepancy(ctx, orders, args.discrepancy))
    if period.first or period.last:
        orders.require(dated)
        where.append(ctx.clock.during(period, orders.c[dated], orders.c.warehouse_code))
        if args.date_field == "completed" and "cancelled" not in args.status:
            where.append(orders.stands)
    latest = await _latest(ctx, orders, where, dated) if args.latest else None
    if args.latest:
        where.append(orders.c.order_no == latest["order_no"] if latest else false())

    status = ctx.scope.known(orders.rows, "status")
    counts = await ctx.one(
        select(
            func.count().label("orders"),
            how_many(orders.overdue, "overdue"),
            func.count(orders.c[dated]).label("dated"),
            *(how_many(status == one, one) for one in side.statuses),
        )
        .select_from(orders.rows)
        .where(*where)
    )
    if not counts["orders"]:
        # No completion time at all may only mean that nothing has been completed yet.
        if (period.first or period.last or args.latest) and dated != side.finished_at:
            await require_values(ctx, side.table, dated)
        if args.lateness:
            await require_values(ctx, side.table, side.due_at)
    facts = {
        "direction": "inbound" if inbound else "outbound",
        "filters": args.model_dump(include={"status", "exclude_status", "priority", "type", "lateness", "discrepancy"}),
        "date_field": args.date_field if period.first or period.last else None,
        "sort": args.sort,
        "latest": latest,
        "orders": counts["orders"],
        "overdue": counts["overdue"] if ctx.scope.records(side.table, "status", side.due_at) else None,
        "by_status": {one: counts[one] for one in side.statuses if counts[one]},
        **await _units(ctx, orders, where, counts["orders"]),
    }
    rows = Rows([], 0)
    if args.view == "list" and counts["orders"]:
        rows = await _rows(ctx, args, orders, where, dated, counts)
    return Finding("orders", facts, [Listing(rows, facts["direction"])], period)


def _conditions(orders: Orders, args: OrderList) -> list[ColumnElement[bool]]:
    side = orders.direction
    conditions: list[ColumnElement[bool]] = []
    if args.status or args.exclude_status:
        orders.require("status")
        wanted = _statuses(side, args.status) if args.status else set(side.statuses)
        if not wanted:
            raise Refuse(Code.BAD_ARGUMENTS, "list_orders.no_such_status", statuses=side.statuses)
        conditions.append(orders.c.status.in_(sorted(wanted - _statuses(side, args.exclude_status))))
    for column, value in (("priority", args.priority), ("type", args.type)):
        if value:
            orders.require(column)
            conditions.append(orders.c[column] == value)
    if args.lateness:
        orders.require(side.due_at, "status" if args.lateness == "overdue" else side.finished_at)
        conditions.append({"overdue": orders.overdue, "late": orders.late, "on_time": orders.on_time}[args.lateness])
    return conditions


def _with_discrepancy(ctx: Context, orders: Orders, which: str) -> list[ColumnElement[bool]]:
    side, lines = orders.direction, orders.lines()
    orders.require("status")
    ctx.scope.require(side.lines, side.moved_qty)
    moved, asked = lines.c[side.moved_qty], lines.c[side.asked_qty]
    differs = {"short": moved < asked, "over": moved > asked, "any": moved != asked}[which]
    differing = select(lines.c.order_no).where(differs, *ctx.resolved.where(lines, only=OF_ITS_GOODS))
    return [orders.c.status == side.finished, orders.c.order_no.in_(differing)]


async def _latest(ctx: Context, orders: Orders, where: list[ColumnElement[bool]], dated: str) -> dict[str, Any] | None:
    """An order that is due next week is not the last one due."""
    orders.require(dated)
    instant = orders.c[dated]
    past = select(orders.c.order_no, orders.c.warehouse_code, instant).where(
        *where, instant <= ctx.clock.now.astimezone(UTC)
    )
    return next(iter(await ctx.all(past.order_by(instant.desc(), orders.c.order_no.desc()).limit(1))), None)


def _statuses(side: Direction, said: Sequence[str]) -> set[str]:
    meanings = {"open": side.open, "completed": (side.finished,)}
    return {status for one in said for status in meanings.get(one, (one,))} & set(side.statuses)


async def _units(ctx: Context, orders: Orders, where: list[ColumnElement[bool]], count: int) -> dict[str, Any]:
    """What the orders hold of the goods asked about."""
    side = orders.direction
    too_many = count > _MOST_SUMMED and not ctx.resolved["sku"]
    # The lines cannot tell how much was of one batch.
    if not count or too_many or ctx.resolved["batch"] or not ctx.scope.records(side.lines):
        return {"units": None, "moved": None, "products": []}
    lines = orders.lines()
    sums = (
        select(total(lines.c[side.asked_qty], "units"), func.sum(ctx.scope.known(lines, side.moved_qty)).label("moved"))
        .join_from(lines, orders.rows, orders.c.order_no == lines.c.order_no)
        .where(*where, *ctx.resolved.where(lines, only=OF_ITS_GOODS))
    )
    products = []
    if len(ctx.resolved["sku"]) > 1:
        each = sums.add_columns(lines.c.sku_code, func.count(lines.c.order_no.distinct()).label("orders"))
        found = await ctx.all(each.group_by(lines.c.sku_code).order_by(lines.c.sku_code))
        products = each_named(ctx, found, units=0, moved=None, orders=0)
    return await ctx.one(sums) | {"products": products}


async def _rows(
    ctx: Context, args: OrderList, orders: Orders, where: list[ColumnElement[bool]], dated: str, counts: dict[str, Any]
) -> Rows:
    side = orders.direction
    names = ("partner_code", "priority" if side is OUTBOUND else "type", "status", "created_at", side.due_at)
    shown = [ctx.scope.known(orders.rows, name) for name in (*names, side.finished_at)]
    listed = select(orders.c.order_no, orders.c.warehouse_code, *shown).where(*where)
    units = None
    if ctx.scope.records(side.lines) or args.sort == "largest":
        lines = orders.lines()
        goods = ctx.resolved.where(lines, only=OF_ITS_GOODS)
        if args.sort == "largest":
            # One pass over the lines, where a subquery would probe them for every order.
            size = total(lines.c[side.asked_qty], "units")
            largest = (
                select(lines.c.order_no, size)
                .where(lines.c.order_no.in_(select(orders.c.order_no).where(*where)), *goods)
                .group_by(lines.c.order_no)
                .order_by(size.desc(), lines.c.order_no)
                .limit(args.limit or ctx.row_cap)
                .subquery()
            )
            units = largest.c.units.label("units")
            listed = listed.where(largest.c.order_no == orders.c.order_no)
        else:
            its_own = (lines.c.order_no == orders.c.order_no, *goods)
            units = select(func.sum(lines.c[side.asked_qty])).where(*its_own).scalar_subquery().label("units")
        listed = listed.add_columns(units)

    order: list[ColumnElement[Any]]
    if args.sort == "largest" and units is not None:
        order = [units.desc()]
    elif not args.sort and sum(counts[status] for status in side.open) == counts["orders"]:
        order = [orders.due_at.is_(None), orders.due_at]
    else:
        if args.sort:
            orders.require(dated)
        instant = orders.c[dated]
        # Sorting on whether a date is missing rules its index out, so that is done only where some are.
        order = [instant.is_(None)] if counts["dated"] < counts["orders"] else []
        order.append(instant.asc() if args.sort == "oldest" else instant.desc())
    return await ctx.rows(listed.order_by(*order, orders.c.order_no), args.limit, counts["orders"])


TOOL = Tool(
    name="listOrders",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        Lists or counts inbound or outbound orders by status, priority, type, partner, product, batch, lateness and the
        date they were created, due or completed. For one order use getInboundOrderDetail or getOutboundOrderDetail;
        for units shipped or received, or the on-time rate, analyzeThroughput.
    """,
    examples=("Which orders are overdue?", "今天有哪些货要到"),
    fields=("outbound_orders.status", "inbound_orders.status"),
    arguments=OrderList,
    run=run,
)
