"""listOrders and the two order details."""

import re
from collections import Counter
from datetime import date

import pytest

from stockwise.loader.demo import OWNER, PINNED_NOW
from tests.fixtures.executor import person

WEEK = {"date_from": "2026-05-11", "date_to": "2026-05-17"}
OPEN = ("pending", "receiving", "picking", "picked")


def in_week(instant):
    return instant and date(2026, 5, 11) <= instant.astimezone(PINNED_NOW.tzinfo).date() <= date(2026, 5, 17)


def lines_of(demo, direction, order_no):
    return [line for line in demo[f"{direction}_order_lines"] if line["order_no"] == order_no]


def one_of_each_status(orders):
    return {order["status"]: order for order in orders}.values()


INBOUND = {"direction": "inbound"}
FILTERS = [
    ({}, lambda o: True),
    ({"status": "open"}, lambda o: o["status"] in OPEN),
    ({"status": ["picking", "picked"]}, lambda o: o["status"] in ("picking", "picked")),
    ({"status": "completed"}, lambda o: o["status"] == "shipped"),
    (
        {"exclude_status": "shipped", "priority": "urgent"},
        lambda o: o["status"] != "shipped" and o["priority"] == "urgent",
    ),
    ({"lateness": "overdue"}, lambda o: o["status"] in OPEN and o["due_at"] < PINNED_NOW),
    ({"lateness": "late"}, lambda o: o["shipped_at"] and o["shipped_at"] > o["due_at"]),
    ({"lateness": "on_time"}, lambda o: o["shipped_at"] and o["shipped_at"] <= o["due_at"]),
    ({"partner": "K-506", "owner": OWNER}, lambda o: (o["partner_code"], o["owner_code"]) == ("K-506", OWNER)),
    (WEEK, lambda o: in_week(o["created_at"])),
    (WEEK | {"date_field": "due"}, lambda o: in_week(o["due_at"])),
    (WEEK | {"date_field": "completed", "status": "shipped"}, lambda o: in_week(o["shipped_at"])),
    ({"date_from": "2027-01-01"}, lambda o: False),
    (INBOUND | {"type": "return"}, lambda o: o["type"] == "return"),
    (INBOUND | {"lateness": "overdue"}, lambda o: o["status"] in OPEN and o["expected_at"] < PINNED_NOW),
    (INBOUND | WEEK | {"date_field": "completed"}, lambda o: in_week(o["completed_at"])),
]


@pytest.mark.parametrize(("arguments", "holds"), FILTERS, ids=[str(arguments) for arguments, _ in FILTERS])
async def test_lists_the_orders_that_fit(executor, demo, arguments, holds):
    direction = arguments.get("direction", "outbound")
    fitting = {order["order_no"]: order for order in demo[f"{direction}_orders"] if holds(order)}
    result = await executor.ask("listOrders", **arguments)
    assert result.data["orders"] == result.data["total_rows"] == len(fitting)
    assert f"{len(fitting):,} " in result.message.split(". ")[0]
    assert result.data["by_status"] == Counter(order["status"] for order in fitting.values())
    assert len({row["order_no"] for row in result.data["rows"]} & fitting.keys()) == min(len(fitting), 50)
    asked = "planned_qty" if direction == "inbound" else "ordered_qty"
    units = sum(line[asked] for line in demo[f"{direction}_order_lines"] if line["order_no"] in fitting)
    assert result.data["units"] == (float(units) if fitting else None)


@pytest.mark.parametrize(
    ("direction", "date_field", "column", "asked"),
    [("inbound", "completed", "completed_at", "planned_qty"), ("outbound", "due", "due_at", "ordered_qty")],
)
async def test_the_latest_order_is_given_alone_and_is_never_still_to_come(
    executor, demo, direction, date_field, column, asked
):
    past = [order for order in demo[f"{direction}_orders"] if order[column] and order[column] <= PINNED_NOW]
    number = max(past, key=lambda order: (order[column], order["order_no"]))["order_no"]
    arguments = {"direction": direction, "date_field": date_field, "latest": True}
    result = await executor.ask("listOrders", **arguments)
    assert [row["order_no"] for row in result.data["rows"]] == [number]
    assert result.data["units"] == float(sum(line[asked] for line in lines_of(demo, direction, number)))
    assert f"the latest {direction} order is {number}".lower() in result.message.lower()
    assert (await executor.ask("listOrders", date_from="2027-01-01", **arguments)).data["orders"] == 0


