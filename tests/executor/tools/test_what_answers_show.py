"""What an order's detail, a list and a ranking show of what people go on to ask."""

import pytest

from tests.fixtures.executor import person

DAY = "2026-05-10T09:00Z"
HERE = {"warehouse_code": "N", "owner_code": "ACME"}


def out(number, status, **more):
    return {"order_no": number, "status": status, "partner_code": "SHOP", "created_at": DAY, **HERE, **more}


def line(number, place, sku, ordered, picked, shipped):
    units = {"ordered_qty": ordered, "picked_qty": picked, "shipped_qty": shipped}
    return {"order_no": number, "line_no": place, "sku_code": sku, **units}


def task(number, order, sku, status, operator):
    units = {"planned_qty": 5, "done_qty": 5 * (status == "done")}
    goods = {"sku_code": sku, "batch_no": "B1", "location_code": "A-1", **units}
    return {
        "task_no": number,
        "order_no": order,
        "status": status,
        "operator": operator,
        "created_at": DAY,
        **HERE,
        **goods,
    }


def delivery(number, kind, partner):
    times = {"expected_at": DAY, "completed_at": "2026-05-11T09:00Z"}
    return {"order_no": number, "type": kind, "partner_code": partner, "status": "completed", **times, **HERE}


def move(number, kind, order, batch, units):
    goods = {"sku_code": "TEA", "batch_no": batch, "change_qty": units}
    return {"movement_id": number, "type": kind, "reference_no": order, "occurred_at": DAY, **HERE, **goods}


ROWS = {
    "partners": [
        {"partner_code": code, "type": kind}
        for code, kind in (("SHOP", "customer"), ("FARM", "supplier"), ("ACME", "owner"))
    ],
    "products": [{"sku_code": sku, "owner_code": "ACME"} for sku in ("TEA", "JAM")],
    "locations": [{"warehouse_code": "N", "zone_code": "A", "location_code": "A-1", "type": "rack"}],
    "inventory": [
        {**HERE, "zone_code": "A", "location_code": "A-1", "sku_code": sku, "quantity": units}
        for sku, units in (("TEA", 9), ("JAM", 0))
    ],
    "outbound_orders": [
        out("SO-1", "shipped", shipped_at=DAY, tracking_no="TRK-1", user_values={"Carrier": "Yodel"}),
        out("SO-2", "picking"),
    ],
    "outbound_order_lines": [
        line("SO-1", 1, "TEA", 48, 11, 11),
        line("SO-1", 2, "JAM", 5, 7, 7),
        line("SO-2", 1, "TEA", 5, 5, 0),
        line("SO-2", 2, "JAM", 8, 0, 0),
    ],
    "picking_tasks": [
        task("PK-1", "SO-1", "TEA", "done", "ann"),
        task("PK-2", "SO-2", "TEA", "done", "ann"),
        task("PK-3", "SO-2", "JAM", "pending", "bob"),
    ],
    "inbound_orders": [delivery("PO-1", "purchase", "FARM"), *(delivery(f"RT-{n}", "return", "SHOP") for n in (1, 2))],
    "inbound_order_lines": [
        {"order_no": "PO-1", "line_no": 1, "sku_code": "TEA", "planned_qty": 30, "received_qty": 20}
    ],
    "putaway_tasks": [task("PA-1", "PO-1", "TEA", "pending", None)],
    "inventory_movements": [
        move(1, "receipt", "PO-1", "B1", 20),
        move(2, "shipment", "SO-1", "B1", -4),
        move(3, "shipment", "SO-1", "B2", -7),
    ],
}


@pytest.fixture(scope="module")
async def shop(open_reader):
    async with open_reader(ROWS) as reader:
        yield reader


def where(**values):
    return [{"field": name, "value": value} for name, value in values.items()]


