"""The words that the check knows, from every language at once, since answers mix them."""

import re
from collections.abc import Iterable
from functools import cache

import Stemmer

from stockwise.agent.phrases import phrases
from stockwise_shared._phrases import LANGUAGES

_SECTIONS = {"terms": "term", "units": "unit", "cues": "cue", "periods": "period"}
_WORD = re.compile(r"[a-z]+|[^\W\d_]")
"""A word in Latin letters, or one character of any other script."""


def alternatives(words: Iterable[str]) -> str:
    """A pattern for any of them, the longest first, and never as part of a longer Latin word."""
    ordered = sorted(words, key=len, reverse=True)
    latin = "|".join(re.escape(word) for word in ordered if word[-1].isascii()) or "(?!)"
    other = "|".join(re.escape(word) for word in ordered if not word[-1].isascii()) or "(?!)"
    return f"(?:(?:(?<![a-z])|(?![a-z]))(?:{latin})(?![a-z])|{other})"


class Vocabulary:
    def __init__(self) -> None:
        files = [phrases.file(language, "grounding") for language in LANGUAGES]
        self.meanings: dict[str, tuple[str, str]] = {}
        """For each phrase, its kind of token and what it means."""
        for file in files:
            for section, kind in _SECTIONS.items():
                for meaning, listed in file[section].items():
                    self.meanings |= dict.fromkeys(_split(listed), (kind, meaning))
            self.meanings |= dict.fromkeys(_split(file["idioms"]), ("idiom", ""))
        self.phrase = re.compile(alternatives(self.meanings))
        self.months = {
            form: number
            for file in files
            for number, name in enumerate(file["months"], start=1)
            for form in (name, name[:3], name[:4])
        }
        self.weekdays = {name: number for file in files for number, name in enumerate(file["weekdays"])}
        self.numerals: dict[str, int] = {word: value for file in files for word, value in file["numerals"].items()}
        self.scales: dict[str, int] = {word: value for file in files for word, value in file["scales"].items()}
        self.windows = [
            (direction, re.compile(opening), re.compile(closing), days)
            for file in files
            for direction, opening, closing, days in file["windows"]
        ]
        self._field_words = {word: meant for file in files for word, meant in file.get("field_words", {}).items()}
        self._field_openers = {word: meant for file in files for word, meant in file.get("field_openers", {}).items()}
        self.reason = re.compile(alternatives(word for file in files for word in _split(file["reasons"])))
        self.advice = re.compile("|".join(pattern for file in files for pattern in file["advice"]))
        self.verdicts = {
            verdict: re.compile(rf"\W*(?:{'|'.join(file['verdicts'][key] for file in files)}) ?(?:[,.!;:。—–\n]|- |$)")
            for verdict, key in ((True, "affirm"), (False, "deny"))
        }
        self.asked_as = [(re.compile(old), new) for file in files for old, new in file["asked_as"]]
        self.roles = {word: role for file in files for role, words in file["roles"].items() for word in _split(words)}
        self.rank_headings = {word for file in files for word in _split(file["rank_headings"])}
        self.tops = {word for file in files for word in _split(file["tops"])}
        self.place_nouns = [noun for file in files for noun in _split(file["place_nouns"])]
        self.framing = {word for file in files for word in self.stems(file["framing"])}
        self.plain = {word for file in files for word in self.stems(file["plain"])}

    def stems(self, text: str) -> list[str]:
        # A new one each time, since a stemmer may not be shared between threads.
        stems: list[str] = Stemmer.Stemmer("english", 0).stemWords(_WORD.findall(text.lower()))
        return stems

    def unknown_in(self, label: str) -> frozenset[str]:
        # With no spaces to go by, a unit is cut off the name that it ends.
        label = self.phrase.sub(lambda found: found[0] if found.end() < len(label) else "", label)
        words = (word for word in re.split(r"[\W\d_]+", label.lower()) if len(word.encode()) > 2)
        return frozenset(
            word for word in words if word not in self.meanings and not self.plain.issuperset(self.stems(word))
        )

    def meant_by(self, label: str, kind: str) -> frozenset[str]:
        """The terms or the units in a field's name, a heading or an enumerated value."""
        *words, last = label.lower().split("_")
        words[:1] = [self._field_openers.get(word, word) for word in words[:1]]
        spaced = " ".join([*words, self._field_words.get(last, last) if words else last])
        found = (self.meanings[phrase] for phrase in self.phrase.findall(spaced))
        return frozenset(meaning for found_kind, meaning in found if found_kind == kind)


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


def _split(listed: str) -> list[str]:
    return [phrase.strip() for phrase in listed.split(",")]
