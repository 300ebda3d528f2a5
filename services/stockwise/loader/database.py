"""The service's own few connections. Plain asyncpg, so that it need not hold SQLAlchemy in memory."""

import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, cast

import asyncpg
from pydantic import SecretStr

from stockwise_shared._internal.bus.requests import Refused

if TYPE_CHECKING:
    Connection = asyncpg.Connection[Any]
else:
    Connection = asyncpg.Connection

_log = logging.getLogger(__name__)
_TIMEOUT_S = 8
_OUTAGES = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
)


class Database:
    def __init__(self, url: SecretStr) -> None:
        self._create = partial(
            asyncpg.create_pool,
            url.get_secret_value(),
            min_size=0,
            max_size=8,
            timeout=5,
            command_timeout=_TIMEOUT_S,
            server_settings={"application_name": "stockwise-loader", "jit": "off"},
        )

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        self._pool = await self._create()
        try:
            yield
        finally:
            self._pool.terminate()

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """Any advisory lock that it took ends with the block."""
        try:
            async with self._pool.acquire(timeout=_TIMEOUT_S) as connection:
                yield cast(Connection, connection)
        except _OUTAGES as error:
            _log.warning("PostgreSQL cannot be reached: %s", str(error) or type(error).__name__)
            raise Refused(503, "The database cannot be reached.", 1) from None


def as_json(value: Any) -> str:
    """PostgreSQL holds no NUL and no half of a character, but a file's text may."""
    return json.dumps(_storable(value), ensure_ascii=False)


def as_text(text: str) -> str:
    return text.replace("\0", "\ufffd").encode(errors="replace").decode()


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {_storable(key): _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return as_text(value) if isinstance(value, str) else value