async def test_a_shipped_order_says_what_is_short_which_batches_left_and_who_picked(shop):
    result = await shop.ask("getOutboundOrderDetail", order_no="SO-1")
    for said in ("18 shipped: 37 short, 2 over.", "11 shipped, 37 short.", "Picked by ann.", "ask the carrier"):
        assert said in result.message
    assert [row["short_qty"] for row in result.data["rows"]] == [37, 0]
    assert {row["batch_no"]: row["shipped_qty"] for row in result.data["batches"]} == {"B1": 4, "B2": 7}


@pytest.mark.parametrize("backend", ["own"], indirect=True)
async def test_an_order_has_the_companys_own_columns(shop):
    assert "Carrier: Yodel." in (await shop.ask("getOutboundOrderDetail", order_no="SO-1")).message


async def test_an_open_order_says_what_is_left_to_pick_and_who_has_it(shop):
    result = await shop.ask("getOutboundOrderDetail", order_no="SO-2")
    assert "8 still to pick" in result.message and "PK-3, for JAM at A-1, is with bob." in result.message
    assert [(row["task_no"], row["batch_no"]) for row in result.data["tasks"]] == [("PK-3", "B1")]
    theirs = await shop.ask("getOutboundOrderDetail", person("customer", owner="ACME"), order_no="SO-2")
    assert "8 still to pick" in theirs.message
    assert [word for word in ("PK-3", "bob", "A-1") if word in theirs.model_dump_json()] == []


async def test_a_delivery_says_that_it_was_late_and_where_its_putaway_waits(shop):
    message = (await shop.ask("getInboundOrderDetail", order_no="PO-1")).message
    assert all(said in message for said in ("came late", "10 short", "PA-1, for TEA at A-1, is unassigned."))


async def test_a_short_list_of_orders_has_the_goods_that_it_was_filtered_by(shop):
    async def goods(**filters):
        result = await shop.ask("queryMeasures", rows="outbound_orders", where=where(**filters))
        return {row["order_no"]: row["goods"] for row in result.data["rows"]}

    assert await goods(status="picking") == {"SO-2": "JAM × 8; TEA × 5"}
    assert await goods(product="JAM") == {"SO-1": "JAM × 5", "SO-2": "JAM × 8"}


@pytest.mark.parametrize(
    ("rows", "missing"),
    [("outbound_orders", 37), ("outbound_lines", 37), ("inbound_orders", 10), ("inbound_lines", 10)],
)
async def test_what_is_listed_for_being_short_says_by_how_much(shop, rows, missing):
    result = await shop.ask("queryMeasures", rows=rows, where=where(difference="short"))
    assert [row["missing_qty"] for row in result.data["rows"]] == [missing]


async def test_lines_and_receipts_have_their_partner(shop):
    lines = await shop.ask("queryMeasures", rows="outbound_lines", where=where(order="SO-2"))
    assert {(row["partner_code"], row["status"]) for row in lines.data["rows"]} == {("SHOP", "picking")}
    receipt = await shop.ask("queryMeasures", rows="movements", where=where(batch="B1", movement_type="receipt"))
    assert "for PO-1, from FARM" in receipt.message


async def test_a_ranking_can_pass_over_the_rows_that_have_no_supplier(shop):
    most = {"measures": ["inbound_orders"], "by": ["supplier"], "order": {"by": "inbound_orders"}, "limit": 1}
    assert [row["supplier"] for row in (await shop.ask("queryMeasures", **most)).data["rows"]] == [None]
    result = await shop.ask("queryMeasures", rank_unknown=False, **most)
    assert [(row["supplier"], row["inbound_orders"]) for row in result.data["rows"]] == [("FARM", 1)]
    assert "no supplier are not ranked, and have 2 inbound orders" in result.message


@pytest.mark.parametrize("place", [{"location": "A-1"}, {"location_type": "rack"}])
async def test_what_is_in_a_place_leaves_out_what_has_gone(shop, place):
    result = await shop.ask("queryMeasures", measures=["on_hand"], by=["product"], where=where(**place))
    assert [row["product"] for row in result.data["rows"]] == ["TEA"]
