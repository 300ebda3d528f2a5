"""From the forms that a question was read as, to what is kept: its calls, what of them is told, and its title."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Any, Literal

from stockwise.agent.parser.describing import Describer
from stockwise.agent.parser.forms import COMPARISON_FIELDS, PERIOD_FIELDS, Filter, Form, filters_of
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.requests import Requests
from stockwise.agent.parser.tokens import Bound
from stockwise.agent.planning import Call, Turn
from stockwise.agent.standing.frames import Frame
from stockwise.agent.standing.patterns import phrases
from stockwise.agent.standing.relative_dates import RelativeDates
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.contracts.standing import Keep, Line, Watch
from stockwise_shared._internal.contracts.standing_grants import StandingCall
from stockwise_shared._internal.text.phrases import read_yaml

_RECENT_DAYS = 7
_TEXTS_BACK = 5
Tells = Literal["rows", "line", "changes", "report"]


@cache
def _events() -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = read_yaml(Path(__file__).with_name("events.yaml"))
    return found


def waits_for(event: str | None, form: Form) -> bool:
    return form.asks[0] in _events().get(event or "", {})


def own_bound(form: Form) -> Filter | None:
    """The one bound on the figure that the form asks for."""
    bounds = [one for one in form.where if one.field in form.asks and one.op not in ("is", "is_not")]
    return bounds[0] if len(bounds) == len(form.asks) == 1 else None


@dataclass(frozen=True)
class Watches:
    known: Knowledge
    turn: Turn
    frame: Frame
    texts: Sequence[Mentions]
    """Those that may have the period's words."""

    def of_calls(self, calls: Sequence[Call], title: str) -> Keep:
        """For an answer that no form stands for, as a model's."""
        return self._keep(calls, "changes", None, [title], self._dates(), [])

    def of_forms(self, forms: Sequence[Form]) -> Keep:
        requests, line = Requests(self.known, self.turn.principal.user), None
        if not self.frame.schedule:
            forms = [self._event(form) for form in forms]
            if len(forms) == 1 and (lined := self._line(forms[0], self.frame.bound)):
                forms, line = [lined[0]], lined[1]
        is_listed = not (line or self.frame.schedule) and all(map(self._has_rows, forms))
        if is_listed:
            forms = [form.but(listed=not form.by) for form in forms]
        calls = [call for form in forms for call in requests.calls(form)]
        if line:
            calls = [requests.figures(forms[0])]
        warehouses = [str(v) for form in forms for one in form.where if one.field == "warehouse" for v in one.value]
        dates = self._dates()
        title = [self._describer().line([self._undated(form, dates) for form in forms])]
        return self._keep(calls, "line" if line else "rows" if is_listed else "changes", line, title, dates, warehouses)

    def recent(self, forms: Sequence[Form]) -> list[Form] | None:
        """For a list of all that ever happened, which is too long to watch: the last days of it."""
        today = self.turn.mentions.now.date()
        if any(form.has_period or self.known.subjects[form.asks[0]].timing != "period" for form in forms):
            return None
        # An order that is open stays of interest, however old it is.
        if any(one.field in ("status", "lateness", "hours_open", "days_overdue") for f in forms for one in f.where):
            return None
        return [form.but(date_from=today - timedelta(days=_RECENT_DAYS - 1), date_to=today) for form in forms]

    def _keep(
        self,
        calls: Sequence[Call],
        tells: Tells,
        line: Line | None,
        title: list[str],
        dates: RelativeDates,
        warehouses: list[str],
    ) -> Keep:
        frame, language = self.frame, self.turn.language
        kept = [StandingCall(tool=call.tool, arguments=dates.of(call.arguments)) for call in calls]
        unworded = (phrases.say(language, "replies.period", first=first, last=last) for first, last in dates.unworded)
        periods = [words for words in (*dates.words, *unworded) if words not in title[0]]
        if line:
            bound = Form((line.measure,), where=(Filter(line.measure, line.op, (_plainly(line.value),)),))
            periods.append(self._describer().understood(bound).parts[-1].label)
        tells = "report" if frame.schedule else tells
        whole_title = phrases.say(language, "replies.title", parts=[*title, *dict.fromkeys(periods)])
        return Keep(
            text=frame.text or whole_title,
            title=whole_title,
            watch=Watch(calls=kept, tells=tells, line=line, schedule=frame.schedule, warehouses=warehouses),
            group=frame.group,
            by_mail=frame.by_mail,
        )

    def _event(self, form: Form) -> Form:
        if not waits_for(self.frame.event, form):
            return form
        instead = _events()[str(self.frame.event)][form.asks[0]]
        return Form((instead["asks"],), listed=True, where=(*form.where, *filters_of(instead["where"])))

    def _line(self, form: Form, bound: Bound | None) -> tuple[Form, Line] | None:
        """A bound on one thing is a line that its figure crosses. So the figure is told on either side of it."""
        if bound is None:
            own = own_bound(form)
            one_thing = {one.field for one in form.where if one.op == "is" and len(one.value) == 1 and not one.query}
            if not (own and set(form.by) <= one_thing and not form.listed):
                return None
            bound = Bound(own.op, float(own.value[0] or 0))
            form = form.but(where=tuple(one for one in form.where if one is not own))
        line = Line.model_validate({"measure": form.asks[0], "op": bound.op, "value": bound.value})
        return form.but(by=(), listed=False, order=None, rising=False, limit=None), line

    def _has_rows(self, form: Form) -> bool:
        subject = self.known.subjects[form.asks[0]]
        if not subject.measure:
            return False
        if form.by:
            return bool(form.limit) or any(not one.is_name for one in form.where)
        return bool(subject.described.lists) and not (form.asks[1:] or form.part or form.compare or form.compare_from)

    def _undated(self, form: Form, dates: RelativeDates) -> Form:
        """Without the dates that move, which the title gives in the asker's words."""
        moving = dates.of(
            {name: one for name, one in form.written().items() if name in PERIOD_FIELDS + COMPARISON_FIELDS}
        )
        for names in (PERIOD_FIELDS, COMPARISON_FIELDS[1:]):
            if any(isinstance(moving.get(name), dict) for name in names):
                form = form.but(**dict.fromkeys(names))
        rules = ((one, dates.of_filter(one.field, one.op, one.value)) for one in form.where)
        return form.but(where=tuple(_with_code(one) for one, rule in rules if not rule))

    def _dates(self) -> RelativeDates:
        return RelativeDates(self.known.reader, self.texts[:_TEXTS_BACK], self.turn.mentions.now)

    def _describer(self) -> Describer:
        columns = {one.header: one for one in self.turn.mentions.columns}
        return Describer(self.known, self.turn.language, self.turn.principal.role, columns)


def _with_code(one: Filter) -> Filter:
    is_named = one.label and one.field == "product" and len(one.value) == 1 and str(one.value[0]) not in one.label
    return replace(one, label=f"{one.value[0]} {one.label}") if is_named else one


def _plainly(value: float) -> int | float:
    return int(value) if value.is_integer() else value
