"""A query's filters, with their values resolved, as conditions on a row."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import Subquery, and_, false, func, literal, or_, select, true

from stockwise.executor.measures.declarations import Cases, DaysUntil, Dimension, word
from stockwise.executor.measures.goods import owner, product
from stockwise.executor.measures.row import ONE, Row
from stockwise.executor.measures.row_kinds import RowKind
from stockwise.executor.toolkit.resolved_arguments import names_some_owners
from stockwise.executor.warehouse.dialects import Sql
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.resolve import leaves_out_sharers
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.contracts.mentions import Kind

Comparison = Literal["above", "at_least", "below", "at_most"]
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "above": operator.gt,
    "at_least": operator.ge,
    "below": operator.lt,
    "at_most": operator.le,
}
_FURTHEST_DAYS = 100_000


def identity(dimension: Dimension, scope: Scope) -> tuple[Dimension, ...]:
    """The dimensions that together tell one of its members from another."""
    own = (dimension, owner) if dimension is product and scope.shared_codes else (dimension,)
    return (*identity(dimension.within, scope), *own) if dimension.within else own


@dataclass(frozen=True)
class Condition:
    dimension: Dimension

    def applies_to(self, kind: RowKind) -> bool:
        return self.dimension.is_on(kind)

    def sql(self, row: Row) -> Sql:
        raise NotImplementedError


@dataclass(frozen=True)
class Is(Condition):
    values: Sequence[Any]
    """None among them stands for the rows whose value is unknown."""
    negated: bool = False
    entries: Sequence[Entry] = ()
    """What the values are the codes of."""
    exactly: Sequence[Sequence[Any]] = ()
    """Where a code alone is not enough: the members, as values of `identity`."""
    shared: Mapping[str, Sequence[Entry]] = field(default_factory=dict)
    """By what was typed, the places of several warehouses that only have their code in common."""

    def applies_to(self, kind: RowKind) -> bool:
        return kind in self.dimension.finds or super().applies_to(kind)

    def sql(self, row: Row) -> Sql:
        found = self._holds(row)
        # A row whose value is unknown is not among those left out.
        return found.is_not(true()) if self.negated else found

    def _holds(self, row: Row) -> Sql:
        dimension = self.dimension
        if row.kind in dimension.finds:
            return dimension.finds[row.kind](row, self.entries)
        holder = row if row.kind in dimension.values else row.head
        if isinstance(cases := dimension.values[holder.kind], Cases):
            return or_(cases.any_of(holder, self.values), *([cases(holder).is_(None)] if None in self.values else []))
        found = one_of(dimension.value(row), self.values)
        if not self.exactly:
            return found
        keys = [part.value(row) for part in identity(dimension, row.scope)]
        members = (and_(*(key == value for key, value in zip(keys, one, strict=True))) for one in self.exactly)
        return found & or_(*members, *([dimension.value(row).is_(None)] if None in self.values else []))


@dataclass(frozen=True)
class Compares(Condition):
    comparison: Comparison
    value: Any

    def sql(self, row: Row) -> Sql:
        until = self.dimension.values.get(row.kind)
        if isinstance(until, DaysUntil) and self.value % 1 == 0 and abs(self.value) < _FURTHEST_DAYS:
            value, bound = row[until.column], row.clock.today_at(row.warehouse, int(self.value))
        else:
            value = self.dimension.value(row)
            bound = literal(Decimal(self.value) if isinstance(self.value, int) else self.value)
        holds: Sql = COMPARISONS[self.comparison](value, bound)
        return holds


@dataclass(frozen=True)
class Among(Condition):
    """The row's member is one of another query's."""

    keys: Sequence[Dimension]
    members: Subquery
    """It starts with a column for each of `keys`."""
    negated: bool = False
    with_unknown: bool = False
    """The member whose value is unknown can be among them too."""

    def applies_to(self, kind: RowKind) -> bool:
        return all(key.is_on(kind) for key in self.keys)

    def sql(self, row: Row) -> Sql:
        return self.holds_for([key.value(row) for key in self.keys])

    def holds_for(self, values: Sequence[Sql]) -> Sql:
        def same(key: Dimension, ours: Sql, theirs: Sql) -> Sql:
            if key is self.dimension and not self.with_unknown:
                return theirs == ours
            # Unlike IS NOT DISTINCT FROM, this can be joined by hashing.
            if key.holds == "text":
                return func.coalesce(theirs, word("")) == func.coalesce(ours, word(""))
            return theirs.is_not_distinct_from(ours)

        pairs = zip(self.keys, values, self.members.c, strict=False)
        found = select(ONE).where(*(same(*pair) for pair in pairs)).correlate_except(self.members).exists()
        return ~found if self.negated else found


def one_of(value: Sql, values: Sequence[Any]) -> Sql:
    known = list(dict.fromkeys(one for one in values if one is not None))
    found = value.in_(known) if known[1:] else value == known[0] if known else false()
    return found | value.is_(None) if None in values else found


def naming(names: Names, dimension: Dimension, entries: Sequence[Entry], negated: bool = False) -> Is:
    codes = list(dict.fromkeys(entry.code for entry in entries))
    exactly: list[tuple[Any, ...]] = []
    if dimension.names == (Kind.ZONE,) or leaves_out_sharers(entries):
        # One name may have a different code in each warehouse, and one code be meant in only some.
        exactly = [(entry.warehouse, entry.code) for entry in entries]
    elif dimension is product and names_some_owners(names, entries):
        exactly = [(entry.code, entry.owner) for entry in entries]
    return Is(dimension, codes, negated, entries, exactly)
