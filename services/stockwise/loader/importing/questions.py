"""What an import cannot settle. One open question stops it."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from stockwise.loader.importing.answers import Answers
from stockwise_shared._internal.errors import StockwiseError

_SHOWN = 5


class Place(BaseModel, frozen=True):
    sheet: str
    rows: list[int] = []
    """The first few of `count`."""
    count: int = 0
    column: str | None = None

    def __str__(self) -> str:
        rows = f", row{'s' * (len(self.rows) > 1)} {some(self.rows, self.count)}" if self.rows else ""
        return self.sheet + rows + (f", column {self.column}" if self.column else "")


class Choice(BaseModel, frozen=True):
    label: str
    answers: Answers
    """To be laid `over` those given so far."""
    needs_code: bool = False
    """Whether its `warehouse` only holds the place for a code that the person has to give."""


class Question(BaseModel, frozen=True):
    place: Place
    text: str
    choices: list[Choice]

    def __str__(self) -> str:
        choices = "".join(f"\n  {choice.label}: {choice.answers.flags()}" for choice in self.choices)
        return f"{self.place}: {self.text}{choices}"


class Unsettled(StockwiseError):
    """A step cannot go on without this answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(str(question))
        self.question = question


def choice(label: str, **answers: Any) -> Choice:
    return Choice(label=label, answers=Answers(**answers))


def new_warehouse(label: str) -> Choice:
    return Choice(label=label, answers=Answers(warehouse="NEW_CODE"), needs_code=True)


def question(place: Place, text: str, *choices: Choice) -> Question:
    return Question(place=place, text=text, choices=list(choices))


def ask(place: Place, text: str, *choices: Choice) -> Unsettled:
    return Unsettled(question(place, text, *choices))


def some(examples: Sequence[object], count: int | None = None) -> str:
    """The first few of `count` things."""
    more = (count or len(examples)) - len(examples[:_SHOWN])
    return ", ".join(map(str, examples[:_SHOWN])) + (f" and {more:,} more" if more else "")


def at(sheet: str, rows: Sequence[int] = (), count: int = 0, column: str | None = None) -> Place:
    return Place(sheet=sheet, rows=list(rows[:_SHOWN]), count=count or len(rows), column=column)
