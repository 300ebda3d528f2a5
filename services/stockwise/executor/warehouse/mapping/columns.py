"""Makes a column of another system's SELECT into one of ours: the same type, and the same default."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Date,
    DateTime,
    Dialect,
    Integer,
    Numeric,
    Text,
    TypeDecorator,
    cast,
    false,
    func,
    literal_column,
    null,
    type_coerce,
)

from stockwise.executor.warehouse.mapping.server import Found, Server, Sort, Texts
from stockwise_shared._internal.database.fields import meaning_of

_NUMBERS = (Sort.INTEGER, Sort.DECIMAL, Sort.FLOAT)
_TIMES = (Sort.DATE, Sort.TIMESTAMP)
_WANTED = {
    Numeric: ("a number", _NUMBERS),
    Integer: ("a whole number", (Sort.INTEGER, Sort.DECIMAL)),
    Date: ("a date", _TIMES),
    DateTime: ("a timestamp or a date", _TIMES),
    Boolean: ("a boolean, or 0 and 1", (Sort.BOOLEAN, Sort.INTEGER, Sort.DECIMAL)),
}
"""What each of our types is made from. Text is made from anything."""
_QUANTITY = Numeric[Decimal](30, 6)
_SEARCHED = ("_code", "_no")


class _Instant(TypeDecorator[datetime]):
    """A timestamp that has no zone is in the mapping's. The column is not converted in SQL, so its index serves."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def __init__(self, zone: ZoneInfo) -> None:
        super().__init__()
        self.zone = zone

    def process_result_value(self, value: Any, dialect: Dialect) -> datetime | None:
        # MySQL's 0000-00-00 arrives as text.
        if not isinstance(value, datetime):
            return None
        return value if value.tzinfo else value.replace(tzinfo=self.zone)


def is_required(ours: Column[Any]) -> bool:
    return not ours.nullable and meaning_of(ours).default is None


def is_number(found: Found) -> bool:
    return found.sort in _NUMBERS


def mismatch(ours: Column[Any], found: Found) -> str | None:
    for kind, (wanted, sorts) in _WANTED.items():
        if isinstance(ours.type, kind) and found.sort not in (*sorts, Sort.NULL):
            return f"{ours.name} is {found.sort}, and must be {wanted}. CAST it, or leave it out."
    return None


@dataclass(frozen=True)
class Converter:
    server: Server
    texts: Texts
    zone: ZoneInfo

    def given(self, ours: Column[Any], theirs: ColumnElement[Any], found: Found) -> ColumnElement[Any]:
        value = self._converted(ours, theirs, found)
        if self._default(ours) is not None or (is_required(ours) and isinstance(ours.type, Numeric)):
            value = func.coalesce(value, self.absent(ours) if self._default(ours) is not None else literal_column("0"))
        return self._typed(ours, value)

    def users(self, theirs: ColumnElement[Any], found: Found) -> ColumnElement[Any]:
        """A user's own column is a number or else text."""
        like = Column[Any]("value", Numeric[Decimal]() if is_number(found) else Text())
        return self._typed(like, self._converted(like, theirs, found))

    def absent(self, ours: Column[Any]) -> ColumnElement[Any]:
        default = self._default(ours)
        value: ColumnElement[Any]
        if isinstance(ours.type, Text):
            value = self.texts(null() if default is None else literal_column(f"'{default}'"), None)
        elif isinstance(ours.type, Boolean):
            # Only `is_deleted` has a default; and MySQL cannot cast to a boolean.
            value = false() if default is not None else cast(null(), Integer) != literal_column("0")
        else:
            kind: Any = _QUANTITY if isinstance(ours.type, Numeric) else ours.type
            value = cast(null() if default is None else literal_column(str(default)), kind)
        return self._typed(ours, value)

    def _default(self, ours: Column[Any]) -> Any:
        return self.zone.key if ours.name == "timezone" else meaning_of(ours).default

    def _converted(self, ours: Column[Any], theirs: ColumnElement[Any], found: Found) -> ColumnElement[Any]:
        match ours.type:
            case Text():
                value = self.texts(theirs, found)
                # A blank says nothing. Codes are spared the test, which would keep an index from serving.
                return value if ours.name.endswith(_SEARCHED) else func.nullif(value, literal_column("''"))
            case Numeric() if found.sort is not Sort.DECIMAL:
                return cast(theirs, _QUANTITY)
            case Boolean() if found.sort is not Sort.BOOLEAN:
                return theirs != literal_column("0")
            case Date():
                return self.server.as_date(theirs)
            case DateTime() if found.sort is Sort.DATE:
                return cast(theirs, DateTime())
        return theirs

    def _typed(self, ours: Column[Any], value: ColumnElement[Any]) -> ColumnElement[Any]:
        return type_coerce(value, _Instant(self.zone) if isinstance(ours.type, DateTime) else ours.type)
