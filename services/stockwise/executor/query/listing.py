"""A query's rows themselves, under the same filters as its figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Numeric, and_, case, func, true

from stockwise.executor.measures import parties, quantities
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.row import ONE, Row
from stockwise.executor.measures.row_kinds import LOCATIONS, RowKind
from stockwise.executor.providers import ROW_CAP
from stockwise.executor.query.compiler import Compiler, passes_sql, shown, totals
from stockwise.executor.query.conditions import Condition, Is
from stockwise.executor.query.query import Query, Sort, Threshold, aggregates_of
from stockwise.executor.query.rules import check
from stockwise.executor.query.scans import Scan, asked_by, plan_for
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Rows
from stockwise.executor.warehouse.dialects import Sql, falling, rising


@dataclass(frozen=True)
class EachRow(Condition):
    """A threshold on what a measure is of a single row."""

    threshold: Threshold

    @classmethod
    def of(cls, threshold: Threshold) -> "EachRow":
        return cls(quantities.quantity, threshold)

    def applies_to(self, kind: RowKind) -> bool:
        return is_of_each(self.threshold.measure, kind)

    def sql(self, row: Row) -> Sql:
        return passes_sql(self.threshold, _of_row(row, [self.threshold.measure], ()))


def is_of_each(measure: Measure, kind: RowKind) -> bool:
    return all(
        one.rows in (kind, kind.lines) and not one.each and (one.when, one.side) == ("period", "asked")
        for one in measure.formula.aggregates()
    )


def require_of_each(ctx: Context, query: Query, measure: Measure) -> None:
    """Refuses if a column that the list's rows would need for it was never loaded. It reads nothing."""
    assert query.rows
    _of_row(Row(asked_by(ctx, query), query.rows), [measure], ())


def counting(kind: RowKind) -> Measure:
    return Measure(kind.name, Aggregate(kind), "count")


async def listed(
    ctx: Context, query: Query, columns: Sequence[str | Dimension] | None = None, total: int | None = None
) -> Rows:
    """`columns` are shown before the measures, in place of the usual ones. Pass `total` if it is known."""
    kind = query.rows
    assert kind
    check(ctx, query)
    if total is None:
        count = query.but(rows=None, measures=[counting(kind)], order=())
        total = int((await totals(ctx, count))[kind.name])
    if not total:
        return Rows([], 0)
    limit = query.limit or ctx.row_cap
    if kind.lines and limit <= ROW_CAP and total > limit and _goes_by_lines(query):
        query = query.but(where=[*query.where, await _first_orders(ctx, query, limit)])
    asked = asked_by(ctx, query)
    if kind is LOCATIONS and asked.is_broad and not query.order and limit <= ROW_CAP:
        # In the order of their key the first are soon found, if what each holds is looked up singly.
        asked = replace(asked, narrow=True)
    scan = Scan(asked, kind, query.where, query.period, query.dated)
    row = scan.row()
    values = _of_row(row, [*query.measures, *query.deciding()], scan.on_lines())
    fields = {
        one if isinstance(one, str) else one.name: row.known(one) if isinstance(one, str) else _cell(row, one)
        for one in (usual_columns(ctx, kind) if columns is None else columns)
    }
    is_dated = any(map(row.head.records, kind.dates.get(row.dated, ())))
    latest = [Sort(name, falling=True) for name in (*["date"] * is_dated, *kind.key.split())] if kind.dates else []
    sorts = [*(query.order or latest), *map(Sort, kind.key.split())]
    order = [(_sorted_by(row, values, sort), sort.falling) for sort in sorts]
    chosen = (value.label(f"c{place}") for place, value in enumerate([*fields.values(), *values.values()]))
    statement = row.select(*chosen, where=scan.conditions(row)).limit(limit)
    lead, *rest = (falling(value) if is_falling else rising(value) for value, is_falling in order)
    await plan_for(ctx, asked)
    found: Sequence[Any] = ()
    if isinstance(sorts[0].by, str) and sorts[0].falling:
        # Saying where unknown values go rules the column's index out, so first try whether the known ones are enough.
        value = order[0][0]
        found = (await ctx.execute(statement.where(value.is_not(None)).order_by(value.desc(), *rest))).all()
    if len(found) < min(limit, total):
        found = (await ctx.execute(statement.order_by(lead, *rest))).all()
    rows = []
    for one in found:
        sums = dict(zip(values, one[len(fields) :], strict=True))
        rows.append(dict(zip(fields, one, strict=False)) | {each.name: shown(each, sums) for each in query.measures})
    return Rows(rows, total)


def usual_columns(ctx: Context, kind: RowKind) -> list[str]:
    """Without what the role may not see. Where owners share codes, a product is shown with its owner."""
    columns = kind.listed.split()
    if ctx.scope.shared_codes and "sku_code" in columns:
        columns.insert(columns.index("sku_code") + 1, "owner_code")
    return [name for name in columns if name != "operator" or ctx.principal.role in parties.operator.roles]


def _cell(row: Row, dimension: Dimension) -> Sql:
    value = dimension.value(row)
    return value if dimension.places is None else func.round(value.cast(Numeric(20, 6)), dimension.places)


def _goes_by_lines(query: Query) -> bool:
    lead = query.order[0].by if query.order else None
    assert query.rows
    return isinstance(lead, Measure) and lead.rows == [query.rows.lines] and query.order[0].falling


async def _first_orders(ctx: Context, query: Query, limit: int) -> Condition:
    """One pass over the lines finds them, where sorting the orders would look up the lines of every one."""
    assert query.rows
    lead = query.order[0].by
    dated = query.dated or next(iter(query.rows.dates))
    ranking = query.but(rows=None, measures=[lead], by=[parties.order], dated=dated, order=query.order[:1], limit=limit)
    return Is(parties.order, [number for (number,) in await (await Compiler.of(ctx, ranking)).first()])


def _of_row(row: Row, measures: Sequence[Measure], on_lines: Sequence[Condition]) -> dict[Aggregate, Sql]:
    def alone(row: Row, one: Aggregate) -> Sql:
        holds = [*([one.only(row)] if one.only else []), *([row.is_of(one.types)] if one.types else [])]
        value = one.of(row) if one.of else ONE
        return case((and_(true(), *holds), value)) if holds else value

    def value(one: Aggregate) -> Sql:
        if one.rows is row.kind:
            return alone(row, one)
        line = Row(row.asked, one.rows)
        added, where = getattr(func, one.how)(alone(line, one)), [condition.sql(line) for condition in on_lines]
        its_own = line.select(added, where=[line["order_no"] == row["order_no"], *where])
        return its_own.correlate(row.relation).scalar_subquery()

    return {one: func.coalesce(value(one), 0) if one.how == "sum" else value(one) for one in aggregates_of(measures)}


def _sorted_by(row: Row, values: Mapping[Aggregate, Sql], sort: Sort) -> Sql:
    if isinstance(sort.by, Measure):
        return sort.by.formula.sql(values)
    if isinstance(sort.by, Dimension):
        return sort.by.value(row)
    return row.date("exact") if sort.by == "date" else row.get(sort.by)
