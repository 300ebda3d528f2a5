"""What the router hands to the agent, and what it tells the gateway of a person's tools."""

from typing import Any

from pydantic import AwareDatetime, Field

from stockwise_shared.messages import Message, Principal, ToolSpec
from stockwise_shared.messages._base import Credential, Id, Language
from stockwise_shared.messages._questions import QuestionText


class RoutedQuestion(Message):
    frontend: Id
    id: Id
    text: str
    session_id: str
    new_session: bool = Field(default=False, description="The question opens its session, which so has no history.")
    earlier: list[str] = []
    language: Language | None = None
    progress: bool = False
    form: dict[str, Any] | None = None
    principal: Principal
    grant: Credential
    candidates: list[str] = Field(description="The tools this person may use, best first.")
    in_flight: bool = Field(default=False, description="It counts against its user's limit until it is answered.")
    asked_at: AwareDatetime
    deadline: AwareDatetime


class RouteQuery(Message):
    """Asks which tools a person may use: those that best fit a text, or without one, a page of them all."""

    token: Credential
    text: QuestionText | None = None
    limit: int = Field(default=20, ge=1, le=200)
    offset: int = Field(default=0, ge=0)
    describe: bool = Field(default=False, description="Whether to return each tool's spec as well as its name.")


class ToolList(Message):
    tools: list[str]
    specs: list[ToolSpec] = []
    total: int = Field(description="How many tools this person may use.")
    method: str = Field(description="How they were ranked.")
    revision: int = Field(default=0, description="The last change to the sources that routing has fully taken in.")
    principal: Principal
