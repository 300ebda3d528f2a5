"""Files in the style of other systems' exports. They are model-written, not taken from those systems."""

import pytest

STYLES = {
    "odoo": "Location,Product,Lot/Serial Number,Quantity,Reserved Quantity,Unit of Measure\nX,[A1] Tea,,12,2,Units",
    "erpnext": "Item,Item Name,Warehouse,Stock UOM,Opening Qty,In Qty,Out Qty,Balance Qty,Balance Value,"
    "Reserved Stock\nA1,Tea,MAIN,Nos,1,20,9,12,99,2",
    "zoho": "Item ID,Item Name,SKU,Status,Opening Stock,Stock On Hand,Committed Stock\n900,Tea,A1,Active,5,12,2",
    "shopify": "Handle,Title,SKU,Location,Bin name,Committed (not editable),Available (not editable),On hand (current),"
    "On hand (new)\ntea,Tea,A1,MAIN,X,2,10,12,",
    "netsuite": "Item,Description,Location,Bin Number,On Hand,Available\nA1,Tea,MAIN,X,12,10",
    "greaterwms": "goods_code,goods_desc,goods_qty,onhand_stock,can_order_stock,ordered_stock\nA1,Tea,40,12,10,2",
    "kingdee": "物料编码,物料名称,规格型号,仓库名称,库存主单位,库存量(主单位),可用量(主单位),库存状态\n"
    "A1,Tea,,MAIN,个,12,10,可用",
    "yonyou": "仓库编码,仓库名称,存货编码,存货名称,主计量单位,现存数量,可用数量\nMAIN,总仓,A1,Tea,个,12,10",
    "guanjiapo": "行号,商品编号,商品全名,库存数量,成本均价,库存金额,锁定数量\n1,A1,Tea,12,3,36,2",
    "wangdiantong": "商家编码,货品编号,货品名称,规格名称,仓库,库存量,可发库存\nA1,SPU9,Tea,,MAIN,12,10",
    "jushuitan": "款式编码,商品编码,商品名称,主仓实际库存,订单占有数,可用数\nS9,A1,Tea,12,2,10",
    "woocommerce": "ID,SKU,Name,In stock?,Stock,Reserved\n7,A1,Tea,1,12,2",
    "a yes before the figure": "SKU,Name,In Stock,Qty,Reserved\nA1,Tea,Yes,12,2",
    "dynamics": "Item number,Product name,Physical inventory,Physical reserved,Available physical\nA1,Tea,12,2,10",
    "traditional characters": "料號,商品名稱,倉庫,庫存數量,Reserved\nA1,Tea,MAIN,12,2",
    "paths": "product_id/id,Product/Name,Warehouse/Name,Actual Quantity,Reserved\nA1,Tea,MAIN,'12,2",
    "money beside units": "SKU,Name,Amount,Pcs,Reserved\nA1,Tea,99,12,2",
    "an amount with a unit": "SKU,Label,Amount,Reserved\nA1,Tea,12 Packs,2",
    "two languages": "商品编码 SKU,品名 Name,数量 Qty,锁定数量 Locked\nA1,Tea,12,2",
}


@pytest.mark.parametrize("style", STYLES)
async def test_an_export_needs_no_flags(importer, style):
    await importer(STYLES[style])
    query = "SELECT warehouse_code, sku_code, name, quantity, locked_qty FROM inventory JOIN products USING (sku_code)"
    assert await importer.rows(query) == ["MAIN A1 Tea 12 2"]


async def test_a_locations_name_beside_its_code_is_no_warehouse(importer):
    await importer("SKU,Location Code,Location Name,Qty\nA1,X,Top shelf,1\nA1,Y,Floor,2")
    assert await importer.stock("warehouse_code, location_code") == ["MAIN X", "MAIN Y"]


async def test_a_ledger_with_an_opening_row_and_a_type_that_goes_any_way(importer):
    head = "Date of movement,Item,Warehouse,In Qty,Out Qty,Balance Qty,Voucher Type\n,Opening,,,,6,\n"
    await importer(head + "2026-05-01,A1,W,0,-2,4,Stock Entry\n2026-05-02,A1,W,0,-1,3,Sales Invoice\n")
    assert await importer.rows("SELECT type, change_qty FROM inventory_movements") == ["- -2", "shipment -1"]


async def test_a_column_of_ones_and_zeros_is_not_taken_over_one_of_figures(importer):
    assert "--column 'Qty=quantity'" in await importer.refusal("SKU,In Stock,Qty\nA1,1,12\nB2,0,0")


async def test_columns_of_blocked_stock_add_to_good_stock_and_are_part_of_a_total(importer):
    columns = "warehouse_code, stock_type, quantity"
    await importer("Material,Plant,Storage Location,Unrestricted,Quality Inspection,Blocked\n0042,1000,0001,10,1,2")
    assert await importer.stock(columns) == ["1000 frozen 3", "1000 good 10"]
    await importer("SKU,On hand,Damaged\n0042,10,2")
    assert await importer.stock(columns) == ["1000 damaged 2", "1000 good 8"]


