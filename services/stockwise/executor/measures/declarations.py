"""What a measure and a dimension are. Their words stand in `language/replies/LANGUAGE/measures.yaml`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from sqlalchemy import Text, case, false, literal_column, or_

from stockwise.executor.measures.formulas import Aggregate, Formula, Value
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import RowKind
from stockwise.executor.toolkit.tool import EVERYONE
from stockwise.executor.warehouse.dialects import Sql, days_between
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Role

Unit = Literal["units", "count", "percent", "kg", "m3", "money", "days", "hours", "minutes", "ratio", "date"]
RECENT_DAYS = 30
_PLACES: dict[Unit, int] = {"percent": 1, "kg": 1, "m3": 1, "money": 2, "days": 1, "hours": 1, "minutes": 1, "ratio": 1}


@dataclass(frozen=True)
class Measure:
    name: str
    formula: Formula
    unit: Unit
    definition: str = ""
    """For the manual. A measure without one serves a preset, and is not offered."""
    roles: tuple[Role, ...] = EVERYONE
    """Besides the limit that its rows have."""
    decimals: int | None = None
    """If not its unit's."""
    recent: bool = False
    """With no period, it is of the last 30 days and not of all history."""
    past: "Measure | None" = None
    """What a figure of now is instead, at the end of a past day."""
    lacks: tuple[str, Aggregate] | None = None
    """The column of products that it needs, and how many of the products counted have no value there."""
    ranked_from: "tuple[Measure, int] | None" = None
    """A ranking of products leaves out those with less than this much of another measure."""

    def called(self, name: str) -> "Measure":
        return replace(self, name=name)

    @property
    def places(self) -> int | None:
        return _PLACES.get(self.unit) if self.decimals is None else self.decimals

    @property
    def rows(self) -> list[RowKind]:
        return list(dict.fromkeys(one.rows for one in self.formula.aggregates()))

    @property
    def is_amount(self) -> bool:
        """It is 0 over no rows, as no rate or mean is. So it has shares, and can be least for a member with none."""
        return bool(self.formula.value({}) == 0)


@dataclass(frozen=True)
class Cases:
    """A value that is the name of the condition that holds. A filter uses the condition, and so its indexes."""

    conditions: Mapping[str, Value]

    def __call__(self, row: Row) -> Sql:
        return case(*((holds(row), word(name)) for name, holds in self.conditions.items()))

    def any_of(self, row: Row, names: Iterable[str]) -> Sql:
        return or_(false(), *(self.conditions[name](row) for name in names if name in self.conditions))


@dataclass(frozen=True)
class DaysUntil:
    """A value that is the days from today to a column's date. A filter compares the column, and so uses its index."""

    column: str

    def __call__(self, row: Row) -> Sql:
        return days_between(row.clock.today_at(row.warehouse), row[self.column])


@dataclass(frozen=True, eq=False)
class Dimension:
    name: str
    values: Mapping[RowKind, Value]
    """Its value in each kind of row that has it. Lines also have their order's, and an order its lines'."""
    definition: str = ""
    """For the manual. A dimension without one serves a preset, and is not offered."""
    holds: Literal["text", "number", "date"] = "text"
    names: tuple[Kind, ...] = ()
    """What its values are the codes of, so that a filter may give a name."""
    choices: Mapping[RowKind, Sequence[str]] = field(default_factory=dict)
    roles: tuple[Role, ...] = EVERYONE
    members: RowKind | None = None
    """Rows that have every value, also those that no figure has a row for."""
    within: "Dimension | None" = None
    """Its codes are unique only within this other one."""
    many: bool = False
    """It has values by the thousand, each with few rows, which an index finds."""
    ordered: bool = False
    """Its values have an order of their own, which a split keeps."""
    splits: bool = True
    places: int | None = None
    """The decimals that a list shows of it. Filters and sorting go by the exact value."""
    periodic: bool = False
    """It goes by the question's period, or by the last 30 days, even on rows that are of now."""
    spelling: "Spelling | None" = None
    finds: Mapping[RowKind, Callable[[Row, Sequence[Entry]], Sql]] = field(default_factory=dict)
    """For rows that a filter can pick by it, though they have no one value of it."""

    def is_on(self, kind: RowKind) -> bool:
        return kind in self.values or kind.order in self.values

    def value(self, row: Row) -> Sql:
        return self.values[row.kind](row) if row.kind in self.values else self.values[row.head.kind](row.head)

    def written(self, value: Any) -> Any:
        return value if value is None or self.spelling is None else self.spelling.write(value)


@dataclass(frozen=True)
class Spelling:
    """How a value is written in a query and a result, where the database has it in another form."""

    example: str
    read: Callable[[str], Any]
    write: Callable[[Any], Any]


def word(text: str) -> Sql:
    """One of our own words as SQL. A bound value could not be grouped by."""
    return literal_column(f"'{text}'", Text)


def on(kinds: Iterable[RowKind], value: Value) -> dict[RowKind, Value]:
    return dict.fromkeys(kinds, value)


def column(name: str) -> Value:
    return lambda row: row[name]
