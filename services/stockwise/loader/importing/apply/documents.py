"""Merges order lines, tasks, counts and the ledger. Each replaces its earlier self, so a second import adds nothing."""

from stockwise.loader.importing.apply import user_values
from stockwise.loader.importing.apply.time_zones import value_of
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report, figure
from stockwise.loader.importing.transaction import TABLES, default_sql, record, same_values
from stockwise_shared._internal.errors import StockwiseError

_PROGRESS = {
    "inbound_orders": ("planned_qty", "received_qty", "completed", "receiving"),
    "outbound_orders": ("ordered_qty", "shipped_qty", "shipped", "pending"),
}


async def merge_documents(staged: Staged) -> None:
    """An order's lines, a count's lines and a task are each replaced whole."""
    table = staged.kind.table
    document, *line = TABLES[table].primary_key.columns.keys()
    await staged.connection.execute(f"DELETE FROM {table} WHERE {document} IN (SELECT {document} FROM {staged.name})")
    values = _values(staged)
    if line and ("line_no" not in values or await staged.rows_where("line_no IS NULL")):
        values["line_no"] = f"row_number() OVER (PARTITION BY {document} ORDER BY sheet, row_no)"
    else:
        await _refuse_repeats(staged, ", ".join((document, *line)))
    await _insert(staged, values)


async def merge_ledger(staged: Staged, report: Report) -> None:
    """Replaces what the file covers: in each of its warehouses, its products' movements of its types over its span.

    No more than that, because receipts and shipments, or products, or owners, are often exported apart.
    """
    connection, values = staged.connection, _values(staged)
    status = await connection.execute(
        f"DELETE FROM inventory_movements m USING (SELECT warehouse_code, min({values['occurred_at']}) AS first, "
        f"max({values['occurred_at']}) AS last FROM {staged.name} s GROUP BY 1) span "
        "WHERE m.warehouse_code = span.warehouse_code AND m.occurred_at BETWEEN span.first AND span.last "
        f"AND m.sku_code IN (SELECT sku_code FROM {staged.name}) "
        f"AND coalesce(m.type, '') IN (SELECT split_part(coalesce(type, ''), ' ', 1) FROM {staged.name}) "
        f"AND (m.owner_code IS NULL OR m.owner_code IN (SELECT DISTINCT owner_code FROM {staged.name}) OR $1)",
        "owner_code" not in staged.given and bool(await staged.rows_where("owner_code IS NULL")),
    )
    if replaced := int(status.split()[-1]) + await _remove_misowned(staged, values):
        report.notes.append(f"Earlier movements of the same days, products and types that were replaced: {replaced:,}.")
    if "type" in values:
        values["type"] = "split_part(s.type, ' ', 1)"
    unusable = "movement_id IS NULL OR movement_id IN (SELECT movement_id FROM inventory_movements)"
    if "movement_id" in values:
        await _refuse_repeats(staged, "movement_id")
    if "movement_id" not in values or await staged.rows_where(unusable):
        last = await connection.fetchval("SELECT coalesce(max(movement_id), 0) FROM inventory_movements")
        values["movement_id"] = f"{last} + row_number() OVER (ORDER BY {values['occurred_at']}, sheet, row_no)"
    await _insert(staged, values)


async def _remove_misowned(staged: Staged, values: dict[str, str]) -> int:
    """The very movements that the file has, stored under another owner. Returns how many."""
    numbered = [f"m.{name} = s.{name}" for name in ("movement_id", "reference_no") if name in values]
    if "owner_code" not in staged.given or not numbered:
        return 0
    same = same_values("m", "s", ("warehouse_code", "location_code", "sku_code", "batch_no", "reference_no"))
    status = await staged.connection.execute(
        f"DELETE FROM inventory_movements m USING {staged.name} s WHERE {same} AND m.change_qty = s.change_qty "
        f"AND m.occurred_at = {values['occurred_at']} AND ({' OR '.join(numbered)})"
    )
    return int(status.split()[-1])


async def drop_balances(staged: Staged) -> None:
    """A ledger's row with only a balance, such as the opening one, is no movement."""
    await staged.connection.execute(
        f"DELETE FROM {staged.name} WHERE coalesce(change_qty, in_qty, out_qty) IS NULL AND after_qty IS NOT NULL"
    )


