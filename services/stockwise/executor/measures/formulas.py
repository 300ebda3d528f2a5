"""Aggregates of rows, and arithmetic on them. A rate is kept as its two sums, so it is right for any group."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import FromClause, case, literal

from stockwise.executor.measures.row import Asked, Row
from stockwise.executor.measures.row_kinds import RowKind
from stockwise.executor.warehouse.dialects import Sql, as_float

Value = Callable[[Row], Sql]
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


class Formula:
    def __add__(self, other: "Formula") -> "Formula":
        return Arithmetic("+", self, other)

    def __sub__(self, other: "Formula") -> "Formula":
        return Arithmetic("-", self, other)

    def __rmul__(self, factor: int) -> "Formula":
        return Arithmetic("*", Constant(Decimal(factor)), self)

    def __truediv__(self, other: "Formula") -> "Formula":
        """Null unless `other` is above zero: a share of nothing is not 0."""
        return Arithmetic("/", self, other)

    def aggregates(self) -> Iterator["Aggregate"]:
        yield from ()

    def changed(self, **changes: Any) -> "Formula":
        """With those fields changed in each of its aggregates."""
        return self

    def value(self, found: Mapping["Aggregate", Any]) -> Any:
        """Exactly, to be shown."""
        raise NotImplementedError

    def sql(self, columns: Mapping["Aggregate", Sql]) -> Sql:
        """To sort and filter by."""
        raise NotImplementedError


@dataclass(frozen=True)
class Constant(Formula):
    number: Decimal

    def value(self, found: Mapping["Aggregate", Any]) -> Any:
        return self.number

    def sql(self, columns: Mapping["Aggregate", Sql]) -> Sql:
        return literal(self.number)


@dataclass(frozen=True)
class Arithmetic(Formula):
    sign: str
    left: Formula
    right: Formula

    def aggregates(self) -> Iterator["Aggregate"]:
        yield from self.left.aggregates()
        yield from self.right.aggregates()

    def changed(self, **changes: Any) -> Formula:
        return Arithmetic(self.sign, self.left.changed(**changes), self.right.changed(**changes))

    def value(self, found: Mapping["Aggregate", Any]) -> Any:
        left, right = self.left.value(found), self.right.value(found)
        if left is None or right is None:
            return None
        if self.sign == "/":
            return Decimal(left) / right if right > 0 else None
        return _ARITHMETIC[self.sign](left, right)

    def sql(self, columns: Mapping["Aggregate", Sql]) -> Sql:
        left, right = self.left.sql(columns), self.right.sql(columns)
        if self.sign == "/":
            # Dividing decimals is slow, and gives equal rates different last digits.
            return case((right > 0, as_float(left) / as_float(right)))
        result: Sql = _ARITHMETIC[self.sign](left, right)
        return result


@dataclass(frozen=True)
class Aggregate(Formula):
    """One number from a group's rows."""

    rows: RowKind
    of: Value | None = None
    """What each row adds. None counts the rows."""
    only: Value | None = None
    types: tuple[str, ...] | None = None
    """Only movements, or tasks, of these types."""
    dated: str | None = None
    """Which of the rows' dates, if not the usual one."""
    how: Literal["sum", "min", "max"] = "sum"
    each: Callable[[Row], Sequence[Sql]] | None = None
    """Counts the different values of these instead: those whose rows add up to more than 0."""
    when: Literal["period", "recent", "closing"] = "period"
    """`recent` is the last 30 days whatever the period. `closing` is stock now, or what has moved since the period."""
    side: Literal["asked", "previous", "whole", "overall"] = "asked"
    """`previous` is the other period. `whole` is without the filters that pick a part, and `overall` of all groups."""
    among: Callable[[Asked], FromClause] | None = None
    """A small part of the table, which indexes find, and outside of which no row passes `only`."""

    @property
    def empty(self) -> int | None:
        """Its value over no rows."""
        return 0 if self.how == "sum" else None

    def aggregates(self) -> Iterator["Aggregate"]:
        yield self

    def changed(self, **changes: Any) -> Formula:
        return replace(self, **changes)

    def value(self, found: Mapping["Aggregate", Any]) -> Any:
        return self.empty if found.get(self) is None else found[self]

    def sql(self, columns: Mapping["Aggregate", Sql]) -> Sql:
        return columns[self]
