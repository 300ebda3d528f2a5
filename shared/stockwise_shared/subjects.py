"""The NATS subjects. A frontend uses the functions; the constants are between services."""

QUESTIONS = "question.routed"
TOOL_CALL = "tool.call"
TOOL_DIRECT = "tool.direct"
TOOL_EXPORT = "tool.export"
TOOL_SUGGEST = "tool.suggest"
WAITING = "approval.waiting"
ROUTE = "route.query"
REGISTRY = "registry"
AUDIT_EVENT = "audit.event"
AUDIT_QUERY = "audit.query"
ALERTS = "alert"
TOOL_CALLS_ALERT = "alert.tool_calls"
DEAD = "dead"


def ask(frontend: str) -> str:
    """Request a Question here. The reply is Accepted or a Refusal."""
    return f"ask.{frontend}"


def approve(frontend: str) -> str:
    """Request an ApprovalDecision here. The reply is a ToolResult or a Refusal."""
    return f"approve.{frontend}"


def answer(frontend: str, question_id: str) -> str:
    return f"answer.{frontend}.{question_id}"


def progress(frontend: str, question_id: str) -> str:
    return f"progress.{frontend}.{question_id}"


def inbox(login: str) -> str:
    """The prefix of a login's reply subjects, which no other login may read."""
    return f"inbox.{login}"


def ping(service: str) -> str:
    return f"ping.{service}"
