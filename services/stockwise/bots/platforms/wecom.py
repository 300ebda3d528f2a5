"""WeCom's smart robot, over its long connection."""

import asyncio
import logging
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from aibot import WSClient, WSClientOptions, ws

from stockwise.bots.platforms.base import WAIT_S, Hear, Heard, PlatformError
from stockwise.bots.settings import WeComSettings

_log = logging.getLogger("aibot")
# The SDK's own log would hold whole messages. Its errors come back as events.
_QUIET = SimpleNamespace(**dict.fromkeys(("debug", "info", "warn", "error"), _log.debug))
_MENTION = re.compile(r"(?<![A-Za-z0-9])@\S+")
_MARKDOWN = re.compile(r"^ *[#=-]+(?![\d.])|(?<![^\W_])_|_(?![^\W_])", re.MULTILINE)
_LOOKALIKES = str.maketrans("#=-_", "＃＝－＿")
_PRIVATE = 1


class WeCom:
    def __init__(self, settings: WeComSettings) -> None:
        self.realm = settings.wecom_bot_id
        secret = settings.wecom_secret.get_secret_value()
        self._options = WSClientOptions(
            self.realm, secret, max_reconnect_attempts=0, ws_url=settings.wecom_url, logger=_QUIET
        )
        self._client = WSClient(self._options)
        # The SDK trusts only its own list of authorities, and not the machine's or SSL_CERT_FILE.
        ws._SSL_CONTEXT.load_default_certs()

    async def listen(self, hear: Hear, connected: Callable[[], None]) -> None:
        client = self._client = WSClient(self._options)
        outcomes: asyncio.Queue[Exception | None] = asyncio.Queue()
        client.on("authenticated", lambda: outcomes.put_nowait(None))
        client.on("error", outcomes.put_nowait)
        client.on("message", lambda frame: hear(_heard(frame["body"])))
        try:
            async with asyncio.timeout(WAIT_S):
                await client.connect()
                if error := await outcomes.get():
                    raise PlatformError(str(error))
            connected()
            # The SDK has no event for a connection that WeCom closes in good order.
            while client.is_connected:  # noqa: ASYNC110
                await asyncio.sleep(1)
        finally:
            client.disconnect()

    async def send(self, person: str, text: str) -> None:
        # Only Markdown can be sent to a person, so the marks that are harmless in plain text go too.
        content = _MARKDOWN.sub(lambda found: found[0].translate(_LOOKALIKES), text)
        body = {"chat_type": _PRIVATE, "msgtype": "markdown", "markdown": {"content": content}}
        try:
            await self._client.send_message(person, body)
        except RuntimeError as error:
            raise PlatformError(str(error)) from None


def _heard(body: dict[str, Any]) -> Heard:
    is_in_group = body.get("chattype") != "single"
    # Speech comes as its words.
    text = (body.get("text") or body.get("voice") or {}).get("content", "")
    return Heard(body["msgid"], body["from"]["userid"], _MENTION.sub("", text, 1) if is_in_group else text, is_in_group)


PLATFORM = WeCom
