"""What a sheet was found to be: its table, its header, and the field of each column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.sheets import Cell, Sheet
from stockwise_shared._internal.spreadsheets.vocabulary import Kind

Sample = Sequence[Sequence[Cell]]
"""A sheet's first rows of data, as columns."""


class NoTable(StockwiseError):
    """The sheet is nothing like any table: notes, say, or a cover page."""


@dataclass(frozen=True)
class Layout:
    sheet: Sheet
    kind: Kind
    header_row: int
    """Counted from 1, and so also the number of rows above the data."""
    headers: Sequence[str]
    columns: dict[str, int]
    """Where each field is."""
    warehouse: str | None = None
    """Of all its rows, where the sheet's name or the quantity's header gives it."""
    spent: frozenset[int] = frozenset()
    """Columns that have no field here and are no columns of the user's own either: other warehouses' stock."""

    @property
    def telling(self) -> dict[str, int]:
        """The columns that show which table it is, and which rows are data."""
        return {name: place for name, place in self.columns.items() if name not in self.kind.later}

    def data(self) -> Iterator[Sequence[Cell]]:
        return islice(self.sheet.rows(), self.header_row, None)
