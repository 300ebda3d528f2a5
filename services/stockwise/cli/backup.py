"""`stockwise backup` and `stockwise restore`."""

import asyncio
import signal
from pathlib import Path

from rich.filesize import decimal

from stockwise.cli.backups import restoring, taking
from stockwise.cli.local.home import Home
from stockwise.cli.local.settings import KEPT_SETTINGS, CommandSettings, variables
from stockwise_shared._internal.errors import StockwiseError

_OF_A_DEPLOYMENT = "The settings name a deployment, and this is for the home of `up`. See docs/backup.md."


def backup(file: Path, /) -> None:
    """Copy the running home into one file: its data, accounts, audit log, settings and secrets.

    Parameters
    ----------
    file
        The file to write, which only you can read. An earlier backup of that name is replaced.
    """
    home = Home.current()
    if home.is_deployment:
        raise StockwiseError(_OF_A_DEPLOYMENT)
    _tidy_up_when_stopped()
    asyncio.run(taking.take(home, home.running_state(), file))
    print(f"Wrote {file} ({decimal(file.stat().st_size)}). It holds every secret of {home.path}, so keep it safe.")


def restore(file: Path, /) -> None:
    """Fill an empty home from a backup, for `up` to serve. Everyone is signed out.

    Parameters
    ----------
    file
        What `stockwise backup` wrote.
    """
    settings = CommandSettings()
    home, given = Home(settings.home, settings), variables()
    if home.is_deployment:
        raise StockwiseError(_OF_A_DEPLOYMENT)
    _tidy_up_when_stopped()
    restored = restoring.restore(file, home, settings)
    print(f"Restored {home.path} as it was at {restored.manifest.made_at.astimezone():%Y-%m-%d %H:%M:%S %Z}.")
    print(f"Its settings are in {home.path / KEPT_SETTINGS}.")
    if overridden := sorted(name for name, value in restored.settings.items() if given.get(name, value) != value):
        print(f"The environment or .env here sets these differently, and wins: {', '.join(overridden)}.")
    for source, path in restored.missing.items():
        print(f"The source {source} reads {path}, which this machine does not have.")
    if restored.frontends:
        print(f"These frontends keep their logins: {', '.join(restored.frontends)}.")
    print("Everyone is signed out, and programs need new tokens. Disable again anyone who has left since the backup.")
    print("Next: `stockwise up`.")


def _tidy_up_when_stopped() -> None:
    """As on Ctrl-C, so that no half-written copy of the secrets stays behind."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
