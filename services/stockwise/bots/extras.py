"""Whether a bot's SDK is installed, found out without importing it."""

from importlib.util import find_spec

from stockwise_shared._internal.chat_apps import ChatApp
from stockwise_shared._internal.errors import StockwiseError

_SDKS = {"feishu": "lark_channel", "dingtalk": "dingtalk_stream", "wecom": "aibot", "slack": "slack_sdk"}


def require(app: ChatApp) -> None:
    if not find_spec(_SDKS[app.name]):
        raise StockwiseError(
            f"The {app.title} bot needs the extra `{app.name}`. In Stockwise's folder, run "
            f"`uv sync --extra {app.name}`, or `uv tool install '.[{app.name}]'` if you installed it as a tool."
        )
