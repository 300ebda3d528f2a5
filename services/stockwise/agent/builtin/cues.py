"""The notation in which a tool's rules name what a question must say.

Terms are apart by spaces, and all must be said, anywhere. `a|b` is either; `a>b` is `a` with `b` next; `~a` is that
`a` is not said. Terms after a `/` must be said too, but are left for other rules to honour.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from stockwise.agent.builtin.tokens import Token

_Chain = tuple[frozenset[str], ...]


@dataclass(frozen=True)
class Cue:
    spent: tuple[_Chain, ...]
    beside: tuple[_Chain, ...]
    absent: frozenset[str]

    @classmethod
    def parse(cls, text: str) -> "Cue":
        spent, _, beside = text.partition("/")
        absent = (name for term in text.split() if term[0] == "~" for name in term[1:].split("|"))
        return cls(_chains(spent), _chains(beside), frozenset(absent))

    @property
    def names(self) -> frozenset[str]:
        return self.absent.union(*(step for chain in (*self.spent, *self.beside) for step in chain))

    def find(self, tokens: Sequence[Token], light: frozenset[str], taken: set[int]) -> set[int] | None:
        """The places of the tokens that this cue honours, or None if the question does not say it."""
        if self.absent and any(token.is_any(self.absent) for token in tokens):
            return None
        found: set[int] = set()
        for chain in self.spent:
            places = {at for run in _runs(chain, tokens, light) if taken.isdisjoint(run) for at in run}
            if not places:
                return None
            found |= places
        if not all(_runs(chain, tokens, light) for chain in self.beside):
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
