"""Times a whole builtin question against an empty FastStream chain, and counts its messages. Both export traces."""

import argparse
import asyncio
import json
import os
import pickle
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from types import SimpleNamespace

import psutil
from sqlalchemy import event

from stockwise.cli.local import nats_admin
from stockwise.loader import demo
from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.permissions import ADMIN
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.routing import RoutedQuestion
from stockwise_shared.client import connect
from stockwise_shared.messages import Accepted, Answer, AuditEvent, Status, ToolResult
from tests.benchmarks.empty_chain import SERVICES
from tests.fixtures.collector import collecting
from tests.fixtures.executor import Executor
from tests.fixtures.keys import Keys
from tests.fixtures.nats import Nats
from tests.fixtures.stack import Stack

QUESTION = demo.QUESTIONS["en"][0]
ROUNDS = 5


async def overheard(listening, client, token):
    """Every message of one question. Idle services poll too, so pulls are left out."""
    seen = []

    async def note(message):
        if message.data or message.subject.startswith("$JS.ACK"):
            seen.append(message)

    # The audit service takes events in batches, so those of the question before come late.
    await asyncio.sleep(1)
    async with listening as admin:
        await admin.subscribe(">", cb=note)
        await admin.flush()
        await client.ask(QUESTION, token=token)
        await asyncio.sleep(1)
    return [message for message in seen if ".MSG.NEXT." not in message.subject]


async def statements_of(stack, call):
    statements = []
    async with Executor(SimpleNamespace(url=stack.database_url), Keys(), now=demo.PINNED_NOW) as executor:
        await executor.call(call.tool, **call.arguments)
        engine = executor.warehouse.engine.sync_engine
        event.listen(engine, "before_cursor_execute", lambda _c, _k, sql, values, *_: statements.append((sql, values)))
        await executor.call(call.tool, **call.arguments)
    return statements


async def script_of(stack, seen):
    def on(prefix):
        return [message for message in seen if message.subject.startswith(prefix)]

    calls = {}
    for message in on(subjects.TOOL_CALL):
        call = ToolCall.model_validate_json(message.data)
        calls[call.tool] = (
            call,
            ToolResult.model_validate_json(on(message.reply)[0].data),
            await statements_of(stack, call),
        )
    return {
        "accepted": Accepted(deadline=after(36_000)),
        "routed": RoutedQuestion.model_validate_json(on(subjects.QUESTIONS)[0].data),
        "calls": calls,
        "conversation": on("$KV.conversations")[0].data,
        "answer": Answer.model_validate_json(on("answer.")[0].data),
        "events": {
            json.loads(m.data)["kind"]: AuditEvent.model_validate_json(m.data) for m in on(subjects.AUDIT_EVENT)
        },
        "reader_url": stack.database_url("reader"),
        "audit_url": stack.database_url("audit"),
    }


async def timed(client, token, count, at_once):
    """The median in milliseconds, and questions a second."""
    times = []

    async def asker():
        for _ in range(count // at_once):
            started = time.perf_counter()
            answer = await client.ask(QUESTION, token=token)
            times.append(time.perf_counter() - started)
            assert answer.status is Status.ANSWERED, answer.text

    began = time.perf_counter()
    await asyncio.gather(*(asker() for _ in range(at_once)))
    rate = len(times) / (time.perf_counter() - began)
    # Lets the audit service catch up, so that one side's backlog is not the other's load.
    await asyncio.sleep(1.5)
    return statistics.median(times) * 1000, rate


def kinds_of(seen):
    def kind(subject):
        if subject.startswith(("inbox", "_INBOX")):
            return "reply"
        return ".".join(subject.split(".")[: 1 if subject.startswith("answer") else 2])

    kinds = Counter(kind(message.subject) for message in seen)
    return f"{len(seen)} messages a question: {', '.join(f'{n} {kind}' for kind, n in sorted(kinds.items()))}"


def processor_ms(process):
    return sum(process.cpu_times()[:2]) * 1000


async def measure(count):
    async with AsyncExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        tracing, _ = cleanup.enter_context(collecting(keep=False))
        stack = Stack(folder, env=tracing, now=demo.PINNED_NOW.isoformat())
        cleanup.callback(stack.stop)
        token = stack.start().load_demo().token()
        bare = Nats(folder / "bare")
        bare.start()
        cleanup.callback(bare.stop)
        await nats_admin.provision(bare.login_url(ADMIN))

        gateway = nats_admin.with_login(stack.home.nats_url, "gateway", stack.home.secrets().nats["gateway"])
        real = await cleanup.enter_async_context(connect(gateway))
        await real.ask(QUESTION, token=token)
        seen = await overheard(stack.home.nats(), real, token)
        script = folder / "script"
        script.write_bytes(pickle.dumps({**await script_of(stack, seen), "nats_url": bare.login_url(ADMIN)}))
        processes = {}
        for name in SERVICES:
            command = [sys.executable, "-m", "tests.benchmarks.empty_chain", name, script]
            # In a session of its own like the real services, since Linux shares the processor out by session.
            process = subprocess.Popen(command, env={**os.environ, **tracing}, start_new_session=True)  # noqa: ASYNC220
            cleanup.enter_context(process)
            cleanup.callback(process.terminate)
            processes[name] = (stack.child(name), psutil.Process(process.pid))
        empty = await cleanup.enter_async_context(connect(bare.login_url("gateway")))

        await asyncio.sleep(5)
        for client in (real, empty):
            await timed(client, token, 320, 32)
        print(f"Stockwise: {kinds_of(seen)}")
        print(f"Empty chain: {kinds_of(await overheard(bare.connect(ADMIN), empty, token))}")
        for at_once, figure, unit in ((1, 0, "ms, median"), (32, 1, "questions a second")):
            before = {name: [processor_ms(process) for process in pair] for name, pair in processes.items()}
            rounds = [
                [(await timed(client, token, count, at_once))[figure] for client in (real, empty)]
                for _ in range(ROUNDS)
            ]
            ours, floor = map(statistics.median, zip(*rounds, strict=True))
            print(
                f"{at_once:2} at once: Stockwise {ours:.1f}, empty chain {floor:.1f} {unit}; ratio {ours / floor:.2f}"
            )
            asked = ROUNDS * (count // at_once * at_once)
            for name, pair in processes.items():
                ours, floor = (
                    (processor_ms(one) - start) / asked for one, start in zip(pair, before[name], strict=True)
                )
                print(f"    {name}: {ours:.1f} ms of processor time a question, against {floor:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=480, help=f"in each of {ROUNDS} alternating rounds")
    asyncio.run(measure(parser.parse_args().questions))
