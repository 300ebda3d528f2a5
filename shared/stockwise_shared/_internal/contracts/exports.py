"""How a whole list comes from the executor, as a file too large for one message."""

from typing import Literal

from pydantic import Field

from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.requests import Unreachable, seconds_until
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared.messages import Message

Format = Literal["xlsx", "csv"]


class ExportRequest(Message):
    call: ToolCall
    format: Format
    key: str | None = Field(default=None, description="Which of the result's lists. By default, the first.")
    receiver: Literal["gateway", "notifier"] = "gateway"


class Exported(Message):
    """The file has gone ahead of this reply, in parts, to `inbox.RECEIVER.export.QUESTION_ID.ID`."""

    id: str = Field(description="Keeps this file's parts apart from those of a request that was sent twice.")
    name: str
    size: int


def parts_subject(request: ExportRequest, file_id: str) -> str:
    return f"{subjects.inbox(request.receiver)}.export.{request.call.question_id}.{file_id}"


async def fetch(bus: Bus, request: ExportRequest) -> tuple[str, bytes]:
    """The file's name and content."""
    parts = await bus.connection.subscribe(parts_subject(request, "*"))
    try:
        # One attempt may take all the time there is, and a second beside it would only slow it.
        deadline = request.call.deadline
        file = await bus.request(subjects.TOOL_EXPORT, request, Exported, deadline, seconds_until(deadline))
        # The parts were sent before the reply, so all that will come are here.
        received = [await parts.next_msg() for _ in range(parts.pending_msgs)]
    finally:
        await parts.unsubscribe()
    content = b"".join(part.data for part in received if part.subject.endswith(file.id))
    if len(content) != file.size:
        raise Unreachable("A part of the file was lost on the way. Export it again.")
    return file.name, content
