"""Checks a written query against a source's fields, masks and parameters. Nothing that it says is dropped."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any, NoReturn
from zoneinfo import ZoneInfo

from stockwise.executor.query.asking.arguments import Filter, Name, QueryArguments
from stockwise.executor.query.periods import against, so_far
from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.adapters.selecting import COMPARISONS, as_type
from stockwise.executor.sources.asking.crossing import KINDS, Crossing
from stockwise.executor.sources.call import Condition, bad_argument
from stockwise.executor.sources.masks import is_masked
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.source_fields import COUNT, STEPS, SourceField, SourceFields
from stockwise_shared.messages import Code

_DAY = timedelta(days=1)
_OPENS, _CLOSES = re.compile(r"since|from|start|after|begin", re.I), re.compile(r"until|(?<![a-z])to|end|before", re.I)


class SourceQuery(QueryArguments):
    dated_by: Name | None = None  # type: ignore[assignment]


@dataclass(frozen=True)
class Measure:
    name: str
    function: str
    field: SourceField | None = None


@dataclass(frozen=True)
class Picked:
    """A filter on rows, with its values as the source or the warehouse keeps them."""

    field: SourceField
    condition: Condition
    keys: tuple[str, ...] | None = None
    """For a filter on the warehouse's orders: their codes in the source."""


@dataclass
class Bound:
    written: SourceQuery
    fields: SourceFields
    measures: list[Measure]
    by: list[str]
    period: Period
    dated_by: SourceField | None
    previous: Period | None = None
    where: list[Picked] = field(default_factory=list)
    part: list[Picked] = field(default_factory=list)
    having: list[Filter] = field(default_factory=list)

    def during(self, period: Period, zone: ZoneInfo) -> list[Condition]:
        if not (period and self.dated_by):
            return []
        after = period.following() if period.last else Period()

        def edge(day: date, at: time | None) -> str:
            is_time = self.dated_by and self.dated_by.type == "time"
            return (datetime.combine(day, at or time.min, zone) if is_time else day).isoformat()

        ends = (("at_least", period), ("below", after))
        return [
            Condition(field=self.dated_by.name, op=op, values=(edge(end.first, end.start),))
            for op, end in ends
            if end.first
        ]


def refuse(why: str, **facts: Any) -> NoReturn:
    raise Refuse(Code.BAD_ARGUMENTS, f"source_queries.refusals.{why}", **facts)


def period_as_parameters(fields: SourceFields, period: Period) -> dict[str, str]:
    """For a source whose rows have no date, and whose parameters do."""
    names = [one.name for one in fields.fields if one.is_parameter and one.is_dated]
    opens, closes = (next(filter(ends.search, names), None) for ends in (_OPENS, _CLOSES))
    if not (opens or closes) and len(names) == 1 and period.first == period.last:
        return {names[0]: str(period.first)}
    if (period.first and not opens) or (period.last and not closes) or period.start or period.end:
        refuse("no_date")
    return {name: str(day) for name, day in ((opens, period.first), (closes, period.last)) if name and day}


