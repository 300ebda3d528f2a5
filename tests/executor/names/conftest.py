import pytest

from stockwise.loader import column_access
from stockwise.loader.importing import load_tables
from stockwise.loader.importing.transaction import importing
from stockwise_shared.messages import Role
from tests.executor.names.company import ROWS
from tests.fixtures.executor import Executor


@pytest.fixture(scope="session")
async def company(make_database, keys):
    database = make_database()
    await load_tables(database.url("loader"), ROWS)
    async with importing(database.url("loader")) as connection:
        await column_access.set_access(connection, "Brand", None, [Role.CUSTOMER], opened=True)
    async with Executor(database, keys) as opened:
        yield opened
