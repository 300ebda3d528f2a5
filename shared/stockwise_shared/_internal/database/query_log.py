"""The audit table. The audit service fills it, and the migrations that create it stand with the executor."""

from sqlalchemy import DateTime, Double, Index, Integer, MetaData, Table, Text
from sqlalchemy.dialects.postgresql import JSONB

from stockwise_shared._internal.database.fields import field
from stockwise_shared.messages import EventKind, Role, Status

metadata = MetaData()

ai_query_log = Table(
    "ai_query_log",
    metadata,
    field("question_id", Text(), "The question, or the direct tool call", "5f0c2a9e", key=True),
    field("frontend", Text(), "The frontend that asked; question ids are unique within one", "gateway", key=True),
    field("step", Text(), "Names the event within its question", "call.1", key=True),
    field("kind", Text(), "What happened", "called", required=True, values=tuple(EventKind)),
    field("at", DateTime(timezone=True), "When it happened", "2026-05-04T09:30:00+08:00", required=True),
    field("user", Text(), "Who asked or, for a decision, who decided", "u17", required=True),
    field("role", Text(), "That person's role", "operator", required=True, values=tuple(Role)),
    field("trace_id", Text(), "The OpenTelemetry trace", "4bf92f3577b34da6a3ce929d0e0e4736", required=True),
    field("tool", Text(), "The tool that ran", "queryInventory"),
    field("code", Integer(), "The result's code", "0"),
    field("elapsed_ms", Double(), "How long the step took", "4.2"),
    # These two repeat a part of the detail, so that reports need not read whole results and answers.
    field("budget_ms", Integer(), "How long the call might take; blank if the tool never ran", "1500"),
    field("status", Text(), "The answer's status", "answered", values=tuple(Status)),
    field("detail", JSONB(), "The text, candidates, arguments, result or answer", '{"text": "…"}', required=True),
    Index("ai_query_log_by_time", "at"),
    Index("ai_query_log_by_tool", "tool", "at"),
    info={"description": "Every step of every question, one row each. Rows are added and never changed."},
)
