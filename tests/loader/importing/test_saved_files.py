"""A file as people save it gives the same stock as a clean one, or a message that says how to settle it."""

import io
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared._internal.spreadsheets import sheets

CLEAN = "SKU,Name,Qty\nA1,Tea,1200.5\nB2,Cup,7\n"
STOCK = ["A1 1200.5", "B2 7"]


def workbook(merged=(), **rows_by_sheet):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for title, rows in rows_by_sheet.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").upper(),
        "sep=;\nSKU;Name;Qty\nA1;Tea;1.200,5\nB2;Cup;7\n;;\n",
        'SKU, Name, Qty,\n A1 , Tea, "1,200.50",\n\n   \nB2, Cup, 7.0,\n',
        "Stock report\nPrinted: 2026-05-01,by u1\n\n" + CLEAN + "Total,,1207.5\nPage 1 of 1\n",
        CLEAN + ",,1207.5\n",
        CLEAN.replace("B2", "SKU,Name,Qty\nB2"),
        "库存表\n序号,商品编码,商品名称,库存数量（件）\n1,A1,茶,1200.5\n"
        ",,茶 小计,1200.5\n2,B2,杯,7\n合计：,,,1207.5\n,制表：仓储部,,\n",
        "存货编码,期初,,结存,\n,数量,金额,数量,金额\nA1,1,9,1200.5,9\nB2,2,9,7,9\n",
        "SKU,Qty\nA1,1200.5\nA1 Total,1200.5\nB2,7\nTotal - B2,7\nGrand Total,1207.5\n",
        "SKU,Bin,Qty\nA1,X,1200.5\nA1,Subtotal,1200.5\nB2,X,7\n",
        "SKU,Book QOH,Counted QOH\nA1,,1200.5\nB2,,7\n",
        workbook(Notes=[["Read me"]], Data=[[], [None, "SKU", "Qty"], [None, "A1", 1200.5], [None, "B2", "7"]]),
    ],
    ids=range(13),
)
async def test_the_same_stock_however_it_was_saved(importer, content):
    await importer(content, "export.xlsx" if isinstance(content, bytes) else "export.csv")
    assert await importer.stock() == STOCK
    assert await importer.rows("SELECT sku_code FROM products") == ["A1", "B2"]


@pytest.mark.parametrize(
    ("content", "said", "flag", "stock"),
    [
        ("SKU;Qty\nA1;7\nB2;1.250\n", "(?s)row 3, column Qty.*1250: --decimal comma", {"decimal": "comma"}, "B2 1250"),
        ("SKU,Book QOH,Counted QOH\nB2,1,2\n", "--column", {"columns": {"counted qoh": "quantity"}}, "B2 2"),
        ("SKU,Bin,Menge\nB2,X,2\n", "--column 'Menge=quantity'", {"columns": {"Menge": "quantity"}}, "B2 2"),
        ("SKU,Qty,Status\nB2,2,good\nC,1,odd\n", "(?s)row 3.*--column 'Status='", {"columns": {"Status": ""}}, "B2 2"),
        ("Nr,Menge\nB2,2\n", "Nr, Menge.*--column", {"columns": {"Nr": "sku_code", "Menge": "quantity"}}, "B2 2"),
    ],
)
async def test_what_is_ambiguous_names_the_flag_that_settles_it(importer, content, said, flag, stock):
    with pytest.raises(StockwiseError, match=said):
        await importer(content)
    await importer(content, **flag)
    assert stock in await importer.stock()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "is empty"),
        ("SKU,Qty\n", "no rows"),
        ("SKU,Qty\nA1,\n", "every quantity is blank"),
        ("SKU,Qty\nA1,5\nB2,many\n", "row 3, column Qty: 'many' is not a number"),
        ("SKU,Qty\nA1,1,200\n", "row 2 has more cells"),
        ('SKU,Name,Qty\nA1,"Tea,5\nB2,Cup,7\n', "row 2: a quotation mark"),
        ("SKU;Qty\nA1;1,5\nB2;2.5\n", "row 3, column Qty: '2.5' does not fit --decimal comma"),
        ("SKU,Bin,Qty\nA1,X,5\n,Y,7\n", "row 3: the sku_code is blank"),
        ("SKU,Qty\nA1,5\n,7\n", "row 3 names no product"),
        ("SKU,Qty\nA1,5\n,7\nB2,1\n", "row 3 names no product"),
        ("Warehouse,SKU,Qty\nW,A1,5\n,B2,7\n", "row 3: the warehouse is blank"),
    ],
)
async def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(importer, content, said):
    await importer(CLEAN)
    assert said in await importer.refusal(content)
    assert await importer.stock() == STOCK


