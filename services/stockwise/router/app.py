"""Wires the router."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from faststream import FastStream
from faststream.nats.annotations import NatsMessage

from stockwise.router.people import handlers as people
from stockwise.router.people.store import Store
from stockwise.router.questions import Intake
from stockwise.router.rates import Rates
from stockwise.router.settings import RouterSettings
from stockwise.router.shortlist import Shortlists
from stockwise.router.standing_grants import StandingGrants
from stockwise_shared._internal import telemetry
from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.in_flight import InFlight
from stockwise_shared._internal.bus.service import BACKLOG, Bus
from stockwise_shared._internal.chat_apps import BOTS
from stockwise_shared._internal.contracts.routing import RouteQuery, ToolList
from stockwise_shared.messages import Accepted, Question


def build(settings: RouterSettings) -> FastStream:
    bus = Bus("router", settings)
    tokens = bus.tokens(settings)
    shortlists = Shortlists(settings)
    store = Store(settings.accounts_database_url)
    token_list = people.serve(bus, settings, store, tokens)
    intake: Intake

    async def ask(question: Question, message: NatsMessage) -> Accepted:
        # NATS lets a login publish only on its own subject, so the subject says which frontend this is.
        frontend = message.raw_message.subject.rpartition(".")[2]
        if app := BOTS.get(frontend):
            return await intake.take(frontend, question, tokens.roster.chatting(app.name, identity=question.token))
        accepted = await intake.take(frontend, question, await tokens.verify(question.token))
        await token_list.seen_in_use(question.token)
        return accepted

    async def route(query: RouteQuery) -> ToolList:
        principal = await tokens.verify(query.token)
        await token_list.seen_in_use(query.token)
        ranked = await shortlists.best(principal, query.text, query.limit, query.offset)
        return ToolList(
            tools=[tool.name for tool in ranked.tools],
            specs=[tool.spec() for tool in ranked.tools if query.describe],
            total=ranked.total,
            method=ranked.method,
            revision=ranked.revision,
            principal=principal,
        )

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        nonlocal intake
        rates = Rates(await bus.bucket(streams.RATES), settings.rate_per_minute)
        intake = Intake(settings, bus, rates, InFlight(await bus.bucket(streams.IN_FLIGHT)), shortlists)
        async with shortlists.following(bus), store.publishing(await bus.bucket(streams.PEOPLE)):
            yield

    # A question that waits for one of its user's places must keep no other user's out.
    bus.serve(subjects.ask("*"), ask, workers=BACKLOG)
    bus.serve(subjects.ROUTE, route)
    bus.serve(subjects.STANDING_GRANT, StandingGrants(settings, tokens.roster).grant, workers=8)
    return bus.app(running, shortlists.check)


def main() -> None:
    telemetry.start("router")
    logging.getLogger("bm25s").setLevel(logging.WARNING)
    asyncio.run(build(RouterSettings()).run())
