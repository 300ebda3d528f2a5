"""What the log says of the last days. Each report is one query, whose column names are the table's fields."""

from collections.abc import Awaitable, Callable, Collection
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import ARRAY, ColumnElement, Label, Select, Text, case, func, literal, select, union_all

from stockwise.audit.database import Database
from stockwise.audit.questions import asked_since, same_question, since
from stockwise_shared._internal.contracts.reviews import Reports, Review
from stockwise_shared._internal.database.query_log import ai_query_log as log
from stockwise_shared._internal.identity.tokens import Tokens
from stockwise_shared._internal.text.phrases import Phrases, supported
from stockwise_shared.messages import Code, EventKind, Role, Table
from stockwise_shared.messages._tools import with_zone

phrases = Phrases(Path(__file__).with_name("phrases"))

_Report = Select[*tuple[Any, ...]]
_SHOWN_CHARS = 200
_CODE_OR_NUMBER = "[a-z-]*[0-9][a-z0-9-]*"
_SPACE_OR_PUNCTUATION = "[\\s?!.,;:'\"()\u3001\u3002\u2018-\u201d]+"
_OVER_BUDGET = (log.c.elapsed_ms > log.c.budget_ms) | (log.c.code == Code.TIMED_OUT)
_CHARTED = {"tools": "calls"}


def ran_since(start: datetime) -> ColumnElement[bool]:
    """A call to a tool that does not exist, or that its role forbids, never ran and has no budget."""
    return (log.c.kind == EventKind.CALLED) & (log.c.at >= start) & log.c.budget_ms.is_not(None)


def _percentiles(elapsed_ms: ColumnElement[Any]) -> list[Label[Any]]:
    return [func.percentile_disc(n / 100).within_group(elapsed_ms).label(f"p{n}_ms") for n in (50, 95)]


def _outcomes(start: datetime) -> _Report:
    question = asked_since(start).c
    return (
        select(
            func.coalesce(question.status, "none").label("outcome"),
            func.count().label("questions"),
            func.count().filter(question.wrong).label("marked_wrong"),
            *_percentiles(question.elapsed_ms),
        )
        .group_by(question.status)
        .order_by(func.count().desc(), question.status)
    )


def _tools(start: datetime) -> _Report:
    return (
        select(
            log.c.tool,
            func.count().label("calls"),
            *_percentiles(log.c.elapsed_ms),
            func.count().filter(_OVER_BUDGET).label("over_budget"),
            func.count().filter(log.c.code.in_([Code.UNAVAILABLE, Code.TIMED_OUT])).label("failures"),
        )
        .where(ran_since(start))
        .group_by(log.c.tool)
        .order_by(func.count().desc(), log.c.tool)
    )


def _over_budget(start: datetime) -> _Report:
    arguments = log.c.detail["arguments"].astext.label("arguments")
    calls = select(*log.c["at", "tool", "elapsed_ms", "budget_ms"], arguments, log.c.question_id)
    return calls.where(ran_since(start), _OVER_BUDGET).order_by(log.c.elapsed_ms.desc())


def _unanswered(start: datetime) -> _Report:
    """Questions that differ only in case, width, punctuation, codes and numbers are one group."""
    question = asked_since(start).c
    folded = func.lower(func.pg_catalog.normalize(question.text, "NFKC"))
    wording = func.regexp_replace(
        func.regexp_replace(folded, _CODE_OR_NUMBER, "#", "g"), _SPACE_OR_PUNCTUATION, "", "g"
    )
    outcome = case((question.wrong, "wrong"), else_=func.coalesce(question.status, "none")).label("outcome")
    alike = (wording, outcome)
    failed = (
        select(
            question.text.label("question"),
            outcome,
            func.count().over(partition_by=alike).label("times"),
            question.at.label("latest"),
            question.id.label("question_id"),
            func.row_number().over(partition_by=alike, order_by=question.at.desc()).label("place"),
        )
        .where(question.failed)
        .subquery()
        .c
    )
    latest = select(*(column for column in failed if column.name != "place")).where(failed.place == 1)
    return latest.order_by(failed.times.desc(), failed.latest.desc())


def _bad_arguments(start: datetime) -> _Report:
    data = log.c.detail["data"]
    fault = data["faults"][0]
    calls = (
        select(
            log.c.tool,
            func.coalesce(fault["argument"].astext, data["kind"].astext).label("argument"),
            data["typed"].astext.label("value"),
            log.c.code.cast(Text).label("fault"),
            log.c.detail["message"].astext.label("message"),
        )
        .where(ran_since(start), log.c.code.in_([Code.AMBIGUOUS, Code.BAD_ARGUMENTS, Code.NOT_FOUND]))
        .subquery()
        .c
    )
    alike = calls["tool", "argument", "value", "fault"]
    grouped = select(*alike, func.count().label("times"), func.min(calls.message).label("message"))
    return grouped.group_by(*alike, case((calls.argument.is_(None), calls.message))).order_by(
        func.count().desc(), *alike
    )


