"""queryMeasures: any measure, split, filtered, ranked or compared."""

from stockwise.executor.query.asking.arguments import QueryArguments
from stockwise.executor.query.asking.binding import Binder
from stockwise.executor.query.asking.brief import brief
from stockwise.executor.query.asking.catalog import declarations
from stockwise.executor.query.asking.report import report
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.tool import EVERYONE, Tool
from stockwise_shared.messages import ToolKind


async def run(ctx: Context, args: QueryArguments) -> Finding:
    return await report(ctx, await Binder(ctx).bind(args))


TOOL = Tool(
    name="queryMeasures",
    kind=ToolKind.ANALYSIS,
    roles=EVERYONE,
    description="""
        Any figure of stock, the ledger, orders, tasks or counts: in total, split by one or two dimensions, filtered,
        ranked, as a share, under a threshold or against another period; or the rows behind it. With no dates it covers
        all history. A filter takes codes or names, and its value may come from another query. Filters also take
        quantity, capacity, unit_cost, hours_open, hours_taken, days_overdue and lacks (barcode, weight, volume, cost,
        safety_stock, supplier). For one order, or why it has not shipped, use getOutboundOrderDetail or
        checkOrderFulfillment.
    """,
    brief=brief(),
    examples=("Units shipped by customer last month", "上周谁拣的货最多"),
    arguments=QueryArguments,
    run=run,
    declares=declarations,
)
