"""What a mapping needs of the kind of database server that it reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol

from sqlalchemy import ColumnClause, ColumnElement, TextClause, column, quoted_name, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

POOL: dict[str, Any] = {
    # Fewer than on our own server: this one has its own users to serve.
    "pool_size": 10,
    "max_overflow": 0,
    "pool_use_lifo": True,
    "pool_timeout": 5,
    "isolation_level": "REPEATABLE READ",
}


class Sort(StrEnum):
    """What a column holds, as far as that decides how it is converted."""

    TEXT = "text"
    INTEGER = "an integer"
    DECIMAL = "a decimal"
    FLOAT = "a floating-point number"
    BOOLEAN = "a boolean"
    DATE = "a date"
    TIMESTAMP = "a timestamp"
    NULL = "NULL"
    OTHER = "of another type"


@dataclass(frozen=True)
class Found:
    """A column of one of the mapping's SELECTs."""

    name: str
    sort: Sort
    collation: str | None = None


class Server(Protocol):
    engine: AsyncEngine

    async def begin(self, connection: AsyncConnection, timeout_s: float) -> None:
        """Starts a read-only transaction in the mapping's time zone, with a limit on each statement."""

    async def describe(self, connection: AsyncConnection, select: str) -> list[Found]:
        """Reads no rows."""

    def comparable(self, found: Sequence[Found]) -> "Texts":
        """For text from all of these columns to be compared with each other."""

    def as_date(self, column: ColumnElement[Any]) -> ColumnElement[Any]: ...

    async def cautions(self, connection: AsyncConnection) -> list[str]:
        """What is amiss with the server's set-up."""

    async def write_rights(self, connection: AsyncConnection) -> list[str]:
        """How this account could change data."""


class Texts(Protocol):
    def __call__(self, value: ColumnElement[Any], found: Found | None) -> ColumnElement[str]:
        """As text. A column that is fit as it stands is left alone, so that its index serves."""


def verbatim(select: str, around: str = "{}") -> TextClause:
    """A colon in the mapping's SQL is not a parameter, and a comment at its end ends there."""
    return text(around.format("\n" + select.replace(":", r"\:") + "\n"))


def column_of(found: Found) -> ColumnClause[Any]:
    """Always quoted, since a user's header may be any text, or a word that this server reserves."""
    return column(quoted_name(found.name, quote=True))


async def columns_of(connection: AsyncConnection, select: str, sorts: Mapping[Any, Sort]) -> list[Found]:
    """`sorts` is by the driver's type codes."""
    result = await connection.execute(verbatim(select, "SELECT * FROM ({}) AS mapped LIMIT 0"))
    found = [Found(name, sorts.get(code, Sort.OTHER)) for name, code, *_ in result.cursor.description]
    result.close()
    return found
