"""Wires the agent: the planners that its settings choose, and the queue of questions."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from faststream import FastStream

from stockwise.agent.answering import Agent
from stockwise.agent.conversations import Conversations
from stockwise.agent.settings import AgentSettings
from stockwise_shared import _streams as streams
from stockwise_shared import _telemetry
from stockwise_shared._bus import Bus
from stockwise_shared._catalog import WarehouseTools
from stockwise_shared._requests import Refused
from stockwise_shared.messages import RoutedQuestion, ToolSpec


def build(settings: AgentSettings) -> FastStream:
    from stockwise.agent.builtin.planner import Builtin

    bus = Bus("agent", settings)
    builtin = Builtin(settings.cache_dir)
    tools = WarehouseTools(on_change=builtin.learn)
    agent: Agent

    async def fetch_sources(names: Sequence[str]) -> list[ToolSpec]:
        return []

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        nonlocal agent
        catalog = await bus.bucket(streams.CATALOG)
        conversations = Conversations(await bus.bucket(streams.CONVERSATIONS))
        agent = Agent(bus, tools, conversations, fetch_sources, [builtin], builtin, settings.trace_questions)
        async with tools.following(catalog):
            yield

    async def answer(question: RoutedQuestion) -> None:
        await agent.answer(question)

    async def check() -> None:
        if not tools.known.is_set():
            raise Refused(503, "The agent has not learnt the tools yet.")

    bus.consume(streams.QUESTIONS, answer, workers=settings.agent_concurrency)
    return bus.app(running, check)


def main() -> None:
    _telemetry.start("agent")
    asyncio.run(build(AgentSettings()).run())
