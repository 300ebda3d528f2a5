"""The warehouse in Stockwise's own tables."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import SecretStr
from sqlalchemy import Column, ColumnElement, FromClause, MetaData, Numeric, Table, bindparam, cast, func, select
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse.base import Ages, Contents, Snapshot, Span
from stockwise.executor.warehouse.shared_codes import has_shared_codes
from stockwise_shared._internal.database import postgres, state, tables
from stockwise_shared._internal.database.rollups import ROLLUPS, Rollup, rollup_zones
from stockwise_shared._internal.database.user_columns import USER_VALUES, UserColumn
from stockwise_shared.messages import Code, Role

_log = logging.getLogger(__name__)
_BEGIN = select(state.data_version.c.version, func.set_config("statement_timeout", bindparam("ms"), True))
_CUT_IN_ANOTHER_ZONE = select(
    select(rollup_zones).except_(select(*tables.warehouses.c["warehouse_code", "timezone"])).exists()
)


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


async def _ages(connection: AsyncConnection) -> Ages:
    ages: dict[str, dict[str | None, list[Span]]] = {}
    columns = state.data_ages.c[
        "table_name", "warehouse_code", "first_day", "as_of", "movement_type", "came_with_ledger"
    ]
    due = {(table, warehouse): due_at for table, warehouse, due_at in await connection.execute(select(state.due_feeds))}
    for table, warehouse, first_day, as_of, *more in await connection.execute(select(*columns)):
        span = Span(first_day, as_of, due.get((table, warehouse)), *more)
        ages.setdefault(table, {}).setdefault(warehouse, []).append(span)
    return ages


def _with_user_values(table: Table) -> Table:
    stored = table.to_metadata(MetaData())
    stored.append_column(Column(USER_VALUES, JSONB))
    return stored


class OwnTables:
    writable = True
    connections = 20
    names_age_s: float | None = None
    session_zone = ZoneInfo("UTC")
    rollups: Sequence[Rollup] = ROLLUPS

    def __init__(self, reader_url: SecretStr) -> None:
        self.engine = postgres.engine(
            reader_url,
            "reader",
            most=self.connections,
            isolation_level="REPEATABLE READ",
            execution_options={"postgresql_readonly": True},
        )
        self._tables = {name: _with_user_values(table) for name, table in tables.TABLES.items()}
        self._shared_codes: dict[int, bool] = {}
        """For the latest version only. It takes a pass over the stock, which every asker would repeat."""

    def relation(self, table: str) -> FromClause:
        return self._tables[table]

    def user_value(self, relation: FromClause, column: UserColumn) -> ColumnElement[Any]:
        value: ColumnElement[str] = relation.c[USER_VALUES][column.header].astext
        return cast(value, Numeric[Decimal]()) if column.numeric else value

    @asynccontextmanager
    async def snapshot(self, timeout_s: float) -> AsyncIterator[Snapshot]:
        async with self.engine.connect() as connection:
            yield await begin(connection, timeout_s)

    async def contents(self, snapshot: Snapshot) -> Contents:
        connection = snapshot.connection
        loaded = await connection.execute(select(*state.loaded_tables.c["table_name", "columns"]))
        recorded = {table: frozenset(columns) for table, columns in loaded}
        if "inventory_movements" in recorded:
            # Stockwise's own locks fill it, whatever the files had.
            recorded["inventory_movements"] |= {"locked_change"}
        listed = state.user_columns.c["table_name", "header", "is_numeric", "roles"]
        user_columns = [
            UserColumn(table, header, numeric, frozenset(map(Role, roles)))
            for table, header, numeric, roles in sorted(map(tuple, await connection.execute(select(*listed))))
            if table in recorded
        ]
        if (shared := self._shared_codes.get(snapshot.version)) is None:
            stock = self._tables["inventory"] if "owner_code" in recorded.get("inventory", ()) else None
            shared = await has_shared_codes(connection, self._tables["products"], stock)
            self._shared_codes = {snapshot.version: shared}
        rollups = () if await connection.scalar(_CUT_IN_ANOTHER_ZONE) else self.rollups
        ages = await _ages(connection)
        return Contents(
            recorded, user_columns, shared_codes=shared, keyed_by_code=not shared, rollups=rollups, ages=ages
        )

    def fault(self, error: Exception) -> Code | None:
        return fault(error)

    async def close(self) -> None:
        await self.engine.dispose()
