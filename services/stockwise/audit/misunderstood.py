"""The questions that were most often not understood, with the words that stood in the way."""

from sqlalchemy import func, select, type_coerce
from sqlalchemy.dialects.postgresql import JSONB, aggregate_order_by

from stockwise.audit.database import Database
from stockwise.audit.questions import asked_since, since
from stockwise_shared._internal.contracts.reviews import Misunderstood, MisunderstoodList, Review
from stockwise_shared._internal.database.query_log import ai_query_log
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared.messages import Role, Status

_NOT_UNDERSTOOD = (Status.CLARIFY, Status.UNSUPPORTED, Status.NOT_FOUND)
_LONGEST = 300


class Misunderstandings:
    def __init__(self, database: Database, tokens: Tokens) -> None:
        self._database, self._tokens = database, tokens

    async def list(self, review: Review) -> MisunderstoodList:
        """Wordings that differ only in case, spaces and the closing mark are one. It drops out once it is answered."""
        await self._tokens.verify(review.token, Role.ADMIN)
        question, answer = asked_since(since(review.days)).c, ai_query_log.c
        failed = question.status.in_(_NOT_UNDERSTOOD)
        newest = [
            func.array_agg(aggregate_order_by(question[name], question.at.desc())).filter(failed)[1].label(name)
            for name in ("id", "frontend", "text")
        ]
        last_failed = func.max(question.at).filter(failed)
        wordings = (
            select(
                *newest,
                func.count().filter(failed).label("times"),
                func.count(question.user.distinct()).filter(failed).label("askers"),
                last_failed.label("last_at"),
            )
            .where(func.length(question.text) <= _LONGEST, failed | (question.status == Status.ANSWERED))
            .group_by(func.regexp_replace(func.lower(question.text), r"\s+|[\s?.!？。！]+$", "", "g"))
            .having(last_failed == func.max(question.at))
            .subquery()
        )
        said = type_coerce(answer.detail["answer"], JSONB)
        rows = await self._database.run(
            select(wordings, said["words"].label("words"), func.left(said["text"].astext, _LONGEST).label("reply"))
            .join(ai_query_log, (answer.question_id == wordings.c.id) & (answer.frontend == wordings.c.frontend))
            # One that the data could not answer was understood all the same, and no word would help it.
            .where(answer.step == "answer", (answer.status == Status.NOT_FOUND) | (said["calls"].astext == "[]"))
            .order_by(wordings.c.times.desc(), wordings.c.last_at.desc())
            .limit(review.limit)
        )
        found = []
        for row in rows:
            unknown = [word["text"] for word in row["words"] or () if word["job"] == "left_over"]
            found.append(Misunderstood.model_validate({**row, "words": list(dict.fromkeys(unknown))}))
        return MisunderstoodList(questions=found)
