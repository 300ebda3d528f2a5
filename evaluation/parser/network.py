"""Trains the network that expects a question's traits. It needs the `training` group of dependencies."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import jax
import numpy as np
import optax

from stockwise.agent.parser.expecting import Network, Signs, log_odds

_WORD, _PHRASE, _MIXED = 96, 192, 320
_LENGTHS = (7, 11, 16, 32)
"""Texts of about one length are batched together."""
_BATCH, _ROUNDS = 64, 16
_RAREST = 3
_UNITS_KEPT, _WORDS_KEPT = 0.8, 0.75


def trained(examples: Sequence[tuple[Signs, set[str]]]) -> Network:
    said = _common(name for signs, _ in examples for names in (*signs.tokens, signs.earlier) for name in names)
    numbers = {name: number for number, name in enumerate(said, 1)}
    traits = _common(name for _, found in examples for name in found)
    rows: dict[int, list[Any]] = {}
    for signs, found in examples:
        length = next((one for one in _LENGTHS if len(signs.tokens) <= one), _LENGTHS[-1])
        wanted = np.array([name in found for name in traits], "f4")
        rows.setdefault(length, []).append((*signs.numbered(numbers, length), wanted))
    groups = [[*map(np.stack, zip(*group, strict=True))] for group in rows.values()]
    random = np.random.default_rng(0)
    layers = _untrained(len(said) + 1, np.concat([group[-1] for group in groups]).mean(0), random)
    batches = [batch for _ in range(_ROUNDS) for batch in _shuffled(groups, random)]
    rate = optax.warmup_cosine_decay_schedule(0, 5e-3, 100, len(batches))
    optimiser = optax.chain(optax.clip_by_global_norm(3), optax.adamw(rate, weight_decay=0.06))

    @jax.jit
    def step(layers: Any, state: Any, number: int, *batch: Any) -> tuple[Any, Any]:
        key = jax.random.fold_in(jax.random.key(0, impl="rbg"), number)
        changes, state = optimiser.update(jax.grad(_loss)(layers, key, *batch), state, layers)
        return optax.apply_updates(layers, changes), state

    state = optimiser.init(layers)
    for number, (group, chosen) in enumerate(batches):
        layers, state = step(layers, state, number, *(column[chosen] for column in group))
    return Network(numbers, traits, {name: np.asarray(layer) for name, layer in layers.items()})


def _loss(layers: Any, key: Any, signs: Any, earlier: Any, present: Any, wanted: Any) -> Any:
    keys = iter(jax.random.split(key, 4))

    def thinned(rows: Any) -> Any:
        # The same units go from every token of a text.
        shape = (len(rows), *[1] * (rows.ndim - 2), rows.shape[-1])
        return rows * jax.random.bernoulli(next(keys), _UNITS_KEPT, shape) / _UNITS_KEPT

    # A word is often hidden, so that its concept alone must do for the many wordings that training lacks.
    signs = signs.at[:, :, 0].multiply(jax.random.bernoulli(next(keys), _WORDS_KEPT, signs.shape[:2]))
    return optax.sigmoid_binary_cross_entropy(log_odds(layers, signs, earlier, present, thinned), wanted).sum(1).mean()


def _common(names: Iterable[str]) -> list[str]:
    return sorted(name for name, count in Counter(names).items() if count >= _RAREST)


def _shuffled(groups: Sequence[Any], random: np.random.Generator) -> list[tuple[Any, Any]]:
    batches = []
    for group in groups:
        order = random.permutation(len(group[0]))
        batches += [(group, order[at : at + _BATCH]) for at in range(0, len(order) - _BATCH + 1, _BATCH)]
    return [batches[at] for at in random.permutation(len(batches))]


def _untrained(signs: int, shares: Any, random: np.random.Generator) -> dict[str, Any]:
    """`shares` says how often each trait holds."""
    shapes = {
        "near": (3 * _WORD, _PHRASE, 1),
        "far": (3 * _PHRASE, _PHRASE, 0.5),
        "mixing": (_PHRASE + 2 * _WORD, _MIXED, 1),
        "traits": (_MIXED + _PHRASE, len(shares), 0.2),
    }
    layers = {"signs": random.normal(0, 0.15, (signs, _WORD))}
    for name, (inputs, outputs, scale) in shapes.items():
        layers |= {name: random.normal(0, scale / inputs**0.5, (inputs, outputs)), f"{name}_bias": np.zeros(outputs)}
    layers["traits_bias"] = np.log(shares / (1 - shares))
    return {name: layer.astype("f4") for name, layer in layers.items()}
