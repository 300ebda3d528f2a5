"""Each user's questions of the last minute, in a bucket that all routers share."""

import asyncio
import hashlib
import math
import struct
import time
from weakref import WeakValueDictionary

from cachetools import LRUCache
from nats.errors import Error as NatsError
from nats.js.errors import KeyNotFoundError, KeyWrongLastSequenceError
from nats.js.kv import KeyValue

from stockwise_shared._internal.bus.requests import Unreachable
from stockwise_shared._internal.contracts.catalog import user_key

WINDOW_S = 60
_ASKED = struct.Struct("!d8s")
_ATTEMPTS = 20

_Window = list[tuple[float, bytes]]
"""When each question came, and a digest of its id, oldest first."""


class Rates:
    def __init__(self, bucket: KeyValue, per_minute: int) -> None:
        self._bucket = bucket
        self.per_minute = per_minute
        # While no other router writes, the last revision is still right, and counting takes one message.
        self._last: LRUCache[str, tuple[int, _Window]] = LRUCache(1024)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def count(self, user: str, question: str) -> int:
        """Counts the question once and returns 0, or returns the seconds until there is room for it."""
        if not self.per_minute:
            return 0
        key = user_key(user)
        try:
            async with self._turns.setdefault(key, asyncio.Lock()):
                return await self._count(key, hashlib.sha256(question.encode()).digest()[:8])
        except NatsError:
            raise Unreachable("NATS did not take the count of questions. Try again shortly.") from None

    async def _count(self, key: str, question: bytes) -> int:
        revision, window = self._last.get(key, (0, []))
        for attempt in range(_ATTEMPTS):
            now = time.time()
            window = [asked for asked in window if asked[0] > now - WINDOW_S]
            if any(seen == question for _, seen in window):
                return 0
            if len(window) < self.per_minute:
                window.append((now, question))
                try:
                    value = b"".join(_ASKED.pack(*asked) for asked in window)
                    self._last[key] = (await self._bucket.update(key, value, last=revision), window)
                    return 0
                except KeyWrongLastSequenceError:
                    pass
            elif attempt:
                return max(1, math.ceil(window[-self.per_minute][0] + WINDOW_S - now))
            revision, window = await self._read(key)
        return 1

    async def _read(self, key: str) -> tuple[int, _Window]:
        try:
            entry = await self._bucket.get(key)
        except KeyNotFoundError:
            return 0, []
        return entry.revision or 0, list(_ASKED.iter_unpack(entry.value or b""))
