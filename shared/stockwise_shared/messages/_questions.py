"""A question on its way from a frontend to the agent, and the answer on its way back."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field

from stockwise_shared.messages._base import Credential, Id, Language, Message, Model, Principal
from stockwise_shared.messages._tools import Choice, Code, Table, ToolSpec

MAX_QUESTION_CHARS = 2000

_Text = Annotated[str, Field(min_length=1, max_length=MAX_QUESTION_CHARS)]


class Question(Message):
    id: Id = Field(description="Chosen by the frontend. Sending an id again fetches its answer, and asks nothing new.")
    token: Credential
    text: _Text
    session_id: str | None = Field(default=None, min_length=1, max_length=128)
    earlier: list[_Text] = Field(
        default=[], max_length=5, description="The user's earlier questions, from a frontend that keeps no session."
    )
    language: Language | None = Field(default=None, description="Used when the text shows none, as a bare code.")
    progress: bool = Field(default=False, description="Whether to publish Progress before the Answer.")


class RoutedQuestion(Message):
    frontend: Id
    id: Id
    text: str
    session_id: str
    new_session: bool = Field(default=False, description="The question opens its session, which so has no history.")
    earlier: list[str] = []
    language: Language | None = None
    progress: bool = False
    principal: Principal
    grant: Credential
    candidates: list[str] = Field(description="The tools this person may use, best first.")
    asked_at: AwareDatetime
    deadline: AwareDatetime


class Status(StrEnum):
    ANSWERED = "answered"
    NEEDS_APPROVAL = "needs_approval"
    CLARIFY = "clarify"
    DENIED = "denied"
    NOT_FOUND = "not_found"
    UNSUPPORTED = "unsupported"
    UNAVAILABLE = "unavailable"


class CallSummary(Model):
    id: str
    tool: str
    arguments: dict[str, Any]
    code: Code
    elapsed_ms: float
    as_of: AwareDatetime | None = None
    budget_ms: int | None = None


class Usage(Model):
    model_calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Answer(Message):
    id: str
    session_id: str
    status: Status
    text: str = Field(description="Plain text, never markup. It may have several lines.")
    language: Language = "en"
    tables: list[Table] = []
    calls: list[CallSummary] = []
    choices: list[Choice] = []
    planner: str
    usage: Usage = Usage()
    trace_id: str
    approval_id: str | None = None


class Accepted(Message):
    """The router has queued the question."""

    deadline: AwareDatetime
    asker: str = Field(default="", description="An Answer whose `Stockwise-Asker` header differs is another user's.")
    answer: Answer | None = Field(default=None, description="Present when this id has been answered already.")


class Progress(Message):
    id: str
    stage: Literal["planning", "calling", "checking"]
    tools: list[str] = []


class RouteQuery(Message):
    """Asks which tools a person may use: those that best fit a text, or without one, a page of them all."""

    token: Credential
    text: _Text | None = None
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
