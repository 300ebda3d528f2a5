"""Reads a result into records.

Nothing here knows a tool. A field's name says what it measures, so a source's results are read in the same way.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any

from stockwise.agent.answers.grounding.fields import (
    CODE_FIELD,
    NUMERIC,
    ROW_COUNT,
    STATE_FIELD,
    conditions_of,
    figure_of,
    kind_of,
    moment_of,
    terms_of,
    units_of,
)
from stockwise.agent.answers.grounding.records import WHEN, Figure, Moment, Record
from stockwise.agent.answers.grounding.terms import DIRECTIONS, EXTREMES
from stockwise.agent.answers.grounding.tokens import Thing, normal
from stockwise.agent.answers.grounding.vocabulary import vocabulary
from stockwise.agent.planning import Evidence
from stockwise.agent.suspect_text import reads_as_instruction

_ECHOES = ("filters", "only", "bounds")
"""Where tools repeat their arguments. "Not only the unassigned" does not say that none is."""
_FLOWS = {
    "inbound": {"received", "returned", "putaway", "on_order"},
    "outbound": {"shipped", "ordered", "demand", "picking"},
}


class Reading:
    """One result's records, and the names by which their things go."""

    def __init__(self, evidence: Evidence, today: date) -> None:
        self.tool = evidence.call.tool
        self.result = result = evidence.result
        self.records: list[Record] = []
        self.names: dict[str, set[Thing]] = {}
        self.measures: set[str] = set()
        """Words of its own for what its figures are."""
        self.labels: list[str] = [view.title for view in result.views]
        """Text whose words an answer may use."""
        self.sentence = result.message
        """The tool's own words, less any instruction-like text that they quote."""
        self._views = {view.key: view for view in result.views}
        self.asked: set[Thing] = set()
        self.excluded: set[Thing] = set()
        self.period: tuple[date | None, date | None] | None = None

        data, arguments = dict(result.data), evidence.call.arguments
        asked = data.pop("asked") if isinstance(data.get("asked"), dict) else None
        self.top = top = Record(today, conditions=conditions_of(arguments))
        top.peers = [top]
        self._take_asked(asked if asked is not None else arguments)
        self.subjects = set(top.things)
        """The things and the period that were looked up."""
        self._read(top, self._flattened(data), frozenset(), {})
        for record in set(self.records) - set(top.rows):
            # Where all the stock is in one warehouse, so is the figure of a row that names none.
            kinds = {thing.kind for thing in record.things}
            record.things |= {
                thing for thing in top.sole_things() if thing.kind not in kinds and thing.kind in top.jointly
            }
        bounds = sorted(moment.day for moment in top.moments if moment.field.endswith(("_from", "_to")))
        self.earlier_period = (bounds[0], bounds[1]) if len(bounds) == 2 else None
        """The period that the result's own is compared with."""
        self._tell_flows_apart()
        self.direction = self._direction()
        """`inbound` or `outbound`, where the result is of goods that go one way only."""
        self.titled = vocabulary().meant_by(" ".join(view.title for view in result.views), "term")
        """The terms in the titles of its tables."""
        self.kinds = {thing.kind for record in self.records for thing in record.things}
        spoken_of = [*self.labels, self.sentence, *(kind.replace("document", "order") for kind in self.kinds)]
        self.nouns = vocabulary().meant_by(" ".join(spoken_of), "unit")

    def _tell_flows_apart(self) -> None:
        """What came in is not all received, where some of it was a transfer."""
        typed = [one for one in self.records if one.parent is self.top and one not in self.top.rows and one.states]
        for term, flow in (("received", "inflow"), ("shipped", "outflow")):
            others = {figure.field for one in typed if term not in one.states for figure in one.figures if figure.value}
            for record in self.records:
                record.figures = [
                    replace(figure, terms=frozenset({flow}))
                    if figure.terms == {term} and figure.field in others and term not in record.states
                    else figure
                    for figure in record.figures
                ]

    def _direction(self) -> str | None:
        terms = {*self.top.conditions}
        for record in self.records:
            terms.update(record.under, filter(record.states.get, record.states), *(one.terms for one in record.figures))
        if len(ways := self._of_tables("term") & _FLOWS.keys()) == 1:
            terms |= ways
        stated = terms & _FLOWS.keys() or {way for way, signs in _FLOWS.items() if terms & signs}
        self.top.states |= dict.fromkeys(_FLOWS.keys() - stated, False)
        return min(stated) if len(stated) == 1 else None

    def _of_tables(self, kind: str) -> frozenset[str]:
        """A query's table, such as `outbound_orders`, says what its rows are and which way they go."""
        tables = " ".join(thing.key.replace("_", " ") for thing in self.top.own if thing.kind == "table")
        return vocabulary().meant_by(tables, kind)

    def _flattened(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """A group such as `totals`, or the record of the very thing asked about, speaks for the whole result."""
        flat: dict[str, Any] = {}
        keys = {thing.key for thing in self.asked}
        for name, value in data.items():
            if not isinstance(value, dict):
                flat[name] = value
            elif name not in _ECHOES:
                marks = [cell for key, cell in value.items() if CODE_FIELD.search(key) or moment_of(cell)]
                whole = (not marks or normal(str(marks[0])) in keys) and not vocabulary().meant_by(name, "term")
                # Under `by_status`, `shipped` is a number of rows and not of goods.
                ending = "_rows" if name.startswith("by_") else ""
                cells = {f"{key}{ending or '_' * (key in data)}": cell for key, cell in value.items()}
                flat |= cells if whole else {name: value}
        return flat

    def _take_asked(self, asked: Mapping[str, Any]) -> None:
        first, last = (moment_of(asked.get(bound)) for bound in ("date_from", "date_to"))
        if first or last:
            self.period = (first and first[0], last and last[0])
            self.top.things.add(period_thing(*self.period))
        for argument, given in asked.items():
            for value in given if isinstance(given, list) else [given]:
                if (
                    isinstance(value, str)
                    and value.strip()
                    and not moment_of(value)
                    and not STATE_FIELD.search(argument)
                ):
                    thing = self._name(argument.removeprefix("exclude_"), value, value)
                    (self.excluded if argument.startswith("exclude_") else self.asked).add(thing)
        self.top.things |= self.asked
        for thing in self.asked:
            self.top.jointly.setdefault(thing.kind, set()).add(thing)

    def _read(self, record: Record, row: Mapping[str, Any], under: frozenset[str], headings: Mapping[str, str]) -> None:
        self.records.append(record)
        for name, value in row.items():
            self.labels += [name, headings.get(name, ""), str(value).replace("_", " ") if name == "measure" else ""]
            for one in value if isinstance(value, list) else [value]:
                if not isinstance(one, dict | list):
                    self._take(record, name, one, row, under, headings.get(name, ""))
        replaced = {thing.kind for thing in record.own} - {WHEN}
        record.things = {thing for thing in record.things if thing.kind not in replaced} | record.own
        record.jointly = {kind: things for kind, things in record.jointly.items() if kind not in replaced}
        inherited = set(record.things), dict(record.jointly)
        for name, value in row.items():
            rows = [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, dict)]
            if rows:
                self._read_rows(record, name, rows, isinstance(value, list), *inherited)

    def _read_rows(
        self,
        parent: Record,
        key: str,
        rows: list[dict[str, Any]],
        listed: bool,
        things: set[Thing],
        jointly: dict[str, set[Thing]],
    ) -> None:
        view, words = self._views.get(key), vocabulary()
        # A single row under a name such as `highest` was picked out of others.
        whole = view.total_rows <= len(rows) if view else listed
        peers = [
            Record(
                parent.today,
                set(things),
                jointly=dict(jointly),
                conditions=parent.conditions,
                parent=parent,
                whole_list=whole,
            )
            for _ in rows
        ]
        under = frozenset() if listed else words.meant_by(key, "term")
        for record, row in zip(peers, rows, strict=True):
            record.peers = peers
            if "measure" in row:
                record.peers, record.counts = (
                    [record],
                    min(words.meant_by(str(row["measure"]), "unit"), default="goods"),
                )
            record.states, record.under = dict.fromkeys(under & EXTREMES, True), under - EXTREMES
            if key in DIRECTIONS:
                record.states |= {one: way == key for way in DIRECTIONS for one in (way, DIRECTIONS[way])}
            self._read(record, row, record.under, view.columns if view else {})
            record.asked_for = record.own <= self.asked
            record.whole_list |= not (listed or record.own)
        parent.sides += [record for record in peers if record.under]
        if view:
            parent.rows += peers
            self._name_values(view.words)
        if view and whole:
            for kind, members in _by_kind({thing for record in peers for thing in record.own}).items():
                if kind != WHEN and kind not in {thing.kind for thing in things}:
                    parent.things |= members
                    parent.jointly.setdefault(kind, set()).update(members)
                    units = words.meant_by("order" if kind == "document" else kind, "unit")
                    if units:
                        parent.figures.append(Figure(f"{key}.{kind}", Decimal(len(members)), frozenset(), units, True))

    def _name_values(self, columns: Mapping[str, Mapping[str, str]]) -> None:
        """A column's value is a name in any language, so that "floor" is refused of a rack."""
        words = vocabulary()
        for column, known in columns.items():
            for value, word in known.items():
                if not words.meant_by(value, "term") and not words.is_plain(word.lower()):
                    self._name(column, word, value)

    def _take(
        self, record: Record, name: str, value: Any, row: Mapping[str, Any], under: frozenset[str], heading: str
    ) -> None:
        words = vocabulary()
        terms = terms_of(name, heading, row, under)
        is_code = bool(CODE_FIELD.search(name)) and name != "line_no"
        if is_code and "tracking" in terms:
            record.states["tracking"] = bool(value)
        if value is None or value == "" or name == "measure" or name.endswith("_recorded"):
            return
        if isinstance(value, bool):
            record.states |= dict.fromkeys(terms, value)
        elif not is_code and (isinstance(value, int | float) or NUMERIC.fullmatch(value)):
            if not terms:
                terms = words.unknown_in(name)
                self.measures |= terms
            units = units_of(name, heading, row)
            if ROW_COUNT.fullmatch(name):
                units = self._of_tables("unit") or frozenset({"row"})
            record.figures.append(figure_of(name, Decimal(str(value)), terms, units))
        elif moment := moment_of(value):
            record.moments.append(Moment(name, terms, *moment))
            if not name.endswith(("_from", "_to")):
                record.own.add(Thing(WHEN, moment[0].isoformat()))
        elif STATE_FIELD.search(name):
            self.labels.append(str(value))
            meant = words.meant_by(str(value), "term")
            record.states |= dict.fromkeys(meant, True)
            record.has_status |= name.endswith("status")
            if not meant:
                # A status that the vocabulary lacks is still tied to its row, as a name is.
                record.own.add(self._name(name, str(value).replace("_", " "), str(value)))
        elif reads_as_instruction(str(value)):
            self.sentence = self.sentence.replace(value, "")
        else:
            kind = kind_of(name)
            codes = (cell for key, cell in row.items() if kind_of(key) == kind and CODE_FIELD.search(key))
            code = value if is_code else next((cell for cell in codes if isinstance(cell, str) and cell), value)
            record.own.add(self._name(name, str(value), str(code)))

    def _name(self, field: str, text: str, code: str) -> Thing:
        thing = Thing(kind_of(field), normal(code))
        self.names.setdefault(normal(text).strip(), set()).add(thing)
        return thing


def period_thing(first: date | None, last: date | None) -> Thing:
    return Thing(WHEN, str(first) if first == last else f"{first}/{last}")


def _by_kind(things: set[Thing]) -> dict[str, set[Thing]]:
    return {kind: {thing for thing in things if thing.kind == kind} for kind in {thing.kind for thing in things}}
