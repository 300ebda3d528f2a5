"""All the SQL that differs between PostgreSQL and MySQL."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Date, DateTime, Double, Integer, Numeric, case, cast, func, literal_column, null
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement, ReturnTypeFromArgs
from sqlalchemy.types import TypeEngine

Sql = ColumnElement[Any]


def _function(result: TypeEngine[Any], postgresql: str, mysql: str) -> type[FunctionElement[Any]]:
    """The templates have `{0}`, `{1}` for the arguments."""

    class Function(FunctionElement[Any]):
        type = result
        inherit_cache = True

    @compiles(Function)
    def write(element: Function, compiler: SQLCompiler, **options: Any) -> str:
        template = mysql if compiler.dialect.name in ("mysql", "mariadb") else postgresql
        return template.format(*(compiler.process(clause, **options) for clause in element.clauses))

    return Function


wall_clock = _function(
    DateTime(), "(CAST({0} AS TIMESTAMP) + ({1}) * INTERVAL '1 second')", "({0} + INTERVAL ({1}) SECOND)"
)
"""`wall_clock(instant, seconds)` is that many seconds after what the session's clocks showed at the instant."""
day_of = _function(Date(), "CAST({0} AS DATE)", "DATE({0})")
hour_of = _function(Integer(), "CAST(date_part('hour', {0}) AS INTEGER)", "HOUR({0})")
weekday_of = _function(Integer(), "CAST(date_part('isodow', {0}) AS INTEGER)", "(WEEKDAY({0}) + 1)")
"""Monday is 1."""
first_day_of = {
    unit: _function(Date(), f"CAST(date_trunc('{unit}', CAST({{0}} AS TIMESTAMP)) AS DATE)", mysql)
    for unit, mysql in {
        "week": "(DATE({0}) - INTERVAL WEEKDAY({0}) DAY)",
        "month": "(DATE({0}) - INTERVAL (DAYOFMONTH({0}) - 1) DAY)",
        "quarter": "(MAKEDATE(YEAR({0}), 1) + INTERVAL (QUARTER({0}) - 1) QUARTER)",
        "year": "MAKEDATE(YEAR({0}), 1)",
    }.items()
}
hours_after = _function(
    DateTime(), "(CAST({0} AS DATE) + ({1}) * INTERVAL '1 hour')", "(CAST({0} AS DATETIME) + INTERVAL ({1}) HOUR)"
)
"""`hours_after(day, hours)` counts from that day's midnight, on a clock that never changes."""
days_between = _function(Integer(), "(({1}) - ({0}))", "DATEDIFF({1}, {0})")
seconds_between = _function(
    Numeric(), "EXTRACT(EPOCH FROM ({1}) - ({0}))", "(TIMESTAMPDIFF(MICROSECOND, {0}, {1}) * 0.000001)"
)
as_float = _function(Double(), "CAST({0} AS DOUBLE PRECISION)", "(({0}) + 0e0)")
rising = _function(Integer(), "{0} NULLS LAST", "({0}) IS NULL, {0}")
falling = _function(Integer(), "{0} DESC NULLS LAST", "{0} DESC")
"""For ORDER BY. Either way, what is unknown comes last."""


def in_force(first: int, changes: Sequence[tuple[datetime, int]], session_zone: ZoneInfo) -> Callable[[Sql], Sql]:
    """Gives the number that holds at an instant: `first`, or that of the last change until then.

    It is written out once, since an expression for each change of the clocks since 1970 is slow to build.
    """
    if not changes:
        return lambda _: literal_column(str(first))
    numbers = ",".join(str(number) for _, number in [(None, first), *changes])
    instants = ",".join(f"'{at.isoformat()}'" for at, _ in changes)
    # The latest first, as most rows are recent. MariaDB's INTERVAL() is wrong in a condition on a grouped subquery.
    cases = (
        f"WHEN {{0}} >= '{at.astimezone(session_zone):%Y-%m-%d %H:%M:%S}' THEN {number}"
        for at, number in reversed(changes)
    )
    return _function(
        Integer(),
        f"(ARRAY[{numbers}])[width_bucket(CAST({{0}} AS TIMESTAMPTZ), CAST(ARRAY[{instants}] AS TIMESTAMPTZ[])) + 1]",
        f"CASE {' '.join(cases)} ELSE {first} END",
    )


class null_like(ReturnTypeFromArgs[Any]):
    """A null of its argument's type, for a UNION. PostgreSQL would take a bare one for text."""

    inherit_cache = True
    _register = False

    def __init__(self, kind: TypeEngine[Any]) -> None:
        super().__init__(cast(null(), kind), type_=kind)


@compiles(null_like)
def _null_like(element: null_like, compiler: SQLCompiler, **options: Any) -> str:
    return compiler.process(element.clauses, **options)


@compiles(null_like, "mysql", "mariadb")
def _null_like_mysql(element: null_like, compiler: SQLCompiler, **options: Any) -> str:
    return "NULL"


class sum_where(ReturnTypeFromArgs[Any]):
    """`sum_where(value, condition)`. With FILTER, PostgreSQL keeps nothing for a group in which no row qualifies."""

    inherit_cache = True
    _register = False


@compiles(sum_where)
def _sum_where(element: sum_where, compiler: SQLCompiler, **options: Any) -> str:
    value, condition = element.clauses
    return compiler.process(func.sum(value).filter(condition), **options)


@compiles(sum_where, "mysql", "mariadb")
def _sum_where_mysql(element: sum_where, compiler: SQLCompiler, **options: Any) -> str:
    value, condition = element.clauses
    return compiler.process(func.sum(case((condition, value))), **options)


def is_statement_fault(error: DBAPIError) -> bool:
    """Whether the server turned a statement down for its types or its grouping."""
    if str(getattr(error.orig, "sqlstate", "")).startswith(("0A", "22", "42")):
        return True
    mysql_grouping_or_range = (1055, 1056, 1111, 1140, 1463, 1690)
    return any(number in mysql_grouping_or_range for number in getattr(error.orig, "args", ())[:1])
