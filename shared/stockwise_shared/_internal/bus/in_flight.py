"""What each user has in flight, counted in a bucket so that one limit holds for every service and replica."""

import asyncio
import hashlib
import logging
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from weakref import WeakValueDictionary

from nats.errors import Error as NatsError
from nats.js.errors import KeyNotFoundError, KeyWrongLastSequenceError
from nats.js.kv import KeyValue

from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.catalog import user_key

_log = logging.getLogger(__name__)
WAIT_S = 2.0
"""How long a request waits for a place. A frontend sends its question again after three seconds."""
_WAITING_FOR_EACH_PLACE = 4
_LOOK_AGAIN_S = 0.03
_PLACE = struct.Struct("!8sd")

_Places = dict[bytes, float]
"""By a digest of the request's id, when its place lapses. A process that is killed gives none back."""


class TooMany(Refused):
    def __init__(self) -> None:
        super().__init__(429, "You have too many requests under way at once. Try again in a moment.", retry_after_s=2)


@dataclass
class _Line:
    """One user's requests in this process."""

    key: str
    front: asyncio.Lock = field(default_factory=asyncio.Lock)
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0


class InFlight:
    def __init__(self, bucket: KeyValue) -> None:
        self._bucket = bucket
        self._lines: WeakValueDictionary[str, _Line] = WeakValueDictionary()

    async def take(self, user: str, request: str, limit: int, until: datetime) -> None:
        """Waits briefly for one of the user's places, or raises TooMany. A request that has a place keeps that one."""
        line, name, give_up = self._line(user), _digest(request), time.monotonic() + WAIT_S

        def added(places: _Places) -> _Places | None:
            return places | {name: until.timestamp()} if name in places or len(places) < limit else None

        if line.waiting >= _WAITING_FOR_EACH_PLACE * limit:
            raise TooMany
        line.waiting += 1
        try:
            # Each gives up no later than the one behind it, so the wait for the front needs no limit of its own.
            async with line.front:
                while not await self._change(line, added):
                    if time.monotonic() > give_up:
                        raise TooMany
                    await asyncio.sleep(_LOOK_AGAIN_S)
        except NatsError as error:
            _log.warning("A request goes ahead uncounted: %s", error)
        finally:
            line.waiting -= 1

    async def give_back(self, user: str, request: str) -> None:
        name = _digest(request)

        def removed(places: _Places) -> _Places | None:
            return places if places.pop(name, None) else None

        with suppress(NatsError):
            await self._change(self._line(user), removed)

    def _line(self, user: str) -> _Line:
        return self._lines.setdefault(user, _Line(user_key(user)))

    async def _change(self, line: _Line, changed: Callable[[_Places], _Places | None]) -> bool:
        """False if `changed` gives None."""
        async with line.writing:
            while True:
                revision, places = await self._read(line.key)
                if (wanted := changed(places)) is None:
                    return False
                with suppress(KeyWrongLastSequenceError):
                    await self._bucket.update(line.key, b"".join(_PLACE.pack(*one) for one in wanted.items()), revision)
                    return True

    async def _read(self, key: str) -> tuple[int, _Places]:
        try:
            entry = await self._bucket.get(key)
        except KeyNotFoundError:
            return 0, {}
        now = time.time()
        return entry.revision or 0, {name: at for name, at in _PLACE.iter_unpack(entry.value or b"") if at > now}


def _digest(request: str) -> bytes:
    return hashlib.sha256(request.encode()).digest()[:8]
