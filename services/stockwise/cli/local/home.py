"""The folder that holds one stack's data and secrets, and through which commands find that stack."""

import sys
from contextlib import AbstractAsyncContextManager, suppress
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Self

import psutil
from filelock import FileLock
from pydantic import BaseModel, ValidationError

from stockwise.cli.local import environment, nats_admin
from stockwise.cli.local.ports import LOOPBACK, http_url
from stockwise.cli.local.postgres_server import database_url
from stockwise.cli.local.secrets import HOME_VERSION, Secrets, write_private
from stockwise.cli.local.settings import CommandSettings, variables
from stockwise_shared._internal.bus.permissions import ADMIN
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.signing import Signer
from stockwise_shared.messages import Principal

if TYPE_CHECKING:
    from nats.aio.client import Client as Connection


class Started(BaseModel):
    """Names a process. Its id alone would not, since ids are used again."""

    pid: int
    at: float
    since_boot: float

    @classmethod
    def of(cls, pid: int) -> Self:
        try:
            at = psutil.Process(pid).create_time()
        except psutil.Error:
            at = 0
        return cls(pid=pid, at=at, since_boot=at - psutil.boot_time())

    def process(self) -> psutil.Process | None:
        now = self.of(self.pid)
        # Setting the clock moves one of the two, and which one depends on the system.
        if min(abs(now.at - self.at), abs(now.since_boot - self.since_boot)) < 0.005:
            with suppress(psutil.Error):
                process = psutil.Process(self.pid)
                return None if process.status() == psutil.STATUS_ZOMBIE else process
        return None


class State(BaseModel):
    """What `up` last started. It stays afterwards, so that the next start can use the same ports."""

    gateway_host: str = LOOPBACK
    gateway_port: int
    nats_port: int
    postgres_port: int
    supervisor: Started | None = None
    children: dict[str, Started] = {}
    settings: dict[str, str] = {}
    """Those of `environment.OF_THE_DATA`, as the stack was started with them."""
    given: dict[str, str] = {}
    """Every setting that it runs with, for a backup made from another terminal. They go when it stops."""
    started_in: Path | None = None
    """The folder that the paths among them are relative to."""


class _Versioned(BaseModel):
    version: int = HOME_VERSION


