"""All that the parser knows of one source: the sources' grammar, joined to that source's fields."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from string import Template
from typing import Any

from stockwise.agent.parser.describing import phrases
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.knowledge import Knowledge, Tools
from stockwise.agent.parser.ranking import Weights
from stockwise.agent.parser.rules import UNSAID, Rule, patterns_of
from stockwise.agent.parser.sources.grammar import LOOSELY, ROW, fits, grammar
from stockwise.agent.parser.sources.lexicon import Lexicon
from stockwise.agent.parser.subjects import Described, Subject
from stockwise_shared._internal.contracts.declarations import (
    Declarations,
    DeclaredDimension,
    DeclaredMeasure,
    DeclaredRows,
)
from stockwise_shared._internal.contracts.source_fields import COUNT, ROWS, STEPS, SourceField, SourceFields, word_in
from stockwise_shared._internal.text.phrases import LANGUAGES
from stockwise_shared._internal.text.terms import spelled_out
from stockwise_shared.messages import Role, ToolSpec

_EVERYONE = tuple(Role)
_FAR = range(2, 5)


class Source:
    """What it takes to see whether a text is about it. Most of a shortlist never needs more."""

    def __init__(self, spec: ToolSpec, declared: SourceFields, base: Knowledge) -> None:
        self.name, self.spec, self.declared, self.base = spec.name, spec, declared, base
        self.fields = declared.by_name
        self.lexicon = Lexicon(spec, declared, base)
        self.has_columns = any(one.is_column for one in declared.fields)
        self.is_described = bool(self.has_columns or declared.row or spec.examples or spec.metrics)
        """More is known of it than a description."""
        self.has_unlisted_values = not declared.is_lookup and any(
            one.is_column and one.type == "text" and not (one.values or one.shapes or one.link)
            for one in declared.fields
        )
        """The catalog leaves out values that are many, or not everyone's."""
        self.open_parameters = [
            one for one in declared.fields if one.is_parameter and one.type == "text" and not one.values
        ]

    @cached_property
    def known(self) -> "SourceKnowledge":
        return SourceKnowledge(self)

    def missing(self, form: Form) -> list[str]:
        """The parameters that it cannot do without, and that the form does not give."""
        given = {one.field for one in form.where}
        given |= {self.fields[name].through or name for name in given & self.fields.keys()}
        required = (one for one in self.declared.fields if one.is_required)
        return [one.name for one in required if one.name not in given and not (one.is_dated and form.has_period)]

    def names_one_thing(self, name: str) -> bool:
        one = self.fields.get(name)
        return bool(one and (one.is_key or one.link in ("order", "inbound_order", "tracking_number")))


