"""All the SQL that differs between PostgreSQL and MySQL."""

from datetime import date
from typing import Any

from sqlalchemy import Date, case, func
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement, ReturnTypeFromArgs


class day_of(FunctionElement[date]):
    """`day_of(instant, seconds)` is the date, in the session's time zone, of that many seconds after the instant."""

    type = Date()
    inherit_cache = True


@compiles(day_of)
def _day_of(element: day_of, compiler: SQLCompiler, **options: Any) -> str:
    instant, seconds = (compiler.process(clause, **options) for clause in element.clauses)
    return f"CAST({instant} + ({seconds}) * INTERVAL '1 second' AS DATE)"


@compiles(day_of, "mysql", "mariadb")
def _day_of_mysql(element: day_of, compiler: SQLCompiler, **options: Any) -> str:
    instant, seconds = (compiler.process(clause, **options) for clause in element.clauses)
    return f"DATE({instant} + INTERVAL ({seconds}) SECOND)"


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
