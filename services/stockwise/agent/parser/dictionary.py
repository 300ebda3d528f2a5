"""What general dictionaries know of a word that the vocabulary lacks."""

import re
from collections.abc import Iterator
from functools import lru_cache

import rjieba
from lemminflect import getAllLemmas

_HAN = re.compile(r"[\u3400-\u9fff]{2,}")
_NOUN_TAGS = ("n", "j", "b", "a", "s", "t", "vn")
_NOT_A_NOUN = re.compile(r".{3,}ly|.{3,}ing|[a-z]{1,2}")


@lru_cache(4096)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """The base forms of an English word, by part of speech. A slip has none."""
    found: dict[str, tuple[str, ...]] = getAllLemmas(word)
    return found


def is_verb(word: str) -> bool:
    return "VERB" in lemmas(word)


def is_noun(word: str) -> bool:
    if word.isascii():
        return "NOUN" in lemmas(word.split()[0]) and not is_participle(word.split()[0])
    return any(tag.startswith("n") for _, tag in rjieba.tag(word))


def is_participle(word: str) -> bool:
    return is_verb(word) and word not in lemmas(word)["VERB"] and not word.endswith(("s", "ing"))


@lru_cache(4096)
def may_narrow(word: str) -> bool:
    """Whether it can be a noun, an adjective or a participle, as a name or a condition is."""
    if word[0] >= "\u3400":
        # A lone Chinese character that is part of no word is nearly always a verb.
        return len(word) > 1 and any(tag.startswith(_NOUN_TAGS) for _, tag in rjieba.tag(word))
    if _NOT_A_NOUN.fullmatch(word):
        return False
    return not (found := lemmas(word)) or "NOUN" in found or "ADJ" in found or is_participle(word)


def is_proper(word: str) -> bool:
    """Whether it may well be the name of a firm, a person or a place."""
    if word.isascii():
        return not lemmas(word.split()[0]) and len(word) > 3
    return any(tag in ("nr", "ns", "nt", "nz", "nrt") for _, tag in rjieba.tag(word))


def could_be_name(word: str) -> bool:
    if word.isascii():
        return not word.endswith("ed")
    return any(tag.startswith("n") or tag == "x" for _, tag in rjieba.tag(word))


def chinese_words(text: str) -> Iterator[tuple[int, str]]:
    """Each with where it starts."""
    for run in _HAN.finditer(text):
        start = run.start()
        for word in rjieba.cut(run[0], False):
            yield start, word
            start += len(word)
