"""`stockwise mapping`."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter, validators

from stockwise.cli.local.settings import variables
from stockwise.executor.mapping_check import report as checking
from stockwise.executor.warehouse.mapping.file import MappingFile
from stockwise_shared._internal.database import tables
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.text.phrases import number

app = App(name="mapping", help="Try a mapping against another system's database.")


@app.command
def check(file: Path, /, *, timeout: Annotated[float, Parameter(validator=validators.Number(gt=0))] = 60) -> None:
    """Report each table's rows, totals and gaps, which tools will work, and whether the account could write.

    Args:
        file: The mapping. Its database's URL is in the variable STOCKWISE_SECRET_ and its credential_key.
        timeout: Seconds that each query may take.
    """
    report = asyncio.run(checking.check(MappingFile.read(file), variables(), timeout))
    print("\n".join([*_tables(report), "", *_tools(report), "", *_account(report), *_warnings(report)]), flush=True)
    if report.errors:
        raise StockwiseError(f"The mapping has {report.errors} {'error' if report.errors == 1 else 'errors'}.")
    print(f"\nThe mapping works. To use it: STOCKWISE_MAPPING={file} stockwise up")


def _tables(report: checking.Report) -> Iterator[str]:
    for name, table in report.tables.items():
        figures = [f"{table.rows:,} {'row' if table.rows == 1 else 'rows'}"] if table.rows is not None else ["not read"]
        figures += [f"{column} {number(total)}" for column, total in table.totals.items()]
        figures += [f"implied by {table.implied_by}"] if table.implied_by else []
        yield f"{name}: {', '.join(figures)}"
        yield from (f"  error: {error}" for error in table.errors)
        for column in table.user_columns:
            opened = f", open to {' and '.join(sorted(column.roles))}" if column.roles else ""
            yield f"  your column {column.header}: {'a number' if column.numeric else 'text'}{opened}"
        if table.not_recorded and not table.implied_by:
            yield f"  not recorded: {', '.join(table.not_recorded)}"
    if unmapped := [name for name in tables.metadata.tables if name not in report.tables]:
        yield f"Not mapped: {', '.join(unmapped)}"


def _tools(report: checking.Report) -> Iterator[str]:
    if not report.tools:
        yield "The tools are tried once the tables have no errors."
        return
    yield f"Tools that work: {', '.join(trial.tool for trial in report.tools if not trial.obstacle)}"
    yield "Tools that do not:"
    for trial in report.tools:
        if trial.obstacle:
            yield f"  {'error: ' if trial.failed else ''}{trial.tool}: {trial.obstacle}"


def _account(report: checking.Report) -> Iterator[str]:
    rights = report.write_rights
    if rights:
        more = f", and {len(rights) - 3} more" if len(rights) > 3 else ""
        yield f"warning: The account could write: {'; '.join(rights[:3])}{more}."
        yield "  Stockwise reads in read-only transactions, but give it an account that may only SELECT."
    else:
        yield "The account cannot write."


def _warnings(report: checking.Report) -> Iterator[str]:
    for matters, title in ((True, "Warnings that may affect answers:"), (False, "Warnings that change no figure:")):
        kinds = {kind: places for kind, places in report.warnings.found.items() if kind.matters is matters}
        yield from ("", title) if kinds else ()
        for kind, places in kinds.items():
            yield f"  {kind.what}. {kind.effect}"
            yield from (f"    {place}: {seen}" for place, seen in places.items() if place)
