"""A question on its way from a frontend, and the answer on its way back."""

import json
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, Field

from stockwise_shared.messages._base import Credential, Id, Language, Message, Model
from stockwise_shared.messages._tools import Choice, Code, Table

MAX_QUESTION_CHARS = 2000
MAX_FORM_CHARS = 20_000

QuestionText = Annotated[str, Field(min_length=1, max_length=MAX_QUESTION_CHARS)]


def _brief(form: dict[str, Any]) -> dict[str, Any]:
    if len(json.dumps(form)) > MAX_FORM_CHARS:
        raise ValueError(f"A form may have at most {MAX_FORM_CHARS:,} characters.")
    return form


WrittenForm = Annotated[dict[str, Any], AfterValidator(_brief)]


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
    form: WrittenForm | None = Field(
        default=None, description="An earlier answer's `understood.form`, changed. It is asked in place of the text."
    )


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
    lineage: list[dict[str, Any]] = Field(
        default=[], description="Each system that was read, and how they were joined."
    )


class Usage(Model):
    model_calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Part(Model):
    job: Literal["measure", "split", "filter", "period", "comparison", "share", "order"]
    label: str
    without: dict[str, Any] | None = Field(default=None, description="The form without this part.")


class Word(Model):
    text: str
    job: str = Field(description="That of a Part; or courtesy, repeat, remark or left_over.")


class Understood(Model):
    """What one question was taken to ask."""

    form: dict[str, Any] = Field(description="As data. It can be changed, and sent back as a Question's `form`.")
    parts: list[Part]
    splits: dict[str, str] = Field(default={}, description="What else it can be split by, each with its label.")
    drills_to: str | None = Field(default=None, description="What to split one of its rows by. None: list the rows.")
    drilled: dict[str, Any] | None = Field(
        default=None, description="The form that looks into one of its rows, once that row's filters are added."
    )
    dated: bool = Field(default=False, description="Whether it can be asked of another period.")
    of_now: bool = Field(default=False, description="Whether, without a period, it is of now and not of all time.")
    asked_at: AwareDatetime | None = Field(default=None, description="By the warehouse's clock, and in its zone.")


class Answer(Message):
    id: str
    session_id: str
    status: Status
    text: str = Field(description="Plain text, never markup. It may have several lines.")
    language: Language = "en"
    tables: list[Table] = []
    calls: list[CallSummary] = []
    choices: list[Choice] = []
    understood: list[Understood] = []
    words: list[Word] = Field(default=[], description="The job that the builtin planner gave each word.")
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
