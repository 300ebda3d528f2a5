"""One of four plain FastStream services that pass a question's recorded messages along, and run its recorded SQL.

They parse and write the real messages and make the same spans, but verify, plan and word nothing.
"""

import asyncio
import pickle
import sys
from contextlib import contextmanager
from pathlib import Path

from faststream import FastStream
from faststream.nats import JStream, NatsBroker, NatsMessage, PullSub
from opentelemetry import propagate
from pydantic import SecretStr

from stockwise.audit.appending import Appender
from stockwise.audit.database import Database
from stockwise.cli.main import collect_garbage_seldom
from stockwise.executor.warehouse.own import OwnTables
from stockwise_shared._internal import telemetry
from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared._internal.bus.requests import headers
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.routing import RoutedQuestion
from stockwise_shared.messages import AuditEvent, Question

span = telemetry.tracer.start_as_current_span


@contextmanager
def processing(message):
    with span(f"process {message.raw_message.subject}", propagate.extract(message.headers)):
        yield


def work_queue(broker, queue, workers, pull):
    stream = JStream(queue.stream, declare=False)
    return broker.subscriber(
        queue.subject, stream=stream, durable=queue.consumer, pull_sub=pull, max_workers=workers, no_reply=True
    )


async def store(broker, subject, message, **changes):
    body = message.model_copy(update=changes).model_dump_json().encode()
    await broker.connection.jetstream().publish(subject, body, headers=headers())


def router(broker, script):
    @broker.subscriber(subjects.ask("*"), queue="router", max_workers=64)
    async def ask(question: Question, message: NatsMessage):
        with processing(message):
            await store(broker, subjects.QUESTIONS, script["routed"], id=question.id)
            await store(broker, subjects.AUDIT_EVENT, script["events"]["asked"], question_id=question.id)
            return script["accepted"].model_dump_json().encode()


def agent(broker, script):
    buckets = []

    @work_queue(broker, streams.QUESTIONS, 64, PullSub())
    async def answer(question: RoutedQuestion, message: NatsMessage):
        if not buckets:
            buckets.append(await broker.connection.jetstream().key_value(streams.CONVERSATIONS.name))
        with processing(message), span("invoke_agent"):
            for call, result, _ in script["calls"].values():
                body = call.model_copy(update={"question_id": question.id}).model_dump_json().encode()
                reply = await broker.connection.request(subjects.TOOL_CALL, body, timeout=10, headers=headers())
                result.model_validate_json(reply.data)
            await buckets[0].put(question.id, script["conversation"])
            await asyncio.gather(
                store(broker, subjects.answer("gateway", question.id), script["answer"], id=question.id),
                store(broker, subjects.AUDIT_EVENT, script["events"]["answered"], question_id=question.id),
            )


def executor(broker, script):
    engine = OwnTables(SecretStr(script["reader_url"])).engine

    @broker.subscriber(subjects.TOOL_CALL, queue="executor", max_workers=64)
    async def run(call: ToolCall, message: NatsMessage):
        _, result, statements = script["calls"][call.tool]
        with processing(message), span("execute_tool"):
            async with engine.connect() as connection:
                await connection.exec_driver_sql(*statements[0])
                for statement in statements[1:]:
                    with span("SELECT", attributes={"db.query.text": statement[0]}):
                        (await connection.exec_driver_sql(*statement)).all()
            if call.tool == script["events"]["called"].tool:
                await store(broker, subjects.AUDIT_EVENT, script["events"]["called"], question_id=call.question_id)
            return result.model_dump_json().encode()


def audit(broker, script):
    # The service's own, so that events share a write exactly as they do there.
    appender = Appender(Database(SecretStr(script["audit_url"])), lambda _: None)

    @work_queue(broker, streams.AUDIT, 256, PullSub(128, timeout=0.2))
    async def add(event: AuditEvent, message: NatsMessage):
        with processing(message):
            await appender.add(event)


SERVICES = {service.__name__: service for service in (router, agent, executor, audit)}

if __name__ == "__main__":
    collect_garbage_seldom()
    name, recording = sys.argv[1:]
    recorded = pickle.loads(Path(recording).read_bytes())
    telemetry.start(name)
    bus = NatsBroker(recorded["nats_url"], logger=None)
    SERVICES[name](bus, recorded)
    asyncio.run(FastStream(bus, logger=None).run())
