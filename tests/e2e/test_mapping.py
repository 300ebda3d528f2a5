"""A whole stack on another system's database, which is not there yet when the stack starts."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from tests.fixtures.polling import eventually, finish

MAPPING = """
credential_key: wms
timezone: Asia/Shanghai
tables:
  inventory: SELECT 'MAIN' AS warehouse_code, id AS sku_code, qty AS quantity FROM items
  products: SELECT id AS sku_code, title AS name FROM items
"""


def test_questions_are_answered_live_once_the_database_is_there(make_stack, mariadb_server):
    theirs = mariadb_server.make_database()
    late = theirs.name + "_late"
    stack = make_stack(mapping="wms.yaml", tool_timeout_ms=20_000, secret_wms=theirs.url() + "_late")
    (stack.folder / "wms.yaml").write_text(MAPPING)

    def others_are_up():
        with suppress(httpx.TransportError):
            services = stack.http.get("/readyz").json()["services"]
            return services["router"] and services["agent"] and "cannot be reached" in stack.log

    with ThreadPoolExecutor(1) as thread:
        starting = thread.submit(stack.start)
        try:
            eventually(others_are_up, 240)
            assert stack.ask("How much barley do we have?")["status"] == "unavailable"
            finish(
                theirs.execute(
                    f"CREATE DATABASE {late}",
                    f"CREATE TABLE {late}.items AS SELECT 4711 AS id, 'barley' AS title, 1234 AS qty",
                )
            )
            starting.result()

            assert "1,234 units on hand" in stack.ask("How much barley do we have?")["text"]
            assert stack.ask("Which batches expire this week?")["status"] == "unsupported"
            assert "inventory: 1 row, quantity 1,234" in stack.run("mapping", "check", "wms.yaml").stdout
            assert mariadb_server.password not in stack.log
        finally:
            stack.stop()
