"""Wires the agent: the planners that its settings choose, and the queue of questions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from faststream import FastStream

from stockwise.agent.answering import Agent
from stockwise.agent.conversations import Conversations
from stockwise.agent.parser.planner import Builtin
from stockwise.agent.planning import Planner
from stockwise.agent.settings import AgentSettings
from stockwise.agent.standing.planner import WithStanding
from stockwise_shared._internal import telemetry
from stockwise_shared._internal.bus import streams
from stockwise_shared._internal.bus.in_flight import InFlight
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts.catalog import SourceSpecs, WarehouseTools
from stockwise_shared._internal.contracts.routing import RoutedQuestion


def build(settings: AgentSettings) -> FastStream:
    bus = Bus("agent", settings)
    builtin = Builtin()
    tools = WarehouseTools(on_change=builtin.learn)
    agent: Agent
    in_flight: InFlight

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        nonlocal agent, in_flight
        in_flight = InFlight(await bus.bucket(streams.IN_FLIGHT))
        catalog = await bus.bucket(streams.CATALOG)
        conversations = Conversations(await bus.bucket(streams.CONVERSATIONS))
        fetch_sources = SourceSpecs(catalog).get
        async with planners(settings, builtin, probed=True) as chosen, tools.following(catalog):
            replayer = WithStanding(builtin, builtin)
            chosen[0], traces = WithStanding(builtin, chosen[0]), settings.trace_questions
            agent = Agent(bus, tools, conversations, fetch_sources, chosen, replayer, builtin.understood, traces)
            yield

    async def answer(question: RoutedQuestion) -> None:
        await agent.answer(question)
        if question.in_flight:
            await in_flight.give_back(question.principal.user, f"{question.frontend}.{question.id}")

    async def check() -> None:
        if not tools.known.is_set():
            raise Refused(503, "The agent has not learnt the tools yet.")

    bus.consume(streams.QUESTIONS, answer, workers=settings.agent_concurrency)
    return bus.app(running, check)


@asynccontextmanager
async def planners(settings: AgentSettings, builtin: Planner, *, probed: bool = False) -> AsyncIterator[list[Planner]]:
    """In the order in which they are tried."""
    if settings.planner == "builtin" or not (settings.llm_base_url and settings.llm_model):
        yield [builtin]
        return
    # Imported late, so that an agent without a model does not pay for its SDK.
    from stockwise.agent.model import probe
    from stockwise.agent.model.planner import ModelPlanner
    from stockwise.agent.model.provider import Provider

    provider = Provider(settings)
    alone = settings.planner == "llm"
    # A model that stalls must leave workers for the questions that need none.
    at_once = settings.agent_concurrency if alone else settings.agent_concurrency * 3 // 4
    model = ModelPlanner(provider, settings.llm_timeout_s, at_once)
    # In the background, so that a model that hangs holds up nothing.
    probing = asyncio.create_task(probe.at_start(provider, settings.llm_timeout_s)) if probed else None
    try:
        yield [model] if alone else [builtin, model]
    finally:
        if probing:
            probing.cancel()
        await provider.close()


def main() -> None:
    telemetry.start("agent")
    asyncio.run(build(AgentSettings()).run())
