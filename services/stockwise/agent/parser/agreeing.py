"""Settles close readings by their results: where one answer holds what the others would say, nothing is asked back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.ranking import SURE, Reading, holds
from stockwise.agent.parser.subjects import Described
from stockwise_shared.messages import Code, ToolResult

_IF_EMPTY = 0.4
"""People seldom ask after what is not there, and a misreading often finds nothing."""


@dataclass(frozen=True)
class Close:
    """One of the likeliest readings of a text that has no sure one."""

    reading: Reading
    chance: float


@dataclass(frozen=True)
class Tried:
    form: Form
    result: ToolResult
    known: Knowledge

    @cached_property
    def is_empty(self) -> bool:
        return not (self._rows or any(self._totals.values())) and self._is_query

    def shows(self, other: "Tried") -> bool:
        """Whether all that the other answer is asked for stands in this one."""
        if not other._is_query or other._is_cut:
            return self.form.asks == other.form.asks and self._content == other._content
        if self.is_empty or other.is_empty:
            return self.is_empty and other.is_empty and self.form.asks == other.form.asks
        if not other._dimensions:
            return other._rows == self._rows if other._rows else self._has_totals(other)
        for name in other._dimensions:
            ours, theirs = self._codes(name), other._codes(name)
            # A story has more than was asked, where a list must have no row too many.
            if not theirs or not (ours == theirs if self._is_query else ours >= theirs):
                return False
        # The rows of a list can be counted by eye.
        is_counted = not other.form.by or (self.form.listed and self.form.asks == other.form.asks)
        return not self._is_cut and (is_counted or other._figures <= {*_leaves(self.result.data)})

    def _has_totals(self, other: "Tried") -> bool:
        asked = {name: other._totals.get(name) for name in other.form.asks}
        is_plain = not (other.form.part or other.form.per or other.form.compare or other.form.compare_from)
        if not is_plain or None in asked.values():
            return self._totals == other._totals
        ours = self._rows[0] | self._totals if len(self._rows) == 1 and not self._is_query else self._totals
        return all(ours.get(name) == figure for name, figure in asked.items())

    @property
    def _described(self) -> Described:
        return self.known.subjects[self.form.asks[0]].described

    @property
    def _is_query(self) -> bool:
        return not self._described.tool

    @property
    def _dimensions(self) -> tuple[str, ...]:
        each = self._described.each
        return self.form.by or ((each,) if each and self.form.listed else ())

    @cached_property
    def _rows(self) -> list[dict[str, Any]]:
        return [row for view in self.result.views for row in self.result.data.get(view.key, ())]

    @property
    def _is_cut(self) -> bool:
        return not self.form.limit and sum(view.total_rows for view in self.result.views) > len(self._rows)

    @property
    def _totals(self) -> dict[str, Any]:
        totals: dict[str, Any] = self.result.data.get("totals", self.result.data)
        return totals

    @property
    def _content(self) -> tuple[object, ...]:
        return self._rows, self._totals

    @property
    def _figures(self) -> set[object]:
        return {row.get(name) for row in self._rows for name in self.form.asks}

    def _codes(self, dimension: str) -> set[object]:
        keys = (*self.known.tools.columns.get(dimension, ()), dimension)
        holders = self._rows if self._is_query else [*self._rows, self.result.data]
        found = (next((row[key] for key in keys if key in row), None) for row in holders)
        return {code for code in found if isinstance(code, str)}


def agreed(close: Sequence[Close], results: Sequence[Sequence[ToolResult]], known: Knowledge) -> Close | None:
    """The reading whose answer surely holds what was asked. Each has a result for each of its forms, or none."""
    tried = [
        [Tried(form, result, known) for form, result in zip(one.reading.forms, found, strict=True)]
        if found and all(result.code is Code.OK for result in found)
        else []
        for one, found in zip(close, results, strict=True)
    ]
    odds = [
        one.chance * (_IF_EMPTY if any(part.is_empty for part in parts) else 1)
        for one, parts in zip(close, tried, strict=True)
    ]
    whole = sum(odds) + 1 - sum(one.chance for one in close)

    def covers(at: int, other: int) -> bool:
        is_shown = tried[other] and all(any(ours.shows(one) for ours in tried[at]) for one in tried[other])
        return bool(is_shown) or holds(close[at].reading.forms, close[other].reading.forms, known.shows)

    for at, one in enumerate(close):
        if tried[at] and sum(odd for other, odd in enumerate(odds) if covers(at, other)) >= SURE * whole:
            return one
    return None


def _leaves(value: Any) -> Iterator[object]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _leaves(inner)
    else:
        yield value
