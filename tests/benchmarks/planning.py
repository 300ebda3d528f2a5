"""Times the builtin planner: reading its grammar, one plan, and finding names in a large catalogue.

uv run python -m tests.benchmarks.planning [--products 100000]
"""

import argparse
import contextlib
import itertools
import statistics
import time

import psutil

from evaluation.parser.questions import FOLDER, conversations, mentions_of
from stockwise.agent.parser.planner import Builtin
from stockwise.agent.planning import Turn
from stockwise.executor.tools import all_tools
from stockwise.executor.warehouse.names.finding import Finder
from stockwise.executor.warehouse.names.index import Names
from stockwise.executor.warehouse.names.lexicon import Entry, Lexicon
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared.messages import Principal

GOODS = {"螺栓": "bolt", "轴承": "bearing", "阀门": "valve", "滤芯": "filter", "胶带": "tape", "手套": "gloves"}
SORTS = {"不锈钢": "steel", "黄铜": "brass", "尼龙": "nylon", "加厚": "thick", "耐高温": "heatproof"}
ASKED = ("How many brass valves are left in the north warehouse?", "P-000042 还有多少", "不锈钢轴承放在哪个库位")


def timed(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def spread(seconds):
    cuts = statistics.quantiles(seconds, n=100)
    return f"median {cuts[49] * 1000:.2f} ms, 99th percentile {cuts[98] * 1000:.2f} ms, of {len(seconds)}"


async def no_sources():
    return []


def planning():
    """Over every tenth labelled conversation's first turn, from its words to its first move."""
    specs = {name: tool.spec(1500) for name, tool in all_tools().items()}
    who, planner = Principal(user="benchmark", role="supervisor"), Builtin()
    print(f"reading the grammar: {timed(lambda: planner.learn(specs)):.2f} s")
    every = [one for path in sorted(FOLDER.glob("*.yaml")) for one in conversations(path)]
    texts = [mentions_of(next(text for text in one if text != "role")) for one in every[::10]]
    turns = [Turn(said.text, "en", who, said, [], specs, no_sources, None) for said in texts]

    def first_move(turn):
        with contextlib.suppress(StopIteration):
            planner.plan(turn).asend(None).send(None)

    print("one plan:", spread([timed(lambda turn=turn: first_move(turn)) for turn in turns]))


def finding(size):
    kinds = itertools.cycle(itertools.product(SORTS, GOODS))
    entries = [
        Entry(Kind.PRODUCT, f"P-{n:06}", f"{sort}{good}M{n}", (f"{SORTS[sort]} {GOODS[good]} M{n}",), (f"69{n:011}",))
        for n, (sort, good) in zip(range(size), kinds, strict=False)
    ]
    before, lexicons = psutil.Process().memory_info().rss, dict.fromkeys(Kind, Lexicon([]))
    seconds = timed(lambda: lexicons.update({Kind.PRODUCT: Lexicon(entries)}))
    print(
        f"indexing {size:,} products: {seconds:.2f} s, {(psutil.Process().memory_info().rss - before) / 2**20:.0f} MB"
    )
    names = Names(lexicons, Lexicon([]), {})
    print("finding names:", spread([timed(lambda text=text: Finder(text, names, {}).find()) for text in ASKED * 40]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    finding(parser.parse_args().products)
    planning()
