"""Words that point at something which the question does not name: the asker, or a thing in front of them."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from stockwise.agent.parser.tokens import PERIOD, PLAIN, PRODUCT, Token
from stockwise.agent.parser.vocabulary import Vocabulary

_JOBS = frozenset({"task", "pick", "putaway"})
_OWNED = _JOBS | {"have", "of", "how_many", "which", "open", "stuck", "pending"}
_BEFORE_OWNED = frozenset({PLAIN, PERIOD, "the", "still", "now", "total"})

_DEMONSTRATIVE = re.compile(r"\b(this|that)\b|^[这该此](?! [些几两俩])|^那 [个张批笔单]")
_BEFORE_A_NOUN = frozenset({"units", "inbound", "outbound", "purchase"})
_POINTED_AT = {"order": "@outbound_order", "batch": "@batch", "location": "@location", "product": PRODUCT}


def with_own_tasks(tokens: Sequence[Token], vocabulary: Vocabulary) -> list[Token]:
    """An operator's "what do I have left to pick?" is about their own tasks, and "I need the open picks" is not."""
    symbols = {token.symbol for token in tokens}
    if symbols.isdisjoint(_JOBS) or not symbols.isdisjoint({"mine", "@operator", "operator", "who", "assigned"}):
        return list(tokens)
    for at, token in enumerate(tokens):
        after = next((t.symbol for t in tokens[at + 1 :] if t.symbol not in _BEFORE_OWNED), None)
        # In "list the tasks for me" it is only courtesy.
        is_for_them = token.text == "for me" and symbols.isdisjoint({"show", "opener", "please"})
        if is_for_them or (token.text in vocabulary.first_person and after in _OWNED):
            return [*tokens[:at], Token("mine", token.text, token.start, token.end, optional=True), *tokens[at:]]
    return list(tokens)


def kind_pointed_at(tokens: Sequence[Token]) -> str | None:
    """The kind of the one thing that "this order" or 这批货 stands for."""
    for at, token in enumerate(tokens):
        if token.symbol in ("the", "refer") and _DEMONSTRATIVE.search(token.text):
            noun = next(dropwhile(lambda t: t.symbol in _BEFORE_A_NOUN, tokens[at + 1 :]), None)
            if noun and noun.symbol in _POINTED_AT and not noun.text.endswith("s"):
                is_inbound = noun.symbol == "order" and any(t.symbol in ("inbound", "purchase") for t in tokens)
                return "@inbound_order" if is_inbound else _POINTED_AT[noun.symbol]
    return None
