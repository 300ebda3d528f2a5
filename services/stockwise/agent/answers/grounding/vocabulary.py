"""The words that the check knows, from every language at once, since answers mix them."""

import re
from collections.abc import Iterable
from functools import cache

import Stemmer

from stockwise.agent.phrases import phrases
from stockwise_shared._internal.text.phrases import LANGUAGES

_SECTIONS = {"terms": "term", "units": "unit", "cues": "cue", "periods": "period"}
_AFTER_VERDICT = r"\** ?(?:[,.!;:，。！；：—–\n]|- |$) ?"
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
        self.weekdays = {
            form: number
            for file in files
            for number, name in enumerate(file["weekdays"])
            for form in (name, name[:3])
            if form != "sat"
        }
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
            verdict: re.compile(rf"(?i)\W*(?:{'|'.join(file['verdicts'][key] for file in files)}){_AFTER_VERDICT}")
            for verdict, key in ((True, "affirm"), (False, "deny"))
        }
        self.asked_as = [(re.compile(old), new) for file in files for old, new in file["asked_as"]]
        self.read_as = [(re.compile(old), new) for file in files for old, new in file["read_as"]]
        self.dependent = re.compile(rf"\W*{alternatives(word for file in files for word in _split(file['dependent']))}")
        self.why = re.compile(alternatives(word for file in files for word in _split(file["why"])))
        self.roles = {word: role for file in files for role, words in file["roles"].items() for word in _split(words)}
        self.rank_headings = {word for file in files for word in _split(file["rank_headings"])}
        self.bare_headings = {word for file in files for word in _split(file["bare_headings"])}
        self.values = [(value, word) for file in files for value, word in file["values"].items()]
        self.under_way = {word for file in files for word in _split(file["under_way"])}
        self.sizes = [form for file in files for form in file["sizes"]]
        self.sole = {word for file in files for word in _split(file["sole"])}
        self.asserting = {word for file in files for word in _split(file["asserting"])}
        self.pointing = {word for file in files if "pointing" in file for word in _split(file["pointing"])}
        self.at_all = {word for file in files for word in _split(file["at_all"])}
        self.leaving = {word for file in files for word in _split(file["leaving"])}
        self.next_in_rank = {word for file in files for word in _split(file["next_in_rank"])}
        self.tops = {word for file in files for word in _split(file["tops"])}
        self.place_nouns = [noun for file in files for noun in _split(file["place_nouns"])]
        self.framing = {word for file in files for word in self._listed(file["framing"])}
        self._plain = self.framing | {word for file in files for word in self._listed(file["plain"])}
        self._vague = self.framing | {word for file in files for word in self.stems(file["vague"])}
        self.bound = {
            word: group for file in files for group, listed in file["bound"].items() for word in _split(listed)
        }
        self._whole_words = {*self.bound, *(word for word in self._plain if not word.isascii())}
        self.compound = re.compile(alternatives(word for word in self._whole_words if not word.isascii()))
        """A Chinese word, whose characters are not to be read as terms of their own."""
        self._longest = max(map(len, self._whole_words))

    def _listed(self, words: str) -> list[str]:
        return [form for word in words.split() for form in (self.stems(word) if word.isascii() else [word])]

    def is_plain(self, word: str) -> bool:
        stems = self.stems(word) if word.isascii() else [word]
        return bool(stems) and self._plain.issuperset(stems)

    def is_listed(self, word: str) -> bool:
        return word in self.bound or self.is_plain(word)

    def longest_at(self, text: str, start: int, end: int) -> str | None:
        """The longest bound phrase, or plain Chinese word, that this part of the text is a part of."""
        found = (
            text[first:last]
            for first in range(max(end - self._longest, 0), start + 1)
            for last in range(end, first + self._longest + 1)
            if text[first:last] in self._whole_words and not _splits_a_word(text, first, last)
        )
        return max(found, key=len, default=None)

    def stems(self, text: str) -> list[str]:
        # A new one each time, since a stemmer may not be shared between threads.
        stems: list[str] = Stemmer.Stemmer("english", 0).stemWords(_WORD.findall(text.lower()))
        return stems

    def unknown_in(self, label: str) -> frozenset[str]:
        # With no spaces to go by, a unit is cut off the name that it ends.
        label = self.phrase.sub(lambda found: found[0] if found.end() < len(label) else "", label)
        words = (word for word in re.split(r"[\W\d_]+", label.lower()) if len(word.encode()) > 2)
        return frozenset(
            word for word in words if word not in self.meanings and not self._vague.issuperset(self.stems(word))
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


def _splits_a_word(text: str, first: int, last: int) -> bool:
    return any(re.fullmatch("[a-z]{2}", text[at - 1 : at + 1]) for at in (first, last) if at)


def _split(listed: str) -> list[str]:
    return [phrase.strip() for phrase in listed.split(",")]
