"""Starting, stopping and crashing `up` and `demo`."""

import json
import re
import signal
import socket
from datetime import UTC, datetime, timedelta

import psutil
import pytest

from stockwise.cli.local.demo_data import DemoData
from stockwise.cli.local.ports import free_port
from stockwise.loader import demo
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import scalar


def alive(processes):
    return [process for process in processes if process.is_running() and not _ended(process)]


def _ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_demo_from_its_first_start_to_one_after_a_crash(make_stack):
    stack = make_stack(tool_timeout_ms=20_000, env={"PGSSLMODE": "require"}).start("demo")
    question = demo.QUESTIONS["en"][0]
    links = re.findall(rf"{stack.url}/#token=(\S+)", stack.log)
    assert [stack.ask(question, token)["status"] for token in links] == ["answered"] * 4

    # Other commands find the demo, which has a home of its own.
    answer = json.loads(stack.run("ask", "--json", question).stdout)
    assert answer["status"] == "answered"
    token = stack.run("token", "--user", "u17", "--role", "operator").stdout.strip()
    assert stack.ask(question, token)["text"] == answer["text"]
    assert "already running" in stack.run("demo", check=False).stderr
    frontend = stack.run("frontend", "add", "kiosk").stdout

    started = stack.descendants()
    stack.process.kill()
    stack.process.wait()
    eventually(lambda: not alive(started))
    assert "is not running" in stack.run("ask", question, check=False).stderr

    # A crash that also takes the processes that would have cleaned up after it.
    stack.start("demo")
    assert "Generating" not in stack.log
    assert stack.run("frontend", "add", "kiosk").stdout == frontend
    started = stack.descendants()
    for process in started:
        if "tether" in process.cmdline():
            process.kill()
    stack.process.kill()
    stack.process.wait()
    assert alive(started)

    printed = stack.run("demo", question).stdout
    assert answer["text"].split(".")[0] in " ".join(printed.split())
    eventually(lambda: not alive(started))


def test_replicas_run_and_ctrl_c_leaves_nothing_behind(start_stack):
    stack = start_stack("--replicas", "executor=2")
    started = stack.descendants()
    services = sorted(line[-1] for process in started if (line := process.cmdline())[-2:-1] == ["run"])
    assert services == ["agent", "audit", "executor", "executor", "gateway", "loader", "notifier", "router"]
    stack.process.send_signal(signal.SIGINT)
    assert stack.process.wait(60) == 0
    assert not alive(started)
    assert "Traceback" not in stack.log


def test_everything_listens_on_loopback_alone(stack):
    connections = [found for process in stack.descendants() for found in _connections(process)]
    assert [found.laddr.ip for found in connections if found.status == psutil.CONN_LISTEN] == ["127.0.0.1"] * 3


def _connections(process):
    try:
        return process.net_connections()
    except psutil.NoSuchProcess:
        return []


def test_a_second_start_in_one_home_is_refused(stack):
    done = stack.run("up", check=False)
    assert done.returncode == 1
    assert f"already running in {stack.home.path} at {stack.url}" in done.stderr
    assert stack.ready()


def test_a_taken_port_is_named(make_stack):
    with socket.create_server(("127.0.0.1", port := free_port())):
        assert f"127.0.0.1:{port} is in use" in make_stack(port=port).run("up", check=False).stderr


def test_a_wrong_setting_in_dotenv_stops_the_start_and_is_named(make_stack):
    stack = make_stack()
    (stack.folder / ".env").write_text("\ufeffSTOCKWISE_TOOL_TIMEOUT_MS=soon\r\n")
    done = stack.run("up", check=False)
    assert done.returncode == 1
    assert "STOCKWISE_TOOL_TIMEOUT_MS" in done.stderr


@pytest.mark.parametrize("given", ["executor", "executor=0", "nats=2"])
def test_replicas_that_make_no_sense_are_refused(make_stack, given):
    assert "NAME=N" in make_stack().run("up", "--replicas", given, check=False).stderr


def test_the_demo_is_generated_again_on_a_new_day_unless_someone_imported_into_it(database, tmp_path):
    url, today = database.url("loader"), demo.PINNED_NOW

    def history_ends(now):
        DemoData(url, tmp_path, now).keep_current()
        return scalar(url, "SELECT max(occurred_at) FROM inventory_movements").astimezone(today.tzinfo).date()

    assert history_ends(today) == today.date()
    assert history_ends(later := today + timedelta(days=1)) == later.date()
    scalar(url, "UPDATE app_loaded_tables SET loaded_at = $1", datetime.now(UTC))
    assert history_ends(today + timedelta(days=2)) == later.date()


def test_a_command_in_another_terminal_learns_the_stacks_pinned_time(stack):
    assert stack.home.environment("executor")["STOCKWISE_NOW"] == demo.PINNED_NOW.isoformat()
