"""What a person says about files, where these cannot say it themselves: by a flag, by a choice, or in a plan."""

import shlex
import unicodedata
from datetime import datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, field_validator

from stockwise_shared._internal.spreadsheets.cells import clean_text
from stockwise_shared._internal.spreadsheets.conventions import DateOrder, DecimalMark
from stockwise_shared._internal.spreadsheets.sheets import Cell
from stockwise_shared._internal.spreadsheets.vocabulary import plain

OWN, SITE, SIZE = "own", "site", "size"
"""Besides a field, a column may be one of the user's own, a site's stock (`site`, or `site:NAME`), or a size's."""
SKIP, KEEP = "skip", "keep"
"""Besides a value, a word may mean that its rows are left out, or that they are rows like any other."""

Topic = Literal[
    "sums", "repeats", "days", "short-rows", "case", "blanks", "total", "variants", "ledger", "year", "sheets"
]
CHOICES: dict[Topic, tuple[str, ...]] = {
    "sums": ("skip", "count"),
    "repeats": ("once", "count"),
    "days": ("latest", "sum"),
    "short-rows": ("end",),
    "case": ("same", "different"),
    "blanks": ("zero", "unknown"),
    "total": ("ignore",),
    "variants": ("apart", "together"),
    "ledger": ("whole",),
    "year": ("latest",),
    "sheets": ("sites",),
}


class Rules(BaseModel):
    """What holds for every file of one layout."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    table: str | None = None
    columns: dict[str, str] = {}
    """The field for a header. An empty one skips the column."""
    values: dict[str, dict[str, str]] = {}
    """By header, what words in that column mean."""
    choices: dict[Topic, str] = {}
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    fill_down: bool = False

    @field_validator("choices")
    @classmethod
    def _are_offered(cls, choices: dict[Topic, str]) -> dict[Topic, str]:
        for topic, chosen in choices.items():
            if chosen not in CHOICES[topic]:
                raise ValueError(f"{topic} is {' or '.join(CHOICES[topic])}, and not {chosen}")
        return choices

    def column(self, header: str) -> str | None:
        return next((name for given, name in self.columns.items() if plain(given) == plain(header) and header), None)

    def meanings(self, header: str) -> dict[str, str]:
        """By `word_in` a cell."""
        given = (said for name, said in self.values.items() if plain(name) == plain(header))
        return {word_in(word): meaning for said in given for word, meaning in said.items()}

    def over(self, earlier: "Rules") -> Self:
        """These, and whatever of the earlier ones they do not contradict."""
        taken = set(self.columns.values()) - {"", OWN, SITE, SIZE}
        columns = {key: name for key, name in earlier.columns.items() if self.column(key) is None and name not in taken}
        names = type(self).model_fields.keys() & type(earlier).model_fields.keys()
        merged: dict[str, Any] = {name: getattr(self, name) or getattr(earlier, name) for name in names}
        merged["columns"], merged["choices"] = columns | self.columns, earlier.choices | self.choices
        headers = dict.fromkeys((*earlier.values, *self.values))
        merged["values"] = {key: earlier.values.get(key, {}) | self.values.get(key, {}) for key in headers}
        if isinstance(self, Answers) and isinstance(earlier, Answers):
            merged["tables"] = earlier.tables | self.tables
        return self.model_copy(update=merged)


class SheetPlan(Rules):
    """The rules for sheets with these headers."""

    sheet: str
    headers: list[str]
    header_row: int = 1
    left_out: list[str] = []
    """Of the file that the plan was made for. Like `header_row`, it is found anew in each."""


class Answers(Rules):
    """Rules for all sheets, and what holds for this import alone."""

    tables: dict[str, str] = {}
    """By a sheet's name, its table. An empty one leaves the sheet out."""
    sheet_plans: list[SheetPlan] = []
    warehouse: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    timezone: str | None = None
    as_of: datetime | None = None
    """With no zone it is the warehouse's time, and at midnight it stands for that whole day."""
    replace: bool = False
    afresh: bool = False
    """Does without the plans that earlier imports kept."""

    def flags(self) -> str:
        """The same answers, as `stockwise import` takes them."""
        pairs = [("table", f"{sheet}={table}") for sheet, table in self.tables.items()]
        pairs += [("column", f"{header}={name}") for header, name in self.columns.items()]
        for header, said in self.values.items():
            pairs += [("value", f"{header.replace(':', '')}:{word}={meaning}") for word, meaning in said.items()]
        pairs += [("answer", f"{topic}={chosen}") for topic, chosen in self.choices.items()]
        for name in ("table", "date_order", "decimal", "warehouse", "sheet", "encoding", "timezone", "as_of"):
            pairs += [(name.replace("_", "-"), str(value)) for value in [getattr(self, name)] if value]
        switches = [f"--{name.replace('_', '-')}" for name in ("fill_down", "replace") if getattr(self, name)]
        # A value that begins with a dash would be taken for a flag.
        return " ".join([*(f"--{name}{' ='[text[0] == '-']}{_quoted(text)}" for name, text in pairs), *switches])


def word_in(cell: Cell) -> str:
    return unicodedata.normalize("NFKC", clean_text(cell)).casefold()


def _quoted(text: str) -> str:
    return f"'{text}'" if "=" in text and shlex.quote(text) == text else shlex.quote(text)
