"""A CSV or Excel file as typed columns. Cells are read as an import reads them, but here no header is known ahead."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

from pydantic import Field

from stockwise.executor.sources.digest import is_label
from stockwise.executor.sources.entry import Strict
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import dates, numbers
from stockwise_shared._internal.spreadsheets.cells import CONTROLS, SHEET_ERRORS
from stockwise_shared._internal.spreadsheets.conventions import DateOrder, DecimalMark
from stockwise_shared._internal.spreadsheets.sheets import Cell, Repeated, Sheet, sheets_in
from stockwise_shared._internal.spreadsheets.totals import TotalWords
from stockwise_shared._internal.spreadsheets.vocabulary import spellings
from stockwise_shared._internal.text.terms import spelled_out

_T = TypeVar("_T")
_BLANKS = {"", "-", "–", "—", "n/a", "#n/a", "na", "null", "none", "nan", "\\n", *map(str.casefold, SHEET_ERRORS)}
_HEADING = re.compile(r"[^\d,;\t|]+")
_LEADING_ZERO = re.compile(r"0\d")
_CURRENCIES = "$€£¥￥"
_YEAR = re.compile(r"\d{4}")
_SERIAL = re.compile(r"[3-5]\d{4}(\.\d+)?")
_NOTE = re.compile(r"[^\d:：]{1,20}[:：]|\W|.*(\s\S+){2}|.*[\u4e00-\u9fff]{8}")

_Row = tuple[int, Sequence[Cell]]


class Layout(Strict):
    sheet: str | None = None
    header_row: int | None = Field(default=None, ge=1)
    encoding: str | None = None
    decimal: DecimalMark | None = None
    date_order: DateOrder | None = None


@dataclass(frozen=True)
class Column:
    name: str
    sql_type: str
    values: list[Any]


def read(path: Path, layout: Layout, declared: Mapping[str, str]) -> list[Column]:
    """`declared` has, by column, the JSON type or format of the parameter that is compared with it."""
    try:
        sheets = sheets_in(path, layout.sheet, layout.encoding, lambda text: bool(_HEADING.fullmatch(text)))
        filled = [(sheet, rows) for sheet in sheets if (rows := _rows(sheet, layout))]
    except StockwiseError as error:
        raise StockwiseError(str(error).replace("--encoding", "connection.encoding")) from None
    if not filled:
        raise StockwiseError("The file is empty.")
    if len(filled) > 1:
        raise StockwiseError(f"Set connection.sheet to one of {', '.join(sheet.title for sheet, _ in filled)}.")
    ((sheet, rows),) = filled
    header, body = _parted(rows, layout)
    # Where commas part the cells, they are hardly decimal marks as well.
    usual = "point" if sheet.delimiter in (",", None) else None
    return [
        _typed(name, [(line, row[n] if n < len(row) else "") for line, row in body], layout, usual, declared.get(name))
        for n, name in enumerate(header)
        if name
    ]


def _rows(sheet: Sheet, layout: Layout) -> list[_Row]:
    rows = enumerate(([_stripped(cell) for cell in row] for row in sheet.rows()), 1)
    return [(line, row) for line, row in rows if _filled(row) and line >= (layout.header_row or 1)]


def _stripped(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = (cell if cell.isprintable() else CONTROLS.sub("", cell)).strip()
    return cell if text == cell else text


def _parted(rows: list[_Row], layout: Layout) -> tuple[list[str], list[_Row]]:
    widest = max(_filled(row) for _, row in rows[:20])
    # A title above the header fills few cells.
    start = 0 if layout.header_row else next(n for n, (_, row) in enumerate(rows) if 2 * _filled(row) > widest)
    at, header = rows[start][0], [" ".join(_text(cell).split()) for cell in rows[start][1]]
    if twice := [name for name, count in Counter(filter(None, map(str.casefold, header))).items() if count > 1]:
        raise StockwiseError(f"Row {at} has the heading {twice[0]} twice. Is connection.header_row needed?")
    body = list(_without_totals([(line, row) for line, row in rows[start + 1 :] if row != rows[start][1]]))
    while body and _filled(header) > 2 and _is_note(body[-1][1]):
        body.pop()
    for line, row in body:
        if any(cell != "" and not any(header[n : n + 1]) for n, cell in enumerate(row)):
            raise StockwiseError(f"Row {line} has a value under no heading. Is connection.header_row needed?")
        if len(row) == 1 and _filled(header) > 2:
            raise StockwiseError(f"Row {line} has one cell where the header has {_filled(header)}.")
    return header, body[1:] if _is_units(body) else body


def _filled(row: Sequence[Cell]) -> int:
    return sum(cell != "" for cell in row)


def _is_amount(cell: Cell) -> bool:
    return bool(numbers.readings(str(cell).strip(_CURRENCIES)))


def _is_units(body: list[_Row]) -> bool:
    """Whether the first row only has words such as kg, each above a number."""
    if len(body) < 2 or _filled(body[0][1]) == len(body[0][1]):
        return False
    pairs = [(cell, below) for cell, below in zip(body[0][1], body[1][1], strict=False) if cell != ""]
    return all(_HEADING.fullmatch(str(cell)) and _is_amount(below) for cell, below in pairs)


def _without_totals(body: list[_Row]) -> Iterator[_Row]:
    """Left in, they would double every sum. A total has one label, or its group's name and one, and else figures."""
    totals = TotalWords()
    above: Sequence[Cell] = ()
    for line, row in body:
        place = next((n for n, cell in enumerate(row[:3]) if totals.may_mark(cell)), None)
        if place is not None:
            same = [*above[: place + 1], *[""] * (place + 1)]
            rest = (cell for cell in row[place + 1 :] if cell != "" and not totals.may_mark(cell))
            # With its group's name before it, only gaps tell a subtotal from a row whose kind is "Total".
            heads = all(cell in ("", same[n]) for n, cell in enumerate(row[:place]))
            has_gaps = not any(row[:place]) or _filled(row) < _filled(above)
            if heads and has_gaps and all(map(_is_amount, rest)) and totals.mark(row[place], same[place], ()):
                continue
        above = row
        yield line, row


