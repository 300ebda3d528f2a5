"""A notification or an answer as lines of text in which nothing from the data can be a mention, a link or markup."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from stockwise_shared._internal.text.cells import cell_text, is_cut
from stockwise_shared._internal.text.phrases import Phrases
from stockwise_shared.messages import Table

_phrases = Phrases(Path(__file__).with_name("language"))
# Chat apps have no common way to escape, and find mentions and links even in what they call plain text.
_LOOKALIKES = str.maketrans("<>@[]*`~", "＜＞＠［］＊｀～")
_SCHEME = re.compile(r"(?<=[A-Za-z]):(?=//|[^\s/]*\w)")
_DOMAIN_DOT = re.compile(r"(?<=[\w-])\.(?=[A-Za-z]{2})|(?<=\d)\.(?=\d+\.\d)")
_ENTITY = re.compile(r"&(?=#?\w+;)")
_BREAKS = "\n 。；"
_UNSEEN = ("Cc", "Cf", "Zl", "Zp", "Cs")


def inert(text: str) -> str:
    """On one line, so that a name cannot pass for a line of Stockwise's own."""
    text = "".join(" " if unicodedata.category(letter) in _UNSEEN else letter for letter in text)
    return _ENTITY.sub("＆", _DOMAIN_DOT.sub("．", _SCHEME.sub("：", text.translate(_LOOKALIKES))))


def written(
    lines: Sequence[str],
    tables: Sequence[Table],
    closing: Sequence[str],
    language: str,
    most_bytes: int,
    most_rows: int,
) -> str:
    """`closing` is Stockwise's own, and is never cut."""
    cut = _phrases.say(language, "plain_text.cut")
    room = most_bytes - len("\n".join(["", cut, "", *closing]).encode())
    rows = (line for table in tables for line in _table(table, language, most_rows))
    body = "\n".join(map(inert, [*lines, *rows]))
    if len(body.encode()) > room:
        body = body.encode()[:room].decode(errors="ignore")
        # A figure that was cut in two would be another figure.
        body = body[: max(map(body.rfind, _BREAKS)) + 1].rstrip() + f"\n{cut}"
    return "\n".join([body, "", *closing]) if closing else body


def _table(table: Table, language: str, most_rows: int) -> Iterator[str]:
    yield from ("", table.title, " | ".join(table.columns))
    yield from (" | ".join(map(cell_text, row)) for row in table.rows[:most_rows])
    if (more := (table.total_rows if is_cut(table) else len(table.rows)) - len(table.rows[:most_rows])) > 0:
        yield _phrases.say(language, "plain_text.more_rows", count=more)
