"""getOutboundOrderDetail: where one shipment stands."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import func, select

from stockwise.executor.measures.orders import OUT
from stockwise.executor.toolkit.arguments import Arguments, Text, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.sums import total
from stockwise.executor.toolkit.tool import EVERYONE, Brief, Tool
from stockwise.executor.tools.details.order import named_order
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind


class OutboundOrder(Arguments):
    order_no: Annotated[
        Text, names("order_no", Kind.OUTBOUND_ORDER), Field(description="The order's number, or its tracking number.")
    ]


async def run(ctx: Context, _: OutboundOrder) -> Finding:
    order = await named_order(ctx, OUT, "priority", "tracking_no")
    totals, rows = None, Rows([], 0)
    if ctx.scope.records(OUT.lines_table):
        lines = ctx.scope[OUT.lines_table]
        its_own = lines.c.order_no == order["order_no"]
        picked, shipped = ctx.scope.known(lines, "picked_qty"), ctx.scope.known(lines, "shipped_qty")
        totals = await ctx.one(
            select(
                func.count().label("lines"),
                total(lines.c.ordered_qty, "ordered"),
                func.sum(picked).label("picked"),
                func.sum(shipped).label("shipped"),
            ).where(its_own)
        )
        listed = select(*lines.c["line_no", "sku_code", "batch_no", "ordered_qty"], picked, shipped).where(its_own)
        if ctx.scope.shared_codes:
            listed = listed.add_columns(lines.c.owner_code)
        rows = await ctx.rows(listed.order_by(lines.c.line_no), total=totals["lines"])
    facts = {"order": order, "totals": totals, "tracking_recorded": ctx.scope.records(OUT.table, "tracking_no")}
    return Finding("order", facts, [Listing(rows, "lines")], placed=False)


TOOL = Tool(
    name="getOutboundOrderDetail",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        One outbound order: its status, due and shipping times, tracking number, and the units ordered, picked and
        shipped by line and in total. For why it has not shipped use checkOrderFulfillment; to find orders, listOrders.
    """,
    brief=Brief("One outbound order, its lines and tracking number.", "order_no"),
    examples=("Has SO-77120 shipped?", "SO-77120 的快递单号是多少"),
    fields=("outbound_orders.status",),
    needs=("outbound_orders",),
    arguments=OutboundOrder,
    run=run,
)
