"""The warehouse in another system's database."""

import logging
import re
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import ColumnElement, FromClause
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse import external_databases
from stockwise.executor.warehouse.base import Contents, Snapshot
from stockwise.executor.warehouse.mapping.columns import mismatch
from stockwise.executor.warehouse.mapping.file import MappingFile
from stockwise.executor.warehouse.mapping.postgresql import PostgreSQL
from stockwise.executor.warehouse.mapping.relations import TABLES, Relations, faults
from stockwise.executor.warehouse.mapping.server import POOL, Found, Server, Sort
from stockwise.executor.warehouse.shared_codes import has_shared_codes
from stockwise_shared._internal import extras
from stockwise_shared._internal.database.user_columns import UserColumn
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Code

_log = logging.getLogger(__name__)


class Unfit(StockwiseError):
    """One of the mapping's SELECTs cannot stand for its table."""


def open_server(mapping: MappingFile, environment: Mapping[str, str]) -> Server:
    """Connects to nothing yet."""
    if not (url := external_databases.url_in(mapping.secret(environment))):
        raise StockwiseError(
            f"{mapping.secret_name} must be postgresql://USER:PASSWORD@HOST:PORT/DATABASE, or the same with mysql://."
        )
    if not external_databases.is_mysql(url):
        return PostgreSQL(url, mapping.timezone)
    extras.require("mysql")
    from stockwise.executor.warehouse.mapping.mysql import MySQL

    return MySQL(url, mapping.timezone)


def server_said(error: Exception) -> str:
    """The server's own words, without the statement."""
    cause = getattr(error, "orig", None) or error
    said = str(cause.args[-1] if cause.args else "") or type(cause).__name__
    return " ".join(said.split())


async def shape_of(server: Server, connection: AsyncConnection, mapping: MappingFile, table: str) -> list[Found]:
    select = mapping.tables[table]
    try:
        found = [_or_null(one, table, select) for one in await server.describe(connection, select)]
    except DBAPIError as error:
        if external_databases.fault(error):
            raise
        raise Unfit(f"The SELECT fails: {server_said(error)}") from None
    if wrong := list(faults(table, found, mapping.user_columns.get(table, {}))):
        raise Unfit(" ".join(wrong))
    return found


def _or_null(found: Found, table: str, select: str) -> Found:
    """Servers report a bare `NULL AS expires_on` as text. It means that the column is not recorded."""
    ours = TABLES[table].c.get(found.name.lower())
    is_bare = re.search(rf"\bNULL\s+AS\s+{re.escape(found.name)}\b", select, re.IGNORECASE)
    return Found(found.name, Sort.NULL) if is_bare and ours is not None and mismatch(ours, found) else found


class MappedWarehouse:
    writable = False
    connections: int = POOL["pool_size"]
    names_age_s: float | None = 60

    def __init__(self, mapping: MappingFile, server: Server) -> None:
        self.session_zone = mapping.timezone
        self.server = server
        self.relations: Relations | None = None
        self._mapping = mapping
        self._learnt: tuple[float, Contents] | None = None

    def relation(self, table: str) -> FromClause:
        assert self.relations, "Its columns are learnt by `contents`."
        return self.relations[table]

    def user_value(self, relation: FromClause, column: UserColumn) -> ColumnElement[Any]:
        assert self.relations
        return self.relations.user_value(relation, column)

    @asynccontextmanager
    async def snapshot(self, timeout_s: float) -> AsyncIterator[Snapshot]:
        async with self.server.engine.connect() as connection:
            await self.server.begin(connection, timeout_s)
            yield Snapshot(connection, version=0)

    async def contents(self, snapshot: Snapshot) -> Contents:
        """Asks the server each time, so that a change to its tables shows as soon as new names do."""
        connection, shapes = snapshot.connection, {}
        for table in self._mapping.tables:
            try:
                shapes[table] = await shape_of(self.server, connection, self._mapping, table)
            except Unfit as error:
                # Answering from the other tables would pass a broken table off as one that is not recorded.
                _log.warning("The mapping of %s is broken; try `stockwise mapping check`. %s", table, error)
                raise
        # What is learnt from the rows serves every asker for as long as names do.
        epoch = time.monotonic() // self.names_age_s if self.names_age_s else 0
        if self._learnt and self._learnt[0] == epoch and self.relations and self.relations.shapes == shapes:
            return self._learnt[1]
        relations = Relations(self._mapping, self.server, shapes)
        await relations.complete(connection)
        owned = "owner_code" in relations.recorded.get("products", ())
        stock = relations["inventory"] if relations.states_owners("inventory") and "products" in shapes else None
        shared = owned and await has_shared_codes(connection, relations["products"], stock)
        contents = Contents(relations.recorded, relations.user_columns, shared_codes=shared, keyed_by_code=not owned)
        self.relations, self._learnt = relations, (epoch, contents)
        return contents

    def fault(self, error: Exception) -> Code | None:
        code = Code.UNAVAILABLE if isinstance(error, Unfit) else external_databases.fault(error)
        if code is Code.UNAVAILABLE and not isinstance(error, Unfit):
            _log.warning("The mapped database cannot be reached: %s", server_said(error))
        return code

    async def close(self) -> None:
        await self.server.engine.dispose()
