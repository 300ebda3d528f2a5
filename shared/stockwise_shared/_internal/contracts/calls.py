"""How the agent and the gateway have the executor run a tool."""

from typing import Any

from pydantic import AwareDatetime, ConfigDict, Field

from stockwise_shared.messages._base import Credential, Id, Language, Message
from stockwise_shared.messages._questions import QuestionText


class ToolCall(Message):
    # By default 1e999 would travel as null, and a tool would run as if that argument had not been given.
    model_config = ConfigDict(ser_json_inf_nan="strings")

    credential: Credential = Field(description="A grant from the agent, or the user's token on a direct call.")
    question_id: Id = Field(description="Calls repeated under one id are audited once and share their approval.")
    id: Id
    tool: str = Field(max_length=128)
    arguments: dict[str, Any] = {}
    language: Language = "en"
    deadline: AwareDatetime
    asked: list[QuestionText] = Field(default=[], max_length=5, description="The asker's words, for a write's card.")
