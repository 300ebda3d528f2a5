"""The moments when nobody is in the middle of a question, in which work that nobody waits for is done."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_BETWEEN_CALLS_S = 0.015
"""A question's calls come one shortly after another."""


class Lulls:
    def __init__(self) -> None:
        self._calls = 0
        self._is_on = asyncio.Event()
        self._is_on.set()
        self._starting: asyncio.TimerHandle | None = None

    @contextmanager
    def interrupted(self) -> Iterator[None]:
        self._calls += 1
        self._is_on.clear()
        if self._starting:
            self._starting.cancel()
        try:
            yield
        finally:
            self._calls -= 1
            if not self._calls:
                self._starting = asyncio.get_running_loop().call_later(_BETWEEN_CALLS_S, self._is_on.set)

    async def wait(self, most_s: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(most_s):
                await self._is_on.wait()
