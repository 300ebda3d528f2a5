"""Times every tool on a large warehouse and on a tenth of it, in the executor, one call at a time."""

import argparse
import asyncio
import hashlib
import json
import os
import random
import re
import statistics
import tempfile
import time
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import asyncpg
import psutil

from stockwise.cli.local import programs
from stockwise.cli.local.ports import free_port
from stockwise.cli.local.postgres_server import PostgresServer
from stockwise.cli.local.secrets import SUPERUSER
from stockwise.cli.local.settings import CommandSettings
from stockwise.cli.main import collect_garbage_seldom
from stockwise.executor.measures import all_dimensions, all_measures
from stockwise.executor.query.rules import may_see
from stockwise.loader import migrate
from stockwise.loader.importing import transaction
from stockwise_shared.messages import Code
from tests.fixtures.executor import Executor, person
from tests.fixtures.keys import Keys
from tests.fixtures.postgres import Database, Postgres

NOW = datetime.fromisoformat("2026-05-20T14:30:00+08:00")
MONTH = {"date_from": "2026-04-21", "date_to": "2026-05-20"}
OWNER = 3
"""A customer owns the products, batches and orders whose numbers end in this digit: a tenth of each."""

NARROW = [
    ("resolveEntities", {"text": "how many {name} are in {location} for {outbound}?"}),
    ("queryInventory", {"sku": "{sku}"}),
    ("queryInventory", {"sku": "{name}", "by": "location"}),
    ("queryInventory", {"location": "{location}"}),
    ("queryInventory", {"batch": "{batch}"}),
    ("findLowStock", {"sku": "{sku}"}),
    ("findExpiringBatches", {"sku": "{sku}", "state": "any"}),
    ("queryStockMovements", {"sku": "{sku}"}),
    ("queryStockMovements", {"location": "{location}", **MONTH}),
    ("queryStockMovements", {"batch": "{batch}", "view": "trace"}),
    ("queryStockMovements", {"sku": "{sku}", "view": "closing_stock", "date_to": "2026-03-01"}),
    ("queryStockMovements", {"order_no": "{outbound}"}),
    ("queryLocationOccupancy", {"location": "{location}"}),
    ("lookupMasterData", {"sku": "{sku}"}),
    ("listOrders", {"sku": "{sku}"}),
    ("listOrders", {"batch": "{batch}"}),
    ("getInboundOrderDetail", {"order_no": "{inbound}"}),
    ("getOutboundOrderDetail", {"order_no": "{outbound}"}),
    ("queryPendingTasks", {"order_no": "{open}"}),
    ("queryStocktakes", {"sku": "{sku}"}),
    ("queryStocktakes", {"location": "{location}"}),
    ("runRestrictedSql", {"sql": "SELECT sum(quantity) FROM inventory WHERE sku_code = '{sku}'"}),
    ("analyzeThroughput", {"sku": "{sku}"}),
    ("analyzeTurnover", {"sku": "{sku}"}),
    ("analyzeReturnRate", {"sku": "{sku}"}),
    ("checkOrderFulfillment", {"order_no": "{open}"}),
    ("checkOrderFulfillment", {"sku": "{sku}"}),
    ("lockInventory", {"warehouse": "W0", "sku": "{sku}", "quantity": 1}),
    (
        "queryMeasures",
        {"measures": ["units_shipped"], "by": ["month"], "where": [{"field": "product", "value": "{sku}"}]},
    ),
    ("queryMeasures", {"measures": ["age"], "by": ["batch"], "where": [{"field": "location", "value": "{location}"}]}),
]
WHOLE = [
    ("queryInventory", {}),
    ("queryInventory", {"by": "product", "sort": "most"}),
    ("queryInventory", {"by": "location"}),
    ("queryInventory", {"by": "batch"}),
    ("queryInventory", {"by": "category"}),
    ("queryInventory", {"state": "locked"}),
    ("findLowStock", {}),
    ("findExpiringBatches", {}),
    ("queryStockMovements", MONTH),
    ("queryStockMovements", {}),
    ("queryStockMovements", {"category": "Range 5"}),
    ("queryStockMovements", {"operator": "op7"}),
    ("queryStockMovements", {"view": "by_day", **MONTH}),
    ("queryStockMovements", {"view": "closing_stock", "date_to": "2026-04-30"}),
    ("queryLocationOccupancy", {}),
    ("queryLocationOccupancy", {"view": "empty"}),
    ("queryLocationOccupancy", {"view": "fullest"}),
    ("queryLocationOccupancy", {"view": "best", "sku": "{sku}", "quantity": 100}),
    ("lookupMasterData", {"subject": "product"}),
    ("listOrders", {}),
    ("listOrders", {"lateness": "overdue"}),
    ("listOrders", {"sort": "largest"}),
    ("listOrders", {"type": "return"}),
    ("queryPendingTasks", {}),
    ("queryStocktakes", {}),
    ("runRestrictedSql", {"sql": "SELECT zone_code, sum(quantity) FROM inventory GROUP BY zone_code"}),
    ("analyzeThroughput", {}),
    ("analyzeThroughput", {"view": "top"}),
    ("analyzeThroughput", {"view": "bottom"}),
    ("analyzeThroughput", {"view": "top", "date_from": "2026-01-01"}),
    ("analyzeThroughput", {"view": "compare"}),
    ("analyzeThroughput", {"view": "on_time"}),
    ("analyzeTurnover", {"sort": "slowest"}),
    ("analyzeReturnRate", {"sort": "highest"}),
    ("checkOrderFulfillment", {}),
    ("createStocktakeTask", {"zone": "Z3"}),
]
YEAR = {"date_from": "2026-01-01", "date_to": "2026-05-20"}
SPLITS = [
    ("queryMeasures", {"measures": measures.split(), "by": by.split(), **more})
    for measures, by, more in (
        ("units_shipped", "customer", MONTH),
        ("units_shipped", "category month", YEAR),
        ("units_shipped units_received", "week warehouse", {}),
        ("units_shipped", "hour", MONTH),
        ("units_shipped", "owner", {**MONTH, "compare": "previous"}),
        ("units_received", "supplier", {"share": True}),
        ("movements", "operator movement_type", YEAR),
        ("value_shipped", "product", {"limit": 10}),
        ("orders units_ordered", "customer", MONTH),
        ("on_time_rate order_cycle_time", "month priority", {}),
        ("units_ordered", "category", YEAR),
        ("supplier_on_time_rate lead_time", "supplier", {}),
        ("units_picked", "operator", MONTH),
        ("task_time", "zone", MONTH),
        ("count_accuracy", "zone month", {}),
        ("stock_value", "category", {}),
        ("on_hand", "age_band", {}),
        ("days_idle on_hand", "product", {"limit": 10}),
        ("on_hand", "abc_class", {}),
        ("turnover", "category", {}),
    )
]


