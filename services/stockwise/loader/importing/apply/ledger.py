"""Merges movements into the ledger, in the place of those that earlier files had of the same days."""

from stockwise.loader.importing.apply.documents import insert, refuse_repeats, values_of
from stockwise.loader.importing.apply.losses import Losses
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.questions import at
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.transaction import same_values

_TELLING_ROWS = 10


async def merge(staged: Staged, lost: Losses, report: Report) -> None:
    """Replaces what the file covers: in each of its warehouses, its products' movements of its types over its span.

    No more than that, because receipts and shipments, or products, or owners, are often exported apart.
    """
    connection, values = staged.connection, values_of(staged)
    # A document that is void by now takes its earlier self with it.
    said = f"(TABLE {staged.name} UNION ALL TABLE void_movements)" if staged.has_marks else staged.name
    status = await connection.execute(
        f"DELETE FROM inventory_movements m USING (SELECT warehouse_code, min({values['occurred_at']}) AS first, "
        f"max({values['occurred_at']}) AS last FROM {said} s GROUP BY 1) span "
        "WHERE m.warehouse_code = span.warehouse_code AND m.occurred_at BETWEEN span.first AND span.last "
        f"AND m.sku_code IN (SELECT sku_code FROM {said} s) "
        f"AND coalesce(m.type, '') IN (SELECT split_part(coalesce(type, ''), ' ', 1) FROM {said} s) "
        f"AND (m.owner_code IS NULL OR m.owner_code IN (SELECT DISTINCT owner_code FROM {staged.name}) OR $1)",
        "owner_code" not in staged.given and bool(await staged.rows_where("owner_code IS NULL")),
    )
    if replaced := int(status.split()[-1]) + await _remove_misowned(staged, values):
        report.plan.replaces.append(f"Earlier movements of the same days, products and types: {replaced:,}.")
    if replaced >= _TELLING_ROWS and replaced > 2 * (rows := sum(sheet.rows for sheet in staged.reports)):
        place = at(staged.layouts[0].sheet.name)
        lost.add(place, f"Its {rows:,} movements would replace {replaced:,} of the same days, products and types.")
    if "type" in values:
        values["type"] = "split_part(s.type, ' ', 1)"
    unusable = "movement_id IS NULL OR movement_id IN (SELECT movement_id FROM inventory_movements)"
    if "movement_id" in values:
        # The lines of one document often share its number.
        repeated = f"movement_id IN (SELECT movement_id FROM {staged.name} GROUP BY 1 HAVING count(*) > 1)"
        if await staged.rows_where(repeated):
            line = (
                "movement_id, warehouse_code, sku_code, change_qty, coalesce(location_code, ''), coalesce(batch_no, '')"
            )
            await refuse_repeats(staged, line, "movement")
            unusable = "true"
    if "movement_id" not in values or await staged.rows_where(unusable):
        last = await connection.fetchval("SELECT coalesce(max(movement_id), 0) FROM inventory_movements")
        values["movement_id"] = f"{last} + row_number() OVER (ORDER BY {values['occurred_at']}, sheet, row_no)"
    await insert(staged, values)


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
