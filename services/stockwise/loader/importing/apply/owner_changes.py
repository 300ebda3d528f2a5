"""Brings stored rows into line when an import gives a code or an order an owner, another one, or a second one."""

from collections.abc import Sequence

from stockwise.loader.importing.apply import owners
from stockwise.loader.importing.apply.owned_products import set_aside
from stockwise.loader.importing.apply.owners import ORDERS_OF, SOLE_OWNERS, same_product
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report, examples
from stockwise.loader.importing.transaction import STOCK_PLACE, TABLES, Connection, same_values


def _sources(everything: Sequence[Staged]) -> dict[str, str]:
    """SQL for the owners that rows take, by each source that these files can change."""
    orders = {each.kind.table.replace("_lines", "s") for each in everything} & {"inbound_orders", "outbound_orders"}
    return {"products": SOLE_OWNERS} | {
        table: f"SELECT order_no, owner_code FROM {table} WHERE owner_code IS NOT NULL" for table in orders
    }


async def note_owners(connection: Connection, everything: Sequence[Staged]) -> None:
    """Before anything is merged."""
    for source, query in _sources(everything).items():
        await connection.execute(f"CREATE TEMPORARY TABLE earlier_{source} AS {query}; ANALYZE earlier_{source}")


async def apply(connection: Connection, everything: Sequence[Staged], report: Report) -> set[str]:
    """Once products and orders are merged, and before any other rows are. Returns the tables that it changed."""
    await _correct_products(connection, everything, report)
    changed_sources = set()
    for source, query in _sources(everything).items():
        await connection.execute(
            f"CREATE TEMPORARY TABLE changed_{source} AS (({query}) EXCEPT TABLE earlier_{source}) "
            f"UNION ALL (TABLE earlier_{source} EXCEPT ({query})); ANALYZE changed_{source}"
        )
        if await connection.fetchval(f"SELECT EXISTS (TABLE changed_{source})"):
            changed_sources.add(source)
    if "products" in changed_sources:
        # What was written about a stock row is no surer of its owner than that row was.
        await _loosen(
            connection,
            "SELECT sku_code, owner_code FROM changed_products JOIN inventory USING (sku_code, owner_code) "
            "WHERE owner_inferred",
            "owner_inferred IS NULL",
        )
    changed = set()
    for table, orders in ORDERS_OF.items():
        affected = [f"{orders[name]} IN (SELECT order_no FROM changed_{name})" for name in changed_sources & {*orders}]
        if "products" in changed_sources:
            affected.append("r.sku_code IN (SELECT sku_code FROM changed_products)")
        for condition in affected:
            if table == "inventory":
                await _move_stock(connection, condition)
            if table == "inventory" or await owners.infer(connection, table, table, condition):
                changed.add(table)
    # A file was read before the later ones had said what they know of owners.
    for each in everything if changed_sources else everything[:-1]:
        await owners.infer_staged(each)
    return changed


