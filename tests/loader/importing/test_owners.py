"""Whose each row is, when two owners use one product code and when files come in any order."""

import pytest

SHARED = "Owner,SKU,Name,Bin,Qty\nA,X1,Bolt,L1,100\nB,X1,Nut,L2,40\nB,Y2,Pin,L3,7\n"
LEDGER = "Date,Type,SKU,Qty,Reference\n2026-05-01,receipt,X1,9,N1\n2026-05-02,shipment,X1,2,N1\n"
STOCK = "sku_code, owner_code, quantity"


async def products(importer, columns="name"):
    return await importer.rows(f"SELECT sku_code, owner_code, {columns} FROM products")


async def ledger(importer):
    return await importer.rows("SELECT type, owner_code, change_qty FROM inventory_movements")


async def test_one_code_of_two_owners_is_two_products_with_their_own_stock(importer):
    content = "Owner,SKU,Name,Unit,Qty,Damaged\nA,X1,Bolt,box,100,1\nB,X1,Nut,kg,40,2\n"
    for _ in range(2):
        assert not (await importer(content, warehouse="W")).warnings
        assert await importer.stock() == ["X1 1", "X1 2", "X1 38", "X1 99"]
        assert await importer.rows("SELECT owner_code, sum(quantity) FROM inventory GROUP BY 1") == ["A 100", "B 40"]
        assert await products(importer, "name, aliases, unit") == ["X1 A Bolt - box", "X1 B Nut - kg"]
    assert "both box and kg" in await importer.refusal("Owner,SKU,Unit,Qty\nA,X1,box,1\nA,X1,kg,1\n")
    moves = "Date,Type,Owner,SKU,Unit,Qty\n2026-05-01,receipt,B,X1,{},1\n"
    await importer(moves.format("kg"))
    assert "both box and kg" in await importer.refusal(moves.format("box"))


async def test_a_blank_owner_is_the_codes_only_one_or_else_nobodys(importer):
    report = await importer(SHARED + ",X1,Bolt,L4,1\n,Y2,Pin,L4,2\n")
    assert await importer.stock(STOCK) == ["X1 - 1", "X1 A 100", "X1 B 40", "Y2 B 2", "Y2 B 7"]
    assert "X1 - Bolt" in await products(importer)
    (warning,) = report.warnings
    assert "X1" in warning and "no customer sees" in warning
    await importer(SHARED)
    assert await products(importer) == ["X1 A Bolt", "X1 B Nut", "Y2 B Pin"]


async def test_owners_that_come_late_reach_the_stock_its_locks_and_its_history(importer):
    await importer(LEDGER)
    await importer("SKU,Name,Qty,Reserved\nX1,Bolt,7,3\n")
    await importer.connection.execute("UPDATE inventory SET locked_qty = 5")
    assert "owner_code" not in (await importer.recorded())["inventory"]
    await importer("SKU,Owner\nX1,A\n", "products.csv")
    assert await products(importer) == ["X1 A Bolt"]
    assert await ledger(importer) == ["receipt A 9", "shipment A -2"]
    await importer("SKU,Qty,Reserved\nX1,7,3\n")
    assert await importer.stock("owner_code, locked_qty") == ["A 5"]
    assert len(await ledger(importer)) == 2
    recorded = await importer.recorded()
    assert "owner_code" in recorded["inventory"] and "owner_code" in recorded["inventory_movements"]


