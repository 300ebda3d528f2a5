"""`stockwise deploy`."""

from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from stockwise.cli.local import deployment, nats_config
from stockwise.cli.local.home import Home
from stockwise.cli.local.nats_admin import with_login
from stockwise.cli.local.secrets import check_frontend_name, password, write_private
from stockwise.cli.local.settings import variables

app = App(name="deploy", help="Write the secrets and NATS configuration for a deployment.")


@app.command
def write(
    folder: Path = Path("deploy/secrets"),
    /,
    *,
    frontend: Annotated[tuple[str, ...], Parameter(negative=())] = (),
    nats_url: str = "nats://nats:4222",
    postgres: str = "postgres:5432",
    url: str = "http://gateway:8080",
) -> None:
    """Write each container's settings: its secrets, and its share of the environment and `.env`.

    Secrets are made once and then kept, so run this again whenever a setting changes.

    Parameters
    ----------
    folder
        Where the files go.
    frontend
        Also make a NATS login for this frontend, and print its address. It stays on later runs.
    nats_url
        NATS, as the containers reach it.
    postgres
        PostgreSQL's HOST:PORT, as the containers reach it.
    url
        The gateway, as the containers reach it.
    """
    for name in frontend:
        check_frontend_name(name)
    store = Home(folder)
    with store.changing_secrets():
        secrets = store.secrets()
        for name in frontend:
            secrets.frontends.setdefault(name, password())
        files = deployment.files(secrets, variables(), deployment.Addresses(nats_url, postgres, url))
        store.save_secrets(secrets)
        for name, text in files.items():
            write_private(store.path / name, text)
    print(f"Wrote {', '.join(files)} in {folder}.")
    for name in frontend:
        print(with_login(nats_url, name, secrets.frontends[name]))


@app.command
def permissions() -> None:
    """Print what each service's NATS login may do, as the server's configuration."""
    print(nats_config.permissions(), end="")
