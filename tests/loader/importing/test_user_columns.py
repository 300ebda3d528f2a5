"""Columns beyond the known fields, and a product's supplier and cost."""

import io
import json
from datetime import date

import openpyxl
import pytest

from stockwise.loader import column_access
from stockwise_shared._internal.errors import StockwiseError
from stockwise_shared.messages import Role


async def listed(importer):
    return await importer.rows("SELECT table_name, header, is_numeric FROM app_user_columns")


async def values(importer, table, header, order="sku_code"):
    query = f"SELECT (user_values -> $1::text)::text FROM {table} ORDER BY {order}"
    return [json.loads(row[0] or "null") for row in await importer.connection.fetch(query, header)]


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("Rating", ["4", "-2.5", ""], [4, -2.5, None]),
        ("Rating", ["1.200,5", "3", "1,250"], [1200.5, 3, 1.25]),
        ("Rating", ["1,250", "3", "2"], ["1,250", "3", "2"]),
        ("Rating", ["4", "good", "#N/A"], ["4", "good", None]),
        ("Route", ["01", "12", "3"], ["01", "12", "3"]),
        ("Tariff", ["8471300000", "12", "3"], ["8471300000", "12", "3"]),
        ("CarrierID", ["1", "2", "3"], ["1", "2", "3"]),
        ("线路编号", ["1", "2", "3"], ["1", "2", "3"]),
        ("it's {0} $1 %s \\ --", ["=1+1", "a\\b", "x') --"], ["=1+1", "a\\b", "x') --"]),
    ],
)
async def test_a_column_is_numbers_only_if_all_its_cells_are_and_none_is_a_code(importer, header, cells, expected):
    rows = "".join(f"P{n};{cell}\n" for n, cell in enumerate(cells))
    await importer(f"SKU;{header}\n{rows}", "products.csv")
    assert await values(importer, "products", header) == expected
    assert await listed(importer) == [f"products {header} {not isinstance(expected[0], str)}"]


async def test_a_workbooks_days_and_fractions_are_kept_as_they_are_shown(importer):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["SKU", "Launch", "Margin"], ["A1", date(2026, 3, 4), 0.1 + 0.2], ["B2", None, 1.125]):
        book.active.append(row)
    book.save(content)
    await importer(content.getvalue(), "products.xlsx")
    assert await values(importer, "products", "Launch") == ["2026-03-04", None]
    assert await values(importer, "products", "Margin") == [0.3, 1.125]


async def test_a_stock_sheets_column_is_the_products_if_each_has_one_value(importer):
    content = (
        "SKU,Bin,Qty,Damaged,Brand,Pallet,Check,Worth,Secret,Empty\n"
        "A1,L1,5,1,Hexa,P1,QA,50,s,\nA1,L2,6,0,Hexa,P2,,60,s,\nB2,L1,7,0,Octa,P1,,70,s,\n"
    )
    (sheet,) = (await importer(content, columns={"Secret": ""})).sheets
    assert await listed(importer) == [
        "inventory Check False",
        "inventory Pallet False",
        "inventory Worth True",
        "products Brand False",
    ]
    assert (sheet.kept[0], sheet.skipped) == (("Brand", "products", False), ["Secret", "Empty"])
    assert await values(importer, "products", "Brand") == ["Hexa", "Octa"]
    assert await values(importer, "inventory", "Pallet", "quantity") == ["P1", "P1", "P2", "P1"]


async def test_other_warehouses_stock_is_no_column_of_ones_own(importer):
    await importer("SKU,Brand,上海仓,北京仓,Total qty\nA1,Hexa,1,2,3\n")
    assert await listed(importer) == ["products Brand False"]


async def test_a_sheet_of_lines_fills_orders_products_and_lines(importer):
    await importer(
        "SO,SKU,Qty,Carrier,Brand,Wrap\nS1,A1,1,Swift,Hexa,\nS1,B2,2,,Octa,gift\nS2,A1,3,Rail,Hexa,\nS2,B2,4,Rail,Octa,\n"
    )
    assert await values(importer, "outbound_orders", "Carrier", "order_no") == ["Swift", "Rail"]
    assert await values(importer, "products", "Brand") == ["Hexa", "Octa"]
    assert await values(importer, "outbound_order_lines", "Wrap", "ordered_qty") == [None, "gift", None, None]


async def test_what_a_ledger_says_stays_with_its_movements(importer):
    await importer("Date,Type,SKU,Qty,Reason\n2026-05-01,receipt,A1,5,found\n2026-05-01,receipt,B2,5,bought\n")
    assert await values(importer, "inventory_movements", "Reason") == ["found", "bought"]


async def test_rows_that_are_added_up_give_their_units_to_no_single_value(importer):
    report = await importer("SKU,Qty,Origin,Worth\nA1,5,CN,50\nA1,6,VN,60\nB2,1,CN,9\nB2,1,,9\nC3,1,CN,\n")
    assert await values(importer, "inventory", "Origin") == ["CN | VN", "- | CN", "CN"]
    assert await values(importer, "inventory", "Worth") == [None, 9, None]
    assert sum("differ in Origin" in each or "differ in Worth" in each for each in report.warnings) == 2


