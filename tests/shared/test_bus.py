"""Requests, work queues and buckets, through a real server and under each service's own login."""

import asyncio
from contextlib import asynccontextmanager, nullcontext

import pytest

from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.delivery import TryLater
from stockwise_shared._internal.bus.health import Ping, Pong
from stockwise_shared._internal.bus.requests import Refused, Unreachable, after, request
from stockwise_shared._internal.bus.service import BACKLOG, Bus
from stockwise_shared._internal.bus.watching import following
from stockwise_shared._internal.contracts.routing import RouteQuery
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import AuditEvent
from tests.fixtures.polling import eventually


@pytest.fixture
def server(make_nats):
    made = make_nats()
    yield made
    made.stop()


@asynccontextmanager
async def running(bus):
    app = bus.app(nullcontext)
    async with app.lifespan_context():
        await app.start()
        try:
            yield bus
        finally:
            await app.stop()


def bus_of(server, login):
    return Bus(login, server.bus_settings(login))


def event(step="asked"):
    fields = {"frontend": "kiosk", "question_id": "q", "kind": "asked", "user": "u", "role": "admin", "trace_id": "t"}
    return AuditEvent(step=step, at=after(0), **fields)


async def dead_letter(server):
    async with server.connect() as admin:
        letters = await admin.jetstream().subscribe(f"{subjects.DEAD}.>", ordered_consumer=True)
        return await letters.next_msg(30)


async def test_a_request_gets_its_reply_or_a_refusal_that_names_the_cause(server):
    async def route(query: RouteQuery) -> Pong:
        if query.text == "refuse":
            raise StockwiseError("Not today.")
        if query.text == "crash":
            raise KeyError("private")
        return Pong()

    router = bus_of(server, "router")
    router.serve(subjects.ROUTE, route)
    async with running(router), server.connect("gateway") as gateway:

        async def ask(message):
            return await request(gateway, subjects.ROUTE, message, Pong, after(30), 10)

        assert await ask(RouteQuery(token="t", text="fine")) == Pong()
        assert await request(gateway, subjects.ping("router"), Ping(), Pong, after(30), 10) == Pong()
        for message, status, words in [
            (RouteQuery(token="t", text="refuse"), 400, "Not today"),
            (RouteQuery(token="t", text="crash"), 500, "Its log has the cause"),
            (Ping(), 400, "token: Field required"),
        ]:
            with pytest.raises(Refused, match=words) as refused:
                await ask(message)
            assert refused.value.status == status


async def test_requests_beyond_the_backlog_are_refused_while_the_rest_still_wait(server):
    go_on = asyncio.Event()

    async def route(query: Ping) -> Pong:
        await go_on.wait()
        return Pong()

    router = bus_of(server, "router")
    router.serve(subjects.ROUTE, route, workers=4)
    async with running(router), server.connect("gateway") as gateway:
        sent = [
            asyncio.create_task(request(gateway, subjects.ROUTE, Ping(), Pong, after(60), 60))
            for _ in range(BACKLOG + 100)
        ]
        early, _ = await asyncio.wait(sent, return_when=asyncio.FIRST_COMPLETED)
        go_on.set()
        replies = await asyncio.gather(*sent, return_exceptions=True)
    assert all(task.exception().retry_after_s for task in early)
    assert replies.count(Pong()) >= BACKLOG
    assert all(reply == Pong() or "too much work" in str(reply) for reply in replies)


async def test_a_service_stops_cleanly_while_nats_is_down(server):
    async with running(bus_of(server, "router")) as router:
        connection = router.connection
        server.kill()
        await asyncio.to_thread(eventually, lambda: connection.is_reconnecting)
    assert connection.is_closed


async def test_a_request_that_nothing_serves_ends_at_its_deadline(server):
    async with server.connect("gateway") as gateway:
        with pytest.raises(Unreachable):
            await request(gateway, subjects.ping("router"), Ping(), Pong, after(0.3), 1)


async def test_a_message_stored_before_its_consumer_starts_is_worked_until_it_succeeds(server):
    attempts, done = [], asyncio.Event()

    async def store(message: AuditEvent) -> None:
        attempts.append(message.step)
        if len(attempts) == 1:
            raise TryLater("The database is down.")
        done.set()

    async with running(bus_of(server, "router")) as router:
        await router.record(event())
    audit = bus_of(server, "audit")
    audit.consume(streams.AUDIT, store, workers=4)
    async with running(audit):
        await asyncio.wait_for(done.wait(), 30)
    async with server.connect() as admin:
        assert (await admin.jetstream().stream_info("AUDIT")).state.messages == 0
    assert attempts == ["asked", "asked"]


@pytest.mark.parametrize(("body", "reason"), [(b"\xff{", "Not a valid AuditEvent"), (None, "KeyError")])
async def test_a_poison_message_ends_in_the_dead_letters(server, body, reason):
    async def store(message: AuditEvent) -> None:
        raise KeyError(message.step)

    body = body or event().model_dump_json().encode()
    audit = bus_of(server, "audit")
    audit.consume(streams.AUDIT, store, workers=4)
    async with running(audit), server.connect() as admin:
        await admin.jetstream().publish(subjects.AUDIT_EVENT, body)
        letter = await dead_letter(server)
    assert letter.data == body
    assert reason in letter.headers["Stockwise-Reason"]


async def test_a_message_that_waits_for_a_worker_is_kept_from_being_delivered_again(server):
    worked, go_on = [], asyncio.Event()

    async def store(message: AuditEvent) -> None:
        worked.append(message.step)
        await go_on.wait()

    audit = bus_of(server, "audit")
    audit.consume(streams.AUDIT, store, workers=2)
    async with running(audit), server.connect() as admin:
        renewals = await admin.subscribe("$JS.ACK.AUDIT.audit.1.3.>")
        for step in "abc":
            await admin.jetstream().publish(subjects.AUDIT_EVENT, event(step).model_dump_json().encode())
        try:
            assert (await renewals.next_msg(30)).data == b"+WPI"
            assert worked == ["a", "b"]
        finally:
            go_on.set()


async def test_a_bucket_is_followed_across_a_restart_and_no_entry_is_taken_twice(server):
    taken = asyncio.Queue()

    async def next_taken():
        entry = await asyncio.wait_for(taken.get(), 30)
        return entry.key, entry.value

    async with running(bus_of(server, "executor")) as executor, running(bus_of(server, "agent")) as agent:
        written = await executor.bucket(streams.CATALOG)
        await written.put("old", b"1")
        async with following(await agent.bucket(streams.CATALOG), ">", taken.put_nowait):
            assert await next_taken() == ("old", b"1")
            server.stop()
            server.start()
            await asyncio.to_thread(eventually, lambda: executor.connection.stats["reconnects"])
            await written.put("new", b"2")
            assert await next_taken() == ("new", b"2")
            await written.delete("old")
            assert await next_taken() == ("old", b"")
