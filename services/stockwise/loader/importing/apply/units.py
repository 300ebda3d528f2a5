"""Stockwise converts no units, so each product must be counted in one: 3 cases and 5 bottles are not 8."""

from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import ask, choice
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.vocabulary import unit_named


async def settle(staged: Staged) -> None:
    """Refuses a product in two units. A unit that is written after a quantity becomes the product's."""
    if "unit" not in staged.kind.fields or staged.kind.table == "products":
        return
    suffixed = "counted_in" in staged.given
    if not suffixed and "unit" not in staged.given:
        return
    # A stock file says what a product's unit is. Orders and movements have to agree with it.
    known = "" if staged.kind.table == "inventory" else "UNION SELECT sku_code, owner_code, unit FROM products"
    # Until a code has an owner, its one product serves the orders of all.
    owned = "SELECT sku_code FROM products WHERE owner_code IS NOT NULL"
    found = await staged.connection.fetch(
        f"WITH own AS (SELECT sku_code, owner_code, unit FROM {staged.name} WHERE unit IS NOT NULL UNION "
        f"SELECT sku_code, owner_code, unnest(string_to_array(counted_in, '|')) FROM {staged.name} "
        "WHERE counted_in IS NOT NULL) "
        f"SELECT min(sku_code), units FROM (SELECT sku_code, array_agg(DISTINCT unit ORDER BY unit) AS units "
        f"FROM (TABLE own {known}) every WHERE unit IS NOT NULL AND sku_code IN (SELECT sku_code FROM own) "
        f"GROUP BY 1, CASE WHEN sku_code IN ({owned}) THEN owner_code END "
        "HAVING count(*) > 1) several GROUP BY 2 ORDER BY 1"
    )
    for sku, written in found:
        units = {unit_named(unit): unit for unit in written}
        if len(units) > 1:
            rows = await staged.rows_where("sku_code = $1", sku)
            headers = [each.headers[each.columns["unit"]] for each in staged.layouts if "unit" in each.columns]
            text = (
                f"{sku} is counted in both {' and '.join(units.values())}, which cannot be added up. "
                "Give its quantities in one unit."
            )
            if rows and headers and not suffixed:
                raise ask(rows, text, choice("They are in one unit already", columns={headers[0]: ""}))
            raise StockwiseError(f"{rows}: {text}")
    if suffixed:
        await staged.connection.execute(
            f"UPDATE {staged.name} SET unit = split_part(counted_in, '|', 1) WHERE unit IS NULL AND counted_in <> ''"
        )
        staged.given.add("unit")
