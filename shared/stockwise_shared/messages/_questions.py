"""A question on its way from a frontend, and the answer on its way back."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field

from stockwise_shared.messages._base import Credential, Id, Language, Message, Model
from stockwise_shared.messages._tools import Choice, Code, Table

MAX_QUESTION_CHARS = 2000

QuestionText = Annotated[str, Field(min_length=1, max_length=MAX_QUESTION_CHARS)]


class Question(Message):
    id: Id = Field(description="Chosen by the frontend. Sending an id again fetches its answer, and asks nothing new.")
    token: Credential
    text: QuestionText
    session_id: str | None = Field(default=None, min_length=1, max_length=128)
    earlier: list[QuestionText] = Field(
        default=[], max_length=5, description="The user's earlier questions, from a frontend that keeps no session."
    )
    language: Language | None = Field(default=None, description="Used when the text shows none, as a bare code.")
    progress: bool = Field(default=False, description="Whether to publish Progress before the Answer.")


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
    stage: Literal["planning", "calling"]
    tools: list[str] = []
