"""A thousand standing questions on the large warehouse: how soon after an import, and at what cost to people."""

import argparse
import asyncio
import os
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from stockwise.loader.importing import import_path
from tests.benchmarks.scale import NOW, OWNER, fill
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import rows, scalar
from tests.fixtures.stack import Stack

OF_A_PRODUCT = [
    "tell me when {sku} drops below {bound}",
    "{sku}低于安全库存的时候通知我",
    "keep an eye on the stock of {sku}",
]
OF_AN_ORDER = ["let me know when {order} ships", "watch {order}"]
BROAD = [
    "tell me if any order in {warehouse} goes overdue",
    "tell me if any urgent order in {warehouse} goes overdue",
    "tell me when any batch in {warehouse} expires within {few} days",
    "tell me when any product in {category} is below safety stock",
    "tell me when any product in {category} is out of stock",
    "tell me when any product in {category} has less than {bound} available",
    "alert me if units shipped today in {warehouse} exceed {bound}",
    "tell me if any inbound order in {warehouse} goes overdue",
    "watch units shipped by customer this week in {warehouse}",
    "alert me when the on-time rate this week in {warehouse} drops below 9{few}%",
]
ASKED = ["how many {sku} do we have?", "where is {sku} stored?", "status of {order}"]
PEOPLE = 25
BETWEEN_QUESTIONS_S = 0.2
BEHIND = (
    "SELECT count(*) FROM app_standing_questions WHERE stamp NOT LIKE (SELECT version FROM app_data_version) || '.%'"
)


def worded(template, number, products):
    return template.format(
        sku=f"SKU{1_000_000 + number * 97 % products}",
        order=f"SO{10_000_000 + 5 * products - 1 - number % (products // 50)}",
        warehouse=f"W{number // len(BROAD) % 2}",
        category=f"Range {number % 97}",
        bound=500 + number,
        few=1 + number // len(BROAD) % 5,
    )


def keep(stack, options):
    narrow = [*OF_A_PRODUCT, *OF_AN_ORDER]
    texts = [worded(narrow[n % len(narrow)], n, options.products) for n in range(options.narrow)]
    texts += [worded(BROAD[n % len(BROAD)], n, options.products) for n in range(options.broad)]
    for number, text in enumerate(texts):
        token = stack.token(user=f"u{number % PEOPLE}")
        answer = stack.ask(text, token)
        if answer["status"] == "clarify":
            answer = stack.ask(answer["choices"][0]["reply"], token, answer["session_id"])
        assert answer["status"] == "answered", (text, answer["text"])


def ask_until(stack, products, is_over):
    """One person's waits in milliseconds, with a pause between their questions."""
    dice, token, waits = random.Random(1), stack.token(user="asker"), []
    while not is_over():
        text, started = worded(dice.choice(ASKED), dice.randrange(products), products), time.perf_counter()
        if (answer := stack.ask(text, token))["status"] != "answered":
            print(f"  {text}: {answer['status']}")
        waits.append(1000 * (time.perf_counter() - started))
        time.sleep(BETWEEN_QUESTIONS_S)
    return waits


def worked(stack):
    """The processor seconds of the whole stack so far."""
    seconds = 0
    for process in stack.descendants():
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


def one_round(stack, options, number):
    url, file = stack.database_url(), stack.folder / "products.csv"

    def for_a_while():
        end = time.monotonic() + 15
        return ask_until(stack, options.products, lambda: time.monotonic() > end)

    before = for_a_while()
    # The first products fall below their safety stock in one round, and recover in the next.
    levels = (f"SKU{1_000_000 + n * 97},{100_000 * (number % 2)}" for n in range(100))
    file.write_text("\n".join(["sku_code,safety_stock", *levels]))
    told = scalar(url, "SELECT count(*) FROM app_notifications")
    asyncio.run(import_path(stack.home.loader_url, file, now=NOW))
    started, work = time.monotonic(), worked(stack)
    with ThreadPoolExecutor(1) as thread:
        done = []
        asking = thread.submit(ask_until, stack, options.products, lambda: done)
        while scalar(url, BEHIND):
            time.sleep(1)
        done.append(time.monotonic() - started)
    work, during = worked(stack) - work, asking.result()
    told = scalar(url, "SELECT count(*) FROM app_notifications") - told
    failing = scalar(url, "SELECT count(*) FROM app_standing_questions WHERE health->>'problem' IS NOT NULL")
    quiet, busy = statistics.median([*before, *for_a_while()]), statistics.median(during)
    print(
        f"All were checked in {done[0]:.0f} s, with {work:.0f} s of processor time; {told} told, {failing} failing."
        f" People's median: {busy:.0f} ms over {len(during)} questions, against {quiet:.0f} ms before and after:"
        f" {busy / quiet:.2f} times. The slowest took {max(during) / 1000:.1f} s. Load {os.getloadavg()[0]:.1f}.",
        flush=True,
    )


def time_the_brief(stack):
    for role, owner in (("supervisor", None), ("operator", None), ("customer", f"P{OWNER}")):
        token, waits = stack.token(role, owner=owner), []
        for _ in range(5):
            started = time.perf_counter()
            assert stack.ask("what needs my attention?", token)["status"] == "answered"
            waits.append(time.perf_counter() - started)
        print(f"The {role}'s brief: {waits[0]:.2f} s at first, then {statistics.median(waits[1:]):.2f} s.", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    parser.add_argument("--narrow", type=int, default=950, help="about one product or order")
    parser.add_argument("--broad", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="a folder in which the home stays for the next run")
    options = parser.parse_args()
    with ExitStack() as cleanup:
        folder = options.keep or Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        stack = Stack(folder, now=NOW.isoformat(), tool_timeout_ms=20_000).start()
        cleanup.callback(stack.stop)
        url = stack.database_url()
        asyncio.run(fill(url, options.products))
        eventually(lambda: stack.ask("how many SKU1000001 do we have?")["status"] == "answered", 300)
        if scalar(url, "SELECT count(*) FROM app_standing_questions") != options.narrow + options.broad:
            rows(url, "DELETE FROM app_standing_questions")
            keep(stack, options)
        [(count, different)] = rows(url, "SELECT count(*), count(DISTINCT digest) FROM app_standing_questions")
        print(f"{count} standing questions of {PEOPLE} people, of which {different} differ.", flush=True)
        eventually(lambda: not scalar(url, BEHIND), 600)
        for number in range(1, options.rounds + 1):
            one_round(stack, options, number)
        time_the_brief(stack)


if __name__ == "__main__":
    main()
