import asyncio
from datetime import timedelta

import asyncpg
import pytest
from pydantic import SecretStr

from stockwise.audit import upkeep
from stockwise.audit.appending import Appender
from stockwise.audit.database import Database
from stockwise_shared._internal.bus import delivery, streams
from stockwise_shared._internal.bus.delivery import TryLater


async def test_two_processes_store_each_event_once_though_it_is_sent_twice(audit):
    events = [event for n in range(100) for event in audit.question(f"q{n}", "tea?", tools=["queryInventory"])]
    await audit.send(*events, *reversed(events))
    await audit.start()
    await audit.start()
    await audit.store()
    stored = await audit.query("SELECT question_id, step FROM ai_query_log")
    assert sorted(stored) == sorted((event.question_id, event.step) for event in events)


async def test_an_event_that_cannot_be_stored_takes_no_other_with_it(audit):
    sound = [audit.event("asked", f"q{n}", detail={"text": "nul \0 inside"}) for n in range(20)]
    await audit.send(*sound[:10], audit.call("queryInventory", "huge", code=2**40), *sound[10:])
    await audit.start()
    await audit.store()
    assert await audit.query("SELECT detail->>'text', count(*) FROM ai_query_log GROUP BY 1") == [
        ("nul \ufffd inside", 20)
    ]
    assert (await audit.admin.jetstream().stream_info(streams.DEAD)).state.messages == 1


@pytest.mark.parametrize(
    ("fault", "repair"),
    [
        ("ALTER DATABASE {} CONNECTION LIMIT 0", "ALTER DATABASE {} CONNECTION LIMIT -1"),
        ("ALTER TABLE ai_query_log RENAME TO being_restored", "ALTER TABLE being_restored RENAME TO ai_query_log"),
    ],
)
async def test_events_wait_out_a_database_that_takes_none(audit, caplog, fault, repair):
    async def execute(statement):
        if "DATABASE" in statement:
            await audit.database.server.execute(statement.format(audit.database.name))
        else:
            await audit.query(statement, "loader")

    await execute(fault)
    await audit.start()
    await audit.send(*audit.question("q", "tea?"))
    async with asyncio.timeout(60):
        while not any(record.name == delivery.__name__ for record in caplog.records):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    assert {record.levelname for record in caplog.records if record.name == delivery.__name__} == {"WARNING"}
    assert await audit.waiting() == 2
    await execute(repair)
    await audit.store()
    assert await audit.query("SELECT count(*) FROM ai_query_log") == [(2,)]


async def test_events_wait_while_no_server_is_fit_to_log_in_to(audit):
    database = Database(SecretStr(f"{audit.database.url('audit')}?target_session_attrs=standby"))
    with pytest.raises(TryLater):
        await Appender(database, print).add(audit.event("asked", "q"))


async def test_only_age_removes_an_event(audit):
    await audit.start(audit_retention_days=0)
    await audit.store(
        *(audit.event("asked", f"d{days}", ago=timedelta(days=days, hours=1)) for days in (0, 29, 30, 400))
    )
    for change in ("DELETE FROM ai_query_log", "UPDATE ai_query_log SET code = 0", "TRUNCATE ai_query_log"):
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            await audit.query(change)

    database = Database(audit.settings().audit_database_url)
    for keep_days, left in ((0, ["d0", "d29", "d30", "d400"]), (30, ["d0", "d29"])):
        await upkeep.expire(database, keep_days)
        assert await audit.query("SELECT question_id FROM ai_query_log ORDER BY 1") == [(id,) for id in left]
    await database.close()

    await audit.start(audit_retention_days=7)
    async with asyncio.timeout(60):
        while await audit.query("SELECT question_id FROM ai_query_log") != [("d0",)]:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
