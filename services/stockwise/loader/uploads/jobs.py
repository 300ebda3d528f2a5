"""Hands the waiting jobs, oldest first, to a process of their own.

What reads files is then in memory only while it is needed, and a file that exhausts it takes no service down.
"""

import asyncio
import logging
import os
import sys
import tempfile
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Awaitable, Callable
from contextlib import suppress

from stockwise.loader.database import Connection, Database
from stockwise.loader.settings import LoaderSettings
from stockwise.loader.uploads import history
from stockwise_shared._internal.database.locks import IMPORT_JOBS_LOCK
from stockwise_shared._internal.telemetry import tracer

_log = logging.getLogger(__name__)
DONE = "done"
"""The worker is sent an import's id as a line. It writes a line for each step of progress, and then this."""
_ATTEMPTS = 3
_LONGEST_JOB_S = 2 * 3600
_LINGER_S = 20
"""The answer to a question is usually a moment away, and need not wait for a new process."""
_NEXT = "SELECT id FROM app_imports WHERE job IS NOT NULL ORDER BY changed_at LIMIT 1"


class Jobs:
    def __init__(
        self, database: Database, settings: LoaderSettings, audit: Callable[[Connection], Awaitable[None]]
    ) -> None:
        self.woken = asyncio.Event()
        self._database, self._settings, self._audit = database, settings, audit
        self._worker: Process | None = None
        self._used_at = 0.0

    def wake(self) -> None:
        self.woken.set()

    async def work_off(self) -> None:
        if time.monotonic() - self._used_at > _LINGER_S:
            await self.dismiss_worker()
        async with self._database.connection() as connection:
            if not await connection.fetchval("SELECT pg_try_advisory_lock($1)", IMPORT_JOBS_LOCK):
                return
            await self._audit(connection)
            while import_id := await connection.fetchval(_NEXT):
                await self._attempt(connection, import_id)
                await self._audit(connection)

    async def dismiss_worker(self) -> None:
        """What it had not committed is rolled back, and its job stays to be done."""
        worker, self._worker = self._worker, None
        if worker:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.communicate()
            self._folder.cleanup()

    async def _attempt(self, connection: Connection, import_id: str) -> None:
        counted = "UPDATE app_imports SET attempts = attempts + 1 WHERE id = $1 RETURNING attempts"
        if await connection.fetchval(counted, import_id) > _ATTEMPTS:
            problem = "It broke off at every attempt, and nothing was changed. The loader's log has the cause."
            with suppress(history.Superseded):
                await history.fail(connection, await history.one(connection, import_id), problem)
            return
        is_done = False
        try:
            with tracer.start_as_current_span("import", attributes={"stockwise.import.id": import_id}):
                async with asyncio.timeout(_LONGEST_JOB_S):
                    is_done = await self._hand_over(connection, import_id)
        finally:
            self._used_at = time.monotonic()
            if not is_done:
                _log.warning("The work on the import %s broke off", import_id)
                await self.dismiss_worker()

    async def _hand_over(self, connection: Connection, import_id: str) -> bool:
        if not self._worker or self._worker.returncode is not None:
            await self.dismiss_worker()
            self._worker = await self._new_worker()
        assert self._worker.stdin and self._worker.stdout
        self._worker.stdin.write(f"{import_id}\n".encode())
        async for line in self._worker.stdout:
            if (told := line.decode().strip()) == DONE:
                return True
            # The import holds its row from its last step on, and this must not wait for that.
            await connection.execute(
                "UPDATE app_imports SET progress = $2 "
                "WHERE id = (SELECT id FROM app_imports WHERE id = $1 AND job IS NOT NULL FOR UPDATE SKIP LOCKED)",
                *(import_id, told),
            )
        return False

    async def _new_worker(self) -> Process:
        """It reads outsiders' files, so it gets no setting that it does not need."""
        env = {name: value for name, value in os.environ.items() if not name.upper().startswith("STOCKWISE_")}
        env["STOCKWISE_LOADER_DATABASE_URL"] = self._settings.loader_database_url.get_secret_value()
        env["STOCKWISE_NOW"] = self._settings.now.isoformat() if self._settings.now else ""
        self._folder = tempfile.TemporaryDirectory(prefix="stockwise-import-", ignore_cleanup_errors=True)
        command = (sys.executable, "-P", "-m", f"{__package__}.worker", self._folder.name)
        return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=env)
