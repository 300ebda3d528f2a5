"""Sessions on another system's PostgreSQL."""

import pytest
from sqlalchemy import text

from stockwise.executor.warehouse import external_databases
from stockwise_shared.messages import Code
from tests.executor.small_warehouse import query


async def read(engine, sql):
    async with engine.connect() as connection:
        return [dict(row) for row in (await connection.execute(text(sql))).mappings()]


async def test_a_url_takes_the_options_of_libpq(database, tmp_path):
    url = database.url("reader")
    engine = external_databases.engine(
        external_databases.url_in(f"{url}?sslmode=disable&options=-c%20search_path%3Derp")
    )
    assert await read(engine, "SHOW search_path") == [{"search_path": "erp"}]
    await engine.dispose()

    engine = external_databases.engine(
        external_databases.url_in(f"{url}?sslmode=verify-full&sslrootcert={tmp_path}/missing.pem")
    )
    with pytest.raises(FileNotFoundError) as raised:
        await read(engine, "SELECT 1")
    assert external_databases.fault(raised.value) is Code.UNAVAILABLE


async def test_a_table_that_is_altered_is_read_as_it_now_is(database):
    engine = external_databases.engine(external_databases.url_in(database.url("loader")))
    await query(database, "CREATE TYPE mood AS ENUM ('calm')")
    await query(database, "CREATE TABLE bills AS SELECT 1 AS id")
    assert await read(engine, "SELECT * FROM bills") == [{"id": 1}]

    await query(database, "ALTER TABLE bills ADD moods mood[] DEFAULT '{calm}'")

    assert await read(engine, "SELECT * FROM bills") == [{"id": 1, "moods": ["calm"]}]
    await engine.dispose()
