"""The tool catalog: the executor writes it to a bucket, and the other services follow it there."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from nats.js.kv import KeyValue
from pydantic import TypeAdapter

from stockwise_shared.messages import ToolSpec

_log = logging.getLogger(__name__)
_SPECS = TypeAdapter(list[ToolSpec])

WAREHOUSE_KEY = "warehouse"
"""One entry holds all the warehouse tools, so that no reader sees half of a release's set."""


async def publish_warehouse_tools(bucket: KeyValue, specs: list[ToolSpec]) -> None:
    await bucket.put(WAREHOUSE_KEY, _SPECS.dump_json(specs))


class WarehouseTools:
    """The warehouse tools' specs by name, kept current. Empty until an executor has started once."""

    def __init__(self, on_change: Callable[[dict[str, ToolSpec]], None] | None = None) -> None:
        self.specs: dict[str, ToolSpec] = {}
        self.known = asyncio.Event()
        self._on_change = on_change

    @asynccontextmanager
    async def following(self, bucket: KeyValue) -> AsyncIterator[None]:
        task = asyncio.create_task(self._follow(await bucket.watch(WAREHOUSE_KEY)))
        try:
            yield
        finally:
            task.cancel()

    async def _follow(self, watcher: KeyValue.KeyWatcher) -> None:
        async for entry in watcher:
            if entry is None or not entry.value:
                continue
            try:
                specs = {spec.name: spec for spec in _SPECS.validate_json(entry.value)}
                if self._on_change and specs != self.specs:
                    await asyncio.to_thread(self._on_change, specs)
            except Exception:
                _log.exception("The catalog's warehouse tools could not be taken in")
                continue
            self.specs = specs
            self.known.set()
