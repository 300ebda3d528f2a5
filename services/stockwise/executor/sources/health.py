"""Each source's state, as its calls and tests showed it. One that keeps timing out is out until it answers again."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

from nats.errors import Error as NatsError
from nats.js.kv import KeyValue

from stockwise.executor.sources.call import SourceCall
from stockwise_shared._internal.bus.watching import following
from stockwise_shared._internal.contracts.catalog import STATE_PREFIX

_log = logging.getLogger(__name__)
TIMEOUTS_IN_A_ROW = 3


class Health:
    def __init__(self, bucket: KeyValue, probe_every_s: float) -> None:
        self.down: dict[str, SourceCall] = {}
        """With the call that timed out last, which is the probe: a server's front page may be quick all along."""
        self._bucket = bucket
        self._probe_every_s = probe_every_s
        self._states: dict[str, str] = {}
        self._timeouts: Counter[str] = Counter()

    def state(self, source_id: str) -> str:
        return "down" if source_id in self.down else self._states.get(source_id, "untested")

    async def note(self, source_id: str, *, answered: bool | None) -> None:
        """None: nothing is known of it any more."""
        state = {True: "up", False: "failing", None: ""}[answered]
        if answered is not False:
            self._timeouts.pop(source_id, None)
        if self._states.get(source_id, "") != state:
            self._take_state(source_id, state)
            with suppress(NatsError):
                await self._bucket.put(STATE_PREFIX + source_id, state.encode())

    async def timed_out(self, call: SourceCall) -> None:
        await self.note(call.source_id, answered=False)
        self._timeouts[call.source_id] += 1
        if self._timeouts[call.source_id] >= TIMEOUTS_IN_A_ROW and call.source_id not in self.down:
            _log.warning("The source %s timed out %d times in a row and is out", call.source_id, TIMEOUTS_IN_A_ROW)
            self.down[call.source_id] = call
            with suppress(NatsError):
                await self._bucket.put(call.source_id, call.model_dump_json().encode())

    async def restore(self, source_id: str) -> None:
        self._timeouts.pop(source_id, None)
        if source_id in self.down:
            await self._bucket.delete(source_id)
            self.down.pop(source_id, None)

    async def run(self, answers: Callable[[SourceCall], Awaitable[bool]]) -> None:
        probing: set[str] = set()

        async def probe(call: SourceCall) -> None:
            with suppress(NatsError):
                if await answers(call):
                    await self.restore(call.source_id)
                    _log.info("The source %s is back", call.source_id)
            probing.discard(call.source_id)

        async with following(self._bucket, ">", self._take), asyncio.TaskGroup() as probes:
            while True:
                await asyncio.sleep(self._probe_every_s)
                for source_id in self.down.keys() - probing:
                    probing.add(source_id)
                    probes.create_task(probe(self.down[source_id]))

    def _take(self, entry: KeyValue.Entry) -> None:
        if entry.key.startswith(STATE_PREFIX):
            self._take_state(entry.key.removeprefix(STATE_PREFIX), (entry.value or b"").decode())
        elif entry.value:
            self.down[entry.key] = SourceCall.model_validate_json(entry.value)
        else:
            self.down.pop(entry.key, None)
            self._timeouts.pop(entry.key, None)

    def _take_state(self, source_id: str, state: str) -> None:
        if state:
            self._states[source_id] = state
        else:
            self._states.pop(source_id, None)
