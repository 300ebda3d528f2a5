"""The words that people say around a name, as in "zone A" and "size M", from each language's file of them."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.text.phrases import read_yaml

_FOLDER = Path(__file__).parents[2] / "language" / "names"


@cache
def _files() -> list[dict[str, Any]]:
    return [read_yaml(path) for path in sorted(_FOLDER.glob("*.yaml"))]


def unlabelled(kind: Kind, text: str) -> str:
    """`text` is folded."""
    for label in (label for file in _files() for label in file["labels"].get(kind, ())):
        gap = " " if label.isascii() else ""
        if (bare := text.removeprefix(label + gap).removesuffix(gap + label).strip()) not in (text, ""):
            return bare
    return text


def zone_type(text: str) -> str | None:
    return next((name for file in _files() for name, said in file["zone_types"].items() if text in said), None)


@cache
def storage_names() -> dict[str, tuple[str, ...]]:
    """For each word for a way of keeping goods, the others for it in all languages."""
    ways = _files()[0]["storage"]
    groups = ([word for file in _files() for word in file["storage"][way]] for way in ways)
    return {word: tuple(other for other in group if other != word) for group in groups for word in group}


@cache
def listed(name: str) -> frozenset[str]:
    """One of the files' lists, in all languages. A long one is written as a text, split by spaces."""
    lists = (file.get(name, ()) for file in _files())
    return frozenset(word for words in lists for word in (words.split() if isinstance(words, str) else words))


@cache
def _either(name: str, around: str = "{}") -> re.Pattern[str]:
    """Any of a list of patterns, the longest first."""
    patterns = sorted(listed(name), key=lambda pattern: (-len(pattern), pattern))
    return re.compile(around.format(f"(?:{'|'.join(patterns)})"))


def without_article(folded: str) -> str:
    return _either("articles", "^{}(?=.)").sub("", folded)


def without_legal_form(folded: str) -> str:
    return _either("legal_forms", r"(?<=.)(?:[ ,.&]*(?<![a-z]){}\.?)+$").sub("", folded)


def is_legal_form(folded: str) -> bool:
    return bool(_either("legal_forms").fullmatch(folded))


def is_sized(said: str) -> bool:
    """Whether it has a size that is no ordinary word: "XL" and "size 42", but not "large"."""
    return bool(_either("explicit_sizes").search(said.casefold()))


def opens_with_place_label(folded: str) -> bool:
    return bool(_either("place_labels").match(folded))


def variant_mark(before: str, said: str, after: str) -> int | None:
    """None, unless the texts around `said` make it a variant of an earlier thing; then how much of `after` is its."""
    if _either("no_variants").fullmatch(said):
        return None
    if found := _either("variant_nouns").match(after):
        return found.end()
    is_alone = _either("variant_openings", r"{}\W*").fullmatch(before) and not any(map(str.isalnum, after))
    return 0 if is_alone or _either("variant_endings").match(after) else None


def number_label(before: str, after: str) -> tuple[list[Kind], bool]:
    """What the folded text on either side of a number says it is the number of, and whether only its end."""
    if _either("counted").match(after):
        return [], False
    rest = _either("tails", "{}$").sub("", before).rstrip()
    is_tail = rest != before or bool(_either("tails_after").match(after))
    rest = _either("numbered", "{}$").sub("", rest).rstrip()
    labels = [
        (len(found[0]), Kind(kind))
        for file in _files()
        for kind, patterns in file["numbers"].items()
        if (found := re.search(f"(?:{patterns['before']})$", rest) or re.match(patterns.get("after", "(?!)"), after))
    ]
    # "Purchase order" says more than "order".
    kinds = [kind for length, kind in labels if length == max(labels)[0]]
    return kinds or [Kind.OUTBOUND_ORDER, Kind.INBOUND_ORDER] * is_tail, is_tail


@cache
def optional_characters() -> frozenset[str]:
    """Those that a name may be said with, though it is kept without them."""
    return frozenset("".join((_sizes()[0].pattern, *listed("legal_forms"))))


def with_plain_sizes(folded: str) -> str:
    pattern, plain = _sizes()
    return pattern.sub(lambda match: f" {plain[(match.lastindex or 1) - 1]} ", folded)


@cache
def _sizes() -> tuple[re.Pattern[str], list[str]]:
    sizes = {pattern: plain for file in _files() for pattern, plain in file["sizes"].items()}
    return re.compile("|".join(f"({pattern})" for pattern in sizes)), list(sizes.values())
