"""The notation in which a tool's rules name what a question must say.

Terms are apart by spaces, and all must be said, anywhere. `a|b` is either; `a>b` is `a` with `b` next; `~a` is that
`a` is not said. Terms after a `/` must be said too, but are left for other rules to honour.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from stockwise.agent.parser.tokens import Token

_Chain = tuple[frozenset[str], ...]


@dataclass(frozen=True)
class Cue:
    spent: tuple[_Chain, ...]
    beside: tuple[_Chain, ...]
    absent: tuple[_Chain, ...]

    @classmethod
    def parse(cls, text: str) -> "Cue":
        spent, _, beside = text.partition("/")
        absent = " ".join(term[1:] for term in text.split() if term[0] == "~")
        return cls(_chains(spent), _chains(beside), _chains(absent))

    @property
    def names(self) -> frozenset[str]:
        return frozenset().union(*(step for chain in (*self.spent, *self.beside, *self.absent) for step in chain))

    @property
    def is_one_word(self) -> bool:
        return [len(chain) for chain in (*self.spent, *self.beside, *self.absent)] == [1]

    def find(self, tokens: Sequence[Token], light: frozenset[str], taken: set[int]) -> set[int] | None:
        """The places of the tokens that this cue honours, or None if the question does not say it."""
        found: set[int] = set()
        for chain in self.spent:
            places = {at for run in _runs(chain, tokens, light) if taken.isdisjoint(run) for at in run}
            if not places:
                return None
            found |= places
        if not all(_runs(chain, tokens, light) for chain in self.beside):
            return None
        if any(_runs(chain, tokens, light) for chain in self.absent):
            return None
        # A light word may serve several cues.
        return {at for at in found if tokens[at].symbol not in light}


def _chains(text: str) -> tuple[_Chain, ...]:
    terms = (term for term in text.split() if term[0] != "~")
    return tuple(tuple(frozenset(step.split("|")) for step in term.split(">")) for term in terms)


def _runs(chain: _Chain, tokens: Sequence[Token], light: frozenset[str]) -> list[list[int]]:
    runs = [[at] for at, token in enumerate(tokens) if token.is_any(chain[0])]
    for step in chain[1:]:
        longer = []
        for run in runs:
            rest = range(run[-1] + 1, len(tokens))
            at = next((i for i in rest if tokens[i].is_any(step) or tokens[i].symbol not in light), None)
            if at is not None and tokens[at].is_any(step):
                longer.append([*run, at])
        runs = longer
    return runs
