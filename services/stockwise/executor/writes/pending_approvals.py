"""Shows a supervisor the writes that wait within their scope, each previewed afresh and in their language."""

from functools import partial
from typing import Any

from sqlalchemy import Row

from stockwise.executor.providers import Request
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.tools import all_tools
from stockwise.executor.writes.approvals import Approvals
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.pending_approvals import WaitingQuery, WaitingWrite, WaitingWrites
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Code, Principal

_MOST_LISTED = 20
_TIMEOUT_S = 8.0
"""For the whole list. Under the 10 s after which the gateway asks again."""


class PendingApprovals:
    def __init__(self, approvals: Approvals, runner: Runner, tokens: Tokens) -> None:
        self._approvals = approvals
        self._runner = runner
        self._tokens = tokens
        self._tools = all_tools()

    async def list(self, query: WaitingQuery) -> WaitingWrites:
        approver, labels = await self._tokens.verify(query.token), Labels(query.language)
        try:
            return await postgres.within(_TIMEOUT_S, self._list(approver, query))
        except Refuse as refusal:
            raise Refused(refusal.code.value, results.refused(refusal, labels).message) from None
        except TimeoutError:
            raise Refused(Code.TIMED_OUT.value, labels.say("refusals.timed_out")) from None

    async def _list(self, approver: Principal, query: WaitingQuery) -> WaitingWrites:
        rows = await self._approvals.waiting(approver, query.approval_id, _MOST_LISTED)
        writes = [await self._preview(row, approver, query.language) for row in rows]
        return WaitingWrites(approvals=writes, total=rows[0].total if rows else 0)

    async def _preview(self, row: Row[*tuple[Any, ...]], approver: Principal, language: str) -> WaitingWrite:
        """As the requester, like the write itself. The approver's scope covers what it shows."""
        requester, tool = Principal.model_validate(row.requester), self._tools[row.tool]
        request = Request(requester, row.frontend, row.question_id, row.tool, row.arguments, language, _TIMEOUT_S)
        work = partial(self._runner.perform, tool, tool.run, request)
        preview, finding = await self._runner.transaction(requester, _TIMEOUT_S, self._runner.warehouse.snapshot, work)
        return WaitingWrite(
            id=row.id,
            requester=requester.user,
            tool=row.tool,
            arguments=row.arguments,
            created_at=row.created_at,
            expires_at=row.expires_at,
            may_approve=self._approvals.may_approve(approver, requester),
            code=Code.NEEDS_APPROVAL if finding else preview.code,
            message=preview.message,
            tables=preview.tables(),
        )
