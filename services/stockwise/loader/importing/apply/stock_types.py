"""Stock files that have a column for each kind of stock: good, damaged, frozen or available."""

from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report
from stockwise_shared._internal.errors import StockwiseError

_PARTS = {"good_qty", "available_qty", "damaged_qty", "frozen_qty", "inspection_qty", "restricted_qty"}


async def split_quantities(staged: Staged, report: Report) -> None:
    """Gives each kind a row, with its quantity and its locks."""
    connection, given = staged.connection, staged.given
    if "is_damaged" in given:
        await connection.execute(f"UPDATE {staged.name} SET stock_type = 'damaged' WHERE is_damaged")
        given.add("stock_type")
    if given & _PARTS:
        damaged = "coalesce(damaged_qty, 0)"
        frozen = "coalesce(frozen_qty, 0) + coalesce(inspection_qty, 0) + coalesce(restricted_qty, 0)"
        good = f"coalesce(quantity - {damaged} - ({frozen}), good_qty, available_qty + coalesce(locked_qty, 0))"
        locked = "locked_qty"
        if "available_qty" in given and given & {"quantity", "good_qty"}:
            withheld = f"CASE WHEN coalesce(stock_type, 'good') = 'good' THEN {good} - available_qty END"
            locked = f"greatest({withheld}, coalesce(locked_qty, 0))"
            if await staged.rows_where(f"{withheld} > coalesce(locked_qty, 0)"):
                report.notes.append("Good stock that the file does not count as available is taken as locked.")
            given.add("locked_qty")
        if not given & {"quantity", "good_qty"}:
            report.warnings.append("No column has the stock on hand, so it is taken as what is available or locked.")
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
    if rows := await staged.rows_where("quantity IS NULL"):
        if not await connection.fetchval(f"SELECT EXISTS (SELECT FROM {staged.name} WHERE quantity IS NOT NULL)"):
            raise StockwiseError(
                f"{rows}: every quantity is blank. If another column has it, pass --column 'HEADER=quantity'."
            )
        report.warnings.append(f"{rows}: the quantity is blank, so no stock is recorded there.")
