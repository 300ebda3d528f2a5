"""The little grammar that matters: comparisons, senses that depend on place, and where a clause ends."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from stockwise.agent.parser import negation
from stockwise.agent.parser.tokens import AGE, NOUN, NUMBER, ORDERS, PERIOD, PLAIN, STOP, STRANGE, UNKNOWN, Token
from stockwise.agent.parser.vocabulary import Vocabulary

_BEFORE = {"over": "#over", "under": "#under", "at_least": "#at_least", "at_most": "#at_most"}
_AFTER = {"or_more": "#at_least", "or_less": "#at_most"}
_COUNTED = frozenset({"location", "order", "batch", "product", "zone", "warehouse", "detail", "times"})
_PUT_ON_HOLD = ORDERS | {"order", "location", "task"}
_FOR_ME = frozenset({"给 我", "帮 我", "替 我"})
_IN_A_PURPOSE = STRANGE | {"the", "foreign"}
_OCCASIONS = frozenset({"meeting", "call", "review", "report", "standup", "stand up", "handover", "briefing", "audit"})
_ONE = frozenset("次回笔张单趟个")


def arrange(tokens: list[Token], text: str, vocabulary: Vocabulary) -> list[Token]:
    tokens = _comparisons(_groupings(_by_place(_without_purpose(list(_joined(tokens, text, vocabulary))))))
    return negation.applied(negation.without_contrasts(tokens, vocabulary), vocabulary)


def _joined(tokens: list[Token], text: str, vocabulary: Vocabulary) -> Iterator[Token]:
    """Joins unknown neighbours into one, reads a comma between names as "and", and marks where clauses begin."""
    held: Token | None = None
    for index, token in enumerate(tokens):
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if held and token.symbol == held.symbol == UNKNOWN:
            held = replace(
                held,
                text=text[held.start : token.end],
                end=token.end,
                shade=NOUN if len(held.text) == 1 else held.shade or token.shade,
            )
            continue
        if held:
            yield held
            asks_next = following and following.symbol in vocabulary.asking
            turns = token.text in vocabulary.turns and held.symbol != STOP and asks_next
            if token.text == "," and held.is_thing and following and following.symbol == held.symbol:
                token = replace(token, symbol="and")
            elif token.symbol == "opener" and token.text.isascii() and (held.is_thing or held.symbol == "units"):
                # "How many boxes could you send?" asks no favour.
                token = replace(token, symbol="can")
            elif _spaced(held, token, text) or token.symbol in ("because", "purpose", "opener") or turns:
                yield Token(STOP, " ", token.start, token.start)
        held = token
    if held:
        yield held


def _spaced(left: Token, right: Token, text: str) -> bool:
    """Chinese has no spaces, so one that is typed stands for a comma."""
    between = text[left.end - 1 : right.start + 1]
    return len(between) > 2 and between[1:-1].isspace() and not (between[0].isascii() or between[-1].isascii())


def _without_purpose(tokens: list[Token]) -> list[Token]:
    """What stock is locked for narrows nothing: "reserve 5 mops for the trade show"."""
    if not any(token.symbol in ("lock", "release") for token in tokens):
        return tokens
    for at in (at for at, token in enumerate(tokens) if token.text == "for"):
        purpose = list(takewhile(lambda token: token.symbol in _IN_A_PURPOSE, tokens[at + 1 :]))
        if purpose:
            return [*tokens[:at], *tokens[at + 1 + len(purpose) :]]
    return tokens


def _by_place(tokens: list[Token]) -> list[Token]:
    """Words whose sense depends on where they stand."""
    for at, token in enumerate(tokens):
        after = [t for t in tokens[at + 1 :] if t.symbol not in ("the", STOP)]
        if token.symbol in ("final", "newest") and (_is_one(after[:3]) or token.text[-1] in _ONE):
            tokens[at] = replace(token, symbol="newest", shade="one", senses=())
        elif token.symbol == PERIOD and _dates_an_occasion(tokens[:at], after):
            # "The April review" is likely about April, but "the Monday meeting" is only held then.
            first, last = token.value.behind
            is_a_day = first == last
            tokens[at] = (
                Token("story", token.text, token.start, token.end) if is_a_day else replace(token, optional=True)
            )
        elif symbol := _sense_here(token, tokens[:at], after):
            tokens[at] = replace(token, symbol=symbol)
    return tokens


def _sense_here(token: Token, before: list[Token], after: list[Token]) -> str | None:
    last, following = before[-1].text if before else "", after[0].text if after else ""
    if token.text == "held" and token.symbol == "hold" and following in ("in", "at", "across"):
        # Goods that are held in a place are only kept there. An order or a location that is held is on hold.
        return None if any(t.symbol in _PUT_ON_HOLD or t.text in ("being", "why") for t in before) else "have"
    if token.symbol in ("everywhere", "warehouse") and following in ("各", "分 别", "各 自"):
        return "by_warehouse"
    if token.text == "over" and following in ("in", "at"):
        # "Over in Hangzhou", but for "counted over in Hangzhou".
        return None if any(t.symbol in ("stocktake", "@stocktake") for t in (*before, *after)) else PLAIN
    if token.text == "left" and [t.symbol for t in after[:2]] == ["@warehouse", PERIOD]:
        # What "left Chengdu yesterday" is not what was "left in Chengdu".
        return "ship"
    if token.text == "actually" and before and before[-1].symbol != STOP:
        return PLAIN
    if token.symbol == UNKNOWN and last in _FOR_ME and following in ("了", "掉"):
        # 给我清了 is an order, whatever its verb.
        return "edit"
    if token.text == "好 的" and before and before[-1].symbol != STOP:
        return "good"
    if token.text == "mean" and not after and any(t.text in ("do", "does") for t in before):
        return "foreign"
    return None


def _dates_an_occasion(before: list[Token], after: list[Token]) -> bool:
    governor = next((token.text for token in reversed(before) if token.symbol != "the"), "")
    return governor in ("for", "before", "ahead of") and any(token.text in _OCCASIONS for token in after[:1])


def _is_one(tokens: list[Token]) -> bool:
    """As in "the last delivery", and not in "the last 5" or "the latest deliveries"."""
    noun = next((t for t in tokens if t.symbol in ("order", "delivery", "stocktake", "count", NUMBER)), None)
    return noun is not None and noun.symbol != NUMBER and noun.text.isascii() and not noun.text.endswith("s")


def _groupings(tokens: list[Token]) -> list[Token]:
    """The word "warehouse" narrows nothing, except in "by warehouse" and "which warehouse"."""
    said = [i for i, token in enumerate(tokens) if token.symbol not in (PLAIN, "the", "single", "of")]
    for left, right in pairwise(said):
        if tokens[right].symbol == "warehouse" and tokens[left].symbol in ("per", "which"):
            tokens[right] = replace(tokens[right], symbol="by_warehouse")
        # In "products where stock is low" it asks for no place.
        joins = tokens[right].text in ("where", "when") and tokens[left].symbol in ("product", "order", "location")
        if joins and len(said) - said.index(right) > 2:
            tokens[right] = replace(tokens[right], symbol=PLAIN)
    return tokens


def _comparisons(tokens: list[Token]) -> list[Token]:
    said = [i for i, token in enumerate(tokens) if token.symbol not in (PLAIN, "units", "of")]
    for left, right in pairwise(said):
        a, b = tokens[left], tokens[right]
        if a.symbol in _BEFORE and (bound := _bound(b, _BEFORE[a.symbol])):
            tokens[left], tokens[right] = replace(a, symbol=PLAIN), bound
        elif b.symbol in _AFTER and (bound := _bound(a, _AFTER[b.symbol])):
            tokens[left], tokens[right] = bound, replace(b, symbol=PLAIN)
    for figure, counted in pairwise(i for i, token in enumerate(tokens) if token.symbol not in (PLAIN, "the")):
        if (
            tokens[figure].symbol in _BEFORE.values()
            and tokens[counted].symbol in _COUNTED
            and tokens[counted].text.isascii()
        ):
            # "More than 3 locations" bounds no quantity of stock.
            tokens[figure] = replace(tokens[figure], symbol="#so_many")
    for first, middle, last in zip(said, said[1:], said[2:], strict=False):
        a, link, b = tokens[first], tokens[middle], tokens[last]
        if a.symbol == b.symbol == NUMBER and link.symbol in ("and", "to") and a.value < b.value:
            tokens[first], tokens[last] = replace(a, symbol="#at_least"), replace(b, symbol="#at_most")
    # "One" is seldom a figure: "which one", "查一个".
    return [
        replace(t, optional=True) if t.symbol == NUMBER and t.text in ("one", "一") and before.symbol != "only" else t
        for before, t in pairwise([*tokens[:1], *tokens])
    ]


def _bound(token: Token, symbol: str) -> Token | None:
    upwards = symbol in ("#over", "#at_least")
    if token.symbol == NUMBER:
        return replace(token, symbol=symbol)
    if token.symbol == PERIOD and token.value.days:
        return replace(token, symbol=AGE, value=token.value.days * 24, shade=None) if upwards else token
    return token if token.symbol == AGE and upwards else None
