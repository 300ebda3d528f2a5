"""Loads rows that a program made, as given."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import Any

from pydantic import AwareDatetime, TypeAdapter
from sqlalchemy import Column, DateTime

from stockwise.loader.importing import undo
from stockwise.loader.importing.apply import ages, owners
from stockwise.loader.importing.transaction import STOCK_KEY, TABLES, Connection, clear, importing, publish, record
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.database.user_columns import USER_VALUES
from stockwise_shared._internal.errors import StockwiseError


async def load_tables(
    loader_url: str, rows_by_table: Mapping[str, Sequence[Mapping[str, Any]]], as_of: datetime | None = None
) -> None:
    """Replaces all warehouse data with these rows.

    A value that a row leaves out is the column's default, or unknown. Numbers, days and instants may be given as text.
    A table that is left out is not recorded, nor is a column that none of its rows names. An empty table records all.
    A row with no owner takes its order's or its product's. Its `user_values` are users' own columns, by header.
    The rows are all of history until `as_of`. Without that they have no age, and count as true whenever they are read.
    """
    async with importing(loader_url) as connection:
        await undo.forget(connection)
        await clear(connection, TABLES)
        await connection.execute("DELETE FROM app_user_columns; DELETE FROM app_data_ages; DELETE FROM app_kept_plans")
        await connection.execute("DELETE FROM app_holds; DELETE FROM app_held_goods")
        for name, rows in rows_by_table.items():
            table = TABLES[name]
            named = set().union(*rows) or set(table.c.keys())
            if unknown := named - {*table.c.keys(), USER_VALUES}:
                raise StockwiseError(f"The table {name} has no column {', '.join(sorted(unknown))}.")
            columns = [column for column in table.c if column.name in named]
            values = [_typed(column, [row.get(column.name) for row in rows]) for column in columns]
            names = [column.name for column in columns]
            if name in owners.ORDERS_OF:
                names.append("owner_inferred")
                values.append([False] * len(rows))
            if USER_VALUES in named:
                names.append(USER_VALUES)
                values.append(await _user_values(connection, name, [row.get(USER_VALUES) or {} for row in rows]))
            await connection.copy_records_to_table(name, columns=names, records=zip(*values, strict=True))
            await record(connection, name, named)
        for name in rows_by_table:
            if await owners.can_infer(connection, name):
                await owners.infer(connection, name, name)
        await owners.record_inferred(connection)
        locks = ", ".join((*STOCK_KEY, "locked_qty"))
        await connection.execute(
            f"INSERT INTO app_imported_locks ({locks}) SELECT {locks} FROM inventory "
            "WHERE locked_qty <> 0 AND NOT is_deleted"
        )
        if as_of:
            await ages.record_everywhere(connection, list(rows_by_table), as_of)
        await publish(connection, TABLES)


async def _user_values(connection: Connection, table: str, rows: list[Mapping[str, Any]]) -> list[str | None]:
    """Registers the headers, and gives each row's JSON. A column is numeric if all its values are given as numbers."""
    filled = [{header: value for header, value in row.items() if value is not None and value != ""} for row in rows]
    numeric: dict[str, bool] = {}
    for row in filled:
        for header, value in row.items():
            numeric[header] = numeric.get(header, True) and type(value) in (int, float, Decimal)
    await connection.executemany(
        "INSERT INTO app_user_columns VALUES ($1, $2, $3)", [(table, *column) for column in numeric.items()]
    )

    def pair(header: str, value: object) -> str:
        return f"{json.dumps(header)}: {value if numeric[header] else json.dumps(str(value))}"

    return ["{" + ", ".join(pair(*each) for each in row.items()) + "}" if row else None for row in filled]


def _typed(column: Column[Any], values: list[Any]) -> list[Any]:
    default = meaning_of(column).default
    kind: Any = AwareDatetime if isinstance(column.type, DateTime) else column.type.python_type
    return _adapter(kind).validate_python([default if value is None or value == "" else value for value in values])


@cache
def _adapter(kind: Any) -> TypeAdapter[list[Any]]:
    return TypeAdapter(list[kind | None])
