"""`stockwise approve` and `stockwise reject`."""

from stockwise.cli.terminal import show
from stockwise.cli.terminal.gateway import Gateway, Identity
from stockwise_shared._errors import StockwiseError
from stockwise_shared.messages import Code, ToolResult


def approve(approval_id: str, /, *, who: Identity | None = None) -> None:
    """Carry out a write that waits for approval. Repeating this changes nothing more.

    Parameters
    ----------
    approval_id
        The id that came with the answer.
    """
    _report(Gateway.running(who).decide(approval_id, "approve"))


def reject(approval_id: str, /, *, who: Identity | None = None) -> None:
    """Turn down a write that waits for approval.

    Parameters
    ----------
    approval_id
        The id that came with the answer.
    """
    _report(Gateway.running(who).decide(approval_id, "reject"))


def _report(result: ToolResult) -> None:
    if result.code is not Code.OK:
        raise StockwiseError(result.message)
    show.line(result.message)
