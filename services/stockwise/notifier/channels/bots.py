"""Each chat that a person has linked is a destination of their own, which its bot writes to."""

from sqlalchemy import delete, select
from sqlalchemy.dialects.postgresql import insert

from stockwise.notifier.channels.outside import CHAT_ROWS, SEND_S, NotSent
from stockwise.notifier.database import Database
from stockwise.notifier.phrases import phrases
from stockwise.notifier.records import Letter
from stockwise.notifier.tables import BOT, deliveries, destinations
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.requests import Refused, Unreachable
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.chat_apps import CHAT_APPS
from stockwise_shared._internal.contracts.chats import Tell, Told
from stockwise_shared._internal.identity.roster import Roster
from stockwise_shared._internal.text.plain_text import written


class Bots:
    def __init__(self, bus: Bus, database: Database, roster: Roster, inbox_link: str) -> None:
        self._bus, self._database, self._roster, self._inbox_link = bus, database, roster, inbox_link
        self._followed: object = None

    async def follow_links(self) -> bool:
        """Keeps these destinations as the roster has the links."""
        if (revision := self._roster.everyone()) == self._followed:
            return False
        wanted = {
            # No name that an admin gives has a slash.
            f"{CHAT_APPS[app].title}/{link.user}": {"kind": BOT, "address": app, "user": link.user}
            for app, link in self._roster.chat_links()
            if link.notifies and app in CHAT_APPS
        }
        async with self._database.transaction() as connection:
            kept = set(await connection.scalars(select(destinations.c.name).where(destinations.c.kind == BOT)))
            for name in sorted(wanted.keys() - kept):
                new = insert(destinations).values(name=name, **wanted[name])
                await connection.execute(new.on_conflict_do_nothing())
            for name in sorted(kept - wanted.keys()):
                waiting = (deliveries.c.destination == name) & (deliveries.c.state == "waiting")
                await connection.execute(delete(destinations).where(destinations.c.name == name))
                await connection.execute(delete(deliveries).where(waiting))
        self._followed = revision
        return False

    async def send(self, app: str, user: str, letter: Letter) -> None:
        """To whichever identity is linked now."""
        link, language = self._roster.chats_of(user).get(app), letter.language
        if not (link and link.notifies):
            raise NotSent(phrases.say(language, "sending.unlinked"))
        closing, chat = [f"Stockwise {self._inbox_link}"], CHAT_APPS[app]
        text = written(letter.lines, letter.tables, closing, language, chat.most_bytes, CHAT_ROWS)
        wait_s = SEND_S + 5
        try:
            tell = Tell(identity=link.identity, text=text)
            await self._bus.request_once(subjects.tell(chat.bot), tell, Told, wait_s)
        except Unreachable:
            raise NotSent(phrases.say(language, "sending.no_bot")) from None
        except Refused as refusal:
            raise NotSent(phrases.say(language, "sending.bot_failed", reason=str(refusal))) from None
