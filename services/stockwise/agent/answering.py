"""From a routed question to its stored answer."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from nats.errors import Error as NatsError

from stockwise.agent.answers.outcome import Outcome, plain
from stockwise.agent.calls import Calls, Denied, Unresolved, first_language
from stockwise.agent.conversations import Conversation, Conversations
from stockwise.agent.loop import Loop, Stage
from stockwise.agent.phrases import phrases
from stockwise.agent.planning import Call, Exchange, Planner, Tally, Turn
from stockwise.agent.turns import FetchSources, Turns
from stockwise_shared import subjects
from stockwise_shared._internal.bus.delivery import TryLater
from stockwise_shared._internal.bus.requests import Refused, after, seconds_until
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts.catalog import WarehouseTools
from stockwise_shared._internal.contracts.routing import RoutedQuestion
from stockwise_shared._internal.identity.asker import ASKER_HEADER, asker_digest
from stockwise_shared._internal.telemetry import trace_id, tracer
from stockwise_shared.messages import (
    Answer,
    AuditEvent,
    CallSummary,
    Code,
    EventKind,
    Progress,
    Status,
    Understood,
    Usage,
)

_log = logging.getLogger(__name__)
_MAX_ANSWER_BYTES = 700_000
"""Leaves room for what the audit event adds, within the limit of a message."""
_REMEMBERED_CHARS = 1000
_LONGEST_COMMENT = 500


@dataclass(frozen=True)
class Agent:
    bus: Bus
    tools: WarehouseTools
    conversations: Conversations
    fetch_sources: FetchSources
    planners: Sequence[Planner]
    replayer: Planner
    """Plans a question's `earlier` texts. It is never a model, which would be paid again for each of them."""
    understand: Callable[[Turn, Sequence[Call]], list[Understood]]
    """Says what a model's calls asked."""
    trace_questions: bool = False

    async def answer(self, question: RoutedQuestion) -> None:
        attributes = {
            "gen_ai.operation.name": "invoke_agent",
            "gen_ai.agent.name": "stockwise",
            "gen_ai.conversation.id": question.session_id,
            "stockwise.question.id": question.id,
        }
        if self.trace_questions:
            attributes["stockwise.question.text"] = question.text
        with tracer.start_as_current_span("invoke_agent stockwise", attributes=attributes) as span:
            try:
                answer = await self._answer(question)
            except (NatsError, Refused) as error:
                if isinstance(error, Refused) and error.status != 503:
                    raise
                raise TryLater(f"A question waits for NATS: {error}") from None
            span.set_attributes({"stockwise.planner": answer.planner, "stockwise.answer.status": answer.status.value})

    async def _answer(self, question: RoutedQuestion) -> Answer:
        calls = Calls(self.bus, question, self.tools.specs)
        loop = Loop(calls, partial(self._announce, question))
        conversation = await self.conversations.open(question.principal, question.session_id, new=question.new_session)
        turn: Turn | None = None
        language = first_language(question)
        outcome = plain(Status.UNAVAILABLE, language, "too_late")
        try:
            if (left := seconds_until(question.deadline)) > 0:
                async with asyncio.timeout(left):
                    turn = await self._turn(question, calls, conversation)
                    language = turn.language
                    # No model is needed to read a form.
                    outcome = await loop.run(self.planners if turn.form is None else [self.replayer], turn)
        except TimeoutError:
            outcome = plain(Status.UNAVAILABLE, language, "too_late")
        except Denied as refusal:
            outcome = Outcome(Status.DENIED, str(refusal))
        except Unresolved as error:
            _log.warning("%s", error)
            outcome = plain(Status.UNAVAILABLE, language, "unavailable")
        except (NatsError, Refused):
            raise
        except Exception:
            # It would fail the same way each time it was delivered, while its asker waited out the deadline.
            _log.exception("A question could not be planned")
            outcome = plain(Status.UNAVAILABLE, language, "failed")

        tally = turn.tally if turn else Tally()
        answer = _answer_of(question, language, outcome, loop, calls, tally)
        if turn:
            answer = self._with_understanding(answer, turn, outcome)
            if turn.found.wrong:
                await self.bus.record(_feedback_of(question, turn.found.wrong, answer))
            # Before the answer, since a follow-up may come the moment that is out.
            await self.conversations.add(conversation, _exchange_of(turn, answer, outcome))
        headers = {
            ASKER_HEADER: asker_digest(question.principal),
            # The first answer stands, if the question is delivered again.
            "Nats-Msg-Id": f"{question.frontend}.{question.id}.{question.asked_at.timestamp()}",
        }
        await asyncio.gather(
            self.bus.store(subjects.answer(question.frontend, question.id), answer, after(15), headers),
            self.bus.record(_event_of(question, answer, outcome, loop, tally)),
        )
        return answer

    def _with_understanding(self, answer: Answer, turn: Turn, outcome: Outcome) -> Answer:
        is_own = answer.planner == self.replayer.name
        understood = turn.found.understood if is_own else self.understand(turn, [item.call for item in outcome.cited])
        understood = [one.model_copy(update={"asked_at": turn.mentions.now}) for one in understood]
        return answer.model_copy(update={"understood": understood, "words": turn.found.words if is_own else []})

    async def _turn(self, question: RoutedQuestion, calls: Calls, conversation: Conversation) -> Turn:
        await self.tools.known.wait()
        calls.specs.update(self.tools.specs)
        turns = Turns(question, calls, self.tools.specs, self.fetch_sources)
        history = [kept for kept in conversation.turns if kept.question_id != question.id]
        return await turns.current(await turns.replayed(self.replayer) if question.earlier else history)

    async def _announce(self, question: RoutedQuestion, stage: Stage, tools: list[str]) -> None:
        if question.progress:
            update = Progress(id=question.id, stage=stage, tools=tools)
            await self.bus.publish(subjects.progress(question.frontend, question.id), update)


