"""A backup's file: a ZIP archive, whose checksums show any damage."""

import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import AwareDatetime, BaseModel, ValidationError

from stockwise_shared._internal.errors import StockwiseError

VERSION = 1
MANIFEST = "stockwise-backup.json"
DATABASE = "database.dump"
MESSAGES = "messages.jsonl"
HOME = "home"


class _Versioned(BaseModel):
    version: int = VERSION


class Manifest(_Versioned, hide_input_in_errors=True):
    made_at: AwareDatetime
    postgres_major: int
    nats_port: int
    settings: dict[str, str]
    paths_in_home: dict[str, str]
    """The settings that name a path, which is then another in each home."""


def is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return MANIFEST in archive.namelist()
    except (OSError, BadZipFile):
        return False


@contextmanager
def writing(file: Path) -> Iterator[ZipFile]:
    """For this user's eyes only. An earlier backup of that name stays until this one is whole and on the disk."""
    try:
        if file.exists() and not (file.is_file() and (is_backup(file) or not file.stat().st_size)):
            raise StockwiseError(f"{file} exists and is not a backup, so it is left alone. Name another file.")
        handle, name = tempfile.mkstemp(prefix=f".{file.name}.", suffix=".part", dir=file.parent)
        try:
            with os.fdopen(handle, "wb") as draft:
                with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
                    yield archive
                draft.flush()
                os.fsync(handle)
            Path(name).replace(file)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise StockwiseError(f"Could not write {file}: {error.strerror or error}.") from None


@contextmanager
def reading(file: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Checks all of it first, so that nothing is built from a damaged one."""
    damaged = StockwiseError(f"{file} is damaged, or was not made by `stockwise backup`.")
    try:
        archive = ZipFile(file)
    except OSError as error:
        raise StockwiseError(f"Could not read {file}: {error.strerror}.") from None
    except (BadZipFile, NotImplementedError):
        raise damaged from None
    with archive:
        try:
            written = archive.read(MANIFEST)
            if _Versioned.model_validate_json(written).version > VERSION:
                raise StockwiseError(f"{file} was made by a later release of Stockwise. Update this one.")
            manifest = Manifest.model_validate_json(written)
            if archive.testzip() or not {DATABASE, MESSAGES, f"{HOME}/secrets.json"} <= set(archive.namelist()):
                raise damaged
        except (KeyError, ValidationError, BadZipFile, zlib.error, EOFError, RuntimeError, OSError):
            raise damaged from None
        yield archive, manifest
