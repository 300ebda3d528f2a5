from datetime import UTC, date, datetime

import pytest

from tests.executor.tools.stock_figures import SHANGHAI, exact, figures, grouped, having, says, site, summed

TOOL = "queryStockMovements"
THREE = ("movements", "units_in", "units_out")
WEEK = {"date_from": "2026-05-11", "date_to": "2026-05-17"}


@pytest.fixture(scope="module")
def ledger(demo):
    zones = {(row["warehouse_code"], row["location_code"]): row["zone_code"] for row in demo["locations"]}
    return [
        {
            **row,
            "day": row["occurred_at"].astimezone(SHANGHAI).date().isoformat(),
            "zone_code": zones[row["warehouse_code"], row["location_code"]],
        }
        for row in demo["inventory_movements"]
    ]


def three(rows):
    changes = [row["change_qty"] for row in rows]
    return len(rows), sum(units for units in changes if units > 0), -sum(units for units in changes if units < 0)


def in_week(rows):
    return [row for row in rows if WEEK["date_from"] <= row["day"] <= WEEK["date_to"]]


@pytest.mark.parametrize(
    ("arguments", "where"),
    [
        ({}, {}),
        ({"sku": "CF-1101"}, {"sku_code": "CF-1101"}),
        ({"location": "RCV-01", "warehouse": "HZ1"}, {"location_code": "RCV-01", "warehouse_code": "HZ1"}),
        ({"zone": "拣选区"}, {"zone_code": "P1"}),
        ({"operator": "u21"}, {"operator": "u21"}),
        *(({"type": name}, {"type": name}) for name in ("receipt", "shipment", "transfer", "adjustment", "lock")),
    ],
)
async def test_a_list_has_the_latest_rows_and_the_totals_of_all(executor, ledger, arguments, where):
    rows = in_week(having(ledger, **where))
    result = await executor.ask(TOOL, limit=3, **WEEK, **arguments)
    assert rows and figures(result.data, *THREE) == three(rows)
    assert says(result, *filter(None, three(rows)))
    latest = sorted(rows, key=lambda row: (row["occurred_at"], row["movement_id"]), reverse=True)[:3]
    listed = [(datetime.fromisoformat(row["occurred_at"]), exact(row["change_qty"])) for row in result.data["rows"]]
    assert listed == [(row["occurred_at"].replace(microsecond=0), row["change_qty"]) for row in latest]


async def test_a_summary_is_by_type_over_all_time(executor, ledger):
    result = await executor.ask(TOOL, view="summary")
    listed = {row["type"]: figures(row, *THREE) for row in result.data["rows"]}
    assert listed == {name: three(rows) for name, rows in grouped(ledger, "type").items()}


async def test_each_named_product_has_its_own_figure(executor, ledger):
    skus = ["CF-1006", "OD-3204", "CF-1007"]
    shipped = [three(having(ledger, sku_code=sku, type="shipment"))[2] for sku in skus]
    assert says(await executor.ask(TOOL, sku=skus, type="shipment", view="summary"), *shipped, sum(shipped))


async def test_by_day_with_the_dates_reversed(executor, ledger):
    result = await executor.ask(TOOL, view="by_day", date_from=WEEK["date_to"], date_to=WEEK["date_from"])
    days = {day: three(rows) for day, rows in grouped(in_week(ledger), "day").items()}
    assert [(row["day"], figures(row, *THREE)) for row in result.data["rows"]] == sorted(days.items())
    assert result.data["busiest"]["day"] == max(days, key=lambda day: sum(days[day][1:]))
    assert "swapped" in result.message


@pytest.mark.parametrize("view", ["list", "summary", "by_day"])
async def test_no_movement_is_a_true_zero(executor, view):
    result = await executor.ask(TOOL, sku="CF-1007", view=view)
    assert (result.data["movements"], result.data["rows"]) == (0, [])


async def test_a_batch_is_traced_both_ways(executor, demo, ledger):
    batch = having(ledger, sku_code="CF-1006")[0]["batch_no"]
    partners = {row["order_no"]: row["partner_code"] for row in demo["inbound_orders"] + demo["outbound_orders"]}
    result = await executor.ask(TOOL, view="trace", batch=batch)
    for key, name in (("inbound", "receipt"), ("outbound", "shipment")):
        orders = grouped(having(ledger, batch_no=batch, type=name), "reference_no")
        listed = {row["order_no"]: (exact(row["quantity"]), row["partner_code"]) for row in result.data[key]}
        assert listed and listed == {no: (abs(summed(rows, "change_qty")), partners[no]) for no, rows in orders.items()}
    assert exact(result.data["on_hand"]) == summed(having(demo["inventory"], batch_no=batch), "quantity")

    origin = await executor.ask(TOOL, view="trace", batch=batch, type="receipt")
    assert "outbound" not in origin.data
    order = result.data["outbound"][0]["order_no"]
    assert figures((await executor.ask(TOOL, order_no=order)).data, *THREE) == three(having(ledger, reference_no=order))


