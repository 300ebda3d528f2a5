"""Tells what is asked from what is only said around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from stockwise.agent.builtin.tokens import NOUN, NUMBER, PERIOD, PLAIN, PRODUCT, STOP, UNKNOWN, Token
from stockwise.agent.builtin.vocabulary import Vocabulary

Reading = tuple[list[Token], list[Token]]
"""What is asked, and the rest of what was remarked."""

_QUESTION_WORDS = frozenset({"how_many", "which", "where", "when", "who", "why", "whether"})
_GOVERNS = frozenset({"of", "how_many", "which", "only", "except", "per", "than"})
_MAY_GOVERN = frozenset({"be", "did", "to", "and", "show", "have", "all", "still"})
_IDLE = frozenset({UNKNOWN, "story"})
_OF_STOCK = frozenset({"have", "stock", "available", "enough", "!enough", "out_of_stock"})
_DENIES = re.compile("[不没未无非]")
_SORTS = frozenset({"product", "order", "stock", "task"})


def _clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        clauses[-1].append(token)
        if token.symbol == STOP:
            clauses.append([])
    return [clause for clause in clauses if clause]


def _is_remark(clause: Sequence[Token], vocabulary: Vocabulary, *, leads: bool) -> bool:
    """A clause that asks nothing and narrows nothing, and reads like an account of what is going on."""
    symbols = [token.symbol for token in clause]
    if symbols[0] in ("because", "purpose"):
        # A reason in the warehouse's own words is a condition: "stuck because there is no stock".
        is_personal = symbols[0] == "purpose" or not {"story", "please", "will", UNKNOWN}.isdisjoint(symbols)
        return is_personal and _QUESTION_WORDS.isdisjoint(symbols)
    if not vocabulary.narrowing.isdisjoint(symbols) or any(token.negated and token.is_thing for token in clause):
        return False
    is_personal = not {"story", "we"}.isdisjoint(symbols)
    is_foreign = not {UNKNOWN, *vocabulary.refused}.isdisjoint(symbols)
    length = sum(symbol not in (STOP, "the", "of") for symbol in symbols)
    if not any(map(vocabulary.weighs, clause)):
        return (is_personal or leads) and {"which", "how_many", "show", "whether"}.isdisjoint(symbols)
    asking = vocabulary.asking.intersection(symbols)
    if clause[-1].text == "?" or (asking and not (leads and asking == {"show"} and "story" in symbols)):
        return False
    if is_personal or (leads and is_foreign and (length > 2 or not any(token.is_thing for token in clause))):
        return True
    return leads and length > 2 and not {"be", "will", "soon"}.isdisjoint(symbols)


def readings(tokens: Sequence[Token], vocabulary: Vocabulary) -> Iterator[Reading]:
    """What is asked, with the remarks that may narrow it. Then all of it, should the question lie in a remark."""
    clauses = _clauses(tokens)
    asks = [not vocabulary.asking.isdisjoint(t.symbol for t in clause) for clause in clauses]
    last = max((i for i, asking in enumerate(asks) if asking), default=len(clauses) - 1)
    remarks = [_is_remark(clause, vocabulary, leads=i < last) for i, clause in enumerate(clauses)]
    if all(remarks) or not any(remarks):
        yield list(tokens), []
    else:
        asked, aside = apart = _apart(clauses, remarks, vocabulary)
        said = {token.start for token in asked if not token.optional}
        together = [replace(t, symbol=PLAIN) if t.symbol in _IDLE and t.start not in said else t for t in tokens]
        # "Lots that we hold, with quantities" asks nothing without its first clause.
        is_whole = any(vocabulary.weighs(t) or t.symbol in ("have", "which") for t in asked if not t.optional)
        is_whole |= "how_many" in (t.symbol for t in asked) and any(t.symbol in _IDLE for t in aside)
        yield from (
            (apart, (together, [])) if is_whole or not any(map(vocabulary.weighs, aside)) else ((together, []), apart)
        )
    # Last, a statement about a product that shows no sign of being a remark: "60 mops for Friday. Do we have enough?"
    statements = [i < last and _states(clause, vocabulary) for i, clause in enumerate(clauses)]
    if statements != remarks and any(statements) and any(t.symbol in _OF_STOCK for t in clauses[last]):
        yield _apart(clauses, statements, vocabulary)[0], []


def _states(clause: Sequence[Token], vocabulary: Vocabulary) -> bool:
    symbols = {token.symbol for token in clause}
    narrows = any(token.negated and token.is_thing for token in clause) or symbols & vocabulary.narrowing
    return PRODUCT in symbols and not narrows and symbols.isdisjoint({"which", "how_many", "edit", "did"})


def _apart(clauses: Sequence[list[Token]], remarks: Sequence[bool], vocabulary: Vocabulary) -> Reading:
    """The things that a remark names join the question, unless it names others of their kind."""
    asked = list(chain.from_iterable(c for c, remark in zip(clauses, remarks, strict=True) if not remark))
    aside = [replace(t, optional=True) for c, remark in zip(clauses, remarks, strict=True) if remark for t in c]
    kinds = {token.symbol for token in asked}
    named = [t for t in aside if t.is_thing and t.symbol not in kinds and (t.value.certain or not _names(asked))]
    # "I have 120 keyboards to put away. Where?"
    named += [a for a, b in pairwise(t for t in aside if vocabulary.weighs(t)) if a.symbol == NUMBER and b in named]
    return [*named, *asked], [token for token in aside if not token.is_thing]


def _names(tokens: Sequence[Token]) -> bool:
    return any(token.is_thing for token in tokens)


def bearing(
    remarks: Sequence[Token], asked: Sequence[Token], about: frozenset[str], light: frozenset[str]
) -> list[Token]:
    """The tokens of the remarks that narrow a question, which they do only if they are on its topic."""
    if not any(token.name in about and token.symbol not in light and not token.is_value for token in remarks):
        return []
    if any(token.symbol not in light and token.symbol not in about and token.symbol[0] not in "@#" for token in asked):
        return [token for token in remarks if token.symbol == PERIOD]
    return [token for token in remarks if token.symbol not in light]


def questions(tokens: Sequence[Token], vocabulary: Vocabulary) -> list[list[Token]]:
    """Splits a text that asks several things, such as "how many are there, and where?"."""
    pieces: list[list[Token]] = [[]]
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        if token.symbol == "and" and following and following.symbol in _QUESTION_WORDS:
            pieces.append([])
        pieces[-1].append(token)
        if token.symbol == STOP:
            pieces.append([])
    parts: list[list[Token]] = [[]]
    for piece in pieces:
        if _asks_something(piece, vocabulary) and _asks_something(parts[-1], vocabulary):
            parts.append([])
        parts[-1] += piece
    return parts


def _asks_something(tokens: Sequence[Token], vocabulary: Vocabulary) -> bool:
    return any(t.symbol in _QUESTION_WORDS for t in tokens) and any(map(vocabulary.weighs, tokens))


def doubts(tokens: Sequence[Token], vocabulary: Vocabulary, *, strict: bool) -> list[Token]:
    """The words of no known meaning that stand where a condition would: before a noun, or after "from" or "only"."""
    said = [token for token in tokens if token.symbol != "the" and not (token.optional and token.is_thing)]
    edge = Token(STOP, "", 0, 0)
    found = []
    for before, token, after in zip([edge, *said], said, [*said[1:], edge], strict=False):
        if token.optional or token.symbol not in (UNKNOWN, "story"):
            continue
        qualifies = after.is_thing or after.symbol in vocabulary.heads
        if token.symbol == "story":
            # "Trucks" and "促销" are harmless in a remark, and not in "how many trucks" or "促销商品".
            doubtful = before.symbol in ("how_many", "which") or (
                after.symbol in _SORTS and after.start - token.end < 2
            )
        elif token.shade == NOUN:
            alone = before.symbol == after.symbol == STOP
            anywhere = before.symbol in _MAY_GOVERN or before.is_value or alone or not token.text.isascii()
            doubtful = token.negated or qualifies or before.symbol in _GOVERNS or (strict and anywhere)
        else:
            attributive = qualifies and (token.text.isascii() or after.start > token.end)
            doubtful = (
                token.negated
                or _DENIES.search(token.text) is not None
                or (strict and (attributive or before.symbol == "did"))
            )
        if doubtful:
            found.append(token)
    return found
