"""A PostgreSQL server on loopback."""

import os
import pwd
import shutil
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from stockwise.cli.local.child import Child
from stockwise.cli.local.ports import LOOPBACK
from stockwise.cli.local.secrets import SUPERUSER, write_private
from stockwise_shared._internal.errors import StockwiseError

DATABASE = "stockwise"
_OPTIONS = {
    "listen_addresses": LOOPBACK,
    "unix_socket_directories": "",
    # Each executor may open 24.
    "max_connections": "300",
    "shared_buffers": "256MB",
    "work_mem": "32MB",
    "maintenance_work_mem": "256MB",
    "max_wal_size": "2GB",
    "random_page_cost": "1.1",
    # Containers often have only 64 MB of /dev/shm, which a parallel query can outgrow.
    "dynamic_shared_memory_type": "sysv",
    "log_checkpoints": "off",
    "timezone": "UTC",
}


def database_url(server: int | str, role: str, password: str, database: str = DATABASE) -> str:
    """`server` is HOST:PORT, or the port of a server of ours, which has no TLS whatever PGSSLMODE asks of others."""
    login = role if role == SUPERUSER else f"stockwise_{role}"
    if isinstance(server, int):
        return f"postgresql://{login}:{password}@{LOOPBACK}:{server}/{database}?sslmode=disable"
    return f"postgresql://{login}:{password}@{server}/{database}"


def start_client(command: Sequence[str | Path], port: int, password: str, **pipes: Any) -> "subprocess.Popen[bytes]":
    """One of PostgreSQL's own programs, as the superuser. A password among its arguments would show in `ps`."""
    login = {"PGHOST": LOOPBACK, "PGPORT": str(port), "PGUSER": SUPERUSER, "PGPASSWORD": password}
    options = {"PGDATABASE": DATABASE, "PGSSLMODE": "disable", "PGCONNECT_TIMEOUT": "10", "LC_ALL": "C"}
    try:
        return subprocess.Popen(command, env=login | options, **pipes)
    except OSError as error:
        raise StockwiseError(f"Could not start {command[0]}: {error.strerror}.") from None


def written_by(folder: Path) -> int | None:
    """The major version of the PostgreSQL whose data the folder holds."""
    marker = folder / "data" / "PG_VERSION"
    return int(marker.read_text()) if marker.exists() else None


class PostgresServer(Child):
    def __init__(self, programs: Path, folder: Path, port: int, options: Mapping[str, str] | None = None) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.port = port
        self._programs = programs
        self._folder = folder
        self._its_path, self._as_its_user = _handed_over(folder)
        flags = [f"--{name}={value}" for name, value in {**_OPTIONS, "port": port, **(options or {})}.items()]
        super().__init__(
            "PostgreSQL",
            [programs / "postgres", "-D", self._its_path / "data", *flags],
            log=folder / "postgres.log",
            # SIGTERM would wait for every client to leave.
            stop_signal=signal.SIGINT,
            **self._as_its_user,
        )

    def initialise(self, password: str) -> None:
        if written_by(self._folder):
            return
        # Made under another name, so that an interrupted first start leaves nothing that looks like data.
        shutil.rmtree(self._folder / "draft", ignore_errors=True)
        (self._folder / "draft").mkdir()
        password_file = self._folder / "password"
        write_private(password_file, password)
        self._give(self._folder / "draft")
        self._give(password_file)
        command = [str(self._programs / "initdb"), f"--pgdata={self._its_path}/draft", f"--username={SUPERUSER}"]
        command += [f"--pwfile={self._its_path}/password", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"]
        try:
            subprocess.run([*command, "--no-sync"], check=True, capture_output=True, text=True, **self._as_its_user)
        except (OSError, subprocess.CalledProcessError) as error:
            cause = getattr(error, "stderr", None) or error
            raise StockwiseError(f"PostgreSQL could not prepare {self._folder}: {cause}") from None
        finally:
            password_file.unlink()
        (self._folder / "draft").rename(self._folder / "data")

    def start(self) -> None:
        self._clear_crash()
        self._give(self._folder / "data")
        super().start()

    def accepts(self) -> bool:
        with suppress(OSError):
            lines = (self._folder / "data" / "postmaster.pid").read_text().splitlines()
            return lines[:1] == [str(self.pid)] and lines[-1].strip() == "ready"
        return False

    def _give(self, path: Path) -> None:
        """Makes it the server's own, as a home restored from a backup is not."""
        user = self._as_its_user.get("user")
        if user is not None and path.stat().st_uid != user:
            for each in (*path.rglob("*"), path):
                os.lchown(each, user, self._as_its_user["group"])
        if path.is_dir():
            path.chmod(0o700)

    def _clear_crash(self) -> None:
        """PostgreSQL will not start while a killed server's workers live, or its process id seems to."""
        data = (self._folder / "data").resolve()
        if not (data / "postmaster.pid").exists():
            return
        workers = [process for process in psutil.process_iter(["name"]) if _works_in(process, data)]
        for worker in workers:
            with suppress(psutil.Error):
                worker.kill()
        psutil.wait_procs(workers, timeout=1)
        (data / "postmaster.pid").unlink(missing_ok=True)


def _works_in(process: psutil.Process, data: Path) -> bool:
    try:
        return process.info["name"] == "postgres" and process.cwd() == str(data)
    except psutil.Error:
        return False


def _handed_over(folder: Path) -> tuple[Path, dict[str, Any]]:
    """The folder as the server must name it, and how to start the server. It refuses to run as root."""
    options: dict[str, Any] = {"cwd": "/", "env": {"LC_ALL": "C", "PATH": os.defpath}}
    if os.geteuid() != 0:
        return folder, options
    nobody = pwd.getpwnam("nobody")
    # It may pass through but not write here, where root writes.
    os.chown(folder, 0, nobody.pw_gid)
    folder.chmod(0o710)
    options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    if sys.platform != "linux":
        return folder, options
    # Given open, the folder can stay inside a home that only root may enter.
    handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    return Path(f"/proc/self/fd/{handle}"), {**options, "pass_fds": [handle]}
