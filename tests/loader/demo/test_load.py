import asyncpg

from stockwise.loader import demo
from stockwise_shared._internal.database.tables import TABLES


async def test_the_demo_loads_with_every_table_and_column_recorded(database):
    url = database.url("loader")
    await demo.load(url, demo.PINNED_NOW)
    connection = await asyncpg.connect(url)
    try:
        recorded = dict(await connection.fetch("SELECT table_name, columns FROM app_loaded_tables"))
        for name, rows in demo.generate(demo.PINNED_NOW).items():
            assert await connection.fetchval(f"SELECT count(*) FROM {name}") == len(rows)
            assert set(recorded[name]) == set(TABLES[name].c.keys())
        last = await connection.fetchval("SELECT max(movement_id) FROM inventory_movements")
        assert await connection.fetchval("SELECT nextval('app_movement_ids')") > last
    finally:
        await connection.close()
