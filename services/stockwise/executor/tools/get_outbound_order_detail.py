"""getOutboundOrderDetail: where one shipment stands."""

from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import case, func, select

from stockwise.executor.measures.orders import OUT
from stockwise.executor.toolkit.arguments import Arguments, Text, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.sums import how_many, total
from stockwise.executor.toolkit.tool import EVERYONE, STAFF, Brief, Tool
from stockwise.executor.tools.details.order import named_order
from stockwise.executor.tools.details.task_lists import DETAILS, tasks_of
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

_NAMED_IN_TEXT = 5
_MISSING = {"picking": "to_pick_qty", "picked": "short_qty"}


class OutboundOrder(Arguments):
    order_no: Annotated[
        Text, names("order_no", Kind.OUTBOUND_ORDER), Field(description="The order's number, or its tracking number.")
    ]


async def run(ctx: Context, _: OutboundOrder) -> Finding:
    order = await named_order(ctx, OUT, "priority", "tracking_no", "owner_code")
    left = order["status"] == "shipped" or bool(order["shipped_at"] and not order["status"])
    facts: dict[str, Any] = {"order": order, "totals": None, "missing": None}
    rows = Rows([], 0)
    if ctx.scope.records(OUT.lines_table):
        of_lines, rows = await _lines(ctx, order, left)
        facts |= of_lines
    waits = order["status"] in ("pending", "picking")
    facts["picking"], picks = None, Rows([], 0)
    if ctx.principal.role in STAFF:
        facts["picking"], picks = await tasks_of(ctx, "picking", order["order_no"], only_open=waits)
    # A line that several batches filled names none of them.
    unnamed = left and not all(row["batch_no"] for row in rows.rows)
    listings = [
        Listing(rows, "lines"),
        Listing(await _batches(ctx, order) if unnamed else Rows([], 0), "batches", "batches"),
        Listing(picks, "picks", "tasks", ("task_no", *DETAILS)),
    ]
    facts["tracking_recorded"] = ctx.scope.records(OUT.table, "tracking_no")
    return Finding("order", facts, listings, placed=False, said={"left": left})


async def _lines(ctx: Context, order: dict[str, Any], left: bool) -> tuple[dict[str, Any], Rows]:
    """What is missing is short once picking has ended, and until then still to pick."""
    lines = ctx.scope[OUT.lines_table]
    its_own = lines.c.order_no == order["order_no"]
    picked, shipped = ctx.scope.known(lines, "picked_qty"), ctx.scope.known(lines, "shipped_qty")
    field = "short_qty" if left else _MISSING.get(order["status"])
    gap = lines.c.ordered_qty - (shipped if left else picked)
    totals = await ctx.one(
        select(
            func.count().label("lines"),
            total(lines.c.ordered_qty, "ordered"),
            func.sum(picked).label("picked"),
            func.sum(shipped).label("shipped"),
            total(gap, "missing_units", gap > 0),
            how_many(gap > 0, "missing_lines"),
            total(-gap, "missing_over", gap < 0),
        ).where(its_own)
    )
    missing = {name: totals.pop(f"missing_{name}") for name in ("units", "lines", "over")}
    listed = select(*lines.c["line_no", "sku_code", "batch_no", "ordered_qty"], picked, shipped).where(its_own)
    if ctx.scope.shared_codes:
        listed = listed.add_columns(lines.c.owner_code)
    largest = []
    if field and missing["lines"]:
        listed = listed.add_columns(case((gap > 0, gap), else_=0).label(field))
        largest = await ctx.all(listed.where(gap > 0).order_by(gap.desc(), lines.c.line_no).limit(_NAMED_IN_TEXT))
    rows = await ctx.rows(listed.order_by(lines.c.line_no), total=totals["lines"])
    is_known = field and totals["shipped" if left else "picked"] is not None
    return {"totals": totals, "missing": {"field": field, **missing, "largest": largest} if is_known else None}, rows


async def _batches(ctx: Context, order: dict[str, Any]) -> Rows:
    """What left on it, by the ledger."""
    if not ctx.scope.records("inventory_movements", "reference_no", "batch_no"):
        return Rows([], 0)
    move = ctx.scope["inventory_movements"].c
    keys = move[("sku_code", *["owner_code"] * ctx.scope.shared_codes, "batch_no")]
    its_own = (move.reference_no == order["order_no"], move.type == "shipment", move.batch_no.is_not(None))
    return await ctx.rows(
        select(*keys, total(-move.change_qty, "shipped_qty")).where(*its_own).group_by(*keys).order_by(*keys)
    )


TOOL = Tool(
    name="getOutboundOrderDetail",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        One outbound order: its status, due and shipping times, tracking number, the units ordered, picked, shipped and
        short by line and in total, its batches and its picks.
        For why it has not shipped use checkOrderFulfillment; to find orders, listOrders.
    """,
    brief=Brief("One outbound order, its lines and tracking number.", "order_no"),
    examples=("Has SO-77120 shipped?", "SO-77120 的快递单号是多少"),
    fields=("outbound_orders.status",),
    needs=("outbound_orders",),
    arguments=OutboundOrder,
    run=run,
)