async def test_a_discrepancy_is_of_a_finished_orders_lines_and_never_nets_out(executor_on):
    received = {"EXACT": (5, 5), "SHORT": (4, 5), "OVER": (5, 6), "BOTH": (4, 6), "OPEN": (1, 0)}
    executor = await executor_on(
        {
            "products": [{"sku_code": "TEA"}, {"sku_code": "JAM"}],
            "inventory": [{"warehouse_code": "N", "sku_code": sku, "quantity": 1} for sku in ("TEA", "JAM")],
            "inbound_orders": [
                {"order_no": no, "warehouse_code": "N", "status": "receiving" if no == "OPEN" else "completed"}
                for no in received
            ],
            "inbound_order_lines": [
                {"order_no": no, "line_no": line, "sku_code": sku, "planned_qty": 5, "received_qty": units[line - 1]}
                for no, units in received.items()
                for line, sku in enumerate(("TEA", "JAM"), 1)
            ],
        }
    )
    for arguments, numbers in (
        ({"discrepancy": "short"}, {"SHORT", "BOTH"}),
        ({"discrepancy": "over"}, {"OVER", "BOTH"}),
        ({"discrepancy": "any"}, {"SHORT", "OVER", "BOTH"}),
        ({"discrepancy": "any", "sku": "JAM"}, {"OVER", "BOTH"}),
    ):
        result = await executor.ask("listOrders", direction="inbound", **arguments)
        assert {row["order_no"] for row in result.data["rows"]} == numbers


@pytest.mark.parametrize(("direction", "units"), [("inbound", "planned_qty"), ("outbound", "ordered_qty")])
async def test_a_short_order_gives_each_products_units_in_words(executor, demo, direction, units):
    orders = one_of_each_status(
        o for o in demo[f"{direction}_orders"] if 0 < len(lines_of(demo, direction, o["order_no"])) <= 5
    )
    assert len(orders) > 1
    for order in orders:
        result = await executor.ask(f"get{direction.title()}OrderDetail", order_no=order["order_no"])
        for line in lines_of(demo, direction, order["order_no"]):
            assert re.search(rf"{line['sku_code']}\): (\S+ of )?{float(line[units]):g} ", result.message)
        assert "table" not in result.message


async def test_a_long_order_says_how_many_lines_it_has_and_where_they_are(executor_on):
    lines = [{"line_no": line, "sku_code": "TEA"} for line in range(1, 8)]
    executor = await executor_on(
        {
            "inventory": [{"warehouse_code": "N", "sku_code": "TEA", "quantity": 1}],
            "inbound_orders": [{"order_no": "PO", "warehouse_code": "N", "status": "completed"}],
            "inbound_order_lines": [{**line, "order_no": "PO", "planned_qty": 5, "received_qty": 4} for line in lines],
            "outbound_orders": [{"order_no": "SO", "warehouse_code": "N"}],
            "outbound_order_lines": [{**line, "order_no": "SO", "ordered_qty": 5} for line in lines],
        }
    )
    for tool, number, language, said in (
        ("getOutboundOrderDetail", "SO", "en", "on 7 lines.*See the table"),
        ("getOutboundOrderDetail", "SO", "zh", "共 7 行.*见表格"),
        ("getInboundOrderDetail", "PO", "en", "7 lines differ.*See the table"),
        ("getInboundOrderDetail", "PO", "zh", "7 行有差异.*见表格"),
    ):
        result = await executor.call(tool, order_no=number, language=language)
        assert re.search(said, result.message)
        assert len(result.tables()[0].rows) == 7


async def test_sorts_and_limits(executor, demo):
    orders, units = demo["outbound_orders"], Counter()
    for line in demo["outbound_order_lines"]:
        units[line["order_no"]] += line["ordered_qty"]
    keys = {
        "oldest": lambda o: o["created_at"].timestamp(),
        "newest": lambda o: -o["created_at"].timestamp(),
        "largest": lambda o: -units[o["order_no"]],
    }
    for sort, key in keys.items():
        first = [o["order_no"] for o in sorted(orders, key=lambda o, key=key: (key(o), o["order_no"]))[:3]]
        result = await executor.ask("listOrders", sort=sort, limit=3)
        assert [(row["order_no"], row["units"]) for row in result.data["rows"]] == [(n, float(units[n])) for n in first]
        assert f"The {sort} is {first[0]}" in result.message
    assert not (await executor.ask("listOrders", view="count")).tables()


