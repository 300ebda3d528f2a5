"""A CSV, Excel or Parquet file, here or at a URL. DuckDB holds it while in use, and reloads it when it changes."""

import asyncio
import csv
import hashlib
import logging
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, Literal, Self

import duckdb
import httpx
from pydantic import Field, model_validator
from sqlalchemy import ClauseElement, Executable, TableClause, column, quoted_name, table, types
from sqlalchemy.dialects.postgresql.base import PGDialect

from stockwise.executor.sources.adapters import sheets
from stockwise.executor.sources.adapters.base import Resources, connection_of
from stockwise.executor.sources.adapters.http import Http
from stockwise.executor.sources.adapters.pushing_down import InUtc
from stockwise.executor.sources.adapters.relational import Relational, Tabular, answer, filtered
from stockwise.executor.sources.call import BadEntry, Rows, SourceCall, SourceFault
from stockwise.executor.sources.entry import Entry
from stockwise_shared._internal.errors import StockwiseError

_log = logging.getLogger(__name__)
_FORMATS = {".csv": "csv", ".tsv": "csv", ".parquet": "parquet"} | dict.fromkeys((".xlsx", ".xlsm", ".xls"), "excel")
_MAX_BYTES = {"csv": 50_000_000, "excel": 20_000_000, "parquet": 200_000_000}
_DOWNLOAD_LIMIT_S = 120
_OPTIONS: dict[str, Any] = {
    "threads": 1,
    "memory_limit": "1GB",
    "autoinstall_known_extensions": False,
    "temp_directory": "",
}
_TYPES: dict[str, type[types.TypeEngine[Any]]] = {
    "VARCHAR": types.String, "DATE": types.Date, "TIMESTAMP": types.DateTime, "BOOLEAN": types.Boolean,
    "DOUBLE": types.Float, "FLOAT": types.Float, "DECIMAL": types.Numeric,
}  # fmt: skip


class Connection(Tabular, sheets.Layout):
    path: Path | None = None
    url: str | None = None
    format: Literal["csv", "excel", "parquet"] | None = None
    refresh_s: int = Field(default=300, ge=1)

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if bool(self.path) == bool(self.url):
            raise ValueError("give either `path` or `url`")
        if self.path and (self.format or not self.path.is_absolute()):
            raise ValueError("`path` must be absolute, and its ending gives its format")
        return self


@dataclass(frozen=True)
class _Loaded:
    database: duckdb.DuckDBPyConnection
    table: TableClause
    as_of: datetime
    checksum: bytes = b""


@dataclass
class _Held:
    version: str | None = None
    loading: "asyncio.Task[_Loaded] | None" = None
    last_good: _Loaded | None = None

    async def close(self) -> None:
        if self.loading:
            self.loading.cancel()


