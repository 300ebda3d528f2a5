"""Counts and quotients, worked out and rounded by the database."""

from decimal import Decimal
from typing import Any

from sqlalchemy import ColumnElement, Label, Numeric, case, func

from stockwise.executor.figures import overall


def how_many(condition: ColumnElement[bool], name: str) -> Label[int]:
    return func.count(case((condition, 1))).label(name)


def quotient(part: ColumnElement[Any], whole: ColumnElement[Any]) -> ColumnElement[Any]:
    """Null unless the whole is above zero: a share of nothing is not 0."""
    return case((whole > 0, part / whole))


def rounded(value: ColumnElement[Any], name: str, places: int) -> Label[Any]:
    return func.round(value, places, type_=Numeric[Decimal]()).label(name)


def percent(part: ColumnElement[Any], whole: ColumnElement[Any], name: str, places: int = 1) -> Label[Any]:
    return overall.percent(part, whole, places).label(name)
