"""How old the data is, for each table and warehouse that the asker may see."""

from stockwise.executor.measures.row_kinds import ROW_KINDS
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.data_age import ages_of, days_old
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise_shared.messages import Code


def data_age(ctx: Context, given: list[str]) -> Finding:
    if unfit := [name for name in given if name != "warehouse"]:
        raise Refuse(Code.BAD_ARGUMENTS, "lookup_master_data.unfit", subject="data_age", arguments=unfit)
    seen = [table for kind in ROW_KINDS.values() if ctx.scope.role in kind.roles for table in kind.tables]
    tables = [table for table in seen if ctx.scope.records(table)]
    if not tables:
        ctx.scope.require("inventory")
    ctx.reading.tables.update(tables)
    # Stock first, then the rest in the order of their kinds.
    ages = sorted(ages_of(ctx.scope.ages, tables, ctx.clock.warehouses), key=lambda age: tables.index(age.table))
    rows = [{**age._asdict(), "days_old": days_old(age, ctx.clock)} for age in ages]
    oldest = {age.table: age for age in reversed(ctx.reading.of_what_was_read(ctx.clock))}
    facts = {"subject": "data_age", "tables": [oldest[table]._asdict() for table in tables if table in oldest]}
    return Finding("data_age", facts, [Listing(Rows(rows[: ctx.row_cap], len(rows)), "data_age")], placed=False)
