"""The values of free-text columns: the users' own, a product's storage, and a pick's wave."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select, Subquery, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.refusal import Refuse
from stockwise.executor.warehouse.dialects import Sql
from stockwise.executor.warehouse.names import spelling, surrounding_words
from stockwise.executor.warehouse.names.latest import latest
from stockwise.executor.warehouse.names.lexicon import Entry, Lexicon
from stockwise.executor.warehouse.names.spelling import fold
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.database.user_columns import UserColumn
from stockwise_shared.messages import Role

MOST_VALUES = 2000
"""Of one column. With more it is a column of references or of notes, and only its codes' shapes are kept."""
_LONGEST_VALUE = 60
_MOST_LOOKUPS = 2


@dataclass(frozen=True)
class TextColumn:
    table: str
    column: str | UserColumn

    @property
    def key(self) -> str:
        """The `type` of its entries. A header may be anything, so it has the form that no field's name has."""
        return self.column if isinstance(self.column, str) else f"{self.table}.{self.column.header}"

    def read(self, scope: Scope) -> Sql:
        def value(rows: Subquery) -> Sql:
            return rows.c[self.column] if isinstance(self.column, str) else scope.user_value(rows, self.column)

        return latest(scope, self.table, value).c.value


class Values:
    def __init__(self, columns: Iterable[tuple[TextColumn, Sequence[str]]] = ()) -> None:
        self.shapes: dict[TextColumn, set[str]] = {}
        """For the columns whose values are not all kept."""
        entries: list[Entry] = []
        for column, values in columns:
            if len(values) > MOST_VALUES:
                self.shapes[column] = {spelling.shapes(fold(one))[0] for one in values if _is_code(one)}
            else:
                others = surrounding_words.storage_names() if column.key == "storage" else {}
                filled = sorted(filter(str.strip, values))
                entries += [Entry(Kind.VALUE, one, one, others.get(one.lower(), ()), type=column.key) for one in filled]
        self.lexicon = Lexicon(entries)

    def shaped_like(self, code: str) -> list[TextColumn]:
        shape = spelling.shapes(fold(code))[0]
        return [column for column, shapes in self.shapes.items() if shape in shapes]

    async def find(self, connection: AsyncConnection, scope: Scope, codes: Collection[str]) -> dict[str, list[Entry]]:
        """By folded text, in the columns that are not kept. No index serves this, so few are searched."""
        sought: dict[TextColumn, set[str]] = {}
        for code in codes:
            for column in self.shaped_like(code):
                sought.setdefault(column, set()).update((code, code.upper(), code.lower()))
        found: dict[str, list[Entry]] = {}
        for column, spellings in list(sought.items())[:_MOST_LOOKUPS]:
            value = column.read(scope)
            for one in await connection.scalars(select(value).where(value.in_(sorted(spellings))).distinct()):
                found.setdefault(fold(one), []).append(Entry(Kind.VALUE, one, one, type=column.key))
        return found


def statements(scope: Scope) -> Mapping[TextColumn, Select[*tuple[Any, ...]]]:
    """Each reads one value more than is kept."""
    found = {}
    for column in _columns(scope):
        try:
            value = column.read(scope)
        except Refuse:
            # A table that does not say whose its rows are shows a customer none.
            continue
        found[column] = select(value).where(func.char_length(value) <= _LONGEST_VALUE).distinct().limit(MOST_VALUES + 1)
    return found


def _columns(scope: Scope) -> Iterator[TextColumn]:
    if scope.records("products", "storage"):
        yield TextColumn("products", "storage")
    if scope.records("picking_tasks", "wave_no") and scope.role.at_least(Role.OPERATOR):
        yield TextColumn("picking_tasks", "wave_no")
    yield from (TextColumn(column.table, column) for column in scope.user_columns if not column.numeric)


def _is_code(text: str) -> bool:
    return len(text) > 3 and text.isascii() and " " not in text and any(map(str.isdigit, text))
