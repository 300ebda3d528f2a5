"""A table or a parameterised query in PostgreSQL or MySQL, read in a read-only transaction."""

import time
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any, Self

import asyncpg
from pydantic import model_validator
from sqlalchemy import (
    Executable,
    FromClause,
    MetaData,
    Table,
    TextClause,
    bindparam,
    column,
    exc,
    text,
    types,
)
from sqlalchemy.dialects.postgresql import TIMESTAMP
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from stockwise.executor.sources.adapters import guarded_databases
from stockwise.executor.sources.adapters.base import Resources, connection_of
from stockwise.executor.sources.adapters.relational import Relation, Relational, Tabular, answer, filtered, typed
from stockwise.executor.sources.call import MAX_ROWS, BadEntry, Rows, SourceCall, SourceFault
from stockwise.executor.sources.entry import Entry
from stockwise.executor.warehouse import external_databases
from stockwise_shared._internal import extras
from stockwise_shared._internal.database import postgres
from stockwise_shared.messages import Code

_TYPES: dict[str, tuple[type, types.TypeEngine[Any]]] = {
    "string": (str, types.String()),
    "integer": (int, types.BigInteger()),
    "number": (Decimal, types.Numeric()),
    "boolean": (bool, types.Boolean()),
    "date": (date, types.Date()),
    "date-time": (datetime, types.DateTime(timezone=True)),
}
_POSTGRES_NUMBERS = {20, 21, 23, 700, 701, 1700}
_MYSQL_NUMBERS = {0, 1, 2, 3, 4, 5, 8, 9, 246}
_POSTGRES_DATES: dict[int, types.TypeEngine[Any]] = {
    1082: types.Date(),
    1114: TIMESTAMP(),
    1184: TIMESTAMP(timezone=True),
}
_REFLECT_EVERY_S = 60
_GRACE_S = 0.05


class Connection(Tabular):
    table: str | None = None
    query: str | None = None

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if bool(self.table) == bool(self.query):
            raise ValueError("give either `table` or `query`")
        if self.query and (self.columns or self.filters):
            raise ValueError("`columns` and `filters` go with `table`")
        return self


