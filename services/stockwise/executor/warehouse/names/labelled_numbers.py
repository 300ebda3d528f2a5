"""The numbers in a sentence that could be a document's, and what the words beside them say of that."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice

from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse.names import documents, surrounding_words
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.spelling import fold
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.contracts.mentions import Kind

CODES = re.compile(r"[A-Za-z0-9]+(?:[-_./#][A-Za-z0-9]+)*")
SHORTEST_TAIL = 4
"""One digit fewer is enough where the words say that it is a tail."""

_NUMBERS = re.compile(r"(?<![A-Za-z0-9_./-])(#?)(\d+)(?![A-Za-z0-9%]|[-_./:,]\d)")
_BARE_TAIL = re.compile(r"\d{5,6}(?<!00)")
"""Long enough to be an order's end with no word to say so. A round number is a quantity."""
_MOST_CODES = 20
_MOST_TAILS = 3


@dataclass(frozen=True)
class Labelled:
    """Digits that the text itself calls a number: "#2002", "order 4417", 尾号4417, or the whole question."""

    start: int
    end: int
    kinds: Collection[Kind]
    """What the label says it is. None may be said."""
    is_tail: bool


def labelled_in(text: str) -> Iterator[Labelled]:
    for match in islice(_NUMBERS.finditer(text), _MOST_CODES):
        before, after = fold(text[: match.start()][-40:]), fold(text[match.end() :][:20])
        kinds, is_tail = surrounding_words.number_label(before, after)
        is_alone = not any(map(str.isalnum, text[: match.start()] + text[match.end() :]))
        if match[1] or is_alone or kinds:
            yield Labelled(match.start(), match.end(), kinds, is_tail)


def codes_in(text: str) -> list[str]:
    """What could be the number of a document. A slash may be part of one, or stand between two."""
    found = [text[one.start : one.end] for one in labelled_in(text)]
    for match in CODES.finditer(text):
        codes = (match[0], *match[0].split("/"), *match[0].split("#"))
        signed = [f"#{match[0]}"] if text[: match.start()].endswith("#") else []
        found += [code for code in (*signed, *codes) if len(code) > 2 and any(map(str.isdigit, code))]
    return list(dict.fromkeys(found))[:_MOST_CODES]


async def look_up(connection: AsyncConnection, scope: Scope, names: Names, text: str) -> dict[str, list[Entry]]:
    """All that the text's codes are the numbers of, by folded code."""
    codes = codes_in(text)
    found = await documents.find(connection, scope, documents.PLACES, codes)
    for one in islice((one for one in labelled_in(text) if one.kinds), _MOST_TAILS):
        said = text[one.start : one.end]
        tail, whole = said.removeprefix("#"), [entry for entry in found.get(said, ()) if entry.kind in one.kinds]
        if len(tail) >= SHORTEST_TAIL - one.is_tail and (one.is_tail or not whole):
            ending = await documents.ending_in(connection, scope, one.kinds, tail)
            found[said] = list(dict.fromkeys([*found.get(said, ()), *ending]))
    unknown = [
        code
        for code in codes
        if not found.get(fold(code)) and not any(lexicon.coded(fold(code)) for lexicon in names.lexicons.values())
    ]
    for said in islice(filter(_BARE_TAIL.fullmatch, unknown), _MOST_TAILS):
        found[said] = await documents.ending_in(connection, scope, (Kind.OUTBOUND_ORDER, Kind.INBOUND_ORDER), said)
    return found | await names.values.find(connection, scope, unknown)
