"""The readings of one question: each subject that its words could name, with each way to use the rest."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from stockwise.agent.parser.building import Builder
from stockwise.agent.parser.clues import Evidence
from stockwise.agent.parser.covering import Cover, Search
from stockwise.agent.parser.drafts import Unfit, draft_of
from stockwise.agent.parser.following import Before, starts
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.matching import Layout, Use
from stockwise.agent.parser.ranking import Reading, Weights, best_of_each
from stockwise.agent.parser.rules import ANY_DIMENSION
from stockwise.agent.parser.subjects import Subject
from stockwise.agent.parser.tokens import COLUMN, Token
from stockwise_shared._internal.contracts.mentions import Column

_FAR_BEHIND = 8


@dataclass(frozen=True)
class Effort:
    """How much is tried for one text. These bound the time that any text can take."""

    subjects: int = 6
    beam: int = 14
    forms: int = 10
    parts: int = 12
    """Runs of tokens, each read as a question."""
    only: frozenset[str] | None = None
    """For training: the subjects of the reading that is sought."""


@dataclass(frozen=True)
class Setting:
    """What is the same for every part of one text."""

    known: Knowledge
    weights: Weights
    columns: Mapping[str, Column]
    role: str
    today: date
    effort: Effort = Effort()


class Composer:
    def __init__(self, tokens: Sequence[Token], setting: Setting, before: Before | None, *, inside: bool) -> None:
        """`inside`: the question before stands in the same text."""
        self._setting, self._known, self._before, self._inside = setting, setting.known, before, inside
        self._layout = Layout(tokens, setting.known, before.echoes if before and not before.is_inner else ())
        self._evidence = Evidence(self._layout, setting.weights, setting.role, setting.today)
        self._builder = Builder(setting.known, setting.columns, self._layout.said)

    def readings(self, spare: int = 0, *, refusals: bool = False) -> list[Reading]:
        """With at most `spare` tokens left over. Only a whole text can be one of the `refusals`."""
        heads: dict[str, list[Use | None]] = {}
        for use in self._layout.uses:
            for name in use.pattern.rule.asks[:1]:
                heads.setdefault(name, []).append(use)
        if self._before and not self._before.is_inner:
            heads.setdefault(self._before.form.asks[0], []).append(None)
        whole = {name: heads.pop(name) for name in list(heads) if _is_refusal(self._known.subjects[name])}
        found = [self._refusal(head, name) for name in whole if refusals for head in whole[name] if head]
        effort, fitting, best = self._setting.effort, 0, -math.inf
        built: set[tuple[frozenset[Use], str]] = set()
        for cover, subject in sorted(self._covers(heads, spare), key=lambda pair: -pair[0].score):
            if (
                fitting == effort.forms
                or len(built) == 3 * effort.forms
                or (cover.score < best - _FAR_BEHIND and not effort.only)
            ):
                break
            if (key := (frozenset(cover.uses), subject.name)) not in built:
                built.add(key)
                if readings := list(self._built(cover, subject)):
                    found, fitting, best = found + readings, fitting + 1, max(best, cover.score)
        return best_of_each(found)

    def _covers(self, heads: Mapping[str, Sequence[Use | None]], spare: int) -> Iterator[tuple[Cover, Subject]]:
        layout, effort, subjects = self._layout, self._setting.effort, self._known.subjects
        if sum(not options for options in layout.options) > spare:
            return
        modifiers = [use for use in layout.uses if not use.pattern.rule.asks]
        is_list = not layout.said.isdisjoint(("and", "or", "versus", "stop", "how_many")) or len(layout.tokens) < 8
        measures = [
            head for name in heads if is_list and subjects[name].measure for head in heads[name] if head and head.atoms
        ]
        searches = []
        for name in heads if effort.only is None else effort.only.intersection(heads):
            subject = subjects[name]
            own = [head for head in heads[name] if head]
            uses = [*(use for use in modifiers if self._fits(use, subject)), *(measures if subject.measure else ())]
            search = Search(layout, self._evidence, subject, list(dict.fromkeys([*uses, *own])), spare)
            searches += [search] * search.is_possible
        if len(searches) > effort.subjects:
            searches.sort(key=lambda one: (None not in heads[one.subject.name], -one.promise(heads[one.subject.name])))
        for search in searches[: effort.subjects]:
            for cover in search.covers(heads[search.subject.name], effort.beam):
                if any(use.atoms for use in cover.uses) or cover.absorbed:
                    yield cover, search.subject

    def _refusal(self, head: Use, subject: str) -> Reading:
        """What is refused is refused whatever else the text says."""
        clues = self._evidence.of_cover((head,), (), (), subject)
        jobs = tuple((self._layout.tokens[atom.token], "measure") for atom in head.atoms if atom.token >= 0)
        return Reading((Form((subject,)),), tuple(clues), sum(one.score for one in clues), jobs)

    def _fits(self, use: Use, subject: Subject) -> bool:
        rule, columns = use.pattern.rule, self._setting.columns
        if rule.of and subject.groups.isdisjoint(rule.of):
            return False
        for atom, choices in zip(use.atoms, use.pattern.wanted, strict=True):
            if ANY_DIMENSION in choices and rule.dimension != "clear":
                if not subject.is_split_by(atom.value if atom.concept == COLUMN else atom.concept, columns):
                    return False
            elif atom.concept[0] == "@" and not (
                atom.value.field in subject.filters or subject.has(columns.get(atom.value.field))
            ):
                return False
        return True

    def _built(self, cover: Cover, subject: Subject) -> Iterator[Reading]:
        setting, before = self._setting, self._before
        try:
            draft = draft_of(cover.uses, setting.today)
        except Unfit:
            return
        head = frozenset(atom.concept for use in cover.uses if use.pattern.rule.asks for atom in use.atoms)
        plural, reading = self._is_plural(cover), None
        for way, base in starts(before, draft, head, self._known, setting.columns):
            for form in self._builder.forms(draft, base, plural=plural):
                reading = reading or self._reading(cover, subject, inherits=not draft.asks)
                clues = self._evidence.form(form, draft, base)
                if before:
                    clues += self._evidence.way(way, form.asks[0], before.form.asks[0], self._inside)
                score = cover.score + sum(one.score for one in clues)
                yield Reading((form,), (*reading.clues, *clues), score, reading.jobs, reading.left_over, reading.echoes)

    def _reading(self, cover: Cover, subject: Subject, *, inherits: bool) -> Reading:
        """All that the forms of one cover have in common."""
        said = {atom.concept for use in cover.uses for atom in use.atoms if atom.value is None}
        echoes = tuple(sorted(said.union(self._before.echoes if self._before and inherits else ())))
        clues = self._evidence.of_cover(cover.uses, cover.options, cover.absorbed, subject.name)
        left_over = tuple(token for token, one in zip(self._layout.tokens, cover.options, strict=True) if one is None)
        return Reading((), tuple(clues), cover.score, self._jobs(cover), left_over, echoes)

    def _is_plural(self, cover: Cover) -> bool:
        """Of the things that are ranked: those of a split, or else the subject's own."""
        splits = [use for use in cover.uses if use.pattern.job == "split"]
        nouns = (atom for use in splits or cover.uses for atom in use.atoms if atom.token >= 0)
        keys = (self._layout.tokens[atom.token].key for atom in nouns if atom.concept in self._known.concepts.plurals)
        return "plural" in self._layout.said or any(key.endswith("s") for key in keys)

    def _jobs(self, cover: Cover) -> tuple[tuple[Token, str], ...]:
        jobs = {atom.token: use.pattern.job for use in reversed(cover.uses) for atom in use.atoms}
        jobs = {atom.token: "repeat" for atom in cover.absorbed} | jobs
        return tuple(
            (token, jobs.get(at, "courtesy") if option else "left_over")
            for at, (token, option) in enumerate(zip(self._layout.tokens, cover.options, strict=True))
        )


def _is_refusal(subject: Subject) -> bool:
    return subject.described.reply and not subject.described.takes
