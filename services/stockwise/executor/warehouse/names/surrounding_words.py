"""The words that people say around a name, as in "zone A" and "size M", from each language's file of them."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.text.phrases import read_yaml

_FOLDER = Path(__file__).parents[2] / "language" / "names"


@cache
def _files() -> list[dict[str, Any]]:
    return [read_yaml(path) for path in sorted(_FOLDER.glob("*.yaml"))]


def unlabelled(kind: Kind, text: str) -> str:
    """`text` is folded."""
    for label in (label for file in _files() for label in file["labels"].get(kind, ())):
        gap = " " if label.isascii() else ""
        if (bare := text.removeprefix(label + gap).removesuffix(gap + label).strip()) not in (text, ""):
            return bare
    return text


def zone_type(text: str) -> str | None:
    return next((name for file in _files() for name, said in file["zone_types"].items() if text in said), None)


@cache
def fillers() -> frozenset[str]:
    return frozenset(word for file in _files() for word in file["fillers"])


def with_plain_sizes(folded: str) -> str:
    pattern, plain = _sizes()
    return pattern.sub(lambda match: f" {plain[(match.lastindex or 1) - 1]} ", folded)


@cache
def _sizes() -> tuple[re.Pattern[str], list[str]]:
    sizes = {pattern: plain for file in _files() for pattern, plain in file["sizes"].items()}
    return re.compile("|".join(f"({pattern})" for pattern in sizes)), list(sizes.values())
