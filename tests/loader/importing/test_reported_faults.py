"""Faults that users of other inventory systems have reported, each followed from the file to the answer."""

from datetime import datetime

import pytest

from stockwise_shared._internal.spreadsheets import sheets
from tests.fixtures.executor import Executor

NOW = datetime.fromisoformat("2026-05-20T09:00:00+08:00")


@pytest.fixture
async def ask(importer, keys):
    async with Executor(importer.database, keys, now=NOW) as executor:

        async def ask(tool="queryInventory", **arguments):
            result = await executor.call(tool, **arguments)
            assert result.code == 0, result.message
            return result

        yield ask


async def test_codes_keep_their_zeros(importer):
    await importer('SKU,Lot,Qty\n0017,007,1\n17,7,2\n90.750,1.10,3\n"=""0042""",,4\n')
    assert await importer.stock("sku_code, batch_no") == ["0017 007", "0042 -", "17 7", "90.750 1.10"]


async def test_a_code_that_a_spreadsheet_rounded_is_refused_with_its_row(importer):
    assert "row 3, column SKU: '6.9E+12'" in await importer.refusal("SKU,Qty\nA1,1\n6.9E+12,1\n")


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("gbk", "茉莉花茶"),
        ("utf-16", "茉莉花茶"),
        ("utf-8-sig", "茉莉花茶"),
        ("cp1252", "Crème brûlée"),
        ("utf-8", "Zoë Pîrî-Façmônö"),
    ],
)
async def test_the_usual_encodings_need_no_flag(importer, encoding, name):
    await importer(f"SKU,Name,Qty\nA1,{name},5\n".encode(encoding))
    assert await importer.rows("SELECT name FROM products") == [name]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-16"])
@pytest.mark.parametrize("shift", range(3))
def test_a_long_files_encoding_shows_wherever_its_sample_ends(tmp_path, monkeypatch, encoding, shift):
    monkeypatch.setattr(sheets, "_ENCODING_SAMPLE", 4096)
    path = tmp_path / "stock.csv"
    path.write_text("1" * shift + "\n货号,品名\n" + "A1,上海茉莉花茶礼盒装\n" * 500, encoding)
    (sheet,) = sheets.sheets_in(path, None, None, bool)
    assert list(sheet.rows())[-1] == ["A1", "上海茉莉花茶礼盒装"]


async def test_another_encoding_is_named(importer):
    saved = "商品名,数量\nねじ,5\n".encode("shift_jis")
    assert "--encoding" in await importer.refusal(saved)
    await importer(saved, encoding="shift_jis")
    assert await importer.rows("SELECT name FROM products") == ["ねじ"]


async def test_big5_shows_by_its_headers(importer):
    await importer("料號,品名,庫別,庫存數量\nA1,螺絲,東倉,5\nA2,墊圈,西倉,6\n合計,,,11\n".encode("big5"))
    assert await importer.stock("warehouse_code, sku_code, quantity") == ["東倉 A1 5", "西倉 A2 6"]


@pytest.mark.parametrize("name", ["螺丝", "大米", "纸巾", "可乐", "电池", "毛巾", "花生油", "白砂糖"])
def test_a_few_words_of_gbk_are_not_taken_for_big5(tmp_path, name):
    path = tmp_path / "stock.csv"
    path.write_text(f"SKU,Name,Qty\nA1,{name},5\n", "gbk")
    (sheet,) = sheets.sheets_in(path, None, None, bool)
    assert list(sheet.rows())[-1] == ["A1", name, "5"]


@pytest.mark.parametrize(("other", "day"), [("25/12/2027", "2027-04-03"), ("12/25/2027", "2027-03-04")])
async def test_a_columns_own_values_decide_day_and_month(importer, other, day):
    await importer(f"SKU,Expiry,Qty\nA1,03/04/2027,1\nB2,{other},1\n")
    assert await importer.stock("expires_on") == [day, "2027-12-25"]


async def test_dates_that_nothing_decides_ask_for_their_order(importer):
    content = "SKU,Expiry,Qty\nA1,01/01/2027,1\nB2,03/04/2027,1\n"
    message = await importer.refusal(content)
    assert "row 3" in message and "2027-04-03: --date-order dmy" in message
    await importer(content, date_order="mdy")
    assert await importer.stock("expires_on") == ["2027-01-01", "2027-03-04"]
    assert "row 3" in await importer.refusal("SKU,Expiry,Qty\nA1,25/12/2027,1\nB2,12/25/2027,1\n")


async def test_a_serial_number_is_its_date(importer):
    await importer("SKU,Expiry,Qty\nA1,45292,1\n")
    assert await importer.stock("expires_on") == ["2024-01-01"]


@pytest.mark.parametrize(("offset", "flags"), [("", {"timezone": "Asia/Shanghai"}), ("+08:00", {})])
async def test_a_move_after_midnight_belongs_to_its_local_day(importer, ask, offset, flags):
    ledger = f"Time,Type,SKU,Qty\n2026-05-19 23:30{offset},receipt,A1,3\n2026-05-20 00:30{offset},receipt,A1,40\n"
    await importer(ledger, **flags)
    assert (await ask("queryStockMovements", date_from="2026-05-20", date_to="2026-05-20")).data["units_in"] == 40


async def test_held_stock_is_on_hand_and_not_available(importer, ask):
    await importer("Bin,Status\nX,On hold\nY,Active\n")
    await importer("SKU,Bin,Qty\nA1,X,5\nA1,Y,2\n")
    data = (await ask(sku="A1")).data
    assert (data["on_hand"], data["available"]) == (7, 2)


async def test_an_expired_batch_is_not_available(importer, ask):
    await importer("SKU,Lot,Expiry,Qty\nA1,old,2026-05-19,5\nA1,last day,2026-05-20,2\n", timezone="Asia/Shanghai")
    data = (await ask(sku="A1")).data
    assert (data["on_hand"], data["available"]) == (7, 2)


async def test_fractions_leave_no_residue(importer, ask):
    await importer("SKU,Qty\nA1,0.1\nA1,0.2\n")
    assert await importer.stock() == ["A1 0.3"]
    assert "0.3 " in (await ask(sku="A1")).message


async def test_negative_stock_is_kept_summed_and_flagged(importer, ask):
    report = await importer("SKU,Bin,Qty\nA1,X,-3\nA1,Y,10\n")
    assert "below zero" in report.warnings[0]
    data = (await ask(sku="A1")).data
    assert (data["on_hand"], data["negative"]) == (7, -3)


async def test_the_same_file_twice_gives_the_same_stock(importer):
    content = "SKU,Name,Bin,Lot,Qty,Reserved\nA1,Tea,X,,5,1\nA1,Chai,,L1,6,0\n"
    await importer(content)
    once = await importer.stock("*"), await importer.rows("SELECT * FROM products")
    await importer(content)
    assert (await importer.stock("*"), await importer.rows("SELECT * FROM products")) == once
    assert await importer.rows("SELECT sum(quantity) FROM inventory") == ["11"]


async def test_a_blank_quantity_is_neither_out_of_stock_nor_low(importer, ask):
    await importer("SKU,Qty,Safety stock\nCAP,,2\nMUG,5,2\nPEN,0,2\n")
    for level in ("out_of_stock", "below_safety"):
        assert (await ask("findLowStock", level=level)).data["products"] == 1
