"""How the gateway asks the executor which writes wait for a decision."""

from typing import Any

from pydantic import AwareDatetime, Field

from stockwise_shared.messages import Code, Message, Model, Table
from stockwise_shared.messages._base import Credential, Id, Language


class WaitingQuery(Message):
    token: Credential
    language: Language = "en"
    approval_id: Id | None = Field(default=None, description="Only this one, if it waits.")


class WaitingWrite(Model):
    id: str
    requester: str
    tool: str
    arguments: dict[str, Any]
    created_at: AwareDatetime
    expires_at: AwareDatetime
    may_approve: bool = Field(description="False for the caller's own request, where a second person must approve.")
    code: Code = Field(description="202 if it could be carried out now. Otherwise, the code that would refuse it.")
    message: str = Field(description="What it would do to the data as it is now, or why it cannot.")
    tables: list[Table]


class WaitingWrites(Message):
    approvals: list[WaitingWrite] = Field(description="The oldest first.")
    total: int = Field(description="How many wait, which may be more than are listed.")
