"""listOrders: inbound or outbound orders, listed or counted."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from stockwise.executor.measures import (
    goods,
    orders,
    parties,
    times,
)
from stockwise.executor.measures.declarations import Measure
from stockwise.executor.measures.orders import IN, OUT, Direction
from stockwise.executor.query.compiler import Compiler, figures, totals
from stockwise.executor.query.conditions import Among, Condition, Is
from stockwise.executor.query.coverage import require_values
from stockwise.executor.query.listing import counting, listed
from stockwise.executor.query.presets import (
    each_named,
    named,
)
from stockwise.executor.query.query import Query, Sort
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

_DATED = {"created": "placed", "due": "due", "completed": "done"}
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
    side = IN if args.direction == "inbound" or implied else OUT
    query = Query(where=await _conditions(ctx, args, side), period=ctx.period(args), dated=_DATED[args.date_field])
    [dated] = side.orders.dates[_DATED[args.date_field]]
    latest = None
    if args.latest:
        # An order that is due next week is not the last one due.
        past = query.but(rows=side.orders, where=[*query.where, Is(times.has_come, ["yes"])], limit=1)
        newest = (await listed(ctx, past, ("order_no", "warehouse_code", dated), total=1)).rows
        latest = next(iter(newest), None)
        query = query.but(where=[*query.where, Is(parties.order, [row["order_no"] for row in newest])])

    has_status = ctx.scope.records(side.table, "status")
    count = counting(side.orders).called("orders")
    found = await figures(ctx, query.but(measures=[count], by=[orders.status] * has_status))
    by_status, total = {row["status"]: row["orders"] for row in found.rows}, int(found.totals["orders"])
    if not total:
        # No completion time at all may only mean that nothing has been completed yet.
        if (query.period or args.latest) and dated != side.finished_at:
            await require_values(ctx, side.table, dated)
        if args.lateness:
            await require_values(ctx, side.table, side.due_at)
    facts = {
        "direction": "inbound" if side is IN else "outbound",
        "filters": args.model_dump(include={"status", "exclude_status", "priority", "type", "lateness", "discrepancy"}),
        "date_field": args.date_field if query.period else None,
        "sort": args.sort,
        "latest": latest,
        "orders": total,
        "overdue": None,
        "by_status": {one: by_status[one] for one in side.statuses if one in by_status},
        **await _units(ctx, side, query, total),
    }
    if ctx.scope.records(side.table, "status", side.due_at):
        facts |= await totals(ctx, query.but(measures=[Measure("overdue", side.due(side.is_overdue), "count")]))
    all_open = has_status and set(by_status) <= set(side.open)
    rows = await _rows(ctx, args, side, query, total, all_open=all_open) if args.view == "list" else Rows([], 0)
    return Finding("orders", facts, [Listing(rows, facts["direction"])], query.period)


async def _conditions(ctx: Context, args: OrderList, side: Direction) -> list[Condition]:
    where = [one for one in named(ctx) if one.dimension is not goods.batch]
    # These two pick whole orders, whose other lines count too.
    if args.batch:
        where.append(await _orders_with(ctx, counting(side.orders), named(ctx, only=[goods.batch])))
    if args.discrepancy:
        differs = Is(orders.difference, ["short", "over"] if args.discrepancy == "any" else [args.discrepancy])
        of_goods = named(ctx, only=[goods.product, goods.category])
        where.append(await _orders_with(ctx, counting(side.lines), [*of_goods, differs]))
    if args.status or args.exclude_status:
        wanted = _statuses(side, args.status) if args.status else set(side.statuses)
        if not wanted:
            raise Refuse(Code.BAD_ARGUMENTS, "list_orders.no_such_status", statuses=side.statuses)
        where.append(Is(orders.status, sorted(wanted - _statuses(side, args.exclude_status))))
    for column, dimension, value in (
        ("priority", orders.priority, args.priority),
        ("type", orders.order_type, args.type),
    ):
        if value:
            ctx.scope.require(side.table, column)
            where.append(Is(dimension, [value]))
    if args.lateness:
        where.append(Is(orders.lateness, [args.lateness]))
    finished_then = args.date_field == "completed" and ctx.period(args)
    if finished_then and "cancelled" not in args.status and ctx.scope.records(side.table, "status"):
        where.append(Is(orders.status, ["cancelled"], negated=True))
    return where


async def _orders_with(ctx: Context, count: Measure, where: Sequence[Condition]) -> Condition:
    found = await Compiler.of(ctx, Query(measures=[count], by=[parties.order], where=where))
    return Among(parties.order, [parties.order], found.passing())


def _statuses(side: Direction, said: Sequence[str]) -> set[str]:
    meanings = {"open": side.open, "completed": (side.finished,)}
    return {status for one in said for status in meanings.get(one, (one,))} & set(side.statuses)


async def _units(ctx: Context, side: Direction, query: Query, count: int) -> dict[str, Any]:
    """What the orders hold of the goods asked about."""
    unknown: dict[str, Any] = {"units": None, "moved": None}
    too_many = count > _MOST_SUMMED and not ctx.resolved["sku"]
    # The lines cannot tell how much was of one batch.
    if not count or too_many or ctx.resolved["batch"] or not ctx.scope.records(side.lines_table):
        return unknown | {"products": []}
    moved = [side.units("moved", side.moved_qty)] * ctx.scope.records(side.lines_table, side.moved_qty)
    query = query.but(measures=[side.units("units", side.asked_qty), *moved])
    products = await each_named(ctx, query.but(in_rows=[counting(side.orders).called("orders")]))
    return unknown | await totals(ctx, query) | {"products": [unknown | row for row in products]}


async def _rows(ctx: Context, args: OrderList, side: Direction, query: Query, total: int, *, all_open: bool) -> Rows:
    units = side.units("units", side.asked_qty)
    if args.sort == "largest":
        order = Sort(units, falling=True)
    elif args.sort:
        order = Sort("date", falling=args.sort == "newest")
    else:
        order = Sort(side.due_at) if all_open else Sort(side.orders.dates[_DATED[args.date_field]][0], falling=True)
    measures = [units] * ctx.scope.records(side.lines_table)
    return await listed(
        ctx, query.but(rows=side.orders, measures=measures, order=[order], limit=args.limit), total=total
    )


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
