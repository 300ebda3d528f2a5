"""Times a real router over NATS: the median question, its memory and a restart, then again at ten times the catalog.

    uv run python -m tests.benchmarks.routing [CATALOG.jsonl] [--questions QUESTIONS.jsonl] [--times 1 10]

A line of the catalog has `source_id` or `name`, `description` and `parameters`; without a file one is generated. A line
of the questions has `question` and the `tools` that answer it, and recall is then reported too.
"""

import argparse
import asyncio
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from stockwise_shared._internal.bus import requests, subjects
from stockwise_shared._internal.contracts.catalog import SOURCE_PREFIX, publish_warehouse_tools
from stockwise_shared._internal.contracts.routing import RouteQuery, ToolList
from stockwise_shared.messages import ToolSpec
from tests.fixtures.keys import Keys
from tests.fixtures.nats import Nats

MEASURES = ["cost", "delay", "count", "weight", "damage", "forecast", "rating", "history", "capacity", "status"]
THINGS = ["parcel", "invoice", "truck", "pallet", "supplier", "container", "return", "contract", "shift", "forklift"]
PLACES = ["port", "airport", "depot", "factory", "shop", "border", "railway", "office"]
PERIODS = ["hour", "day", "week", "month", "quarter", "season", "year", "decade"]


def generated(size):
    mixes = list(itertools.islice(itertools.product(PERIODS, PLACES, THINGS, MEASURES), size))
    catalog = [
        {"name": f"{thing}_{measure}_{place}_{period}", "description": f"The {measure} of each {thing} at a {place}."}
        for period, place, thing, measure in mixes
    ]
    asked = random.Random(1).choices(mixes, k=300)
    return catalog, [{"question": "This {}, at our {}, what was the {} {}?".format(*mix)} for mix in asked]


def read(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def specs(catalog, times):
    """Copies differ by trailing underscores. Each is held and searched on its own, but need not be embedded again."""
    for copy, tool in itertools.product(range(times), catalog):
        yield ToolSpec(
            name=(tool.get("source_id") or tool["name"]) + "_" * copy,
            kind="source",
            description=tool["description"],
            parameters=tool.get("parameters") or {},
            category=tool.get("category"),
            roles=("supervisor",),
            timeout_ms=1500,
        )


@contextmanager
def router(server, keys):
    settings = {
        "NATS_URL": server.url,
        "NATS_PASSWORD": server.password("router"),
        "TOKEN_PUBLIC_KEY": keys.token_public_key,
        "GRANT_PRIVATE_KEY": keys.grant_private_key,
        "SESSION_PRIVATE_KEY": keys.token_private_key,
        # Routing reads no account, so there is no database.
        "ACCOUNTS_DATABASE_URL": "postgresql:///none?host=/nonexistent",
    }
    environment = os.environ | {f"STOCKWISE_{name}": value for name, value in settings.items()}
    process = subprocess.Popen([sys.executable, "-c", "from stockwise.router.app import main; main()"], env=environment)
    try:
        yield psutil.Process(process.pid)
    finally:
        process.terminate()
        process.wait()


async def measure(server, connection, catalog, questions, times):
    keys, bucket = Keys(), await connection.jetstream().key_value("catalog")
    token = keys.token()
    await publish_warehouse_tools(bucket, [])
    for spec in specs(catalog, times):
        revision = await bucket.put(SOURCE_PREFIX + spec.name, spec.model_dump_json().encode())

    async def route(text=None):
        query = RouteQuery(token=token, text=text)
        return await requests.request(connection, subjects.ROUTE, query, ToolList, requests.after(60), 10)

    async def seconds_until(indexed, started):
        while True:
            try:
                if (await route()).revision >= indexed:
                    return time.perf_counter() - started
            except requests.Refused:
                pass
            await asyncio.sleep(0.1)

    with router(server, keys):
        first = await seconds_until(revision, time.perf_counter())
    with router(server, keys) as process:
        started = time.perf_counter()
        ready, restarted = await seconds_until(0, started), await seconds_until(revision, started)
        found, elapsed = [], []
        for case in questions:
            started = time.perf_counter()
            found.append(await route(case["question"]))
            elapsed.append(1000 * (time.perf_counter() - started))
        megabytes = process.memory_info().rss / 1e6
    print(f"{found[0].total:,} sources, by {found[0].method}")
    cuts = statistics.quantiles(elapsed, n=20)
    print(f"  median {cuts[9]:.1f} ms, 95th percentile {cuts[18]:.1f} ms")
    print(f"  {megabytes:.0f} MB; first start {first:.1f} s; restart {ready:.1f} s, with vectors {restarted:.1f} s")
    if times == 1 and "tools" in questions[0]:
        for k in (1, 5, 20):
            pairs = zip(found, questions, strict=True)
            shares = [len(set(got.tools[:k]) & set(case["tools"])) / len(case["tools"]) for got, case in pairs]
            print(f"  recall@{k} {100 * statistics.mean(shares):.1f}")


async def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("catalog", nargs="?", type=Path)
    parser.add_argument("--questions", type=Path)
    parser.add_argument("--size", type=int, default=6000, help="of a generated catalog")
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10])
    options = parser.parse_args()
    catalog, questions = generated(options.size)
    catalog = read(options.catalog) if options.catalog else catalog
    questions = read(options.questions) if options.questions else questions
    with tempfile.TemporaryDirectory() as folder:
        server = Nats(Path(folder))
        server.start()
        try:
            await server.provision()
            async with server.connect() as connection:
                for times in sorted(options.times):
                    await measure(server, connection, catalog, questions, times)
        finally:
            server.stop()


if __name__ == "__main__":
    asyncio.run(main())
