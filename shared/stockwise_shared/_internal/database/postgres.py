"""Connection pools to Stockwise's own PostgreSQL, and waiting on them no longer than is allowed."""

import asyncio
from collections.abc import Coroutine
from functools import partial
from typing import Any, TypeVar

import asyncpg
from pydantic import SecretStr
from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

_T = TypeVar("_T")
_QUERY_CANCELED = "57014"
# Connection faults, refused logins, a missing database, exhausted resources, and a server on its way down or up.
_OUTAGE_STATES = ("08", "28", "3D", "53", "57")
# Bad data, a broken constraint, and a value that is too large.
_VALUE_STATES = ("22", "23", "54")
_abandoned: set[asyncio.Task[Any]] = set()


def engine(url: SecretStr, name: str, *, most: int = 20, **options: Any) -> AsyncEngine:
    server_settings = {
        "application_name": f"stockwise-{name}",
        # Without this, the query of a client that has died runs on to its end.
        "client_connection_check_interval": "1000",
        "idle_in_transaction_session_timeout": "60000",
        # Compiling takes longer than these queries do.
        "jit": "off",
        # From its sixth run a statement could get a plan that ignores its values, and takes a year for a day.
        "plan_cache_mode": "force_custom_plan",
        "timezone": "UTC",
        # Enough to group a whole warehouse by product in memory.
        "work_mem": "64MB",
    }
    return create_async_engine(
        "postgresql+asyncpg://",
        # asyncpg reads the URL itself, and so knows libpq's options such as `sslmode`.
        async_creator=partial(asyncpg.connect, url.get_secret_value(), timeout=5, server_settings=server_settings),
        # Connections open as they are needed and then stay: logging in costs many times what a query does.
        pool_size=most,
        max_overflow=0,
        pool_use_lifo=True,
        pool_timeout=5,
        hide_parameters=True,
        **options,
    )


async def within(seconds: float, work: Coroutine[Any, Any, _T]) -> _T:
    """Like `asyncio.timeout`, but does not wait for the cancellation, which a frozen server would hold up."""
    task = asyncio.create_task(work)
    try:
        await asyncio.wait([task], timeout=seconds)
        if task.done():
            return task.result()
        raise TimeoutError
    finally:
        if task.cancel():
            _abandoned.add(task)
            task.add_done_callback(_forget)


def _forget(task: asyncio.Task[Any]) -> None:
    _abandoned.discard(task)
    if not task.cancelled():
        task.exception()


def is_timeout(error: BaseException) -> bool:
    return isinstance(error, TimeoutError | exc.TimeoutError) or _state(error) == _QUERY_CANCELED


def is_outage(error: BaseException) -> bool:
    """Whether the server is at fault rather than the statement."""
    # One with no statement comes of logging in, which can fail with any state or none, as over a missing certificate.
    if isinstance(error, exc.DBAPIError) and (error.connection_invalidated or error.statement is None):
        return True
    return isinstance(error, OSError | asyncpg.InterfaceError) or _state(error).startswith(_OUTAGE_STATES)


def is_about_the_values(error: BaseException) -> bool:
    """Whether other values might have been taken. Not so with a table that is missing, or a server that only reads."""
    state = _state(error)
    return not state or state.startswith(_VALUE_STATES)


def cause(error: BaseException) -> BaseException:
    """The driver's own error, without the statement."""
    return getattr(error, "orig", None) or error


def _state(error: BaseException) -> str:
    return str(getattr(cause(error), "sqlstate", None) or "")
