"""Reports that were laid out to be read by people: grouped, split by warehouse, or a web page called .xls."""

import pytest

from tests.loader.importing.test_saved_files import workbook

SITES = ["北仓 A1 10", "北仓 B2 20", "南仓 A1 5"]
HTML = """<html><style>td {}</style><table><tr><td colspan=3>库存表</table><table><tr><th>仓库<th>货号<th>数量
<tr><td rowspan=2>北仓<td>A1&nbsp;<td><b>10</b><tr><td>B2<td>20<tr><td>南仓<td>A1<td>5
<tr><td colspan=2>合计<td>35</table></html>"""
XML = """<?xml version="1.0"?><Workbook xmlns="{0}" xmlns:s="{0}"><Worksheet s:Name="S"><Table>
<Row><Cell><Data>Warehouse</Data></Cell><Cell><Data>SKU</Data></Cell><Cell><Data>Qty</Data></Cell></Row>
<Row s:Index="3"><Cell s:MergeDown="1"><Data>北仓</Data></Cell>
<Cell><Data>A1</Data></Cell><Cell><Data>10</Data></Cell></Row>
<Row><Cell s:Index="2"><Data>B2</Data></Cell><Cell><Data s:Type="Number">20.000</Data></Cell></Row>
<Row><Cell><Data>南仓</Data></Cell><Cell><Data>A1</Data></Cell><Cell><Data>5</Data></Cell></Row>
</Table></Worksheet></Workbook>""".format("urn:schemas-microsoft-com:office:spreadsheet")
HEAD = ["货号", "数量"]
BY_WAREHOUSE = {
    "html": HTML,
    "xml": XML,
    "tabs": "仓库\t货号\t数量\n北仓\tA1\t10\n北仓\tB2\t20\n南仓\tA1\t5\n",
    "ditto": "仓库,货号,数量\n北仓,A1,10\n同上,B2,20\n南仓,A1,5\n",
    "captions": "仓库：北仓  日期：2026-05-01\n货号,数量\nA1,10\nB2,20\n小计,30\n仓库:南仓,5\nA1,5\n小计,5\n",
    "columns": "货号,北仓,南仓库存,总库存\nA1,10,5,15\nB2,20,,20\n",
    "groups of columns": ",北仓,,南仓,\n货号,数量,金额,数量,金额\nA1,10,1,5,1\nB2,20,1,,\n",
    "sheets": workbook(北仓=[HEAD, ["A1", 10], ["B2", 20]], 南仓=[HEAD, ["A1", 5]], 汇总=[HEAD, ["A1", 15]]),
    "a service": "Warehouse,SKU,Qty\n北仓,A1,10\n北仓,B2,20\n,FITTING,\n南仓,A1,5\n",
}
SUMMED = {
    "title": "现存量查询\n存货编码,现存数量\n0101,10\n0102,20\n制表人:u1,\n",
    "two rows": "货号,数量,,\n,上月结存,本月入库,本月结存\n0101,1,9,10\n0102,1,19,20\n",
    "group headings": "SKU,Bin,Qty\nWH (2),,30\nX (1),,10\n0101,X,10\nY (1),,20\n0102,Y,20\n",
    "parent codes": "货号,品名,数量\n01,日用,30\n0101,毛巾,10\n0102,牙刷,20\n",
    "bare subtotals": "SKU,Unit,Qty\n0101,PC,4\n0101,PC,6\n,PC,10\n0102,KG,20\n,,20\n,,30\n",
    "a total with more words": "SKU,Qty\n0101,10\n0102,20\nTotal Quantity,30\n",
    "a total on top": "SKU,Name,Qty\n,Everything,30\n0101,Tea,10\n0102,Cup,20\n",
    "named subtotals": "Name,Qty\n0101,4\n0101,6\nTea Total,10\n0102,20\nCups Total,20\n",
    "pages": "货号,品名,数量\n0101,茶,10\n,过次页,10\n货号,品名,数量\n,承前页,10\n0102,杯,20\n",
    "plain headings": "Name,Qty\nTea,10\n0101,4\n0101,6\nCups,20\n0102,5\n0102,15\nTotal,30\n",
    "stars": "-------\n|Material|Qty|\n-------\n|0101|10|\n|*|10|\n|0102|20|\n|**|30|\n",
    "units": "货号,数量\n0101,4个\n0101,6 pcs\n0102,20件\n",
    "a total on each row": "Item,Bin,On Hand,Location On Hand\n0101,X,10,4\n0101,Y,10,6\n0102,X,20,20\n",
    "a note with a figure": "SKU,Qty\n0101,10\n0102,20\n\nNote: pallets on loan,3\n",
    "last month's and this month's": "货号,上月结存数量,本月结存数量\n0101,1,10\n0102,2,20\n",
    "variants": "商品编码,规格编码,数量\n01,0101,10\n01,0102,20\n",
    "monthly flows": "货号,本月入库,本月出库,结余\n0101,11,1,10\n0102,22,2,20\n",
}


