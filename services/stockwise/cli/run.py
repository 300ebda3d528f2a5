"""`stockwise run NAME`."""

import os
from importlib import import_module
from pathlib import Path
from typing import Literal

from stockwise_shared._internal.chat_apps import BOTS

SETTINGS_ARE_WHOLE = "STOCKWISE_STARTED_BY_UP"
"""`up` has read `.env` for its children, and one that it starts again must not differ from its replicas."""
_Service = Literal["gateway", "router", "agent", "executor", "audit", "loader", "notifier"]
_Bot = Literal["bot-feishu", "bot-dingtalk", "bot-wecom", "bot-slack"]


def run(name: Literal[_Service, _Bot], /) -> None:
    """Run one service, against the servers that its settings name. Of `.env`, it takes only its own settings."""
    if SETTINGS_ARE_WHOLE not in os.environ and Path(".env").exists():
        from stockwise.cli.local.environment import for_service
        from stockwise.cli.local.settings import variables

        os.environ.update(for_service(name, variables()))
    if name in BOTS:
        import_module("stockwise.bots.app").main(BOTS[name])
    else:
        import_module(f"stockwise.{name}.app").main()