class Home:
    def __init__(self, path: Path, settings: CommandSettings | None = None) -> None:
        """With `settings`, those that name a deployment's servers win over the folder."""
        self.path = path.expanduser().absolute()
        self._deployed = settings

    @classmethod
    def current(cls) -> "Home":
        """The stack that a command is meant for: a deployment, else that of `up`, else that of a running `demo`."""
        settings = CommandSettings()
        own = cls(settings.home, settings)
        demo = cls(own.demo().path, settings)
        if own.is_deployment or own.running or not demo.running:
            return own
        if sys.stderr.isatty():
            print("Using the running demo.", file=sys.stderr)
        return demo

    def demo(self) -> "Home":
        return Home(self.path / "demo")

    @property
    def is_deployment(self) -> bool:
        given = self._deployed
        return bool(given and (given.url or given.loader_database_url or given.nats_admin_password))

    @property
    def running(self) -> bool:
        state = self.state()
        return bool(state and state.supervisor and state.supervisor.process())

    def running_state(self) -> State:
        return self._live("HOME")

    def running_lock(self) -> FileLock:
        return FileLock(self.path / "running.lock")

    @property
    def restoring(self) -> Path:
        """The folder that is there until a restore has finished."""
        return self.path / "restoring"

    @property
    def gateway_url(self) -> str:
        if self._deployed and self._deployed.url:
            return self._deployed.url.rstrip("/")
        state = self._live("URL")
        return http_url(state.gateway_host, state.gateway_port)

    @property
    def loader_url(self) -> str:
        if self._deployed and self._deployed.loader_database_url:
            return self._deployed.loader_database_url.get_secret_value()
        return database_url(
            self._live("LOADER_DATABASE_URL").postgres_port, "loader", self.secrets().postgres["loader"]
        )

    @property
    def nats_url(self) -> str:
        if self.is_deployment and self._deployed and self._deployed.nats_url:
            return self._deployed.nats_url
        return f"nats://{LOOPBACK}:{self._live('NATS_URL').nats_port}"

    @property
    def nats_admin_url(self) -> str:
        """Holds the login. A cluster's servers are split by commas; `nats()` connects to either."""
        if self._deployed and self._deployed.nats_admin_password:
            return nats_admin.with_login(self.nats_url, ADMIN, self._deployed.nats_admin_password.get_secret_value())
        self._live("NATS_ADMIN_PASSWORD")
        return nats_admin.with_login(self.nats_url, ADMIN, self.secrets().nats[ADMIN])

    def nats(self) -> AbstractAsyncContextManager["Connection"]:
        return nats_admin.connect(self.nats_admin_url, self._deployed.nats_ca_file if self._deployed else None)

    def token(self, principal: Principal, lifetime: timedelta = timedelta(hours=12)) -> str:
        if self._deployed and self._deployed.token_private_key:
            signer = Signer(self._deployed.token_private_key.get_secret_value())
        elif self.is_deployment:
            raise _missing("TOKEN_PRIVATE_KEY")
        else:
            signer = Signer(self.secrets().token_private_key)
        return signer.token(principal, lifetime)

    def environment(self, service: str) -> dict[str, str]:
        """The variables that `service` runs with. With no stack running here, only those that this command has."""
        state = self.state()
        if self.is_deployment or not (state and self.running):
            return environment.for_service(service, variables())
        given = variables()
        wiring = environment.wiring(service, self.secrets(), self.nats_url, state.postgres_port, given)
        local = {"STOCKWISE_PORT": str(state.gateway_port), "STOCKWISE_NATS_CA_FILE": ""}
        local["STOCKWISE_PUBLIC_URL"] = given.get("STOCKWISE_PUBLIC_URL") or self.gateway_url
        local["STOCKWISE_WATCH_FOLDER"] = given.get("STOCKWISE_WATCH_FOLDER") or str(self.path / "incoming")
        return environment.for_service(service, {**given, **state.settings, **wiring, **local})

    def create(self) -> None:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            (self.path / "secrets.lock").touch()
        except OSError as error:
            raise StockwiseError(f"{self.path} cannot be the home: {error.strerror}. Set STOCKWISE_HOME.") from None

    def secrets(self) -> Secrets:
        """Made on first use, and completed on the first use after an upgrade."""
        path = self.path / "secrets.json"
        try:
            saved = path.read_bytes()
            if _Versioned.model_validate_json(saved).version > HOME_VERSION:
                raise StockwiseError(f"{self.path} was written by a later release of Stockwise. Update this one.")
            secrets = Secrets.model_validate_json(saved)
            if secrets != secrets.completed():
                with self.changing_secrets():
                    self.save_secrets(secrets := Secrets.model_validate_json(path.read_bytes()).completed())
            return secrets
        except (FileNotFoundError, NotADirectoryError):
            with self.changing_secrets():
                if not path.exists():
                    self.save_secrets(Secrets.generate())
            return self.secrets()
        except OSError as error:
            raise StockwiseError(f"Could not read {path}: {error.strerror}.") from None
        except ValidationError:
            raise StockwiseError(f"{path} is damaged. Restore it from a backup.") from None

    def changing_secrets(self) -> FileLock:
        self.create()
        return FileLock(self.path / "secrets.lock", is_singleton=True)

    def save_secrets(self, secrets: Secrets) -> None:
        write_private(self.path / "secrets.json", secrets.model_dump_json(indent=2))

    def state(self) -> State | None:
        with suppress(OSError, ValidationError):
            return State.model_validate_json((self.path / "state.json").read_bytes())
        return None

    def save_state(self, state: State) -> None:
        write_private(self.path / "state.json", state.model_dump_json(indent=2))

    def _live(self, setting: str) -> State:
        if self.is_deployment:
            raise _missing(setting)
        state = self.state()
        if not (state and self.running):
            raise StockwiseError(
                f"Stockwise is not running in {self.path}. Start it with `stockwise up` or `stockwise demo`."
            )
        return state


def _missing(setting: str) -> StockwiseError:
    return StockwiseError(f"The settings name a deployment, so this command also needs STOCKWISE_{setting}.")
