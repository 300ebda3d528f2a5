"""An answer knows its data's age, from the file to the sentence."""

from datetime import datetime

import pytest

from tests.fixtures.executor import Executor, person

NOW = datetime.fromisoformat("2026-05-20T09:00:00+00:00")
LEDGER = "Date,Type,Warehouse,SKU,Qty\n"
SHIPPED = {"measures": ["units_shipped"]}


@pytest.fixture
async def call(importer, keys):
    await importer("warehouse_code,name,timezone\nN,North,UTC\nS,South,UTC\n", "warehouses.csv", now=NOW)
    async with Executor(importer.database, keys, now=NOW) as executor:
        yield executor.call


def days(first, last):
    return {"date_from": f"2026-05-{first:02}", "date_to": f"2026-05-{last:02}"}


async def test_an_answer_is_as_of_the_oldest_data_that_it_read_and_says_when_that_is_old(importer, call):
    await importer("As of 2026-05-11 18:00\nSKU,Qty\nA1,5\n", warehouse="N", now=NOW)
    await importer("As of 2026-05-19 23:00\nSKU,Qty\nA1,7\n", warehouse="S", now=NOW)
    await importer("As of 2026-04-01\nSO,Status\nS1,Open\n", warehouse="S", now=NOW)

    both = await call("queryInventory")
    assert both.as_of == datetime.fromisoformat("2026-05-11T18:00Z")
    assert both.message.endswith("The data on stock in North is 9 days old. As of 2026-05-11 18:00.")
    north = await call(
        "queryMeasures", measures=["on_hand"], where=[{"field": "warehouse", "op": "is", "value": ["N"]}]
    )
    assert "This data is 9 days old." in north.parts.notes
    south = await call("queryInventory", warehouse="S")
    assert "old" not in south.message and south.message.endswith("As of 2026-05-19 23:00.")
    raw = await call("runRestrictedSql", person("admin"), sql="SELECT count(*) FROM outbound_orders")
    assert raw.as_of.date().isoformat() == "2026-04-01"

    ages = await call("lookupMasterData", person(warehouses=("S",)), subject="data_age")
    assert ages.message.startswith("The data on stock is as of 2026-05-19 23:00, outbound orders as of 2026-04-01")
    assert [(row["warehouse_code"], row["days_old"]) for row in ages.data["rows"][:2]] == [("S", 1), ("S", 49)]


async def test_days_that_the_ledger_does_not_cover_are_never_a_zero(importer, call):
    for rows in (("04,out,N,A1,30", "06,out,S,A1,10"), ("09,out,N,A1,5", "11 15:00,out,S,A1,5")):
        await importer(LEDGER + "".join(f"2026-05-{row}\n" for row in rows), now=NOW)

    for tool, arguments in (("queryMeasures", SHIPPED), ("queryStockMovements", {}), ("analyzeThroughput", {})):
        for period in (days(20, 20), days(7, 8), days(1, 3)):
            refused = await call(tool, **arguments, **period)
            assert refused.code == 501, (tool, period)
            assert "2026-05-04 to 2026-05-06, 2026-05-09 to 2026-05-11" in refused.message
    assert (await call("queryMeasures", **SHIPPED, **days(4, 6), compare="previous")).code == 501
    assert (await call("queryMeasures", **SHIPPED, **days(20, 20), per="day")).code == 501
    quiet = await call("queryMeasures", **SHIPPED, **days(5, 5))
    assert (quiet.data["totals"], "not counted" in quiet.message) == ({"units_shipped": 0}, False)

    by_day = await call("queryMeasures", **SHIPPED, **days(1, 20), by=["day"])
    assert [int(row["day"][-2:]) for row in by_day.data["rows"]] == [4, 5, 6, 9, 10, 11]
    assert "so other days are not counted" in by_day.message
    mean = await call("queryMeasures", **SHIPPED, **days(1, 20), per="day")
    assert mean.data["totals"]["units_shipped_per_day"] == round(50 / 6, 1)


async def test_a_warehouse_with_no_ledger_has_shipped_an_unknown_amount(importer, call):
    await importer(LEDGER + "2026-05-19,out,N,A1,3\n", as_of=NOW, now=NOW)
    assert (await call("queryStockMovements", warehouse="S", **days(19, 20))).code == 501
    today = await call("queryMeasures", **SHIPPED, **days(20, 20))
    assert "No stock movements were imported for South" in today.message
    chinese = await call("queryMeasures", language="zh", **SHIPPED, **days(20, 20))
    assert "South的库存流水尚未导入，未计入。" in chinese.message


async def test_old_orders_say_what_is_due_and_not_what_has_happened_since(importer, call):
    orders = "As of 2026-05-11\nSO,Status,Order date,Due\nS1,Open,2026-05-10,2026-05-20 12:00\n"
    await importer(orders, warehouse="N", now=NOW)
    north = {"measures": ["orders"], "where": [{"field": "warehouse", "op": "is", "value": ["N"]}]}
    assert "the days up to 2026-05-11" in (await call("queryMeasures", **north, **days(20, 20))).message
    assert (await call("queryMeasures", **north, **days(20, 20), dated_by="due")).data["totals"] == {"orders": 1}
    assert (await call("queryMeasures", **north, **days(1, 1))).data["totals"] == {"orders": 0}


