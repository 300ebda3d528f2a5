"""What an import did, or would do."""

from decimal import Decimal

from pydantic import BaseModel

from stockwise.loader.importing.plan import OpenQuestions, Plan
from stockwise.loader.importing.questions import Choice, Place, question, some
from stockwise.loader.importing.transaction import Connection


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


class Report(BaseModel):
    plan: Plan = Plan()
    sheets: list[SheetReport] = []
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
