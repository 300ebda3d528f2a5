"""Finds every place in a run of tokens where a rule could apply."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, product
from typing import Any

from stockwise.agent.parser.knowledge import Knowledge
from stockwise.agent.parser.rules import ANY_DIMENSION, ANY_NAME, UNSAID, Pattern, Term
from stockwise.agent.parser.tokens import COLUMN, STOP, Token

_MOST_PLACES = 8
"""For one pattern. Only a text that repeats itself has more."""


@dataclass(frozen=True, slots=True, eq=False)
class Atom:
    """One concept of one sense of a token. A set of atoms is the sum of their bits."""

    concept: str
    value: Any
    token: int
    bit: int
    rivals: int
    """The atoms of the token's other senses."""
    is_light: bool


@dataclass(frozen=True, slots=True, eq=False)
class Option:
    """One sense of a token."""

    token: int
    rank: int
    label: str
    firm: tuple[Atom, ...]
    """The atoms that must each be given a job."""
    bits: int
    rivals: int


@dataclass(frozen=True, slots=True, eq=False)
class Use:
    """A pattern, at one place."""

    pattern: Pattern
    atoms: tuple[Atom, ...]
    bits: int
    firm: int
    rivals: int
    absorbs: frozenset[str]
    """Concepts that say nothing more beside it."""


class Layout:
    def __init__(self, tokens: Sequence[Token], known: Knowledge, echoes: Sequence[str] = ()) -> None:
        """`echoes` are concepts of the question before, which a subject's rule may count on unsaid."""
        self.tokens, self._known, self.light = tokens, known, known.light
        self._atoms: dict[str, list[Atom]] = defaultdict(list)
        self._bit = 1
        self.options = [self._options(at, token) for at, token in enumerate(tokens)]
        self.firm_senses = [sum(one.bits for one in options if one.firm) for options in self.options]
        self.concepts = [token.concept for token in tokens]
        self.said = frozenset(one.concept for t in tokens if t.concept != "unknown" for one in t.senses[0])
        self._echoes = {one: Atom(one, None, -1, 0, 0, True) for one in echoes if one not in self._atoms}
        self._passable = [any(not one.firm and one.label != STOP for one in options) for options in self.options]
        self._fitting = cache(self._find)
        self.uses = list(self._uses())

    def _options(self, at: int, token: Token) -> list[Option]:
        light, dimensions = self._known.light, self._known.declared.dimensions
        firsts = [self._bit << sum(map(len, token.senses[:rank])) for rank in range(len(token.senses) + 1)]
        self._bit = firsts[-1]
        options: list[Option] = []
        for rank, sense in enumerate(token.senses):
            bits = firsts[rank + 1] - firsts[rank]
            rivals = firsts[-1] - firsts[0] - bits
            atoms = [Atom(*one, at, firsts[rank] << n, rivals, one.concept in light) for n, one in enumerate(sense)]
            for atom in atoms:
                self._atoms[atom.concept].append(atom)
                if atom.concept[0] == "@":
                    self._atoms[ANY_NAME].append(atom)
                elif atom.concept == COLUMN or atom.concept in dimensions:
                    self._atoms[ANY_DIMENSION].append(atom)
            label = "+".join(atom.concept for atom in atoms) or "plain"
            options.append(Option(at, rank, label, tuple(atom for atom in atoms if not atom.is_light), bits, rivals))
        return options

    def _uses(self) -> Iterator[Use]:
        present = {UNSAID, *self._atoms, *self._echoes}
        patterns = dict.fromkeys(one for concept in sorted(present) for one in self._known.patterns.get(concept, ()))
        for pattern in patterns:
            if not any(map(present.isdisjoint, pattern.wanted)) and self.said.isdisjoint(pattern.rule.never):
                places = product(*(self._chains(term, bool(pattern.rule.asks)) for term in pattern.terms))
                yield from islice(filter(None, (_use(pattern, sum(chains, ())) for chains in places)), _MOST_PLACES)

    def _find(self, choices: frozenset[str]) -> list[Atom]:
        return sorted((atom for one in choices for atom in self._atoms.get(one, ())), key=lambda atom: atom.bit)

    def _chains(self, term: Term, may_echo: bool) -> list[tuple[Atom, ...]]:
        fitting = self._fitting
        chains: list[tuple[Atom, ...]] = [(atom,) for atom in fitting(term[0])]
        for choices in term[1:]:
            chains = [(*chain, atom) for chain in chains for atom in fitting(choices) if self._follows(chain[-1], atom)]
        if may_echo and not chains and len(term) == 1:
            chains += [(self._echoes[one],) for one in sorted(term[0]) if one in self._echoes][:1]
        return chains

    def _follows(self, first: Atom, second: Atom) -> bool:
        return first.bit < second.bit and all(self._passable[first.token + 1 : second.token])


def _use(pattern: Pattern, atoms: tuple[Atom, ...]) -> Use | None:
    bits = rivals = firm = 0
    for atom in atoms:
        if atom.bit & (bits | rivals):
            return None
        bits, rivals, firm = bits | atom.bit, rivals | atom.rivals, firm | atom.bit * (not atom.is_light)
    if not firm and any(atom.token < 0 for atom in atoms):
        # An echo alone says nothing.
        return None
    said = {atom.concept for atom in atoms if atom.concept[0] not in "@#" and atom.concept != "not"}
    # A name makes the word for its kind needless, as in "customer Acme".
    kinds = {atom.value.field for atom in atoms if atom.concept[0] == "@"}
    return Use(pattern, atoms, bits, firm, rivals, pattern.rule.absorbs | said | kinds)
