"""What the gateway asks of the audit service."""

from typing import Annotated

from pydantic import AwareDatetime, Field

from stockwise_shared._internal.bus import subjects
from stockwise_shared.messages import Message, Model, Role, Status, Table
from stockwise_shared.messages._base import Credential, Id, Language

RECORD = f"{subjects.AUDIT_QUERY}.question"
FEEDBACK = f"{subjects.AUDIT_QUERY}.feedback"
QUESTIONS = f"{subjects.AUDIT_QUERY}.questions"
REPORTS = f"{subjects.AUDIT_QUERY}.reports"
FAILED = f"{subjects.AUDIT_QUERY}.failed"

MOST_DAYS = 3660
MOST_LISTED = 200
Comment = Annotated[str, Field(max_length=500)]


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
    failed: bool = False


class AskedQuestion(Model):
    id: str
    frontend: str
    at: AwareDatetime
    user: str
    role: Role
    text: str
    status: Status | None
    elapsed_ms: float | None
    wrong: bool
    comment: str | None


class QuestionList(Message):
    questions: list[AskedQuestion]


class Reports(Message):
    tables: list[Table]


class FailedQuestions(Message):
    lines: list[str] = Field(description="The lines of an evaluation file.")
    total: int = Field(description="How many there were before the limit.")
