"""What an import does to the data that is already there."""

import csv

import asyncpg
import pytest

from stockwise.loader import demo
from stockwise.loader.importing import load_tables
from stockwise.loader.importing.transaction import TABLES

LOCK = "UPDATE inventory SET locked_qty = locked_qty + {} WHERE sku_code = '{}'"


async def everything(importer):
    numbers_alike = {
        name: ", ".join(f"trim_scale({c.name})" if str(c.type) == "NUMERIC" else c.name for c in table.c)
        for name, table in TABLES.items()
    }
    return {
        name: await importer.rows(f"SELECT ({columns}, user_values)::text FROM {name}")
        for name, columns in numbers_alike.items()
    }


async def test_a_folder_of_all_tables_replaces_everything_and_loses_nothing(importer):
    tables = demo.generate(demo.PINNED_NOW)
    await load_tables(importer.url, tables)
    expected, recorded = await everything(importer), await importer.recorded()
    for name, rows in tables.items():
        with (importer.folder / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
            flat = [row | row.get("user_values", {}) for row in rows]
            writer = csv.DictWriter(file, [key for key in flat[0] if key != "user_values"], extrasaction="ignore")
            writer.writeheader()
            writer.writerows(flat)
    await importer("SKU,Qty\nOLD,1\n", ".earlier.csv", warehouse="GONE")
    await importer(importer.folder, replace=True)
    assert await everything(importer) == expected
    assert await importer.recorded() == recorded


async def test_a_folder_of_all_tables_asks_before_it_removes_a_warehouses_stock(importer):
    await importer("SKU,Qty\nOLD,1\n", warehouse="GONE")
    importer.write("warehouse_code,timezone\nW,UTC\n", "all/warehouses.csv")
    folder = importer.write("Warehouse,SKU,Qty\nW,A1,5\n", "all/stock.csv").parent
    assert "Stock in GONE would go from 1 units to 0" in await importer.following("--replace", folder)
    assert await importer.stock() == ["A1 5"]


async def test_a_lone_stock_file_records_only_what_it_knows(importer):
    report = await importer("SKU,Name,Zone,Bin,Lot,Qty,Buyer\nA1,Tea,Z,X,,5,u1\nB2,,,,,1,\n", timezone="Asia/Tokyo")
    assert await importer.recorded() == {
        "warehouses": ["warehouse_code", "timezone"],
        "zones": ["warehouse_code", "zone_code"],
        "locations": ["warehouse_code", "zone_code", "location_code"],
        "products": ["sku_code", "name"],
        "inventory": ["warehouse_code", "zone_code", "location_code", "sku_code", "quantity"],
    }
    assert await importer.stock("sku_code, zone_code, location_code, batch_no") == ["A1 Z X -", "B2 - - -"]
    assert report.sheets[0].kept == [("Buyer", "products", False)]


@pytest.mark.parametrize(
    ("first", "again", "other", "code"),
    [
        ("leedsWarehouseStock.csv", "Leeds warehouse 2026-05-02 (1).csv", "york_warehouse_inventory.csv", "LEEDS"),
        ("上海仓库存表.csv", "上海仓库存20260502.csv", "北京仓库存.csv", "上海仓"),
        ("export.csv", "仓库库存表.csv", "北京仓.csv", "MAIN"),
    ],
)
async def test_a_file_named_after_another_warehouse_replaces_nothing(importer, first, again, other, code):
    await importer("SKU,Qty\nA1,1\n", first, as_of="2026-05-01")
    await importer("SKU,Qty\nA1,2\n", again)
    assert "--warehouse NEW_CODE" in await importer.refusal("SKU,Qty\nA1,3\n", other)
    assert await importer.stock("warehouse_code, quantity") == [f"{code} 2"]


async def test_adding_up_what_may_be_several_days_stock_has_to_be_asked_for(importer):
    assert not (await importer("Date,SKU,Qty\n2026-01-01,A1,5\n2026-01-01,B2,7\n")).warnings
    days = "Date,SKU,Qty\n2026-01-01,A1,5\n2026-01-02,A1,7\n"
    await importer.following("--answer 'days=sum'", days, warehouse="MAIN")
    assert await importer.stock() == ["A1 12"]
    await importer(days, choices={"days": "latest"})
    assert await importer.stock() == ["A1 7"]


async def test_rows_of_one_key_add_up_and_one_code_is_one_product(importer):
    report = await importer("SKU,Name,Barcode,Qty\nA1,Tea,01,5\nA1,Green tea,02,6\n")
    assert await importer.stock() == ["A1 11"]
    assert await importer.rows("SELECT name, aliases, barcode FROM products") == ["Tea Green tea 01|02"]
    assert [warning for warning in report.warnings if "A1" in warning] == report.warnings != []


async def test_rows_that_differ_only_in_expiry_stay_apart(importer):
    await importer("SKU,Expiry,Qty\nA1,2020-01-31,5\nA1,2040-01-31,6\n")
    assert await importer.stock("expires_on, quantity") == ["2020-01-31 5", "2040-01-31 6"]


async def test_a_stock_file_replaces_its_own_warehouse_only(importer):
    await importer("仓库编码,仓库名称,SKU,Qty\nN,北仓,A1,1\nN,北仓,B2,2\nS,南仓,A1,3\n")
    await importer("SKU,Qty\nA1,9\n", warehouse="北仓")
    assert await importer.stock("warehouse_code, sku_code, quantity") == ["N A1 9", "S A1 3"]
    await importer.following("--warehouse S", "SKU,Qty\nA1,4\n")
    assert await importer.stock("warehouse_code, quantity") == ["N 9", "S 4"]
    assert "--warehouse says N" in await importer.refusal("Warehouse,SKU,Qty\nS,A1,9\n", warehouse="N")


async def test_a_new_file_name_alone_never_makes_a_second_warehouse(importer):
    await importer("SKU,Qty\nA1,1\n", "monday.csv")
    report = await importer("SKU,Qty\nA1,2\n", "tuesday.csv")
    assert await importer.stock("warehouse_code, quantity") == ["MAIN 2"]
    assert "Stock in MAIN: 2 units, in place of 1." in report.plan.replaces


async def test_stock_files_side_by_side_are_warehouses_named_after_them(importer):
    importer.write("SKU,Qty\nA1,1\n", "leedsWarehouseStock.csv")
    importer.write("SKU,Qty\nA1,2\n", "北仓库存表20260501.csv")
    importer.write("SKU,Name,Stock\nA1,Tea,3\n", "products.csv")
    await importer(importer.folder)
    assert await importer.stock("warehouse_code, quantity") == ["LEEDS 1", "北仓 2"]


async def test_locks_are_kept_as_far_as_they_fit(importer):
    await importer("SKU,Qty\nA1,10\nB2,10\nC3,10\n")
    await importer.connection.execute("UPDATE inventory SET locked_qty = 6")
    report = await importer("SKU,Qty\nA1,8\nB2,4\n", replace=True)
    assert await importer.stock("sku_code, locked_qty") == ["A1 6", "B2 4"]
    assert [warning for warning in report.warnings if "lock" in warning] == [
        "The lock on 6 of B2 at MAIN no longer fits: 4 stay locked.",
        "The lock on 6 of C3 at MAIN no longer fits: 0 stay locked.",
    ]


async def test_locks_made_here_come_on_top_of_a_files_own(importer):
    await importer("SKU,Qty,Reserved\nA1,10,3\n")
    await importer.connection.execute(LOCK.format(2, "A1"))
    for reserved, locked in ((3, "5"), (3, "5"), (0, "2")):
        await importer(f"SKU,Qty,Reserved\nA1,10,{reserved}\n")
        assert await importer.stock("locked_qty") == [locked]


async def test_differences_go_into_the_ledger_once(importer):
    await importer("Date,Type,SKU,Qty\n2026-05-01,receipt,A1,10\n2026-05-01,receipt,B2,4\n")
    await importer("SKU,Qty\nA1,10\nB2,4\n")
    for _ in range(2):
        await importer("SKU,Qty\nA1,7\nC3,1\n", warehouse="MAIN")
    query = "SELECT sku_code, before_qty, change_qty, after_qty FROM inventory_movements WHERE type = 'adjustment'"
    assert await importer.rows(query) == ["A1 10 -3 7", "B2 4 -4 0", "C3 0 1 1"]
    assert await importer.connection.fetchval("SELECT nextval('app_movement_ids')") > 5


async def test_a_dry_run_reports_and_changes_nothing(importer):
    report = await importer("SKU,Qty\nA1,1.5\nB2,2\n", dry_run=True)
    assert (report.sheets[0].rows, report.sheets[0].totals) == (2, {"quantity": 3.5})
    assert (await importer.recorded(), await importer.stock()) == ({}, [])


@pytest.mark.parametrize("ledger", ["x,A1,2026-05-01", "1,A1,"])
async def test_one_bad_file_keeps_the_whole_folder_out(importer, ledger):
    importer.write("SKU,Name\nA1,Tea\n", "products.csv")
    importer.write(f"change_qty,sku_code,occurred_at\n{ledger}\n", "ledger.csv")
    assert "ledger.csv, row 2" in await importer.refusal(importer.folder)
    assert await importer.rows("SELECT * FROM products") == []


async def test_a_question_under_way_keeps_the_old_data(importer):
    await importer("SKU,Qty\nA1,1\n")
    reader = await asyncpg.connect(importer.url)
    async with reader.transaction(isolation="repeatable_read"):
        version = await reader.fetchval("SELECT version FROM app_data_version")
        await importer("SKU,Qty\nA1,2\n")
        assert await reader.fetchval("SELECT sum(quantity) FROM inventory") == 1
    assert await reader.fetchval("SELECT version FROM app_data_version") == version + 1
    await reader.close()
