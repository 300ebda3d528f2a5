"""`stockwise approve` and `stockwise reject`."""

import os
from contextlib import suppress
from typing import Annotated, Literal

from cyclopts import Parameter

from stockwise.cli.terminal import show
from stockwise.cli.terminal.gateway import Gateway, Identity
from stockwise_shared._internal.contracts.pending_approvals import WaitingWrite
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Code


def approve(
    approval_id: str | None = None,
    /,
    *,
    yes: Annotated[bool, Parameter(negative=())] = False,
    who: Identity | None = None,
) -> None:
    """Show a write that waits for approval, and carry it out. Repeating this changes nothing more.

    Parameters
    ----------
    approval_id
        The id that came with the answer. Without one, the writes that wait are listed.
    yes
        Do not ask first. Only a keyboard is ever asked.
    """
    gateway = Gateway.running(who)
    if approval_id is None:
        return _list(gateway)
    for write in gateway.waiting(approval_id).approvals:
        _preview(write)
        if write.may_approve and not yes and os.isatty(0) and os.isatty(1) and not _confirmed():
            raise StockwiseError("Nothing was changed, and it still waits.")
    return _decide(gateway, approval_id, "approve")


def reject(approval_id: str, /, *, who: Identity | None = None) -> None:
    """Turn down a write that waits for approval.

    Parameters
    ----------
    approval_id
        The id that came with the answer.
    """
    _decide(Gateway.running(who), approval_id, "reject")


def _list(gateway: Gateway) -> None:
    waiting = gateway.waiting()
    for write in waiting.approvals:
        _preview(write)
    if not waiting.total:
        show.line("Nothing waits for approval.")
        return
    if waiting.total > len(waiting.approvals):
        show.line(f"These are the oldest {len(waiting.approvals)} of {waiting.total:,}.", "dim")
    show.line("To decide: stockwise approve ID, or stockwise reject ID", "dim")


def _preview(write: WaitingWrite) -> None:
    asked, until = (f"{instant.astimezone():%Y-%m-%d %H:%M %Z}" for instant in (write.created_at, write.expires_at))
    show.line(f"{write.id}  asked by {write.requester} at {asked}, open until {until}", "bold")
    show.line(write.message, "" if write.code is Code.NEEDS_APPROVAL else "red")
    for table in write.tables:
        show.table(table)
    show.line("" if write.may_approve else "You asked for this, so someone else must approve it.\n")


def _confirmed() -> bool:
    with suppress(EOFError):
        return input("Approve? [y/N] ").strip().lower() in show.phrases().file("en", "ask")["approve"]
    return False


def _decide(gateway: Gateway, approval_id: str, decision: Literal["approve", "reject"]) -> None:
    result = gateway.decide(approval_id, decision)
    if result.code is not Code.OK:
        raise StockwiseError(result.message)
    if result.data.get("decision", decision) != decision:
        raise StockwiseError(f"It was decided the other way before. {result.message}")
    show.line(result.message)
