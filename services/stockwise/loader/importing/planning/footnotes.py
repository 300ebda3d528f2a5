"""Finds the notes in or under a table that have a figure where the quantity stands, and so were read as rows."""

import re
from collections.abc import Sequence, Set
from typing import NamedTuple

from stockwise_shared._internal.spreadsheets.vocabulary import plain, words

COMPARED = 200
"""How many of a sheet's last rows show what its rows are like."""
_LEAST_ROWS, _MOST_NOTES, _SENTENCE_BYTES = 2, 10, 15
_CODE = re.compile(r"(?=.*\d)[A-Za-z0-9][!-~]*")
_PHRASE = re.compile(r"[^\W\d]{2}\s+[^\W\d]{2}|[\u4e00-\u9fff]{4}")
_WORD = re.compile(r"[A-Z]?[a-z]+|[\u4e00-\u9fff]+")
_PLAIN = re.compile(r"[!-~]+")
_PUNCTUATED = re.compile(r"^[*※†(（]|[:：，；]|[.。!！]$")


class Line(NamedTuple):
    number: int
    label: str
    """Its product's code, or else its name."""
    is_coded: bool
    is_bare: bool
    """Whether it has nothing else that is loaded, besides figures and a unit."""
    has_figure: bool
    filled: frozenset[int]


class Note(NamedTuple):
    line: Line
    is_sure: bool
    """It stands apart, with words where every row of the table has a code. Anything less may be a product."""


def among(lines: Sequence[Line], grand_total_row: int | None) -> list[Note]:
    """The longest run of last lines that are all unlike the table above them."""
    for size in range(min(_MOST_NOTES, len(lines) - _LEAST_ROWS), 0, -1):
        table, rest = lines[:-size], lines[-size:]
        steps = [below.number - above.number for above, below in zip(table, lines[1:], strict=False)]
        is_closed = grand_total_row is not None and table[-1].number < grand_total_row < rest[0].number
        is_apart = is_closed or steps[-1] > max(steps[:-1])
        # A gap may also be where a group's heading stood, so it does not tell against a row that is filled in full.
        usual = frozenset.intersection(*(row.filled for row in table))
        if all(
            not _CODE.fullmatch(line.label)
            and (is_closed or (is_apart and (line.is_bare or usual - line.filled)) or _is_unlike(line, table))
            for line in rest
        ):
            return [
                Note(line, is_apart and _has_words_for_a_code(line, table) and (line.is_bare or not line.has_figure))
                for line in rest
            ]
    return []


def in_words(codes: Set[str]) -> set[str]:
    """Those that read as words, where most are codes with a digit. They may be notes, wherever they stand."""
    others = {code for code in codes if not _CODE.fullmatch(code)}
    if 2 * len(others) > len(codes):
        return set()
    return {code for code in others if _PHRASE.search(code) or _WORD.fullmatch(code)}


def _is_unlike(line: Line, table: Sequence[Line]) -> bool:
    return (
        _has_words_for_a_code(line, table)
        or plain(line.label) in words("notes")
        or (line.is_bare and bool(frozenset.intersection(*(row.filled for row in table)) - line.filled))
        or (bool(_PUNCTUATED.search(line.label)) and not any(_PUNCTUATED.search(row.label) for row in table))
        or len(line.label.encode()) >= max(_SENTENCE_BYTES, *(3 * len(row.label.encode()) for row in table))
    )


def _has_words_for_a_code(line: Line, table: Sequence[Line]) -> bool:
    is_phrase = line.is_coded and bool(_PHRASE.search(line.label))
    return is_phrase and all(row.is_coded and _PLAIN.fullmatch(row.label) for row in table)
