"""Runs a written query, and sets out what it found: the data, the table and the pieces of the sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import isclose
from typing import Any

from stockwise.executor.measures import goods, places, times
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.row_kinds import CALENDAR
from stockwise.executor.providers import ROW_CAP, SERIES_CAP
from stockwise.executor.query.asking.beside import beside_figures
from stockwise.executor.query.asking.binding import Bound
from stockwise.executor.query.asking.clauses import Clauses
from stockwise.executor.query.asking.lists import list_of
from stockwise.executor.query.asking.wording import Wording
from stockwise.executor.query.conditions import identity
from stockwise.executor.query.coverage import covered
from stockwise.executor.query.query import Figures, Query
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Finding, Listing, Rows
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Parts

_ALL_SAID, _FIRST_SAID = 12, 5
"""The sentence names all the groups if there are no more than a year's months, and else the first few."""
_NAMED = ((Kind.PRODUCT,), (Kind.PARTNER,), (Kind.WAREHOUSE,), (Kind.CATEGORY,))
_VARIANTS = ("share", "whole", "previous", "change", "change_percent")
_ROUNDING = 1e-4
_STEPS = ("day", "week", "month")


async def report(ctx: Context, bound: Bound) -> Finding:
    return await (list_of if bound.query.rows else _figures)(ctx, bound, Wording(ctx))


async def _figures(ctx: Context, bound: Bound, wording: Wording) -> Finding:
    beside, found, unranked = await _found(ctx, bound)
    query = bound.query.but(measures=[*bound.query.measures, *beside])
    charted, bound = replace(bound, query=query), replace(bound, query=query, asked=[*bound.asked, *beside])
    keys = list(dict.fromkeys(key for one in query.by for key in identity(one, ctx.scope)))
    rows = [_with_names(wording, query, keys, row) for row in found.rows]
    lacking = {name: found.totals.pop(name) for name in list(found.totals) if name.startswith("products_without_")}
    several_sites = places.warehouse in query.by or len({row.get("warehouse") for row in rows}) > 1
    members = [wording.member(keys, row, several_sites) for row in _first(query, rows)]
    tied = found.tied and bool(query.limit)
    clauses = Clauses(wording, bound, bound.asked)
    lead = query.order[0] if bound.ranked else None
    named, ends = _named(bound, found)
    said = {
        "figures": _said(clauses, bound, found.totals, shares=bool(query.part)),
        "groups": [(members[place], _said(clauses, bound, rows[place], shares=True)) for place in named],
        "ends": ends,
        "names": [wording.name(one) for one in bound.asked],
        "splits": [wording.name(one) for one in query.by],
        "worded": any(one.choices for one in query.by[:1]),
        "along": any(one.ordered for one in query.by),
        "bounds": [wording.threshold(one) for one in query.having],
        "part": [wording.condition(bound, one) for one in query.part],
        "against": query.previous and wording.period(query.previous),
        "ranking": lead and {"by": wording.name(lead.by), "falling": lead.falling},  # type: ignore[arg-type]
        **_counts(wording, bound, found),
    }
    about = wording.about(bound) if query.having else wording.about(bound, said=clauses.adjectives)
    notes = [
        *([wording.say("notes.tied_last")] if tied else []),
        *(
            wording.say(
                "notes.unknown_left_out", name=wording.name(query.by[0]), figure=clauses.say(one, row[one.name])
            )
            for row in unranked
            for one in bound.asked[:1]
        ),
        *(
            wording.say("notes.lacking", column=name.removeprefix("products_without_"), count=count)
            for name, count in lacking.items()
            if count
        ),
        *dict.fromkeys(wording.notes(bound)),
    ]
    parts = Parts(
        about=[
            # A share or a change has no noun for "pending" to stand before.
            *(wording.about(bound) if query.measures[1:] else about),
            *(wording.say(f"apart.{name}", **said) for name in ("bounds", "part", "against") if said[name]),
        ],
        notes=notes,
        figures=clauses.figures(query.measures, found.totals),
        subjects=members,
    )
    facts = {"asked": bound.settled(), "totals": found.totals, **lacking, "tied": tied}
    table = _table(ctx, wording, charted, keys, Rows(rows, found.total_rows), found.totals)
    return Finding("figures", facts, [table], about=about, said=said, parts=parts)


async def _found(ctx: Context, bound: Bound) -> tuple[list[Measure], Figures, list[dict[str, Any]]]:
    """The measures beside, the figures, and the unknown member's row if it was to be left out of a ranking."""
    query, found = bound.query, await covered(ctx, bound.query)
    split = query.by[0].name if len(query.by) == 1 and bound.ranked and not bound.ranks_unknown else None
    unknown = [row for row in found.rows if split and row[split] is None and found.total_rows > 1]
    if unknown and query.limit:
        bound = replace(bound, query=query.but(limit=query.limit + 1))
        found = await covered(ctx, bound.query)
    beside, found = await beside_figures(ctx, bound, found)
    if split and unknown:
        rows = [row for row in found.rows if row[split] is not None]
        first = query.measures[0]
        nonzero = found.nonzero - bool(unknown[0][first.name] or not first.is_amount)
        found = replace(found, rows=rows, total_rows=found.total_rows - 1, nonzero=nonzero)
    return beside, found, unknown


