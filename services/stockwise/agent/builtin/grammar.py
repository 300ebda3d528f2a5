"""The little grammar that matters: comparisons, what a negation covers, and where a clause ends."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from stockwise.agent.builtin.tokens import AGE, NOUN, NUMBER, ORDERS, PERIOD, PLAIN, PRODUCT, STOP, UNKNOWN, Token
from stockwise.agent.builtin.vocabulary import Vocabulary

_BEFORE = {"over": "#over", "under": "#under", "at_least": "#at_least", "at_most": "#at_most"}
_AFTER = {"or_more": "#at_least", "or_less": "#at_most"}
_COUNTED = frozenset({"location", "order", "batch", "product", "zone", "warehouse", "detail", "times"})
_PUT_ON_HOLD = ORDERS | {"order", "location", "task"}
_ASKING_DENIALS = frozenset({"不", "没", "没 有", "木 有", "没 得", "冇", "未"})
_PARTICLES = frozenset("啊呀呢啦哈嘛哦哟噻咯")
_ONE = frozenset("次回笔张单趟个")
_NEGATION_REACH = 5


def arrange(tokens: list[Token], text: str, vocabulary: Vocabulary) -> list[Token]:
    tokens = _comparisons(_groupings(_by_place(list(_joined(tokens, text)))))
    return _negations(_without_contrasts(tokens, vocabulary), vocabulary)


def _joined(tokens: list[Token], text: str) -> Iterator[Token]:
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
            if token.text == "," and held.is_thing and following and following.symbol == held.symbol:
                token = replace(token, symbol="and")
            elif token.symbol == "opener" and token.text.isascii() and (held.is_thing or held.symbol == "units"):
                # "How many boxes could you send?" asks no favour.
                token = replace(token, symbol="can")
            elif _spaced(held, token, text) or token.symbol in ("because", "purpose", "opener"):
                yield Token(STOP, " ", token.start, token.start)
        held = token
    if held:
        yield held


def _spaced(left: Token, right: Token, text: str) -> bool:
    """Chinese has no spaces, so one that is typed stands for a comma."""
    between = text[left.end - 1 : right.start + 1]
    return len(between) > 2 and between[1:-1].isspace() and not (between[0].isascii() or between[-1].isascii())


def _by_place(tokens: list[Token]) -> list[Token]:
    """Words whose sense depends on where they stand."""
    is_counted = any(token.symbol in ("stocktake", "@stocktake") for token in tokens)
    for at, token in enumerate(tokens):
        before = tokens[:at]
        after = [t for t in tokens[at + 1 :] if t.symbol not in ("the", STOP)]
        if token.text == "held" and token.symbol == "hold" and after and after[0].text in ("in", "at", "across"):
            # Goods that are held in a place are only kept there. An order or a location that is held is on hold.
            if not any(t.symbol in _PUT_ON_HOLD or t.text in ("being", "why") for t in before):
                tokens[at] = replace(token, symbol="have")
        elif token.symbol in ("final", "newest") and (_is_one(after[:3]) or token.text[-1] in _ONE):
            tokens[at] = replace(token, symbol="newest", shade="one")
        elif token.symbol in ("everywhere", "warehouse") and after and after[0].text in ("各", "分 别", "各 自"):
            tokens[at] = replace(token, symbol="by_warehouse")
        elif token.text == "over" and after and after[0].text in ("in", "at") and not is_counted:
            tokens[at] = replace(token, symbol=PLAIN)
        elif token.text == "actually" and before and before[-1].symbol != STOP:
            tokens[at] = replace(token, symbol=PLAIN)
        elif token.text == "mean" and not after and any(t.text in ("do", "does") for t in before):
            tokens[at] = replace(token, symbol="foreign")
    return tokens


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


def _without_contrasts(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """Drops a clause that only denies a rival of what is asked: "not Chengdu, Hangzhou", "picks, not putaways"."""
    edges = [0, *(at for at, t in enumerate(tokens) if t.symbol == STOP or t.text == "不 是"), len(tokens)]
    for first, after in pairwise(edges):
        said = [t for t in tokens[first:after] if t.symbol not in (PLAIN, STOP, "the", "we", "please", "of", "did")]
        opens = bool(said) and said[0].symbol in ("not", "except") and said[0].text not in _ASKING_DENIALS
        if not (opens or (said and said[-1].symbol in ("except", "aside"))):
            continue
        denied = [t for t in (said[1:] if opens else said[:-1]) if vocabulary.weighs(t) or t.symbol in (UNKNOWN, "units")]
        rest = [*tokens[:first], *tokens[after:]]
        affirmed = [t for before, t in pairwise([*rest[:1], *rest]) if before.symbol not in ("not", "except")]
        rivals = [t for t in denied if any(vocabulary.are_rivals(t, other) and _apart(t, other) for other in affirmed)]
        if rivals and all(t in rivals or t.symbol in vocabulary.heads for t in denied):
            return _without_contrasts(rest if first else rest[1:], vocabulary)
    return tokens


def _apart(denied: Token, affirmed: Token) -> bool:
    """ "Jackets, not the small" leaves out a part of what is named, and is no contrast."""
    return denied.symbol != PRODUCT or len(affirmed.value.codes) < 2 or denied.value.codes.isdisjoint(affirmed.value.codes)


def _negations(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """Moves each negation onto what it covers. One that covers nothing stays, and no tool will honour it."""
    for index, marker in enumerate(tokens):
        if marker.symbol == "but" and index and tokens[index - 1].symbol != STOP:
            following = next((t for t in tokens[index + 1 :] if t.symbol not in ("the", "of")), marker)
            marker = replace(marker, symbol="except") if following.is_thing else marker
        if marker.symbol not in ("not", "except", "aside"):
            continue
        rest = list(takewhile(lambda token: token.symbol != STOP, tokens[index + 1 :]))
        if marker.text in _ASKING_DENIALS and all(token.text in _PARTICLES for token in rest):
            # At the end of a Chinese clause it only asks: 过期没有.
            tokens[index] = replace(marker, symbol="whether")
            continue
        for step in {"not": (1,), "except": (1, -1), "aside": (-1,)}[marker.symbol]:
            covered = _covered(tokens, index, step, vocabulary)
            # A lone 外 after a name leaves it out only where 除 came before; otherwise it is part of another word.
            if covered and (marker.text != "外" or tokens[covered[0]].negated):
                for at in covered:
                    # In "除了A区以外" both ends say the same thing; in "not unassigned" they cancel.
                    negated = marker.symbol == "aside" or not tokens[at].negated
                    tokens[at] = replace(tokens[at], negated=negated)
                tokens[index] = replace(marker, symbol=PLAIN)
                break
    if any(token.negated and token.is_thing for token in tokens):
        # "Apart from zone A, the other zones" says it twice.
        return [replace(token, symbol=PLAIN) if token.symbol == "other" else token for token in tokens]
    return tokens


def _covered(tokens: list[Token], marker: int, step: int, vocabulary: Vocabulary) -> list[int]:
    covered: list[int] = []
    joined, skipped = True, 0
    at = marker + step
    while 0 <= at < len(tokens) and tokens[at].symbol != STOP and skipped < _NEGATION_REACH:
        token = tokens[at]
        if token.symbol == "and":
            joined = True
        elif token.symbol == "show" and tokens[marker].symbol == "not" and not covered:
            # "Couldn't tell me", "can't find"
            return [at]
        elif tokens[marker].symbol == "not" and not covered and (token.is_thing or token.symbol == "order"):
            # In "why hasn't the order shipped" it passes over the subject.
            skipped += 1
        elif vocabulary.weighs(token) or token.symbol == UNKNOWN:
            alike = not covered or token.is_thing == tokens[covered[0]].is_thing
            listed = covered and token.is_thing and token.symbol == tokens[covered[0]].symbol
            if not ((joined and alike) or listed) or (covered and token.negated):
                break
            covered.append(at)
            joined, skipped = False, 0
        elif covered and token.symbol in vocabulary.asking:
            break
        else:
            skipped += 1
        at += step
    return covered
