"""Fits the weights: a log-linear model over each question's readings, in which any reading that is meant counts."""

import gzip
import json
from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import block_diag, csr_matrix, vstack

from evaluation.parser.notation import BEYOND
from evaluation.parser.questions import Judged, ask_all, knowledge
from stockwise.agent.parser.ranking import Weights

PRIOR = {
    "nothing": -6.0,
    "subject": -0.2,
    "rule": -0.5,
    "unsaid": -2.5,
    "rule =edit": -6.0,
    "spared": -1.0,
    "recut": -1.5,
    "gap": -0.15,
    "echo": -0.5,
    "later_sense": -0.5,
    "absorbed": -0.7,
    "further_measure": -2.0,
    "left_over": -3.0,
    "doubt slip": -0.5,
    "name guess over a word": -7.0,
    "name typed": -1.0,
    "name typed over a word": -8.0,
    "remark": -2.0,
    "remark.firm": -1.5,
    "remark.dropped": -2.5,
    "cut in_turn": -2.5,
    "cut inner_first": -3.0,
    "cut inner_last": -3.0,
}
"""What a clue weighs before training, and so where no question has it."""
_PULL = 0.4
"""How strongly each weight is held to that."""
_FOR_THE_SEARCH = 0.4
"""The search must choose before any form is built. This is how much it counts that it could do so."""
_SLIGHTEST = 0.04
_MOST_READINGS = 30

Vector = NDArray[np.float64]


@dataclass
class Sample:
    """One file's questions. Readings share most of their parts, so a reading is its parts, and a part its clues."""

    judged: list[Judged] = field(default_factory=list)
    names: dict[str, int] = field(default_factory=dict)
    readings: tuple[array, array] = field(default_factory=lambda: (array("i"), array("i", [0])))
    parts: tuple[array, array] = field(default_factory=lambda: (array("i"), array("i", [0])))


@cache
def _parser():
    return knowledge(), Weights.read()


def sample_of(path: Path) -> Sample:
    sample = Sample()
    for asked in ask_all([path], *_parser()):
        kept = [at for at, one in enumerate(asked.readings) if at < _MOST_READINGS or asked.meant[at] or not one.forms]
        sample.judged.append(asked.judged(kept))
        parts: dict[tuple[int, str | None], int] = {}
        for at in kept:
            for clues in asked.readings[at].clues:
                if clues.names and (key := (id(clues.names), clues.subject)) not in parts:
                    parts[key] = len(sample.parts[1]) - 1
                    sample.parts[0].extend(sample.names.setdefault(name, len(sample.names)) for name in clues.in_full())
                    sample.parts[1].append(len(sample.parts[0]))
                sample.readings[0].extend([parts[key]] if clues.names else [])
            sample.readings[1].append(len(sample.readings[0]))
    return sample


class Pool:
    def __init__(self, samples: Sequence[Sample]) -> None:
        self.judged = [one for sample in samples for one in sample.judged]
        numbers = {name: number for number, name in enumerate(PRIOR)}
        places = [np.array([numbers.setdefault(name, len(numbers)) for name in one.names], "i") for one in samples]
        pairs = zip(samples, places, strict=True)
        clues = vstack([_matrix(place[one.parts[0]], one.parts[1], len(numbers)) for one, place in pairs], "csr")
        self._parts = block_diag([_matrix(*one.readings, len(one.parts[1]) - 1) for one in samples], "csr")
        # A clue that one file alone has is a quirk of that file.
        useful = np.bincount(np.concatenate(places), minlength=len(numbers)) > 1
        useful[: len(PRIOR)] = True
        self._clues, self.names = clues[:, useful], [name for name, kept in zip(numbers, useful, strict=True) if kept]
        sizes = [len(one.forms) for one in self.judged]
        self._starts, self._question = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)
        self._wanted = np.array([wanted for one in self.judged for wanted in one.wanted])
        self._prior = np.array([PRIOR.get(name, 0.0) for name in self.names])

    def fit(self, among: Sequence[bool] | None = None, pull: float | Vector = _PULL) -> Vector:
        # A follow-up is often out of reach only because the turn before it was read in another of its right ways.
        telling = [any(one.meant) or one.place.endswith(".1") or one.label == BEYOND for one in self.judged]
        counted = np.array(among or [True] * len(self.judged), float) * telling

        early = np.array([not (name.startswith("form") or " & form" in name) for name in self.names], float)

        def missed(weights: Vector) -> tuple[float, Vector]:
            scores = self._parts @ (self._clues @ weights)
            every, chances = self._softmax(scores)
            wanted, wanted_chances = self._softmax(np.where(self._wanted, scores, -np.inf))
            slope = (chances - wanted_chances) * counted[self._question]
            return float(counted @ (every - wanted)), slope @ self._parts @ self._clues

        def loss(weights: Vector) -> tuple[float, Vector]:
            (whole, slope), (searched, early_slope) = missed(weights), missed(weights * early)
            off = weights - self._prior
            total = whole + _FOR_THE_SEARCH * searched + (pull * off) @ off
            return total, slope + _FOR_THE_SEARCH * early_slope * early + 2 * pull * off

        found = minimize(loss, self._prior, jac=True, method="L-BFGS-B", options={"maxiter": 70, "maxcor": 6}).x
        return np.where(np.abs(found) >= _SLIGHTEST, found.round(2), 0)

    def scores(self, weights: Vector) -> Iterator[tuple[Judged, Vector]]:
        return zip(self.judged, np.split(self._parts @ (self._clues @ weights), self._starts[1:]), strict=True)

    def _softmax(self, scores: Vector) -> tuple[Vector, Vector]:
        """For each question the log of the sum, and for each reading its chance."""
        highest = np.maximum.reduceat(scores, self._starts)
        odds = np.exp(scores - highest[self._question])
        sums = np.add.reduceat(odds, self._starts)
        return highest + np.log(sums), odds / sums[self._question]


def _matrix(columns: Sequence[int], ends: Sequence[int], width: int) -> csr_matrix:
    return csr_matrix((np.ones(len(columns)), np.asarray(columns), np.asarray(ends)), shape=(len(ends) - 1, width))


def write(weights: Mapping[str, float], path: Path) -> None:
    text = json.dumps(weights, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    path.write_bytes(gzip.compress(text.encode(), mtime=0))
