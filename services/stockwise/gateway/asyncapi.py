"""The bus as an AsyncAPI document, made from the subjects and the messages' own models."""

import inspect
import re
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from pydantic.json_schema import models_json_schema

from stockwise_shared import messages as m
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.contracts import checks, feeds, imports, standing
from stockwise_shared._internal.contracts import column_access as columns
from stockwise_shared._internal.contracts import reviews as audit
from stockwise_shared._internal.contracts.approvals import ApprovalsQuery, Cards
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.exports import Exported, ExportRequest
from stockwise_shared._internal.contracts.routing import RoutedQuestion, RouteQuery, ToolList
from stockwise_shared._internal.contracts.suggestions import SuggestionQuery, Suggestions
from stockwise_shared._internal.contracts.time_zones import TimeZone, TimeZoneQuery

_OUTSIDE = ("frontend", "admin")
_PARAMETERS = {"frontend": "The name of the frontend's login.", "id": "The Question's id."}


@dataclass(frozen=True)
class _Channel:
    name: str
    address: str
    sender: str
    receiver: str
    message: type[m.Model]
    reply: type[m.Model] | None = None


def _channels() -> list[_Channel]:
    return [
        _Channel("ask", subjects.ask("{frontend}"), "frontend", "router", m.Question, m.Accepted),
        _Channel("progress", subjects.progress("{frontend}", "{id}"), "agent", "frontend", m.Progress),
        _Channel("answer", subjects.answer("{frontend}", "{id}"), "agent", "frontend", m.Answer),
        _Channel("approve", subjects.approve("{frontend}"), "frontend", "executor", m.ApprovalDecision, m.ToolResult),
        _Channel("route", subjects.ROUTE, "gateway", "router", RouteQuery, ToolList),
        _Channel("routed", subjects.QUESTIONS, "router", "agent", RoutedQuestion),
        _Channel("call", subjects.TOOL_CALL, "agent", "executor", ToolCall, m.ToolResult),
        _Channel("direct", subjects.TOOL_DIRECT, "gateway", "executor", ToolCall, m.ToolResult),
        _Channel("export", subjects.TOOL_EXPORT, "gateway", "executor", ExportRequest, Exported),
        _Channel("suggest", subjects.TOOL_SUGGEST, "gateway", "executor", SuggestionQuery, Suggestions),
        _Channel("time_zone", subjects.TIME_ZONE, "gateway", "executor", TimeZoneQuery, TimeZone),
        _Channel("waiting", subjects.WAITING, "gateway", "executor", ApprovalsQuery, Cards),
        _Channel("in_words", subjects.STANDING_IN_WORDS, "agent", "notifier", ToolCall, m.ToolResult),
        _Channel("standing", standing.LIST, "gateway", "notifier", standing.Own, standing.StandingQuestions),
        _Channel("inbox", standing.INBOX, "gateway", "notifier", standing.InboxQuery, standing.Notifications),
        _Channel("stamp", subjects.DATA_STAMP, "notifier", "executor", checks.StampQuery, checks.Stamp),
        _Channel("check", subjects.TOOL_STANDING, "notifier", "executor", checks.Check, checks.Checked),
        _Channel("event", subjects.AUDIT_EVENT, "service", "audit", m.AuditEvent),
        _Channel("record", audit.RECORD, "gateway", "audit", audit.AuditQuery, m.QuestionRecord),
        _Channel("feedback", audit.FEEDBACK, "gateway", "audit", audit.Feedback, audit.Marked),
        _Channel("questions", audit.QUESTIONS, "gateway", "audit", audit.Review, audit.QuestionList),
        _Channel("reports", audit.REPORTS, "gateway", "audit", audit.Review, audit.Reports),
        _Channel("failed", audit.FAILED, "gateway", "audit", audit.Review, audit.FailedQuestions),
        _Channel("misunderstood", audit.MISUNDERSTOOD, "gateway", "audit", audit.Review, audit.MisunderstoodList),
        _Channel("begin", imports.BEGIN, "gateway", "loader", imports.Begin, imports.Import),
        _Channel("part", imports.PART, "gateway", "loader", imports.FilePart, imports.Stored),
        _Channel("start", imports.START, "gateway", "loader", imports.Start, imports.Import),
        _Channel("discard", imports.DISCARD, "gateway", "loader", imports.AboutImport, imports.Stored),
        _Channel("import", imports.SHOW, "gateway", "loader", imports.AboutImport, imports.Import),
        _Channel("imports", imports.HISTORY, "gateway", "loader", imports.HistoryQuery, imports.History),
        _Channel("feeds", feeds.FEEDS, "gateway", "loader", feeds.FeedQuery, feeds.Feeds),
        _Channel("expect", feeds.EXPECT, "gateway", "loader", feeds.Expect, feeds.Feeds),
        _Channel("late", subjects.LATE_FEEDS, "gateway", "executor", feeds.FeedQuery, feeds.LateFeeds),
        _Channel("columns", columns.COLUMNS, "gateway", "loader", columns.ColumnQuery, columns.OwnColumns),
        _Channel("access", columns.ACCESS, "gateway", "loader", columns.ChangeAccess, columns.OwnColumns),
        _Channel("alert", subjects.TOOL_CALLS_ALERT, "audit", "admin", m.Alert),
    ]


def document() -> dict[str, Any]:
    """`receive` and `send` are from Stockwise's side. Operations tagged `internal` may change in any release."""
    channels: dict[str, Any] = {}
    operations: dict[str, Any] = {}
    models: dict[type[m.Model], None] = {m.Refusal: None}
    for channel in _channels():
        models[channel.message] = None
        channels[channel.name] = {
            "address": channel.address,
            "parameters": {key: {"description": _PARAMETERS[key]} for key in re.findall(r"{(\w+)}", channel.address)},
            "messages": _references(channel.message),
        }
        audience = next((end for end in _OUTSIDE if end in (channel.sender, channel.receiver)), "internal")
        operation = operations[channel.name] = {
            "action": "send" if channel.receiver in _OUTSIDE else "receive",
            "summary": f"{channel.sender} → {channel.receiver}",
            "tags": [{"name": audience}],
            "channel": {"$ref": f"#/channels/{channel.name}"},
        }
        if channel.reply:
            models[channel.reply] = None
            channels[f"{channel.name}Reply"] = {
                "address": None,
                "description": f"The request's reply subject, which must be under `{subjects.inbox('LOGIN')}.`",
                "messages": _references(channel.reply, m.Refusal),
            }
            operation["reply"] = {"channel": {"$ref": f"#/channels/{channel.name}Reply"}}
    schemas, definitions = models_json_schema(
        [(model, "validation") for model in models], ref_template="#/components/schemas/{model}"
    )
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Stockwise", "version": version("stockwise"), "description": inspect.getdoc(document)},
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": operations,
        "components": {
            "messages": {model.__name__: {"payload": schemas[model, "validation"]} for model in models},
            "schemas": definitions["$defs"],
        },
    }


def _references(*models: type[m.Model]) -> dict[str, Any]:
    return {model.__name__: {"$ref": f"#/components/messages/{model.__name__}"} for model in models}
