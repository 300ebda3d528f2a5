"""The registry. PostgreSQL holds the truth; each executor keeps a copy, and the catalog bucket holds the specs."""

import asyncio
import logging
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from cachetools import LRUCache
from nats.js.kv import KeyValue
from sqlalchemy import ARRAY, Text, any_, cast, delete, func, literal, or_, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncEngine

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.adapters.base import Resources
from stockwise.executor.sources.declarations import spec_of
from stockwise.executor.sources.entry import Entry
from stockwise.executor.sources.source import Source
from stockwise_shared._internal.bus.watching import following
from stockwise_shared._internal.contracts.catalog import SOURCE_PREFIX
from stockwise_shared._internal.database.state import sources as table
from stockwise_shared.messages import Code

_log = logging.getLogger(__name__)
_CHANGED_KEY = "registry"
_PUBLISHING_LOCK = 0x50C5
_BATCH = 250
_LOOK_AGAIN_S = 60
_IS_TRIAL = table.c.entry["wizard"]["tried_by"].as_string().is_not(None)


class _Stored(NamedTuple):
    updated_at: datetime
    json: str
    """Parsed only when the source is used, since most of a large registry never is."""
    scheduled: bool


class Registry:
    def __init__(self, engine: AsyncEngine, catalog: KeyValue, resources: Resources) -> None:
        self._engine = engine
        self._catalog = catalog
        self._resources = resources
        self._stored: dict[str, _Stored] = {}
        self._scheduled: dict[str, Source] = {}
        self._used: LRUCache[str, Source] = LRUCache(2048)
        self._loaded = asyncio.Event()
        self._loading = asyncio.Lock()
        self._catalog_in_doubt = True

    async def source(self, source_id: str) -> Source | None:
        if not self._loaded.is_set():
            try:
                await asyncio.wait_for(self._loaded.wait(), 2)
            except TimeoutError:
                raise Refuse(Code.UNAVAILABLE, "sources.registry_down") from None
        if source_id not in self._stored:
            return None
        if not (source := self._scheduled.get(source_id) or self._used.get(source_id)):
            source = self._used[source_id] = self._source(source_id)
        return source

    def scheduled(self) -> list[Source]:
        return list(self._scheduled.values())

    async def page(self, after: str, limit: int) -> list[Entry]:
        query = select(table.c.entry).where(table.c.source_id > after).order_by(table.c.source_id).limit(limit)
        async with self._engine.connect() as connection:
            return list(map(Entry.model_validate, await connection.scalars(query)))

    async def save(self, entries: Sequence[dict[str, Any]]) -> int:
        """Adds or replaces all of them or none. Returns the catalog's revision that holds them."""
        statement = insert(table).values(updated_at=func.clock_timestamp())
        changes = {"entry": statement.excluded.entry, "updated_at": statement.excluded.updated_at}
        statement = statement.on_conflict_do_update(index_elements=[table.c.source_id], set_=changes)
        names = [entry["source_id"] for entry in entries]
        async with self._engine.begin() as connection:
            # In one order, or two uploads that overlap could deadlock.
            rows = [{"source_id": name, "entry": entry} for name, entry in sorted(zip(names, entries, strict=True))]
            await connection.execute(statement, rows)
        return await self._announce(names)

    async def remove(self, source_id: str, *, only_trial: bool = False) -> int | None:
        return await self._remove(table.c.source_id == source_id, *([_IS_TRIAL] if only_trial else []))

    async def remove_trials(self, before: datetime) -> None:
        await self._remove(_IS_TRIAL, table.c.updated_at < before)

    async def _remove(self, *conditions: Any) -> int | None:
        async with self._engine.begin() as connection:
            names = list(await connection.scalars(delete(table).where(*conditions).returning(table.c.source_id)))
        return await self._announce(names) if names else None

    async def run(self) -> None:
        changed = asyncio.Event()
        async with following(self._catalog, _CHANGED_KEY, lambda _: changed.set()):
            while True:
                changed.clear()
                try:
                    await self._load()
                    if self._catalog_in_doubt:
                        await self._reconcile()
                except Exception as error:
                    _log.warning("The registry of sources could not be read: %s", type(error).__name__)
                    await asyncio.sleep(2)
                    continue
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_AGAIN_S)

    async def _announce(self, names: Sequence[str]) -> int:
        try:
            await self._catalog.put(_CHANGED_KEY, b"1")
            await self._load()
            return await self._publish(names)
        except BaseException:
            self._catalog_in_doubt = True
            raise

    async def _load(self) -> None:
        async with self._loading, asyncio.timeout(60), self._engine.connect() as connection:
            current = dict((await connection.execute(select(table.c.source_id, table.c.updated_at))).all())
            stale = [name for name, at in current.items() if name not in self._stored or self._stored[name][0] != at]
            scheduled = or_(*(table.c.entry[key].as_string().is_not(None) for key in ("prefetch", "aggregates")))
            query = select(table.c.source_id, table.c.updated_at, cast(table.c.entry, Text), scheduled)
            fresh = {row[0]: _Stored(*row[1:]) for row in await connection.execute(query.where(_among(stale)))}
            for name in [*fresh, *(self._stored.keys() - current.keys())]:
                for held in (self._stored, self._used, self._scheduled):
                    held.pop(name, None)
            self._stored |= fresh
            self._scheduled |= {name: self._source(name) for name, stored in fresh.items() if stored.scheduled}
        self._loaded.set()

    async def _reconcile(self) -> None:
        """Mends the catalog after a crash between a commit and its announcement, or a restored database."""
        published: dict[str, int] = {}

        def take(entry: KeyValue.Entry) -> None:
            if entry.value:
                published[entry.key.removeprefix(SOURCE_PREFIX)] = hash(entry.value)

        async with following(self._catalog, f"{SOURCE_PREFIX}>", take) as caught_up:
            await asyncio.wait_for(caught_up.wait(), 60)
        stored = dict(self._stored)
        wanted = await asyncio.to_thread(lambda: {name: hash(_spec(one.json)) for name, one in stored.items()})
        await self._publish([name for name in published.keys() | wanted if published.get(name) != wanted.get(name)])
        self._catalog_in_doubt = False

    async def _publish(self, names: Sequence[str]) -> int:
        revisions = [0]
        for batch in _batches(names):
            async with self._engine.begin() as connection:
                # Read and published under one lock, so that an older entry never overwrites a newer one.
                await connection.execute(select(func.pg_advisory_xact_lock(_PUBLISHING_LOCK)))
                found = await connection.execute(
                    select(table.c.source_id, cast(table.c.entry, Text)).where(_among(batch))
                )
                specs = {name: _spec(json) for name, json in found}
                # An empty value stands for a removal. Unlike a deletion, it reports its revision.
                puts = (self._catalog.put(SOURCE_PREFIX + name, specs.get(name, b"")) for name in batch)
                revisions += await asyncio.gather(*puts)
        return max(revisions)

    def _source(self, source_id: str) -> Source:
        return Source(Entry.model_validate_json(self._stored[source_id].json), self._resources)


def _spec(json: str) -> bytes:
    return spec_of(Entry.model_validate_json(json)).model_dump_json(exclude_defaults=True).encode()


def _among(names: Collection[str]) -> Any:
    return table.c.source_id == any_(literal(list(names), ARRAY(Text)))


def _batches(names: Sequence[str]) -> Iterator[Sequence[str]]:
    return (names[start : start + _BATCH] for start in range(0, len(names), _BATCH))
