"""What a row is of: its product, batch and owner, and figures that go by a product's weight, volume or cost."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import and_, func, select, union

from stockwise.executor.measures.declarations import Cases, Dimension, Measure, Unit, column, on
from stockwise.executor.measures.formulas import Aggregate, Value
from stockwise.executor.measures.lookups import looked_up, same_product
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import (
    COUNTS,
    INBOUND,
    INBOUND_LINES,
    LEDGER,
    OUTBOUND,
    PRODUCTS,
    STOCK,
    TASKS,
    having,
)
from stockwise.executor.toolkit.tool import EVERYONE, SUPERVISORS
from stockwise.executor.warehouse.dialects import Sql
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise_shared._internal.contracts.mentions import Kind

GOODS = having("sku_code")
_PER_UNIT: dict[Unit, str] = {"kg": "weight_kg", "m3": "volume_m3", "money": "unit_cost"}
_CAN_LACK = {
    "barcode": "barcode",
    "weight": "weight_kg",
    "volume": "volume_m3",
    "cost": "unit_cost",
    "safety_stock": "safety_stock",
    "supplier": "supplier_code",
}


def of_product(name: str, held: str, definition: str, *names: Kind) -> Dimension:
    return Dimension(name, on(GOODS, lambda row: row.product[held]), definition, names=names, members=PRODUCTS)


def times_product(name: str, units: Aggregate, unit: Unit, definition: str) -> Measure:
    """Those units as a weight, a volume or a value."""
    held, quantity = _PER_UNIT[unit], units.of
    assert quantity

    def is_lacking(row: Row) -> Sql:
        return and_(*([units.only(row)] if units.only else []), row.product[held].is_(None))

    lacking = replace(units, only=is_lacking, each=same_product)
    return Measure(
        name,
        replace(units, of=lambda row: quantity(row) * row.product[held]),
        unit,
        definition,
        roles=SUPERVISORS if unit == "money" else EVERYONE,
        lacks=(held, lacking),
    )


def supplier_of_goods(row: Row) -> Sql:
    """Who delivered its batch on a purchase order, or else its product's supplier."""
    scope, found = row.scope, []
    deliveries = scope.records("inbound_order_lines", "batch_no") and scope.records("inbound_orders", "partner_code")
    if deliveries and row.records("batch_no"):
        delivered = looked_up(
            row,
            INBOUND_LINES,
            lambda one: [*one.product_key, one["batch_no"]],
            {"supplier": lambda line: func.min(line.head["partner_code"])},
            lambda line: [line.head.get("type") == "purchase"],
            about=("product", "category"),
        )
        found.append(delivered["supplier"])
    if not found or scope.records("products", "supplier_code"):
        found.append(row.product["supplier_code"])
    return func.coalesce(*found) if found[1:] else found[0]


def _is_blank(held: str) -> Value:
    return lambda row: row.product[held].is_(None)


def _holds_batch(order: Row, batches: Sequence[Entry]) -> Sql:
    # A line that several batches filled names none of them, but the ledger does.
    assert order.kind.lines
    scope, lines, codes = order.scope, order.kind.lines.tables[0], [batch.code for batch in batches]
    places = [
        (scope[table], number)
        for table, number in ((lines, "order_no"), ("inventory_movements", "reference_no"))
        if scope.records(table, number, "batch_no")
    ]
    if not places:
        scope.require(lines, "batch_no")
    found = union(*(select(rows.c[n].label("order_no")).where(rows.c.batch_no.in_(codes)) for rows, n in places))
    return order["order_no"].in_(select(found.subquery().c.order_no))


owner = Dimension(
    "owner",
    on(having("owner_code"), column("owner_code")),
    "Whose goods they are",
    names=(Kind.PARTNER,),
    members=PRODUCTS,
)
product = Dimension(
    "product",
    on(GOODS, column("sku_code")),
    "The product; with its owner, where owners share codes",
    names=(Kind.PRODUCT,),
    members=PRODUCTS,
    many=True,
)
batch = Dimension(
    "batch",
    on((STOCK, LEDGER, TASKS, COUNTS), column("batch_no")),
    "The batch, with its product. Orders can be filtered by it",
    names=(Kind.BATCH,),
    within=product,
    many=True,
    finds=dict.fromkeys((OUTBOUND, INBOUND), _holds_batch),
)
category = of_product("category", "category", "The product's category", Kind.CATEGORY)
storage = of_product("storage", "storage", "How the product must be kept")
product_supplier = of_product("product_supplier", "supplier_code", "The product's supplier", Kind.PARTNER)
unit_cost = Dimension(
    "unit_cost",
    on(GOODS, lambda row: row.product["unit_cost"]),
    "What one unit of the product costs",
    holds="number",
    roles=SUPERVISORS,
    splits=False,
)
lacks = Dimension(
    "lacks",
    on(GOODS, Cases({name: _is_blank(held) for name, held in _CAN_LACK.items()})),
    "What is blank in the product's record, which may be several of these",
    choices=dict.fromkeys(GOODS, tuple(_CAN_LACK)),
    splits=False,
)
