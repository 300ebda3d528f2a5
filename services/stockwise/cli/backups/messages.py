"""What NATS holds, message by message: audit events that are not yet stored, dead letters, and the lasting buckets."""

from collections.abc import Iterable
from typing import IO

from nats.js import JetStreamContext
from nats.js.errors import NotFoundError
from pydantic import BaseModel, ConfigDict

from stockwise_shared._internal.bus.streams import NOT_BACKED_UP

_CONDITION = "Nats-Expected-"
"""These headers held a message to its stream as that was then."""


class _Kept(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    stream: str
    subject: str
    headers: dict[str, str]
    data: bytes


class Copier:
    """Reads without consuming. Each `catch_up` goes on from where the last one ended."""

    def __init__(self, js: JetStreamContext, into: IO[bytes]) -> None:
        self._js = js
        self._into = into
        self._copied: dict[str, int] = {}

    async def catch_up(self) -> None:
        for stream in await self._js.streams_info():
            if (name := stream.config.name) and name not in NOT_BACKED_UP:
                await self._copy(name, stream.state.last_seq)

    async def _copy(self, stream: str, last: int) -> None:
        while (copied := self._copied.get(stream, 0)) < last:
            try:
                found = await self._js.get_msg(stream, seq=copied + 1, subject=">", next=True)
            except NotFoundError:
                return
            assert found.seq and found.subject
            headers = {name: value for name, value in (found.headers or {}).items() if not name.startswith(_CONDITION)}
            kept = _Kept(stream=stream, subject=found.subject, headers=headers, data=found.data or b"")
            self._into.write(kept.model_dump_json().encode() + b"\n")
            self._copied[stream] = found.seq


async def put_back(js: JetStreamContext, lines: Iterable[bytes]) -> None:
    """Into the streams that this release has."""
    streams = {stream.config.name for stream in await js.streams_info()} - NOT_BACKED_UP
    for kept in map(_Kept.model_validate_json, lines):
        if kept.stream in streams:
            await js.publish(kept.subject, kept.data, headers=kept.headers or None)
