"""The forms in which texts are compared."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import pairwise

from anyascii import anyascii

from stockwise.executor.warehouse.names import surrounding_words

HAN = "\u3400-\u9fff"
PIECES = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:(?<=\d)\.\d[^\W_{HAN}]*)?")
"""Where a name may begin and end: at any Chinese character, and any other word."""

_WORDS = re.compile(rf"[{HAN}]+|\d+(?:\.\d+)?|[^\W\d_{HAN}]+")
_HAN_RUNS = re.compile(f"[{HAN}]+")
_PLURAL = re.compile(r"(?<=..[^su])s$")
_ENDING = re.compile(r"(?<=..)(?:ie|y|(?<=[sxzho])e)$")
_SEPARATORS = re.compile(r"[-_./ ]")
_PADDING = re.compile(r"(?<!\d)0+(?=\d)")
_BRACKETED = re.compile(r"[(\[【][^)\]】]*[)\]】]")
_NINES = str.maketrans("012345678", "9" * 9)
_SHAPES = str.maketrans("abcdefghijklmnopqrstuvwxyz012345678", "a" * 26 + "9" * 9)


def normal(text: str) -> str:
    """In characters of one width, and in simplified Chinese."""
    text = unicodedata.normalize("NFKC", text)
    # GB 2312 has the simplified characters only, so most texts never need the converter.
    is_simple = text.isascii() or all(
        word.encode("gb2312", "ignore").decode("gb2312") == word for word in _HAN_RUNS.findall(text)
    )
    return text if is_simple else _HAN_RUNS.sub(lambda run: _simplifier()(run[0]), text)


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


def fold(text: str) -> str:
    """Neither width, script, case nor spacing counts."""
    return " ".join((text if text.isascii() else normal(text)).casefold().split())


def is_han(word: str) -> bool:
    return not word.isascii() and bool(_HAN_RUNS.match(word))


def words(folded: str) -> list[str]:
    """A name's words, without accents, and alike in the singular and the plural."""
    found = _WORDS.findall(surrounding_words.with_plain_sizes(folded).replace("'", "").replace("’", ""))
    return list(map(_plain, found))


@lru_cache(4096)
def _plain(word: str) -> str:
    if is_han(word):
        return word
    word = _PLURAL.sub("", word if word.isascii() else anyascii(word).lower())
    return _ENDING.sub(lambda ending: "" if ending[0] == "e" else "y", word)


def parts(found: list[str]) -> list[str]:
    """What a name is indexed by: its words, and for Chinese, which has no spaces, each pair of characters."""
    fillers = _fillers()
    if "".join(found).isascii():
        return [word for word in found if word and word not in fillers]
    split = (piece for word in found for piece in (word.split("的") if is_han(word) else (word,)))
    pieces = (piece for piece in split if piece and piece not in fillers)
    return [
        part
        for piece in pieces
        for part in (map("".join, pairwise(piece)) if is_han(piece) and len(piece) > 1 else (piece,))
    ]


@cache
def _fillers() -> frozenset[str]:
    return frozenset(word for filler in surrounding_words.listed("fillers") for word in words(filler))


def is_ordinary(word: str) -> bool:
    """Whether one of a text's `words` is as likely to be meant in its everyday sense as to be a name."""
    return word in _plain_list("ordinary_words") or is_question_word(word)


def is_question_word(word: str) -> bool:
    return word in _plain_list("question_words")


@cache
def _plain_list(name: str) -> frozenset[str]:
    return frozenset("".join(words(word)) for word in surrounding_words.listed(name))


def sound(han: str) -> str:
    """A slip in Chinese is nearly always another character that is typed the same."""
    return anyascii(han)


def squeezed(code: str) -> str:
    return code if code.isalnum() else _SEPARATORS.sub("", code)


def unpadded(code: str) -> str:
    """As it is spoken: op3 for OP-03."""
    return _PADDING.sub("", squeezed(code))


def without_brackets(folded: str) -> str:
    return " ".join(_BRACKETED.sub(" ", folded).split())


def shapes(code: str) -> tuple[str, str, str]:
    """What codes of one kind have in common, most telling first: `out` with `aaa999`, then `out`, then `aaa999`."""
    shape = code.translate(_SHAPES)
    prefix = code[: len(shape) - len(shape.lstrip("a"))]
    return f"{prefix}:{shape}", f"{prefix}:" if len(prefix) > 1 else "", shape


def all_shapes(codes: Iterable[str]) -> set[str]:
    """Of folded codes. Those that differ only in their digits have the same, and so are looked at once."""
    return {shape for code in set("\n".join(codes).translate(_NINES).splitlines()) for shape in shapes(code) if shape}
