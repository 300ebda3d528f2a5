"""What to make of a word that the vocabulary lacks: filler, a condition, or the name of a product."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from stockwise.agent.builtin import dictionary
from stockwise.agent.builtin.tokens import NOUN, NUMBER, PRODUCT, STOP, UNKNOWN, Thing, Token
from stockwise.agent.builtin.vocabulary import Vocabulary

_GOVERNS = frozenset({"of", "how_many", "only", "except", "per", "than", "be", "because"})
_MAY_GOVERN = frozenset({"which", "did", "to", "and", "show", "have", "all", "still"})
_SORTS = frozenset({"product", "order", "stock", "task", "@product", "@category", "@code"})
_DEEDS = frozenset({"ship", "receive", "return"})
DENIES = re.compile("[不没未无非别]")
_LONGEST_NAME = 40


def doubts(tokens: Sequence[Token], vocabulary: Vocabulary, *, selecting: bool) -> list[Token]:
    """Those that stand where a condition would: before a noun, or after "from" or "only".

    When a question is `selecting` among many things, nearly any noun may be what it selects them by.
    """
    said = [token for token in tokens if not (token.optional and token.is_thing)]
    found = []
    for at, token in enumerate(said):
        if token.optional or token.symbol not in (UNKNOWN, "story"):
            continue
        edge = Token(STOP, "", 0, 0)
        before = next((t for t in reversed(said[:at]) if t.symbol != "the"), edge)
        after = next((t for t in said[at + 1 :] if t.symbol != "the"), edge)
        # Nothing narrows a warehouse, an order or a barcode that has been named.
        qualifies = after.symbol in _SORTS | vocabulary.heads and not (after.is_thing and after.value.scanned)
        linked = said[at + 1 : at + 2] != [after] and not token.text.isascii()
        if _modifies(said, at, vocabulary):
            doubtful = True
        elif token.symbol == "story":
            # "Trucks" and "促销" are harmless in a remark, and not in "how many trucks" or "促销商品".
            touches = after.symbol in _SORTS and after.start - token.end < 2
            clause = takewhile(lambda t: t.symbol != STOP, reversed(said[:at]))
            # After the noun they tell which of them are meant: "orders where the customer has phoned".
            follows_noun = any(t.symbol in vocabulary.heads for t in clause) and before.text != "for"
            # So do an occasion and a doer: "大促期间", "门店退了".
            sets_scene = after.text == "期 间" or (after.symbol in _DEEDS and after.start == token.end)
            doubtful = touches or follows_noun or sets_scene or before.symbol in ("how_many", "which", "because")
        elif token.negated or DENIES.search(token.text):
            doubtful = True
        elif token.shade == NOUN:
            alone = before.symbol == after.symbol == STOP
            anywhere = before.symbol in _MAY_GOVERN or before.is_value or not token.text.isascii()
            trails = before.symbol in vocabulary.heads and token.text.isascii()
            doubtful = qualifies or trails or linked or alone or before.symbol in _GOVERNS or (selecting and anywhere)
        else:
            doubtful = (qualifies and token.text.isascii()) or (linked and (qualifies or selecting))
        if doubtful:
            found.append(token)
    return found


def _modifies(said: Sequence[Token], at: int, vocabulary: Vocabulary) -> bool:
    """In Chinese all that stands before 的 narrows the noun after it, however far back: 客户催过的单."""
    clause = list(takewhile(lambda token: token.symbol not in (STOP, "show", "which", "how_many"), said[at + 1 :]))
    link = next((i for i, token in enumerate(clause) if token.text == "的"), None)
    if link is None or any(token.is_thing or token.is_value for token in clause[:link]):
        return False
    return link + 1 == len(clause) or any(t.symbol in _SORTS | vocabulary.heads for t in clause[link + 1 : link + 3])


def as_name(tokens: Sequence[Token], vocabulary: Vocabulary) -> tuple[list[Token], int] | None:
    """The question with its one unknown noun read as a product, and where that stands."""
    unknown = [at for at, token in enumerate(tokens) if token.name == UNKNOWN]
    if len(unknown) != 1:
        return None
    first = last = unknown[0]
    # "Almond milk" and "iPhone 15" are one name each, though a part of them is known or is a number.
    while last + 1 < len(tokens) and _joins(tokens[last + 1], tokens[last], follows=True):
        last += 1
    while first and _joins(tokens[first - 1], tokens[first], follows=False):
        first -= 1
    words, word = tokens[first : last + 1], tokens[unknown[0]]
    text = "".join(" " * (a.end < b.start) + b.text for a, b in pairwise([words[0], *words]))
    if (
        (len(words) == 1 and (word.shade != NOUN or not dictionary.could_be_name(word.text)))
        or vocabulary.knows(word.text)
        or len(text) > _LONGEST_NAME
    ):
        return None
    if first and tokens[first - 1].symbol == "did" and word.text.isascii():
        # After "were" comes what was done, as in "how many were resold".
        return None
    name = Token(PRODUCT, text, words[0].start, words[-1].end, Thing(((PRODUCT, text),), certain=False))
    return [*tokens[:first], name, *tokens[last + 1 :]], first


def _joins(token: Token, neighbour: Token, *, follows: bool) -> bool:
    if token.symbol == NUMBER:
        return follows and neighbour.symbol == UNKNOWN
    touches = token.start == neighbour.end or token.end == neighbour.start
    if token.symbol == "units":
        # Many things end in their own measure word: 壶, 杯, 袋.
        return follows and touches and neighbour.symbol == UNKNOWN and not token.text.isascii()
    return token.name == PRODUCT and not token.value.certain and not token.optional and (follows or touches)
