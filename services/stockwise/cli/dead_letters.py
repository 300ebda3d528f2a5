"""`stockwise dead-letters`."""

import asyncio
import json as json_
import re
from contextlib import suppress
from typing import Annotated

from cyclopts import Parameter, validators
from nats.errors import Error as NatsError
from nats.js.api import RawStreamMsg
from nats.js.errors import NotFoundError

from stockwise.cli.local.home import Home
from stockwise_shared._internal.bus import streams
from stockwise_shared._internal.errors import StockwiseError

_SIGNED = re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]+")
_SHOWN_CHARS = 200


def dead_letters(
    *,
    limit: Annotated[int, Parameter(validator=validators.Number(gte=1))] = 50,
    json: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """List the messages that could not be processed, newest first. They are kept for 14 days.

    Parameters
    ----------
    limit
        How many to list.
    json
        Print each as a line of JSON, with its whole body.
    """
    try:
        total, letters = asyncio.run(_newest(Home.current(), limit))
    except NatsError as error:
        raise StockwiseError(f"Could not read the dead letters: {error}") from None
    for letter in map(_fields, letters):
        if json:
            print(json_.dumps(letter, ensure_ascii=False))
        else:
            # As a literal, so that a body's control characters cannot act on the terminal.
            print(f"{letter['time']}  {letter['queue']}  {letter['reason']}\n  {letter['body'][:_SHOWN_CHARS]!r}")
    if not json:
        print(f"{len(letters)} of {total} dead letters." if total else "There are no dead letters.")


async def _newest(home: Home, limit: int) -> tuple[int, list[RawStreamMsg]]:
    async with home.nats() as connection:
        jetstream = connection.jetstream()
        state = (await jetstream.stream_info(streams.DEAD)).state
        letters = []
        for sequence in range(state.last_seq, 0, -1)[: min(limit, state.messages)]:
            with suppress(NotFoundError):
                letters.append(await jetstream.get_msg(streams.DEAD, sequence))
    return state.messages, letters


def _fields(letter: RawStreamMsg) -> dict[str, str]:
    headers = letter.headers or {}
    return {
        "time": headers.get(streams.DEAD_AT_HEADER, ""),
        "queue": (letter.subject or "").rpartition(".")[2],
        "reason": headers.get(streams.DEAD_REASON_HEADER, ""),
        "body": _SIGNED.sub("(credential)", (letter.data or b"").decode(errors="backslashreplace")),
    }
