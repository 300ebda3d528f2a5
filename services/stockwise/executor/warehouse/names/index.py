"""Loads the master data's names through an asker's scope, so that no match or suggestion can come from outside it."""

import asyncio
import hashlib
from collections.abc import Callable, Hashable, Iterable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from sqlalchemy import ColumnElement, CompoundSelect, Row, Select, false, literal_column, null, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.executor.warehouse.names import documents, values
from stockwise.executor.warehouse.names.lexicon import Entry, Lexicon
from stockwise.executor.warehouse.names.values import Values
from stockwise.executor.warehouse.names.words import Word, Words
from stockwise.executor.warehouse.scope import Scope
from stockwise_shared._internal.contracts.mentions import Kind

_Statement = Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]]
_Rows = Sequence[Row[*tuple[Any, ...]]]
_T = TypeVar("_T")
_RECENT_MOVEMENTS = 50_000
_SAMPLED = 300


@dataclass(frozen=True)
class Names:
    lexicons: Mapping[Kind, Lexicon]
    all_warehouses: Lexicon
    """Only to tell a forbidden warehouse from an unknown one. Nothing in it may be shown."""
    samples: Mapping[Kind, Lexicon]
    """A few numbers of each kind of document, to know what one looks like."""
    values: Values = field(default_factory=Values)
    words: Words = field(default_factory=Words)
    """Everyone's. Only `meant_by` says which of them this asker may know of."""
    sees_all_owners: bool = True

    def __getitem__(self, kind: Kind) -> Lexicon:
        return self.lexicons[kind]

    def has_character(self, character: str) -> bool:
        """Whether any code, name, value or word has it."""
        holders = (*self.lexicons.values(), self.all_warehouses, self.values.lexicon)
        return character in self.words.characters or any(character in one.characters for one in holders)

    def meant_by(self, word: Word) -> Entry | None:
        return word.meant_in(self[word.kind], self.sees_all_owners)

    def taught(self, key: str) -> list[Entry]:
        return [entry for word in self.words[key] if (entry := self.meant_by(word))]


@dataclass(frozen=True)
class Origin:
    """Where the names of one kind come from."""

    table: str
    column: str
    statement: Callable[[Scope], _Statement]
    entry: Callable[[Row[*tuple[Any, ...]]], Entry]


def _split(text: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split("|")))) if text else ()


def _columns(table: str, columns: str) -> Callable[[Scope], _Statement]:
    return lambda scope: select(*scope.optional(table).c[tuple(columns.split())])


def _categories(scope: Scope) -> _Statement:
    products = scope.optional("products")
    return select(products.c.category, products.c.category_aliases).where(products.c.category.is_not(None)).distinct()


def _partners(scope: Scope) -> _Statement:
    """With the owners that only products name."""
    listed = select(*scope.optional("partners").c["partner_code", "name", "type"])
    if not scope.records("products", "owner_code"):
        return listed
    owner, known = scope["products"].c.owner_code, scope.optional("partners").c.partner_code
    its_type: ColumnElement[str] = literal_column("'owner'")
    unlisted = select(owner, null(), its_type).where(owner.is_not(None), owner.not_in(select(known)))
    return union(listed, unlisted)


def _operators(scope: Scope) -> _Statement:
    ledger = scope.optional("inventory_movements")
    if scope.hides("operator"):
        return select(ledger.c.operator).where(false())
    recent = select(ledger.c.operator).order_by(ledger.c.occurred_at.desc()).limit(_RECENT_MOVEMENTS).subquery()
    relations = (recent, *map(scope.optional, ("putaway_tasks", "picking_tasks", "stocktake_tasks")))
    return union(*(select(r.c.operator).where(r.c.operator.is_not(None)).distinct() for r in relations))


