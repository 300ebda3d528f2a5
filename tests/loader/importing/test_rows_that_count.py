"""Statuses, places, placeholders and misplaced cells: what decides whether a row counts, and as what."""

import io
import shlex
from pathlib import Path

import openpyxl
import pytest

from stockwise_shared._internal.spreadsheets.padded_numbers import shown

MOVES = "SELECT type, change_qty FROM inventory_movements"
ORDERS = "SELECT order_no, status FROM outbound_orders"


@pytest.mark.parametrize(
    ("header", "counts", "void"),
    [
        ("Status", "Done", "Cancelled"),
        ("Doc status", "Posted", "Draft"),
        ("单据状态", "已审核", "未审核"),
        ("是否作废", "否", "是"),
        ("Posted", "Y", "N"),
        ("Voided at", "", "2026-05-03"),
    ],
)
async def test_a_document_that_is_void_is_left_out_and_takes_its_earlier_self_with_it(importer, header, counts, void):
    ledger = f"Date,Type,SKU,Qty,{header}\n2026-05-01,in,A1,9,{counts}\n2026-05-02,out,B2,4,{{}}\n"
    await importer(ledger.format(counts))
    await importer(ledger.format(void))
    assert await importer.rows(MOVES) == ["receipt 9"]


@pytest.mark.parametrize("reversal", ["", "2026-05-03,in,A1,-7,Reversed\n", "2026-05-03,in,A1,-7,Posted\n"])
async def test_a_reversed_document_counts_for_nothing_with_or_without_its_reversal(importer, reversal):
    head = "Date,Type,SKU,Qty,Status\n2026-05-01,in,A1,7,Reversed\n2026-05-02,out,A1,7,Posted\n"
    await importer(head + reversal)
    assert await importer.rows(MOVES) == ["shipment -7"]


@pytest.mark.parametrize(
    ("content", "flag", "query", "expected"),
    [
        ("SKU,Qty,QC status\nA1,5,Z9\n", "QC status:Z9=frozen", "SELECT stock_type FROM inventory", ["frozen"]),
        ("SKU,Qty,Hold state\nA1,5,Z9\n", "Hold state:Z9=locked", "SELECT locked_qty FROM inventory", ["5"]),
        ("SKU,Bin,Qty\nA1,X,5\nA1,In transit,2\n", "Bin:In transit=skip", "SELECT quantity FROM inventory", ["5"]),
        ("日期,单据类型,货号,数量\n2026-05-01,赠品单,A1,5\n", "单据类型:赠品单=shipment", MOVES, ["shipment -5"]),
        ("Date,SKU,In,Status\n2026-05-01,A1,5,OK\n2026-05-01,A1,6,Z9\n", "Status:Z9=void", MOVES, ["- 5"]),
        ("SO,Status\nS1,Z9\n", "Status:Z9=shipped", ORDERS, ["S1 shipped"]),
    ],
    ids=range(6),
)
async def test_a_word_that_is_not_understood_is_a_question(importer, content, flag, query, expected):
    assert "row " in await importer.following(f"--value '{flag}'", content)
    assert await importer.rows(query) == expected


async def test_the_worst_of_a_stock_rows_states_holds_and_a_products_status_is_none(importer):
    await importer(
        "货号,数量,库存状态,质检状态,状态,是否冻结\nA1,1,可用,合格,停用,否\nB2,2,可用,待验,启用,否\n"
        "C3,3,残次,待验,启用,否\nD4,4,可用,合格,启用,是\n"
    )
    assert await importer.stock("sku_code, stock_type") == ["A1 good", "B2 frozen", "C3 damaged", "D4 frozen"]


async def test_places_that_hold_no_stock_are_left_out_though_the_total_has_them(importer):
    report = await importer(
        "SKU,Location,Location type,Qty\nA1,WH/Stock,Internal,7\nA1,Partners/Customers,,30\nA1,报废仓,,2\n"
        "A1,Line 4,Production,1\nTotal,,,40\n"
    )
    assert await importer.stock() == ["A1 7"]
    assert "3, 4, 5" in report.plan.sheets[0].left_out[-1]


async def test_moves_between_places_get_their_type_and_sign_from_their_ends(importer):
    rows = ["Partners/Vendors,WH/In,9", "WH/In,WH/A,8", "WH/A,Partners/Customers,3", "WH/A,Virtual Locations/Scrap,1"]
    await importer("Date,Product,From,To,Quantity\n" + "".join(f"2026-05-01,[A1] Tea,{row}\n" for row in rows))
    assert await importer.rows("SELECT location_code, type, change_qty FROM inventory_movements") == [
        "WH/A adjustment -1",
        "WH/A shipment -3",
        "WH/A transfer 8",
        "WH/In receipt 9",
        "WH/In transfer -8",
    ]


