"""What a declaration is written against: one row as the asker sees it, joined to others only as they are used."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, TypeVar, cast

from sqlalchemy import FromClause, Select, false, func, literal_column, select, true, union_all

from stockwise.executor.measures.row_kinds import LEDGER, LOCATIONS, OUTBOUND, PRODUCTS, TASKS, RowKind
from stockwise.executor.toolkit.data_age import Reading
from stockwise.executor.warehouse.clock import Clock, Period
from stockwise.executor.warehouse.dialects import Sql, null_like
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.database.tables import TABLES
from stockwise_shared._internal.database.user_columns import UserColumn

_T = TypeVar("_T")
Statement = Select[*tuple[Any, ...]]
Grain = Literal["exact", "day", "month"]
_OF_A_LOCK = ("reference_no", "location_code", "batch_no", "after_qty", "operator")
ONE: Sql = literal_column("1")


@dataclass(frozen=True)
class Asked:
    """What a row's values may depend on besides the row: the question that it is read for."""

    scope: Scope
    clock: Clock
    period: Period = field(default_factory=Period)
    filtered: frozenset[str] = frozenset()
    """The names of the dimensions that the question filters on."""
    narrow: bool = False
    """It names a few products, locations or documents, whose rows an index finds."""
    about: Callable[["Row", Sequence[str]], list[Sql]] = lambda row, dimensions: []
    """The question's filters on those dimensions, as conditions on another row."""
    as_stock: bool = False
    """It sets movements against stock, so each must fall in the group that its goods have as stock."""
    needed: set[tuple[str, str]] = field(default_factory=set)
    """Gathers the tables' columns that the question cannot do without."""
    reading: Reading = field(default_factory=Reading)
    looked_up: set[RowKind] = field(default_factory=set)
    """Gathers the kinds of row that are grouped to be joined to others."""
    standing_in: Callable[["Row"], FromClause | None] = lambda row: None
    """A smaller relation that has all that a statement used of a table's row."""

    @property
    def is_broad(self) -> bool:
        """It reads much of Stockwise's own tables, whose rollups and indexes can be counted on."""
        return bool(self.scope.rollups) and not self.narrow

    def on_smallest(self, row: Callable[[FromClause | None], "Row"], build: Callable[["Row"], _T]) -> _T:
        """Built on the table, and again on a rollup if one has all that was used."""
        first = row(None)
        built, relation = build(first), self.standing_in(first)
        return built if relation is None else build(row(relation))


@dataclass
class Use:
    """How a statement has used a table's columns, which decides whether a rollup can stand in for it."""

    exact: set[str] = field(default_factory=set)
    summed: list[str] = field(default_factory=list)
    days: set[str] = field(default_factory=set)
    months: set[str] = field(default_factory=set)


