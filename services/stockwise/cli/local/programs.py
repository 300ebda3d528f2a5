"""Finds the servers' programs, and fetches those that this machine lacks."""

import asyncio
import hashlib
import io
import os
import platform
import re
import shutil
import ssl
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from rich.console import Console

from stockwise.cli.local.settings import CommandSettings
from stockwise_shared._internal.errors import StockwiseError

OLDEST_POSTGRES = 14
_FETCHED_POSTGRES = 17
_NATS_RELEASE = "v2.11.8"
_NATS_RELEASES = "https://github.com/nats-io/nats-server/releases/download"
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def nats_server(settings: CommandSettings) -> Path:
    if settings.nats_server:
        return _runnable(settings.nats_server, "STOCKWISE_NATS_SERVER")
    if found := shutil.which("nats-server") or shutil.which("nats-server", path="/usr/sbin:/usr/local/sbin"):
        return Path(found)
    hint = "Install nats-server 2.9 or later, and put it on PATH or name it in STOCKWISE_NATS_SERVER."
    return _fetched(settings.cache_dir / "programs" / "nats", "NATS", _fetch_nats, hint) / "nats-server"


def postgres_bin(settings: CommandSettings, major: int | None = None, at_least: int = OLDEST_POSTGRES) -> Path:
    """`major` is the version that wrote the data, if there is any: no other can open it."""
    if settings.postgres_bin:
        return _runnable(settings.postgres_bin / "initdb", "STOCKWISE_POSTGRES_BIN").parent
    on_path = shutil.which("initdb")
    folders = [Path(on_path).resolve().parent] if on_path else []
    folders += sorted((found for pattern in _POSTGRES_FOLDERS for found in Path("/").glob(pattern)), reverse=True)
    for folder in folders:
        version = _postgres_major(folder)
        if version == major or (major is None and version >= at_least):
            return folder
    return fetched_postgres(settings, major or max(_FETCHED_POSTGRES, at_least))


def fetched_postgres(settings: CommandSettings, major: int) -> Path:
    # Under root PostgreSQL runs as another user, who cannot enter root's own folders.
    in_own_folder = os.geteuid() == 0 and settings.cache_dir.is_relative_to(Path.home())
    cache = Path("/var/cache/stockwise") if in_own_folder else settings.cache_dir
    hint = f"Install PostgreSQL {major}, and name the folder of its programs in STOCKWISE_POSTGRES_BIN."
    folder = cache / "programs" / f"postgresql-{major}"
    return _fetched(folder, "PostgreSQL", lambda into: _from_conda_forge(f"postgresql {major}.*", into), hint) / "bin"


def jaeger(settings: CommandSettings) -> Path:
    """Never an installed one: its flags differ from one version to the next."""
    if platform.machine().lower().startswith(("arm", "aarch")):
        raise StockwiseError(
            "The Jaeger that --jaeger fetches has no build for ARM. Leave the flag out, start a Jaeger of your own,"
            " and set OTEL_EXPORTER_OTLP_TRACES_ENDPOINT to its address, such as http://localhost:4318/v1/traces."
        )
    return from_conda_forge(settings, "jaeger", "Jaeger") / "jaeger-all-in-one"


def from_conda_forge(settings: CommandSettings, package: str, title: str) -> Path:
    """The folder of the package's programs."""
    folder, hint = settings.cache_dir / "programs" / package, "Check that this machine can reach conda-forge."
    return _fetched(folder, title, lambda into: _from_conda_forge(package, into), hint) / "bin"


def _runnable(program: Path, setting: str) -> Path:
    if not (program.is_file() and os.access(program, os.X_OK)):
        raise StockwiseError(f"{setting} is wrong: {program} is not a program.")
    return program.absolute()


def _postgres_major(folder: Path) -> int:
    """0 where the folder holds only PostgreSQL's clients."""
    if not (folder / "postgres").exists():
        return 0
    printed = subprocess.run([folder / "postgres", "--version"], capture_output=True, text=True).stdout
    return int(match[1]) if (match := re.search(r"\) (\d+)", printed)) else 0


def _fetched(folder: Path, title: str, fetch: Callable[[Path], None], hint: str) -> Path:
    folder = folder.absolute()
    complete = folder / ".complete"
    if complete.exists():
        return folder
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not complete.exists():
                console.print(f"Fetching {title} into {folder}. This happens once.")
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                with console.status(f"Fetching {title}"):
                    fetch(folder)
                complete.touch()
    except Exception as error:
        # apt, HTTP and the package solver each fail in ways of their own, and the remedy is the same.
        raise StockwiseError(f"Could not fetch {title}: {str(error).strip()}\n{hint}") from None
    return folder


def _fetch_nats(folder: Path) -> None:
    if not from_apt("nats-server", folder):
        _nats_from_its_makers(folder)


def from_apt(program: str, folder: Path) -> bool:
    """From the package of that name. With lists of its own, apt needs no root and changes nothing on the system."""
    if not shutil.which("apt-get"):
        return False
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "lists" / "partial").mkdir(parents=True)
        apt = ["apt-get", "-o", f"Dir::State::Lists={work}/lists", "-o", f"Dir::Cache={work}"]
        # `update` fails if any one source does, which need not be the one that has the package.
        for step in (["update"], ["download", program]):
            subprocess.run([*apt, *step], cwd=work, capture_output=True, timeout=300)
        package = next(work.glob(f"{program}_*.deb"), None)
        if package is None:
            return False
        subprocess.run(["dpkg-deb", "-x", package, work / "files"], check=True, capture_output=True)
        shutil.copy(next((work / "files").glob(f"usr/*bin/{program}")), folder)
    return True


def _nats_release_name() -> str:
    machine = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
    return f"nats-server-{_NATS_RELEASE}-{platform.system().lower()}-{machine}"


def _nats_from_its_makers(folder: Path, releases: str = _NATS_RELEASES) -> None:
    import httpx

    name = _nats_release_name()
    base, trusted = f"{releases}/{_NATS_RELEASE}", ssl.create_default_context()
    with httpx.Client(base_url=base, follow_redirects=True, timeout=60, verify=trusted) as client:
        sums = client.get("SHA256SUMS").raise_for_status().text
        archive = client.get(f"{name}.tar.gz").raise_for_status().content
    if [hashlib.sha256(archive).hexdigest(), f"{name}.tar.gz"] not in map(str.split, sums.splitlines()):
        raise StockwiseError(f"{name}.tar.gz does not match its published checksum.")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        program = files.extractfile(f"{name}/nats-server")
        assert program is not None
        (folder / "nats-server").write_bytes(program.read())
    (folder / "nats-server").chmod(0o755)


def _from_conda_forge(spec: str, folder: Path) -> None:
    import rattler

    async def install() -> None:
        records = await rattler.solve(["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(records, folder, show_progress=False)

    asyncio.run(install())
