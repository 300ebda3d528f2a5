"""Questions to registered sources, through the parser and a real executor. The figures come from plain Python."""

import uuid
from types import SimpleNamespace

import pytest

from stockwise.loader import demo
from stockwise_shared._internal.bus import requests, subjects
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.catalog import SourceSpecs
from stockwise_shared.messages import ToolResult
from tests.agent.parser import other_systems
from tests.agent.parser.conftest import Chat
from tests.executor.sources.conftest import Site
from tests.fixtures.api import Api


class Granted(Site):
    async def call(self, tool, who, /, language="en", **arguments):
        question_id = uuid.uuid4().hex
        fields = {"tool": tool, "arguments": arguments, "language": language, "deadline": requests.after(90)}
        call = ToolCall(credential=self.keys.grant(who, question_id), question_id=question_id, id="1", **fields)
        return await self.request(subjects.TOOL_CALL, call, ToolResult)


@pytest.fixture(scope="module")
async def world(make_nats, make_database, agents_executor, keys, tmp_path_factory):
    server, database, tms = make_nats(), agents_executor.database, make_database().url("loader")
    freight = await other_systems.freight_rows(database.url("loader"))
    await other_systems.fill(tms, freight)
    stock = await agents_executor.call("queryMeasures", measures=["on_hand"], by=["product"], limit=6)
    claims = other_systems.claim_rows([row["product"] for row in stock.data["rows"]])
    repairs = other_systems.write_repairs(path := tmp_path_factory.mktemp("files") / "repairs.csv")
    with Api() as api:
        api.routes["claims"] = other_systems.paged(claims)
        for name in ("trailers", "tolls", "lanes"):
            api.routes[name] = [{"place": "Gate 4", "at": "2026-01-05T23:30:00Z"}]
        async with server.connect() as admin:
            site = Granted(server, admin, database, keys, api)
            async with site.executor({"TMS": tms}, now=demo.PINNED_NOW, tool_timeout_ms=20_000):
                entries = other_systems.entries(api.url, path)
                await site.add(*entries[:4])
                await site.add(*entries[4:], probe=False)
                specs = await SourceSpecs(await site.bucket("catalog")).get(one["source_id"] for one in entries)
                yield SimpleNamespace(site=site, specs=specs, freight=freight, claims=claims, repairs=repairs)
    server.stop()


@pytest.fixture
def chat(builtin, specs, world):
    return Chat(builtin, specs, world.site, sources=world.specs)
