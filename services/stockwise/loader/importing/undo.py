"""Takes the last import back.

While an import runs, triggers copy what it changes into the schema `app_undo`: see the migration
`0004_ages_plans_and_undo.py`. A table is there whole, or else with a second one that lists the keys that were touched.
"""

from collections.abc import Awaitable, Callable
from datetime import datetime

from pydantic import BaseModel

from stockwise.loader.importing.transaction import TABLES, Connection, importing, publish
from stockwise_shared._internal.errors import StockwiseError

_STANDING = (
    "(SELECT version_num FROM alembic_version) AS revision, "
    "(SELECT count(*) FROM app_approvals WHERE decision = 'approve') AS writes"
)


class Undone(BaseModel):
    name: str
    """Of the file or folder."""
    imported_at: datetime


async def forget(connection: Connection) -> None:
    await connection.execute("DROP SCHEMA IF EXISTS app_undo CASCADE")


async def begin(connection: Connection, name: str) -> None:
    await forget(connection)
    await connection.execute("CREATE SCHEMA app_undo; SET LOCAL stockwise.undoable = on")
    await connection.execute(f"CREATE TABLE app_undo.import AS SELECT ''::text AS name, now() AS at, {_STANDING}")
    await connection.execute("UPDATE app_undo.import SET name = $1", name.encode(errors="replace").decode())
    # For the history, which must not wait for that table while the next import has it locked.
    began = await connection.fetchval("SELECT now()")
    await connection.execute(f"COMMENT ON SCHEMA app_undo IS '{began.isoformat()}'")


async def undo_import(loader_url: str, note: Callable[[Connection, Undone], Awaitable[None]] | None = None) -> Undone:
    """`note` runs within the transaction, and may refuse."""
    async with importing(loader_url) as connection:
        undone = await _last_import(connection)
        if note:
            await note(connection, undone)
        listed = await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'app_undo'")
        kept = {row[0] for row in listed} - {"import"}
        tables = sorted(name for name in kept if not name.endswith("_keys"))
        if "app_user_columns" in kept:
            # Who may see a column is no part of an import.
            await connection.execute(
                "UPDATE app_undo.app_user_columns old SET roles = coalesce((SELECT roles FROM app_user_columns new "
                "WHERE new.header = old.header AND new.table_name IN (old.table_name, old.given_by) "
                "ORDER BY new.table_name = old.table_name DESC LIMIT 1), '{}')"
            )
        for table in tables:
            touched = ""
            if f"{table}_keys" in kept:
                key = ", ".join(TABLES[table].primary_key.columns.keys())
                touched = f" WHERE ({key}) IN (TABLE app_undo.{table}_keys)"
            await connection.execute(f"DELETE FROM {table}{touched}; INSERT INTO {table} TABLE app_undo.{table}")
        await forget(connection)
        await publish(connection, TABLES.keys() & tables)
    return undone


async def _last_import(connection: Connection) -> Undone:
    if not await connection.fetchval("SELECT to_regclass('app_undo.import') IS NOT NULL"):
        raise StockwiseError("There is no import to undo. Only the last one can be, once.")
    ((name, at, revision, writes),) = await connection.fetch("TABLE app_undo.import")
    ((revision_now, writes_now),) = await connection.fetch(f"SELECT {_STANDING}")
    instead = "Import the earlier files again, with --replace."
    if revision != revision_now:
        raise StockwiseError(f"The import of {name} is from before an upgrade, and cannot be undone. {instead}")
    if writes != writes_now:
        raise StockwiseError(f"Locks or counts were approved after {name} came in, and would be lost. {instead}")
    return Undone(name=name, imported_at=at)
