"""Another system's database, on each kind of server, with the types and gaps that such systems have."""

import itertools
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any

import asyncpg
import pytest

from stockwise.loader.demo import PINNED_NOW
from tests.fixtures.executor import Executor
from tests.fixtures.mapped import write_mapping

_numbers = itertools.count(1)


@dataclass(frozen=True)
class PostgresDatabase:
    server: Any
    name: str

    def url(self, login="reader"):
        return self.server.url("postgres" if login == "admin" else login, self.name)

    async def execute(self, *statements):
        connection = await asyncpg.connect(self.url("admin"))
        try:
            return [await connection.fetch(statement) for statement in statements][-1]
        finally:
            await connection.close()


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

        async def make(url, selects, timezone="Asia/Shanghai", **settings):
            mapping = write_mapping(tmp_path / f"{next(_numbers)}.yaml", url, selects, timezone)
            return await stack.enter_async_context(Executor(ours, keys, mapping=mapping, now=PINNED_NOW, **settings))

        yield make
