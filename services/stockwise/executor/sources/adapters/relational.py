"""The three actions on anything that speaks SQL. Names come from the source's own columns, and values are bound."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cache
from typing import Any, Literal, Protocol

from pydantic import ConfigDict, TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, Executable, FromClause, Select, String, cast, func, literal_column, select

from stockwise.executor.sources.adapters import pushing_down
from stockwise.executor.sources.adapters.base import Adapter
from stockwise.executor.sources.adapters.pushing_down import InUtc, kind_of
from stockwise.executor.sources.call import (
    MAX_ROWS,
    PARTS_OF_A_FIGURE,
    Rows,
    Selection,
    SourceCall,
    SourceFault,
    bad_argument,
    require_fields,
)
from stockwise.executor.sources.entry import Aggregation, Entry, Strict
from stockwise_shared._internal.contracts.source_fields import FieldType

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_NUMBERS = (int, float, Decimal)
_KINDS = (*_NUMBERS, bool, date, datetime)
_TYPES: dict[type, FieldType] = {**dict.fromkeys(_NUMBERS, "number"), bool: "boolean", date: "date", datetime: "time"}


class Filter(Strict):
    column: str
    op: Literal["=", "<", "<=", ">", ">=", "contains"] = "="


class Tabular(Strict):
    columns: tuple[str, ...] = ()
    """The only ones shown, if any are named."""
    filters: dict[str, Filter] = {}
    """For a parameter that is not simply the value of the column with its name."""


class Run(Protocol):
    async def __call__(self, statement: Executable, /) -> Sequence[Sequence[Any]]: ...


@dataclass(frozen=True)
class Relation:
    """The rows that a call is about."""

    source: FromClause
    fields: list[str]
    conditions: Sequence[ColumnElement[bool]] = ()
    first_rows: Executable | None = None
    """Where wrapping `source` in a SELECT would lose its order."""

    def select(self, *columns: Any) -> Select[Any]:
        return select(*columns).select_from(self.source).where(*self.conditions)


class Relational(Adapter):
    _entry: Entry

    async def select(self, call: SourceCall) -> Rows:
        return await self.query(call)

    async def probe(self, sample: SourceCall | None, timeout: float) -> list[str]:
        if sample:
            await self.query(sample)
        return (
            await self.query(SourceCall(source_id=self._entry.source_id, action="list_fields", timeout=timeout))
        ).fields


def filtered(table: FromClause, shape: Tabular, entry: Entry, params: Mapping[str, Any]) -> Relation:
    names = [str(name) for name in table.c.keys()]  # noqa: SIM118
    filters = {name: shape.filters.get(name) or Filter(column=name) for name in entry.properties}
    if missing := [name for name in (*shape.columns, *(one.column for one in filters.values())) if name not in names]:
        raise SourceFault("misconfigured", f"It has no column {missing[0]}. It has {', '.join(names)}.")
    conditions = [
        _condition(table.c[filters[name].column], filters[name].op, name, value) for name, value in params.items()
    ]
    return Relation(table, list(shape.columns) or names, conditions)


async def answer(relation: Relation, call: SourceCall, run: Run) -> Rows:
    if call.action == "list_fields":
        return Rows(relation.fields, [], 0)
    if call.selection:
        return await _selected(relation, call.selection, run)
    if call.aggregation:
        fields, whole = [*call.aggregation.group_by, call.aggregation.label], _aggregate(relation, call.aggregation)
        found = await run(whole.limit(MAX_ROWS + 1))
    else:
        fields, whole = relation.fields, relation.select(*(relation.source.c[name] for name in relation.fields))
        found = await run(whole.limit(MAX_ROWS + 1) if relation.first_rows is None else relation.first_rows)
    total = len(found)
    if total > MAX_ROWS:
        ((total,),) = await run(select(func.count()).select_from(whole.order_by(None).subquery()))
    return _rows(relation, fields, found[:MAX_ROWS], total)


async def _selected(relation: Relation, asked: Selection, run: Run) -> Rows:
    require_fields(asked.fields, relation.fields)
    source, where = relation.source, [pushing_down.condition(relation.source, one, asked) for one in asked.where]
    if asked.groups is None:
        fields, whole = relation.fields, relation.select(*(source.c[name] for name in relation.fields)).where(*where)
        if asked.order:
            column = source.c[asked.order]
            whole = whole.order_by(column.is_(None), column.desc() if asked.falling else column)
    else:
        groups = [pushing_down.group(source, name, asked) for name in asked.groups]
        figures = [pushing_down.figure(source, name) for name in asked.figures]
        parts = [getattr(func, part)(figure) for figure in figures for part in PARTS_OF_A_FIGURE]
        fields, whole = asked.columns, relation.select(*groups, func.count(), *parts).where(*where).group_by(*groups)
    is_plain = asked.groups is None and not asked.fields and relation.first_rows is not None
    found = await run(
        relation.first_rows if is_plain and relation.first_rows is not None else whole.limit(asked.limit + 1)
    )
    total = len(found)
    if total > asked.limit:
        ((total,),) = await run(select(func.count()).select_from(whole.order_by(None).subquery()))
    return _rows(relation, fields, found[: asked.limit], total)


def _rows(relation: Relation, fields: list[str], found: Sequence[Sequence[Any]], total: int) -> Rows:
    columns = {name: relation.source.c[name] for name in fields if name in relation.fields}
    rows = [dict(zip(fields, row, strict=True)) for row in found]
    for name in [name for name, column in columns.items() if isinstance(column.type, InUtc)]:
        for row in rows:
            row[name] = row[name] and row[name].replace(tzinfo=UTC)
    types = {name: _TYPES[kind] for name, column in columns.items() if (kind := kind_of(column)) in _TYPES}
    return Rows(fields, rows, total, types=types)


def typed(value: Any, kind: type, name: str) -> Any:
    try:
        converted = _converter(kind).validate_python(value)
    except ValidationError:
        raise bad_argument(name, "kind") from None
    if kind is int and abs(converted) >= 2**63:
        raise bad_argument(name, "kind")
    return converted


def _aggregate(relation: Relation, asked: Aggregation) -> Select[Any]:
    require_fields(asked.fields, relation.fields)
    groups = [relation.source.c[name] for name in asked.group_by]
    measured = relation.source.c[asked.field] if asked.field else literal_column("*")
    # MySQL would add up text as zeros, and as text 9 is more than 10.
    kind = kind_of(measured)
    if (asked.function in ("sum", "avg") and kind not in _NUMBERS) or (asked.function != "count" and kind is str):
        raise bad_argument(asked.field or "", "not_numeric")
    figure = getattr(func, asked.function)(measured)
    return relation.select(*groups, figure).group_by(*groups).order_by(figure.is_(None), figure.desc(), *groups)


def _condition(column: ColumnElement[Any], op: str, name: str, value: Any) -> ColumnElement[bool]:
    kind = kind_of(column)
    if kind not in _KINDS or op == "contains":
        # An enumeration or a UUID is compared as text, so that an unknown value finds nothing instead of failing.
        plain = isinstance(column.type, String) and not hasattr(column.type, "enums")
        column, kind = column if plain else cast(column, String), str
    if op == "contains":
        return column.icontains(typed(value, str, name), autoescape=True)
    if isinstance(value, list) and op == "=":
        return column.in_([typed(item, kind, name) for item in value])
    if kind is datetime and isinstance(value, str) and len(value) == len("2026-01-31"):
        # A day means all of that day, not its first instant.
        column, kind = func.date(column), date
    compared: ColumnElement[bool] = _COMPARISONS[op](column, typed(value, kind, name))
    return compared


@cache
def _converter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind, config=ConfigDict(coerce_numbers_to_str=True))
