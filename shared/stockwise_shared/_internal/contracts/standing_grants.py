"""How the notifier, which holds nobody's token, runs a kept query with its owner's present rights."""

import hashlib
import json
from typing import Any

from pydantic import Field

from stockwise_shared.messages import Message, Model, Principal
from stockwise_shared.messages._base import Credential, Id


class StandingCall(Model):
    tool: str = Field(max_length=128)
    arguments: dict[str, Any] = {}

    def digest(self) -> str:
        return hashlib.sha256(json.dumps([self.tool, self.arguments], sort_keys=True).encode()).hexdigest()[:32]


class StandingGrantRequest(Message):
    owner: Principal = Field(description="With the rights that they had when the query was kept.")
    follows_account: bool = Field(default=False, description="Whether those were all the rights of their account.")
    run_id: Id = Field(description="The `question_id` of the calls.")
    calls: list[StandingCall] = Field(min_length=1, max_length=64)


class StandingGrant(Message):
    """Read-only, for those calls alone, and as short-lived as a question."""

    grant: Credential
    principal: Principal
