"""Times one audit process draining a backlog of real questions' events, then the reports on what it stored."""

import argparse
import asyncio
import signal
import tempfile
import time
import uuid
from pathlib import Path

import asyncpg

from stockwise.loader import demo
from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared.messages import QuestionRecord
from tests.fixtures.stack import Stack


async def drain(stack, steps, questions):
    audit = stack.child("audit")
    async with stack.home.nats() as admin:
        jetstream = admin.jetstream()
        audit.send_signal(signal.SIGSTOP)
        try:
            for _ in range(questions):
                copies = (step.model_copy(update={"question_id": id}) for id in [uuid.uuid4().hex] for step in steps)
                await asyncio.gather(
                    *(jetstream.publish(subjects.AUDIT_EVENT, c.model_dump_json().encode()) for c in copies)
                )
        finally:
            audit.send_signal(signal.SIGCONT)
        started, cpu_before = time.perf_counter(), sum(audit.cpu_times()[:2])
        while (await jetstream.stream_info(streams.AUDIT.stream)).state.messages:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        seconds, cpu_s = time.perf_counter() - started, sum(audit.cpu_times()[:2]) - cpu_before
    log = await asyncpg.connect(stack.database_url("audit"))
    stored = await log.fetchval("SELECT count(*) FROM ai_query_log")
    await log.close()
    assert stored == (questions + 1) * len(steps), stored
    print(f"{questions:,} questions of {len(steps)} events: {questions / seconds:,.0f} questions a second, ", end="")
    print(f"{1000 * cpu_s / questions:.2f} ms of the service's CPU each")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=10_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        stack = Stack(Path(folder), now=demo.PINNED_NOW.isoformat(), tool_timeout_ms=20_000)
        try:
            answer = stack.start().load_demo().ask(demo.QUESTIONS["en"][0])
            record = QuestionRecord.model_validate_json(stack.request("GET", f"/v1/questions/{answer['id']}").content)
            asyncio.run(drain(stack, record.steps, options.questions))
            for route in ("questions", "reports", "failed"):
                reply = stack.request("GET", f"/v1/audit/{route}", token=stack.token("admin")).raise_for_status()
                print(f"/v1/audit/{route}: {reply.elapsed.total_seconds() * 1000:,.0f} ms")
        finally:
            stack.stop()


if __name__ == "__main__":
    main()
