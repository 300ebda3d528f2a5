"""Answers and tables, printed. Their text is never read as rich's markup or as a terminal's escape codes."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from stockwise_shared._internal.text.cells import cell_text, is_cut, is_number
from stockwise_shared._internal.text.phrases import Phrases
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


def explanation(answer: Answer) -> None:
    for understood in answer.understood:
        parts = [part.label for part in understood.parts]
        line("\n" + phrases().say(answer.language, "ask.understood", parts=parts), "bold")
    jobs = phrases().file(answer.language, "ask")["jobs"]
    rows = [[word.text, jobs[word.job]] for word in answer.words]
    if rows:
        columns = phrases().file(answer.language, "ask")["word_and_job"]
        Console(width=_PIPE_WIDTH).print(_grid(Table(title="", columns=columns, rows=rows, total_rows=len(rows))))


def table(table: Table, language: str = "en") -> None:
    line(f"\n{table.title}", "bold")
    grid, console, unbounded = _grid(table), Console(), Console(width=_PIPE_WIDTH)
    if console.is_terminal and unbounded.measure(grid).maximum > console.width:
        # Squeezed into the width, codes and figures would break in the middle.
        for row in table.rows:
            console.print(_record(table.columns, row, console.width))
    else:
        unbounded.print(grid)
    if is_cut(table):
        line(phrases().say(language, "ask.cut", shown=len(table.rows), total=table.total_rows), "dim")


def _grid(table: Table) -> rich.table.Table:
    grid = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False)
    for place, heading in enumerate(table.columns):
        numeric = any(is_number(row[place]) for row in table.rows)
        grid.add_column(_plain(heading), justify="right" if numeric else "left", overflow="fold")
    for row in table.rows:
        grid.add_row(*(_plain(cell_text(value)) for value in row))
    return grid


def _record(columns: list[str], row: list[Any], width: int) -> Text:
    """One row as headings and values, on as many lines as it takes."""
    lines = [Text("•")]
    for heading, value in zip(columns, row, strict=True):
        pair = Text.assemble(" ", _plain(heading, "dim"), " ", _plain(cell_text(value) or "–"), " ")
        if lines[-1].cell_len + pair.cell_len > width:
            lines.append(Text(" "))
        lines[-1].append(pair)
    return Text("\n").join(lines)


def _plain(text: str, style: str = "") -> Text:
    return Text(_CONTROL.sub("\ufffd", text), style)
