"""What a sheet was found to be: its table, its header, and the field of each column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from stockwise.loader.importing.answers import OWN, SITE, SIZE, Answers, SheetPlan
from stockwise.loader.importing.kept_plans import KeptPlan
from stockwise.loader.importing.questions import Choice, Place, at, choice
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.cells import is_blank
from stockwise_shared._internal.spreadsheets.sheets import Cell, Sheet
from stockwise_shared._internal.spreadsheets.vocabulary import Kind, kinds


class NoTable(StockwiseError):
    """The sheet is nothing like any table: notes, say, or a cover page."""

    def __init__(self, reason: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(reason)
        self.choices = choices
        """Of a column that names products, if it may be a table all the same."""


@dataclass(frozen=True)
class Layout:
    sheet: Sheet
    kind: Kind
    header_row: int
    """Counted from 1, and so also the number of rows above the data."""
    headers: Sequence[str]
    sample: Sequence[Sequence[Cell]]
    """The first rows of data, as columns."""
    answers: Answers
    """All that was said about this sheet, now or when its layout was last imported."""
    kept: KeptPlan
    titled: str | None
    """The table that its title or its name speaks of."""
    is_alone: bool
    """Whether it is the import's only sheet."""
    columns: dict[str, int] = field(default_factory=dict)
    """Where each field is."""
    warehouse: str | None = None
    """Of all its rows, where the sheet's name or the quantity's header gives it."""
    size: str | None = None
    """Of all its rows, where the quantity's header gives it."""
    sites: dict[int, str] = field(default_factory=dict)
    """Where the sheet has a column of stock for each warehouse or size, all of those, and any total under no name."""

    @property
    def telling(self) -> dict[str, int]:
        """The columns that show which table it is, and which rows are data."""
        return {name: place for name, place in self.columns.items() if name not in self.kind.later}

    @property
    def free(self) -> dict[int, str]:
        """The headers of the columns that have values, and neither a field nor an answer."""
        return {
            place: header
            for place, header in enumerate(self.headers)
            if header and place not in {*self.columns.values(), *self.sites} and self.answers.column(header) is None
            if not all(map(is_blank, self.sample[place]))
        }

    @property
    def at_header(self) -> Place:
        return at(self.sheet.name, [self.header_row])

    def data(self) -> Iterator[Sequence[Cell]]:
        return islice(self.sheet.rows(), self.header_row, None)

    def as_table(self, table: str, label: str) -> Choice:
        return choice(label, table=table) if self.is_alone else choice(label, tables={self.sheet.name: table})

    def as_ledger(self) -> list[Choice]:
        """Figures that are no known quantity may be a ledger's, if the rows have a time."""
        field = kinds()["inventory_movements"].fields["occurred_at"]
        is_dated = any(field.rank(header) is not None for header in self.headers)
        return [self.as_table("inventory_movements", "The rows are movements")] if is_dated else []

    def plan(self, *, is_settled: bool) -> SheetPlan:
        """While a question about the layout is open, what was detected must not pass for an answer."""
        rules = self.answers.model_dump(include={"table", "values", "choices", "date_order", "decimal", "fill_down"})
        rules["choices"].pop("total", None)
        names = dict.fromkeys(self.free, OWN) | {place: name for name, place in self.columns.items()}
        names |= {place: name and (SIZE if self.size else f"{SITE}:{name}") for place, name in self.sites.items()}
        columns = {}
        for place, header in enumerate(self.headers):
            name = self.answers.column(header)
            if name is None and is_settled and self.headers.count(header) == 1 and header:
                name = names.get(place)
            if name is not None:
                columns[header] = name
        if is_settled:
            rules["table"] = self.kind.table
        headers = list(filter(None, self.headers))
        return SheetPlan(sheet=self.sheet.name, headers=headers, header_row=self.header_row, columns=columns, **rules)
