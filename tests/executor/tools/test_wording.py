"""How the sentences read, whatever their figures."""

import re

import pytest

PRODUCTS = [
    {"sku_code": "P1", "name": "航空箱", "aliases": "pet carrier", "spec": "中号", "unit": "个"},
    {"sku_code": "P2", "name": "gauze", "unit": "Each"},
    {"sku_code": "P3", "name": "iPad case", "unit": "Box"},
    {"sku_code": "P4", "name": "伞绳", "spec": "加粗", "unit": "米"},
]
STOCK = [{"warehouse_code": "N", "sku_code": row["sku_code"], "quantity": 3000} for row in PRODUCTS]


async def test_english_names_products_and_units_as_english_does(executor_on):
    executor = await executor_on({"products": PRODUCTS, "inventory": STOCK})
    message = (await executor.ask("queryInventory", sku=["P1", "P2", "P3", "P4"])).message
    for said in (
        ". Pet carrier (P1): 3,000 units on",
        ". Gauze (P2): 3,000 units on",
        ". iPad case (P3): 3,000 boxes on",
        ". 伞绳 加粗 (P4): 3,000 m on",
    ):
        assert said in message


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("checkOrderFulfillment", {"order_no": "SO-77989"}),
        ("lookupMasterData", {"sku": "CF-1006"}),
        ("analyzeThroughput", {"sku": ["CF-1006", "CF-1101"]}),
        ("findExpiringBatches", {"sku": "CF-1106"}),
    ],
)
async def test_every_english_sentence_opens_with_a_capital(executor, tool, arguments):
    message = (await executor.ask(tool, **arguments)).message
    assert not re.search(r"(^|\. )[a-z]", message), message


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("tool", "arguments", "figure"),
    [
        ("analyzeThroughput", {"view": "top"}, "shipped"),
        ("analyzeTurnover", {"sort": "fastest"}, "turnover"),
        ("analyzeReturnRate", {"sort": "highest"}, "return_rate"),
    ],
)
async def test_a_long_ranking_still_gives_every_figure(executor, tool, arguments, figure, language):
    result = await executor.call(tool, language=language, limit=10, **arguments)
    assert len(result.data["rows"]) > 3
    for row in result.data["rows"]:
        assert re.search(rf"{row['sku_code']}\D+{row[figure]:,}", result.message)
