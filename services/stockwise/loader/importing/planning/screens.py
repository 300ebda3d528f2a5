"""Holds each row against the words in its deciding columns: it counts, is left out, is marked, or is asked about."""

from collections.abc import Callable, Sequence
from functools import partial

from stockwise.loader.importing.answers import KEEP, SKIP, word_in
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.detect.meanings import Deciding, allowed_values, deciding_columns
from stockwise.loader.importing.questions import Question, at, choice, question
from stockwise_shared._internal.spreadsheets.cells import NULL, Remembered, clean_text
from stockwise_shared._internal.spreadsheets.sheets import Cell

ASK = "?"
_VERDICTS = (SKIP, "draft", "void", ASK, "reversed", "cancelled", "damaged", "frozen", "locked", "undoing", "")
"""Where a row's columns disagree, the earliest holds. All but SKIP and ASK are staged with the row, in `mark`."""
_MOST_WORDS = 20
_LABELS = {
    SKIP: "Leave its rows out",
    KEEP: "Its rows count",
    "void": "Its rows were never posted, or were cancelled",
    "reversed": "Its rows were reversed",
    "frozen": "It is on hand and not available",
    "locked": "It is good stock that is reserved",
}


class Screens:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._columns = [(each, Remembered(partial(self._verdict, each))) for each in deciding_columns(layout)]
        self.converters = {
            each.field: Remembered(partial(self._value, each)) for each, _ in self._columns if each.field
        }
        """For the fields that have a list of values."""
        self._unknown: dict[int, dict[str, tuple[str, int]]] = {each.place: {} for each, _ in self._columns}

    def _value(self, column: Deciding, cell: Cell) -> str:
        meaning = column.meaning(cell)
        allowed = allowed_values(self._layout.kind.fields[column.field]) if column.field else ()
        return meaning if meaning and meaning in allowed else NULL

    def _verdict(self, column: Deciding, cell: Cell) -> str:
        meaning = column.meaning(cell) or ASK
        if meaning != ASK and self._layout.kind.table == "inventory_movements" and column.undoes(cell):
            return "undoing"
        return meaning if meaning in _VERDICTS and self._value(column, cell) == NULL else ""

    def of(
        self, columns: Sequence[Sequence[Cell]], row_numbers: Sequence[int], leave_out: Callable[[str, int], None]
    ) -> list[str] | None:
        """Each row's verdict, or None if they all just count."""
        telling = [
            (each, verdicts) for each, verdicts in self._columns if any(map(verdicts.__getitem__, columns[each.place]))
        ]
        if not telling:
            return None
        found = []
        for n, number in enumerate(row_numbers):
            own = [verdicts[columns[each.place][n]] for each, verdicts in telling]
            found.append(verdict := min(own, key=_VERDICTS.index))
            if verdict == SKIP:
                leave_out(telling[own.index(SKIP)][0].why_skipped, number)
            for (each, _), its in zip(telling, own, strict=True) if verdict == ASK else ():
                if its == ASK and len(unknown := self._unknown[each.place]) < _MOST_WORDS:
                    cell = columns[each.place][n]
                    unknown.setdefault(word_in(cell), (clean_text(cell), number))
        return found

    def questions(self) -> list[Question]:
        found = []
        for column, _ in self._columns:
            header = self._layout.headers[column.place]
            for word, number in self._unknown[column.place].values():
                choices = [
                    choice(_LABELS.get(meaning, f"It is {meaning}"), values={header: {word: meaning}})
                    for meaning in dict.fromkeys(column.offered)
                ]
                if column.place not in self._layout.columns.values() or column.field not in (None, "type", "status"):
                    choices.append(choice("The whole column is beside the point", columns={header: ""}))
                text = f"{word[:60]!r} {column.doubt}. What does it mean?"
                found.append(question(at(self._layout.sheet.name, [number], column=header), text, *choices))
        return found
