"""Works out a query's figures. The database adds up, filters and ranks; rates are taken from its sums."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from sqlalchemy import Subquery, case, func, literal, select

from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.row import ONE, Statement
from stockwise.executor.measures.row_kinds import CALENDAR
from stockwise.executor.measures.times import STEPS
from stockwise.executor.providers import ROW_CAP, SERIES_CAP
from stockwise.executor.query import members
from stockwise.executor.query.conditions import COMPARISONS, Among, Condition, Is, identity
from stockwise.executor.query.groups import Groups, grouped, own_pass, pass_of
from stockwise.executor.query.query import Figures, Query, Sort, Threshold, aggregates_of
from stockwise.executor.query.rules import check
from stockwise.executor.query.scans import asked_by, plan_for, uncovered
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.ledger_reach import reach, require_since
from stockwise.executor.warehouse.clock import Period
from stockwise.executor.warehouse.dialects import Sql, falling, rising
from stockwise_shared.messages import Code

MOST_MEMBERS = 200_000
"""Of two splits with each other, where those with no rows are wanted too."""
Found = dict[Aggregate, Any]


async def figures(ctx: Context, query: Query) -> Figures:
    compiler = await Compiler.of(ctx, query)
    return await compiler.figures()


async def totals(ctx: Context, query: Query) -> dict[str, Any]:
    return (await figures(ctx, query)).totals


async def count_among(ctx: Context, query: Query, dimensions: Sequence[Dimension]) -> int:
    """How many different members of some of its splits the groups that pass have between them."""
    compiler = await Compiler.of(ctx, query)
    keys = dict(zip(compiler.keys, compiler.passing().c, strict=True))
    different = select(*(keys[key] for one in dimensions for key in identity(one, ctx.scope))).distinct().subquery()
    return int((await ctx.execute(select(func.count()).select_from(different))).scalar_one())


def subtotals(query: Query, found: Figures, key: Dimension) -> list[dict[str, Any]]:
    """By one of its keys, without another pass. Every group must be listed, and each row be in only one."""
    assert len(found.rows) == found.total_rows
    sums: dict[Any, Found] = defaultdict(lambda: defaultdict(int))
    for row, values in zip(found.rows, found.sums, strict=True):
        for one in aggregates_of(query.measures):
            sums[row[key.name]][one] += values[one]
    return [{key.name: code, **{one.name: shown(one, sums[code]) for one in query.measures}} for code in sorted(sums)]


def shown(measure: Measure, found: Mapping[Aggregate, Any]) -> Any:
    value = measure.formula.value(found)
    if measure.places is None or not isinstance(value, Decimal | int):
        return value
    return Decimal(value).quantize(Decimal(10) ** -measure.places, ROUND_HALF_UP) + 0


def passes(threshold: Threshold, value: Any, bound: Any) -> Any:
    match threshold.comparison:
        case "is":
            return value == bound
        case "is_not":
            return value != bound
    return COMPARISONS[threshold.comparison](value, bound)


def passes_sql(threshold: Threshold, values: Mapping[Aggregate, Sql]) -> Sql:
    result: Sql = passes(threshold, threshold.measure.formula.sql(values), literal(threshold.value))
    return result


class Compiler:
    def __init__(self, ctx: Context, query: Query) -> None:
        self._ctx = ctx
        self.keys = list(dict.fromkeys(key for one in query.by for key in identity(one, ctx.scope)))
        self.query = query if query.order or not query.by else query.but(order=_usual_order(query, self.keys))
        self.asked = asked_by(ctx, query)
        self._overall: Found = {}
        self._members: Subquery | None = None

    @classmethod
    async def of(cls, ctx: Context, query: Query) -> "Compiler":
        """Checks the query, and looks up what its statements are built from."""
        check(ctx, query)
        self = cls(ctx, query)
        if self._is_carried_back and (known := reach(ctx.scope.ages, self.asked.clock)):
            # Steps after the day of the stock would only repeat it.
            period = query.period
            if period.first and known.last < min(period.last or date.max, self.asked.clock.today):
                require_since(ctx.scope.ages, self.asked.clock, period.first + timedelta(days=1))
                self = cls(ctx, query := query.but(period=Period(period.first, known.last, period.start)))
        if shares := [one for one in query.aggregates() if one.side == "overall"]:
            found = await self._ungrouped([replace(one, side="asked") for one in shares])
            self._overall = {one: found[replace(one, side="asked")] for one in shares}
        if self.keys and (query.zeros or self._is_carried_back):
            await self._find_members()
        return self

    @property
    def _limit(self) -> int:
        is_long = self.query.is_series and not any(one.many for one in self.query.by)
        return self.query.limit or max(self._ctx.row_cap, SERIES_CAP * is_long)

    def passing(self) -> Subquery:
        """The keys of the groups that pass the thresholds."""
        groups = self._groups(list(aggregates_of([*self.query.measures, *self.query.deciding()])))
        return self._passing(groups, *groups.keys.values()).subquery()

    async def first(self) -> list[tuple[Any, ...]]:
        """The keys of the first groups, which is quicker than their figures and totals."""
        groups = self._groups(list(aggregates_of(self.query.deciding())))
        order = [*(self._sorted(groups, one) for one in self.query.order), *map(rising, groups.keys.values())]
        await plan_for(self._ctx, self.asked, self.keys)
        statement = self._passing(groups, *groups.keys.values()).order_by(*order).limit(self.query.limit)
        return list(map(tuple, await self._ctx.execute(statement)))

    async def figures(self) -> Figures:
        query = self.query
        wanted = list(aggregates_of([*query.measures, *query.in_totals]))
        if not self.keys:
            return Figures(self._totals(await self._ungrouped(wanted)), needed=self.asked.needed)
        for_groups = list(aggregates_of([*query.measures, *query.deciding(), *query.in_rows]))
        later = self._can_wait(for_groups)
        at_once = [one for one in for_groups if one not in later]
        # A total costs less in a pass that is made anyway than in one of its own.
        passes = {own_pass(self.asked, one) for one in at_once}
        at_once += [one for one in wanted if one not in for_groups and own_pass(self.asked, one) in passes]
        groups = self._groups(at_once)
        await plan_for(self._ctx, self.asked, self.keys)
        rows, found, counts = await self._ranked(groups)
        limit = self._limit
        tied = len(rows) > limit and self._are_equal(rows[limit - 1][1], rows[limit][1])
        rows = rows[:limit]
        if later and rows:
            await self._fill_in(rows, later)
        passing: list[Condition] = []
        if query.having and not self._is_carried_back:
            passing.append(Among(self.keys[0], self.keys, self.passing(), with_unknown=True))
        if rest := [one for one in wanted if one not in found and one.side != "overall"]:
            found |= await self._ungrouped(rest, passing)
        listed = [self._row(key, values) for key, values in rows]
        keys, sums, needed = [key for key, _ in rows], [values for _, values in rows], self.asked.needed
        return Figures(
            self._totals(found), listed, tied=tied, needed=needed, keys=keys, passing=passing, sums=sums, **counts
        )

    async def figures_for(self, other: Figures) -> Figures:
        """Of the groups that a query with the same splits and filters has listed, and in its order."""
        rows: list[tuple[tuple[Any, ...], Found]] = [(key, {}) for key in other.keys]
        aggregates = list(aggregates_of(self.query.measures))
        few = any(key.many for key in self.keys) and len(rows) <= ROW_CAP and not self._is_carried_back
        # No filter finds an order without lines, which is in the group of unknown goods.
        if rows and few and not any(None in key for key in other.keys):
            await self._fill_in(rows, aggregates)
        elif rows:
            await self._read_into(rows, self._groups(aggregates))
        found = await self._ungrouped(list(self.query.aggregates()), other.passing)
        return Figures(self._totals(found), [self._row(*row) for row in rows], needed=self.asked.needed)

    async def _ranked(self, groups: Groups) -> tuple[list[tuple[tuple[Any, ...], Found]], Found, dict[str, Any]]:
        """The first groups and one more; the totals that follow from all of them; and how many there are."""
        query, keys = self.query, list(groups.keys.values())
        values = {one: value for one, value in groups.values.items() if one.side != "overall"}
        numbers = (sort.by for sort in query.order if isinstance(sort.by, Measure) and sort.by.unit != "date")
        lead = next(numbers, query.measures[0])
        figure = lead.formula.sql(groups.values)
        listed = (figure.is_not(None) if lead.unit == "date" else figure != 0) if query.zeros is False else None
        first = query.measures[0]
        amount = first.formula.sql(groups.values) if first.is_amount else ONE
        added = groups.addable.intersection(aggregates_of([*query.measures, *query.in_totals]))
        over_all = {one: getattr(func, one.how)(value).over() for one, value in values.items() if one in added}
        # Where the groups that come to 0 add to no total, they need not be carried along.
        dropped = listed is not None and lead == first and added <= {first.formula}
        where, listed = ([listed], None) if dropped and listed is not None else ([], listed)
        counts: dict[str, Sql] = {
            "total_rows": (func.count() if listed is None else func.count(case((listed, ONE)))).over()
        }
        counts["nonzero"] = counts["total_rows"] if dropped else func.count(case((amount != 0, ONE))).over()
        if query.sums_negative:
            counts["negative"] = func.sum(case((amount < 0, amount))).over()
        columns = [*keys, *values.values(), *over_all.values(), *counts.values()]
        # Otherwise they still count in the totals, so they are sorted last rather than filtered out.
        order = [*([] if listed is None else [falling(listed)]), *(self._sorted(groups, one) for one in query.order)]
        statement = self._passing(groups, *(value.label(f"c{place}") for place, value in enumerate(columns)))
        statement = statement.where(*where).order_by(*order, *map(rising, keys)).limit(self._limit + 1)
        result = (await self._ctx.execute(statement)).all()
        ends: Sequence[Any] = result[0][len(keys) + len(values) :] if result else [None for _ in (*over_all, *counts)]
        rows = [(tuple(row[: len(keys)]), dict(zip(values, row[len(keys) :], strict=False))) for row in result]
        counted = {name: value or 0 for name, value in zip(counts, ends[len(over_all) :], strict=True)}
        return rows[: counted["total_rows"]], dict(zip(over_all, ends, strict=False)), counted

    def _can_wait(self, aggregates: Sequence[Aggregate]) -> list[Aggregate]:
        """Those that are only shown, and among many groups are better worked out for just the ones listed."""
        query = self.query
        if query.having or self.asked.narrow or self._is_carried_back or self._limit > ROW_CAP:
            return []
        if not any(key.many for key in self.keys):
            return []
        needed = list(aggregates_of([query.measures[0], *query.deciding()]))
        # Leaving them out must not lose a group that only they have rows for.
        covered = {pass_of(one) for one in needed if one.only is None}
        # One that has a total, and can be had from a pass that is made anyway, would need a second pass for it.
        made, totalled = {own_pass(self.asked, one) for one in needed}, set(aggregates_of(query.measures))
        return [
            one
            for one in aggregates
            if one not in needed
            and pass_of(one) in covered
            and not (one in totalled and own_pass(self.asked, one) in made)
        ]

    async def _fill_in(self, rows: Sequence[tuple[tuple[Any, ...], Found]], aggregates: Sequence[Aggregate]) -> None:
        listed = [Is(key, [row[place] for row, _ in rows]) for place, key in enumerate(self.keys)]
        # What is asked about stays as it was: a product's standing is not judged within the groups listed.
        asked = replace(self.asked, narrow=True)
        groups = grouped(asked, self.query.but(where=[*self.query.where, *listed]), self.keys, aggregates)
        await self._read_into(rows, groups)

    async def _read_into(self, rows: Sequence[tuple[tuple[Any, ...], Found]], groups: Groups) -> None:
        found = await self._ctx.execute(groups.select(*groups.keys.values(), *groups.values.values()))
        by_key = {tuple(row[: len(self.keys)]): row[len(self.keys) :] for row in found}
        for key, values in rows:
            values.update(zip(groups.values, by_key.get(key, ()), strict=False))

    async def _ungrouped(self, aggregates: Sequence[Aggregate], also: Sequence[Condition] = ()) -> Found:
        query = self.query.but(by=(), where=[*self.query.where, *also])
        groups = grouped(self.asked, query, (), aggregates, overall=self._overall)
        values = (value.label(f"c{place}") for place, value in enumerate(groups.values.values()))
        await plan_for(self._ctx, self.asked)
        return dict(zip(groups.values, (await self._ctx.execute(groups.select(*values))).one(), strict=True))

    async def _find_members(self) -> None:
        query, keys = self.query, self.keys
        span = await self._span() if any(key.members is CALENDAR for key in keys) else Period()
        parts = members.members_of(self.asked, query, keys, span, uncovered(self._ctx, query, span))
        if self._is_carried_back:
            parts = self._with_every_step(span)
        if not parts:
            return
        self._members = members.combined(parts, keys)
        if len(parts) > 1:
            some = select(ONE).select_from(self._members).limit(MOST_MEMBERS + 1).subquery()
            if (await self._ctx.execute(select(func.count()).select_from(some))).scalar_one() > MOST_MEMBERS:
                raise Refuse(Code.BAD_ARGUMENTS, "query_measures.refusals.too_many_groups", most=MOST_MEMBERS)

    def _with_every_step(self, span: Period) -> list[members.Members]:
        """Stock that did not move has a level at each step all the same."""
        steps, others = ([key for key in self.keys if (key in STEPS) == wanted] for wanted in (True, False))
        calendar = members.calendar(self.asked, steps, (), span)
        assert calendar is not None
        if not others:
            return [(steps, calendar)]
        closing = [one for one in self.query.aggregates() if one.when == "closing"]
        held = grouped(self.asked, self.query, others, closing)
        return [(steps, calendar), (others, held.select(*held.keys.values()).subquery())]

    async def _span(self) -> Period:
        """The period up to today. An open end is where the rows end."""
        period, today = self.query.period, self.asked.clock.today
        first, last = period.first, period.last
        if not (first and last):
            dated = {pass_of(one): one for one in self.query.aggregates() if one.rows.dates and one.side == "asked"}
            # A rollup by month would give the first of the month, which only a split by months can do with.
            grain: Any = (
                "day" if any(STEPS.get(key, 1) < 28 for key in self.keys if key.members is CALENDAR) else "month"
            )
            ends = [
                replace(one, of=lambda row: row.shown(grain), how=how, each=None)
                for one in dated.values()
                for how in ("min", "max")
            ]
            days = [value.date() for value in (await self._ungrouped(ends)).values() if value]
            first, last = first or min(days, default=None), last or (today if first else max(days, default=None))
        return Period(first, last and min(last, today), period.start, period.end)

    @property
    def _is_carried_back(self) -> bool:
        return bool(STEPS.keys() & self.keys) and any(one.when == "closing" for one in self.query.aggregates())

    def _groups(self, aggregates: Sequence[Aggregate]) -> Groups:
        return grouped(self.asked, self.query, self.keys, aggregates, self._members, self._overall)

    def _passing(self, groups: Groups, *columns: Sql) -> Statement:
        return groups.select(*columns).where(*(passes_sql(one, groups.values) for one in self.query.having))

    def _sorted(self, groups: Groups, sort: Sort) -> Sql:
        assert not isinstance(sort.by, str)
        value = sort.by.formula.sql(groups.values) if isinstance(sort.by, Measure) else groups.keys[sort.by]
        return falling(value) if sort.falling else rising(value)

    def _are_equal(self, one: Found, other: Found) -> bool:
        lead = self.query.order[0].by
        if not isinstance(lead, Measure):
            return False
        return bool(lead.formula.value(one | self._overall) == lead.formula.value(other | self._overall))

    def _totals(self, found: Found) -> dict[str, Any]:
        return {one.name: shown(one, found | self._overall) for one in (*self.query.measures, *self.query.in_totals)}

    def _row(self, key: Sequence[Any], found: Found) -> dict[str, Any]:
        codes = {one.name: one.written(value) for one, value in zip(self.keys, key, strict=True)}
        measures = (*self.query.measures, *self.query.in_rows)
        return codes | {one.name: shown(one, found | self._overall) for one in measures}


def _usual_order(query: Query, keys: Sequence[Dimension]) -> list[Sort]:
    """Along the calendar, or any other order that a split has. Otherwise the largest first."""
    if any(key.ordered for key in keys):
        return [Sort(key) for key in keys]
    return [Sort(query.measures[0], falling=True)]
