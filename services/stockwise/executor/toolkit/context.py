"""All that a tool has to work with during one call."""

from dataclasses import dataclass
from typing import Any

from opentelemetry.trace import SpanKind
from sqlalchemy import Executable, Result, Select, func
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import InPeriod
from stockwise.executor.toolkit.data_age import Reading
from stockwise.executor.toolkit.findings import Rows
from stockwise.executor.toolkit.resolved_arguments import ResolvedArguments
from stockwise.executor.warehouse.clock import Clock, Period
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.telemetry import tracer
from stockwise_shared.messages import Code, Principal

_TOTAL = "rows_before_limit"


@dataclass(frozen=True)
class Context:
    connection: AsyncConnection
    principal: Principal
    scope: Scope
    names: Names
    resolved: ResolvedArguments
    clock: Clock
    row_cap: int
    language: str
    reading: Reading

    async def execute(
        self, statement: Executable, values: list[dict[str, Any]] | None = None
    ) -> Result[*tuple[Any, ...]]:
        system = self.connection.dialect.name
        with tracer.start_as_current_span(system, kind=SpanKind.CLIENT, attributes={"db.system.name": system}) as span:
            result = await self.connection.execute(statement, values)
            # The text has placeholders, and none of the values.
            text = result.context.statement
            self.reading.note_statement(text)
            operation = text.split(None, 1)[0]
            span.update_name(operation)
            span.set_attributes({"db.operation.name": operation, "db.query.text": text})
            return result

    async def one(self, statement: Select[*tuple[Any, ...]]) -> dict[str, Any]:
        """The only row, as of an aggregate."""
        return dict((await self.execute(statement)).mappings().one())

    async def all(self, statement: Select[*tuple[Any, ...]]) -> list[dict[str, Any]]:
        """Every row, for a statement whose size the call itself bounds, as by the products that it names."""
        return [dict(row) for row in (await self.execute(statement)).mappings()]

    async def rows(
        self, statement: Select[*tuple[Any, ...]], limit: int | None = None, total: int | None = None
    ) -> Rows:
        """The first rows, and how many there are in all. Pass `total` if it is known, and an index can stop early."""
        statement = statement.limit(limit or self.row_cap)
        if total is not None:
            return Rows(await self.all(statement), total)
        rows = await self.all(statement.add_columns(func.count().over().label(_TOTAL)))
        totals = [row.pop(_TOTAL) for row in rows]
        return Rows(rows, totals[0] if totals else 0)

    def period(self, arguments: InPeriod, default_days: int | None = None) -> Period:
        """With `default_days` the period has both ends: it runs to today, and back that many days, unless told."""
        first, last = arguments.date_from, arguments.date_to
        if default_days is None:
            return Period(first, last)
        last = last or max(self.clock.today, first or self.clock.today)
        return Period(first, last) if first else Period.ending(last, default_days)

    def only(self, argument: str) -> Entry:
        """The one thing that an argument names. A name that several share is asked about."""
        entries = self.resolved[argument]
        if len(codes := self.resolved.codes(argument)) > 1:
            facts: dict[str, Any] = {
                "kind": entries[0].kind,
                "typed": entries[0].name,
                "matches": entries,
                "total": len(codes),
            }
            raise Refuse(Code.AMBIGUOUS, "refusals.ambiguous", **facts)
        return entries[0]

    def only_warehouse(self) -> str:
        """The warehouse of a write: the one named, or the only one that the asker has. It is never guessed."""
        visible = self.names[Kind.WAREHOUSE].by_code
        codes = self.resolved.among(visible)
        if len(codes) != 1:
            raise Refuse(Code.BAD_ARGUMENTS, "refusals.which_warehouse", matches=[visible[code] for code in codes])
        return codes[0]
