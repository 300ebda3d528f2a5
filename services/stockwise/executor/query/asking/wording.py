"""Says a query and its figures back, piece by piece. The words are in `measures.yaml` and `query_measures.yaml`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, TypeGuard

from stockwise.executor.measures import goods, order_cover, places, times
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.row_kinds import RowKind
from stockwise.executor.query.asking.binding import Bound, base_of
from stockwise.executor.query.asking.timing import follows_period
from stockwise.executor.query.conditions import Compares, Condition, Is
from stockwise.executor.query.listing import EachRow
from stockwise.executor.query.query import Query, Threshold
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.display_names import Labels, phrases
from stockwise.executor.warehouse.clock import Period
from stockwise.executor.warehouse.names.resolve import leaves_out_sharers
from stockwise_shared._internal.contracts.mentions import Kind

_SPEAKS_FOR_ITSELF = {
    Kind.WAREHOUSE,
    Kind.ZONE,
    Kind.LOCATION,
    Kind.PRODUCT,
    Kind.CATEGORY,
    Kind.BATCH,
    Kind.OPERATOR,
    Kind.STOCKTAKE,
    Kind.TASK,
}
"""The kinds whose label says what they are. A partner's does not say whether it is the customer or the owner."""


class Wording:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.labels = Labels(ctx.language, ctx.names, "query_measures")
        self._words = phrases.file(self.labels.language, "measures")
        self.own = phrases.file(self.labels.language, "query_measures")

    def say(self, phrase: str, /, **values: Any) -> str:
        return self.labels.say(f"query_measures.{phrase}", **values)

    def name(self, part: Measure | Dimension | RowKind) -> str:
        if isinstance(part, RowKind):
            return str(self._words["rows"][part.name])
        if isinstance(part, Dimension):
            return str(self._words["dimensions"].get(part.name, part.name))
        base, ending = base_of(part.name)
        rows = self._words["rows"].get(base)
        name = self._words["measures"].get(base) or (
            self.say("rows_of", name=rows) if rows else self.labels.heading(base)
        )
        return self.say(f"endings.{ending[1:]}", name=name) if ending else str(name)

    def heading(self, part: Measure | Dimension) -> str:
        return self.say("heading", name=self.name(part), unit=part.unit if isinstance(part, Measure) else None)

    def counted(self, dimension: Dimension, count: int) -> str:
        """So many of its members, as in "3 customers"."""
        return self.say("counted", count=count, field=dimension.name, name=self.name(dimension))

    def choices(self, dimension: Dimension) -> Mapping[str, str]:
        own = self._words["values"].get(dimension.name, {})
        return (
            {**self.labels.words("type"), **self.labels.words(dimension.name), **own}
            if dimension.choices or own
            else {}
        )

    def value(self, dimension: Dimension, code: Any, owner: str | None = None) -> str:
        """A member of a split, as it is named in a sentence."""
        if code is None:
            return self.say("unknown", name=self.name(dimension))
        if code in ("yes", "no") and (said := self._yes_or_no(Is(dimension, [code]))):
            return said
        if dimension is goods.product:
            return self.labels.product(code, owner)
        if dimension.names in ((Kind.PARTNER,), (Kind.WAREHOUSE,)):
            entry = self.labels.entry(dimension.names[0], code)
            return self.say("partner", name=self.labels.label(entry), code=code if entry.kind is Kind.PARTNER else None)
        if dimension.names == (Kind.CATEGORY,):
            return self.labels.entry(Kind.CATEGORY, code).name_in(self.labels.language) or str(code)
        if dimension.name in self._words["forms"]:
            return self.labels.say(f"measures.forms.{dimension.name}", value=code)
        return self.choices(dimension).get(code) or self.say("plain", value=code)

    def member(self, keys: Sequence[Dimension], row: Mapping[str, Any], with_warehouse: bool) -> str:
        owned = goods.product in keys and goods.owner in keys and row[goods.product.name] is not None
        said = [
            key
            for key in keys
            if not (owned and key is goods.owner) and (with_warehouse or key is not places.warehouse)
        ]
        return self.say(
            "member", parts=[self.value(key, row[key.name], row["owner"] if owned else None) for key in said]
        )

    def about(self, bound: Bound, *, placed: bool = True, said: Collection[Dimension] = ()) -> list[str]:
        """What was understood: the place, every filter but those `said` already, and the period."""
        query = bound.query
        named = any(one.dimension is places.warehouse or (_says_where(one) and not one.negated) for one in query.where)
        place = [results.everywhere(self._ctx, self.labels)] if placed and not named else []
        filters = (self.condition(bound, one) for one in query.where if one.dimension not in said)
        return [*filters, *place, *self._when(query)]

    def condition(self, bound: Bound, one: Condition) -> str:
        name, inner = self.name(one.dimension), bound.inner.get(id(one))
        if isinstance(one, EachRow):
            return self.say("each", subject=None, bounds=[self.threshold(one.threshold)])
        if isinstance(one, Compares):
            value = self.value(one.dimension, one.dimension.written(one.value))
            return self.say(
                "bound", name=name, comparison=one.comparison, value=value, dated=one.dimension.holds == "date"
            )
        if inner and "each" in inner.notes:
            return self.say("each", subject=name, bounds=list(map(self.threshold, inner.query.having)))
        negated: bool = getattr(one, "negated", False)
        origin = self._origin(inner) if inner else None
        if not isinstance(one, Is):
            return self.say("among", name=name, negated=negated, origin=origin)
        if one.entries and None not in one.values and one.entries[0].kind in _SPEAKS_FOR_ITSELF:
            owned = one.dimension is goods.product and one.exactly
            placed = _says_where(one) and not any(c.dimension is places.warehouse for c in bound.query.where)
            entries = [entry.as_choice() for entry in one.entries] if placed else one.entries
            labels = (self.labels.product(e.code, e.owner) if owned else self.labels.label(e) for e in entries)
            return self.labels.say("common.named", names=list(dict.fromkeys(labels)), exclude=negated)
        shown = [self.value(one.dimension, one.dimension.written(value)) for value in dict.fromkeys(one.values)]
        if not origin and (said := self._yes_or_no(one)):
            return said
        if one.dimension is goods.lacks and None not in one.values:
            return self.say("lacks", values=shown, negated=negated)
        # "Zone A" and "class A" say what they are.
        label = None if one.dimension.name in self._words["forms"] and one.dimension is not times.hour else name
        return self.say("is", name=label, values=shown, negated=negated, origin=origin)

    def _yes_or_no(self, one: Is) -> str | None:
        own = self.own["yes_or_no"].get(one.dimension.name)
        # Finished orders are neither covered nor not, so leaving out the one does not give the other.
        neither = one.negated and one.dimension is order_cover.stock_covers
        if not own or neither or set(one.values) not in ({"yes"}, {"no"}):
            return None
        return str(own[(one.values[0] == "no") != one.negated])

    def threshold(self, one: Threshold) -> str:
        value = self.say("amount", value=one.value, unit=one.measure.unit, places=None)
        form = self.own["clauses"].get(one.measure.name)
        return self.say("threshold", name=self.name(one.measure), comparison=one.comparison, value=value, form=form)

    def period(self, period: Period) -> str:
        if period.start or period.end:
            return self.say("clock_period", first=period.first, last=period.last, start=period.start, end=period.end)
        return self.labels.say("common.period", first=period.first, last=period.last)

    def notes(self, bound: Bound) -> Iterator[str]:
        """What a reader must know to take the figures rightly."""
        query = bound.query
        narrowed = (one.dimension.name in ("status", "lateness") for one in query.where)
        by_status = any(narrowed) or query.dated == "done" or any(one.name == "status" for one in query.by)
        for one in query.measures if query.rows else bound.asked:
            note = self._words["notes"].get(one.name)
            if note and not (note == self._words["notes"]["orders"] and by_status):
                yield note
        for part in (bound, *bound.inner.values()):
            yield from (self.say(f"notes.{name}") for name in part.notes if name != "each")

    def _origin(self, inner: Bound) -> str:
        query = inner.query
        lead = query.order[0] if query.order else None
        ranked = (
            lead.by
            if lead and isinstance(lead.by, Measure)
            else None
            if lead or query.by[0].ordered
            else inner.asked[0]
        )
        return self.say(
            "origin",
            limit=query.limit,
            lead=ranked and self.name(ranked),
            falling=lead is None or lead.falling,
            having=None
            if query.having or query.limit or inner.asked[0].name == "products"
            else self.name(inner.asked[0]),
            about=[*map(self.threshold, query.having), *self.about(inner, placed=False)],
        )

    def _when(self, query: Query) -> Iterator[str]:
        """The period, and which of an order's dates it is of."""
        dated = (
            [(query.rows, None)]
            if query.rows
            else [(one.rows, one.dated) for one in query.aggregates() if one.when == "period"]
        )
        dates = {
            (kind.order or kind, query.dated or name or next(iter(kind.dates))) for kind, name in dated if kind.dates
        }
        words = {self._words["dates"].get(kind.name, {}).get(name) for kind, name in dates}
        stepped = any(one.spelling and one.members for one in query.by)
        date = words.pop() if len(words) == 1 else None
        if query.period:
            yield self.say("period", period=self.period(query.period), date=date)
        elif dates:
            yield self.say("all_history", date=date if stepped else None)

    def moment(self, query: Query, measure: Measure) -> str | None:
        """For stock beside a period: whether it is that of now, or of the period's end."""
        aggregates = list(measure.formula.aggregates())
        if all(one.when == "closing" for one in aggregates):
            return "closing" if measure.name == "on_hand" else None
        return "now" if query.period and not follows_period(measure) else None


def _says_where(one: Condition) -> TypeGuard[Is]:
    return isinstance(one, Is) and leaves_out_sharers(one.entries)
