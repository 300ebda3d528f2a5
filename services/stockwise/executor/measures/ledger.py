"""What the ledger says went in and out. Returns are receipts."""

from dataclasses import replace
from decimal import Decimal

from sqlalchemy import case

from stockwise.executor.measures.declarations import RECENT_DAYS, Dimension, Measure, column
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.goods import times_product
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import INBOUND, LEDGER
from stockwise.executor.measures.stock import available, change_in_stock, closing_stock
from stockwise.executor.toolkit.ledger_reach import shipping_days
from stockwise.executor.warehouse.dialects import Sql

LEAST_SHIPPED = 50


def _in(row: Row) -> Sql:
    return row.summed("change_qty")


def _out(row: Row) -> Sql:
    return -row.summed("change_qty")


def _out_at_pace(row: Row) -> Sql:
    """As if the period's unknown days were like the known ones, which makes the mean for a day theirs alone."""
    assert row.period.first and row.period.last
    days = (row.period.last - row.period.first).days + 1
    known = shipping_days(row.scope.ages, row.clock, (row.period.first, row.period.last))
    weights = {code: Decimal(days) / count for code, count in known.items() if count < days}
    return _out(row) * case(weights, value=row.warehouse, else_=1) if weights else _out(row)


def _is_incoming(row: Row) -> Sql:
    return row.worked_out("incoming", lambda columns: columns.change_qty > 0)


_SHIPPED = Aggregate(LEDGER, _out, types=("shipment",))
_RECEIVED = Aggregate(LEDGER, _in, types=("receipt",))
_RETURNED = replace(_RECEIVED, only=lambda row: row.order(INBOUND)["type"] == "return")
_WRITTEN_OFF = Aggregate(LEDGER, _out, lambda row: ~_is_incoming(row), ("adjustment",))
_NET, _IN = Aggregate(LEDGER, _in), Aggregate(LEDGER, _in, _is_incoming)
# The same as _SHIPPED, from the one pass over every type that the net change needs anyway.
_SHIPPED_AMONG_ALL = Aggregate(LEDGER, _out, lambda row: row.is_of(["shipment"]))

units_shipped = Measure("units_shipped", _SHIPPED, "units", "The ledger's `shipment` rows")
units_received = Measure("units_received", _RECEIVED, "units", "Its `receipt` rows, returns included")
units_returned = Measure("units_returned", _RETURNED, "units", "Receipts on return orders")
units_adjusted_up = Measure(
    "units_adjusted_up", Aggregate(LEDGER, _in, _is_incoming, ("adjustment",)), "units", "Adjustments that add stock"
)
units_adjusted_down = Measure("units_adjusted_down", _WRITTEN_OFF, "units", "Adjustments that take stock away")
movements = Measure("movements", Aggregate(LEDGER), "count", "Ledger rows. A transfer has one for each end")
units_in = Measure("units_in", _IN, "units", "Units into a stock row, by any movement")
# By difference, since comparing a decimal costs more than adding it.
units_out = Measure("units_out", _IN - _NET, "units", "Units out of a stock row, by any movement")
net_change = Measure("net_change", _NET, "units", "Units in less units out")
weight_shipped = times_product("weight_shipped", _SHIPPED, "kg", "Units shipped times `weight_kg`")
weight_received = times_product("weight_received", _RECEIVED, "kg", "Units received times `weight_kg`")
volume_shipped = times_product("volume_shipped", _SHIPPED, "m3", "Units shipped times `volume_m3`")
volume_received = times_product("volume_received", _RECEIVED, "m3", "Units received times `volume_m3`")
value_shipped = times_product("value_shipped", _SHIPPED, "money", "Units shipped times `unit_cost`")
value_received = times_product("value_received", _RECEIVED, "money", "Units received times `unit_cost`")
value_adjusted_down = times_product(
    "value_adjusted_down", _WRITTEN_OFF, "money", "Units adjusted down, or written off, times `unit_cost`"
)
return_rate = Measure(
    "return_rate",
    100 * _RETURNED / _SHIPPED,
    "percent",
    f"Units returned over units shipped. A ranking leaves out products with fewer than {LEAST_SHIPPED} shipped",
    decimals=2,
    recent=True,
    ranked_from=(units_shipped, LEAST_SHIPPED),
)
opening_stock = Measure(
    "opening_stock",
    closing_stock.formula - Aggregate(LEDGER, change_in_stock),
    "units",
    "On hand at the start of the period",
    recent=True,
)
turnover = Measure(
    "turnover",
    2 * _SHIPPED_AMONG_ALL / (opening_stock.formula + closing_stock.formula),
    "ratio",
    "Units shipped, over the mean of opening and closing stock",
    decimals=2,
    recent=True,
)
days_of_cover = Measure(
    "days_of_cover",
    RECENT_DAYS * available.formula / _SHIPPED.changed(of=_out_at_pace, when="recent"),
    "days",
    f"Available, over the mean daily units shipped in the last {RECENT_DAYS} days. It is no forecast",
)

units_moved = Measure("units_moved", _IN + units_out.formula, "units")
first_moved = Measure("occurred_at", Aggregate(LEDGER, column("occurred_at"), how="min"), "date")
documents = Measure(
    "documents",
    Aggregate(LEDGER, only=lambda row: row["reference_no"].is_not(None), each=lambda row: [row["reference_no"]]),
    "count",
)
units_turned = Measure("units_turned", _SHIPPED_AMONG_ALL, "units")
stock_turned = Measure("stock_turned", opening_stock.formula + closing_stock.formula, "units")

OF_ONE_WAY = {units_in: ("receipt",), units_out: ("shipment",), net_change: ("receipt", "shipment")}
"""Measures of all types that say nothing without these."""


def days_of_supply(days: int) -> Measure:
    """For a period of that many days."""
    return Measure("days_of_supply", days * closing_stock.formula / _SHIPPED_AMONG_ALL, "days")


movement_type = Dimension(
    "movement_type", {LEDGER: column("type")}, "The ledger row's `type`", choices={LEDGER: LEDGER.types}
)
