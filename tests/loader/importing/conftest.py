import asyncpg
import pytest

from stockwise.loader.importing import load_tables
from stockwise.loader.importing.files import import_path
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets.options import Options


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

    async def __call__(self, content, name="export.csv", **options):
        path = self.write(content, name) if isinstance(content, str | bytes) else content
        return await import_path(self.url, path, Options(**options))

    async def refusal(self, content, name="export.csv", **options):
        with pytest.raises(StockwiseError) as refused:
            await self(content, name, **options)
        return str(refused.value)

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


@pytest.fixture
async def importer(importer_database, tmp_path):
    await load_tables(importer_database[0].url("loader"), {})
    return Importer(*importer_database, tmp_path)
