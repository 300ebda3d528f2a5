"""Says a form back: as the parts that a page shows for controls, and in one line for a choice."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from stockwise.agent.parser.forms import COMPARISON_FIELDS, ME, Filter, Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.subjects import STEPS
from stockwise.agent.parser.vocabulary import LANGUAGE_FOLDER
from stockwise_shared._internal.contracts.mentions import Column
from stockwise_shared._internal.text.phrases import Phrases
from stockwise_shared.messages import Part, Role, Understood

phrases = Phrases(LANGUAGE_FOLDER)


class Describer:
    def __init__(self, known: Knowledge, language: str, role: Role, columns: Mapping[str, Column]) -> None:
        self._known, self._language, self._role, self._columns = known, language, role, columns

    def say(self, key: str, /, **values: Any) -> str:
        return phrases.say(self._language, f"replies.{key}", **values)

    def entries(self, name: str) -> Any:
        return phrases.file(self._language, "replies")[name]

    def line(self, forms: Sequence[Form]) -> str:
        return self.say("parts.line", forms=[[part.label for part in self._parts(form)] for form in forms])

    def understood(self, form: Form) -> Understood:
        subject = self._known.subjects[form.asks[0]]
        # What is narrowed to one thing would make one group.
        settled = {*form.by, *(one.field for one in form.where if one.op == "is" and len(one.value) == 1)}
        offered = [name for name in (*self._known.concepts.offered_splits, *self._columns) if name not in settled]
        splits = [
            name
            for name in offered
            if all(self._known.subjects[one].is_split_by(name, self._columns) for one in form.asks)
            and (name not in STEPS or (subject.timing == "period" and not (form.compare or form.compare_from)))
            and (name in self._columns or self._role in self._known.declared.dimensions[name].roles)
        ]
        # A batch is of one product.
        deeper = (name for name in subject.members if name in splits and not (name == "product" and "batch" in settled))
        drills_to = None if subject.described.lists or not form.by else next(deeper, None)
        parts = list(self._parts(form))
        if self._known.writes(subject):
            # With a part less, a write would reach further.
            parts = [part.model_copy(update={"without": None}) for part in parts]
        return Understood(
            form=form.written(),
            parts=parts,
            splits={name: self.name(name) for name in splits},
            drills_to=drills_to,
            drilled=self._drilled(form, drills_to).written() if form.by else None,
            dated=subject.timing != "now",
            of_now=subject.timing != "period",
        )

    def _drilled(self, form: Form, by: str | None) -> Form:
        whole = form.but(**self._whole(form))
        if by:
            return whole.but(by=(by,))
        # A list has no room for these, and a figure keeps them.
        is_figure = form.asks[1:] or form.part or form.per or form.compare or form.compare_from
        return whole.but(by=(), listed=not is_figure)

    def name(self, name: str) -> str:
        declared = self._known.declared
        if name in self.entries("subjects"):
            return str(self.entries("subjects")[name])
        if (base := name.removesuffix("_change")) != name and base in declared.measures:
            return self.say("parts.change", name=self.name(base))
        known = declared.dimensions.get(name) or declared.measures.get(name.partition("_per_")[0])
        known = declared.measures.get(name) if name not in declared.dimensions and name in declared.measures else known
        return known.words[self._language] if known else name

    def _parts(self, form: Form) -> Iterator[Part]:
        def part(job: str, label: str, **without: Any) -> Part:
            return Part.model_validate({"job": job, "label": label, "without": form.but(**without).written()})

        subject = self._known.subjects[form.asks[0]]
        rows = self._known.declared.rows.get(subject.described.lists or "") if form.listed else None
        names = [rows.words[self._language]] if rows else [self._measure(name) for name in form.asks]
        yield Part(job="measure", label=self.say("parts.measure", names=names, per=form.per and self.name(form.per)))
        for name in form.by:
            by = tuple(one for one in form.by if one != name)
            yield part(
                "split", self.say("parts.split", name=self.name(name)), by=by, **({} if by else self._whole(form))
            )
        for one in form.where:
            yield part("filter", self._filter(one), where=tuple(other for other in form.where if other is not one))
        if form.has_period:
            dated = form.dated_by if subject.described.lists else None
            ends = {"first": form.date_from, "last": form.date_to, "start": form.time_from, "end": form.time_to}
            yield Part(
                job="period", label=self.say("parts.period", **ends, dated=dated), without=form.timeless().written()
            )
        if form.compare or form.compare_from:
            label = self.say("parts.comparison", way=form.compare, first=form.compare_from, last=form.compare_to)
            yield part("comparison", label, **dict.fromkeys(COMPARISON_FIELDS))
        if form.share or form.part:
            yield part("share", self.say("parts.share", parts=[*map(self._filter, form.part)]), share=False, part=())
        if form.order or form.limit:
            by_what = None if form.order in (None, *form.asks) else form.order
            name = self.name(by_what) if by_what and by_what != "date" else ""
            label = self.say("parts.order", dated=by_what == "date", name=name, rising=form.rising, limit=form.limit)
            yield part("order", label, order=None, rising=False, limit=None)

    def _measure(self, name: str) -> str:
        measure = self._known.declared.measures.get(name)
        return measure.words[self._language] if measure else self.name(name)

    def _whole(self, form: Form) -> dict[str, Any]:
        """What goes with a form's last split."""
        of_rows, measures = self._known.subjects[form.asks[0]].filters, self._known.declared.measures
        where = tuple(
            one for one in form.where if one.field in of_rows or one.field.removesuffix("_change") not in measures
        )
        return {"order": None, "rising": False, "limit": None, "share": False, "where": where}

    def _filter(self, one: Filter) -> str:
        name = self.name(one.field)
        if one.query:
            return self.say("parts.among", name=name, inner=self.line([one.query]), row=next(iter(one.value), None))
        dimension = self._known.declared.dimensions.get(one.field)
        words = dimension.values.get(self._language, {}) if dimension else {}
        own = {ME: self.say("parts.me"), None: self.say("parts.nobody")}
        values = [one.label] if one.label else [own.get(v) or words.get(str(v), v) for v in one.value]  # type: ignore[arg-type]
        return self.say("parts.filter", name=name, op=one.op, values=values)
