"""`stockwise import`."""

import asyncio
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter
from pydantic import AwareDatetime, TypeAdapter
from rich.console import Console
from rich.prompt import IntPrompt, Prompt
from rich.text import Text

from stockwise.cli.local.home import Home
from stockwise.cli.terminal.gateway import terminal_admin
from stockwise.loader.importing import Answers, OpenQuestions, Question, Report, import_path, preview, undo_import
from stockwise.loader.importing.answers import CHOICES, Topic
from stockwise.loader.importing.plan import sheet_plans_in
from stockwise.loader.importing.report import figure
from stockwise.loader.importing.steps import Progress, Step
from stockwise.loader.uploads import by_command
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.conventions import DateOrder, DecimalMark

_LINE_EVERY_S = 3
_MAX_WARNINGS = 200
_Repeated = Annotated[list[str] | None, Parameter(negative=())]
_Switch = Annotated[bool, Parameter(negative=())]


def import_(
    path: Path | None = None,
    /,
    *,
    warehouse: str | None = None,
    sheet: str | None = None,
    table: _Repeated = None,
    column: _Repeated = None,
    value: _Repeated = None,
    answer: _Repeated = None,
    encoding: str | None = None,
    date_order: DateOrder | None = None,
    decimal: DecimalMark | None = None,
    timezone: str | None = None,
    as_of: str | None = None,
    fill_down: _Switch = False,
    replace: _Switch = False,
    plan: Path | None = None,
    save_plan: Path | None = None,
    afresh: _Switch = False,
    dry_run: _Switch = False,
    undo: _Switch = False,
) -> None:
    """Load a folder of tables, or one file. All of it is loaded, or nothing.

    What the files leave open is asked at a keyboard. Otherwise each question is printed with the flags that answer it.

    Parameters
    ----------
    path
        A CSV, TSV, xlsx or xls file, or a folder of them.
    warehouse
        The warehouse of a file that names none: a code or name that is known, or a new code.
    sheet
        The one sheet of a workbook to load.
    table
        Which table the file is. Among several, 'SHEET=table' says it of one, and 'SHEET=' leaves one out.
    column
        'HEADER=field' says what a column is, and 'HEADER=' skips it. May be repeated.
    value
        'HEADER:WORD=meaning' says what a word in that column means. 'skip' leaves its rows out. May be repeated.
    answer
        'TOPIC=choice', as a question shows it. May be repeated.
    encoding
        Of a text file that is not UTF-8, UTF-16, GBK or cp1252.
    date_order
        The order of day, month and year in dates such as 03/04/2026.
    decimal
        The decimal mark in numbers such as 1,250.
    timezone
        The warehouse's time zone, such as Asia/Shanghai.
    as_of
        When the file was exported, such as 2026-05-04 or '2026-05-04 18:00', or now.
    fill_down
        Blank cells at the start of a row mean the same as above, as in a pivot table.
    replace
        Confirm a file that removes much of what is stored, or is older.
    plan
        Read the files as this plan says.
    save_plan
        Write the plan to this file, to read, change and keep.
    afresh
        Drop what was answered for earlier files of this layout.
    dry_run
        Show the columns chosen, the rows and the totals, and change nothing.
    undo
        Take the last import back.
    """
    if (path is None) != undo or (undo and dry_run):
        raise StockwiseError("Name a file or a folder to import, or pass --undo alone.")
    home = Home.current()
    settings = home.environment("executor")
    if settings.get("STOCKWISE_MAPPING"):
        raise StockwiseError(
            "STOCKWISE_MAPPING is set, so questions are answered from that database, not from imports."
        )
    if path is None:
        undone = asyncio.run(undo_import(home.loader_url, partial(by_command.note_undo, terminal_admin().user)))
        print_safely(f"The import of {undone.name} at {undone.imported_at.astimezone():%Y-%m-%d %H:%M} was undone.")
        return
    pinned = settings.get("STOCKWISE_NOW")
    now = TypeAdapter(AwareDatetime).validate_python(pinned) if pinned else datetime.now(UTC)
    answers = Answers(
        **_tables(table or []),
        columns=dict(map(_column, column or ())),
        values=_values(value or []),
        choices=dict(map(_choice, answer or ())),
        sheet_plans=sheet_plans_in(plan) if plan else [],
        warehouse=(warehouse or "").strip() or None,
        sheet=sheet,
        encoding=encoding,
        date_order=date_order,
        decimal=decimal,
        timezone=timezone,
        as_of=_moment(as_of, now) if as_of else None,
        fill_down=fill_down,
        replace=replace,
        afresh=afresh,
    )
    report = _until_answered(home.loader_url, path, answers, now, dry_run=dry_run)
    if save_plan:
        _save(report, save_plan)
    if dry_run or not report.plan.questions:
        for line in describe(report, dry_run=dry_run):
            print_safely(line)
    if report.plan.questions:
        raise StockwiseError("\n".join(map(_printable, str(OpenQuestions(report.plan)).split("\n"))))


