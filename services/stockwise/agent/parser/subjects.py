"""What a question can be about: a declared measure, a tool of its own, or a reply. Each says what fits it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from stockwise.agent.parser.forms import Filter, Scalar
from stockwise.agent.parser.rules import Strict, Words
from stockwise_shared._internal.contracts.declarations import Declarations, DeclaredMeasure
from stockwise_shared._internal.contracts.mentions import Column
from stockwise_shared.messages import ToolSpec


class Described(Strict):
    """An entry of `grammar/subjects/`."""

    also: Words = ()
    members: Words = ()
    shows: Words = ()
    implies: Words = ()
    lists: str | None = None
    each: str | None = None
    better: Literal["high", "low"] = "high"
    ahead: bool = False
    tool: str | None = None
    arguments: dict[str, Scalar] = {}
    takes: Words = ()
    requires: Words = ()
    reply: bool = False


@dataclass(frozen=True, eq=False)
class Subject:
    name: str
    described: Described
    groups: frozenset[str]
    """Its own name and its kinds of row: what a rule's `of` may name."""
    absorbs: frozenset[str]
    members: tuple[str, ...]
    """What its answer is a list of, when the question does not say."""
    filters: Mapping[str, Sequence[str]]
    splits: frozenset[str] = frozenset()
    dates: frozenset[str] = frozenset()
    timing: str = "now"
    has_start: bool = True
    """Whether its period has one."""
    measure: DeclaredMeasure | None = None

    def is_filtered_by(self, one: Filter, columns: Mapping[str, Column]) -> bool:
        if one.field not in self.filters:
            return self.has(columns.get(one.field))
        choices = self.filters[one.field]
        return not choices or one.query is not None or all(value in (None, *choices) for value in one.value)

    def is_split_by(self, name: str, columns: Mapping[str, Column]) -> bool:
        return name in self.splits or (self.has(columns.get(name)) and not columns[name].numeric)

    def has(self, column: Column | None) -> bool:
        return bool(column and self.measure and set(self.measure.rows) <= set(column.rows))


def measured(name: str, declared: Declarations, described: Mapping[str, Described]) -> Subject:
    measure = declared.measures[name]
    kinds, own = [declared.rows[kind] for kind in measure.rows], described.get(name, Described())
    # An order and its lines are spoken of alike.
    groups = [f"rows.{kind.partition('_')[0]}" for kind in measure.rows]
    of_rows = [described.get(group, Described()) for group in groups]
    return Subject(
        name,
        own,
        groups=frozenset({name, "measures", *groups, f"unit.{measure.unit}"}),
        absorbs=frozenset(concept for one in (own, *of_rows, described["measures"]) for concept in one.also),
        members=own.members or of_rows[0].members,
        filters={
            field: choices for field, choices in kinds[0].filters.items() if all(field in one.filters for one in kinds)
        },
        splits=frozenset.intersection(*(frozenset(kind.splits) for kind in kinds))
        | frozenset(STEPS if measure.timing == "past" else ()),
        dates=frozenset.intersection(*(frozenset(kind.dates) for kind in kinds if kind.dates), frozenset(_DATES)),
        timing=measure.timing,
        measure=measure,
    )


def unmeasured(
    name: str, described: Described, spec: ToolSpec | None, arguments: Mapping[str, Words], also: Words
) -> Subject:
    """`arguments` has, for each dimension, what tools call it. `also` is what every such subject absorbs."""
    theirs = spec.parameters["properties"] if spec else {}
    fields = described.takes or [field for field, names in arguments.items() if any(one in theirs for one in names)]
    is_dated = "date_to" in theirs and (not described.takes or "period" in described.takes)
    return Subject(
        name,
        described,
        groups=frozenset({name}),
        absorbs=frozenset((*described.also, *also)),
        members=described.members,
        filters=dict.fromkeys(fields, ()),
        timing="period" if is_dated else "now",
        has_start="date_from" in theirs,
    )


STEPS = ("day", "week", "month", "quarter", "year")
_DATES = ("placed", "due", "done")