class Binder:
    def __init__(self, fields: SourceFields, masks: Collection[str], crossing: Crossing) -> None:
        self._fields, self._named, self._masks, self._crossing = fields, fields.by_name, masks, crossing

    async def bind(self, asked: SourceQuery) -> Bound:
        lists = not asked.measures and not asked.by
        measures = [self._measure(name) for name in asked.measures or [COUNT]]
        by = [name if name in STEPS and name not in self._named else self._split(name) for name in asked.by]
        period, previous = self._periods(asked)
        dated_by = self._dated_by(asked, period, is_stepped=any(name not in self._named for name in by))
        bound = Bound(asked, self._fields, [] if lists else measures, by, period, dated_by, previous)
        is_share = bool(asked.share or asked.part)
        if (lists and (is_share or previous or asked.per)) or (previous and (is_share or set(by) & set(STEPS))):
            refuse("combination")
        if (is_share or asked.per) and any(one.function not in ("count", "sum") for one in measures):
            refuse("combination")
        figures = {name for one in bound.measures for name in (one.name, f"{one.name}_change")}
        for one in asked.where:
            if one.field in figures and one.field not in self._named:
                if not by or not one.value or not isinstance(one.value[0], int | float) or one.query:
                    refuse("combination")
                bound.having.append(one)
            else:
                bound.where.append(await self._picked(one))
        bound.part = [await self._picked(one) for one in asked.part]
        if lists and asked.order:
            ordered = self._field(self._order_of_rows(asked.order.by))
            if ordered.through or not ordered.is_column:
                refuse("combination")
        return bound

    def _order_of_rows(self, name: str) -> str:
        return self._fields.dated_by or name if name == "date" and name not in self._named else name

    def _field(self, name: str) -> SourceField:
        if not (found := self._named.get(name)):
            raise Refuse(Code.BAD_ARGUMENTS, "sources.no_field", typed=name[:80], fields=list(self._named)[:60])
        if is_masked(found.through or name, self._masks):
            raise Refuse(Code.FORBIDDEN, "sources.masked", field=found.words[0])
        return found

    def _split(self, name: str) -> str:
        return name if self._field(name).is_column else refuse("combination")

    def _measure(self, name: str) -> Measure:
        if name == COUNT:
            return Measure(name, "count")
        function, _, of = name.partition("_")
        if name in self._named:
            function, of = "sum" if self._named[name].adds_up else "avg", name
        if function not in (found := self._field(of or name)).functions:
            raise bad_argument(found.name, "not_numeric")
        return Measure(name, function, found)

    def _periods(self, asked: SourceQuery) -> tuple[Period, Period | None]:
        today, (start, end) = self._crossing.clock.today, asked.clock_times
        first, last = asked.date_from, asked.date_to
        if (first and last and first > last) or (start and not first) or (end and not last):
            refuse("period")
        period = Period(first, last, start, end)
        if not (asked.compare or asked.compare_from or asked.compare_to):
            return period, None
        if not first:
            refuse("period")
        period = Period(first, last or max(today, first), start, end)
        other = against(period, asked.compare or "previous", asked.compare_from, asked.compare_to)
        return (period, other) if asked.compare_from and asked.compare_to else so_far(period, other, today)

    def _dated_by(self, asked: SourceQuery, period: Period, *, is_stepped: bool) -> SourceField | None:
        name = asked.dated_by or self._fields.dated_by
        if not (period or is_stepped or asked.per):
            return None
        if not name:
            return refuse("no_date") if is_stepped or asked.per else None
        found = self._field(name)
        if not (found.is_dated and found.is_column) or (found.type == "date" and (period.start or period.end)):
            refuse("no_date")
        return found

    async def _picked(self, one: Filter) -> Picked:
        found = self._field(one.field)
        if one.query or not one.value or (one.op in COMPARISONS and (one.value[1:] or found.type == "text")):
            refuse("combination")
        values: list[Any] = []
        for value in one.value:
            values += [None] if value is None else await self._kept(found, value)
        if one.op in COMPARISONS and values == [None]:
            refuse("combination")
        condition = Condition(field=found.name, op=one.op, values=tuple(values))
        if found.through and found.link == "order" and one.op == "is" and None not in values:
            link = str(self._named[found.through].link)
            if not (keys := await self._crossing.leading_to(link, found.name, values)):
                raise Refuse(Code.NOT_FOUND, "source_queries.refusals.no_tracking", orders=values)
            return Picked(found, condition, tuple(keys))
        return Picked(found, condition)

    async def _kept(self, found: SourceField, value: Any) -> Sequence[Any]:
        if found.type != "text":
            try:
                as_type(value, found.type, self._crossing.clock.zone)
            except (ValueError, ArithmeticError):
                raise bad_argument(found.name, "kind") from None
            return [value]
        text = str(value)
        said = text.casefold()
        if known := [one for one, words in found.values.items() if said in map(str.casefold, (one, *words))]:
            return known
        if found.link in KINDS:
            try:
                return await self._crossing.codes(str(found.link), text)
            except Refuse as refusal:
                # A source may have orders that the warehouse never had.
                if found.through or "order" not in str(found.link) or refusal.code is not Code.NOT_FOUND:
                    raise
        is_code = bool(found.shapes) and not found.is_parameter
        return list(dict.fromkeys([text, text.upper()] if is_code else [text]))
