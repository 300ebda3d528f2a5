"""Writes that wait for a person. The decision and the write are one transaction, so each happens exactly once."""

import hashlib
import json
from collections.abc import AsyncIterator, Callable, Sequence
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
from stockwise.executor.toolkit.findings import Finding
from stockwise.executor.toolkit.runner import Runner
from stockwise.executor.toolkit.tool import Approved
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse import own
from stockwise.executor.warehouse.base import Snapshot
from stockwise.executor.warehouse.perspective import Perspective
from stockwise.executor.warehouse.scope import reach
from stockwise_shared._internal.contracts.approvals import Selection
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.database.locks import STOCK_LOCK
from stockwise_shared._internal.database.state import approvals
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.text.phrases import LANGUAGES, number
from stockwise_shared.messages import ApprovalDecision, Code, Principal, Role, ToolResult

Approval = Row[*tuple[Any, ...]]
Wording = Callable[[str], ToolResult]
"""Gives one result in any language."""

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

    async def propose(self, request: Request, finding: Finding, word: Wording) -> ToolResult:
        approval_id = _id_of(request)
        # Only a proposal adds a row, so this keeps pace with no job of its own.
        await self._first(select(func.app_forget_lapsed_approvals()))
        await self._first(self._proposal(approval_id, request, finding, word))
        preview = word(request.language)
        waits = Labels(request.language).say("approvals.waits", second=self._settings.second_approver)
        message = phrases.join(request.language, [preview.message, waits])
        return preview.model_copy(update={"code": Code.NEEDS_APPROVAL, "message": message, "approval_id": approval_id})

    def _proposal(self, approval_id: str, request: Request, finding: Finding, word: Wording) -> Executable:
        now, arguments = datetime.now(UTC), dict(finding.proposal or {})
        proposal = insert(approvals).values(
            id=approval_id,
            frontend=request.frontend,
            question_id=request.question_id,
            requester=request.principal.model_dump(mode="json"),
            tool=request.tool,
            arguments=arguments,
            warehouse_code=arguments.get("warehouse"),
            created_at=now,
            expires_at=now + timedelta(seconds=self._settings.approval_ttl_s),
            asked=list(request.asked),
            plan_digest=_digest(finding.plan),
            cards={language: _card(word(language)) for language in LANGUAGES},
        )
        return proposal.on_conflict_do_nothing().returning(approvals.c.id)

    async def listed(self, approver: Principal, query: Selection) -> tuple[Sequence[Approval], int]:
        """Those within this person's scope, and how many there are before the limit."""
        await self._lapse_for_lost_rights()
        row = approvals.c
        waits = row.decision.is_(None) & (row.expires_at > datetime.now(UTC))
        where = [_decidable_by(approver), {"waiting": waits, "closed": ~waits, "any": true()}[query.state]]
        where += [row.id == query.approval_id] if query.approval_id else []
        where += [row.requester["user"].astext == approver.user] if query.mine else []
        [(total,)] = await self._all(select(func.count()).where(*where).select_from(approvals))
        order = row.created_at if query.state == "waiting" else row.created_at.desc()
        page = select(approvals).where(*where).order_by(order, row.id).limit(query.limit).offset(query.offset)
        return await self._all(page) if total and query.limit else [], total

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

        async def settle(snapshot: Snapshot, perspective: Perspective) -> Approval:
            row = (await snapshot.connection.execute(this)).one()
            if row.decision:
                return row
            now = datetime.now(UTC)
            if now >= row.expires_at:
                raise Refuse(Code.CONFLICT, "approvals.expired")
            if words:
                perspective = perspective.knowing(await words.read(snapshot.connection))
            word = await self._carry_out(row, requester, approver, decision, snapshot, perspective)
            result = word(decision.language)
            data = {**result.data, "decision": decision.decision, "decided_by": approver.user}
            settled = update(approvals).where(approvals.c.id == row.id).returning(approvals)
            values = {
                "approver": approver.model_dump(mode="json"),
                "result": result.model_copy(update={"data": data}).model_dump(mode="json"),
                "outcomes": {language: word(language).message for language in LANGUAGES},
            }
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
        row: Approval,
        requester: Principal,
        approver: Principal,
        decision: ApprovalDecision,
        snapshot: Snapshot,
        seen: Perspective,
    ) -> Wording:
        if decision.decision == "reject":
            return partial(_said, Code.OK, "rejected")
        tool, request = self._tools[row.tool], request_of(row, requester, decision.language, _TIMEOUT_S)
        word, finding = await self._runner.find(tool, tool.run, request, snapshot, seen)
        if finding is None:
            return word
        if has_changed(row, finding):
            successor = _digest(row.id)
            await snapshot.connection.execute(self._proposal(successor, request, finding, word))
            return partial(_said, Code.CONFLICT, "changed", approval_id=successor)
        apply, approved = tool.apply, Approved(row.id, requester.user, approver.user)
        assert apply, "only an operation makes a proposal"
        async with snapshot.connection.begin_nested() as writes:
            word, finding = await self._runner.find(
                tool, lambda ctx, arguments: apply(ctx, arguments, approved), request, snapshot, seen
            )
            if finding is None:
                await writes.rollback()
        return word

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

    async def _first(self, statement: Executable) -> Approval | None:
        return next(iter(await self._all(statement)), None)

    async def _all(self, statement: Executable) -> Sequence[Approval]:
        async def run() -> Sequence[Approval]:
            async with self._writer.begin() as connection:
                return (await connection.execute(statement)).all()

        try:
            return await postgres.within(max(_TIMEOUT_S, self._settings.tool_timeout_ms / 1000), run())
        except Exception as error:
            if own.fault(error):
                raise Refuse(Code.UNAVAILABLE, "refusals.unavailable") from error
            raise


def request_of(row: Approval, requester: Principal, language: str, timeout_s: float) -> Request:
    call = (row.frontend, row.question_id, row.tool, row.arguments, language, timeout_s)
    return Request(requester, *call, asked=tuple(row.asked or ()))


def has_changed(row: Approval, finding: Finding) -> bool:
    """Whether the write would now change other rows than its card showed. An earlier release kept no card."""
    return row.plan_digest not in (None, _digest(finding.plan))


def _said(code: Code, phrase: str, language: str, approval_id: str | None = None) -> ToolResult:
    return ToolResult(code=code, message=Labels(language).say(f"approvals.{phrase}"), approval_id=approval_id)


def _card(preview: ToolResult) -> dict[str, Any]:
    return {"message": preview.message, "tables": [table.model_dump(mode="json") for table in preview.tables()]}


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
    return _digest(call)


def _digest(value: object) -> str:
    # A quantity of 5 and one of 5.0 are the same.
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=number).encode()).hexdigest()[:24]
