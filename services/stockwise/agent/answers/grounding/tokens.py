"""Cuts a text into names, numbers, dates, terms and the words between them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from stockwise.agent.answers.grounding.literals import (
    Day,
    period_of,
    read_day,
    read_days,
    read_number,
    read_time,
    read_window,
)
from stockwise.agent.answers.grounding.vocabulary import alternatives, vocabulary

_CODE = re.compile(r"(?:[a-z]+[-_/#]?\d|\d+[a-z]+\d|\d+-\d+-)[a-z\d]*(?:[-_/][a-z\d]+)*|0\d+(?![\d.:-])")
_LAYOUT = re.compile(r"(?m)^[ \t]*(?:[-*•]|#+|\d{1,2}[.)])[ \t]+|^[ \t]*\d{1,2}、|[*`\"“”「」]")
_PICTURES = re.compile("[\U0001f300-\U0001faff\u2705\u26a0\u2139\u23f0-\u23f3\ufe0f]")
_WORD = re.compile(r"[a-z]+|.", re.DOTALL)
_MARKS = {
    **dict.fromkeys(".。!?\n", "stop"),
    **dict.fromkeys(",、&", "and"),
    **dict.fromkeys(";—", "break"),
    **dict.fromkeys(":=", "colon"),
    **dict.fromkeys("~–", "to"),
    "/": "of",
    "(": "aside",
    ")": "end",
}
_SILENT = " \t\r-'_#·…+>×"


class Thing(NamedTuple):
    kind: str
    key: str


Name = frozenset[Thing]
"""What some words may refer to. Several things can share a name."""


def kinds_of(name: Name) -> frozenset[str]:
    return frozenset(thing.kind for thing in name)


@dataclass(frozen=True)
class Token:
    kind: str
    """name, number, day, span, time, term, unit, cue, code or word."""
    value: Any
    text: str
    start: int
    end: int

    def means(self, *cues: str) -> bool:
        return self.kind == "cue" and self.value in cues


def normal(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower().translate({0x2019: "'", 0x2212: "-", 0x2011: "-"})
    return _LAYOUT.sub("", _PICTURES.sub("", text))


def plainly(text: str) -> str:
    """The text as it is scanned: normal, and with each wording that depends on its place spelt out."""
    text = normal(text)
    for pattern, meant in vocabulary().read_as:
        text = pattern.sub(meant, text)
    return text


class Scanner:
    def __init__(self, names: Mapping[str, Name], measures: Iterable[str], today: date) -> None:
        """`measures` are terms that these results bring with them, such as a source's `fee`."""
        self._measure = re.compile(alternatives(measures))
        self._names = names
        self._today = today
        self._by_initial: dict[str, list[str]] = {}
        for name in sorted(names, key=len, reverse=True):
            self._by_initial.setdefault(name[0], []).append(name)

    def scan(self, text: str) -> list[Token]:
        """`text` has been through `plainly`."""
        tokens: list[Token] = []
        for token in self._tokens(text):
            tokens.append(token)
            _join(tokens)
        return tokens

    def _tokens(self, text: str) -> Iterator[Token]:
        at = 0
        while at < len(text):
            # The longest reading wins, and of two as long the one found first.
            kind, value, end = max(self._readings(text, at), key=lambda reading: reading[2])
            if kind != "idiom" and text[at:end] not in _SILENT:
                yield Token(kind, value, text[at:end], at, end)
            at = end

    def _readings(self, text: str, at: int) -> Iterator[tuple[str, Any, int]]:
        words = vocabulary()
        for name in self._by_initial.get(text[at], ()):
            if text.startswith(name, at) and (end := _end_of_name(text, at + len(name))):
                yield "name", self._names[name], end
                break
        if found := words.phrase.match(text, at):
            kind, meaning = words.meanings[found[0]]
            if kind == "period":
                first, last = period_of(meaning, self._today)
                days = Day.of(first), Day.of(last)
                yield ("day", days[0], found.end()) if first == last else ("span", days, found.end())
            else:
                yield kind, meaning, found.end()
        if found := self._measure.match(text, at):
            yield "term", found[0], found.end()
        if window := read_window(text, at, self._today):
            yield "span", *window
        if period := read_days(text, at):
            yield "span", *period
        if day := read_day(text, at):
            yield "day", *day
        if time := read_time(text, at):
            yield "time", *time
        if found := _CODE.match(text, at):
            yield "code", found[0], found.end()
        if number := read_number(text, at):
            yield "number", *number
        if text.startswith(" / ", at):
            yield "cue", "and", at + len(" / ")
        if found := words.compound.match(text, at):
            yield "word", found[0], found.end()
        word = _WORD.match(text, at)
        assert word is not None
        yield ("cue", _MARKS[word[0]], word.end()) if word[0] in _MARKS else ("word", word[0], word.end())


def _end_of_name(text: str, end: int) -> int | None:
    """A name may be plural, and may not be the start of a longer word or code."""
    if not (text[end - 1].isascii() and text[end - 1].isalnum()):
        return end
    ending = re.compile(r"(?:(?<=[a-z])e?s)?(?![a-z\d]|[-.]\d)" if text[end - 1].isalpha() else r"(?![a-z\d]|-\w|\.\d)")
    found = ending.match(text, end)
    return found.end() if found else None


def _join(tokens: list[Token]) -> None:
    """Makes one token of a name with its code, and of the two ends of a period."""
    last = tokens[-1]
    for length in (2, 3):
        if len(tokens) < length:
            return
        first, between = tokens[-length], tokens[1 - length : -1]
        joined = replace(first, text=f"{first.text} {last.text}", end=last.end)
        if first.kind == last.kind == "name" and all(token.means("aside") for token in between):
            if kinds_of(first.value) & kinds_of(last.value):
                tokens[-length:] = [replace(joined, value=first.value & last.value)]
                return
        elif first.kind == last.kind == "day":
            opened = len(tokens) > length and tokens[-length - 1].means("since")
            if (
                first.value.weekday is not None
                and last.value.weekday is None
                and not (between and between[0].means("to"))
            ):
                tokens[-length:] = [replace(joined, value=replace(last.value, weekday=first.value.weekday))]
                return
            if all(token.means("to") or (opened and token.means("and")) for token in between):
                tokens[-length:] = [replace(joined, kind="span", value=(first.value, last.value))]
                return
