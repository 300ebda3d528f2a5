"""Conversations, kept in NATS so that any agent can take the next turn. The bucket lets them expire."""

import hashlib
from dataclasses import dataclass

from nats.js.errors import KeyNotFoundError, KeyWrongLastSequenceError
from nats.js.kv import KeyValue
from pydantic import ValidationError

from stockwise.agent.planning import Exchange
from stockwise_shared.messages import Message, Principal

TURNS_KEPT = 6


class _Kept(Message):
    turns: list[Exchange]


@dataclass(frozen=True)
class Conversation:
    key: str
    turns: list[Exchange]
    revision: int


class Conversations:
    def __init__(self, bucket: KeyValue) -> None:
        self._bucket = bucket

    async def open(self, principal: Principal, session_id: str, *, new: bool = False) -> Conversation:
        """The key covers role and scope too, so nothing learnt with a wider token is seen with a narrower one."""
        key = hashlib.sha256(f"{principal.model_dump_json()}\n{session_id}".encode()).hexdigest()
        return Conversation(key, [], 0) if new else await self._read(key)

    async def add(self, conversation: Conversation, turn: Exchange) -> None:
        """A question delivered twice stays one turn, and two asked at once are both kept."""
        while True:
            turns = [*(kept for kept in conversation.turns if kept.question_id != turn.question_id), turn]
            try:
                value = _Kept(turns=turns[-TURNS_KEPT:]).model_dump_json().encode()
                await self._bucket.update(conversation.key, value, conversation.revision)
            except KeyWrongLastSequenceError:
                conversation = await self._read(conversation.key)
            else:
                return

    async def _read(self, key: str) -> Conversation:
        try:
            entry = await self._bucket.get(key)
        except KeyNotFoundError:
            return Conversation(key, [], 0)
        try:
            turns = _Kept.model_validate_json(entry.value or b"").turns
        except ValidationError:
            # Another release wrote it. Starting afresh costs a follow-up, and failing would cost the whole session.
            turns = []
        return Conversation(key, turns, entry.revision or 0)
