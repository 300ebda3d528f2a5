"""Copies a running home as it is at one moment."""

import asyncio
import shutil
import subprocess
import tempfile
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import asyncpg
from nats.errors import Error as NatsError

from stockwise.cli.backups import archive
from stockwise.cli.backups.belongings import belongings_of
from stockwise.cli.backups.messages import Copier
from stockwise.cli.local import postgres_server, programs
from stockwise.cli.local.home import Home, State
from stockwise.cli.local.secrets import SUPERUSER
from stockwise.cli.local.settings import CommandSettings
from stockwise.cli.terminal.actions import record
from stockwise_shared._internal.database.locks import STOCK_LOCK
from stockwise_shared._internal.errors import StockwiseError

_IMPORT_WAIT_S = 900
_SETTLE_S = 0.25
"""A write's audit event is sent just after its commit."""


async def take(home: Home, state: State, file: Path) -> archive.Manifest:
    major = postgres_server.written_by(home.path / "postgres")
    assert major
    belongings = belongings_of(home, state)
    with archive.writing(file) as written:
        # Files first: one that is imported meanwhile is then in the backup twice, and not missing from it.
        for place, path in belongings.files.items():
            try:
                with suppress(FileNotFoundError):
                    written.write(path, f"{archive.HOME}/{place}")
            except PermissionError:
                raise StockwiseError(f"Could not read {path}. Back up as the user who runs Stockwise.") from None
        try:
            made_at = await _copy_servers(home, state, _pg_dump(state, major), written)
            async with home.nats() as connection:
                await record(connection.jetstream(timeout=10), "home.backup", file=file.name)
        except (ConnectionError, asyncpg.PostgresError, asyncpg.InterfaceError, NatsError, TimeoutError) as error:
            raise StockwiseError(f"A server failed during the backup, so none was made: {error}") from None
        manifest = archive.Manifest(
            made_at=made_at,
            postgres_major=major,
            nats_port=state.nats_port,
            settings=belongings.settings,
            paths_in_home=belongings.paths_in_home,
        )
        written.writestr(archive.MANIFEST, manifest.model_dump_json(indent=2))
    return manifest


def _pg_dump(state: State, major: int) -> Path:
    """From beside the server that is running, whatever this terminal's settings and PATH are."""
    if (child := state.children.get("PostgreSQL")) and (process := child.process()):
        return Path(process.cmdline()[0]).with_name("pg_dump")
    return programs.postgres_bin(CommandSettings(), major) / "pg_dump"


async def _copy_servers(home: Home, state: State, pg_dump: Path, written: ZipFile) -> datetime:
    """NATS goes first. An audit event leaves its queue only once it is stored, so it is in one copy or the other."""
    login = state.postgres_port, home.secrets().postgres[SUPERUSER]
    command: list[str | Path] = [pg_dump, "--format=custom", "--compress=1", "--lock-wait-timeout=60s"]
    with ExitStack() as stack:
        complaints = stack.enter_context(tempfile.TemporaryFile())
        messages = stack.enter_context(written.open(archive.MESSAGES, "w", force_zip64=True))
        async with home.nats() as connection:
            copier = Copier(connection.jetstream(timeout=10), messages)
            await copier.catch_up()
            async with _writes_held(home.loader_url):
                await asyncio.sleep(_SETTLE_S)
                await copier.catch_up()
                made_at = datetime.now(UTC)
                dump = postgres_server.start_client(command, *login, stdout=subprocess.PIPE, stderr=complaints)
                stack.callback(dump.wait)
                stack.callback(dump.kill)
                assert dump.stdout
                # It writes nothing until it has its snapshot, and its locks on every table.
                first = dump.stdout.read(1)
        messages.close()
        # Stored as it is, being compressed already.
        with written.open(ZipInfo(archive.DATABASE), "w", force_zip64=True) as copy, dump.stdout:
            copy.write(first)
            shutil.copyfileobj(dump.stdout, copy)
        if dump.wait():
            complaints.seek(0)
            raise StockwiseError(f"No backup was made: {complaints.read().decode(errors='replace').strip()}")
    return made_at


@asynccontextmanager
async def _writes_held(loader_url: str) -> AsyncIterator[None]:
    """No import or approved write is under way in the block, so none is copied without its audit event."""
    settings = {"application_name": "stockwise-backup", "lock_timeout": f"{_IMPORT_WAIT_S}s"}
    connection = await asyncpg.connect(loader_url, timeout=10, server_settings=settings)
    try:
        try:
            await connection.execute("SELECT pg_advisory_lock($1)", STOCK_LOCK)
        except asyncpg.LockNotAvailableError:
            raise StockwiseError(f"An import has run for over {_IMPORT_WAIT_S} s. Back up once it ends.") from None
        yield
    finally:
        connection.terminate()
