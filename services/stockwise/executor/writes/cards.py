"""Shows a supervisor the approvals within their scope: each as its asker saw it, and what has become of it."""

from datetime import UTC, datetime
from functools import partial
from typing import Any

from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.tools import all_tools
from stockwise.executor.writes.approvals import Approval, Approvals, has_changed, request_of
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.approvals import ApprovalsQuery, Card, Cards, State
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Code, Principal, ToolResult

_TIMEOUT_S = 8.0
"""For the whole list. Under the 10 s after which the gateway asks again."""


class ApprovalCards:
    def __init__(self, approvals: Approvals, runner: Runner, tokens: Tokens) -> None:
        self._approvals = approvals
        self._runner = runner
        self._tokens = tokens
        self._tools = all_tools()

    async def list(self, query: ApprovalsQuery) -> Cards:
        approver, labels = await self._tokens.verify(query.token), Labels(query.language)
        try:
            return await postgres.within(_TIMEOUT_S, self._list(approver, query, labels))
        except Refuse as refusal:
            raise Refused(refusal.code.value, results.refused(refusal, labels).message) from None
        except TimeoutError:
            raise Refused(Code.TIMED_OUT.value, labels.say("refusals.timed_out")) from None

    async def _list(self, approver: Principal, query: ApprovalsQuery, labels: Labels) -> Cards:
        rows, total = await self._approvals.listed(approver, query)
        cards = []
        for row in rows:
            requester = Principal.model_validate(row.requester)
            card = _as_stored(row, labels) | {"may_approve": self._approvals.may_approve(approver, requester)}
            # One that is only watched for its outcome is not tried against the stock each time.
            if card["state"] == "waiting" and (query.state == "waiting" or not row.cards):
                card |= await self._as_of_now(row, requester, labels)
            cards.append(Card.model_validate(card))
        return Cards(approvals=cards, total=total)

    async def _as_of_now(self, row: Approval, requester: Principal, labels: Labels) -> dict[str, Any]:
        """Tried as the requester, like the write itself. The approver's scope covers what it shows."""
        tool = self._tools[row.tool]
        work = partial(self._runner.perform, tool, tool.run, request_of(row, requester, labels.language, _TIMEOUT_S))
        preview, finding = await self._runner.transaction(requester, _TIMEOUT_S, self._runner.warehouse.snapshot, work)
        if finding is None:
            return {"code": preview.code, "outcome": preview.message}
        if has_changed(row, finding):
            return {"code": Code.CONFLICT, "outcome": labels.say("approvals.changing")}
        return {} if row.cards else {"message": preview.message, "tables": preview.tables()}


def _as_stored(row: Approval, labels: Labels) -> dict[str, Any]:
    """An earlier release kept no card, and its result in one language only."""
    result = ToolResult.model_validate(row.result) if row.result else None
    state = _state(row, result)
    card = {name: getattr(row, name) for name in ("id", "tool", "arguments", "created_at", "expires_at", "decided_at")}
    card |= {"requester": row.requester["user"], "asked": row.asked or [], "state": state, "code": Code.NEEDS_APPROVAL}
    card |= (row.cards or {}).get(labels.language) or {"message": "", "tables": result.tables() if result else []}
    if result:
        card |= {"code": result.code, "decided_by": row.approver["user"], "replaced_by": result.approval_id}
        card["outcome"] = (row.outcomes or {}).get(labels.language, result.message)
    elif state == "expired":
        card |= {"code": Code.CONFLICT, "outcome": labels.say("approvals.expired")}
    return card


def _state(row: Approval, result: ToolResult | None) -> State:
    if result is None:
        return "waiting" if row.expires_at > datetime.now(UTC) else "expired"
    if row.decision == "reject":
        return "rejected"
    return "approved" if result.code is Code.OK else "replaced" if result.approval_id else "refused"
