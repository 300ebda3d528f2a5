from contextlib import AsyncExitStack, asynccontextmanager

import asyncpg
import pytest

from stockwise.loader.importing import Answers, OpenQuestions, import_path, load_tables, preview, transaction
from stockwise_shared._internal.errors import StockwiseError


class Importer:
    """Writes files, imports them, and reads the tables back."""

    def __init__(self, database, connection, folder):
        self.database, self.connection, self.folder = database, connection, folder
        self.url = database.url("loader")

    def write(self, content, name="export.csv"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    async def __call__(self, content, name="export.csv", *, dry_run=False, now=None, **answers):
        path = self.write(content, name) if isinstance(content, str | bytes) else content
        return await (preview if dry_run else import_path)(self.url, path, Answers(**answers), now=now)

    async def refusal(self, content, name="export.csv", **answers):
        with pytest.raises(StockwiseError) as refused:
            await self(content, name, **answers)
        return str(refused.value)

    async def following(self, flags, content, name="export.csv", *, now=None, **answers):
        """Imports a file that has one question, by the choice that has these flags. Returns the question."""
        with pytest.raises(OpenQuestions) as stopped:
            await self(content, name, now=now, **answers)
        (question,) = stopped.value.plan.questions
        offered = {choice.answers.flags(): choice.answers for choice in question.choices}
        assert flags in offered, str(question)
        await self(content, name, now=now, **dict(offered[flags].over(Answers(**answers))))
        return f"{question.place}: {question.text}"

    async def rows(self, query):
        """Each row as its values' text, split by spaces, with - for NULL."""
        found = await self.connection.fetch(query)
        return sorted(" ".join("-" if value is None else str(value) for value in row) for row in found)

    async def stock(self, columns="sku_code, quantity"):
        return await self.rows(f"SELECT {columns} FROM inventory")

    async def recorded(self):
        return dict(await self.connection.fetch("SELECT table_name, columns FROM app_loaded_tables"))


@pytest.fixture(scope="session")
async def importer_database(make_database):
    database = make_database()
    connection = await asyncpg.connect(database.url("loader"))
    yield database, connection
    await connection.close()


@pytest.fixture(scope="session")
async def warm_session(importer_database):
    """One session for import after import. A new one spends most of a small import on filling its caches."""
    url, fresh, idle = importer_database[0].url("loader"), transaction.session, []

    @asynccontextmanager
    async def session(loader_url):
        if loader_url != url:
            async with fresh(loader_url) as connection:
                yield connection
            return
        connection = idle.pop() if idle else await opened.enter_async_context(fresh(url))
        try:
            yield connection
        finally:
            if not connection.is_closed():
                await connection.execute("ROLLBACK" if connection.is_in_transaction() else "DISCARD TEMP")
                idle.append(connection)

    async with AsyncExitStack() as opened:
        yield session


@pytest.fixture
async def importer(importer_database, warm_session, monkeypatch, tmp_path):
    monkeypatch.setattr(transaction, "session", warm_session)
    await load_tables(importer_database[0].url("loader"), {})
    return Importer(*importer_database, tmp_path)
