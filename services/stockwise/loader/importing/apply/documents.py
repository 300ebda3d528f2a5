"""Merges order lines, tasks and counts. Each replaces its earlier self, so a second import adds nothing."""

from stockwise.loader.importing.apply import user_values
from stockwise.loader.importing.apply.time_zones import value_of
from stockwise.loader.importing.planning.staging import Staged
from stockwise.loader.importing.transaction import TABLES, default_sql, record
from stockwise_shared._internal.errors import StockwiseError


async def merge_documents(staged: Staged) -> None:
    """An order's lines, a count's lines and a task are each replaced whole."""
    table = staged.kind.table
    document, *line = TABLES[table].primary_key.columns.keys()
    await staged.connection.execute(f"DELETE FROM {table} WHERE {document} IN (SELECT {document} FROM {staged.name})")
    values = values_of(staged)
    if line and ("line_no" not in values or await staged.rows_where("line_no IS NULL")):
        values["line_no"] = f"row_number() OVER (PARTITION BY {document} ORDER BY sheet, row_no)"
    else:
        await refuse_repeats(staged, ", ".join((document, *line)))
    await insert(staged, values)


def values_of(staged: Staged) -> dict[str, str]:
    table = staged.kind.table
    own = [column.name for column in TABLES[table].c if column.name in staged.given]
    return {name: default_sql(table, name, value_of(staged, name)) for name in own}


async def refuse_repeats(staged: Staged, key: str, called: str = "") -> None:
    if rows := await staged.rows_where(
        f"({key}) IN (SELECT {key} FROM {staged.name} GROUP BY {key} HAVING count(*) > 1)"
    ):
        raise StockwiseError(f"{rows}: the same {called or key.replace(',', ' and')} stands more than once.")


async def insert(staged: Staged, values: dict[str, str]) -> None:
    table = staged.kind.table
    stored = values | {"owner_code": "s.owner_code", "owner_inferred": "s.owner_inferred"}
    stored["user_values"] = user_values.as_json(user_values.of_table(staged, table))
    await staged.connection.execute(
        f"INSERT INTO {table} ({', '.join(stored)}) SELECT {', '.join(stored.values())} FROM {staged.name} s"
    )
    await record(staged.connection, table, values)
