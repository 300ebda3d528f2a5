"""What an admin asks about imports. Each returns at once, and leaves the work to `jobs`."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from stockwise.loader.database import Connection, Database
from stockwise.loader.settings import LoaderSettings
from stockwise.loader.uploads import history, receiving, upkeep
from stockwise.loader.uploads.wording import reworded, worded
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.imports import (
    AboutImport,
    Begin,
    FilePart,
    History,
    HistoryQuery,
    Import,
    Job,
    Start,
    State,
    Stored,
)
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Role

_STARTS_FROM: dict[Job, tuple[State, ...]] = {
    "feed": ("receiving",),
    "plan": ("receiving", "planned", "refused"),
    "apply": ("planned",),
    "undo": ("imported",),
}


class Uploads:
    def __init__(
        self,
        database: Database,
        tokens: Tokens,
        actions: AdminActions,
        settings: LoaderSettings,
        wake: Callable[[], None],
    ) -> None:
        self._database, self._tokens, self._actions, self._wake = database, tokens, actions, wake
        self._limit_bytes, self._is_mapped = settings.upload_limit_bytes, bool(settings.mapping)

    async def begin(self, new: Begin) -> Import:
        detail = {"import": new.id, "file": receiving.title_of([file.name[:200] for file in new.files])}
        async with (
            self._actions.taken(new.token, "imports.upload", **detail) as action,
            self._connection(new) as connection,
        ):
            if self._is_mapped:
                raise Refused(409, "The warehouse is read live from another database, so it takes no files.")
            receiving.check(new.files, self._limit_bytes)
            await upkeep.make_room(connection, self._limit_bytes)
            await receiving.begin(connection, new.id, new.files, new.origin, action.admin.user)
            return await history.one(connection, new.id)

    async def store(self, part: FilePart) -> Stored:
        await self._tokens.verify(part.token, Role.ADMIN)
        async with self._connection(part) as connection:
            await receiving.store(connection, part.id, part.file, part.number, part.content, self._limit_bytes)
        return Stored()

    async def start(self, start: Start) -> Import:
        async with (
            self._actions.taken(start.token, f"imports.{start.job}", **{"import": start.id}) as action,
            self._connection(start) as connection,
            connection.transaction(),
        ):
            row = await connection.fetchrow("SELECT last_job FROM app_imports WHERE id = $1 FOR UPDATE", start.id)
            found = await history.one(connection, start.id)
            answers = start.answers if start.job in ("plan", "feed") else found.answers
            action.detail.update(file=found.name, answers=answers[-20:])
            is_repeat = row and (found.round, row[0], found.answers) == (start.round + 1, start.job, answers)
            if not is_repeat:
                _check_can_start(found, start)
                if found.state == "receiving":
                    await receiving.finish(connection, start.id)
                await history.queue(connection, start.id, start.job, action.admin.user, answers)
        self._wake()
        return await self.show(start)

    async def discard(self, query: AboutImport) -> Stored:
        async with (
            self._actions.taken(query.token, "imports.discard", **{"import": query.id}) as action,
            self._connection(query) as connection,
        ):
            found = await history.one(connection, query.id)
            action.detail["file"] = found.name
            if found.job or found.imported_at:
                raise _moved_on()
            await history.discard(connection, [query.id])
        return Stored()

    async def show(self, query: AboutImport) -> Import:
        await self._tokens.verify(query.token, Role.ADMIN)
        async with self._connection(query) as connection:
            return worded(await history.one(connection, query.id), query.language)

    async def history(self, query: HistoryQuery) -> History:
        await self._tokens.verify(query.token, Role.ADMIN)
        async with self._database.connection() as connection:
            found = await history.newest(connection, query.before, query.limit + 1, set_aside=query.set_aside)
            set_aside = await connection.fetchval(f"SELECT count(*) FROM app_imports WHERE {history.SET_ASIDE}")
            has_data = await connection.fetchval("SELECT EXISTS (SELECT FROM app_loaded_tables)")
        return History(
            imports=[worded(each, query.language) for each in found[: query.limit]],
            more=len(found) > query.limit,
            set_aside=set_aside,
            has_data=has_data,
            limit_bytes=self._limit_bytes,
            is_mapped=self._is_mapped,
        )

    @asynccontextmanager
    async def _connection(self, asking: AboutImport) -> AsyncIterator[Connection]:
        """A refusal leaves it in the asker's language."""
        try:
            async with self._database.connection() as connection:
                yield connection
        except Refused as error:
            raise Refused(error.status, reworded(str(error), asking.language), error.retry_after_s) from None


def _check_can_start(found: Import, start: Start) -> None:
    if found.job or found.round != start.round or found.state not in _STARTS_FROM[start.job]:
        raise _moved_on()
    if start.job == "apply" and (not found.outlook or found.outlook.questions):
        raise Refused(409, "Answer its questions first.")
    if start.job == "undo" and not found.can_undo:
        raise Refused(409, "Only the last import can be undone.")
    if start.job == "plan" and found.size is None and found.state != "receiving":
        raise Refused(409, "That file was not taken in, so there is nothing to look at.")


def _moved_on() -> Refused:
    return Refused(409, "This import has moved on meanwhile. Open it again.")
