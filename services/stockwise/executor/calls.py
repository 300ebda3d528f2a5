"""Every way into the executor: who is calling, whether they may, the tool's span, and the audit record."""

import hashlib
import json
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from opentelemetry.trace import StatusCode

from stockwise.executor.lulls import Lulls
from stockwise.executor.providers import ROW_CAP, Provider, Request
from stockwise.executor.refusal import Refuse
from stockwise.executor.toolkit import results
from stockwise.executor.toolkit.display_names import Labels
from stockwise.executor.writes.approvals import Approvals
from stockwise_shared._internal.bus.requests import seconds_until
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.mentions import RESOLVE_ENTITIES
from stockwise_shared._internal.contracts.source_fields import DESCRIBE
from stockwise_shared._internal.contracts.standing_grants import StandingCall
from stockwise_shared._internal.database import postgres
from stockwise_shared._internal.identity.asker import scope_of
from stockwise_shared._internal.identity.signing import BadCredential, Verifier, is_standing_grant
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared._internal.telemetry import meter, trace_id, tracer
from stockwise_shared.messages import (
    ApprovalDecision,
    AuditEvent,
    Code,
    EventKind,
    Principal,
    ToolKind,
    ToolResult,
    ToolSpec,
)

_log = logging.getLogger(__name__)
_duration = meter.create_histogram("stockwise.tool.duration", "s", "How long a tool ran.")
_breaches = meter.create_counter("stockwise.tool.budget_breaches", "{call}", "Calls that overran their budget.")
_DIRECT = "gateway"
"""The only frontend whose login may call a tool directly."""
_NOTIFIER = "notifier"
_NOT_READS = (ToolKind.SYSTEM, ToolKind.OPERATION)


