"""The four bots as processes beside the shared stack, each with its real SDK and a fake of its app."""

import subprocess

import pytest

from tests.fixtures.chat_apps import FAKES, SECRET
from tests.fixtures.polling import eventually
from tests.fixtures.stack import STOCKWISE


class Bot:
    def __init__(self, stack, name, folder):
        self.name, self.app, self._folder = name, FAKES[name](folder), folder
        # The app turns it away at first.
        self.app.secret = "another"
        own = {f"STOCKWISE_{setting.upper()}": value for setting, value in self.app.settings().items()}
        wiring = {key: value for key, value in stack.home.environment(f"bot-{name}").items() if "STOCKWISE_" in key}
        with (folder / "log").open("w") as log:
            command, env = [STOCKWISE, "run", f"bot-{name}"], {**wiring, **own, **self.app.env}
            self.process = subprocess.Popen(command, env=env, cwd=folder, stdout=log, stderr=log)

    def let_in_once_refused(self):
        assert self.process.poll() is None, self.log
        if "No connection to" in self.log:
            self.app.secret = SECRET
        return self.app.socket

    @property
    def log(self):
        return (self._folder / "log").read_text()


@pytest.fixture(scope="module")
def bots(stack, tmp_path_factory):
    started = {name: Bot(stack, name, tmp_path_factory.mktemp(name)) for name in FAKES}
    try:
        eventually(lambda: all([bot.let_in_once_refused() for bot in started.values()]))  # noqa: C419
        yield started
    finally:
        for bot in started.values():
            bot.process.terminate()
        endings = [bot.process.wait(60) for bot in started.values()]
        for bot in started.values():
            bot.app.stop()
    assert endings == [0] * len(started)
    for bot in started.values():
        assert bot.app.hosts() == {"127.0.0.1"}
        assert "Traceback" not in bot.log and SECRET not in bot.log, bot.log
