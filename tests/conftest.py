"""The fixtures that all tests share. They start real servers, fetching them if need be."""

import gc

import pytest

pytest_plugins = [
    "tests.fixtures.executor",
    "tests.fixtures.keys",
    "tests.fixtures.mariadb",
    "tests.fixtures.model",
    "tests.fixtures.nats",
    "tests.fixtures.page",
    "tests.fixtures.postgres",
    "tests.fixtures.stack",
    "tests.fixtures.stock",
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The tests of one stack go to one worker, which alone starts it, and go first, being the longest runs."""

    def shared_stack(item):
        return next((name for name in ("victim", "stack") if name in item.fixturenames), None)

    def starts_processes(item):
        return bool({"make_stack", "deployment"} & set(item.fixturenames))

    for item in items:
        item.add_marker(pytest.mark.xdist_group(shared_stack(item) or item.module.__name__))
    items.sort(key=lambda item: (not shared_stack(item), not starts_processes(item)))


def pytest_collection_finish():
    """As the services do. The collector would otherwise walk all that was imported, again and again."""
    gc.set_threshold(30_000)
    gc.freeze()