def _first(query: Query, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Those that an answer can have. An export has more, which no sentence needs."""
    return rows[: SERIES_CAP if query.is_series else ROW_CAP]


def _named(bound: Bound, found: Figures) -> tuple[Sequence[int], bool]:
    """The places of the groups to name, and whether they are the highest and the lowest of a long series."""
    query, rows, first = bound.query, _first(bound.query, found.rows), bound.asked[0].name
    if len(rows) <= _ALL_SAID:
        return range(len(rows)), False
    known = [place for place, row in enumerate(rows) if row[first] is not None]
    if known and not bound.ranked and any(one.ordered for one in query.by) and len(rows) == found.total_rows:
        return [pick(known, key=lambda place: rows[place][first]) for pick in (max, min)], True
    return range(_FIRST_SAID), False


def _counts(wording: Wording, bound: Bound, found: Figures) -> dict[str, Any]:
    """How many groups there are. One whose member is unknown is no customer, and one that comes to 0 took no part."""
    query = bound.query

    def counted(count: int) -> str:
        if len(query.by) == 1:
            return wording.counted(query.by[0], count)
        return wording.say("pairs", count=count, splits=[wording.name(one) for one in query.by])

    unknown = [row for row in found.rows if len(query.by) == 1 and row[query.by[0].name] is None]
    first = query.measures[0]
    members = found.total_rows - len(unknown)
    active = found.nonzero - sum(1 for row in unknown if row[first.name] or not first.is_amount)
    active = members if query.having or query.previous or query.part else min(active, members)
    return {"members": members, "all_members": counted(members), "active": active, "active_members": counted(active)}


def _said(clauses: Clauses, bound: Bound, values: Mapping[str, Any], *, shares: bool) -> list[dict[str, Any]]:
    by_name = {one.name: one for one in bound.query.measures}

    def one(measure: Measure) -> dict[str, Any]:
        value = values[measure.name]
        variants = {name: by_name.get(f"{measure.name}_{name}") for name in _VARIANTS if shares or name != "share"}
        mean = next((by_name[name] for step in _STEPS if (name := f"{measure.name}_per_{step}") in by_name), None)
        return {
            "value": value,
            "clause": clauses.say(measure, value, whole=True),
            "short": clauses.say(measure, value),
            "bare": clauses.bare(measure, value),
            "unit": measure.unit,
            "is_amount": measure.is_amount,
            "places": measure.places,
            **{name: values[variant.name] for name, variant in variants.items() if variant},
            "mean": mean and {"value": values[mean.name], "places": mean.places, "step": mean.name.rpartition("_")[2]},
        }

    return [one(measure) for measure in bound.asked]


def _with_names(wording: Wording, query: Query, keys: Sequence[Dimension], row: Mapping[str, Any]) -> dict[str, Any]:
    """A code gains its name, and a step of the calendar the days of it that lie in the period."""
    named: dict[str, Any] = {}
    for key in keys:
        code = named[key.name] = row[key.name]
        if key.names in _NAMED:
            entry = code and wording.labels.entry(key.names[0], code, row.get(goods.owner.name))
            named[f"{key.name}_name"] = wording.labels.name(entry) if entry else None
        if key in times.STEPS and key is not times.day and key.spelling and code:
            first = key.spelling.read(str(code))
            last = times.last_day(key, first)
            named["first_day"], named["last_day"] = (
                max(first, query.period.first or first),
                min(last, query.period.last or last),
            )
    return named | dict(row)


def _adds_up(rows: Rows, measure: Measure, totals: Mapping[str, Any]) -> bool:
    """They do not where an order counts under each of its categories, or the same stock on each day."""
    total = sum(row[measure.name] or 0 for row in rows.rows)
    return len(rows.rows) == rows.total and isclose(total, totals.get(measure.name) or 0, rel_tol=_ROUNDING)


def _table(
    ctx: Context, wording: Wording, bound: Bound, keys: Sequence[Dimension], rows: Rows, totals: Mapping[str, Any]
) -> Listing:
    query = bound.query
    headings: dict[str, str] = {}
    for key in keys:
        has_names = key.names in _NAMED and any(
            row[f"{key.name}_name"] not in (None, row[key.name]) for row in rows.rows
        )
        headings[key.name] = wording.say("code_heading", name=wording.name(key)) if has_names else wording.heading(key)
        if has_names:
            headings[f"{key.name}_name"] = wording.heading(key)
    headings |= {one.name: wording.heading(one) for one in query.measures}
    lead = next((sort.by for sort in query.order if isinstance(sort.by, Measure)), None)
    chart: Any = "series" if query.is_series else "ranking"
    splits = sorted(query.by, key=lambda one: one.members is not CALENDAR)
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
        splits=[
            [name for key in identity(one, ctx.scope) for name in (key.name, f"{key.name}_name")] for one in splits
        ],
        adds_up=first.is_amount and _adds_up(rows, first, totals),
        headings=headings,
        words={key.name: wording.choices(key) for key in keys},
    )