async def test_finds_orders_by_their_goods(executor, demo):
    skus = ["CF-1101", "CF-1001", "CF-1007"]
    lines = [line for line in demo["outbound_order_lines"] if line["sku_code"] in skus]
    data = (await executor.ask("listOrders", sku=skus)).data
    assert data["orders"] == len({line["order_no"] for line in lines})
    assert {row["sku_code"]: row["units"] for row in data["products"]} == {
        sku: sum(line["ordered_qty"] for line in lines if line["sku_code"] == sku) for sku in skus
    }

    split = next(line for line in demo["outbound_order_lines"] if line["shipped_qty"] and not line["batch_no"])
    shipments = [move for move in demo["inventory_movements"] if move["type"] == "shipment"]
    batch = next(
        m["batch_no"] for m in shipments if (m["reference_no"], m["sku_code"]) == (split["order_no"], split["sku_code"])
    )
    data = (await executor.ask("listOrders", batch=batch, status="shipped")).data
    assert data["orders"] == len({move["reference_no"] for move in shipments if move["batch_no"] == batch})


async def test_a_condition_that_the_direction_lacks_is_never_dropped(executor):
    assert (await executor.ask("listOrders", type="return")).data["direction"] == "inbound"
    await executor.ask("listOrders", direction="outbound", status="receiving", code=400)
    await executor.ask("listOrders", direction="inbound", priority="urgent", code=501)


async def test_an_inbound_order_is_planned_against_received(executor, demo):
    uneven = {line["order_no"] for line in demo["inbound_order_lines"] if line["received_qty"] != line["planned_qty"]}
    waiting = {task["order_no"] for task in demo["putaway_tasks"] if task["status"] != "done"}
    orders = demo["inbound_orders"]
    for order in (
        *one_of_each_status(orders),
        *(o for o in orders if o["order_no"] in waiting | set(sorted(uneven)[:8])),
    ):
        number = order["order_no"]
        lines, tasks = lines_of(demo, "inbound", number), [t for t in demo["putaway_tasks"] if t["order_no"] == number]
        gaps = [line["received_qty"] - line["planned_qty"] for line in lines]
        result = await executor.ask("getInboundOrderDetail", order_no=number.lower())
        totals, putaway = result.data["totals"], result.data["putaway"]
        assert totals["planned"] == float(sum(line["planned_qty"] for line in lines))
        assert totals["received"] == float(sum(line["received_qty"] for line in lines))
        assert (totals["short"], totals["over"]) == (-sum(g for g in gaps if g < 0), sum(g for g in gaps if g > 0))
        assert f"{totals['received']:,} received" in result.message
        assert [row["difference"] for row in result.data["rows"]] == gaps
        assert (putaway["tasks"], putaway["open"]) == (len(tasks), sum(task["status"] != "done" for task in tasks))


async def test_an_outbound_order_by_its_number_or_tracking_number(executor, demo):
    for order in one_of_each_status(demo["outbound_orders"]):
        lines = lines_of(demo, "outbound", order["order_no"])
        result = await executor.ask("getOutboundOrderDetail", order_no=order["tracking_no"] or order["order_no"])
        sums = {name: float(sum(line[f"{name}_qty"] for line in lines)) for name in ("ordered", "picked", "shipped")}
        assert result.data["totals"] == {"lines": len(lines), **sums}
        assert result.data["order"]["overdue"] is (order["status"] in OPEN and order["due_at"] < PINNED_NOW)
        assert ("not shipped yet" in result.message) is (order["status"] in OPEN)
        assert (order["tracking_no"] or order["order_no"]) in result.message


async def test_a_customer_learns_nothing_of_tasks_or_other_owners(executor, demo):
    customer = person("customer", owner=OWNER)
    for tool, direction, table in (
        ("getInboundOrderDetail", "inbound", "putaway_tasks"),
        ("getOutboundOrderDetail", "outbound", "picking_tasks"),
        ("checkOrderFulfillment", "outbound", "picking_tasks"),
    ):
        owners = {order["order_no"]: order["owner_code"] for order in demo[f"{direction}_orders"]}
        theirs = [task for task in demo[table] if owners[task["order_no"]] == OWNER]
        task = next((task for task in theirs if task["status"] == "in_progress"), theirs[0])
        whole = (await executor.ask(tool, customer, order_no=task["order_no"])).model_dump_json()
        assert [name for name in ("task_no", "operator", "location_code") if task[name] in whole] == []
        await executor.ask(tool, customer, order_no=next(no for no in owners if owners[no] != OWNER), code=404)


SPARSE = {
    "warehouses": [{"warehouse_code": "N", "timezone": "Asia/Shanghai"}],
    "products": [{"sku_code": "RICE"}],
    "inventory": [{"warehouse_code": "N", "sku_code": "RICE", "quantity": 1}],
    "inbound_orders": [{"order_no": "IN-1", "warehouse_code": "N"}],
    "outbound_orders": [
        {"order_no": "SO-1", "warehouse_code": "N", "shipped_at": "2026-05-20T00:30:00+08:00"},
        {"order_no": "SO-2", "warehouse_code": "N", "shipped_at": "2026-05-19T23:59:00+08:00"},
    ],
    "outbound_order_lines": [
        {"order_no": "SO-1", "line_no": n, "sku_code": "RICE", "ordered_qty": f"0.{n}"} for n in (1, 2)
    ],
}


