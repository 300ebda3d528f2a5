"""`stockwise columns`."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from cyclopts import App, Parameter

from stockwise.cli.import_ import print_safely
from stockwise.cli.local.home import Home
from stockwise.cli.terminal.actions import record
from stockwise.loader import column_access
from stockwise.loader.importing.transaction import Connection, importing
from stockwise_shared._internal.database.user_columns import UserColumn
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Role

_T = TypeVar("_T")
app = App(name="columns", help="List the columns of your own that imports kept, and choose who sees them.")


@app.command(name="list")
def list_() -> None:
    """Print each column, with its table, its type and the roles that see it."""
    columns = _run(column_access.list_columns)
    for line in map(_describe, columns) if columns else ["No import has kept a column of your own."]:
        print_safely(line)


@app.command(name="open")
def open_(header: str, /, *, role: Annotated[list[Role], Parameter(negative=())], table: str | None = None) -> None:
    """Let a further role see a column.

    Parameters
    ----------
    header
        The column's header.
    role
        customer or operator. May be repeated.
    table
        Its table, if several have that header.
    """
    _change(header, table, role, opened=True)


@app.command
def close(
    header: str, /, *, role: Annotated[list[Role] | None, Parameter(negative=())] = None, table: str | None = None
) -> None:
    """Hide a column again.

    Parameters
    ----------
    header
        The column's header.
    role
        customer or operator. Both, if it is left out.
    table
        Its table, if several have that header.
    """
    roles = role or [Role.CUSTOMER, Role.OPERATOR]
    _change(header, table, roles, opened=False)


def _change(header: str, table: str | None, roles: list[Role], *, opened: bool) -> None:
    async def change(within: Connection) -> UserColumn:
        column = await column_access.set_access(within, header, table, roles, opened=opened)
        action = "columns.open" if opened else "columns.close"
        # Before the commit, so that no change is without its record.
        async with Home.current().nats() as nats:
            await record(nats.jetstream(), action, table=column.table, header=column.header, roles=roles)
        return column

    print_safely(_describe(_run(change)))


def _run(work: Callable[[Connection], Awaitable[_T]]) -> _T:
    home = Home.current()
    if home.environment("executor").get("STOCKWISE_MAPPING"):
        raise StockwiseError("STOCKWISE_MAPPING is set, so the mapping declares your own columns and who sees them.")

    async def in_transaction() -> _T:
        async with importing(home.loader_url) as connection:
            return await work(connection)

    return asyncio.run(in_transaction())


def _describe(column: UserColumn) -> str:
    roles = ", ".join(role for role in Role if role in column.roles or role.at_least(Role.SUPERVISOR))
    return f"{column.header}: {'numbers' if column.numeric else 'text'} in {column.table}, seen by {roles}"
