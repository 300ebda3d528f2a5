"""Reads a CSV or Excel file as people save it: finds its header, and which columns are numbers or dates."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from stockwise.executor.sources.digest import is_label
from stockwise.executor.sources.entry import Strict

_TOTALS = {"total", "totals", "grand total", "subtotal", "合计", "总计", "小计"}
_BLANKS = {"", "-", "–", "—", "n/a", "#n/a", "na", "null"}
_NUMBERS = {
    ".": re.compile(r"[-+]?(0|[1-9]\d*|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d+)?([eE][-+]?\d{1,2})?"),
    ",": re.compile(r"[-+]?(0|[1-9]\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?([eE][-+]?\d{1,2})?"),
}
_YEAR_FIRST = re.compile(r"(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?(?:[ T](\d{1,2}):(\d\d)(?::(\d\d))?)?")
_MAX_DIGITS = 15


class Layout(Strict):
    sheet: str | None = None
    header_row: int | None = Field(default=None, ge=1)
    encoding: str = "utf-8-sig"
    decimal: Literal[".", ","] | None = None
    date_format: str | None = None


class Unreadable(Exception):
    """The message names the cause, and the option that would settle it."""


@dataclass(frozen=True)
class Column:
    name: str
    sql_type: str
    values: list[Any]


def read_csv(path: Path, layout: Layout, texts: Collection[str]) -> list[Column]:
    try:
        text = path.read_text(layout.encoding)
    except (UnicodeError, LookupError):
        raise Unreadable("It is not in the encoding expected. Set connection.encoding, such as gbk.") from None
    if "\0" in text:
        raise Unreadable("It is not text in the encoding expected. Set connection.encoding, such as utf-16.")
    delimiter = max(",;\t|", key=lambda one: _fit(text, one))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        grid = list(reader)
    except csv.Error as error:
        raise Unreadable(f"Line {reader.line_num}: {error}.") from None
    # Where commas do not part the cells, they may be decimal signs.
    return _columns(grid, layout, layout.decimal or ("." if delimiter == "," else None), texts)


def read_excel(path: Path, layout: Layout, texts: Collection[str]) -> list[Column]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(path) as book:
            names = book.sheet_names
            filled = [
                name
                for name in names
                if name == layout.sheet or (not layout.sheet and book.get_sheet_by_name(name).height)
            ]
            if len(filled) != 1:
                raise Unreadable(f"Set connection.sheet to one of its sheets: {', '.join(names)}.")
            grid = book.get_sheet_by_name(filled[0]).to_python(skip_empty_area=False)
    except CalamineError as error:
        raise Unreadable(f"It is not a workbook: {error}.") from None
    cells = [[f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row] for row in grid]
    return _columns(cells, layout, ".", texts)


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """How many of the first lines it cuts into the same number of cells, and that number."""
    with suppress(csv.Error, ValueError):
        widths = Counter(len(row) for row in islice(csv.reader(io.StringIO(text[:65_536]), delimiter=delimiter), 50))
        return max((lines, width) for width, lines in widths.items() if width > 1)
    return 0, 0


def _columns(
    grid: Sequence[Sequence[str]], layout: Layout, decimal: str | None, texts: Collection[str]
) -> list[Column]:
    rows = [(line, [cell.strip().strip("\ufeff\u200b") for cell in row]) for line, row in enumerate(grid, 1)]
    rows = [(line, row) for line, row in rows if any(row) and line >= (layout.header_row or 1)]
    if not rows:
        raise Unreadable("It is empty.")
    widest = max(_filled(row) for _, row in rows[:20])
    # A title above the header fills few cells.
    start = 0 if layout.header_row else next(n for n, (_, row) in enumerate(rows) if 2 * _filled(row) > widest)
    header = rows[start][1]
    if twice := [name for name, count in Counter(filter(None, map(str.casefold, header))).items() if count > 1]:
        raise Unreadable(f"Row {rows[start][0]} has the heading {twice[0]} twice. Is connection.header_row needed?")
    body = [(line, row) for line, row in rows[start + 1 :] if row != header and not _is_total(row)]
    for line, row in body:
        if any(cell and not any(header[n : n + 1]) for n, cell in enumerate(row)):
            raise Unreadable(f"Row {line} has a value under no heading. Is connection.header_row needed?")
    columns = ((name, [row[n] if n < len(row) else "" for _, row in body]) for n, name in enumerate(header) if name)
    return [_typed(name, cells, decimal, layout.date_format, name in texts) for name, cells in columns]


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def _is_total(row: Sequence[str]) -> bool:
    """Left in, it would double every sum."""
    return not all(row) and next(filter(None, row)).rstrip(":：").casefold() in _TOTALS


def _typed(name: str, cells: list[str], decimal: str | None, date_format: str | None, is_text: bool) -> Column:
    """A column is of a kind only if all of it is. Codes stay text, so that 001 is not 1."""
    plain = {
        cell: unicodedata.normalize("NFKC", cell).replace("−", "-") for cell in cells if cell.casefold() not in _BLANKS
    }

    def column(sql_type: str, convert: Callable[[str], Any]) -> Column:
        converted = {cell: convert(text) for cell, text in plain.items()}
        return Column(name, sql_type, [converted.get(cell) for cell in cells])

    if not cells or not plain:
        return Column(name, "VARCHAR", [cell or None for cell in cells])
    with suppress(ValueError):
        moments = column("TIMESTAMP", lambda text: _moment(text, date_format))
        if any(moment and moment.time() != datetime.min.time() for moment in moments.values):
            return moments
        return Column(name, "DATE", [moment and moment.date() for moment in moments.values])
    signs = [sign for sign in decimal or ".," if all(map(_NUMBERS[sign].fullmatch, plain.values()))]
    if signs and not is_text and not is_label(name):
        if unclear := [text for text in plain.values() if _number(text, signs[0]) != _number(text, signs[-1])]:
            raise Unreadable(f'In {name}, {unclear[0]} can be read in two ways. Set connection.decimal to "." or ",".')
        numbers = [_number(text, signs[0]) for text in plain.values()]
        if max(map(Decimal.adjusted, numbers)) < _MAX_DIGITS:
            places = min(max(0, *(-int(number.as_tuple().exponent) for number in numbers)), 18)
            return column(f"DECIMAL(38, {places})", lambda text: f"{_number(text, signs[0]):f}")
    return Column(name, "VARCHAR", [cell or None for cell in cells])


def _number(text: str, sign: str) -> Decimal:
    return Decimal(re.sub(rf"[^\deE+\-{sign}]", "", text).replace(",", "."))


def _moment(text: str, date_format: str | None) -> datetime:
    if parts := _YEAR_FIRST.fullmatch(text):
        year, month, day, hour, minute, second = (int(part or 0) for part in parts.groups())
        return datetime(year, month, day, hour, minute, second)  # noqa: DTZ001
    # Whether 01/02 is in January is never guessed.
    if date_format:
        return datetime.strptime(text, date_format)  # noqa: DTZ007
    raise ValueError(text)
