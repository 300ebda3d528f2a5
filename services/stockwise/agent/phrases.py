"""The agent's own sentences. None of them states a fact about the warehouse."""

from pathlib import Path

from stockwise_shared._internal.text.phrases import Phrases

phrases = Phrases(Path(__file__).parent / "language")
