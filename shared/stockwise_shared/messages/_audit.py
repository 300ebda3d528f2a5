"""What the services tell the audit service, and what it tells those who ask."""

from datetime import date
from enum import StrEnum
from typing import Any

from pydantic import AwareDatetime, Field

from stockwise_shared.messages._base import Message, Role
from stockwise_shared.messages._questions import Answer


class EventKind(StrEnum):
    ASKED = "asked"
    REFUSED = "refused"
    CALLED = "called"
    ANSWERED = "answered"
    DECIDED = "decided"
    FEEDBACK = "feedback"
    ALERT = "alert"
    ADMINISTERED = "administered"
    ACCESS = "access"
    STANDING = "standing"


class AuditEvent(Message):
    frontend: str
    question_id: str
    step: str = Field(description="Names the event within its question, so that one sent twice is stored once.")
    kind: EventKind
    at: AwareDatetime
    user: str
    role: Role
    trace_id: str
    tool: str | None = None
    code: int | None = None
    elapsed_ms: float | None = None
    detail: dict[str, Any] = {}


class QuestionRecord(Message):
    answer: Answer | None
    steps: list[AuditEvent]


class Alert(Message):
    """A tool's calls in one day have passed its threshold."""

    tool: str
    day: date
    calls: int
    threshold: int
    text: str = Field(description="The same as a sentence, which chat tools show as it is.")
