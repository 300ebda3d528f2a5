"""Reads a column that is no known field. Nothing in it is refused, and all its cells decide whether it is numbers."""

import re
from datetime import datetime, time

from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.cells import MAX_TEXT, NULL, SHEET_ERRORS, Remembered, clean_text
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import spellings

MARKS = ("point", "comma")
_CODE_LIKE = re.compile(r"0\d.*|\d{10,}|\+.{8,}|\d+[eE]\d+|[\d.,]+E\+\d+")
_WHOLE = re.compile(r"-?\d{1,9}", re.ASCII)
_WITH_POINT = re.compile(r"-?\d{1,9}\.(\d{1,2}|\d{4,9})", re.ASCII)


class UserCells:
    def __init__(self, header: str) -> None:
        self.filled = False
        self.was_cut = False
        self.marks = set() if _names_a_code(header) else set(MARKS)
        """The decimal marks under which every cell so far is a number."""
        self.depends_on_mark = False
        self.converted = Remembered(self._convert)
        """Three of COPY's columns for each cell: its text, and its number under each of MARKS."""

    def _convert(self, cell: Cell) -> str:
        is_day = isinstance(cell, datetime) and cell.time() == time()
        text = clean_text(str(cell)[:10] if is_day else cell)
        if not text or text in SHEET_ERRORS:
            return f"{NULL}\t{NULL}\t{NULL}"
        self.filled = True
        self.was_cut |= len(text) > MAX_TEXT
        found = self._readings(cell, text) if self.marks else {}
        self.marks.intersection_update(found)
        self.depends_on_mark |= len(set(found.values())) > 1
        return "\t".join((text[:MAX_TEXT].replace("\\", "\\\\"), *(found.get(mark, NULL) for mark in MARKS)))

    @staticmethod
    def _readings(cell: Cell, text: str) -> dict[str, str]:
        if _CODE_LIKE.fullmatch(text):
            return {}
        if _WHOLE.fullmatch(text):
            return dict.fromkeys(MARKS, text)
        if isinstance(cell, str) and _WITH_POINT.fullmatch(text):
            return {"point": text}
        found = numbers.readings(cell if isinstance(cell, float) else text)
        return {mark: f"{number:f}" for mark, number in found.items()}


def _names_a_code(header: str) -> bool:
    """`Route no` and `CarrierID` have labels to split by, though these are 1, 2 and 3."""
    last = re.split(r"[\s_./-]+|(?<=[a-z])(?=[A-Z#])", header.rstrip("."))[-1].casefold()
    return any(last == word or (not word.isascii() and last.endswith(word)) for word in spellings("code_endings"))