class SourceKnowledge(Knowledge):
    def __init__(self, source: Source) -> None:
        base, concepts = source.base, source.lexicon.concepts
        self._source, self.source, self.specs = source, source.name, {source.name: source.spec}
        self.vocabulary, self.reader, self.light = base.vocabulary, base.reader, base.light | {LOOSELY}
        self.tools = Tools(arguments={}, columns={}, presets=[])
        splits = [one for one in source.declared.fields if one.is_column and one.type in ("text", "boolean")]
        self._splits = [*(one.name for one in splits), *(STEPS if source.declared.dated_by else ())]
        self.concepts = base.concepts.model_copy(
            update={
                "displaces": {},
                "plurals": (ROW, *(concepts[one.name] for one in splits), *STEPS),
                "offered_splits": tuple(name for name in self._splits if not source.names_one_thing(name)),
            }
        )
        self.declared = self._declarations()
        self.subjects = {name: self._subject(name, one) for name, one in self.declared.measures.items()}
        self.shows = {}
        self.patterns = defaultdict(list)
        weights = dict(grammar().weights)
        for concept in concepts.values():
            weights |= {f"sense {sign}{concept}+{LOOSELY}": weights[LOOSELY] for sign in ("", "@", "#bound+")}
        for written in self._rules():
            weight, apart = written.pop("weight", 0), written.pop("apart", 0)
            if set((rule := Rule.model_validate(written)).asks) <= self.subjects.keys():
                for pattern in patterns_of(rule):
                    weights[f"rule {pattern.label}"] = weight
                    weights |= {f"rule.gap {pattern.label} {gap} False": apart for gap in _FAR if apart}
                    for concept in pattern.wanted[0] if pattern.wanted else [UNSAID]:
                        self.patterns[concept].append(pattern)
        self.weights = Weights(weights)

    def _declarations(self) -> Declarations:
        declared = self._source.declared

        def worded(function: str, words: tuple[str, ...]) -> dict[str, str]:
            return {
                language: phrases.say(language, f"sources.replies.{function}", name=word_in(language, words))
                for language in LANGUAGES
            }

        def measure(function: str, words: tuple[str, ...]) -> DeclaredMeasure:
            return DeclaredMeasure(
                roles=_EVERYONE,
                words=worded(function, words),
                rows=[ROWS],
                unit="count",
                is_amount=function in ("count", "sum"),
                timing="period" if any(one.is_dated for one in declared.fields) else "now",
            )

        def dimension(one: SourceField) -> DeclaredDimension:
            values = {lang: {v: word_in(lang, said, v) for v, said in one.values.items()} for lang in LANGUAGES}
            words = {language: word_in(language, one.words) for language in LANGUAGES}
            return DeclaredDimension(roles=_EVERYONE, words=words, values=values)

        rows = {one: word_in(one, declared.row, phrases.say(one, "sources.replies.row")) for one in LANGUAGES}
        measures = {f"{how}_{one.name}": measure(how, one.words) for one in declared.fields for how in one.functions}
        steps = {name: self._source.base.declared.dimensions[name] for name in STEPS}
        return Declarations(
            rows={ROWS: DeclaredRows(roles=_EVERYONE, words=rows, dates=[], splits=[], filters={})},
            measures={COUNT: measure("count", tuple(rows.values())), **measures},
            dimensions=steps | {one.name: dimension(one) for one in declared.fields},
        )

    def _subject(self, name: str, measure: DeclaredMeasure) -> Subject:
        declared, rules = self._source.declared, grammar()
        is_count = name == COUNT or name.startswith("distinct_")
        return Subject(
            name,
            Described(lists=ROWS if name == COUNT else None),
            groups=frozenset({name, "measures", *["counts"] * is_count}),
            absorbs=frozenset((*rules.also, *(rules.of_one_row if declared.is_lookup else ()))),
            members=(),
            filters=dict.fromkeys(self._source.fields, ()),
            splits=frozenset(self._splits),
            dates=frozenset(one.name for one in declared.fields if one.is_dated and one.is_column),
            timing=measure.timing,
            measure=measure,
        )

    def _rules(self) -> Iterator[dict[str, Any]]:
        source, rules = self._source, grammar()
        yield from map(dict, rules.rules["rows"])
        if things := [name for name in source.fields if source.names_one_thing(name)]:
            yield {"says": rules.of_one_row, "needs": things, "weight": -0.3}
        for one in source.declared.fields:
            concept = source.lexicon.concepts[one.name]
            values = {
                "field": concept,
                "value": f"@{concept}",
                "name": one.name,
                "usual": f"{'sum' if one.adds_up else 'avg'}_{one.name}",
                "beside": " ".join(sorted(source.lexicon.beside[one.name])),
            }
            yield from (_filled(rule, values) for kind in _kinds(one) for rule in rules.rules[kind])


def _kinds(one: SourceField) -> Iterator[str]:
    words = [*one.words, spelled_out(one.name)]
    if one.type == "text":
        yield from ("valued", "labelled")
        if one.link == "warehouse" or fits("origin", words):
            yield "origin"
        elif one.link == "customer" or fits("destination", words):
            yield "destination"
    if not one.is_column:
        yield from {"number": ["number_parameter"], "boolean": ["boolean"]}.get(one.type, ())
        return
    yield "date" if one.is_dated else one.type
    if one.type == "number" and not one.adds_up and not one.unit:
        yield "rating"
    is_partner = one.link in ("customer", "supplier", "partner")
    if one.type == "text" and not one.is_key and (is_partner or (not one.link and fits("person", one.words))):
        yield "far_person" if one.through else "person"


def _filled(written: Any, values: Mapping[str, str]) -> Any:
    if isinstance(written, dict):
        return {_filled(name, values): _filled(one, values) for name, one in written.items()}
    if isinstance(written, list):
        return [_filled(one, values) for one in written]
    return Template(written).substitute(values) if isinstance(written, str) else written
