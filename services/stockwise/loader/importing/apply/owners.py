"""Gives a row that states no owner its order's, or else its product's if that code has only one.

A row's `owner_inferred` says where its owner is from: false from its own file, true from this rule, and null from the
stock row that it was written about, as a lock or an import's adjustment is. Only what a file stated stands for good.
"""

from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report, examples
from stockwise.loader.importing.transaction import Connection, record, recorded

ORDERS_OF: dict[str, dict[str, str]] = {
    "inventory": {},
    "stocktake_tasks": {},
    "inbound_order_lines": {"inbound_orders": "r.order_no"},
    "putaway_tasks": {"inbound_orders": "r.order_no"},
    "outbound_order_lines": {"outbound_orders": "r.order_no"},
    "picking_tasks": {"outbound_orders": "r.order_no"},
    # By type, since the two kinds of order may use the same numbers. A staged type may end in a direction.
    "inventory_movements": {
        "inbound_orders": "CASE WHEN r.type LIKE 'receipt%' THEN r.reference_no END",
        "outbound_orders": "CASE WHEN r.type = 'shipment' THEN r.reference_no END",
    },
}
"""The tables of goods, each with the orders that a row `r` may belong to, and its number there."""
SOLE_OWNERS = (
    "SELECT sku_code, min(owner_code) AS owner_code FROM products GROUP BY 1 "
    "HAVING count(*) = 1 AND count(owner_code) = 1"
)


def same_product(left: str, right: str) -> str:
    # Unlike IS NOT DISTINCT FROM, this can be joined by hashing.
    return f"{left}.sku_code = {right}.sku_code AND coalesce({left}.owner_code, '') = coalesce({right}.owner_code, '')"


def inferred(table: str, rows: str, condition: str = "true") -> str:
    """SQL for those of `rows`, which are of the kind `table`, whose owner is not the one that the rule gives."""
    joins = [f"{orders} ON {orders}.order_no = {number}" for orders, number in ORDERS_OF[table].items()]
    joins.append(f"({SOLE_OWNERS}) sole ON sole.sku_code = r.sku_code")
    owner = f"coalesce({', '.join(f'{source}.owner_code' for source in (*ORDERS_OF[table], 'sole'))})"
    return (
        f"SELECT r.ctid AS address, {owner} AS owner_code FROM {rows} r LEFT JOIN {' LEFT JOIN '.join(joins)} "
        f"WHERE (r.owner_inferred OR r.owner_code IS NULL) AND {condition} AND r.owner_code IS DISTINCT FROM {owner}"
    )


async def infer(connection: Connection, table: str, rows: str, condition: str = "true") -> bool:
    """Applies the rule, and says whether that changed a row."""
    status = await connection.execute(
        f"UPDATE {rows} r SET owner_code = new.owner_code, owner_inferred = true "
        f"FROM ({inferred(table, rows, condition)}) new WHERE r.ctid = new.address"
    )
    return status != "UPDATE 0"


async def can_infer(connection: Connection, table: str) -> bool:
    if table not in ORDERS_OF:
        return False
    known = await recorded(connection)
    return any("owner_code" in known.get(source, ()) for source in (*ORDERS_OF[table], "products"))


async def infer_staged(staged: Staged) -> None:
    connection, table = staged.connection, staged.kind.table
    if await can_infer(connection, table) and await infer(connection, table, staged.name):
        await connection.execute(f"ANALYZE {staged.name} (owner_code, owner_inferred)")


async def share_within_orders(staged: Staged, report: Report) -> None:
    """The one owner that an order's lines name is the order's, in `order_owner`, and so that of its other lines."""
    if "owner_code" not in staged.given:
        return
    by_order = f"FROM {staged.name} GROUP BY 1 HAVING count(DISTINCT owner_code)"
    await staged.connection.execute(
        f"UPDATE {staged.name} s SET owner_code = o.code, order_owner = o.code "
        f"FROM (SELECT order_no, min(owner_code) AS code {by_order} = 1) o WHERE o.order_no = s.order_no"
    )
    staged.given.add("order_owner")
    if mixed := await examples(staged.connection, f"SELECT order_no {by_order} > 1"):
        report.warnings.append(f"The lines of {mixed} have several owners, so they give the order itself none.")


async def follow_orders(staged: Staged) -> None:
    """A line that has its order's owner goes along if a later file corrects the order."""
    (orders,) = ORDERS_OF[staged.kind.table]
    if "owner_code" in staged.given:
        await staged.connection.execute(
            f"UPDATE {staged.name} s SET owner_inferred = true FROM {orders} o "
            "WHERE o.order_no = s.order_no AND o.owner_code = s.owner_code"
        )


async def record_inferred(connection: Connection) -> None:
    """A table records owners once its rows can take them from anywhere."""
    for table, columns in (await recorded(connection)).items():
        if "owner_code" not in columns and await can_infer(connection, table):
            await record(connection, table, ["owner_code"])
