"""An import's report as the page shows it and the history keeps it: bounded, and with each sheet's first rows."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time
from itertools import islice, zip_longest
from pathlib import Path

from stockwise.loader.importing import Answers, Question, Report
from stockwise.loader.importing.report import SAMPLE_ROWS, Sample
from stockwise_shared._internal.contracts import imports
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.cells import clean_text
from stockwise_shared._internal.spreadsheets.sheets import Cell, sheets_in
from stockwise_shared._internal.spreadsheets.vocabulary import kinds

_MOST_SHEETS, _MOST_COLUMNS, _LONGEST_CELL, _LONGEST_HEADER = 50, 400, 40, 200
_MOST_QUESTIONS, _MOST_CHOICES, _MOST_LINES, _LONGEST_LINE = 20, 20, 30, 1000
_HEADER_WITHIN = 50


def outlook_of(report: Report, path: Path | None = None, answers: Answers | None = None) -> imports.Outlook:
    """With `path` and `answers`, a file in which no table was found still shows its top, for naming its columns."""
    samples = report.samples or (_top_of(path, answers) if path and answers else {})
    shown = dict(islice(samples.items(), _MOST_SHEETS))
    of_stock = {change.line for change in report.stock}
    return imports.Outlook(
        sheets=[_sheet(name, sample, report, answers, _MOST_COLUMNS // len(shown)) for name, sample in shown.items()],
        stock=[imports.StockChange.model_validate(each, from_attributes=True) for each in report.stock[:1000]],
        replaces=_bounded([line for line in report.plan.replaces if line not in of_stock]),
        notes=_bounded(report.notes),
        warnings=_bounded(report.warnings),
        questions=[_question(each) for each in report.plan.questions[:_MOST_QUESTIONS]],
    )


def _sheet(name: str, sample: Sample, report: Report, answers: Answers | None, most_columns: int) -> imports.Sheet:
    plan = next((each for each in report.plan.sheets if each.sheet == name), None)
    # A sheet with a column for each warehouse is read once for each.
    read = [each for each in report.sheets if each.name == name]
    rules = plan or answers or Answers()
    table = read[0].table if read else rules.table
    totals = {key: float(sum(each.totals.get(key, 0) for each in read)) for each in read for key in each.totals}
    columns = [
        imports.SheetColumn(header=header[:_LONGEST_HEADER], field=rules.column(header), cells=list(map(_shown, cells)))
        for header, cells in sample
        if header
    ]
    return imports.Sheet(
        name=name,
        table=table,
        rows=sum(each.rows for each in read) if read else None,
        totals=totals,
        columns=columns[:most_columns],
        fields=list(kinds().get(table or "", kinds()["inventory"]).fields),
        left_out=_bounded(plan.left_out if plan else []),
    )


def _top_of(path: Path, answers: Answers) -> dict[str, Sample]:
    with suppress(StockwiseError):
        for sheet in sheets_in(path, answers.sheet, answers.encoding, lambda _: False):
            rows = list(islice(sheet.rows(), _HEADER_WITHIN))
            if fullest := max(rows, key=lambda row: sum(cell != "" for cell in row), default=None):
                top = rows[rows.index(fullest) :][: SAMPLE_ROWS + 1]
                columns = zip_longest(*top, fillvalue="")
                return {sheet.name: [(str(header).strip(), cells) for header, *cells in columns]}
    return {}


def _shown(cell: Cell) -> str:
    if isinstance(cell, datetime) and cell.time() == time():
        cell = cell.date()
    return clean_text(cell)[:_LONGEST_CELL]


def _question(asked: Question) -> imports.OpenQuestion:
    choices = [
        imports.Offer(
            label=each.label[:_LONGEST_LINE],
            answers=each.answers.model_dump(mode="json", exclude_defaults=True),
            needs_code=each.needs_code,
        )
        for each in asked.choices[:_MOST_CHOICES]
    ]
    return imports.OpenQuestion(place=str(asked.place), text=asked.text[: 2 * _LONGEST_LINE], choices=choices)


def _bounded(lines: Sequence[str]) -> list[str]:
    distinct = list(dict.fromkeys(lines))
    more = [f"There are {len(distinct) - _MOST_LINES:,} more."] if distinct[_MOST_LINES:] else []
    return [line[:_LONGEST_LINE] for line in distinct[:_MOST_LINES]] + more
