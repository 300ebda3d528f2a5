"""Turns a form into the calls that answer it, and a model's query into a form."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from pydantic import ValidationError

from stockwise.agent.parser.forms import COMPARISON_FIELDS, ME, PERIOD_FIELDS, Filter, Form, filters_of
from stockwise.agent.parser.knowledge import Knowledge, Preset
from stockwise.agent.planning import Call
from stockwise_shared._internal.contracts.declarations import QUERY_MEASURES
from stockwise_shared._internal.contracts.source_fields import QUERY

_AS_THEY_ARE = ("by", *PERIOD_FIELDS, "dated_by", *COMPARISON_FIELDS, "share", "per", "limit")
_BEYOND_A_PRESET = ("part", "time_from", "time_to", *COMPARISON_FIELDS, "share", "per", "order")
_PEOPLE = (("supplier",), ("customer",), ("partner",), ("operator",))


class Requests:
    def __init__(self, known: Knowledge, user: str) -> None:
        self._known, self._user = known, user

    def calls(self, form: Form) -> list[Call]:
        """Several where a tool takes one thing, and several are named."""
        if self._known.source:
            return [self.figures(form)]
        described = self._known.subjects[form.asks[0]].described
        if described.tool:
            own = {name: value for name, value in form.arguments if name != "wanted"}
            return list(self._of_tool(described.tool, described.arguments | own, form))
        arguments, shows = self.query(form), described.shows
        for preset, rest in self._presets(form):
            if preset.tool == QUERY_MEASURES:
                arguments = {name: one for name, one in arguments.items() if name != "rows" or not preset.arguments}
                arguments, shows = arguments | preset.arguments, preset.shows
                break
            if (
                self._takes(preset.tool, rest)
                and len(calls := [*self._of_tool(preset.tool, preset.arguments, rest)]) == 1
            ):
                return calls
        beside = {"beside": list(shows)} if shows and form.is_plain else {}
        # Returns have no supplier, and "unknown" is no answer to "which supplier".
        someone = {"rank_unknown": False} if form.order and form.limit and form.by in _PEOPLE else {}
        return [Call(tool=QUERY_MEASURES, arguments=arguments | beside | someone)]

    def figures(self, form: Form) -> Call:
        """As a query, with no preset and nothing beside it."""
        source = self._known.source
        return Call(tool=source or QUERY_MEASURES, arguments={QUERY: self.query(form)} if source else self.query(form))

    def query(self, form: Form) -> dict[str, Any]:
        written, rows = form.written(), self._known.subjects[form.asks[0]].described.lists
        arguments: dict[str, Any] = {"rows": rows} if form.listed and rows else {"measures": list(form.asks)}
        arguments |= {name: written[name] for name in _AS_THEY_ARE if name in written}
        for name, filters in (("where", form.where), ("part", form.part)):
            arguments |= {name: [*map(self._filter, filters)]} if filters else {}
        order = {"by": form.order, "direction": "asc" if form.rising else "desc"}
        return arguments | ({"order": order} if form.order else {})

    def can_nest(self, one: Filter) -> bool:
        """Whether a filter on another form's rows can be left to the database."""
        inner = one.query
        assert inner
        is_ranked_list = inner.limit and inner.by != (one.field,)
        subject = self._known.subjects[inner.asks[0]]
        return one.field in subject.splits and not (one.value or is_ranked_list or any(f.query for f in inner.where))

    def _filter(self, one: Filter) -> dict[str, Any]:
        if one.query:
            ranked = {} if one.query.limit else {"order": None, "rising": False}
            inner = one.query.but(by=(one.field,), listed=False, share=False, **ranked)
            return {"field": one.field, "op": one.op, "query": self.query(inner)}
        values = [self._user if value == ME else value for value in one.value]
        return {"field": one.field, "op": one.op, "value": values if one.op in ("is", "is_not") else values[0]}

    def _presets(self, form: Form) -> Iterator[tuple[Preset, Form]]:
        """Each that fits, with the form less the filters that it stands for."""
        fields = {one.field for one in form.where}
        for preset in self._known.tools.presets:
            own = filters_of(preset.where)
            fits_split = form.by == preset.by or (preset.shows and not preset.by)
            is_needed = not preset.needs or not fields.isdisjoint(preset.needs)
            if preset.asks == form.asks and fits_split and is_needed and all(one in form.where for one in own):
                yield preset, form.but(where=tuple(one for one in form.where if one not in own))

    def _takes(self, tool: str, form: Form) -> bool:
        if any(getattr(form, name) for name in _BEYOND_A_PRESET) or form.has_period:
            return False
        return all(not one.query and self._takes_filter(tool, one) for one in form.where)

    def _takes_filter(self, tool: str, one: Filter) -> bool:
        return one.op == "is" and None not in one.value and bool(self._argument(tool, one.field))

    def is_whole(self, form: Form) -> bool:
        """Whether a form from outside can be asked with nothing of it lost."""
        subjects = [self._known.subjects.get(name) for name in form.asks]
        if not (subjects and all(subjects) and all(self.is_whole(one.query) for one in form.where if one.query)):
            return False
        if any(one.query for one in form.part) or not all(one.value or one.query for one in (*form.where, *form.part)):
            return False
        if all(one and one.measure for one in subjects):
            return True
        tool = self._known.subjects[form.asks[0]].described.tool
        is_plain = not (form.asks[1:] or form.by or any(getattr(form, name) for name in _BEYOND_A_PRESET))
        is_dated = not form.has_period or self._known.subjects[form.asks[0]].timing == "period"
        return bool(tool and is_plain and is_dated and all(self._takes_filter(tool, one) for one in form.where))

    def _argument(self, tool: str, field: str) -> str | None:
        theirs = self._known.specs[tool].parameters["properties"]
        return next((name for name in self._known.tools.arguments.get(field, ()) if name in theirs), None)

    def _of_tool(self, tool: str, fixed: Mapping[str, Any], form: Form) -> Iterator[Call]:
        theirs, written = self._known.specs[tool].parameters["properties"], form.written()
        choices: dict[str, Sequence[Any]] = {
            name: [written[name]] for name in ("date_from", "date_to", "limit") if name in written and name in theirs
        }
        for one in form.where:
            if "where" in theirs and not (self._takes_filter(tool, one) and len(one.value) == 1):
                fixed = {**fixed, "where": [*fixed.get("where", ()), self._filter(one)]}
                continue
            name = self._argument(tool, one.field) or one.field
            values = [self._user if value == ME else value for value in one.value]
            choices[name] = [values] if values[1:] and "items" in str(theirs.get(name)) else values
        for chosen in product(*choices.values()):
            yield Call(tool=tool, arguments={**fixed, **dict(zip(choices, chosen, strict=True))})


