"""What reads as one thing and is another: a note as a product, stock as orders, a second site as the first."""

import pytest

CODED = "SKU,Name,Qty\nA1,Tea,10\nB2,Cup,20\n"
NAMED = "Name,Qty\nTea,10\nCup,20\n"
TOTAL = "SELECT sum(quantity) FROM inventory"


@pytest.mark.parametrize(
    "end",
    [
        "\nCounted by,J,\nPallets in yard,,14\n",
        "Total,,30\nPallets in yard,,14\n",
        ",,\n另有托盘在外,,14\n待退供应商,,2\n",
    ],
    ids=range(3),
)
async def test_words_that_stand_apart_under_a_column_of_codes_are_left_out_and_listed(importer, end):
    (sheet,) = (await importer(CODED + end)).plan.sheets
    assert any("remark" in line for line in sheet.left_out)
    assert await importer.stock() == ["A1 10", "B2 20"]
    assert await importer.rows("SELECT sku_code FROM products") == ["A1", "B2"]


@pytest.mark.parametrize(
    "content",
    [
        CODED + "On loan,,4\n",
        CODED + ",Pallets,4\n",
        CODED + "备注,托盘,4\n",
        CODED + "\nPallets,,4\n",
        NAMED + "\nPallets,4\n",
        NAMED + "Pallets still out on loan,4\n",
        "品名,单位,数量\n茶,盒,10\n杯,个,20\n托盘,,4\n",
        "SKU,Qty\n" + "".join(f"P{n},0\n" for n in range(5200)) + "A1,30\nOn loan,4\n",
        CODED.replace("B2", "Pallets on loan,,4\nB2"),
        CODED.replace("A1", "上月结转,,4\nA1"),
        "SKU,Qty\nA1,30\nDamaged,4\n",
    ],
    ids=range(11),
)
async def test_a_row_that_may_be_a_note_or_a_product_is_asked_about(importer, content):
    (question,) = (await importer(content, dry_run=True)).plan.questions
    for choice, total in zip(question.choices, ("30", "34"), strict=True):
        await importer(content, **dict(choice.answers))
        assert await importer.rows(TOTAL) == [total]


@pytest.mark.parametrize(
    "content",
    [
        CODED + "\nC3,,4\n",
        CODED + "MISC,Sundries,4\n",
        CODED + "\nGIFT WRAP,,4\nTotal,,34\n",
        "Item,Qty\nGreen tea,10\nCup,20\nV60,4\n",
        NAMED + "Tea pot,4\n",
        NAMED.replace("\n", "\n\n") + "Pot,4\n",
    ],
    ids=range(6),
)
async def test_an_ordinary_last_row_is_no_note(importer, content):
    assert not (await importer(content)).warnings
    assert await importer.rows(TOTAL) == ["34"]


@pytest.mark.parametrize(
    ("content", "table"),
    [
        ("SKU,Supplier,Bin,Purchase order,Qty\nA1,Hill,X,P1,4\nB2,,Y,,2\n", "inventory"),
        ("货号,库位,数量,供应商,采购单号\nA1,X,4,,\nB2,Y,2,甲,P1\n", "inventory"),
        ("SKU,Qty,Reserved,Customer,Sales order\nA1,4,1,Inn,S1\nB2,2,0,,\n", "inventory"),
        ("PO,Supplier,SKU,Qty\n,Hill,A1,4\n", "inventory"),
        ("PO,Supplier,SKU,On hand\nP1,Hill,A1,4\n", "inventory"),
        ("PO,Supplier,SKU,Qty\nP1,Hill,A1,4\n,,B2,2\n", "inbound_order_lines"),
        ("PO,Supplier,SKU,Bin,Qty,Received\nP1,Hill,A1,X,4,1\n", "inbound_order_lines"),
        ("SKU,Qty,PO,ETA\nA1,4,P1,2026-05-01\n", "inbound_order_lines"),
        ("SKU,On hand,Supplier code,Supplier name,Contact,Phone\nA1,4,S1,Hill,u1,1\n", "inventory"),
    ],
    ids=range(9),
)
async def test_the_other_columns_say_whether_an_order_number_makes_it_orders(importer, content, table):
    assert (await importer(content, dry_run=True)).sheets[0].table == table


