"""A service dies, or is told to stop."""

import time
from concurrent.futures import ThreadPoolExecutor

import asyncpg
import pytest

from stockwise_shared._internal.bus.permissions import SERVICES
from tests.faults.load import READ, Load, post, question_about
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import scalar

QUESTION = {"text": question_about(READ[0])}
ON_A_QUESTIONS_WAY = ("gateway", "router", "agent", "executor")


@pytest.mark.parametrize("service", SERVICES)
def test_killed_under_load_it_loses_nothing(victim, no_restarts, service):
    with Load(victim) as load, ThreadPoolExecutor() as threads:
        killed = victim.child(service)
        with no_restarts():
            killed.kill()
            asked_while_down = threads.submit(post, victim, "/v1/questions", QUESTION)
            time.sleep(0.3)
            assert service not in ON_A_QUESTIONS_WAY or not asked_while_down.done()
        assert victim.child(service).pid != killed.pid
        load.answers.append((READ[0], asked_while_down.result()))
        eventually(victim.ready)
        load.until_answered()


@pytest.mark.parametrize(
    ("service", "path", "body", "wanted"),
    [
        ("gateway", "/v1/questions", QUESTION, {"status": "answered"}),
        ("agent", "/v1/questions", QUESTION, {"status": "answered"}),
        ("executor", "/v1/tools/findLowStock", {}, {"code": 0}),
    ],
)
async def test_sigterm_finishes_the_work_in_hand(victim, no_restarts, service, path, body, wanted):
    """Nothing is restarted meanwhile, so only the process that was told to stop can have done it."""
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    blocker = await asyncpg.connect(victim.database_url())
    with no_restarts(), ThreadPoolExecutor() as threads:
        try:
            await blocker.execute("BEGIN; LOCK inventory")
            asked = threads.submit(victim.request, "POST", path, json=body)
            eventually(lambda: scalar(victim.database_url(), waiting))
            stopping = victim.child(service)
            stopping.terminate()
            await blocker.execute("SELECT pg_sleep(0.5)")
        finally:
            await blocker.close()
        assert wanted.items() <= asked.result().json().items()
        eventually(lambda: stopping.status() == "zombie")
