"""Executors for the read tools' tests. A test that takes `executor` or `executor_on` runs once for each backend."""

from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from stockwise.loader import demo as demo_data
from stockwise.loader.importing import load_tables
from stockwise_shared._internal.database import tables
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.text.phrases import language_of
from tests.fixtures.executor import Executor
from tests.fixtures.mapped import map_rows

BACKENDS = ["own", "mapped"]


class Reader(Executor):
    async def ask(self, tool, who=None, /, *, code=0, **arguments):
        """Calls in both languages, so that both sentences must render, and returns the English result."""
        english, chinese = [await self.call(tool, who, language=name, **arguments) for name in ("en", "zh")]
        assert (english.code, chinese.code) == (code, code), (english.message, chinese.message)
        assert language_of(chinese.message) == "zh"
        assert "None" not in english.message + chinese.message
        return english


@pytest.fixture(scope="session", params=BACKENDS)
def backend(request):
    """`own` is Stockwise's tables on PostgreSQL. `mapped` is the same rows in MariaDB, read through a mapping."""
    return request.param


@pytest.fixture(scope="session")
def open_reader(backend, make_database, keys, request, tmp_path_factory):
    mariadb_server = request.getfixturevalue("mariadb_server") if backend == "mapped" else None
    spare = []

    @asynccontextmanager
    async def open_(rows, **settings):
        # Loading replaces all that a database held, and is much quicker than making a new one.
        database = spare.pop() if spare else make_database()
        settings.setdefault("now", demo_data.PINNED_NOW)
        if mariadb_server:
            settings["mapping"] = await map_rows(mariadb_server, rows, tmp_path_factory.mktemp("mapping") / "wms.yaml")
        else:
            await load_tables(database.url("loader"), rows)
        async with Reader(database, keys, **settings) as reader:
            yield reader
        spare.append(database)

    return open_


@pytest.fixture(scope="session")
def demo_rows():
    return demo_data.generate(demo_data.PINNED_NOW)


@pytest.fixture(scope="session")
def demo(demo_rows):
    """The demo's rows by table, to work figures out from: with every column, and without the deleted ones."""

    def whole(table, row):
        return {c.name: meaning_of(c).default if row.get(c.name) is None else row[c.name] for c in table.c}

    return {
        name: [whole(tables.metadata.tables[name], row) for row in rows if not row.get("is_deleted")]
        for name, rows in demo_rows.items()
    }


@pytest.fixture(scope="session")
async def executor(open_reader, demo_rows):
    """On the demo data at PINNED_NOW. It is shared, so nothing may be written through it."""
    async with open_reader(demo_rows) as reader:
        yield reader


@pytest.fixture
async def executor_on(open_reader):
    """`await executor_on({table: rows}, now=...)`, with rows as `load_tables` takes them."""
    async with AsyncExitStack() as stack:

        async def make(rows, **settings):
            return await stack.enter_async_context(open_reader(rows, **settings))

        yield make
