"""How old stock is, and how its products have been moving."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from sqlalchemy import and_, case, func, select

from stockwise.executor.measures.declarations import RECENT_DAYS, Cases, Dimension, Measure, on, word
from stockwise.executor.measures.formulas import Aggregate, Value
from stockwise.executor.measures.goods import GOODS
from stockwise.executor.measures.lookups import PLACE_AND_OWNER, looked_up, same_product
from stockwise.executor.measures.row import Row, Statement
from stockwise.executor.measures.row_kinds import LEDGER, PRODUCTS, STOCK
from stockwise.executor.measures.stock import is_on_hand
from stockwise.executor.measures.stock_levels import units_of_product
from stockwise.executor.warehouse.clock import Clock, Period
from stockwise.executor.warehouse.dialects import Sql, days_between

_BANDS = {"0-30": 30, "31-60": 60, "61-90": 90}
_CLASSES = {"A": 80, "B": 95}


def _period(row: Row) -> Period:
    return row.asked.period or Period.ending(row.clock.today, RECENT_DAYS)


def _days_since(moved: Row, pick: Callable[[Sql], Sql]) -> Sql:
    """Since the first or the last of a group's movements, which are all in one time zone.

    It belongs inside the lookup: the conversion repeats its instant, and MariaDB cannot bear a subquery that often.
    """
    return _days_ago(moved.clock, pick(moved["occurred_at"]), func.min(moved.warehouse))


def _days_ago(clock: Clock, instant: Sql, warehouse: Sql) -> Sql:
    return days_between(clock.day(None, None, instant, warehouse), clock.today_at(warehouse))


def _of_receipts(stock: Row, name: str, value: Value) -> Sql:
    def batch(row: Row) -> list[Sql]:
        return [row.warehouse, *row.product_key, row["batch_no"]]

    return looked_up(stock, LEDGER, batch, {name: value}, lambda row: [row.is_of(["receipt"])])[name]


def _age(stock: Row) -> Sql:
    return _of_receipts(stock, "age", lambda row: _days_since(row, func.min))


def _age_band(stock: Row) -> Sql:
    # Comparing instants is several times as quick as turning each into a day.
    came = _of_receipts(stock, "first_receipt", lambda row: func.min(row["occurred_at"]))
    bands = ((came >= stock.clock.midnight_at(stock.warehouse, -most), word(band)) for band, most in _BANDS.items())
    return case(*bands, (came.is_not(None), word("over 90")))


def _days_idle(row: Row) -> Sql:
    def since(name: str, of_type: str, pick: Callable[[Sql], Sql], of_days: Callable[[Sql], Sql], **how: Any) -> Sql:
        def days(moved: Row) -> Sql:
            if row.clock.has_one_zone:
                return _days_since(moved, pick)
            return of_days(_days_ago(moved.clock, moved["occurred_at"], moved.warehouse))

        return looked_up(row, LEDGER, same_product, {name: days}, lambda moved: [moved.is_of([of_type])], **how)[name]

    # Most products have shipped lately, and an index finds the others' rows without a pass over all history.
    singly = row.asked.is_broad and row.kind in (STOCK, PRODUCTS) and row.clock.has_one_zone
    lately = Period(row.clock.today - timedelta(days=RECENT_DAYS))
    return func.coalesce(
        *([since("shipped_lately", "shipment", func.max, func.min, period=lately)] if singly else []),
        since("shipped", "shipment", func.max, func.min, singly=singly, types=["shipment"]),
        since("received", "receipt", func.min, func.max, singly=singly),
    )


def _is_slow(row: Row) -> Sql:
    moved = looked_up(
        row,
        LEDGER,
        same_product,
        {"shipped": lambda shipment: func.min(shipment["sku_code"])},
        lambda shipment: [shipment.is_of(["shipment"])],
        period=_period(row),
        types=["shipment"],
    )
    return (units_of_product(row) > 0) & moved["shipped"].is_(None)


def _abc_class(row: Row) -> Sql:
    def units(moved: Row) -> Statement:
        keys = [part.label(f"key_{place}") for place, part in enumerate(moved.product_key)]
        where = [moved.is_of(["shipment"]), moved.during(_period(row)), *row.asked.about(moved, PLACE_AND_OWNER)]
        return moved.select(*keys, (-func.sum(moved.summed("change_qty"))).label("units"), where=where, by=len(keys))

    def ranked() -> Sql:
        sold = row.asked.on_smallest(
            lambda rollup: Row(row.asked, LEDGER, types=["shipment"], period=_period(row), relation=rollup), units
        )
        *codes, shipped = sold.subquery().c
        ahead = func.sum(shipped).over(order_by=[shipped.desc(), *codes], rows=(None, 0)) - shipped
        whole = func.sum(shipped).over()
        shares = ((100 * ahead < most * whole, word(name)) for name, most in _CLASSES.items())
        classes = select(*codes, case(*shares).label("class")).subquery()
        row.join(classes, and_(*(theirs == ours for theirs, ours in zip(classes.c, row.product_key, strict=False))))
        return func.coalesce(classes.c["class"], word("C"))

    return row.once("abc_class", ranked)


oldest = Measure(
    "age", Aggregate(STOCK, _age, is_on_hand, how="max"), "days", "The age of the oldest stock on hand", decimals=0
)
mean_age = Measure(
    "mean_age",
    Aggregate(STOCK, lambda stock: stock["quantity"] * _age(stock), is_on_hand)
    / Aggregate(STOCK, lambda stock: case((_age(stock).is_not(None), stock["quantity"])), is_on_hand),
    "days",
    "The mean age of the units on hand whose age is known",
)
longest_idle = Measure(
    "days_idle",
    Aggregate(STOCK, _days_idle, is_on_hand, how="max"),
    "days",
    "The most days idle among the products on hand",
    decimals=0,
)

age = Dimension(
    "age",
    {STOCK: _age},
    "Whole local days since the batch's first receipt in that warehouse",
    holds="number",
    ordered=True,
)
age_band = Dimension(
    "age_band", {STOCK: _age_band}, "`age`, in bands of days", choices={STOCK: (*_BANDS, "over 90")}, ordered=True
)
days_idle = Dimension(
    "days_idle",
    on(GOODS, _days_idle),
    "Whole local days since the product last shipped from the warehouses asked about. "
    "If it never has, since its first receipt",
    holds="number",
    ordered=True,
)
slow_mover = Dimension(
    "slow_mover",
    on(GOODS, Cases({"yes": _is_slow, "no": lambda row: ~_is_slow(row)})),
    f"Whether the product has stock on hand and no shipment in the period, by default the last {RECENT_DAYS} days",
    choices=dict.fromkeys(GOODS, ("yes", "no")),
    periodic=True,
)
abc_class = Dimension(
    "abc_class",
    on(GOODS, _abc_class),
    f"Products ranked by units shipped in the period, by default the last {RECENT_DAYS} days, with ties by code. "
    "A: those before which less than 80% has accumulated. B: less than 95%. C: the rest",
    choices=dict.fromkeys(GOODS, (*_CLASSES, "C")),
    ordered=True,
    periodic=True,
)