class Row:
    def __init__(
        self,
        asked: Asked,
        kind: RowKind,
        *,
        types: Sequence[str] | None = None,
        dated: str | None = None,
        period: Period | None = None,
        relation: FromClause | None = None,
        root: "Row | None" = None,
    ) -> None:
        """`types` are those that the statement keeps to. `relation` stands in for the table, as a rollup does."""
        self.asked, self.scope, self.clock, self.kind = asked, asked.scope, asked.clock, kind
        self.types = tuple(kind.types if types is None else types)
        self.dated = dated or next(iter(kind.dates), "")
        self.period = period or Period()
        self.tables = _tables(self.scope, kind, self.types)
        if relation is None:
            relation = _tasks(self.scope, self.tables) if kind is TASKS else self.scope[self.tables[0]]
        self.relation = relation
        self.use = Use()
        self._root = root or self
        self._from = relation
        self._joined: dict[Hashable, Any] = {}

    def __getitem__(self, column: str) -> Sql:
        """Refuses with 501 if the column was never loaded."""
        self.require(column)
        return self.get(column)

    def get(self, column: str) -> Sql:
        """Its default, or null, if it was never loaded."""
        self.use.exact.add(column)
        return self.relation.c[column]

    def known(self, column: str) -> Sql:
        """Null if it was never loaded, where it would show its default."""
        # Whatever the files had, a lock's row in the ledger has these.
        is_ours = column in _OF_A_LOCK and self.kind is LEDGER and self.scope.keeps_holds
        is_ours = is_ours and not self.scope.hides(column)
        return self.get(column) if is_ours or self.records(column) else null_like(self.relation.c[column].type)

    def summed(self, column: str) -> Sql:
        """A number that is only added up, perhaps times another row's, and so may come ready summed."""
        self.require(column)
        self.use.summed.append(column)
        return self.relation.c[column]

    def instant(self, column: str, grain: Grain) -> Sql:
        """An instant of which no more matters than its local day or month."""
        self.require(column)
        {"exact": self.use.exact, "day": self.use.days, "month": self.use.months}[grain].add(column)
        return self.relation.c[column]

    def worked_out(self, name: str, value: Callable[[Any], Sql], *, summed: bool = False) -> Sql:
        """A value from the table's own columns, which a rollup keeps under `name`."""
        (self.use.summed.append if summed else self.use.exact.add)(name)
        return self.relation.c[name] if name in self.relation.c else value(self.relation.c)

    def user_value(self, column: UserColumn) -> Sql:
        self.use.exact.add("user_values")
        if self.kind is TASKS:
            return self.relation.c[f"user_{self.scope.user_columns.index(column)}"]
        return self.scope.user_value(self.relation, column)

    def records(self, *columns: str) -> bool:
        return all(self.scope.records(table, *_optional(table, columns)) for table in self.tables)

    def require(self, *columns: str) -> None:
        for table in self.tables:
            optional = _optional(table, columns)
            self.scope.require(table, *optional)
            self.asked.needed.update((table, column) for column in optional)

    @property
    def count(self) -> Sql | None:
        """How many rows this one stands for, if it is a rollup's."""
        return self.relation.c.get("row_count")

    @property
    def now(self) -> datetime:
        return self.clock.instant().astimezone(UTC)

    @property
    def warehouse(self) -> Sql:
        return self.head.get("warehouse_code")

    def date(self, grain: Grain) -> Sql:
        """The instant that the period and the time splits go by."""
        head, columns = self.head, self.kind.dates[self.dated]
        recorded = [column for column in columns if head.records(column)] or columns[:1]
        instants = [head.instant(column, grain) for column in recorded]
        return func.coalesce(*instants) if instants[1:] else instants[0]

    def shown(self, grain: Grain) -> Sql:
        """That instant, on the clocks of its warehouse."""
        if not self.tables:
            return self.relation.c.shown
        return self.clock.shown(self.date(grain), self.warehouse, self.period)

    @property
    def is_history(self) -> bool:
        """Whether its date is one on which something happened. What is due, or locked here, needs no import."""
        is_own = bool(self.types) and set(self.types) <= {"lock", "unlock"}
        return bool(self.dated) and self.dated != "due" and not is_own

    def require_history(self, period: Period) -> None:
        """Refuses if files cover none of the period. Even with no period, a ledger may lack this row's types."""
        if self.is_history and (period or self.kind is LEDGER):
            for table in self.tables:
                self.asked.reading.require(table, period, self.clock, self.types)

    def during(self, period: Period) -> Sql:
        self.require_history(period)
        return self.within(period)

    def within(self, period: Period) -> Sql:
        """Whether or not files cover it."""
        if not period:
            return true()
        # A rollup by month is given its period's odd days from the table itself.
        grain: Grain = "exact" if period.start or period.end else "month" if period == self.period else "day"
        return self.clock.during(period, self.date(grain), self.warehouse)

    def is_of(self, types: Sequence[str]) -> Sql:
        if not types:
            return false()
        return (self.relation.c.kind if self.kind is TASKS else self["type"]).in_(types)

    @property
    def head(self) -> "Row":
        """A line's order. Any other row is its own head."""
        return self.order(self.kind.order) if self.kind.order else self

    @property
    def product(self) -> "Row":
        def on(product: Row) -> Sql:
            self.use.exact |= {"sku_code", "owner_code"}
            return self.scope.same_product(self.relation, product.relation)

        return self if self.kind is PRODUCTS else self.refer(PRODUCTS, on)

    @property
    def location(self) -> "Row":
        return self.refer_by(LOCATIONS, "location_code")

    def order(self, kind: RowKind) -> "Row":
        """The inbound or outbound order that this row is, is on, or serves."""

        def on(order: Row) -> Sql:
            if self.kind.order:
                return order.get("order_no") == self.get("order_no")
            number = self["reference_no" if self.kind is LEDGER else "order_no"]
            return (order.get("order_no") == number) & self.is_of([self.type_on(kind)])

        return self if self.kind is kind else self.refer(kind, on)

    def type_on(self, orders: RowKind) -> str:
        """The type of movement or task that belongs to such orders."""
        inward, outward = self.kind.types[:2]
        return outward if orders is OUTBOUND else inward

    def refer_by(self, kind: RowKind, column: str) -> "Row":
        """The row that has this one's code in that column, within its warehouse."""

        def on(other: Row) -> Sql:
            same = other.get("warehouse_code") == self.warehouse
            return same if column == "warehouse_code" else same & (other.get(column) == self[column])

        return self if self.kind is kind else self.refer(kind, on)

    def refer(self, kind: RowKind, on: Callable[["Row"], Sql], key: Hashable = None) -> "Row":
        """At most one row of another kind. If there is none, its values are null."""

        def join() -> Row:
            is_head = kind is self.kind.order
            other = Row(self.asked, kind, root=self._root)
            if is_head:
                other.dated, other.period = self.dated, self.period
            self.join(other.relation, on(other), outer=not is_head)
            return other

        return self.once(key or kind, join)

    @property
    def product_key(self) -> list[Sql]:
        """What tells its product from every other. Neither part is ever null, so they can be joined on."""
        owner = [func.coalesce(self.get("owner_code"), literal_column("''"))] if self.scope.shared_codes else []
        return [self.get("sku_code"), *owner]

    def join(self, relation: FromClause, on: Sql, *, outer: bool = True) -> None:
        self._root._from = self._root._from.join(relation, on, isouter=outer)

    def once(self, key: Hashable, make: Callable[[], _T]) -> _T:
        if key not in self._joined:
            self._joined[key] = make()
        return cast(_T, self._joined[key])

    def select(self, *columns: Any, where: Sequence[Sql] = (), by: int = 0) -> Statement:
        """Comes last, once every value has made the joins that it needs. It groups by the first `by` columns."""
        # By position, or a server may not see that two expressions are one. Backwards, as the indexes have them.
        grouped: list[Sql] = [literal_column(str(place)) for place in range(by, 0, -1)]
        return select(*columns).select_from(self._from).where(*where).group_by(*grouped)


