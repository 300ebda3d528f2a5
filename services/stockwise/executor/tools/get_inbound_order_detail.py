"""getInboundOrderDetail: one delivery, planned against received, and its putaway."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import func, select

from stockwise.executor.measures.orders import IN
from stockwise.executor.toolkit.arguments import Arguments, Text, names
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.sums import how_many, total
from stockwise.executor.toolkit.tool import EVERYONE, Brief, Tool
from stockwise.executor.tools.details.order import named_order
from stockwise.executor.tools.details.task_lists import DETAILS, tasks_of
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import ToolKind

_NAMED_IN_TEXT = 5


class InboundOrder(Arguments):
    order_no: Annotated[Text, names("order_no", Kind.INBOUND_ORDER), Field(description="The inbound order's number.")]


async def run(ctx: Context, _: InboundOrder) -> Finding:
    order = await named_order(ctx, IN, "type", "owner_code", "created_by")
    totals, rows, differing = None, Rows([], 0), []
    if ctx.scope.records(IN.lines_table):
        lines = ctx.scope[IN.lines_table]
        its_own = lines.c.order_no == order["order_no"]
        received = ctx.scope.known(lines, "received_qty")
        difference = received - lines.c.planned_qty
        totals = await ctx.one(
            select(
                func.count().label("lines"),
                total(lines.c.planned_qty, "planned"),
                func.sum(received).label("received"),
                total(-difference, "short", difference < 0),
                total(difference, "over", difference > 0),
                how_many(difference != 0, "differing"),
            ).where(its_own)
        )
        listed = select(
            *lines.c["line_no", "sku_code", "batch_no", "planned_qty"],
            *([lines.c.owner_code] if ctx.scope.shared_codes else []),
            received,
            difference.label("difference"),
            lines.c.expires_on,
        ).where(its_own)
        rows = await ctx.rows(listed.order_by(lines.c.line_no), total=totals["lines"])
        if totals["received"] and totals["differing"]:
            largest = listed.where(difference != 0).order_by(func.abs(difference).desc(), lines.c.line_no)
            differing = await ctx.all(largest.limit(_NAMED_IN_TEXT))
    putaway, putaway_rows = await tasks_of(ctx, "putaway", order["order_no"], only_open=False)
    return Finding(
        "order",
        {"order": order, "totals": totals, "differing": differing, "putaway": putaway},
        [Listing(rows, "lines"), Listing(putaway_rows, "putaway", "tasks", ("task_no", *DETAILS))],
        placed=False,
    )


TOOL = Tool(
    name="getInboundOrderDetail",
    kind=ToolKind.QUERY,
    roles=EVERYONE,
    description="""
        One inbound order: its status, planned against received units by line and in total, and how far its putaway has
        got. To find or count orders use listOrders.
    """,
    brief=Brief("One inbound order, its lines and putaway.", "order_no"),
    examples=("Did PO-50213 arrive in full?", "PO-50213 上架了吗"),
    fields=("inbound_orders.status",),
    needs=("inbound_orders",),
    arguments=InboundOrder,
    run=run,
)
