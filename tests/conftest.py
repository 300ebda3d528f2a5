"""The fixtures that all tests share. They start real servers, fetching them if need be."""

pytest_plugins = [
    "tests.fixtures.executor",
    "tests.fixtures.keys",
    "tests.fixtures.mariadb",
    "tests.fixtures.model",
    "tests.fixtures.nats",
    "tests.fixtures.postgres",
    "tests.fixtures.stack",
    "tests.fixtures.stock",
]
