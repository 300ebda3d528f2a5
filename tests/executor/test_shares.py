"""One user's flood, on a real bucket, with tools that run until the test lets them end."""

import asyncio
import threading
import uuid
from types import SimpleNamespace

import pytest

from stockwise.executor.breadth import is_broad
from stockwise.executor.shares import Shares
from stockwise.executor.warehouse.names.finding import Finder
from stockwise_shared._internal.bus import in_flight
from stockwise_shared._internal.bus.in_flight import InFlight, TooMany
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.exports import ExportRequest
from stockwise_shared._internal.identity.signing import Verifier
from tests.fixtures.executor import person
from tests.fixtures.polling import eventually

REPORT, LOOKUP = {"by": "batch"}, {"sku": "X1"}


class Held:
    def __init__(self):
        self.running, self.end = [], asyncio.Event()

    async def run(self, call):
        self.running.append(call)
        await self.end.wait()

    async def reach(self, count):
        await asyncio.to_thread(eventually, lambda: len(self.running) >= count)


@pytest.fixture
async def site(nats_server, make_executor, keys, monkeypatch):
    monkeypatch.setattr(in_flight, "WAIT_S", 0.05)
    monkeypatch.setattr("stockwise.executor.shares._DIRECT_WAIT_S", 0.05)
    monkeypatch.setattr("stockwise.executor.shares._GRANTED_WAIT_S", 0.05)
    held, suffix = Held(), uuid.uuid4().hex
    tools = SimpleNamespace(direct=held.run, granted=held.run, export=held.run)

    def call(user, arguments, granted=False):
        who = person(user=user + suffix)
        credential = keys.grant(who, "same") if granted else keys.token(who.role, who.user)
        fields = {"tool": "queryInventory", "arguments": arguments, "deadline": after(60)}
        return ToolCall(credential=credential, question_id="same", id="1", **fields)

    async with nats_server.connect("executor") as connection:
        bucket = await connection.jetstream().key_value("in_flight")

        def replica(**settings):
            own, grants = make_executor(**settings), Verifier(keys.grant_public_key)
            shares = Shares(own.settings, tools, tools, own.tokens, grants, ["queryInventory"])
            shares.in_flight = InFlight(bucket)
            return shares

        yield SimpleNamespace(held=held, call=call, replica=replica, bucket=bucket)
        held.end.set()


async def test_a_users_limit_holds_across_replicas_and_spares_other_users(site):
    one, two = site.replica(in_flight_per_user=3), site.replica(in_flight_per_user=3)
    flood = [asyncio.create_task(shares.direct(site.call("flood", LOOKUP))) for shares in (one, two) * 5]
    await asyncio.to_thread(eventually, lambda: sum(task.done() for task in flood) == 7)
    assert {(task.exception().status, task.exception().retry_after_s) for task in flood if task.done()} == {(429, 2)}
    with pytest.raises(TooMany):
        await one.export(ExportRequest(call=site.call("flood", LOOKUP), format="csv"))
    other = asyncio.create_task(one.direct(site.call("other", LOOKUP)))
    await site.held.reach(4)
    site.held.end.set()
    await asyncio.wait([*flood, other])
    await asyncio.gather(*(two.direct(site.call("flood", LOOKUP)) for _ in range(3)))
    assert len(site.held.running) == 7


async def test_a_users_reports_take_turns_and_their_lookups_do_not_wait(site):
    shares = site.replica()
    running = [asyncio.create_task(shares.direct(site.call("flood", REPORT)))]
    await site.held.reach(1)
    for second in (shares.direct(site.call("flood", REPORT)), shares.granted(site.call("flood", REPORT, granted=True))):
        with pytest.raises(TooMany):
            await second
    running += [asyncio.create_task(shares.direct(site.call(*one))) for one in (("flood", LOOKUP), ("other", REPORT))]
    await site.held.reach(3)
    site.held.end.set()
    await asyncio.gather(*running)


async def test_with_no_limit_for_users_reports_still_leave_workers_for_lookups(site):
    shares = site.replica(rate_per_minute=0, in_flight_per_user=1, executor_concurrency=4)
    calls = [asyncio.create_task(shares.direct(site.call("flood", one))) for one in [REPORT] * 6 + [LOOKUP] * 2]
    await site.held.reach(4)
    assert [call.arguments for call in site.held.running] == [REPORT, REPORT, LOOKUP, LOOKUP]
    site.held.end.set()
    await asyncio.gather(*calls)


async def test_a_place_that_comes_free_or_lapses_goes_to_the_next_in_line(site, monkeypatch):
    monkeypatch.setattr(in_flight, "WAIT_S", 60)
    places, user = InFlight(site.bucket), uuid.uuid4().hex
    await places.take(user, "killed", 1, after(0.1))
    second, third = (asyncio.create_task(places.take(user, name, 1, after(60))) for name in ("second", "third"))
    await second
    assert not third.done()
    await InFlight(site.bucket).give_back(user, "second")
    await third


async def test_reports_leave_connections_for_lookups(make_executor):
    executor, held = make_executor(), Held()
    runner = executor.tools._runner

    def start(broad):
        work = runner.transaction(person(), 60, runner.warehouse.snapshot, lambda *_: held.run(broad), broad=broad)
        return asyncio.create_task(work)

    reports = [start(True) for _ in range(runner.warehouse.connections)]
    await held.reach(runner.warehouse.connections // 2)
    lookup = start(False)
    await held.reach(runner.warehouse.connections // 2 + 1)
    assert held.running[-1] is False
    held.end.set()
    await asyncio.wait([*reports, lookup])


@pytest.mark.parametrize(
    ("arguments", "broad"),
    [
        ({"warehouse": "W", "sku": []}, True),
        ({"order_no": "SO-1"}, False),
        ({"where": [{"field": "product", "value": ["X1"]}]}, False),
        ({"where": [{"field": "product", "op": "is_not", "value": ["X1"]}]}, True),
        ({"where": [{"field": "product", "query": {}}]}, True),
        ({"where": [7, {"field": []}]}, True),
    ],
)
def test_a_call_is_broad_unless_it_names_a_thing(arguments, broad):
    assert is_broad("queryMeasures", arguments) is broad


async def test_a_long_question_is_searched_while_other_calls_go_on(make_executor, monkeypatch):
    executor, searching, go_on, find = make_executor(), threading.Event(), threading.Event(), Finder.find

    def slowly(finder):
        searching.set()
        assert go_on.wait(30), "the short question never got its turn"
        return find(finder)

    monkeypatch.setattr(Finder, "find", slowly)
    long = asyncio.create_task(executor.call("resolveEntities", text="stock " * 333))
    await asyncio.to_thread(searching.wait)
    monkeypatch.setattr(Finder, "find", find)
    assert (await executor.call("resolveEntities", text="stock")).code == 0
    assert not long.done()
    go_on.set()
    assert (await long).code == 0
