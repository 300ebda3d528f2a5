"""Finds the rollup that gives a statement the same result as the table that it was written for."""

from datetime import timedelta

from sqlalchemy import FromClause, select, union_all

from stockwise.executor.measures.row import ONE, Row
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
    months = Period(
        first and ((first - _DAY).replace(day=28) + 4 * _DAY).replace(day=1),
        last and (last + _DAY).replace(day=1) - _DAY,
    )
    if months.first and months.last and months.first > months.last:
        return None
    whole = row.scope.rollup(rollup)
    odd = [
        *([Period(first, months.first - _DAY)] if months.first and months.first != first else []),
        *([Period(months.last + _DAY, last)] if months.last and months.last != last else []),
    ]
    if not odd:
        return whole
    parts = [select(whole).where(row.clock.during(months, whole.c.occurred_at, whole.c.warehouse_code))]
    for days in odd:
        moved = row.scope[rollup.source].c
        values = {
            **dict(moved.items()),
            "incoming": moved.change_qty > 0,
            "row_count": ONE.cast(whole.c.row_count.type),
        }
        during = row.clock.during(days, moved.occurred_at, moved.warehouse_code)
        parts.append(select(*(values[column.name].label(column.name) for column in whole.c)).where(during))
    return union_all(*parts).subquery()
