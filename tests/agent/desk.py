"""An agent in this process, on a real NATS server, in front of the real executor."""

import uuid
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from stockwise.agent.answering import Agent
from stockwise.agent.app import planners
from stockwise.agent.conversations import Conversations
from stockwise.agent.planning import Call, Reply, Report, Run, Unsure
from stockwise.agent.settings import AgentSettings
from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.bus.service import Bus
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.catalog import WarehouseTools, publish_warehouse_tools
from stockwise_shared._internal.contracts.routing import RoutedQuestion
from stockwise_shared.messages import Answer, AuditEvent, Status, ToolResult
from tests.fixtures.executor import person


class Moves:
    """A planner that makes the moves it is given, and keeps the turns that it saw."""

    name = "builtin"

    def __init__(self, *moves):
        self.moves, self.turns = moves, []

    async def plan(self, turn):
        self.turns.append(turn)
        for move in self.moves:
            yield move
        yield Report()


def run(tool, /, **arguments):
    return Run([Call(tool=tool, arguments=arguments)])


UNSURE = Unsure(Reply(Status.UNSUPPORTED, "Not understood."))


class Desk:
    def __init__(self, nats, executor):
        self.nats, self.executor = nats, executor
        self.received = []
        """The calls that reached the executor, but for resolveEntities."""
        self.between = None
        """Stands between the bus and the executor: `async (call, proceed) -> ToolResult`."""

    @asynccontextmanager
    async def running(self):
        self.bus, executor_bus = (Bus(name, self.nats.bus_settings(name)) for name in ("agent", "executor"))
        executor_bus.serve(subjects.TOOL_CALL, self._serve)
        async with self.bus.broker, executor_bus.broker, self.nats.connect() as self.admin:
            await executor_bus.broker.start()
            specs = list(self.executor.tools.specs.values())
            await publish_warehouse_tools(await executor_bus.bucket(streams.CATALOG), specs)
            self.tools = WarehouseTools()
            self.conversations = Conversations(await self.bus.bucket(streams.CONVERSATIONS))
            async with self.tools.following(await self.bus.bucket(streams.CATALOG)):
                await self.tools.known.wait()
                yield self

    async def _serve(self, call: ToolCall) -> ToolResult:
        if call.tool != "resolveEntities":
            self.received.append(call)
        proceed = self.executor.calls.granted
        return await (self.between(call, proceed) if self.between else proceed(call))

    def question(self, text, who=None, seconds=60, **fields):
        who, question_id = who or person(), uuid.uuid4().hex
        allowed = [spec.name for spec in self.tools.specs.values() if spec.allows(who) and spec.kind != "system"]
        return RoutedQuestion(
            **{"session_id": question_id, "candidates": allowed, **fields},
            frontend="gateway",
            id=question_id,
            text=text,
            principal=who,
            grant=self.executor.keys.grant(who, question_id),
            asked_at=datetime.now(UTC),
            deadline=after(seconds),
        )

    def agent(self, chosen, replayer=None):
        async def no_sources(_):
            return []

        return Agent(self.bus, self.tools, self.conversations, no_sources, chosen, replayer or chosen[0], lambda *_: [])

    async def deliver(self, question, agent):
        await agent.answer(question)
        stored = await self.admin.jetstream().get_last_msg(streams.ANSWERS, subjects.answer("gateway", question.id))
        return Answer.model_validate_json(stored.data)

    async def ask(self, text, planner, **fields):
        return await self.deliver(self.question(text, **fields), self.agent([planner]))

    @asynccontextmanager
    async def agent_with(self, model, builtin=None, **settings):
        """With `builtin` the planner is `auto`, and otherwise `llm`."""
        chosen = {"planner": "auto" if builtin else "llm", "llm_base_url": model.url, "llm_model": "scripted"}
        async with planners(AgentSettings(nats_password="unused", **chosen, **settings), builtin) as made:
            yield self.agent(made, builtin or Moves(UNSURE))

    async def ask_model(self, text, model, builtin=None, settings=None, **fields):
        async with self.agent_with(model, builtin, **settings or {}) as agent:
            return await self.deliver(self.question(text, **fields), agent)

    async def audited(self):
        """The last event that the agent recorded."""
        stored = await self.admin.jetstream().get_last_msg(streams.AUDIT.stream, subjects.AUDIT_EVENT)
        return AuditEvent.model_validate_json(stored.data)
