"""Another system's PostgreSQL."""

from collections.abc import Sequence
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import URL, ColumnElement, Date, Text, cast, text
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from stockwise.executor.mapping.server import CONNECT_S, POOL, Found, Sort, Texts, columns_of
from stockwise_shared import _postgres as postgres
from stockwise_shared.messages import Code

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
# Set for each transaction, not at login, so that it also holds behind a connection pooler.
_BEGIN = text(
    "SELECT set_config('statement_timeout', :ms, true), set_config('TimeZone', :zone, true), "
    "set_config('idle_in_transaction_session_timeout', '60000', true), set_config('jit', 'off', true), "
    "set_config('plan_cache_mode', 'force_custom_plan', true)"
)
_WRITABLE = text("""
    SELECT c.oid::regclass::text FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p', 'v', 'f') AND n.nspname !~ '^(pg_|information_schema$)'
      AND (has_table_privilege(c.oid, 'DELETE, TRUNCATE') OR has_any_column_privilege(c.oid, 'INSERT, UPDATE'))
    ORDER BY 1
""")


class PostgreSQL:
    def __init__(self, url: URL, zone: ZoneInfo) -> None:
        self._zone = zone
        # The driver knows libpq's `sslmode` by another name.
        options = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
        self.engine = create_async_engine(
            url.set(drivername="postgresql+asyncpg", query=options),
            connect_args={"timeout": CONNECT_S, "server_settings": {"application_name": "stockwise"}},
            execution_options={"postgresql_readonly": True},
            **POOL,
        )

    async def begin(self, connection: AsyncConnection, timeout_s: float) -> None:
        await connection.execute(_BEGIN, {"ms": str(max(1, round(timeout_s * 1000))), "zone": self._zone.key})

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

    def fault(self, error: Exception) -> Code | None:
        if postgres.is_timeout(error):
            return Code.TIMED_OUT
        return Code.UNAVAILABLE if postgres.is_outage(error) else None
