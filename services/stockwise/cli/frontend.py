"""`stockwise frontend`."""

import asyncio
import signal

from cyclopts import App

from stockwise.cli.local import nats_admin, nats_server
from stockwise.cli.local.home import Home
from stockwise.cli.local.secrets import Secrets
from stockwise.cli.terminal.actions import record
from stockwise_shared._internal.errors import StockwiseError

app = App(name="frontend", help="Manage the logins of programs that ask over NATS.")


@app.command
def add(name: str, /) -> None:
    """Print a NATS address whose login may only ask, approve and read answers as NAME. Repeating it prints the same."""
    home = _local_home()
    server = home.nats_url
    with home.changing_secrets():
        secrets = home.secrets()
        url = nats_admin.with_login(server, name, secrets.add_frontend(name))
        _apply(home, secrets)
    asyncio.run(nats_admin.wait_for_login(url))
    asyncio.run(_record(home, "frontends.add", name))
    print(url)


@app.command(name="list")
def list_() -> None:
    """Print the frontends' names."""
    for name in sorted(_local_home().secrets().frontends):
        print(name)


@app.command
def remove(name: str, /) -> None:
    """End a frontend's login, and close its connections."""
    home = _local_home()
    with home.changing_secrets():
        secrets = home.secrets()
        secrets.remove_frontend(name)
        is_running = _apply(home, secrets)
    if is_running:
        asyncio.run(_record(home, "frontends.remove", name))


async def _record(home: Home, action: str, name: str) -> None:
    async with home.nats() as connection:
        await record(connection.jetstream(), action, name=name)


def _local_home() -> Home:
    home = Home.current()
    if home.is_deployment:
        raise StockwiseError("A deployment's frontends are added with `stockwise deploy write --frontend NAME`.")
    return home


def _apply(home: Home, secrets: Secrets) -> bool:
    """Returns whether NATS is running."""
    home.save_secrets(secrets)
    state = home.state()
    started = state.children.get(nats_server.NAME) if state else None
    if started:
        nats_server.write_logins(home.path / "nats", secrets.nats_logins)
        if process := started.process():
            process.send_signal(signal.SIGHUP)
            return True
    return False
