"""Gives a row that states no owner its order's, or else its product's if that code has only one."""

from stockwise.loader.importing.transaction import Connection, record, recorded

_ORDERS_OF: dict[str, dict[str, str]] = {
    "inventory": {},
    "stocktake_tasks": {},
    "inbound_order_lines": {"inbound_orders": "r.order_no"},
    "putaway_tasks": {"inbound_orders": "r.order_no"},
    "outbound_order_lines": {"outbound_orders": "r.order_no"},
    "picking_tasks": {"outbound_orders": "r.order_no"},
    "inventory_movements": {
        "inbound_orders": "CASE r.type WHEN 'receipt' THEN r.reference_no END",
        "outbound_orders": "CASE r.type WHEN 'shipment' THEN r.reference_no END",
    },
}
"""The tables of goods, each with the orders that a row `r` may belong to, and its number there."""
_SOLE_OWNERS = "SELECT sku_code, min(owner_code) AS owner_code FROM products GROUP BY 1 HAVING count(*) = 1"


async def fill_stored(connection: Connection) -> None:
    known = await recorded(connection)
    for table, orders in _ORDERS_OF.items():
        if table not in known or not any("owner_code" in known.get(name, ()) for name in (*orders, "products")):
            continue
        sources = [(name, f"o.order_no = {number}") for name, number in orders.items()]
        for source, same in (*sources, (f"({_SOLE_OWNERS})", "o.sku_code = r.sku_code")):
            await connection.execute(
                f"UPDATE {table} r SET owner_code = o.owner_code, owner_inferred = true FROM {source} o "
                f"WHERE {same} AND r.owner_code IS NULL AND o.owner_code IS NOT NULL"
            )
        await record(connection, table, ["owner_code"])