async def test_a_later_cell_settles_an_earlier_one_across_blocks(importer):
    await importer("SKU;Qty\nA1;1.250\n" + "B2;1\n" * 6000 + "C3;0,5\n")
    assert await importer.stock() == ["A1 1250", "B2 6000", "C3 0.5"]


async def test_a_product_may_have_total_in_its_name(importer):
    await importer("Name,Qty\nTotal Care,1\nMint Total,2\nOpossum,3\n")
    assert await importer.stock() == ["Mint Total 2", "Opossum 3", "Total Care 1"]


async def test_the_old_workbook_format(importer):
    await importer(Path(__file__).with_name("stock.xls"))
    assert await importer.stock("sku_code, expires_on, quantity") == ["0017 2027-03-04 1200.5"]


async def test_text_stays_text(importer):
    await importer('SKU,Name,Qty\n"A\\1\');--","two\nlines\tand \\N\x00",1\n')
    assert await importer.rows("SELECT sku_code, name FROM products") == ["A\\1');-- two lines and \\N"]


async def test_a_workbooks_own_types_and_merged_cells(importer):
    rows = [
        ["仓库", "货号", "批号", "到期日", "数量"],
        ["北仓", 17, "007", date(2027, 3, 4), 0.1 + 0.2],
        [None, "B2", 8, 46418, 1.234],
    ]
    await importer(workbook(["A2:A3"], 库存=rows), "库存.xlsx")
    stock = await importer.stock("warehouse_code, sku_code, batch_no, expires_on, quantity")
    assert stock == ["北仓 17 007 2027-03-04 0.3", "北仓 B2 8 2027-01-31 1.234"]


async def test_a_merged_quantity_counts_once(importer):
    await importer(workbook(["A2:A3", "C2:C3"], S=[["SKU", "Bin", "Qty"], ["A1", "X", 5], [None, "Y"]]), "s.xlsx")
    assert await importer.rows("SELECT sum(quantity) FROM inventory") == ["5"]


async def test_two_stock_sheets_need_a_choice(importer):
    book = workbook(April=[["SKU", "Qty"], ["A1", 4]], May=[["SKU", "Qty"], ["A1", 5]])
    assert "--sheet" in await importer.refusal(book, "s.xlsx")
    assert "April, May" in await importer.refusal(book, "s.xlsx", sheet="June")
    await importer(book, "s.xlsx", sheet="may")
    assert await importer.stock() == ["A1 5"]


async def test_what_is_too_big_or_no_workbook_is_refused(importer, monkeypatch):
    assert "not a workbook" in await importer.refusal("<html><table></table></html>", "s.xls")
    far = openpyxl.Workbook()
    far.active["A1"] = far.active["XFD1048576"] = "SKU"
    far.save(importer.folder / "far.xlsx")
    assert "cells" in await importer.refusal(importer.folder / "far.xlsx")

    monkeypatch.setattr(sheets, "MAX_WORKBOOK_BYTES", 2**20)
    with zipfile.ZipFile(importer.folder / "packed.xlsx", "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/sharedStrings.xml", " " * 2**21)
    assert "unpacks to over the limit of 1 MB" in await importer.refusal(importer.folder / "packed.xlsx")
    with (importer.folder / "long.csv").open("wb") as long:
        long.truncate(sheets.MAX_TEXT_BYTES + 1)
    assert "limit of 2 GB" in await importer.refusal(importer.folder / "long.csv")


async def test_sheets_of_stock_may_be_said_to_be_warehouses(importer):
    saved = workbook(Yard=[["SKU", "Qty"], ["A1", 4]], Loft=[["SKU", "Qty"], ["A1", 1]])
    await importer.following("--answer 'sheets=sites'", saved, "lists.xlsx")
    await importer(saved, "lists.xlsx")
    assert await importer.stock("warehouse_code, quantity") == ["Loft 1", "Yard 4"]
