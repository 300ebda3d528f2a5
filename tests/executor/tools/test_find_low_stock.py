import pytest

from tests.executor.tools.stock_figures import exact, figures, having, says, site, stock_of, summed

TOOL = "findLowStock"


def available(demo, **where):
    stock = having(stock_of(demo), **where)
    return {row["sku_code"]: summed(having(stock, sku_code=row["sku_code"]), "available") for row in demo["products"]}


@pytest.mark.parametrize("warehouse", [None, "CD2"])
async def test_below_safety_with_shortfall_and_what_is_on_order(executor, demo, warehouse):
    where = {"warehouse_code": warehouse} if warehouse else {}
    free = available(demo, **where)
    orders = having(demo["inbound_orders"], type="purchase", **where)
    open_orders = {row["order_no"] for row in orders if row["status"] in ("pending", "receiving")}
    expected = {}
    for product in demo["products"]:
        sku, safety = product["sku_code"], product["safety_stock"]
        if safety is not None and free[sku] < safety:
            lines = [row for row in having(demo["inbound_order_lines"], sku_code=sku) if row["order_no"] in open_orders]
            expected[sku] = (safety - free[sku], sum(max(row["planned_qty"] - row["received_qty"], 0) for row in lines))

    result = await executor.ask(TOOL, warehouse=warehouse)
    assert {row["sku_code"]: figures(row, "shortfall", "on_order") for row in result.data["rows"]} == expected
    top = await executor.ask(TOOL, warehouse=warehouse, limit=1)
    assert exact(top.data["rows"][0]["shortfall"]) == max(short for short, _ in expected.values())
    assert says(top, len(expected), sum(short for short, _ in expected.values()))


async def test_out_of_stock_includes_the_never_stocked_and_the_unusable(executor, demo):
    result = await executor.ask(TOOL, level="out_of_stock")
    listed = {row["sku_code"] for row in result.data["rows"]}
    assert listed == {sku for sku, units in available(demo).items() if units <= 0}
    assert listed >= {"CF-1007", "PT-2104", "PT-2208"}


@pytest.mark.parametrize("level", ["below_safety", "out_of_stock"])
async def test_a_named_product_that_is_not_low_gets_its_figure(executor, demo, level):
    result = await executor.ask(TOOL, sku="OD-3008", level=level)
    assert result.data["rows"] == []
    assert says(result, available(demo)["OD-3008"])


async def test_exactly_at_safety_stock_is_not_below_and_negative_is_flagged(executor_on):
    products = [{"sku_code": "A", "safety_stock": 5}, {"sku_code": "B", "safety_stock": 5}, {"sku_code": "C"}]
    executor = await executor_on(site([{"quantity": 5}, {"sku_code": "B", "quantity": -2}], products=products))
    result = await executor.ask(TOOL)
    assert [(row["sku_code"], row["shortfall"], row["on_order"]) for row in result.data["rows"]] == [("B", 7, None)]
    assert "negative" in result.message
    assert "negative" in (await executor.ask(TOOL, level="out_of_stock", limit=1)).message
    assert "no safety stock set" in (await executor.ask(TOOL, sku="C")).message
    assert "No product" in (await executor.ask(TOOL, exclude_sku="B")).message
    assert "No product" in (await executor.ask(TOOL, exclude_sku=["B", "C"], level="out_of_stock")).message


@pytest.mark.parametrize("column", [{}, {"safety_stock": None}])
async def test_without_safety_stocks_nothing_is_called_safe(executor_on, column):
    executor = await executor_on(site([{"quantity": 0}], products=[{"sku_code": "A", **column}]))
    await executor.ask(TOOL, code=501)
    assert (await executor.ask(TOOL, level="out_of_stock")).data["products"] == 1
