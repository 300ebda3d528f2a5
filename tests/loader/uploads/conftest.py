"""The loader and the gateway in this process, on a real bus and a database of their own."""

import asyncio
from contextlib import asynccontextmanager

import asyncpg
import httpx
import pytest

from stockwise.gateway.app import create
from stockwise.gateway.settings import GatewaySettings
from stockwise.loader.app import build
from stockwise.loader.importing import load_tables
from stockwise.loader.settings import LoaderSettings
from stockwise_shared._internal.bus import subjects
from stockwise_shared.messages import AuditEvent

STOCK = "Warehouse,SKU,Name,Qty,Brand\nLeeds,A1,Tea,10,Hexa\nLeeds,B2,Rice,20,Orbo\nLeeds,C3,Salt,30,Orbo\n"
QUIET_S = 0.3


class Loader:
    def __init__(self, http, connection, folder, url, events):
        self.http, self.connection, self.folder, self.url, self.events = http, connection, folder, url, events

    async def send(self, files):
        """Uploads as the page does, and returns the import once it has a plan or is refused."""
        files = {name: content.encode() if isinstance(content, str) else content for name, content in files.items()}
        listed = [{"name": name, "size": len(content)} for name, content in files.items()]
        begun = (await self.http.post("/v1/imports", json={"files": listed})).raise_for_status().json()
        for number, content in enumerate(files.values()):
            for part, start in enumerate(range(0, len(content), 500_000)):
                address = f"/v1/imports/{begun['id']}/files/{number}/{part}"
                (await self.http.put(address, content=content[start : start + 500_000])).raise_for_status()
        return await self.do("plan", begun)

    async def start(self, job, found, **more):
        return await self.http.post(f"/v1/imports/{found['id']}/{job}", json={"round": found["round"], **more})

    async def do(self, job, found, **more):
        assert (reply := await self.start(job, found, **more)).status_code == 202, reply.text
        return await self.ended(found)

    async def ended(self, found):
        async def fetch():
            now = (await self.http.get(f"/v1/imports/{found['id']}")).json()
            return not now["job"] and now

        return await self.until(fetch)

    async def imported(self, content=STOCK, name="stock.csv"):
        found = await self.do("apply", await self.send({name: content}))
        assert found["state"] == "imported", found
        return found

    async def history(self):
        return (await self.http.get("/v1/imports")).json()

    async def stock(self):
        return dict(await self.connection.fetch("SELECT sku_code, sum(quantity) FROM inventory GROUP BY 1"))

    async def audited(self, last):
        """The actions with their users and codes, once `last` is among them."""
        await self.until(lambda: any(event.tool == last for event in self.events))
        return [(event.tool, event.user, event.code) for event in self.events]

    async def until(self, check):
        async with asyncio.timeout(60):
            while True:
                if found := await result if asyncio.iscoroutine(result := check()) else result:
                    return found
                await asyncio.sleep(0.05)


@asynccontextmanager
async def running(app):
    async with app.lifespan_context():
        await app.start()
        try:
            yield
        finally:
            await app.stop()


@pytest.fixture(scope="module")
async def services(make_nats, make_database, keys, tmp_path_factory):
    server, url, folder = make_nats(), make_database().url("loader"), tmp_path_factory.mktemp("incoming")
    settings = LoaderSettings(
        **dict(server.bus_settings("loader")),
        token_public_key=keys.token_public_key,
        loader_database_url=url,
        upload_limit_mb=1,
        watch_folder=folder,
        watch_quiet_s=QUIET_S,
    )
    gateway, events = create(GatewaySettings(**dict(server.bus_settings("gateway")))), []

    async def note(message):
        events.append(AuditEvent.model_validate_json(message.data))

    async with (
        server.connect() as admin,
        running(build(settings)),
        gateway.router.lifespan_context(gateway),
        httpx.AsyncClient(transport=httpx.ASGITransport(gateway), base_url="http://gateway") as http,
    ):
        await admin.subscribe(subjects.AUDIT_EVENT, cb=note)
        connection = await asyncpg.connect(url)
        yield Loader(http, connection, folder, url, events)
        await connection.close()
    server.stop()


@pytest.fixture
async def loader(services, keys):
    await load_tables(services.url, {})
    await services.connection.execute("TRUNCATE app_imports, app_import_parts, app_feeds, app_kept_plans")
    services.events.clear()
    services.http.headers = {"Authorization": f"Bearer {keys.token('admin', 'ada')}"}
    return services
