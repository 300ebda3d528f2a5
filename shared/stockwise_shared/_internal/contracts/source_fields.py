"""A source's rows and fields, as its spec's `declarations` carry them to the router and the agent."""

from collections.abc import Sequence
from typing import Literal

from stockwise_shared._internal.text.phrases import language_of
from stockwise_shared.messages import Model

QUERY = "_query"
"""The argument that puts a query to a source. It is written as the arguments of `queryMeasures` are."""
DESCRIBE = "_describe"
"""The argument that asks for its declarations as they are now, with the values that the asker may see."""
COUNT = "count_rows"
ROWS = "rows"
STEPS = ("day", "week", "month", "quarter", "year")

FieldType = Literal["text", "number", "boolean", "date", "time"]
Link = Literal[
    "product", "order", "inbound_order", "tracking_number", "partner", "customer", "supplier", "owner", "warehouse"
]


class SourceField(Model):
    name: str
    words: tuple[str, ...]
    """What it is called, in any languages. The first in each is shown."""
    type: FieldType = "text"
    unit: str | None = None
    adds_up: bool = True
    """False for a number such as a price, whose usual figure is its mean."""
    values: dict[str, tuple[str, ...]] = {}
    """Each with its words."""
    shapes: tuple[str, ...] = ()
    """Patterns that its codes follow."""
    is_key: bool = False
    """It tells one row from the others."""
    link: Link | Literal["category"] | None = None
    """What it is in the warehouse."""
    through: str | None = None
    """For one that the warehouse supplies: the source's field that leads to it."""
    is_column: bool = True
    is_parameter: bool = False
    is_required: bool = False

    @property
    def is_dated(self) -> bool:
        return self.type in ("date", "time")

    @property
    def functions(self) -> tuple[str, ...]:
        """Each makes a measure, named as in `sum_cost`."""
        if self.type == "number" and self.is_column:
            return ("sum", "avg", "min", "max")
        return ("distinct",) if self.type == "text" and self.is_column else ()


class SourceFields(Model):
    row: tuple[str, ...] = ()
    """What one row is called."""
    fields: tuple[SourceField, ...] = ()
    dated_by: str | None = None
    """The field that a period is of, unless the question names another."""

    @property
    def by_name(self) -> dict[str, SourceField]:
        return {one.name: one for one in self.fields}

    @property
    def is_lookup(self) -> bool:
        """It gives no rows until it is told which."""
        return any(one.is_required for one in self.fields)


def word_in(language: str, words: Sequence[str], otherwise: str | None = None) -> str:
    fitting = (word for word in words if language_of(word) == language)
    return next(fitting, words[0] if otherwise is None else otherwise)
