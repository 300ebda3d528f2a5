"""Whether an outbound order's warehouse has the stock for it, as if no other order wanted any."""

from sqlalchemy import FromClause, Subquery, and_, case, func, select

from stockwise.executor.measures.declarations import Cases, Dimension, word
from stockwise.executor.measures.orders import OUT
from stockwise.executor.measures.outbound import is_pending
from stockwise.executor.measures.row import Asked, Row
from stockwise.executor.measures.row_kinds import OUTBOUND, STOCK
from stockwise.executor.measures.stock import free
from stockwise.executor.warehouse.dialects import Sql
from stockwise.executor.warehouse.scope import Scope


def by_owner(scope: Scope) -> bool:
    """Whether the asker can see several owners' stock."""
    return not scope.owner and all(scope.records(name, "owner_code") for name in ("inventory", OUT.lines_table))


def whose_stock(scope: Scope, lines: FromClause) -> Sql:
    """A line is filled from its owner's stock. Goods that have no owner at all serve any order."""
    product, stock = scope.optional("products").c, scope["inventory"].c
    ownerless = select(product.sku_code).where(product.sku_code == lines.c.sku_code, product.owner_code.is_(None))
    owned = select(stock.sku_code).where(stock.sku_code == lines.c.sku_code, stock.owner_code.is_not(None))
    return case((lines.c.owner_code.is_not(None) & (~ownerless.exists() | owned.exists()), lines.c.owner_code))


def _short_orders(asked: Asked) -> Subquery:
    """The pending orders that need more of a product, over all their lines, than is available."""
    line, stock = Row(asked, OUT.lines), Row(asked, STOCK)

    def goods(row: Row, owner: Sql) -> list[Sql]:
        whose = [func.coalesce(owner, word("")).label("owner")] if by_owner(asked.scope) else []
        return [row.warehouse.label("warehouse"), row["sku_code"].label("sku"), *whose]

    wanted = goods(line, whose_stock(asked.scope, line.relation))
    pending = [is_pending(line), *asked.about(line, ("warehouse", "order"))]
    lines = line.select(*wanted, line["order_no"], line["ordered_qty"], where=pending).subquery()
    *keys, ordered = lines.c
    needs = select(*keys, func.sum(ordered).label("units")).group_by(*keys).subquery()

    held, here = goods(stock, stock.get("owner_code")), asked.about(stock, ("warehouse",))
    here += [stock["sku_code"].in_(select(lines.c.sku).correlate(None))] if asked.narrow else []
    supply = stock.select(*held, func.sum(free(stock)).label("units"), where=here, by=len(held)).subquery()
    same = and_(*(ours == theirs for ours, theirs in zip(needs.c, list(supply.c)[:-1], strict=False)))
    short = select(needs.c.order_no).outerjoin_from(needs, supply, same)
    return short.where(needs.c.units > func.coalesce(supply.c.units, 0)).distinct().subquery()


def _is_short(order: Row) -> Sql:
    def join() -> Sql:
        short = _short_orders(order.asked)
        order.join(short, short.c.order_no == order["order_no"])
        return short.c.order_no.is_not(None)

    return order.once("short", join)


stock_covers = Dimension(
    "stock_covers",
    {OUTBOUND: Cases({"yes": lambda order: OUT.is_open(order) & ~_is_short(order), "no": _is_short})},
    "Whether an open order has reserved its stock, or its warehouse has all that it needs available. "
    "Each order is judged alone",
    choices={OUTBOUND: ("yes", "no")},
)
