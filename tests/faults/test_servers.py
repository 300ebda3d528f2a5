"""NATS, PostgreSQL or the model fails."""

from contextlib import suppress

import asyncpg
import psutil
import pytest

from stockwise_shared._internal.bus import streams
from stockwise_shared._internal.contracts.catalog import WAREHOUSE_KEY
from tests.faults.load import Load, check_audit, post
from tests.fixtures.polling import eventually


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_nats_restarts_under_load(victim, ending):
    with Load(victim) as load:
        before = victim.child("NATS")
        getattr(before, ending)()
        eventually(lambda: victim.child("NATS").pid != before.pid)
        load.until_answered()


async def test_the_catalog_is_still_followed_after_nats_restarts(victim):
    def described():
        return "Changed while running" in victim.request("GET", "/v1/tools").text

    before = victim.child("NATS")
    before.kill()
    eventually(lambda: victim.child("NATS").pid != before.pid and victim.ready())
    async with victim.home.nats() as admin:
        catalog = await admin.jetstream().key_value(streams.CATALOG.name)
        tools = (await catalog.get(WAREHOUSE_KEY)).value
        await catalog.put(WAREHOUSE_KEY, tools.replace(b"Asks to lock", b"Changed while running"))
        eventually(described)
        await catalog.put(WAREHOUSE_KEY, tools)


def test_postgresql_is_killed_under_load(victim, no_restarts):
    with Load(victim, all_answered=False) as load:
        with no_restarts():
            victim.child("PostgreSQL").kill()
            load.until_unavailable()
            assert victim.http.get("/readyz").status_code == 503
        load.until_answered()


def test_postgresql_freezes_under_load(victim):
    server, frozen = victim.child("PostgreSQL"), []
    with Load(victim, all_answered=False) as load:
        try:
            server.suspend()
            frozen = server.children()
            _each(frozen, psutil.Process.suspend)
            load.until_unavailable()
        finally:
            _each([server, *frozen], psutil.Process.resume)
        load.until_answered()


def _each(processes, action):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            action(process)


async def test_a_table_is_locked_under_load(victim):
    blocker = await asyncpg.connect(victim.database_url())
    with Load(victim, all_answered=False) as load:
        try:
            await blocker.execute("BEGIN; LOCK inventory")
            assert victim.call("findLowStock")["code"] == 504
            load.until_unavailable()
        finally:
            await blocker.close()
        load.until_answered()


def test_a_stalled_model_holds_up_only_the_questions_that_need_it(victim, stalled_model):
    asked = len(stalled_model.requests)
    with Load(victim):
        answer = post(victim, "/v1/questions", {"text": "Write me a poem about forklifts."})
    assert len(stalled_model.requests) > asked
    assert answer["status"] in ("unsupported", "unavailable")
    check_audit(victim, [answer])
