"""The one transaction that every import runs in, and its record of what was loaded."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import asyncpg

from stockwise.loader.database import Connection as Connection
from stockwise_shared._internal.database import tables
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.database.locks import STOCK_LOCK
from stockwise_shared._internal.database.rollups import ROLLUPS
from stockwise_shared._internal.errors import StockwiseError

TABLES = tables.metadata.tables
STOCK_PLACE = ("warehouse_code", "zone_code", "location_code", "sku_code", "batch_no", "stock_type")
STOCK_KEY = (*STOCK_PLACE, "owner_code")
_LOCK_WAIT_S = 600


@asynccontextmanager
async def importing(loader_url: str, *, keep: bool = True) -> AsyncIterator[Connection]:
    """Commits all that the block did, or nothing. Without `keep` it is always nothing."""
    try:
        async with session(loader_url) as connection:
            await connection.execute("BEGIN")
            await connection.execute("SELECT pg_advisory_xact_lock($1)", STOCK_LOCK)
            yield connection
            await connection.execute("COMMIT" if keep else "ROLLBACK")
    except (asyncpg.PostgresError, asyncpg.InterfaceError, ConnectionError) as error:
        raise StockwiseError(f"The database refused the import, and nothing was changed: {error}") from error


@asynccontextmanager
async def session(loader_url: str) -> AsyncIterator[Connection]:
    """Its end takes the temporary tables with it."""
    settings = {
        "application_name": "stockwise-import",
        "lock_timeout": f"{_LOCK_WAIT_S}s",
        "client_connection_check_interval": "1000",
        "work_mem": "128MB",
        "temp_buffers": "256MB",
        "jit": "off",
    }
    try:
        connection = await asyncpg.connect(loader_url, timeout=10, server_settings=settings)
    except (OSError, asyncpg.PostgresError) as error:
        raise StockwiseError(f"The database cannot be reached. Is `stockwise up` running? ({error})") from None
    try:
        yield connection
    finally:
        # Dropping the connection rolls back whatever was not committed.
        connection.terminate()


async def clear(connection: Connection, names: Iterable[str]) -> None:
    """Not TRUNCATE, which would block questions and then show an empty table to those that began earlier."""
    for name in names:
        await connection.execute(f"DELETE FROM {name}")
        await connection.execute("DELETE FROM app_loaded_tables WHERE table_name = $1", name)
        if name == "inventory":
            await connection.execute("DELETE FROM app_imported_locks; DELETE FROM app_held_stock")
        if name == "products":
            await connection.execute("DELETE FROM app_spare_products")


def same_values(left: str, right: str, columns: Iterable[str]) -> str:
    """SQL that two rows agree in these columns of text. Unlike IS NOT DISTINCT FROM, it can be joined by hashing."""
    return " AND ".join(f"coalesce({left}.{name}, '') = coalesce({right}.{name}, '')" for name in columns)


def default_sql(table: str, column: str, value: str) -> str:
    """SQL for a value, or for the column's default where it is NULL."""
    default = meaning_of(TABLES[table].c[column]).default
    return value if default is None else f"coalesce({value}, '{default}')"


async def recorded(connection: Connection) -> dict[str, set[str]]:
    rows = await connection.fetch("SELECT table_name, columns FROM app_loaded_tables")
    return {name: set(columns) for name, columns in rows}


async def record(connection: Connection, name: str, columns: Iterable[str]) -> None:
    """Adds to the columns that the table is known to record."""
    known = {*columns, *(await recorded(connection)).get(name, ())}
    await connection.execute(
        "INSERT INTO app_loaded_tables VALUES ($1, $2, now()) "
        "ON CONFLICT (table_name) DO UPDATE SET columns = excluded.columns, loaded_at = excluded.loaded_at",
        name,
        [column.name for column in TABLES[name].c if column.name in known],
    )


async def publish(connection: Connection, changed: Iterable[str]) -> None:
    """Tells the executors and the query planner that the data is new."""
    await connection.execute("UPDATE app_data_version SET version = version + 1")
    # Never backwards: a sequence stays moved even if this transaction is rolled back.
    await connection.execute(
        "SELECT setval('app_movement_ids', greatest(max(movement_id), (SELECT last_value FROM app_movement_ids))) "
        "FROM inventory_movements"
    )
    # Only now are the zones final: an import may replace the warehouses, or learn a zone after its rows.
    await connection.execute("SELECT app_recut_rollups()")
    if names := list(changed):
        names += [rollup.table.name for rollup in ROLLUPS if rollup.source in names]
        await connection.execute(f"ANALYZE {', '.join(names)}")
