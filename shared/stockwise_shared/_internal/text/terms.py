"""A text's words, in the form in which a question and a tool's description are compared."""

import re
import sys
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

import Stemmer

_HAN = "\u3400-\u9fff"
_CHINESE = re.compile(f"[{_HAN}]")
_RUNS = re.compile(rf"[{_HAN}]+|[^\W\d_{_HAN}]+")
_UNITS = re.compile(rf"[{_HAN}]|[^\W_{_HAN}]+")
_JOINTS = re.compile(r"[_\-./]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def has_chinese(text: str) -> bool:
    return bool(_CHINESE.search(text))


def spelled_out(name: str) -> str:
    """`getURLStats` and `get_url_stats` both become `get url stats`."""
    return _JOINTS.sub(" ", unicodedata.normalize("NFKC", name)).strip().lower()


def terms(text: str) -> list[str]:
    """Stems without stop words. Chinese gives each pair of neighbouring characters, which needs no dictionary."""
    found: list[str] = []
    stop_words = _stop_words()
    for run in _RUNS.findall(spelled_out(text)):
        if has_chinese(run[0]):
            found += (sys.intern(first + second) for first, second in pairwise(run))
        elif len(run) > 1 and run not in stop_words:
            found.append(stem(run))
    return found


def units(text: str) -> tuple[str, ...]:
    """Every stem and Chinese character in order, for finding a phrase whatever its case, spacing or number."""
    return tuple(map(stem, _UNITS.findall(spelled_out(text))))


@lru_cache(32_768)
def stem(word: str) -> str:
    # A stemmer may not be shared between threads.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


@cache
def _stop_words() -> frozenset[str]:
    from bm25s.stopwords import STOPWORDS_EN_PLUS

    return frozenset(STOPWORDS_EN_PLUS)
