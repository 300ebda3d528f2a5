"""What an adapter is asked, what it returns, and the ways it fails."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from stockwise.executor.refusal import Refuse
from stockwise.executor.sources.entry import Action, Aggregation
from stockwise_shared._internal.contracts.source_fields import COUNT, FieldType
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Code, Model

MAX_ROWS = 5000
MOST_GROUPS = 50_000
MAX_REPLY_BYTES = 5_000_000
PARTS_OF_A_FIGURE = ("count", "sum", "min", "max")


class Condition(Model):
    field: str
    op: Literal["is", "is_not", "above", "at_least", "below", "at_most"]
    values: tuple[Any, ...]


class Selection(Model):
    """The part of a query that a source does itself."""

    where: tuple[Condition, ...] = ()
    groups: tuple[str, ...] | None = None
    """None: the rows are listed."""
    figures: tuple[str, ...] = ()
    """The fields to add up, in parts from which those of several groups can be worked out."""
    order: str | None = None
    falling: bool = False
    limit: int
    types: dict[str, FieldType] = {}
    zone: str = "UTC"
    """The warehouse's, in which days are counted."""
    kept_in: str = "UTC"
    """That of the source's times which name none."""

    @property
    def fields(self) -> list[str]:
        return [*(one.field for one in self.where), *(self.groups or ()), *self.figures, *filter(None, [self.order])]

    @property
    def columns(self) -> list[str]:
        return [
            *(self.groups or ()),
            COUNT,
            *(f"{part}({name})" for name in self.figures for part in PARTS_OF_A_FIGURE),
        ]


class SourceCall(Model):
    source_id: str
    action: Action = "query"
    params: dict[str, Any] = {}
    """Validated, and holding the asker's scope."""
    aggregation: Aggregation | None = None
    selection: Selection | None = None
    timeout: float


@dataclass(frozen=True)
class Rows:
    fields: list[str]
    rows: list[dict[str, Any]]
    total: int
    """How many there are, which is more than `rows` holds when those were cut at MAX_ROWS."""
    partial: bool = False
    """The source has more that was not read, so neither `total` nor any aggregate covers everything."""
    as_of: datetime = field(default_factory=lambda: datetime.now(UTC))
    types: dict[str, FieldType] = field(default_factory=dict)
    """Those that the source itself declares."""


class BadEntry(StockwiseError):
    """The entry cannot work as it is written. The message is for the admin."""


class SourceFault(Refuse):
    """The asker is told `phrase`. `cause` may name hosts, paths and tables, and is for the admin and the log."""

    def __init__(self, phrase: str, cause: str, code: Code = Code.UNAVAILABLE) -> None:
        super().__init__(code, f"sources.{phrase}")
        self.cause = cause


def bad_argument(name: str, why: str) -> Refuse:
    return Refuse(Code.BAD_ARGUMENTS, f"sources.arguments.{why}", argument=name)


def require_fields(wanted: list[str], fields: list[str]) -> None:
    if unknown := [name for name in wanted if name not in fields]:
        raise Refuse(Code.BAD_ARGUMENTS, "sources.no_field", typed=unknown[0][:80], fields=fields[:60])
