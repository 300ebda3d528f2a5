"""The questions that an admin looks for, newest first, a page at a time."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Subquery, func, literal, or_, select, tuple_

from stockwise.audit.database import Database
from stockwise.audit.questions import asked_since, since
from stockwise_shared._internal.contracts.reviews import AskedQuestion, QuestionList, QuestionSearch
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Role

_SHOWN_CHARS = 500
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Searcher:
    def __init__(self, database: Database, tokens: Tokens, zone: ZoneInfo) -> None:
        self._database = database
        self._tokens = tokens
        self._zone = zone

    async def page(self, search: QuestionSearch) -> QuestionList:
        await self._tokens.verify(search.token, Role.ADMIN)
        zone = search.time_zone or self._zone
        start = _midnight(search.date_from, zone) if search.date_from else _EPOCH if search.date_to else None
        asked = asked_since(start or since(search.days))
        question = asked.c
        fields = (question[name] for name in AskedQuestion.model_fields if name != "text")
        rows = await self._database.run(
            select(*fields, func.left(question.text, _SHOWN_CHARS).label("text"))
            .where(*_conditions(asked, search, zone))
            .order_by(question.at.desc(), question.id.desc())
            .limit(search.limit + 1)
        )
        found = [AskedQuestion.model_validate(dict(row)) for row in rows[: search.limit]]
        return QuestionList(questions=found, next=_place_of(found[-1]) if len(rows) > len(found) else None)


def _conditions(asked: Subquery, search: QuestionSearch, zone: ZoneInfo) -> Iterator[ColumnElement[bool]]:
    question = asked.c
    for word in search.search.split():
        held = (part.icontains(word, autoescape=True) for part in question["text", "user", "comment"])
        yield or_(question.id == word, *held)
    if search.user:
        yield question.user == search.user
    if search.failed:
        yield question.failed
    if search.status == "wrong":
        yield question.wrong
    elif search.status:
        yield func.coalesce(question.status, "none") == search.status
    if search.date_to:
        yield question.at < _midnight(search.date_to + timedelta(days=1), zone)
    if search.before:
        # A place, where an offset would repeat rows as new questions come in.
        microseconds, _, last = search.before.partition(".")
        at = _EPOCH + int(microseconds) * _MICROSECOND
        yield tuple_(question.at, question.id) < tuple_(literal(at), literal(last))


def _place_of(question: AskedQuestion) -> str:
    return f"{(question.at - _EPOCH) // _MICROSECOND}.{question.id}"


def _midnight(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time.min, zone)
