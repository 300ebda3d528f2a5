"""Finds where someone teaches a word, or takes one back. The word is unknown, so no rule of the grammar could."""

import re
from collections.abc import Sequence

from stockwise.agent.parser.tokens import UNKNOWN, Token
from stockwise.agent.parser.vocabulary import language_files
from stockwise.agent.planning import Call

_TEACH, _FORGET = "teachWord", "forgetWord"
_QUOTES = " \"'“”‘’「」"


def call_for(text: str, tokens: Sequence[Token], labels: Sequence[str]) -> Call | None:
    """`labels` are the concepts that may stand beside a name, as "zone" does."""
    said = text.rstrip(" .!。")
    for file in language_files("teaching").values():
        if found := re.fullmatch(file["forget"], said, re.IGNORECASE):
            return Call(tool=_FORGET, arguments={"word": found["word"].strip(_QUOTES)})
        if not (found := re.fullmatch(file["teach"], said, re.IGNORECASE)) or re.search(
            file["asks"], said, re.IGNORECASE
        ):
            continue
        sides = {side: [t for t in tokens if found.start(side) <= t.start < found.end(side)] for side in ("a", "b")}
        for word, means in (("a", "b"), ("b", "a")):
            names = [token for token in sides[means] if token.is_name]
            is_name = len(names) == 1 and all(t.is_name or t.concept in ("plain", *labels) for t in sides[means])
            # "SO-1 is rubbish" is a remark. Unasked, only a person is named with their code first.
            is_plain = any(token.concept == UNKNOWN for token in sides[word]) and len(sides[word]) <= 3
            if is_name and (found["remember"] or (is_plain and (means == "b" or names[0].concept == "@operator"))):
                taught = re.sub(file["article"], "", found[word].strip(_QUOTES), flags=re.IGNORECASE)
                named = names[0].senses[0][0].value
                return Call(
                    tool=_TEACH, arguments={"word": taught, "means": named.values[0], "kind": _kind(named.field)}
                )
        if found["remember"]:
            # The tool says that there is no such thing.
            return Call(tool=_TEACH, arguments={"word": found["a"].strip(_QUOTES), "means": found["b"].strip(_QUOTES)})
    return None


def _kind(field: str) -> str:
    return "partner" if field in ("customer", "supplier", "owner") else field
