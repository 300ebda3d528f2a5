"""Makes a Query of a written one: finds what each name means, and fills in what is usually meant."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from stockwise.executor.measures import all_measures, goods, parties, places
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.row_kinds import CALENDAR, PRODUCTS, ROW_KINDS, RowKind
from stockwise.executor.measures.stock import on_hand
from stockwise.executor.query.asking import values
from stockwise.executor.query.asking.arguments import DEEPEST, MOST_NESTED, Filter, QueryArguments
from stockwise.executor.query.asking.fields import Fields
from stockwise.executor.query.asking.list_totals import of_each_order
from stockwise.executor.query.asking.means import means
from stockwise.executor.query.asking.timing import Timing, timing_of
from stockwise.executor.query.compiler import Compiler, passes
from stockwise.executor.query.conditions import Among, Compares, Condition, Is, identity
from stockwise.executor.query.coverage import covered, covered_groups
from stockwise.executor.query.listing import EachRow, counting, is_of_each
from stockwise.executor.query.query import (
    Query,
    Sort,
    Threshold,
    aggregates_of,
    compared,
    part_of_whole,
    share_of_total,
)
from stockwise.executor.query.rules import refuse
from stockwise.executor.query.scans import clock_for, uncovered
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit.context import Context
from stockwise.executor.warehouse.clock import Period
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.resolve import refuse_as_ambiguous
from stockwise_shared._internal.contracts.mentions import Kind

_ENDINGS = ("_change_percent", "_change", "_previous", "_whole", "_share", "_per_day", "_per_week", "_per_month")


@dataclass
class Bound:
    """A query, with what is needed to say it back."""

    query: Query
    asked: Sequence[Measure]
    """Its measures without the shares and changes that follow from them."""
    inner: dict[int, "Bound"] = field(default_factory=dict)
    """By the `id` of a filter, the query that gave its values."""
    notes: list[str] = field(default_factory=list)
    ranked: bool = False
    ranks_unknown: bool = True
    beside: Sequence[Measure] = ()
    """Those to show too, if their rows and the data allow."""

    def settled(self) -> dict[str, Any]:
        """The periods as they were settled, and the codes that names were taken to mean."""
        query = self.query
        named = {
            f"{'exclude_' * one.negated}{one.dimension.name}": [one.dimension.written(value) for value in one.values]
            for one in query.where
            if isinstance(one, Is)
        }
        previous = {"compare_from": query.previous.first, "compare_to": query.previous.last} if query.previous else {}
        return {**named, "date_from": query.period.first, "date_to": query.period.last, **previous}


def base_of(name: str) -> tuple[str, str]:
    """`orders_change` is the measure `orders`, with the ending `_change`."""
    ending = next((one for one in _ENDINGS if name.endswith(one) and name not in all_measures()), "")
    return name.removesuffix(ending), ending


class Binder:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._fields = Fields(ctx)
        self._nested = 0

    async def bind(self, args: QueryArguments, depth: int = 0) -> Bound:
        fields = self._fields
        by = list(dict.fromkeys(map(fields.split, args.by)))
        on_measures = [one for one in args.where if fields.dimension(one.field) is None]
        filters = [one for one in args.where if one not in on_measures]
        rows = self._listed(args, by)
        names = self._measure_names(args, by, on_measures, rows)
        declared = [self._measure(name) for name in names] or ([] if rows else [self._count(args, by)])
        filtered = [
            fields.dimension(one.field) or fields.unknown("part", one.field, fields.dimensions())
            for one in (*filters, *args.part)
        ]
        bound = Bound(Query(), ())
        first = rows or declared[0].rows[0]
        where = await self._conditions(filters, first, bound, depth)
        part = await self._conditions(args.part, first, bound, depth, where)
        if not rows and (merged := _shared_places([*where, *part], by)):
            # A zone's total can be given for each warehouse. Two bins that share a code have none worth giving.
            if by or on_measures or part or depth or merged[1][0].kind is Kind.LOCATION:
                refuse_as_ambiguous(*merged)
            by = [places.warehouse]
        today = clock_for(self._ctx, where).today
        timing = timing_of(args, declared, [*by, *filtered], rows, today)
        bound.asked = [timing.of(one) for one in declared]
        measures = {
            one.name: one for asked in bound.asked for one in (asked, *self._following(args, asked, timing, by))
        }
        if args.per:
            unknown = uncovered(self._ctx, Query(measures=bound.asked, where=where, dated=args.dated_by), timing.period)
            per = means(bound.asked, args.per, timing.period, today, [*by, *filtered], unknown)
            measures |= {one.name: one for one in per}
        elif rows and rows.lines:
            measures |= {one.name: one for one in of_each_order(self._ctx, rows) if one.name not in measures}
        having = [self._threshold(one, measures) for one in on_measures]
        bound.query = Query(
            measures=list(measures.values()),
            by=by,
            where=where,
            having=having,
            period=timing.period,
            dated=args.dated_by,
            previous=timing.previous,
            part=part,
            order=self._order(args, measures, by, rows),
            limit=args.limit,
            rows=rows,
        )
        bound.notes += timing.notes
        for name in dict.fromkeys(() if timing.previous else args.beside):
            with suppress(Refuse):
                also = fields.measure(name)
                together = timing_of(args, [*declared, also], [*by, *filtered], rows, today)
                if name not in measures and (together.period, together.past) == (timing.period, timing.past):
                    bound.beside = [*bound.beside, timing.of(also)]
        bound.ranked = bool(args.order) and isinstance(bound.query.order[0].by, Measure)
        bound.ranks_unknown = args.rank_unknown
        if by:
            bound.query = _ranked_from(bound.query) if bound.ranked else bound.query
            bound.query = bound.query.but(
                zeros=_wants_zeros(bound.query) if args.include_zero is None else args.include_zero
            )
        elif having:
            await self._for_each_row(bound)
        return bound

    def _listed(self, args: QueryArguments, by: Sequence[Dimension]) -> RowKind | None:
        if by:
            return None
        if args.rows and (args.part or args.share or args.per or args.compare or args.compare_from or args.compare_to):
            refuse("list_only")
        if not (args.rows or args.measures):
            refuse("nothing", fits=self._fields.offered(ROW_KINDS))
        if (
            args.share
            or (args.order and not args.rows)
            or (args.limit and args.limit < self._ctx.row_cap and not args.rows)
        ):
            refuse("needs_split", argument="share" if args.share else "order" if args.order else "limit")
        return self._fields.rows(args.rows) if args.rows else None

    def _measure_names(
        self, args: QueryArguments, by: Sequence[Dimension], on_measures: Sequence[Filter], rows: RowKind | None
    ) -> list[str]:
        """Those asked for, and then those that it is filtered or sorted by, which an answer must show."""
        fields, deciding = self._fields, []
        for one in on_measures:
            if base_of(one.field)[0] not in all_measures():
                fields.unknown("where", one.field, [*fields.dimensions(), *fields.offered(all_measures())])
            deciding.append(base_of(one.field)[0])
        if args.order and (name := base_of(args.order.by)[0]) in all_measures():
            is_dimension = name in args.by or (rows and fields.dimension(name))
            deciding += [] if is_dimension else [name]
        for name in args.measures:
            fields.measure(name)
        # Without a split, a threshold is on each row, and is no figure of the whole.
        shown = deciding if by or rows else []
        counted = [f"rows:{args.rows}"] if by and args.rows else []
        return list(dict.fromkeys([*counted, *args.measures, *shown]))

    def _measure(self, name: str) -> Measure:
        return counting(self._fields.rows(name[5:])) if name.startswith("rows:") else self._fields.measure(name)

    def _count(self, args: QueryArguments, by: Sequence[Dimension]) -> Measure:
        """A split with no measure lists its members, which only products have without any rows of theirs."""
        if not all(one.is_on(PRODUCTS) for one in by):
            refuse("nothing", fits=self._fields.offered(ROW_KINDS))
        return all_measures()["products"]

    def _following(
        self, args: QueryArguments, measure: Measure, timing: Timing, by: Sequence[Dimension]
    ) -> list[Measure]:
        if args.share and args.part:
            refuse("share_and_part")
        if (args.share or args.part) and not measure.is_amount:
            refuse("no_share", subject=measure.name)
        if timing.previous and measure.unit == "date":
            refuse("only_now", subject=measure.name)
        shares = [share_of_total(measure)] if args.share else part_of_whole(measure) if args.part else []
        return [*shares, *(compared(measure) if timing.previous else [])]

    def _threshold(self, one: Filter, measures: dict[str, Measure]) -> Threshold:
        measure = measures.get(one.field) or (None if base_of(one.field)[1] else self._fields.measure(one.field))
        if measure is None:
            refuse("needs_variant", typed=one.field)
        if one.query or len(one.value or ()) != 1 or measure.unit == "date":
            refuse("not_a_number", field=one.field, typed=", ".join(map(str, one.value or ())))
        assert one.value
        return Threshold(measure, one.op, values.number(one.field, one.value[0]))

    def _order(
        self, args: QueryArguments, measures: dict[str, Measure], by: Sequence[Dimension], rows: RowKind | None
    ) -> list[Sort]:
        if args.order is None:
            return []
        name, direction = args.order.by, args.order.direction
        keys = {key.name: key for one in by for key in identity(one, self._ctx.scope)}
        if rows:
            columns = [*(["date"] if rows.dates else []), *rows.listed.split()]
            if (dimension := self._fields.dimension(name)) and dimension.is_on(rows):
                keys[name] = dimension
            elif name in columns:
                return [Sort(name, direction == "desc" or (direction is None and name == "date"))]
            elif name not in measures:
                self._fields.unknown("order", name, columns)
        if name in keys:
            return [Sort(keys[name], direction == "desc")]
        if name not in measures:
            self._fields.unknown("order", name, [*measures, *keys])
        return [Sort(measures[name], direction != "asc")]

    async def _conditions(
        self, filters: Sequence[Filter], rows: RowKind, bound: Bound, depth: int, before: Sequence[Condition] = ()
    ) -> list[Condition]:
        found: list[Condition] = []
        # Warehouses go first, because zones and locations are sought within them.
        for one in sorted(filters, key=lambda one: one.field != places.warehouse.name):
            dimension = self._fields.dimension(one.field)
            assert dimension
            named = (c for c in (*before, *found) if isinstance(c, Is) and c.dimension is places.warehouse)
            warehouses = [code for condition in named if not condition.negated for code in condition.values]
            if (one.value is None) == (one.query is None) or (one.query and one.op not in ("is", "is_not")):
                refuse("value_or_query", field=one.field)
            if one.query:
                found.append(await self._from_query(dimension, one, bound, depth))
            elif one.op in ("is", "is_not"):
                found.append(
                    await values.one_of(self._ctx, dimension, one.value or (), one.op == "is_not", warehouses, rows)
                )
            elif dimension.holds == "text":
                refuse("text_only", field=one.field)
            elif one.value is None or len(one.value) != 1:
                refuse("not_a_number", field=one.field, typed=", ".join(map(str, one.value or ())))
            else:
                found.append(Compares(dimension, one.op, values.scalar(dimension, one.value[0])))
        return found

    async def _from_query(self, dimension: Dimension, one: Filter, outer: Bound, depth: int) -> Condition:
        assert one.query
        self._nested += 1
        if depth >= DEEPEST or self._nested > MOST_NESTED:
            refuse("too_nested", deepest=DEEPEST, most=MOST_NESTED)
        inner = await self.bind(one.query.model_copy(update={"by": one.query.by or [one.field]}), depth + 1)
        query, negated = inner.query, one.op == "is_not"
        if len(query.by) != 1 or not (
            query.by[0] is dimension or (dimension.names and query.by[0].names == dimension.names)
        ):
            refuse("inner_split", field=one.field)
        keys = identity(dimension, self._ctx.scope)
        condition: Condition
        if query.limit:
            # The few that it gives are named in the answer.
            found = await covered(self._ctx, query)
            theirs = identity(query.by[0], self._ctx.scope)
            known = [row for row in found.rows if row[query.by[0].name] is not None]
            members = [
                [values.scalar(key, row[key.name]) if key.spelling else row[key.name] for key in theirs]
                for row in known
            ]
            codes = [member[keys.index(dimension)] for member in members]
            condition = Is(dimension, codes, negated, exactly=members if keys[1:] else ())
            inner.notes += ["tied"] * found.tied
        else:
            condition = Among(dimension, keys, await covered_groups(self._ctx, query), negated)
        outer.inner[id(condition)] = inner
        return condition

    async def _for_each_row(self, bound: Bound) -> None:
        """With no split, a threshold picks orders, or the rows of a list."""
        query = bound.query
        kinds = [query.rows] if query.rows else [kind.order or kind for one in query.measures for kind in one.rows]
        for one in query.having:
            if not (len(set(kinds)) == 1 and (query.rows or kinds[0].lines) and is_of_each(one.measure, kinds[0])):
                refuse("needs_split", argument=one.measure.name)
        picked: list[Condition] = [*map(EachRow.of, query.having)]
        if lines := kinds[0].lines:
            dates = {query.dated or one.dated or "placed" for one in aggregates_of(query.measures)}
            dated = (
                (query.dated or "placed") if query.rows else None if query.previous or len(dates) > 1 else dates.pop()
            )
            each = Query(
                measures=[counting(kinds[0])],
                by=[parties.order],
                where=[one for one in query.where if one.applies_to(lines)],
                having=query.having,
                # Only to read fewer orders, since the query itself keeps to its period.
                period=query.period if dated else Period(),
                dated=dated or "placed",
            )
            picked = [Among(parties.order, [parties.order], (await Compiler.of(self._ctx, each)).passing())]
            bound.inner[id(picked[0])] = Bound(each, (), notes=["each"])
        bound.query = query.but(where=[*query.where, *picked], having=())


def _shared_places(conditions: Sequence[Condition], by: Sequence[Dimension]) -> tuple[str, list[Entry]] | None:
    """A code whose places in several warehouses would be added up, though no warehouse was named."""
    sites = [one for one in conditions if one.dimension is places.warehouse]
    if any(not getattr(one, "negated", False) for one in sites) or any(
        places.warehouse in (one, one.within) for one in by
    ):
        return None
    left_out = {code for one in sites if isinstance(one, Is) for code in one.values}
    named = (one.shared.items() for one in conditions if isinstance(one, Is) and not one.negated)
    meant = (
        (text, [e for e in entries if e.warehouse not in left_out]) for shared in named for text, entries in shared
    )
    return next((one for one in meant if len(one[1]) > 1), None)


def _ranked_from(query: Query) -> Query:
    lead = query.order[0].by
    if not (isinstance(lead, Measure) and lead.ranked_from and goods.product in query.by):
        return query
    measure, least = lead.ranked_from
    return query.but(having=[*query.having, Threshold(measure, "at_least", least)])


def _wants_zeros(query: Query) -> bool | None:
    """Where members with no rows could be the answer: among the least, under a bound, when named, or in a series."""
    lead: Any = query.order[0].by if query.order else None
    if query.having:
        return True if all(_passes_with_nothing(one) for one in query.having) else None
    least = isinstance(lead, Measure) and lead.is_amount and not query.order[0].falling
    named = {one.dimension for one in query.where if isinstance(one, Is) and not one.negated}
    series = (
        len(query.by) == 1
        and query.by[0].members is CALENDAR
        and query.by[0].name != "hour"
        and not isinstance(lead, Measure)
    )
    if least or series or named.issuperset(query.by):
        return True
    # A stock table may keep the rows of batches that are used up, and of locations that were emptied.
    is_of_a_place = not {one.name for one in named}.isdisjoint(("zone", "zone_type", "location", "location_type"))
    is_fine = is_of_a_place or {one.name for one in query.by} & {"batch", "location"}
    return False if query.measures[0] is on_hand and is_fine else None


def _passes_with_nothing(threshold: Threshold) -> bool:
    formula = threshold.measure.formula
    is_share = any(one.side == "overall" for one in formula.aggregates())
    value = 0 if is_share else formula.value({})
    return value is not None and bool(passes(threshold, value, threshold.value))