def _optional(table: str, columns: Sequence[str]) -> list[str]:
    """Those that a table can be without. It always has the others, even if its file left them to be worked out."""
    known = TABLES[table].c
    return [
        name
        for name in columns
        if name in known and (known[name].nullable or meaning_of(known[name]).default is not None)
    ]


def _tables(scope: Scope, kind: RowKind, types: Sequence[str]) -> tuple[str, ...]:
    if kind is not TASKS:
        return kind.tables
    wanted = [table for name, table in zip(kind.types, kind.tables, strict=True) if name in types] or kind.tables
    return tuple(table for table in wanted if scope.records(table)) or (wanted[0],)


def _tasks(scope: Scope, tables: Sequence[str]) -> FromClause:
    """Both tables as one, with each row's `kind`."""
    parts = []
    for table in tables:
        rows = scope[table]
        columns = [rows.c.get(c.name, null_like(c.type)).label(c.name) for c in TABLES["picking_tasks"].c]
        for number, column in enumerate(scope.user_columns):
            if column.table in TASKS.tables:
                value = scope.user_value(rows, column) if column.table == table else literal_column("NULL")
                columns.append(value.label(f"user_{number}"))
        kind = TASKS.types[TASKS.tables.index(table)]
        parts.append(select(*columns, literal_column(f"'{kind}'", rows.c.status.type).label("kind")))
    return (union_all(*parts) if parts[1:] else parts[0]).subquery()
