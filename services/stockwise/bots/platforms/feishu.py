"""Feishu and Lark, over the long connection."""

import asyncio
import json
import re
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from lark_channel import Client, EventDispatcherHandler, LogLevel
from lark_channel.api.im.v1.model.create_message_request import CreateMessageRequest
from lark_channel.api.im.v1.model.create_message_request_body import CreateMessageRequestBody
from lark_channel.core.enum import AccessTokenType, HttpMethod
from lark_channel.core.exception import ObtainAccessTokenException
from lark_channel.core.log import logger
from lark_channel.core.model import BaseRequest
from lark_channel.ws import client as ws
from lark_channel.ws.exception import ClientException, ServerException
from websockets.exceptions import ConnectionClosed

from stockwise.bots.platforms.base import WAIT_S, Hear, Heard, PlatformError, blocking
from stockwise.bots.settings import FeishuSettings

_MENTION = re.compile(r"@_(user_\d+|all)")


class Feishu:
    def __init__(self, settings: FeishuSettings) -> None:
        self.realm, secret, url = (
            settings.feishu_app_id,
            settings.feishu_app_secret.get_secret_value(),
            settings.feishu_url,
        )
        self._api = Client.builder().app_id(self.realm).app_secret(secret).domain(url).timeout(WAIT_S).build()
        # At INFO, it logs the connection's ticket.
        options = {"domain": url, "auto_reconnect": False, "trust_env_proxy": True, "handshake_timeout": WAIT_S}
        self._socket = partial(ws.Client, self.realm, secret, LogLevel.WARNING, **options)
        logger.handlers.clear()
        # The SDK works on the loop that it found when it was imported, and blocks it while it connects.
        ws.loop.set_exception_handler(_unless_closed)
        threading.Thread(target=ws.loop.run_forever, daemon=True).start()

    async def listen(self, hear: Hear, connected: Callable[[], None]) -> None:
        here, own_id = asyncio.get_running_loop(), await self._own_id()

        def receive(received: Any) -> None:
            if heard := _heard(received.event, own_id):
                here.call_soon_threadsafe(hear, heard)

        async def hold() -> None:
            """The SDK's `start`, but for this: it ends when the connection does."""
            handler = EventDispatcherHandler.builder("", "").register_p2_im_message_receive_v1(receive).build()
            socket = self._socket(handler)
            await socket._connect()
            connection, pinging = socket._conn, asyncio.create_task(socket._ping_loop())
            here.call_soon_threadsafe(connected)
            try:
                await connection.wait_closed()
            finally:
                pinging.cancel()
                await connection.close()

        try:
            await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(hold(), ws.loop))
        except (ClientException, ServerException) as error:
            raise PlatformError(str(error)) from None

    async def send(self, person: str, text: str) -> None:
        content = json.dumps({"text": text}, ensure_ascii=False)
        body = CreateMessageRequestBody.builder().receive_id(person).msg_type("text").content(content).build()
        request = CreateMessageRequest.builder().receive_id_type("open_id").request_body(body).build()
        await _succeeded(partial(self._api.im.v1.message.create, request))

    async def _own_id(self) -> str:
        request = BaseRequest()
        request.http_method, request.uri = HttpMethod.GET, "/open-apis/bot/v3/info"
        request.token_types = {AccessTokenType.TENANT}
        reply = await _succeeded(partial(self._api.request, request))
        return str(json.loads(reply.raw.content)["bot"]["open_id"])


async def _succeeded(call: Callable[[], Any]) -> Any:
    try:
        reply = await blocking(call)
    except ObtainAccessTokenException as error:
        raise PlatformError(f"{error.code} {error.msg}") from None
    if not reply.success():
        raise PlatformError(f"{reply.code} {reply.msg}")
    return reply


def _heard(event: Any, own_id: str) -> Heard | None:
    message, is_in_group = event.message, event.message.chat_type != "p2p"
    is_mentioned = any(mention.id.open_id == own_id for mention in message.mentions or ())
    if event.sender.sender_type != "user" or (is_in_group and not is_mentioned):
        return None
    content = json.loads(message.content)
    # What was pasted often comes as a post, whose lines are lists of pieces.
    lines = content.get("content", []) if message.message_type == "post" else [[content]]
    text = "\n".join("".join(piece.get("text", "") for piece in line) for line in lines)
    return Heard(message.message_id, event.sender.sender_id.open_id, _MENTION.sub("", text), is_in_group)


def _unless_closed(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not isinstance(context.get("exception"), ConnectionClosed):
        loop.default_exception_handler(context)


PLATFORM = Feishu