def _until_answered(url: str, path: Path, answers: Answers, now: datetime, *, dry_run: bool) -> Report:
    """Each round is a transaction of its own, so that nothing is locked while a person thinks."""
    note = partial(by_command.note_import, path.absolute().name, terminal_admin().user)
    while True:
        try:
            with _progress() as tell:
                run = preview if dry_run else partial(import_path, last_step=note)
                report = asyncio.run(run(url, path, answers, tell, now))
        except OpenQuestions as stop:
            report = Report(plan=stop.plan)
        if dry_run or not report.plan.questions or not (sys.stdin.isatty() and sys.stderr.isatty()):
            return report
        before = answers
        for question in report.plan.questions:
            if (said := _ask(question)) is None:
                return report
            answers = said.over(answers)
        if answers == before:
            return report


def _ask(question: Question) -> Answers | None:
    console = Console(stderr=True, markup=False, highlight=False, emoji=False)
    console.print(_printable(f"{question.place}: {question.text}"))
    for number, choice in enumerate(question.choices, 1):
        console.print(_printable(f"  {number}. {choice.label} ({choice.answers.flags()})"))
    console.print("  0. Stop, and change nothing")
    try:
        numbers = list(map(str, range(len(question.choices) + 1)))
        if not (picked := IntPrompt.ask("Which", console=console, choices=numbers, show_choices=False)):
            return None
        choice = question.choices[picked - 1]
        if not choice.needs_code:
            return choice.answers
        code = Prompt.ask("Its code", console=console).strip()
    except EOFError:
        return None
    return choice.answers.model_copy(update={"warehouse": code}) if code else None


def _save(report: Report, path: Path) -> None:
    try:
        path.write_text(report.plan.as_yaml(), "utf-8", "backslashreplace")
    except OSError as error:
        report.warnings.append(f"The plan could not be written to {path}: {error.strerror}.")


def print_safely(line: str) -> None:
    print(_printable(line).encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


def _printable(line: str) -> str:
    """Headers are a file's own text, which must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in line)


def _tables(flags: list[str]) -> dict[str, Any]:
    pairs = [flag.rpartition("=") for flag in flags]
    return {
        "table": next((table for _, equals, table in pairs if not equals), None),
        "tables": {sheet: table for sheet, equals, table in pairs if equals},
    }


def _column(flag: str) -> tuple[str, str]:
    header, equals, name = flag.rpartition("=")
    if not (equals and header.strip()):
        raise StockwiseError(f"--column takes 'HEADER=field', or 'HEADER=' to skip a column, and not {flag!r}.")
    field, colon, site = name.strip().partition(":")
    return header.strip(), field.lower() + colon + site


def _values(flags: list[str]) -> dict[str, dict[str, str]]:
    values: dict[str, dict[str, str]] = {}
    for flag in flags:
        cell, _, meaning = flag.rpartition("=")
        header, _, word = cell.partition(":")
        if not (header.strip() and word.strip() and meaning.strip()):
            raise StockwiseError(f"--value takes 'HEADER:WORD=meaning', and not {flag!r}.")
        values.setdefault(header.strip(), {})[word] = meaning.strip().lower()
    return values


def _choice(flag: str) -> tuple[Topic, str]:
    offered = {f"{topic}={chosen}": (topic, chosen) for topic, choices in CHOICES.items() for chosen in choices}
    if flag not in offered:
        raise StockwiseError(f"--answer {flag} is none of {', '.join(offered)}.")
    return offered[flag]


def _moment(text: str, now: datetime) -> datetime:
    try:
        return now if text == "now" else datetime.fromisoformat(text)
    except ValueError:
        raise StockwiseError(f"--as-of takes a time such as 2026-05-04 or '2026-05-04 18:00', not {text!r}.") from None


@contextmanager
def _progress() -> Iterator[Progress]:
    """A line that rewrites itself on a terminal. In a log, a new line now and then."""
    console = Console(stderr=True)
    if console.is_terminal:
        with console.status("Opening") as status:
            yield lambda step: status.update(Text(str(step)))
        return
    last = time.monotonic()

    def tell(step: Step) -> None:
        nonlocal last
        if time.monotonic() - last > _LINE_EVERY_S:
            last = time.monotonic()
            print(step, file=sys.stderr)

    yield tell


def describe(report: Report, *, dry_run: bool) -> Iterator[str]:
    for sheet in report.sheets:
        totals = "".join(f", {name} {figure(total)}" for name, total in sheet.totals.items())
        yield f"{sheet.name}: {sheet.table}, {sheet.rows:,} row{'s' * (sheet.rows != 1)}{totals}"
        yield from (f"  {header} -> {name}" for header, name in sheet.columns if dry_run or header != name)
        for table in dict.fromkeys(table for _, table, _ in sheet.kept):
            kept = (header + " (numbers)" * numeric for header, its, numeric in sheet.kept if its == table)
            yield f"  Kept in {table}: {', '.join(kept)}"
        if sheet.skipped:
            yield f"  Skipped: {', '.join(sheet.skipped)}"
    yield from (f"{sheet.sheet}: {line}" for sheet in report.plan.sheets for line in sheet.left_out)
    yield from dict.fromkeys((*report.notes, *report.plan.replaces))
    yield from (f"Warning: {warning}" for warning in report.warnings[:_MAX_WARNINGS])
    if more := report.warnings[_MAX_WARNINGS:]:
        yield f"There are {len(more):,} more warnings."
    yield "This was a dry run, and nothing was changed." if dry_run else "Imported."
