import asyncio
import threading

from tests.executor.sources.conftest import entry, parameters, until


def held_by(gate):
    return lambda request: gate.wait(60) and [{"n": 1}]


async def test_three_timeouts_take_a_source_out_everywhere_until_a_probe_succeeds(bare_site):
    site, gate = bare_site, threading.Event()
    site.api.routes["slow"] = held_by(gate)
    health = await site.bucket("health")
    async with site.executor(source_probe_s=600):
        await site.add(entry("slow", "rest", {"url": f"{site.api.url}/slow"}, timeout_ms=500), probe=False)
        assert [(await site.call("slow")).code for _ in range(3)] == [504] * 3
        assert (await health.get("slow")).value
        result = await site.call("slow")
        assert (result.code, result.retryable) == (503, False)
        assert len(site.api.seen("slow")) <= 3
    async with site.executor():

        async def says(words):
            return words in (await site.call("slow")).message

        assert await says("has stopped answering")
        gate.set()
        await until(lambda: says("1 row"))


async def test_a_slow_source_keeps_to_its_limit_and_leaves_workers_for_others(bare_site):
    site, gate = bare_site, threading.Event()
    site.api.routes |= {"stuck": held_by(gate), "quick": [{"n": 2}]}
    async with site.executor(executor_concurrency=9):
        stuck, quick = (
            entry(name, "rest", {"url": f"{site.api.url}/{name}"}, concurrency=2) for name in ("stuck", "quick")
        )
        await site.add(stuck, quick, probe=False)
        calls = [asyncio.create_task(site.call("stuck")) for _ in range(20)]

        async def settled():
            return sum(call.done() for call in calls) == 14 and len(site.api.seen("stuck")) == 2

        await until(settled)
        assert await site.rows("quick") == [{"n": 2}]
        gate.set()
        assert sorted(result.code for result in await asyncio.gather(*calls)) == [0] * 6 + [503] * 14


async def test_results_are_joined_shared_and_outdated_by_a_changed_entry(bare_site):
    site, gate = bare_site, threading.Event()
    site.api.routes["rates"] = held_by(gate)
    rates = entry("rates", "rest", {"url": f"{site.api.url}/rates"}, cache_s=600, parameters=parameters(lane="string"))
    async with site.executor():
        await site.add(rates, probe=False)
        calls = asyncio.gather(*(site.rows("rates", lane="A") for _ in range(10)))
        await until(lambda: asyncio.sleep(0.2, site.api.seen("rates")))
        gate.set()
        await calls
    async with site.executor():
        assert " s ago)." in (await site.call("rates", lane="A")).message
        assert len(site.api.seen("rates")) == 1
        assert not (await site.call("rates", lane="B")).data["cached"]
        await site.add({**rates, "cache_s": 1}, probe=False)
        assert not (await site.call("rates", lane="A")).data["cached"]
        await asyncio.sleep(1.05)
        assert not (await site.call("rates", lane="A")).data["cached"]


async def test_two_executors_prefetch_each_named_call_once(bare_site):
    site = bare_site
    site.api.routes["costs"] = [{"lane": "A", "cost": 2}, {"lane": "A", "cost": 3}]
    costs = entry(
        "costs",
        "rest",
        {"url": f"{site.api.url}/costs"},
        parameters=parameters(year="integer"),
        prefetch=[{"name": "this_year", "params": {"year": 2026}, "every_s": 43_200}],
        aggregates=[{"name": "by_lane", "function": "sum", "field": "cost", "group_by": ["lane"], "every_s": 43_200}],
    )
    async with site.executor(), site.executor():
        await site.add(costs, probe=False)
        await until(lambda: asyncio.sleep(0.6, len(site.api.seen("costs")) >= 2))
        await asyncio.sleep(0.6)
        ready, prefetched = await site.call("costs", _aggregate="by_lane"), await site.call("costs", year=2026)
        assert (ready.data["rows"], ready.data["cached"]) == ([{"lane": "A", "sum_cost": 5}], True)
        assert prefetched.data["cached"]
        assert len(site.api.seen("costs")) == 2


async def test_a_burst_on_a_quick_source_waits_its_turn(bare_site, monkeypatch):
    monkeypatch.setattr("stockwise.executor.sources.source._SLOW_S", 60)
    site = bare_site
    site.api.routes["burst"] = [{"n": 1}]
    async with site.executor(executor_concurrency=4):
        await site.add(entry("burst", "rest", {"url": f"{site.api.url}/burst"}), probe=False)
        assert await asyncio.gather(*(site.rows("burst") for _ in range(30))) == [[{"n": 1}]] * 30
