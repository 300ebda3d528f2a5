"""Linear models over a question's tokens. Using them needs only their arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import combinations, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stockwise.agent.parser.tokens import PLAIN, STOP, UNKNOWN, Token

OUTSIDE = "outside"
"""The label of questions that no tool answers."""
QUESTION, REMARK, CONDITION, EXCLUSION = "question", "remark", "condition", "exclusion"
"""The roles of a clause."""

_UNTELLING = frozenset(
    {PLAIN, STOP, UNKNOWN, "the", "be", "of", "opener", "greeting", "thanks", "story", "vague", "we"}
)
_UNPLACING = frozenset({PLAIN, "the", "opener", "be", "we", "whether", "now", "still", "total"})
_SMALL_WORDS = frozenset({PLAIN, "the", "be", "of", "we", "did", "refer", "please", "follow"})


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


def clause_features(clause: Sequence[Token]) -> set[str]:
    """A clause's role shows in its small words and their order, which the intents have no use for."""
    said = [token for token in clause if token.symbol != STOP]
    names = [token.name for token in said]
    words = [token.text if token.symbol in _SMALL_WORDS else token.name for token in said]
    return {
        *names,
        *words,
        *(f"{a}>{b}" for run in (names, words) for a, b in pairwise(["^", *run, "$"])),
        *(f"'{token.text}" for token in said if token.symbol[0] not in "@#"),
        *("names" for token in said if token.is_thing),
        *("leaves out" for token in said if token.is_thing and token.negated),
        f"length {min(len(said), 7)}",
    }


def surroundings(tokens: Sequence[Token], at: int) -> str:
    """What stands on either side of a token, to tell whether a name may stand there."""
    before = next((t.name for t in reversed(tokens[:at]) if t.symbol not in _UNPLACING), STOP)
    after = next((t.name for t in tokens[at + 1 :] if t.symbol not in _UNPLACING), STOP)
    return f"{before} _ {after}"


@dataclass(frozen=True)
class Linear:
    labels: list[str]
    rows: dict[str, int]
    weights: NDArray[np.float32]
    """A row for each feature, then one of biases."""

    def rank(self, found: Iterable[str]) -> list[tuple[str, float]]:
        rows = sorted(self.rows[feature] for feature in found if feature in self.rows)
        scores = self.weights[[*rows, -1]].sum(axis=0)
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        return [(self.labels[i], float(odds[i])) for i in np.argsort(-odds)]


@dataclass(frozen=True)
class Classifier:
    intents: Linear
    clauses: Linear
    name_places: frozenset[str]
    """The surroundings in which the examples name a product."""
    met: frozenset[str]
    """Each label with each word of its examples that the vocabulary lacks."""

    def rank(self, tokens: Sequence[Token]) -> list[tuple[str, float]]:
        return self.intents.rank(features(tokens))

    def roles(self, clause: Sequence[Token]) -> dict[str, float]:
        return dict(self.clauses.rank(clause_features(clause)))

    def expects_name(self, tokens: Sequence[Token], at: int) -> bool:
        return surroundings(tokens, at) in self.name_places

    def has_met(self, label: str, token: Token) -> bool:
        return f"{label} {token.text}" in self.met

    def to_bytes(self) -> bytes:
        arrays = [_packed(sorted(self.name_places)), _packed(sorted(self.met))]
        for model in (self.intents, self.clauses):
            arrays += [_packed(model.labels), _packed(model.rows), model.weights]
        file = BytesIO()
        np.savez(file, *arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, saved: bytes) -> "Classifier":
        with np.load(BytesIO(saved), allow_pickle=False) as arrays:
            places, met, *models = arrays.values()
        intents, clauses = (
            Linear(_lines(labels), {name: row for row, name in enumerate(_lines(rows))}, weights)
            for labels, rows, weights in (models[:3], models[3:])
        )
        return cls(intents, clauses, frozenset(_lines(places)), frozenset(_lines(met)))


def _packed(lines: Iterable[str]) -> NDArray[Any]:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def _lines(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")
