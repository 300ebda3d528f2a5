"""A deployment's own files and commands, run as processes: three NATS servers, `migrate`, and each `run`."""

import shutil
import signal
from contextlib import ExitStack

import pytest

from stockwise.cli.local import nats_admin, programs
from stockwise.cli.local.child import Child
from stockwise.cli.local.home import Home
from stockwise.cli.local.nats_server import SYNC_ALWAYS, can_sync_always
from stockwise.cli.local.ports import free_port
from stockwise.cli.local.postgres_server import PostgresServer, database_url
from stockwise.cli.local.settings import CommandSettings
from stockwise.loader import demo
from stockwise_shared._internal.bus import streams
from stockwise_shared._internal.bus.permissions import ADMIN, SERVICES
from tests.deploy.conftest import ROOT
from tests.faults.load import DEADLINE_S, Load
from tests.fixtures.polling import eventually, finish
from tests.fixtures.stack import STOCKWISE, Stack


class Deployment(Stack):
    def __init__(self, folder, running):
        super().__init__(folder, nats_replicas=3, deadline_s=DEADLINE_S, tool_timeout_ms=20_000)
        self._running, self._files = running, folder / "secrets"
        self._client_ports, self._route_ports = ([free_port() for _ in range(3)] for _ in range(2))
        self._postgres_port = free_port()
        self.nats_url = ",".join(f"nats://127.0.0.1:{port}" for port in self._client_ports)
        at = ("--nats-url", self.nats_url, "--postgres", f"127.0.0.1:{self._postgres_port}", "--url", self.url)
        self.run("deploy", "write", self._files, *at)
        shutil.copy(ROOT / "deploy/nats/permissions.conf", self._files)
        self.home = Home(self._files)

    def start(self):
        self.nodes = {f"nats-{number}": self._start_node(number) for number in range(3)}
        postgres = PostgresServer(programs.postgres_bin(CommandSettings()), self.folder / "pg", self._postgres_port)
        postgres.initialise(self.settings_of("postgres")["POSTGRES_PASSWORD"])
        self._keep(postgres)
        outside = self.env
        self.env = {**outside, **self.settings_of("migrate")}
        self.run("migrate")
        finish(demo.load(self.database_url(), demo.PINNED_NOW))
        for service in SERVICES:
            env = {**outside, **self.settings_of(service), "STOCKWISE_HEALTH_FILE": str(self.folder / service)}
            self._keep(Child(service, [STOCKWISE, "run", service], env=env))
        self.env = {**outside, **self.settings_of("commands")}
        eventually(self.ready, 240)
        return self

    def settings_of(self, container):
        return dict(line.split("=", 1) for line in (self._files / f"{container}.env").read_text().splitlines())

    def database_url(self, role="loader"):
        return database_url(self._postgres_port, role, self.home.secrets().postgres[role])

    async def leader_of(self, stream):
        url = nats_admin.with_login(self.nats_url, ADMIN, self.home.secrets().nats[ADMIN])
        async with nats_admin.connect(url) as admin:
            cluster = (await admin.jetstream().stream_info(stream)).cluster
        assert len(cluster.replicas) == 2
        return cluster.leader

    def _start_node(self, number):
        """The cluster's own configuration, moved to loopback."""
        config = (ROOT / "deploy/nats/cluster.conf").read_text()
        for theirs, ours in {
            SYNC_ALWAYS: SYNC_ALWAYS if can_sync_always(programs.nats_server(CommandSettings())) else "",
            "http_port: 8222": "",
            "port: 4222": f'listen: "127.0.0.1:{self._client_ports[number]}"',
            "port: 6222": f'listen: "127.0.0.1:{self._route_ports[number]}"',
            "/data": f'"{self.folder}/nats-{number}"',
        }.items():
            assert theirs in config
            config = config.replace(theirs, ours)
        (path := self._files / f"{number}.conf").write_text(config)
        env = {"POD_NAME": f"nats-{number}", **self.settings_of("nats")}
        for peer, port in enumerate(self._route_ports):
            env[f"ROUTE_{peer}"] = f'"nats://route:{env["ROUTE_PASSWORD"]}@127.0.0.1:{port}"'
        return self._keep(Child("NATS", [programs.nats_server(CommandSettings()), "--config", path], env=env))

    def _keep(self, child):
        child.start()
        self._running.callback(child.stop)
        return child


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    with ExitStack() as running:
        yield Deployment(tmp_path_factory.mktemp("deployment"), running).start()


def test_commands_reach_a_deployment_through_its_settings(deployment):
    assert "jasmine" in deployment.run("ask", "--json", "How much jasmine tea do we have?").stdout.lower()
    assert deployment.run("dead-letters").stdout == "There are no dead letters.\n"


def test_services_with_no_port_write_their_health_for_the_probes(deployment):
    files = [deployment.folder / service for service in ("router", "agent", "executor", "audit", "loader")]
    eventually(lambda: all(file.exists() and file.read_text() == "ready" for file in files))


def test_losing_the_node_that_leads_the_questions_loses_nothing(deployment):
    leader = finish(deployment.leader_of(streams.QUESTIONS.stream))
    with Load(deployment) as load:
        deployment.nodes[leader].send(signal.SIGKILL)
        load.until_answered(30)
    assert finish(deployment.leader_of(streams.QUESTIONS.stream)) != leader
