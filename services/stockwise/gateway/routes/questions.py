"""Asking a question, and reading its record afterwards."""

import re
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, StringConstraints

from stockwise.gateway import errors, events
from stockwise.gateway.dependencies import Language, QuestionId, Services, Token
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.reviews import RECORD, AuditQuery
from stockwise_shared.messages import MAX_QUESTION_CHARS, Accepted, Answer, Progress, Question, QuestionRecord
from stockwise_shared.messages._base import ID_PATTERN
from stockwise_shared.messages._questions import WrittenForm

router = APIRouter(prefix="/v1/questions", tags=["questions"], responses=errors.DOCUMENTED)

QuestionText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_QUESTION_CHARS)]


class Ask(BaseModel):
    text: QuestionText
    session_id: str | None = Field(default=None, min_length=1, max_length=128, description="An earlier answer's.")
    form: WrittenForm | None = Field(default=None, description=Question.model_fields["form"].description)


@router.post("", response_model=Answer, responses={200: {"content": {events.MEDIA_TYPE: {}}}})
async def ask(
    body: Ask, request: Request, token: Token, question_id: QuestionId, language: Language, services: Services
) -> Answer | StreamingResponse:
    """With `Accept: text/event-stream`: any `progress` events, then one `answer` or one `error`."""
    if events.MEDIA_TYPE not in request.headers.get("accept", ""):
        return await services.client.ask(**body.model_dump(), token=token, question_id=question_id, language=language)
    question = Question(id=question_id, token=token, language=language, progress=True, **body.model_dump())
    updates = services.client.follow(question)
    # Awaited before the stream starts, so that a refusal still has its HTTP status.
    await anext(updates)
    return events.stream(_events(updates))


async def _events(updates: AsyncGenerator[Accepted | Progress | Answer, None]) -> AsyncIterator[str]:
    async with aclosing(updates):
        try:
            async for update in updates:
                yield events.event(update.model_dump_json(), "answer" if isinstance(update, Answer) else "progress")
        except Refused as error:
            yield events.event(errors.body_of(error).model_dump_json(), "error")


@router.get("/{question_id}")
async def record(question_id: str, token: Token, services: Services) -> QuestionRecord:
    """The question's steps from the audit log, for its asker or an admin."""
    if not re.fullmatch(ID_PATTERN, question_id):
        await services.identify(token)
        raise Refused(404, "There is no such question.")
    query = AuditQuery(token=token, question_id=question_id)
    return await services.request(RECORD, query, QuestionRecord)
