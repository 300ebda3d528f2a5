"""A person's standing questions: keeping one, listing them, and pausing, redirecting or ending one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from stockwise.notifier.checking import Checker
from stockwise.notifier.database import Database, alone_for, audit
from stockwise.notifier.inbox import quiet_hours_of
from stockwise.notifier.news import failure_in, news_of, nothing_seen
from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Health, Kept, covers
from stockwise.notifier.runs import Runs
from stockwise.notifier.tables import destinations, questions
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts.checks import Checked
from stockwise_shared._internal.contracts.standing import Keep, StandingQuestion, StandingQuestions
from stockwise_shared._internal.identity.rights import Rights
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.identity.signing import BadCredential
from stockwise_shared.messages import Principal, Role

_LISTED = [column for column in questions.c if column.name != "seen"]
_SHOWN_CHARS = 300


class CannotCheck(Exception):
    def __init__(self, failed: Checked) -> None:
        self.failed = failed


@dataclass(frozen=True)
class Begun:
    number: int
    kept: Kept
    standing: Sequence[Checked]
    """How things stand now."""
    is_crossed: bool
    was_kept: bool
    """The same had been asked for before, and goes on."""


def when(kept: Kept, language: str) -> str:
    watch = kept.watch
    return phrases.say(
        language, f"replies.when.{watch.tells}", line=watch.line, schedule=watch.schedule, zone=kept.zone
    )


class Questions:
    def __init__(self, database: Database, runs: Runs, checker: Checker, roster: Roster, limit: int | None) -> None:
        self._database, self._runs, self._checker = database, runs, checker
        self._roster, self._limit = roster, limit

    async def keep(self, question_id: str, owner: Principal, asked: Keep, groups: list[str], language: str) -> Begun:
        """What is so already is the baseline, and no news. Nothing is kept that cannot be checked now."""
        rights, follows = Rights.of(owner), self._roster.is_whole(owner)
        words = {"text": asked.text, "title": asked.title, "language": language}
        kept = Kept(owner=owner, follows_account=follows, watch=asked.watch, zone="UTC", **words)
        # Before the run, so that an import during it makes the question due.
        stamp = await self._runs.stamp()
        checks = standing = await self._runs.run(kept, owner)
        if kept.watch.tells == "rows" and not failure_in(checks):
            checks = await self._runs.run(kept, owner, nothing_seen(kept, rights))
        if failed := failure_in(checks):
            raise CannotCheck(failed)
        kept = kept.model_copy(
            update={
                "zone": checks[0].zone,
                "is_of_source": any(one.is_source for one in checks),
                "is_personal": any(one.is_personal for one in checks),
            }
        )
        news = news_of(kept, nothing_seen(kept, rights), Health(), rights, checks)
        state = {
            "seen": news.seen.model_dump(mode="json"),
            "health": news.health.model_dump(mode="json"),
            "stamp": stamp,
            "due_at": self._checker.next_due(kept, checks),
        }
        async with self._database.transaction() as connection:
            await alone_for(connection, owner.user)
            theirs = questions.c.user == owner.user
            alike = await connection.execute(select(*_LISTED).where(theirs, questions.c.digest == kept.digest))
            if same := next((row for row in alike if Kept.model_validate(row.kept).owner == owner), None):
                # A running one keeps its baseline, or what it was about to tell would be lost.
                changes = {"groups": sorted({*same.groups, *groups}), "paused": False, **(state if same.paused else {})}
                await connection.execute(update(questions).where(questions.c.id == same.id).values(changes))
                if same.paused or changes["groups"] != same.groups:
                    await audit(connection, owner, "changed", same.id, title=kept.title, groups=changes["groups"])
                return Begun(same.number, kept, standing, news.seen.is_crossed, was_kept=same.id != question_id)
            count, last = (
                await connection.execute(select(func.count(), func.max(questions.c.number)).where(theirs))
            ).one()
            if self._limit and count >= self._limit:
                raise Refused(409, phrases.say(language, "replies.too_many", limit=self._limit))
            made = {"id": question_id, "user": owner.user, "number": (last or 0) + 1, "groups": groups}
            stored = {"kept": kept.model_dump(mode="json"), "digest": kept.digest}
            await connection.execute(
                insert(questions).values(**made, **stored, **state, is_scheduled=bool(kept.watch.schedule))
            )
            await audit(connection, owner, "kept", question_id, **kept.model_dump(exclude={"version"}), groups=groups)
        return Begun((last or 0) + 1, kept, standing, news.seen.is_crossed, was_kept=False)

    async def of(self, who: Principal, language: str) -> StandingQuestions:
        async with self._database.transaction() as connection:
            named = select(*destinations.c["name", "user"]).order_by(destinations.c.name)
            places = (await connection.execute(named)).all()
            return StandingQuestions(
                standing_questions=[_shown(row, language) for row in await self._own(connection, who)],
                limit=self._limit,
                quiet_hours=await quiet_hours_of(connection, who.user),
                own_destinations=[name for name, user in places if user == who.user],
                groups=[name for name, user in places if user is None and who.role.at_least(Role.SUPERVISOR)],
            )

    async def kept_by(self, who: Principal) -> dict[str, Kept]:
        async with self._database.transaction() as connection:
            return {row.id: Kept.model_validate(row.kept) for row in await self._own(connection, who)}

    async def change(
        self, who: Principal, ids: Sequence[str], action: str | None, groups: list[str] | None, language: str
    ) -> None:
        """Giving up the claim keeps a check that is under way from telling anything."""
        async with self._database.transaction() as connection:
            rows = await self._own(connection, who, questions.c.id.in_(ids))
            if not rows:
                raise Refused(404, phrases.say(language, "replies.no_such"))
            for row in rows:
                this, kept = questions.c.id == row.id, Kept.model_validate(row.kept)
                changes: dict[str, Any] = {"claim": None, "claimed_until": None}
                if groups is not None:
                    changes["groups"] = sorted(set(groups))
                if action:
                    changes["paused"] = action == "pause"
                if action == "resume" and row.paused and kept.watch.schedule:
                    changes["due_at"] = self._checker.next_due(kept, [])
                statement = delete(questions) if action == "end" else update(questions).values(changes)
                await connection.execute(statement.where(this))
                done = {"pause": "paused", "resume": "resumed", "end": "ended", None: "changed"}[action]
                await audit(connection, who, done, row.id, title=kept.title, groups=changes.get("groups", row.groups))

    async def _own(self, connection: AsyncConnection, who: Principal, *only: ColumnElement[bool]) -> list[Any]:
        theirs = select(*_LISTED).where(questions.c.user == who.user, *only).order_by(questions.c.number)
        return [row for row in await connection.execute(theirs) if self._may_see(who, Kept.model_validate(row.kept))]

    def _may_see(self, who: Principal, kept: Kept) -> bool:
        """A narrower token of the same person neither sees nor changes what a wider one has kept."""
        try:
            return covers(who, self._roster.present(kept.owner, kept.follows_account))
        except BadCredential:
            # It can never run again, so all that is left is to end it.
            return self._roster.is_whole(who)


def _shown(row: Any, language: str) -> StandingQuestion:
    kept, health = Kept.model_validate(row.kept), Health.model_validate(row.health)
    return StandingQuestion(
        id=row.id,
        number=row.number,
        text=kept.text[:_SHOWN_CHARS],
        title=kept.title[:_SHOWN_CHARS],
        when=when(kept, language),
        state="paused" if row.paused else "failing" if health.problem else "stale" if health.stale else "active",
        problem=health.problem or health.stale,
        groups=row.groups,
        created_at=row.created_at,
        checked_at=row.checked_at,
        next_at=row.due_at.astimezone(kept.time_zone) if row.is_scheduled and not row.paused else None,
    )
