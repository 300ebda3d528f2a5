"""Adds events to the log, and reads a question's record back."""

import asyncio
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Executable, RowMapping, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncEngine

from stockwise_shared import _postgres as postgres
from stockwise_shared._delivery import TryLater
from stockwise_shared._query_log import ai_query_log
from stockwise_shared._requests import Refused
from stockwise_shared._tokens import Tokens
from stockwise_shared.messages import Answer, AuditEvent, AuditQuery, EventKind, QuestionRecord, Role

_ADD = insert(ai_query_log).on_conflict_do_nothing()
_TIMEOUT_S = 5
_CATCH_UP_S = (0.02, 0.05, 0.1, 0.2, 0.4)
"""An answer reaches its asker a moment before it reaches the log, so a reader waits this long for it."""


class Log:
    def __init__(self, engine: AsyncEngine, tokens: Tokens) -> None:
        self._engine = engine
        self._tokens = tokens

    async def add(self, event: AuditEvent) -> None:
        try:
            await self.run(_ADD, _storable(event.model_dump(exclude={"version"})))
        except Refused as error:
            raise TryLater(str(error)) from None

    async def question(self, query: AuditQuery) -> QuestionRecord:
        reader = await self._tokens.verify(query.token)
        this = select(ai_query_log).where(ai_query_log.c.question_id == query.question_id).order_by(ai_query_log.c.at)
        for pause in (*_CATCH_UP_S, 0):
            steps = [AuditEvent.model_validate(dict(row)) for row in await self.run(this)]
            # Ids are unique within a frontend only, so one person's question must not open another's.
            own = {step.frontend for step in steps if step.user == reader.user and step.kind is not EventKind.DECIDED}
            frontend = min(own or {step.frontend for step in steps if reader.role is Role.ADMIN}, default=None)
            steps = [step for step in steps if step.frontend == frontend]
            answers = [step.detail["answer"] for step in steps if step.kind is EventKind.ANSWERED]
            if answers:
                break
            await asyncio.sleep(pause)
        if not steps:
            raise Refused(404, "There is no such question.")
        return QuestionRecord(answer=Answer.model_validate(answers[0]) if answers else None, steps=steps)

    async def run(self, statement: Executable, values: dict[str, Any] | None = None) -> Sequence[RowMapping]:
        async def execute() -> Sequence[RowMapping]:
            async with self._engine.connect() as connection:
                result = await connection.execute(statement, values)
                return result.mappings().all() if result.returns_rows else []

        try:
            return await postgres.within(_TIMEOUT_S, execute())
        except Exception as error:
            if postgres.is_outage(error) or postgres.is_timeout(error):
                raise Refused(503, "The audit log's database cannot be reached.", 1) from None
            raise


def _storable(value: Any) -> Any:
    """PostgreSQL holds no NUL character, and a question may."""
    if isinstance(value, dict):
        return {_storable(key): _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value
