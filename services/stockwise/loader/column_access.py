"""Lists users' own columns, and opens them to the roles below supervisor."""

from collections.abc import Collection

from stockwise.loader.importing.transaction import Connection, importing
from stockwise_shared._internal.database.user_columns import UserColumn
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Role


async def list_columns(loader_url: str) -> list[UserColumn]:
    async with importing(loader_url, keep=False) as connection:
        return await _stored(connection)


async def set_access(
    loader_url: str, header: str, table: str | None, roles: Collection[Role], *, opened: bool
) -> UserColumn:
    """Opens the column to these roles, or closes it to them. Running executors follow, as after an import."""
    if always := [role for role in roles if role.at_least(Role.SUPERVISOR)]:
        raise StockwiseError(f"The role {always[0]} always sees every column. --role takes customer or operator.")
    async with importing(loader_url) as connection:
        column = _named(await _stored(connection), header, table)
        now = column.roles.union(roles) if opened else column.roles.difference(roles)
        await connection.execute(
            "UPDATE app_user_columns SET roles = $3 WHERE table_name = $1 AND header = $2",
            *(column.table, column.header, sorted(now)),
        )
        await connection.execute("UPDATE app_data_version SET version = version + 1")
    return UserColumn(column.table, column.header, column.numeric, now)


async def _stored(connection: Connection) -> list[UserColumn]:
    rows = await connection.fetch("SELECT table_name, header, is_numeric, roles FROM app_user_columns ORDER BY 1, 2")
    return [UserColumn(table, header, numeric, frozenset(map(Role, roles))) for table, header, numeric, roles in rows]


def _named(columns: list[UserColumn], header: str, table: str | None) -> UserColumn:
    alike = [column for column in columns if column.header.casefold() == header.strip().casefold()]
    found = [column for column in alike if table in (None, column.table)]
    if len(found) == 1:
        return found[0]
    if alike:
        tables = " and ".join(column.table for column in alike)
        raise StockwiseError(f"{header} is a column of {tables}. Name its table, as in --table {alike[0].table}.")
    raise StockwiseError(f"No import has kept a column {header!r}. `stockwise columns list` shows those there are.")
