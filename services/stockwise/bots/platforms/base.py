"""What the core needs of a chat app."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Protocol, TypeVar

from stockwise_shared._internal.errors import StockwiseError

WAIT_S = 10
"""For one request to an app."""
_T = TypeVar("_T")


class PlatformError(StockwiseError):
    """What the app said was wrong. It holds no secret."""


@dataclass(frozen=True)
class Heard:
    """A private message to the bot, or one in a group that mentions it."""

    id: str
    """The same when the app delivers it again."""
    sender: str
    text: str
    """Without the mention. Blank if it is a picture or a file."""
    is_in_group: bool


Hear = Callable[[Heard], None]


class Platform(Protocol):
    realm: str
    """Within which senders' ids are unique. Another company's `zhangsan` must not inherit a link."""

    async def listen(self, hear: Hear, connected: Callable[[], None]) -> None:
        """Holds one connection until it is lost. Messages are acknowledged without waiting for their answers."""

    async def send(self, person: str, text: str) -> None:
        """Privately, and as plain text."""


async def blocking(call: Callable[[], _T]) -> _T:
    """For an SDK's call that may never return, in a thread that neither the caller nor the process waits out."""
    done: Future[_T] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            done.set_result(call())
        except Exception as error:
            done.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wait_for(asyncio.wrap_future(done), WAIT_S)
