"""From a source's groups to a query's rows and totals: shares, changes, means by the day, bounds and ranks."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from stockwise.executor.providers import ROW_CAP, SERIES_CAP
from stockwise.executor.sources.adapters.selecting import COMPARISONS
from stockwise.executor.sources.asking.binding import Bound, refuse
from stockwise.executor.sources.asking.figures import Group, Reader, split, step_of, value_of
from stockwise.executor.warehouse.clock import Period

_DAYS = {"day": Decimal(1), "week": Decimal(7), "month": Decimal("30.4375")}
Figures = dict[str, Any]


@dataclass(frozen=True)
class Totals:
    totals: Figures
    rows: list[Figures]
    total_rows: int
    is_series: bool
    is_tied: bool
    days: Period | None
    """Those that a mean by the day, week or month is over."""


async def totals_of(reader: Reader, row_cap: int) -> Totals:
    bound, asked = reader.bound, reader.bound.written
    whole = await reader.groups(bound.period)
    chosen = await reader.groups(bound.period, bound.part) if bound.part else whole
    before = await reader.groups(bound.previous) if bound.previous else []
    days = _days(bound, whole, reader.crossing.clock.today) if asked.per else None

    def figures(own: Sequence[Group], base: Sequence[Group] | None, earlier: Sequence[Group]) -> Figures:
        found: Figures = {}
        for one in bound.measures:
            value = found[one.name] = value_of(one, own)
            if base is not None:
                of = value_of(one, base)
                found |= {f"{one.name}_whole": of} if bound.part else {}
                found[f"{one.name}_share"] = 100 * value / of if value is not None and of else None
            if bound.previous:
                was = found[f"{one.name}_previous"] = value_of(one, earlier)
                change = found[f"{one.name}_change"] = None if value is None or was is None else value - was
                found[f"{one.name}_change_percent"] = 100 * change / abs(was) if change is not None and was else None
            if days and days.first and days.last and asked.per and value is not None:
                found[f"{one.name}_per_{asked.per}"] = value * _DAYS[asked.per] / ((days.last - days.first).days + 1)
        return found

    wholes, parts, befores = (split(groups, bound.by) if bound.by else {} for groups in (whole, chosen, before))
    base = whole if asked.share else None
    rows = [
        dict(zip(bound.by, key, strict=True))
        | figures(parts.get(key, ()), wholes.get(key, ()) if bound.part else base, befores.get(key, ()))
        for key in dict.fromkeys([*wholes, *befores, *_every_step(bound, reader.crossing.clock.today)])
    ]
    totals = figures(chosen, whole if bound.part else None, before)
    return _ranked(bound, totals, _within_bounds(bound, rows), row_cap, days)


def _is_dated(bound: Bound, name: str) -> bool:
    known = bound.fields.by_name.get(name)
    return known is None or known.is_dated


def _every_step(bound: Bound, today: date) -> list[tuple[str]]:
    """A day with no rows belongs in a series, and may be the lowest."""
    first, last = bound.period.first, min(bound.period.last or today, today)
    if not first or len(bound.by) != 1 or bound.by[0] in bound.fields.by_name or (last - first).days > SERIES_CAP:
        return []
    return [(step_of(bound.by[0], first + timedelta(days=n)),) for n in range((last - first).days + 1)]


def _days(bound: Bound, groups: Sequence[Group], today: date) -> Period:
    assert bound.dated_by
    days = [] if bound.period.first else [group[bound.dated_by.name] for group in groups]
    first = bound.period.first or date.fromisoformat(min(filter(None, days), default=str(today)))
    return Period(first, max(first, min(bound.period.last or today, today)))


def _within_bounds(bound: Bound, rows: list[Figures]) -> list[Figures]:
    def holds(value: Decimal | None, op: str, limit: Decimal) -> bool:
        return value is not None and (
            COMPARISONS[op](value, limit) if op in COMPARISONS else (value == limit) == (op == "is")
        )

    for one in bound.having:
        assert one.value
        rows = [row for row in rows if holds(row.get(one.field), one.op, Decimal(str(one.value[0])))]
    return rows


def _ranked(bound: Bound, totals: Figures, rows: list[Figures], row_cap: int, days: Period | None) -> Totals:
    asked, lead = bound.written, bound.measures[0].name
    along = next((name for name in bound.by if _is_dated(bound, name)), None)
    name = asked.order.by if asked.order else along or lead
    name = f"{name}_share" if bound.part and name == lead else name
    if rows and name not in rows[0]:
        refuse("combination")
    falling = asked.order.direction == "desc" if asked.order and asked.order.direction else name not in bound.by
    if asked.limit or bound.having:
        # What is unknown is no customer, and so cannot be the first of them.
        rows = [row for row in rows if all(row[one] is not None for one in bound.by) and row[name] is not None]
    rows.sort(key=lambda row: [str(row[one]) for one in bound.by])
    known = sorted((row for row in rows if row[name] is not None), key=lambda row: row[name], reverse=falling)
    rows, is_series = known + [row for row in rows if row[name] is None], name == along
    most = max(row_cap, SERIES_CAP if is_series else ROW_CAP)
    limit = asked.limit or most
    while asked.limit and limit < min(len(rows), most) and rows[limit][name] == rows[limit - 1][name]:
        limit += 1
    return Totals(totals, rows[:limit], len(rows), is_series, limit > (asked.limit or most), days)
