"""Takes in the files that other systems put in a folder, and files each away by what became of it.

FOLDER/stock.csv              waits until it is complete
FOLDER/LEEDS/stock.csv        the same, for that warehouse
FOLDER/.taken/ID/stock.csv    is being imported. Moving it there lets the next file of that name arrive
FOLDER/imported/              for a week
FOLDER/refused/               each with its reason, until someone removes it
"""

import asyncio
import fcntl
import logging
import os
import shutil
import signal
import stat
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import BinaryIO

from stockwise.loader.database import Connection, Database, as_text
from stockwise.loader.settings import LoaderSettings
from stockwise.loader.uploads import history, receiving, upkeep
from stockwise.loader.uploads.wording import languages, reworded
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.feeds import WatchedFolder
from stockwise_shared._internal.contracts.imports import PART_BYTES, File
from stockwise_shared._internal.database.locks import WATCHED_FOLDER_LOCK

_log = logging.getLogger(__name__)
_USER = "watched folder"
_TAKEN, _IMPORTED, _REFUSED = ".taken", "imported", "refused"
_UNFINISHED = (".tmp", ".temp", ".part", ".partial", ".filepart", ".crdownload")
_NO_DATA = ("thumbs.db", "desktop.ini", "lost+found")
_KEPT_S = 7 * 24 * 3600
_PRUNE_EVERY_S = 3600
_MOST_TAKEN = 5


