"""Keeps each text's vector on disk beside its model, so that a text is embedded once."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from stockwise.router.ranking.embedder import Embedder, Vectors

_MAX_KEPT = 500_000


def digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()[:16]


class VectorStore:
    def __init__(self, embedder: Embedder) -> None:
        self.embedder = embedder

    def missing(self, texts: Sequence[str]) -> list[str]:
        """Shortest first, since a batch of like lengths wastes the least."""
        with closing(self._open()) as kept:
            known = {key for (key,) in kept.execute("SELECT digest FROM vectors")}
        return sorted({text for text in texts if digest(text) not in known}, key=lambda text: (len(text), text))

    def add(self, texts: Sequence[str]) -> None:
        vectors = self.embedder.embed(texts).astype(np.float16)
        rows = [(digest(text), vector.tobytes()) for text, vector in zip(texts, vectors, strict=True)]
        with closing(self._open()) as kept, kept:
            kept.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
            kept.execute("DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?", [_MAX_KEPT])

    def read(self, texts: Sequence[str]) -> Vectors:
        packed = bytearray()
        with closing(self._open()) as kept, kept:
            kept.execute("BEGIN")
            for text in texts:
                packed += kept.execute("SELECT vector FROM vectors WHERE digest = ?", [digest(text)]).fetchone()[0]
        return np.frombuffer(packed, np.float16).reshape(len(texts), -1).astype(np.float32)

    def _open(self) -> sqlite3.Connection:
        kept = sqlite3.connect(self.embedder.folder / "vectors.sqlite", timeout=30)
        kept.execute("CREATE TABLE IF NOT EXISTS vectors (digest BLOB UNIQUE NOT NULL, vector BLOB NOT NULL)")
        return kept
