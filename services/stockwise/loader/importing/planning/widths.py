"""Tells a text file's row that only lacks its last cells from one whose cells stand under the wrong headers."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from stockwise.loader.importing.detect.layout import Layout
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.cells import Remembered, is_blank, is_count
from stockwise_shared._internal.spreadsheets.sheets import Cell

_SAMPLE = 500
_FIGURE = re.compile(r"[-+(]?[\d.,' ]*\d[-)]?")
_SPLIT_NUMBER = re.compile(r"-?[1-9]\d{0,2},\d{3}(\.\d+)?")


def _shape(cell: Cell) -> str:
    text = str(cell).strip()
    return (
        "" if is_blank(cell) else "figure" if _FIGURE.fullmatch(text) else "code" if re.search(r"\d", text) else "word"
    )


class Widths:
    """What the sheet's rows are like, by those that have the usual number of cells."""

    def __init__(self, layout: Layout, needed: Sequence[int]) -> None:
        self._layout, self._needed, self._shapes = layout, needed, Remembered(_shape)
        self._counts = [place for name, place in layout.columns.items() if is_count(layout.kind.fields[name])]
        rows = [row for row in islice(layout.data(), _SAMPLE) if any(map(self._shapes.__getitem__, row[1:]))]
        rows = [row for row in rows if [str(cell).strip() for cell in row] != layout.headers]
        lengths, width = Counter(map(len, rows)), len(layout.headers)
        # Rows that are longer than the header are the rule only if all are.
        self.usual = width if lengths[width] else min(lengths, key=lambda n: (-lengths[n], n), default=width)
        full = [row for row in rows if len(row) == self.usual]
        self._seen = [{self._shapes[cell] for cell in column} - {""} for column in zip(*full, strict=True)]
        short = sum(count for length, count in lengths.items() if length < self.usual)
        self.is_trimmed = short > 1 and not any(is_blank(row[-1]) for row in full)
        """Whether whatever wrote the file leaves off a row's last cells if they are blank."""
        self.is_ragged = 2 * len(full) <= len(rows)

    def refuse_shifted(self, number: int, row: Sequence[Cell]) -> None:
        """A delimiter inside a value pushes the cells after it to the right, and a missing one pulls them left."""
        delimiter = self._layout.sheet.delimiter
        is_long = len(row) > self.usual
        # Among shorter rows, a full one too may owe its length to a number such as 1,300.
        is_split = (is_long or (self.is_ragged and len(row) == self.usual)) and self._splits_a_number(row)
        overflows = not all(map(is_blank, row[len(self._layout.headers) :]))
        if overflows or is_split or (is_long and not self._fits(row, strictly=True)):
            raise StockwiseError(
                f"{self._layout.sheet.name}, row {number} has more cells than it should. "
                f"A value that holds {delimiter!r} needs quotation marks around it."
            )
        if len(row) < self.usual and not self.is_trimmed and not self._is_likely(row):
            raise self.lacks_cells(number)

    def lacks_cells(self, number: int) -> StockwiseError:
        return StockwiseError(
            f"{self._layout.sheet.name}, row {number} has fewer cells than the header, so a value may stand in the "
            "wrong column or the file may be cut short. Put the missing cell in, even if it is blank, or export again."
        )

    def may_be_shifted(self, row: Sequence[Cell]) -> bool:
        if len(row) >= self.usual:
            return False
        if self.is_trimmed:
            return not self._fits(row)
        gap = [""] * (self.usual - len(row))
        return any(self._is_likely([*row[:place], *gap, *row[place:]]) for place in range(len(row)) if any(row[place:]))

    def _is_likely(self, row: Sequence[Cell]) -> bool:
        return all(place < len(row) and not is_blank(row[place]) for place in self._needed) and self._fits(row)

    def _fits(self, row: Sequence[Cell], *, strictly: bool = False) -> bool:
        for cell, seen in zip(row, self._seen, strict=False):
            shape = self._shapes[cell]
            is_near = not seen or (shape != "figure" and seen != {"figure"})
            if shape and shape not in seen and (strictly or not is_near):
                return False
        return True

    def _splits_a_number(self, row: Sequence[Cell]) -> bool:
        pairs = (",".join(map(str, row[place : place + 2])) for place in self._counts if place + 1 < len(row))
        return self._layout.sheet.delimiter == "," and any(map(_SPLIT_NUMBER.fullmatch, pairs))
