"""How likely a reading is: a sum of weights, one for each clue. The weights are learnt from labelled questions."""

import gzip
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from stockwise.agent.parser.expecting import Expectation, Network
from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.tokens import Token
from stockwise.agent.parser.traits import traits_of

WEIGHTS_FILE = Path(__file__).with_name("weights.json.gz")
SURE = 0.8
"""A reading is answered if it is at least this likely. Otherwise the likeliest few are offered."""
CERTAIN = 0.96
"""And this likely, where a model could be asked instead."""
BLEND = (0.55, 0.75, -1.6)
"""What the clues' sum and the network's surprise each count for, and the score of no reading being the one meant."""
_MOST_BLENDED = 12
_SLIGHT = 0.01
_WORTH_WIDENING = 0.08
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
    def __init__(self, weights: Mapping[str, float], network: Network | None = None) -> None:
        """Only whole texts are put to the network, and a source's grammar has none."""
        if network:
            self.network = network
        self._weights: dict[str, float] = {}
        self._by_subject: dict[str, dict[str, float]] = {}
        for clue, weight in weights.items():
            name, is_paired, subject = clue.rpartition(_WITH)
            (self._by_subject.setdefault(name, {}) if is_paired else self._weights)[subject] = weight

    @classmethod
    def read(cls) -> "Weights":
        return cls(json.loads(gzip.decompress(WEIGHTS_FILE.read_bytes())), Network.read())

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


def blended(readings: Sequence[Reading], expected: Expectation, before: Form | None) -> list[Reading]:
    """The likeliest few by their clues, ranked again with the network's opinion."""
    nothing = next(one for one in readings if not one.forms)
    found = [replace(nothing, score=BLEND[2])]
    for one in [one for one in readings if one.forms][:_MOST_BLENDED]:
        # The network is too sure of itself, so a great surprise counts for little more than a fair one.
        surprise = math.log1p(expected.surprise(traits_of(one.forms, before)))
        found.append(replace(one, score=BLEND[0] * (one.score - nothing.score) - BLEND[1] * surprise))
    return sorted(found, key=lambda one: -one.score)


def surest(readings: Sequence[Reading], shows: Mapping[str, Sequence[str]]) -> tuple[int, float]:
    """Which of the likeliest few to answer, and the chance that its answer holds what was asked."""
    odds = chances(readings)
    likely = [(one.forms, chance) for one, chance in zip(readings, odds, strict=True) if chance > _SLIGHT]
    weighed = likely[:_MOST_WEIGHED]
    found = [sum(p for others, p in likely if holds(forms, others, shows)) for forms, _ in weighed] or [0.0]
    # Of those that will do, the likeliest says least that was not asked.
    enough = max(SURE, max(found) - _WORTH_WIDENING)
    best = next((at for at, chance in enumerate(found) if chance >= enough), found.index(max(found)))
    return best, found[best]


def holds(forms: Sequence[Form], others: Sequence[Form], shows: Mapping[str, Sequence[str]]) -> bool:
    """`shows` has, for a measure, those that its answer gives beside it."""
    return bool(others) and all(any(f.holds(o, shows.get(f.asks[0], ())) for f in forms) for o in others)


def chances(readings: Sequence[Reading]) -> list[float]:
    odds = [math.exp(one.score - readings[0].score) for one in readings]
    return [one / sum(odds) for one in odds]
