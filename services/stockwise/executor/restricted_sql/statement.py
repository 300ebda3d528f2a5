"""The clauses that may be used: one SELECT, on one table as the asker sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import sqlglot
from sqlalchemy import Label, Select, literal, select
from sqlalchemy.exc import ArgumentError
from sqlglot import exp
from sqlglot.errors import SqlglotError

from stockwise.executor.restricted_sql.expressions import Expressions, Value
from stockwise.executor.restricted_sql.syntax import not_allowed, parts, refusal, whole_number
from stockwise.executor.toolkit.context import Context
from stockwise_shared._internal.database import tables

_MOST_COLUMNS = 40
_EVERY_ROW = 2**31 - 1


@dataclass(frozen=True)
class Query:
    table: str
    select: Select[*tuple[Any, ...]]
    headings: list[str]
    """One for each column. In the statement, columns have names of ours."""
    limit: int | None


def translate(ctx: Context, sql: str) -> Query:
    try:
        statements = [one for one in sqlglot.parse(sql, read="postgres") if one and not isinstance(one, exp.Semicolon)]
        if len(statements) != 1 or not isinstance(statements[0], exp.Select):
            raise refusal("one_select")
        return _Statement(ctx, statements[0]).query()
    except (SqlglotError, ArgumentError, RecursionError, ArithmeticError, ValueError, TypeError, NotImplementedError):
        raise refusal("unreadable") from None


class _Statement:
    def __init__(self, ctx: Context, node: exp.Select) -> None:
        parts(node, "expressions", "distinct", "from_", "where", "group", "having", "order", "limit", "offset")
        self._node = node
        self._scope = ctx.scope
        source = node.args["from_"].this if node.args.get("from_") else None
        if not isinstance(source, exp.Table) or not isinstance(source.this, exp.Identifier):
            raise refusal("one_table")
        _, alias = parts(source, "this", "alias")
        if alias:
            parts(alias, "this")
        self._table, self._called = source.name.lower(), source.alias_or_name.lower()
        if self._table not in tables.metadata.tables:
            raise refusal("no_table", part=source.name, allowed=list(tables.metadata.tables))
        self._rows = ctx.scope[self._table]
        if ctx.scope.warehouses is not None or ctx.scope.owner:
            # No server moves a condition under a LIMIT. One that failed on a row outside the scope would tell of it.
            self._rows = select(self._rows).limit(_EVERY_ROW).subquery()
        self._fields = [one.name for one in tables.metadata.tables[self._table].c if one.name in self._rows.c]
        self._users = {column.header: column for column in ctx.scope.user_columns if column.table == self._table}
        self._aliases: dict[str, Value] = {}
        self._value = Expressions(ctx, self._column, self._rows.c.get("warehouse_code", literal("")))

    def query(self) -> Query:
        clause = self._node.args.get
        outputs = [output for node in self._node.expressions for output in self._outputs(node)]
        if not 0 < len(outputs) <= _MOST_COLUMNS:
            raise refusal("columns", most=_MOST_COLUMNS)
        columns = [value.label(f"column_{place}") for place, (_, value) in enumerate(outputs, 1)]
        statement = select(*columns).select_from(self._rows)
        if distinct := clause("distinct"):
            parts(distinct)
            statement = statement.distinct()
        if where := clause("where"):
            statement = statement.where(self._value(where.this))
        self._aliases = {heading.lower(): value for heading, value in outputs}
        if group := clause("group"):
            statement = statement.group_by(*(self._key(key, columns) for key in parts(group, "expressions")[0] or ()))
        if having := clause("having"):
            statement = statement.having(self._value(having.this))
        if order := clause("order"):
            for ordered in parts(order, "expressions")[0]:
                statement = statement.order_by(*self._ordering(ordered, columns, distinct=bool(distinct)))
        if offset := clause("offset"):
            statement = statement.offset(whole_number(*parts(offset, "expression")))
        limit = whole_number(*parts(clause("limit"), "expression")) if clause("limit") else None  # type: ignore[arg-type]
        return Query(self._table, statement, _distinct([heading for heading, _ in outputs]), limit)

    def _outputs(self, node: exp.Expr) -> Iterator[tuple[str, Value]]:
        star = node.this if isinstance(node, exp.Column) and node.table.lower() == self._called else node
        if isinstance(star, exp.Star):
            parts(star)
            yield from ((one.name, one) for one in self._rows.c if self._scope.records(self._table, one.name))
        elif isinstance(node, exp.Alias):
            yield node.alias, self._value(node.this)
        else:
            value = self._value(node)
            yield node.name.lower() if isinstance(node, exp.Column) else node.sql("postgres", comments=False), value

    def _column(self, node: exp.Column) -> Value:
        parts(node, "this", "table")
        name = node.name.lower()
        if node.table.lower() in ("", self._called):
            if name in self._fields:
                self._scope.require(self._table, name)
                return self._rows.c[name]
            alike = (column for header, column in self._users.items() if header.lower() == name)
            if column := self._users.get(node.name) or next(alike, None):
                return self._scope.user_value(self._rows, column)
        if not node.table and name in self._aliases:
            return self._aliases[name]
        raise refusal("no_column", part=node.sql("postgres", comments=False), allowed=[*self._fields, *self._users])

    def _key(self, node: exp.Expr, columns: list[Label[Any]]) -> Value:
        if not isinstance(node, exp.Literal):
            return self._value(node)
        if not (place := whole_number(node, len(columns))):
            raise not_allowed(node.parent or node)
        return columns[place - 1].element

    def _ordering(self, node: exp.Ordered, columns: list[Label[Any]], *, distinct: bool) -> list[Value]:
        key, descending, nulls_first = parts(node, "this", "desc", "nulls_first")
        # Here a result's name comes before a table's column.
        named = self._aliases.get(key.name.lower()) if isinstance(key, exp.Column) and not key.table else None
        value = self._key(key, columns) if named is None else named
        # MySQL has no NULLS LAST, and DISTINCT allows no key that is not among the results.
        nulls = [] if distinct else [value.is_not(None) if nulls_first else value.is_(None)]
        return [*nulls, value.desc() if descending else value.asc()]


def _distinct(headings: list[str]) -> list[str]:
    return [
        f"{heading} ({place})" if heading in headings[: place - 1] else heading
        for place, heading in enumerate(headings, 1)
    ]
