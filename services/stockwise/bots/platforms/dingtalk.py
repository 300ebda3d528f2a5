"""DingTalk, in Stream mode."""

import json
import logging
from collections.abc import Callable
from typing import Any
from urllib.parse import quote_plus

import httpx
from dingtalk_stream import AckMessage, CallbackHandler, ChatbotMessage, Credential, DingTalkStreamClient, stream
from websockets.asyncio.client import connect

from stockwise.bots.platforms.base import WAIT_S, Hear, Heard, PlatformError, blocking
from stockwise.bots.settings import DingTalkSettings

_PRIVATE = "1"
_NOT_REACHED = ("invalidStaffIdList", "flowControlledStaffIdList", "filteredStaffIdList")


class _Client(DingTalkStreamClient):  # type: ignore[misc]
    def get_host_ip(self) -> str:
        """The SDK's own finds it with a socket to a public name server, and also gives a blank when that fails."""
        return ""


class _Handler(CallbackHandler):  # type: ignore[misc]
    def __init__(self, hear: Hear) -> None:
        super().__init__()
        self._hear = hear

    async def process(self, message: Any) -> tuple[int, str]:
        if heard := _heard(ChatbotMessage.from_dict(message.data), message.data):
            self._hear(heard)
        return AckMessage.STATUS_OK, "OK"


class DingTalk:
    def __init__(self, settings: DingTalkSettings) -> None:
        self.realm, url = settings.dingtalk_client_id, settings.dingtalk_url
        # The SDK takes its address from these two.
        stream.DINGTALK_OPENAPI_ENDPOINT = url
        DingTalkStreamClient.OPEN_CONNECTION_API = f"{url}/v1.0/gateway/connections/open"
        credential = Credential(self.realm, settings.dingtalk_client_secret.get_secret_value())
        self._client = _Client(credential, logging.getLogger("dingtalk_stream"))
        self._http = httpx.AsyncClient(base_url=url, timeout=WAIT_S)

    async def listen(self, hear: Hear, connected: Callable[[], None]) -> None:
        """In place of the SDK's `start`, which blocks the loop while it connects and cannot be cancelled."""
        client = self._client
        client.register_callback_handler(ChatbotMessage.TOPIC, _Handler(hear))
        if not (opened := await blocking(client.open_connection)):
            raise PlatformError("It opened no connection. The line before has the cause.")
        async with connect(f"{opened['endpoint']}?ticket={quote_plus(opened['ticket'])}") as client.websocket:
            connected()
            async for frame in client.websocket:
                await client.background_task(json.loads(frame))

    async def send(self, person: str, text: str) -> None:
        """The SDK can only reply where it was asked, which may be a group."""
        if not (token := await blocking(self._client.get_access_token)):
            raise PlatformError("It gave no access token.")
        message = {"msgKey": "sampleText", "msgParam": json.dumps({"content": text}, ensure_ascii=False)}
        reply = await self._http.post(
            "/v1.0/robot/oToMessages/batchSend",
            headers={"x-acs-dingtalk-access-token": token},
            json={"robotCode": self.realm, "userIds": [person], **message},
        )
        if not reply.is_success:
            self._client.reset_access_token()
            raise PlatformError(f"{reply.status_code} {reply.text}")
        if fault := next(filter(reply.json().get, _NOT_REACHED), None):
            raise PlatformError(f"The person is on its {fault}.")


def _heard(message: Any, data: dict[str, Any]) -> Heard | None:
    # A staff id means nothing outside its company, and nobody outside can be written to.
    if not message.sender_staff_id or message.sender_corp_id != message.chatbot_corp_id:
        return None
    is_speech = message.message_type == "audio"
    text = data["content"].get("recognition", "") if is_speech else "".join(message.get_text_list() or ())
    return Heard(message.message_id, message.sender_staff_id, text, message.conversation_type != _PRIVATE)


PLATFORM = DingTalk
