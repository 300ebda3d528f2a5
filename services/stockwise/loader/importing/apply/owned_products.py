"""Keeps one product for each code and owner, though files may describe a code without saying whose it is.

Such a description is every owner's. Once the code has an owner it waits in `app_spare_products` for further ones, as
does the product of an owner who was corrected.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from stockwise.loader.importing.apply.owners import ORDERS_OF, same_product
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report, examples
from stockwise.loader.importing.transaction import Connection, record, recorded

_OWNED = "SELECT sku_code FROM products WHERE owner_code IS NOT NULL"
_SHARED = "SELECT sku_code FROM products GROUP BY 1 HAVING count(*) > 1"
_OF_THE_GOODS = [
    *("name", "category", "category_aliases", "spec", "unit", "storage", "weight_kg", "volume_m3"),
    *("supplier_code", "unit_cost", "user_values"),
]


async def admit_owners(staged: Staged, *, products_have_own_file: bool) -> str:
    """Makes a product for each code and owner that the rows state, and names those that nothing had described."""
    connection = staged.connection
    if "owner_code" not in staged.given or "sku_code" not in staged.given:
        return ""
    await connection.execute(
        f"CREATE TEMPORARY TABLE admitted AS SELECT DISTINCT sku_code, owner_code FROM {staged.name} s "
        "WHERE owner_code IS NOT NULL AND NOT owner_inferred "
        f"AND NOT EXISTS (SELECT FROM products p WHERE {same_product('p', 's')}); ANALYZE admitted"
    )
    await set_aside(
        connection,
        "owner_code IS NULL AND sku_code IN (SELECT sku_code FROM admitted) "
        "AND NOT EXISTS (SELECT FROM products o WHERE o.sku_code = p.sku_code AND o.owner_code IS NOT NULL)",
    )
    unknown = await examples(
        connection,
        "SELECT sku_code || ' of ' || owner_code FROM admitted a WHERE NOT EXISTS (SELECT FROM app_spare_products s "
        "WHERE s.sku_code = a.sku_code AND coalesce(s.owner_code, a.owner_code) = a.owner_code)",
    )
    await _make(connection, "admitted")
    await _part_descriptions(staged, products_have_own_file)
    await connection.execute("DROP TABLE admitted; ANALYZE products (sku_code, owner_code)")
    await record(connection, "products", ["sku_code", "owner_code"])
    return unknown


async def set_aside(connection: Connection, condition: str) -> None:
    """Of the products `p`."""
    await connection.execute(
        f"WITH gone AS (DELETE FROM products p WHERE {condition} RETURNING *) "
        "INSERT INTO app_spare_products SELECT sku_code, owner_code, to_jsonb(gone) FROM gone "
        "ON CONFLICT (sku_code, coalesce(owner_code, '')) DO UPDATE SET description = excluded.description"
    )


async def _make(connection: Connection, pairs: str) -> None:
    """From what was set aside for that owner, or else for all."""
    await connection.execute(
        f"INSERT INTO products SELECT made.* FROM {pairs} new "
        f"LEFT JOIN app_spare_products own ON {same_product('own', 'new')} "
        "LEFT JOIN app_spare_products anyones ON anyones.sku_code = new.sku_code AND anyones.owner_code IS NULL, "
        "jsonb_populate_record(NULL::products, jsonb_build_object('is_deleted', false, 'owner_inferred', false) "
        "|| coalesce(own.description, anyones.description, '{}') || to_jsonb(new)) made"
    )


async def _part_descriptions(staged: Staged, products_have_own_file: bool) -> None:
    """A code that was taken for one product has gathered all its owners' values. Each loses those of the others."""
    connection, fields = staged.connection, staged.kind.fields
    await connection.execute(
        f"CREATE TEMPORARY TABLE parted AS SELECT * FROM {staged.name} WHERE owner_code IS NOT NULL AND sku_code IN "
        f"(SELECT sku_code FROM admitted INTERSECT SELECT sku_code FROM {staged.name} GROUP BY 1 "
        "HAVING min(owner_code) <> max(owner_code)); CREATE INDEX ON parted (sku_code); ANALYZE parted"
    )
    rows = "FROM parted s WHERE s.sku_code = p.sku_code"
    described = {name for name in staged.given & fields.keys() if fields[name].column.table.name == "products"}
    if "name" in described:
        await connection.execute(
            "UPDATE products p SET aliases = (SELECT string_agg(alias, '|') FROM unnest(string_to_array(aliases, '|')) "
            f"alias WHERE NOT EXISTS (SELECT {rows} AND s.name = alias)) WHERE EXISTS (SELECT {rows})"
        )
    if not products_have_own_file:
        for name in sorted(described):
            await connection.execute(
                f"UPDATE products p SET {name} = NULL "
                f"WHERE EXISTS (SELECT {rows} AND s.owner_code <> p.owner_code AND s.{name} = p.{name}) "
                f"AND EXISTS (SELECT {rows} AND s.owner_code = p.owner_code)"
            )
    await connection.execute("DROP TABLE parted")


