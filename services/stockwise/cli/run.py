"""`stockwise run NAME`."""

import os
from importlib import import_module
from pathlib import Path
from typing import Literal

SETTINGS_ARE_WHOLE = "STOCKWISE_STARTED_BY_UP"
"""`up` has read `.env` for its children, and one that it starts again must not differ from its replicas."""


def run(name: Literal["gateway", "router", "agent", "executor", "audit", "loader", "notifier"], /) -> None:
    """Run one service, against the servers that its settings name. Of `.env`, it takes only its own settings."""
    if SETTINGS_ARE_WHOLE not in os.environ and Path(".env").exists():
        from stockwise.cli.local.environment import for_service
        from stockwise.cli.local.settings import variables

        os.environ.update(for_service(name, variables()))
    import_module(f"stockwise.{name}.app").main()
