"""The file through which a container's probes see a service that has no port."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

_log = logging.getLogger(__name__)
EVERY_S = 2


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
