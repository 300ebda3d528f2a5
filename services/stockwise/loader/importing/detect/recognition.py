"""Finds the tables in a file or a folder."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, zip_longest
from pathlib import Path

from stockwise.loader.importing.answers import Answers, Rules
from stockwise.loader.importing.detect import product_columns, site_columns, sites, size_columns, titles
from stockwise.loader.importing.detect.column_checks import check_columns, check_no_stock_is_missed
from stockwise.loader.importing.detect.columns import match_columns
from stockwise.loader.importing.detect.header import find_header, is_header
from stockwise.loader.importing.detect.layout import Layout, NoTable
from stockwise.loader.importing.detect.table_choice import choose_table
from stockwise.loader.importing.kept_plans import KeptPlan, layout_key
from stockwise.loader.importing.questions import Unsettled, at, choice
from stockwise.loader.importing.report import SAMPLE_ROWS, Report
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.sheets import Cell, Sheet, files_in, sheets_in
from stockwise_shared._internal.spreadsheets.vocabulary import kinds, plain, words

_HEADER_WITHIN, _SAMPLE = 50, 2000


@dataclass(frozen=True)
class Memory:
    """What earlier imports have left that bears on a layout."""

    plans: Mapping[str, KeptPlan]
    warehouses: Mapping[str, str]
    """The code for each name, in lower case."""


def tables_in(path: Path, answers: Answers, memory: Memory, report: Report) -> dict[str, list[Layout]]:
    """By table, in the order of loading. A sheet with an open question is not among them."""
    known = partial(is_header, answers=answers)
    sheets = [sheet for file in files_in(path) for sheet in sheets_in(file, answers.sheet, answers.encoding, known)]
    for name in answers.tables.keys() - {sheet.name for sheet in sheets}:
        raise StockwiseError(f"--table names {name!r}, and there are: {', '.join(each.name for each in sheets)}.")
    sheets = [sheet for sheet in sheets if sheet.height != 0] or sheets[:1]
    found: defaultdict[str, list[Layout]] = defaultdict(list)
    passed_over, headed = [], []
    for sheet in (sheet for sheet in sheets if answers.tables.get(sheet.name) != ""):
        try:
            headed.append(_with_header(sheet, answers, memory, is_alone=len(sheets) == 1))
            layouts = _lay_out(headed[-1], memory)
            found[layouts[0].kind.table] += layouts
        except NoTable as reason:
            passed_over.append(reason)
            _pass_over(sheet, reason, report, is_alone=len(sheets) == 1)
        except Unsettled as stop:
            report.plan.questions.append(stop.question)
    _check_answers_fit(answers, headed)
    if not found and not report.plan.questions:
        raise passed_over[0] if passed_over else StockwiseError("--table leaves out every sheet.")
    for layout in found.get("products", ()):
        check_no_stock_is_missed(layout, report, has_stock="inventory" in found)
    if "inventory" in found:
        found["inventory"] = _sheet_to_a_warehouse(found["inventory"], memory, report)
    for layouts in found.values():
        _ask_about_twins(layouts, report)
    _write_plan(headed, [layout for layouts in found.values() for layout in layouts], answers, report)
    return {table: found[table] for table in kinds() if table in found}


def _with_header(sheet: Sheet, answers: Answers, memory: Memory, *, is_alone: bool) -> Layout:
    head = list(islice(sheet.rows(), _HEADER_WITHIN + _SAMPLE))

    def said_about(row_number: int, headers: Sequence[Cell]) -> tuple[Answers, KeptPlan | None, bool]:
        texts = [str(cell) for cell in headers]
        plans = [each for each in answers.sheet_plans if layout_key(each.headers, None) == layout_key(texts, None)]
        kept = memory.plans.get(layout_key(texts, titles.table_of(sheet, head[: row_number - 1])))
        said = answers.model_copy(update={"table": answers.tables.get(sheet.name, answers.table)})
        # A plan that is given takes the place of the kept one.
        rules = max(plans, key=lambda each: each.sheet == sheet.name, default=kept.rules if kept else Rules())
        return said.over(rules), kept, bool(plans or kept)

    # Only a plan may know a header of foreign words for one.
    top = head[:_HEADER_WITHIN]
    planned = (said_about(n, row) for n, row in enumerate(top, 1) if memory.plans or answers.sheet_plans)
    header_row, headers = find_header(sheet, top, next((said for said, _, fits in planned if fits), answers))
    said, kept, _ = said_about(header_row, headers)
    rows = (row for row in head[header_row:] if [str(cell).strip() for cell in row] != headers)
    sample = list(islice(zip_longest(*rows, fillvalue=""), len(headers)))
    sample += [()] * (len(headers) - len(sample))
    titled = titles.table_of(sheet, head[: header_row - 1])
    return Layout(sheet, kinds()["inventory"], header_row, headers, sample, said, kept or KeptPlan(), titled, is_alone)


def _lay_out(headed: Layout, memory: Memory) -> list[Layout]:
    """One layout, or one for each warehouse or size that has a column of stock to itself."""
    if wide := size_columns.by_size(headed) or site_columns.by_warehouse(headed, memory.warehouses):
        return wide
    candidates = [kinds()[headed.answers.table]] if headed.answers.table else kinds().values()
    layouts = [replace(headed, kind=kind) for kind in candidates]
    layouts = [replace(each, columns=match_columns(each)) for each in layouts]
    chosen = choose_table([replace(each, columns=each.telling) for each in layouts])
    layout = replace(headed, kind=chosen.kind)
    layout = product_columns.completed(replace(layout, columns=match_columns(layout, is_chosen=True)))
    check_columns(layout)
    return [layout]


def _pass_over(sheet: Sheet, reason: NoTable, report: Report, *, is_alone: bool) -> None:
    with_figures = sum(any(str(cell)[:1].isdigit() for cell in row[1:]) for row in islice(sheet.rows(), _SAMPLE))
    if is_alone and reason.choices:
        report.ask(at(sheet.name), str(reason), *reason.choices)
    elif not is_alone and with_figures > 1 and titles.table_of(sheet, []) == "inventory":
        leave = choice("Leave it out", tables={sheet.name: ""})
        report.ask(
            at(sheet.name),
            f"It is named like stock, and none of that would be loaded. {reason}",
            *reason.choices,
            leave,
        )
    else:
        report.notes.append(f"{sheet.name} is not one of the tables, and was left out.")


def _check_answers_fit(answers: Answers, headed: list[Layout]) -> None:
    headers = dict.fromkeys(header for layout in headed for header in layout.headers if header)
    for flag, named in (("--column", answers.columns), ("--value", answers.values)):
        for header in named if headed else ():
            if plain(header) not in map(plain, headers):
                raise StockwiseError(f"{flag} names {header!r}, and the headers are: {', '.join(headers)}.")
    keys = {layout_key(layout.headers, None) for layout in headed}
    if headed and answers.sheet_plans and not any(layout_key(p.headers, None) in keys for p in answers.sheet_plans):
        raise StockwiseError(f"The plan is for other headers than these: {', '.join(headers)}.")


def _sheet_to_a_warehouse(layouts: list[Layout], memory: Memory, report: Report) -> list[Layout]:
    """Stock sheets that are all named like warehouses, or said to be, are those. One that sums them up is left out."""
    parts = [layout for layout in layouts if plain(layout.sheet.title) not in words("totals") | words("summary")]
    names = [_warehouse_in_title(each, memory) for each in parts]
    if len(set(names)) < 2 or None in names or len({layout.sheet.path for layout in layouts}) > 1:
        return layouts
    report.notes += [
        f"{each.sheet.name} sums up the others, and was left out." for each in layouts if each not in parts
    ]
    return [replace(layout, warehouse=layout.warehouse or name) for layout, name in zip(parts, names, strict=True)]


def _warehouse_in_title(layout: Layout, memory: Memory) -> str | None:
    title = layout.sheet.title
    said = sites.in_header(title) if "sheets" in layout.answers.choices else None
    return sites.in_name(title) or memory.warehouses.get(title.casefold()) or said


def _ask_about_twins(layouts: list[Layout], report: Report) -> None:
    alike: defaultdict[tuple[str, str | None, str | None], list[Sheet]] = defaultdict(list)
    for layout in layouts:
        alike[layout.sheet.path.stem, layout.warehouse, layout.size].append(layout.sheet)
    table = layouts[0].kind.table
    for twins in (each for each in alike.values() if len(each) > 1):
        text = f"{' and '.join(each.name for each in twins)} are each {table}. Which one is to be loaded?"
        only = [
            choice(f"Only {one.name}", tables={other.name: "" for other in twins if other is not one}) for one in twins
        ]
        if table == "inventory" and not any(each.warehouse or "sheets" in each.answers.choices for each in layouts):
            only.append(
                choice("Each is the stock of the warehouse that it is named after", choices={"sheets": "sites"})
            )
        if table == "inventory":
            text += " If each is a warehouse's, import them in turn, each with its --sheet and --warehouse."
        report.ask(at(twins[0].path.name), text, *only)


def _write_plan(headed: list[Layout], layouts: list[Layout], answers: Answers, report: Report) -> None:
    in_doubt = {question.place.sheet for question in report.plan.questions}
    settled = {layout.sheet.name: layout for layout in layouts}
    for layout in headed:
        name = layout.sheet.name
        if name in settled or name in in_doubt:
            report.plan.sheets.append(settled.get(name, layout).plan(is_settled=name not in in_doubt))
            report.samples[name] = [(header, layout.sample[n][:SAMPLE_ROWS]) for n, header in enumerate(layout.headers)]
        if layout.kept.rules != Rules() and not answers.sheet_plans:
            flags = Answers().over(layout.kept.rules).flags()
            report.notes.append(f"{name} has a layout for which this was answered before: {flags}. --afresh drops it.")
