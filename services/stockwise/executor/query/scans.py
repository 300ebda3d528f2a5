"""One pass over one kind of row. It alone knows how filters reach a row, and that an order counts once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Date, FromClause, Label, Numeric, case, func, or_, select

from stockwise.executor.measures import goods, ledger, places, tasks
from stockwise.executor.measures.declarations import RECENT_DAYS, Dimension, Measure
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.row import ONE, Asked, Grain, Row, Statement
from stockwise.executor.measures.row_kinds import LEDGER, PRODUCTS, STOCK, RowKind
from stockwise.executor.measures.times import STEPS
from stockwise.executor.providers import ROW_CAP
from stockwise.executor.query import rollups
from stockwise.executor.query.conditions import Among, Condition, Is
from stockwise.executor.query.query import Query, aggregates_of
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.data_age import Days, joined
from stockwise.executor.warehouse.clock import Clock, Period
from stockwise.executor.warehouse.dialects import Sql, null_like, sum_where


def clock_for(ctx: Context, where: Sequence[Condition]) -> Clock:
    clock = ctx.clock
    for one in where:
        if isinstance(one, Is) and one.dimension is places.warehouse:
            clock = clock.of([code for code in clock.warehouses if (code in one.values) != one.negated])
    return clock


def asked_by(ctx: Context, query: Query) -> Asked:
    def about(row: Row, dimensions: Sequence[str]) -> list[Sql]:
        return [
            one.sql(row)
            for one in query.where
            if one.dimension.name in dimensions
            and one.applies_to(row.kind)
            # Leaving out goods only saves work, which running another query again would not.
            and not (isinstance(one, Among) and one.dimension not in (places.warehouse, goods.owner))
        ]

    clock = clock_for(ctx, query.where)
    ctx.reading.warehouses.update(clock.warehouses)
    return Asked(
        ctx.scope,
        clock,
        query.period,
        frozenset(one.dimension.name for one in (*query.where, *query.part)),
        any(_is_narrow(one) for one in query.where),
        about,
        any({STOCK, LEDGER}.issubset(one.rows) for one in (*query.measures, *query.deciding())),
        reading=ctx.reading,
        standing_in=rollups.standing_in,
    )


async def plan_for(ctx: Context, asked: Asked, keys: Sequence[Dimension] = ()) -> None:
    """Goes between building a statement and running it.

    PostgreSQL's parallel workers would each build every one of many groups, which costs more than they save.
    """
    if asked.is_broad and (asked.looked_up or any(key.many for key in keys)):
        await ctx.execute(select(func.set_config("max_parallel_workers_per_gather", "0", True)))


def uncovered(ctx: Context, query: Query, period: Period) -> list[Days]:
    """The days of a period, up to today, on which nothing is known to have happened or not."""
    clock = clock_for(ctx, query.where)
    of_period = [one for one in query.aggregates() if one.rows.dates and one.when == "period"]
    if not (ctx.scope.ages and period.first):
        return []
    rows = (Scan.of(Asked(ctx.scope, clock), query, one).row() for one in of_period)
    days = period.first, min(period.last or clock.today, clock.today)
    read = {(table, row.types) for row in rows if row.is_history for table in row.tables}
    return joined([gap for table, types in read for gap in ctx.reading.uncovered(table, days, clock, types)])


def _is_narrow(one: Condition) -> bool:
    return isinstance(one, Is) and one.dimension.many and not one.negated and len(one.values) <= ROW_CAP + 1


def reaches(condition: Condition, kind: RowKind) -> bool:
    if kind is PRODUCTS and condition.dimension is places.warehouse:
        # A product belongs to every warehouse. The filter says which warehouses its stock is judged in.
        return True
    return condition.applies_to(kind) or (kind.lines is not None and condition.applies_to(kind.lines))


def splits(dimension: Dimension, kind: RowKind) -> bool:
    return dimension.is_on(kind) or kind.lines in dimension.values


@dataclass
class Scan:
    asked: Asked
    kind: RowKind
    where: Sequence[Condition] = ()
    period: Period = field(default_factory=Period)
    dated: str | None = None
    types: tuple[str, ...] | None = None
    closing: bool = False
    """Its rows are stock now, or what has moved since: they count for each earlier step of the calendar."""
    among: Callable[[Asked], FromClause] | None = None

    @classmethod
    def of(cls, asked: Asked, query: Query, one: Aggregate) -> "Scan":
        where = query.where if one.side == "whole" else [*query.where, *query.part]
        period = (query.previous if one.side == "previous" else None) or query.period
        if not one.rows.dates:
            period = Period()
        elif one.when == "recent":
            period = Period.ending(asked.clock.today, RECENT_DAYS)
        elif one.when == "closing":
            period = Period(period.first) if STEPS.keys() & query.by else period.following()
        dated = query.dated if query.dated in one.rows.dates else one.dated
        return cls(
            asked,
            one.rows,
            where,
            period,
            dated,
            one.types,
            one.when == "closing",
            one.among if asked.is_broad else None,
        )

    def fans_out(self, keys: Sequence[Dimension]) -> bool:
        """Whether one row can be in several groups, as an order is in each of its products'."""
        return bool(self._of_lines(keys))

    def grouped(self, keys: Sequence[Dimension], aggregates: Sequence[Aggregate]) -> Statement:
        """A column for each key, and then one for each aggregate."""

        def build(row: Row) -> Statement:
            values = [value.label(f"key_{place}") for place, value in enumerate(self._values(row, keys))]
            where = self.conditions(row, split=self.fans_out(keys))
            onlies = {one.only: one.only(row) for one in aggregates if one.only}
            if all(one.only for one in aggregates) and aggregates:
                where.append(or_(*onlies.values()))
                onlies = onlies if len(onlies) > 1 else {}
            if aggregates and aggregates[0].each:
                return _counted(row, values, aggregates[0], where)
            sums = [_aggregated(row, one, onlies.get(one.only)) for one in aggregates]  # type: ignore[arg-type]
            labelled = (one.label(f"value_{place}") for place, one in enumerate(sums))
            return row.select(*values, *labelled, where=where, by=len(values))

        if self.among:
            return build(self.row(self.among(self.asked)))
        return self.asked.on_smallest(self.row, build)

    def row(self, relation: FromClause | None = None) -> Row:
        types = self.types or self.kind.types
        for one in self.where:
            if isinstance(one, Is) and one.dimension in (ledger.movement_type, tasks.task_kind):
                types = tuple(name for name in types if (name in one.values) != one.negated)
        return Row(self.asked, self.kind, types=types, dated=self.dated, period=self.period, relation=relation)

    def conditions(self, row: Row, *, split: bool = False) -> list[Sql]:
        """With `split`, the join to its lines has kept to the orders whose lines pass."""
        for one in self.on_lines():
            if isinstance(one, Among) and one.with_unknown:
                return replace(self, where=[other for other in self.where if other is not one])._in_groups(row, one)
        where = [one.sql(row) for one in self.where if one.applies_to(self.kind)]
        # Past stock has a stricter check of its own, of the days up to the stock's.
        if not self.closing:
            row.require_history(self.period)
        if self.period:
            where.append(row.within(self.period))
        if self.types:
            where.append(row.is_of(self.types))
        if self.kind.lines and self.on_lines() and not split:
            line = Row(self.asked, self.kind.lines)
            number, passing = line["order_no"], [one.sql(line) for one in self.on_lines()]
            where.append(row["order_no"].in_(line.select(number, where=passing)))
        return where

    def _in_groups(self, row: Row, groups: Among) -> list[Sql]:
        """Orders are put in groups just as a split puts them, so one with no lines is in that of unknown goods."""
        order = self.row()
        where = [groups.holds_for(self._values(order, groups.keys)), *self.conditions(order, split=True)]
        return [row["order_no"].in_(order.select(order["order_no"], where=where))]

    def on_lines(self) -> list[Condition]:
        """The filters that an order passes if one of its lines passes them all."""
        return [one for one in self.where if self.kind.lines and not one.applies_to(self.kind)]

    def _of_lines(self, keys: Sequence[Dimension]) -> list[Dimension]:
        found = [key for key in keys if self.kind.lines and not key.is_on(self.kind)]
        return [*found, goods.owner] if goods.product in found and goods.owner in keys else found

    def _values(self, row: Row, keys: Sequence[Dimension]) -> list[Sql]:
        joined = self._join_lines(row, self._of_lines(keys))
        return [joined[key] if key in joined else self._value(row, key) for key in keys]

    def _value(self, row: Row, key: Dimension) -> Sql:
        if not (self.closing and key in STEPS):
            return key.value(row)
        # Stock now, and what moved after the period, come after every step.
        if not self.kind.dates:
            return null_like(Date())
        return case(
            (row.clock.during(self.asked.period, row.date(_grain(self.asked.period)), row.warehouse), key.value(row))
        )

    def _join_lines(self, order: Row, keys: Sequence[Dimension]) -> dict[Dimension, Sql]:
        """Joins each different value of those keys among an order's lines, so that it counts once for each."""
        if not (keys and self.kind.lines):
            return {}
        line = Row(self.asked, self.kind.lines, dated=self.dated, period=self.period)
        values = [key.value(line).label(f"key_{place}") for place, key in enumerate(keys)]
        where = [one.sql(line.head if one.applies_to(self.kind) else line) for one in self.where]
        number, during = line["order_no"], line.during(self.period)
        each = line.select(*values, number, where=[*where, during], by=len(keys) + 1).subquery()
        order.join(each, each.c.order_no == order["order_no"], outer=not self.on_lines())
        return dict(zip(keys, each.c, strict=False))


