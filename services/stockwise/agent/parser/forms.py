"""What a question asks, in the one form that words, follow-ups and taps all fill in."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

from pydantic import TypeAdapter

Scalar = str | int | float | bool | None
Op = Literal["is", "is_not", "above", "at_least", "below", "at_most"]
OPEN = (("pending", "picking", "picked"), ("pending", "receiving"), ("pending", "in_progress"))
"""The statuses of open orders, deliveries and tasks."""
_UNSAID_STATUSES = (("is_not", ("cancelled",)), ("is", ("completed", "resolved")))
ME = "@me"
"""Stands for the asker, as an operator."""


@dataclass(frozen=True, slots=True)
class Filter:
    field: str
    op: Op = "is"
    value: tuple[Scalar, ...] = ()
    query: "Form | None" = None
    label: str | None = dataclasses.field(default=None, compare=False)
    """The name of what it picks, where the value is a code."""
    concepts: tuple[str, ...] = dataclasses.field(default=(), compare=False)
    """What it was read from, such as `@product` or `urgent`."""

    @property
    def is_name(self) -> bool:
        return any(concept[0] == "@" for concept in self.concepts)

    @property
    def goes_without_saying(self) -> bool:
        """People seldom mean cancelled orders or unfinished counts, and seldom say so."""
        return self.field == "status" and (self.op, self.value) in _UNSAID_STATUSES


@dataclass(frozen=True, slots=True)
class Form:
    """The fields are those of `queryMeasures`, but for these first three."""

    asks: tuple[str, ...]
    """Measures, or one of the other subjects in `grammar/subjects/`."""
    arguments: tuple[tuple[str, Scalar], ...] = ()
    """For a subject that has a tool of its own."""
    listed: bool = dataclasses.field(default=False, compare=False)
    """The rows are wanted, and not only how many they are."""
    by: tuple[str, ...] = ()
    where: tuple[Filter, ...] = ()
    part: tuple[Filter, ...] = ()
    date_from: date | None = None
    date_to: date | None = None
    time_from: str | None = None
    time_to: str | None = None
    dated_by: str | None = None
    compare: str | None = None
    compare_from: date | None = None
    compare_to: date | None = None
    share: bool = False
    per: str | None = None
    order: str | None = None
    rising: bool = False
    limit: int | None = None
    source: str | None = None
    """The registered source that it is put to, if not the warehouse."""

    def but(self, **changes: Any) -> "Form":
        return replace(self, **changes)

    @property
    def has_period(self) -> bool:
        return bool(self.date_from or self.date_to)

    def timeless(self) -> "Form":
        return self.but(**dict.fromkeys(PERIOD_FIELDS + COMPARISON_FIELDS))

    def holds(self, other: "Form", shown: Sequence[str] = ()) -> bool:
        """Whether its answer has the other's in it. A split comes with its total, and a measure with those `shown`."""
        has_split = other.by in ((), self.by) or (other.by, self.by) == (("product",), ("batch",))
        measures = {*self.asks, *(shown if self.is_plain and not other.order else ())}
        if self._conditions() != other._conditions() or not (has_split and measures >= set(other.asks)):
            return False
        alike: dict[str, Any] = {"where": other.where, **({} if self.has_period else {"dated_by": other.dated_by})}
        if self.limit or any(one.field.removesuffix("_change") in self.asks for one in self.where):
            return self.but(**alike) == other
        alike |= {} if other.order else {"order": None, "rising": False}
        return (self.by == other.by or not other.listed) and self.but(asks=other.asks, by=other.by, **alike) == other

    @property
    def is_plain(self) -> bool:
        """It asks one figure and no more, so there is room for others beside it."""
        return not (self.asks[1:] or self.listed or self.share or self.part or self.compare or self.compare_from)

    def _conditions(self) -> set[tuple[object, ...]]:
        """What finished in a period has that status anyway."""
        is_finished = self.dated_by == "done" and self.has_period
        said = (one for one in self.where if not one.goes_without_saying)
        kept = (one for one in said if not (is_finished and one.field == "status" and one.op == "is"))
        return {(one.field, one.op, frozenset(one.value), one.query) for one in kept}

    def written(self) -> dict[str, Any]:
        data: dict[str, Any] = _FORM.dump_python(self, mode="json", exclude_defaults=True)
        return data

    @classmethod
    def read(cls, data: Any) -> "Form":
        return _FORM.validate_python(data)


PERIOD_FIELDS = ("date_from", "date_to", "time_from", "time_to")
COMPARISON_FIELDS = ("compare", "compare_from", "compare_to")
_FORM = TypeAdapter(Form)


def filters_of(written: dict[str, Any], concepts: tuple[str, ...] = ()) -> tuple[Filter, ...]:
    """From the grammar's `{status: [pending], age: {above: 90}}`."""
    found = []
    for name, given in written.items():
        ops: dict[Op, Any] = given if isinstance(given, dict) else {"is": given}
        for op, value in ops.items():
            found.append(Filter(name, op, tuple(value) if isinstance(value, list) else (value,), concepts=concepts))
    return tuple(found)
