"""What inbound and outbound orders have in common: being open, overdue or on time, and how far along they are."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import case, func, true

from stockwise.executor.measures.declarations import Cases, Dimension, Measure, column, word
from stockwise.executor.measures.formulas import Aggregate, Formula, Value
from stockwise.executor.measures.lookups import looked_up
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import (
    COUNTS,
    INBOUND,
    INBOUND_LINES,
    LEDGER,
    OUTBOUND,
    OUTBOUND_LINES,
    TASKS,
    RowKind,
)
from stockwise.executor.warehouse.dialects import Sql
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.database.tables import TABLES


@dataclass(frozen=True)
class Direction:
    """What one side's columns and statuses are called. Its conditions take an order or one of its lines."""

    orders: RowKind
    lines: RowKind
    due_at: str
    finished_at: str
    asked_qty: str
    moved_qty: str
    open: tuple[str, ...]
    finished: str

    @property
    def table(self) -> str:
        return self.orders.tables[0]

    @property
    def lines_table(self) -> str:
        return self.lines.tables[0]

    @property
    def statuses(self) -> tuple[str, ...]:
        return (*self.open, self.finished, "cancelled")

    def is_open(self, row: Row) -> Sql:
        return row.head["status"].in_(self.open)

    def is_closed(self, row: Row) -> Sql:
        return row.head["status"] == self.finished

    def stands(self, row: Row) -> Sql:
        return row.head.get("status") != "cancelled"

    def is_due(self, row: Row) -> Sql:
        return self.stands(row) & row.head.instant(self.due_at, "month").is_not(None)

    def is_finished(self, row: Row) -> Sql:
        order = row.head
        if not order.records(self.finished_at):
            return self.is_closed(row)
        has_time = order.instant(self.finished_at, "month").is_not(None)
        return (order.get("status") == self.finished) | (self.stands(row) & has_time)

    def is_overdue(self, row: Row) -> Sql:
        return self.is_open(row) & (row.head[self.due_at] < row.now)

    def is_late(self, row: Row) -> Sql:
        return self.stands(row) & self._ended_late(row.head)

    def is_on_time(self, row: Row) -> Sql:
        return self.stands(row) & ~self._ended_late(row.head)

    def is_unfinished(self, row: Row) -> Sql:
        return self.stands(row) & row.head.instant(self.finished_at, "month").is_(None)

    def due(self, only: Value) -> Aggregate:
        """Counts such orders, by when they were due."""
        return Aggregate(self.orders, only=only, dated="due")

    @property
    def on_time_rate(self) -> Formula:
        return 100 * self.due(self.is_on_time) / self.due(self.is_due)

    def units(self, name: str, quantity: str) -> Measure:
        """The sum of one of the lines' quantities."""
        return Measure(name, Aggregate(self.lines, lambda line: line.summed(quantity)), "units")

    def has_cycle(self, order: Row) -> Sql:
        began, ended = (order.instant(name, "month").is_not(None) for name in ("created_at", self.finished_at))
        return self.stands(order) & began & ended

    def cycle_seconds(self, order: Row) -> Sql:
        return order.worked_out(
            "cycle_seconds", lambda c: order.clock.seconds(c.created_at, c[self.finished_at]), summed=True
        )

    def _ended_late(self, order: Row) -> Sql:
        order.require(self.due_at, self.finished_at)
        return order.worked_out("late", lambda columns: columns[self.finished_at] > columns[self.due_at])


OUT = Direction(
    OUTBOUND,
    OUTBOUND_LINES,
    "due_at",
    "shipped_at",
    "ordered_qty",
    "shipped_qty",
    ("pending", "picking", "picked"),
    "shipped",
)
IN = Direction(
    INBOUND,
    INBOUND_LINES,
    "expected_at",
    "completed_at",
    "planned_qty",
    "received_qty",
    ("pending", "receiving"),
    "completed",
)


def _progress(name: str, side: Direction, done_qty: str, definition: str) -> Dimension:
    def of_lines(line: Row) -> Sql:
        done, asked = func.sum(line[done_qty]), func.sum(line[side.asked_qty])
        return case((done <= 0, word("none")), (done < asked, word("partly")), (done >= asked, word("fully")))

    def value(order: Row) -> Sql:
        found = looked_up(order, side.lines, lambda row: [row["order_no"]], {name: of_lines}, about=(), singly=True)
        return found[name]

    return Dimension(name, {side.orders: value}, definition, choices={side.orders: ("none", "partly", "fully")})


def _difference(found: str, wanted: str, only: Value = lambda _: true()) -> Cases:
    def is_so(holds: Callable[[Sql, Sql], Sql]) -> Value:
        return lambda line: only(line) & holds(line[found], line[wanted])

    return Cases({"short": is_so(operator.lt), "over": is_so(operator.gt), "exact": is_so(operator.eq)})


def _values(kind: RowKind, name: str) -> tuple[str, ...]:
    return meaning_of(TABLES[kind.tables[0]].c[name]).values


_WITH_STATUS = (OUTBOUND, INBOUND, TASKS, COUNTS)
_ON_INBOUND, _ON_OUTBOUND = (INBOUND, LEDGER, TASKS), (OUTBOUND, LEDGER, TASKS)
status = Dimension(
    "status",
    dict.fromkeys(_WITH_STATUS, column("status")),
    "The status of the order, task or count line",
    choices={kind: _values(kind, "status") for kind in _WITH_STATUS},
)
priority = Dimension(
    "priority",
    dict.fromkeys(_ON_OUTBOUND, lambda row: row.order(OUTBOUND)["priority"]),
    "How pressing the outbound order is; for a pick or a shipment, its order's",
    choices=dict.fromkeys(_ON_OUTBOUND, _values(OUTBOUND, "priority")),
)
order_type = Dimension(
    "order_type",
    dict.fromkeys(_ON_INBOUND, lambda row: row.order(INBOUND)["type"]),
    "Whether the inbound order is a purchase or a return",
    choices=dict.fromkeys(_ON_INBOUND, _values(INBOUND, "type")),
)
lateness = Dimension(
    "lateness",
    {
        side.orders: Cases({"overdue": side.is_overdue, "late": side.is_late, "on_time": side.is_on_time})
        for side in (OUT, IN)
    },
    "Overdue: open and past its due time. Late, on time: finished after it, or by it",
    choices=dict.fromkeys((OUTBOUND, INBOUND), ("overdue", "late", "on_time")),
)
picked = _progress("picked", OUT, "picked_qty", "How much of the whole order is picked")
shipped = _progress("shipped", OUT, "shipped_qty", "How much of the whole order has shipped")
received = _progress("received", IN, "received_qty", "How much of the whole order is received")
difference = Dimension(
    "difference",
    {
        **{side.lines: _difference(side.moved_qty, side.asked_qty, side.is_closed) for side in (OUT, IN)},
        COUNTS: _difference("counted_qty", "book_qty"),
        TASKS: _difference("done_qty", "planned_qty", lambda task: task["status"] == "done"),
    },
    "A finished order's line or a done task against what was asked, or a counted line against the books",
    choices=dict.fromkeys((OUTBOUND_LINES, INBOUND_LINES, COUNTS, TASKS), ("short", "over", "exact")),
)
