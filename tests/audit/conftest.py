"""The audit service in this process, on a real bus and a database of its own."""

import asyncio
import uuid
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta

import asyncpg
import pytest

from stockwise.audit.app import build
from stockwise.audit.settings import AuditSettings
from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.requests import after, request
from stockwise_shared._internal.contracts.reviews import QUESTIONS, QuestionList, QuestionSearch, Review
from stockwise_shared.messages import Answer, AuditEvent, CallSummary


class Audit:
    def __init__(self, server, database, keys, admin, gateway, exits):
        self.server, self.database, self.keys, self.admin = server, database, keys, admin
        self._gateway, self._exits = gateway, exits

    def settings(self, **settings):
        own = {"audit_database_url": self.database.url("audit"), "token_public_key": self.keys.token_public_key}
        return AuditSettings(**dict(self.server.bus_settings("audit")), **own | settings)

    @asynccontextmanager
    async def running(self, **settings):
        app = build(self.settings(**settings))
        async with app.lifespan_context():
            await app.start()
            try:
                yield
            finally:
                await app.stop()

    async def start(self, **settings):
        await self._exits.enter_async_context(self.running(**settings))

    def event(self, kind, id=None, step=None, ago=timedelta(), **fields):
        defaults = {"frontend": "kiosk", "user": "ana", "role": "operator", "trace_id": "t", "step": step or kind}
        return AuditEvent(
            kind=kind, question_id=id or uuid.uuid4().hex, at=datetime.now(UTC) - ago, **defaults | fields
        )

    def call(self, tool, id=None, code=0, elapsed_ms=5, detail=None, **fields):
        detail = {"arguments": {}, "budget_ms": 1500, "message": "", "data": {}, **(detail or {})}
        return self.event(
            "called", id, f"call.{tool}", tool=tool, code=code, elapsed_ms=elapsed_ms, detail=detail, **fields
        )

    def question(self, id, text, status="answered", tools=(), session=None, asked=None, **fields):
        """The events of a whole question. With no status, it never got an answer."""
        detail = {"text": text, "session_id": session or id, **(asked or {})}
        events = [self.event("asked", id, detail=detail, **fields), *(self.call(tool, id, **fields) for tool in tools)]
        if status:
            calls = [CallSummary(id="1", tool=tool, arguments={}, code=0, elapsed_ms=5) for tool in tools]
            answer = Answer(
                id=id, session_id="s", status=status, text="12", calls=calls, planner="builtin", trace_id="t"
            )
            detail = {"answer": answer.model_dump(mode="json")}
            events.append(self.event("answered", id, "answer", elapsed_ms=20, detail=detail, **fields))
        return events

    async def send(self, *events):
        for event in events:
            await self.admin.jetstream().publish(subjects.AUDIT_EVENT, event.model_dump_json().encode())

    async def waiting(self):
        return (await self.admin.jetstream().stream_info(streams.AUDIT.stream)).state.messages

    async def store(self, *events):
        """Returns once the queue is empty."""
        await self.send(*events)
        async with asyncio.timeout(120):
            while await self.waiting():  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def request(self, subject, message, reply):
        return await request(self._gateway, subject, message, reply, after(60), 30)

    async def review(self, subject, reply, role="admin", **fields):
        return await self.request(subject, Review(token=self.keys.token(role), **fields), reply)

    async def search(self, **filters):
        return await self.request(QUESTIONS, QuestionSearch(token=self.keys.token("admin"), **filters), QuestionList)

    async def query(self, sql, role="audit"):
        connection = await asyncpg.connect(self.database.url(role))
        try:
            return [tuple(row) for row in await connection.fetch(sql)]
        finally:
            await connection.close()


@pytest.fixture
async def audit(make_nats, database, keys):
    """Not started yet."""
    server = make_nats()
    async with AsyncExitStack() as exits:
        exits.callback(server.stop)
        admin, gateway = [await exits.enter_async_context(server.connect(login)) for login in ("admin", "gateway")]
        yield Audit(server, database, keys, admin, gateway, exits)
