"""Slack, in Socket Mode."""

import asyncio
import re
from collections.abc import Callable
from typing import Any

from slack_sdk.errors import SlackApiError
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.async_client import AsyncBaseSocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.web.async_client import AsyncWebClient

from stockwise.bots.platforms.base import WAIT_S, Hear, Heard, PlatformError
from stockwise.bots.settings import SlackSettings

_MENTION = re.compile(r"<[@!][^>]*>")
_LINK = re.compile(r"<(?:[^>|]*\|)?([^>]*)>")


class Slack:
    realm = "slack"

    def __init__(self, settings: SlackSettings) -> None:
        self._app_token = settings.slack_app_token.get_secret_value()
        self._web = AsyncWebClient(settings.slack_bot_token.get_secret_value(), f"{settings.slack_url}/", WAIT_S)

    async def listen(self, hear: Hear, connected: Callable[[], None]) -> None:
        async def receive(client: AsyncBaseSocketModeClient, request: SocketModeRequest) -> None:
            await client.send_socket_mode_response({"envelope_id": request.envelope_id})
            if request.type == "events_api" and (heard := _heard(request.payload["event"])):
                hear(heard)

        socket = SocketModeClient(self._app_token, web_client=self._web, auto_reconnect_enabled=False)
        socket.socket_mode_request_listeners.append(receive)
        try:
            # Left to `connect`, a wrong token would be tried for ever.
            await self._web.auth_test()
            socket.wss_uri = (await self._web.apps_connections_open(app_token=self._app_token))["url"]
            await asyncio.wait_for(socket.connect(), WAIT_S)  # type: ignore[no-untyped-call]
            connected()
            while await socket.is_connected():  # noqa: ASYNC110
                await asyncio.sleep(1)
        except SlackApiError as error:
            raise PlatformError(str(error.response.get("error"))) from None
        finally:
            await socket.close()  # type: ignore[no-untyped-call]

    async def send(self, person: str, text: str) -> None:
        try:
            await self._web.chat_postMessage(
                channel=person, text=text.replace("&", "&amp;"), mrkdwn=False, unfurl_links=False, unfurl_media=False
            )
        except SlackApiError as error:
            raise PlatformError(str(error.response.get("error"))) from None


def _heard(event: dict[str, Any]) -> Heard | None:
    is_private = event["type"] == "message" and event.get("channel_type") == "im"
    is_of_person = event.get("subtype") in (None, "file_share") and "user" in event and not event.get("bot_id")
    if not (is_of_person and (is_private or event["type"] == "app_mention")):
        return None
    text = _LINK.sub(r"\1", _MENTION.sub("", event.get("text", "")))
    text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    return Heard(f"{event['channel']} {event['ts']}", event["user"], text, is_in_group=not is_private)


PLATFORM = Slack