class File(Relational):
    def __init__(self, entry: Entry, resources: Resources) -> None:
        self._entry, self._pools, self._guard = entry, resources.pools, resources.guard_of(entry)
        connection = self._connection = connection_of(entry, Connection)
        self.takes_lists = True
        self._http = Http(entry, connection.url, {}, resources) if connection.url else None
        suffix = (connection.path or PurePosixPath(httpx.URL(connection.url or "").path)).suffix.lower()
        self._format = connection.format or _FORMATS.get(suffix, "")
        if not self._format:
            raise BadEntry(f"The file must end in one of {' '.join(_FORMATS)}. For a url, `format` can say it.")

    def version(self) -> str:
        if not self._connection.path:
            return str(time.time() // self._connection.refresh_s)
        try:
            status = self._allowed(self._connection.path).stat()
        except OSError as error:
            raise SourceFault("unreachable", f"{self._connection.path}: {error.strerror}.") from None
        return f"{status.st_ino} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}"

    async def query(self, call: SourceCall) -> Rows:
        with self._pools.using(self._entry.digest, _Held, _Held.close) as held:
            if self._connection.path and held.loading and held.version != self.version():
                # A load that began before the file changed would be cached as the new content.
                await asyncio.wait([held.loading])
            if held.version != (version := self.version()) and (not held.loading or held.loading.done()):
                held.version, held.loading = version, asyncio.create_task(self._refresh(held))
                held.loading.add_done_callback(lambda task: task.cancelled() or task.exception())
            assert held.loading
            # A large file may outlast this call, and is then ready for the next.
            loaded = await asyncio.shield(held.loading)
            relation = filtered(loaded.table, self._connection, self._entry, call.params)
            return replace(await answer(relation, call, partial(_run, loaded.database)), as_of=loaded.as_of)

    def _allowed(self, path: Path) -> Path:
        return self._guard.path(path) if self._guard else path

    async def _refresh(self, held: _Held) -> _Loaded:
        if self._connection.path:
            return await asyncio.to_thread(self._load, self._allowed(self._connection.path))
        try:
            held.last_good = await self._download(held.last_good)
        except SourceFault as fault:
            if not held.last_good:
                held.version = None
                raise
            _log.warning("%s keeps its copy of %s: %s", self._entry.source_id, held.last_good.as_of, fault.cause)
        return held.last_good

    async def _download(self, before: _Loaded | None) -> _Loaded:
        assert self._http
        try:
            async with asyncio.timeout(_DOWNLOAD_LIMIT_S):
                reply = await self._http.fetch("GET", httpx.URL(self._connection.url or ""), _MAX_BYTES[self._format])
        except TimeoutError:
            raise SourceFault("unreachable", f"The download took over {_DOWNLOAD_LIMIT_S} s.") from None
        except SourceFault as fault:
            # A file that is gone is not a record that does not exist.
            raise (fault if fault.code >= 500 else SourceFault("misconfigured", fault.cause)) from None
        if reply.body.lstrip()[:14].lower().startswith((b"<!doctype", b"<html", b"<?xml")):
            raise SourceFault("unreadable", "It sent a web page instead of the file.")
        checksum = hashlib.sha256(reply.body).digest()
        if not before or before.checksum != checksum:
            before = await asyncio.to_thread(self._load_bytes, reply.body)
        return replace(before, as_of=datetime.now(UTC), checksum=checksum)

    def _load_bytes(self, body: bytes) -> _Loaded:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / f"download.{'xlsx' if self._format == 'excel' else self._format}"
            path.write_bytes(body)
            return self._load(path)

    def _load(self, path: Path) -> _Loaded:
        database = duckdb.connect(config=_OPTIONS)
        try:
            status = path.stat()
            if status.st_size > _MAX_BYTES[self._format]:
                raise SourceFault("misconfigured", f"The file has more than {_MAX_BYTES[self._format]:,} bytes.")
            if self._format == "parquet":
                database.execute("CREATE TABLE data AS FROM read_parquet(?)", [str(path)])
            else:
                _fill(database, sheets.read(path, self._connection, self._declared()))
            described = _described(database)
        except (StockwiseError, duckdb.Error, OSError) as error:
            raise SourceFault("unreadable", str(error).splitlines()[0]) from None
        database.execute("SET enable_external_access = false")
        return _Loaded(database, described, datetime.fromtimestamp(status.st_mtime, UTC))

    def _declared(self) -> dict[str, str]:
        filters = self._connection.filters
        return {
            filters[name].column if name in filters else name: str(schema.get("format") or schema.get("type"))
            for name, schema in self._entry.properties.items()
        }


def _fill(database: duckdb.DuckDBPyConnection, columns: list[sheets.Column]) -> None:
    """Through a file, which DuckDB takes in a thousand times faster than bound rows."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", newline="") as clean:
        writer = csv.writer(clean, lineterminator="\n")
        writer.writerow(range(len(columns)))
        writer.writerows(zip(*(one.values for one in columns), strict=True))
        clean.flush()
        database.execute(
            """CREATE TABLE data AS FROM read_csv(?, columns = ?, header = true, auto_detect = false, escape = '"')""",
            [clean.name, {one.name: one.sql_type for one in columns}],
        )


def _described(database: duckdb.DuckDBPyConnection) -> TableClause:
    columns: list[Any] = []
    for name, kind, *_ in database.execute("DESCRIBE data").fetchall():
        if kind == "TIMESTAMP WITH TIME ZONE":
            # DuckDB hands these to Python only through pytz.
            quoted = name.replace('"', '""')
            in_utc = f'make_timestamp(epoch_us("{quoted}"))'
            database.execute(f'ALTER TABLE data ALTER "{quoted}" TYPE TIMESTAMP USING {in_utc}')
            columns.append(column(quoted_name(name, quote=True), InUtc()))
            continue
        family = "TIMESTAMP" if kind.startswith("TIMESTAMP") else kind.partition("(")[0]
        known = types.BigInteger if family.endswith(("INT", "INTEGER")) else _TYPES.get(family, types.NullType)
        columns.append(column(quoted_name(name, quote=True), known()))
    return table("data", *columns)


async def _run(database: duckdb.DuckDBPyConnection, statement: Executable) -> Sequence[Sequence[Any]]:
    assert isinstance(statement, ClauseElement)
    compiled: Any = statement.compile(dialect=PGDialect(paramstyle="qmark"))  # type: ignore[no-untyped-call]
    bound, cursor = compiled.construct_expanded_state(), database.cursor()
    try:
        return await asyncio.to_thread(lambda: cursor.execute(bound.statement, bound.positional_parameters).fetchall())
    except duckdb.Error as error:
        raise SourceFault("misconfigured", str(error).splitlines()[0]) from None
    finally:
        with suppress(duckdb.Error):
            cursor.interrupt()
