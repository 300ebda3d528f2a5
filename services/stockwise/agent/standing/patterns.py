"""Each language's patterns, and a text from which they take their words while its names keep their places."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from stockwise_shared._internal.contracts.mentions import Mention, Mentions
from stockwise_shared._internal.text.phrases import Phrases

phrases = Phrases(Path(__file__).with_name("language"))
_BLANK = "\ue000"
_EDGES = re.compile(r"^[\s,.:;!?。]+|[\s,.:;!?。]+$")
_PART = re.compile(r"\{([a-z]+)\}")


class Patterns:
    def __init__(self, language: str) -> None:
        self.file: dict[str, Any] = phrases.file(language, "frames")
        self.compiled = cache(self._compiled)

    def each(self, name: str) -> Iterator[re.Pattern[str]]:
        entry = self.file[name]
        return map(self.compiled, [entry] if isinstance(entry, str) else entry)

    def whole(self, name: str, text: str) -> re.Match[str] | None:
        return next(filter(None, (pattern.fullmatch(text) for pattern in self.each(name))), None)

    def within(self, name: str, text: str) -> re.Match[str] | None:
        return next(filter(None, (pattern.search(text) for pattern in self.each(name))), None)

    def _compiled(self, pattern: str) -> re.Pattern[str]:
        while _PART.search(pattern):
            pattern = _PART.sub(lambda found: self.file["parts"][found[1]], pattern)
        return re.compile(pattern)


def group(match: re.Match[str], name: str) -> tuple[int, int] | None:
    """Where that group is. A pattern that needs one name twice calls the second `NAME2`."""
    return next((match.span(one) for one in (name, f"{name}2") if match.groupdict().get(one) is not None), None)


def said_in(match: re.Match[str], name: str) -> str | None:
    span = group(match, name)
    return match.string[slice(*span)] if span else None


@dataclass(frozen=True)
class Said:
    mentions: Mentions

    @property
    def text(self) -> str:
        return self.mentions.text

    @property
    def plain(self) -> str:
        """What patterns are matched against. It is as long as the text."""
        letters = [letter.lower()[0].replace("’", "'").replace("\n", " ") for letter in self.text]
        for mention in self.mentions.mentions:
            letters[mention.start : mention.end] = _BLANK * (mention.end - mention.start)
        return "".join(letters)

    def replaced(self, start: int, end: int, words: str = "") -> "Said":
        shift = len(words) - (end - start)

        def moved(mentions: list[Mention]) -> list[Mention]:
            later = (one for one in mentions if one.start >= end)
            return [
                *(one for one in mentions if one.end <= start),
                *(one.model_copy(update={"start": one.start + shift, "end": one.end + shift}) for one in later),
            ]

        names = {"mentions": moved(self.mentions.mentions), "guesses": moved(self.mentions.guesses)}
        return Said(self.mentions.model_copy(update={"text": self.text[:start] + words + self.text[end:], **names}))

    def without(self, start: int, end: int) -> "Said":
        """Leaves one space between words, and none between Chinese characters, where it would be a pause."""
        before, after = self.text[:start].rstrip(), self.text[end:].lstrip()
        gap = " " if before[-1:].isascii() and after[:1].isascii() and after[:1] != "," else ""
        return self.replaced(len(before), len(self.text) - len(after), gap).trimmed()

    def only(self, start: int, end: int) -> "Said":
        return self.replaced(end, len(self.text)).replaced(0, start).trimmed()

    def trimmed(self) -> "Said":
        said = self
        for edge in reversed(list(_EDGES.finditer(self.plain))):
            said = said.replaced(*edge.span())
        return said
