"""What `up` and `demo` start in a home: the servers, the tables and streams, and the services."""

import asyncio
import json
import os
import re
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

import psutil
from filelock import Timeout

from stockwise.agent.settings import MODEL_NOT_USABLE
from stockwise.bots import extras
from stockwise.cli.local import bots, environment, nats_admin, postgres_server, programs
from stockwise.cli.local.child import Child
from stockwise.cli.local.home import Home, Started, State
from stockwise.cli.local.jaeger import Jaeger
from stockwise.cli.local.nats_server import NatsServer
from stockwise.cli.local.ports import LOOPBACK, free_port, http_url, is_free, release_claims
from stockwise.cli.local.postgres_server import DATABASE, PostgresServer, database_url
from stockwise.cli.local.secrets import SUPERUSER
from stockwise.cli.local.settings import CommandSettings, variables
from stockwise.cli.local.supervisor import SERVERS, Supervisor, say
from stockwise.cli.run import SETTINGS_ARE_WHOLE
from stockwise_shared._internal.chat_apps import BOTS
from stockwise_shared._internal.errors import StockwiseError

# Each may still need those after it to finish the work in hand.
_STOP_STAGES = {"gateway": 0, "router": 1, "agent": 1, "executor": 2, "audit": 2, "loader": 1, "notifier": 1}
_USUAL_PORTS = range(8080, 8100)
_PROBED_WITHIN_S = 60
_PATIENCE_S = 30


