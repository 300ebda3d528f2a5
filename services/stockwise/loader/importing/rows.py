"""Loads rows that a program made, exactly as given."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import AwareDatetime, TypeAdapter
from sqlalchemy import Column, DateTime

from stockwise.loader.importing.transaction import STOCK_KEY, TABLES, clear, importing, publish, record
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.errors import StockwiseError


async def load_tables(loader_url: str, rows_by_table: Mapping[str, Sequence[Mapping[str, Any]]]) -> None:
    """Replaces all warehouse data with these rows.

    A value that a row leaves out is the column's default, or unknown. Numbers, days and instants may be given as text.
    A table that is left out is not recorded, nor is a column that none of its rows names. An empty table records all.
    """
    async with importing(loader_url) as connection:
        await clear(connection, TABLES)
        for name, rows in rows_by_table.items():
            table = TABLES[name]
            named = set().union(*rows) or set(table.c.keys())
            if unknown := named - set(table.c.keys()):
                raise StockwiseError(f"The table {name} has no column {', '.join(sorted(unknown))}.")
            columns = [column for column in table.c if column.name in named]
            values = [_typed(column, [row.get(column.name) for row in rows]) for column in columns]
            await connection.copy_records_to_table(
                name, columns=[column.name for column in columns], records=zip(*values, strict=True)
            )
            await record(connection, name, named)
        locks = ", ".join((*STOCK_KEY, "locked_qty"))
        await connection.execute(
            f"INSERT INTO app_imported_locks ({locks}) SELECT {locks} FROM inventory "
            "WHERE locked_qty <> 0 AND NOT is_deleted"
        )
        await publish(connection, TABLES)


def _typed(column: Column[Any], values: list[Any]) -> list[Any]:
    default = meaning_of(column).default
    kind: Any = AwareDatetime if isinstance(column.type, DateTime) else column.type.python_type
    return _adapter(kind).validate_python([default if value is None or value == "" else value for value in values])


@cache
def _adapter(kind: Any) -> TypeAdapter[list[Any]]:
    return TypeAdapter(list[kind | None])