def form_of(call: Call, known: Knowledge) -> Form | None:
    """None for a call that no form stands for."""
    try:
        return _form_of(call.arguments, known) if call.tool == QUERY_MEASURES else None
    except (ValidationError, LookupError, TypeError):
        return None


def _form_of(arguments: Mapping[str, Any], known: Knowledge) -> Form:
    def listed(value: Any) -> list[Any]:
        return value if isinstance(value, list) else [value]

    def of_filter(one: Mapping[str, Any]) -> dict[str, Any]:
        inner = one.get("query") or (one.get("value") if isinstance(one.get("value"), dict) else None)
        found = {"query": _form_of(inner, known).written()} if inner else {"value": listed(one["value"])}
        is_name = one["field"] in known.tools.arguments
        return {"field": one["field"], "op": one.get("op", "is"), "concepts": [f"@{one['field']}"] * is_name, **found}

    counted = {one.described.lists: name for name, one in known.subjects.items() if one.described.lists}
    asks = [counted[arguments["rows"]]] if arguments.get("rows") else listed(arguments["measures"])
    order = arguments.get("order") or {}
    return Form.read(
        {name: arguments[name] for name in _AS_THEY_ARE if arguments.get(name)}
        | {name: [*map(of_filter, arguments.get(name) or ())] for name in ("where", "part")}
        | {"asks": [known.subjects[name].name for name in asks], "by": listed(arguments.get("by") or [])}
        | {"listed": bool(arguments.get("rows")) and not arguments.get("by")}
        | {"order": order.get("by"), "rising": order.get("direction") == "asc"}
    )
