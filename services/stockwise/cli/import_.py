"""`stockwise import`."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from pydantic import AwareDatetime, TypeAdapter
from rich.console import Console
from rich.text import Text

from stockwise.cli.local.home import Home
from stockwise.loader.importing.files import import_path
from stockwise.loader.importing.report import Report, figure
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.options import DateOrder, DecimalMark, Options

_LINE_EVERY_S = 3
_MAX_WARNINGS = 200


def import_(
    path: Path,
    /,
    *,
    warehouse: str | None = None,
    sheet: str | None = None,
    table: str | None = None,
    column: Annotated[list[str] | None, Parameter(negative=())] = None,
    encoding: str | None = None,
    date_order: DateOrder | None = None,
    decimal: DecimalMark | None = None,
    timezone: str | None = None,
    fill_down: Annotated[bool, Parameter(negative=())] = False,
    dry_run: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Load a folder of tables, or one file. All of it is loaded, or nothing.

    Parameters
    ----------
    path
        A CSV, TSV, xlsx or xls file, or a folder of them.
    warehouse
        The warehouse of a file that names none: a code or name that is known, or a new code.
    sheet
        The one sheet of a workbook to load.
    table
        Which table the file is, where its headers do not show it.
    column
        'HEADER=field' says what a column is, and 'HEADER=' skips it. May be repeated.
    encoding
        Of a text file that is not UTF-8: gb18030 for Chinese Excel, cp1252 for Western Excel.
    date_order
        The order of day, month and year in dates such as 03/04/2026.
    decimal
        The decimal mark in numbers such as 1,250.
    timezone
        The warehouse's time zone, such as Asia/Shanghai.
    fill_down
        Blank cells at the start of a row mean the same as above, as in a pivot table.
    dry_run
        Show the columns chosen, the rows and the totals, and change nothing.
    """
    options = Options(
        warehouse=(warehouse or "").strip() or None,
        sheet=sheet,
        table=table,
        columns=dict(map(_assignment, column or ())),
        encoding=encoding,
        date_order=date_order,
        decimal=decimal,
        timezone=timezone,
        fill_down=fill_down,
        dry_run=dry_run,
    )
    home = Home.current()
    settings = home.environment("executor")
    if settings.get("STOCKWISE_MAPPING"):
        raise StockwiseError(
            "STOCKWISE_MAPPING is set, so questions are answered from that database, not from imports."
        )
    pinned = settings.get("STOCKWISE_NOW")
    now = TypeAdapter(AwareDatetime).validate_python(pinned) if pinned else None
    with _progress() as tell:
        report = asyncio.run(import_path(home.loader_url, path, options, tell, now))
    for line in describe(report, dry_run=dry_run):
        print_safely(line)


def print_safely(line: str) -> None:
    """Headers are a file's own text, which must neither steer the terminal nor fail in its encoding."""
    shown = "".join(letter if letter.isprintable() else " " for letter in line)
    print(shown.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


def _assignment(flag: str) -> tuple[str, str]:
    header, equals, name = flag.rpartition("=")
    if not (equals and header.strip()):
        raise StockwiseError(f"--column takes 'HEADER=field', or 'HEADER=' to skip a column, and not {flag!r}.")
    return header.strip(), name.strip().lower()


@contextmanager
def _progress() -> Iterator[Callable[[str], None]]:
    """A line that rewrites itself on a terminal. In a log, a new line now and then."""
    console = Console(stderr=True)
    if console.is_terminal:
        with console.status("Opening") as status:
            yield lambda step: status.update(Text(step))
        return
    last = time.monotonic()

    def tell(step: str) -> None:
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
    yield from dict.fromkeys(report.notes)
    yield from (f"Warning: {warning}" for warning in report.warnings[:_MAX_WARNINGS])
    if more := report.warnings[_MAX_WARNINGS:]:
        yield f"There are {len(more):,} more warnings."
    yield "This was a dry run, and nothing was changed." if dry_run else "Imported."
