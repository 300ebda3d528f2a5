"""The chat apps that Stockwise has a bot for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ChatApp:
    name: str
    """Also of its extra, its module and its settings."""
    title: str
    most_bytes: int
    """Of one message."""
    language: str
    """For a message that shows none."""

    @property
    def bot(self) -> str:
        """The bot's name as a service, a NATS login and a frontend."""
        return f"bot-{self.name}"


CHAT_APPS = {
    app.name: app
    for app in (
        ChatApp("feishu", "Feishu", 8000, "zh"),
        ChatApp("dingtalk", "DingTalk", 4000, "zh"),
        ChatApp("wecom", "WeCom", 3600, "zh"),
        ChatApp("slack", "Slack", 3900, "en"),
    )
}
BOTS = {app.bot: app for app in CHAT_APPS.values()}