@pytest.mark.parametrize(
    ("arguments", "where"),
    [({}, {}), ({"sku": "CF-1101"}, {"sku_code": "CF-1101"}), ({"zone": "高架区"}, {"zone_code": "H1"})],
)
@pytest.mark.parametrize("day", ["2026-01-01", "2026-05-02", "2026-05-20"])
async def test_closing_stock_is_the_ledger_up_to_that_day(executor, ledger, arguments, where, day):
    expected = summed([row for row in having(ledger, **where) if row["day"] <= day], "change_qty")
    result = await executor.ask(TOOL, view="closing_stock", date_to=day, limit=1, **arguments)
    assert exact(result.data["on_hand"]) == expected
    assert says(result, expected)


@pytest.mark.parametrize(
    "arguments",
    [
        {"view": "trace"},
        {"view": "closing_stock"},
        {"view": "closing_stock", "date_to": "2026-05-21"},
        {"view": "closing_stock", "date_to": "2026-05-01", "type": "receipt"},
    ],
)
async def test_a_view_without_what_it_needs_asks_for_it(executor, arguments):
    await executor.ask(TOOL, code=400, **arguments)


async def test_a_ledger_younger_than_the_stock(executor_on):
    moves = [{"type": "shipment", "change_qty": "-0.1", "occurred_at": "2026-05-10T00:30:00+08:00"}]
    executor = await executor_on(site([{"quantity": "0.2"}], inventory_movements=moves))
    for day, expected in (("2026-05-09", 0.3), ("2026-05-10", 0.2)):
        result = await executor.ask(TOOL, view="closing_stock", date_to=day, sku=["A", "B"])
        assert [row["on_hand"] for row in result.data["products"]] == [expected, 0]
    await executor.ask(TOOL, view="closing_stock", date_to="2026-05-01", code=501)


@pytest.mark.parametrize(
    ("timezone", "days"),
    [
        ("Asia/Shanghai", {"2026-03-08": ["03-07T16:00", "03-07T16:30", "03-08T15:59"], "2026-03-09": ["03-08T16:00"]}),
        # The clocks go forward, and the day has 23 hours; then back, and it has 25.
        (
            "America/New_York",
            {
                "2026-03-07": ["03-08T04:59"],
                "2026-03-08": ["03-08T05:00", "03-09T03:59"],
                "2026-03-09": ["03-09T04:00"],
            },
        ),
        (
            "Europe/Berlin",
            {
                "2026-10-24": ["10-24T21:59"],
                "2026-10-25": ["10-24T22:00", "10-25T22:59"],
                "2026-10-26": ["10-25T23:00"],
            },
        ),
    ],
)
async def test_a_movement_belongs_to_its_local_day(executor_on, timezone, days):
    moves = [{"change_qty": 1, "occurred_at": f"2026-{utc}:00Z"} for instants in days.values() for utc in instants]
    rows = site([{"quantity": 4}], timezone, inventory_movements=moves)
    executor = await executor_on(rows, now=datetime(2026, 12, 1, tzinfo=UTC))
    by_day = (await executor.ask(TOOL, view="by_day")).data["rows"]
    assert {row["day"]: row["movements"] for row in by_day} == {day: len(instants) for day, instants in days.items()}
    for day, instants in days.items():
        listed = (await executor.ask(TOOL, date_from=day, date_to=day)).data["rows"]
        local = [datetime.fromisoformat(row["occurred_at"]).date() for row in listed]
        assert local == [date.fromisoformat(day)] * len(instants)


async def test_without_a_ledger_nothing_is_said_to_have_moved(executor_on):
    await (await executor_on(site([{"quantity": 1}]))).ask(TOOL, code=501)


async def test_a_trace_says_which_side_the_ledger_lacks(executor_on):
    move = {"occurred_at": "2026-05-10T09:00:00+08:00", "reference_no": "X1"}
    moves = [
        {**move, "type": "receipt", "batch_no": "NEW", "change_qty": 5},
        {**move, "type": "shipment", "batch_no": "OLD", "change_qty": -2},
    ]
    stock = [{"batch_no": "NEW", "quantity": 5}, {"sku_code": "B", "batch_no": "OLD", "quantity": -2}]
    executor = await executor_on(site(stock, inventory_movements=moves))
    assert "0 units have shipped" in (await executor.ask(TOOL, view="trace", batch="NEW")).message
    assert (
        "no receipt of it. 2 units left on 1 outbound order"
        in (await executor.ask(TOOL, view="trace", batch="OLD")).message
    )
    assert "negative stock of -2" in (await executor.ask(TOOL, view="closing_stock", date_to="2026-05-11")).message
