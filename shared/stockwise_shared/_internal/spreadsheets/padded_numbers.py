"""A workbook's numbers that their format shows as codes: 17 as 0017. Calamine reads only their values."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

_LITERAL = r'"[^"]*"|\\.|-'
_PADDED = re.compile(rf"(?:{_LITERAL})*0(?:(?:{_LITERAL})*0)+")


def shown(number: float, number_format: str) -> str | None:
    """None unless the format is of zeros, with or without text among them, such as `0000` or `"P"-000`."""
    if number < 0 or number % 1 or not _PADDED.fullmatch(number_format):
        return None
    parts = re.findall(f"{_LITERAL}|0", number_format)
    digits = list(f"{number:0{parts.count('0')}.0f}")
    # Digits that the format has no zero for go to its first.
    spare = len(digits) - parts.count("0") + 1
    digits[:spare] = ["".join(digits[:spare])]
    return "".join(digits.pop(0) if part == "0" else part.strip('"').removeprefix("\\") for part in parts)


def in_workbook(path: Path, titles: list[str]) -> Iterator[tuple[str, int, int, str]]:
    """Each such cell's sheet, row and column, counted from 0, and its text."""
    for title, row, column, number, number_format in (_xlsx if zipfile.is_zipfile(path) else _xls)(path, titles):
        if text := shown(number, number_format):
            yield title, row, column, text


def _xlsx(path: Path, titles: list[str]) -> Iterator[tuple[str, int, int, float, str]]:
    with zipfile.ZipFile(path) as archive:
        styles = archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b""
    formats = re.findall(r'formatCode="([^"]*)"', styles.decode(errors="replace"))
    # openpyxl is many times slower than calamine, so only a workbook that has such a format is read again.
    if not any(_PADDED.fullmatch(each.replace("&quot;", '"')) for each in formats):
        return
    import openpyxl

    with path.open("rb") as file:
        book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        for sheet in (sheet for sheet in book.worksheets if sheet.title in titles):
            sheet.reset_dimensions()
            for row, cells in enumerate(sheet.iter_rows()):
                for column, cell in enumerate(cells):
                    if isinstance(cell.value, int | float):
                        yield sheet.title, row, column, cell.value, cell.number_format


def _xls(path: Path, titles: list[str]) -> Iterator[tuple[str, int, int, float, str]]:
    import xlrd

    options = {"formatting_info": True, "on_demand": True, "ignore_workbook_corruption": True}
    try:
        with xlrd.open_workbook(path, logfile=io.StringIO(), **options) as book:
            formats = [book.format_map[style.format_key].format_str or "" for style in book.xf_list]
            for sheet in map(book.sheet_by_name, titles) if any(map(_PADDED.fullmatch, formats)) else ():
                for row in range(sheet.nrows):
                    for column, cell in enumerate(sheet.row(row)):
                        if cell.ctype == xlrd.XL_CELL_NUMBER:
                            yield sheet.name, row, column, cell.value, formats[cell.xf_index]
    except (xlrd.XLRDError, xlrd.compdoc.CompDocError) as error:
        raise ValueError(error) from None
