"""How the gateway gets a whole list from the executor, as a file too large for one message."""

from typing import Literal

from pydantic import Field

from stockwise_shared import subjects
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared.messages import Message

Format = Literal["xlsx", "csv"]


class ExportRequest(Message):
    call: ToolCall
    format: Format
    key: str | None = Field(default=None, description="Which of the result's lists. By default, the first.")


class Exported(Message):
    """The file has gone ahead of this reply, in parts, to `inbox.gateway.export.QUESTION_ID.ID`."""

    id: str = Field(description="Keeps this file's parts apart from those of a request that was sent twice.")
    name: str
    size: int


def parts_subject(question_id: str, file_id: str) -> str:
    return f"{subjects.inbox('gateway')}.export.{question_id}.{file_id}"