class Stack:
    """Leaving the `with` block stops everything. A stop signal leaves it quietly."""

    def __init__(self, home: Home, settings: CommandSettings, *, demo: bool = False) -> None:
        """A demo ignores any mapping and bots, and its services log to files in the home and not to the terminal."""
        self.home = home
        self.gateway_urls: list[str] = []
        self._settings = settings
        self._demo = demo
        self._lock = home.running_lock()
        self._supervisor = Supervisor(self._note)
        self._services: list[Child] = []
        self._probed_by = 0.0
        self._jaeger: Jaeger | None = None

    def __enter__(self) -> Self:
        self.home.create()
        if self.home.restoring.exists():
            raise StockwiseError(f"A restore into {self.home.path} has not finished. Wait for it, or run it again.")
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            address = f" at {self.home.gateway_url}" if self.home.running else ""
            raise StockwiseError(
                f"Stockwise is already running in {self.home.path}{address}. Stop it, or set another STOCKWISE_HOME."
            ) from None
        last = self.home.state()
        if last:
            _end_leftovers(last)
        self._state = self._next_state(last)
        self.home.save_state(self._state)
        (self.home.path / "logs").mkdir(exist_ok=True)
        self._supervisor.take_signals()
        return self

    def __exit__(self, kind: type[BaseException] | None, _: object, traceback: TracebackType | None) -> bool | None:
        self._supervisor.stop()
        with suppress(OSError):
            self.home.save_state(self._state.model_copy(update={"supervisor": None, "children": {}, "given": {}}))
        release_claims()
        self._lock.release()
        return kind is KeyboardInterrupt

    @property
    def jaeger_url(self) -> str | None:
        return self._jaeger.url if self._jaeger else None

    def start(self, replicas: Mapping[str, int], *, jaeger: bool, fill: Callable[[], None] = lambda: None) -> None:
        """Returns when a question can be answered. `fill` runs once the tables exist, before anything reads them."""
        secrets, state, folder = self.home.secrets(), self._state, self.home.path / "postgres"
        chat_apps = [] if self._demo else bots.configured(variables())
        for app in chat_apps:
            extras.require(app)
        nats_program = programs.nats_server(self._settings)
        postgres_bin = programs.postgres_bin(self._settings, postgres_server.written_by(folder))
        if jaeger:
            self._jaeger = Jaeger(programs.jaeger(self._settings), self.home.path / "logs" / "jaeger.log")
            self._supervisor.start(self._jaeger, SERVERS)
        nats = NatsServer(nats_program, self.home.path / "nats", state.nats_port, secrets.nats_logins)
        self._supervisor.start(nats, SERVERS)
        postgres = PostgresServer(postgres_bin, folder, state.postgres_port)
        postgres.initialise(secrets.postgres[SUPERUSER])
        self._supervisor.start(postgres, SERVERS)

        nats.wait_until(nats.greets)
        asyncio.run(nats_admin.provision(self.home.nats_admin_url))
        asyncio.run(nats_admin.forget_tools(self.home.nats_admin_url))
        self._probed_by = time.monotonic() + _PROBED_WITHIN_S
        for service in ("agent", "router", "gateway"):
            self._start_service(service, replicas.get(service, 1))

        # Imported only now, while those three start on the other cores.
        from stockwise.loader import migrate

        postgres.wait_until(postgres.accepts)
        admin_url = database_url(postgres.port, SUPERUSER, secrets.postgres[SUPERUSER], "postgres")
        asyncio.run(migrate.create_database(admin_url, DATABASE, secrets.postgres))
        asyncio.run(migrate.upgrade(self.home.loader_url))
        fill()
        for service in ("executor", "audit", "loader", "notifier"):
            self._start_service(service, replicas.get(service, 1))
        for app in chat_apps:
            self._start_service(app.bot, 1)

        if self._jaeger:
            self._jaeger.wait_until(self._jaeger.listens)
        self._wait_until_ready()
        self._tell_of_the_model()

    def _start_service(self, service: str, replicas: int) -> None:
        tracing = self._jaeger.variables if self._jaeger else {}
        env = environment.for_service(service, {**self.home.environment(service), **tracing})
        env[SETTINGS_ARE_WHOLE] = "1"
        # -P keeps the files of the current folder from being imported as modules.
        command = [sys.executable, "-P", "-m", "stockwise.cli", "run", service]
        for number in range(1, replicas + 1):
            name = service if number == 1 else f"{service}-{number}"
            if service == "gateway":
                port = self._state.gateway_port if number == 1 else free_port()
                env = {**env, "STOCKWISE_PORT": str(port)}
                self.gateway_urls.append(http_url(self._state.gateway_host, port))
            log = self.home.path / "logs" / f"{name}.log" if self._demo else None
            self._services.append(child := Child(name, command, log=log, env=env))
            self._supervisor.start(child, _STOP_STAGES["gateway" if service in BOTS else service])

    def _wait_until_ready(self) -> None:
        """A service that fails before it was ever ready has a wrong setting, and starting it again would not help."""
        remind_at = time.monotonic() + _PATIENCE_S
        while waiting := _not_ready(self.gateway_urls[0]):
            for child in self._services:
                if (child.exit_code or 0) > 0:
                    raise StockwiseError(f"The {child.name} service could not start.\n{child.last_words()}".strip())
            self._supervisor.restart_the_dead()
            if time.monotonic() > remind_at:
                say(f"Still waiting for: {', '.join(waiting)}.")
                remind_at += _PATIENCE_S
            time.sleep(0.05)

    def _tell_of_the_model(self) -> None:
        """The demo keeps its services' logs in files, where no one would see why the agent's probe failed."""
        if time.monotonic() < self._probed_by:
            written = next(child for child in self._services if child.name == "agent").last_words()
            if found := re.search(rf'"{re.escape(MODEL_NOT_USABLE)}(\\.|[^"\\])*"', written):
                say(json.loads(found[0]))
                self._probed_by = 0

    def supervise(self, also: Callable[[], None] = lambda: None) -> None:
        """Returns only by a stop signal."""
        while True:
            try:
                self._supervisor.restart_the_dead()
                self._tell_of_the_model()
                also()
            except StockwiseError as error:
                say(str(error))
                time.sleep(1)
            time.sleep(0.1)

    def _next_state(self, last: State | None) -> State:
        """Frontends hold the NATS address, so a home keeps its ports from one start to the next."""
        given = self._settings
        for setting, port, host in (("PORT", given.port, given.host), ("NATS_PORT", given.nats_port, LOOPBACK)):
            if port and not is_free(port, host):
                raise StockwiseError(f"{host}:{port} is in use, or not allowed. Set another STOCKWISE_{setting}.")
        state = State(
            gateway_host=given.host,
            gateway_port=given.port or free_port(_USUAL_PORTS),
            nats_port=given.nats_port or free_port([last.nats_port] if last else []),
            postgres_port=free_port([last.postgres_port] if last else []),
            supervisor=Started.of(os.getpid()),
            settings={name: variables().get(name, "") for name in environment.OF_THE_DATA},
            given={name: value for name, value in variables().items() if name.startswith(environment.CONFIGURING)},
            started_in=Path.cwd(),
        )
        if self._demo:
            state.settings["STOCKWISE_MAPPING"] = ""
        if last and last.nats_port != state.nats_port and self.home.secrets().frontends:
            say(f"NATS moves from port {last.nats_port} to {state.nats_port}. Give the frontends their new address.")
        return state

    def _note(self, child: Child) -> None:
        self._state.children[child.name] = Started.of(child.pid)
        self.home.save_state(self._state)


def _end_leftovers(last: State) -> None:
    """After a crash. Both servers recover from being killed, and every message in hand is delivered again."""
    for started in last.children.values():
        if process := started.process():
            with suppress(psutil.Error):
                process.kill()
    deadline = time.monotonic() + 10
    while any(started.process() for started in last.children.values()) and time.monotonic() < deadline:
        time.sleep(0.02)


def _not_ready(gateway_url: str) -> list[str]:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        try:
            reply = direct.open(f"{gateway_url}/readyz", timeout=5)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return [name for name, ready in json.load(reply)["services"].items() if not ready]
    except (OSError, ValueError, KeyError):
        return ["gateway"]
