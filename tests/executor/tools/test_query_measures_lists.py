"""What queryMeasures shows besides what was asked for, and how its orders' cover agrees with the tool for that."""

from stockwise.loader.demo import PINNED_NOW
from tests.fixtures.executor import person

TOOL = "queryMeasures"


def where(**values):
    return [{"field": name, "value": value} for name, value in values.items()]


async def test_measures_beside_are_shown_where_they_fit(executor):
    beside = ["earliest_expiry", "available", "stock_value", "open_tasks", "orders", "nonsense"]
    result = await executor.ask(TOOL, person("operator"), measures=["on_hand"], by=["batch"], beside=beside, limit=3)
    assert list(result.data["totals"]) == ["on_hand", "earliest_expiry", "available", "open_tasks"]
    assert result.tables()[0].fields[-3:] == ["earliest_expiry", "available", "open_tasks"]


async def test_a_measure_beside_is_left_out_if_its_data_was_never_loaded(executor_on):
    executor = await executor_on({"inventory": [{"warehouse_code": "W1", "sku_code": "A", "quantity": 5}]})
    beside = ["earliest_expiry", "stock_value", "units_shipped", "locked", "available"]
    result = await executor.ask(TOOL, measures=["on_hand"], by=["product"], beside=beside)
    assert result.data["totals"] == {"on_hand": 5, "available": 5}
    listed = await executor.ask(TOOL, rows="stock", beside=beside)
    assert listed.data["rows"][0].keys() & set(beside) == {"available"}


async def test_stock_covers_the_orders_that_the_check_of_one_order_finds_no_shortage_in(executor):
    for answer in ("yes", "no"):
        result = await executor.ask(TOOL, rows="outbound_orders", where=where(status="pending", stock_covers=answer))
        assert result.data["rows"]
        for row in result.data["rows"][:3]:
            checked = await executor.call("checkOrderFulfillment", order_no=row["order_no"])
            assert (checked.data["short"] == 0) == (answer == "yes")
            alone = await executor.call(
                TOOL, measures=["orders"], by=["stock_covers"], where=where(order=row["order_no"])
            )
            assert [one["stock_covers"] for one in alone.data["rows"]] == [answer]


async def test_a_lower_role_learns_nothing_of_costs(executor):
    operator = person("operator")
    await executor.ask(TOOL, operator, code=403, rows="products", order={"by": "unit_cost"})
    await executor.ask(TOOL, operator, code=403, rows="products", where=where(lacks="cost"))


async def test_a_list_of_orders_has_their_tracking_numbers(executor, demo):
    numbers = {order["order_no"]: order["tracking_no"] for order in demo["outbound_orders"]}
    rows = (await executor.ask(TOOL, rows="outbound_orders", where=where(status="shipped"))).data["rows"]
    assert any(row["tracking_no"] for row in rows)
    assert all(row["tracking_no"] == numbers[row["order_no"]] for row in rows)


async def test_a_list_of_count_lines_has_their_differences(executor):
    rows = (await executor.ask(TOOL, rows="count_lines", where=where(difference="short"))).data["rows"]
    assert rows
    assert all(row["difference"] == row["counted_qty"] - row["book_qty"] < 0 for row in rows)


async def test_the_most_overdue_order_is_told_to_a_tenth_of_a_day(executor, demo):
    due = min(
        order["due_at"]
        for order in demo["outbound_orders"]
        if order["due_at"] and order["status"] in ("pending", "picking", "picked")
    )
    days = round((PINNED_NOW - due).total_seconds() / 86400, 1)
    most = {"by": "days_overdue", "direction": "desc"}
    result = await executor.ask(TOOL, rows="outbound_orders", order=most, limit=1)
    assert result.data["rows"][0]["days_overdue"] == days
    assert f"days overdue {days:g}." in result.message
