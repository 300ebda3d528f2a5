"""The NATS subjects that a frontend uses, and that of alerts."""

TOOL_CALLS_ALERT = "alert.tool_calls"
"""An Alert is published here, for the admin login."""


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
