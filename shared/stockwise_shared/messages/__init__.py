"""What frontends send and receive, as pydantic models. Import them from here."""

from stockwise_shared.messages._audit import Alert, AuditEvent, EventKind, QuestionRecord
from stockwise_shared.messages._base import Message, Model, Principal, Refusal, Role
from stockwise_shared.messages._questions import (
    MAX_QUESTION_CHARS,
    Accepted,
    Answer,
    CallSummary,
    Progress,
    Question,
    Status,
    Usage,
)
from stockwise_shared.messages._tools import (
    ApprovalDecision,
    Choice,
    Code,
    Figure,
    Parts,
    Table,
    ToolKind,
    ToolResult,
    ToolSpec,
    View,
)

__all__ = [
    "MAX_QUESTION_CHARS",
    "Accepted",
    "Alert",
    "Answer",
    "ApprovalDecision",
    "AuditEvent",
    "CallSummary",
    "Choice",
    "Code",
    "EventKind",
    "Figure",
    "Message",
    "Model",
    "Parts",
    "Principal",
    "Progress",
    "Question",
    "QuestionRecord",
    "Refusal",
    "Role",
    "Status",
    "Table",
    "ToolKind",
    "ToolResult",
    "ToolSpec",
    "Usage",
    "View",
]
