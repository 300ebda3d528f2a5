"""A blank quantity is no zero: a shop leaves it blank for a service, or for goods whose stock it does not count."""

from stockwise.loader.importing.apply.owners import same_product
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import choice
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.transaction import record, recorded
from stockwise_shared._internal.errors import StockwiseError


async def mark(staged: Staged, report: Report) -> None:
    """Before the stock is replaced."""
    connection, name, said = staged.connection, staged.name, staged.said("blanks")
    # In a column for each site, a blank only says that the product is not there.
    single = [n for n, layout in enumerate(staged.layouts) if not layout.sites]
    if rows := await staged.rows_where("quantity IS NULL AND sheet = ANY($1)", single):
        if said == "zero":
            await connection.execute(f"UPDATE {name} SET quantity = 0 WHERE quantity IS NULL")
        elif not await connection.fetchval(f"SELECT EXISTS (SELECT FROM {name} WHERE quantity IS NOT NULL)"):
            raise StockwiseError(
                f"{rows}: every quantity is blank, so no stock would be loaded. "
                "If another column has it, pass --column 'HEADER=quantity'."
            )
        else:
            await _mark_blanks(staged, report, is_confirmed=bool(said))
            report.notes.append(f"{rows}: the quantity is blank, so that stock is not known.")
    if "is_uncounted" in (await recorded(connection)).get("products", ()):
        await connection.execute(
            "UPDATE products p SET is_uncounted = NULL WHERE is_uncounted "
            f"AND EXISTS (SELECT FROM {name} s WHERE {same_product('s', 'p')} AND quantity IS NOT NULL)"
        )


async def _mark_blanks(staged: Staged, report: Report, *, is_confirmed: bool) -> None:
    connection, name = staged.connection, staged.name
    blank = f"SELECT warehouse_code, sku_code FROM {name} GROUP BY 1, 2 HAVING count(quantity) = 0"
    stocked = "SELECT warehouse_code, sku_code FROM inventory WHERE quantity > 0 AND NOT is_deleted"
    if not is_confirmed and (
        rows := await staged.rows_where(f"(warehouse_code, sku_code) IN ({blank} INTERSECT {stocked})")
    ):
        report.ask(
            rows,
            "The quantity is blank, or a spreadsheet's error, for a product that has stock now.",
            choice("A blank means none", choices={"blanks": "zero"}),
            choice("It means that the stock is not counted", choices={"blanks": "unknown"}),
        )
    await connection.execute(
        f"UPDATE products p SET is_uncounted = true FROM {name} s WHERE {same_product('s', 'p')} AND quantity IS NULL "
        "AND NOT EXISTS (SELECT FROM inventory i WHERE i.sku_code = p.sku_code AND warehouse_code <> ALL($1))",
        list(staged.warehouses),
    )
    await record(connection, "products", ["is_uncounted"])
