"""The warehouse in another system's database."""

import logging
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from sqlalchemy import FromClause
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse import external_databases
from stockwise.executor.warehouse.base import Recorded, Snapshot
from stockwise.executor.warehouse.mapping.columns import mismatch
from stockwise.executor.warehouse.mapping.file import MappingFile
from stockwise.executor.warehouse.mapping.mysql import MySQL
from stockwise.executor.warehouse.mapping.postgresql import PostgreSQL
from stockwise.executor.warehouse.mapping.relations import TABLES, Relations, faults
from stockwise.executor.warehouse.mapping.server import POOL, Found, Server, Sort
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
    return (MySQL if external_databases.is_mysql(url) else PostgreSQL)(url, mapping.timezone)


def server_said(error: Exception) -> str:
    """The server's own words, without the statement."""
    cause = getattr(error, "orig", None) or error
    said = str(cause.args[-1] if cause.args else "") or type(cause).__name__
    return " ".join(said.split())


async def shape_of(server: Server, connection: AsyncConnection, table: str, select: str) -> list[Found]:
    try:
        found = [_or_null(one, table, select) for one in await server.describe(connection, select)]
    except DBAPIError as error:
        if external_databases.fault(error):
            raise
        raise Unfit(f"The SELECT fails: {server_said(error)}") from None
    if wrong := list(faults(table, found)):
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

    def relation(self, table: str) -> FromClause:
        assert self.relations, "Its columns are learnt by `recorded`."
        return self.relations[table]

    @asynccontextmanager
    async def snapshot(self, timeout_s: float) -> AsyncIterator[Snapshot]:
        async with self.server.engine.connect() as connection:
            await self.server.begin(connection, timeout_s)
            yield Snapshot(connection, version=0)

    async def recorded(self, connection: AsyncConnection) -> Recorded:
        """Asks the server each time, so that a change to its tables shows as soon as new names do."""
        shapes = {}
        for table, select in self._mapping.tables.items():
            try:
                shapes[table] = await shape_of(self.server, connection, table, select)
            except Unfit as error:
                # Answering from the other tables would pass a broken table off as one that is not recorded.
                _log.warning("The mapping of %s is broken; try `stockwise mapping check`. %s", table, error)
                raise
        if self.relations is None or self.relations.shapes != shapes:
            self.relations = Relations(self._mapping, self.server, shapes)
        return self.relations.recorded

    def fault(self, error: Exception) -> Code | None:
        code = Code.UNAVAILABLE if isinstance(error, Unfit) else external_databases.fault(error)
        if code is Code.UNAVAILABLE and not isinstance(error, Unfit):
            _log.warning("The mapped database cannot be reached: %s", server_said(error))
        return code

    async def close(self) -> None:
        await self.server.engine.dispose()
