"""The notifier's sentences."""

from pathlib import Path

from stockwise_shared._internal.text.phrases import Phrases

phrases = Phrases(Path(__file__).with_name("language"))
