"""Imports a file or a folder: finds the tables in it, stages them, and merges them in one transaction."""

from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from zoneinfo import available_timezones

from stockwise.executor.importing import documents, identities, records, sites, stock, time_zones, units
from stockwise.executor.importing.layout import Layout, NoTable, is_header, lay_out
from stockwise.executor.importing.options import Options
from stockwise.executor.importing.report import Report
from stockwise.executor.importing.sheets import files_in, sheets_in
from stockwise.executor.importing.staging import Progress, Staged, stage
from stockwise.executor.importing.transaction import TABLES, clear, importing, publish, record, recorded
from stockwise.executor.importing.vocabulary import kinds, plain, words
from stockwise_shared._errors import StockwiseError


async def import_path(
    loader_url: str, path: Path, options: Options, tell: Progress = lambda _: None, now: datetime | None = None
) -> Report:
    """Tables that include the warehouses' own are the whole picture, and replace everything. Any others are merged."""
    _check_options(options)
    report = Report()
    try:
        layouts = _layouts(path, options, report)
        whole = "warehouses" in layouts and len(layouts) > 1 and not options.warehouse
        async with importing(loader_url, keep=not options.dry_run) as connection:
            staged = [await stage(connection, sheets, options, report, tell) for sheets in layouts.values()]
            if not any(sheet.rows for sheet in report.sheets):
                raise StockwiseError(f"{path.name} has a header and no rows, so nothing was changed.")
            if whole:
                # Stock goes later, once its locks have been carried over.
                await clear(connection, [name for name in TABLES if name != "inventory" or name not in layouts])
                report.notes.append("These tables include the warehouses, so they replace all earlier data.")
            changed = set(TABLES if whole else layouts)
            for each in staged:
                tell(f"Merging {each.kind.table}")
                await _complete(each, options, report)
                changed |= await _merge_records(each, staged, options, report)
                await _merge_rows(each, set(layouts), whole, now or datetime.now(UTC), options, report)
            if not options.dry_run:
                tell("Finishing")
                await publish(connection, changed)
    except OSError as error:
        raise StockwiseError(f"{error.filename or path} cannot be read: {error.strerror or error}.") from None
    return report


def _check_options(options: Options) -> None:
    if options.table and options.table not in kinds():
        raise StockwiseError(f"--table {options.table} is none of {', '.join(kinds())}.")
    if options.timezone and options.timezone not in available_timezones():
        raise StockwiseError(f"--timezone {options.timezone} is not a time zone such as Asia/Shanghai.")
    for header, name in options.columns.items():
        if name and not any(name in kind.fields for kind in kinds().values()):
            fields = ", ".join(kinds()[options.table or "inventory"].fields)
            raise StockwiseError(f"--column '{header}={name}' names no field. Try one of {fields}.")


def _layouts(path: Path, options: Options, report: Report) -> dict[str, list[Layout]]:
    """By table, in the order of loading."""
    sheets = [
        sheet for file in files_in(path) for sheet in sheets_in(file, options, partial(is_header, options=options))
    ]
    sheets = [sheet for sheet in sheets if sheet.height != 0] or sheets[:1]
    found: defaultdict[str, list[Layout]] = defaultdict(list)
    passed_over = []
    for sheet in sheets:
        try:
            layouts = lay_out(sheet, options, alone=len(sheets) == 1)
        except NoTable as reason:
            passed_over.append(reason)
            report.warnings.append(f"{sheet.name} is not one of the tables, and was left out.")
            continue
        found[layouts[0].kind.table] += layouts
    if not found:
        raise passed_over[0]
    if "inventory" in found:
        found["inventory"] = _sheet_to_a_warehouse(found["inventory"], report)
    for layouts in found.values():
        _refuse_twins(layouts)
    headers = [header for layouts in found.values() for layout in layouts for header in layout.headers if header]
    for header in options.columns:
        if plain(header) not in map(plain, headers):
            raise StockwiseError(
                f"--column names {header!r}, and the headers are: {', '.join(dict.fromkeys(headers))}."
            )
    if list(found) == ["products"] and not options.table:
        report.notes.append("No column is known to be a quantity. If one is, pass --column 'HEADER=quantity'.")
    return {table: found[table] for table in kinds() if table in found}


def _sheet_to_a_warehouse(layouts: list[Layout], report: Report) -> list[Layout]:
    """Stock sheets that are all named like warehouses are those warehouses'. One that sums them up is left out."""
    parts = [layout for layout in layouts if plain(layout.sheet.title) not in words("totals") | words("summary")]
    names = [sites.in_name(layout.sheet.title) for layout in parts]
    if len(set(names)) < 2 or None in names or len({layout.sheet.path for layout in layouts}) > 1:
        return layouts
    report.notes += [
        f"{each.sheet.name} sums up the others, and was left out." for each in layouts if each not in parts
    ]
    return [replace(layout, warehouse=layout.warehouse or name) for layout, name in zip(parts, names, strict=True)]


def _refuse_twins(layouts: list[Layout]) -> None:
    seen: dict[tuple[str, str | None], Layout] = {}
    for layout in layouts:
        if (other := seen.setdefault((layout.sheet.path.stem, layout.warehouse), layout)) is not layout:
            way = "Choose one with --sheet" if other.sheet.path == layout.sheet.path else "Import one of them"
            if layout.kind.table == "inventory":
                way += ". If each is a warehouse's, import them in turn, each with its --warehouse"
            raise StockwiseError(f"{other.sheet.name} and {layout.sheet.name} are both {layout.kind.table}. {way}.")


async def _complete(staged: Staged, options: Options, report: Report) -> None:
    """Works out what the rows leave unsaid, and refuses those that still lack something."""
    table = staged.kind.table
    if table.endswith("_lines"):
        await documents.continue_orders(staged)
    if table == "inventory_movements":
        await documents.drop_balances(staged)
    await identities.identify_warehouses(staged, options, report)
    await identities.identify_products(staged, report)
    await identities.identify_partners(staged)
    if table == "inventory_movements":
        await documents.sign_movements(staged, report)
    for name in (group[0] for group in staged.kind.needs):
        if name != "quantity" and (rows := await staged.rows_where(f"{name} IS NULL")):
            way = "Fill it in, or remove the row." if name.endswith("qty") else identities.FILL_IT_IN
            raise StockwiseError(f"{rows}: the {name} is blank. {way}")
        staged.given |= {name} - {"quantity"}
    await units.settle(staged)
    if table == "inventory":
        await stock.split_quantities(staged, report)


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
        await documents.merge_documents(staged)
