"""Each bot's settings. It is turned on by those of its own that are required."""

from typing import Annotated

from pydantic import AfterValidator, Field, SecretStr

from stockwise_shared._internal.loopback import is_this_machine
from stockwise_shared._internal.settings import BusSettings, LinkSettings


def _private(url: str) -> str:
    if not (url.startswith("https://") or (url.startswith("http://") and is_this_machine(url))):
        raise ValueError("must start with https://")
    return url.rstrip("/")


_Url = Annotated[str, AfterValidator(_private)]


class BotSettings(LinkSettings, BusSettings):
    pass


class FeishuSettings(BotSettings):
    feishu_app_id: str = Field(description="The App ID of a custom app that has a bot.")
    feishu_app_secret: SecretStr = Field(description="Its App Secret.")
    feishu_url: _Url = Field(default="https://open.feishu.cn", description="For Lark, `https://open.larksuite.com`.")


class DingTalkSettings(BotSettings):
    dingtalk_client_id: str = Field(description="The Client ID of an internal app whose robot is in Stream mode.")
    dingtalk_client_secret: SecretStr = Field(description="Its Client Secret.")
    dingtalk_url: _Url = Field(default="https://api.dingtalk.com", description="DingTalk's API.")


class WeComSettings(BotSettings):
    wecom_bot_id: str = Field(description="The Bot ID of a smart robot in API mode, with a long connection.")
    wecom_secret: SecretStr = Field(description="Its Secret.")
    wecom_url: str = Field(default="wss://openws.work.weixin.qq.com", pattern="^wss://", description="WeCom's socket.")


class SlackSettings(BotSettings):
    slack_app_token: SecretStr = Field(description="The app-level token for Socket Mode, `xapp-…`.")
    slack_bot_token: SecretStr = Field(description="The bot's token, `xoxb-…`.")
    slack_url: _Url = Field(default="https://slack.com/api", description="Slack's API.")


SETTINGS: dict[str, type[BotSettings]] = {
    "feishu": FeishuSettings,
    "dingtalk": DingTalkSettings,
    "wecom": WeComSettings,
    "slack": SlackSettings,
}
