"""An answer as the Markdown that chat clients render. Whatever came from a user or a database stays text."""

import re
from pathlib import Path
from typing import Any

from stockwise_shared._internal.text.cells import cell_text, is_cut
from stockwise_shared._internal.text.phrases import Phrases
from stockwise_shared.messages import Answer, Table

# An underscore between letters is not emphasis, so codes such as A_1 stay as they are.
_MARKUP = re.compile(r"[\\`*\[\]<>|~$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[#+=-](?![\d.])")
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def escaped(text: str) -> str:
    lines = (_NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line.strip())) for line in text.splitlines())
    # Without the two spaces, the lines would run together.
    return "  \n".join(filter(None, lines))


class Markdown:
    def __init__(self) -> None:
        self._phrases = Phrases(Path(__file__).with_name("phrases"))

    def paragraphs(self, answer: Answer, link: str) -> list[str]:
        """`link` opens the answer on the web page."""
        say, language = self._phrases.say, answer.language
        paragraphs = [escaped(answer.text)]
        for table in answer.tables:
            paragraphs += [f"**{escaped(table.title)}**", _table(table)]
            if is_cut(table):
                paragraphs.append(say(language, "chat.cut", shown=len(table.rows), total=table.total_rows, link=link))
        if answer.choices:
            paragraphs.append("\n".join(f"- {_line(choice.label)}" for choice in answer.choices))
        if answer.approval_id:
            paragraphs.append(say(language, "chat.approve", link=link, id=answer.approval_id))
        return paragraphs


def _table(table: Table) -> str:
    rows = [map(_line, table.columns), ["---"] * len(table.columns), *(map(_line, row) for row in table.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _line(value: Any) -> str:
    return escaped(" ".join(cell_text(value).split()))
