"""A selection as SQL, so that a database or a file filters, groups and adds up its own rows."""

from datetime import UTC, datetime
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, DateTime, FromClause, Numeric, String, and_, cast, func, literal, or_, true
from sqlalchemy.dialects.postgresql import TIMESTAMP

from stockwise.executor.sources.adapters.selecting import COMPARISONS, as_type
from stockwise.executor.sources.call import Condition, Selection, bad_argument


class InUtc(DateTime):
    """A file's instants, which DuckDB holds without their zone."""


def kind_of(column: ColumnElement[Any]) -> type:
    try:
        return column.type.python_type
    except NotImplementedError:
        return object


def condition(source: FromClause, one: Condition, asked: Selection) -> ColumnElement[bool]:
    column, kind, zone = source.c[one.field], asked.types[one.field], ZoneInfo(asked.kept_in)
    values = [as_type(value, kind, zone) for value in one.values if value is not None]
    compared: ColumnElement[Any] = column
    if kind == "text" and (not isinstance(column.type, String) or hasattr(column.type, "enums")):
        compared = cast(column, String)
    elif kind == "number":
        compared, values = figure(source, one.field), [literal(value, Numeric()) for value in values]
    elif kind == "time":
        values = [_as_kept(value, column, zone) for value in values]
    if one.op in COMPARISONS:
        bounded: ColumnElement[bool] = COMPARISONS[one.op](compared, values[0])
        return bounded
    blank = or_(column.is_(None), compared == "") if kind == "text" else column.is_(None)
    if one.op == "is":
        return or_(compared.in_(values), *[blank] * (None in one.values))
    others = compared.not_in(values) if values else true()
    return and_(others, ~blank) if None in one.values else or_(others, blank)


def group(source: FromClause, name: str, asked: Selection) -> ColumnElement[Any]:
    """A time is cut to its day where the source can tell that day in the warehouse's zone."""
    column = source.c[name]
    if asked.types.get(name) != "time" or isinstance(column.type, InUtc):
        return column
    if _has_zone(column):
        # Written out, since PostgreSQL takes two placeholders for two different groups.
        zone = literal(ZoneInfo(asked.zone).key, String(), literal_execute=True)
        return func.date(func.timezone(zone, column))
    return func.date(column) if asked.zone == asked.kept_in else column


def figure(source: FromClause, name: str) -> ColumnElement[Any]:
    """MySQL would add up text as zeros, and as text 9 is more than 10."""
    if kind_of(source.c[name]) not in (int, float, Decimal):
        raise bad_argument(name, "not_numeric")
    return source.c[name]


def _has_zone(column: ColumnElement[Any]) -> bool:
    return isinstance(column.type, TIMESTAMP) and column.type.timezone


def _as_kept(moment: datetime, column: ColumnElement[Any], zone: ZoneInfo) -> datetime:
    if _has_zone(column):
        return moment
    return moment.astimezone(UTC if isinstance(column.type, InUtc) else zone).replace(tzinfo=None)