def _answer_of(
    question: RoutedQuestion, language: str, outcome: Outcome, loop: Loop, calls: Calls, tally: Tally
) -> Answer:
    waiting = (item.result.approval_id for item in outcome.cited if item.result.code is Code.NEEDS_APPROVAL)
    answer = Answer(
        id=question.id,
        session_id=question.session_id,
        status=outcome.status,
        text=outcome.text,
        language=language,
        tables=outcome.tables(),
        calls=[
            CallSummary(
                id=item.id,
                tool=item.call.tool,
                arguments=item.call.arguments,
                code=item.result.code,
                elapsed_ms=item.elapsed_ms,
                as_of=item.result.as_of,
                lineage=item.result.lineage,
                budget_ms=spec.timeout_ms if (spec := calls.specs.get(item.call.tool)) else None,
            )
            for item in loop.evidence
        ],
        choices=list(outcome.choices),
        planner=loop.planner,
        usage=Usage.model_validate(tally, from_attributes=True),
        trace_id=trace_id(),
        approval_id=next(waiting, None),
    )
    if answer.tables and len(answer.model_dump_json().encode()) > _MAX_ANSWER_BYTES:
        text = phrases.join(language, [answer.text, phrases.say(language, "turn.too_large")])
        return answer.model_copy(update={"tables": [], "text": text})
    return answer


def _exchange_of(turn: Turn, answer: Answer, outcome: Outcome) -> Exchange:
    return Exchange(
        question_id=answer.id,
        text=turn.text,
        language=turn.language,
        status=answer.status,
        answer=answer.text[:_REMEMBERED_CHARS],
        calls=[item.call for item in outcome.cited],
        notes=turn.notes,
    )


def _feedback_of(question: RoutedQuestion, marked: str, answer: Answer) -> AuditEvent:
    return AuditEvent(
        frontend=question.frontend,
        question_id=marked,
        step=EventKind.FEEDBACK,
        kind=EventKind.FEEDBACK,
        at=datetime.now(UTC),
        user=question.principal.user,
        role=question.principal.role,
        trace_id=answer.trace_id,
        detail={"comment": question.text[:_LONGEST_COMMENT]},
    )


def _event_of(question: RoutedQuestion, answer: Answer, outcome: Outcome, loop: Loop, tally: Tally) -> AuditEvent:
    now = datetime.now(UTC)
    return AuditEvent(
        frontend=question.frontend,
        question_id=question.id,
        step="answer",
        kind=EventKind.ANSWERED,
        at=now,
        user=question.principal.user,
        role=question.principal.role,
        trace_id=answer.trace_id,
        elapsed_ms=round((now - question.asked_at).total_seconds() * 1000, 2),
        detail={
            "answer": answer.model_dump(mode="json"),
            "requested": [*(call.model_dump(mode="json") for call in loop.requested), *tally.refused],
            "cited": [item.id for item in outcome.cited],
            "composed": loop.composed or None,
            "planner": answer.planner,
            "tokens": answer.usage.model_dump(),
        },
    )
