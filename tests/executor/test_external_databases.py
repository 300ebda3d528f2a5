"""Sessions on another system's PostgreSQL or MySQL."""

import ssl

import pytest
from sqlalchemy import text

from stockwise.executor.warehouse import external_databases
from stockwise_shared.messages import Code
from tests.executor.small_warehouse import query
from tests.fixtures.certificates import self_signed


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


async def test_mysqls_own_certificates_are_trusted_where_python_verifies_strictly(
    mariadb_server, tmp_path, monkeypatch
):
    usual = ssl.create_default_context

    def as_from_python_3_13(*arguments, **named):
        context = usual(*arguments, **named)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    async def cipher(options):
        engine = external_databases.engine(external_databases.url_in(f"{url}?{options}"))
        try:
            return (await read(engine, "SHOW STATUS LIKE 'Ssl_cipher'"))[0]["Value"]
        finally:
            await engine.dispose()

    monkeypatch.setattr(ssl, "create_default_context", as_from_python_3_13)
    url, authority = mariadb_server.make_database().url(), mariadb_server.authority
    assert await cipher(f"ssl_ca={authority}&ssl_check_hostname=false")
    for options in (f"ssl_ca={authority}", f"ssl_ca={self_signed(tmp_path)[0]}&ssl_check_hostname=false"):
        with pytest.raises(Exception, match="CERTIFICATE_VERIFY_FAILED"):
            await cipher(options)
