"""Whether a question that names no goods is about some that were named before it."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from stockwise.agent.parser.binding import Request
from stockwise.agent.parser.tokens import CODE, GOODS, ORDERS, Token
from stockwise.agent.parser.vocabulary import Vocabulary

SUBJECTS = GOODS | ORDERS | {CODE}
_ELSEWHERE = frozenset({"product", "all", "order", "@location", "@zone"})
"""A question with one of these has a subject of its own."""
_FIGURES = frozenset({"stock", "rate", "turnover", "barcode", "safety", "attribute", "supply_days"})
"""Beside one of these, "what" asks for a figure and not for a product."""
WORK = frozenset({"order", "delivery", "task", "location", "operator", "customer"})
"""What is counted and listed with no goods in mind."""
COUNTED = WORK | {"product", "batch", "stocktake", "movement", "zone", "category", "supplier", "times"}
_VERBS = frozenset({"be", "did", "have", "will"})


def leans(request: Request, tokens: Sequence[Token]) -> bool:
    """ "How many shipped?" leaves its subject unsaid, and "what is damaged?" asks for one."""
    symbols = {token.symbol for token in tokens}
    asks_for_one = "which" in symbols and not request.intent.subject and (request.cued or symbols.isdisjoint(_FIGURES))
    # "Is any on order?" has no noun of its own, whichever tool answers it.
    is_yes_or_no = "whether" in symbols and symbols.isdisjoint({"which", "how_many", "task", "batch", "stocktake"})
    return (request.intent.leans or is_yes_or_no) and not asks_for_one and symbols.isdisjoint(_ELSEWHERE)


def lacks_goods(tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """ "How much is on order?" and "when is the next delivery?" do not say of what. "How many orders?" does."""
    symbols = {token.symbol for token in tokens}
    if {token.symbol for token in tokens if vocabulary.weighs(token)} == {"batch"}:
        # "Which lots do we have?"
        return symbols.isdisjoint({"all", "product", "total"})
    if not symbols.isdisjoint({"which", "product", "@location", "@zone"}):
        return False
    if "all" in symbols:
        is_partitive = all(token.text in vocabulary.partitives for token in tokens if token.symbol == "all")
        return is_partitive and symbols.isdisjoint(COUNTED) and not any(_is_plural(t, vocabulary) for t in tokens)
    if "how_many" in symbols:
        return not _counts_others(tokens, vocabulary)
    asks_of_one = ("when" in symbols or {"who", "supplier"} <= symbols) and symbols.isdisjoint({"task", "stocktake"})
    return asks_of_one and not any(_is_plural(t, vocabulary) for t in tokens)


def may_lack_goods(tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """ "Anything on order?" and "when was the last count?" are said of one product as often as of all."""
    symbols = {token.symbol for token in tokens}
    if not symbols.isdisjoint({"@location", "@zone"}):
        return False
    is_open = "on_order" in symbols if "which" in symbols else any(t.text in vocabulary.open_ended for t in tokens)
    return (is_open and symbols.isdisjoint(COUNTED)) or {"when", "stocktake"} <= symbols


def bound(request: Request, tokens: Sequence[Token]) -> list[Token]:
    """The goods that narrow a request, though the question itself does not name them."""
    given = [value for values in request.said.values() for value in values]
    borrowed = (token for token in tokens if token.optional and token.name in GOODS)
    return [token for token in borrowed if any(value in given for _, value in token.value.readings)]


def _counts_others(tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    asks, *later = dropwhile(lambda token: token.symbol != "how_many", tokens)
    counted = list(takewhile(lambda token: token.symbol not in _VERBS, later))
    if asks.text.isascii() and len(counted) < len(later):
        # In "how much is on open orders" the noun comes after the verb, and is not what is counted.
        before = takewhile(lambda token: token is not asks, tokens)
        return any(t.symbol in COUNTED or _is_plural(t, vocabulary) for t in (*before, *counted))
    is_mass = asks.text in vocabulary.partitives
    return any(t.symbol in COUNTED or (_is_plural(t, vocabulary) and not is_mass) for t in tokens)


def _is_plural(token: Token, vocabulary: Vocabulary) -> bool:
    return vocabulary.weighs(token) and not (token.is_thing or token.is_value) and token.text.endswith("s")