async def build(server, products):
    database = Database(server, f"products_{products}")
    await migrate.create_database(server.url(), database.name, server.passwords)
    await migrate.upgrade(database.url("loader"))
    await fill(database.url("loader"), products)
    return database


async def fill(loader_url, products):
    async with transaction.importing(loader_url) as connection:
        if await transaction.recorded(connection):
            return
        print(f"Building a warehouse of {products:,} products...", flush=True)
        indexes = await connection.fetch("SELECT indexname, indexdef FROM pg_indexes WHERE indexname LIKE '%\\_by\\_%'")
        await connection.execute(";".join(f"DROP INDEX {name}" for name, _ in indexes))
        await connection.execute(f"CREATE TEMP TABLE size AS SELECT {products} AS p, '{NOW}'::timestamptz AS now")
        await connection.execute(Path(__file__).with_name("large_warehouse.sql").read_text())
        await connection.execute(";".join(definition for _, definition in indexes))
        for name, table in transaction.TABLES.items():
            await transaction.record(connection, name, table.c.keys())
        await transaction.publish(connection, transaction.TABLES)
    settled = await asyncpg.connect(loader_url)
    # By name, since a plain VACUUM trips over the temporary table as it goes.
    tables = await settled.fetchval("SELECT string_agg(tablename, ', ') FROM pg_tables WHERE schemaname = 'public'")
    await settled.execute(f"VACUUM {tables}")
    await settled.close()


def filled(arguments, products, dice, who):
    def one_of(count, start=0):
        number = start + dice.randrange(count)
        return number // 10 * 10 + OWNER if who.owner else number

    sku = one_of(products)
    things = {
        "sku": f"SKU{1_000_000 + sku}",
        "name": f"Item {hashlib.md5(str(sku).encode()).hexdigest()[:10]}",
        "location": f"L{1_000_000 + one_of(products * 9 // 10)}@W0",
        "batch": f"B{10_000_000 + one_of(10 * products)}",
        "inbound": f"PO{10_000_000 + one_of(products // 2)}",
        "outbound": f"SO{10_000_000 + one_of(5 * products)}",
        "open": f"SO{10_000_000 + one_of(products // 50, 5 * products - products // 50)}",
    }
    return json.loads(re.sub(r"\{(\w+)\}", lambda found: things[found[1]], json.dumps(arguments)))


class Time(NamedTuple):
    """In milliseconds. Other work on the machine adds to the wait, and far less to the processors' time."""

    waited: float
    worked: float


def server_seconds():
    """The processor seconds of the server that this process started, with all its sessions and workers."""
    seconds = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


async def one_call(executor, tool, arguments, who):
    server, own, started = server_seconds(), time.process_time(), time.perf_counter()
    result = await executor.call(tool, who, **arguments)
    waited, own = time.perf_counter() - started, time.process_time() - own
    assert result.code in (Code.OK, Code.NEEDS_APPROVAL), (tool, arguments, result.message)
    return Time(1000 * waited, 1000 * (own + server_seconds() - server))


