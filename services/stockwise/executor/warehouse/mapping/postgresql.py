"""Another system's PostgreSQL."""

from collections.abc import Sequence
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import URL, ColumnElement, Date, Text, cast, text
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse import external_databases
from stockwise.executor.warehouse.mapping.server import POOL, Found, Sort, Texts, columns_of

# By the types' OIDs, which never change. char(n) is left out so that a cast strips its padding.
_SORTS = {
    **dict.fromkeys((25, 1043), Sort.TEXT),
    **dict.fromkeys((20, 21, 23), Sort.INTEGER),
    **dict.fromkeys((700, 701), Sort.FLOAT),
    **dict.fromkeys((1114, 1184), Sort.TIMESTAMP),
    1700: Sort.DECIMAL,
    16: Sort.BOOLEAN,
    1082: Sort.DATE,
}
_WRITABLE = text("""
    SELECT c.oid::regclass::text FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p', 'v', 'f') AND n.nspname !~ '^(pg_|information_schema$)'
      AND (has_table_privilege(c.oid, 'DELETE, TRUNCATE') OR has_any_column_privilege(c.oid, 'INSERT, UPDATE'))
    ORDER BY 1
""")


class PostgreSQL:
    def __init__(self, url: URL, zone: ZoneInfo) -> None:
        self._zone = zone
        self.engine = external_databases.engine(url, **POOL)

    async def begin(self, connection: AsyncConnection, timeout_s: float) -> None:
        await external_databases.begin(
            connection, timeout_s, TimeZone=self._zone.key, jit="off", plan_cache_mode="force_custom_plan"
        )

    async def describe(self, connection: AsyncConnection, select: str) -> list[Found]:
        return await columns_of(connection, select, _SORTS)

    def comparable(self, found: Sequence[Found]) -> Texts:
        return lambda value, found: value if found and found.sort is Sort.TEXT else cast(value, Text)

    def as_date(self, column: ColumnElement[Any]) -> ColumnElement[Any]:
        return cast(column, Date)

    async def cautions(self, connection: AsyncConnection) -> list[str]:
        return []

    async def write_rights(self, connection: AsyncConnection) -> list[str]:
        if await connection.scalar(text("SELECT rolsuper FROM pg_roles WHERE rolname = current_user")):
            return ["it is a superuser"]
        return [f"it may change {table}" for table in await connection.scalars(_WRITABLE)]
