"""Four executors against one on a source that takes 100 ms, and a quick source beside one that is flooded and slow."""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
import uuid
from collections import Counter
from pathlib import Path

from stockwise_shared._internal.bus import requests, subjects
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared.messages import ToolResult
from tests.fixtures.api import Api
from tests.fixtures.stack import Stack

DELAYS_S = {"quick": 0, "steady": 0.1, "slow": 3}
CONCURRENCY = 8
CALLERS = 128
"""Enough that no executor runs dry, though NATS deals calls out at random."""


def start(folder, api, executors):
    stack = Stack(folder, executor_concurrency=CONCURRENCY).start("up", "--replicas", f"executor={executors}")
    fields = {"type": "rest", "cache_s": 0, "timeout_ms": 10_000}
    entries = [
        {"source_id": name, "description": name, "connection": {"url": f"{api.url}/{name}"}, **fields}
        for name in DELAYS_S
    ]
    (folder / "sources.json").write_text(json.dumps(entries))
    return stack


async def load(stack, source, callers, seconds, pause_s=0):
    """The codes of the calls that ended within the time, and how long each took."""
    token, ends, codes, times = stack.token(), time.perf_counter() + seconds, Counter(), []

    async def caller(connection):
        while (started := time.perf_counter()) < ends:
            deadline = requests.after(60)
            call = ToolCall(credential=token, question_id=uuid.uuid4().hex, id="1", tool=source, deadline=deadline)
            result = await requests.request(connection, subjects.TOOL_DIRECT, call, ToolResult, deadline, 60)
            if (now := time.perf_counter()) < ends:
                codes[result.code.value] += 1
                times.append(1000 * (now - started))
            await asyncio.sleep(pause_s)

    async with stack.home.nats() as connection:
        await asyncio.gather(*(caller(connection) for _ in range(callers)))
    return codes, times


async def isolation(stack, seconds):
    _, alone = await load(stack, "quick", 1, seconds / 2, 0.02)
    (codes, _), (_, beside) = await asyncio.gather(
        load(stack, "slow", 4 * CONCURRENCY, seconds, 0.5), load(stack, "quick", 1, seconds, 0.02)
    )
    for label, times in (("alone", alone), ("beside the slow one", beside)):
        print(f"The quick source {label}: median {statistics.median(times):.1f} ms, longest {max(times):.0f} ms")
    print(f"The slow source meanwhile, by code: {dict(codes)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10)
    seconds, rates = parser.parse_args().seconds, {}
    with Api() as api:
        for name, delay_s in DELAYS_S.items():
            api.routes[name] = lambda _, delay_s=delay_s: time.sleep(delay_s) or [{"n": 1}]
        for executors in (1, 4):
            with tempfile.TemporaryDirectory() as folder:
                stack = start(Path(folder), api, executors)
                try:
                    stack.run("sources", "add", "sources.json", "--no-probe")
                    asyncio.run(load(stack, "steady", 2 * executors, 3))
                    codes, _ = asyncio.run(load(stack, "steady", CALLERS, seconds))
                    rates[executors] = codes[0] / seconds
                    print(f"{executors} × {CONCURRENCY} workers: {rates[executors]:.0f} calls a second; {dict(codes)}")
                    if executors == 1:
                        asyncio.run(isolation(stack, seconds))
                finally:
                    stack.stop()
    print(f"Four executors give {rates[4] / rates[1]:.2f} times the throughput of one.")


if __name__ == "__main__":
    main()
