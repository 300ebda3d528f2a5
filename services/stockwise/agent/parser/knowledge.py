"""All that the parser knows: its grammar and words, joined to the declarations that the catalog brings."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from stockwise.agent.parser.dictionary import chinese_words
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.reader import Reader
from stockwise.agent.parser.rules import GRAMMAR_FOLDER, UNSAID, Pattern, Rule, Strict, Words, patterns_of, read_rules
from stockwise.agent.parser.subjects import Described, Subject, measured, unmeasured
from stockwise.agent.parser.vocabulary import Vocabulary, word_entries
from stockwise_shared._internal.contracts.declarations import QUERY_MEASURES, Declarations
from stockwise_shared._internal.text.phrases import read_yaml
from stockwise_shared.messages import Role, ToolKind, ToolSpec


class Concepts(Strict):
    """`grammar/concepts.yaml`"""

    light: Words
    cuts: Words
    relatives: Words
    plurals: Words
    labels: dict[str, Words]
    displaces: dict[str, Words]
    composed: Words
    offered_splits: Words


class Preset(Strict):
    asks: Words
    by: Words = ()
    where: dict[str, Any] = {}
    needs: Words = ()
    tool: str = QUERY_MEASURES
    arguments: dict[str, Any] = {}
    shows: Words = ()


class Tools(Strict):
    """`grammar/tools.yaml`"""

    arguments: dict[str, Words]
    columns: dict[str, Words]
    presets: list[Preset]


class Knowledge:
    source: str | None = None
    """The registered source that it is of, if not the warehouse."""

    def __init__(self, specs: Mapping[str, ToolSpec]) -> None:
        self.specs = specs
        self.declared = Declarations.model_validate(specs[QUERY_MEASURES].declarations)
        self.concepts = Concepts.model_validate(read_yaml(GRAMMAR_FOLDER / "concepts.yaml"))
        self.tools = Tools.model_validate(read_yaml(GRAMMAR_FOLDER / "tools.yaml"))
        self.light = frozenset(self.concepts.light)
        self.subjects = self._subjects()
        self.shows = {name: one.described.shows for name, one in self.subjects.items()}
        self.rules = [rule for rule in read_rules() if set(rule.asks) <= self.subjects.keys()]
        self.vocabulary = Vocabulary(self._by_their_names())
        self.reader = Reader(self.vocabulary, self.concepts.labels)
        self.patterns: dict[str, list[Pattern]] = defaultdict(list)
        """By each concept that they may open with."""
        for pattern in (pattern for rule in self.rules for pattern in patterns_of(rule)):
            for concept in pattern.wanted[0] if pattern.wanted else [UNSAID]:
                self.patterns[concept].append(pattern)

    @cached_property
    def declared_words(self) -> frozenset[str]:
        """Each word of a declaration's name, in the singular."""
        parts = (self.declared.rows, self.declared.measures, self.declared.dimensions)
        names = [name.lower() for part in parts for one in part.values() for name in one.words.values()]
        words = (word for name in names for word in (*name.split(), *(w for _, w in chinese_words(name))))
        return frozenset(word.removesuffix("s") for word in (*words, *(name.replace(" ", "") for name in names)))

    def allows(self, role: Role, form: Form) -> bool:
        """Only so that nothing is offered in vain. The executor decides."""
        subjects = [self.subjects[name] for name in form.asks]
        fields = (*form.by, *(one.field for one in form.where))
        return all(
            role in one.roles or role is Role.ADMIN
            for one in (
                *(subject.measure for subject in subjects),
                *(self.specs.get(subject.described.tool or "") for subject in subjects),
                *map(self.declared.dimensions.get, fields),
            )
            if one
        )

    def writes(self, subject: Subject) -> bool:
        return bool(subject.described.tool) and self.specs[str(subject.described.tool)].kind is ToolKind.OPERATION

    def missing(self, form: Form) -> str | None:
        """What its tool cannot do without."""
        given = {*(one.field for one in form.where), *dict(form.arguments)}
        needs = (one.split("|") for one in self.subjects[form.asks[0]].described.requires)
        return next((names[0] for names in needs if given.isdisjoint(names)), None)

    def _subjects(self) -> dict[str, Subject]:
        files = (read_yaml(path) for path in sorted(GRAMMAR_FOLDER.glob("subjects/*.yaml")))
        described = {name: Described.model_validate(one) for file in files for name, one in file.items()}
        others = {
            name: unmeasured(name, one, self.specs.get(one.tool or ""), self.tools.arguments, described["tools"].also)
            for name, one in described.items()
            if one.reply or one.tool in self.specs
        }
        return {name: measured(name, self.declared, described) for name in self.declared.measures} | others

    def _by_their_names(self) -> dict[str, list[str]]:
        """A measure or dimension that the grammar has not heard of is asked for by the words of its declaration."""
        heard = {*self.concepts.composed, *(name for rule in self.rules for name in rule.asks)}
        worded = {concept for written, _ in word_entries() for concept in written.split()}
        names = {}
        for name, measure in self.declared.measures.items():
            if name not in heard:
                names[f"measure.{name}"] = list(measure.words.values())
                self.rules.append(Rule(says=(f"measure.{name}",), asks=(name,)))
        for name, dimension in self.declared.dimensions.items():
            if name not in worded and name not in heard:
                names[name] = list(dimension.words.values())
        return names
