"""Puts what `stockwise import` does into the history, from within its transaction."""

import getpass
from contextlib import suppress

from stockwise.loader.database import Connection
from stockwise.loader.importing import Report
from stockwise.loader.importing.undo import Undone
from stockwise.loader.uploads import history
from stockwise.loader.uploads.outlook import outlook_of


async def note_import(name: str, within: Connection, report: Report) -> None:
    added = await history.add(within, name, "command", _user())
    await history.end(within, added, "imported", outlook_of(report))


async def note_undo(within: Connection, undone: Undone) -> None:
    for (import_id,) in await within.fetch("SELECT id FROM app_imports WHERE imported_at = $1", undone.imported_at):
        await history.queue(within, import_id, "undo", _user(), (await history.one(within, import_id)).answers)
        await history.end(within, await history.one(within, import_id), "undone")


def _user() -> str:
    """The system's user, marked so that it is not taken for an account of the same name."""
    with suppress(OSError, KeyError):
        return f"command:{getpass.getuser()}"
    return "command"
