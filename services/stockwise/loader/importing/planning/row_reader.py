"""Reads a sheet's data a block at a time and a column at a time, which keeps memory flat and Python's share small."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import compress, islice, repeat, takewhile
from typing import cast

from sqlalchemy import Numeric

from stockwise.loader.importing.answers import KEEP, SKIP, word_in
from stockwise.loader.importing.detect import sites
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.planning import footnotes, outline
from stockwise.loader.importing.planning.dating import Days
from stockwise.loader.importing.planning.decimal_marks import mark_beside
from stockwise.loader.importing.planning.screens import ASK, Screens
from stockwise.loader.importing.planning.widths import Widths
from stockwise.loader.importing.questions import Question, ask, at, choice, question, some
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import numbers
from stockwise_shared._internal.spreadsheets.cells import (
    NULL,
    BadCell,
    Converters,
    Remembered,
    Style,
    TwoReadings,
    are_plain_codes,
    clean_text,
    is_blank,
    is_code,
    is_count,
    split_unit,
)
from stockwise_shared._internal.spreadsheets.sheets import Cell, Repeated
from stockwise_shared._internal.spreadsheets.totals import TotalWords
from stockwise_shared._internal.spreadsheets.user_cells import UserCells
from stockwise_shared._internal.spreadsheets.vocabulary import pattern, plain, spellings, words

_BLOCK, _MOST_REMARKS = 1000, 20
_FREE_TEXT = ("name", "category")
_CODE = re.compile(r"[!-~]*\d[!-~]*")
_CAPTION = re.compile(r"\D+(：|: |:$|(?<=[\u4e00-\u9fff]):)|```")


class Reader:
    def __init__(self, layout: Layout, user_places: Sequence[int], days: Days | None) -> None:
        self.layout, answers = layout, layout.answers
        self.user_cells = {place: UserCells(layout.headers[place]) for place in user_places}
        self.rows = 0
        self.filled: set[str] = set()
        """The fields that had a value."""
        self.totals: list[tuple[int, Decimal, bool]] = []
        """Of each totals row: its number, its amount, and whether a word says that it is one."""
        self.last_row = 0
        """The number of the last row of data."""
        self.screened = Decimal(0)
        """The amount of the rows that their words left out, which the sheet's total may include."""
        self.remarks: deque[tuple[int, Sequence[Cell]]] = deque(maxlen=_MOST_REMARKS)
        self.has_second_header = self.has_marks = False
        self.captions: dict[int, str] = {}
        """By row, the warehouses that captions name for the rows below them."""
        for number, row in enumerate(islice(layout.sheet.rows(), layout.header_row - 1), 1):
            self._note_caption(number, row)
        columns, kind = layout.telling, layout.kind
        needed = [[name for name in group if name in columns] for group in kind.needs]
        self._identity = [columns[name] for name in needed[0]]
        self.amounts = [name for group in needed for name in group if self._is_amount(name)]
        self._numeric = [place for name, place in columns.items() if self._is_amount(name)]
        self._left_out: Counter[str] = Counter()
        self._examples: defaultdict[str, list[int]] = defaultdict(list)
        self._suspect = Remembered(self._is_suspect)
        self._totals = TotalWords()
        self._labels = [place for place in {0, *columns.values()} if place not in map(columns.get, _FREE_TEXT)]
        self._above: Cell | None = None
        self._row_above: Sequence[Cell] = ()
        self._tail: deque[tuple[int, Sequence[Cell]]] = deque(maxlen=footnotes.COMPARED)
        self._fill_down, self._dittos = answers.fill_down, frozenset(spellings("ditto"))
        self._grouped = bool(self.amounts) and outline.is_grouped(layout, columns[self.amounts[0]])
        self._counts = [place for name, place in columns.items() if is_count(kind.fields[name])]
        self._texts = [place for name, place in columns.items() if place not in self._numeric and name != "unit"]
        chinese = bool(re.search(r"[\u4e00-\u9fff]", "".join(layout.headers)))
        # Where a comma marks decimals, it does not also part the cells.
        point_is_usual = chinese or layout.sheet.delimiter == ","
        usual_mark = layout.kept.decimal or ("point" if point_is_usual else mark_beside(layout, self._counts))
        self._may_repeat = {*self._texts, *user_places, *({*layout.columns.values()} - {*columns.values()})}
        fields = [kind.fields[name] for name in layout.columns]
        self.converters = Converters(
            fields,
            self._cells,
            decimal=Style(answers.decimal, usual_mark),
            date_order=Style(answers.date_order, layout.kept.date_order),
            chinese=chinese,
        )
        self._screens = Screens(layout)
        self.converters.of |= self._screens.converters
        self._days = days if answers.choices.get("days") == "latest" else None
        amount = [columns[name] for name in self.amounts[:1] if name not in ("in_qty", "out_qty") and not layout.sites]
        self._widths = Widths(layout, [self._identity[0], *amount])
        self._shifted: list[int] = []
        self._short_row = self._last_read = 0
        said = (answers.meanings(layout.headers[place]) for place in self._identity)
        self._products = {word for each in said for word, meaning in each.items() if meaning == KEEP}

    @property
    def ends_in_total(self) -> bool:
        return bool(self.totals) and self.totals[-1][0] > self.last_row

    def is_said_to_count(self, label: Cell) -> bool:
        return bool(self._products) and word_in(label) in self._products

    def questions(self) -> list[Question]:
        found = self._screens.questions()
        is_cut = self.layout.sheet.ends_in_mid_line and not self._widths.is_trimmed
        if is_cut and self._short_row and self._short_row == self._last_read:
            raise self._widths.lacks_cells(self._short_row)
        if self._shifted:
            text = "A cell is missing. If it is not the last, put it in: the cells after it stand in the wrong columns."
            only_last = choice("Short rows only lack their last cells", choices={"short-rows": "end"})
            found.append(question(at(self.layout.sheet.name, self._shifted), text, only_last))
        return found

    def _is_amount(self, name: str) -> bool:
        return isinstance(self.layout.kind.fields[name].column.type, Numeric)

    def _cells(self, names: list[str]) -> Iterator[Cell]:
        places = [self.layout.columns[name] for name in names]
        return (row[place] for row in self.layout.data() for place in places if place < len(row))

    def blocks(self) -> Iterator[bytes]:
        """COPY's text format: each row's number, its mark, the units after its quantities, its fields, and the rest."""
        data, first = self.layout.data(), self.layout.header_row + 1
        while rows := list(islice(data, _BLOCK)):
            row_numbers: Sequence[int] = range(first, first + len(rows))
            first, self._last_read = first + len(rows), row_numbers[-1]
            columns, codes = self._columns_if_plain(rows)
            if columns is None:
                kept = [(n, row) for n, raw in zip(row_numbers, rows, strict=True) if (row := self._sift(n, raw))]
                if not kept:
                    continue
                row_numbers, columns = [n for n, _ in kept], list(zip(*(row for _, row in kept), strict=True))
            else:
                self._data_goes_on(columns[self._identity[0]][-1], rows[-1])
            marks: Iterable[str] = repeat("")
            if verdicts := self._verdicts(columns, row_numbers):
                stay = [verdict not in (SKIP, ASK) for verdict in verdicts]
                self.has_marks |= any(compress(verdicts, stay))
                if not any(stay):
                    continue
                row_numbers, marks = list(compress(row_numbers, stay)), compress(verdicts, stay)
                columns = [tuple(compress(column, stay)) for column in columns]
            self.last_row, last = row_numbers[-1], slice(-footnotes.COMPARED, None)
            self._tail.extend(zip(row_numbers[last], zip(*(each[last] for each in columns), strict=True), strict=True))
            as_they_are = {name for name, place in self.layout.columns.items() if place in codes and is_code(name)}
            self.filled |= as_they_are
            texts = [
                cast("Sequence[str]", columns[place])
                if name in as_they_are
                else self._convert(name, columns[place], row_numbers)
                for name, place in self.layout.columns.items()
            ]
            texts += [list(map(cells.converted.__getitem__, columns[p])) for p, cells in self.user_cells.items()]
            self.rows += len(row_numbers)
            units: Iterator[str] = repeat(NULL, len(row_numbers))
            if self.converters.met_units:
                units = map(_units_of, *(columns[place] for place in self._counts))
            lines = map("\t".join, zip(map(str, row_numbers), marks, units, *texts, strict=False))
            yield "\n".join(lines).encode(errors="replace") + b"\n"

    def _verdicts(self, columns: Sequence[Sequence[Cell]], row_numbers: Sequence[int]) -> list[str] | None:
        verdicts = self._screens.of(columns, row_numbers, self.leave_out)
        if days := self._days:
            verdicts, latest = verdicts or [""] * len(row_numbers), days.latest.date()
            for n, cell in enumerate(columns[days.place]):
                if cell in days.by_cell and days.by_cell[cell].date() != latest:
                    verdicts[n] = SKIP
                    self.leave_out("are of earlier days", row_numbers[n])
        if verdicts and self.amounts:
            amounts = compress(columns[self.layout.columns[self.amounts[0]]], map(SKIP.__eq__, verdicts))
            mark = self.converters.decimal_mark or "point"
            self.screened += sum(numbers.readings(cell).get(mark, 0) for cell in amounts)
        return verdicts

    def _columns_if_plain(self, rows: list[Sequence[Cell]]) -> tuple[list[tuple[Cell, ...]] | None, set[int]]:
        """None if some row may be other than data, which takes a closer look. Also the columns of mere codes."""
        width = len(self.layout.headers)
        is_regular = set(map(len, rows)) == {width} == {self._widths.usual} and not self._widths.is_ragged
        if self.layout.sheet.delimiter is None or not is_regular or self._fill_down or self._grouped:
            return None, set()
        columns = list(zip(*rows, strict=True))
        codes = {
            place for name, place in self.layout.columns.items() if is_code(name) and are_plain_codes(columns[place])
        }
        is_plain = (
            all(self._dittos.isdisjoint(columns[place]) for place in self._may_repeat - codes)
            and (self._identity[0] in codes or not any(map(self._suspect.__getitem__, columns[self._identity[0]])))
            and all(self._totals.exact.isdisjoint(columns[place]) for place in self._labels if place not in codes)
            and not (self.amounts and "" in columns[self.layout.columns[self.amounts[0]]])
        )
        return (columns, codes) if is_plain else (None, set())

    def _is_suspect(self, cell: Cell) -> bool:
        text = str(cell)
        if text[-1:].isdigit() and text.isascii() and " " not in text:
            return False
        header = self.layout.headers[self._identity[0]]
        is_worded = self._totals.may_mark(cell) or _CAPTION.match(text) or pattern("part_of_others").match(text)
        return is_blank(cell) or text.strip() == header or bool(is_worded)

    def _sift(self, number: int, raw: Sequence[Cell]) -> list[Cell] | None:
        """The row at the header's width, or None if it is not data."""
        filled = [cell for cell in raw if not is_blank(cell)]
        if not filled or all(not str(cell).strip("-=_+|: ") for cell in filled):
            return None
        row = self._as_data(number, raw, filled)
        if row is None or self.layout.sheet.delimiter is None:
            return row
        self._widths.refuse_shifted(number, raw)
        if len(raw) < self._widths.usual:
            self._short_row = number
            if "short-rows" not in self.layout.answers.choices and self._widths.may_be_shifted(raw):
                self._shifted.append(number)
                return None
        return row

    def _as_data(self, number: int, raw: Sequence[Cell], filled: list[Cell]) -> list[Cell] | None:
        headers = self.layout.headers
        row = [*raw[: len(headers)], *[""] * (len(headers) - len(raw))]
        if self._grouped and outline.group_size(row):
            self.leave_out("head a group with its total", number)
            return None
        for place in self._counts:
            if isinstance(row[place], Repeated) and re.search(r"\d", str(row[place])):
                row[place] = 0
        for place, above in enumerate(self._row_above):
            if isinstance(row[place], str) and str(row[place]).strip() in self._dittos:
                row[place] = above
        identity = self._identity_of(row)
        if identity is not None and self.is_said_to_count(identity):
            self._data_goes_on(identity, row)
            return row
        is_heading = sum(not is_blank(row[place]) for place in self._texts) < 2 and _CAPTION.match(str(filled[0]))
        if is_heading and self._note_caption(number, filled):
            return None
        has_numbers = any(re.search(r"\d", str(row[place])) for place in self._numeric)
        if has_numbers and self._is_note(str(identity), row):
            self.remarks.append((number, row))
            self.leave_out("hold a remark and no data", number)
            return None
        labels = filled if identity is None else [row[place] for place in self._labels]
        is_total = self._totals.mark(identity, self._summable(row), labels)
        if self._fill_down and has_numbers and not is_total and not all(is_blank(row[p]) for p in self._texts):
            blanks = list(takewhile(lambda p: is_blank(row[p]) and p not in self._numeric, range(len(self._row_above))))
            row[: len(blanks)] = self._row_above[: len(blanks)]
            identity = self._identity_of(row)
        if identity is not None and has_numbers and not is_total:
            self._data_goes_on(identity, row)
            return row

        if all(str(row[place]).strip() == headers[place] for place in self.layout.telling.values()):
            self.has_second_header = True
            return None
        if is_total:
            self._note_total(number, row, labelled=True)
        elif not has_numbers and self._is_remark(identity, filled):
            self.remarks.append((number, row))
            self.leave_out("hold a remark and no data", number)
        elif identity is None and all(is_blank(row[place]) for place in self._texts):
            self._note_total(number, row, labelled=False)
        else:
            self._data_goes_on(identity, row)
            return row
        return None

    def _summable(self, row: Sequence[Cell]) -> Cell | None:
        """The product above, if this row could be its subtotal. `Colgate Total` may also be the next product."""
        is_barer = "" in row and any(
            cell == "" and last != "" for cell, last in zip(row, self._row_above, strict=False)
        )
        return self._above if is_barer or _CODE.fullmatch(str(self._above)) else None

    def _identity_of(self, row: Sequence[Cell]) -> Cell | None:
        return next((row[place] for place in self._identity if not is_blank(row[place])), None)

    def _data_goes_on(self, identity: Cell | None, row: Sequence[Cell]) -> None:
        self._above, self._row_above = identity, row

    def _note_caption(self, number: int, row: Sequence[Cell]) -> bool:
        if found := next(filter(None, map(sites.in_caption, row)), None):
            self.captions[number] = found
        return bool(found)

    def _is_note(self, identity: str, row: Sequence[Cell]) -> bool:
        """Whether it begins as `Note:` or `of which` does. It may have a figure that stands under the quantity."""
        label, *rest = re.split("[:：]", identity, maxsplit=1)
        is_worded = (rest and plain(label) in words("notes")) or pattern("part_of_others").match(identity)
        return bool(is_worded) and sum(not is_blank(row[p]) for p in self._texts) == 1

    def _is_remark(self, identity: Cell | None, filled: list[Cell]) -> bool:
        if identity is None:
            return len(filled) == 1 or bool(self.amounts) or bool(_CAPTION.match(str(filled[0])))
        heading = len(filled) == 1 and bool(self.amounts) and not _CODE.fullmatch(str(identity))
        return heading or bool(_CAPTION.match(str(filled[0])))

    def _note_total(self, number: int, row: list[Cell], *, labelled: bool) -> None:
        self.leave_out("are totals" if labelled else "have only figures, as totals do", number)
        if self.amounts:
            (text,) = self._convert(self.amounts[0], [row[self.layout.columns[self.amounts[0]]]], [number])
            if text != NULL:
                self.totals.append((number, Decimal(text), labelled))

    def last_lines(self) -> Iterator[footnotes.Line]:
        """Of a table of products and their quantities, the last rows that were read as data."""
        columns = self.layout.columns
        naming = [columns[name] for name in ("sku_code", "name", "barcode") if name in columns]
        for number, row in self._tail if self.amounts else ():
            filled = frozenset(place for place, cell in enumerate(row) if not is_blank(cell))
            if (place := next((place for place in naming if place in filled), None)) is not None:
                yield footnotes.Line(
                    number,
                    label=clean_text(row[place]),
                    is_coded=place != columns.get("name"),
                    is_bare=len(filled.intersection(self._texts)) == 1,
                    has_figure=any(re.search("[1-9]", str(row[columns[name]])) for name in self.amounts),
                    filled=filled,
                )

    def leave_out(self, why: str, number: int) -> None:
        self._left_out[why] += 1
        if len(self._examples[why]) < 10:
            self._examples[why].append(number)

    def forget(self, gone: Sequence[int]) -> None:
        """Of rows that were read as data, and have been taken out again."""
        self.rows -= len(gone)
        self.last_row = max({number for number, _ in self._tail}.difference(gone), default=self.last_row)

    def left_out(self) -> list[str]:
        return [
            f"Rows that {why} were left out: {some(sorted(self._examples[why]), count)}."
            for why, count in self._left_out.items()
        ]

    def _convert(self, name: str, cells: Sequence[Cell], row_numbers: Sequence[int]) -> Sequence[str]:
        texts: list[str] = []
        try:
            texts.extend(map(self.converters.of[name].__getitem__, cells))
        except BadCell as fault:
            raise self._about(fault, name, cells[len(texts)], row_numbers[len(texts)]) from None
        if name not in self.filled and texts.count(NULL) < len(texts):
            self.filled.add(name)
        return texts

    def _about(self, fault: BadCell, name: str, cell: Cell, number: int) -> StockwiseError:
        layout = self.layout
        header, is_amount = layout.headers[layout.columns[name]], self._is_amount(name)
        place, text = at(layout.sheet.name, [number], column=header), f"{str(cell)[:60]!r} {fault}."
        if isinstance(fault, TwoReadings):
            setting = "decimal" if is_amount else "date_order"
            return ask(place, text, *(choice(f"It is {it}", **{setting: key}) for key, it in fault.readings.items()))
        if name not in {*self.amounts, *layout.kind.needs[0], *(group[0] for group in layout.kind.needs)}:
            return ask(place, f"{text} Correct it.", choice(f"Do without the {name}", columns={header: ""}))
        if is_amount and not re.search(r"\d", str(cell)):
            skip = choice("Such rows are no data", values={header: {clean_text(cell): SKIP}})
            return ask(place, f"{text} Correct it.", skip)
        return StockwiseError(f"{place}: {text}")


def _units_of(*cells: Cell) -> str:
    return "|".join(filter(None, (split_unit(cell)[1] for cell in cells))) or NULL
