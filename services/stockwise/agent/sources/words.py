"""A question cut into words and values, and the words that a source is known by."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from stockwise_shared._internal.contracts.mentions import Match, Mentions
from stockwise_shared._internal.text.phrases import LANGUAGES, Phrases
from stockwise_shared._internal.text.terms import has_chinese, units

LANGUAGE_FOLDER = Path(__file__).parent / "language"
_PIECES = re.compile(
    r"""["“「](?P<quoted>[^"“”「」]+)["”」]|(?<!\w)['‘](?P<single>[^'‘’]+)['’](?!\w)"""
    r"|(?P<amount>(?<![A-Za-z\d])-?\d{1,3}(?:,\d{3})+(?:\.\d+)?|(?<![A-Za-z\d])-\d[\d.]*)"
    r"|[\u3400-\u9fff]|[^\W\u3400-\u9fff]+(?:[-./@][^\W\u3400-\u9fff]+)*|[<>≤≥≠]"
)
_SENTENCES = re.compile(r"(?<=[.!?;])\s+|[。！？；;\n]|[，,]\s*(?=不|not )")


@dataclass(frozen=True)
class Piece:
    """A word, a Chinese character, or a value."""

    text: str
    start: int
    end: int
    units: tuple[str, ...]
    literal: bool = False
    """Quoted, holding a digit, or the name of something in the warehouse."""
    matches: Sequence[Match] = ()


@dataclass(frozen=True)
class Vocabulary:
    words: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    """A Chinese character is known only beside a neighbour that it had."""

    def known(self, pieces: Sequence[Piece]) -> set[int]:
        found = {n for n, piece in enumerate(pieces) if piece.units and self.words.issuperset(piece.units)}
        for n, (first, second) in enumerate(pairwise(pieces)):
            if (first.text, second.text) in self.pairs:
                found |= {n, n + 1}
        return found


@lru_cache(4096)
def vocabulary(*texts: str) -> Vocabulary:
    phrases = [units(text) for text in texts]
    words = {unit for phrase in phrases for unit in phrase if len(phrase) == 1 or not has_chinese(unit)}
    return Vocabulary(frozenset(words), frozenset(pair for phrase in phrases for pair in pairwise(phrase)))


@cache
def listed(kind: str) -> tuple[str, ...]:
    """The words of one kind, in every language."""
    lists = (Phrases(LANGUAGE_FOLDER).file(language, "words")[kind] for language in LANGUAGES)
    return tuple(word for one in lists for word in (one.split() if isinstance(one, str) else one))


def claims(description: str) -> Iterator[str]:
    """The sentences that say what a source is for."""
    for sentence in _SENTENCES.split(description):
        if not any(re.match(rf"{start}(?![a-z])", sentence.strip().lower()) for start in listed("disclaimers")):
            yield sentence


def pieces_of(mentions: Mentions, typed: str) -> tuple[str, list[Piece]]:
    """The text that the pieces count in, and the pieces. A name in the warehouse is one piece."""
    text = unicodedata.normalize("NFKC", typed)
    pieces = list(cut(text))
    for mention in mentions.mentions:
        name = mentions.text[mention.start : mention.end]
        for found in re.finditer(re.escape(name), text, re.IGNORECASE):
            inside = [piece for piece in pieces if found.start() <= piece.start and piece.end <= found.end()]
            if inside and (inside[0].start, inside[-1].end) == found.span():
                whole = replace(inside[0], text=found[0], end=found.end(), units=units(name))
                pieces = [piece for piece in pieces if piece not in inside]
                pieces.append(replace(whole, literal=True, matches=mention.matches))
                pieces.sort(key=lambda piece: piece.start)
    return text, pieces


def cut(text: str) -> Iterable[Piece]:
    for found in _PIECES.finditer(text):
        word = found["quoted"] or found["single"] or found[0]
        literal = bool(found.lastgroup) or any(map(str.isdigit, word)) or "@" in word
        yield Piece(word, *found.span(), units(word), literal)
