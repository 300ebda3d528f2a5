"""The marks that lay out a model's Markdown, for the check that reads an answer and for the text that is shown."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

HEADING = re.compile(r"^#{1,6} +")
_RULE = re.compile(r"[\s|:-]*-{2,}[\s|:-]*")


def blocks(lines: Iterable[str]) -> Iterator[tuple[bool, list[str]]]:
    """Each run of lines without its rules, and whether it is a table."""
    for is_table, run in groupby(lines, key=lambda line: line.lstrip().startswith("|")):
        yield is_table, [line for line in run if not _RULE.fullmatch(line)]


def cells(lines: Iterable[str]) -> list[list[str]] | None:
    """A table's headings and then its rows, unless it has no rows or they differ in length."""
    table = [[cell.strip() for cell in line.strip()[1:].removesuffix("|").split("|")] for line in lines]
    return table if len(table) > 1 and len({len(row) for row in table}) == 1 else None
