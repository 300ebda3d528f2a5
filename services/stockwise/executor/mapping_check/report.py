"""Tries a mapping against its database."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from decimal import Decimal

from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.mapping_check.inspection import Inspection
from stockwise.executor.mapping_check.trial import Trial, try_tools
from stockwise.executor.mapping_check.warnings import Kind, Warnings
from stockwise.executor.warehouse import external_databases
from stockwise.executor.warehouse.mapping.file import MappingFile, suggestion
from stockwise.executor.warehouse.mapping.relations import TABLES, Relations
from stockwise.executor.warehouse.mapping.server import Server
from stockwise.executor.warehouse.mapping.warehouse import MappedWarehouse, Unfit, open_server, server_said, shape_of
from stockwise_shared._internal.database.user_columns import UserColumn
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.text.phrases import number
from stockwise_shared.messages import Code


@dataclass
class TableReport:
    rows: int | None = None
    totals: dict[str, Decimal] = field(default_factory=dict)
    implied_by: str | None = None
    not_recorded: list[str] = field(default_factory=list)
    user_columns: list[UserColumn] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


@dataclass
class Report:
    tables: dict[str, TableReport]
    tools: list[Trial] = field(default_factory=list)
    write_rights: list[str] = field(default_factory=list)
    warnings: Warnings = field(default_factory=Warnings)

    @property
    def errors(self) -> int:
        return sum(len(table.errors) for table in self.tables.values()) + sum(t.failed for t in self.tools)


async def check(mapping: MappingFile, environment: Mapping[str, str], timeout_s: float) -> Report:
    server = open_server(mapping, environment)
    try:
        return await _Check(mapping, server, timeout_s).run()
    except Exception as error:
        # An option in the URL that the driver does not know is a TypeError.
        if external_databases.fault(error) is None and not isinstance(error, DBAPIError | TypeError):
            raise
        raise StockwiseError(f"The database in {mapping.secret_name} cannot be read: {server_said(error)}") from None
    finally:
        await server.engine.dispose()


class _Check:
    def __init__(self, mapping: MappingFile, server: Server, timeout_s: float) -> None:
        self._mapping = mapping
        self._server = server
        self._timeout_s = timeout_s
        self._report = Report({table: TableReport() for table in mapping.tables})

    async def run(self) -> Report:
        report, shapes = self._report, {}
        async with self._server.engine.connect() as connection:
            report.write_rights = await self._server.write_rights(connection)
            for caution in await self._server.cautions(connection):
                report.warnings.add(Kind("The server's set-up", caution))
        for table in self._mapping.tables:
            async with self._step(table) as connection:
                shapes[table] = await shape_of(self._server, connection, self._mapping, table)
                known = [*TABLES[table].c.keys(), *map(str.lower, self._mapping.user_columns.get(table, ()))]
                report.tables[table].errors += [
                    f"Stockwise has no column {one.name} in this table.{suggestion(one.name.lower(), known)}"
                    f" To keep it as a column of your own, list it under user_columns, for {table}."
                    for one in shapes[table]
                    if one.name.lower() not in known
                ]

        relations = Relations(self._mapping, self._server, shapes)
        if shapes:
            async with self._step(next(filter(relations.states_owners, shapes), next(iter(shapes)))) as connection:
                await relations.complete(connection)
        for table in relations.recorded:
            # A table whose SELECT failed may be implied in its place, and those rows would mislead.
            if table in shapes or table not in self._mapping.tables:
                await self._inspect(relations, table)
        report.tables = {table: report.tables[table] for table in TABLES if table in report.tables}
        if not report.errors:
            with report.warnings.of_the_server("the tools"):
                report.tools = await try_tools(MappedWarehouse(self._mapping, self._server), self._timeout_s)
        self._compare_stock_with_ledger()
        return report

    async def _inspect(self, relations: Relations, table: str) -> None:
        report = self._report.tables.setdefault(table, TableReport(implied_by=relations.implied.get(table)))
        absent = (ours.name for ours in TABLES[table].c if ours.name not in relations.recorded[table])
        report.not_recorded = [name for name in absent if name != "is_deleted"]
        report.user_columns = [column for column in relations.user_columns if column.table == table]
        async with self._step(table) as connection:
            inspection = Inspection(connection, relations, table)
            report.rows, report.totals = await inspection.size()
            if table in self._mapping.tables:
                report.errors += [error async for error in inspection.errors(self._mapping.tables[table])]
                for found in (inspection.orphans(), inspection.owners()):
                    async for kind, seen in found:
                        self._report.warnings.add(kind, table, seen)

    @asynccontextmanager
    async def _step(self, table: str) -> AsyncIterator[AsyncConnection]:
        """In a transaction of its own, so that one table's failure does not hide the others'."""
        errors = self._report.tables[table].errors
        try:
            async with self._server.engine.connect() as connection:
                with self._report.warnings.of_the_server(table):
                    await self._server.begin(connection, self._timeout_s)
                    yield connection
        except Unfit as error:
            errors.append(str(error))
        except DBAPIError as error:
            code = external_databases.fault(error)
            if code is Code.UNAVAILABLE:
                raise
            slow = f"Reading it took more than {number(self._timeout_s)} s. Allow more with --timeout."
            errors.append(slow if code is Code.TIMED_OUT else f"Reading its rows fails: {server_said(error)}")

    def _compare_stock_with_ledger(self) -> None:
        stock, ledger = (self._report.tables.get(name, TableReport()) for name in ("inventory", "inventory_movements"))
        on_hand, moved = stock.totals.get("quantity"), ledger.totals.get("change_qty")
        if on_hand is not None and moved is not None and on_hand != moved:
            what = f"The ledger sums to {number(moved)} and the stock to {number(on_hand)}"
            effect = "That is right only if it began after the stock did. Otherwise check that units out are below 0."
            self._report.warnings.add(Kind(what, effect))
