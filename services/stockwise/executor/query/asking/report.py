"""Runs a written query, and sets out what it found: the data, the table and the pieces of the sentence."""

from collections.abc import Mapping, Sequence
from typing import Any

from stockwise.executor.measures import goods, places, times
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.row_kinds import CALENDAR
from stockwise.executor.measures.user_columns import dimension_of
from stockwise.executor.query.asking.binding import Bound
from stockwise.executor.query.asking.wording import Wording
from stockwise.executor.query.conditions import Is, identity
from stockwise.executor.query.coverage import covered, require_listed_values
from stockwise.executor.query.listing import is_of_each, listed, usual_columns
from stockwise.executor.query.query import Query
from stockwise.executor.query.rules import refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise_shared._internal.contracts.mentions import Kind

_SAID = 10
"""How many groups the sentence names."""
_NAMED = ((Kind.PRODUCT,), (Kind.PARTNER,), (Kind.WAREHOUSE,))
_VARIANTS = ("share", "whole", "previous", "change", "change_percent")


async def report(ctx: Context, bound: Bound) -> Finding:
    return await (_list if bound.query.rows else _figures)(ctx, bound, Wording(ctx))


async def _figures(ctx: Context, bound: Bound, wording: Wording) -> Finding:
    query = bound.query
    found = await covered(ctx, query)
    keys = list(dict.fromkeys(key for one in query.by for key in identity(one, ctx.scope)))
    rows = [_with_names(wording, query, keys, row) for row in found.rows]
    lacking = {name: found.totals.pop(name) for name in list(found.totals) if name.startswith("products_without_")}
    several_sites = places.warehouse in query.by or len({row.get("warehouse") for row in rows}) > 1
    tied = found.tied and bool(query.limit)
    lead = query.order[0] if bound.ranked else None
    said = {
        # The total's share of itself says nothing.
        "figures": [one if query.part else {**one, "share": None} for one in _said(wording, bound, found.totals)],
        "groups": [(wording.member(keys, row, several_sites), _said(wording, bound, row)) for row in rows[:_SAID]],
        "splits": [wording.name(one) for one in query.by],
        "bounds": [wording.threshold(one) for one in query.having],
        "part": [wording.condition(bound, one) for one in query.part],
        "against": query.previous and wording.period(query.previous),
        "ranking": lead and {"by": wording.name(lead.by), "falling": lead.falling},  # type: ignore[arg-type]
        "lacking": {name.removeprefix("products_without_"): count for name, count in lacking.items() if count},
        "notes": list(dict.fromkeys(wording.notes(bound))),
    }
    facts = {"asked": _asked(query), "totals": found.totals, **lacking, "tied": tied}
    table = _table(wording, bound, keys, Rows(rows, found.total_rows))
    return Finding("figures", facts, [table], about=wording.about(bound), said=said)


def _said(wording: Wording, bound: Bound, values: Mapping[str, Any]) -> list[dict[str, Any]]:
    by_name = {one.name: one for one in bound.query.measures}

    def one(measure: Measure) -> dict[str, Any]:
        variants = {name: by_name.get(f"{measure.name}_{name}") for name in _VARIANTS}
        numbers = {name: values[variant.name] for name, variant in variants.items() if variant}
        return {
            "name": wording.name(measure),
            "text": wording.amount(measure, values[measure.name]),
            "moment": wording.moment(bound.query, measure),
            "unit": measure.unit,
            "places": measure.places,
            **numbers,
        }

    return [one(measure) for measure in bound.asked]


def _with_names(wording: Wording, query: Query, keys: Sequence[Dimension], row: Mapping[str, Any]) -> dict[str, Any]:
    """A code gains its name, and a step of the calendar the days of it that lie in the period."""
    named: dict[str, Any] = {}
    for key in keys:
        code = named[key.name] = row[key.name]
        if key.names in _NAMED:
            entry = code and wording.labels.entry(key.names[0], code, row.get(goods.owner.name))
            named[f"{key.name}_name"] = (entry and entry.name_in(wording.labels.language)) or None
        if key in times.STEPS and key is not times.day and key.spelling and code:
            first = key.spelling.read(str(code))
            last = times.last_day(key, first)
            named["first_day"], named["last_day"] = (
                max(first, query.period.first or first),
                min(last, query.period.last or last),
            )
    return named | dict(row)


