import pytest

from stockwise.loader.importing import load_tables
from tests.executor.query.random_warehouse import OPENED, stored
from tests.executor.small_warehouse import query


@pytest.fixture(scope="session")
def load(make_database):
    """Gives a database of our own that holds a random warehouse."""

    async def load_(world):
        database = make_database()
        await load_tables(database.url("loader"), stored(world))
        for (table, header), roles in OPENED.items():
            where = f"table_name = '{table}' AND header = '{header}'"
            await query(database, f"UPDATE app_user_columns SET roles = '{{{','.join(roles)}}}' WHERE {where}")
        return database

    return load_