ORIGINS = {
    Kind.WAREHOUSE: Origin(
        "warehouses",
        "warehouse_code",
        _columns("warehouses", "warehouse_code name aliases"),
        lambda r: Entry(Kind.WAREHOUSE, r[0], r[1] or "", _split(r[2])),
    ),
    Kind.ZONE: Origin(
        "zones",
        "zone_code",
        _columns("zones", "zone_code name warehouse_code type"),
        lambda r: Entry(Kind.ZONE, r[0], r[1] or "", warehouse=r[2], type=r[3]),
    ),
    Kind.LOCATION: Origin(
        "locations",
        "location_code",
        _columns("locations", "location_code warehouse_code"),
        lambda r: Entry(Kind.LOCATION, r[0], warehouse=r[1]),
    ),
    Kind.PRODUCT: Origin(
        "products",
        "sku_code",
        _columns("products", "sku_code name aliases barcode spec unit owner_code"),
        lambda r: Entry(Kind.PRODUCT, r[0], r[1] or "", _split(r[2]), _split(r[3]), spec=r[4], unit=r[5], owner=r[6]),
    ),
    Kind.CATEGORY: Origin(
        "products", "category", _categories, lambda r: Entry(Kind.CATEGORY, r[0], r[0], _split(r[1]))
    ),
    Kind.PARTNER: Origin(
        "partners",
        "partner_code",
        _partners,
        lambda r: Entry(Kind.PARTNER, r[0], r[1] or "", type=r[2]),
    ),
    Kind.OPERATOR: Origin("picking_tasks", "operator", _operators, lambda r: Entry(Kind.OPERATOR, r[0])),
}


def _sample(kind: Kind, table: str, *columns: str) -> Origin:
    def statement(scope: Scope) -> _Statement:
        row = scope.optional(table).c
        return select(*row[columns]).where(row[columns[0]].is_not(None)).limit(_SAMPLED)

    return Origin(table, columns[0], statement, lambda r: Entry(kind, r[0], barcodes=tuple(filter(None, r[1:]))))


def _tasks(scope: Scope) -> _Statement:
    tables = [scope[table] for table, _, _ in documents.places_of(scope, Kind.TASK)]
    some = [select(select(rows.c.task_no).limit(_SAMPLED).subquery()) for rows in tables]
    return union(*some) if some else select(scope.optional("warehouses").c.warehouse_code).where(false())


_SAMPLES = {
    Kind.TASK: Origin("picking_tasks", "task_no", _tasks, lambda r: Entry(Kind.TASK, r[0])),
    Kind.OUTBOUND_ORDER: _sample(Kind.OUTBOUND_ORDER, "outbound_orders", "order_no", "tracking_no"),
    Kind.INBOUND_ORDER: _sample(Kind.INBOUND_ORDER, "inbound_orders", "order_no"),
    Kind.BATCH: _sample(Kind.BATCH, "inventory", "batch_no"),
    Kind.STOCKTAKE: _sample(Kind.STOCKTAKE, "stocktake_tasks", "stocktake_no"),
}


async def load_names(
    connection: AsyncConnection,
    scope: Scope,
    everything: Scope,
    shared: MutableMapping[Hashable, Any],
    edition: Hashable,
) -> Names:
    """Scopes that would run the very same statements on one edition of the data share what is built from them."""

    async def load(what: Hashable, statements: Iterable[_Statement], build: Callable[[list[_Rows]], _T]) -> _T:
        statements = list(statements)
        compiled = [statement.compile(connection.engine.sync_engine) for statement in statements]
        key = (edition, what, *((str(one), repr(one.params)) for one in compiled))
        if (built := shared.get(key)) is None:
            rows = [(await connection.execute(statement)).all() for statement in statements]
            # A live system is read again every minute, and its names have seldom changed.
            content = (what, *await asyncio.to_thread(list, map(_digest, rows)))
            built = shared.get(content) or await asyncio.to_thread(build, rows)
            shared[key] = shared[content] = built
        return cast(_T, built)

    async def lexicon(origin: Origin, through: Scope) -> Lexicon:
        return await load(origin, [origin.statement(through)], lambda rows: Lexicon(_entries(origin, rows[0])))

    def values_of(rows: list[_Rows]) -> Values:
        return Values((column, [row[0] for row in found]) for column, found in zip(columns, rows, strict=True))

    columns = values.statements(scope)
    return Names(
        {kind: await lexicon(origin, scope) for kind, origin in ORIGINS.items()},
        await lexicon(ORIGINS[Kind.WAREHOUSE], everything),
        {kind: await lexicon(origin, scope) for kind, origin in _SAMPLES.items()},
        await load(tuple(columns), columns.values(), values_of),
        sees_all_owners=not scope.owner,
    )


def _digest(rows: _Rows) -> bytes:
    return hashlib.sha256("\n".join(sorted(repr(tuple(row)) for row in rows)).encode()).digest()


def _entries(origin: Origin, rows: _Rows) -> Iterable[Entry]:
    yield from sorted(map(origin.entry, rows), key=lambda entry: (entry.code, entry.warehouse or "", entry.owner or ""))
