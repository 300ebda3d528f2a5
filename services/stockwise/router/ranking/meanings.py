"""How near in meaning a text is to each tool."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from stockwise.router.ranking.embedder import Embedder, Vectors
from stockwise.router.ranking.tools import Tool
from stockwise.router.ranking.vector_store import VectorStore, digest
from stockwise_shared._internal.text.terms import has_chinese

_ENGLISH_WEIGHT = 0.75
_CROWDING_WEIGHT = 0.5
_NEIGHBOURS = 10
_MAX_COMPARED = 8192
"""Crowding is judged against a sample of this size, or it would cost the square of the catalog."""
_STEP = 128


def level(scores: Vectors) -> Vectors:
    """The mean of each row's ten best, as a column."""
    count = min(10, scores.shape[1])
    means: Vectors = np.partition(scores, -count, axis=1)[:, -count:].mean(axis=1, keepdims=True)
    return means


@dataclass(frozen=True)
class Space:
    """The catalog's texts as one model sees them."""

    embedder: Embedder
    vectors: Vectors
    handicaps: Vectors
    """A text among many like it is near to every question on its topic, and would crowd out the one that fits."""

    def nearness(self, texts: Sequence[str]) -> Vectors:
        return (self.vectors @ self.embedder.embed(texts).T).T - self.handicaps


class Model:
    """Builds one model's Space as the catalog changes, working out only what is new."""

    def __init__(self, embedder: Embedder) -> None:
        self._store = VectorStore(embedder)
        self._crowding: dict[str, float] = {}
        self._added = 0

    async def space(self, texts: Sequence[str]) -> Space:
        missing = await asyncio.to_thread(self._store.missing, texts)
        # In steps, so that a router that is told to stop need not finish.
        for start in range(0, len(missing), _STEP):
            await asyncio.to_thread(self._store.add, missing[start : start + _STEP])
        return await asyncio.to_thread(self._space, texts)

    def _space(self, texts: Sequence[str]) -> Space:
        vectors = self._store.read(texts)
        self._added += len(set(texts) ^ self._crowding.keys())
        if self._added > len(texts) / 20:
            self._crowding, self._added = {}, 0
        new = [row for row, text in enumerate(texts) if text not in self._crowding]
        sample = vectors[sorted(range(len(texts)), key=lambda row: digest(texts[row]))[:_MAX_COMPARED]]
        count = min(_NEIGHBOURS + 1, len(sample))
        for start in range(0, len(new), _STEP):
            rows = new[start : start + _STEP]
            nearest = np.partition(vectors[rows] @ sample.T, -count, axis=1)[:, -count:]
            # The very nearest is the text itself.
            means = (nearest.sum(axis=1) - nearest.max(axis=1)) / max(count - 1, 1)
            self._crowding.update(zip((texts[row] for row in rows), means.tolist(), strict=True))
        self._crowding = {text: self._crowding[text] for text in texts}
        handicaps = np.array([_CROWDING_WEIGHT * self._crowding[text] for text in texts], np.float32)
        return Space(self._store.embedder, vectors, handicaps)


@dataclass(frozen=True)
class Meanings:
    first_rows: NDArray[np.intp]
    """Where each tool's texts begin."""
    multilingual: Space
    english: Space | None
    english_rows: NDArray[np.intp]

    @classmethod
    async def of(cls, tools: Sequence[Tool], multilingual: Model, english: Model | None) -> "Meanings":
        texts = [text for tool in tools for text in tool.texts]
        rows = [row for row, text in enumerate(texts) if not has_chinese(text)]
        return cls(
            np.cumsum([0, *(len(tool.texts) for tool in tools[:-1])]),
            await multilingual.space(texts),
            await english.space([texts[row] for row in rows]) if english and rows else None,
            np.array(rows, np.intp),
        )

    def scores(self, texts: Sequence[str]) -> Vectors:
        """A row for each text, with a column for each tool."""
        nearness = self.multilingual.nearness(texts)
        in_english = [number for number, text in enumerate(texts) if not has_chinese(text)]
        if self.english and in_english:
            cells = np.ix_(np.array(in_english), self.english_rows)
            second = self.english.nearness([texts[number] for number in in_english])
            first = nearness[cells]
            both = first + _ENGLISH_WEIGHT * (second - first)
            # The English model scores lower all round, which must not favour the texts that it cannot read.
            nearness[cells] = both + level(first) - level(both)
        return np.maximum.reduceat(nearness, self.first_rows, axis=1)
