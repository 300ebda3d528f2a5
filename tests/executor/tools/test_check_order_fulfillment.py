from collections import Counter
from datetime import date

import pytest

from stockwise.loader.demo import PINNED_NOW

TOOL = "checkOrderFulfillment"
TODAY = PINNED_NOW.date()


@pytest.fixture(scope="module")
def available(demo):
    """By warehouse and product."""
    held = {(row["warehouse_code"], row["location_code"]) for row in demo["locations"] if row["status"] == "on_hold"}
    units = Counter()
    for row in demo["inventory"]:
        sound = row["stock_type"] == "good" and (row["expires_on"] or TODAY) >= TODAY
        if sound and (row["warehouse_code"], row["location_code"]) not in held:
            units[row["warehouse_code"], row["sku_code"]] += row["quantity"] - row["locked_qty"]
    return units


def needs(demo, last):
    """By order, warehouse and product."""
    pending = (order for order in demo["outbound_orders"] if order["status"] == "pending")
    due = {
        o["order_no"]: o["warehouse_code"] for o in pending if o["due_at"].astimezone(PINNED_NOW.tzinfo).date() <= last
    }
    units = Counter()
    for line in demo["outbound_order_lines"]:
        if line["order_no"] in due:
            units[line["order_no"], due[line["order_no"]], line["sku_code"]] += line["ordered_qty"]
    return units


def by_product(units):
    summed = Counter()
    for (*_, sku), quantity in units.items():
        summed[sku] += quantity
    return summed


@pytest.mark.parametrize(
    ("arguments", "last"),
    [
        ({}, TODAY),
        ({"date_to": "2026-05-21"}, date(2026, 5, 21)),
        ({"date_to": "2026-01-01"}, date(2026, 1, 1)),
        ({"all_pending": True}, date.max),
    ],
)
async def test_demand_against_available_stock(executor, demo, available, arguments, last):
    needed = needs(demo, last)
    demand, supply = by_product(needed), by_product(available)
    data = (await executor.ask(TOOL, **arguments)).data
    assert {row["sku_code"]: row["shortfall"] for row in data["rows"]} == demand - supply
    assert (data["demand"], data["orders"]) == (float(demand.total()), len({order for order, *_ in needed}))

    blocked = {order for (order, *place), units in needed.items() if units > available[tuple(place)]}
    assert {row["order_no"] for row in (await executor.ask(TOOL, view="orders", **arguments)).data["rows"]} == blocked

    skus = ["OD-3107", "CF-1101", "CF-1007"]
    result = await executor.ask(TOOL, sku=skus, **arguments)
    figures = {row["sku_code"]: (row["demand"], row["available"]) for row in result.data["rows"]}
    assert figures == {sku: (demand[sku], supply[sku]) for sku in skus}
    assert f"{demand['OD-3107']} sets against {supply['OD-3107']} available" in result.message


@pytest.mark.parametrize(
    ("sku", "reason"),
    [
        ("OD-3107", "short by 18: 30 needed, 12 available."),
        ("PT-2208", "0 available of 64 on hand (64 in a location on hold)"),
        ("PT-2104", "0 available of 75 on hand (75 expired)"),
    ],
)
async def test_names_only_the_product_that_holds_an_order_up(executor, demo, sku, reason):
    (order,) = (order for order, _, product in needs(demo, TODAY) if product == sku)
    result = await executor.ask(TOOL, order_no=order)
    assert [row["sku_code"] for row in result.data["rows"]] == [sku]
    assert reason in result.message


async def test_says_what_an_order_of_each_status_waits_for(executor, demo):
    last = {order["status"]: order["order_no"] for order in demo["outbound_orders"]}
    words = {"pending": "can be filled", "picked": "waits to leave", "shipped": "has shipped", "cancelled": "cancelled"}
    for status, said in words.items():
        assert said in (await executor.ask(TOOL, order_no=last[status])).message

    stuck = min((t for t in demo["picking_tasks"] if t["status"] == "in_progress"), key=lambda t: t["created_at"])
    result = await executor.ask(TOOL, order_no=stuck["order_no"])
    assert [row["task_no"] for row in result.data["rows"]] == [stuck["task_no"]]
    assert f"in progress with {stuck['operator']}" in result.message
    elsewhere = next(w["warehouse_code"] for w in demo["warehouses"] if w["warehouse_code"] != stuck["warehouse_code"])
    await executor.ask(TOOL, order_no=stuck["order_no"], warehouse=elsewhere, code=404)


async def test_stock_in_another_warehouse_or_wanted_twice_is_not_called_enough(executor_on):
    stock = [("N", "TEA", 10), ("S", "TEA", 100), ("N", "RICE", "0.3")]
    lines = [("SO-1", "TEA", 6), ("SO-2", "TEA", 6), ("SO-3", "RICE", "0.1"), ("SO-3", "RICE", "0.2")]
    executor = await executor_on(
        {
            "warehouses": [{"warehouse_code": code} for code in "NS"],
            "products": [{"sku_code": "TEA"}, {"sku_code": "RICE"}],
            "inventory": [{"warehouse_code": w, "sku_code": sku, "quantity": units} for w, sku, units in stock],
            "outbound_orders": [{"order_no": f"SO-{n}", "warehouse_code": "N", "status": "pending"} for n in (1, 2, 3)],
            "outbound_order_lines": [
                {"order_no": order, "line_no": n, "sku_code": sku, "ordered_qty": units}
                for n, (order, sku, units) in enumerate(lines, 1)
            ],
        }
    )
    assert "2 would have to come from another warehouse" in (await executor.ask(TOOL, sku="TEA")).message
    assert "short by 2" in (await executor.ask(TOOL, sku="TEA", warehouse="N")).message
    products, orders = [(await executor.ask(TOOL, view=view)).data for view in ("products", "orders")]
    assert (products["short"], products["misplaced"], orders["blocked"], orders["contested"]) == (0, 1, 0, 1)
    assert "covers all 0.3 units" in (await executor.ask(TOOL, order_no="SO-3")).message
    await executor.ask(TOOL, date_to="2026-05-20", code=501)
