"""How old stock is, and how its products have been moving."""

from collections.abc import Callable

from sqlalchemy import and_, case, func, select

from stockwise.executor.measures.declarations import RECENT_DAYS, Cases, Dimension, Measure, on, word
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.goods import GOODS
from stockwise.executor.measures.lookups import PLACE_AND_OWNER, looked_up, same_product
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import LEDGER, STOCK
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


def _age(stock: Row) -> Sql:
    return looked_up(
        stock,
        LEDGER,
        lambda row: [row.warehouse, *row.product_key, row["batch_no"]],
        {"age": lambda row: _days_since(row, func.min)},
        lambda row: [row.is_of(["receipt"])],
    )["age"]


def _age_band(stock: Row) -> Sql:
    days = _age(stock)
    return case(*((days <= most, word(band)) for band, most in _BANDS.items()), (days > 90, word("over 90")))


def _days_idle(row: Row) -> Sql:
    def since(of_type: str, of_instants: Callable[[Sql], Sql], of_days: Callable[[Sql], Sql]) -> Sql:
        def days(moved: Row) -> Sql:
            if row.clock.has_one_zone:
                return _days_since(moved, of_instants)
            return of_days(_days_ago(moved.clock, moved["occurred_at"], moved.warehouse))

        name = f"since_{of_type}"
        return looked_up(row, LEDGER, same_product, {name: days}, lambda moved: [moved.is_of([of_type])])[name]

    return func.coalesce(since("shipment", func.max, func.min), since("receipt", func.min, func.max))


def _is_slow(row: Row) -> Sql:
    held = looked_up(row, STOCK, same_product, {"held": lambda stock: func.sum(stock["quantity"])})
    moved = looked_up(
        row,
        LEDGER,
        same_product,
        {"shipped": lambda shipment: func.min(shipment["sku_code"])},
        lambda shipment: [shipment.is_of(["shipment"]), shipment.during(_period(row))],
    )
    return (func.coalesce(held["held"], 0) > 0) & moved["shipped"].is_(None)


def _abc_class(row: Row) -> Sql:
    def ranked() -> Sql:
        moved = Row(row.asked, LEDGER)
        keys = [part.label(f"key_{place}") for place, part in enumerate(moved.product_key)]
        where = [moved.is_of(["shipment"]), moved.during(_period(row)), *row.asked.about(moved, PLACE_AND_OWNER)]
        sold = moved.select(*keys, func.sum(-moved["change_qty"]).label("units"), where=where, by=len(keys)).subquery()
        codes = [sold.c[key.name] for key in keys]
        before = func.sum(sold.c.units).over(order_by=[sold.c.units.desc(), *codes]) - sold.c.units
        sums = select(*codes, before.label("ahead"), func.sum(sold.c.units).over().label("whole")).subquery()
        row.join(sums, and_(*(sums.c[key.name] == ours for key, ours in zip(keys, row.product_key, strict=True))))
        shares = ((100 * sums.c.ahead < most * sums.c.whole, word(name)) for name, most in _CLASSES.items())
        return case(*shares, else_=word("C"))

    return row.once("abc_class", ranked)


def _is_on_hand(stock: Row) -> Sql:
    return stock["quantity"] > 0


oldest = Measure(
    "age", Aggregate(STOCK, _age, _is_on_hand, how="max"), "days", "The age of the oldest stock on hand", decimals=0
)
mean_age = Measure(
    "mean_age",
    Aggregate(STOCK, lambda stock: stock["quantity"] * _age(stock), _is_on_hand)
    / Aggregate(STOCK, lambda stock: case((_age(stock).is_not(None), stock["quantity"])), _is_on_hand),
    "days",
    "The mean age of the units on hand whose age is known",
)
longest_idle = Measure(
    "days_idle",
    Aggregate(STOCK, _days_idle, _is_on_hand, how="max"),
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
    "age_band", {STOCK: _age_band}, "That age, in bands", choices={STOCK: (*_BANDS, "over 90")}, ordered=True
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
