import signal
from contextlib import contextmanager

import pytest

from stockwise.loader import demo
from tests.faults.load import DEADLINE_S
from tests.fixtures.model import STALL, ScriptedModel
from tests.fixtures.polling import eventually


@pytest.fixture(scope="package")
def stalled_model():
    with ScriptedModel(STALL) as model:
        yield model


@pytest.fixture(scope="package")
def _stack(make_stack, stalled_model):
    stack = make_stack(
        env=stalled_model.settings,
        now=demo.PINNED_NOW.isoformat(),
        deadline_s=DEADLINE_S,
        tool_timeout_ms=3000,
        llm_timeout_s=4,
        gateway_concurrency=12,
    )
    yield stack.start().load_demo()
    stack.stop()


@pytest.fixture
def victim(_stack):
    """A stack to break, whose model never replies. It is whole again before each test."""
    eventually(_stack.ready, 120)
    return _stack


@pytest.fixture
def no_restarts(victim):
    @contextmanager
    def held():
        victim.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            victim.process.send_signal(signal.SIGCONT)

    return held
