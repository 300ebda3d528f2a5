"""Inbound orders and their lines."""

from stockwise.executor.measures.declarations import Measure
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.goods import times_product
from stockwise.executor.measures.orders import IN
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import INBOUND, INBOUND_LINES
from stockwise.executor.warehouse.dialects import Sql


def _is_purchase(row: Row) -> Sql:
    return row.head.get("type") == "purchase"


def _is_delivered(row: Row) -> Sql:
    return _is_purchase(row) & IN.is_finished(row)


def _days(order: Row) -> tuple[Sql, Sql]:
    came, due = (order.instant(name, "day") for name in ("completed_at", "expected_at"))
    return order.clock.day(None, None, came, order.warehouse), order.clock.day(None, None, due, order.warehouse)


def _is_punctual(order: Row) -> Sql:
    came, due = _days(order)
    return _is_delivered(order) & (came <= due)


def _is_late(order: Row) -> Sql:
    came, due = _days(order)
    return _is_delivered(order) & (came > due)


def missing(line: Row) -> Sql:
    return line["planned_qty"] - line.get("received_qty")


def is_on_order(line: Row) -> Sql:
    return _is_purchase(line) & IN.is_open(line) & (missing(line) > 0)


_PUNCTUAL, _LATE = (Aggregate(INBOUND, only=holds, dated="done") for holds in (_is_punctual, _is_late))
_TIMED = Aggregate(INBOUND, only=lambda order: _is_purchase(order) & IN.has_cycle(order), dated="done")
_ON_ORDER = Aggregate(INBOUND_LINES, missing, is_on_order, dated="due")
_DELIVERED = Aggregate(INBOUND_LINES, lambda line: line["planned_qty"], _is_delivered, dated="done")

inbound_orders = Measure(
    "inbound_orders", Aggregate(INBOUND), "count", "Purchases and returns placed, cancelled ones included"
)
inbound_lines = Measure("inbound_lines", Aggregate(INBOUND_LINES), "count", "Their lines")
units_planned = Measure(
    "units_planned", Aggregate(INBOUND_LINES, lambda line: line["planned_qty"]), "units", "Their `planned_qty`"
)
units_on_order = Measure(
    "units_on_order",
    _ON_ORDER,
    "units",
    "`planned_qty` less `received_qty` where above zero, of purchases that are pending or receiving",
)
weight_on_order = times_product("weight_on_order", _ON_ORDER, "kg", "Units on order times `weight_kg`")
volume_on_order = times_product("volume_on_order", _ON_ORDER, "m3", "Units on order times `volume_m3`")
value_on_order = times_product("value_on_order", _ON_ORDER, "money", "Units on order times `unit_cost`")
overdue_deliveries = Measure("overdue_deliveries", IN.due(IN.is_overdue), "count", "Open, and past `expected_at`")
orders_received = Measure(
    "orders_received",
    Aggregate(INBOUND, only=IN.is_finished, dated="done"),
    "count",
    "Purchases and returns that are completed",
)
purchases_completed = Measure(
    "purchases_completed", Aggregate(INBOUND, only=_is_delivered, dated="done"), "count", "Purchases that are completed"
)
late_deliveries = Measure(
    "late_deliveries", _LATE, "count", "Purchases completed on a later local day than that of `expected_at`"
)
supplier_on_time_rate = Measure(
    "supplier_on_time_rate",
    100 * _PUNCTUAL / (_PUNCTUAL + _LATE),
    "percent",
    "Purchases completed by the local day of `expected_at`, over completed purchases that have both times",
)
units_short = Measure(
    "units_short",
    _DELIVERED.changed(
        of=missing, only=lambda line: _is_delivered(line) & (line["received_qty"] < line["planned_qty"])
    ),
    "units",
    "`planned_qty` less `received_qty` where above zero, of completed purchases",
)
supplier_fill_rate = Measure(
    "supplier_fill_rate",
    100 * _DELIVERED.changed(of=lambda line: line["received_qty"]) / _DELIVERED,
    "percent",
    "`received_qty` over `planned_qty`, of completed purchases",
)
lead_time = Measure(
    "lead_time",
    _TIMED.changed(of=IN.cycle_seconds) / (86400 * _TIMED),
    "days",
    "The mean from `created_at` to `completed_at`, of completed purchases",
)