def _is_note(row: Sequence[Cell]) -> bool:
    """Below the table: a sentence alone in its row, or captions such as `Printed: 1 May`."""
    cells = [str(cell) for cell in row if cell != ""]
    return all(map(_NOTE.match, cells)) and (len(cells) == 1 or all(re.search("[:：]", cell) for cell in cells))


def _is_about_days(name: str) -> bool:
    return any(re.search(rf"(?<![a-z]){word}$", spelled_out(name)) for word in spellings("day_endings"))


def _typed(name: str, cells: list[tuple[int, Cell]], layout: Layout, usual: str | None, declared: str | None) -> Column:
    """A column is of a kind only if all of it is. Codes stay text, so that 001 is not 1."""
    lines = {cell: line for line, cell in reversed(cells) if str(cell).casefold() not in _BLANKS}
    as_dates, as_numbers = declared in ("date", "date-time"), declared in ("number", "integer")
    # A spreadsheet's serial numbers are days only under a heading that says so.
    as_dates |= not declared and _is_about_days(name) and all(_SERIAL.fullmatch(_text(cell)) for cell in lines)
    is_code = declared == "string" or is_label(name) or any(_LEADING_ZERO.match(str(cell)) for cell in lines)

    if as_numbers or (lines and not as_dates and not is_code):
        # Amounts in two currencies are not numbers of one kind.
        signs = "".join({sign for cell in lines for sign in str(cell) if sign in _CURRENCIES})
        read = {
            cell: numbers.readings(cell.replace(signs[0], "") if signs and isinstance(cell, str) else cell)
            for cell in lines
        }
        if as_numbers or all(read.values()):
            amounts = _settled(name, read, lines, "decimal", layout.decimal, usual)
            places = max((-int(amount.as_tuple().exponent) for amount in amounts.values()), default=0)
            # A number merged down several rows counts once.
            values = [None if isinstance(cell, Repeated) else amounts.get(cell) for _, cell in cells]
            return Column(name, f"DECIMAL(38, {max(places, 0)})", [_digits(value) for value in values])
    if as_dates or (lines and all(_YEAR.search(str(cell)) and not numbers.readings(cell) for cell in lines)):
        found = {cell: dates.readings(cell, year_may_lead=layout.date_order == "ymd") for cell in lines}
        if as_dates or all(found.values()):
            return _moments(name, _settled(name, found, lines, "date_order", layout.date_order, None), cells)
    return Column(name, "VARCHAR", [_text(cell) or None for _, cell in cells])


def _settled(
    name: str,
    readings: Mapping[Cell, Mapping[str, _T]],
    lines: Mapping[Cell, int],
    option: str,
    given: str | None,
    usual: str | None,
) -> dict[Cell, _T]:
    """Each cell's value under the one convention that fits them all."""
    possible = {given} if given else {style for found in readings.values() for style in found}
    for cell in sorted(readings, key=lines.__getitem__):
        if not (possible := possible & readings[cell].keys()):
            raise StockwiseError(f"Row {lines[cell]}: {name} has {cell}, which does not read like the rest of it.")
    possible = {usual} if usual and usual in possible else possible
    for cell, found in readings.items():
        if len({found[style] for style in possible}) > 1:
            raise StockwiseError(
                f"Row {lines[cell]}: {name} has {cell}, which can be read in two ways. "
                f"Set connection.{option} to {' or '.join(sorted(possible))}."
            )
    return {cell: found[min(possible)] for cell, found in readings.items()}


def _moments(name: str, read: Mapping[Cell, datetime], cells: list[tuple[int, Cell]]) -> Column:
    """Instants, if each has an offset. Otherwise as the file's own clock shows them."""
    if all(moment.tzinfo for moment in read.values()):
        return Column(name, "TIMESTAMPTZ", [read.get(cell) for _, cell in cells])
    days = all(moment.time() == time() for moment in read.values())
    plain = {cell: moment.date() if days else moment.replace(tzinfo=None) for cell, moment in read.items()}
    return Column(name, "DATE" if days else "TIMESTAMP", [plain.get(cell) for _, cell in cells])


def _digits(amount: Decimal | None) -> str | None:
    return None if amount is None else f"{amount:f}"


def _text(cell: Cell) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
