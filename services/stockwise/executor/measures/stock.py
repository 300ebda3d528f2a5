"""Stock now: how much there is, how much of it can be used, and why the rest cannot."""

from datetime import timedelta

from sqlalchemy import FromClause, case, false, or_, true, union_all

from stockwise.executor.measures.declarations import Cases, DaysUntil, Dimension, Measure, column
from stockwise.executor.measures.formulas import Aggregate, Value
from stockwise.executor.measures.goods import times_product
from stockwise.executor.measures.lookups import same_product
from stockwise.executor.measures.row import ONE, Asked, Row
from stockwise.executor.measures.row_kinds import LEDGER, LOCATIONS, STOCK
from stockwise.executor.measures.times import DAY, MONTH
from stockwise.executor.toolkit.ledger_reach import require_since
from stockwise.executor.warehouse.dialects import Sql, first_day_of


def is_held(row: Row) -> Sql:
    if not row.scope.records("locations", "status"):
        return false()

    def on(place: Row) -> Sql:
        same = [place.get(name) == row.get(name) for name in ("warehouse_code", "location_code")]
        return same[0] & same[1] & (place.get("status") == "on_hold")

    return row.refer(LOCATIONS, on, "held").get("location_code").is_not(None)


def is_good(row: Row) -> Sql:
    return row.get("stock_type") == "good"


def is_expired(row: Row) -> Sql:
    """A batch is usable through its expiry date."""
    expires_on = row.get("expires_on")
    return expires_on.is_not(None) & (expires_on < row.clock.today_at(row.warehouse))


def is_usable(row: Row) -> Sql:
    return row.once("usable", lambda: is_good(row) & ~is_expired(row) & ~is_held(row))


def free(row: Row) -> Sql:
    """What is available of one row."""
    return row["quantity"] - withheld(row)


def quantity(row: Row) -> Sql:
    return row.summed("quantity")


def is_on_hand(row: Row) -> Sql:
    return row.worked_out("positive", lambda columns: columns.quantity > 0)


def troubled(asked: Asked) -> FromClause:
    """At least every row that is locked, unusable or below zero. They are few, and indexes find them."""

    def is_marked(row: Row) -> Sql:
        # In no time zone is it later than that.
        may_have_expired = row.get("expires_on") < asked.clock.today + timedelta(days=2)
        return ~is_good(row) | (row.get("locked_qty") != 0) | (row.get("quantity") < 0) | may_have_expired

    marked, held = Row(asked, STOCK), Row(asked, STOCK)
    return union_all(
        marked.select(marked.relation, where=[is_marked(marked)]),
        held.select(held.relation, where=[is_held(held), is_marked(held).is_not(true())]),
    ).subquery()


def _of_troubled(only: Value, of: Value = quantity) -> Aggregate:
    return Aggregate(STOCK, of, only, among=troubled)


def is_withheld(row: Row) -> Sql:
    return ~is_usable(row) | (row.get("locked_qty") != 0)


def withheld(row: Row) -> Sql:
    return case((is_usable(row), row.get("locked_qty")), else_=row["quantity"])


def _has_expired(row: Row) -> Sql:
    row.require("expires_on")
    return is_expired(row)


def change_in_stock(row: Row) -> Sql:
    """What a movement has added to the stock that is stored. Refuses where the ledger cannot be worked back."""
    overrun = require_since(row.scope.ages, row.clock, row.period.first)
    change = row.summed("change_qty")
    if not overrun:
        return change
    late = ((row.warehouse == code) & (row["occurred_at"] > as_of) for code, as_of in overrun.items())
    return case((or_(*late), 0), else_=change)


_ON_HAND = Aggregate(STOCK, quantity)
# Most rows have nothing locked or unusable, and so need no sum but the first.
_WITHHELD = _of_troubled(is_withheld, withheld)
# Going back from now is right even where the ledger does not reach to the warehouse's first day.
_MOVED_SINCE = Aggregate(LEDGER, change_in_stock, when="closing")
_CLOSING = _ON_HAND.changed(when="closing") - _MOVED_SINCE

