"""A list's first rows together with figures over all of its rows, in one pass."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Numeric, Select, case, cast, func, literal_column, type_coerce

from stockwise.executor.toolkit.context import Context
from stockwise.executor.toolkit.findings import Rows


def count_of(condition: ColumnElement[bool]) -> ColumnElement[int]:
    """1 or 0, to be summed."""
    return case((condition, 1), else_=0)


def percent(part: ColumnElement[Any], whole: ColumnElement[Any], places: int = 1) -> ColumnElement[Any]:
    """Null where the whole is 0 or unknown."""
    # Not NULLIF, inside which MySQL 8 doubles a window sum over a single row.
    exact = case((whole != 0, cast(part * 100, Numeric(38, 10)) / type_coerce(whole, Numeric())))
    return func.round(exact, literal_column(str(places)), type_=Numeric())


async def rows_and_sums(
    ctx: Context, statement: Select[*tuple[Any, ...]], sums: Mapping[str, ColumnElement[Any]], limit: int | None = None
) -> tuple[Rows, dict[str, Any]]:
    """Each of `sums` is added up over the rows before the limit, and is 0 if there are none."""
    windows = [func.sum(value).over().label(f"all_{name}") for name, value in sums.items()]
    rows = await ctx.rows(statement.add_columns(*windows), limit)
    found = [{name: row.pop(f"all_{name}") or 0 for name in sums} for row in rows.rows]
    return rows, found[0] if found else dict.fromkeys(sums, 0)