class Calls:
    def __init__(
        self,
        providers: Sequence[Provider],
        approvals: Approvals,
        tokens: Tokens,
        grants: Verifier,
        record: Callable[[AuditEvent], Awaitable[None]],
    ) -> None:
        self._providers = providers
        self._approvals = approvals
        self._tokens = tokens
        self._grants = grants
        self._record = record
        self.lulls = Lulls()

    async def granted(self, call: ToolCall) -> ToolResult:
        """A call from the agent, on the strength of the router's grant for this one question."""
        grant = self._grants.grant(call.credential)
        if grant.question_id != call.question_id:
            raise BadCredential("The grant is for another question.")
        return await self._call(call, self._tokens.roster.present(grant.principal), grant.frontend, hidden=())

    def owner_of(self, call: ToolCall) -> Principal:
        """Whose kept call this is, with the rights that they have now."""
        grant = self._grants.standing_grant(call.credential)
        this = StandingCall(tool=call.tool, arguments=call.arguments)
        if grant.question_id != call.question_id or this.digest() not in grant.only:
            raise BadCredential("The grant is for another query.")
        return self._tokens.roster.present(grant.principal)

    async def unattended(self, call: ToolCall, owner: Principal, row_cap: int, timeout_s: float | None) -> ToolResult:
        """A kept call. Nobody is asking, so it is no one's usage, and the notifier audits what it sends."""
        return await self._call(call, owner, _NOTIFIER, _NOT_READS, row_cap, timeout_s, audited=False)

    async def direct(self, call: ToolCall) -> ToolResult:
        """A call from a program, with its user's own token."""
        return await self._call(call, await self._tokens.verify(call.credential), _DIRECT, hidden=(ToolKind.SYSTEM,))

    async def in_full(self, call: ToolCall, row_cap: int, timeout_s: float) -> ToolResult:
        """A direct call to a read tool, with more rows and time than an answer gets."""
        if is_standing_grant(call.credential):
            return await self.unattended(call, self.owner_of(call), row_cap, timeout_s)
        principal = await self._tokens.verify(call.credential)
        return await self._call(call, principal, _DIRECT, _NOT_READS, row_cap, timeout_s)

    async def decide(self, decision: ApprovalDecision) -> ToolResult:
        approver = await self._tokens.verify(decision.token)
        try:
            decided = await self._approvals.decide(approver, decision)
        except Refuse as refusal:
            return results.refused(refusal, Labels(decision.language))
        # Sent on every repeat, so that a crash after the commit loses no record. The log keeps one.
        await self._record(
            AuditEvent(
                frontend=decided.frontend,
                question_id=decided.question_id,
                step=f"decided.{decision.approval_id}",
                kind=EventKind.DECIDED,
                at=decided.at,
                user=decided.approver.user,
                role=decided.approver.role,
                trace_id=trace_id(),
                tool=decided.tool,
                code=decided.result.code,
                detail={"decision": decided.decision, "arguments": decided.arguments, **_outcome(decided.result)},
            )
        )
        if decided.decision == decision.decision:
            return decided.result
        facts: dict[str, Any] = {"decision": decided.decision, "decided_by": decided.approver.user}
        too_late = Refuse(Code.CONFLICT, "approvals.already", done=decided.result.code is Code.OK, **facts)
        return results.refused(too_late, Labels(decision.language))

    async def _call(
        self,
        call: ToolCall,
        principal: Principal,
        frontend: str,
        hidden: Sequence[ToolKind],
        row_cap: int = ROW_CAP,
        timeout_s: float | None = None,
        audited: bool = True,
    ) -> ToolResult:
        at, started, budget_ms = datetime.now(UTC), time.perf_counter(), None
        try:
            provider, spec = await self._find(call.tool, hidden)
            if not spec.allows(principal):
                raise Refuse(Code.FORBIDDEN, "refusals.role", role=principal.role)
            timeout_s = timeout_s or spec.timeout_ms / 1000
            budget_ms = round(timeout_s * 1000)
            request = Request(
                principal, frontend, call.question_id, call.tool, call.arguments, call.language, timeout_s
            )
            with self.lulls.interrupted() if audited else nullcontext():
                result = await _run(provider, replace(request, row_cap=row_cap, asked=tuple(call.asked)), call)
        except Refuse as refusal:
            result = results.refused(refusal, Labels(call.language))
        # What only helps to read a question is no part of its answer.
        is_reading = call.tool == RESOLVE_ENTITIES or call.arguments == {DESCRIBE: True}
        if audited and (hidden or not is_reading):
            outcome = _outcome(result) if row_cap == ROW_CAP else {"message": result.message, "export": True}
            # A question delivered again may be planned differently, and both calls must stand in the log.
            what: list[object] = [call.tool, call.arguments]
            if hidden:
                outcome |= {"direct": True, "scope": scope_of(principal)}
                # A read runs again under the same Idempotency-Key. Whatever new it shows must be logged too.
                what += [principal.model_dump(), result.code, outcome.get("data")]
            digest = hashlib.sha256(json.dumps(what, sort_keys=True).encode()).hexdigest()
            await self._record(
                AuditEvent(
                    frontend=frontend,
                    question_id=call.question_id,
                    step=f"call.{call.id}.{digest[:8]}",
                    kind=EventKind.CALLED,
                    at=at,
                    user=principal.user,
                    role=principal.role,
                    trace_id=trace_id(),
                    tool=call.tool,
                    code=result.code,
                    elapsed_ms=round((time.perf_counter() - started) * 1000, 2),
                    detail={"call_id": call.id, "arguments": call.arguments, "budget_ms": budget_ms, **outcome},
                )
            )
        return result

    async def _find(self, name: str, hidden: Sequence[ToolKind]) -> tuple[Provider, ToolSpec]:
        for provider in self._providers:
            if (spec := await provider.spec(name)) and spec.kind not in hidden:
                return provider, spec
        raise Refuse(Code.NOT_FOUND, "refusals.no_tool", typed=name)


async def _run(provider: Provider, request: Request, call: ToolCall) -> ToolResult:
    tool = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": request.tool}
    attributes: dict[str, str | int] = {
        **tool,
        "gen_ai.tool.call.id": call.id,
        "stockwise.tool.budget_ms": round(request.timeout_s * 1000),
    }
    with tracer.start_as_current_span(f"execute_tool {request.tool}", attributes=attributes) as span:
        started = time.perf_counter()
        try:
            if (left := seconds_until(call.deadline)) <= 0:
                raise TimeoutError
            result = await postgres.within(left, provider.run(request))
        except TimeoutError:
            result = results.refused(Refuse(Code.TIMED_OUT, "refusals.timed_out"), Labels(request.language))
        except Exception:
            _log.exception("%s failed", request.tool)
            result = ToolResult(code=Code.UNAVAILABLE, message=Labels(request.language).say("refusals.failed"))
        elapsed = time.perf_counter() - started
        exceeded = elapsed > request.timeout_s or result.code is Code.TIMED_OUT
        span.set_attributes({"stockwise.tool.code": result.code.value, "stockwise.tool.budget_exceeded": exceeded})
        if result.code in (Code.UNAVAILABLE, Code.TIMED_OUT):
            span.set_status(StatusCode.ERROR)
            span.set_attribute("error.type", result.code.name.lower())
        _duration.record(elapsed, tool)
        if exceeded:
            _breaches.add(1, tool)
        return result


def _outcome(result: ToolResult) -> dict[str, object]:
    return result.model_dump(
        mode="json", include={"message", "data", "as_of", "approval_id", *["lineage"] * bool(result.lineage)}
    )
