"""The words of every language, and the concepts that they stand for."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import Stemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from stockwise.agent.parser import dictionary, templates
from stockwise.agent.parser.tokens import PLAIN, Token
from stockwise_shared._internal.text.phrases import LANGUAGES, read_yaml
from stockwise_shared.messages import ToolSpec

LANGUAGE_FOLDER = Path(__file__).parent / "language"

# A clitic ("'s", "'ll") matches without the group, and so is skipped.
_ATOMS = re.compile(r"(?<=\w)'(?:s|re|ve|ll|d|m)\b|([a-z]+n't|[a-zà-ɏ]+|\d+|\S)")
_ALSO = "also "
_CONTRACTED = frozenset({"whats", "wheres", "hows"})
_GAP = "…"
_SHORTEST_MENDED = 4
_TWO_SLIPS_FROM = 9


class Atom(NamedTuple):
    """A word, a run of digits, or any other single character."""

    key: str
    start: int
    end: int


def atoms_of(lowered: str) -> list[Atom]:
    return [Atom(m[1].replace("n't", "nt"), m.start(), m.end()) for m in _ATOMS.finditer(lowered) if m[1]]


def language_files(name: str) -> dict[str, Any]:
    return {language: read_yaml(LANGUAGE_FOLDER / language / f"{name}.yaml") for language in LANGUAGES}


class Vocabulary:
    """All languages are read at once, since people mix them."""

    def __init__(self, tools_words: Iterable[Mapping[str, str]] = ()) -> None:
        concepts = read_yaml(LANGUAGE_FOLDER / "concepts.yaml")
        self.light = frozenset(concepts["light"])
        self.loose = frozenset(concepts["loose"])
        self.firm = frozenset(concepts["firm"] + concepts["refused"])
        self._rivals = [frozenset(group) for group in concepts["rivals"]]
        self.refused = frozenset(concepts["refused"])
        self.asking = frozenset(concepts["asking"])
        self.narrowing = frozenset(concepts["narrowing"])
        self.heads = frozenset(concepts["heads"])
        self.ranks = frozenset(concepts["ranks"])
        self.groups = frozenset(concepts["groups"])
        self.light_verbs = frozenset(concepts["light_verbs"])
        self.partitives = frozenset(concepts["partitives"])
        self.open_ended = frozenset(concepts["open_ended"])
        self.first_person = frozenset(concepts["first_person"])
        self.enquiries = frozenset(concepts["enquiries"])
        self.turns = frozenset(concepts["turns"])
        self.papers = frozenset(concepts["papers"])
        self.of_a_name = frozenset(concepts["of_a_name"])
        self.rows = frozenset(concepts["rows"])
        self.labels: dict[str, list[str]] = concepts["labels"]
        self.meanings: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
        self._split: dict[tuple[str, ...], dict[tuple[str, ...], tuple[str, ...]]] = {}
        """The phrases that have a gap in them, by their two parts."""
        for words in (*language_files("words").values(), *tools_words):
            for meaning, listed in words.items():
                for phrase in self.phrases(listed):
                    if _GAP in phrase:
                        gap = phrase.index(_GAP)
                        self._split.setdefault(phrase[:gap], {})[phrase[gap + 1 :]] = tuple(meaning.split())
                        continue
                    senses = self.meanings.setdefault(phrase, [])
                    if (sense := tuple(meaning.removeprefix(_ALSO).split())) not in senses:
                        senses.append(sense)
        self._openings = {phrase[:n] for phrase in self.meanings for n in range(1, len(phrase))}
        self._words = {word for phrase in self.meanings for word in phrase}
        # Words with a meaning go first, so that a tie between two mendings does not lose a condition.
        meant = {word for phrase, meaning in self.meanings.items() if meaning[0] != (PLAIN,) for word in phrase}
        self._spellings = sorted(
            (word for word in self._words if word.isascii() and len(word) >= _SHORTEST_MENDED),
            key=lambda word: (word not in meant, (word,) not in self.meanings, word),
        )
        self._stemmer = Stemmer.Stemmer("english")
        self._stems = {self._stemmer.stemWord(w): w for w in reversed(self._spellings) if (w,) in self.meanings}

    @classmethod
    def of(cls, specs: Iterable[ToolSpec]) -> "Vocabulary":
        """With the words that these tools bring."""
        files = (file for spec in specs for file in spec.sentences.values() if file)
        return cls(file["words"] for file in files if "words" in file)

    @staticmethod
    def phrases(listed: str) -> Iterator[tuple[str, ...]]:
        for template in filter(None, map(str.strip, listed.split(","))):
            for wording in templates.every(template):
                phrase = tuple(atom.key for atom in atoms_of(wording))
                yield phrase
                if len(phrase) > 1 and phrase[0] in _CONTRACTED:
                    # A text's "what's" is read as "what".
                    yield (phrase[0][:-1], *phrase[1:])

    def matches(self, keys: Sequence[str], first: int) -> Iterator[tuple[int, list[tuple[str, ...]]]]:
        """Each phrase that begins at `first`: the index of its last atom, and its senses."""
        for last in range(first, len(keys)):
            phrase = tuple(keys[first : last + 1])
            if phrase in self.meanings:
                yield last, self.meanings[phrase]
            if phrase not in self._openings:
                return

    def split_endings(self, opening: tuple[str, ...]) -> Mapping[tuple[str, ...], tuple[str, ...]]:
        """The second parts of the phrases with a gap that open with these words, or with the last of them."""
        return self._split.get(opening) or self._split.get(opening[-1:], {})

    def mend(self, word: str) -> str:
        """The known word that this is a form or a slip of, or else the word itself."""
        if word in self._words or len(word) < _SHORTEST_MENDED or not (word.isascii() and word.isalpha()):
            return word
        form = self._stems.get(self._stemmer.stemWord(word))
        if lemmas := dictionary.lemmas(word):
            # A real word is no slip: "shot" is not "short". Nor is it a form of a longer one: "wedge" and "wedged".
            bases = (base for bases in lemmas.values() for base in bases if (base,) in self.meanings)
            return form if form and len(form) <= len(word) else next(bases, word)
        if form:
            return form
        slips = 2 if len(word) >= _TWO_SLIPS_FROM else 1
        for known, _, _ in process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=slips):
            # One changed letter makes a name or slang of a short word, far more often than a slip.
            swapped = sorted(known) == sorted(word)
            if known[0] == word[0] and (swapped or len(word) > 5 or len(known) > len(word)):
                return known
        return word

    def ending(self, word: str) -> tuple[str, ...] | None:
        """A Chinese verb takes its sense from its last part: 打发走 from 发走, and 甩出去 from 出去."""
        senses = (self.meanings.get(tuple(word[at:])) for at in range(1, len(word) - 1))
        return next((found[0] for found in senses if found and found[0][0] not in self.light | self.refused), None)

    def knows(self, word: str) -> bool:
        """Whether it is in any phrase, even if it means nothing alone."""
        return word.isascii() and word in self._words

    def is_loose(self, token: Token) -> bool:
        """Whether it may well mean nothing here."""
        return token.symbol in self.loose or ((PLAIN,) in token.senses and token.symbol not in self.refused)

    def are_rivals(self, one: Token, other: Token) -> bool:
        if one.is_thing or one.is_value:
            return one.symbol == other.symbol
        return one.symbol != other.symbol and any({one.symbol, other.symbol} <= group for group in self._rivals)

    def weighs(self, token: Token) -> bool:
        """Whether an answer must honour this token."""
        return token.symbol not in self.light
