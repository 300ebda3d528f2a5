"""Orders, batches and counts. They are too many and too new to keep in memory, so they are looked up when named."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import cast

from rapidfuzz import fuzz, process
from sqlalchemy import BindParameter, Executable, bindparam, literal, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.spelling import fold
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.contracts.mentions import Kind

PLACES = {
    Kind.OUTBOUND_ORDER: (("outbound_orders", "order_no", "order_no"), ("outbound_orders", "tracking_no", "order_no")),
    Kind.INBOUND_ORDER: (("inbound_orders", "order_no", "order_no"),),
    Kind.BATCH: tuple(
        (table, "batch_no", "batch_no") for table in ("inventory", "inbound_order_lines", "inventory_movements")
    ),
    Kind.STOCKTAKE: (("stocktake_tasks", "stocktake_no", "stocktake_no"),),
}
"""For each kind: a table, the column that is searched, and the column that holds the code."""

_PREFIX = re.compile(r"^([A-Za-z]+)(-?)(?=\d)")


def is_recorded(scope: Scope, kind: Kind) -> bool:
    return any(scope.records(table, searched) for table, searched, _ in PLACES[kind])


async def find(
    connection: AsyncConnection, scope: Scope, kinds: Iterable[Kind], texts: Collection[str]
) -> dict[str, list[Entry]]:
    """By folded text. Each is tried in a few spellings, all of which an index can find."""
    typed = [unicodedata.normalize("NFKC", text) for text in texts]
    forms = {form for text in typed for form in _hyphenated(text)}
    spellings = sorted({spelling for form in forms for spelling in (form, form.upper(), form.lower())})
    lookup = _lookup(scope, tuple(kinds)) if spellings else None
    stored: dict[str, list[Entry]] = {}
    for kind_name, text, code in () if lookup is None else await connection.execute(lookup, {"spellings": spellings}):
        entries = stored.setdefault(fold(text), [])
        if (entry := Entry(Kind(kind_name), code)) not in entries:
            entries.append(entry)
    # The form that was typed goes last, and so wins.
    return {fold(text): stored[key] for text in typed for key in map(fold, _hyphenated(text)) if key in stored}


def _hyphenated(text: str) -> tuple[str, str]:
    """With the hyphen after its opening letters put in or taken out, and as it is."""
    return _PREFIX.sub(lambda prefix: prefix[1] + ("" if prefix[2] else "-"), text), text


def _lookup(scope: Scope, kinds: tuple[Kind, ...]) -> Executable | None:
    """Building this SQL takes longer than running it, so it is kept."""
    if kinds in scope.built:
        return cast(Executable | None, scope.built[kinds])
    spellings: BindParameter[str] = bindparam("spellings", expanding=True)
    lookups = []
    for kind in kinds:
        for table, searched, code in PLACES[kind]:
            if scope.records(table, searched):
                row = scope[table].c
                found = select(literal(kind.value), row[searched].label("a"), row[code].label("b"))
                lookups.append(found.where(row[searched].in_(spellings)))
    lookup = scope.built[kinds] = union(*lookups) if lookups else None
    return lookup


async def close(connection: AsyncConnection, scope: Scope, kind: Kind, text: str) -> list[Entry]:
    """Those that begin alike and differ little, as after a slip in the last digits."""
    table, column, _ = PLACES[kind][0]
    if len(text) < 5 or not scope.records(table, column):
        return []
    code = scope[table].c[column]
    alike = await connection.scalars(select(code).where(code.startswith(text[:-2].upper(), autoescape=True)).limit(200))
    near = process.extract(text.upper(), sorted(set(alike)), scorer=fuzz.ratio, score_cutoff=85, limit=3)
    return [Entry(kind, match) for match, _, _ in near]
