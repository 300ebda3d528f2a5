"""A NATS server with JetStream, on loopback."""

import json
import re
import socket
import subprocess
from collections.abc import Mapping
from pathlib import Path

from stockwise.cli.local import nats_config
from stockwise.cli.local.child import Child
from stockwise.cli.local.ports import LOOPBACK
from stockwise.cli.local.secrets import write_private
from stockwise_shared._internal.errors import StockwiseError

NAME = "NATS"
_LOGINS = "logins.conf"
SYNC_ALWAYS = "sync_interval: always"
"""A message is then on disk before it is acknowledged."""


def can_sync_always(program: Path) -> bool:
    """Before 2.10 the server syncs on a timer, and does not start with that option."""
    try:
        printed = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    except OSError as error:
        raise StockwiseError(f"Could not start {program}: {error.strerror}.") from None
    release = re.search(r"(\d+)\.(\d+)", printed)
    return release is not None and (int(release[1]), int(release[2])) >= (2, 10)


def write_logins(folder: Path, passwords: Mapping[str, str]) -> None:
    """A running server takes them in on SIGHUP."""
    write_private(folder / nats_config.PERMISSIONS_FILE, nats_config.permissions())
    write_private(folder / _LOGINS, nats_config.logins(passwords))


class NatsServer(Child):
    def __init__(self, program: Path, folder: Path, port: int, passwords: Mapping[str, str], extra: str = "") -> None:
        """`extra` is more of the server's configuration."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_logins(folder, passwords)
        store = json.dumps(str(folder), ensure_ascii=False)
        # Streams reserve their limits out of this, and without it the server would go by the disk's free space.
        limit = "max_file_store: 16GB"
        sync = f", {SYNC_ALWAYS}" if can_sync_always(program) else ""
        jetstream = f"jetstream {{ store_dir: {store}, {limit}{sync} }}"
        write_private(folder / "nats.conf", f'listen: "{LOOPBACK}:{port}"\n{jetstream}\ninclude "{_LOGINS}"\n{extra}\n')
        super().__init__(NAME, [program, "--config", folder / "nats.conf"], log=folder / "nats.log", env={})
        self.port = port
        self.url = f"nats://{LOOPBACK}:{port}"

    def greets(self) -> bool:
        try:
            with socket.create_connection((LOOPBACK, self.port), timeout=1) as connection:
                return connection.recv(4) == b"INFO"
        except OSError:
            return False
