"""The warehouse in Stockwise's own tables."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from zoneinfo import ZoneInfo

from pydantic import SecretStr
from sqlalchemy import FromClause, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse.base import Recorded, Snapshot
from stockwise_shared._internal.database import postgres, state, tables
from stockwise_shared.messages import Code

_log = logging.getLogger(__name__)
_BEGIN = select(state.data_version.c.version, func.set_config("statement_timeout", bindparam("ms"), True))


async def begin(connection: AsyncConnection, timeout_s: float) -> Snapshot:
    """One statement both limits the transaction's others and learns the data's version."""
    version = await connection.scalar(_BEGIN, {"ms": str(max(1, round(timeout_s * 1000)))})
    return Snapshot(connection, version or 0)


def fault(error: Exception) -> Code | None:
    if postgres.is_timeout(error):
        return Code.TIMED_OUT
    if not postgres.is_outage(error):
        return None
    _log.warning("PostgreSQL cannot be reached: %s", postgres.cause(error))
    return Code.UNAVAILABLE


class OwnTables:
    writable = True
    connections = 20
    names_age_s: float | None = None
    session_zone = ZoneInfo("UTC")

    def __init__(self, reader_url: SecretStr) -> None:
        self.engine = postgres.engine(
            reader_url,
            "reader",
            most=self.connections,
            isolation_level="REPEATABLE READ",
            execution_options={"postgresql_readonly": True},
        )

    def relation(self, table: str) -> FromClause:
        return tables.metadata.tables[table]

    @asynccontextmanager
    async def snapshot(self, timeout_s: float) -> AsyncIterator[Snapshot]:
        async with self.engine.connect() as connection:
            yield await begin(connection, timeout_s)

    async def recorded(self, connection: AsyncConnection) -> Recorded:
        loaded = await connection.execute(select(*state.loaded_tables.c["table_name", "columns"]))
        return {table: frozenset(columns) for table, columns in loaded}

    def fault(self, error: Exception) -> Code | None:
        return fault(error)

    async def close(self) -> None:
        await self.engine.dispose()
