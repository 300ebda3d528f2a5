"""Orders, batches, counts and tasks are too many and too new to keep in memory, so they are looked up when named."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import cast

from rapidfuzz import fuzz, process
from sqlalchemy import BindParameter, Executable, bindparam, literal, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse.names.latest import latest
from stockwise.executor.warehouse.names.lexicon import Entry
from stockwise.executor.warehouse.names.spelling import fold
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Role

PLACES = {
    Kind.OUTBOUND_ORDER: (("outbound_orders", "order_no", "order_no"), ("outbound_orders", "tracking_no", "order_no")),
    Kind.INBOUND_ORDER: (("inbound_orders", "order_no", "order_no"),),
    Kind.BATCH: tuple(
        (table, "batch_no", "batch_no") for table in ("inventory", "inbound_order_lines", "inventory_movements")
    ),
    Kind.STOCKTAKE: (("stocktake_tasks", "stocktake_no", "stocktake_no"),),
    Kind.TASK: tuple((table, "task_no", "task_no") for table in ("picking_tasks", "putaway_tasks")),
}
"""For each kind: a table, the column that is searched, and the column that holds the code."""
ORDERS = (Kind.OUTBOUND_ORDER, Kind.INBOUND_ORDER)

_PREFIX = re.compile(r"^([A-Za-z]+)(-?)(?=\d)")
_MOST_TAILS = 50


def places_of(scope: Scope, kind: Kind) -> list[tuple[str, str, str]]:
    """Those that are recorded, and that this asker's role may search."""
    if kind is Kind.TASK and not scope.role.at_least(Role.OPERATOR):
        return []
    return [place for place in PLACES[kind] if scope.records(*place[:2])]


async def find(
    connection: AsyncConnection, scope: Scope, kinds: Iterable[Kind], texts: Collection[str]
) -> dict[str, list[Entry]]:
    """By folded text. Each is tried in a few spellings, all of which an index can find."""
    typed = [unicodedata.normalize("NFKC", text) for text in texts]
    forms = {form for text in typed for form in _forms(text)}
    spellings = sorted({spelling for form in forms for spelling in (form, form.upper(), form.lower())})
    lookup = _lookup(scope, tuple(kinds)) if spellings else None
    stored: dict[str, list[Entry]] = {}
    for kind_name, text, code in () if lookup is None else await connection.execute(lookup, {"spellings": spellings}):
        entries = stored.setdefault(fold(text), [])
        if (entry := Entry(Kind(kind_name), code)) not in entries:
            entries.append(entry)
    found: dict[str, list[Entry]] = {}
    for text in typed:
        # Of each kind, the form nearest to what was typed: order #2002 is not hidden by a batch 2002.
        nearest: list[Entry] = []
        for form in _forms(text):
            taken = {entry.kind for entry in nearest}
            nearest += [entry for entry in stored.get(fold(form), ()) if entry.kind not in taken]
        if nearest:
            found[fold(text)] = sorted(nearest, key=lambda entry: (list(PLACES).index(entry.kind), entry.code))
    return found


def _forms(text: str) -> list[str]:
    """As it is, and then with a number sign before it, and a hyphen after its opening letters, put in or taken out."""
    bare = text.removeprefix("#").strip()
    hyphenated = _PREFIX.sub(lambda prefix: prefix[1] + ("" if prefix[2] else "-"), bare)
    return list(dict.fromkeys((text, bare, f"#{bare}", hyphenated, f"#{hyphenated}")))


def _lookup(scope: Scope, kinds: tuple[Kind, ...]) -> Executable | None:
    """Building this SQL takes longer than running it, so it is kept."""
    if kinds in scope.built:
        return cast(Executable | None, scope.built[kinds])
    spellings: BindParameter[str] = bindparam("spellings", expanding=True)
    lookups = []
    for kind in kinds:
        for table, searched, code in places_of(scope, kind):
            row = scope[table].c
            found = select(literal(kind.value), row[searched].label("a"), row[code].label("b"))
            lookups.append(found.where(row[searched].in_(spellings)))
    lookup = scope.built[kinds] = union(*lookups) if lookups else None
    return lookup


async def ending_in(connection: AsyncConnection, scope: Scope, kinds: Iterable[Kind], tail: str) -> list[Entry]:
    """Among the latest orders only: no index finds a number by its end, and old numbers end alike anyway."""
    found: list[Entry] = []
    for kind in kinds:
        if kind in ORDERS and scope.records(table := PLACES[kind][0][0]):
            [number] = latest(scope, table, lambda rows: rows.c.order_no).c
            fitting = select(number).where(number.endswith(tail, autoescape=True)).order_by(number.desc())
            found += [Entry(kind, code) for code in await connection.scalars(fitting.limit(_MOST_TAILS))]
    return found


async def close(connection: AsyncConnection, scope: Scope, kind: Kind, text: str) -> list[Entry]:
    """Those that begin alike and differ little, as after a slip in the last digits."""
    if len(text) < 5 or not (places := places_of(scope, kind)):
        return []
    table, column, _ = places[0]
    code = scope[table].c[column]
    alike = await connection.scalars(select(code).where(code.startswith(text[:-2].upper(), autoescape=True)).limit(200))
    near = process.extract(text.upper(), sorted(set(alike)), scorer=fuzz.ratio, score_cutoff=85, limit=3)
    return [Entry(kind, match) for match, _, _ in near]
