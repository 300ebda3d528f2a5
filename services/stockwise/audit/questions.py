"""The questions of the last days with what became of each, and the failed ones as an evaluation file."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Subquery, and_, case, func, or_, select

from stockwise.audit.database import Database
from stockwise_shared._internal.contracts.reviews import FailedQuestions, Review, WriteOutcome
from stockwise_shared._internal.database.query_log import ai_query_log
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared._internal.text.phrases import language_of
from stockwise_shared.messages import Code, EventKind, Role, Status

_FAILURES = (Status.CLARIFY, Status.NOT_FOUND, Status.UNSUPPORTED, Status.UNAVAILABLE)
"""A denial is the permissions at work, and is no failure unless its asker says so."""
_GIVEN_UP_AFTER = timedelta(minutes=5)
_EARLIER_TURNS = 4
_MOST_CASES = 1000
_MOST_BYTES = 800_000


def since(days: int) -> datetime:
    return datetime.now(UTC) - timedelta(days=days)


def same_question(one: FromClause, other: FromClause) -> ColumnElement[bool]:
    return and_(one.c.question_id == other.c.question_id, one.c.frontend == other.c.frontend)


def asked_since(start: datetime) -> Subquery:
    asked, answer, mark = (ai_query_log.alias(name) for name in ("asked", "answer", "mark"))

    def its(step: FromClause, name: str) -> ColumnElement[bool]:
        return and_(same_question(step, asked), step.c.step == name, step.c.at >= start - _GIVEN_UP_AFTER)

    status = case(
        (answer.c.status == Status.NEEDS_APPROVAL, func.coalesce(_outcome(asked), answer.c.status)),
        else_=answer.c.status,
    )
    wrong = mark.c.step.is_not(None)
    lost = answer.c.step.is_(None) & (asked.c.at < datetime.now(UTC) - _GIVEN_UP_AFTER)
    return (
        select(
            asked.c.question_id.label("id"),
            *asked.c["frontend", "at", "user", "role", "detail"],
            asked.c.detail["text"].astext.label("text"),
            status.label("status"),
            answer.c.elapsed_ms,
            wrong.label("wrong"),
            mark.c.detail["comment"].astext.label("comment"),
            or_(wrong, lost, answer.c.status.in_(_FAILURES)).label("failed"),
        )
        .select_from(asked.outerjoin(answer, its(answer, "answer")).outerjoin(mark, its(mark, EventKind.FEEDBACK)))
        .where(asked.c.kind == EventKind.ASKED, asked.c.at >= start)
        .subquery()
    )


def _outcome(asked: FromClause) -> ColumnElement[str]:
    """What became of a question's write. A decision that only brought a new card is not the last word."""
    decided = ai_query_log.alias("decided")
    step = decided.c
    outcome = case(
        (step.detail["decision"].astext == "reject", WriteOutcome.REJECTED),
        (step.code == Code.OK, WriteOutcome.APPROVED),
        else_=WriteOutcome.NOT_DONE,
    )
    is_final = (step.kind == EventKind.DECIDED, step.detail["approval_id"].astext.is_(None))
    return select(outcome).where(same_question(decided, asked), *is_final).limit(1).correlate(asked).scalar_subquery()


class Questions:
    def __init__(self, database: Database, tokens: Tokens) -> None:
        self._database = database
        self._tokens = tokens

    async def failed(self, review: Review) -> FailedQuestions:
        """Newest first, and once for each wording and asker's scope."""
        await self._tokens.verify(review.token, Role.ADMIN)
        question = asked_since(since(review.days)).c
        # A follow-up means nothing without the turns before it.
        turns = func.jsonb_agg(question.text).over(
            partition_by=[question.user, question.detail["session_id"]], order_by=question.at, rows=(-_EARLIER_TURNS, 0)
        )
        earlier = question.detail["earlier"].astext.label("earlier")
        scope = question.detail["scope"].astext.label("scope")
        fields = question["id", "frontend", "at", "role", "status", "comment", "wrong", "failed"]
        one = select(*fields, scope, earlier, turns.label("turns")).subquery().c
        alike = (one.turns, one.earlier, one.role, one.scope)
        repeat = func.row_number().over(partition_by=alike, order_by=[one.wrong.desc(), one.at])
        unique = select(*one, repeat.label("repeat")).where(one.failed).subquery().c
        newest = select(*unique, func.count().over().label("total")).where(unique.repeat == 1)
        rows = await self._database.run(newest.order_by(unique.at.desc()).limit(_MOST_CASES))
        lines, size = [], 0
        for row in rows:
            line = json.dumps(_case(dict(row)), ensure_ascii=False)
            # As it will stand in the reply.
            if (size := size + len(json.dumps(line, ensure_ascii=False).encode())) > _MOST_BYTES:
                break
            lines.append(line)
        return FailedQuestions(lines=lines, total=rows[0]["total"] if rows else 0)


def _case(row: dict[str, Any]) -> dict[str, Any]:
    scope = json.loads(row["scope"] or "{}")
    asker = {"role": row["role"], "warehouse": scope.get("warehouses"), "owner": scope.get("owner")}
    turns = [*json.loads(row["earlier"]), row["turns"][-1]] if row["earlier"] else row["turns"]
    return {
        "id": f"{row['frontend']}.{row['id']}",
        "lang": language_of(" ".join(turns)),
        "as": {key: value for key, value in asker.items() if value},
        "turns": turns,
        "expect": {"status": [Status.ANSWERED, Status.NEEDS_APPROVAL]},
        "was": {"at": row["at"].isoformat(timespec="seconds"), **{k: row[k] for k in ("status", "wrong", "comment")}},
    }
