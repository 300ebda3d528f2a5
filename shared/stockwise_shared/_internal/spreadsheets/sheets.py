"""Files as rows of cells, whatever their format. Nothing here knows what a cell means."""

import csv
import math
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, time, timedelta
from functools import partial, reduce
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import charset_normalizer

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import markup, padded_numbers

Cell = str | float | date | time | timedelta
Rows = Iterator[Sequence[Cell]]

MAX_TEXT_BYTES = 2 * 2**30
MAX_WORKBOOK_BYTES = 512 * 2**20
"""Once unpacked."""
MAX_MARKUP_BYTES = 100 * 2**20
MAX_CELLS = 30_000_000
_MAX_LINE = 2**20
_WORKBOOKS, _TEXTS = (".xlsx", ".xlsm", ".xls"), (".csv", ".tsv")
_WORKBOOK_SIGNS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LIKELY_ENCODINGS, _ENCODING_SAMPLE = ["utf_8", "utf_16", "gb18030", "cp950", "cp1252"], 2**21
_BIG5_WORDS = re.compile("數量|庫存|品名|名稱|編號|料號|品號|日期")
"""A little GBK often passes for Big5, so that needs one of these to show for itself."""
_SAVE_AS_CSV = "Save the sheet as CSV, or split it."


@dataclass
class Sheet:
    path: Path
    title: str
    """The sheet's name in its workbook, or the file's without its ending."""
    name: str
    """What messages call it."""
    rows: Callable[[], Rows]
    """Starts from the top at each call."""
    delimiter: str | None = None
    height: int | None = None
    ends_in_mid_line: bool = False
    """As a file that was copied in part does, and some whole ones too."""


def files_in(path: Path) -> list[Path]:
    if not path.exists():
        raise StockwiseError(f"There is no file or folder {path}.")
    if not path.is_dir():
        return [path]
    found = [
        file
        for file in sorted(path.iterdir())
        if file.suffix.lower() in (*_WORKBOOKS, *_TEXTS) and file.is_file() and not file.name.startswith((".", "~$"))
    ]
    if not found:
        raise StockwiseError(f"{path} holds no CSV, TSV, xlsx or xls file.")
    return found


def sheets_in(path: Path, sheet: str | None, encoding: str | None, is_header: Callable[[str], bool]) -> list[Sheet]:
    if not path.is_file():
        raise StockwiseError(f"{path} is not an ordinary file. Save it as one first.")
    with path.open("rb") as file:
        # The content decides the format: many systems call a web page or plain text .xls.
        if file.read(4) in _WORKBOOK_SIGNS:
            return _workbook(path, sheet)
        file.seek(max(path.stat().st_size - 2, 0))
        ends_in_mid_line = not file.read(2).rstrip(b"\0").endswith((b"\n", b"\r"))
    encoding = encoding or _encoding_of(path)
    with _opened(path, encoding) as text:
        start = text.read(2000)
    if re.match(r"\s*<(\?xml|!|html|head|meta|style|body|div|table|workbook)", start, re.IGNORECASE):
        return _marked_up(path, sheet, encoding)
    if path.suffix.lower() in _WORKBOOKS and start and ("\0" in start or not re.search("[,;\t|]", start)):
        raise _damaged(path, "it holds no table")
    if path.stat().st_size > MAX_TEXT_BYTES:
        raise StockwiseError(f"{path.name} is over the limit of {MAX_TEXT_BYTES >> 30} GB. Split it by warehouse.")

    def fit(delimiter: str) -> tuple[int, int]:
        head = list(islice(_text_rows(path, encoding, delimiter, strict=False), 50))
        known = max((sum(is_header(str(cell)) for cell in row[:200]) for row in head), default=0)
        return known, sum(map(len, head))

    delimiter = max(",;\t|", key=fit)
    rows = partial(_text_rows, path, encoding, delimiter)
    return [Sheet(path, path.stem, path.name, rows, delimiter, ends_in_mid_line=ends_in_mid_line)]


def _encoding_of(path: Path) -> str:
    with path.open("rb") as file:
        sample = file.read(_ENCODING_SAMPLE)
    # A sample must not end inside a character. In none of the encodings does a byte below "0" begin a longer one.
    while len(sample) > _ENCODING_SAMPLE - 2000 and sample[-1] >= ord("0"):
        sample = sample[:-2]
    fitting = charset_normalizer.from_bytes(sample, cp_isolation=_LIKELY_ENCODINGS, threshold=math.inf)
    likely = (each.encoding for each in fitting if each.encoding != "cp950" or _BIG5_WORDS.search(str(each)))
    # They come best first, by how natural the text looks. Bytes that are valid UTF-8 are that, however odd the names.
    return min(likely, key=lambda name: name != "utf_8", default="utf_8")


@contextmanager
def _opened(path: Path, encoding: str) -> Iterator[TextIO]:
    try:
        with path.open(encoding="utf-8-sig" if encoding == "utf_8" else encoding, newline="") as file:
            yield file
    except UnicodeError:
        raise StockwiseError(
            f"{path.name} is {'not a workbook, and ' * (path.suffix.lower() in _WORKBOOKS)}not {encoding} text "
            "throughout. Name its encoding: --encoding gb18030 for GBK, which Chinese Excel saves; --encoding big5 "
            "for Traditional Chinese; --encoding cp1252 for Western Excel."
        ) from None
    except LookupError:
        raise StockwiseError(f"--encoding {encoding} is not a text encoding. Try gb18030, cp1252 or utf-16.") from None


