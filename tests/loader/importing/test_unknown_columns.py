"""A column that is not recognised, and would change the result, is asked about."""

import pytest


@pytest.mark.parametrize(
    ("header", "codes"), [("Kennung", ("KT-10", "KT-11")), ("Our ref no", ("17", "31")), ("内部号", ("0017", "0031"))]
)
async def test_names_do_not_serve_as_codes_beside_a_column_of_one_code_for_each(importer, header, codes):
    content = f"{header},Name,Bin,Qty\n{codes[0]},Tea,X,1\n{codes[0]},Tea,Y,2\n{codes[1]},Cup,X,4\n"
    await importer.following(f"--column '{header}=sku_code'", content)
    assert await importer.stock() == [f"{codes[0]} 1", f"{codes[0]} 2", f"{codes[1]} 4"]


async def test_the_column_may_be_no_code_after_all_and_is_then_not_asked_about_again(importer):
    content = "Name,Where,Qty\nTea,A-01,1\nCup,A-02,2\n"
    await importer.following("--column 'Where=own'", content)
    await importer(content)
    assert await importer.stock() == ["Cup 2", "Tea 1"]


async def test_row_numbers_prices_sizes_and_dates_are_no_codes(importer):
    await importer(
        "No.,Name,Retail,Net,Checked,PO number,Qty\n1,Tea,1250.00,250g,2026-05-01,PO-10,1\n"
        "2,Cup,1399.50,1000ml,2026-05-02,PO-11,2\n",
        table="inventory",
    )
    assert await importer.stock() == ["Cup 2", "Tea 1"]


async def test_a_retail_barcode_is_the_code_of_a_new_product_that_has_it_alone(importer):
    await importer("Name,Qty\nPot,9\n")
    await importer(
        "Name,Barcode,Bin,Qty\nTea,20000011,X,1\nCup,00000000,X,2\nMug,00000000,X,4\nJar,20000028,X,8\nJar,,Y,7\n"
        "Pot,20000035,X,9\n",
        replace=True,
    )
    assert await importer.stock() == ["20000011 1", "Cup 2", "Jar 7", "Jar 8", "Mug 4", "Pot 9"]


async def test_orders_are_not_all_taken_as_open_beside_a_column_of_what_is_done(importer):
    content = "SO number,SKU,Ordered,Gone,Price,Status\nS1,A1,5,5,5,Approved\nS2,A1,4,0,3,Approved\n"
    await importer.following("--column 'Gone=shipped_qty'", content)
    assert await importer.rows("SELECT order_no, status FROM outbound_orders") == ["S1 shipped", "S2 pending"]


async def test_orders_whose_status_says_how_far_they_are_need_no_such_column(importer):
    await importer("SO number,SKU,Ordered,Gone,Status\nS1,A1,5,5,Shipped\nS2,A1,4,0,Open\n")
    assert await importer.rows("SELECT order_no, status FROM outbound_orders") == ["S1 shipped", "S2 pending"]


async def test_rows_that_go_in_and_out_are_not_summed_as_stock_for_want_of_a_readable_date(importer):
    content = "Date,SKU,Way,Qty\n5/4,A1,in,9\n5/5,A1,out,2\n"
    assert "--table inventory_movements" in await importer.refusal(content)
    assert "row 2, column Date: '5/4' is not a date" in await importer.refusal(content, table="inventory_movements")


async def test_a_chinese_header_may_shorten_its_word_for_quantity(importer):
    await importer("货号,现存数,冻结数\nA1,12,2\n")
    assert await importer.stock("stock_type, quantity") == ["frozen 2", "good 10"]


async def test_stock_in_further_stores_is_asked_about_and_may_be_on_hand_besides(importer):
    content = "商品编码,主仓实际库存,锁定数,退货仓库存,残品仓库存,在途库存\nA1,10,4,2,1,50\nA2,0,0,3,0,0\n"
    flags = "--column '主仓实际库存=good_qty' --column '退货仓库存=frozen_qty' --column '残品仓库存=damaged_qty'"
    await importer.following(flags, content)
    held = await importer.rows("SELECT sku_code, stock_type, quantity FROM inventory WHERE quantity > 0")
    assert held == ["A1 damaged 1", "A1 frozen 2", "A1 good 10", "A2 frozen 3"]
    assert await importer.rows("SELECT sum(locked_qty) FROM inventory") == ["4"]


async def test_further_stock_may_be_other_warehouses(importer):
    content = "SKU,Shop on hand,Van stock\nA1,10,2\nA2,5,3\n"
    await importer.following("--column 'Shop on hand=site' --column 'Van stock=site'", content)
    assert await importer.stock("warehouse_code, quantity") == ["Shop 10", "Shop 5", "Van 2", "Van 3"]


async def test_further_stock_may_be_counted_in_the_quantity_and_is_then_not_asked_about_again(importer):
    content = "SKU,On hand,Showroom stock\nA1,10,2\nA2,5,0\n"
    await importer.following("--column 'Showroom stock=own'", content)
    await importer(content)
    assert await importer.stock() == ["A1 10", "A2 5"]


@pytest.mark.parametrize(
    "others", ["Front stock,Back stock", "Opening stock,Stock value", "Stock in,Stock out", "上月库存,库存周转"]
)
async def test_parts_that_add_up_and_figures_of_another_kind_are_no_further_stock(importer, others):
    figures = ("4,6", "5,0") if others.startswith("Front") else ("7,8", "1,2")
    await importer(f"SKU,On hand,{others}\nA1,10,{figures[0]}\nA2,5,{figures[1]}\n")
    assert await importer.stock() == ["A1 10", "A2 5"]


async def test_a_location_named_like_a_warehouse_is_one_beside_bins_that_are_all_blank(importer):
    await importer("SKU,Location,Bin name,On hand\nA1,York Depot,,4\nA1,High Street,,1\n")
    assert await importer.stock("warehouse_code, quantity") == ["High Street 1", "York Depot 4"]
