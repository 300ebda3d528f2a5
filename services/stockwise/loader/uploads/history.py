"""The record of each import: what it is waiting for, and how it ended.

An ending is noted under `unaudited` in the transaction that brings it about, and reaches the audit log from there.
"""

import json
import uuid
from datetime import UTC, datetime
from typing import Any

from stockwise.loader.database import Connection, as_json, as_text
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.imports import Import, Job, Origin, Outlook, State

WAITING = "state IN ('planned', 'refused') AND job IS NULL"
SET_ASIDE = "state = 'refused' AND job IS NULL AND origin IN ('upload', 'folder')"
_LONGEST_PROBLEM = 3000
_LISTED = """
    id, name, size, origin, user_name AS user, received_at, state, job, progress, round, problem, imported_at,
    state = 'imported' AND imported_at IS NOT DISTINCT FROM $1 AS can_undo,
    (SELECT coalesce(jsonb_object_agg(kind, rows), '{}') FROM (
        SELECT sheet ->> 'table' AS kind, sum((sheet ->> 'rows')::bigint) AS rows
        FROM jsonb_array_elements(outlook -> 'sheets') sheet WHERE sheet ->> 'rows' IS NOT NULL GROUP BY 1
    ) counted) AS rows
"""
_JSON = ("progress", "rows", "answers", "outlook")


class Superseded(Exception):
    """Another process has ended this job."""


async def one(connection: Connection, import_id: str) -> Import:
    query = f"SELECT {_LISTED}, answers, outlook FROM app_imports WHERE id = $2"
    if row := await connection.fetchrow(query, await _undoable(connection), import_id):
        return _import_of(dict(row))
    raise Refused(404, "There is no such import.")


async def newest(connection: Connection, before: datetime | None, limit: int, *, set_aside: bool) -> list[Import]:
    query = (
        f"SELECT {_LISTED} FROM app_imports WHERE state <> 'receiving' AND {SET_ASIDE if set_aside else 'true'} "
        "AND received_at < coalesce($2::timestamptz, 'infinity') ORDER BY received_at DESC LIMIT $3"
    )
    return [_import_of(dict(row)) for row in await connection.fetch(query, await _undoable(connection), before, limit)]


async def _undoable(connection: Connection) -> datetime | None:
    """When the import that can be taken back came in, from the note that `importing/undo.py` leaves."""
    note = await connection.fetchval("SELECT obj_description(oid) FROM pg_namespace WHERE nspname = 'app_undo'")
    return datetime.fromisoformat(note) if note else None


def _import_of(row: dict[str, Any]) -> Import:
    return Import.model_validate(row | {name: json.loads(row[name]) for name in _JSON if row.get(name)})


async def queue(connection: Connection, import_id: str, job: Job, user: str, answers: list[dict[str, Any]]) -> None:
    await connection.execute(
        "UPDATE app_imports SET job = $2, last_job = $2, job_user = $3, answers = $4, round = round + 1, "
        "attempts = 0, progress = '{}', changed_at = clock_timestamp() WHERE id = $1",
        *(import_id, job, user, as_json(answers)),
    )


async def add(connection: Connection, name: str, origin: Origin, user: str, import_id: str | None = None) -> Import:
    """For an import whose files are not kept here. `end` says what became of it."""
    import_id = import_id or uuid.uuid4().hex
    await connection.execute(
        "INSERT INTO app_imports (id, name, files, origin, user_name, job_user, state, job) "
        "VALUES ($1, $2, '[]', $3, $4, $4, 'received', $5)",
        *(import_id, as_text(name), origin, user, "apply" if origin == "command" else "feed"),
    )
    return await one(connection, import_id)


async def end(
    connection: Connection, of: Import, state: State, outlook: Outlook | None = None, problem: str | None = None
) -> None:
    """Ends its job. Without an outlook, the last one stays."""
    problem = problem and as_text(problem)[:_LONGEST_PROBLEM]
    sheets = [sheet.model_dump(include={"name", "table", "rows"}) for sheet in outlook.sheets] if outlook else []
    detail: dict[str, Any] = {"import": of.id, "file": of.name, "origin": of.origin}
    detail |= {"problem": problem[:500]} if problem else {"sheets": sheets} if sheets else {}
    outcome = {"job": of.job, "round": of.round, "at": datetime.now(UTC).isoformat(), "detail": detail}
    ended = await connection.fetchval(
        """
        UPDATE app_imports SET state = $3, job = NULL, progress = NULL, outlook = coalesce($4, outlook), problem = $5,
            imported_at = coalesce(imported_at, CASE WHEN $3 = 'imported' THEN now() END), changed_at = now(),
            user_name = CASE WHEN job = 'apply' AND $3 = 'imported' THEN job_user ELSE user_name END,
            unaudited = CASE job WHEN 'plan' THEN unaudited
                ELSE unaudited || jsonb_build_array($6::jsonb || jsonb_build_object('user', job_user)) END
        WHERE id = $1 AND round = $2 AND job IS NOT NULL RETURNING true
        """,
        *(of.id, of.round, state, outlook and as_json(outlook.model_dump(mode="json")), problem, as_json(outcome)),
    )
    if not ended:
        raise Superseded
    if state == "imported":
        await connection.execute("DELETE FROM app_import_parts WHERE import_id = $1", of.id)


async def fail(connection: Connection, of: Import, problem: str, outlook: Outlook | None = None) -> None:
    await end(connection, of, "imported" if of.job == "undo" else "refused", outlook, problem)


async def discard(connection: Connection, ids: list[str]) -> None:
    """Lets go of the files of those that wait. One that never arrived whole leaves no record."""
    await connection.execute("DELETE FROM app_imports WHERE id = ANY($1) AND state = 'receiving'", ids)
    await connection.execute(
        f"WITH gone AS (UPDATE app_imports SET state = 'discarded' WHERE id = ANY($1) AND {WAITING} RETURNING id) "
        "DELETE FROM app_import_parts WHERE import_id IN (TABLE gone)",
        ids,
    )
