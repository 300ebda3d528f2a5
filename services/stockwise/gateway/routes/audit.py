"""The audit log: an asker's mark on a wrong answer, and an admin's lists and reports."""

from typing import Annotated
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel

from stockwise.gateway import errors
from stockwise.gateway.dependencies import Language, Services, Token
from stockwise_shared._internal.contracts import reviews
from stockwise_shared._internal.contracts.reviews import (
    FailedQuestions,
    Feedback,
    Marked,
    MisunderstoodList,
    QuestionFilters,
    QuestionList,
    QuestionSearch,
    Reports,
    Review,
)
from stockwise_shared.messages._base import ID_PATTERN

router = APIRouter(prefix="/v1", tags=["audit"], responses=errors.DOCUMENTED)

Days = Annotated[int, Query(ge=1, le=reviews.MOST_DAYS, description="How far back to look, in days of 24 hours.")]
Limit = Annotated[int, Query(ge=1, le=reviews.MOST_LISTED, description="The most rows in a list.")]
_JSON_LINES = "application/jsonl"


class Mark(BaseModel):
    comment: reviews.Comment | None = None


@router.post("/questions/{question_id}/feedback")
async def mark_wrong(
    question_id: Annotated[str, Path(pattern=ID_PATTERN)],
    token: Token,
    services: Services,
    body: Mark | None = None,
) -> Marked:
    """Marks an answer wrong. Only its asker can, and the first mark stands."""
    feedback = Feedback(token=token, question_id=question_id, comment=body.comment if body else None)
    return await services.request(reviews.FEEDBACK, feedback, Marked)


@router.get("/audit/questions")
async def questions(token: Token, services: Services, filters: Annotated[QuestionFilters, Query()]) -> QuestionList:
    """For admins: the newest questions that pass every filter. `failed` ones went unanswered or were marked wrong."""
    return await services.request(reviews.QUESTIONS, QuestionSearch(token=token, **dict(filters)), QuestionList)


@router.get("/audit/misunderstood")
async def misunderstood(token: Token, services: Services, days: Days = 30, limit: Limit = 20) -> MisunderstoodList:
    """For admins: the questions most often not understood, and not answered since."""
    review = Review(token=token, days=days, limit=limit)
    return await services.request(reviews.MISUNDERSTOOD, review, MisunderstoodList)


@router.get("/audit/reports")
async def reports(
    token: Token,
    language: Language,
    services: Services,
    days: Days = 7,
    limit: Limit = 50,
    time_zone: ZoneInfo | None = None,
) -> Reports:
    """For admins: a table for each report, which its `key` names."""
    review = Review(token=token, days=days, limit=limit, language=language, time_zone=time_zone)
    return await services.request(reviews.REPORTS, review, Reports)


@router.get("/audit/failed", response_class=Response, responses={200: {"content": {_JSON_LINES: {}}}})
async def failed(token: Token, services: Services, days: Days = 7) -> Response:
    """For admins: failed questions as a file for `stockwise eval`. `Stockwise-Total` counts them before the limit."""
    found = await services.request(reviews.FAILED, Review(token=token, days=days), FailedQuestions)
    headers = {
        "Content-Disposition": 'attachment; filename="failed-questions.jsonl"',
        "Stockwise-Total": str(found.total),
    }
    return Response("".join(f"{line}\n" for line in found.lines), media_type=_JSON_LINES, headers=headers)
