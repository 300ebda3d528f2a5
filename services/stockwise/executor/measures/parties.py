"""Who and what is behind a row: its order, customer, supplier and operator."""

from sqlalchemy import Numeric, Text, case, func

from stockwise.executor.measures.declarations import Dimension, column, on
from stockwise.executor.measures.formulas import Value
from stockwise.executor.measures.goods import supplier_of_goods
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import (
    COUNTS,
    INBOUND,
    LEDGER,
    OUTBOUND,
    PARTNERS,
    PRODUCTS,
    STOCK,
    TASKS,
    RowKind,
    having,
)
from stockwise.executor.toolkit.tool import STAFF
from stockwise.executor.warehouse.dialects import Sql, null_like
from stockwise_shared._internal.contracts.mentions import Kind

_ON_ORDERS = (OUTBOUND, INBOUND, LEDGER, TASKS)


def orders_of(row: Row) -> list[RowKind]:
    """The kinds of order that a row may be on."""
    if row.kind in (LEDGER, TASKS):
        return [kind for kind in (OUTBOUND, INBOUND) if row.type_on(kind) in row.types]
    return [kind for kind in (OUTBOUND, INBOUND) if row.head.kind is kind]


def goes_as_stock(row: Row) -> bool:
    return row.kind is LEDGER and row.asked.as_stock


def first_known(values: list[Sql], *, numeric: bool = False) -> Sql:
    return (
        func.coalesce(*values) if values[1:] else values[0] if values else null_like(Numeric() if numeric else Text())
    )


def _partner(row: Row) -> Sql:
    kinds = orders_of(row)
    recorded = [kind for kind in kinds if row.scope.records(kind.tables[0])]
    if kinds and not recorded and not any(row.scope.records(kind.tables[0]) for kind in (OUTBOUND, INBOUND)):
        row.scope.require(kinds[0].tables[0])
    return first_known([row.order(kind)["partner_code"] for kind in recorded])


def _sender(row: Row, of_type: str) -> Sql:
    order = row.order(INBOUND)
    return case((order.get("type") == of_type, order["partner_code"]))


def _customer(row: Row) -> Sql:
    return first_known(
        [row.order(OUTBOUND)["partner_code"] if kind is OUTBOUND else _sender(row, "return") for kind in orders_of(row)]
    )


def _supplier(row: Row) -> Sql:
    """Goods that come in have their order's supplier. Other rows have no such order, and go by their goods."""
    if INBOUND not in orders_of(row) or goes_as_stock(row):
        return supplier_of_goods(row)
    if len(row.types) <= 1:
        return _sender(row, "purchase")
    return case((row.is_of([row.type_on(INBOUND)]), _sender(row, "purchase")), else_=supplier_of_goods(row))


def _of_type(name: str) -> Value:
    return lambda row: case((row.get("type") == name, row["partner_code"]))


order = Dimension(
    "order",
    {**on(having("order_no"), column("order_no")), LEDGER: column("reference_no")},
    "The order; for a movement, whatever document is behind it",
    names=(Kind.OUTBOUND_ORDER, Kind.INBOUND_ORDER),
    many=True,
)
customer = Dimension(
    "customer",
    {**on(_ON_ORDERS, _customer), PARTNERS: _of_type("customer")},
    "Whom an outbound order goes to, or who sends a return",
    names=(Kind.PARTNER,),
    members=PARTNERS,
)
supplier = Dimension(
    "supplier",
    {
        **on((INBOUND, LEDGER, TASKS, STOCK), _supplier),
        PRODUCTS: column("supplier_code"),
        PARTNERS: _of_type("supplier"),
    },
    "Who sends a purchase order. For stock and what leaves it, who delivered the batch, or else the product's supplier",
    names=(Kind.PARTNER,),
    members=PARTNERS,
)
partner = Dimension("partner", on(_ON_ORDERS, _partner), "The order's customer or supplier", names=(Kind.PARTNER,))
operator = Dimension(
    "operator",
    on((LEDGER, TASKS, COUNTS), column("operator")),
    "Who does or did the work",
    names=(Kind.OPERATOR,),
    roles=STAFF,
)
