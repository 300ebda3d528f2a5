"""Another variant of the product before, named only by what differs: "and the large one?", 3段的呢."""

from collections.abc import Iterator, Sequence
from itertools import islice

from stockwise.executor.warehouse.names import spelling, surrounding_words
from stockwise.executor.warehouse.names.lexicon import Entry, Lexicon
from stockwise.executor.warehouse.names.spelling import PIECES, fold
from stockwise.executor.warehouse.names.variants import parts_of

_LONGEST_FOLLOW_UP = 30
_LONGEST_DIFFERENCE = 6
_MOST_COMPARED = 2000


def named_in(
    text: str, products: Lexicon, earlier: Sequence[Entry]
) -> Iterator[tuple[int, int, list[Entry], str | None]]:
    """The longest, from the left. Where several fit, it comes with the words that would name them all."""
    pieces, fillers, reached = list(PIECES.finditer(text)), surrounding_words.listed("fillers"), 0
    for first, opening in enumerate(pieces if earlier and len(pieces) <= _LONGEST_FOLLOW_UP else ()):
        start = opening.start()
        if start < reached or opening[0].lower() in fillers or text[:start].endswith(("'", "’", "-", "_")):
            continue
        for closing in reversed(pieces[first : first + _LONGEST_DIFFERENCE]):
            said = text[start : closing.end()]
            more = surrounding_words.variant_mark(text[:start].lower(), said, text[closing.end() :].lower())
            if more is None or closing[0].lower() in fillers or not (found := _nearest(products, earlier, said)):
                continue
            if len({entry.name for entry in found}) == 1:
                reached = closing.end() + more
                yield start, reached, found, f"{found[0].name} {said}" if found[1:] else None
                break


def _nearest(products: Lexicon, earlier: Sequence[Entry], said: str) -> list[Entry]:
    """Of the relatives that have these words, those that are otherwise most like the earlier products."""
    words = spelling.words(fold(said))
    parts = set(spelling.parts(words))
    if spelling.is_question_word("".join(words)) or all(parts <= _described(one) for one in earlier):
        return []
    having = islice(products.having(list(parts)), _MOST_COMPARED)
    relatives = [entry for entry in having if any(_is_related(entry, one, parts) for one in earlier)]
    shared = frozenset.intersection(*map(_described, earlier))
    distances = [len((_described(entry) - parts) ^ shared) for entry in relatives]
    least = min(distances, default=0)
    return [entry for entry, distance in zip(relatives, distances, strict=True) if distance == least]


def _is_related(entry: Entry, other: Entry, said: set[str]) -> bool:
    """They have one name, or most of what was not said of its name is in the other's. A brand alone is too little."""
    if entry.name == other.name:
        return bool(entry.name)
    rest = parts_of(entry.name) - said
    common = rest & parts_of(other.name)
    return len(common) > 1 and 2 * len(common) >= len(rest)


def _described(entry: Entry) -> frozenset[str]:
    return parts_of(entry.name) | parts_of(entry.spec or "")
