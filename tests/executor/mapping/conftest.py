"""Another system's database, on each kind of server, with the types and gaps that such systems have."""

import itertools
from contextlib import AsyncExitStack

import pytest

from stockwise.loader.demo import PINNED_NOW
from tests.fixtures.executor import Executor
from tests.fixtures.mapped import PostgresDatabase, write_mapping

_numbers = itertools.count(1)


@pytest.fixture(params=["postgresql", "mariadb"])
def kind(request):
    return request.param


@pytest.fixture(scope="session")
async def their_postgres(postgres_server, make_database):
    await postgres_server.execute("CREATE DATABASE theirs")
    return PostgresDatabase(postgres_server, "theirs")


@pytest.fixture
async def theirs(kind, their_postgres, mariadb_server):
    """An empty database. Its `reader` may SELECT from whatever is made in it."""
    if kind == "mariadb":
        return mariadb_server.make_database()
    await their_postgres.execute(
        "DROP SCHEMA public CASCADE",
        "CREATE SCHEMA public",
        "GRANT USAGE ON SCHEMA public TO public",
        "ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO stockwise_reader",
    )
    return their_postgres


@pytest.fixture(scope="session")
def ours(make_database):
    return make_database()


@pytest.fixture
async def live(ours, keys, tmp_path):
    """`await live(url, {table: SELECT})` is an executor on that mapping."""
    async with AsyncExitStack() as stack:

        async def make(url, selects, timezone="Asia/Shanghai", user_columns=None, **settings):
            mapping = write_mapping(tmp_path / f"{next(_numbers)}.yaml", url, selects, timezone, user_columns)
            return await stack.enter_async_context(Executor(ours, keys, mapping=mapping, now=PINNED_NOW, **settings))

        yield make
