"""Joins the parts of one product's name that were said apart: "whey protein, the 400g", or "and the small?"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from stockwise.agent.parser.tokens import JOINED, NOUN, PLAIN, PRODUCT, SIZE, STOP, UNKNOWN, Span, Thing, Token
from stockwise.agent.parser.vocabulary import language_files

_LISTS = frozenset({"and", "compare", "than"})


@cache
def _size() -> re.Pattern[str]:
    return re.compile("|".join(file["size"] for file in language_files("periods").values()), re.IGNORECASE)


def spans(lowered: str) -> Iterator[Span]:
    for match in _size().finditer(lowered):
        yield Span.of(Token(SIZE, match[0], match.start(), match.end()), 0.95)


def is_size(token: Token) -> bool:
    return token.symbol == SIZE or (token.symbol == PRODUCT and bool(_size().fullmatch(token.text)))


def in_size(name: str, size: Token) -> Thing:
    """The tool gets the words, and says so if there is no such size."""
    said = f"{' '.join(_size().sub(' ', name).split())} {size.text}"
    return Thing(((PRODUCT, said),), said=said)


def joined(tokens: Sequence[Token]) -> list[Token]:
    """The first name takes in each part that narrows it, unless they are listed as several."""
    tokens = list(tokens)
    names = (at for at, token in enumerate(tokens) if token.name == PRODUCT and not is_size(token))
    if (first := next(names, None)) is None:
        return tokens
    sizes = [token for token in tokens if is_size(token) and not token.negated]
    for at, part in enumerate(tokens):
        between = tokens[min(at, first) : max(at, first)]
        is_listed = any(token.symbol in _LISTS and token.text != "," for token in between)
        if at == first or part.symbol not in (PRODUCT, SIZE) or is_listed:
            continue
        if thing := _narrowed(tokens[first].value, part, sizes):
            tokens[first] = replace(tokens[first], value=thing)
            tokens[at] = replace(part, symbol=PLAIN, value=None, negated=False, shade=JOINED)
        elif part.name == PRODUCT and not part.value.certain and tokens[first].value.certain and _far(between):
            # A part of some name, far from the product that is named, is just a word: "from Yunnan".
            tokens[at] = replace(part, symbol=UNKNOWN, value=None, shade=NOUN)
    return tokens


def _far(between: Sequence[Token]) -> bool:
    return sum(token.symbol not in (PRODUCT, STOP, PLAIN, "and", "the") for token in between) > 1


def _narrowed(whole: Thing, part: Token, sizes: Sequence[Token]) -> Thing | None:
    codes = part.value.codes if part.symbol == PRODUCT else frozenset()
    if part.negated and is_size(part) and (sizes or len(whole.codes) == 1):
        # "The 400g, not the 900g"
        return whole
    left = whole.codes - codes if part.negated else whole.codes & codes
    if len(left) == 1 and not whole.codes.isdisjoint(codes):
        return replace(whole, readings=((PRODUCT, min(left)),), codes=left, certain=True)
    if sizes == [part]:
        return in_size(whole.said, part) if len(whole.codes) != 1 else None
    return whole if left and left == whole.codes and not part.negated else None
