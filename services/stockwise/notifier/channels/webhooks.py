"""The request that each chat app's group robot takes, and how it says that it did not."""

import base64
import hmac
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Post:
    body: dict[str, Any]
    query: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Webhook:
    post: Callable[[str, str | None], Post]
    """From the text, and the secret that signs it."""
    most_bytes: int
    verdict: tuple[str, str] | None
    """The fields for a code and its reason, where a refusal comes with status 200."""
    is_signed: bool = False


def _signature(key: str, message: str) -> str:
    return base64.b64encode(hmac.digest(key.encode(), message.encode(), "sha256")).decode()


def _dingtalk(text: str, secret: str | None) -> Post:
    stamp = str(round(time.time() * 1000))
    signed = {"timestamp": stamp, "sign": _signature(secret, f"{stamp}\n{secret}")} if secret else {}
    return Post({"msgtype": "text", "text": {"content": text}, "at": {"isAtAll": False}}, signed)


def _feishu(text: str, secret: str | None) -> Post:
    stamp = str(round(time.time()))
    # Feishu signs nothing with the time and the secret as its key.
    signed = {"timestamp": stamp, "sign": _signature(f"{stamp}\n{secret}", "")} if secret else {}
    return Post({**signed, "msg_type": "text", "content": {"text": text}})


def _wecom(text: str, _: str | None) -> Post:
    return Post({"msgtype": "text", "text": {"content": text}})


def _slack(text: str, _: str | None) -> Post:
    unformatted = {"mrkdwn": False, "link_names": False, "unfurl_links": False, "unfurl_media": False}
    return Post({"text": text.replace("&", "&amp;"), **unformatted})


WEBHOOKS = {
    "dingtalk": Webhook(_dingtalk, 8000, ("errcode", "errmsg"), is_signed=True),
    "feishu": Webhook(_feishu, 8000, ("code", "msg"), is_signed=True),
    "wecom": Webhook(_wecom, 2048, ("errcode", "errmsg")),
    "slack": Webhook(_slack, 3900, None),
}
