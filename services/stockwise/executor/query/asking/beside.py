"""Measures that are shown beside those asked for. Each is worked out apart, and so can change or spoil nothing."""

from contextlib import suppress
from dataclasses import replace

from stockwise.executor.measures.declarations import Measure
from stockwise.executor.query.asking.binding import Bound
from stockwise.executor.query.coverage import covered
from stockwise.executor.query.listing import is_of_each, require_of_each
from stockwise.executor.query.query import Figures
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context


async def beside_figures(ctx: Context, bound: Bound, found: Figures) -> tuple[list[Measure], Figures]:
    """Those that can be shown, and the figures with theirs added."""
    shown = []
    for one in bound.beside:
        with suppress(Refuse):
            more = await covered(ctx, bound.query.but(measures=[one], having=(), order=(), zeros=None), found)
            if any(values[one.name] is not None for values in (more.totals, *more.rows)):
                rows = [row | {one.name: other[one.name]} for row, other in zip(found.rows, more.rows, strict=True)]
                # Both may count the products that lack a cost, and the count of what was asked for stands.
                totals = {name: value for name, value in more.totals.items() if name not in found.totals}
                found = replace(found, totals=found.totals | totals, rows=rows)
                shown.append(one)
    return shown, found


def beside_rows(ctx: Context, bound: Bound) -> list[Measure]:
    """Those that each row of a list has."""
    assert bound.query.rows
    shown = []
    for one in bound.beside:
        with suppress(Refuse):
            if is_of_each(one, bound.query.rows):
                require_of_each(ctx, bound.query, one)
                shown.append(one)
    return shown