class Watcher:
    def __init__(self, folder: Path, database: Database, settings: LoaderSettings, wake: Callable[[], None]) -> None:
        self._folder = folder.expanduser().absolute()
        self._database, self._wake = database, wake
        self._limit_bytes, self._quiet_s = settings.upload_limit_bytes, settings.watch_quiet_s
        self._unchanged: dict[Path, tuple[tuple[int, ...], float]] = {}
        """Each file as it was last seen, and since when it has been so, by our clock and not by its sender's."""
        self._problem: str | None = None
        self._prune_at = 0.0

    def status(self) -> WatchedFolder:
        return WatchedFolder(path=as_text(str(self._folder)), problem=self._problem)

    async def sweep(self) -> None:
        problems: list[OSError] = []
        try:
            complete, taken = await asyncio.to_thread(self._look, problems)
        except OSError as error:
            problems.append(error)
        else:
            if complete or taken:
                async with self._database.connection() as connection:
                    if await connection.fetchval("SELECT pg_try_advisory_lock($1)", WATCHED_FOLDER_LOCK):
                        await self._advance(connection, complete, problems)
        problem = next((as_text(f"{each.filename or self._folder}: {each.strerror}") for each in problems), None)
        if problem and problem != self._problem:
            _log.error("The watched folder has a problem. %s", problem)
        self._problem = problem

    def _look(self, problems: list[OSError]) -> tuple[list[Path], list[Path]]:
        """The complete files, oldest first, and those taken earlier."""
        self._folder.mkdir(exist_ok=True)
        now, before, self._unchanged = time.monotonic(), self._unchanged, {}
        for path in self._arrivals(problems):
            with suppress(FileNotFoundError):
                found = path.lstat()
                # A link could lead to any file that this process may read.
                if stat.S_ISREG(found.st_mode):
                    mark = (found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino)
                    self._unchanged[path] = before[path] if path in before and before[path][0] == mark else (mark, now)
        if now > self._prune_at:
            self._prune_at = now + _PRUNE_EVERY_S
            self._prune()
        quiet = sorted((mark, path) for path, (mark, since) in self._unchanged.items() if now - since >= self._quiet_s)
        return [path for _, path in quiet if not _is_open_for_writing(path)], self._taken()

    def _arrivals(self, problems: list[OSError]) -> Iterator[Path]:
        for path in filter(_may_be_data, self._folder.iterdir()):
            if path.is_symlink() or not path.is_dir():
                yield path
            elif path.name not in (_IMPORTED, _REFUSED):
                try:
                    yield from filter(_may_be_data, path.iterdir())
                except OSError as error:
                    problems.append(error)

    def _taken(self) -> list[Path]:
        return sorted((self._folder / _TAKEN).glob("[0-9a-f]" * 32))

    def _prune(self) -> None:
        for path in self._own_folder(_IMPORTED).iterdir():
            with suppress(OSError):
                if time.time() - path.lstat().st_ctime > _KEPT_S:
                    path.unlink()

    def _own_folder(self, name: str) -> Path:
        (folder := self._folder / name).mkdir(exist_ok=True)
        if folder.is_symlink():
            raise NotADirectoryError(0, "It is a link, and has to be a folder", str(folder))
        return folder

    async def _advance(self, connection: Connection, complete: list[Path], problems: list[OSError]) -> None:
        """One file that cannot be moved or read does not hold up the others."""
        for path in complete:
            try:
                if len(self._taken()) < _MOST_TAKEN:
                    self._take(path)
            except OSError as error:
                problems.append(error)
        for place in self._taken():
            try:
                await self._follow(connection, place)
            except OSError as error:
                problems.append(error)

    def _take(self, path: Path) -> None:
        # Ids sort by time, so files keep their order across a restart.
        place = self._own_folder(_TAKEN) / f"{time.time_ns():016x}{uuid.uuid4().hex[:16]}"
        (target := place / path.relative_to(self._folder)).parent.mkdir(parents=True)
        try:
            path.rename(target)
        except OSError:
            shutil.rmtree(place)
            raise

    async def _follow(self, connection: Connection, place: Path) -> None:
        """Every step can be repeated, so a restart at any point loses no file and imports none twice."""
        row = await connection.fetchrow("SELECT state, job, problem FROM app_imports WHERE id = $1", place.name)
        if not (path := _file_in(place)):
            shutil.rmtree(place)
        elif row is None or row["state"] == "receiving":
            await self._take_in(connection, place.name, path, None if path.parent == place else path.parent.name)
        elif not row["job"]:
            refused = row["state"] not in ("imported", "undone")
            self._file_away(path, place, _REFUSED if refused else _IMPORTED, row["problem"] if refused else None)

    async def _take_in(self, connection: Connection, import_id: str, path: Path, warehouse: str | None) -> None:
        try:
            with _opened(path) as file:
                files = [File(name=as_text(path.name), size=os.fstat(file.fileno()).st_size)]
                receiving.check(files, self._limit_bytes)
                await history.discard(connection, [import_id])
                await upkeep.make_room(connection, self._limit_bytes)
                await receiving.begin(connection, import_id, files, "folder", _USER)
                for number in count():
                    if not (part := await asyncio.to_thread(file.read, PART_BYTES)):
                        break
                    await receiving.store(connection, import_id, 0, number, part, self._limit_bytes)
            async with connection.transaction():
                await receiving.finish(connection, import_id)
                await history.queue(connection, import_id, "feed", _USER, [{"warehouse": warehouse}] * bool(warehouse))
        except PermissionError as error:
            await _refuse(connection, import_id, path, f"{path.name} cannot be read: {error.strerror}.")
        except Refused as error:
            if error.retry_after_s:
                raise
            await _refuse(connection, import_id, path, str(error))
        self._wake()

    def _file_away(self, path: Path, place: Path, outcome: str, problem: str | None) -> None:
        taken_at = datetime.fromtimestamp(int(place.name[:16], 16) / 1e9).astimezone()
        name = " ".join(path.relative_to(place).parts)
        while len(os.fsencode(name)) > 200:
            name = name[1:]
        target = self._own_folder(outcome) / f"{taken_at:%Y-%m-%d %H%M%S} {place.name[-4:]} {name}"
        if problem:
            reasons = "\n\n".join(reworded(problem, language) for language in languages())
            (place / ".reason").write_text(f"{reasons}\n", "utf-8")
            (place / ".reason").rename(f"{target}.reason.txt")
        path.rename(target)
        shutil.rmtree(place)


async def _refuse(connection: Connection, import_id: str, path: Path, problem: str) -> None:
    async with connection.transaction():
        await history.discard(connection, [import_id])
        await history.fail(connection, await history.add(connection, path.name, "folder", _USER, import_id), problem)


def _file_in(place: Path) -> Path | None:
    return next((each for each in (*place.glob("[!.]*"), *place.glob("*/*")) if not each.is_dir()), None)


def _opened(path: Path) -> BinaryIO:
    return os.fdopen(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb")


def _may_be_data(path: Path) -> bool:
    name = path.name.lower()
    return not (name.startswith((".", "~$")) or name.endswith(_UNFINISHED) or name in _NO_DATA)


def _is_open_for_writing(path: Path) -> bool:
    """A sender may stall for longer than the quiet time. Linux tells of that, for this user's files on a local disk."""
    if not hasattr(fcntl, "F_SETLEASE"):
        return False
    try:
        with _opened(path) as file:
            # A writer who comes just now is announced by a signal, and the usual one would end this process.
            fcntl.fcntl(file, fcntl.F_SETSIG, signal.SIGURG)
            fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_RDLCK)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False
