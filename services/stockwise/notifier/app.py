"""Wires the notifier."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from faststream import FastStream

from stockwise.notifier.channels.bots import Bots
from stockwise.notifier.channels.outside import Outside
from stockwise.notifier.checking import Checker
from stockwise.notifier.database import Database
from stockwise.notifier.destinations import Destinations
from stockwise.notifier.in_words import InWords
from stockwise.notifier.inbox import Inbox
from stockwise.notifier.keeping import Questions
from stockwise.notifier.runs import Runs
from stockwise.notifier.sending import Sender
from stockwise.notifier.settings import NotifierSettings
from stockwise.notifier.workbooks import Workbooks
from stockwise_shared._internal import telemetry
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.admin_actions import AdminActions
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts import standing
from stockwise_shared._internal.contracts.standing import Done
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.identity.signing import Verifier
from stockwise_shared.messages import Role

_log = logging.getLogger(__name__)
_CHECKERS = 3
"""So that a slow source holds up no other check. The executor takes the warehouse's own in turn."""
_Chore = Callable[[], Awaitable[bool]]


def build(settings: NotifierSettings) -> FastStream:
    bus = Bus("notifier", settings)
    tokens, database, runs = bus.tokens(settings), Database(settings.notifier_database_url), Runs(bus)
    roster, inbox, outside = tokens.roster, Inbox(database), Outside(settings)
    checker = Checker(database, runs, roster, settings.standing_poll_s)
    questions = Questions(database, runs, checker, roster, settings.limit)
    destinations = Destinations(database, AdminActions(tokens, bus.record), outside)
    bots = Bots(bus, database, roster, settings.link("inbox"))
    sender = Sender(database, outside, bots, Workbooks(bus, runs), roster)

    async def own(request: standing.Own) -> standing.StandingQuestions:
        return await questions.of(await tokens.verify(request.token), request.language)

    async def change(request: standing.Change) -> Done:
        who, language = await tokens.verify(request.token), request.language
        groups = None if request.groups is None else await destinations.groups_named(who, request.groups, language)
        await questions.change(who, [request.id], request.action, groups, language)
        return Done()

    async def quiet(request: standing.SetQuietHours) -> Done:
        await inbox.set_quiet_hours(await tokens.verify(request.token), request.hours, request.language)
        return Done()

    async def notifications(request: standing.InboxQuery) -> standing.Notifications:
        return await inbox.of(await tokens.verify(request.token), request.limit, request.before)

    async def read(request: standing.MarkRead) -> Done:
        await inbox.mark_read(await tokens.verify(request.token), request.up_to)
        return Done()

    async def named(request: standing.Own) -> standing.Destinations:
        await tokens.verify(request.token, Role.ADMIN)
        return await destinations.all()

    in_words = InWords(Verifier(settings.grant_public_key), roster, questions, inbox, destinations)
    bus.serve(subjects.STANDING_IN_WORDS, in_words.call, workers=8)
    bus.serve(standing.LIST, own, workers=4)
    bus.serve(standing.CHANGE, change, workers=4)
    bus.serve(standing.QUIET, quiet, workers=2)
    bus.serve(standing.INBOX, notifications, workers=4)
    bus.serve(standing.READ, read, workers=2)
    bus.serve(standing.DESTINATIONS, named, workers=2)
    bus.serve(standing.NAME, destinations.name, workers=2)
    bus.serve(standing.REMOVE, destinations.remove, workers=2)
    bus.serve(standing.TRY, destinations.try_out, workers=2)

    chores: list[tuple[_Chore, float]] = [
        (checker.follow_data, 1),
        *[(checker.check_some, 1.5)] * _CHECKERS,
        (bots.follow_links, 0.5),
        (sender.send_some, 1),
        (inbox.end_quiet_hours, 2),
        (partial(database.pass_on_events, bus.record), 2),
        (inbox.expire, 3600),
    ]

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        tasks = [asyncio.create_task(_keep_up(chore, rest_s)) for chore, rest_s in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=3)
            await database.close()

    return bus.app(running)


async def _keep_up(chore: _Chore, rest_s: float) -> None:
    """A chore says whether it has more to do at once."""
    while True:
        try:
            if await chore():
                continue
        except StockwiseError as outage:
            _log.warning("%s", outage)
        except Exception:
            _log.exception("A chore of the notifier failed, and will run again")
        await asyncio.sleep(rest_s)


def main() -> None:
    telemetry.start("notifier")
    # It would log each webhook's URL, which is its password.
    logging.getLogger("httpx").setLevel(logging.WARNING)
    asyncio.run(build(NotifierSettings()).run())
