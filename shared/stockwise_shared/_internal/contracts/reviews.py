"""What the gateway asks of the audit service."""

from datetime import date
from enum import StrEnum
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime, BaseModel, Field, model_validator

from stockwise_shared._internal.bus import subjects
from stockwise_shared.messages import Message, Model, Role, Status, Table
from stockwise_shared.messages._base import Credential, Id, Language

RECORD = f"{subjects.AUDIT_QUERY}.question"
FEEDBACK = f"{subjects.AUDIT_QUERY}.feedback"
QUESTIONS = f"{subjects.AUDIT_QUERY}.questions"
REPORTS = f"{subjects.AUDIT_QUERY}.reports"
FAILED = f"{subjects.AUDIT_QUERY}.failed"
MISUNDERSTOOD = f"{subjects.AUDIT_QUERY}.misunderstood"

MOST_DAYS = 3660
MOST_LISTED = 200
Comment = Annotated[str, Field(max_length=500)]
_Typed = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]
_Day = Annotated[date, Field(ge=date(1970, 1, 1), le=date(9998, 12, 31))]


class WriteOutcome(StrEnum):
    """Takes the place of `needs_approval` once a write is decided."""

    APPROVED = "approved"
    REJECTED = "rejected"
    NOT_DONE = "not_done"


class AuditQuery(Message):
    token: Credential
    question_id: Id


class Feedback(Message):
    """The asker says that the answer is wrong."""

    token: Credential
    question_id: Id
    comment: Comment | None = None


class Marked(Message):
    id: str
    wrong: bool = True


class Review(Message):
    """An admin's look at the last days."""

    token: Credential
    days: int = Field(default=7, ge=1, le=MOST_DAYS)
    language: Language = "en"
    limit: int = Field(default=50, ge=1, le=MOST_LISTED)
    time_zone: ZoneInfo | None = None


class QuestionFilters(BaseModel):
    days: int = Field(default=7, ge=1, le=MOST_DAYS, description="How far back, in days of 24 hours, without dates.")
    date_from: _Day | None = None
    date_to: _Day | None = Field(default=None, description="Included.")
    time_zone: ZoneInfo | None = Field(default=None, description="The IANA zone of those two days.")
    search: _Typed = Field(
        default="", description="Each word is in the question, its asker or its comment, or is its id."
    )
    user: _Typed = ""
    status: Status | WriteOutcome | Literal["wrong", "none"] | None = Field(
        default=None, description="Or marked wrong, or unanswered."
    )
    failed: bool = False
    limit: int = Field(default=50, ge=1, le=MOST_LISTED)
    before: str | None = Field(
        default=None, pattern=r"^[0-9]{1,17}\.[!-~]{1,200}$", description="The last page's `next`."
    )

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.date_from and self.date_to and self.date_from > self.date_to:
            raise ValueError("date_from is after date_to")
        return self


class QuestionSearch(QuestionFilters, Message):
    token: Credential


class AskedQuestion(Model):
    id: str
    frontend: str
    at: AwareDatetime
    user: str
    role: Role
    text: str
    status: Status | WriteOutcome | None
    elapsed_ms: float | None
    wrong: bool
    comment: str | None


class QuestionList(Message):
    questions: list[AskedQuestion]
    next: str | None = Field(default=None, description="Pass it as `before` for older questions. Null at the end.")


class Misunderstood(Model):
    text: str
    reply: str
    words: list[str] = Field(description="Those of the text that had no job in it.")
    times: int
    askers: int
    last_at: AwareDatetime


class MisunderstoodList(Message):
    questions: list[Misunderstood] = Field(description="The most often asked first.")


class Reports(Message):
    tables: list[Table]


class FailedQuestions(Message):
    lines: list[str] = Field(description="The lines of an evaluation file.")
    total: int = Field(description="How many there were before the limit.")
