"""How a service shows that it is ready: to the gateway by a message, and to a container's probes by a file."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

from stockwise_shared.messages import Message

_log = logging.getLogger(__name__)
EVERY_S = 2


class Ping(Message):
    """Asks a service whether it can do its job."""


class Pong(Message):
    """The service is ready. One that is not replies with a Refusal."""


async def write(path: Path, connected: bool, check: Callable[[], Awaitable[None]] | None) -> None:
    """That the file is fresh shows the process to be alive. It says `ready` or `waiting`."""
    ready = connected
    if ready and check:
        try:
            await check()
        except Exception:
            ready = False
    try:
        await asyncio.to_thread(_replace, path, "ready" if ready else "waiting")
    except OSError as error:
        _log.warning("The health file could not be written: %s", error)


def _replace(path: Path, text: str) -> None:
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(text)
    draft.replace(path)
