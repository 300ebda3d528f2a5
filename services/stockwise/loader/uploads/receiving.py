"""Takes files in. They wait in PostgreSQL, in parts, so that any loader can go on with them."""

import json
import unicodedata
from collections.abc import Sequence
from pathlib import PurePath

from stockwise.loader.database import Connection, as_json
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.imports import PART_BYTES, File, Origin

_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls")
_LONGEST_NAME_BYTES = 200
_MOST_IN_HAND = 20
_NAMES_SHOWN = 3


def check(files: Sequence[File], limit_bytes: int) -> None:
    """A name says what a file is of, and when. It never says where the file goes."""
    for name in (file.name for file in files):
        is_odd = any(letter in "/\\" or unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
        if is_odd or not name.strip() or name.startswith((".", "~$")) or len(name.encode()) > _LONGEST_NAME_BYTES:
            raise Refused(
                400, f"A file needs a plain name of up to {_LONGEST_NAME_BYTES} bytes, with no folder or leading dot."
            )
        # Among several, plain text would be a note that came along.
        if PurePath(name).suffix.lower() not in (*_ENDINGS, *[".txt"] * (len(files) == 1)):
            raise Refused(415, f"{name} is not a CSV, TSV, xlsx or xls file.")
    if len({file.name.casefold() for file in files}) < len(files):
        raise Refused(400, "Two of the files have the same name.")
    if sum(file.size or 0 for file in files) > limit_bytes:
        raise _too_large(limit_bytes)


def title_of(names: Sequence[str]) -> str:
    return ", ".join(names[:_NAMES_SHOWN]) + (f", +{len(names) - _NAMES_SHOWN}" if names[_NAMES_SHOWN:] else "")


async def begin(connection: Connection, import_id: str, files: Sequence[File], origin: Origin, user: str) -> None:
    in_hand = "SELECT count(*) FROM app_imports WHERE (job IS NOT NULL OR state = 'receiving') AND id <> $1"
    if await connection.fetchval(in_hand, import_id) >= _MOST_IN_HAND:
        raise Refused(503, "Too many files are waiting to be imported. Try again shortly.", 30)
    await connection.execute(
        "INSERT INTO app_imports (id, name, files, origin, user_name, state) VALUES ($1, $2, $3, $4, $5, 'receiving') "
        "ON CONFLICT DO NOTHING",
        *(import_id, title_of([file.name for file in files]), as_json([file.model_dump() for file in files])),
        *(origin, user),
    )


async def store(connection: Connection, import_id: str, file: int, number: int, content: bytes, limit: int) -> None:
    """A part may be sent again."""
    async with connection.transaction():
        count = await connection.fetchval(
            "UPDATE app_imports SET changed_at = now() WHERE id = $1 AND state = 'receiving' "
            "RETURNING jsonb_array_length(files)",
            import_id,
        )
        if file >= (count or 0):
            raise Refused(404, "No upload is waiting for that file. Send it again.")
        await connection.execute(
            "INSERT INTO app_import_parts VALUES ($1, $2, $3, $4) "
            "ON CONFLICT (import_id, file, number) DO UPDATE SET content = excluded.content",
            *(import_id, file, number, content),
        )
        held = "SELECT sum(octet_length(content)) FROM app_import_parts WHERE import_id = $1"
        if await connection.fetchval(held, import_id) > limit or number * PART_BYTES > limit:
            raise _too_large(limit)


async def finish(connection: Connection, import_id: str) -> None:
    """Refuses unless every file is there to its last byte."""
    parts = await connection.fetch(
        "SELECT file, sum(octet_length(content)), count(*) = max(number) + 1 FROM app_import_parts "
        "WHERE import_id = $1 GROUP BY file",
        import_id,
    )
    sizes = {file: size if is_unbroken else None for file, size, is_unbroken in parts}
    files = json.loads(await connection.fetchval("SELECT files FROM app_imports WHERE id = $1", import_id))
    for number, file in enumerate(map(File.model_validate, files)):
        if (size := sizes.get(number, 0)) is None or file.size not in (None, size):
            raise Refused(409, f"{file.name} has not arrived whole. Send it again.")
    await connection.execute(
        "UPDATE app_imports SET state = 'received', size = $2, received_at = clock_timestamp() WHERE id = $1",
        *(import_id, sum(size for _, size, _ in parts)),
    )


def _too_large(limit_bytes: int) -> Refused:
    return Refused(413, f"The limit is {limit_bytes // 1_000_000:,} MB. Import larger files with `stockwise import`.")