@asynccontextmanager
async def described(staged: Staged, report: Report) -> AsyncIterator[str]:
    """SQL for the staged rows, with the owner of the product that each describes in `product_owner`.

    Within the block, what the rows say of a code for all its owners has a product with no owner to go to.
    """
    connection, name = staged.connection, staged.name
    if "owner_code" not in (await recorded(connection)).get("products", ()):
        yield f"(SELECT *, NULL::text AS product_owner FROM {name})"
        return
    rows = f"SELECT s.*, p.owner_code AS product_owner FROM {name} s LEFT JOIN products p USING (sku_code, owner_code)"
    await connection.execute(
        f"CREATE TEMPORARY TABLE for_all AS SELECT DISTINCT sku_code, NULL::text AS owner_code FROM ({rows}) s "
        f"WHERE product_owner IS NULL AND sku_code IN ({_OWNED}) "
        "AND NOT EXISTS (SELECT FROM products p WHERE p.sku_code = s.sku_code AND p.owner_code IS NULL)"
    )
    await _make(connection, "for_all")
    if staged.kind.table == "products":
        # A file that lists a code both with an owner and without has two products.
        await connection.execute(
            f"DELETE FROM for_all a USING {name} s WHERE s.sku_code = a.sku_code AND s.owner_code <> ''"
        )
        await _share_out(staged, report)
        rows += f" UNION ALL SELECT s.*, t.owner_code FROM {name} s JOIN takers t USING (sku_code)"
    yield f"({rows})"
    await set_aside(connection, "owner_code IS NULL AND sku_code IN (SELECT sku_code FROM for_all)")
    await connection.execute("DROP TABLE IF EXISTS for_all, takers")


async def _share_out(staged: Staged, report: Report) -> None:
    """Makes `takers`: the owners' products that rows with no owner describe. Not those known to be other goods."""
    await staged.connection.execute(
        "CREATE TEMPORARY TABLE takers AS SELECT sku_code, owner_code, name IS NULL "
        "OR min(name) OVER code = max(name) OVER code "
        f"OR (sku_code, name) IN (SELECT sku_code, name FROM {staged.name} WHERE name IS NOT NULL) AS fits "
        "FROM products WHERE sku_code IN (SELECT sku_code FROM for_all) AND owner_code IS NOT NULL "
        "WINDOW code AS (PARTITION BY sku_code)"
    )
    query = "SELECT sku_code || ' of ' || owner_code FROM takers WHERE NOT fits"
    if others := await examples(staged.connection, query):
        report.warnings.append(
            f"Rows with no owner left {others} as it was, since the code's owners use it for different goods. "
            "Add an owner column to change these."
        )
    await staged.connection.execute("DELETE FROM takers WHERE NOT fits")


async def remove_stand_ins(connection: Connection) -> None:
    await connection.execute("DELETE FROM products WHERE owner_inferred")


async def add_stand_ins(connection: Connection, report: Report) -> None:
    """Once codes are shared, a row finds its product by code and owner. These give a name to the rows that have none.

    They are rows of a shared code whose owner cannot be told, and rows of an owner's order whose product has no owner.
    A stand-in has no safety stock, and says nothing of whose a code is.
    """
    if not await connection.fetchval(f"SELECT EXISTS ({_SHARED})"):
        return
    codes = f"{_SHARED} OR count(owner_code) = 0"
    pairs = " UNION ".join(
        f"SELECT sku_code, owner_code FROM {table} JOIN codes USING (sku_code)" for table in ORDERS_OF
    )
    await connection.execute(f"CREATE TEMPORARY TABLE codes AS {codes}; ANALYZE codes")
    await connection.execute(f"CREATE TEMPORARY TABLE in_use AS {pairs}")
    for_all = (
        "SELECT sku_code, to_jsonb(p) AS description FROM products p JOIN codes USING (sku_code) "
        "WHERE owner_code IS NULL UNION ALL SELECT sku_code, description FROM app_spare_products s "
        f"WHERE owner_code IS NULL AND NOT EXISTS (SELECT FROM products p WHERE {same_product('p', 's')})"
    )
    agreed = (
        "SELECT jsonb_object_agg(key, value) FROM (SELECT key, value FROM products p, jsonb_each(to_jsonb(p)) "
        "WHERE p.sku_code = u.sku_code AND u.owner_code IS NULL AND value <> 'null' GROUP BY 1, 2 "
        "HAVING count(*) = (SELECT count(*) FROM products p WHERE p.sku_code = u.sku_code)) same"
    )
    await connection.execute(
        f"INSERT INTO products (sku_code, owner_code, owner_inferred, {', '.join(_OF_THE_GOODS)}) "
        f"SELECT u.sku_code, u.owner_code, true, {', '.join(f'goods.{name}' for name in _OF_THE_GOODS)} "
        f"FROM in_use u LEFT JOIN ({for_all}) anyones USING (sku_code), jsonb_populate_record(NULL::products, "
        f"coalesce(jsonb_strip_nulls(description), '{{}}') || coalesce(({agreed}), '{{}}')) goods "
        f"WHERE NOT EXISTS (SELECT FROM products p WHERE {same_product('p', 'u')})"
    )
    query = "SELECT sku_code FROM in_use u JOIN products p USING (sku_code) WHERE u.owner_code IS NULL GROUP BY 1"
    if untold := await examples(connection, f"{query} HAVING bool_or(p.owner_code IS NOT NULL AND NOT owner_inferred)"):
        report.warnings.append(
            f"Several owners use the code {untold}, and some of its rows do not say whose they are, so no customer "
            "sees those. Import them with an owner column."
        )