NORTH = {"where": [{"field": "warehouse", "op": "is", "value": ["N"]}]}


def ledger(*rows):
    return LEDGER + "".join(f"2026-05-{day:02},{way},N,A1,{units}\n" for day, way, units in rows)


async def stock_at(call, day):
    found = await call("queryStockMovements", view="closing_stock", **days(day, day))
    return found.data["on_hand"] if found.code == 0 else found.code


async def test_a_ledger_of_receipts_says_nothing_of_shipments(importer, call):
    await importer("SKU,Qty\nA1,50\n", warehouse="N", now=NOW)
    receipts = ledger((11, "in", 30), (20, "in", 10))
    assert "only movements of type receipt" in " ".join((await importer(receipts, now=NOW)).notes)

    for period in ({}, days(11, 20)):
        for measure in ("units_shipped", "units_out", "net_change", "units_adjusted_down"):
            assert (await call("queryMeasures", measures=[measure], **NORTH, **period)).code == 501, (measure, period)
        received = await call("queryMeasures", measures=["units_received"], **NORTH, **period)
        assert (received.data["totals"], "counted" in received.message) == ({"units_received": 40}, False)
    assert "Nothing is known of shipments" in (await call("queryMeasures", **SHIPPED)).message
    assert "没有出库数据" in (await call("queryMeasures", language="zh", **SHIPPED)).message
    for split in ("slow_mover", "abc_class", "days_idle"):
        assert (await call("queryMeasures", measures=["on_hand"], by=[split])).code == 501, split
    listed = (await call("queryStockMovements", warehouse="N")).message
    assert "2 movements" in listed and "No shipments were imported" in listed and "0 out" not in listed
    assert await stock_at(call, 15) == 501

    await importer(ledger((11, "out", 4), (20, "out", 6)), now=NOW)
    assert await stock_at(call, 15) == 46


async def test_a_ledger_that_is_said_to_be_whole_has_shipped_nothing(importer, call):
    await importer(ledger((11, "in", 30)), choices={"ledger": "whole"}, now=NOW)
    assert (await call("queryMeasures", **SHIPPED, **days(11, 11))).data["totals"] == {"units_shipped": 0}


async def test_days_of_cover_go_by_the_days_that_each_ledger_covers(importer, call):
    await importer("Warehouse,SKU,Qty\nN,A1,90\nS,A1,60\n", now=NOW)
    await importer(ledger((10, "out", 20), (19, "out", 10)), now=NOW)
    cover = {"measures": ["days_of_cover"]}
    assert (await call("queryMeasures", **cover, **NORTH)).data["totals"] == {"days_of_cover": 30}
    assert "shipments from South" in (await call("queryMeasures", **cover)).message
    await importer(LEDGER + "2026-05-18,out,S,A1,4\n2026-05-19,out,S,A1,10\n", now=NOW)
    both = await call("queryMeasures", **cover, by=["warehouse"])
    assert sorted(row["days_of_cover"] for row in both.data["rows"]) == [8.6, 30]
    assert both.data["totals"] == {"days_of_cover": 15}


async def test_past_stock_is_worked_back_only_through_days_that_are_covered(importer, call):
    await importer("As of 2026-05-17\nSKU,Qty\nA1,50\n", warehouse="N", now=NOW)
    await importer(ledger((1, "in", 99), (3, "out", 1)), now=NOW)
    assert (await stock_at(call, 2), (await call("analyzeTurnover")).code) == (501, 501)

    # This one goes on after the day of the stock, which lacks its last shipment.
    await importer(ledger((13, "in", 30), (16, "out", 10), (19, "out", 7)), now=NOW)
    assert [await stock_at(call, day) for day in (2, 11, 12, 15, 17, 18)] == [501, 501, 30, 60, 50, 501]
    by_day = await call("queryMeasures", measures=["closing_stock"], by=["day"], **days(15, 20))
    assert [row["closing_stock"] for row in by_day.data["rows"]] == [60, 50, 50]
    turnover = (await call("analyzeTurnover")).data
    assert [turnover[name] for name in ("days", "opening", "shipped", "days_of_supply")] == [5, 30, 10, 25]


@pytest.mark.parametrize("order", [1, -1])
async def test_a_stock_files_differences_do_not_count_beside_the_movements_behind_them(importer, call, order):
    await importer(ledger((17, "in", 60), (18, "out", 10)), now=NOW)
    await importer("As of 2026-05-18\nSKU,Qty\nA1,50\n", warehouse="N", now=NOW)
    for content in ("As of 2026-05-19\nSKU,Qty\nA1,45\n", ledger((19, "in", 2), (19, "out", 7)))[::order]:
        await importer(content, warehouse="N", now=NOW)
    assert [await stock_at(call, day) for day in (17, 18, 19)] == [60, 50, 45]


async def test_undated_stock_is_what_the_ledger_of_its_import_leads_up_to(importer, call):
    importer.write("Warehouse,SKU,Qty\nN,A1,50\n", "both/stock.csv")
    await importer(importer.write(ledger((10, "in", 60), (12, "out", 10)), "both/ledger.csv").parent, now=NOW)
    assert [await stock_at(call, day) for day in (11, 12, 15)] == [60, 50, 501]
