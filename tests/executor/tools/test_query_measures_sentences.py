"""What queryMeasures says, and its means. The figures are worked out from the demo's rows."""

from decimal import Decimal

import pytest

from stockwise.executor.measures import all_measures
from stockwise.executor.measures.row_kinds import ROW_KINDS
from stockwise_shared._internal.text.phrases import number

TOOL = "queryMeasures"
WEEK = {"date_from": "2026-05-11", "date_to": "2026-05-17"}
PENDING = [{"field": "status", "value": "pending"}]


def pending(demo):
    return [order for order in demo["outbound_orders"] if order["status"] == "pending"]


async def test_the_answer_comes_first_and_then_what_was_understood(executor, demo):
    result = await executor.ask(TOOL, measures=["orders"], where=PENDING)
    said = f"There are {len(pending(demo))} pending orders. This is for all warehouses, over all history. As of"
    assert result.message.startswith(said)


async def test_a_split_says_how_many_groups_there_are(executor, demo):
    result = await executor.ask(TOOL, measures=["orders"], by=["customer"], where=PENDING)
    customers = {order["partner_code"] for order in pending(demo)}
    assert f"across {len(customers)} customers" in result.message
    assert all(f"({code})" in result.message for code in customers)


async def test_a_list_of_orders_has_their_units_and_tells_of_the_oldest(executor, demo):
    oldest = {"order": {"by": "date", "direction": "asc"}, "limit": 1}
    result = await executor.ask(TOOL, rows="outbound_orders", where=PENDING, **oldest)
    numbers = [order["order_no"] for order in sorted(pending(demo), key=lambda order: order["created_at"])]
    lines = [line for line in demo["outbound_order_lines"] if line["order_no"] in numbers]
    own = [line["ordered_qty"] for line in lines if line["order_no"] == numbers[0]]

    assert result.message.startswith(f"The oldest is {numbers[0]} for ")
    assert f"{number(sum(own))} units on {len(own)} lines" in result.message
    units = number(sum(line["ordered_qty"] for line in lines))
    assert f"one of {len(numbers)} pending orders, with {units} units ordered" in result.message
    assert {"units_ordered", "order_lines"} <= set(result.tables()[0].fields)


@pytest.mark.parametrize("rows", ROW_KINDS)
async def test_every_kind_of_row_can_be_told_of(executor, rows):
    result = await executor.ask(TOOL, rows=rows, limit=1, order={"by": ROW_KINDS[rows].listed.split()[0]})
    assert f"one of {number(result.data['totals'][rows])} " in result.message


async def test_every_measure_is_said_with_its_value(executor):
    for name, measure in all_measures().items():
        result = await executor.call(TOOL, measures=[name])
        if result.code == 0 and measure.unit != "date":
            assert number(result.data["totals"][name], measure.places) in result.message.split(". ")[0]


@pytest.mark.parametrize(
    ("per", "period", "steps"),
    [
        ("day", WEEK, 7),
        ("day", {"date_from": "2026-05-01", "date_to": "2026-05-31"}, 20),
        ("week", {"date_from": "2026-05-04", "date_to": "2026-05-17"}, 2),
        ("month", {"date_from": "2026-02-01", "date_to": "2026-04-30"}, 3),
        ("day", {}, 30),
    ],
)
async def test_a_mean_is_over_the_periods_days_up_to_today(executor, per, period, steps):
    mean = f"units_shipped_per_{per}"
    result = await executor.ask(
        TOOL, measures=["units_shipped"], by=["customer"], per=per, order={"by": mean}, **period
    )
    for figures in (result.data["totals"], *result.data["rows"]):
        assert figures[mean] == pytest.approx(figures["units_shipped"] / steps, abs=0.051)
    assert f"{Decimal(str(result.data['totals'][mean])):,.1f} a {per} on average" in result.message


@pytest.mark.parametrize(
    "query",
    [
        {"measures": ["on_hand"]},
        {"measures": ["on_time_rate"]},
        {"measures": ["orders"], "by": ["month"]},
        {"measures": ["orders"], "where": [{"field": "weekday", "value": "monday"}]},
        {"measures": ["orders"], "date_from": "2027-01-01"},
    ],
)
async def test_a_mean_that_would_mislead_is_refused(executor, query):
    await executor.ask(TOOL, code=400, per="day", **query)
