"""Says a measure's value as a colleague would: "12 urgent orders are overdue", and not "overdue orders 12"."""

from collections.abc import Mapping, Sequence
from typing import Any

from stockwise.executor.measures import goods
from stockwise.executor.measures.declarations import Dimension, Measure
from stockwise.executor.measures.times import STEPS
from stockwise.executor.query.asking.binding import Bound, base_of
from stockwise.executor.query.asking.wording import Wording
from stockwise.executor.query.conditions import Is
from stockwise_shared._internal.text.phrases import number
from stockwise_shared.messages import Figure

_SLOT = "{}"


class Clauses:
    def __init__(self, wording: Wording, bound: Bound, subjects: Sequence[Measure]) -> None:
        """A filter such as "pending" becomes a word before the noun, if `subjects` is a single count."""
        self._wording, self._query = wording, bound.query
        self._words = wording.own
        products = [one for one in bound.query.where if isinstance(one, Is) and one.dimension is goods.product]
        self._sku = next((one.values[0] for one in products if len(one.values) == 1 and not one.negated), None)
        self._subject = subjects[0].name if len(subjects) == 1 else None
        self.adjectives = self._adjectives(bound) if self._subject in self._words["take_adjectives"] else {}

    def say(self, measure: Measure, value: Any, *, whole: bool = False) -> str:
        """`whole` gives it a verb."""
        if value is None:
            return self._wording.say("no_figure", name=self._wording.name(measure), whole=whole)
        text = self._wording.say("amount", value=value, unit="date") if measure.unit == "date" else None
        return self._form(measure, text or number(value, measure.places), one=value == 1, whole=whole)

    def bare(self, measure: Measure, value: Any) -> str:
        """Without its name, where that has just been said."""
        return self._wording.say("amount", value=value, unit=measure.unit, places=measure.places)

    def figures(self, measures: Sequence[Measure], totals: Mapping[str, Any]) -> dict[str, Figure]:
        return {
            one.name: Figure(
                name=self._wording.name(one),
                unit=one.unit,
                places=one.places,
                form=self._form(one, _SLOT),
                form_of_one=self._form(one, _SLOT, one=True),
                total=self.say(one, totals[one.name], whole=True) if one.name in totals else None,
            )
            for one in measures
        }

    def _form(self, measure: Measure, text: str, *, one: bool = False, whole: bool = False) -> str:
        base, ending = base_of(measure.name)
        step = ending.removeprefix("_per_") if ending.startswith("_per_") else None
        one = one and not measure.places
        return self._wording.say(
            "clause",
            text=text,
            one=one,
            whole=whole,
            form=self._words["clauses"].get(base) if step or not ending else None,
            name=self._wording.name(measure),
            unit=measure.unit,
            own_unit=self._wording.labels.unit(self._sku, many=not one) if measure.unit == "units" else None,
            adjectives=list(self.adjectives.values()) if base == self._subject else [],
            moment=None if ending else self._wording.moment(self._query, measure),
            day=None if self._query.period.end or STEPS.keys() & self._query.by else self._query.period.last,
            step=step,
        )

    def _adjectives(self, bound: Bound) -> dict[Dimension, str]:
        found: dict[Dimension, str] = {}
        for name, known in self._words["adjectives"].items():
            filters = [one for one in bound.query.where if one.dimension.name == name]
            if len(filters) == 1 and isinstance(one := filters[0], Is) and not (one.negated or id(one) in bound.inner):
                word = known.get(" ".join(sorted(map(str, set(one.values)))))
                found |= {one.dimension: word} if word else {}
        return found
