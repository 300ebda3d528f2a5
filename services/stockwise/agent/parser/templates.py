"""Sentence templates: `(a|b)` is a choice, `[a|b]` an optional one, and `<name>` stands for a named rule."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from random import Random

_Run = tuple["str | _Choice", ...]
_Choice = tuple[_Run, ...]

_PIECES = re.compile(r"[()\[\]|]|<\w+>|[^()\[\]|<]+")
_CLOSERS = {"(": ")", "[": "]"}


def every(template: str) -> list[str]:
    """All the wordings of a template that uses no rule."""
    if not any(mark in template for mark in "([|"):
        return [template]
    return [" ".join(text.split()) for text in _every(_parse(template))]


def sample(template: str, rules: Mapping[str, str], random: Random) -> str:
    return " ".join(_sample(_parse(template), rules, random).split())


def _every(choice: _Choice) -> Iterator[str]:
    for run in choice:
        yield from map("".join, product(*([part] if isinstance(part, str) else _every(part) for part in run)))


def _sample(choice: _Choice, rules: Mapping[str, str], random: Random) -> str:
    parts = (
        _parse(rules[part[1:-1]]) if isinstance(part, str) and part[0] == "<" else part
        for part in random.choice(choice)
    )
    return "".join(part if isinstance(part, str) else _sample(part, rules, random) for part in parts)


@cache
def _parse(template: str) -> _Choice:
    return _choice(iter(_PIECES.findall(template)), None, template)


def _choice(pieces: Iterator[str], closer: str | None, template: str) -> _Choice:
    runs: list[list[str | _Choice]] = [[]]
    for piece in pieces:
        if piece == closer:
            return tuple(map(tuple, runs))
        if piece in _CLOSERS.values():
            raise ValueError(f"A bracket closes nothing in the template {template!r}.")
        if piece == "|":
            runs.append([])
        elif piece in _CLOSERS:
            inner = _choice(pieces, _CLOSERS[piece], template)
            runs[-1].append(inner if piece == "(" else ((), (inner,)))
        else:
            runs[-1].append(piece)
    if closer:
        raise ValueError(f"A bracket is left open in the template {template!r}.")
    return tuple(map(tuple, runs))
