"""Sets out what a source gave for a query, in its fields' labels and the warehouse's time."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.adapters.selecting import as_type
from stockwise.executor.sources.asking.binding import Measure, Picked
from stockwise.executor.sources.asking.crossing import KINDS
from stockwise.executor.sources.asking.figures import Reader
from stockwise.executor.sources.asking.totals import Figures, Totals
from stockwise.executor.sources.declarations import CROSSINGS
from stockwise.executor.sources.digest import Digest, is_label
from stockwise.executor.sources.masks import masked
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.warehouse.clock import Period
from stockwise_shared._internal.contracts.source_fields import COUNT, SourceField, word_in
from stockwise_shared._internal.text.phrases import language_of, number
from stockwise_shared.messages import Code, ToolResult, View

_ALL_SAID, _FIRST_SAID = 12, 5
_ROWS_SAID, _LOOKED_UP_SAID = 3, 20
_LONGEST_SAID = 2400
_VARIANTS = ("whole", "share", "previous", "change", "change_percent", "per_day", "per_week", "per_month")
_NAMED = ("product", "warehouse", "partner", "customer", "supplier", "owner")


@dataclass(frozen=True)
class Report:
    source: str
    reader: Reader
    labels: Labels

    def of_totals(self, found: Totals) -> ToolResult:
        bound, named = self.reader.bound, self.reader.bound.fields.by_name
        totals, rows = _plain(found.totals), [_plain(row) for row in found.rows]
        columns: dict[str, str] = {}
        for name in bound.by:
            columns[name] = self._name(name)
            if name in named and named[name].link in _NAMED:
                columns |= {name: self._say("code_heading", name=columns[name]), f"{name}_name": columns[name]}
                for row in rows:
                    row[f"{name}_name"] = row[name] and self._value(named[name], row[name], alone=True)
        for one in bound.measures:
            columns[one.name] = self._heading(one)
            variants = (name for name in _VARIANTS if rows and f"{one.name}_{name}" in rows[0])
            columns |= {f"{one.name}_{v}": self._say(f"variants.{v}", name=self._heading(one)) for v in variants}
        said = rows if len(rows) <= _ALL_SAID else rows[:_FIRST_SAID]
        sentence = self._say(
            "figures",
            figures=self._clauses(totals),
            about=self._about(found.days or bound.period),
            part=[self._filter(one) for one in bound.part],
            splits=[self._name(name) for name in bound.by],
            bounds=[self._say("bound", op=one.op, value=number(one.value[0])) for one in bound.having if one.value],  # type: ignore[arg-type]
            order=bound.written.order if bound.written.limit else None,
            groups=[([self._member(name, row[name]) for name in bound.by], self._clauses(row, True)) for row in said],
            total=found.total_rows,
            tied=found.is_tied,
        )
        lead = bound.measures[0]
        view = View(
            key="rows",
            title=self._say("title", name=self._heading(lead), splits=[self._name(name) for name in bound.by]),
            columns=columns,
            total_rows=found.total_rows,
            words=self._words(bound.by),
            chart="series" if found.is_series else "ranking",
            measures=[f"{lead.name}_share" if bound.part else lead.name],
            splits=[
                [one for one in (name, f"{name}_name") if one in columns]
                for name in sorted(bound.by, key=lambda name: name in named)
            ],
            adds_up=lead.function in ("count", "sum") and len(rows) == found.total_rows and not bound.part,
        )
        return self._result(sentence, {"totals": totals, "rows": rows, "total_rows": found.total_rows}, view)

    def of_rows(self, found: Digest, masks: Collection[str]) -> ToolResult:
        bound, named = self.reader.bound, self.reader.bound.fields.by_name
        keyed = [one for one in bound.where if one.field.is_key or one.keys is not None]
        if keyed and not found.total and len(bound.where) == 1 and not bound.period and keyed[0].condition.op == "is":
            raise Refuse(Code.NOT_FOUND, "source_queries.refusals.no_row", about=self._filter(keyed[0]))
        rows = [{name: self._cell(name, cell) for name, cell in masked(row, masks).items()} for row in found.rows]
        most = _LOOKED_UP_SAID if bound.fields.is_lookup else _ROWS_SAID
        said = [self._spelled(row) for row in rows] if len(rows) <= most else []
        sentence = self._say(
            "rows",
            counted=self._counted(found.total),
            about=self._about(bound.period),
            partial=found.partial,
            order=bound.written.order if bound.written.limit else None,
            is_by_date=bool(bound.written.order and bound.written.order.by not in named),
            ordered_by=bound.written.order and self._name(bound.written.order.by),
            rows=said if len(str(said)) <= _LONGEST_SAID else [],
            listed=len(rows),
            total=found.total,
        )
        view = View(
            key="rows",
            title=word_in(self.labels.language, bound.fields.row, self.source),
            columns={name: self._name(name, with_unit=True) for name in found.fields},
            total_rows=found.total,
            words=self._words(found.fields),
            dates=[name for name in found.fields if name in named and named[name].type == "date"],
        )
        data = {"totals": {} if found.partial else {COUNT: found.total}, "rows": rows, "total_rows": found.total}
        key = [name for name in found.fields if name in named and named[name].is_key][:1]
        return self._result(sentence, data | {"partial": found.partial, "key": key}, view)

    def _result(self, sentence: str, data: dict[str, Any], view: View) -> ToolResult:
        reader, crossing = self.reader, self.reader.crossing
        assert reader.as_of
        as_of = crossing.clock.local(min(reader.as_of, crossing.clock.now))
        cautions = [
            self._say("unmatched", join=join, of=self._counted(join.rows), field=self._name(join.field.name))
            for join in reader.joins.values()
        ]
        joined = [(self.labels.words("table").get(table, table), at) for table, at in crossing.read.items()]
        ending = self._say("origin", source=self.source, as_of=as_of, joined=joined)
        lineage: list[dict[str, Any]] = [{"source": self.source, "as_of": as_of.isoformat(timespec="seconds")}]
        for table, at in crossing.read.items():
            for key in [one for one in reader.bound.fields.fields if one.link in CROSSINGS and not one.through]:
                matched, join = CROSSINGS[str(key.link)][0], reader.joins.get(key.name)
                if matched.startswith(f"{table}.") and (join or key.link == "tracking_number"):
                    step = {"source": "warehouse", "as_of": at.isoformat(timespec="seconds")}
                    counts = {"rows": join.rows, "unmatched": join.unmatched} if join else {}
                    lineage.append(step | {"on": f"{self.source}.{key.name} = {matched}", **counts})
        asked = reader.bound.written.model_dump(mode="json", exclude_defaults=True)
        return ToolResult(
            code=Code.OK,
            message=self._say("whole", sentences=[sentence, *cautions, ending]),
            data={"source_id": self.source, "asked": asked, **data},
            as_of=as_of,
            views=[view],
            lineage=lineage,
        )

    def _say(self, phrase: str, **facts: Any) -> str:
        return self.labels.say(f"source_queries.{phrase}", **facts)

    def _name(self, name: str, *, with_unit: bool = False) -> str:
        if not (one := self.reader.bound.fields.by_name.get(name)):
            return self._say("step", name=name)
        word = word_in(self.labels.language, one.words)
        return self._say("with_unit", name=word, unit=one.unit) if with_unit and one.unit else word

    def _counted(self, count: int) -> str:
        noun = word_in(self.labels.language, self.reader.bound.fields.row, "")
        return self._say("counted", count=count, noun=noun)

    def _heading(self, one: Measure, *, with_unit: bool = True) -> str:
        row = word_in(self.labels.language, self.reader.bound.fields.row, "")
        name = self._name(one.field.name, with_unit=with_unit) if one.field else row
        return self._say(f"functions.{one.function}", name=name)

    def _clauses(self, figures: Figures, is_group: bool = False) -> list[str]:
        measures = self.reader.bound.measures

        def clause(one: Measure) -> str:
            variants = {name: figures.get(f"{one.name}_{name}") for name in _VARIANTS}
            is_bare = is_group and not measures[1:]
            return self._say(
                "clause",
                name=None if is_bare else self._heading(one, with_unit=False),
                counted=self._counted(figures[one.name]) if not (one.field or is_bare) else None,
                value=figures[one.name],
                unit=one.field and one.function != "distinct" and one.field.unit,
                compared=bool(self.reader.bound.previous),
                **variants,
            )

        return [clause(one) for one in measures]

    def _about(self, period: Period) -> list[str]:
        bound = self.reader.bound
        about = [self._filter(one) for one in bound.where]
        dated = bound.dated_by and self._name(bound.dated_by.name)
        for phrase, one in (("period", period), ("against", bound.previous)):
            if one:
                days = self.labels.say("common.period", first=one.first, last=one.last)
                about.append(self._say(phrase, field=dated, days=days, start=one.start, end=one.end))
        return about

    def _filter(self, one: Picked) -> str:
        values = [self._value(one.field, value) for value in one.condition.values]
        values = list({value.casefold(): value for value in values}.values())
        return self._say("filter", name=self._name(one.field.name), op=one.condition.op, values=values)

    def _member(self, name: str, value: Any) -> str:
        one = self.reader.bound.fields.by_name.get(name)
        return self._value(one, value) if one else str(value or self._say("blank"))

    def _value(self, one: SourceField, value: Any, *, alone: bool = False) -> str:
        """`alone`: a name without its code, which has a column of its own."""
        if value is None:
            return self._say("blank")
        if one.link in _NAMED:
            entry = self.labels.entry(KINDS[str(one.link)], str(value))
            name = self.labels.name(entry)
            return (name or "") if alone else self._say("named", name=name, code=entry.code)
        if one.type == "boolean":
            return self._say("truth", holds=as_type(value, "boolean", self.reader.kept_in))
        if type(value) in (int, float) and not is_label(one.name):
            return self._say("amount", value=value, unit=one.unit)
        return self._worded(one, str(value))

    def _worded(self, one: SourceField, value: str) -> str:
        is_word = value in one.values and value.islower() and not one.shapes
        plain = value.replace("_", " ") if is_word else value
        is_own = language_of(value) == self.labels.language and not is_word
        return value if is_own else word_in(self.labels.language, one.values.get(value, ()), plain)

    def _words(self, names: Collection[str]) -> dict[str, dict[str, str]]:
        fields = [one for one in self.reader.bound.fields.fields if one.name in names]
        words = {one.name: {v: word for v in one.values if (word := self._worded(one, v)) != v} for one in fields}
        return {name: known for name, known in words.items() if known}

    def _cell(self, name: str, cell: Any) -> Any:
        one = self.reader.bound.fields.by_name.get(name)
        if isinstance(cell, list | dict):
            return json.dumps(cell, ensure_ascii=False)
        if isinstance(cell, str) and (one is None or one.type == "time") and ":" in cell:
            with suppress(ValueError, OverflowError):
                moment: datetime = as_type(cell, "time", self.reader.kept_in)
                return f"{self.reader.crossing.clock.local(moment):%Y-%m-%d %H:%M}"
        return cell

    def _spelled(self, row: Mapping[str, Any]) -> list[tuple[str, str]]:
        named = self.reader.bound.fields.by_name
        known = {name: named.get(name) or SourceField(name=name, words=(name,)) for name in row}
        cells = ((known[name], cell) for name, cell in row.items() if cell not in (None, ""))
        return [(word_in(self.labels.language, one.words), self._value(one, cell)) for one, cell in cells]


def _plain(figures: Figures) -> Figures:
    def plain(name: str, value: Any) -> Any:
        if not isinstance(value, Decimal):
            return value
        rounded = round(value, 1 if name.endswith(("_share", "_percent")) else 2 if abs(value) >= 1 else 4)
        return int(rounded) if rounded == int(rounded) else float(rounded)

    return {name: plain(name, value) for name, value in figures.items()}
