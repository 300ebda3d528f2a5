"""Connecting to NATS without FastStream, as frontends and commands do."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from ssl import SSLContext, create_default_context

import nats
from nats.aio.client import Client as Connection
from nats.errors import Error as NatsError

from stockwise_shared import subjects
from stockwise_shared._internal.bus.requests import Unreachable
from stockwise_shared._internal.errors import StockwiseError


def trusting(ca_file: Path | None) -> SSLContext | None:
    try:
        return create_default_context(cafile=ca_file) if ca_file else None
    except OSError as error:
        raise StockwiseError(f"STOCKWISE_NATS_CA_FILE must name a file of PEM certificates: {error}") from None


@asynccontextmanager
async def connected(urls: str, login: str, tls: SSLContext | None, wait_s: float) -> AsyncIterator[Connection]:
    """`urls` are split by commas, and each holds the login. Once made, the connection outlasts any outage."""
    faults: list[Exception] = []

    async def note(error: Exception) -> None:
        faults[:] = [error]

    try:
        async with asyncio.timeout(wait_s):
            connection = await nats.connect(
                urls.split(","),
                tls=tls,
                # Services reply only to subjects under `inbox`.
                inbox_prefix=subjects.inbox(login),
                max_reconnect_attempts=-1,
                reconnect_time_wait=0.25,
                # By default a link that went silent, as a handheld's does out of range, is noticed after minutes.
                ping_interval=5,
                error_cb=note,
            )
    except (OSError, NatsError) as error:
        cause = faults[0] if faults else error
        raise Unreachable(f"Could not connect to NATS: {str(cause) or 'it did not reply in time'}") from None
    try:
        yield connection
    finally:
        await connection.close()
