"""An answer's text is plain on every frontend, though a model writes Markdown whatever it is told.

Only marks that cannot be data are taken out. A Markdown parser would also read `10*20*30` as emphasis.
"""

import re
from collections.abc import Iterator

from stockwise.agent.answers import markdown

_STRONG = re.compile(r"(?<!\*)\*\*(?![\s*])(.+?)(?<![\s*])\*\*(?!\*)")
_EMPHASIS = re.compile(r"(?<![\w*])\*(?![\s*])([^*\n]+)(?<!\s)\*(?![\w*])")
_CODE = re.compile(r"`([^`\n]+)`")
_BULLET = re.compile(r"^(\s*)[-*] +")
_FENCE = re.compile(r"\s*```\w*\s*")


def without_markdown(text: str) -> str:
    for marks in (_STRONG, _EMPHASIS, _CODE):
        text = marks.sub(r"\1", text)
    kept = (line.rstrip() for line in text.splitlines() if line.strip() and not _FENCE.fullmatch(line))
    lines: list[str] = []
    for in_table, block in markdown.blocks(kept):
        lines += _rows(block) if in_table else (_BULLET.sub(r"\1• ", markdown.HEADING.sub("", line)) for line in block)
    return "\n".join(lines)


def _rows(lines: list[str]) -> Iterator[str]:
    """Each cell follows its heading, since columns do not line up in running text."""
    if not (table := markdown.cells(lines)):
        yield from lines
        return
    headings, *rows = table
    for row in rows:
        cells = (f"{heading} {cell}".strip() for heading, cell in zip(headings, row, strict=True) if cell)
        yield "• " + " · ".join(cells)
