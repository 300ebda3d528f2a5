"""Each table's age in each warehouse, and how often its files are expected."""

from datetime import UTC, datetime

from stockwise.loader.database import Connection, Database
from stockwise.loader.uploads.watched_folder import Watcher
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.feeds import Expect, Feed, FeedQuery, Feeds
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Role

_MOST = 2000
_FEEDS = f"""
    SELECT a.table_name AS table, a.warehouse_code, coalesce(w.name, a.warehouse_code) AS warehouse, a.as_of,
        a.imported_at, a.file_name, coalesce(d.rhythm, 'none') AS rhythm, d.due_at,
        coalesce(d.due_at < $1, false) AS is_late
    FROM (
        SELECT DISTINCT ON (table_name, warehouse_code) * FROM app_data_ages
        ORDER BY table_name, warehouse_code, as_of DESC
    ) a
    LEFT JOIN app_due_feeds d ON d.table_name = a.table_name AND d.warehouse_code IS NOT DISTINCT FROM a.warehouse_code
    LEFT JOIN warehouses w ON w.warehouse_code = a.warehouse_code
    ORDER BY is_late DESC, a.table_name <> 'inventory', a.warehouse_code IS NULL, a.table_name, a.warehouse_code
    LIMIT {_MOST}
"""


class FeedList:
    def __init__(
        self, database: Database, tokens: Tokens, actions: AdminActions, watcher: Watcher | None, now: datetime | None
    ) -> None:
        self._database, self._tokens, self._actions = database, tokens, actions
        self._watcher, self._pinned_now = watcher, now

    async def list(self, query: FeedQuery) -> Feeds:
        await self._tokens.verify(query.token, Role.ADMIN)
        now = self._pinned_now or datetime.now(UTC)
        async with self._database.connection() as connection:
            feeds = [Feed.model_validate(dict(row)) for row in await connection.fetch(_FEEDS, now)]
        return Feeds(feeds=feeds, now=now, folder=self._watcher.status() if self._watcher else None)

    async def expect(self, change: Expect) -> Feeds:
        detail = change.model_dump(include={"table", "warehouse_code", "rhythm"})
        async with (
            self._actions.taken(change.token, "feeds.expect", **detail),
            self._database.connection() as connection,
            connection.transaction(),
        ):
            if not await _set_rhythm(connection, change):
                raise Refused(404, "No file has given that table for that warehouse.")
            await connection.execute("UPDATE app_data_version SET version = version + 1")
        return await self.list(change)


async def _set_rhythm(connection: Connection, change: Expect) -> bool:
    found = await connection.fetch(
        "INSERT INTO app_feeds SELECT DISTINCT table_name, coalesce(warehouse_code, ''), $3 FROM app_data_ages "
        "WHERE table_name = $1 AND warehouse_code IS NOT DISTINCT FROM $2 "
        "ON CONFLICT (table_name, warehouse_code) DO UPDATE SET rhythm = excluded.rhythm RETURNING 1",
        *(change.table, change.warehouse_code, change.rhythm),
    )
    return bool(found)