async def test_a_product_without_a_code_is_found_by_its_name_or_named_so(importer):
    await importer("Code,Name\nA1,Tea\n")
    await importer("品名,规格,数量\nTea,,5\n杯,大,1\n杯,小,2\n")
    assert await importer.stock() == ["A1 5", "杯 大 1", "杯 小 2"]


async def test_a_ledger_without_signs_or_ids_is_the_same_twice(importer):
    ledger = "日期,业务类型,商品编码,数量\n2026-05-01,采购入库,A1,10\n2026-05-02,销售出库,A1,3\n2026-05-03,盘亏,A1,1\n"
    for _ in range(2):
        await importer(ledger)
        moves = await importer.rows("SELECT movement_id, type, change_qty FROM inventory_movements")
        assert moves == ["1 receipt 10", "2 shipment -3", "3 adjustment -1"]


async def test_receipts_and_shipments_exported_apart_both_stay(importer):
    for kind in ("receipt", "shipment"):
        await importer(f"Date,Type,SKU,Qty\n2026-05-01,{kind},A1,4\n")
    assert await importer.rows("SELECT change_qty FROM inventory_movements") == ["-4", "4"]


async def test_one_file_of_orders_with_their_lines(importer):
    orders = "Order No,Customer,Status,SKU,Qty\nS1,Cafe,Shipped,A1,2\nS1,Cafe,Shipped,B2,3\nS2,Inn,Open,A1,1\n"
    for _ in range(2):
        await importer(orders)
    heads = await importer.rows("SELECT order_no, partner_code, warehouse_code, status FROM outbound_orders")
    assert heads == ["S1 Cafe MAIN shipped", "S2 Inn MAIN pending"]
    lines = await importer.rows("SELECT order_no, line_no, ordered_qty FROM outbound_order_lines")
    assert lines == ["S1 1 2", "S1 2 3", "S2 1 1"]


async def test_orders_that_could_go_either_way_need_the_table(importer):
    assert "--table" in await importer.refusal("Order No,Status\nS1,Open\n")
    await importer("Order No,Status\nS1,Open\n", table="inbound_orders")
    assert await importer.rows("SELECT order_no FROM inbound_orders") == ["S1"]


async def test_a_product_list_that_names_suppliers_is_still_one(importer):
    report = await importer("SKU,Name,Supplier,Created\nA1,Tea,Hill,2026-01-31\n")
    assert report.sheets[0].table == "products"


async def test_dated_quantities_that_could_be_stock_or_movements_need_the_table(importer):
    assert "inventory_movements or inventory" in await importer.refusal("日期,单号,商品编码,数量\n2026-05-01,D1,A1,4\n")


async def test_prices_show_the_mark_of_thousands_and_never_make_a_fraction(importer):
    assert "two ways" in await importer.refusal("SKU;Qty;Price\nA1;112;3,40\nB2;5,320;0,22\n")
    assert "two ways" in await importer.refusal("SKU;Qty;Price\nB2;5.320;0,22\n")
    await importer("SKU;Qty;Price\nA1;112;3,40\nB2;5.320;0,22\n")
    assert await importer.stock() == ["A1 112", "B2 5320"]


async def test_two_warehouses_of_one_site_stay_apart(importer):
    await importer("Item number,Site,Warehouse,Physical inventory\nA1,1,11,5\nA1,1,12,7\n")
    assert await importer.stock("warehouse_code, quantity") == ["11 5", "12 7"]


async def test_a_list_of_suppliers_needs_no_codes(importer):
    await importer("Supplier,Lead time\nBrook Glass,2 weeks\n", "suppliers.csv")
    assert await importer.rows("SELECT partner_code FROM partners") == ["Brook Glass"]


@pytest.mark.parametrize(
    ("content", "query"),
    [
        ("名称,现有数量\n纸箱,5\n", "quantity FROM inventory"),
        ("SKU,实际总量,可用量,次品量\nA1,7,5,2\n", "quantity FROM inventory WHERE stock_type = 'good'"),
        ("Material,MvT,Pstng Date,Qty in UnE\nA1,101,21.05.2026,5\n", "change_qty FROM inventory_movements"),
        ("Date,Product,From,To,Demand\n2026-05-04,Desk,Vendors,WH/Stock,5\n", "change_qty FROM inventory_movements"),
        ("子订单编号,主订单编号,商家编码,购买数量\n6,5,A1,2\n", "order_no FROM outbound_orders"),
    ],
    ids=range(5),
)
async def test_headers_as_systems_shorten_and_vary_them(importer, content, query):
    await importer(content)
    assert await importer.rows(f"SELECT {query}") == ["5"]
