import asyncio
from contextlib import asynccontextmanager

import pytest
from faststream import TestApp

from stockwise.router import app
from stockwise.router.settings import RouterSettings
from stockwise_shared._internal.bus import requests, subjects
from stockwise_shared._internal.contracts.catalog import SOURCE_PREFIX, publish_warehouse_tools
from stockwise_shared._internal.contracts.routing import RouteQuery, ToolList
from stockwise_shared.messages import Accepted, Question, ToolSpec


def spec(name, description, kind="source", roles=("operator", "supervisor"), **fields):
    fields = {"parameters": {"type": "object"}, "timeout_ms": 1500, **fields}
    return ToolSpec(name=name, kind=kind, description=description, roles=roles, **fields)


WAREHOUSE = [
    spec("queryInventory", "Stock on hand of a product.", "query", ("customer", "operator", "supervisor")),
    spec("lockInventory", "Locks or releases stock.", "operation", ("supervisor",)),
    spec("resolveEntities", "Finds names in a text.", "system", ("customer", "operator", "supervisor")),
]


class World:
    """A NATS server of its own with a catalog in it, and routers started on request."""

    def __init__(self, server, admin, keys, database):
        self.server, self.admin, self.keys, self.database = server, admin, keys, database
        self.js = admin.jetstream()

    @asynccontextmanager
    async def router(self, **settings):
        given = {
            **dict(self.server.bus_settings("router")),
            "token_public_key": self.keys.token_public_key,
            "grant_private_key": self.keys.grant_private_key,
            "session_private_key": self.keys.token_private_key,
            "accounts_database_url": self.database.url("accounts"),
            "embedding_model": "off",
            **settings,
        }
        async with TestApp(app.build(RouterSettings(**given))):
            yield

    async def ask(self, id, token, text="How much stock?", frontend="handheld", **fields):
        async with self.server.connect(frontend) as connection:
            question = Question(id=id, token=token, text=text, **fields)
            return await requests.request(
                connection, subjects.ask(frontend), question, Accepted, requests.after(60), 20
            )

    async def route(self, text, token=None, **fields):
        query = RouteQuery(token=token or self.keys.token(), text=text, **fields)
        return await requests.request(self.admin, subjects.ROUTE, query, ToolList, requests.after(60), 20)

    async def register(self, *specs):
        """Returns once a router has taken them in."""
        catalog = await self.js.key_value("catalog")
        for one in specs:
            revision = await catalog.put(SOURCE_PREFIX + one.name, one.model_dump_json().encode())
        await self.until(None, lambda found: found.revision >= revision)

    async def until(self, text, holds, token=None):
        async with asyncio.timeout(280):
            while not holds(found := await self.route(text, token)):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return found


@pytest.fixture
async def world(make_nats, keys, database):
    server = make_nats()
    async with server.connect() as admin:
        await publish_warehouse_tools(await admin.jetstream().key_value("catalog"), WAREHOUSE)
        yield World(server, admin, keys, database)
    server.stop()