@pytest.mark.parametrize("style", BY_WAREHOUSE)
async def test_each_warehouse_gets_its_own(importer, style):
    await importer(BY_WAREHOUSE[style], "export.xls")
    assert await importer.stock("warehouse_code, sku_code, quantity") == SITES


@pytest.mark.parametrize("style", SUMMED)
async def test_nothing_counts_twice(importer, style):
    await importer(SUMMED[style])
    assert await importer.rows("SELECT sku_code, sum(quantity) FROM inventory GROUP BY 1") == ["0101 10", "0102 20"]
    assert await importer.rows("SELECT sku_code FROM products") == ["0101", "0102"]


@pytest.mark.parametrize(
    "content",
    ["Name,Qty\nPack (2),9\nTea,2\nCup,1\n", "SKU,Qty\nA1,6\nA10,6\n", "SKU,Qty\nA1,6\nA10,4\nA11,2\nTotal,12\n"],
)
async def test_rows_that_only_look_like_headings_are_stock(importer, content):
    await importer(content)
    assert await importer.rows("SELECT sum(quantity) FROM inventory") == ["12"]


async def test_one_figure_on_all_of_each_products_rows_is_asked_about(importer):
    content = "SKU,Bin,Qty\n" + "".join(f"P{n},{bin},{n}\n" for n in (1, 2, 3) for bin in "XY")
    assert "has the same Qty" in await importer.following("--answer 'repeats=once'", content)
    assert await importer.stock("sku_code, location_code, quantity") == ["P1 - 1", "P2 - 2", "P3 - 3"]


async def test_groups_that_only_their_figures_show_are_asked_about(importer):
    content = "Name,Qty\nDrinks,10\nTea,4\nCola,6\nWare,20\nCup,5\nPot,15\n"
    assert "rows 2, 5" in await importer.following("--answer 'sums=skip'", content)
    assert await importer.stock() == ["Cola 6", "Cup 5", "Pot 15", "Tea 4"]


@pytest.mark.parametrize(("total", "note"), [("Total,30\n", "Pallets on loan"), ("", "* on loan")])
async def test_what_may_be_a_footnote_is_asked_about(importer, total, note):
    await importer.following(f"--value 'Name:{note}=skip'", f"Name,Qty\nTea,10\nCup,20\n{total}{note},3\n")
    assert await importer.stock() == ["Cup 20", "Tea 10"]


async def test_a_products_row_above_its_batches_is_their_total(importer):
    await importer("SKU,Lot,Qty\nA,,3\nA,L1,1\nA,L2,2\nB,,4\nB,No lot defined,4\nC,,5\nC,L3,5\n")
    assert await importer.stock("sku_code, batch_no, quantity") == ["A L1 1", "A L2 2", "B - 4", "C L3 5"]


async def test_a_pivot_tables_blanks_are_filled_when_asked(importer):
    pivot = "仓库,货号,库位,数量\n北仓,A1,X,4\n,,Y,6\n,A1 汇总,,10\n,B2,,20\n北仓 汇总,,,30\n南仓,A1,,5\n"
    assert "--fill-down" in await importer.refusal(pivot)
    await importer(pivot, fill_down=True)
    assert await importer.rows("SELECT warehouse_code, sku_code, sum(quantity) FROM inventory GROUP BY 1, 2") == SITES


