"""Turns one column's cells into the text that COPY takes, or says what is wrong with one."""

import re
import string
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache, partial
from itertools import chain
from typing import Generic, NamedTuple, TypeVar, cast
from zoneinfo import available_timezones

from sqlalchemy import Date, DateTime, Integer, Numeric

from stockwise_shared._internal.spreadsheets import dates, numbers
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import Field, is_unit, plain, spellings, words

_T = TypeVar("_T")
NULL = "\\N"
_REMEMBERED = 50_000
_MAX_CODE, MAX_TEXT = 200, 2000
CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
# The ways that exports keep a spreadsheet from reading text as a number or a formula.
_GUARDED = re.compile(r'="(.*)"|[\'`]([\d=+@-].*)')
_WITH_UNIT = re.compile(r"(.*[\d)])\s*([^\W\d]+)\.?")
_FULL_WIDTH = {ord(letter) + 0xFEE0: letter for letter in f"{string.ascii_letters}{string.digits}-._/"}
_DAY_ZERO = re.compile(r"(0?0[-/.]0?1|0?1[-/.]0?0)[-/.]1900|1900[-/.]0?1[-/.]0?0(?!\d)")
# Systems write a day outside these for "none": 1900-01-01, 1970-01-01, 9999-12-31. An expiry may be 2000-01-01 too.
_FIRST_REAL_DAY, _LAST_REAL_DAY = {False: date(1970, 1, 3), True: date(2000, 1, 2)}, date(2098, 12, 31)
_PLAIN_CODES = re.compile(r"(?:[A-Za-z-]{0,20}+[0-9][A-Za-z0-9-]{0,20}+ )++", re.ASCII)
SHEET_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!")


class BadCell(ValueError):
    """Its message goes on from the cell's value: "is not a number"."""


class TwoReadings(BadCell):
    def __init__(self, readings: Mapping[str, str]) -> None:
        super().__init__("can be read in two ways, and no other cell settles it")
        self.readings = readings
        """What the cell is under each decimal mark, or each order of day and month."""


class Style(NamedTuple):
    """What is known of a convention before any cell is read."""

    given: str | None = None
    usual: str | None = None
    """Holds only where no cell shows another."""


class Remembered(dict[Cell, _T]):
    """A function's results. Columns repeat themselves, and looking a cell up costs far less than a call."""

    def __init__(self, function: Callable[[Cell], _T]) -> None:
        self._function = function

    def __missing__(self, cell: Cell) -> _T:
        if len(self) >= _REMEMBERED:
            self.clear()
        result = self[cell] = self._function(cell)
        return result


class Convention(Generic[_T]):
    """A choice that a file makes once, such as its decimal mark. It is looked for when a cell first depends on it."""

    def __init__(
        self, readings: Callable[[Cell], Mapping[str, _T]], cells: Callable[[], Iterator[Cell]], flag: str, style: Style
    ) -> None:
        self._readings, self._cells, self._flag, self._usual = readings, cells, flag, style.usual
        self._possible = {style.given} if style.given else None
        self._searched = bool(style.given)

    def read(self, cell: Cell, what: str) -> _T:
        found = self._readings(cell)
        if not found:
            raise BadCell(f"is not {what}")
        if len(set(found.values())) > 1 and not self._searched:
            self._search()
        fitting = {style: value for style, value in found.items() if style in (self._possible or found)}
        if not fitting:
            raise BadCell(f"does not fit {self._flag} {min(self._possible or ())}, which holds for the other cells")
        if len(set(fitting.values())) > 1:
            if self._usual in fitting:
                return fitting[self._usual]
            raise TwoReadings({style: _shown(value) for style, value in fitting.items()})
        self._possible = set(fitting)
        return next(iter(fitting.values()))

    @property
    def settled(self) -> str | None:
        """The style that the cells so far have shown, or else the usual one."""
        return min(self._possible) if self._possible and len(self._possible) == 1 else self._usual

    def _search(self) -> None:
        self._searched = True
        styles = Remembered(lambda cell: set(self._readings(cell)))
        for cell in self._cells():
            if self._possible and len(self._possible) == 1:
                return
            self._possible = (styles[cell] & (self._possible or styles[cell])) or self._possible


