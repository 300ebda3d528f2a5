"""An import is taken back whole: on request, or when it is killed. Two at once take turns."""

import asyncio
import json
import subprocess
import sys

import pytest

from stockwise.loader import column_access
from stockwise.loader.importing import undo_import
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Role
from tests.fixtures.executor import Executor

FIRST = {
    "warehouses.csv": "warehouse_code,timezone\nW,UTC\n",
    "stock.csv": "SKU,Owner,Bin,Qty,Reserved,Brand\nA1,K,X,10,2,Hexa\nB2,K,Y,5,0,Octa\n",
    "ledger.csv": "Date,Type,SKU,Qty\n2026-05-01 23:00,in,A1,12\n2026-05-02,out,A1,2\n",
    "orders.csv": "SO,Status,SKU,Qty\nS1,Open,A1,2\nS1,Open,B2,1\n",
}
LATER = {
    "stock.csv": "SKU,Owner,Bin,Menge,Colour\nA1,N,X,9,red\nB2,K,Y,5,tan\nC3,K,Z,1,red\n",
    "ledger.csv": "Date,Type,SKU,Qty\n2026-05-02,out,A1,3\n2026-05-03,in,C3,1\n",
    "orders.csv": "SO,Status,SKU,Qty\nS1,Shipped,A1,2\nS2,Open,B2,1\n",
    "warehouses.csv": "warehouse_code,timezone\nW,Asia/Tokyo\n",
}
KILLED_IMPORTS = """
import asyncio, json, os, sys
from pathlib import Path
from stockwise.loader.importing import Answers, import_path

def tell(step):
    if not next(steps):
        os.kill(os.getpid(), 9)

for url, path, step in map(json.loads, sys.stdin):
    if not (child := os.fork()):
        steps = iter(range(step, -1, -1))
        asyncio.run(import_path(url, Path(path), Answers(columns={"Menge": "quantity"}, replace=True), tell))
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""


async def everything(importer):
    query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'app_data_version'"
    return {table: await importer.rows(f"TABLE {table}") for table in await importer.rows(query)}


def folder(importer, name, files):
    for file, content in files.items():
        importer.write(content, f"{name}/{file}")
    return importer.folder / name


@pytest.fixture
async def before(importer):
    await importer(folder(importer, "first", FIRST))
    return await everything(importer)


@pytest.mark.parametrize("files", [*([name] for name in LATER), list(LATER)], ids=[*LATER, "all"])
async def test_undo_puts_every_table_back_once(importer, before, files):
    said = {"columns": {"Menge": "quantity"}} if "stock.csv" in files else {}
    await importer(folder(importer, "later", {name: LATER[name] for name in files}), replace=True, **said)
    assert await everything(importer) != before
    await importer.refusal("SKU,Qty\nA1,many\n")
    await importer("SKU,Qty\nA1,1\n", dry_run=True)
    assert (await undo_import(importer.url)).name == "later"
    assert await everything(importer) == before
    with pytest.raises(StockwiseError, match="no import to undo"):
        await undo_import(importer.url)


async def test_undo_opens_no_column_again(importer, before):
    await column_access.set_access(importer.connection, "Brand", None, [Role.CUSTOMER], opened=True)
    await importer(FIRST["stock.csv"])
    await column_access.set_access(importer.connection, "Brand", None, [Role.CUSTOMER], opened=False)
    await undo_import(importer.url)
    assert await importer.rows("SELECT header, roles FROM app_user_columns") == ["Brand []"]


async def test_undo_loses_no_approved_write(importer, before, keys):
    async with Executor(importer.database, keys) as executor:
        await executor.decide((await executor.call("lockInventory", sku="B2", quantity=1)).approval_id)
    with pytest.raises(StockwiseError, match="approved after"):
        await undo_import(importer.url)
    assert await importer.stock("sku_code, locked_qty") == ["A1 2", "B2 1"]


@pytest.fixture(scope="module")
def import_until():
    """Imports in a process that is killed at that step, and gives its exit code. All fork from one."""
    command = [sys.executable, "-c", KILLED_IMPORTS]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as parent:

        def run(url, path, step):
            print(json.dumps([url, str(path), step]), file=parent.stdin, flush=True)
            return int(parent.stdout.readline())

        yield run


@pytest.mark.parametrize("step", [2, 6, 11, 12], ids=["reading", "records", "rows", "finishing"])
async def test_an_import_that_is_killed_changes_nothing_and_holds_nothing_up(importer, before, import_until, step):
    assert import_until(importer.url, folder(importer, "later", LATER), step) == -9
    assert await everything(importer) == before
    assert (await undo_import(importer.url)).name == "first"


async def test_two_imports_at_once_take_turns(importer):
    stock = "Warehouse,SKU,Qty\n{0},A1,{1}\n{0},B2,{1}\n"
    await asyncio.gather(*(importer(stock.format(code, 5), f"{n}.csv") for n, code in enumerate("NSN")))
    assert await importer.stock("warehouse_code, sku_code, quantity") == ["N A1 5", "N B2 5", "S A1 5", "S B2 5"]
