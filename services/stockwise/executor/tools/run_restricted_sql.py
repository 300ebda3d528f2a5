"""runRestrictedSql: one SELECT, for what no other tool answers."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any

from pydantic import Field
from sqlalchemy import Column, func, select
from sqlalchemy.exc import DBAPIError

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.arguments import Arguments
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise.executor.toolkit.tool import SUPERVISORS, Tool
from stockwise.executor.warehouse.dialects import is_statement_fault
from stockwise_shared._internal.database import tables
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared.messages import Code, ToolKind

_PLACES = 6


class Sql(Arguments):
    sql: str = Field(min_length=1, max_length=2000, pattern=r"^[^\x00]*$", description="One PostgreSQL SELECT.")


async def run(ctx: Context, args: Sql) -> Finding:
    # Most executors never run this tool, and need not hold a SQL parser.
    from stockwise.executor.restricted_sql.statement import translate

    query = translate(ctx, args.sql)
    cut = query.limit is None or query.limit > ctx.row_cap
    try:
        found = (await ctx.execute(query.select.limit(ctx.row_cap if cut else query.limit))).all()
        total = len(found)
        if cut and total == ctx.row_cap:
            every = query.select.order_by(None).limit(query.limit).subquery()
            total = (await ctx.one(select(func.count().label("total")).select_from(every)))["total"]
    except DBAPIError as error:
        if not is_statement_fault(error):
            raise
        raise Refuse(Code.BAD_ARGUMENTS, "run_restricted_sql.refusals.rejected") from None
    rows = [dict(zip(query.headings, map(_plain, row), strict=True)) for row in found]
    facts = {"table": query.table, "headings": query.headings}
    placed = "warehouse_code" in tables.metadata.tables[query.table].c and ctx.scope.warehouses is not None
    return Finding("rows", facts, [Listing(Rows(rows, total), "rows")], placed=placed)


def _plain(cell: Any) -> Any:
    if isinstance(cell, Decimal):
        return cell if -int(cell.as_tuple().exponent) <= _PLACES or cell.adjusted() > 20 else round(cell, _PLACES)
    return cell if isinstance(cell, str | int | float | date | datetime | None) else str(cell)


def _described(column: Column[Any]) -> str:
    values = meaning_of(column).values
    return f"{column.name}={'/'.join(values)}" if values else column.name


def _tables() -> str:
    return "; ".join(
        f"{name}({', '.join(_described(column) for column in table.c if column.name != 'is_deleted')})"
        for name, table in tables.metadata.tables.items()
    )


TOOL = Tool(
    name="runRestrictedSql",
    kind=ToolKind.QUERY,
    roles=SUPERVISORS,
    description=f"""
        Runs one SELECT on one table. Use it only when no other tool fits, as it knows none of their definitions, such
        as available. No joins, subqueries, WITH, UNION or window functions. Functions: count, sum, avg, min, max,
        coalesce, nullif, greatest, least, abs, round, floor, ceil, lower, upper, trim, length, left, right, substring,
        concat, date, now, current_date. Dates and times are the warehouse's, and deleted rows never count.
        Tables: {_tables()}.
    """,
    examples=("Run SELECT category, count(*) FROM products GROUP BY category",),
    verbatim=True,
    arguments=Sql,
    run=run,
    offered=lambda settings: settings.restricted_sql,
)
