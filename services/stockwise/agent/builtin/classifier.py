"""A linear model over a question's tokens. Using it needs only its arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import NDArray

from stockwise.agent.builtin.tokens import PLAIN, STOP, UNKNOWN, Token

OUTSIDE = "outside"
"""The label of questions that no tool answers."""

_UNTELLING = frozenset({PLAIN, STOP, UNKNOWN, "the", "be", "of", "opener", "greeting", "thanks", "story", "we"})
_UNPLACING = frozenset({PLAIN, "the", "opener", "be", "we", "whether", "now", "still", "total"})


def features(tokens: Sequence[Token]) -> set[str]:
    """Concepts carry over between wordings and languages; the words themselves break ties."""
    names = [token.name for token in tokens if token.symbol not in _UNTELLING]
    return {
        *names,
        *(f"{token.name}.{token.shade}" for token in tokens if token.is_value and token.shade),
        *(f"{a}>{b}" for a, b in pairwise(["^", *names, "$"])),
        *(f"{a}+{b}" for a, b in combinations(sorted(set(names)), 2)),
        *(f"'{token.text}" for token in tokens if token.symbol[0] not in "@#" and token.symbol != STOP),
    }


def surroundings(tokens: Sequence[Token], at: int) -> str:
    """What stands on either side of a token, to tell whether a name may stand there."""
    before = next((t.name for t in reversed(tokens[:at]) if t.symbol not in _UNPLACING), STOP)
    after = next((t.name for t in tokens[at + 1 :] if t.symbol not in _UNPLACING), STOP)
    return f"{before} _ {after}"


@dataclass(frozen=True)
class Classifier:
    labels: list[str]
    rows: dict[str, int]
    weights: NDArray[np.float32]
    """A row for each feature, then one of biases."""
    name_places: frozenset[str]
    """The surroundings in which the examples name a product."""
    met: frozenset[str]
    """Each label with each word of its examples that the vocabulary lacks."""

    def rank(self, tokens: Sequence[Token]) -> list[tuple[str, float]]:
        rows = sorted(self.rows[feature] for feature in features(tokens) if feature in self.rows)
        scores = self.weights[[*rows, -1]].sum(axis=0)
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        return [(self.labels[i], float(odds[i])) for i in np.argsort(-odds)]

    def expects_name(self, tokens: Sequence[Token], at: int) -> bool:
        return surroundings(tokens, at) in self.name_places

    def has_met(self, label: str, token: Token) -> bool:
        return f"{label} {token.text}" in self.met

    def to_bytes(self) -> bytes:
        lists = (self.labels, list(self.rows), sorted(self.name_places), sorted(self.met))
        file = BytesIO()
        np.savez(file, self.weights, *map(_packed, lists))
        return file.getvalue()

    @classmethod
    def from_bytes(cls, saved: bytes) -> "Classifier":
        with np.load(BytesIO(saved), allow_pickle=False) as arrays:
            weights, *packed = arrays.values()
        labels, rows, places, met = (array.tobytes().decode().split("\n") for array in packed)
        return cls(labels, {name: row for row, name in enumerate(rows)}, weights, frozenset(places), frozenset(met))


def _packed(lines: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)