async def sign_movements(staged: Staged, report: Report) -> None:
    """Puts units out below zero. Most rows show how a file writes them, and those with the other sign are reversals."""
    connection, name = staged.connection, staged.name
    unsigned = "(sum(sign({0})), sum({0})) > (0, 0)"
    if staged.given & {"in_qty", "out_qty"}:
        await connection.execute(
            f"UPDATE {name} s SET change_qty = coalesce(in_qty, 0) + coalesce(out_qty, 0) * way FROM ("
            f"SELECT sheet, CASE WHEN {unsigned.format('out_qty')} THEN -1 ELSE 1 END AS way FROM {name} GROUP BY 1"
            ") file WHERE s.sheet = file.sheet AND coalesce(in_qty, out_qty) IS NOT NULL"
        )
        staged.given.add("change_qty")
    outward = "(type = 'shipment' OR type LIKE '% out') AND coalesce(in_qty, out_qty) IS NULL"
    await connection.execute(
        f"UPDATE {name} SET change_qty = -change_qty WHERE {outward} AND (sheet, type) IN ("
        f"SELECT sheet, type FROM {name} WHERE {outward} GROUP BY 1, 2 HAVING {unsigned.format('change_qty')})"
    )
    for sheet in report.sheets:
        sheet.totals.pop("change_qty", None)
    sums = f"SELECT sum(greatest(change_qty, 0)), -sum(least(change_qty, 0)) FROM {name} HAVING count(*) > 0"
    for units_in, units_out in await connection.fetch(sums):
        report.notes.append(f"The movements bring {figure(units_in)} in and take {figure(units_out)} out.")
        if not units_out and not staged.given & {"type", "in_qty", "out_qty"}:
            report.warnings.append(
                "No movement has a type or a minus sign, so all count as units in. "
                "If they went out, pass --column 'HEADER=out_qty' for the quantity."
            )


async def continue_orders(staged: Staged) -> None:
    """Exports write an order's own columns on its first line only, and often no status that says how far it is."""
    connection, name, orders = staged.connection, staged.name, staged.kind.table.removesuffix("_lines") + "s"
    if await staged.rows_where("order_no IS NULL"):
        # A row with a date or a partner of its own is another order, whose number is missing.
        await connection.execute(
            f"UPDATE {name} s SET order_no = above.order_no FROM (SELECT sheet, order_no, row_no, "
            f"lead(row_no, 1, 2147483647) OVER (PARTITION BY sheet ORDER BY row_no) AS next FROM {name} "
            "WHERE order_no IS NOT NULL) above, generate_series(above.row_no + 1, "
            f"least(above.next - 1, (SELECT max(row_no) FROM {name}))) n WHERE s.sheet = above.sheet AND s.row_no = n "
            "AND s.order_no IS NULL AND coalesce(s.created_at, s.partner_code, s.partner_name) IS NULL"
        )
    wanted, done, complete, begun = _PROGRESS[orders]
    if done in staged.given:
        await connection.execute(
            f"UPDATE {name} s SET status = o.status FROM (SELECT order_no, CASE "
            f"WHEN bool_and(coalesce({done}, 0) >= {wanted}) THEN '{complete}' "
            f"WHEN order_no IN (SELECT order_no FROM {orders}) THEN NULL "
            f"WHEN sum({done}) > 0 THEN '{begun}' ELSE 'pending' END AS status "
            f"FROM {name} GROUP BY 1 HAVING count(status) = 0) o WHERE s.order_no = o.order_no AND o.status IS NOT NULL"
        )
        if await staged.rows_where("status IS NOT NULL"):
            staged.given.add("status")


def _values(staged: Staged) -> dict[str, str]:
    table = staged.kind.table
    own = [column.name for column in TABLES[table].c if column.name in staged.given]
    return {name: default_sql(table, name, value_of(staged, name)) for name in own}


async def _refuse_repeats(staged: Staged, key: str) -> None:
    if rows := await staged.rows_where(
        f"({key}) IN (SELECT {key} FROM {staged.name} GROUP BY {key} HAVING count(*) > 1)"
    ):
        raise StockwiseError(f"{rows}: the same {key.replace(',', ' and')} stands more than once.")


async def _insert(staged: Staged, values: dict[str, str]) -> None:
    table = staged.kind.table
    stored = values | {"owner_code": "s.owner_code", "owner_inferred": "s.owner_inferred"}
    stored["user_values"] = user_values.as_json(user_values.of_table(staged, table))
    await staged.connection.execute(
        f"INSERT INTO {table} ({', '.join(stored)}) SELECT {', '.join(stored.values())} FROM {staged.name} s"
    )
    await record(staged.connection, table, values)