def added_up(row: Row, measures: Sequence[Measure]) -> list[Label[Any]]:
    """Measures of one kind of row, for a statement that a tool writes itself."""
    values = {one: _aggregated(row, one, one.only(row) if one.only else None) for one in aggregates_of(measures)}
    values |= {one: func.coalesce(value, 0) for one, value in values.items() if one.how == "sum"}
    return [one.formula.sql(values).label(one.name) for one in measures]


def _grain(period: Period) -> Grain:
    return "exact" if period.start or period.end else "day"


def _aggregated(row: Row, one: Aggregate, only: Sql | None) -> Sql:
    if one.how != "sum":
        assert one.of
        value = one.of(row) if only is None else case((only, one.of(row)))
        return func.min(value) if one.how == "min" else func.max(value)
    if one.of is None and row.count is None:
        return func.count() if only is None else func.count(case((only, ONE)))
    value = _amount(row, one)
    return func.sum(value, type_=Numeric()) if only is None else sum_where(value, only, type_=Numeric())


def _amount(row: Row, one: Aggregate) -> Sql:
    """What a row adds. A rollup's row adds as much as all that it stands for."""
    before = len(row.use.summed)
    value = one.of(row) if one.of else ONE
    if row.count is None or len(row.use.summed) > before:
        return value
    return value * row.count if one.of else row.count


def _counted(row: Row, keys: Sequence[Sql], one: Aggregate, where: Sequence[Sql]) -> Statement:
    """In two steps, which is quicker than a count of distinct values, and works for several columns."""
    assert one.each
    things = [value.label(f"each_{place}") for place, value in enumerate(one.each(row))]
    passes = [func.sum(_amount(row, one)) > 0] if one.of else []
    found = row.select(*keys, *things, where=where, by=len(keys) + len(things)).having(*passes).subquery()
    grouped = list(found.c)[: len(keys)]
    return select(*grouped, func.count().label("value_0")).select_from(found).group_by(*grouped)
