"""Finds the standing questions that are due, checks them, and stores what came of it.

Any number of processes may do this. Each claims a few questions for seconds at a time, and stores a notification
only in the transaction that ends its claim. So one that is killed loses nothing, and nothing is told twice.
"""

import asyncio
import time
import uuid
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from sqlalchemy import and_, bindparam, func, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.notifier import inbox
from stockwise.notifier.database import Database, alone_for, audit
from stockwise.notifier.news import News, news_of, with_standing
from stockwise.notifier.records import Kept, Standing
from stockwise.notifier.runs import Runs, unreachable
from stockwise.notifier.schedules import next_run
from stockwise.notifier.tables import questions
from stockwise_shared._internal.bus.requests import Refused, after
from stockwise_shared._internal.contracts.checks import Checked
from stockwise_shared._internal.identity.rights import Rights
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared._internal.telemetry import meter, tracer
from stockwise_shared.messages import Principal

_checks = meter.create_counter("stockwise.standing.checks", "{check}", "Runs of standing questions.")
_CLAIM = timedelta(seconds=6)
_AT_ONCE = 12
_UNREACHABLE = "unreachable"
"""The stamp of data that has given none for a while, which makes every condition due and so tells its owner."""
_GIVE_UP_S = 20
_RETRIES = (0.1, 0.3, 1, 1, 3, 6)
"""The pauses during an outage, in polls."""
_AT_LEAST_EVERY_S = 3600
_CALM_S = 900
"""A live figure may change at every poll, so it rests this long after it was told."""
_SHORT_LIST = 50


@dataclass(frozen=True)
class _Outcome:
    question: Standing
    due_at: datetime
    owner: Principal | None = None
    news: News | None = None


