"""`grammar/sources.yaml` and the languages' lists, which hold for every source."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from stockwise.agent.parser.rules import GRAMMAR_FOLDER, Strict, Words
from stockwise.agent.parser.vocabulary import language_files
from stockwise_shared._internal.text.phrases import read_yaml

ROW, TOPIC, LOOSELY = "row", "topic", "loosely"
"""`loosely` marks a sense that is only part of a name, or another word for it."""


class Grammar(Strict):
    margin: float
    weights: dict[str, float]
    also: Words
    of_one_row: Words
    lent: Words
    links: dict[str, Words]
    money: Words
    general: Words
    timed: Words
    conditions: Words
    rules: dict[str, list[dict[str, Any]]]
    """For the rows, and for each kind of field."""


@cache
def grammar() -> Grammar:
    written = read_yaml(GRAMMAR_FOLDER / "sources.yaml")
    rules = {kind: written.pop(kind) for kind in list(written) if kind not in Grammar.model_fields}
    return Grammar.model_validate({**written, "rules": rules})


@cache
def listed(kind: str) -> tuple[str, ...]:
    """In every language."""
    return tuple(word for file in language_files("sources").values() for word in file["words"][kind])


def fits(pattern: str, texts: Iterable[str]) -> bool:
    patterns = [file["patterns"][pattern] for file in language_files("sources").values()]
    return any(re.search(one, text.lower()) for text in texts for one in patterns)