def _shown(value: object) -> str:
    return value.date().isoformat() if isinstance(value, datetime) else f"{value:f}"


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.strip(" \t\r\n\xa0\u3000-—–/") in ("", "NULL", NULL)


def split_unit(cell: Cell) -> tuple[Cell, str]:
    """`3件` is 3 and 件. Only known units come off, since the 万 of 3万 or the k of 5k is part of the number."""
    found = _WITH_UNIT.fullmatch(cell.strip()) if isinstance(cell, str) and len(cell) < 50 else None
    return (found[1], found[2]) if found and is_unit(found[2]) else (cell, "")


def is_count(field: Field) -> bool:
    """Whether it is in the product's own unit."""
    return field.name.endswith(("qty", "quantity", "safety_stock"))


def is_code(name: str) -> bool:
    return name.endswith(("code", "_no")) and name != "line_no"


def are_plain_codes(cells: Sequence[Cell]) -> bool:
    """Whether these cells of text all stay as they are. One look at them together costs far less than one at each."""
    joined = " ".join(cast("Sequence[str]", cells)) + " "
    return bool(_PLAIN_CODES.fullmatch(joined)) and joined.count(" ") == len(cells)


class Converters:
    """The converters of one sheet's columns. `cells` reads some fields' columns afresh, from the top."""

    def __init__(
        self,
        fields: list[Field],
        cells: Callable[[list[str]], Iterator[Cell]],
        *,
        decimal: Style,
        date_order: Style,
        chinese: bool,
    ) -> None:
        amounts = [field.name for field in fields if isinstance(field.column.type, Numeric)]
        # A cost is often written otherwise than the quantities, and has no say in how they are read.
        costs = [amounts.pop(amounts.index("unit_cost"))] if "unit_cost" in amounts else []
        self._costs = Convention(
            numbers.readings, lambda: map(_without_currency, cells(costs + amounts)), "--decimal", decimal
        )
        self.unread: dict[str, str] = {}
        """By field, the first cell that was left blank because it could not be read, and why."""
        self._numbers = Convention(numbers.readings, partial(self._figures, amounts), "--decimal", decimal)
        self.met_units = False
        """Whether any quantity so far had its unit after it."""
        self._cells, self._order = cells, date_order
        self._dated = [field.name for field in fields if isinstance(field.column.type, Date | DateTime)]
        self._orders: list[Convention[datetime]] = []
        self._year_may_lead = chinese or "ymd" in date_order
        self.offsets: set[timedelta] = set()
        """From UTC, of the instants that gave theirs."""
        self.of = {field.name: Remembered(self._converter(field)) for field in fields}

    @property
    def date_order(self) -> str | None:
        return next(filter(None, (*(each.settled for each in self._orders), *self._order)), None)

    @property
    def decimal_mark(self) -> str | None:
        return self._numbers.settled

    def _figures(self, names: list[str]) -> Iterator[Cell]:
        return (split_unit(cell)[0] for cell in self._cells(names))

    def _converter(self, field: Field) -> Callable[[Cell], str]:
        kind = field.column.type
        convert: Callable[[Cell], str]
        if field.name in ("unit_cost", "supplier_code", "supplier_name"):
            convert = partial(_code, field.name) if field.name == "supplier_code" else _text
            convert = partial(self._or_blank, field.name, self._cost if field.name == "unit_cost" else convert)
        elif isinstance(kind, Numeric):
            convert = partial(self._number, is_count(field))
        elif isinstance(kind, Integer):
            convert = _whole
        elif isinstance(kind, Date | DateTime):
            month_is_enough = field.name == "expires_on"
            readings = partial(dates.readings, year_may_lead=self._year_may_lead, month_is_enough=month_is_enough)
            # Its own column decides first, and then the sheet's other dates.
            order = Convention(
                readings,
                lambda: chain(self._cells([field.name]), self._cells(self._dated)),
                "--date-order",
                self._order,
            )
            self._orders.append(order)
            convert = partial(self._date, order, isinstance(kind, Date))
        elif field.name == "timezone":
            convert = _timezone
        elif field.name == "warehouse_name":
            return _narrow
        else:
            return partial(_code, field.name) if is_code(field.name) else _text
        return lambda cell: NULL if is_blank(cell) else convert(cell)

    def _or_blank(self, name: str, convert: Callable[[Cell], str], cell: Cell) -> str:
        """Stock is not refused for the sake of what it cost or who sold it."""
        try:
            return convert(cell)
        except BadCell as fault:
            self.unread.setdefault(name, f"{str(cell)[:60]!r} {fault}")
            return NULL

    def _cost(self, cell: Cell) -> str:
        if plain(str(cell)) in words("no_value"):
            return NULL
        return f"{self._costs.read(_without_currency(cell), 'a number'):f}"

    def _number(self, may_have_unit: bool, cell: Cell) -> str:
        if isinstance(cell, str):
            if cell.isascii() and cell.isdigit() and len(cell) < 16:
                return cell
            if plain(cell) in words("no_value"):
                return NULL
            if guarded := _GUARDED.fullmatch(cell):
                cell = guarded[1] or guarded[2] or ""
            figure, unit = split_unit(cell)
            if unit and may_have_unit:
                if re.search(r"\d\s*[^\W\d]+\s*\d", str(figure)) and not numbers.readings(figure):
                    raise BadCell("is in two units, and Stockwise converts none. Give it in one")
                cell, self.met_units = figure, True
        return f"{self._numbers.read(cell, 'a number'):f}"

    def _date(self, order: Convention[datetime], day_only: bool, cell: Cell) -> str:
        if isinstance(cell, str) and cell[0] not in "123456789":
            word = plain(cell)
            if not word.strip("0") or word in words("no_value") | words("no_date"):
                return NULL
        # A workbook gives its day 0 as a time of day.
        if cell in (0, 1, "1", time()) or _DAY_ZERO.match(str(cell)):
            return NULL
        instant = order.read(cell, "a date")
        if not _FIRST_REAL_DAY[day_only] <= instant.date() <= _LAST_REAL_DAY:
            return NULL
        if day_only:
            return instant.date().isoformat()
        if offset := instant.utcoffset():
            self.offsets.add(offset)
        return instant.isoformat()


