"""A notification as lines of text in which nothing from the data can be a mention, a link or markup."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Letter
from stockwise_shared._internal.text.cells import cell_text, is_cut
from stockwise_shared.messages import Table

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


def written(letter: Letter, closing: Sequence[str], most_bytes: int, most_rows: int) -> str:
    """`closing` is Stockwise's own, and is never cut."""
    cut = phrases.say(letter.language, "sending.cut")
    room = most_bytes - len("\n".join(["", cut, "", *closing]).encode())
    lines = [letter.title, *letter.text.split("\n")]
    for table in letter.tables:
        lines += _table(table, letter.language, most_rows)
    body = "\n".join(map(inert, lines))
    if len(body.encode()) > room:
        body = body.encode()[:room].decode(errors="ignore")
        # A figure that was cut in two would be another figure.
        body = body[: max(map(body.rfind, _BREAKS)) + 1].rstrip() + f"\n{cut}"
    return "\n".join([body, "", *closing])


def _table(table: Table, language: str, most_rows: int) -> Iterator[str]:
    yield from ("", table.title, " | ".join(table.columns))
    yield from (" | ".join(map(cell_text, row)) for row in table.rows[:most_rows])
    if (more := (table.total_rows if is_cut(table) else len(table.rows)) - len(table.rows[:most_rows])) > 0:
        yield phrases.say(language, "sending.more_rows", count=more)
