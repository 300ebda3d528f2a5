"""Connections and loaded files, opened when first needed and closed once they stand idle."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from stockwise_shared._internal.database.postgres import within

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
_MAX_OPEN = 256


@dataclass
class _Open:
    resource: Any
    close: Callable[[Any], Awaitable[None]]
    users: int = 0
    used_at: float = 0


class Pools:
    def __init__(self, idle_s: float) -> None:
        self._idle_s = idle_s
        self._open: dict[Hashable, _Open] = {}

    @contextmanager
    def using(self, key: Hashable, make: Callable[[], _T], close: Callable[[_T], Awaitable[None]]) -> Iterator[_T]:
        if key not in self._open:
            self._open[key] = _Open(make(), close)
        held = self._open[key]
        held.users += 1
        try:
            yield held.resource
        finally:
            held.users, held.used_at = held.users - 1, time.monotonic()

    async def run(self) -> None:
        try:
            while True:
                await asyncio.sleep(min(self._idle_s, 1))
                idle = sorted((key for key in self._open if not self._open[key].users), key=self._idle_for)
                surplus = idle[len(idle) - max(len(self._open) - _MAX_OPEN, 0) :]
                await self._close({*surplus, *(key for key in idle if self._idle_for(key) >= self._idle_s)})
        finally:
            await self._close(set(self._open))

    def _idle_for(self, key: Hashable) -> float:
        return time.monotonic() - self._open[key].used_at

    async def _close(self, keys: set[Hashable]) -> None:
        closing = [within(2, _close(self._open.pop(key))) for key in keys]
        for failure in filter(None, await asyncio.gather(*closing, return_exceptions=True)):
            _log.warning("A source's connections did not close cleanly: %s", type(failure).__name__)


async def _close(held: _Open) -> None:
    await held.close(held.resource)
