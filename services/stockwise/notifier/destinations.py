"""Where notifications may go outside Stockwise. Only an admin names such a place, and its address is never shown."""

import unicodedata
from collections.abc import Sequence
from urllib.parse import urlsplit

from sqlalchemy import Update, delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from stockwise.notifier.channels.outside import NotSent, Outside
from stockwise.notifier.database import Database
from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Letter
from stockwise.notifier.tables import BOT, deliveries, destinations, notifications, questions
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import standing
from stockwise_shared._internal.contracts.standing import Address, Destination, Done, NameDestination, OneDestination
from stockwise_shared.messages import Principal, Role

_MOST = 1000
_NAMED = destinations.c.kind != BOT


def _folded(name: str, language: str) -> str:
    """People say "the ops group" of one that is named "Ops"."""
    folded = unicodedata.normalize("NFKC", name).casefold().strip()
    for word in phrases.file(language, "replies")["group_words"]:
        folded = folded.removesuffix(word).strip() or folded
    return folded


def _shown(to: Address) -> str:
    return to.address if to.kind == "mail" else urlsplit(to.address).hostname or ""


class Destinations:
    def __init__(self, database: Database, actions: AdminActions, outside: Outside) -> None:
        self._database, self._actions, self._outside = database, actions, outside

    async def groups_named(self, who: Principal, typed: Sequence[str], language: str) -> list[str]:
        if not typed:
            return []
        if not who.role.at_least(Role.SUPERVISOR):
            raise Refused(403, phrases.say(language, "replies.group.needs_supervisor"))
        async with self._database.transaction() as connection:
            shared = select(destinations.c.name).where(destinations.c.user.is_(None)).order_by(destinations.c.name)
            names = list(await connection.scalars(shared))
        found = []
        for one in typed:
            fits = [one] if one in names else [n for n in names if _folded(n, language) == _folded(one, language)]
            if len(fits) != 1:
                raise Refused(404, phrases.say(language, "replies.group.unknown", typed=one, names=fits or names))
            found += fits
        return found

    async def has_mail(self, who: Principal) -> bool:
        own = select(destinations.c.name).where(destinations.c.user == who.user, destinations.c.kind == "mail")
        async with self._database.transaction() as connection:
            return bool(await connection.scalar(own.limit(1)))

    async def all(self) -> standing.Destinations:
        its = (deliveries.c.destination == destinations.c.name) & (deliveries.c.state == "waiting")
        listed = select(destinations, select(func.count()).where(its).scalar_subquery().label("waiting"))
        async with self._database.transaction() as connection:
            rows = (await connection.execute(listed.where(_NAMED).order_by(destinations.c.name))).mappings()
            found = [Destination.model_validate({**row, "shown": _shown(Address.model_validate(row))}) for row in rows]
        return standing.Destinations(destinations=found, can_mail=self._outside.can_mail)

    async def name(self, request: NameDestination) -> Done:
        to, language = request.to, request.language
        detail = {"name": request.name, "kind": to.kind, "user": to.user}
        async with self._actions.taken(request.token, "destinations.name", **detail) as action:
            if fault := self._outside.fault_of(to):
                raise Refused(400, phrases.say(language, f"replies.destination.{fault}"))
            action.detail["at"] = _shown(to)
            async with self._database.transaction() as connection:
                earlier = await connection.execute(select(destinations).where(destinations.c.name == request.name))
                # What waits for it was meant for that person, or for a group.
                if (row := earlier.first()) and row.user != to.user:
                    raise Refused(409, phrases.say(language, "replies.destination.taken", name=request.name))
                if not row and (await connection.scalar(select(func.count()).where(_NAMED)) or 0) >= _MOST:
                    raise Refused(409, phrases.say(language, "replies.destination.too_many", limit=_MOST))
                naming = insert(destinations).values(name=request.name, **to.model_dump())
                changes = {**to.model_dump(), "error": None}
                await connection.execute(naming.on_conflict_do_update(index_elements=["name"], set_=changes))
                waiting = (deliveries.c.destination == request.name) & (deliveries.c.state == "waiting")
                await connection.execute(update(deliveries).where(waiting).values(due_at=func.now()))
            return Done(message=phrases.say(language, "replies.destination.named", name=request.name, user=to.user))

    async def remove(self, request: OneDestination) -> Done:
        name, language = request.name, request.language
        async with self._actions.taken(request.token, "destinations.remove", name=name):
            await self._find(request)
            waiting = (deliveries.c.destination == name) & (deliveries.c.state == "waiting")
            error = phrases.say(language, "sending.removed")
            # Or a later destination of this name would get what was meant for this one.
            without = update(questions).values(groups=func.array_remove(questions.c.groups, name))
            held = update(notifications).values(groups=func.array_remove(notifications.c.groups, name))
            async with self._database.transaction() as connection:
                await connection.execute(delete(destinations).where(destinations.c.name == name))
                await connection.execute(update(deliveries).where(waiting).values(state="failed", error=error))
                await connection.execute(without.where(questions.c.groups.any_() == name))
                await connection.execute(held.where(notifications.c.held_until.is_not(None)))
            return Done(message=phrases.say(language, "replies.destination.removed", name=name))

    async def try_out(self, request: OneDestination) -> Done:
        name, language = request.name, request.language
        async with self._actions.taken(request.token, "destinations.test", name=name) as action:
            to, error = await self._find(request), None
            title, text = (
                phrases.say(language, f"sending.test.{part}", by=action.admin.user) for part in ("title", "text")
            )
            try:
                await self._outside.send(to, Letter(kind="report", title=title, text=text, language=language))
            except NotSent as failure:
                error = str(failure)
            async with self._database.transaction() as connection:
                await connection.execute(attempted(name, error))
            if error:
                raise Refused(502, phrases.say(language, "replies.destination.not_sent", name=name, error=error))
            return Done(message=phrases.say(language, "replies.destination.sent", name=name))

    async def _find(self, request: OneDestination) -> Address:
        async with self._database.transaction() as connection:
            row = (await connection.execute(select(destinations).where(destinations.c.name == request.name))).first()
        if row is None:
            raise Refused(404, phrases.say(request.language, "replies.destination.unknown", name=request.name))
        return Address.model_validate(row, from_attributes=True)


def attempted(name: str, error: str | None) -> Update:
    outcome = {"error": error} if error else {"error": None, "sent_at": func.now()}
    return update(destinations).where(destinations.c.name == name).values(outcome)
