"""Does one job on an import, and records its ending in the import's own transaction, so that it happens once."""

import json
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import asyncpg
from pydantic import ValidationError

from stockwise.loader.database import Connection
from stockwise.loader.importing import Answers, OpenQuestions, Report, undo_import
from stockwise.loader.importing.apply.warehouses import known_warehouses
from stockwise.loader.importing.files import run
from stockwise.loader.importing.questions import at, choice
from stockwise.loader.importing.steps import Progress
from stockwise.loader.importing.undo import Undone
from stockwise.loader.uploads import history
from stockwise.loader.uploads.outlook import outlook_of
from stockwise_shared._internal.contracts.imports import Import, Outlook
from stockwise_shared._internal.errors import StockwiseError


class _Differs(StockwiseError):
    """The import would not do what its admin saw."""


async def carry_out(url: str, import_id: str, folder: Path, tell: Progress, pinned_now: datetime | None) -> None:
    connection = await asyncpg.connect(url, timeout=10)
    try:
        found = await history.one(connection, import_id)
        with suppress(history.Superseded):
            if found.job == "undo":
                await _undo(url, connection, found)
            elif found.job:
                path = await _write_files(connection, import_id, folder)
                await _import(url, connection, found, path, tell, pinned_now or found.received_at)
    finally:
        connection.terminate()


async def _undo(url: str, connection: Connection, found: Import) -> None:
    async def note(within: Connection, undone: Undone) -> None:
        if undone.imported_at != found.imported_at:
            raise StockwiseError("Only the last import can be undone.")
        await history.end(within, found, "undone")

    try:
        await undo_import(url, note)
    except StockwiseError as error:
        await history.fail(connection, found, str(error))


async def _write_files(connection: Connection, import_id: str, folder: Path) -> Path:
    """Returns the one file, or the folder of several."""
    files = json.loads(await connection.fetchval("SELECT files FROM app_imports WHERE id = $1", import_id))
    (folder := folder / "files").mkdir()
    parts = "SELECT content FROM app_import_parts WHERE import_id = $1 AND file = $2 ORDER BY number"
    async with connection.transaction():
        for number, file in enumerate(files):
            with (folder / Path(file["name"]).name).open("xb") as written:
                async for (content,) in connection.cursor(parts, import_id, number, prefetch=8):
                    written.write(content)
    return folder / files[0]["name"] if len(files) == 1 else folder


async def _import(url: str, connection: Connection, found: Import, path: Path, tell: Progress, now: datetime) -> None:
    """`now` is when the file arrived: one that has waited for a day is not a day fresher for it."""
    report, answers = Report(), Answers()
    try:
        answers = _laid_over(found.answers, now)
        named = answers.warehouse
        if found.job == "feed" and named and named.casefold() not in await known_warehouses(connection):
            raise StockwiseError(f"There is no warehouse {named}. An admin has to confirm a new one on the page.")
        last_step = partial(_finish, found=found, path=path, answers=answers)
        await run(url, path, answers, report, tell, now, keep=found.job != "plan", last_step=last_step)
        if found.job == "plan":
            await history.end(connection, found, "planned", outlook_of(report, path, answers))
    except (OpenQuestions, _Differs):
        outlook = outlook_of(report, path, answers)
        if found.job == "feed":
            await history.fail(connection, found, "\n".join(f"{q.place}: {q.text}" for q in outlook.questions), outlook)
        else:
            changed = "The stored data has changed since this plan was made, so nothing was imported. Check it again."
            await history.end(connection, found, "planned", outlook, changed if found.job == "apply" else None)
    except StockwiseError as error:
        problem = str(error).replace(f"{path.parent}/", "")
        await history.fail(connection, found, problem, outlook_of(report, path, answers))


def _laid_over(said: list[dict[str, Any]], now: datetime) -> Answers:
    answers = Answers()
    try:
        for each in said:
            dated = each | {"as_of": now} if each.get("as_of") == "now" else each
            answers = Answers.model_validate(dated).over(answers)
    except ValidationError as error:
        fault = error.errors()[0]
        name = ".".join(map(str, fault["loc"]))
        raise StockwiseError(f"The answer for {name} is not valid: {fault['msg']}.") from None
    return answers


async def _finish(within: Connection, report: Report, *, found: Import, path: Path, answers: Answers) -> None:
    if not answers.replace:
        await _ask_if_overtaken(within, found, report)
    if found.job == "plan":
        return
    if found.job == "feed" and report.new_layouts:
        raise StockwiseError(
            f"No file with the layout of {report.new_layouts[0]} has been imported yet. "
            "An admin has to confirm its plan on the page, once."
        )
    outlook = outlook_of(report, path, answers)
    if found.job == "apply" and not (found.outlook and _effect(found.outlook) == _effect(outlook)):
        raise _Differs
    await history.end(within, found, "imported", outlook)
    if found.origin in ("upload", "folder"):
        await within.execute(
            "INSERT INTO app_feeds SELECT DISTINCT table_name, coalesce(warehouse_code, ''), 'daily' "
            "FROM app_data_ages WHERE imported_at = now() AND file_name IS NOT NULL ON CONFLICT DO NOTHING"
        )


def _effect(outlook: Outlook) -> object:
    return outlook.stock, outlook.replaces, [(sheet.table, sheet.rows, sheet.totals) for sheet in outlook.sheets]


async def _ask_if_overtaken(within: Connection, found: Import, report: Report) -> None:
    """A file with no time of its own cannot show that it is the older of two from one day."""
    later = await within.fetchval(
        "SELECT name FROM app_imports, jsonb_array_elements(outlook -> 'stock') stock "
        "WHERE state = 'imported' AND received_at > $1 AND stock ->> 'warehouse' = ANY($2) ORDER BY received_at DESC",
        *(found.received_at, [change.warehouse for change in report.stock]),
    )
    if later:
        text = f"It arrived before {later}, whose stock it would replace."
        report.ask(at(found.name), text, choice("It is right, and takes the place of what is stored", replace=True))
        report.stop_at_questions()
