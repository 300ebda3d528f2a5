"""What is added up beside a list: the units of all its rows, and each order's own units and lines."""

from stockwise.executor.measures import inbound, ledger, orders, outbound, stock
from stockwise.executor.measures.declarations import Measure, column
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.row_kinds import (
    COUNTS,
    INBOUND,
    INBOUND_LINES,
    LEDGER,
    OUTBOUND,
    OUTBOUND_LINES,
    STOCK,
    TASKS,
    RowKind,
)
from stockwise.executor.query.conditions import Is
from stockwise.executor.query.query import Query
from stockwise.executor.toolkit.context import Context


def _sum(rows: RowKind, name: str) -> tuple[Measure, str]:
    return Measure(name, Aggregate(rows, column(name)), "units"), name


_TOTALS = {
    STOCK: [(stock.on_hand, "quantity")],
    LEDGER: [(ledger.units_in, "change_qty"), (ledger.units_out, "change_qty")],
    OUTBOUND_LINES: [(outbound.units_ordered, "ordered_qty"), _sum(OUTBOUND_LINES, "shipped_qty")],
    INBOUND_LINES: [(inbound.units_planned, "planned_qty"), _sum(INBOUND_LINES, "received_qty")],
    TASKS: [_sum(TASKS, "planned_qty"), _sum(TASKS, "done_qty")],
    COUNTS: [_sum(COUNTS, "book_qty"), _sum(COUNTS, "counted_qty")],
}
"""Each with the column that it needs, since a list must not fail for want of a total."""
_HOW_FAR = ("difference", "shipped", "received")
_LINES = {OUTBOUND: outbound.order_lines, INBOUND: inbound.inbound_lines}


def of_all_rows(ctx: Context, kind: RowKind) -> list[Measure]:
    summed = kind.lines or kind
    return [
        measure
        for measure, needed in _TOTALS.get(summed, ())
        if all(ctx.scope.records(table, needed) for table in summed.tables)
    ]


def missing(ctx: Context, query: Query) -> list[Measure]:
    """What the lines lack, where orders or lines are picked for being short or only partly done."""
    side = next((side for side in (orders.OUT, orders.IN) if query.rows in (side.orders, side.lines)), None)
    filters = [one for one in query.where if isinstance(one, Is) and one.dimension.name in _HOW_FAR]
    if not (side and filters and ctx.scope.records(side.lines_table, side.moved_qty)):
        return []
    lacking = Aggregate(
        side.lines,
        of=lambda line: line[side.asked_qty] - line[side.moved_qty],
        only=lambda line: line[side.moved_qty] < line[side.asked_qty],
    )
    return [Measure("missing_qty", lacking, "units")]


def of_each_order(ctx: Context, kind: RowKind) -> list[Measure]:
    units = of_all_rows(ctx, kind)[:1]
    return [*units, _LINES[kind]] if units else []
