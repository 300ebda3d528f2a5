"""Every subject: the public ones, and those between the services."""

from stockwise_shared.subjects import TOOL_CALLS_ALERT as TOOL_CALLS_ALERT
from stockwise_shared.subjects import answer as answer
from stockwise_shared.subjects import approve as approve
from stockwise_shared.subjects import ask as ask
from stockwise_shared.subjects import inbox as inbox
from stockwise_shared.subjects import progress as progress

QUESTIONS = "question.routed"
TOOL_CALL = "tool.call"
TOOL_DIRECT = "tool.direct"
TOOL_EXPORT = "tool.export"
TOOL_STANDING = "tool.standing"
DATA_STAMP = "data.stamp"
TOOL_SUGGEST = "tool.suggest"
TIME_ZONE = "tool.time_zone"
UNPIN = "brief.unpin"
WAITING = "approval.waiting"
ROUTE = "route.query"
PEOPLE = "people"
STANDING_GRANT = "grant.standing"
SCOPE_CODES = "scope.codes"
STANDING_IN_WORDS = "standing.call"
STANDING = "standing.own"
REGISTRY = "registry"
WIZARD = "wizard"
LOADER = "loader"
LATE_FEEDS = "feeds.late"
AUDIT_EVENT = "audit.event"
AUDIT_QUERY = "audit.query"
ALERTS = "alert"
DEAD = "dead"


def ping(service: str) -> str:
    return f"ping.{service}"


def link_chat(bot: str) -> str:
    return f"chat.link.{bot}"


def unlink_chat(bot: str) -> str:
    return f"chat.unlink.{bot}"


def tell(bot: str) -> str:
    return f"chat.tell.{bot}"
