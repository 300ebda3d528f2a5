"""A second opinion: a small network says which traits a text's question will have, without seeing any reading of it.

The rules can only rank what they reach. This notices when even their best reading is not what such words ask.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stockwise.agent.parser.forms import Form
from stockwise.agent.parser.tokens import BOUND, LENGTH, PERIOD, UNKNOWN, Token
from stockwise.agent.parser.traits import traits_of

NETWORK_FILE = Path(__file__).with_name("network.npz")
MOST_SIGNS = 6
"""Of one token."""
_MOST_EARLIER = 12
_STEPS = 127


@dataclass(frozen=True)
class Signs:
    """All that the network is told."""

    tokens: Sequence[Sequence[str]]
    earlier: Sequence[str]

    @classmethod
    def of(cls, tokens: Sequence[Token], before: Form | None, today: date) -> "Signs":
        earlier = sorted(traits_of([before]))[:_MOST_EARLIER] if before else ["none"]
        return cls([_signs(token, today)[:MOST_SIGNS] for token in tokens], [f"earlier {one}" for one in earlier])

    def numbered(self, numbers: Mapping[str, int], length: int) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        """The tokens' signs, the earlier question's, and which places hold a token. 0 stands for no sign."""
        signs, earlier = np.zeros((length, MOST_SIGNS), "i4"), np.zeros(_MOST_EARLIER, "i4")
        for row, names in (*zip(signs, self.tokens, strict=False), (earlier, self.earlier)):
            row[: len(names)] = [numbers.get(name, 0) for name in names]
        return signs, earlier, (np.arange(length) < max(len(self.tokens), 1)).astype("f4")


def _signs(token: Token, today: date) -> list[str]:
    first, *others = token.senses or [()]
    found = [UNKNOWN if token.doubt == UNKNOWN else f"word {token.key}"]
    found += [f"concept {one.concept}" for one in first] or ["plain"]
    if period := token.meaning(PERIOD):
        found += [f"tense {period.value.tense(today)}", f"unit {period.value.unit}"]
    if bound := token.meaning(BOUND, LENGTH):
        found.append(f"op {bound.value.op}")
    return found + [f"or {one.concept}" for sense in others for one in sense]


def log_odds(
    layers: Mapping[str, Any], signs: Any, earlier: Any, present: Any, thinned: Callable[[Any], Any] = lambda one: one
) -> Any:
    """For each text of a batch and each trait. Training runs this on its own kind of array, and drops units."""
    xp, present = layers["signs"].__array_namespace__(), present[..., None]

    def summed(numbers: Any) -> Any:
        return (layers["signs"][numbers] * (numbers > 0)[..., None]).sum(-2)

    def with_neighbours(rows: Any, apart: int, layer: str) -> Any:
        edge = xp.zeros_like(rows, shape=(len(rows), apart, rows.shape[2]))
        wider, length = xp.concat([edge, rows, edge], axis=1), rows.shape[1]
        return rectified(xp.concat([wider[:, :length], rows, wider[:, -length:]], axis=2), layer) * present

    def rectified(rows: Any, layer: str) -> Any:
        return xp.maximum(rows @ layers[layer] + layers[f"{layer}_bias"], 0)

    words = thinned(summed(signs)) * present
    phrases = with_neighbours(words, 1, "near")
    whole = thinned((phrases + with_neighbours(phrases, 2, "far")).max(1))
    mixed = thinned(rectified(xp.concat([whole, 0.4 * words.sum(1), 0.5 * summed(earlier)], axis=1), "mixing"))
    return xp.concat([mixed, whole], axis=1) @ layers["traits"] + layers["traits_bias"]


class Expectation:
    def __init__(self, odds: Mapping[str, float], of_none: float) -> None:
        self._odds, self._of_none = odds, of_none

    def of_subject(self, name: str) -> float:
        """Log odds. A subject that training never saw is as likely as not."""
        return max(self._odds.get(f"asks {name}", 0), self._odds.get(f"inner {name}", -np.inf))

    def surprise(self, traits: Collection[str]) -> float:
        """Minus the log of the chance that the question has just these traits."""
        return max(0, self._of_none - sum(self._odds.get(trait, 0) for trait in traits))


@dataclass(frozen=True)
class Network:
    signs: Mapping[str, int]
    traits: Sequence[str]
    layers: Mapping[str, NDArray[np.float32]]

    def expect(self, signs: Signs) -> Expectation:
        tokens, earlier, present = signs.numbered(self.signs, max(len(signs.tokens), 1))
        [odds] = log_odds(self.layers, tokens[None], earlier[None], present[None])
        return Expectation(dict(zip(self.traits, odds.tolist(), strict=True)), float(np.logaddexp(0, odds).sum()))

    @classmethod
    def read(cls, path: Path = NETWORK_FILE) -> "Network":
        with np.load(path) as file:
            names = (name.removesuffix(".step") for name in file if name.endswith(".step"))
            layers = {name: file[name] * file[f"{name}.step"] for name in names}
            signs = {name: number for number, name in enumerate(file["sign_names"].tolist(), 1)}
            return cls(signs, file["trait_names"].tolist(), layers)

    def write(self, path: Path = NETWORK_FILE) -> None:
        """With one byte to a weight."""
        arrays: dict[str, Any] = {"sign_names": list(self.signs), "trait_names": self.traits}
        for name, layer in self.layers.items():
            step = np.abs(layer).max() / _STEPS
            arrays |= {name: (layer / step).round().astype("i1"), f"{name}.step": step}
        np.savez_compressed(path, **arrays)
