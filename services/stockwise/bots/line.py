"""The line to a chat app: keeps it open, hands on each message once and in its sender's order, and sends."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from cachetools import LRUCache

from stockwise.bots.platforms.base import WAIT_S, Heard, Platform, PlatformError
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.chat_apps import ChatApp
from stockwise_shared._internal.contracts.chats import Tell, Told
from stockwise_shared._internal.text.plain_text import inert

_log = logging.getLogger(__name__)
_MOST_IN_HAND, _MOST_OF_ONE = 500, 10
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.5, 60
_RESEND_AFTER_S = (1, 5, 15)
_FINISH_S = 20
_REASON_CHARS = 200

Reply = Callable[[str, Heard], Awaitable[str]]
"""From the sender's identity and their message."""


class Line:
    def __init__(self, app: ChatApp, platform: Platform, reply: Reply) -> None:
        self._app, self._platform, self._reply = app, platform, reply
        self._is_connected = False
        self._seen: LRUCache[str, bool] = LRUCache(20_000)
        self._in_hand: dict[asyncio.Task[None], str] = {}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def keep_open(self) -> None:
        pause_s = _FIRST_PAUSE_S
        while True:
            began = time.monotonic()
            try:
                await self._platform.listen(self._hear, self._connected)
                _log.info("%s closed the connection", self._app.title)
            except Exception as error:
                _log.warning("No connection to %s: %s", self._app.title, _reason(error))
            self._is_connected = False
            # Two copies of one bot may throw each other out, so a connection must have lasted to count.
            pause_s = _FIRST_PAUSE_S if time.monotonic() - began > _LONGEST_PAUSE_S else pause_s
            await asyncio.sleep(pause_s)
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)

    async def check(self) -> None:
        if not self._is_connected:
            raise Refused(503, f"There is no connection to {self._app.title}.")

    async def finish(self) -> None:
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=_FINISH_S)

    async def tell(self, letter: Tell) -> Told:
        realm, _, person = letter.identity.partition("/")
        if realm != self._platform.realm:
            raise Refused(404, "The person is linked to an earlier bot.")
        await self._send(person, letter.text)
        return Told()

    def _connected(self) -> None:
        self._is_connected = True
        _log.info("Connected to %s", self._app.title)

    def _hear(self, heard: Heard) -> None:
        if heard.id in self._seen:
            return
        if len(self._in_hand) >= _MOST_IN_HAND or Counter(self._in_hand.values())[heard.sender] >= _MOST_OF_ONE:
            _log.warning("Too many messages wait, so one from %s is dropped", heard.sender)
            return
        self._seen[heard.id] = True
        task = asyncio.create_task(self._answer(heard))
        self._in_hand[task] = heard.sender
        task.add_done_callback(self._in_hand.pop)

    async def _answer(self, heard: Heard) -> None:
        async with self._turns.setdefault(heard.sender, asyncio.Lock()):
            text = await self._reply(f"{self._platform.realm}/{heard.sender}", heard)
            for pause_s in (0, *_RESEND_AFTER_S):
                await asyncio.sleep(pause_s)
                try:
                    await self._send(heard.sender, text)
                    break
                except Refused as refusal:
                    _log.warning("%s did not take a reply to %s: %s", self._app.title, heard.sender, refusal)

    async def _send(self, person: str, text: str) -> None:
        try:
            await asyncio.wait_for(self._platform.send(person, text), WAIT_S)
        except Exception as error:
            raise Refused(502, _reason(error)) from None


def _reason(error: Exception) -> str:
    """Another error's own words may hold an address, and the ticket in it."""
    return inert(str(error))[:_REASON_CHARS] if isinstance(error, PlatformError) else type(error).__name__
