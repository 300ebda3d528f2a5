"""Replaces the stock of the warehouses that a stock file covers, keeping their locks and their ledger true."""

from datetime import datetime

from stockwise.loader.importing.apply import holds, stock_losses
from stockwise.loader.importing.apply.losses import Losses
from stockwise.loader.importing.apply.stock_rows import add_up_rows
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report, StockChange, examples, figure
from stockwise.loader.importing.transaction import (
    STOCK_KEY,
    STOCK_PLACE,
    TABLES,
    Connection,
    record,
    recorded,
    same_values,
)

_KEY, _PLACE = ", ".join(STOCK_KEY), ", ".join(STOCK_PLACE)
_ROOM = "greatest(i.quantity - i.locked_qty, 0)"
_COVERED = "warehouse_code = ANY($1)"


async def replace_stock(
    staged: Staged, lost: Losses, report: Report, now: datetime, *, everywhere: bool, adjust: bool
) -> None:
    """With `adjust`, what changed goes into the ledger."""
    connection = staged.connection
    await add_up_rows(staged, report)
    report.stop_at_questions()
    before, after = await stock_losses.compare(staged, lost, report, everywhere=everywhere)
    covered = sorted({*staged.warehouses, *before})
    had = (await recorded(connection)).get("inventory", set())

    held = await holds.before_stock(staged, covered, lost)
    await _carry_locks(connection, covered, report, file_has_locks="locked_qty" in staged.given)
    if adjust:
        await _adjust_ledger(connection, covered, now, report)
    others = await connection.fetchval(f"SELECT EXISTS (SELECT FROM inventory WHERE NOT {_COVERED})", covered)
    await _write(connection, covered)
    await holds.put_back(connection, held, report)

    if not others:
        await connection.execute("DELETE FROM app_loaded_tables WHERE table_name = 'inventory'")
    zoned = await connection.fetchval("SELECT EXISTS (SELECT FROM incoming WHERE zone_code IS NOT NULL)")
    await record(connection, "inventory", {*staged.given, *had & {"locked_qty"}, *(["zone_code"] if zoned else [])})
    report.stock = [StockChange(warehouse=code, before=before.get(code), after=after.get(code, 0)) for code in covered]
    report.plan.replaces += [change.line for change in report.stock[:20]]
    if negative := await examples(connection, "SELECT sku_code FROM incoming WHERE quantity < 0 AND NOT is_deleted"):
        report.warnings.append(f"Stock is below zero, and is counted so, for {negative}.")


async def _write(connection: Connection, covered: list[str]) -> None:
    """Only the rows that differ: most are as they were yesterday, and a row costs more to index than to compare."""
    columns, new = ", ".join((*TABLES["inventory"].c.keys(), "owner_inferred", "user_values")), "incoming"
    if await connection.fetchval(f"SELECT EXISTS (SELECT FROM inventory WHERE {_COVERED})", covered):
        # The rows' hashes are narrow enough to be joined in memory. At 128 bits, no two rows share theirs.
        hashes = ", ".join(f"hashtextextended(text, {seed}) AS {name}" for seed, name in enumerate(("low", "high")))
        texts = f"SELECT ctid AS address, ROW({columns})::text AS text FROM {{}} OFFSET 0"
        rows = f"(SELECT address, {hashes} FROM ({texts}) texts)"
        await connection.execute(
            f"CREATE TEMPORARY TABLE differing AS SELECT old.address AS gone, new.address AS come "
            f"FROM {rows.format(f'inventory WHERE {_COVERED}')} old FULL JOIN {rows.format('incoming')} new "
            "USING (low, high) WHERE old.address IS NULL OR new.address IS NULL",
            covered,
        )
        await connection.execute("DELETE FROM inventory WHERE ctid IN (SELECT gone FROM differing)")
        new = "incoming WHERE ctid IN (SELECT come FROM differing)"
    # In the order of the largest index, which then grows at its end only.
    await connection.execute(f"INSERT INTO inventory ({columns}) SELECT {columns} FROM {new} ORDER BY sku_code")


