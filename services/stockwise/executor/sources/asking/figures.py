"""Runs a bound query. The source filters and adds up by its own fields; the warehouse's are joined to those groups."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.adapters.selecting import as_type
from stockwise.executor.sources.asking.binding import Bound, Measure, Picked, period_as_parameters, refuse
from stockwise.executor.sources.asking.crossing import Crossing
from stockwise.executor.sources.call import MOST_GROUPS, Condition, Selection
from stockwise.executor.sources.digest import Digest
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.source_fields import COUNT, SourceField
from stockwise_shared.messages import Code

Fetch = Callable[[Mapping[str, Any], Selection], Awaitable[Digest]]
"""With the source's own parameters."""
Group = dict[str, Any]
_MOST_KEYS = 20_000


@dataclass
class Join:
    """How a source's rows met the warehouse's."""

    field: SourceField
    dimension: str
    rows: int
    unmatched: int
    is_filter: bool


@dataclass
class Reader:
    bound: Bound
    crossing: Crossing
    fetch: Fetch
    parameters: Sequence[str]
    """Those that a filter has to go through, since the source filters by them itself or the scope holds them."""
    kept_in: ZoneInfo
    joins: dict[str, Join] = field(default_factory=dict)
    as_of: datetime | None = None

    async def groups(self, period: Period, also: Sequence[Picked] = ()) -> list[Group]:
        """As the source grouped them, each with its member of every split."""
        bound, named = self.bound, self.bound.fields.by_name
        where = [*bound.where, *also]
        joined = [one for one in where if one.field.through and one.keys is None]
        distinct = [one.field.name for one in bound.measures if one.field and one.function == "distinct"]
        wanted = [*bound.by, *distinct, *(one.field.name for one in joined)]
        dated = bound.dated_by.name if bound.dated_by else ""
        own = [named[name].through or name if name in named else dated for name in wanted]
        own += [dated] if bound.written.per and not period.first else []
        figures = [one.field.name for one in bound.measures if one.field and one.function != "distinct"]
        shape = {"groups": tuple(dict.fromkeys(own)), "figures": tuple(dict.fromkeys(figures)), "limit": MOST_GROUPS}
        found = await self._select(where, period, shape)
        if found.partial:
            raise Refuse(Code.NOT_RECORDED, "source_queries.refusals.partial")
        if found.total > len(found.rows):
            refuse("too_many")
        groups = [dict(row) for row in found.rows if row[COUNT]]
        for name in dict.fromkeys(own):
            for group in groups:
                group[name] = self._member(named[name], group[name])
        for name in dict.fromkeys(wanted):
            if name not in named:
                for group in groups:
                    group[name] = group[dated] and step_of(name, date.fromisoformat(group[dated]))
            elif named[name].link:
                await self._join(
                    named[name],
                    groups,
                    is_filter=any(one.field.name == name and None not in one.condition.values for one in joined),
                )
        return [group for group in groups if all(_holds(one.condition, group) for one in joined)]

    async def rows(self, order: str | None, falling: bool, limit: int) -> Digest:
        where = self.bound.where
        if joined := [one for one in where if one.field.through and one.keys is None]:
            groups = await self.groups(self.bound.period)
            keys = {one.field.name: {group[str(one.field.through)] for group in groups} for one in joined}
            if any(len(codes) > _MOST_KEYS for codes in keys.values()):
                refuse("too_many")
            where = [replace(one, keys=tuple(keys[one.field.name])) if one in joined else one for one in where]
        found = await self._select(where, self.bound.period, {"order": order, "falling": falling, "limit": limit})
        if found.partial and (self.bound.written.order or not found.rows):
            raise Refuse(Code.NOT_RECORDED, "source_queries.refusals.partial")
        return found

    async def _select(self, where: Sequence[Picked], period: Period, shape: dict[str, Any]) -> Digest:
        bound, zone, named = self.bound, self.crossing.clock.zone, self.bound.fields.by_name
        params: dict[str, Any] = period_as_parameters(bound.fields, period) if period and not bound.dated_by else {}
        conditions = bound.during(period, zone)
        for picked in where:
            one = picked.condition
            if picked.keys is not None:
                one = Condition(field=str(picked.field.through), op="is", values=picked.keys)
            elif picked.field.through:
                continue
            target, is_one = named[one.field], one.op == "is" and len(one.values) == 1 and one.values[0] is not None
            if one.field in self.parameters and is_one and one.field not in params:
                params[one.field] = one.values[0]
            elif target.is_column and not target.is_required:
                conditions.append(one)
            else:
                refuse("one_value", field=target.words[0])
        types = {name: one.type for name, one in named.items() if one.is_column and not one.through}
        selection = Selection(where=tuple(conditions), types=types, zone=zone.key, kept_in=self.kept_in.key, **shape)
        found = await self.fetch(params, selection)
        self.as_of = min(found.as_of, self.as_of or found.as_of)
        return found

    def _member(self, one: SourceField, cell: Any) -> Any:
        if one.type == "time" and cell and len(str(cell)) > len("2026-01-31"):
            return as_type(cell, "time", self.kept_in).astimezone(self.crossing.clock.zone).date().isoformat()
        return as_type(cell, one.type, self.kept_in) if one.type in ("text", "boolean") else cell

    async def _join(self, one: SourceField, groups: list[Group], *, is_filter: bool) -> None:
        key = self.bound.fields.by_name[one.through] if one.through else one
        if one.through:
            codes = {group[key.name] for group in groups} - {None}
            reached = await self.crossing.reached(str(key.link), one.name, codes)
            lost = [group for group in groups if group[key.name] not in reached]
            for group in groups:
                group[one.name] = reached.get(group[key.name])
        else:
            coded = (group for group in groups if group[key.name])
            lost = [group for group in coded if self.crossing.knows(str(key.link), group[key.name]) is False]
        if one.through or lost:
            rows, unmatched = (sum(group[COUNT] for group in some) for some in (groups, lost))
            self.joins.setdefault(key.name, Join(key, one.name, rows, unmatched, is_filter))


def step_of(step: str, day: date) -> str:
    monday = day - timedelta(days=day.weekday())
    quarter = f"{day.year}-Q{(day.month + 2) // 3}"
    codes = {"week": monday.isoformat(), "month": f"{day:%Y-%m}", "quarter": quarter, "year": str(day.year)}
    return codes.get(step, day.isoformat())


def split(groups: Sequence[Group], by: Sequence[str]) -> dict[tuple[Any, ...], list[Group]]:
    found: dict[tuple[Any, ...], list[Group]] = defaultdict(list)
    for group in groups:
        found[tuple(group[name] for name in by)].append(group)
    return found


def value_of(measure: Measure, groups: Sequence[Group]) -> Decimal | None:
    """None for a mean or an extreme of nothing."""
    if not measure.field:
        return Decimal(sum(group[COUNT] for group in groups))
    name = measure.field.name
    if measure.function == "distinct":
        return Decimal(len({group[name] for group in groups} - {None}))
    known = [group for group in groups if group[f"count({name})"]]
    if measure.function in ("min", "max"):
        ends = [Decimal(str(group[f"{measure.function}({name})"])) for group in known]
        return (min if measure.function == "min" else max)(ends, default=None)
    total = sum((Decimal(str(group[f"sum({name})"])) for group in known), Decimal())
    if measure.function == "sum":
        return total
    return total / sum(group[f"count({name})"] for group in known) if known else None


def _holds(one: Condition, group: Group) -> bool:
    return (group[one.field] in one.values) == (one.op == "is")
