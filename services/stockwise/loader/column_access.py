"""Lists users' own columns, and opens them to the roles below supervisor."""

from collections.abc import Collection

import asyncpg

from stockwise.loader.database import Connection, Database
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.column_access import ChangeAccess, ColumnQuery, OwnColumn, OwnColumns
from stockwise_shared._internal.database.locks import STOCK_LOCK
from stockwise_shared._internal.database.user_columns import UserColumn
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Role


class ColumnAccess:
    def __init__(self, database: Database, tokens: Tokens, actions: AdminActions, *, is_mapped: bool) -> None:
        self._database, self._tokens, self._actions, self._is_mapped = database, tokens, actions, is_mapped

    async def list(self, query: ColumnQuery) -> OwnColumns:
        await self._tokens.verify(query.token, Role.ADMIN)
        async with self._database.connection() as connection:
            stored = [] if self._is_mapped else await list_columns(connection)
        columns = [OwnColumn(table=c.table, header=c.header, numeric=c.numeric, roles=sorted(c.roles)) for c in stored]
        return OwnColumns(columns=columns, is_mapped=self._is_mapped)

    async def change(self, change: ChangeAccess) -> OwnColumns:
        action = "columns.open" if change.opened else "columns.close"
        async with (
            self._actions.taken(change.token, action, table=change.table, header=change.header, role=change.role),
            self._database.connection() as connection,
            connection.transaction(),
        ):
            try:
                await connection.execute("SET LOCAL lock_timeout = '5s'")
                await set_access(connection, change.header, change.table, [change.role], opened=change.opened)
            except asyncpg.LockNotAvailableError:
                raise Refused(409, "An import is running. Try again when it has ended.") from None
        return await self.list(change)


async def list_columns(connection: Connection) -> list[UserColumn]:
    rows = await connection.fetch("SELECT table_name, header, is_numeric, roles FROM app_user_columns ORDER BY 1, 2")
    return [UserColumn(table, header, numeric, frozenset(map(Role, roles))) for table, header, numeric, roles in rows]


async def set_access(
    connection: Connection, header: str, table: str | None, roles: Collection[Role], *, opened: bool
) -> UserColumn:
    """Within a transaction, opens the column to these roles or closes it. Executors follow, as after an import."""
    if always := [role for role in roles if role.at_least(Role.SUPERVISOR)]:
        raise StockwiseError(f"The role {always[0]} always sees every column. --role takes customer or operator.")
    await connection.execute("SELECT pg_advisory_xact_lock($1)", STOCK_LOCK)
    column = _named(await list_columns(connection), header, table)
    now = column.roles.union(roles) if opened else column.roles.difference(roles)
    await connection.execute(
        "UPDATE app_user_columns SET roles = $3 WHERE table_name = $1 AND header = $2",
        *(column.table, column.header, sorted(now)),
    )
    await connection.execute("UPDATE app_data_version SET version = version + 1")
    return UserColumn(column.table, column.header, column.numeric, now)


def _named(columns: list[UserColumn], header: str, table: str | None) -> UserColumn:
    alike = [column for column in columns if column.header.casefold() == header.strip().casefold()]
    found = [column for column in alike if table in (None, column.table)]
    if len(found) == 1:
        return found[0]
    if alike:
        tables = " and ".join(column.table for column in alike)
        raise StockwiseError(f"{header} is a column of {tables}. Name its table, as in --table {alike[0].table}.")
    raise StockwiseError(f"No import has kept a column {header!r}. `stockwise columns list` shows those there are.")