async def timed(sites, tool, arguments, who, repeats):
    """For each executor and its size, the milliseconds of each call but the first, which prepares statements.

    They take turns, so that other load on the machine falls on both sides of a ratio.
    """
    dice, times = [random.Random(1) for _ in sites], [[] for _ in sites]
    for _ in range(repeats + 1):
        for (executor, products), its_dice, its_times in zip(sites, dice, times, strict=True):
            its_times.append(await one_call(executor, tool, filled(arguments, products, its_dice, who), who))
    return [its_times[1:] for its_times in times]


def cases(listed, executor, who, options):
    def is_allowed(tool, arguments):
        parts = [*map(all_measures().get, arguments.get("measures", ()))]
        parts += map(all_dimensions().get, arguments["by"] if parts else ())
        parts += [all_dimensions()["operator"]] * ("operator" in arguments)
        return executor.tools.specs[tool].allows(who) and all(may_see(who.role, part) for part in parts)

    return [case for case in listed if re.search(options.only, label(*case)) and is_allowed(*case)]


def p99(times):
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


async def narrow(executors, sizes, who, options):
    print(f"\n{f'a {who.role} asks of a product, order or location':<72} median    p99  against a tenth   worked, p99")
    for tool, arguments in cases(NARROW, executors[0], who, options):
        both = await timed(list(zip(executors, sizes, strict=True)), tool, arguments, who, options.repeats)
        (big, work), (little, _) = (zip(*times, strict=True) for times in both)
        median = statistics.median(big)
        figures = f"{median:6.1f} {p99(big):6.1f}  {median / statistics.median(little):14.2f}x {p99(work):13.0f}"
        print(f"{label(tool, arguments):<72} {figures}", flush=True)


async def whole(executor, products, who, options):
    def report(name, times):
        figures = (f"{statistics.median(some):6.0f} {max(some):7.0f}" for some in zip(*times, strict=True))
        print(f"{name:<72} {'           '.join(figures)}", flush=True)

    print(f"\n{f'a {who.role} asks of both warehouses':<72} median slowest   worked: median    most")
    every = []
    for tool, arguments in cases([*WHOLE, *SPLITS], executor, who, options):
        placed = {"warehouse": "W0"} if tool == "createStocktakeTask" else {}
        [times] = await timed([(executor, products)], tool, arguments | placed, who, options.repeats // 20)
        report(label(tool, arguments), times)
        every += times
    if every:
        report(f"all {len(every)} calls, at a load of {os.getloadavg()[1]:.1f}", every)


async def reports(executor, products, who, options):
    """The brief's calls run side by side, so its wait can be less than its work."""
    for tool, arguments in cases(
        [("getBrief", {}), ("getMonthlyPack", {"owner": f"P{OWNER}"})], executor, who, options
    ):
        [times] = await timed([(executor, products)], tool, arguments, who, options.repeats // 4)
        waited, worked = map(statistics.median, zip(*times, strict=True))
        print(f"{tool}, at a load of {os.getloadavg()[0]:.1f}: waited {waited:.0f} ms, worked {worked:.0f} ms")


async def measure(server, options):
    sizes, keys = (options.products, options.products // 10), Keys()
    databases = [await build(server, products) for products in sizes]
    large, small = (Executor(database, keys, now=NOW, tool_timeout_ms=60_000) for database in databases)
    async with large, small:
        for who in (person(), person("customer", owner=f"P{OWNER}")):
            started = time.perf_counter()
            while (await large.call("resolveEntities", who, text="")).code is Code.TIMED_OUT:
                print("A call gave up waiting for the names.")
            print(f"\nThe names that a {who.role} may see were loaded in {time.perf_counter() - started:.1f} s.")
            await narrow((large, small), sizes, who, options)
            await whole(large, sizes[0], who, options)
            await reports(large, sizes[0], who, options)


def label(tool, arguments):
    said = " ".join(f"{name}={value}" for name, value in arguments.items() if name != "date_to")
    return re.sub(r"[]['{}]", "", f"{tool} {said}")[:71]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000, help="with 10 stock rows and 100 ledger rows each")
    parser.add_argument("--repeats", type=int, default=100, help="calls for each narrow question; at least 20")
    parser.add_argument("--only", default="", help="a regular expression that a line's label must match")
    parser.add_argument("--keep", type=Path, help="a folder in which the databases stay for the next run")
    options = parser.parse_args()
    collect_garbage_seldom()
    with ExitStack() as cleanup:
        folder = options.keep or Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        passwords = dict.fromkeys((SUPERUSER, *migrate.ROLES), "benchmark")
        server = PostgresServer(programs.postgres_bin(CommandSettings()), folder, free_port())
        server.initialise(passwords[SUPERUSER])
        server.start()
        cleanup.callback(server.stop)
        server.wait_until(server.accepts)
        asyncio.run(measure(Postgres(server.port, passwords), options))


if __name__ == "__main__":
    main()