def _text_rows(path: Path, encoding: str, delimiter: str, *, strict: bool = True) -> Rows:
    done = 0
    try:
        with _opened(path, encoding) as file:
            # The bound keeps a file without line ends from being read whole: the reader then refuses its long cell.
            lines = iter(partial(file.readline, _MAX_LINE), "")
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict):
                done += 1
                yield row
    except csv.Error as error:
        if strict:
            raise StockwiseError(
                f"{path.name}, row {done + 1}: a quotation mark is out of place, or a cell is too long ({error})."
            ) from None


def _marked_up(path: Path, wanted: str | None, encoding: str) -> list[Sheet]:
    if path.stat().st_size > MAX_MARKUP_BYTES:
        raise StockwiseError(
            f"{path.name} is HTML or XML over the limit of {MAX_MARKUP_BYTES >> 20} MB. {_SAVE_AS_CSV}"
        )
    with _opened(path, encoding) as file:
        text = file.read()
    try:
        grids = {grid.title: grid for grid in markup.grids_in(text)}
    except ValueError as error:
        raise _damaged(path, error) from None
    if not grids:
        raise _damaged(path, "it holds no table")
    sheets = []
    for title in _named(path, list(grids), wanted) if wanted else grids:
        cells = _unboxed(path, grids[title])
        name = f"{path.name} [{title}]" if title else path.name
        sheets.append(Sheet(path, title or path.stem, name, cells.__iter__, height=len(cells)))
    return sheets


def _unboxed(path: Path, grid: markup.Grid) -> list[list[Cell]]:
    height, width, placed = max(grid.rows, default=-1) + 1, 0, []
    for top, left, box in grid.placed():
        if height * (width := max(width, left + 1)) > MAX_CELLS:
            raise _too_many_cells(path)
        placed.append((top, left, box))
    cells: list[list[Cell]] = [[""] * width for _ in range(height if width else 0)]
    for top, left, box in placed:
        cells[top][left] = box.value
        _merge_down(cells, top, min(top + box.height, height) - 1, left)
    return cells


def _named(path: Path, names: list[str], wanted: str) -> list[str]:
    if found := [name for name in names if name.strip().casefold() == wanted.strip().casefold()]:
        return found
    raise StockwiseError(f"{path.name} has no sheet {wanted}. It has: {', '.join(names) or 'one, with no name'}.")


def _damaged(path: Path, cause: object) -> StockwiseError:
    return StockwiseError(
        f"{path.name} is damaged, or is not a workbook despite its name ({cause}). "
        "Open it in a spreadsheet program and save it as xlsx or CSV."
    )


def _too_many_cells(path: Path) -> StockwiseError:
    return StockwiseError(f"{path.name} spans more than the limit of {MAX_CELLS:,} cells. {_SAVE_AS_CSV}")


def _workbook(path: Path, wanted: str | None) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

    try:
        _check_size(path)
        # From the open file, so that the content decides the format and not the name's ending.
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
            names = _named(path, book.sheet_names, wanted) if wanted else visible or book.sheet_names
            sheets = {name: book.get_sheet_by_name(name) for name in names}
            grids = {name: _cells(sheet) for name, sheet in sheets.items()}
            for name, row, column, code in padded_numbers.in_workbook(path, names):
                grids[name][row][column] = code
            for name, sheet in sheets.items():
                for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
                    _merge_down(grids[name], top, bottom, left)
    except PasswordError:
        raise StockwiseError(f"{path.name} has a password. Save a copy without one.") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError, ValueError) as error:
        raise _damaged(path, error) from None
    return [Sheet(path, name, f"{path.name} [{name}]", grid.__iter__, height=len(grid)) for name, grid in grids.items()]


def _cells(sheet: Any) -> list[list[Cell]]:
    rows = sheet.to_python(skip_empty_area=False)
    return [[str(cell) if isinstance(cell, bool) else cell for cell in row] for row in rows]


def _merge_down(grid: list[list[Cell]], top: int, bottom: int, left: int) -> None:
    """A cell merged down several rows holds for each of them."""
    for row in grid[top + 1 : bottom + 1]:
        if left < len(row):
            first = grid[top][left]
            if isinstance(first, str):
                row[left] = _RepeatedText(first) if first else ""
            else:
                row[left] = _RepeatedNumber(first) if isinstance(first, int | float) else first


class Repeated:
    """The lower part of a merged cell, where a quantity must not count again."""


class _RepeatedNumber(float, Repeated):
    pass


class _RepeatedText(str, Repeated):
    pass


def _check_size(path: Path) -> None:
    too_big = StockwiseError(f"{path.name} unpacks to over the limit of {MAX_WORKBOOK_BYTES >> 20} MB. {_SAVE_AS_CSV}")
    if path.stat().st_size > MAX_WORKBOOK_BYTES:
        raise too_big
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            return
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_WORKBOOK_BYTES:
            raise too_big
        # A sheet is read as a full rectangle, so one stray cell far from the rest can ask for any amount of memory.
        if sum(_area(archive, name) for name in archive.namelist() if name.endswith(".xml")) > MAX_CELLS:
            raise _too_many_cells(path)


def _area(archive: zipfile.ZipFile, name: str) -> int:
    height = width = 0
    tail = b""
    with archive.open(name) as part:
        while block := part.read(2**20):
            # Only cells with content: those that merely have a style close themselves.
            if cells := re.findall(rb' r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>', tail + block):
                columns, rows = map(set, zip(*cells, strict=True))
                height = max(height, *map(int, rows))
                width = max(width, *(reduce(lambda n, letter: n * 26 + letter - 64, column, 0) for column in columns))
            tail = block[-100:]
    return height * width
