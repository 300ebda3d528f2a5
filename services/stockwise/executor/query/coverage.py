"""Data that seems to be there and is not. A zero drawn from it would be a false comfort."""

from collections.abc import Collection
from datetime import date, timedelta

from sqlalchemy import Subquery, select

from stockwise.executor.measures import goods, ledger, occupancy, stock
from stockwise.executor.measures.declarations import Measure
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.row_kinds import STOCK
from stockwise.executor.measures.times import STEPS, last_day
from stockwise.executor.query.compiler import Compiler, figures
from stockwise.executor.query.listing import counting
from stockwise.executor.query.query import Figures, Query
from stockwise.executor.query.scans import clock_for
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.clock import Period
from stockwise_shared.messages import Code

_DAY = timedelta(days=1)
_NEVER_ALL_BLANK = {"expires_on", "safety_stock", "capacity", "created_at", "due_at", "expected_at"}
"""Unlike a time of completion, which is blank in every row while nothing has been completed."""


async def covered(ctx: Context, query: Query, beside: Figures | None = None) -> Figures:
    """The query's figures, or 501 where the data does not reach. With `beside`, they are of that result's groups."""
    if any(one.formula == other.formula for one in query.measures for other in occupancy.NEED_EMPTY_LOCATIONS):
        await require_all_locations(ctx)
    _require_ways(ctx, query)
    lacking = [
        Measure(f"products_without_{column}", count, "count")
        for column, count in dict.fromkeys(one.lacks for one in query.measures if one.lacks)
    ]
    compiler = await Compiler.of(ctx, query.but(in_totals=[*query.in_totals, *lacking]))
    found = await (compiler.figures_for(beside) if beside else compiler.figures())
    if not all(found.totals[one.name] for one in query.measures):
        await _require_filled(ctx, found.needed)
    for one in query.measures:
        if one.lacks and not found.totals[one.name] and found.totals[f"products_without_{one.lacks[0]}"]:
            await _require_any_value(ctx, query, *one.lacks)
    await _require_ledger(ctx, query, found)
    return found


async def covered_groups(ctx: Context, query: Query) -> Subquery:
    """The keys of the groups that pass, for a filter. No figure of theirs is seen, so the data is checked at once."""
    if any(one in occupancy.NEED_EMPTY_LOCATIONS for one in query.measures):
        await require_all_locations(ctx)
    _require_ways(ctx, query)
    compiler = await Compiler.of(ctx, query)
    groups = compiler.passing()
    await _require_filled(ctx, compiler.asked.needed)
    await _require_ledger(ctx, query, Figures({}))
    return groups


def _require_ways(ctx: Context, query: Query) -> None:
    """A ledger of receipts has movements, but no units out. A filter on the type says itself which are meant."""
    if all(one.dimension is not ledger.movement_type for one in query.where):
        for way in {way for one in query.measures for way in ledger.OF_ONE_WAY.get(one, ())}:
            ctx.reading.require("inventory_movements", query.period, clock_for(ctx, query.where), [way])


async def _require_any_value(ctx: Context, query: Query, column: str, lacking: Aggregate) -> None:
    """A total of 0 may also be a small one, rounded."""
    having = Measure("having", lacking.changed(only=lambda row: row.product[column].is_not(None)), "count")
    if not (await figures(ctx, query.but(in_totals=[having]))).totals[having.name]:
        raise Refuse(Code.NOT_RECORDED, "query_measures.refusals.none_has", column=column)


async def _require_filled(ctx: Context, needed: Collection[tuple[str, str]]) -> None:
    for table, column in sorted(needed):
        if column in _NEVER_ALL_BLANK:
            await require_values(ctx, table, column)


async def require_values(ctx: Context, table: str, column: str) -> None:
    """Refuses if the column is blank in every row. One owner's goods may well all be without it."""
    if ctx.scope.owner:
        return
    value = ctx.scope[table].c[column]
    filled, any_row = select(value).where(value.is_not(None)).exists(), select(value).exists()
    if (await ctx.one(select((any_row & ~filled).label("blank"))))["blank"]:
        raise Refuse(Code.NOT_RECORDED, "refusals.no_column", table=table, column=column)


async def require_all_locations(ctx: Context) -> None:
    """Refuses if locations are known only from the stock in them, which would make any warehouse look full."""
    if any(ctx.scope.records("locations", column) for column in ("type", "status", "capacity")):
        return
    places, held = ctx.scope["locations"], ctx.scope["inventory"]
    its_stock = select(held.c.sku_code).where(
        held.c.warehouse_code == places.c.warehouse_code, held.c.location_code == places.c.location_code
    )
    if not await ctx.all(select(places.c.location_code).where(~its_stock.exists()).limit(1)):
        raise Refuse(Code.NOT_RECORDED, "query_location_occupancy.only_stocked")


async def _require_ledger(ctx: Context, query: Query, found: Figures) -> None:
    """Stock that is older than the ledger may have moved in ways that nothing records."""
    if not any(one.when == "closing" for one in query.aggregates()):
        return
    days = [period.last for period in (query.period, query.previous) if period and period.last]
    for step in STEPS.keys() & query.by:
        assert step.spelling
        days += [last_day(step, step.spelling.read(str(row[step.name]))) for row in found.rows]
    if not days or min(days) >= ctx.clock.today or (begins := await _ledger_begins(ctx)) is None:
        return
    if min(days) + _DAY < begins:
        where = [one for one in query.where if one.applies_to(STOCK)]
        before = Query(
            measures=[stock.closing_stock], by=[goods.product], where=where, period=Period(last=min(days)), limit=1
        )
        if (await figures(ctx, before)).nonzero:
            raise Refuse(Code.NOT_RECORDED, "common.before_ledger", begins=begins)


async def _ledger_begins(ctx: Context) -> date | None:
    instant = ctx.scope["inventory_movements"].c.occurred_at
    # Not min(), which cannot stop at the index's first row once a mapping has joined the ledger to another table.
    start = (await ctx.execute(select(instant).where(instant.is_not(None)).order_by(instant).limit(1))).scalar()
    return ctx.clock.local(start).date() if start else None


async def require_listed_values(ctx: Context, query: Query) -> None:
    """For a list that came out empty."""
    assert query.rows
    await covered(ctx, query.but(rows=None, measures=[counting(query.rows)], order=()))
