"""`stockwise approve` and `stockwise reject`."""

from typing import Literal

from stockwise.cli.terminal import show
from stockwise.cli.terminal.gateway import Gateway, Identity
from stockwise_shared._errors import StockwiseError
from stockwise_shared.messages import Code


def approve(approval_id: str, /, *, who: Identity | None = None) -> None:
    """Carry out a write that waits for approval. Repeating this changes nothing more.

    Parameters
    ----------
    approval_id
        The id that came with the answer.
    """
    _decide(approval_id, "approve", who)


def reject(approval_id: str, /, *, who: Identity | None = None) -> None:
    """Turn down a write that waits for approval.

    Parameters
    ----------
    approval_id
        The id that came with the answer.
    """
    _decide(approval_id, "reject", who)


def _decide(approval_id: str, decision: Literal["approve", "reject"], who: Identity | None) -> None:
    result = Gateway.running(who).decide(approval_id, decision)
    if result.code is not Code.OK:
        raise StockwiseError(result.message)
    if result.data.get("decision", decision) != decision:
        raise StockwiseError(f"It was decided the other way before. {result.message}")
    show.line(result.message)
