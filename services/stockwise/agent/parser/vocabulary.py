"""The words of every language, and the concepts that they stand for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stockwise.agent.parser import dictionary, templates
from stockwise.agent.parser.tokens import Meaning, Named, Sense
from stockwise_shared._internal.text.phrases import LANGUAGES, read_yaml

LANGUAGE_FOLDER = Path(__file__).parent / "language"

# A clitic ("'s", "'ll") matches without the group, and so is skipped.
_PIECES = re.compile(r"(?<=\w)'(?:s|re|ve|ll|d|m)\b|([a-z]+n't|[a-zà-ɏ]+|\d+|\S)")
_SHORTEST_MENDED = 4
_TWO_SLIPS_FROM = 9


class Piece(NamedTuple):
    """A word, a run of digits, or any other single character."""

    key: str
    start: int
    end: int


def pieces_of(lowered: str) -> list[Piece]:
    return [Piece(m[1].replace("n't", "nt"), m.start(), m.end()) for m in _PIECES.finditer(lowered) if m[1]]


def phrase_of(text: str) -> tuple[str, ...]:
    """ "Out-of-stock" reads as "out of stock"."""
    return tuple(piece.key for piece in pieces_of(text.lower()) if piece.key not in "-_")


@cache
def language_files(name: str) -> dict[str, Any]:
    return {language: read_yaml(LANGUAGE_FOLDER / language / f"{name}.yaml") for language in LANGUAGES}


def word_entries() -> list[tuple[str, str]]:
    """Each sense as it is written, with its wordings."""
    return [entry for words in language_files("words").values() for entry in words.items()]


class Vocabulary:
    """All languages are read at once, since people mix them."""

    def __init__(self, declared: Mapping[str, Sequence[str]]) -> None:
        """`declared` has more concepts, each with its names."""
        self.senses: dict[tuple[str, ...], tuple[Sense, ...]] = {}
        for written, listed in sorted(word_entries(), key=lambda entry: entry[0].startswith("also ")):
            wordings = (one for template in listed.split(",") for one in templates.every(template))
            self._add(_sense(written.removeprefix("also ")), list(wordings))
        for concept, names in declared.items():
            self._add((Meaning(concept),), names)
        self._openings = {phrase[:n] for phrase in self.senses for n in range(1, len(phrase))}
        self._words = {word for phrase in self.senses for word in phrase}
        # Words with a meaning go first, so that a tie between two mendings does not lose a condition.
        self._spellings = sorted(
            (word for word in self._words if word.isascii() and len(word) >= _SHORTEST_MENDED),
            key=lambda word: (not self.senses.get((word,), [()])[0], word),
        )
        self.mend = lru_cache(4096)(self._mend)

    def _add(self, sense: Sense, wordings: Sequence[str]) -> None:
        for phrase in filter(None, map(phrase_of, wordings)):
            if sense not in (known := self.senses.get(phrase, ())):
                self.senses[phrase] = (*known, sense)

    def matches(self, keys: Sequence[str], first: int) -> Iterator[tuple[int, tuple[Sense, ...]]]:
        """Each phrase that begins at `first`: the index of its last piece, and its senses."""
        for last in range(first, len(keys)):
            phrase = tuple(keys[first : last + 1])
            if phrase in self.senses:
                yield last, self.senses[phrase]
            if phrase not in self._openings:
                return

    def _mend(self, word: str) -> str:
        """The known word that this is a form or a slip of, or else the word itself."""
        if (word,) in self.senses or len(word) < _SHORTEST_MENDED or not (word.isascii() and word.isalpha()):
            return word
        if lemmas := dictionary.lemmas(word):
            # A real word is no slip: "shot" is not "short". Nor is "cheapest" just a form of "cheap".
            bases = (base for part in ("NOUN", "VERB") for base in lemmas.get(part, ()) if (base,) in self.senses)
            return next(bases, word)
        if word.endswith("s") and (word[:-1],) in self.senses:
            return word[:-1]
        slips = 2 if len(word) >= _TWO_SLIPS_FROM else 1
        for known, _, _ in process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=slips):
            # One changed letter makes a name or slang of a short word, far more often than a slip.
            swapped = sorted(known) == sorted(word)
            if known[0] == word[0] and (swapped or len(word) > 5 or len(known) > len(word)):
                return known
        return word


def _sense(written: str) -> Sense:
    """`most old` is two concepts, `plain` is none, and `weekday=saturday,sunday` names values of a dimension."""
    meanings = []
    for concept in written.split():
        name, _, values = concept.partition("=")
        if name[0] == "#":
            meanings.append(Meaning(name, int(values)))
        elif values:
            meanings.append(Meaning(f"@{name}", Named(name, tuple(values.split(",")))))
        elif concept != "plain":
            meanings.append(Meaning(concept))
    return tuple(meanings)
