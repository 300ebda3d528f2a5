"""The tool catalog: the executor writes it to a bucket, and the other services follow it there."""

import asyncio
import hashlib
from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager

from cachetools import TTLCache
from nats.js.errors import KeyNotFoundError
from nats.js.kv import KeyValue
from pydantic import TypeAdapter

from stockwise_shared._internal.bus.watching import following
from stockwise_shared.messages import ToolSpec

_SPECS = TypeAdapter(list[ToolSpec])

WAREHOUSE_KEY = "warehouse"
"""One entry holds all the warehouse tools, so that no reader sees half of a release's set."""
SOURCE_PREFIX = "source."
"""Each source's spec is an entry of its own, so that adding one to thousands moves one."""
STATE_PREFIX = "state."
"""In the health bucket, before how a source's last call went. Its bare id is there while it is out."""


def user_key(user: str) -> str:
    """A user's name in a form that a bucket's key may have."""
    return hashlib.sha256(user.encode()).hexdigest()[:32]


async def publish_warehouse_tools(bucket: KeyValue, specs: list[ToolSpec]) -> None:
    await bucket.put(WAREHOUSE_KEY, _SPECS.dump_json(specs))


def parse_warehouse_tools(value: bytes) -> list[ToolSpec]:
    return _SPECS.validate_json(value)


class WarehouseTools:
    """The warehouse tools' specs by name, kept current. Empty until an executor has started once."""

    def __init__(self, on_change: Callable[[dict[str, ToolSpec]], None] | None = None) -> None:
        self.specs: dict[str, ToolSpec] = {}
        self.known = asyncio.Event()
        self._on_change = on_change

    def following(self, bucket: KeyValue) -> AbstractAsyncContextManager[object]:
        return following(bucket, WAREHOUSE_KEY, self._take)

    async def _take(self, entry: KeyValue.Entry) -> None:
        if entry.value:
            specs = {spec.name: spec for spec in parse_warehouse_tools(entry.value)}
            if self._on_change and specs != self.specs:
                await asyncio.to_thread(self._on_change, specs)
            self.specs = specs
            self.known.set()


class SourceSpecs:
    """Fetches the few specs that a question needs. One may be seconds old; the executor goes by its own."""

    def __init__(self, bucket: KeyValue) -> None:
        self._bucket = bucket
        self._fetched: TTLCache[str, ToolSpec] = TTLCache(2048, ttl=2)

    async def get(self, names: Iterable[str]) -> list[ToolSpec]:
        """In the order given, without those that have been removed."""
        return [spec for spec in await asyncio.gather(*map(self._one, names)) if spec]

    async def _one(self, name: str) -> ToolSpec | None:
        if spec := self._fetched.get(name):
            return spec
        try:
            entry = await self._bucket.get(SOURCE_PREFIX + name)
        except KeyNotFoundError:
            return None
        spec = self._fetched[name] = ToolSpec.model_validate_json(entry.value or b"")
        return spec
