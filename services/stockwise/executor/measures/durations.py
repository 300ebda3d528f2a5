"""How long one order or task has been open, has been overdue, or took."""

from collections.abc import Callable, Mapping
from functools import partial

from sqlalchemy import case

from stockwise.executor.measures import tasks
from stockwise.executor.measures.declarations import Dimension
from stockwise.executor.measures.formulas import Value
from stockwise.executor.measures.orders import IN, OUT, Direction
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import TASKS, RowKind
from stockwise.executor.warehouse.dialects import Sql


def _hours_open(side: Direction, order: Row) -> Sql:
    return case((side.is_open(order), order.clock.seconds_to_now(order["created_at"]) / 3600))


def _days_overdue(side: Direction, order: Row) -> Sql:
    return case((side.is_overdue(order), order.clock.seconds_to_now(order[side.due_at]) / 86400))


def _hours_taken(side: Direction, order: Row) -> Sql:
    return case((side.stands(order), order.clock.seconds(order["created_at"], order[side.finished_at]) / 3600))


def _duration(
    name: str, of_order: Callable[[Direction, Row], Sql], others: Mapping[RowKind, Value], definition: str
) -> Dimension:
    values: dict[RowKind, Value] = {side.orders: partial(of_order, side) for side in (OUT, IN)}
    return Dimension(name, {**values, **others}, definition, holds="number", splits=False, places=1)


hours_open = _duration(
    "hours_open", _hours_open, {TASKS: tasks.hours_open}, "How long an open order or task has been so"
)
days_overdue = _duration(
    "days_overdue", _days_overdue, {}, "How long an open order is past its due time, with fractions of a day"
)
hours_taken = _duration(
    "hours_taken", _hours_taken, {TASKS: tasks.hours_taken}, "From an order's or a task's creation to its finish"
)
