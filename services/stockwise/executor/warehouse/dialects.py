"""All the SQL that differs between PostgreSQL and MySQL."""

from datetime import date
from typing import Any

from sqlalchemy import Date
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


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
