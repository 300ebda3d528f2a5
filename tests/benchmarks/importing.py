"""Importing a long stock file, against PostgreSQL's bare COPY of it, and the command's memory against its length."""

import argparse
import asyncio
import itertools
import os
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from random import Random

import asyncpg
import psutil

from stockwise.loader.importing import Answers, import_path
from tests.fixtures.stack import STOCKWISE, Stack

COLUMNS = ["warehouse_code", "zone_code", "location_code", "sku_code", "batch_no", "quantity", "expires_on"]


def write(path, rows, changed=0):
    """50,000 products over 40,000 locations in no order, and a batch of its own on every row."""
    dice, changes = Random(1), Random(2)
    with path.open("w") as file:
        file.write(",".join(COLUMNS) + "\n")
        for number in range(rows):
            place, expires_on = dice.randrange(40_000), date(2027, 1, 1) + timedelta(dice.randrange(700))
            file.write(
                f"W{place % 4},Z{place % 20},L-{place:05},SKU-{dice.randrange(50_000):05},B{number:07},"
                f"{dice.randrange(1, 2000) + (changes.random() < changed)},{expires_on}\n"
            )
    return path


async def execute(url, statement):
    connection = await asyncpg.connect(url)
    await connection.execute(statement)
    await connection.close()


async def bare_copy(url, path, including):
    connection = await asyncpg.connect(url)
    await connection.execute(f"CREATE TABLE bare (LIKE inventory INCLUDING {including})")
    started = time.perf_counter()
    await connection.copy_to_table("bare", source=path, columns=COLUMNS, format="csv", header=True)
    seconds = time.perf_counter() - started
    await connection.execute("DROP TABLE bare")
    await connection.close()
    return seconds


async def timed_import(url, path):
    """Seconds, by the step that the progress line names."""
    marks = [("Opening", time.perf_counter())]
    await import_path(url, path, Answers(), lambda step: marks.append((str(step).split(":")[0], time.perf_counter())))
    steps = Counter()
    for (step, started), (_, ended) in itertools.pairwise([*marks, ("", time.perf_counter())]):
        steps[step] += ended - started
    return steps


async def compare(url, path):
    indexed, unindexed = await bare_copy(url, path, "ALL"), await bare_copy(url, path, "DEFAULTS")
    print(f"Bare COPY: {indexed:.1f} s into the stock table with its indexes, {unindexed:.1f} s without them.")
    for label in ("First import", "The same again"):
        steps = await timed_import(url, path)
        total = steps.total()
        print(f"{label}: {total:.1f} s, {total / indexed:.1f} and {total / unindexed:.1f} times those.")
        print("".join(f"  {seconds:5.1f} s  {step}\n" for step, seconds in steps.items()), end="", flush=True)


def seconds(stack, program, path):
    """On the clock, and of the processor in the command and in PostgreSQL, which a busy machine distorts less."""
    server = stack.child("PostgreSQL")

    def used():
        running = 0
        for process in server.children():
            with suppress(psutil.NoSuchProcess):
                running += sum(process.cpu_times()[:2])
        return running + sum(server.cpu_times()[:4]) + sum(os.times()[2:4])

    started = time.perf_counter(), used()
    subprocess.run(
        [program, "import", path], env=stack.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True
    )
    return time.perf_counter() - started[0], used() - started[1]


def against(other, folder, rows):
    """The whole command, of this checkout and of another, each on a database of its own."""
    first, changed = write(folder / "first.csv", rows), write(folder / "changed.csv", rows, changed=0.1)
    found = []
    for number, program in enumerate((other, STOCKWISE)):
        (folder / str(number)).mkdir()
        stack = Stack(folder / str(number))
        stack.program = program
        try:
            found.append([seconds(stack.start(), program, first), seconds(stack, program, changed)])
        finally:
            stack.stop()
    for label, theirs, ours in zip(("First import", "Again, a tenth of the rows changed"), *found, strict=True):
        print(
            f"{label}: {ours[0]:.1f} s against {theirs[0]:.1f} s; processor {ours[1]:.1f} s against {theirs[1]:.1f} s."
        )


def peak_megabytes(stack, path):
    command = [STOCKWISE, "import", path, "--dry-run"]
    process = subprocess.Popen(command, env=stack.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    # Sampled, because the peak that the system reports for a child starts from its parent's size.
    peak, watched = 0, psutil.Process(process.pid)
    while process.poll() is None:
        peak = max(peak, watched.memory_info().rss)
        time.sleep(0.02)
    assert process.returncode == 0
    return peak / 2**20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--against", metavar="STOCKWISE", help="another checkout's command, to compare with instead")
    arguments = parser.parse_args()
    rows = arguments.rows
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o711)
        if arguments.against:
            against(arguments.against, folder, rows)
            return
        stack = Stack(folder)
        try:
            url = stack.start().home.loader_url
            paths = {length: write(folder / f"{length}.csv", length) for length in (rows // 10, rows // 3, rows)}
            asyncio.run(compare(url, paths[rows]))
            asyncio.run(execute(url, "TRUNCATE inventory"))
            for length, path in paths.items():
                print(f"{length:>11,} rows: {peak_megabytes(stack, path):.0f} MB at most", flush=True)
        finally:
            stack.stop()


if __name__ == "__main__":
    main()
