"""The admin's requests to the registry."""

import asyncio
import json
import time
import zlib
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from nats.js.errors import KeyNotFoundError
from nats.js.kv import KeyValue

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources import checks
from stockwise.executor.sources.adapters.base import Resources
from stockwise.executor.sources.call import BadEntry
from stockwise.executor.sources.declarations import to_keep
from stockwise.executor.sources.health import Health
from stockwise.executor.sources.messages import (
    Changed,
    Checked,
    Commit,
    Listed,
    Listing,
    One,
    Page,
    Remark,
    Stage,
    Tested,
)
from stockwise.executor.sources.registry import Registry
from stockwise.executor.sources.source import Source
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Role

_LOGGED = 100
_PROBES_AT_ONCE = 16
_PAGE = 250


@dataclass(frozen=True)
class Administration:
    tokens: Tokens
    actions: AdminActions
    registry: Registry
    health: Health
    uploads: KeyValue
    """Shared, since each part of an upload may reach another executor."""
    reserved: Collection[str]
    resources: Resources

    async def stage(self, request: Stage) -> Checked:
        await self.tokens.verify(request.token, Role.ADMIN)
        problems: list[Remark] = []
        sources: dict[int, Source] = {}
        slots = asyncio.Semaphore(_PROBES_AT_ONCE)

        def check() -> None:
            for position, raw in enumerate(request.entries):
                try:
                    sources[position] = checks.checked(raw, self.reserved, self.resources)
                except BadEntry as error:
                    problems.append(Remark(position=position, text=str(error)))

        async def probe(position: int) -> None:
            try:
                async with slots:
                    seen = await checks.probed(sources[position])
                if seen is not None:
                    entry = sources[position].entry
                    entries[position] = entry.model_copy(update={"seen": to_keep(entry, seen)})
            except BadEntry as error:
                problems.append(Remark(position=position, text=f"Its test failed (--no-probe skips it): {error}"))

        await asyncio.to_thread(check)
        entries = {position: source.entry for position, source in sources.items()}
        if request.probe:
            await asyncio.gather(*map(probe, sources))
        if not problems:
            kept = [entry.model_dump(mode="json", exclude_defaults=True) for entry in entries.values()]
            packed = zlib.compress(json.dumps(kept, ensure_ascii=False).encode())
            await self.uploads.put(_key(request.upload, request.part), packed)
        warnings = [Remark(position=n, text=text) for n, one in sources.items() for text in checks.warnings(one.entry)]
        return Checked(problems=sorted(problems, key=lambda remark: remark.position), warnings=warnings)

    async def commit(self, request: Commit) -> Changed:
        async with self.actions.taken(request.token, "sources.add") as action, in_registry():
            entries: dict[str, dict[str, Any]] = {}
            for part in range(request.parts):
                try:
                    staged = await self.uploads.get(_key(request.upload, part))
                except KeyNotFoundError:
                    raise Refused(409, "A part of the upload is missing, so nothing was changed.") from None
                entries |= {entry["source_id"]: entry for entry in json.loads(zlib.decompress(staged.value or b""))}
            revision = await self.registry.save(list(entries.values()))
            for source_id in entries.keys() & self.health.down:
                await self.health.restore(source_id)
            for source_id, entry in entries.items():
                await self.health.note(source_id, answered=True if entry.get("seen") else None)
            action.detail.update(count=len(entries), sources=list(entries)[:_LOGGED])
            return Changed(revision=revision)

    async def page(self, request: Page) -> Listing:
        await self.tokens.verify(request.token, Role.ADMIN)
        async with in_registry():
            entries = await self.registry.page(request.after, _PAGE)
        listed = (
            Listed(
                source_id=entry.source_id,
                type=entry.type,
                category=entry.category and entry.category[:100],
                description=entry.description[:600],
                roles=list(entry.roles),
                healthy=self.health.state(entry.source_id) in ("up", "untested"),
                state=self.health.state(entry.source_id),
            )
            for entry in entries
        )
        return Listing(sources=list(listed))

    async def test(self, request: One) -> Tested:
        await self.tokens.verify(request.token, Role.ADMIN)
        async with in_registry():
            if not (source := await self.registry.source(request.source_id)):
                raise _no_source(request.source_id)
        started, problem, fields = time.perf_counter(), None, None
        try:
            seen = await checks.probed(source)
            fields = None if seen is None else list(seen)
        except BadEntry as error:
            problem = str(error)
        if problem or fields is not None:
            await self.health.note(request.source_id, answered=not problem)
        return Tested(problem=problem, fields=fields, elapsed_ms=(time.perf_counter() - started) * 1000)

    async def remove(self, request: One, *, only_trial: bool = False) -> Changed:
        async with self.actions.taken(request.token, "sources.remove", source=request.source_id), in_registry():
            if (revision := await self.registry.remove(request.source_id, only_trial=only_trial)) is None:
                raise _no_source(request.source_id)
            await self.health.restore(request.source_id)
            await self.health.note(request.source_id, answered=None)
            return Changed(revision=revision)


@asynccontextmanager
async def in_registry() -> AsyncIterator[None]:
    try:
        yield
    except Exception as error:
        if isinstance(error, Refuse) or postgres.is_outage(error):
            raise Refused(503, "The registry cannot be reached. Run the command again once it can.") from None
        raise


def _key(upload: str, part: int) -> str:
    return f"upload.{upload}.{part}"


def _no_source(source_id: str) -> Refused:
    return Refused(404, f"There is no source {source_id}. `stockwise sources list` shows those there are.")