@pytest.mark.parametrize(
    "ledger",
    [
        "Entry Date,Time of Entry,Material,Movement type,Qty\n{0},101,9\n{0},102,2\n{0},Z51 scrapping,1\n",
        "日期,时间,货号,单据类型,方向,数量\n{0},委外加工入库单,入,9\n{0},采购退货单,出,2\n{0},库存盘点单,出,1\n",
    ],
    ids=range(2),
)
async def test_unsigned_movements_take_their_direction_from_their_type_or_its_column(importer, ledger):
    await importer(ledger.format("2026-05-01,13:30:00,A1"), timezone="UTC")
    assert await importer.rows(MOVES) == ["adjustment -1", "receipt -2", "receipt 9"]
    assert await importer.rows("SELECT DISTINCT occurred_at FROM inventory_movements") == ["2026-05-01 13:30:00+00:00"]


async def test_movements_with_no_direction_at_all_are_asked_about(importer):
    await importer.following("--column 'Qty=out_qty'", "Date,SKU,Qty\n2026-05-01,A1,4\n", "ledger.csv")
    assert await importer.rows(MOVES) == ["- -4"]


async def test_a_shops_orders(importer):
    await importer(
        "Name,Financial Status,Fulfillment Status,Cancelled at,Lineitem quantity,Lineitem name,Lineitem sku,Location\n"
        "#1,paid,partial,,1,Tea,A1,\n#1,,,,2,Cup,B2,\n#2,paid,fulfilled,,3,Tea,A1,Till\n"
        "#3,refunded,unfulfilled,2026-05-02 10:00:00 +0000,4,Tea,A1,\n#3,,,,5,Cup,B2,\n"
    )
    assert await importer.rows(ORDERS) == ["#1 pending", "#2 shipped", "#3 cancelled"]
    assert await importer.rows("SELECT warehouse_code FROM warehouses") == ["MAIN"]


async def test_drafts_are_no_orders_and_an_order_is_open_while_a_line_is(importer):
    await importer(
        "SO,Status,SKU,Qty\nS1,Draft,A1,1\n,,B2,2\nS2,Shipped,A1,3\nS2,Open,B2,4\nS3,Cancelled,A1,5\nS3,Shipped,B2,6\n"
    )
    assert await importer.rows(ORDERS) == ["S2 pending", "S3 shipped"]
    assert await importer.rows("SELECT ordered_qty FROM outbound_order_lines") == ["3", "4", "6"]


async def test_a_shops_variants_take_their_products_name(importer):
    await importer(
        "Handle,Title,Option1 Value,Option2 Value,Variant SKU,Variant Inventory Qty,Image Src\n"
        "mug,Mug,Default Title,,,6,a\ntee,Tee,Red,S,,1,b\ntee,,Red,M,T-2,3,\ntee,,,,,,c\n"
    )
    query = "SELECT name, spec, quantity FROM products LEFT JOIN inventory USING (sku_code)"
    assert await importer.rows(query) == ["Mug - 6", "Tee Red / M 3", "Tee Red / S 1"]


@pytest.mark.parametrize(
    ("head", "flags"),
    [
        ("SKU,Price,Leeds Depot,Kiosk", "--column 'Kiosk=site'"),
        ("SKU,Price,Leeds Depot,Kiosk,Total", None),
        ("SKU,Price,Leeds,Kiosk", "--column 'Leeds=site' --column 'Kiosk=site' --table inventory"),
        ("SKU,Price,On hand Leeds,On hand Kiosk", "--column 'On hand Leeds=site' --column 'On hand Kiosk=site'"),
    ],
    ids=range(4),
)
async def test_a_column_for_each_site_loses_none(importer, head, flags):
    content = f"{head}\nA1,9,50,4,54\nB2,9,65,,65\n" if "Total" in head else f"{head}\nA1,9,50,4\nB2,9,65,\n"
    await (importer.following(flags, content) if flags else importer(content))
    assert await importer.stock("left(warehouse_code, 5), quantity") == ["Kiosk 4", "Leeds 50", "Leeds 65"]


@pytest.mark.parametrize(("name", "header"), [("export.csv", "Bestand"), ("products.csv", "Stock (all)x")])
async def test_a_file_that_would_load_no_stock_says_so(importer, name, header):
    flags = f"--column '{header}=quantity' --table inventory"
    assert "no stock would be loaded" in await importer.following(flags, f"SKU,Name,{header}\nA1,Tea,5\n", name)
    assert await importer.stock() == ["A1 5"]


