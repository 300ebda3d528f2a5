"""What general dictionaries know of a word that the vocabulary lacks."""

import re
from collections.abc import Iterator
from functools import lru_cache

import rjieba
from lemminflect import getAllLemmas

_HAN = re.compile(r"[\u3400-\u9fff]{2,}")
_NARROWING = ("barely", "hardly", "scarcely", "rarely", "wrongly", "incorrectly", "manually", "newly", "nightly")


def load() -> None:
    """Both are read on first use, which would hold up the first question."""
    lemmas("stock")
    rjieba.cut("库存")


@lru_cache(4096)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """The base forms of an English word, by part of speech. A slip has none."""
    found: dict[str, tuple[str, ...]] = getAllLemmas(word)
    return found


def could_be_name(word: str) -> bool:
    if word.isascii():
        return len(word) > 2 and (not lemmas(word) or "NOUN" in lemmas(word))
    return len(word) > 1 and any(tag.startswith("n") or tag == "x" for _, tag in rjieba.tag(word))


def is_noun(word: str) -> bool:
    """And never an adjective, which could be a condition."""
    if word.isascii():
        parts = lemmas(word.lower())
        return "NOUN" in parts and "ADJ" not in parts
    return all(tag in ("n", "vn") for _, tag in rjieba.tag(word))


def verb_in(noun: str) -> str | None:
    """As "complain" is in "complaint"."""
    openings = (noun[:-cut] for cut in range(1, 5) if len(noun) - cut >= 5 and noun.isascii())
    return next((one for one in openings if one in lemmas(one).get("VERB", ())), None)


def is_manner(word: str) -> bool:
    """An adverb, conjunction or particle that neither denies nor compares."""
    if word.isascii():
        return word.endswith("ly") and word not in _NARROWING and set(lemmas(word)) == {"ADV"}
    return not set(word) & set("不没未无非最少多半仅只") and all(tag[0] in "cdeouy" for _, tag in rjieba.tag(word))


def chinese_words(text: str) -> Iterator[tuple[int, str]]:
    """Each with where it starts."""
    for run in _HAN.finditer(text):
        start = run.start()
        for word in rjieba.cut(run[0], False):
            yield start, word
            start += len(word)