def _without_currency(cell: Cell) -> Cell:
    for sign in spellings("currencies") if isinstance(cell, str) else ():
        cell = str(cell).strip().removeprefix(sign).removesuffix(sign)
    return cell


def clean_text(cell: Cell) -> str:
    if is_blank(cell):
        return ""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    text = " ".join(unicodedata.normalize("NFC", CONTROLS.sub("", str(cell))).split())
    if guarded := _GUARDED.fullmatch(text):
        text = guarded[1] or guarded[2] or ""
    return text


def _text(cell: Cell) -> str:
    if len(text := clean_text(cell)) > MAX_TEXT:
        raise BadCell(f"is longer than {MAX_TEXT:,} characters")
    return text.replace("\\", "\\\\") or NULL


def _narrow(cell: Cell) -> str:
    """A Chinese keyboard may type a code's letters and digits at full width."""
    return _text(cell).translate(_FULL_WIDTH)


def _code(name: str, cell: Cell) -> str:
    if isinstance(cell, str) and cell.replace("-", "").isalnum() and cell.isascii() and len(cell) < 40:
        return NULL if cell == "NULL" else cell
    if isinstance(cell, date) and name != "batch_no":
        raise BadCell("is a code that a spreadsheet has turned into a date. Export it again with the column as text")
    code = _narrow(cell)
    if _ROUNDED.fullmatch(code) or (isinstance(cell, int) and cell >= 10**15):
        raise BadCell("is a code whose digits a spreadsheet has rounded away. Export it again with the column as text")
    if name == "batch_no" and plain(code) in words("no_batch"):
        return NULL
    if code in SHEET_ERRORS:
        raise BadCell("is a spreadsheet's error, not a code")
    if len(code) > _MAX_CODE:
        raise BadCell(f"is longer than the {_MAX_CODE} characters that a code may have")
    return code


def _whole(cell: Cell) -> str:
    if isinstance(cell, str) and cell.isascii() and cell.isdigit() and len(cell) < 19:
        return cell
    number = numbers.readings(cell).get("point")
    if number is None or number % 1:
        raise BadCell("is not a whole number")
    return f"{number:f}"


@cache
def time_zone_names() -> frozenset[str]:
    """Finding them takes a walk through several hundred files."""
    return frozenset(available_timezones())


def _timezone(cell: Cell) -> str:
    if (name := str(cell).strip()) not in time_zone_names():
        raise BadCell("is not a time zone such as Asia/Shanghai")
    return name
