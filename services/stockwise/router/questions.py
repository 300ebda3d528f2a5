"""Takes a question on: whether its asker may, which tools fit, and into the agent's queue."""

import hashlib
from datetime import UTC, datetime, timedelta
from typing import Any

from nats.errors import Error as NatsError

from stockwise.router.rates import Rates
from stockwise.router.settings import RouterSettings
from stockwise.router.shortlist import Shortlists
from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.in_flight import InFlight, TooMany
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts.routing import RoutedQuestion
from stockwise_shared._internal.identity.asker import ASKER_HEADER, asker_digest, id_is_taken, scope_of
from stockwise_shared._internal.identity.signing import Grant, Signer
from stockwise_shared._internal.telemetry import trace_id
from stockwise_shared.messages import Accepted, Answer, AuditEvent, EventKind, Principal, Question


class Intake:
    def __init__(
        self,
        settings: RouterSettings,
        bus: Bus,
        rates: Rates,
        in_flight: InFlight,
        shortlists: Shortlists,
    ) -> None:
        self._allowed = timedelta(seconds=settings.deadline_s)
        self._signer = Signer(settings.grant_private_key.get_secret_value())
        self._bus = bus
        self._rates = rates
        self._in_flight, self._at_once = in_flight, settings.in_flight_limit
        self._shortlists = shortlists

    async def take(self, frontend: str, question: Question, principal: Principal) -> Accepted:
        now = datetime.now(UTC)
        deadline = now + self._allowed
        if not question.text.strip():
            raise Refused(400, "The question is blank.")
        key, asker = f"{frontend}.{question.id}", asker_digest(principal)

        async def record(kind: EventKind, code: int | None = None, **detail: Any) -> None:
            event = AuditEvent(
                frontend=frontend, question_id=question.id, step=kind, kind=kind, at=now, user=principal.user,
                role=principal.role, trace_id=trace_id(), code=code, detail={"text": question.text, **detail},
            )  # fmt: skip
            await self._bus.record(event)

        if refusal := await self._admit(principal.user, key, deadline):
            if answer := await self._kept(frontend, question.id, asker):
                return Accepted(deadline=deadline, asker=asker, answer=answer)
            reason = "in_flight" if isinstance(refusal, TooMany) else "rate_limit"
            await record(EventKind.REFUSED, 429, reason=reason, retry_after_s=refusal.retry_after_s)
            raise refusal

        ranked = await self._shortlists.best(principal, question.text)
        routed = RoutedQuestion(
            frontend=frontend,
            id=question.id,
            text=question.text,
            session_id=question.session_id or hashlib.sha256(key.encode()).hexdigest()[:32],
            new_session=not question.session_id,
            earlier=question.earlier,
            language=question.language,
            progress=question.progress,
            form=question.form,
            principal=principal,
            grant=self._signer.grant(Grant(principal, frontend, question.id), deadline),
            candidates=[tool.name for tool in ranked.tools],
            in_flight=bool(self._at_once),
            asked_at=now,
            deadline=deadline,
        )
        with_the_agent = False
        try:
            answer = await self._queue(routed, key, asker)
            with_the_agent = answer is None
        finally:
            if routed.in_flight and not with_the_agent:
                await self._in_flight.give_back(principal.user, key)
        # Also for a repeat, since the router that queued it may have died before this line.
        await record(
            EventKind.ASKED,
            session_id=routed.session_id,
            earlier=question.earlier or None,
            form=question.form,
            scope=scope_of(principal),
            candidates=routed.candidates,
            method=ranked.method,
        )
        return Accepted(deadline=deadline, asker=asker, answer=answer)

    async def _admit(self, user: str, key: str, deadline: datetime) -> Refused | None:
        if wait_s := await self._rates.count(user, key):
            limit = self._rates.per_minute
            return Refused(429, f"The limit is {limit} questions a minute. Try again in {wait_s} s.", wait_s)
        if self._at_once:
            try:
                await self._in_flight.take(user, key, self._at_once, deadline)
            except TooMany as refusal:
                return refusal
        return None

    async def _queue(self, routed: RoutedQuestion, key: str, asker: str) -> Answer | None:
        """Returns the answer, if the question is a repeat that has one."""
        # A server that restarts forgets the ids of the questions that were done, and would queue one again.
        may_have_forgotten = self._bus.disconnected_within(streams.ANSWER_KEPT_S)
        answer = await self._kept(routed.frontend, routed.id, asker) if may_have_forgotten else None
        if not answer and not await self._bus.store(subjects.QUESTIONS, routed, routed.deadline, {"Nats-Msg-Id": key}):
            answer = await self._kept(routed.frontend, routed.id, asker)
        return answer

    async def _kept(self, frontend: str, question_id: str, asker: str) -> Answer | None:
        subject = f"$JS.API.DIRECT.GET.{streams.ANSWERS}.{subjects.answer(frontend, question_id)}"
        try:
            kept = await self._bus.connection.request(subject, timeout=1)
        except NatsError:
            return None
        if not kept.data:
            return None
        if (kept.headers or {}).get(ASKER_HEADER) != asker:
            raise id_is_taken()
        return Answer.model_validate_json(kept.data)
