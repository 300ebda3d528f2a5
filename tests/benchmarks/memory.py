"""The services' resident memory when idle, and as they answer many different questions over HTTP."""

import argparse
import asyncio
import itertools
import tempfile
import time
from collections import Counter
from pathlib import Path

import httpx

from stockwise.loader import demo
from stockwise_shared._internal.bus.permissions import SERVICES
from tests.fixtures.stack import Stack

STEPS = 10
AT_ONCE = 16


def report(stack, label):
    sizes = {name: stack.child(name).memory_info().rss / 2**20 for name in SERVICES}
    print(
        f"{label:>8}: {sum(sizes.values()):4.0f} MB  ({', '.join(f'{n} {mb:.0f}' for n, mb in sizes.items())})",
        flush=True,
    )


def questions():
    world = demo.generate(demo.PINNED_NOW)
    products, orders = itertools.cycle(world["products"]), itertools.cycle(world["outbound_orders"])
    reads = [text for texts in demo.QUESTIONS.values() for text in texts[:5]]
    for number, text in enumerate(itertools.cycle(reads)):
        yield text
        yield f"{next(products)['name']}最近{number % 50 + 2}天发了多少件？"
        yield f"Has {next(orders)['order_no']} shipped?"


async def measure(stack, count):
    texts, tokens = questions(), itertools.cycle([stack.token(user=f"u{number}") for number in range(200)])
    statuses = Counter()

    async def asker(http):
        for text in itertools.islice(texts, count // STEPS // AT_ONCE + 1):
            reply = await http.post(
                "/v1/questions", json={"text": text}, headers={"Authorization": f"Bearer {next(tokens)}"}
            )
            assert reply.status_code == 200, reply.text
            statuses[reply.json()["status"]] += 1

    async with httpx.AsyncClient(base_url=stack.url, timeout=60, trust_env=False) as http:
        for step in range(1, STEPS + 1):
            await asyncio.gather(*(asker(http) for _ in range(AT_ONCE)))
            report(stack, f"{step * count // STEPS:,}")
    print(", ".join(f"{n:,} {status}" for status, n in statuses.most_common()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=50_000)
    count = parser.parse_args().questions
    with tempfile.TemporaryDirectory() as folder:
        stack = Stack(Path(folder), now=demo.PINNED_NOW.isoformat())
        try:
            stack.start().load_demo().stop()
            started = time.perf_counter()
            stack.start()
            print(f"A second start was ready in {time.perf_counter() - started:.1f} s.")
            time.sleep(2)
            report(stack, "idle")
            asyncio.run(measure(stack, count))
        finally:
            stack.stop()


if __name__ == "__main__":
    main()
