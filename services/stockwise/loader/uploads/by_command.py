"""Puts what `stockwise import` does into the history, from within its transaction."""

from stockwise.loader.database import Connection
from stockwise.loader.importing import Report
from stockwise.loader.importing.undo import Undone
from stockwise.loader.uploads import history
from stockwise.loader.uploads.outlook import outlook_of


async def note_import(name: str, user: str, within: Connection, report: Report) -> None:
    added = await history.add(within, name, "command", user)
    await history.end(within, added, "imported", outlook_of(report))


async def note_undo(user: str, within: Connection, undone: Undone) -> None:
    for (import_id,) in await within.fetch("SELECT id FROM app_imports WHERE imported_at = $1", undone.imported_at):
        await history.queue(within, import_id, "undo", user, (await history.one(within, import_id)).answers)
        await history.end(within, await history.one(within, import_id), "undone")
