"""`stockwise run NAME`."""

from importlib import import_module
from typing import Literal


def run(name: Literal["gateway", "router", "agent", "executor", "audit"], /) -> None:
    """Run one service, against the servers that its settings name. It reads the environment, and no `.env` file."""
    import_module(f"stockwise.{name}.app").main()