def _table(wording: Wording, bound: Bound, keys: Sequence[Dimension], rows: Rows) -> Listing:
    query = bound.query
    headings: dict[str, str] = {}
    for key in keys:
        has_names = key.names in _NAMED and any(row[f"{key.name}_name"] for row in rows.rows)
        headings[key.name] = wording.say("code_heading", name=wording.name(key)) if has_names else wording.heading(key)
        if has_names:
            headings[f"{key.name}_name"] = wording.heading(key)
    headings |= {one.name: wording.heading(one) for one in query.measures}
    lead = next((sort.by for sort in query.order if isinstance(sort.by, Measure)), None)
    along = [key for key in keys if key.members is CALENDAR]
    chart: Any = "ranking" if lead or not along else "series" if len(keys) == 1 else None
    first = lead or query.measures[0]
    compared = (f"{first.name}_previous",)
    # One axis can hold only figures of one unit.
    beside = [one for one in query.measures if one.unit == first.unit and (one in bound.asked or one.name in compared)]
    plotted = (
        [] if first.unit == "date" else [first, *(one for one in beside if one is not first and first in bound.asked)]
    )
    return Listing(
        rows,
        "figures",
        columns=list(headings),
        chart=chart if plotted else None,
        measures=[one.name for one in plotted],
        headings=headings,
        words={key.name: wording.choices(key) for key in keys},
    )


async def _list(ctx: Context, bound: Bound, wording: Wording) -> Finding:
    query, kind = bound.query, bound.query.rows
    assert kind
    for one in query.measures:
        if not is_of_each(one, kind):
            refuse("not_of_each", subject=one.name, rows=kind.name)
    usual = usual_columns(ctx, kind)
    own = [dimension_of(one.header, [one]) for one in ctx.scope.user_columns if one.table in kind.tables]
    sorted_by = [sort.by for sort in query.order if isinstance(sort.by, Dimension) and sort.by.holds == "number"]
    more = list({one.name: one for one in (*own, *sorted_by) if one.name not in usual}.values())
    rows = await listed(ctx, query, [*usual, *more])
    if not rows.total:
        await require_listed_values(ctx, query)
    added: list[Measure | Dimension] = [*more, *query.measures]
    headings = {one.name: wording.heading(one) for one in added}
    number = next((name for name in ("task_no", "order_no") if name in kind.key.split()[:1]), None)
    lead = query.order[0] if query.order else None
    said = {
        "subject": wording.name(kind),
        "numbers": [row[number] for row in rows.rows] if number and not kind.order else [],
        "sorted": lead
        and {
            "by": None
            if lead.by == "date"
            else wording.labels.heading(lead.by)
            if isinstance(lead.by, str)
            else wording.name(lead.by),
            "falling": lead.falling,
        },
        "dated": bool(kind.dates),
        "notes": list(dict.fromkeys(wording.notes(bound))),
    }
    facts = {"asked": _asked(query), "totals": {kind.name: rows.total}}
    return Finding("list", facts, [Listing(rows, "list", headings=headings)], about=wording.about(bound), said=said)


def _asked(query: Query) -> dict[str, Any]:
    """The periods as they were settled, and the codes that names were taken to mean."""
    named = {
        f"{'exclude_' * one.negated}{one.dimension.name}": [one.dimension.written(value) for value in one.values]
        for one in query.where
        if isinstance(one, Is)
    }
    previous = {"compare_from": query.previous.first, "compare_to": query.previous.last} if query.previous else {}
    return {**named, "date_from": query.period.first, "date_to": query.period.last, **previous}
