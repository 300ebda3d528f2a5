"""Imports a file or a folder in one transaction: detects its layout, plans its rows, and applies them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from stockwise.loader.importing import kept_plans, undo
from stockwise.loader.importing.answers import OWN, SITE, SIZE, Answers
from stockwise.loader.importing.apply.merging import merge
from stockwise.loader.importing.apply.warehouses import known_warehouses
from stockwise.loader.importing.detect.recognition import Memory, tables_in
from stockwise.loader.importing.kept_plans import layout_key
from stockwise.loader.importing.plan import OpenQuestions
from stockwise.loader.importing.planning.staging import stage
from stockwise.loader.importing.questions import Unsettled
from stockwise.loader.importing.report import Report
from stockwise.loader.importing.steps import Progress, Step
from stockwise.loader.importing.transaction import Connection, importing, publish
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.cells import time_zone_names
from stockwise_shared._internal.spreadsheets.vocabulary import kinds

_UNANSWERED = Answers()
LastStep = Callable[[Connection, Report], Awaitable[None]]
"""Runs within the transaction once all rows are in. If it raises, nothing changes."""


async def import_path(
    loader_url: str,
    path: Path,
    answers: Answers = _UNANSWERED,
    tell: Progress = lambda _: None,
    now: datetime | None = None,
    last_step: LastStep | None = None,
) -> Report:
    """Loads all of it, or raises and changes nothing: OpenQuestions if answers would do, and else StockwiseError."""
    report = Report()
    await run(loader_url, path, answers, report, tell, now or datetime.now(UTC), keep=True, last_step=last_step)
    return report


async def preview(
    loader_url: str,
    path: Path,
    answers: Answers = _UNANSWERED,
    tell: Progress = lambda _: None,
    now: datetime | None = None,
) -> Report:
    """Changes nothing. The report goes as far as the questions in its plan allow, and answers may bring up others."""
    report = Report()
    with suppress(OpenQuestions):
        await run(loader_url, path, answers, report, tell, now or datetime.now(UTC), keep=False)
    return report


async def run(
    loader_url: str,
    path: Path,
    answers: Answers,
    report: Report,
    tell: Progress,
    now: datetime,
    *,
    keep: bool,
    last_step: LastStep | None = None,
) -> None:
    """Fills in `report` as it goes, so that it shows how far the import came even if this raises."""
    _check(answers)
    try:
        async with importing(loader_url, keep=keep) as connection:
            plans = {} if answers.afresh else await kept_plans.load(connection)
            memory = Memory(plans, await known_warehouses(connection))
            layouts = await asyncio.to_thread(tables_in, path, answers, memory, report)
            report.stop_at_questions()
            found = (layout for sheets in layouts.values() for layout in sheets)
            report.new_layouts = [
                each.sheet.name for each in found if layout_key(each.headers, each.titled) not in plans
            ]

            staged = [await stage(connection, sheets, now, report, tell) for sheets in layouts.values()]
            report.stop_at_questions()
            if not any(sheet.rows for sheet in report.sheets):
                left_out = "".join(f" {line}" for sheet in report.plan.sheets for line in sheet.left_out)
                raise StockwiseError(f"{path.name} has a header and no rows, so nothing was changed.{left_out}")

            if keep:
                await undo.begin(connection, path.name)
            changed = await merge(staged, now, answers, report, tell)
            report.stop_at_questions()
            if last_step:
                await last_step(connection, report)
            if keep:
                tell(Step("finishing"))
                await kept_plans.keep(connection, {key: plan for each in staged for key, plan in each.plans.items()})
                await publish(connection, changed)
    except Unsettled as stop:
        report.plan.questions.append(stop.question)
        raise OpenQuestions(report.plan) from None
    except OSError as error:
        raise StockwiseError(f"{error.filename or path} cannot be read: {error.strerror or error}.") from None


def _check(answers: Answers) -> None:
    every = (answers, *answers.sheet_plans)
    for table in filter(None, (*answers.tables.values(), *(rules.table for rules in every))):
        if table not in kinds():
            raise StockwiseError(f"--table {table} is none of {', '.join(kinds())}.")
    if answers.timezone and answers.timezone not in time_zone_names():
        raise StockwiseError(f"--timezone {answers.timezone} is not a time zone such as Asia/Shanghai.")
    for rules in every:
        for header, name in rules.columns.items():
            is_field = any(name in kind.fields for kind in kinds().values())
            if not is_field and name != SIZE and name.partition(":")[0] not in ("", OWN, SITE):
                fields = ", ".join(kinds()[rules.table or "inventory"].fields)
                raise StockwiseError(f"--column '{header}={name}' names no field. Try one of {fields}.")
