"""Merges order lines, tasks, counts and the ledger. Each replaces its earlier self, so a second import adds nothing."""

from stockwise.executor.importing.report import Report
from stockwise.executor.importing.staging import Staged
from stockwise.executor.importing.time_zones import value_of
from stockwise.executor.importing.transaction import TABLES, default_sql, record
from stockwise_shared._errors import StockwiseError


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

    No more than that, because receipts and shipments, or products, are often exported apart.
    """
    connection, values = staged.connection, _values(staged)
    status = await connection.execute(
        f"DELETE FROM inventory_movements m USING (SELECT warehouse_code, min({values['occurred_at']}) AS first, "
        f"max({values['occurred_at']}) AS last FROM {staged.name} s GROUP BY 1) span "
        "WHERE m.warehouse_code = span.warehouse_code AND m.occurred_at BETWEEN span.first AND span.last "
        f"AND m.sku_code IN (SELECT sku_code FROM {staged.name}) "
        f"AND coalesce(m.type, '') IN (SELECT split_part(coalesce(type, ''), ' ', 1) FROM {staged.name})"
    )
    if replaced := int(status.split()[-1]):
        report.notes.append(f"Earlier movements of the same days, products and types that were replaced: {replaced:,}.")
    if "type" in values:
        values["type"] = "split_part(s.type, ' ', 1)"
        if not await staged.rows_where("change_qty < 0"):
            outward = "s.type = 'shipment' OR s.type LIKE '% out'"
            values["change_qty"] = f"CASE WHEN {outward} THEN -s.change_qty ELSE s.change_qty END"
    unusable = "movement_id IS NULL OR movement_id IN (SELECT movement_id FROM inventory_movements)"
    if "movement_id" in values:
        await _refuse_repeats(staged, "movement_id")
    if "movement_id" not in values or await staged.rows_where(unusable):
        last = await connection.fetchval("SELECT coalesce(max(movement_id), 0) FROM inventory_movements")
        values["movement_id"] = f"{last} + row_number() OVER (ORDER BY {values['occurred_at']}, sheet, row_no)"
    await _insert(staged, values)


async def net_movements(staged: Staged) -> None:
    """A ledger with a column each for in and out gets its change from them."""
    if staged.given & {"in_qty", "out_qty"}:
        await staged.connection.execute(
            f"UPDATE {staged.name} SET change_qty = coalesce(in_qty, 0) - abs(coalesce(out_qty, 0)) "
            "WHERE coalesce(in_qty, out_qty) IS NOT NULL"
        )
        staged.given.add("change_qty")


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
    await staged.connection.execute(
        f"INSERT INTO {table} ({', '.join(values)}) SELECT {', '.join(values.values())} FROM {staged.name} s"
    )
    await record(staged.connection, table, values)