class Sql(Relational):
    def __init__(self, entry: Entry, resources: Resources) -> None:
        self._entry, self._pools, self._guard = entry, resources.pools, resources.guard_of(entry)
        self._connection = connection_of(entry, Connection)
        if not entry.auth:
            raise BadEntry("auth.credential_key is needed: it names the secret that holds the database's URL.")
        if not (url := external_databases.url_in(resources.credentials.secret(entry.auth.credential_key))):
            raise BadEntry(f"The secret {entry.auth.credential_key} is not a postgresql:// or mysql:// URL.")
        self._url, self._mysql = url, external_databases.is_mysql(url)
        if self._mysql:
            extras.require("mysql", BadEntry)
        self._sql = (self._connection.query or "").strip().rstrip("; \t\r\n")
        self.takes_lists = not self._sql
        self._has_limit = bool(self._sql) and _checked_limit(self._sql, "mysql" if self._mysql else "postgres")
        if self._sql and (odd := sorted(set(text(self._sql).compile().params) ^ entry.properties.keys())):
            raise BadEntry(f"{odd[0]} must be both a parameter and in the query, as :{odd[0]}.")
        self._table: tuple[float, Table] | None = None
        self._described: tuple[float, dict[str, types.TypeEngine[Any]]] | None = None

    async def query(self, call: SourceCall) -> Rows:
        try:
            with self._pools.using((self._url, self._guard), self._engine, AsyncEngine.dispose) as engine:
                async with engine.connect() as connection:
                    await external_databases.begin(connection, call.timeout + _GRACE_S)

                    async def run(statement: Executable) -> Sequence[Sequence[Any]]:
                        return (await connection.execute(statement)).all()

                    if call.action == "list_fields":
                        self._table = self._described = None
                    if self._sql:
                        return await answer(await self._of_query(connection, call.params), call, run)
                    table = await self._reflected(connection)
                    return await answer(filtered(table, self._connection, self._entry, call.params), call, run)
        except (exc.SQLAlchemyError, asyncpg.PostgresError, asyncpg.InterfaceError, OSError) as error:
            self._table = self._described = None
            raise self._fault(error) from None

    def _engine(self) -> AsyncEngine:
        """Sources in one database share its pool."""
        pool = {"pool_size": 5, "max_overflow": 15, "pool_pre_ping": True}
        if self._guard:
            return guarded_databases.engine(self._url, self._guard, **pool)
        return external_databases.engine(self._url, **pool)

    async def _reflected(self, connection: AsyncConnection) -> FromClause:
        if self._table and self._table[0] > time.monotonic():
            return self._table[1]
        schema, _, name = (self._connection.table or "").rpartition(".")
        table = await connection.run_sync(
            lambda sync: Table(name, MetaData(), schema=schema or None, autoload_with=sync, resolve_fks=False)
        )
        self._table = (time.monotonic() + _REFLECT_EVERY_S, table)
        return table

    async def _of_query(self, connection: AsyncConnection, params: Mapping[str, Any]) -> Relation:
        if self._described and self._described[0] > time.monotonic():
            kinds = self._described[1]
        else:
            empty = await connection.execute(self._bound(f"SELECT * FROM (\n{self._sql}\n) AS q LIMIT 0", params))
            numbers = _MYSQL_NUMBERS if self._mysql else _POSTGRES_NUMBERS
            described = empty.context.cursor.description or ()
            others: dict[Any, types.TypeEngine[Any]] = {} if self._mysql else _POSTGRES_DATES
            kinds = {
                name: _Number() if code in numbers else others.get(code, types.NullType())
                for name, code, *_ in described
            }
            if len(kinds) < len(described):
                raise SourceFault("misconfigured", "Two of the query's columns have the same name.")
            self._described = (time.monotonic() + _REFLECT_EVERY_S, kinds)
        source = self._bound(f"{self._sql}\n", params).columns(*(column(*pair) for pair in kinds.items())).subquery("q")
        # MariaDB drops the ORDER BY of a subquery that has no LIMIT.
        first_rows = None if self._has_limit else self._bound(f"{self._sql}\nLIMIT {MAX_ROWS + 1}", params)
        return Relation(source, list(kinds), first_rows=first_rows)

    def _bound(self, sql: str, params: Mapping[str, Any]) -> TextClause:
        """An argument that was left out is NULL, or an empty list."""
        binds = []
        for name, schema in self._entry.properties.items():
            many, value = schema.get("type") == "array", params.get(name)
            item = schema.get("items", {}) if many else schema
            kind, sql_type = _TYPES.get(str(item.get("format"))) or _TYPES.get(str(item.get("type")), _TYPES["string"])
            if many:
                value = [
                    typed(one, kind, name) for one in (value if isinstance(value, list) else filter(None, [value]))
                ]
            elif value is not None:
                value = typed(value, kind, name)
            binds.append(bindparam(name, value, type_=sql_type, expanding=many))
        return text(sql).bindparams(*binds)

    def _fault(self, error: Exception) -> Exception:
        origin = postgres.cause(error)
        if (code := external_databases.fault(error)) is Code.TIMED_OUT:
            return TimeoutError()
        if isinstance(error, exc.NoSuchTableError):
            return SourceFault("misconfigured", f"The database has no table {error}.")
        cause = (str(origin).splitlines() or [type(origin).__name__])[0][:300]
        cause = cause.replace(self._url.password, "****") if self._url.password else cause
        if code is Code.UNAVAILABLE:
            return SourceFault("unreachable", cause)
        if str(getattr(origin, "sqlstate", "")).startswith("22") and "argument" in cause:
            return SourceFault("rejected", cause, Code.BAD_ARGUMENTS)
        return SourceFault("misconfigured", cause)


class _Number(types.NullType):
    """Known to be numeric, and passed on as the driver gives it."""

    @property
    def python_type(self) -> type:
        return Decimal


def _checked_limit(sql: str, dialect: str) -> bool:
    """Whether the query has a LIMIT of its own. The read-only transaction, not this, is what stops a write."""
    import sqlglot
    from sqlglot import exp

    try:
        statements = sqlglot.parse(sql, dialect)
    except sqlglot.errors.SqlglotError as error:
        raise BadEntry(f"connection.query cannot be parsed: {str(error).splitlines()[0]}") from None
    query = statements[0]
    if len(statements) > 1 or not isinstance(query, exp.Query) or query.find(exp.DML, exp.Into, exp.Lock):
        raise BadEntry("connection.query must be one SELECT that changes and locks nothing.")
    # One that stands only in a comment or a string would restrict nothing, and MySQL's driver would paste it there.
    bound = {placeholder.name for placeholder in query.find_all(exp.Placeholder)}
    if idle := sorted(set(text(sql).compile().params) - bound):
        raise BadEntry(f"connection.query has :{idle[0]} inside a string or a comment.")
    return bool(query.args.get("limit") or query.args.get("offset"))
