"""`stockwise deploy`."""

from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

from stockwise.cli.local import bots, deployment, nats_config
from stockwise.cli.local.home import Home
from stockwise.cli.local.nats_admin import with_login
from stockwise.cli.local.secrets import write_private
from stockwise.cli.local.settings import variables
from stockwise_shared._internal.errors import StockwiseError

app = App(name="deploy", help="Write the secrets and NATS configuration for a deployment.")


@app.command
def write(
    folder: Path = Path("deploy/secrets"),
    /,
    *,
    frontend: Annotated[tuple[str, ...], Parameter(negative=())] = (),
    without_frontend: Annotated[tuple[str, ...], Parameter(negative=())] = (),
    nats_url: str = "nats://nats:4222",
    postgres: str = "postgres:5432",
    url: str = "http://gateway:8080",
    allow_loopback: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Write each container's settings: its secrets, and its share of the environment and `.env`.

    Secrets are made once and then kept, so run this again whenever a setting changes.

    Parameters
    ----------
    folder
        Where the files go.
    frontend
        Also make a NATS login for this frontend, and print its address. It stays on later runs.
    without_frontend
        End this frontend's login.
    nats_url
        NATS, as the containers reach it.
    postgres
        PostgreSQL's HOST:PORT, as the containers reach it.
    url
        The gateway, as the containers reach it.
    allow_loopback
        Keep settings that name localhost, as for a sidecar or for services that run in no container.
    """
    store, addresses = Home(folder), []
    with store.changing_secrets():
        secrets = store.secrets()
        for name in frontend:
            addresses.append(with_login(nats_url, name, secrets.add_frontend(name)))
        for name in without_frontend:
            secrets.remove_frontend(name)
        files = deployment.files(secrets, variables(), deployment.Addresses(nats_url, postgres, url))
        # With NATS on loopback, the services run on this machine itself.
        in_containers = not (allow_loopback or deployment.is_loopback(nats_url.partition(",")[0]))
        if in_containers and (names := deployment.naming_loopback(variables(), files)):
            raise StockwiseError(
                f"{', '.join(names)}: in a container, localhost is that container itself."
                " Give an address that the containers can reach, or pass --allow-loopback."
            )
        store.save_secrets(secrets)
        for name, text in files.items():
            write_private(store.path / name, text)
    print(f"Wrote {', '.join(files)} in {folder}.", *addresses, sep="\n")
    if chat_apps := bots.configured(variables()):
        print(f"For Compose to start the bots, put COMPOSE_PROFILES={','.join(one.bot for one in chat_apps)} in .env.")


@app.command
def rotate(
    what: Literal["tokens", "services"], folder: Path, /, *, overlap: Annotated[bool, Parameter(negative=())] = False
) -> None:
    """Replace secrets. They take effect at the next `up`, or after `deploy write`, `migrate` and a restart.

    Parameters
    ----------
    what
        `tokens` is the key that signs users' tokens. `services` is their passwords and the key that signs grants.
    folder
        The folder of `deploy write`, or a home that is not running.
    overlap
        Keep accepting the tokens of the last key, until the next rotation.
    """
    store = Home(folder)
    if not (store.path / "secrets.json").exists():
        raise StockwiseError(f"{folder} holds no secrets.json.")
    if store.running:
        raise StockwiseError(f"Stockwise is running in {folder}. Stop it first.")
    with store.changing_secrets():
        old = store.secrets()
        store.save_secrets(
            old.with_new_token_key(overlap=overlap) if what == "tokens" else old.with_new_service_secrets()
        )
    print(f"Changed {store.path / 'secrets.json'}.")


@app.command
def permissions() -> None:
    """Print what each service's NATS login may do, as the server's configuration."""
    print(nats_config.permissions(), end="")
