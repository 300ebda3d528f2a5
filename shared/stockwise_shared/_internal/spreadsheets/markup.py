"""The tables that web systems save under an .xls name: HTML, and Excel 2003's XML."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from html.parser import HTMLParser
from xml.etree import ElementTree

_OFFICE = "{urn:schemas-microsoft-com:office:spreadsheet}"


@dataclass
class Box:
    """A cell, which may span several."""

    value: str | float = ""
    height: int = 1
    width: int = 1
    column: int | None = None
    """From 0. Without it, the next free one."""


@dataclass
class Grid:
    title: str = ""
    rows: dict[int, list[Box]] = field(default_factory=dict)

    def placed(self) -> Iterator[tuple[int, int, Box]]:
        """Each box with its row and column."""
        covered: list[tuple[int, int, int]] = []
        for top, boxes in self.rows.items():
            covered = sorted(span for span in covered if span[2] > top)
            left, ahead = 0, covered[::-1]
            for box in boxes:
                left = left if box.column is None else box.column
                while ahead and ahead[-1][0] <= left:
                    left = max(left, ahead.pop()[1])
                yield top, left, box
                if box.height > 1:
                    covered.append((left, left + box.width, top + box.height))
                left += box.width


def grids_in(text: str) -> list[Grid]:
    """Raises ValueError if the markup is broken or cut short."""
    if "<Workbook" in text[:2000]:
        try:
            return list(_worksheets(ElementTree.fromstring(text.lstrip())))
        except ElementTree.ParseError as error:
            raise ValueError(error) from None
    page = _Page()
    page.feed(text)
    page.close()
    if page.depth:
        raise ValueError("its table is cut short")
    return [page.grid] if page.grid.rows else []


def _count(text: str | None, least: int) -> int:
    return max(int(text), least) if text and text.strip().isdecimal() else least


def _worksheets(book: ElementTree.Element) -> Iterator[Grid]:
    for sheet in book.iter(f"{_OFFICE}Worksheet"):
        grid, number = Grid(sheet.get(f"{_OFFICE}Name", "")), 0
        for row in sheet.iter(f"{_OFFICE}Row"):
            number = _count(row.get(f"{_OFFICE}Index"), number + 1)
            grid.rows[number - 1] = [_box(cell) for cell in row.findall(f"{_OFFICE}Cell")]
        if "Hidden" not in sheet.findtext("{*}WorksheetOptions/{*}Visible", ""):
            yield grid


def _box(cell: ElementTree.Element) -> Box:
    down, across, index = (_count(cell.get(_OFFICE + name), 0) for name in ("MergeDown", "MergeAcross", "Index"))
    box = Box("", down + 1, across + 1, index - 1 if index else None)
    if (data := cell.find(f"{_OFFICE}Data")) is not None:
        box.value = "".join(data.itertext())
        if data.get(f"{_OFFICE}Type") == "Number":
            with suppress(ValueError):
                box.value = float(box.value)
    return box


class _Page(HTMLParser):
    """All of a page's tables make one grid, as in a spreadsheet: the title or the header often has its own."""

    def __init__(self) -> None:
        super().__init__()
        self.grid = Grid()
        self.depth = 0
        self._row: list[Box] = []
        self._box: Box | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self.depth, self._box = self.depth + 1, None
        elif tag == "tr":
            self._row, self._box = self.grid.rows.setdefault(len(self.grid.rows), []), None
        elif tag in ("td", "th"):
            self._box = Box("", _count(dict(attrs).get("rowspan"), 1), _count(dict(attrs).get("colspan"), 1))
            self._row.append(self._box)
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self._box = None
        if tag == "table":
            self.depth = max(self.depth - 1, 0)

    def handle_data(self, data: str) -> None:
        if self._box and self.lasttag not in ("script", "style"):
            self._box.value = f"{self._box.value}{data}"
