"""A file that would remove much, or go back in time, changes nothing until it is confirmed."""

from datetime import datetime

import pytest

NOW = datetime.fromisoformat("2026-05-20T09:00:00+00:00")
HEAD = "Warehouse,Zone,Owner,Bin,SKU,Qty\n"
ROWS = [f"W,{'AAAAAAAAAABB'[n]},{'NNKKKKKKKKKK'[n]},L{n},P{n % 6},{100 + n}\n" for n in range(12)]
WHOLE = HEAD + "".join(ROWS)
BY_WAREHOUSE = "SELECT warehouse_code, sum(quantity) FROM inventory GROUP BY 1"


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (ROWS[:4], "2 of its 6 products are not in the file"),
        (ROWS[:8], "from 12 rows to 8"),
        (ROWS[:10], "nothing of the zone B"),
        (ROWS[2:], "nothing of the owner N"),
        ([row.replace(",1", ",") for row in ROWS], "from 1,266 units to 66"),
        ([*ROWS[:10], ROWS[10][:-2]], "ends in the middle of a line"),
    ],
    ids=range(6),
)
async def test_a_part_of_the_stock_needs_replace_each_time(importer, rows, reason):
    await importer(WHOLE)
    assert reason in await importer.following("--replace", HEAD + "".join(rows))
    assert len(await importer.stock()) == len(rows)
    await importer(WHOLE)
    assert "--replace" in await importer.refusal(HEAD + "".join(rows))
    assert await importer.rows(BY_WAREHOUSE) == ["W 1266"]


async def test_an_ordinary_next_day_passes(importer):
    await importer("SKU,Zone,Qty\nA1,X,120\nB2,X,300\nC3,DOCK,30\nD4,X,9\n", "stock monday.csv")
    report = await importer("SKU,Zone,Qty\nA1,X,113\nB2,X,900\nD4,X,9\nE5,X,40\n", "Stock Tuesday (1).csv")
    assert await importer.rows(BY_WAREHOUSE) == ["MAIN 1062"]
    assert any("no longer lists" in note and "C3" in note for note in report.notes)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("leeds.csv", "SKU,Bin,Qty\nA1,L1,7\nB2,L2,11\nC3,L3,2\n"),
        ("leeds.csv", "SKU,Bin,Qty\nA1,L1,400\nB2,L2,100\nC3,L3,80\n"),
        ("york.csv", "SKU,Bin,Qty\nA1,L1,150\nB2,L2,250\nC3,L3,80\n"),
        ("leeds.csv", "SKU,Bin,Qty\nA1,Y1,120\nB2,Y2,300\nC3,Y3,80\n"),
    ],
    ids=range(4),
)
async def test_a_second_sites_file_is_asked_about_and_then_joins_the_first(importer, name, content):
    await importer("SKU,Bin,Qty\nA1,L1,120\nB2,L2,300\nC3,L3,80\n", "leeds.csv")
    await importer.following("--warehouse NEW_CODE", content, name)
    units = sum(int(row.split(",")[2]) for row in content.split()[1:])
    assert await importer.rows(BY_WAREHOUSE) == ["MAIN 500", f"NEW_CODE {units}"]


@pytest.mark.parametrize("title", ["入库单", "Delivery note: DN-7", "Packing list"])
async def test_a_delivery_note_is_no_stock_even_in_an_empty_warehouse(importer, title):
    assert "a delivery or an order" in await importer.refusal(f"{title}\nSKU,Qty\nA1,5\n")
    await importer(f"{title}\nSKU,On hand\nA1,5\n")


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Stock as of {}\nSKU,Qty\nA1,5\n", "stock.csv"),
        ("货号,数量\nA1,5\n打印时间：{} 08:00,\n", "stock.csv"),
        ("SKU,Qty,Snapshot date\nA1,5,{}\n", "stock.csv"),
        ("SKU,Qty,Last updated\nA1,5,{}\n", "stock.csv"),
        ("SKU,Qty\nA1,5\n", "stock_{}.csv"),
    ],
    ids=range(5),
)
async def test_an_older_export_needs_replace(importer, content, name):
    for day in ("2026-05-18", "2026-05-19", "2026-05-19"):
        await importer(content.format(day), name.format(day), now=NOW)
    old = "2026-04-02"
    assert old in await importer.following("--replace", content.format(old), name.format(old), now=NOW)


async def test_orders_that_are_open_again_are_an_older_export(importer):
    orders = "SO,Status\nS1,{0}\nS2,{0}\nS3,open\n"
    await importer(orders.format("shipped"))
    assert "rows 2, 3" in await importer.following("--replace", orders.format("open"))


async def test_a_few_movements_do_not_replace_many(importer):
    days = [f"2026-05-{day:02},receipt,A1,1\n" for day in range(1, 13)]
    await importer("Date,Type,SKU,Qty\n" + "".join(days))
    assert "2 movements would replace 12" in await importer.refusal("Date,Type,SKU,Qty\n" + days[0] + days[-1])


async def test_a_set_of_tables_that_lacks_a_site_or_a_table_needs_replace(importer):
    await importer("Date,Type,Warehouse,SKU,Qty\n2026-05-01,receipt,Leeds,A1,5\n")
    await importer("Warehouse,SKU,Qty\nLeeds,A1,5\n")
    importer.write("warehouse_code,timezone\nYork,UTC\n", "york/warehouses.csv")
    york = importer.write("Warehouse,SKU,Qty\nYork,A1,5\n", "york/stock.csv").parent
    asked = await importer.following("--replace", york)
    assert "Leeds would go from 5 units to 0" in asked and "inventory_movements would go from 1 rows to 0" in asked
