"""The commands' connection to NATS, under the login that may do anything."""

import asyncio
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from urllib.parse import quote

from nats.aio.client import Client as Connection
from nats.errors import Error as NatsError

from stockwise_shared._internal.bus import streams
from stockwise_shared._internal.bus.connection import connected, trusting
from stockwise_shared._internal.bus.permissions import ADMIN
from stockwise_shared._internal.contracts.catalog import WAREHOUSE_KEY
from stockwise_shared._internal.errors import StockwiseError


def with_login(urls: str, login: str, password: str) -> str:
    servers = (url.strip().rpartition("://") for url in urls.split(","))
    return ",".join(f"{scheme or 'nats'}://{login}:{quote(password, safe='')}@{host}" for scheme, _, host in servers)


def connect(url: str, ca_file: Path | None = None, wait_s: float = 10) -> AbstractAsyncContextManager[Connection]:
    return connected(url, ADMIN, trusting(ca_file), wait_s)


async def wait_for_login(url: str) -> None:
    """A server takes a moment to read its logins again."""
    for attempts_left in reversed(range(50)):
        try:
            async with connect(url):
                return
        except StockwiseError:
            if not attempts_left:
                raise
            await asyncio.sleep(0.1)


async def provision(admin_url: str, replicas: int = 1, ca_file: Path | None = None, wait_s: float = 60) -> None:
    """Keeps trying for `wait_s`, since a cluster that has just started refuses until it has a leader."""
    async with connect(admin_url, ca_file, wait_s) as connection:
        deadline = asyncio.get_running_loop().time() + wait_s
        while True:
            try:
                return await streams.provision(connection.jetstream(timeout=5), replicas)
            except NatsError as error:
                if asyncio.get_running_loop().time() > deadline:
                    raise StockwiseError(f"NATS did not create the streams: {error}") from None
                await asyncio.sleep(0.25)


async def forget_tools(admin_url: str) -> None:
    """Or the services would report ready with the tools of the last start, whose release and settings may differ."""
    async with connect(admin_url) as connection:
        catalog = await connection.jetstream().key_value(streams.CATALOG.name)
        await catalog.delete(WAREHOUSE_KEY)
