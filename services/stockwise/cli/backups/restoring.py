"""Builds a home from a backup, in a folder of its own that is moved into place only when all of it is there."""

import asyncio
import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

import asyncpg
from filelock import Timeout

from stockwise.cli.backups import archive, messages
from stockwise.cli.local import nats_admin, postgres_server, programs
from stockwise.cli.local.home import Home, State
from stockwise.cli.local.nats_server import NatsServer
from stockwise.cli.local.ports import free_port
from stockwise.cli.local.postgres_server import DATABASE, PostgresServer, database_url
from stockwise.cli.local.secrets import SUPERUSER, Secrets, write_private
from stockwise.cli.local.settings import KEPT_SETTINGS, CommandSettings
from stockwise.cli.terminal.actions import record
from stockwise.loader import migrate
from stockwise_shared._internal.bus.permissions import ADMIN
from stockwise_shared._internal.errors import StockwiseError

_NO_DATA = {"demo", "lost+found", ".env", "running.lock", "secrets.lock"}
_FILES_OF_SOURCES = """
    SELECT source_id, entry->'connection'->>'path' FROM app_sources
    WHERE entry->>'type' = 'file' AND entry->'connection'->>'path' IS NOT NULL ORDER BY source_id
"""


@dataclass(frozen=True)
class Restored:
    manifest: archive.Manifest
    settings: dict[str, str]
    frontends: list[str]
    missing: dict[str, str]
    """By source, a file of another system's that this machine does not have."""


def restore(file: Path, home: Home, settings: CommandSettings) -> Restored:
    with archive.reading(file) as (backup, manifest), _drafting(home) as draft:
        backup.extractall(
            draft.path.parent, [name for name in backup.namelist() if name.startswith(f"{archive.HOME}/")]
        )
        for path in draft.path.rglob("*"):
            path.chmod(0o700 if path.is_dir() else 0o600)
        secrets = draft.secrets()
        kept = manifest.settings | {name: str(home.path / path) for name, path in manifest.paths_in_home.items()}
        write_private(draft.path / KEPT_SETTINGS, json.dumps(kept, indent=2, sort_keys=True))

        postgres_bin = programs.postgres_bin(settings, at_least=manifest.postgres_major)
        nats = NatsServer(programs.nats_server(settings), draft.path / "nats", free_port(), secrets.nats_logins)
        postgres = PostgresServer(postgres_bin, draft.path / "postgres", free_port())
        postgres.initialise(secrets.postgres[SUPERUSER])
        with ExitStack() as running:
            for server in (nats, postgres):
                running.callback(server.stop, 120)
                server.start()
            postgres.wait_until(postgres.accepts)
            missing = asyncio.run(_fill_postgres(backup, postgres_bin, postgres.port, secrets))
            nats.wait_until(nats.greets)
            asyncio.run(_fill_nats(backup, manifest, nats_admin.with_login(nats.url, ADMIN, secrets.nats[ADMIN])))
        # Frontends hold the NATS address.
        draft.save_state(State(gateway_port=0, nats_port=manifest.nats_port, postgres_port=postgres.port))
    return Restored(manifest, kept, sorted(secrets.frontends), missing)


@contextmanager
def _drafting(home: Home) -> Iterator[Home]:
    """`up` refuses a home while the draft is in it, so a restore that was killed is never served."""
    home.create()
    try:
        with home.running_lock().acquire(blocking=False):
            others = (path for path in home.path.iterdir() if path.name not in _NO_DATA and path != home.restoring)
            if held := sorted(path.name for path in others if not archive.is_backup(path)):
                raise StockwiseError(
                    f"{home.path} is not empty: it has {', '.join(held[:5])}. Nothing was changed. "
                    "Move it away, or set STOCKWISE_HOME to a new folder."
                )
            shutil.rmtree(home.restoring, ignore_errors=True)
            home.restoring.mkdir(mode=0o700)
            draft = Home(home.restoring / archive.HOME)
            try:
                yield draft
            except BaseException:
                shutil.rmtree(home.restoring, ignore_errors=True)
                raise
            for path in draft.path.iterdir():
                if not (home.path / path.name).exists():
                    path.rename(home.path / path.name)
            shutil.rmtree(home.restoring)
    except Timeout:
        raise StockwiseError(f"Stockwise is running in {home.path}. Set STOCKWISE_HOME to a new folder.") from None
    except (OSError, asyncpg.PostgresError) as error:
        raise StockwiseError(f"Could not restore into {home.path}: {error}") from None


async def _fill_postgres(backup: ZipFile, postgres_bin: Path, port: int, secrets: Secrets) -> dict[str, str]:
    password, loader_url = secrets.postgres[SUPERUSER], database_url(port, "loader", secrets.postgres["loader"])
    await migrate.create_database(database_url(port, SUPERUSER, password, "postgres"), DATABASE, secrets.postgres)
    await asyncio.to_thread(_pg_restore, backup, postgres_bin, port, password)
    await migrate.upgrade(loader_url)
    connection = await asyncpg.connect(database_url(port, SUPERUSER, password), timeout=10)
    try:
        await connection.execute("SELECT app_sign_everyone_out()")
        # A dump has no statistics, and without them the first questions would run out of time.
        await connection.execute("VACUUM ANALYZE")
        return _absent(dict(map(tuple, await connection.fetch(_FILES_OF_SOURCES))))
    finally:
        await connection.close()


def _absent(files: dict[str, str]) -> dict[str, str]:
    return {source: path for source, path in files.items() if not Path(path).exists()}


def _pg_restore(backup: ZipFile, postgres_bin: Path, port: int, password: str) -> None:
    # It ends at its first error, so what it has to say fits the pipe.
    command: list[str | Path] = [postgres_bin / "pg_restore", f"--dbname={DATABASE}", "--single-transaction"]
    with postgres_server.start_client(
        command, port, password, stdin=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdin
        with suppress(BrokenPipeError), backup.open(archive.DATABASE) as dump:
            shutil.copyfileobj(dump, process.stdin)
        complaints = process.communicate()[1]
    if process.returncode:
        raise StockwiseError(f"Nothing was restored: {complaints.decode(errors='replace').strip()}")


async def _fill_nats(backup: ZipFile, manifest: archive.Manifest, admin_url: str) -> None:
    await nats_admin.provision(admin_url)
    async with nats_admin.connect(admin_url) as connection:
        with backup.open(archive.MESSAGES) as lines:
            await messages.put_back(connection.jetstream(timeout=10), lines)
        await record(connection.jetstream(), "home.restore", made_at=manifest.made_at)
