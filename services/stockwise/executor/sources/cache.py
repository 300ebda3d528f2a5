"""Results that all executors share through a bucket. A cache that fails only costs a call to the source."""

import asyncio
import hashlib
import json
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from nats.errors import Error as NatsError
from nats.js.errors import KeyNotFoundError
from nats.js.kv import KeyValue
from pydantic import ValidationError

from stockwise.executor.sources.call import SourceCall
from stockwise.executor.sources.digest import Digest
from stockwise_shared.messages import Model

_log = logging.getLogger(__name__)
_MOST_ROWS = 2000
"""More would not fit in a message."""


class _Kept(Model):
    digest: Digest
    kept_at: float
    fresh_s: float


def key_of(call: SourceCall, version: str) -> str:
    """The asker's scope is among the call's parameters. `version` changes with the entry, or with its file."""
    asked = json.dumps([version, call.model_dump(mode="json", exclude={"timeout"})], sort_keys=True)
    return f"result.{hashlib.sha256(asked.encode()).hexdigest()}"


class Cache:
    def __init__(self, bucket: KeyValue) -> None:
        self._bucket = bucket
        self._in_flight: dict[str, asyncio.Task[tuple[Digest, int | None]]] = {}

    async def get(
        self, key: str, fresh_s: float, fetch: Callable[[], Coroutine[Any, Any, Digest]]
    ) -> tuple[Digest, int | None]:
        """The result, and its age in seconds if it was cached. A call that is under way already is joined."""
        if key not in self._in_flight:
            task = self._in_flight[key] = asyncio.create_task(self._get(key, fresh_s, fetch))
            task.add_done_callback(lambda _: (self._in_flight.pop(key), task.cancelled() or task.exception()))
        return await asyncio.shield(self._in_flight[key])

    async def _get(
        self, key: str, fresh_s: float, fetch: Callable[[], Coroutine[Any, Any, Digest]]
    ) -> tuple[Digest, int | None]:
        with suppress(NatsError, ValidationError):
            kept = _Kept.model_validate_json((await self._bucket.get(key)).value or b"")
            if (age := time.time() - kept.kept_at) < kept.fresh_s:
                return kept.digest, max(int(age), 0)
        digest = await fetch()
        await self.put(key, digest, fresh_s)
        return digest, None

    async def put(self, key: str, digest: Digest, fresh_s: float) -> None:
        if not fresh_s or len(digest.rows) > _MOST_ROWS:
            return
        try:
            await self._bucket.put(
                key, _Kept(digest=digest, kept_at=time.time(), fresh_s=fresh_s).model_dump_json().encode()
            )
        except NatsError as error:
            _log.warning("A source's result was not cached: %s", error)

    async def claim(self, key: str, every_s: float) -> bool:
        """True for one executor in each period, which is then the one to refresh `key`."""
        lease, period, revision = f"lease.{key}", str(int(time.time() // every_s)).encode(), 0
        with suppress(NatsError):
            with suppress(KeyNotFoundError):
                held = await self._bucket.get(lease)
                if held.value == period:
                    return False
                revision = held.revision or 0
            await self._bucket.update(lease, period, last=revision)
            return True
        return False
