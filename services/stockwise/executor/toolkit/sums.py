"""For the statements that a tool writes itself, where what it tells is no measure."""

from typing import Any

from sqlalchemy import Label, case, func

from stockwise.executor.warehouse.dialects import Sql, sum_where


def total(value: Sql, name: str, only: Sql | None = None) -> Label[Any]:
    """A sum that is 0 over no rows."""
    return func.coalesce(func.sum(value) if only is None else sum_where(value, only), 0).label(name)


def how_many(condition: Sql, name: str) -> Label[int]:
    return func.count(case((condition, 1))).label(name)
