"""The time that a sheet itself says it is of: in a caption, in a column, or in its file's name."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import islice

from stockwise.loader.importing.answers import OWN
from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.questions import ask, at, choice
from stockwise_shared._internal.spreadsheets import dates
from stockwise_shared._internal.spreadsheets.cells import Remembered
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import pattern, plain, words

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    r"(?<![\da-z])(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|20\d{6}|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)"
    rf"|\d\d?(?:st|nd|rd|th)?[- ]{_MONTH}[-, ]+(?:\d{{4}}|\d\d)|{_MONTH} \d\d?(?:st|nd|rd|th)?,? \d{{4}})(?!\d)"
    r"(?:[t, ]+\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?(?: ?(?:utc|gmt|z\b|[+-]\d\d:?\d\d(?!\d)))?)?",
    re.IGNORECASE,
)
_IN_A_NAME = re.compile(r"(?<!\d)(20\d\d)[-_.年]?([01]\d)[-_.月]?([0-3]\d)(?=\d{4}(?:\d{2,5})?(?!\d)|\D|$)")
_LATELY, _AHEAD = timedelta(days=7), timedelta(days=1)


@dataclass(frozen=True)
class Dated:
    as_of: datetime | None = None
    """With no zone it is the warehouse's time, and at midnight it stands for that whole day."""
    first_day: date | None = None
    """Of the period that the sheet covers."""


@dataclass(frozen=True)
class Days:
    """A stock sheet's column of dates."""

    place: int
    by_cell: dict[Cell, datetime]
    is_sure: bool
    """Whether its header says that the stock is of those days. A plain Date may be that of a receipt."""

    @property
    def are_several(self) -> bool:
        return len({moment.date() for moment in self.by_cell.values()}) > 1

    @property
    def latest(self) -> datetime:
        return max(self.by_cell.values(), key=_naive)


def days_of_stock(layout: Layout, now: datetime) -> Days | None:
    for group in ("day_of_stock", "maybe_day_of_stock") if layout.kind.table == "inventory" else ():
        for place, header in enumerate(layout.headers):
            is_free = place not in layout.columns.values() and layout.answers.column(header) in (None, OWN)
            if is_free and plain(header) in words(group) and (found := _days_in(layout, place, now)):
                return Days(place, found, group == "day_of_stock")
    return None


def _days_in(layout: Layout, place: int, now: datetime) -> dict[Cell, datetime]:
    readings = Remembered(dates.readings)
    found = {row[place]: readings[row[place]] for row in layout.data() if place < len(row) and readings[row[place]]}
    if not found or not (orders := set.intersection(*map(set, found.values()))):
        return {}
    latest = {order: max((each[order] for each in found.values()), key=_naive) for order in orders}
    order = _likeliest(layout, latest, layout.answers.date_order or layout.kept.date_order, now, layout.header_row + 1)
    return {cell: each[order] for cell, each in found.items()}


def date_of(
    layout: Layout, remarks: Sequence[tuple[int, Sequence[Cell]]], days: Days | None, order: str | None, now: datetime
) -> Dated:
    """`remarks` are the rows below the header that hold no data, and `order` that of the sheet's other dates."""
    above = list(enumerate(islice(layout.sheet.rows(), layout.header_row - 1), 1))
    ends: list[tuple[int, datetime]] = []
    first_day = None
    for number, row in (*above, *remarks):
        for rank, readings in _in_caption(row, is_above=number < layout.header_row):
            moment = readings[_likeliest(layout, readings, order, now, number)]
            if rank == 0:
                first_day = moment.date()
            else:
                ends.append((rank, moment))
    if days and (days.is_sure or not days.are_several):
        ends.append((2 if days.is_sure else 5, days.latest))
    for text in (layout.sheet.title, layout.sheet.path.stem):
        named = [dates.readings("-".join(parts)).get("ymd") for parts in _IN_A_NAME.findall(text)]
        ends += [(6, moment) for moment in named[-1:] if moment]
    # A period may run on past the export, and then the time of printing says more.
    past = [each for each in ends if _naive(each[1]) <= _naive(now) + _AHEAD]
    if given := layout.answers.as_of:
        return Dated(given, first_day)
    if not past:
        return Dated(now if any(rank == 1 for rank, _ in ends) else None, first_day)
    day = min(past, key=lambda each: each[0])[1].date()
    # `As of 21 May` beside `Printed 21 May 18:00` is true only until then.
    return Dated(max((moment for _, moment in past if moment.date() == day), key=_naive), first_day)


def _in_caption(row: Sequence[Cell], *, is_above: bool) -> Iterator[tuple[int, dict[str, datetime]]]:
    """Each date with its rank: 0 begins a period, and of the others the lowest has the best claim to end it."""
    text = unicodedata.normalize("NFKC", " ".join(map(str, row)))[:2000]
    found = list(_DATE.finditer(text))
    for n, match in enumerate(found):
        before = text[found[n - 1].end() if n else 0 : match.start()]
        after = text[match.end() : found[n + 1].start()] if found[n + 1 :] else "?"
        if not (readings := dates.readings(match[0])) or pattern("other_label").search(before):
            continue
        if is_above and (pattern("between").fullmatch(after) or pattern("start_label").search(before)):
            yield 0, readings
        elif (is_above and n and pattern("between").fullmatch(before)) or (
            pattern("as_of_label").search(before) and (is_above or len(before) < 30)
        ):
            yield 1, readings
        elif pattern("printed_label").search(before):
            yield 3, readings
        elif is_above:
            yield 4, readings


def _likeliest(layout: Layout, readings: dict[str, datetime], order: str | None, now: datetime, row: int) -> str:
    """No export is from the future, and one that may be of this week is."""
    if order and order in readings:
        return order
    past = {key: moment for key, moment in readings.items() if _naive(moment) <= _naive(now) + _AHEAD}
    recent = {key: moment for key, moment in past.items() if _naive(moment) >= _naive(now) - _LATELY}
    left = recent or past or {min(readings): readings[min(readings)]}
    if len(set(left.values())) > 1:
        choices = (choice(f"It is {moment.date()}", date_order=key) for key, moment in sorted(left.items()))
        raise ask(at(layout.sheet.name, [row]), "Its date can be read in two ways. Which is it?", *choices)
    return min(left)


def _naive(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None)
