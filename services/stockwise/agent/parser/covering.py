"""Searches for the ways to give every token a job, under one subject. Only the likeliest few are carried on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from stockwise.agent.parser.clues import Evidence
from stockwise.agent.parser.matching import Atom, Layout, Option, Use
from stockwise.agent.parser.subjects import Subject
from stockwise.agent.parser.tokens import STOP

_MOST_SUBJECTS = 4
_LISTING = ("and", "versus", "or", STOP, "how_many")


class Cover(NamedTuple):
    score: float
    taken: int
    """The atoms that have a job."""
    banned: int
    """Those of the senses that were not chosen."""
    uses: tuple[Use, ...]
    options: tuple[Option | None, ...]
    """The sense of each token so far. None: it is left over."""
    absorbed: tuple[Atom, ...]


class Search:
    def __init__(self, layout: Layout, evidence: Evidence, subject: Subject, uses: Sequence[Use], spare: int) -> None:
        """`uses` are those that fit the subject. At most `spare` tokens may be left over."""
        self.subject, self._name = subject, subject.name
        self._layout, self._evidence, self._all_uses, self._spare = layout, evidence, uses, spare
        self._may_absorb = subject.absorbs.union(*(use.absorbs for use in uses))
        usable = 0
        for use in uses:
            usable |= use.bits
        self._options = [
            [one for one in options if all(atom.bit & usable or atom.concept in self._may_absorb for atom in one.firm)]
            for options in layout.options
        ]

    @property
    def is_possible(self) -> bool:
        return sum(not options for options in self._options) <= self._spare

    def covers(self, heads: Sequence[Use | None], beam: int) -> list[Cover]:
        self._uses: dict[int, list[Use]] = defaultdict(list)
        for use in self._all_uses:
            for atom in use.atoms:
                self._uses[atom.bit].append(use)
        start = Cover(self._evidence.subject(self._name), 0, 0, (), (), ())
        covers = [self._with(start, head) if head else start for head in heads]
        for at, options in enumerate(self._options):
            best: dict[object, Cover] = {}
            longer = [one for cover in covers for one in self._on(cover, at, options)]
            for cover in sorted(longer, key=itemgetter(0), reverse=True):
                best.setdefault((cover.taken, cover.banned, frozenset(cover.uses)), cover)
                if len(best) == beam:
                    break
            covers = list(best.values())
        covers = [cover for cover in covers if all(self._absorbs(cover, atom) for atom in cover.absorbed)]
        # What only light words suggest, or none at all, may be meant as well.
        implied = [use for use in self._all_uses if not (use.firm or use.pattern.rule.asks)]
        return covers + [self._with(cover, use) for cover in covers for use in implied if not use.bits & cover.banned]

    def _with(self, cover: Cover, use: Use) -> Cover:
        score, taken, banned, uses, options, absorbed = cover
        score += self._evidence.use(use, self._name)
        score += self._evidence.further().score if uses and use.pattern.rule.asks else 0
        return Cover(score, taken | use.firm, banned | use.rivals, (*uses, use), options, absorbed)

    def _on(self, cover: Cover, at: int, options: Sequence[Option]) -> Iterator[Cover]:
        """With each sense of the next token."""
        score, taken, banned, uses, chosen, absorbed = cover
        plainest = None
        for option in options:
            if option.bits & banned or (plainest and not option.firm):
                continue
            # Light senses do not rule one another out.
            ruled_out = option.rivals if option.firm else self._layout.firm_senses[at]
            weight = self._evidence.sense(option, self._name)
            longer = Cover(score + weight, taken, banned | ruled_out, uses, (*chosen, option), absorbed)
            if option.firm:
                yield from self._employed(longer, option.firm)
            else:
                plainest = option
                yield longer
        if self._spare and not plainest and chosen.count(None) < self._spare:
            bits = sum(option.bits for option in self._layout.options[at])
            if not bits & taken:
                yield Cover(
                    score + self._evidence.left_over(at).score, taken, banned | bits, uses, (*chosen, None), absorbed
                )

    def _employed(self, cover: Cover, atoms: Sequence[Atom]) -> Iterator[Cover]:
        atom = next((one for one in atoms if not one.bit & cover.taken), None)
        if atom is None:
            yield cover
            return
        score, taken, banned, uses, options, absorbed = cover
        for use in self._uses.get(atom.bit, ()):
            if not (use.firm & taken or use.bits & banned) and (not use.pattern.rule.asks or self._joins(use, uses)):
                yield from self._employed(self._with(cover, use), atoms)
        if atom.concept in self._may_absorb and (atom.concept in self._by_modifiers or self._absorbs(cover, atom)):
            score += self._evidence.absorbed(atom, self._name)
            yield from self._employed(Cover(score, taken | atom.bit, banned, uses, options, (*absorbed, atom)), atoms)

    @cached_property
    def _by_modifiers(self) -> frozenset[str]:
        """What a rule that is still to come may absorb."""
        return frozenset().union(*(use.absorbs for use in self._all_uses if not use.pattern.rule.asks))

    def _absorbs(self, cover: Cover, atom: Atom) -> bool:
        return atom.concept in self.subject.absorbs or any(atom.concept in use.absorbs for use in cover.uses)

    def _joins(self, head: Use, uses: Sequence[Use]) -> bool:
        """A further measure comes after the others, as in "received, shipped and left"."""
        heads = [use for use in uses if use.pattern.rule.asks]
        if head.pattern.rule.where or not (0 < len(heads) < _MOST_SUBJECTS and self.subject.measure):
            return False
        last, first = (max((atom.token for atom in use.atoms), default=-1) for use in (heads[-1], head))
        between = self._layout.concepts[last + 1 : first]
        is_new = all(use.pattern.rule.asks != head.pattern.rule.asks for use in heads)
        return is_new and 0 <= last < first and (not between or any(concept in _LISTING for concept in between))
