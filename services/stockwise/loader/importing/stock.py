"""Replaces the stock of the warehouses that a stock file covers, keeping their locks and their ledger true."""

from datetime import datetime

from stockwise.loader.importing.losses import check_losses, units_by_warehouse
from stockwise.loader.importing.report import Report, figure, some
from stockwise.loader.importing.staging import Staged
from stockwise.loader.importing.time_zones import value_of
from stockwise.loader.importing.transaction import STOCK_KEY, TABLES, Connection, record, recorded
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import dates
from stockwise_shared._internal.spreadsheets.options import Options
from stockwise_shared._internal.spreadsheets.vocabulary import plain, words

_KEY = ", ".join(STOCK_KEY)
_COVERED = "warehouse_code = ANY($1)"


def _same(left: str, right: str) -> str:
    # Unlike IS NOT DISTINCT FROM, this can be joined by hashing.
    return " AND ".join(f"coalesce({left}.{name}, '') = coalesce({right}.{name}, '')" for name in STOCK_KEY)


async def replace_stock(
    staged: Staged, options: Options, report: Report, now: datetime, *, everywhere: bool, adjust: bool
) -> None:
    """With `adjust`, what changed goes into the ledger."""
    connection = staged.connection
    await connection.execute(
        f"UPDATE {staged.name} s SET owner_code = p.owner_code FROM products p "
        "WHERE p.sku_code = s.sku_code AND s.owner_code IS NULL AND p.owner_code IS NOT NULL"
    )
    await _add_up(staged, options, report)
    after = await units_by_warehouse(connection, "incoming")
    before = await units_by_warehouse(connection, "inventory")
    covered = sorted(after.keys() | before.keys() if everywhere else after)
    had = (await recorded(connection)).get("inventory", set())

    await _carry_locks(connection, covered, report, file_has_locks="locked_qty" in staged.given)
    if not everywhere:
        await check_losses(staged, before, after, options, report)
    if adjust:
        await _adjust_ledger(connection, covered, now, report)
    await connection.execute(f"DELETE FROM inventory WHERE {_COVERED}", covered)
    columns = ", ".join(TABLES["inventory"].c.keys())
    # In the order of the largest index, which then grows at its end only.
    await connection.execute(f"INSERT INTO inventory ({columns}) SELECT {columns} FROM incoming ORDER BY sku_code")

    if before.keys() <= set(covered):
        await connection.execute("DELETE FROM app_loaded_tables WHERE table_name = 'inventory'")
    zoned = await connection.fetchval("SELECT EXISTS (SELECT FROM incoming WHERE zone_code IS NOT NULL)")
    await record(connection, "inventory", {*staged.given, *had & {"locked_qty"}, *(["zone_code"] if zoned else [])})
    for code in covered[:20]:
        units = after.get(code, 0)
        was = f", in place of {figure(before[code])}" if code in before else ""
        report.notes.append(f"Stock in {code}: {figure(units)} unit{'s' * (units != 1)}{was}.")
    if negative := await _examples(connection, "SELECT sku_code FROM incoming WHERE quantity < 0 AND NOT is_deleted"):
        report.warnings.append(f"Stock is below zero, and is counted so, for {negative}.")
    codes = "(SELECT DISTINCT sku_code FROM incoming) codes"
    if twins := await _examples(
        connection, f"SELECT min(sku_code) FROM {codes} GROUP BY lower(sku_code) HAVING count(*) > 1"
    ):
        report.warnings.append(f"Codes that differ only in case count as different products, for {twins}.")


async def _examples(connection: Connection, query: str) -> str:
    rows = await connection.fetch(f"SELECT *, count(*) OVER () FROM ({query}) found ORDER BY 1 LIMIT 5")
    return some([row[0] for row in rows], rows[0][1]) if rows else ""


def _refuse_several_days(staged: Staged, options: Options, added: str) -> None:
    for layout in staged.layouts:
        for place, header in enumerate(layout.headers):
            if plain(header) in words("day_of_stock") - set(map(plain, options.columns)):
                days = {row[place] for row in layout.data() if place < len(row) and dates.readings(row[place])}
                if len(days) > 1:
                    raise StockwiseError(
                        f"{layout.sheet.name} has {added} more than once, and several days in its column {header}. "
                        "If each day's stock is listed, keep one day's rows. If the rows are movements, pass --table "
                        f"inventory_movements. If they are all in stock now, pass --column '{header}=' to add them up."
                    )


