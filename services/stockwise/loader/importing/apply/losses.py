"""Says what a stock file replaces, and refuses one that names no warehouse and seems to be another site's."""

import shlex
from collections.abc import Mapping
from decimal import Decimal

from stockwise.loader.importing.apply.identities import known_warehouses
from stockwise.loader.importing.detect import sites
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.report import Report, figure, some
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.options import Options
from stockwise_shared._internal.spreadsheets.vocabulary import plain

_TELLING_LOCATIONS = 3


async def check_losses(
    staged: Staged, before: Mapping[str, Decimal], after: Mapping[str, Decimal], options: Options, report: Report
) -> None:
    """`before` and `after` have the units by warehouse, of `inventory` and of `incoming`."""
    known = await known_warehouses(staged.connection)
    unconfirmed = []
    for code, sheet in staged.guessed.items():
        ours = {plain(word) for word, its_code in known.items() if its_code == code}
        in_title, in_file = sites.in_name(sheet.title), sites.in_file_name(sheet.path)
        if code not in before or code not in after or ours & {plain(name) for name in (in_title, in_file) if name}:
            continue
        if in_title or sites.is_named_after_one(sheet.path):
            raise _which_warehouse(staged, code, f"is named after another than {code}")
        if "location_code" in staged.given and await _shares_no_location(staged.connection, code):
            raise _which_warehouse(staged, code, f"has none of the locations that hold the stock in {code}")
        unconfirmed.append(code)
    await _report_dropped(staged, sorted(after), report)
    for code in unconfirmed:
        if before[code] != after[code] or await _differs(staged.connection, code):
            flag = f"--warehouse {shlex.quote(code)}"
            restore = "" if options.dry_run else f", and the earlier file again with {flag}"
            report.warnings.append(
                f"{staged.guessed[code].name} names no warehouse, so it replaces all stock in {code}: its "
                f"{figure(after[code])} units take the place of {figure(before[code])}. If it is another site's, keep "
                f"both: import it with --warehouse NEW_CODE{restore}. If it is newer stock of {code}, "
                f"{flag} says so."
            )


async def units_by_warehouse(connection: Connection, table: str) -> dict[str, Decimal]:
    query = f"SELECT warehouse_code, coalesce(sum(quantity) FILTER (WHERE NOT is_deleted), 0) FROM {table} GROUP BY 1"
    return {row[0]: row[1] for row in await connection.fetch(query)}


async def report_emptied(connection: Connection, before: Mapping[str, Decimal], report: Report) -> None:
    """Of the warehouses that had stock until a set of tables replaced everything."""
    after = await units_by_warehouse(connection, "inventory") if before else {}
    if lost := [f"{code} ({figure(units)})" for code, units in sorted(before.items()) if units and code not in after]:
        report.warnings.append(
            f"These tables replace everything, and have no stock for {some(lost)}, which is removed. To keep several "
            "sites, list them all in one set of tables, or import each site's files one by one."
        )


async def _shares_no_location(connection: Connection, code: str) -> bool:
    held = "SELECT location_code FROM inventory WHERE warehouse_code = $1 AND location_code IS NOT NULL"
    query = (
        f"SELECT CASE WHEN EXISTS ({held} AND location_code IN (SELECT location_code FROM incoming)) THEN false "
        f"ELSE (SELECT count(DISTINCT location_code) FROM ({held}) held) >= {_TELLING_LOCATIONS} END"
    )
    return bool(await connection.fetchval(query, code))


async def _differs(connection: Connection, code: str) -> bool:
    """Whether the same total is made up of other products. A checksum spares a join of all the rows."""
    checksum = "SELECT sum(quantity * hashtext(sku_code)) FROM {} WHERE warehouse_code = $1 AND NOT is_deleted"
    query = f"SELECT ({checksum.format('inventory')}) IS DISTINCT FROM ({checksum.format('incoming')})"
    return bool(await connection.fetchval(query, code))


async def _report_dropped(staged: Staged, covered: list[str], report: Report) -> None:
    """A file of another warehouse, or of part of this one, shows as products that had stock and are not in it."""
    dropped = await staged.connection.fetch(
        "SELECT warehouse_code, count(*), min(stocked), sum(units), (array_agg(sku_code ORDER BY units DESC, sku_code))"
        "[:5] FROM (SELECT warehouse_code, sku_code, owner_code, sum(quantity) AS units, "
        "count(*) OVER (PARTITION BY warehouse_code) AS stocked FROM inventory "
        "WHERE warehouse_code = ANY($1) AND NOT is_deleted "
        "GROUP BY 1, 2, 3 HAVING sum(quantity) > 0) had WHERE NOT EXISTS ("
        "SELECT FROM incoming i WHERE i.warehouse_code = had.warehouse_code AND i.sku_code = had.sku_code "
        "AND (i.owner_code <> had.owner_code) IS NOT TRUE) "
        "GROUP BY 1 ORDER BY 1",
        covered,
    )
    for code, products, stocked, units, largest in dropped:
        if code in staged.guessed and 2 * products > stocked:
            raise _which_warehouse(staged, code, f"lacks {products:,} of the {stocked:,} products in stock in {code}")
        report.warnings.append(
            f"The file replaces all stock in {code}, so the products that it does not list lose theirs "
            f"({figure(units)} in all): {some(largest, products)}."
        )


def _which_warehouse(staged: Staged, code: str, doubt: str) -> StockwiseError:
    return StockwiseError(
        f"{staged.guessed[code].name} names no warehouse, and {doubt}, so nothing was changed. To replace all stock "
        f"there, pass --warehouse {shlex.quote(code)}. If it is another warehouse's, pass --warehouse NEW_CODE. "
        "If it is a further part of the same one, join the files."
    )
