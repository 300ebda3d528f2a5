"""Executors in this process, on a real NATS and PostgreSQL of their own."""

import asyncio
import os
import uuid
from contextlib import asynccontextmanager
from unittest import mock

import pytest
from faststream import TestApp

from stockwise.cli.local.ports import free_port
from stockwise.executor import app
from stockwise.executor.settings import ExecutorSettings
from stockwise.executor.sources import messages
from stockwise_shared._internal.bus import requests, subjects
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared.messages import ToolResult
from tests.fixtures.api import Api

SECRET = "tok-5f1c9e7a42"
LOGIN = "login:open sesame"


def parameters(*required, **optional):
    """Text parameters that are required, and others with their type or schema."""
    others = {name: {"type": one} if isinstance(one, str) else one for name, one in optional.items()}
    properties = {name: {"type": "string"} for name in required} | others
    return {"type": "object", "properties": properties, "required": list(required)}


def entry(source_id, type, connection, **fields):
    fields = {"description": f"Test rows of {source_id}.", "timeout_ms": 20_000, "cache_s": 0, **fields}
    return {"source_id": source_id, "type": type, "connection": connection, **fields}


async def until(holds):
    async with asyncio.timeout(60):
        while not (value := await holds()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return value


class Site:
    def __init__(self, server, admin, database, keys, api):
        self.server, self.admin, self.database, self.keys, self.api = server, admin, database, keys, api
        self.token = keys.token("admin")

    @asynccontextmanager
    async def executor(self, secrets=None, **settings):
        secrets = {"CARRIER": SECRET, "LOGIN": LOGIN, "UNBOUND": SECRET, **(secrets or {})}
        given = {
            **dict(self.server.bus_settings("executor")),
            "token_public_key": self.keys.token_public_key,
            "grant_public_key": self.keys.grant_public_key,
            "reader_database_url": self.database.url("reader"),
            "writer_database_url": self.database.url("writer"),
            "credential_hosts": {"carrier": [f"127.0.0.1:{self.api.server_port}"], "login": ["127.0.0.1"]},
            "source_probe_s": 0.05,
            **settings,
        }
        with mock.patch.dict(os.environ, {f"STOCKWISE_SECRET_{key}": value for key, value in secrets.items()}):
            async with TestApp(app.build(ExecutorSettings(**given))):
                yield

    async def request(self, subject, message, reply):
        return await requests.request(self.admin, subject, message, reply, requests.after(90), 90)

    async def problems(self, *entries, probe=True, upload="unused"):
        stage = messages.Stage(token=self.token, upload=upload, part=0, entries=list(entries), probe=probe)
        return [remark.text for remark in (await self.request(messages.STAGE, stage, messages.Checked)).problems]

    async def add(self, *entries, probe=True):
        upload = uuid.uuid4().hex
        assert await self.problems(*entries, probe=probe, upload=upload) == []
        await self.request(messages.COMMIT, messages.Commit(token=self.token, upload=upload, parts=1), messages.Changed)

    async def call(self, tool, token=None, /, language="en", **arguments):
        fields = {"tool": tool, "arguments": arguments, "language": language, "deadline": requests.after(90)}
        call = ToolCall(credential=token or self.keys.token(), question_id=uuid.uuid4().hex, id="1", **fields)
        return await self.request(subjects.TOOL_DIRECT, call, ToolResult)

    async def rows(self, tool, token=None, /, **arguments):
        result = await self.call(tool, token, **arguments)
        assert result.code == 0, result.message
        return result.data["rows"]

    async def bucket(self, name):
        return await self.admin.jetstream().key_value(name)


@pytest.fixture(scope="module")
async def bare_site(make_nats, make_database, keys):
    """With no executor running."""
    server = make_nats()
    with Api() as api:
        async with server.connect() as admin:
            yield Site(server, admin, make_database(), keys, api)
    server.stop()


@pytest.fixture(scope="module")
async def site(bare_site):
    async with bare_site.executor():
        yield bare_site


@pytest.fixture
def nowhere():
    """A loopback address that nothing listens on."""
    return f"127.0.0.1:{free_port()}"
