"""A product said with its variant, in any order: "Trail Jacket Red M", "900g whey", M码的冲锋衣."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, pairwise

from stockwise.executor.warehouse.names import spelling, surrounding_words
from stockwise.executor.warehouse.names.lexicon import Entry, Lexicon
from stockwise.executor.warehouse.names.spelling import fold

_MOST_COMPARED = 200
"""Words that fit more products than this name a kind of goods, and no variant."""


def best_fitting(products: Lexicon, words: Sequence[str]) -> list[Entry]:
    """Of those that have all these words, the ones that they describe most fully."""
    fitting, parts = products.fitting(words)
    found = list(fitting)
    return found if len(found) > _MOST_COMPARED else _fullest(found, parts)


def _fullest(found: list[Entry], parts: set[str]) -> list[Entry]:
    fullness = [_fullness(entry, parts) for entry in found]
    most = max(fullness, default=0)
    return [entry for entry, full in zip(found, fullness, strict=True) if full == most]


def are_certain(products: Lexicon, said: str, marked: bool) -> list[Entry]:
    """The variants that `said` can only be the name of. `marked` is whether a word such as "size" comes before it."""
    words = spelling.words(fold(said))
    fitting, parts = products.fitting(words)
    if len(parts) < 2 or len(found := list(islice(fitting, _MOST_COMPARED + 1))) > _MOST_COMPARED:
        return []
    found = _fullest(found, parts)
    opens_loosely = _is_number(words[0]) and not (marked or _is_measure(*words[:2]) or surrounding_words.is_sized(said))
    if opens_loosely or (_is_number(words[-1]) and not surrounding_words.is_sized(said)):
        # It may as well be a quantity, as in "lock 10 cat food".
        whole = [entry for entry in found if _fullness(entry, parts) == 2]
        return [entry for entry in whole if not opens_loosely or not (entry.spec or "0").isdigit()]
    sized = any(_is_measure(*pair) for pair in pairwise(words)) or surrounding_words.is_sized(said)
    return [entry for entry in found if _is_certain(products, entry, words, parts, sized)]


def _is_certain(products: Lexicon, entry: Entry, words: Sequence[str], parts: set[str], sized: bool) -> bool:
    if _fullness(entry, parts):
        if any(parts - name for name in _names(entry) if name <= parts) or sized:
            return True
        # The whole name in another order. "Red Trail Jacket" has others of its kind, and "milk chocolate" is no drink.
        rests = (spelling.parts(list(rest)) for rest in (words[1:], words[:-1]))
        return any(len(rest) > 1 and len(list(islice(products.having(rest), 2))) > 1 for rest in rests)
    # Part of a name is enough only beside a size: "large orders" are no large order pads.
    named = parts.intersection(part for name in _names(entry) for part in name)
    telling = [part for part in named if len(part) > (1 if spelling.is_han(part) else 2) and not _is_number(part)]
    return sized and not all(map(spelling.is_ordinary, telling))


def _fullness(entry: Entry, parts: set[str]) -> int:
    """2 if its name and spec were both said in full, 1 if its name was, and else 0."""
    if not any(name <= parts for name in _names(entry)):
        return 0
    return 2 if parts_of(entry.spec or "") <= parts else 1


def _names(entry: Entry) -> list[frozenset[str]]:
    return [parts for name in (entry.name, *entry.aliases) if (parts := parts_of(name))]


@lru_cache(2048)
def parts_of(text: str) -> frozenset[str]:
    return frozenset(spelling.parts(spelling.words(fold(text))))


def _is_number(word: str) -> bool:
    return word[:1].isdigit()


def _is_measure(number: str, unit: str = "") -> bool:
    return _is_number(number) and unit in surrounding_words.listed("units")