async def test_local_days_decimals_and_what_is_not_recorded(executor_on):
    executor = await executor_on(SPARSE)
    today = await executor.ask("listOrders", date_field="completed", date_from="2026-05-20", date_to="2026-05-20")
    assert [(row["order_no"], row["status"]) for row in today.data["rows"]] == [("SO-1", None)]
    assert "0.3 units ordered." in today.message
    for unrecorded in ({"status": "open"}, {"priority": "normal"}, {"lateness": "overdue"}, {"date_to": "2026-05-20"}):
        await executor.ask("listOrders", code=501, **unrecorded)

    detail = await executor.ask("getOutboundOrderDetail", order_no="SO-1")
    assert detail.data["totals"] == {"lines": 2, "ordered": 0.3, "picked": None, "shipped": None}
    assert "shipped on 2026-05-20 00:30. This system does not record tracking numbers" in detail.message
    assert "picked_qty" not in detail.tables()[0].fields
    assert "does not record its lines" in (await executor.ask("getInboundOrderDetail", order_no="IN-1")).message


async def test_a_tracking_number_of_two_orders_is_asked_about(executor_on):
    parcel = [order | {"tracking_no": "TRK-1"} for order in SPARSE["outbound_orders"]]
    executor = await executor_on(SPARSE | {"outbound_orders": parcel})
    result = await executor.ask("getOutboundOrderDetail", order_no="TRK-1", code=300)
    assert sorted(choice.reply for choice in result.choices) == ["SO-1", "SO-2"]


async def test_a_date_that_is_blank_in_every_row_is_not_an_all_clear(executor_on):
    orders = [order | {"status": "pending", "due_at": None} for order in SPARSE["outbound_orders"]]
    task = {"task_no": "PK-1", "warehouse_code": "N", "sku_code": "RICE", "planned_qty": 1, "status": "pending"}
    executor = await executor_on(SPARSE | {"outbound_orders": orders, "picking_tasks": [task | {"created_at": None}]})
    await executor.ask("listOrders", lateness="overdue", code=501)
    await executor.ask("listOrders", date_field="due", date_to="2026-05-20", code=501)
    await executor.ask("analyzeThroughput", view="on_time", code=501)
    await executor.ask("checkOrderFulfillment", code=501)
    await executor.ask("queryPendingTasks", stuck=True, code=501)
    assert (await executor.ask("checkOrderFulfillment", all_pending=True)).data["demand"] == 0.3


async def test_orders_with_parts_missing(executor_on):
    line = {"order_no": "IN-1", "line_no": 1, "sku_code": "RICE", "planned_qty": 5}
    statuses = {"SO-1": "picking", "SO-2": "pending"}
    tables = SPARSE | {
        "inbound_orders": [{"order_no": number, "warehouse_code": "N"} for number in ("IN-1", "IN-2")],
        "outbound_orders": [
            {"order_no": no, "warehouse_code": "N", "status": status} for no, status in statuses.items()
        ],
    }
    task = {"task_no": "PK-1", "order_no": "SO-2", "warehouse_code": "N", "sku_code": "RICE", "planned_qty": 1}
    bare = await executor_on(tables | {"inbound_order_lines": [line]})
    del tables["outbound_order_lines"]
    other = await executor_on(
        tables
        | {
            "inbound_order_lines": [line | {"received_qty": 7}],
            "picking_tasks": [task | {"status": "pending", "operator": None}],
        }
    )
    for executor, tool, order_no, said in (
        (bare, "getInboundOrderDetail", "IN-1", "does not record what was received"),
        (bare, "getInboundOrderDetail", "IN-2", "It has no lines"),
        (bare, "getOutboundOrderDetail", "SO-2", "It has no lines"),
        (bare, "checkOrderFulfillment", "SO-1", "does not record its picking tasks"),
        (bare, "checkOrderFulfillment", "SO-2", "no line to check"),
        (other, "getInboundOrderDetail", "IN-1", "7 received: 2 over"),
        (other, "getOutboundOrderDetail", "SO-1", "does not record its lines"),
        (other, "checkOrderFulfillment", "SO-1", "no open picking task"),
        (other, "queryPendingTasks", "SO-2", "1 unassigned"),
    ):
        assert said in (await executor.ask(tool, order_no=order_no)).message
