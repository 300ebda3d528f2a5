"""How the gateway asks the executor which writes wait for a decision, and what became of the others."""

from typing import Any, Literal

from pydantic import AwareDatetime, Field

from stockwise_shared.messages import Code, Message, Model, Table
from stockwise_shared.messages._base import Credential, Id, Language

MOST_LISTED = 20

State = Literal["waiting", "approved", "rejected", "expired", "refused", "replaced"]
"""The last two were approved and not carried out: a rule refused it, or its stock had changed and it has a new card."""


class Selection(Model):
    state: Literal["waiting", "closed", "any"] = "waiting"
    approval_id: Id | None = None
    mine: bool = False
    limit: int = Field(default=MOST_LISTED, ge=0, le=MOST_LISTED)
    offset: int = Field(default=0, ge=0)


class ApprovalsQuery(Message, Selection):
    token: Credential
    language: Language = "en"


class Card(Model):
    id: str
    requester: str
    asked: list[str] = Field(description="The asker's own words. A program's call has none.")
    tool: str
    arguments: dict[str, Any]
    created_at: AwareDatetime
    expires_at: AwareDatetime
    state: State
    may_approve: bool = Field(description="False for the caller's own request, where a second person must approve.")
    code: Code = Field(description="202 if it could be carried out now. Otherwise, the code that ends or ended it.")
    message: str = Field(description="What was asked for, as its asker saw it.")
    tables: list[Table]
    outcome: str | None = Field(default=None, description="What came of it; or why it cannot now be carried out.")
    decided_by: str | None = None
    decided_at: AwareDatetime | None = None
    replaced_by: str | None = None


class Cards(Message):
    approvals: list[Card] = Field(description="Of those that wait the oldest first, and of the others the newest.")
    total: int = Field(description="How many there are, which may be more than are listed.")
