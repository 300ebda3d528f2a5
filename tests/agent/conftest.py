import pytest

from stockwise.loader import demo
from tests.agent.desk import Desk
from tests.fixtures.executor import Executor


@pytest.fixture(scope="session")
async def agents_executor(make_database, keys):
    database = make_database()
    await demo.load(database.url("loader"), demo.PINNED_NOW)
    async with Executor(database, keys, now=demo.PINNED_NOW) as executor:
        yield executor


@pytest.fixture(scope="session")
async def running_desk(make_nats, agents_executor):
    async with Desk(make_nats(), agents_executor).running() as desk:
        yield desk


@pytest.fixture
def desk(running_desk):
    running_desk.received.clear()
    running_desk.between = None
    return running_desk