class Checker:
    def __init__(self, database: Database, runs: Runs, roster: Roster, poll_s: float) -> None:
        self._database, self._runs, self._roster, self._poll_s = database, runs, roster, poll_s
        self._stamp: str | None = None
        self._stamped_at = time.monotonic()

    async def follow_data(self) -> bool:
        """Learns of imports and writes, but only while something waits for them."""
        async with self._database.transaction() as connection:
            waits = await connection.scalar(select(questions.c.id).where(~questions.c.paused).limit(1))
        try:
            self._stamp = await self._runs.stamp() if waits else None
            self._stamped_at = time.monotonic()
        except Refused:
            self._stamp = _UNREACHABLE if time.monotonic() - self._stamped_at > _GIVE_UP_S else None
        return False

    async def check_some(self) -> bool:
        """Returns whether any were due."""
        stamp, claim = self._stamp, uuid.uuid4().hex
        if stamp is None or not (due := await self._claim(claim, stamp)):
            return False
        holding = asyncio.create_task(self._hold(claim))
        try:
            await self._store(claim, stamp, await self._check(due, stamp))
        finally:
            holding.cancel()
        return True

    async def _claim(self, claim: str, stamp: str) -> list[Standing]:
        one = questions.c
        # Another process may have seen a later stamp than this one has, and must not be undone.
        is_behind = and_(~one.is_scheduled, one.stamp != stamp, one.checked_at < func.now() - self._stamp_age())
        is_free = or_(one.claimed_until.is_(None), one.claimed_until < func.now())
        is_due = and_(~one.paused, is_free, or_(one.due_at <= func.now(), is_behind))
        first = select(one.digest).where(is_due).order_by(one.is_scheduled.desc(), one.checked_at).limit(_AT_ONCE)
        alike = select(one.id).where(is_due, one.digest.in_(first)).with_for_update(skip_locked=True)
        claiming = update(questions).where(one.id.in_(alike)).values(claim=claim, claimed_until=func.now() + _CLAIM)
        async with self._database.transaction() as connection:
            return [Standing.of(row) for row in await connection.execute(claiming.returning(questions))]

    def _stamp_age(self) -> timedelta:
        return timedelta(seconds=0 if self._stamp == _UNREACHABLE else time.monotonic() - self._stamped_at)

    async def _hold(self, claim: str) -> None:
        renewal = update(questions).where(questions.c.claim == claim).values(claimed_until=func.now() + _CLAIM)
        while True:
            await asyncio.sleep(_CLAIM.total_seconds() / 3)
            with suppress(Refused):
                async with self._database.transaction() as connection:
                    await connection.execute(renewal)

    async def _check(self, due: Sequence[Standing], stamp: str) -> list[_Outcome]:
        outcomes = []
        alike: dict[object, list[tuple[Standing, Principal]]] = defaultdict(list)
        for question in due:
            kept = question.kept
            try:
                owner = self._roster.present(kept.owner, kept.follows_account)
            except BadCredential:
                # It goes on if they are enabled again.
                outcomes.append(_Outcome(question, self.next_due(kept, [], self._poll_s)))
                continue
            known = tuple(frozenset(call.rows) for call in question.seen.calls)
            person = owner.user if kept.is_personal else None
            alike[kept.digest, Rights.of(owner), person, known].append((question, owner))
        for same in alike.values():
            with tracer.start_as_current_span("check standing question", attributes={"stockwise.alike": len(same)}):
                outcomes += await self._check_alike(same, stamp)
        return outcomes

    async def _check_alike(self, same: Sequence[tuple[Standing, Principal]], stamp: str) -> list[_Outcome]:
        (first, runs_as), worded = same[0], None
        kept, is_list = first.kept, first.kept.watch.tells == "rows"
        _checks.add(1)
        if stamp == _UNREACHABLE and not kept.is_of_source:
            checks = [unreachable(kept)]
        else:
            checks = await self._runs.run(kept, runs_as, first.seen if is_list else None)
        outcomes = []
        for question, owner in same:
            news = news_of(question.kept, question.seen, question.health, Rights.of(owner), checks)
            is_news = bool(news.letter and news.letter.kind == "changed")
            if is_news and is_list and all(check.rows and check.rows.total <= _SHORT_LIST for check in checks):
                worded = worded or await self._runs.run(kept, runs_as)
                news = with_standing(news, worded)
            if news.health.is_outage:
                due_at = after(self._poll_s * _RETRIES[min(news.health.failures, len(_RETRIES)) - 1])
            else:
                rests = is_news and kept.watch.tells == "changes"
                due_at = self.next_due(question.kept, checks, _CALM_S if rests else self._poll_s)
            outcomes.append(_Outcome(question, due_at, owner, news))
        return outcomes

    def next_due(self, kept: Kept, checks: Sequence[Checked], poll_s: float | None = None) -> datetime:
        """Unless the data changes first. Runs that were missed collapse, since the next is counted from now."""
        if kept.watch.schedule:
            return next_run(kept.watch.schedule, kept.zone, datetime.now(UTC))
        # A figure that grows by the minute is no news each minute.
        is_timed = kept.watch.tells != "changes" and any(check.by_the_minute for check in checks)
        is_polled = is_timed or not checks or any(check.is_live for check in checks)
        waits = [(poll_s or self._poll_s) if is_polled else _AT_LEAST_EVERY_S]
        return after(min(*waits, *(check.day_ends_in_s + 1 for check in checks), _AT_LEAST_EVERY_S))

    async def _store(self, claim: str, stamp: str, outcomes: Sequence[_Outcome]) -> None:
        ours = and_(questions.c.id == bindparam("which"), questions.c.claim == claim)
        done = update(questions).where(ours).values(stamp=stamp, checked_at=func.now(), claim=None, claimed_until=None)
        quiet = [one for one in outcomes if not one.news or one.news == News(one.question.seen, one.question.health)]
        if quiet:
            async with self._database.transaction() as connection:
                await connection.execute(done, [{"which": one.question.id, "due_at": one.due_at} for one in quiet])
        for one in outcomes:
            if not (one.news and one.owner) or one in quiet:
                continue
            async with self._database.transaction() as connection:
                news = await _once_for_an_outage(connection, one.question, one.news)
                state = {"seen": news.seen.model_dump(mode="json"), "health": news.health.model_dump(mode="json")}
                stored = done.values(**state, due_at=one.due_at).returning(questions.c.groups)
                # None if it was paused or ended meanwhile, or another process has taken it over.
                if (groups := await connection.scalar(stored, {"which": one.question.id})) is not None:
                    await _tell(connection, replace(one.question, groups=groups), one.owner, news)


async def _once_for_an_outage(connection: AsyncConnection, question: Standing, news: News) -> News:
    """When all of someone's conditions fail for one reason, one of them says so."""
    if not (news.letter and news.health.is_outage) or question.kept.watch.schedule or question.groups:
        return news
    await alone_for(connection, question.kept.owner.user)
    health = questions.c.health
    told = select(questions.c.id).where(
        questions.c.user == question.kept.owner.user,
        ~questions.c.paused,
        health["is_told"].as_boolean(),
        health["problem"].as_string() == news.health.problem,
    )
    if await connection.scalar(told.limit(1)):
        return News(news.seen, news.health.model_copy(update={"is_told": False}))
    return news


async def _tell(connection: AsyncConnection, question: Standing, owner: Principal, news: News) -> None:
    if news.health.failures == 1:
        await audit(connection, owner, "failed", question.id, 503, title=question.kept.title, why=news.health.problem)
    if news.letter:
        await inbox.add(connection, question, owner, news.letter)