closing_stock = Measure(
    "closing_stock", _CLOSING, "units", "On hand at the end of the period: stock now, less all that has moved since"
)
on_hand = Measure(
    "on_hand",
    _ON_HAND,
    "units",
    "The sum of `quantity`, of every stock type and zone. Asked alone with a past period, it is `closing_stock`",
    past=closing_stock,
)
locked = Measure(
    "locked",
    _of_troubled(lambda row: row["locked_qty"] != 0, column("locked_qty")),
    "units",
    "What is reserved or locked",
)
available = Measure(
    "available",
    _ON_HAND - _WITHHELD,
    "units",
    "`quantity` less `locked_qty`, of good stock that has not expired and is not in a location on hold",
)
unavailable = Measure("unavailable", _WITHHELD, "units", "On hand less available")
expired_stock = Measure(
    "expired_stock",
    _of_troubled(_has_expired),
    "units",
    "On hand past its expiry date. A batch is usable through that date",
)
negative_stock = Measure(
    "negative_stock", _of_troubled(lambda row: row["quantity"] < 0), "units", "Rows below zero, summed"
)
products_in_stock = Measure(
    "products_in_stock", _ON_HAND.changed(each=same_product), "count", "Products with more than 0 on hand"
)
batches_in_stock = Measure(
    "batches_in_stock",
    _ON_HAND.changed(
        only=lambda row: row["batch_no"].is_not(None), each=lambda row: [row["batch_no"], *row.product_key]
    ),
    "count",
    "Batches with more than 0 on hand",
)
locations_in_stock = Measure(
    "locations_in_stock",
    _ON_HAND.changed(
        only=lambda row: row["location_code"].is_not(None), each=lambda row: [row.warehouse, row["location_code"]]
    ),
    "count",
    "Locations with more than 0 on hand",
)
stock_weight = times_product("stock_weight", _ON_HAND, "kg", "On hand times `weight_kg`")
stock_volume = times_product("stock_volume", _ON_HAND, "m3", "On hand times `volume_m3`")
stock_value = times_product("stock_value", _ON_HAND, "money", "On hand times `unit_cost`")
earliest_expiry = Measure(
    "earliest_expiry",
    Aggregate(STOCK, column("expires_on"), is_on_hand, how="min"),
    "date",
    "The first expiry date among what is on hand",
)

first_expiry = Measure("first_expiry", Aggregate(STOCK, lambda row: row.get("expires_on"), how="min"), "date")
expired_rows = Measure("expired_rows", _of_troubled(is_expired, lambda _: ONE), "count")
REASONS = [
    Measure("damaged", _of_troubled(lambda row: row.get("stock_type") == "damaged"), "units"),
    Measure("frozen", _of_troubled(lambda row: row.get("stock_type") == "frozen"), "units"),
    Measure("expired", _of_troubled(lambda row: is_good(row) & is_expired(row)), "units"),
    Measure("on_hold", _of_troubled(lambda row: is_good(row) & ~is_expired(row) & is_held(row)), "units"),
    Measure(
        "locked_usable",
        _of_troubled(lambda row: is_usable(row) & (row.get("locked_qty") != 0), lambda row: row.get("locked_qty")),
        "units",
    ),
]
"""Each unit is counted under its first reason, so these add up to on hand less available."""


def _is_of(name: str) -> Value:
    # Stock whose type was never loaded counts as good. That it has no other type would be a guess.
    return lambda row: (row.get if name == "good" else row.__getitem__)("stock_type") == name


_TYPES = ("good", "damaged", "frozen")
stock_type = Dimension(
    "stock_type",
    {STOCK: Cases({name: _is_of(name) for name in _TYPES})},
    "Only good stock can be available",
    choices={STOCK: _TYPES},
)
expiry_date = Dimension(
    "expiry_date", {STOCK: column("expires_on")}, "The last day of use", holds="date", ordered=True, spelling=DAY
)
expiry_month = Dimension(
    "expiry_month",
    {STOCK: lambda row: first_day_of["month"](row["expires_on"])},
    "The month of `expiry_date`",
    holds="date",
    ordered=True,
    spelling=MONTH,
)
days_to_expiry = Dimension(
    "days_to_expiry",
    {STOCK: DaysUntil("expires_on")},
    "0 on the last day of use, and below 0 once expired",
    holds="number",
    ordered=True,
)