async def _carry_locks(connection: Connection, covered: list[str], report: Report, *, file_has_locks: bool) -> None:
    """A file that has locks replaces those of the last file. Any others come on top. Holds are put back later."""
    imported = f"SELECT {_KEY}, -locked_qty FROM app_imported_locks WHERE {_COVERED} AND $2"
    await connection.execute(
        f"CREATE TEMPORARY TABLE carried AS SELECT {_KEY}, sum(locked_qty) AS locked_qty FROM ("
        f"SELECT {_KEY}, locked_qty FROM inventory WHERE {_COVERED} AND locked_qty <> 0 AND NOT is_deleted "
        f"UNION ALL SELECT {_KEY}, -quantity FROM app_held_stock WHERE {_COVERED} "
        f"UNION ALL {imported}) locks GROUP BY {_KEY} HAVING sum(locked_qty) > 0",
        covered,
        file_has_locks,
    )
    if file_has_locks:
        await connection.execute(f"DELETE FROM app_imported_locks WHERE {_COVERED}", covered)
        await connection.execute(
            f"INSERT INTO app_imported_locks ({_KEY}, locked_qty) SELECT {_KEY}, locked_qty FROM incoming "
            "WHERE locked_qty <> 0 AND NOT is_deleted"
        )
    if not await connection.fetchval("SELECT EXISTS (SELECT FROM carried)"):
        return
    room, matched = _ROOM, f"{same_values('i', 'c', STOCK_KEY)} AND NOT i.is_deleted"
    await _follow_owners(connection, report)
    for row in await connection.fetch(
        f"SELECT concat_ws(' ', c.warehouse_code, c.location_code, c.batch_no), c.sku_code, c.locked_qty, {room} "
        f"FROM carried c LEFT JOIN incoming i ON {matched} WHERE c.locked_qty > {room} ORDER BY 2, 1"
    ):
        place, sku, locked, left = row
        report.warnings.append(
            f"The lock on {figure(locked)} of {sku} at {place} no longer fits: {figure(left)} stay locked."
        )
    await connection.execute(
        f"UPDATE incoming i SET locked_qty = i.locked_qty + least(c.locked_qty, {room}) FROM carried c WHERE {matched}"
    )


async def _follow_owners(connection: Connection, report: Report) -> None:
    """A lock stays in its place when only one of the two files says whose the stock there is."""
    await connection.execute(
        f"""
        CREATE TEMPORARY TABLE followed AS
        SELECT DISTINCT ON (c.ctid) c.ctid AS address, c.sku_code, i.owner_code,
            count(*) OVER (PARTITION BY c.ctid) AS owners
        FROM carried c JOIN incoming i ON {same_values("i", "c", STOCK_PLACE)} AND NOT i.is_deleted
        WHERE NOT EXISTS (SELECT FROM incoming o WHERE {same_values("o", "c", STOCK_KEY)} AND NOT o.is_deleted)
            AND (i.owner_code IS NULL OR NOT EXISTS (
                SELECT FROM products p WHERE p.sku_code = c.sku_code AND p.owner_code = c.owner_code))
        ORDER BY c.ctid, {_ROOM} DESC, i.owner_code;
        UPDATE carried c SET owner_code = f.owner_code FROM followed f WHERE c.ctid = f.address;
        WITH parts AS (DELETE FROM carried RETURNING *)
        INSERT INTO carried SELECT {_KEY}, sum(locked_qty) FROM parts GROUP BY {_KEY}
        """
    )
    if guessed := await examples(connection, "SELECT sku_code || ' of ' || owner_code FROM followed WHERE owners > 1"):
        report.warnings.append(
            f"Stock that was locked now has several owners. The lock goes to the one with the most there: {guessed}."
        )


async def _adjust_ledger(connection: Connection, covered: list[str], now: datetime, report: Report) -> None:
    # A warehouse that has a ledger and gets its first stock file has had no change: the ledger leads up to that stock.
    warehouses = await connection.fetchval(
        "SELECT array_agg(code) FROM unnest($1::text[]) code "
        "WHERE EXISTS (SELECT FROM inventory WHERE warehouse_code = code) "
        "OR NOT EXISTS (SELECT FROM inventory_movements WHERE warehouse_code = code)",
        covered,
    )
    # Where only one of the two files says whose a place's stock is, only its total can be compared.
    status = await connection.execute(
        f"""
        WITH changes AS (
            SELECT {_KEY}, sum(before) AS before, sum(after) AS after FROM (
                SELECT {_KEY}, quantity AS before, 0 AS after FROM inventory WHERE NOT is_deleted
                UNION ALL SELECT {_KEY}, 0, quantity FROM incoming WHERE NOT is_deleted
            ) both_sides
            WHERE {_COVERED} GROUP BY {_KEY} HAVING sum(after) <> sum(before)
        ), comparable AS (
            SELECT {_PLACE}, before, after,
                CASE WHEN NOT bool_or(owner_code IS NULL AND 0 IN (before, after)) OVER (PARTITION BY {_PLACE})
                THEN owner_code END AS owner_code
            FROM changes
        )
        INSERT INTO inventory_movements (movement_id, type, warehouse_code, location_code, sku_code, batch_no,
            change_qty, before_qty, after_qty, reference_no, occurred_at, owner_code)
        SELECT (SELECT coalesce(max(movement_id), 0) FROM inventory_movements) + row_number() OVER (ORDER BY {_KEY}),
            'adjustment', warehouse_code, location_code, sku_code, batch_no,
            sum(after) - sum(before), sum(before), sum(after), 'import', $2, owner_code
        FROM comparable GROUP BY {_KEY} HAVING sum(after) <> sum(before)
        """,
        warehouses or [],
        now,
    )
    if count := int(status.split()[-1]):
        report.notes.append(f"Differences that went into the ledger as adjustments: {count:,}.")