@pytest.mark.parametrize(
    ("first", "correction", "name"),
    [
        ("SKU,Qty\nX1,7\n", "SKU,Owner\nX1,B\n", "products.csv"),
        ("SKU,Qty,Owner\nX1,7,A\n", "SKU,Qty,Owner\nX1,7,B\n", "stock.csv"),
    ],
)
async def test_a_corrected_owner_takes_everything_and_leaves_nothing(importer, first, correction, name):
    await importer("SKU,Name,Category,Owner\nX1,Bolt,Steel,A\n", "products.csv")
    await importer(LEDGER)
    await importer(first)
    await importer.connection.execute(
        "UPDATE inventory SET locked_qty = 2; INSERT INTO inventory_movements (movement_id, type, warehouse_code, "
        "sku_code, owner_code, change_qty, occurred_at) VALUES (50, 'lock', 'MAIN', 'X1', 'A', 0, now())"
    )
    report = await importer(correction, name)
    assert any("X1 from A to B" in warning for warning in report.warnings)
    assert await products(importer, "name, category") == ["X1 B Bolt Steel"]
    assert await importer.stock("owner_code, quantity, locked_qty") == ["B 7 2"]
    assert await ledger(importer) == ["lock B 0", "receipt B 9", "shipment B -2"]


async def test_a_blank_in_the_products_takes_the_owner_away(importer):
    await importer("SKU,Name,Owner\nX1,Bolt,A\nY2,Pin,A\n", "products.csv")
    await importer("SKU,Qty\nX1,7\nY2,1\n")
    await importer("SKU,Owner\nX1,\nY2,A\n", "products.csv")
    assert await products(importer) == ["X1 - Bolt", "Y2 A Pin"]
    assert await importer.stock(STOCK) == ["X1 - 7", "Y2 A 1"]


@pytest.mark.parametrize(
    ("stock", "name", "expected"), [("SKU,Qty,Owner\nX1,7,A\n", "Bolt", "X1 A 7"), ("SKU,Qty\nX1,7\n", "Nut", "X1 - 7")]
)
async def test_a_second_owners_list_never_takes_the_firsts_stock(importer, stock, name, expected):
    await importer("SKU,Name,Owner\nX1,Bolt,A\n", "products.csv")
    await importer(stock)
    await importer(f"SKU,Name,Owner\nX1,{name},B\n", "products.csv")
    assert {"X1 A Bolt", f"X1 B {name}"} <= set(await products(importer))
    assert await importer.stock(STOCK) == [expected]


async def test_an_owner_who_sold_out_keeps_the_product_and_the_history(importer):
    await importer("SKU,Qty,Owner\nX1,7,A\n")
    await importer("order_no,Owner\nN1,A\n", "outbound_orders.csv")
    await importer(LEDGER)
    await importer("SKU,Qty,Owner\nX1,5,B\n", replace=True)
    assert await ledger(importer) == ["adjustment A -7", "adjustment B 5", "receipt - 9", "shipment A -2"]


@pytest.mark.parametrize("order", ["PAB", "APB", "ABP"])
async def test_a_product_with_no_owner_describes_the_code_for_all_its_owners(importer, order):
    for step in order:
        if step == "P":
            await importer("SKU,Name,Category,Brand\nX1,Bolt,Steel,Hexa\n", "products.csv")
        else:
            await importer(f"SKU,Qty,Owner\nX1,5,{step}\n", warehouse=step)
    described = await products(importer, "name, category, user_values ->> 'Brand'")
    assert described == ["X1 A Bolt Steel Hexa", "X1 B Bolt Steel Hexa"]


async def test_a_list_with_no_owners_does_not_rename_another_owners_goods(importer):
    await importer(SHARED)
    (warning,) = (await importer("SKU,Name,Category\nX1,Bolt,Steel\n", "products.csv")).warnings
    assert "X1 of B" in warning
    assert await products(importer, "name, category") == ["X1 A Bolt Steel", "X1 B Nut -", "Y2 B Pin -"]


async def test_a_name_means_its_own_owners_product(importer):
    await importer("SKU,Name,Owner\nA-1,Bolt,A\nB-1,Bolt,B\nA-2,Nut,A\n", "products.csv")
    await importer("Name,Owner,Qty\nBolt,A,1\nBolt,B,2\nNut,B,3\nNut,,4\n", values={"Name": {"Nut": "keep"}})
    assert await importer.stock(STOCK) == ["A-1 A 1", "A-2 A 4", "B-1 B 2", "Nut B 3"]


