"""Products against their safety stock, within the warehouses and the owner asked about."""

from sqlalchemy import func

from stockwise.executor.measures.declarations import Cases, Dimension, Measure, column, on
from stockwise.executor.measures.formulas import Aggregate, Value
from stockwise.executor.measures.goods import GOODS
from stockwise.executor.measures.inbound import is_on_order, missing
from stockwise.executor.measures.lookups import looked_up, same_product
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import INBOUND_LINES, PRODUCTS, STOCK
from stockwise.executor.measures.stock import is_withheld, quantity, troubled, withheld
from stockwise.executor.warehouse.dialects import Sql


def units_of_product(row: Row) -> Sql:
    return func.coalesce(
        looked_up(row, STOCK, same_product, {"held": lambda stock: func.sum(quantity(stock))})["held"], 0
    )


def _available(row: Row) -> Sql:
    sums = {"withheld": lambda stock: func.sum(withheld(stock))}
    found = looked_up(row, STOCK, same_product, sums, lambda stock: [is_withheld(stock)], among=troubled)
    return units_of_product(row) - func.coalesce(found["withheld"], 0)


def _on_order(product: Row) -> Sql:
    coming = {"on_order": lambda line: func.sum(missing(line))}
    found = looked_up(product, INBOUND_LINES, same_product, coming, lambda line: [is_on_order(line)])
    return func.coalesce(found["on_order"], 0)


def _if_counted(row: Row, holds: Sql) -> Sql:
    """A product whose stock nobody has given is neither low nor out."""
    if not row.scope.records("products", "is_uncounted"):
        return holds
    return holds & ~func.coalesce(row.product["is_uncounted"], False)


def _is_low(row: Row) -> Sql:
    return _if_counted(row, _available(row) < row.product["safety_stock"])


def _gap(product: Row) -> Sql:
    return product.get("safety_stock") - _available(product)


def _yes_or_no(name: str, holds: Value, definition: str) -> Dimension:
    cases = Cases({"yes": holds, "no": lambda row: ~func.coalesce(holds(row), False)})
    return Dimension(name, on(GOODS, cases), definition, choices=dict.fromkeys(GOODS, ("yes", "no")))


products = Measure("products", Aggregate(PRODUCTS), "count", "Products on record, with or without stock")
safety_stock = Measure("safety_stock", Aggregate(PRODUCTS, column("safety_stock")), "units", "Their `safety_stock`")
shortfall = Measure(
    "shortfall", Aggregate(PRODUCTS, _gap, _is_low), "units", "Safety stock less available, where that is above zero"
)

# Of the product's record, so that one with no stock row has them too. `max` keeps an unknown level from showing as 0.
on_hand = Measure("on_hand", Aggregate(PRODUCTS, units_of_product), "units")
available = Measure("available", Aggregate(PRODUCTS, _available), "units")
level = Measure("safety_stock", Aggregate(PRODUCTS, lambda product: product.get("safety_stock"), how="max"), "units")
gap = Measure("gap", Aggregate(PRODUCTS, _gap), "units")
on_order = Measure("on_order", Aggregate(PRODUCTS, _on_order), "units")
with_stock = Measure("with_stock", Aggregate(PRODUCTS, only=lambda product: units_of_product(product) > 0), "count")
below_zero = Measure("below_zero", Aggregate(PRODUCTS, only=lambda product: units_of_product(product) < 0), "count")

below_safety_stock = _yes_or_no(
    "below_safety_stock", _is_low, "Whether the product's available stock is under its `safety_stock`"
)
out_of_stock = _yes_or_no(
    "out_of_stock",
    lambda row: _if_counted(row, _available(row) <= 0),
    "Whether the product's available stock is zero or less",
)
