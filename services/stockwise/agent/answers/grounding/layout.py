"""Turns what Markdown says by position into sentences: a cell is of its row and column, an inner item of the outer."""

import re
from collections.abc import Iterator

from stockwise.agent.answers import markdown
from stockwise.agent.answers.grounding.vocabulary import vocabulary

_FIGURE = re.compile(r"[+\-−~]?\d")
_ITEM = re.compile(r"([ \t]*)(?:[-*•]|\d{1,2}[.)])[ \t]+")
_BARS = re.compile(r" ?[|｜] ?")
_NUMBERED = re.compile(r"(?m)^(?:\d{1,2}(?:[.)] |、)|\| *\d{1,2} *\|)(.*)")
_HEADING = re.compile(rf"{markdown.HEADING.pattern}.*|\*\*[^*]+\*\*[:：]?|[^.。!！]*[:：]")
_HEADING_UNIT = re.compile(r"(.+?) ?[(（]([^\d()（）]+)[)）]")


def as_prose(text: str) -> str:
    lines: list[str] = []
    for in_table, block in markdown.blocks(text.splitlines()):
        lines += _rows(block) if in_table else _items(block)
    return "\n".join(lines)


def numbered_items(text: str) -> list[str]:
    """The items of a numbered list, or the rows of a table that opens with their rank."""
    return _NUMBERED.findall(text)


def _items(lines: list[str]) -> list[str]:
    joined: list[str] = []
    outer: int | None = None
    for line in filter(str.strip, lines):
        line = _BARS.sub(", ", line)
        item = _ITEM.match(line)
        if item and outer is not None and len(item[1]) > outer:
            joined[-1] = f"{joined[-1].rstrip('.。')}; {line[item.end() :]}"
        elif _HEADING.fullmatch(line.strip()) and not item:
            joined.append(line.rstrip(":： ") + ":")
            outer = -1
        else:
            joined.append(line)
            outer = len(item[1]) if item else None
    return joined


def _rows(lines: list[str]) -> Iterator[str]:
    table = [[cell.strip(" *`") for cell in row] for row in markdown.cells(lines) or ()]
    if not table:
        # Left as it is, and refused for its bars.
        yield from lines
        return
    # A total goes first, where it cannot be taken for more about the row above it.
    total = ("cue", "total")
    for place, row in sorted(
        enumerate(table[1:], start=1), key=lambda one: vocabulary().meanings.get(one[1][0].lower()) != total
    ):
        cells = [
            (heading, cell)
            for heading, cell in zip(table[0], row, strict=True)
            if cell.strip("-—") and not (heading.lower() in vocabulary().rank_headings and cell == str(place))
        ]
        words = [(heading, cell) for heading, cell in cells if not _FIGURE.match(cell)]
        figures = [_labelled(heading, cell) for heading, cell in cells if _FIGURE.match(cell)]
        label = words[0][1] if words else ""
        described = [", ".join(_labelled(*cell) for cell in words)] if len(words) > 1 or not figures else []
        yield "; ".join([*described, *(f"{label} · {figure}" for figure in figures)]) + "."


def _labelled(heading: str, cell: str) -> str:
    if heading.lower() in vocabulary().bare_headings:
        return cell
    found = _HEADING_UNIT.fullmatch(heading)
    return f"{found[1]} · {cell} {found[2]}" if found else f"{heading} · {cell}"