async def test_what_is_available_is_on_hand_only_with_what_is_locked_or_on_someones_word(importer):
    assert "includes what is reserved" in await importer.refusal("SKU,Available\nA1,5\n")
    await importer("SKU,Available,Reserved\nA1,5,2\n")
    assert await importer.stock("quantity, locked_qty") == ["7 2"]


async def test_placeholder_dates_are_no_expiry(importer):
    days = ["1900-01-01", "1899-12-30", "1970-01-01", "1/0/1900", "0", "9999-12-31", "2099-12-31", "2019-06-30"]
    await importer("SKU,Expiry,Qty\n" + "".join(f"P{n},{day},1\n" for n, day in enumerate(days)))
    assert await importer.stock("expires_on") == [*"-------", "2019-06-30"]


async def test_a_blank_quantity_is_not_known_until_a_file_has_one(importer):
    query = "SELECT sku_code FROM products WHERE is_uncounted"
    await importer("SKU,Qty\nA1,\nB2,5\nC3,0\n")
    assert await importer.rows(query) == ["A1"]
    await importer("SKU,Qty\nA1,1\nB2,5\nC3,0\n")
    assert await importer.rows(query) == []
    assert "row 2" in await importer.following("--answer 'blanks=zero'", "SKU,Qty\nA1,\nB2,5\nC3,0\n")
    assert (await importer.stock(), await importer.rows(query)) == (["A1 0", "B2 5", "C3 0"], [])


@pytest.mark.parametrize(
    "content",
    [
        "SKU,Bin,Qty,Safety stock\nA1,X-1,120,20\nB2,300,25\nC3,X-3,80,10\n",
        "SKU,Qty,Reserved,Safety stock\nA1,120,0,20\nB2,300,25\nC3,80,1,10\n",
        "SKU,Qty,Reserved\nA1,120,\nB2,1,300,\nC3,80,1\n",
        "SKU,Qty,Note\nA1,120\nB2,1,300\nC3,80\n",
        "SKU,Qty,Name,Bin,Note\nA1,1,Tea,X-1,\nB2,2,Cup, tall,X-2,\nC3,3,Pot,X-3,\n",
        "SKU,Qty,Bin\nA1,120,X-1\nB2,30",
    ],
    ids=range(6),
)
async def test_cells_that_may_stand_under_the_wrong_headers_are_refused_with_their_row(importer, content):
    assert "export.csv, row 3" in await importer.refusal(content)


@pytest.mark.parametrize(
    "content",
    [
        "SKU,Name,Qty,Note\nA1,Tea,120,dry\nB2,Cup,300\nC3,Pot,80,\n",
        "SKU,Qty,Reserved,Safety stock\nA1,120\nB2,300,25\nC3,80,1,10\n",
        "SKU,Qty\nA1,120,\nB2,300\nC3,80,,\n",
        "SKU,Qty,Reserved\nA1,120,100\nB2,300,200\nC3,80,0\n",
    ],
    ids=range(4),
)
async def test_rows_that_can_be_read_in_one_way_only_are(importer, content):
    await importer(content)
    assert await importer.stock() == ["A1 120", "B2 300", "C3 80"]


async def test_a_total_that_disagrees_is_asked_about_for_each_file(importer):
    content = "SKU,Qty\nA1,5\nB2,1\nSubtotal,6\nTotal,9\n"
    assert "total of 9, and the rows add up to 6" in await importer.following("--answer 'total=ignore'", content)
    assert "row 5" in await importer.refusal(content)
    await importer("SKU,Qty\nA1,3.33\nB2,3.33\nTotal,6.67\n")


async def test_a_part_of_the_rows_above_is_no_row(importer):
    await importer("Name,Qty\nTea,10\nof which damaged,2\nCup,20\n其中待退货,4\n")
    assert await importer.stock() == ["Cup 20", "Tea 10"]


async def test_stock_that_is_listed_twice_is_asked_about(importer):
    await importer.following("--answer 'repeats=once'", "SKU,Qty\n" + "A1,5\nB2,7\n" * 2)
    assert await importer.stock() == ["A1 5", "B2 7"]
    assert "second header" in await importer.refusal("Item,Qty\nA1,5\nB2,7\n\nItem,Qty\nA1,4\nB2,9\n")
    await importer("Code,Qty\n" + "A1,1\nB2,1\n" * 5)


