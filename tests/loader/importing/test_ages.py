"""When each table's data was true, as imports record it."""

from datetime import datetime

import pytest

NOW = datetime.fromisoformat("2026-05-20T09:00:00+08:00")
SHANGHAI = {"now": NOW, "timezone": "Asia/Shanghai"}
WHOLE = {**SHANGHAI, "choices": {"ledger": "whole"}}
STOCK, LEDGER = "SKU,Qty\nA1,5\n", "Date,Type,Warehouse,SKU,Qty\n"


async def ages(importer, table):
    as_of = "to_char(as_of AT TIME ZONE 'Asia/Shanghai', 'MM-DD HH24:MI')"
    query = f"SELECT warehouse_code, to_char(first_day, 'MM-DD'), {as_of} FROM app_data_ages"
    return await importer.rows(f"{query} WHERE table_name = '{table}'")


@pytest.mark.parametrize(
    ("content", "name", "as_of"),
    [
        (STOCK, "stock.csv", "05-20 09:00"),
        (STOCK, "库存20260511.csv", "05-11 23:59"),
        ("Stock as at 11 May 2026,Printed 2026-05-19 10:00\n" + STOCK, "stock_20260519.csv", "05-11 23:59"),
        ("库存表\n导出时间：2026年5月11日 18:30\n" + STOCK, "stock.csv", "05-11 18:30"),
        ("Date: 05/12/2026\n" + STOCK, "stock.csv", "05-12 23:59"),
        ("Period: 2026-05-01 - 2026-05-31\n" + STOCK, "stock.csv", "05-20 09:00"),
        ("Form rev. 2019-01-01\n" + STOCK + "Note: more comes on 2026-05-01,\n", "stock.csv", "05-20 09:00"),
        ("SKU,Qty,Date\nA1,5,2026-01-01\nB2,1,2026-02-01\n", "stock.csv", "05-20 09:00"),
    ],
    ids=range(8),
)
async def test_stock_is_as_of_its_files_own_date_or_else_the_import(importer, content, name, as_of):
    await importer(content, name, **SHANGHAI)
    assert await ages(importer, "inventory") == [f"MAIN - {as_of}"]


async def test_a_date_that_can_be_read_in_two_ways_is_asked_about(importer):
    await importer.following("--date-order dmy", "As of 03/04/2026\n" + STOCK, **SHANGHAI)
    assert await ages(importer, "inventory") == ["MAIN - 04-03 23:59"]


async def test_a_ledger_covers_its_files_spans_and_not_stockwises_own_rows(importer):
    await importer(LEDGER + "2026-05-01 08:00,in,N,A1,9\n2026-05-03 15:00,out,S,A1,9\n", **SHANGHAI)
    assert await ages(importer, "inventory_movements") == ["N 05-01 05-03 15:00", "S 05-01 05-03 15:00"]
    await importer("From 2026-05-04 to 2026-05-08\n" + LEDGER + "2026-05-06,out,N,A1,1\n", **WHOLE)
    await importer(LEDGER + "2026-05-12,out,N,A1,1\n", as_of="2026-05-14 06:00", **SHANGHAI)
    for units in (7, 6):
        await importer(f"SKU,Qty\nA1,{units}\n", warehouse="N", now=NOW)
    assert await importer.rows("SELECT change_qty FROM inventory_movements WHERE reference_no = 'import'") == ["-1"]
    assert await ages(importer, "inventory_movements") == [
        "N 05-01 05-08 23:59",
        "N 05-12 05-14 06:00",
        "S 05-01 05-03 15:00",
    ]
