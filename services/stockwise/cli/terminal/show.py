"""Answers and tables, printed. Their text is never read as rich's markup or as a terminal's escape codes."""

import re
from functools import cache
from pathlib import Path

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from stockwise_shared._cells import cell_text, is_number
from stockwise_shared._phrases import Phrases
from stockwise_shared.messages import Answer, Status, Table

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_STYLES = {Status.ANSWERED: "", Status.DENIED: "red", Status.UNAVAILABLE: "red"}
_PIPE_WIDTH = 1000


@cache
def phrases() -> Phrases:
    return Phrases(Path(__file__).with_name("phrases"))


def line(text: str, style: str = "") -> None:
    Console().print(_plain(text, style), soft_wrap=True)


def answer(answer: Answer) -> None:
    line(answer.text, _STYLES.get(answer.status, "yellow"))
    for each in answer.tables:
        table(each, answer.language)
    for place, choice in enumerate(answer.choices, 1):
        line(f"  {place}. {choice.label}")
    if answer.calls:
        line(" · ".join(f"{call.tool} {call.elapsed_ms:.0f} ms" for call in answer.calls), "dim")


def table(table: Table, language: str = "en") -> None:
    drawn = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False)
    for place, heading in enumerate(table.columns):
        numeric = any(is_number(row[place]) for row in table.rows)
        # Folded, because a code or a figure cut short would be a different one.
        drawn.add_column(_plain(heading), justify="right" if numeric else "left", overflow="fold")
    for row in table.rows:
        drawn.add_row(*(_plain(cell_text(value)) for value in row))
    line(f"\n{table.title}", "bold")
    console = Console()
    (console if console.is_terminal else Console(width=_PIPE_WIDTH)).print(drawn)
    if table.total_rows > len(table.rows):
        line(phrases().say(language, "ask.cut", shown=len(table.rows), total=table.total_rows), "dim")


def _plain(text: str, style: str = "") -> Text:
    return Text(_CONTROL.sub("\ufffd", text), style)
