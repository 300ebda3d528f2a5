"""`stockwise approve` and `stockwise reject`."""

import os
from contextlib import suppress
from typing import Annotated, Literal

from cyclopts import Parameter

from stockwise.cli.terminal import show
from stockwise.cli.terminal.gateway import Gateway, Identity
from stockwise_shared._internal.contracts.approvals import Card
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Code


def approve(
    approval_id: str | None = None,
    /,
    *,
    yes: Annotated[bool, Parameter(negative=())] = False,
    history: Annotated[bool, Parameter(negative=())] = False,
    who: Identity | None = None,
) -> None:
    """Show a write that waits for approval, and carry it out. Repeating this changes nothing more.

    Parameters
    ----------
    approval_id
        The id that came with the answer. Without one, the writes that wait are listed.
    yes
        Do not ask first. Only a keyboard is ever asked.
    history
        List the latest writes that were decided or expired, and approve nothing.
    """
    gateway, only = Gateway.running(who), {"id": approval_id} if approval_id else {}
    if history:
        for card in gateway.approvals(state="closed", **only).approvals:
            _show(card)
        return None
    if approval_id is None:
        return _list(gateway)
    for card in gateway.approvals(**only).approvals:
        _show(card)
        if card.may_approve and not yes and os.isatty(0) and os.isatty(1) and not _confirmed():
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
    waiting = gateway.approvals()
    for card in waiting.approvals:
        _show(card)
    if not waiting.total:
        show.line("Nothing waits for approval.")
        return
    if waiting.total > len(waiting.approvals):
        show.line(f"These are the oldest {len(waiting.approvals)} of {waiting.total:,}.", "dim")
    show.line("To decide: stockwise approve ID, or stockwise reject ID", "dim")


def _show(card: Card) -> None:
    asked, until = (
        f"{instant.astimezone():%Y-%m-%d %H:%M %Z}" for instant in (card.created_at, card.decided_at or card.expires_at)
    )
    ending = {"waiting": f"open until {until}", "expired": f"expired at {until}"}.get(card.state)
    ending = ending or f"{'rejected' if card.state == 'rejected' else 'approved'} by {card.decided_by} at {until}"
    show.line(f"{card.id}  asked by {card.requester} at {asked}, {ending}", "bold")
    for words in card.asked:
        show.line(f"> {words}", "dim")
    show.line(card.message)
    for table in card.tables:
        show.table(table)
    if card.outcome:
        show.line(card.outcome, "" if card.code is Code.OK else "red")
    needs_another = card.state == "waiting" and not card.may_approve
    show.line("You asked for this, so someone else must approve it.\n" if needs_another else "")


def _confirmed() -> bool:
    with suppress(EOFError):
        return input("Approve? [y/N] ").strip().lower() in show.phrases().file("en", "ask")["approve"]
    return False


def _decide(gateway: Gateway, approval_id: str, decision: Literal["approve", "reject"]) -> None:
    result = gateway.decide(approval_id, decision)
    if result.approval_id:
        raise StockwiseError(f"{result.message} To see it: stockwise approve {result.approval_id}")
    if result.code is not Code.OK:
        raise StockwiseError(result.message)
    show.line(result.message)
