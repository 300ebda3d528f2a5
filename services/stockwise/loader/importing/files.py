"""Imports a file or a folder: finds the tables in it, stages them, and merges them in one transaction."""

from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import available_timezones

from stockwise.loader.importing.apply import (
    documents,
    identities,
    losses,
    owned_products,
    owner_changes,
    owners,
    records,
    stock,
    stock_types,
    suppliers_and_costs,
    time_zones,
    units,
    user_values,
)
from stockwise.loader.importing.detect.recognition import tables_in
from stockwise.loader.importing.planning.staging import Progress, Staged, stage
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.transaction import TABLES, clear, importing, publish, record, recorded
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.options import Options
from stockwise_shared._internal.spreadsheets.vocabulary import kinds


async def import_path(
    loader_url: str, path: Path, options: Options, tell: Progress = lambda _: None, now: datetime | None = None
) -> Report:
    """Tables that include the warehouses' own are the whole picture, and replace everything. Any others are merged."""
    _check_options(options)
    report = Report()
    try:
        layouts = tables_in(path, options, report)
        whole = "warehouses" in layouts and len(layouts) > 1 and not options.warehouse
        async with importing(loader_url, keep=not options.dry_run) as connection:
            staged = [await stage(connection, sheets, options, report, tell) for sheets in layouts.values()]
            if not any(sheet.rows for sheet in report.sheets):
                raise StockwiseError(f"{path.name} has a header and no rows, so nothing was changed.")
            changed = await _merge(staged, whole, now or datetime.now(UTC), options, report, tell)
            if not options.dry_run:
                tell("Finishing")
                await publish(connection, changed)
    except OSError as error:
        raise StockwiseError(f"{error.filename or path} cannot be read: {error.strerror or error}.") from None
    return report


async def _merge(
    staged: list[Staged], whole: bool, now: datetime, options: Options, report: Report, tell: Progress
) -> set[str]:
    """Returns the tables that changed. All records go in before any other rows, whose owners follow from them."""
    connection, tables = staged[0].connection, {each.kind.table for each in staged}
    replaced = await losses.units_by_warehouse(connection, "inventory") if whole else {}
    await owned_products.remove_stand_ins(connection)
    await owner_changes.note_owners(connection, staged)
    await user_values.begin(connection)
    if whole:
        # Stock goes later, once its locks have been carried over.
        await clear(connection, [name for name in TABLES if name != "inventory" or name not in tables])
        await user_values.forget_unused(connection, set(TABLES))
        report.notes.append("These tables include the warehouses, so they replace all earlier data.")
    changed = set(TABLES if whole else tables)
    for each in staged:
        tell(f"Merging {each.kind.table}")
        await _complete(each, tables, options, report)
        await user_values.place(each, staged, report)
        changed |= await _merge_records(each, staged, options, report)
    changed |= await owner_changes.apply(connection, staged, report)
    for each in staged:
        tell(f"Merging {each.kind.table}")
        await _merge_rows(each, tables, whole, now, options, report)
    await owners.record_inferred(connection)
    await owned_products.add_stand_ins(connection, report)
    await user_values.finish(connection, changed, report)
    await losses.report_emptied(connection, replaced, report)
    return changed


def _check_options(options: Options) -> None:
    if options.table and options.table not in kinds():
        raise StockwiseError(f"--table {options.table} is none of {', '.join(kinds())}.")
    if options.timezone and options.timezone not in available_timezones():
        raise StockwiseError(f"--timezone {options.timezone} is not a time zone such as Asia/Shanghai.")
    for header, name in options.columns.items():
        if name and not any(name in kind.fields for kind in kinds().values()):
            fields = ", ".join(kinds()[options.table or "inventory"].fields)
            raise StockwiseError(f"--column '{header}={name}' names no field. Try one of {fields}.")


async def _complete(staged: Staged, tables: set[str], options: Options, report: Report) -> None:
    """Works out what the rows leave unsaid, and refuses those that still lack something."""
    table = staged.kind.table
    if table.endswith("_lines"):
        await documents.continue_orders(staged)
    if table == "inventory_movements":
        await documents.drop_balances(staged)
    await identities.identify_warehouses(staged, options, report)
    await identities.identify_partners(staged)
    if table.endswith("_lines"):
        await owners.share_within_orders(staged, report)
    await identities.identify_products(staged, report)
    if table == "inventory_movements":
        await documents.sign_movements(staged, report)
    for name in (group[0] for group in staged.kind.needs):
        if name != "quantity" and (rows := await staged.rows_where(f"{name} IS NULL")):
            way = "Fill it in, or remove the row." if name.endswith("qty") else identities.FILL_IT_IN
            raise StockwiseError(f"{rows}: the {name} is blank. {way}")
        staged.given |= {name} - {"quantity"}
    staged.new_products = await owned_products.admit_owners(staged, products_have_own_file="products" in tables)
    await owners.infer_staged(staged)
    await units.settle(staged)
    if table == "inventory":
        await stock_types.split_quantities(staged, report)
        await suppliers_and_costs.settle(staged, report)


async def _merge_records(staged: Staged, everything: list[Staged], options: Options, report: Report) -> set[str]:
    """Returns the tables that it wrote to. Warehouses come first, since their zones give the other rows' times."""
    own_files = {each.kind.table for each in everything}
    written = set()
    for table in records.TABLES_OF_RECORDS:
        if table == staged.kind.table:
            await records.merge_own(staged, report)
        elif await records.merge_implied(staged, table, report, has_own_file=table in own_files):
            written.add(table)
        if table == "warehouses":
            if options.timezone and "warehouse_code" in staged.given and "warehouses" not in own_files:
                await staged.connection.execute(
                    f"UPDATE warehouses SET timezone = $1 "
                    f"WHERE warehouse_code IN (SELECT warehouse_code FROM {staged.name})",
                    options.timezone,
                )
                await record(staged.connection, table, ["timezone"])
            offsets = set().union(*(each.offsets for each in everything))
            await time_zones.settle(staged.connection, offsets, options, report)
    return written


async def _merge_rows(
    staged: Staged, tables: set[str], whole: bool, now: datetime, options: Options, report: Report
) -> None:
    table = staged.kind.table
    if table == "inventory":
        adjust = "inventory_movements" in (await recorded(staged.connection)).keys() - tables
        await stock.replace_stock(staged, options, report, now, everywhere=whole, adjust=adjust)
    elif table == "inventory_movements":
        await documents.merge_ledger(staged, report)
    elif table not in records.TABLES_OF_RECORDS:
        if table.endswith("_lines"):
            await owners.follow_orders(staged)
        await documents.merge_documents(staged)
