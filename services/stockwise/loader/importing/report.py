"""What an import did, or would do."""

from collections.abc import Sequence
from decimal import Decimal

from pydantic import BaseModel, Field

from stockwise.loader.importing.plan import OpenQuestions, Plan
from stockwise.loader.importing.questions import Choice, Place, question, some
from stockwise.loader.importing.transaction import Connection
from stockwise_shared._internal.spreadsheets.sheets import Cell

SAMPLE_ROWS = 5
Sample = list[tuple[str, Sequence[Cell]]]
"""Each of a sheet's headers, with its first cells."""


class SheetReport(BaseModel):
    name: str
    table: str
    columns: list[tuple[str, str]]
    """Each header that was used, with its field."""
    skipped: list[str]
    kept: list[tuple[str, str, bool]] = []
    """Each column of the user's own, with its table and whether it is numbers."""
    rows: int = 0
    totals: dict[str, Decimal] = {}


class StockChange(BaseModel):
    warehouse: str
    before: Decimal | None
    after: Decimal

    @property
    def line(self) -> str:
        was = "" if self.before is None else f", in place of {figure(self.before)}"
        return f"Stock in {self.warehouse}: {figure(self.after)} unit{'s' * (self.after != 1)}{was}."


class Report(BaseModel):
    plan: Plan = Plan()
    sheets: list[SheetReport] = []
    stock: list[StockChange] = []
    samples: dict[str, Sample] = Field(default={}, exclude=True)
    new_layouts: list[str] = []
    """The sheets whose headers no earlier import has had."""
    notes: list[str] = []
    warnings: list[str] = []
    """Facts that deserve a look, such as stock below zero. What could make the import wrong is a question instead."""

    def ask(self, place: Place, text: str, *choices: Choice) -> None:
        """The step goes on, so that its other questions are found too."""
        if (asked := question(place, text, *choices)) not in self.plan.questions:
            self.plan.questions.append(asked)

    def stop_at_questions(self) -> None:
        if self.plan.questions:
            raise OpenQuestions(self.plan)


def figure(amount: Decimal | int) -> str:
    return f"{Decimal(amount).normalize():,f}"


async def examples(connection: Connection, query: str) -> str:
    """The first few results of a query of one column, or nothing."""
    rows = await connection.fetch(f"SELECT *, count(*) OVER () FROM ({query}) found ORDER BY 1 LIMIT 5")
    return some([row[0] for row in rows], rows[0][1]) if rows else ""
