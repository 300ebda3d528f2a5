"""What tools need of the database that holds the warehouse, be it Stockwise's own or another system's."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, NamedTuple, Protocol
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, FromClause
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise_shared._internal.database.rollups import Rollup
from stockwise_shared._internal.database.user_columns import UserColumn
from stockwise_shared.messages import Code

Recorded = Mapping[str, frozenset[str]]
"""The columns that really hold data, by table. Anything else is "not recorded", which is not the same as empty."""


class Span(NamedTuple):
    first_day: date | None
    """None if the rows reach back to the beginning."""
    as_of: datetime
    due_at: datetime | None = None
    """When its table's next file is late, if one is expected."""
    movement_type: str | None = None
    """The one type of the ledger's that it covers, if not all."""
    came_with_ledger: bool | None = None
    """Of stock with no date of its own: it is what the ledger of the same import leads up to."""


Ages = Mapping[str, Mapping[str | None, Sequence[Span]]]
"""When the rows were true, by table and warehouse. A table that is not here is true whenever it is read."""


@dataclass(frozen=True)
class Contents:
    """What one version of the data holds, whoever asks."""

    recorded: Recorded
    user_columns: Sequence[UserColumn]
    shared_codes: bool
    """Whether one product code stands for the goods of several owners."""
    keyed_by_code: bool
    """Whether it is certain that a code has one product. A live system with owners may share one at any time."""
    rollups: Sequence[Rollup] = ()
    """Those that may be read in place of their tables."""
    ages: Ages = field(default_factory=dict)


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

    def user_value(self, relation: FromClause, column: UserColumn) -> ColumnElement[Any]:
        """As Text or Numeric. `relation` is that of the column's table."""

    def snapshot(self, timeout_s: float) -> AbstractAsyncContextManager[Snapshot]:
        """The server ends any statement in it that takes longer than `timeout_s`."""

    async def contents(self, snapshot: Snapshot) -> Contents: ...

    def fault(self, error: Exception) -> Code | None:
        """UNAVAILABLE or TIMED_OUT if that is what the error means, and None for a mistake in the code."""

    async def close(self) -> None: ...
