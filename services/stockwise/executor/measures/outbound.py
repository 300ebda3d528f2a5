"""Outbound orders and their lines."""

from stockwise.executor.measures.declarations import Measure
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.goods import times_product
from stockwise.executor.measures.orders import OUT
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import OUTBOUND, OUTBOUND_LINES
from stockwise.executor.warehouse.dialects import Sql


def _ordered(line: Row) -> Sql:
    return line.summed("ordered_qty")


def _shipped(line: Row) -> Sql:
    return line.summed("shipped_qty")


def is_pending(row: Row) -> Sql:
    return row.head["status"] == "pending"


def _left(line: Row) -> Sql:
    return _ordered(line) - _shipped(line) if line.records("shipped_qty") else _ordered(line)


_ORDERS, _LINES, _UNITS = Aggregate(OUTBOUND), Aggregate(OUTBOUND_LINES), Aggregate(OUTBOUND_LINES, _ordered)
_TO_SHIP = Aggregate(OUTBOUND_LINES, _left, OUT.is_open)
_CANCELLED = Aggregate(OUTBOUND, only=lambda order: order["status"] == "cancelled")
_TIMED = Aggregate(OUTBOUND, only=OUT.has_cycle, dated="done")
_SENT = Aggregate(OUTBOUND_LINES, _ordered, OUT.is_finished, dated="done")

orders = Measure("orders", _ORDERS, "count", "Orders placed, cancelled ones included")
order_lines = Measure("order_lines", _LINES, "count", "Their lines")
units_ordered = Measure("units_ordered", _UNITS, "units", "Their `ordered_qty`")
weight_ordered = times_product("weight_ordered", _UNITS, "kg", "Units ordered times `weight_kg`")
volume_ordered = times_product("volume_ordered", _UNITS, "m3", "Units ordered times `volume_m3`")
value_ordered = times_product("value_ordered", _UNITS, "money", "Units ordered times `unit_cost`")
units_per_order = Measure("units_per_order", _UNITS / _ORDERS, "ratio", "Units ordered, over orders placed")
lines_per_order = Measure("lines_per_order", _LINES / _ORDERS, "ratio", "Order lines, over orders placed")
orders_cancelled = Measure("orders_cancelled", _CANCELLED, "count", "Orders placed, and since cancelled")
cancellation_rate = Measure(
    "cancellation_rate", 100 * _CANCELLED / _ORDERS, "percent", "Cancelled orders, over orders placed"
)
open_orders = Measure("open_orders", Aggregate(OUTBOUND, only=OUT.is_open), "count", "Neither shipped nor cancelled")
units_to_ship = Measure("units_to_ship", _TO_SHIP, "units", "`ordered_qty` less `shipped_qty`, of open orders")
value_to_ship = times_product("value_to_ship", _TO_SHIP, "money", "Units still to ship times `unit_cost`")
demand = Measure(
    "demand",
    Aggregate(OUTBOUND_LINES, _ordered, is_pending, dated="due"),
    "units",
    "`ordered_qty` of pending orders. Those being picked have reserved their stock already",
)
orders_due = Measure("orders_due", OUT.due(OUT.is_due), "count", "Orders that have a due time and are not cancelled")
orders_on_time = Measure("orders_on_time", OUT.due(OUT.is_on_time), "count", "Those shipped by `due_at`")
orders_shipped_late = Measure("orders_shipped_late", OUT.due(OUT.is_late), "count", "Those shipped after `due_at`")
overdue_orders = Measure("overdue_orders", OUT.due(OUT.is_overdue), "count", "Open, and past `due_at`")
on_time_rate = Measure(
    "on_time_rate",
    OUT.on_time_rate,
    "percent",
    "Orders shipped on time, over orders due. An order due later today counts as not yet shipped",
)
orders_shipped = Measure(
    "orders_shipped", Aggregate(OUTBOUND, only=OUT.is_finished, dated="done"), "count", "Orders that have shipped"
)
order_cycle_time = Measure(
    "order_cycle_time",
    _TIMED.changed(of=OUT.cycle_seconds) / (3600 * _TIMED),
    "hours",
    "The mean from `created_at` to `shipped_at`",
)
fill_rate = Measure(
    "fill_rate",
    100 * _SENT.changed(of=_shipped) / _SENT,
    "percent",
    "`shipped_qty` over `ordered_qty`, of orders that have shipped",
)

units_asked = Measure("units_asked", _SENT, "units")
units_filled = Measure("units_filled", _SENT.changed(of=_shipped), "units")
