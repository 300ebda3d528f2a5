from datetime import UTC, date, datetime

import pytest

from tests.executor.tools.stock_figures import TODAY, exact, grouped, says, site, summed

TOOL = "findExpiringBatches"


@pytest.mark.parametrize(
    ("arguments", "keeps"),
    [
        ({}, lambda days, row: 0 <= days <= 30),
        ({"days": 31}, lambda days, row: 0 <= days <= 31),
        ({"days": 0}, lambda days, row: days == 0),
        ({"days": 12, "warehouse": "CD2"}, lambda days, row: 0 <= days <= 12 and row["warehouse_code"] == "CD2"),
        ({"zone": "冷藏区"}, lambda days, row: 0 <= days <= 30 and row["zone_code"] == "L1"),
        ({"state": "expired"}, lambda days, row: days < 0),
        ({"state": "expired", "date_from": "2026-05-16"}, lambda days, row: -4 <= days < 0),
        ({"state": "any", "sku": "CF-1304"}, lambda days, row: row["sku_code"] == "CF-1304"),
        ({"date_to": "2026-05-31"}, lambda days, row: 0 <= days <= 11),
        ({"date_from": "2026-06-01", "date_to": "2026-06-30"}, lambda days, row: 12 <= days <= 41),
    ],
)
async def test_batches_with_stock_earliest_first(executor, demo, arguments, keeps):
    dated = [row for row in demo["inventory"] if row["expires_on"] and row["quantity"] > 0]
    stock = [row for row in dated if keeps((row["expires_on"] - TODAY).days, row)]
    result = await executor.ask(TOOL, **arguments)
    rows = result.data["rows"]
    listed = {(row["batch_no"], row["warehouse_code"]): exact(row["on_hand"]) for row in rows}
    assert listed == {
        key: summed(same, "quantity") for key, same in grouped(stock, "batch_no", "warehouse_code").items()
    }
    assert rows and [row["days_left"] for row in rows] == sorted(
        (date.fromisoformat(row["expires_on"]) - TODAY).days for row in rows
    )
    assert says(
        await executor.ask(TOOL, limit=1, **arguments), len(grouped(stock, "batch_no")), summed(stock, "quantity")
    )


async def test_each_warehouse_has_its_own_today(executor_on):
    warehouses = [
        {"warehouse_code": "W", "timezone": "Asia/Shanghai"},
        {"warehouse_code": "NY", "timezone": "America/New_York"},
    ]
    batch = {"batch_no": "0017", "expires_on": "2026-05-19"}
    stock = [
        {**batch, "quantity": 3},
        {**batch, "quantity": 4, "warehouse_code": "NY"},
        {**batch, "batch_no": "GONE", "quantity": 0},
    ]
    executor = await executor_on(site(stock, warehouses=warehouses), now=datetime(2026, 5, 19, 16, 30, tzinfo=UTC))

    async def listed(**arguments):
        rows = (await executor.ask(TOOL, **arguments)).data["rows"]
        return [(row["batch_no"], row["warehouse_code"], row["days_left"]) for row in rows]

    assert await listed() == [("0017", "NY", 0)]
    assert await listed(state="expired") == [("0017", "W", -1)]
    assert await listed(sku="B") == []
    assert (await executor.ask(TOOL, state="any")).data["batches"] == 1


@pytest.mark.parametrize("column", [{}, {"expires_on": None}])
async def test_without_expiry_dates_nothing_is_called_fresh(executor_on, column):
    executor = await executor_on(site([{"quantity": 1, **column}]))
    await executor.ask(TOOL, code=501)


async def test_each_location_of_a_batch_is_named_on_request(executor_on):
    batch = {"batch_no": "OLD", "expires_on": "2026-05-01"}
    stock = [batch | {"location_code": "A1", "quantity": 4}, batch | {"location_code": "B2", "quantity": 9}]
    result = await (await executor_on(site(stock))).ask(TOOL, state="expired", by_location=True)
    assert [(row["location_code"], row["on_hand"]) for row in result.data["rows"]] == [("A1", 4), ("B2", 9)]
    assert (result.data["batches"], result.data["on_hand"]) == (1, 13)


async def test_batches_are_still_listed_where_no_location_is_recorded(executor_on):
    executor = await executor_on(site([{"batch_no": "OLD", "expires_on": "2026-05-01", "quantity": 4}]))
    [row] = (await executor.ask(TOOL, state="expired", by_location=True)).data["rows"]
    assert row["on_hand"] == 4
    assert "location_code" not in row
