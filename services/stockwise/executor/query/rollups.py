"""Finds the rollup that gives a statement the same result as the table that it was written for."""

from datetime import date, timedelta

from sqlalchemy import BigInteger, FromClause, select, union_all

from stockwise.executor.measures.row import ONE, Row, Statement
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.database.rollups import Rollup

_DAY = timedelta(days=1)


def standing_in(row: Row) -> FromClause | None:
    """`row` is the table's, and the statement has been built on it."""
    use = row.use
    for rollup in row.scope.rollups if row.tables and not row.asked.narrow else ():
        if (
            rollup.source == row.tables[0]
            and use.exact <= rollup.keys
            and rollup.sums.issuperset(use.summed)
            and use.days | use.months <= rollup.instants
        ):
            if rollup.grain != "month":
                return row.scope.rollup(rollup)
            if not use.days and (relation := _by_month(row, rollup)) is not None:
                return relation
    return None


def _by_month(row: Row, rollup: Rollup) -> FromClause | None:
    """The period's whole months from the rollup, and its odd days from the ledger itself."""
    first, last = row.period.first, row.period.last
    months = Period(first and _next_month(first - _DAY), last and (last + _DAY).replace(day=1) - _DAY)
    before = first and months.first and months.first != first and Period(first, months.first - _DAY)
    after = last and months.last and months.last != last and Period(months.last + _DAY, last)
    under_way = last and after and last >= row.clock.today and Period(after.first, _next_month(last) - _DAY)
    if months.first and months.last and months.first > months.last + _DAY * bool(under_way):
        return None
    if not (before or after):
        return row.scope.rollup(rollup)

    def rolled(period: Period) -> Statement:
        rows = row.scope.rollup(rollup)
        return select(rows).where(row.clock.during(period, rows.c.occurred_at, rows.c.warehouse_code))

    def moved(period: Period) -> Statement:
        ledger = row.scope[rollup.source].c
        values = {**dict(ledger.items()), "incoming": ledger.change_qty > 0, "row_count": ONE.cast(BigInteger)}
        during = row.clock.during(period, ledger.occurred_at, ledger.warehouse_code)
        return select(*(values[column.name].label(column.name) for column in rollup.table.c)).where(during)

    parts = [rolled(months), *([moved(before)] if before else [])]
    if after and under_way:
        # The rest of this month is still to come, and so has no rows, unless a file dated some ahead.
        ahead = moved(Period(after.following().first, under_way.last)).exists()
        parts += [rolled(under_way).where(~ahead), moved(after).where(ahead)]
    elif after:
        parts.append(moved(after))
    return union_all(*parts).subquery()


def _next_month(day: date) -> date:
    return (day.replace(day=28) + 4 * _DAY).replace(day=1)
