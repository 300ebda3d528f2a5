"""What tools need of the database that holds the warehouse, be it Stockwise's own or another system's."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Protocol
from zoneinfo import ZoneInfo

from sqlalchemy import FromClause
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise_shared.messages import Code

Recorded = Mapping[str, frozenset[str]]
"""The columns that really hold data, by table. Anything else is "not recorded", which is not the same as empty."""


@dataclass(frozen=True)
class Snapshot:
    """A read-only transaction in which every statement sees the same data."""

    connection: AsyncConnection
    version: int
    """Changes when an import does, and with it the names."""


class Warehouse(Protocol):
    writable: bool
    connections: int
    """How many snapshots can be open at once."""
    names_age_s: float | None
    """How long names may be kept, where a change to them does not show in the version."""
    session_zone: ZoneInfo
    """The time zone in which the server turns an instant into a date."""

    def relation(self, table: str) -> FromClause:
        """All rows, with all of that table's columns. A table that is not recorded has no rows."""

    def snapshot(self, timeout_s: float) -> AbstractAsyncContextManager[Snapshot]:
        """The server ends any statement in it that takes longer than `timeout_s`."""

    async def recorded(self, connection: AsyncConnection) -> Recorded: ...

    def fault(self, error: Exception) -> Code | None:
        """UNAVAILABLE or TIMED_OUT if that is what the error means, and None for a mistake in the code."""

    async def close(self) -> None: ...