async def _add_up(staged: Staged, options: Options, report: Report) -> None:
    """Makes `incoming`, with one row for each key."""
    connection = staged.connection
    add_up = f"""
        CREATE TEMPORARY TABLE incoming AS
        SELECT s.sku_code, s.warehouse_code, s.location_code, coalesce(s.zone_code, l.zone_code) AS zone_code,
            s.batch_no, coalesce(s.stock_type, 'good') AS stock_type, s.is_deleted IS TRUE AS is_deleted,
            s.owner_code,
            sum(s.quantity) AS quantity, coalesce(sum(s.locked_qty), 0) AS locked_qty,
            min(s.expires_on) AS expires_on,
            max({value_of(staged, "updated_at")}) AS updated_at, count(*) AS parts,
            min(coalesce(s.expires_on, 'infinity')) <> max(coalesce(s.expires_on, 'infinity')) AS mixed
        FROM {staged.name} s LEFT JOIN locations l USING (warehouse_code, location_code)
        WHERE s.quantity IS NOT NULL GROUP BY 1, 2, 3, 4, 5, 6, 7, 8
    """
    await connection.execute(add_up)
    if mixed := await _examples(connection, "SELECT DISTINCT sku_code FROM incoming WHERE mixed"):
        # Added up under one date, sound stock would pass for expired or the other way round.
        await connection.execute(
            f"UPDATE {staged.name} s SET batch_no = concat_ws('/', s.batch_no, to_char(s.expires_on, 'YYYY-MM-DD')) "
            "FROM incoming i WHERE i.mixed AND s.expires_on IS NOT NULL AND "
            + " AND ".join(
                f"coalesce(s.{name}, '') = coalesce(i.{name}, '')"
                for name in ("warehouse_code", "location_code", "sku_code", "batch_no")
            )
        )
        await connection.execute(f"DROP TABLE incoming; {add_up}")
        staged.given.add("batch_no")
        report.warnings.append(f"Rows of {mixed} differ only in expiry, so the date is added to their batch number.")
    if added := await _examples(connection, "SELECT DISTINCT sku_code FROM incoming WHERE parts > 1"):
        report.warnings.append(f"Rows with the same place, product, batch and stock type were added up, for {added}.")
        _refuse_several_days(staged, options, added)


async def _carry_locks(connection: Connection, covered: list[str], report: Report, *, file_has_locks: bool) -> None:
    """A file that has locks replaces those of the last file. Any that were made here come on top."""
    imported = f"SELECT {_KEY}, -locked_qty FROM app_imported_locks WHERE {_COVERED} AND $2"
    await connection.execute(
        f"CREATE TEMPORARY TABLE carried AS SELECT {_KEY}, sum(locked_qty) AS locked_qty FROM ("
        f"SELECT {_KEY}, locked_qty FROM inventory WHERE {_COVERED} AND locked_qty <> 0 AND NOT is_deleted "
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
    room, matched = "greatest(i.quantity - i.locked_qty, 0)", f"{_same('i', 'c')} AND NOT i.is_deleted"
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


async def _adjust_ledger(connection: Connection, covered: list[str], now: datetime, report: Report) -> None:
    # A warehouse that has a ledger and gets its first stock file has had no change: the ledger leads up to that stock.
    warehouses = await connection.fetchval(
        "SELECT array_agg(code) FROM unnest($1::text[]) code "
        "WHERE EXISTS (SELECT FROM inventory WHERE warehouse_code = code) "
        "OR NOT EXISTS (SELECT FROM inventory_movements WHERE warehouse_code = code)",
        covered,
    )
    status = await connection.execute(
        f"""
        INSERT INTO inventory_movements (movement_id, type, warehouse_code, location_code, sku_code, batch_no,
            change_qty, before_qty, after_qty, reference_no, occurred_at, owner_code)
        SELECT (SELECT coalesce(max(movement_id), 0) FROM inventory_movements) + row_number() OVER (ORDER BY {_KEY}),
            'adjustment', warehouse_code, location_code, sku_code, batch_no,
            sum(after) - sum(before), sum(before), sum(after), 'import', $2, owner_code
        FROM (
            SELECT {_KEY}, quantity AS before, 0 AS after FROM inventory WHERE NOT is_deleted
            UNION ALL SELECT {_KEY}, 0, quantity FROM incoming WHERE NOT is_deleted
        ) both_sides
        WHERE {_COVERED} GROUP BY {_KEY} HAVING sum(after) <> sum(before)
        """,
        warehouses or [],
        now,
    )
    if count := int(status.split()[-1]):
        report.notes.append(f"Differences that went into the ledger as adjustments: {count:,}.")
