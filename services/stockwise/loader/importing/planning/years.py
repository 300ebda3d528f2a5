"""Gives a year to the days of a hand-kept ledger, which are often written without one."""

import re
from datetime import date, datetime, timedelta
from itertools import islice

from stockwise.loader.importing.detect.layout import Layout
from stockwise.loader.importing.questions import ask, at, choice
from stockwise_shared._internal.spreadsheets import dates
from stockwise_shared._internal.spreadsheets.cells import BadCell, Converters, Remembered
from stockwise_shared._internal.spreadsheets.sheets import Cell

# The year of a whole date, such as that of printing, need not be the year of the rows.
_WHOLE_DATE = re.compile(r"\d{4}[-/.年]\d\d?[-/.月]\d|\d[-/.]\d\d?[-/.]\d{4}|\b\d\d?(st|nd|rd|th)?,? ([a-z]+,? )?\d{4}")
_LONGEST = 16
_YEAR = re.compile(r"(?<![\da-z#-])20\d\d(?!\d|[-/]\d{2,4}\b(?<!0\d|1[012]))")


def add_years(layout: Layout, converters: Converters, now: datetime) -> None:
    """Makes the converter of a ledger's times read such days too, if its first rows have any."""
    cells = layout.sample[layout.columns["occurred_at"]] if "occurred_at" in layout.columns else ()
    if not any(map(dates.month_and_day, set(cells))):
        return
    place, convert = layout.columns["occurred_at"], converters.of["occurred_at"]
    written = {row[place] for row in layout.data() if place < len(row) and len(str(row[place])) < _LONGEST}
    years = _Years(layout, set(filter(None, map(dates.month_and_day, written))), now)
    converters.of["occurred_at"] = Remembered(lambda cell: convert[years.completed(cell)])


class _Years:
    def __init__(self, layout: Layout, days: set[tuple[int, int]], now: datetime) -> None:
        self._layout = layout
        self._last_day = (layout.answers.as_of or now).date() + timedelta(days=1)
        self._days = days

    def completed(self, cell: Cell) -> Cell:
        """The cell as it is, unless it is a day with no year."""
        if not (day := dates.month_and_day(cell)):
            return cell
        year = self._titled_year() or self._latest_year(day, cell)
        try:
            return date(year, *day)
        except ValueError:
            raise BadCell("is not a date") from None

    def _titled_year(self) -> int | None:
        """The one that the sheet names, unless its days run over a new year or would lie ahead."""
        sheet, months = self._layout.sheet, {month for month, _ in self._days}
        above = (str(cell) for row in islice(sheet.rows(), self._layout.header_row - 1) for cell in row)
        text = _WHOLE_DATE.sub(" ", " | ".join((*above, sheet.title)).lower())
        years = set(map(int, _YEAR.findall(text)))
        if len(years) != 1 or (max(months) - min(months) > 6 and len(months) < 12):
            return None
        return min(years) if (min(years), *max(self._days)) <= self._last_day.timetuple()[:3] else None

    def _latest_year(self, day: tuple[int, int], cell: Cell) -> int:
        layout, last = self._layout, self._last_day
        if "year" not in layout.answers.choices:
            raise ask(
                at(layout.sheet.name, column=layout.headers[layout.columns["occurred_at"]]),
                f"{str(cell)!r} has no year. If the days are older than a year, write theirs in.",
                choice("They are of the last twelve months", choices={"year": "latest"}),
            )
        return last.year - (day > (last.month, last.day))
