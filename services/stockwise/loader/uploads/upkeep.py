"""Passes the endings of imports on to the audit log, and keeps the history and its files within bounds."""

import json
from collections.abc import Awaitable, Callable
from datetime import datetime

from stockwise.loader.database import Connection, Database
from stockwise.loader.uploads import history
from stockwise_shared._internal.bus.admin_actions import admin_event
from stockwise_shared.messages import AuditEvent, Code, Principal, Role

_KEPT_DAYS = 7
_KEPT_LIMITS = 10
"""The files that wait for a person may together be this many times the limit of one."""
_MOST_RECORDS = 5000


class Upkeep:
    def __init__(self, database: Database, record: Callable[[AuditEvent], Awaitable[None]], limit_bytes: int) -> None:
        self._database, self._record, self._limit_bytes = database, record, limit_bytes

    async def audit_outcomes(self, connection: Connection) -> None:
        for import_id, noted in await connection.fetch("SELECT id, unaudited FROM app_imports WHERE unaudited <> '[]'"):
            for outcome in json.loads(noted):
                action = "imports.undone" if outcome["job"] == "undo" else "imports.imported"
                refused = "problem" in outcome["detail"]
                event = admin_event(
                    Principal(user=outcome["user"], role=Role.ADMIN),
                    "imports.refused" if refused else action,
                    outcome["detail"],
                    Code.CONFLICT if refused else Code.OK,
                )
                # With a key of its own, it is stored once however often it is sent.
                key = {"question_id": f"{import_id}-{outcome['round']}", "at": datetime.fromisoformat(outcome["at"])}
                await self._record(event.model_copy(update=key))
            await connection.execute(
                "UPDATE app_imports SET unaudited = '[]' WHERE id = $1 AND unaudited = $2", import_id, noted
            )

    async def tidy(self) -> None:
        async with self._database.connection() as connection:
            await make_room(connection, self._limit_bytes)
            await connection.execute(
                "DELETE FROM app_imports WHERE job IS NULL AND unaudited = '[]' "
                f"AND id IN (SELECT id FROM app_imports ORDER BY received_at DESC OFFSET {_MOST_RECORDS})"
            )


async def make_room(connection: Connection, limit_bytes: int) -> None:
    """The oldest files give way, so that a feed whose files are all refused never keeps a good one out."""
    spent = await connection.fetch(
        f"""
        SELECT id FROM (
            SELECT id, changed_at, sum(size) OVER (ORDER BY changed_at DESC) AS held
            FROM app_imports WHERE {history.WAITING}
        ) waiting WHERE held > $1 OR changed_at < now() - interval '{_KEPT_DAYS} days'
        UNION ALL SELECT id FROM app_imports WHERE state = 'receiving' AND changed_at < now() - interval '10 minutes'
        """,
        _KEPT_LIMITS * limit_bytes,
    )
    await history.discard(connection, [row[0] for row in spent])
