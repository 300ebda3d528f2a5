"""Runs a written query that lists rows, and sets out what it found."""

from typing import Any

from stockwise.executor.measures import counts
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.row_kinds import COUNTS
from stockwise.executor.measures.user_columns import dimension_of
from stockwise.executor.providers import ROW_CAP
from stockwise.executor.query.asking.beside import beside_rows
from stockwise.executor.query.asking.binding import Bound
from stockwise.executor.query.asking.clauses import Clauses
from stockwise.executor.query.asking.list_columns import bounded, day_of_order, of_its_order, with_goods
from stockwise.executor.query.asking.list_totals import missing, of_all_rows
from stockwise.executor.query.asking.wording import Wording
from stockwise.executor.query.compiler import totals
from stockwise.executor.query.coverage import require_listed_values
from stockwise.executor.query.listing import counting, is_of_each, listed, usual_columns
from stockwise.executor.query.query import Query
from stockwise.executor.query.rules import check, refuse
from stockwise.executor.query.scans import reaches
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing
from stockwise_shared.messages import Parts


async def list_of(ctx: Context, bound: Bound, wording: Wording) -> Finding:
    query, kind = bound.query, bound.query.rows
    assert kind
    for one in query.measures:
        if not is_of_each(one, kind):
            refuse("not_of_each", subject=one.name, rows=kind.name)
    query = query.but(measures=[*query.measures, *beside_rows(ctx, bound)])
    check(ctx, query)
    count = counting(kind)
    lacking, adds_up = missing(ctx, query), all(reaches(one, kind.lines or kind) for one in query.where)
    sums = [*of_all_rows(ctx, kind), *lacking] if adds_up else []
    found = await totals(ctx, query.but(rows=None, measures=[count, *sums], order=()))
    # An order's own shipped or received units tell something only if some have moved, and not all.
    of_each = (sums[1:] if kind.lines else lacking) if sums else []
    uneven = [one for one in of_each if found[one.name] not in (None, 0, found[sums[0].name]) or one in lacking]
    query = query.but(measures=[*query.measures, *(one for one in uneven if found[one.name])])
    usual = usual_columns(ctx, kind)
    own = [dimension_of(one.header, [one]) for one in ctx.scope.user_columns if one.table in kind.tables]
    sorted_by = [sort.by for sort in query.order if isinstance(sort.by, Dimension) and sort.by.holds == "number"]
    counted = kind is COUNTS and ctx.scope.records(kind.tables[0], "book_qty", "counted_qty")
    differences = [counts.line_difference] if counted else []
    taken = {*usual, *(one.name for one in query.measures)}
    extra = (
        *day_of_order(ctx, query),
        *differences,
        *own,
        *sorted_by,
        *(one for one in bounded(query) if one.name not in taken),
    )
    more = list({one.name: one for one in extra if one.name not in usual}.values())
    rows = await listed(ctx, query, [*usual, *of_its_order(ctx, query), *more], int(found[kind.name]))
    rows = await with_goods(ctx, query, rows, wording)
    if not rows.total:
        await require_listed_values(ctx, query)
    added: list[Measure | Dimension] = [*more, *query.measures]
    number = next((name for name in ("task_no", "order_no") if name in kind.key.split()[:1] and not kind.order), None)
    numbers = [row[number] for row in rows.rows[:ROW_CAP]] if number else []
    asked_for: list[Measure | Dimension] = [*sorted_by, *bound.asked]
    clauses = Clauses(wording, bound, [count])
    said = {
        "kind": kind.name,
        "subject": wording.name(kind),
        "count": {"clause": clauses.say(count, rows.total, whole=True), "short": clauses.say(count, rows.total)},
        # That nothing has shipped of pending orders goes without saying.
        "sums": [clauses.say(one, found[one.name]) for one in sums if found[one.name]],
        "numbers": numbers,
        "sorted": _sorted(wording, query),
        "extras": [(wording.name(one), one.name) for one in asked_for if one not in sums],
    }
    about = wording.about(bound, said=clauses.adjectives)
    figures = clauses.figures([count, *sums, *query.measures], found)
    # A figure of the list, said alone, has no noun for "pending" to stand before.
    parts = Parts(
        about=wording.about(bound), notes=[*dict.fromkeys(wording.notes(bound))], figures=figures, subjects=numbers
    )
    table = Listing(rows, "list", headings={one.name: wording.heading(one) for one in added})
    return Finding("list", {"asked": bound.settled(), "totals": found}, [table], about=about, said=said, parts=parts)


def _sorted(wording: Wording, query: Query) -> dict[str, Any] | None:
    """How the rows were asked to stand. `by` is None for their date."""
    assert query.rows
    if not query.order:
        return {"by": None, "falling": True} if query.limit and query.rows.dates else None
    by, falling = query.order[0].by, query.order[0].falling
    if not isinstance(by, str):
        return {"by": wording.name(by), "falling": falling, "timed": isinstance(by, Dimension) and by.holds == "date"}
    name = None if by == "date" else wording.labels.heading(by).lower()
    return {"by": name, "falling": falling, "timed": by.endswith(("_at", "_on"))}
