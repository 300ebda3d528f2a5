"""Stock files that have a column for each kind of stock: good, damaged, frozen or available, packed or loose."""

from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report
from stockwise_shared._internal.errors import StockwiseError

_PARTS = {"good_qty", "available_qty", "damaged_qty", "frozen_qty", "inspection_qty", "restricted_qty"}
_FIGURES = ", ".join(("locked_qty", *sorted(_PARTS)))


async def unpack(staged: Staged) -> None:
    """Works out the stock that is given as whole packs and loose units."""
    packed = [n for n, each in enumerate(staged.layouts) if "packs" in each.columns and "quantity" not in each.columns]
    if not packed:
        return
    if rows := await staged.rows_where("packs <> 0 AND (pack_size > 0) IS NOT TRUE AND sheet = ANY($1)", packed):
        raise StockwiseError(f"{rows}: the size of its packs is not given. Fill it in, or remove the row.")
    await staged.connection.execute(
        f"UPDATE {staged.name} SET quantity = coalesce(packs * pack_size, 0) + coalesce(loose_units, 0) "
        "WHERE coalesce(packs, loose_units) IS NOT NULL AND sheet = ANY($1)",
        packed,
    )
    staged.given.add("quantity")


async def split_quantities(staged: Staged, report: Report) -> None:
    """Gives each kind a row, with its quantity and its locks."""
    connection, given = staged.connection, staged.given
    if "is_damaged" in given:
        await connection.execute(f"UPDATE {staged.name} SET stock_type = 'damaged' WHERE is_damaged")
        given.add("stock_type")
    if staged.has_marks:
        await connection.execute(
            f"UPDATE {staged.name} SET stock_type = mark WHERE mark = 'damaged' "
            "OR (mark = 'frozen' AND stock_type IS DISTINCT FROM 'damaged'); "
            f"UPDATE {staged.name} SET locked_qty = quantity WHERE mark = 'locked'"
        )
        given |= {"stock_type", *(["locked_qty"] if await staged.rows_where("mark = 'locked'") else [])}
    if given & _PARTS:
        damaged = "coalesce(damaged_qty, 0)"
        frozen = "coalesce(frozen_qty, 0) + coalesce(inspection_qty, 0) + coalesce(restricted_qty, 0)"
        good = f"coalesce(quantity - {damaged} - ({frozen}), good_qty, available_qty + coalesce(locked_qty, 0))"
        if "quantity" not in given:
            # A blank among figures is none of that kind.
            good = f"coalesce({good}, CASE WHEN num_nonnulls({_FIGURES}) > 0 THEN coalesce(locked_qty, 0) END)"
        locked = "locked_qty"
        if "available_qty" in given and given & {"quantity", "good_qty"}:
            withheld = f"CASE WHEN coalesce(stock_type, 'good') = 'good' THEN {good} - available_qty END"
            locked = f"greatest({withheld}, coalesce(locked_qty, 0))"
            if await staged.rows_where(f"{withheld} > coalesce(locked_qty, 0)"):
                report.notes.append("Good stock that the file does not count as available is taken as locked.")
            given.add("locked_qty")
        if not given & {"quantity", "good_qty"}:
            report.notes.append("No column has the stock on hand, so it is what is available and what is locked.")
        await connection.execute(f"UPDATE {staged.name} SET quantity = {good}, locked_qty = {locked}")
        carried = [name for column in staged.user_columns for name in column.staged_names]
        carried += ["supplier_code", "supplier_name", "unit_cost"]
        shared = (
            "sheet, row_no, warehouse_code, zone_code, location_code, sku_code, owner_code, batch_no, expires_on, "
            "is_deleted, owner_inferred"
        ) + "".join(f", {name}" for name in carried)
        await connection.execute(
            f"INSERT INTO {staged.name} ({shared}, stock_type, quantity) "
            f"SELECT {shared}, kind, amount FROM {staged.name}, "
            f"LATERAL (VALUES ('damaged', {damaged}), ('frozen', {frozen})) part (kind, amount) WHERE amount <> 0"
        )
        given |= {"quantity", *(["stock_type"] if given & _PARTS - {"good_qty", "available_qty"} else [])}
