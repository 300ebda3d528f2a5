"""The readings of one question: each subject that its words could name, with each way to use the rest."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from stockwise.agent.parser.building import Builder
from stockwise.agent.parser.clues import Evidence
from stockwise.agent.parser.covering import Cover, Search
from stockwise.agent.parser.drafts import Unfit, draft_of
from stockwise.agent.parser.expecting import Expectation
from stockwise.agent.parser.following import Before, starts
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.matching import Layout, Use
from stockwise.agent.parser.ranking import Reading, Weights, best_of_each
from stockwise.agent.parser.rules import ANY_DIMENSION
from stockwise.agent.parser.subjects import Subject
from stockwise.agent.parser.tokens import COLUMN, Token
from stockwise_shared._internal.contracts.mentions import Column

_FAR_BEHIND = 10
_NAMES_OF_WORK = ("operator", "order", "task", "wave")


@dataclass(frozen=True)
class Effort:
    """How much is tried for one text. These bound the time that any text can take."""

    subjects: int = 5
    unlikelier: float = 10
    """A subject is passed over if the network gives another this much more in log odds."""
    beam: int = 16
    forms: int = 5
    """For each subject."""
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
    def __init__(
        self, tokens: Sequence[Token], setting: Setting, expected: Expectation, before: Before | None, *, inside: bool
    ) -> None:
        """`inside`: the question before stands in the same text."""
        self._expected = expected
        self._setting, self._known, self._before, self._inside = setting, setting.known, before, inside
        self._layout = Layout(tokens, setting.known, before.echoes if before and not before.is_inner else ())
        self._evidence = Evidence(self._layout, setting.weights, setting.role, setting.today)
        self._builder = Builder(setting.known, setting.columns, self._layout.said)
        self._uses = self._layout.uses if before else _with_their_needs(self._layout.uses)

    def readings(self, spare: int = 0, *, refusals: bool = False) -> list[Reading]:
        """With at most `spare` tokens left over. Only a whole text can be one of the `refusals`."""
        heads: dict[str, list[Use | None]] = {}
        for use in self._uses:
            for name in use.pattern.rule.asks[:1]:
                heads.setdefault(name, []).append(use)
        if self._before and not self._before.is_inner:
            heads.setdefault(self._before.form.asks[0], []).append(None)
        whole = {name: heads.pop(name) for name in list(heads) if _is_refusal(self._known.subjects[name])}
        found = [self._refusal(head, name) for name in whole if refusals for head in whole[name] if head]
        effort, best = self._setting.effort, -math.inf
        built: set[tuple[frozenset[Use], str]] = set()
        spent: Counter[str] = Counter()
        for cover, subject in sorted(self._covers(heads, spare), key=lambda pair: -pair[0].score):
            if cover.score < best - _FAR_BEHIND and not effort.only:
                break
            if spent[subject.name] < 3 * effort.forms and (key := (frozenset(cover.uses), subject.name)) not in built:
                built.add(key)
                readings = list(self._built(cover, subject))
                # A cover that makes no form is soon seen through.
                spent[subject.name] += 3 if readings else 1
                found, best = found + readings, max(best, cover.score) if readings else best
        return best_of_each(found)

    def _covers(self, heads: Mapping[str, Sequence[Use | None]], spare: int) -> Iterator[tuple[Cover, Subject]]:
        for search in self._searches(heads, spare):
            for cover in search.covers(heads[search.subject.name], self._setting.effort.beam):
                if any(use.atoms for use in cover.uses) or cover.absorbed:
                    yield cover, search.subject

    def _searches(self, heads: Mapping[str, Sequence[Use | None]], spare: int) -> list[Search]:
        """For the subject of the question before, and for the likeliest others that could use every word."""
        layout, effort, subjects = self._layout, self._setting.effort, self._known.subjects
        modifiers = [use for use in self._uses if not use.pattern.rule.asks]
        is_list = not {"and", "or", "versus", "stop"}.isdisjoint(layout.concepts[:-1]) or len(layout.tokens) < 8
        measures = [
            head for name in heads if is_list and subjects[name].measure for head in heads[name] if head and head.atoms
        ]
        odds = {name: self._expected.of_subject(name) for name in heads if effort.only is None or name in effort.only}
        searches: list[Search] = []
        for name in sorted(odds, key=lambda name: (None not in heads[name], -odds[name])):
            if searches[1:] and odds[name] < max(odds[one.subject.name] for one in searches) - effort.unlikelier:
                break
            subject = subjects[name]
            own = [head for head in heads[name] if head]
            uses = [*(use for use in modifiers if self._fits(use, subject)), *(measures if subject.measure else ())]
            search = Search(layout, self._evidence, subject, list(dict.fromkeys([*uses, *own])), spare)
            searches += [search] * search.is_possible
            if len(searches) == effort.subjects:
                break
        return searches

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
                if self._forgets_the_asker(form, subject):
                    continue
                reading = reading or self._reading(cover, subject, inherits=not draft.asks)
                clues = self._evidence.form(form, draft, base)
                if before:
                    clues += self._evidence.way(way, form.asks[0], before.form.asks[0], self._inside)
                score = cover.score + sum(one.score for one in clues)
                yield Reading((form,), (*reading.clues, *clues), score, reading.jobs, reading.left_over, reading.echoes)

    def _forgets_the_asker(self, form: Form, subject: Subject) -> bool:
        """Of work, an operator's "I" and "my" are a condition, unless the work is named."""
        if self._setting.role != "operator" or subject.groups.isdisjoint(("rows.tasks", "rows.outbound")):
            return False
        is_named = any(one.field in _NAMES_OF_WORK for one in form.where) or "operator" in form.by
        return not is_named and any(token.meaning("mine") for token in self._layout.tokens)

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


def _with_their_needs(uses: Sequence[Use]) -> list[Use]:
    """With no question before it, a rule can only have what it needs from the others."""
    given = {name for use in uses for name in use.pattern.rule.where}
    for use in uses:
        given.update(atom.concept for atom in use.atoms)
        given.update(atom.value.field for atom in use.atoms if atom.concept[0] == "@")
        given.update((use.pattern.rule.bound, use.pattern.rule.period))
    return [use for use in uses if not (use.pattern.rule.needs and given.isdisjoint(use.pattern.rule.needs))]
