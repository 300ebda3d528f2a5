"""The words that say what kind of thing a code is, as in "zone A", and what people call each type of zone."""

from functools import cache
from pathlib import Path
from typing import Any

from stockwise.executor.names.spelling import fold
from stockwise_shared._mentions import Kind
from stockwise_shared._phrases import read_yaml

_FOLDER = Path(__file__).parent.parent / "language" / "names"


@cache
def _files() -> list[dict[str, Any]]:
    return [read_yaml(path) for path in sorted(_FOLDER.glob("*.yaml"))]


def unlabelled(kind: Kind, text: str) -> str:
    text = fold(text)
    for label in (label for file in _files() for label in file["labels"].get(kind, ())):
        gap = " " if label.isascii() else ""
        if (bare := text.removeprefix(label + gap).removesuffix(gap + label).strip()) not in (text, ""):
            return bare
    return text


def zone_type(text: str) -> str | None:
    return next((name for file in _files() for name, said in file["zone_types"].items() if text in said), None)