@pytest.mark.parametrize(
    "content",
    [
        "SKU,Qty,PO\nA1,4,P1\n",
        "SKU,Bin,Qty,Supplier,PO\nA1,X,4,Hill,P1\n",
        "PO,SKU,Category,Bin,Qty\nP1,A1,Food,X,4\n",
        "SKU,On hand,PO,Supplier,Qty ordered\nA1,4,P1,Hill,9\n",
        "SKU,Supplier,PO,Qty\nA1,Hill,P1,4\n",
        "PO,Supplier,SKU,Batch,Expiry,Qty\nP1,Hill,A1,L1,2027-01-31,4\n",
    ],
    ids=range(6),
)
async def test_stock_that_could_be_another_table_is_asked_about(importer, content):
    refusal = await importer.refusal(content)
    assert "--table inventory" in refusal
    await importer(content, table="inventory")
    assert await importer.stock() == ["A1 4"]


async def test_a_files_name_settles_stock_or_orders(importer):
    content = "PO,Supplier,SKU,Qty\nP1,Hill,A1,4\n"
    for name in ("stock_2026-05-01.csv", "库存明细0501.csv"):
        assert "--table inventory" in await importer.refusal(content, name)
    await importer(content, "stock.csv")
    assert await importer.stock() == ["A1 4"]


async def test_barcodes_keep_apart_the_products_of_one_name(importer):
    for _ in range(2):
        await importer("Barcode,Name,Qty\n01,Shirt,1\n02,Shirt,2\n03,Cap,3\n")
        assert await importer.stock() == ["01 1", "02 2", "Cap 3"]


@pytest.mark.parametrize("everywhere", ["All warehouses", "全部仓库"])
async def test_rows_of_all_warehouses_are_no_warehouse_if_they_sum_up_the_others(importer, everywhere):
    content = f"Warehouse,SKU,Qty\nLeeds,A1,5\nYork,A1,7\n{everywhere},A1,"
    assert not (await importer(content + "12")).warnings
    assert await importer.stock("warehouse_code, quantity") == ["Leeds 5", "York 7"]
    assert "row 4" in await importer.following(f"--value 'Warehouse:{everywhere}=skip'", content + "13")
    assert await importer.rows(TOTAL) == ["12"]


@pytest.mark.parametrize("header", ["Warehouse", "Warehouse name"])
async def test_full_width_letters_and_a_stray_full_stop_make_no_new_code(importer, header):
    await importer(f"{header},Bin,SKU,Qty\nLeeds,X-1,A1,1\nＬｅｅｄｓ,Ｘ－２,Ａ１,2\nLeeds.,X-3,A1,3\n")
    assert await importer.stock("warehouse_code, location_code, sku_code") == [f"Leeds X-{n} A1" for n in (1, 2, 3)]


async def test_codes_that_differ_only_in_case_are_told_apart_by_their_names_or_asked_about(importer):
    await importer.following("--answer 'case=same'", "SKU,Qty\nAB1,1\nab1,2\n")
    assert await importer.stock() == ["AB1 3"]
    await importer("SKU,Name,Qty\nAB1,Tea,1\nab1,Cup,2\n")
    assert await importer.stock() == ["AB1 1", "ab1 2"]


async def test_whole_packs_beside_loose_units_are_not_the_stock(importer):
    assert "two units" in await importer.refusal("货号,件数,散数\nA1,3,4\n")
    await importer("货号,箱规,件数,散数,总数\nA1,12,3,4,40\n")
    assert await importer.stock() == ["A1 40"]


@pytest.mark.parametrize("header", ["Qty (on order)", "Stock (£)", "库存（元）", "数量(期初)"])
async def test_brackets_can_say_that_a_figure_is_not_the_stock(importer, header):
    content = f"SKU,{header},Available\nA1,9,4\n"
    await importer.following("--column 'Available=quantity'", content)
    assert await importer.stock() == ["A1 4"]
    await importer(content, columns={header: "quantity"})
    assert await importer.stock() == ["A1 9"]
