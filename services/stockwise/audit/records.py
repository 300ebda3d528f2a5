"""One question's record: reading it back, and its asker's mark that the answer is wrong."""

import asyncio
from datetime import UTC, datetime, timedelta

from sqlalchemy import select

from stockwise.audit.database import ADD, Database, row_of
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.reviews import AuditQuery, Feedback, Marked
from stockwise_shared._internal.database.query_log import ai_query_log
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Answer, AuditEvent, Code, EventKind, Principal, QuestionRecord, Role

_CATCH_UP_S = (0.1, 0.15, 0.25, 0.5, 1)
"""An answer reaches its asker a moment before it reaches the log, so a reader waits this long for it."""
_SETTLED_AFTER = timedelta(seconds=10)
_OF_THE_ASKER = (EventKind.ASKED, EventKind.REFUSED, EventKind.CALLED, EventKind.ANSWERED, EventKind.FEEDBACK)


class Records:
    def __init__(self, database: Database, tokens: Tokens) -> None:
        self._database = database
        self._tokens = tokens

    async def question(self, query: AuditQuery) -> QuestionRecord:
        reader = await self._tokens.verify(query.token)
        steps = await self._steps(query.question_id, reader, anyones=reader.role is Role.ADMIN)
        answers = (Answer.model_validate(step.detail["answer"]) for step in steps if step.kind is EventKind.ANSWERED)
        return QuestionRecord(answer=next(answers, None), steps=steps)

    async def mark(self, feedback: Feedback) -> Marked:
        """The first mark stands."""
        asker = await self._tokens.verify(feedback.token)
        first, *_ = await self._steps(feedback.question_id, asker, anyones=False)
        mark = AuditEvent(
            frontend=first.frontend,
            question_id=first.question_id,
            step=EventKind.FEEDBACK,
            kind=EventKind.FEEDBACK,
            at=datetime.now(UTC),
            user=asker.user,
            role=asker.role,
            trace_id=first.trace_id,
            detail={"comment": (feedback.comment or "").strip() or None},
        )
        await self._database.run(ADD, row_of(mark))
        return Marked(id=first.question_id)

    async def _steps(self, question_id: str, reader: Principal, *, anyones: bool) -> list[AuditEvent]:
        this = select(ai_query_log).where(ai_query_log.c.question_id == question_id).order_by(ai_query_log.c.at)
        for pause in (*_CATCH_UP_S, 0):
            stored = [AuditEvent.model_validate(dict(row)) for row in await self._database.run(this)]
            steps = _visible(stored, reader, anyones=anyones)
            if _is_whole(steps):
                break
            await asyncio.sleep(pause)
        if not steps:
            raise Refused(404, "There is no such question.")
        return steps


def _visible(stored: list[AuditEvent], reader: Principal, *, anyones: bool) -> list[AuditEvent]:
    """Frontends choose ids, so sending someone else's id, from any frontend, must not open their question."""
    own = [step for step in stored if step.user == reader.user and step.kind in _OF_THE_ASKER]
    if not (own or (anyones and stored)):
        return []
    steps = [step for step in stored if step.frontend == (own or stored)[0].frontend]
    if anyones:
        return steps
    if steps[0] not in own or not all(_reaches(reader, step) for step in steps if step in own):
        return []
    return [step for step in steps if step.user == reader.user or step.kind is EventKind.DECIDED]


def _reaches(reader: Principal, step: AuditEvent) -> bool:
    """What was asked under a wider token does not open to a narrower one of the same name."""
    if reader.role is Role.ADMIN or not (step.kind is EventKind.ASKED or step.detail.get("direct")):
        return True
    scope = {} if step.role is Role.ADMIN else step.detail.get("scope") or {}
    warehouses = scope.get("warehouses")
    return (
        reader.role.at_least(step.role)
        and reader.owner in (None, scope.get("owner"))
        and (reader.warehouses is None or (warehouses is not None and set(warehouses) <= set(reader.warehouses)))
    )


def _is_whole(steps: list[AuditEvent]) -> bool:
    if steps and datetime.now(UTC) - steps[-1].at > _SETTLED_AFTER:
        return True
    kinds = {step.kind for step in steps}
    if steps and steps[0].detail.get("direct"):
        # No question goes with it, and all that can follow is a decision.
        return steps[0].code != Code.NEEDS_APPROVAL or EventKind.DECIDED in kinds
    answers = (step.detail["answer"] for step in steps if step.kind is EventKind.ANSWERED)
    awaited = next((len(answer["calls"]) for answer in answers), 0)
    calls = sum(step.kind is EventKind.CALLED for step in steps)
    return {EventKind.ASKED, EventKind.ANSWERED} <= kinds and calls >= awaited
