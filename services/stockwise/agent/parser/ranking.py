"""How likely a reading is: a sum of weights, one for each clue. The weights are learnt from labelled questions."""

import gzip
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.tokens import Token

WEIGHTS_FILE = Path(__file__).with_name("weights.json.gz")
SURE = 0.8
"""A reading is answered if it is at least this likely. Otherwise the likeliest few are offered."""
_SLIGHT = 0.01
_WITH = " & "
_MOST_WEIGHED = 3


@dataclass(frozen=True, slots=True)
class Clues:
    names: Sequence[str]
    score: float
    subject: str | None = None
    """Where it is given, each clue is its name with this subject."""

    def in_full(self) -> Sequence[str]:
        return [f"{name}{_WITH}{self.subject}" for name in self.names] if self.subject else self.names


@dataclass(frozen=True, slots=True)
class Reading:
    forms: tuple[Form, ...]
    """One for each question in the text. None at all: the text is not understood."""
    clues: tuple[Clues, ...]
    score: float
    jobs: tuple[tuple[Token, str], ...] = ()
    left_over: tuple[Token, ...] = ()
    echoes: tuple[str, ...] = ()
    """The concepts of its last question."""

    def plus(self, other: "Reading", clues: Clues, *, asked: bool = True) -> "Reading":
        """`asked` is false where this one only says which things the other is about."""
        return Reading(
            (*self.forms, *other.forms) if asked else other.forms,
            (*self.clues, *other.clues, clues),
            self.score + other.score + clues.score,
            self.jobs + other.jobs,
            self.left_over + other.left_over,
            other.echoes,
        )


class Weights:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights: dict[str, float] = {}
        self._by_subject: dict[str, dict[str, float]] = {}
        for clue, weight in weights.items():
            name, is_paired, subject = clue.rpartition(_WITH)
            (self._by_subject.setdefault(name, {}) if is_paired else self._weights)[subject] = weight

    @classmethod
    def read(cls, path: Path = WEIGHTS_FILE) -> "Weights":
        return cls(json.loads(gzip.decompress(path.read_bytes())))

    def of(self, names: Sequence[str]) -> Clues:
        return Clues(names, sum(filter(None, map(self._weights.get, names))))

    def by_subject(self, names: Sequence[str]) -> list[dict[str, float]]:
        return [*filter(None, map(self._by_subject.get, names))]

    def beside(self, names: Sequence[str], subject: str) -> Clues:
        return Clues(names, sum(one.get(subject, 0) for one in self.by_subject(names)), subject)


def best_of_each(readings: Iterable[Reading]) -> list[Reading]:
    """Likeliest first, with only the best way to each set of forms."""
    found: dict[object, Reading] = {}
    for reading in sorted(readings, key=lambda one: -one.score):
        found.setdefault((reading.forms, bool(reading.left_over)), reading)
    return list(found.values())


def surest(readings: Sequence[Reading]) -> tuple[int, float]:
    """Which of the likeliest few to answer, and the chance that its answer holds what was asked."""
    odds = chances(readings)
    likely = [(one.forms, chance) for one, chance in zip(readings, odds, strict=True) if chance > _SLIGHT]

    def chance_of(forms: tuple[Form, ...]) -> float:
        held = (chance for others, chance in likely if others and all(any(f.holds(o) for f in forms) for o in others))
        return sum(held)

    found = [chance_of(forms) for forms, _ in likely[:_MOST_WEIGHED]] or [0.0]
    # Of those that will do, the likeliest says least that was not asked.
    best = next((at for at, chance in enumerate(found) if chance >= SURE), 0)
    return best, found[best]


def chances(readings: Sequence[Reading]) -> list[float]:
    odds = [math.exp(one.score - readings[0].score) for one in readings]
    return [one / sum(odds) for one in odds]