async def test_a_column_moves_to_the_rows_when_a_later_file_shows_it_is_theirs(importer):
    await importer("SKU,Bin,Qty,Origin\nA1,L1,1,CN\n", warehouse="N")
    await column_access.set_access(importer.connection, "Origin", None, [Role.OPERATOR], opened=True)
    await importer("SKU,Bin,Qty,origin\nA1,L1,2,VN\nA1,L2,3,TH\n", warehouse="S")
    assert await importer.rows("SELECT table_name, header, roles FROM app_user_columns") == [
        "inventory Origin ['operator']"
    ]
    assert await values(importer, "inventory", "Origin", "quantity") == ["CN", "VN", "TH"]
    assert await values(importer, "products", "Origin") == [None]


async def test_the_same_header_in_two_files_of_a_folder_loses_neither(importer):
    importer.write("SKU,Name,Memo,Memo\nA1,Tea,fragile,dry\n", "products.csv")
    importer.write("SKU,Qty,Memo\nA1,1,recount\n", "stock.csv")
    await importer(importer.folder)
    assert await importer.rows("SELECT user_values FROM products") == ['{"Memo": "fragile", "Memo (2)": "dry"}']
    assert await values(importer, "inventory", "Memo") == ["recount"]


async def test_a_later_file_replaces_its_own_columns_and_may_change_their_type(importer):
    await importer("SKU,Grade,Brand\nA1,1,Hexa\nB2,2,Octa\nC3,3,Octa\n", "products.csv")
    report = await importer("SKU,Grade\nA1,top\nB2,\n", "products.csv")
    assert await values(importer, "products", "Grade") == ["top", None, "3"]
    assert await values(importer, "products", "Brand") == ["Hexa", "Octa", "Octa"]
    assert report.warnings == ["The column Grade of products is now text."]
    await importer("SKU,Grade\nB2,5\n", "products.csv")
    assert await values(importer, "products", "Grade") == ["top", "5", "3"]
    await importer("SKU,Grade,Brand\nA1,1,\nB2,2,\nC3,3,\n", "products.csv")
    assert await listed(importer) == ["products Grade True"]


async def test_columns_past_the_limits_are_named_and_the_file_still_loads(importer):
    headers = ["H" * 101, *(f"Extra {n}" for n in range(101))]
    report = await importer(f"SKU,{','.join(headers)}\nA1,x,{'y' * 2001}{',z' * 100}\n", "products.csv")
    assert len(await listed(importer)) == 100
    assert await values(importer, "products", "Extra 99") == ["z"]
    assert report.sheets[0].skipped == [headers[0], "Extra 100"]
    assert len(report.warnings) == 3
    (warning,) = (await importer("SKU,Brand\nA1,Hexa\n", "products.csv")).warnings
    assert "Brand is skipped" in warning


async def test_an_opened_column_stays_open_through_imports_that_lack_it(importer):
    importer.write("warehouse_code,timezone\nW,UTC\n", "warehouses.csv")
    for content in ("SKU,Brand\nA1,Hexa\n", "SKU,Name\nA1,Tea\n", "SKU,BRAND\nA1,Octa\n"):
        importer.write(content, "products.csv")
        await importer(importer.folder)
        if "Hexa" in content:
            await column_access.set_access(
                importer.connection, "brand", None, [Role.CUSTOMER, Role.OPERATOR], opened=True
            )
    closed = await column_access.set_access(importer.connection, "Brand", "products", [Role.OPERATOR], opened=False)
    assert await column_access.list_columns(importer.connection) == [closed]
    assert (closed.roles, await values(importer, "products", "Brand")) == ({Role.CUSTOMER}, ["Octa"])


async def test_a_header_of_two_tables_is_opened_one_at_a_time(importer):
    await importer("SKU,Memo\nA1,x\n", "products.csv")
    await importer("partner_code,Memo\nP1,y\n", "partners.csv")
    with pytest.raises(StockwiseError, match="partners and products"):
        await column_access.set_access(importer.connection, "Memo", None, [Role.CUSTOMER], opened=True)


async def test_a_stock_file_gives_products_their_supplier_and_cost(importer):
    await importer("partner_code,name\nV1,Hill Farm\n", "partners.csv")
    report = await importer(
        "SKU,Bin,Qty,Supplier,Unit cost\nA1,L1,1,Hill Farm,$2.00\nA1,L2,3,Dale,$6.00\nB2,L1,1,V1,TBD\n"
        "C3,L1,1,Dale,1.5\n"
    )
    assert await importer.rows("SELECT sku_code, supplier_code, unit_cost FROM products") == [
        "A1 V1 5",
        "B2 V1 -",
        "C3 Dale 1.5",
    ]
    assert await importer.rows("SELECT partner_code, name FROM partners") == ["Dale Dale", "V1 Hill Farm"]
    assert await values(importer, "inventory", "Supplier", "sku_code, quantity") == [
        *("Hill Farm", "Dale", "Hill Farm", "Dale")
    ]
    assert any("'TBD'" in warning for warning in report.warnings)


async def test_a_supplier_and_a_cost_do_not_make_order_lines_stock(importer):
    await importer("商品编码,供应商编码,供应商名称,成本价\nA1,V1,云山,3.5元\n", "商品.csv")
    assert await importer.rows("SELECT supplier_code, unit_cost FROM products") == ["V1 3.5"]
    (sheet,) = (await importer("PO,Supplier,SKU,Qty,Unit cost\nP1,云山,A1,5,4\n")).sheets
    assert sheet.table == "inbound_order_lines"
    assert await importer.rows("SELECT partner_code FROM inbound_orders") == ["V1"]