async def test_a_web_page_in_gbk_counts_a_merged_quantity_once(importer):
    page = "<table><tr><td>货号<td>库位<td>数量<tr><td rowspan=2>017<td>X<td rowspan=2>5<tr><td>Y</table>".encode("gbk")
    await importer(page, "s.xls")
    assert await importer.stock() == ["017 0", "017 5"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (HTML[:-60], "cut short"),
        (XML[:-60], "is damaged"),
        ("<table><tr><td colspan=999999999><td>SKU</table>", "cells"),
        ("货号,数量\nA1,3箱\nA1,5瓶\n", "rows 2, 3: A1 is counted in both"),
        ("货号,单位,数量\nA1,瓶,3箱\n", "A1 is counted in both"),
        ("货号,数量,锁定数量\nA1,30瓶,1箱\n", "A1 is counted in both"),
        ("SKU,UOM,Qty\nA1,CASE,3\nA1,EA,5\n", "--column 'UOM='"),
        ("货号,数量\nA1,2箱3瓶\n", "two units"),
        ("货号,库存数量（万）\nA1,3\n", "in multiples"),
        ("货号,数量\nA1,3万\n", "not a number"),
        ("货号,数量,重量kg\nA1,3,500g\n", "not a number"),
        ("品名,数量,,品名,数量\n茶,1,,杯,2\n", "side by side"),
        ("货号,账面数量,实盘数量\nA1,10,8\n", "--column '实盘数量=quantity'"),
        ("领用日期,品名,数量,领用人\n2026-05-01,茶,5,u1\n", "--table inventory_movements"),
        ("Name,Created at,Lineitem quantity,Lineitem sku\n#1,2026-05-01,2,A1\n", "'HEADER=order_no'"),
    ],
    ids=range(15),
)
async def test_what_would_give_a_wrong_total_is_refused(importer, content, said):
    assert said in await importer.refusal(content, "export.xls")


async def test_a_unit_after_a_quantity_is_the_products_and_later_files_must_agree(importer):
    await importer('货号,数量\nA1,"1,200瓶"\n')
    assert await importer.rows("SELECT unit, quantity FROM products, inventory") == ["瓶 1200"]
    assert "counted in both" in await importer.refusal("日期,业务类型,货号,单位,数量\n2026-05-01,出库,A1,箱,1\n")


async def test_what_a_file_holds_back_beyond_its_locks_is_not_available(importer):
    await importer("商家编码,库存量,锁定量,可发库存,可用库存,残次品\nA1,20,2,18,15,否\nA1,3,0,3,3,是\n")
    assert await importer.stock("stock_type, quantity, locked_qty") == ["damaged 3 0", "good 20 5"]


@pytest.mark.parametrize(
    "ledger",
    [
        "日期,单据类型,货号,数量\n{0},采购入库单,A1,50\n{0},销售出库单,A1,8\n{0},销售出库单,A1,-2\n",
        "日期,出/入,货号,数量\n{0},入,A1,50\n{0},出,A1,8\n{0},入,A1,2\n",
        "Posting Date,Movement Type,Material,Qty\n{0},101,A1,50\n{0},601,A1,-8\n{0},602,A1,2\n",
        "日期,货号,收入数量,发出数量,结存数量\n,A1,,,1\n{0},A1,50,,51\n{0},A1,,8,43\n{0},A1,,-2,45\n",
        "Date,SKU,In,Out\n{0},A1,50,\n{0},A1,,-8\n{0},A1,2,\n",
    ],
    ids=range(5),
)
async def test_a_reversal_keeps_its_direction_however_units_out_are_written(importer, ledger):
    report = await importer(ledger.format("2026-05-01"))
    assert await importer.rows("SELECT change_qty FROM inventory_movements") == ["-8", "2", "50"]
    assert "The movements bring 52 in and take 8 out." in report.notes


async def test_an_order_goes_on_below_its_first_line_and_its_quantities_say_how_far_it_is(importer):
    head = "日期,单据编号,客户,单据状态,仓库,货号,应发数量,实发数量\n"
    lines = "2026-05-01,S1,甲,已审核,北仓,A1,1,1\n,,,,,B2,2,2\n2026-05-02,S2,乙,已审核,南仓,A1,5,3\n"
    await importer(head + lines)
    orders = await importer.rows("SELECT order_no, warehouse_code, status FROM outbound_orders")
    assert orders == ["S1 北仓 shipped", "S2 南仓 pending"]
    assert await importer.rows("SELECT order_no, sku_code FROM outbound_order_lines") == ["S1 A1", "S1 B2", "S2 A1"]
    assert "row 5: the order_no is blank" in await importer.refusal(head + lines + "2026-05-03,,丙,,南仓,A1,1,0\n")
