"""What a denial covers, and the denials that say nothing new."""

from dataclasses import replace
from itertools import pairwise, takewhile

from stockwise.agent.parser.tokens import LEAVES_OUT, PLAIN, PRODUCT, STOP, UNKNOWN, Token
from stockwise.agent.parser.vocabulary import Vocabulary

_ASKING_DENIALS = frozenset({"不", "没", "没 有", "木 有", "没 得", "冇", "未"})
_PARTICLES = frozenset("啊呀呢啦哈嘛哦哟噻咯")
_NEGATION_REACH = 5


def without_contrasts(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """Drops a clause that only denies a rival of what is asked: "not Chengdu, Hangzhou", "picks, not putaways"."""
    edges = [
        at
        for at, (before, token) in enumerate(pairwise(tokens), 1)
        # "Chengdu not Hangzhou" needs no comma.
        if token.symbol == STOP or token.text == "不 是" or (before.is_thing and token.text == "not")
    ]
    for first, after in pairwise([0, *edges, len(tokens)]):
        if not (denied := _denied(tokens[first:after], vocabulary)):
            continue
        rest = [*tokens[:first], *tokens[after:]]
        affirmed = [t for before, t in pairwise([*rest[:1], *rest]) if before.symbol not in ("not", "except")]
        rivals = [t for t in denied if any(_are_rivals(t, other, vocabulary) for other in affirmed)]
        if rivals and all(token in rivals or token.symbol in vocabulary.heads for token in denied):
            return without_contrasts(rest if first else rest[1:], vocabulary)
    return tokens


def _denied(clause: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """What a clause denies, if it opens or ends with the denial."""
    said = [t for t in clause if t.symbol not in (PLAIN, STOP, "the", "we", "please", "of", "did")]
    if said and said[0].symbol in ("not", "except") and said[0].text not in _ASKING_DENIALS:
        said = said[1:]
    elif said and (said[-1].symbol in ("except", "aside") or said[-1].text == "不 用"):
        said = said[:-1]
    else:
        return []
    return [token for token in said if vocabulary.weighs(token) or token.symbol in (UNKNOWN, "units")]


def _are_rivals(denied: Token, affirmed: Token, vocabulary: Vocabulary) -> bool:
    if denied.symbol == "other":
        # "Never mind the rest"
        return affirmed.is_thing
    if denied.symbol == affirmed.symbol == PRODUCT and len(affirmed.value.codes) > 1:
        # "Jackets, not the small jacket" leaves out a part of what is named.
        return bool(denied.value.codes.isdisjoint(affirmed.value.codes))
    return vocabulary.are_rivals(denied, affirmed)


def applied(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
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
        # Chinese may put what is left out first: 收货区不算.
        follows_too = marker.symbol == "except" and not marker.text.isascii()
        for step in (-1,) if marker.symbol == "aside" else (1, -1) if follows_too else (1,):
            covered = _covered(tokens, index, step, vocabulary)
            # A lone 外 after a name leaves it out only where 除 came before; otherwise it is part of another word.
            if covered and (marker.text != "外" or tokens[covered[0]].negated):
                for at in covered:
                    # In "除了A区以外" both ends say the same thing; in "not unassigned" they cancel.
                    negated = marker.symbol == "aside" or not tokens[at].negated
                    tokens[at] = replace(tokens[at], negated=negated)
                tokens[index] = replace(marker, symbol=PLAIN, shade=None if marker.symbol == "not" else LEAVES_OUT)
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