@pytest.mark.parametrize("ending", ["xlsx", "xls"])
async def test_a_number_that_a_workbook_shows_with_zeros_is_that_code(importer, ending):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in ([], [None, "SKU", "Qty"], [None, 17, 5], [None, 17, 6]):
        book.active.append(row)
    book.active["B3"].number_format = book.active["C3"].number_format = "0000"
    book.save(saved)
    await importer(saved.getvalue() if ending == "xlsx" else Path(__file__).with_name("padded.xls"), "stock.xlsx")
    assert await importer.stock() == ["0017 5", "17 6"]


@pytest.mark.parametrize(
    ("number", "number_format", "text"),
    [(123456, "0000", "123456"), (1234, "000\\-000", "001-234"), (7, '"P"000', "P007"), (7, "0.00", None)],
)
def test_formats_of_codes(number, number_format, text):
    assert shown(number, number_format) == text


async def test_an_unknown_column_of_codes_may_tell_products_of_one_name_apart(importer):
    await importer.following("--column 'Maker code=sku_code'", "Maker code,Name,Qty\nX1,Switch,2\nX2,Switch,6\n")
    assert await importer.stock() == ["X1 2", "X2 6"]


async def test_two_unknown_columns_that_take_turns_are_offered_as_in_and_out(importer):
    ledger = "Date,Movement type,SKU,Zugang,Abgang\n2026-05-01,Purchase,A1,9,0\n2026-05-02,Sale,A1,,2\n"
    await importer.following("--column 'Zugang=in_qty' --column 'Abgang=out_qty'", ledger)
    assert await importer.rows(MOVES) == ["receipt 9", "shipment -2"]


async def test_what_is_on_its_way_makes_stock_no_ledger(importer):
    await importer("SKU,Created on,On hand,Incoming,Outgoing\nA1,2026-05-01,9,3,2\n")
    assert await importer.stock() == ["A1 9"]


async def test_rows_of_one_name_and_place_that_differ_in_words_may_be_variants(importer):
    await importer.following("--column 'Bottle=spec'", "Name,Bottle,Worth,Qty\nRum,750ml,9,2\nRum,375ml,5,6\n")
    assert await importer.stock() == ["Rum 375ml 6", "Rum 750ml 2"]


async def test_a_status_under_any_header_is_asked_about(importer):
    await importer.following("--value 'Outcome:Rejected=damaged'", "SKU,Qty,Outcome\nA1,5,Fine\nB2,1,Rejected\n")
    assert await importer.stock("sku_code, stock_type") == ["A1 good", "B2 damaged"]


@pytest.mark.parametrize("header", ["sold_at", "Invoice date"])
async def test_a_list_of_sales_or_an_invoice_is_not_taken_for_stock(importer, header):
    assert "that of a document" in await importer.refusal(f"SKU,Qty,{header}\nA1,5,2026-05-01\n")
    await importer(f"SKU,Qty,Last {header}\nA1,5,2026-05-01\n")


async def test_what_was_written_off_in_a_period_is_no_part_of_its_closing_stock(importer):
    await importer("SKU,Opening stock,Damaged,Closing stock\nA1,9,2,7\n")
    assert await importer.stock("stock_type, quantity") == ["good 7"]


@pytest.mark.parametrize("remark", ["重复登记，作废", "keyed twice by Jo"])
async def test_a_remark_that_disowns_its_row_is_asked_about(importer, remark):
    rows = f"2026-05-04,out,A1,5,void fill\n2026-05-04,out,A1,5,{remark}\n2026-05-05,in,A1,9,未作废\n"
    said = shlex.quote(f"Notes:{remark}=void")
    await importer.following(f"--value {said}", "Date,Type,SKU,Qty,Notes\n" + rows)
    assert await importer.rows("SELECT change_qty FROM inventory_movements") == ["-5", "9"]


async def test_the_condition_of_a_ledgers_goods_is_no_status_of_its_documents(importer):
    await importer("Date,Type,SKU,Qty,Condition\n2026-05-04,in,A1,5,New\n2026-05-05,out,A1,2,SELLABLE\n")
    assert await importer.rows("SELECT change_qty FROM inventory_movements") == ["-2", "5"]


async def test_full_rows_under_the_last_groups_heading_are_no_notes(importer):
    groups = "WH/A (3),,6\nWH/A,Oak desk,1\nWH/A,Chair,2\nWH/A,Lamp,3\nWH/B (2),,9\nWH/B,Mat,4\nWH/B,Tray,5\n"
    await importer("Location,Product,Quantity\n" + groups)
    assert await importer.rows("SELECT sum(quantity) FROM inventory") == ["15"]
