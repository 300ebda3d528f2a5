"""Turns texts into unit vectors, with a small model on the CPU."""

import asyncio
import hashlib
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from stockwise_shared._internal import extras
from stockwise_shared._internal.errors import StockwiseError

Vectors = NDArray[np.float32]

PIECES = "sentencepiece.bpe.model"
TOKENIZER = "tokenizer.json"
_FETCH_LIMIT_S = 1800
_MAX_TOKENS = 128
_BATCH_TOKENS = 512
_START, _END, _UNKNOWN = 0, 2, 3


class Embedder:
    def __init__(self, folder: Path) -> None:
        import ctranslate2

        self.folder = folder
        # Two workers share the weights, so that a question does not queue behind a catalog being embedded.
        self._encoder = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=2, intra_threads=1)
        self._ids = _by_pieces(folder / PIECES) if (folder / PIECES).exists() else _by_tokenizer(folder / TOKENIZER)

    def embed(self, texts: Sequence[str]) -> Vectors:
        ids = [self._ids(text) for text in texts]
        waiting = sorted(range(len(ids)), key=lambda number: -len(ids[number]))
        means: dict[int, Vectors] = {}
        while waiting:
            size = _BATCH_TOKENS // len(ids[waiting[0]])
            batch, waiting = waiting[:size], waiting[size:]
            states = np.asarray(self._encoder.forward_batch([ids[number] for number in batch]).last_hidden_state)
            means |= {number: row[: len(ids[number])].mean(axis=0) for number, row in zip(batch, states, strict=True)}
        vectors: Vectors = np.stack([means[number] for number in range(len(ids))])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


def _by_pieces(path: Path) -> Callable[[str], list[int]]:
    import sentencepiece

    pieces = sentencepiece.SentencePieceProcessor(str(path))
    # The model numbers its pieces one higher than sentencepiece does.
    return lambda text: [_START, *(n + 1 if n else _UNKNOWN for n in pieces.encode(text)[: _MAX_TOKENS - 2]), _END]


def _by_tokenizer(path: Path) -> Callable[[str], list[int]]:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(path)).compile()

    def ids(text: str) -> list[int]:
        encoded = tokenizer.encode(text)
        *body, end = (int(n) for n, real in zip(encoded.ids, encoded.attention_mask, strict=True) if real)
        return [*body[: _MAX_TOKENS - 1], end]

    return ids


async def load(model: str, cache_dir: Path) -> Embedder:
    """`model` is a name on Hugging Face or a folder. It is fetched and converted once."""
    extras.require("embeddings")
    # A converted model is read by the major release that wrote it.
    identity = f"{model} {version('ctranslate2').partition('.')[0]}"
    folder = cache_dir / "embeddings" / hashlib.sha256(identity.encode()).hexdigest()[:16]
    if not (folder / "model.bin").exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            made = Path(scratch) / "model"
            made.mkdir()
            await _convert(model, made)
            # Another router may have been quicker.
            with suppress(OSError):
                made.rename(folder)
    return await asyncio.to_thread(Embedder, folder)


async def _convert(model: str, target: Path) -> None:
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", f"{__package__}.conversion", model, target, stderr=asyncio.subprocess.PIPE
    )
    try:
        _, complaint = await asyncio.wait_for(process.communicate(), _FETCH_LIMIT_S)
    finally:
        if process.returncode is None:
            process.kill()
    if process.returncode:
        raise StockwiseError(f"{model}: {' '.join(complaint.decode(errors='replace').splitlines()[-3:])}")
