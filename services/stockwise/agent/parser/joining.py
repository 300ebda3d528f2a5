"""Joins tokens that only mean something together: "over 100", "A and B", and the words of one unknown name."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from stockwise.agent.parser import dictionary, names
from stockwise.agent.parser.forms import Op
from stockwise.agent.parser.tokens import BOUND, LENGTH, NUMBER, PERIOD, STOP, UNKNOWN, Bound, Meaning, Sense, Token

_BEFORE = ("above", "below", "at_least", "at_most")
_AFTER = {"or_more": "at_least", "or_less": "at_most"}
_LINKS = ("and", "or", "versus", STOP)
_EQUATING = ("就是", "是")


def joined(tokens: Sequence[Token], text: str) -> list[Token]:
    found: list[Token] = []
    for token in tokens:
        found.append(token)
        for join in (_bounded, _listed, _unknown):
            if result := join(found, text):
                taken, instead = result
                found[-taken:] = instead
    return [_guessed(token, text) for token in found]


def _bounded(tokens: Sequence[Token], _: str) -> tuple[int, list[Token]] | None:
    last, before = tokens[-1], tokens[-3:-1]
    if last.is_name and not last.senses[0][0].value.doubt:
        return None
    if before and (op := before[-1].meaning(*_BEFORE)) and (bound := _bound(last, op.concept)):
        # "Over 30 days" may as well be a period.
        period = last.meaning(PERIOD) if op.concept in ("below", "at_most") or () in before[-1].senses else None
        senses: tuple[Sense, ...] = ((bound,), (period,)) if period else ((bound,),)
        return 2, [Token(bound.concept, before[-1].start, last.end, senses)]
    if op := last.meaning(*_AFTER):
        # The unit may stand between, as in "100 units or more".
        for taken in range(2, min(len(tokens), 3) + 1):
            figure = tokens[-taken]
            if bound := _bound(figure, _AFTER[op.concept]):
                return taken, [Token(bound.concept, figure.start, last.end, ((bound,),)), *tokens[1 - taken : -1]]
    return None


def _bound(token: Token, op: str) -> Meaning | None:
    if found := token.meaning(LENGTH, BOUND):
        return Meaning(found.concept, Bound(found.value.op or cast(Op, op), found.value.value))
    found = token.meaning(NUMBER)
    return found and Meaning(BOUND, Bound(cast(Op, op), found.value))


def _listed(tokens: Sequence[Token], _: str) -> tuple[int, list[Token]] | None:
    """Names of one kind become one token, so that "except" covers them all."""
    last = tokens[-1]
    for taken in range(2, min(len(tokens), 5) + 1) if last.is_name else ():
        first = tokens[-taken]
        if first.is_name:
            ours, theirs = first.senses[0][0], last.meaning(first.concept)
            if theirs is None or theirs.value.field != ours.value.field:
                return None
            if taken == 2 and (ours.value.doubt or theirs.value.doubt or first.senses[1:] or last.senses[1:]):
                # With nothing between them, a doubtful one is rather a word, or part of the other's name.
                return None
            values = tuple(dict.fromkeys((*ours.value.values, *theirs.value.values)))
            label = ", ".join(one.value.label or str(one.value.values[0]) for one in (ours, theirs))
            sense = (Meaning(ours.concept, replace(ours.value, values=values, label=label)),)
            between = [token for token in tokens[1 - taken : -1] if token.concept not in (STOP, "and")]
            return taken, [Token(first.key, first.start, last.end, (sense,)), *between]
        is_link = first.concept in _LINKS and first.key not in ".?!。;"
        if not (is_link or first.concept in ("plain", "zone", "warehouse")) or first.key in _EQUATING:
            return None
    return None


def _unknown(tokens: Sequence[Token], text: str) -> tuple[int, list[Token]] | None:
    if len(tokens) > 1 and tokens[-2].doubt == tokens[-1].doubt == UNKNOWN:
        start, end = tokens[-2].start, tokens[-1].end
        return 2, [Token(text[start:end].lower(), start, end, (), UNKNOWN)]
    return None


def _guessed(token: Token, text: str) -> Token:
    """What a word that the vocabulary lacks may be, by its part of speech."""
    if token.doubt == UNKNOWN and dictionary.is_manner(token.key):
        return replace(token, senses=((),))
    if token.doubt == UNKNOWN and dictionary.could_be_name(token.key.split()[-1]):
        return replace(token, senses=(tuple(names.typed(text[token.start : token.end], ["@product"])),))
    return token