def _unused(start: datetime, offered: Collection[str]) -> _Report:
    tool = func.unnest(literal(sorted(offered), ARRAY(Text))).column_valued("name")
    its_calls = (log.c.tool == tool, log.c.kind == EventKind.CALLED)
    last = select(func.max(log.c.at)).where(*its_calls).scalar_subquery().label("last_called")
    return (
        select(tool.label("tool"), last).where(~select(1).where(*its_calls, ran_since(start)).exists()).order_by(tool)
    )


def _together(start: datetime) -> _Report:
    asked = log.alias("asked")
    calls = log.join(asked, same_question(log, asked) & (asked.c.step == EventKind.ASKED))
    occasions = {
        "questions": func.concat(log.c.frontend, ".", log.c.question_id),
        "conversations": func.concat(asked.c.user, ".", asked.c.detail["session_id"].astext),
    }
    pairs = []
    for name, occasion in occasions.items():
        used = select(occasion.label("id"), log.c.tool).select_from(calls).where(ran_since(start)).distinct().cte(name)
        other = used.alias()
        pair = select(used.c.tool, other.c.tool.label("other_tool"), literal(name).label("within"))
        pairs.append(pair.join_from(used, other, (used.c.id == other.c.id) & (used.c.tool < other.c.tool)))
    both = union_all(*pairs).subquery().c
    counts = [func.count().filter(both.within == name).label(f"same_{name}") for name in occasions]
    tools = both["tool", "other_tool"]
    return select(*tools, *counts).group_by(*tools).order_by(func.count().desc(), *tools)


def _alerts(start: datetime) -> _Report:
    figures = (log.c.detail[name].as_integer().label(name) for name in ("calls", "threshold"))
    raised = select(log.c.at, log.c.tool, *figures).where(log.c.kind == EventKind.ALERT, log.c.at >= start)
    return raised.order_by(log.c.at.desc())


def _actions(start: datetime, kind: EventKind) -> _Report:
    what = (log.c.tool.label("action"), log.c.code.cast(Text).label("result"), log.c.detail.cast(Text).label("detail"))
    return select(*log.c["at", "user"], *what).where(log.c.kind == kind, log.c.at >= start).order_by(log.c.at.desc())


def _standing(start: datetime) -> _Report:
    about = (log.c.detail[name].astext.label(name) for name in ("title", "destination", "why"))
    done = select(*log.c["at", "user"], log.c.tool.label("happened"), *about)
    return done.where(log.c.kind == EventKind.STANDING, log.c.at >= start).order_by(log.c.at.desc())


class Reporter:
    def __init__(
        self, database: Database, tokens: Tokens, offered: Callable[[], Awaitable[Collection[str]]], zone: ZoneInfo
    ) -> None:
        self._database = database
        self._tokens = tokens
        self._offered = offered
        self._zone = zone

    async def reports(self, review: Review) -> Reports:
        await self._tokens.verify(review.token, Role.ADMIN)
        start = since(review.days)
        reports = {
            "outcomes": _outcomes(start),
            "tools": _tools(start),
            "over_budget": _over_budget(start),
            "unanswered": _unanswered(start),
            "bad_arguments": _bad_arguments(start),
            "unused": _unused(start, await self._offered()),
            "together": _together(start),
            "alerts": _alerts(start),
            "admin_actions": _actions(start, EventKind.ADMINISTERED),
            "standing": _standing(start),
            "sign_ins": _actions(start, EventKind.ACCESS),
        }
        return Reports(tables=[await self._table(key, report, review) for key, report in reports.items()])

    async def _table(self, key: str, report: _Report, review: Review) -> Table:
        words = phrases.file(supported(review.language), "reports")
        zone = review.time_zone or self._zone
        fields = report.selected_columns.keys()
        rows = await self._database.run(report.add_columns(func.count().over().label("total")).limit(review.limit))
        return Table(
            key=key,
            title=words["titles"][key],
            columns=[words["columns"][field] for field in fields],
            fields=fields,
            rows=[[self._cell(row[field], words["words"].get(field, {}), zone) for field in fields] for row in rows],
            total_rows=rows[0]["total"] if rows else 0,
            chart="ranking" if key in _CHARTED else None,
            measures=[_CHARTED[key]] if key in _CHARTED else [],
        )

    def _cell(self, value: Any, words: dict[str, str], zone: ZoneInfo) -> Any:
        if isinstance(value, datetime):
            return with_zone(value.astimezone(zone))
        if isinstance(value, float | Decimal):
            return round(float(value), 1)
        return words.get(value, value[:_SHOWN_CHARS]) if isinstance(value, str) else value
