"""Writes that wait for a person. The decision and the write are one transaction, so each happens exactly once."""

import hashlib
import json
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Executable, Row, and_, false, func, select, true, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncEngine

from stockwise.executor.providers import Request
from stockwise.executor.refusal import Refuse
from stockwise.executor.settings import ExecutorSettings
from stockwise.executor.toolkit.display_names import Labels, phrases
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.toolkit.tool import Approved
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse import own
from stockwise.executor.warehouse.base import Snapshot
from stockwise.executor.warehouse.perspective import Perspective
from stockwise.executor.warehouse.scope import reach
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.database.locks import STOCK_LOCK
from stockwise_shared._internal.database.state import approvals
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared.messages import ApprovalDecision, Code, Principal, Role, ToolResult

_TIMEOUT_S = 4.0
"""Under the 5 s after which a client sends its decision again."""


@dataclass(frozen=True)
class Decided:
    """The first decision on an approval, whoever is asking now."""

    frontend: str
    question_id: str
    tool: str
    arguments: dict[str, Any]
    decision: str
    approver: Principal
    at: datetime
    result: ToolResult


class Approvals:
    def __init__(self, settings: ExecutorSettings, writer: AsyncEngine, runner: Runner, roster: Roster) -> None:
        self._roster = roster
        self._settings = settings
        self._writer = writer
        self._runner = runner
        self._tools = all_tools()

    async def outcome(self, request: Request) -> ToolResult | None:
        """What became of this very call, if it was made before and has been decided."""
        earlier = await self._first(select(approvals.c.result).where(approvals.c.id == _id_of(request)))
        return ToolResult.model_validate(earlier.result) if earlier and earlier.result else None

    async def propose(self, request: Request, arguments: Mapping[str, Any], preview: ToolResult) -> ToolResult:
        now, approval_id = datetime.now(UTC), _id_of(request)
        proposal = insert(approvals).values(
            id=approval_id,
            frontend=request.frontend,
            question_id=request.question_id,
            requester=request.principal.model_dump(mode="json"),
            tool=request.tool,
            arguments=dict(arguments),
            warehouse_code=arguments.get("warehouse"),
            created_at=now,
            expires_at=now + timedelta(seconds=self._settings.approval_ttl_s),
        )
        # Only a proposal adds a row, so this keeps pace with no job of its own.
        await self._first(select(func.app_forget_lapsed_approvals()))
        await self._first(proposal.on_conflict_do_nothing().returning(approvals.c.id))
        waits = Labels(request.language).say("approvals.waits", second=self._settings.second_approver)
        message = phrases.join(request.language, [preview.message, waits])
        return preview.model_copy(update={"code": Code.NEEDS_APPROVAL, "message": message, "approval_id": approval_id})

    async def waiting(self, approver: Principal, only: str | None, most: int) -> Sequence[Row[*tuple[Any, ...]]]:
        """Those that this person could decide, the oldest first. Each row has the `total` before the limit."""
        await self._lapse_for_lost_rights()
        row = approvals.c
        undecided = select(approvals, func.count().over().label("total")).where(
            _decidable_by(approver), row.decision.is_(None), row.expires_at > datetime.now(UTC)
        )
        if only:
            undecided = undecided.where(row.id == only)
        return await self._all(undecided.order_by(row.created_at, row.id).limit(most))

    def may_approve(self, approver: Principal, requester: Principal) -> bool:
        return not (self._settings.second_approver and approver.user == requester.user)

    async def decide(self, approver: Principal, decision: ApprovalDecision) -> Decided:
        await self._lapse_for_lost_rights()
        this = select(approvals, _decidable_by(approver).label("in_scope")).where(
            approvals.c.id == decision.approval_id
        )
        approval = await self._first(this)
        if approval is None:
            raise Refuse(Code.NOT_FOUND, "approvals.not_found")
        requester = Principal.model_validate(approval.requester)
        if not approval.in_scope:
            raise Refuse(Code.FORBIDDEN, "approvals.out_of_scope")
        if decision.decision == "approve" and not self.may_approve(approver, requester):
            raise Refuse(Code.FORBIDDEN, "approvals.second_person")

        words = self._runner.words if self._tools[approval.tool].of_words else None

        async def settle(snapshot: Snapshot, perspective: Perspective) -> Row[*tuple[Any, ...]]:
            row = (await snapshot.connection.execute(this)).one()
            if row.decision:
                return row
            now = datetime.now(UTC)
            if now >= row.expires_at:
                raise Refuse(Code.CONFLICT, "approvals.expired")
            if words:
                perspective = perspective.knowing(await words.read(snapshot.connection))
            result = await self._carry_out(row, requester, decision, snapshot, perspective)
            settled = update(approvals).where(approvals.c.id == row.id).returning(approvals)
            values = {"approver": approver.model_dump(mode="json"), "result": result.model_dump(mode="json")}
            return (
                await snapshot.connection.execute(settled.values(decision=decision.decision, decided_at=now, **values))
            ).one()

        try:
            row = (
                approval
                if approval.decision
                else await self._runner.transaction(requester, _TIMEOUT_S, partial(self._alone, bool(words)), settle)
            )
        except Refuse as refusal:
            if refusal.code in (Code.UNAVAILABLE, Code.TIMED_OUT):
                # The commit may have gone through unheard, so this must not say that nothing was done.
                raise Refuse(refusal.code, "approvals.unknown") from refusal
            raise
        if words:
            words.expire()
        first = Principal.model_validate(row.approver)
        result = ToolResult.model_validate(row.result)
        return Decided(
            row.frontend, row.question_id, row.tool, row.arguments, row.decision, first, row.decided_at, result
        )

    async def _carry_out(
        self,
        row: Row[*tuple[Any, ...]],
        requester: Principal,
        decision: ApprovalDecision,
        snapshot: Snapshot,
        seen: Perspective,
    ) -> ToolResult:
        if decision.decision == "reject":
            message = Labels(decision.language).say("approvals.rejected")
            return ToolResult(code=Code.OK, message=message, data={"decision": "reject"})
        tool, approved = self._tools[row.tool], Approved(row.id, requester.user)
        apply = tool.apply
        assert apply, "only an operation makes a proposal"
        request = Request(
            requester, row.frontend, row.question_id, row.tool, row.arguments, decision.language, _TIMEOUT_S
        )
        async with snapshot.connection.begin_nested() as writes:
            result, finding = await self._runner.perform(
                tool, lambda ctx, arguments: apply(ctx, arguments, approved), request, snapshot, seen
            )
            if finding is None:
                await writes.rollback()
        return result.model_copy(update={"data": {**result.data, "decision": "approve"}})

    async def _lapse_for_lost_rights(self) -> None:
        """A write runs with its asker's rights, so it cannot wait on once they are disabled or narrowed."""
        row, now = approvals.c, datetime.now(UTC)
        waits = row.decision.is_(None) & (row.expires_at > now)
        lost = [
            one.id
            for one in await self._all(select(row.id, row.requester, row.created_at).where(waits))
            if not self._roster.still_has(Principal.model_validate(one.requester), one.created_at.timestamp())
        ]
        if lost:
            await self._all(update(approvals).where(waits, row.id.in_(lost)).values(expires_at=now).returning(row.id))

    @asynccontextmanager
    async def _alone(self, of_words: bool, timeout_s: float) -> AsyncIterator[Snapshot]:
        """Writes take turns with each other and with imports. People approve them, so they are few."""
        async with self._writer.begin() as connection:
            await connection.execute(select(func.pg_advisory_xact_lock(STOCK_LOCK)))
            snapshot = await own.begin(connection, timeout_s)
            # A live warehouse has one version for ever, whatever was once imported here.
            yield replace(snapshot, version=0) if of_words and not self._runner.warehouse.writable else snapshot

    async def _first(self, statement: Executable) -> Row[*tuple[Any, ...]] | None:
        return next(iter(await self._all(statement)), None)

    async def _all(self, statement: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        async def run() -> Sequence[Row[*tuple[Any, ...]]]:
            async with self._writer.begin() as connection:
                return (await connection.execute(statement)).all()

        try:
            return await postgres.within(max(_TIMEOUT_S, self._settings.tool_timeout_ms / 1000), run())
        except Exception as error:
            if own.fault(error):
                raise Refuse(Code.UNAVAILABLE, "refusals.unavailable") from error
            raise


def _decidable_by(approver: Principal) -> ColumnElement[bool]:
    """One who sees a single owner's goods decides only for a requester with the same limit.

    A write of no one warehouse takes an approver who sees every warehouse that the requester does.
    """
    if not approver.role.at_least(Role.SUPERVISOR):
        raise Refuse(Code.FORBIDDEN, "approvals.not_a_supervisor")
    warehouses, owner, _ = reach(approver)
    requester = approvals.c.requester
    is_limited = requester["role"].astext != Role.ADMIN
    covered = and_(is_limited, requester["warehouses"].contained_by(list(warehouses or ())))
    return and_(
        true()
        if warehouses is None
        else func.coalesce(approvals.c.warehouse_code.in_(warehouses), false())
        | (approvals.c.warehouse_code.is_(None) & covered),
        true() if owner is None else and_(requester["owner"].astext == owner, is_limited),
    )


def _id_of(request: Request) -> str:
    call = [
        request.frontend,
        request.question_id,
        request.principal.model_dump(mode="json"),
        request.tool,
        request.arguments,
    ]
    return hashlib.sha256(json.dumps(call, sort_keys=True).encode()).hexdigest()[:24]
