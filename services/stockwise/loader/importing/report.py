"""What an import did, or would do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from stockwise.loader.importing.transaction import Connection

_SHOWN = 5


@dataclass
class SheetReport:
    name: str
    table: str
    columns: list[tuple[str, str]]
    """Each header that was used, with its field."""
    skipped: list[str]
    kept: list[tuple[str, str, bool]] = field(default_factory=list)
    """Each column of the user's own, with its table and whether it is numbers."""
    rows: int = 0
    totals: dict[str, Decimal] = field(default_factory=dict)


@dataclass
class Report:
    sheets: list[SheetReport] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def figure(amount: Decimal | int) -> str:
    return f"{Decimal(amount).normalize():,f}"


def some(examples: Sequence[object], count: int | None = None) -> str:
    """The first few of `count` things."""
    more = (count or len(examples)) - len(examples[:_SHOWN])
    return ", ".join(map(str, examples[:_SHOWN])) + (f" and {more:,} more" if more else "")


async def examples(connection: Connection, query: str) -> str:
    """The first few results of a query of one column, or nothing."""
    rows = await connection.fetch(f"SELECT *, count(*) OVER () FROM ({query}) found ORDER BY 1 LIMIT 5")
    return some([row[0] for row in rows], rows[0][1]) if rows else ""