async def test_documents_take_their_orders_owner_whenever_it_comes(importer):
    await importer(SHARED)
    await importer(LEDGER)
    await importer("task_no,order_no,SKU,planned_qty\nT1,N1,X1,2\nT2,N9,X1,2\nT3,N9,Y2,2\n", "picking_tasks.csv")
    await importer("order_no,SKU,ordered_qty\nN1,X1,2\n", "outbound_order_lines.csv")
    await importer("order_no,Owner\nN1,A\n", "inbound_orders.csv")
    for owner in "AB":
        await importer(f"order_no,Owner\nN1,{owner}\n", "outbound_orders.csv")
        assert await ledger(importer) == ["receipt A 9", f"shipment {owner} -2"]
        assert await importer.rows("SELECT owner_code FROM outbound_order_lines") == [owner]
        assert await importer.rows("SELECT task_no, owner_code FROM picking_tasks") == [f"T1 {owner}", "T2 -", "T3 B"]


async def test_lines_give_their_order_its_owner_if_they_agree(importer):
    lines = "SO,Owner,SKU,Name,Qty\nS1,A,X1,Bolt,1\nS1,,Y2,Pin,2\nS2,A,X1,Bolt,3\nS2,B,X1,Nut,4\n"
    (warning,) = (await importer(lines)).warnings
    assert "S2" in warning
    assert await importer.rows("SELECT order_no, owner_code FROM outbound_orders") == ["S1 A", "S2 -"]
    query = "SELECT ordered_qty, owner_code FROM outbound_order_lines"
    assert await importer.rows(query) == ["1 A", "2 A", "3 A", "4 B"]
    assert await products(importer) == ["X1 A Bolt", "X1 B Nut", "Y2 A Pin"]
    await importer("order_no,Owner\nS1,C\n", "outbound_orders.csv")
    assert await importer.rows(query) == ["1 C", "2 C", "3 A", "4 B"]


async def test_each_owners_ledger_replaces_only_itself(importer):
    moves = "Date,Type,Owner,SKU,Qty,Reference\n2026-05-01,receipt,{},X1,{},R1\n"
    for owner, units in (("A", 5), ("B", 6), ("A", 7)):
        await importer(moves.format(owner, units))
    assert await ledger(importer) == ["receipt A 7", "receipt B 6"]
    await importer(moves.format("C", 7))
    assert await ledger(importer) == ["receipt B 6", "receipt C 7"]


async def test_locks_and_adjustments_keep_to_their_owner_in_one_place(importer):
    await importer(LEDGER)
    await importer("Owner,SKU,Qty\nA,X1,10\nB,X1,20\n")
    await importer.connection.execute("UPDATE inventory SET locked_qty = 4 WHERE owner_code = 'A'")
    await importer("Owner,SKU,Qty\nA,X1,20\nB,X1,10\n")
    assert await importer.stock("owner_code, locked_qty") == ["A 4", "B 0"]
    assert (await ledger(importer))[:2] == ["adjustment A 10", "adjustment B -10"]
    report = await importer("Owner,SKU,Qty\nB,X1,10\n", replace=True)
    assert await importer.stock("owner_code, locked_qty") == ["B 0"]
    assert any("from 30 units to 10" in warning for warning in report.warnings)


async def test_a_folder_needs_owners_only_in_its_stock(importer):
    importer.write("warehouse_code,timezone\nW,UTC\n", "warehouses.csv")
    importer.write("SKU,Name,Safety stock\nX1,Bolt,5\nY2,Pin,5\n", "products.csv")
    importer.write(LEDGER + "2026-05-03,receipt,Y2,7,N2\n", "ledger.csv")
    importer.write("Owner,SKU,Qty\nA,X1,1\nB,X1,6\nB,Y2,7\n", "stock.csv")
    for _ in range(2):
        await importer(importer.folder)
        assert await ledger(importer) == ["receipt - 9", "receipt B 7", "shipment - -2"]
        expected = ["X1 - Bolt -", "X1 A Bolt 5", "X1 B Bolt 5", "Y2 B Pin 5"]
        assert await products(importer, "name, safety_stock") == expected
