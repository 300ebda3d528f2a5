"""Finds the tables in a file or a folder."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import islice, zip_longest
from pathlib import Path

from stockwise.loader.importing.detect import sites
from stockwise.loader.importing.detect.columns import check_columns, match_columns
from stockwise.loader.importing.detect.header import find_header, flagged_as, is_header
from stockwise.loader.importing.detect.layout import Layout, NoTable, Sample
from stockwise.loader.importing.detect.table_choice import choose_table
from stockwise.loader.importing.report import Report
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.cells import is_count, split_unit
from stockwise_shared._internal.spreadsheets.options import Options
from stockwise_shared._internal.spreadsheets.sheets import Sheet, files_in, sheets_in
from stockwise_shared._internal.spreadsheets.vocabulary import kinds, plain, words

_HEADER_WITHIN, _SAMPLE = 50, 2000


def tables_in(path: Path, options: Options, report: Report) -> dict[str, list[Layout]]:
    """By table, in the order of loading."""
    sheets = [
        sheet for file in files_in(path) for sheet in sheets_in(file, options, partial(is_header, options=options))
    ]
    sheets = [sheet for sheet in sheets if sheet.height != 0] or sheets[:1]
    found: defaultdict[str, list[Layout]] = defaultdict(list)
    passed_over = []
    for sheet in sheets:
        try:
            layouts = _lay_out(sheet, options, alone=len(sheets) == 1)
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


def _lay_out(sheet: Sheet, options: Options, *, alone: bool) -> list[Layout]:
    """One layout, or one for each warehouse that has a column of stock to itself."""
    head = list(islice(sheet.rows(), _HEADER_WITHIN + _SAMPLE))
    header_row, headers = find_header(sheet, head[:_HEADER_WITHIN], options)
    rows = (row for row in head[header_row:] if [str(cell).strip() for cell in row] != headers)
    sample = list(islice(zip_longest(*rows, fillvalue=""), len(headers)))
    sample += [()] * (len(headers) - len(sample))
    if wide := _by_warehouse(Layout(sheet, kinds()["inventory"], header_row, headers, {}), sample, options):
        return wide
    candidates = [kinds()[options.table]] if options.table else kinds().values()
    layouts = [
        Layout(sheet, kind, header_row, headers, match_columns(kind, headers, sample, options)) for kind in candidates
    ]
    chosen = choose_table([replace(each, columns=each.telling) for each in layouts], sample, options, alone=alone)
    layout = next(each for each in layouts if each.kind is chosen.kind)
    check_columns(layout, sample, options, alone=alone)
    return [layout]


def _by_warehouse(layout: Layout, sample: Sample, options: Options) -> list[Layout]:
    kind, headers = layout.kind, layout.headers
    named = {
        place: name
        for place, header in enumerate(headers)
        if (name := sites.in_name(re.sub(r".*\((.+)\)$", r"\1", header)))
        and ("(" not in header or kind.fields["quantity"].rank(header) is not None)
        and flagged_as(header, options) is None
        and any(numbers.readings(split_unit(cell)[0]) for cell in sample[place])
    }
    if len(named) < 2 or len(set(named.values())) < len(named) or options.table not in (None, kind.table):
        return []
    columns = match_columns(
        kind, ["" if place in named else header for place, header in enumerate(headers)], sample, options
    )
    # A column of totals is the sum of these, and any other figure of stock cannot be shared out among them.
    shared = {name: at for name, at in columns.items() if name == "safety_stock" or not is_count(kind.fields[name])}
    total = columns.get("quantity")
    if shared.keys() & {"warehouse_code", "warehouse_name"} or not shared.keys() & kind.needs[0]:
        return []
    if total is not None and (flagged_as(headers[total], options) or not _is_sum(total, list(named), sample)):
        return []
    spent = frozenset((*named, *columns.values()))
    return [
        replace(layout, columns={**shared, "quantity": place}, warehouse=name, spent=spent)
        for place, name in named.items()
    ]


def _is_sum(total: int, parts: list[int], sample: Sample) -> bool:
    sums = [sum(numbers.readings(cell).get("point", 0) for cell in sample[place]) for place in (total, *parts)]
    return sums[0] == sum(sums[1:])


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
