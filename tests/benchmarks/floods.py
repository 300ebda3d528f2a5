"""Times other people's lookups while one customer floods a stack that has the default limits.

uv run python -m tests.benchmarks.floods [--products 4000] [--seconds 20]
"""

import argparse
import asyncio
import itertools
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import httpx

from tests.benchmarks.scale import NOW, OWNER, fill
from tests.fixtures.stack import Stack

BROAD = ("stock by batch", "which products have the slowest turnover?", "units shipped by customer this year")
BY_BATCH = {"by": "batch"}
LONG = ("SKU1000003 and ", "Item Partner ", "库存多少", "top 3 by day and ", "1 ")


class Floods:
    def __init__(self, stack, http, products):
        self._http, self._products = http, products
        self._customer = stack.token("customer", owner=f"P{OWNER}")
        self._pickers = itertools.cycle([stack.token("operator", f"picker{n}") for n in range(40)])
        self._numbers = itertools.count()

    async def post(self, path, body, token=None):
        """How it ended, and after how many seconds."""
        started = time.perf_counter()
        reply = await self._http.post(path, json=body, headers={"Authorization": f"Bearer {token or self._customer}"})
        ending = reply.status_code
        if reply.is_success and "json" in reply.headers["content-type"]:
            ending = reply.json().get("status") or f"code {reply.json()['code']}"
        return ending, time.perf_counter() - started

    async def lookups(self, during):
        """One after another, for as long as `during` takes."""
        flood, found = asyncio.create_task(during), []
        while not flood.done():
            text = f"How many SKU{1_000_000 + next(self._numbers) * 37 % self._products} are in stock?"
            found.append(await self.post("/v1/questions", {"text": text}, next(self._pickers)))
            await asyncio.sleep(0.1)
        return found, await flood

    async def burst(self):
        questions = (self.post("/v1/questions", {"text": BROAD[n % len(BROAD)]}) for n in range(44))
        exports = (self.post("/v1/tools/queryInventory/export", BY_BATCH) for _ in range(14))
        return await asyncio.gather(*exports, *questions)

    async def calls(self, seconds):
        """It ignores `Retry-After`."""
        ends, found = time.monotonic() + seconds, []

        async def keep_calling():
            while time.monotonic() < ends:
                found.append(await self.post("/v1/tools/queryInventory", BY_BATCH))

        await asyncio.gather(*(keep_calling() for _ in range(60)))
        return found

    async def long_questions(self):
        return [await self.post("/v1/questions", {"text": (text * 2000)[:2000]}) for text in LONG * 3]


async def measure(stack, products, seconds):
    await fill(stack.home.loader_url, products)
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    async with httpx.AsyncClient(base_url=stack.url, timeout=90, trust_env=False, limits=limits) as http:
        floods = Floods(stack, http, products)
        await floods.lookups(floods.post("/v1/questions", {"text": BROAD[0]}))
        await floods.lookups(asyncio.sleep(1))
        for name, flood in (
            ("58 broad questions and exports at once", floods.burst),
            (f"60 broad calls in flight for {seconds} s", lambda: floods.calls(seconds)),
            ("questions of 2,000 characters", floods.long_questions),
        ):
            before, _ = await floods.lookups(asyncio.sleep(3))
            beside, own = await floods.lookups(flood())
            afterwards, _ = await floods.lookups(asyncio.sleep(3))
            alone, median = (statistics.median(took for _, took in found) for found in (before + afterwards, beside))
            print(f"{name}: {median:.3f} s against {alone:.3f} s alone, {median / alone:.2f} times")
            print(f"  the others: {dict(Counter(end for end, _ in beside))}, {max(t for _, t in beside):.2f} s at most")
            print(f"  the customer: {dict(Counter(end for end, _ in own))}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=4000, help="Each has 10 stock rows and 100 ledger rows.")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--rate", type=int, default=60, help="0 turns the limits for each user off.")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        stack = Stack(Path(folder), now=NOW.isoformat(), rate_per_minute=given.rate).start()
        try:
            asyncio.run(measure(stack, given.products, given.seconds))
        finally:
            stack.stop()
