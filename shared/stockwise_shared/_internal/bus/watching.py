"""Following a bucket's changes, also across a restart of NATS."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from nats.errors import Error as NatsError
from nats.js.kv import KeyValue

from stockwise_shared._internal.bus.requests import RETRY_PAUSE_S

_log = logging.getLogger(__name__)
_Take = Callable[[KeyValue.Entry], Awaitable[None] | None]
_watches: set["_Watch"] = set()


@asynccontextmanager
async def following(bucket: KeyValue, keys: str, take: _Take) -> AsyncIterator[asyncio.Event]:
    """Hands `take` the entries there are, sets the event, and goes on with each change. A deletion has no value."""
    watch = _Watch(bucket, keys, take, await bucket.watch(keys))
    _watches.add(watch)
    task = asyncio.create_task(watch.run())
    try:
        yield watch.caught_up
    finally:
        _watches.remove(watch)
        task.cancel()
        await watch.interrupt()


async def watch_again() -> None:
    """After a reconnect. A server forgets its watchers as it restarts, and nats-py takes up to 20 s to notice."""
    for watch in list(_watches):
        await watch.interrupt()


class _Watch:
    def __init__(self, bucket: KeyValue, keys: str, take: _Take, watcher: KeyValue.KeyWatcher) -> None:
        self.caught_up = asyncio.Event()
        self._bucket = bucket
        self._keys = keys
        self._take = take
        self._watcher = watcher
        self._newest: Any = None

    async def run(self) -> None:
        while True:
            await self._follow()
            self._watcher = await self._new_watcher()

    async def interrupt(self) -> None:
        with suppress(NatsError):
            await self._watcher.stop()  # type: ignore[no-untyped-call]

    async def _follow(self) -> None:
        known = self._newest
        async for entry in self._watcher:
            if entry is None:
                self.caught_up.set()
            # A new watcher starts with every entry. Revisions alone would mislead where a bucket was made anew.
            elif not (known and entry.revision <= known.revision and entry.created <= known.created):
                await self._hand_over(entry)
                self._newest = entry

    async def _hand_over(self, entry: KeyValue.Entry) -> None:
        try:
            if taking := self._take(entry):
                await taking
        except Exception:
            _log.exception("The entry %s of %s could not be taken in", entry.key, entry.bucket)

    async def _new_watcher(self) -> KeyValue.KeyWatcher:
        while True:
            try:
                return await self._bucket.watch(self._keys)
            except NatsError:
                await asyncio.sleep(RETRY_PAUSE_S)