async def _correct_products(connection: Connection, everything: Sequence[Staged], report: Report) -> None:
    """A file of products or stock that gives a code's one owner's place to another corrects it.

    The other is a second owner instead if the goods have another name, or if other rows say that the first has them.
    """
    by_table = {each.kind.table: each for each in everything}
    listing = [by_table[table] for table in ("products", "inventory") if table in by_table]
    # In the products' own file, a blank takes an owner away.
    pairs = " UNION ".join(
        f"SELECT sku_code, owner_code FROM {each.name} WHERE NOT owner_inferred"
        + " AND owner_code IS NOT NULL" * (each.kind.table == "inventory")
        for each in listing
        if "owner_code" in each.given
    )
    if not pairs:
        return
    await connection.execute(
        "CREATE TEMPORARY TABLE corrected AS SELECT sku_code, earlier.owner_code, successor FROM earlier_products "
        f"earlier JOIN (SELECT sku_code, min(owner_code) AS successor FROM ({pairs}) pairs GROUP BY 1 "
        "HAVING count(DISTINCT owner_code) < 2) listed USING (sku_code) "
        "WHERE successor IS DISTINCT FROM earlier.owner_code; ANALYZE corrected"
    )
    if not await connection.fetchval("SELECT EXISTS (TABLE corrected)"):
        return
    await connection.execute(
        "DELETE FROM corrected WHERE sku_code IN (SELECT sku_code FROM products GROUP BY 1 "
        "HAVING min(lower(name)) <> max(lower(name)))"
    )
    for rows in _rows_that_know_their_owner(by_table):
        await connection.execute(
            f"DELETE FROM corrected c WHERE EXISTS (SELECT FROM {rows} AND {same_product('r', 'c')})"
        )

    said = by_table["products"].given if "products" in by_table else set()
    kept = [column.name for column in TABLES["products"].c if column.name not in {*said, "sku_code", "owner_code"}]
    await connection.execute(
        f"UPDATE products new SET {''.join(f'{name} = coalesce(new.{name}, old.{name}), ' for name in kept)}"
        "user_values = nullif(coalesce(old.user_values, '{}') || coalesce(new.user_values, '{}'), '{}') "
        "FROM corrected c JOIN products old USING (sku_code, owner_code) "
        "WHERE new.sku_code = c.sku_code AND new.owner_code = c.successor"
    )
    await connection.execute(
        f"UPDATE products p SET owner_code = NULL FROM corrected c WHERE {same_product('p', 'c')} AND successor IS NULL"
    )
    await set_aside(connection, "(sku_code, owner_code) IN (SELECT sku_code, owner_code FROM corrected)")
    await _loosen(connection, "SELECT sku_code, owner_code FROM corrected", "owner_inferred IS NOT TRUE")
    query = "SELECT concat(sku_code, ' from ', owner_code, ' to ', coalesce(successor, 'none')) FROM corrected"
    if moved := await examples(connection, query):
        report.warnings.append(
            f"The owner is corrected for {moved}, with the stock and history that name no owner of their own. "
            "If both use the code, list both in one file."
        )


def _rows_that_know_their_owner(by_table: dict[str, Staged]) -> list[str]:
    """Each is SQL that follows FROM, of rows `r` that will be there after the import."""
    found = [f"{each.name} r WHERE NOT r.owner_inferred" for table, each in by_table.items() if table in ORDERS_OF]
    for table, orders in ORDERS_OF.items():
        stays = ""
        if table == "inventory" and table in by_table:
            stays = f" AND r.warehouse_code NOT IN (SELECT DISTINCT warehouse_code FROM {by_table[table].name})"
        found.append(f"{table} r WHERE NOT r.owner_inferred{stays}")
        # An owner that is missing from a stock file may only have sold out. A list of products outweighs old orders.
        if "products" not in by_table:
            found += [
                f"{table} r JOIN {name} o ON o.order_no = {number} WHERE o.owner_code = r.owner_code"
                for name, number in orders.items()
            ]
    return found


async def _loosen(connection: Connection, pairs: str, condition: str) -> None:
    for table in ORDERS_OF:
        await connection.execute(
            f"UPDATE {table} SET owner_inferred = true WHERE {condition} AND (sku_code, owner_code) IN ({pairs})"
        )


async def _move_stock(connection: Connection, condition: str) -> None:
    """With its holds and imported locks. A row stays as it is if its place has a row of that owner already."""
    await connection.execute(
        f"CREATE TEMPORARY TABLE moved AS SELECT new.address, new.owner_code AS successor, i.* "
        f"FROM ({owners.inferred('inventory', 'inventory', condition)}) new JOIN inventory i ON i.ctid = new.address "
        f"WHERE i.is_deleted OR NOT EXISTS (SELECT FROM inventory o WHERE {same_values('o', 'i', STOCK_PLACE)} "
        "AND coalesce(o.owner_code, '') = coalesce(new.owner_code, '') AND NOT o.is_deleted); "
        "UPDATE inventory i SET owner_code = successor, owner_inferred = true FROM moved m WHERE i.ctid = m.address; "
        "UPDATE app_imported_locks l SET owner_code = successor FROM moved m "
        f"WHERE {same_values('l', 'm', (*STOCK_PLACE, 'owner_code'))} AND NOT m.is_deleted; "
        "UPDATE app_held_stock h SET owner_code = successor FROM moved m "
        f"WHERE {same_values('h', 'm', (*STOCK_PLACE, 'owner_code'))} AND NOT m.is_deleted; "
        "UPDATE app_held_goods g SET owner_code = successor FROM moved m "
        f"WHERE {same_values('g', 'm', ('sku_code', 'batch_no', 'owner_code'))}; DROP TABLE moved"
    )
