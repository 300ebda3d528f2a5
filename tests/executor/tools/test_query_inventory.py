from datetime import UTC, datetime

import pytest

from tests.executor.tools.stock_figures import exact, figures, grouped, having, says, site, stock_of, summed
from tests.fixtures.executor import person

TOOL = "queryInventory"
THREE = ("on_hand", "locked", "available")


def three(rows):
    return summed(rows, "quantity"), summed(rows, "locked_qty"), summed(rows, "available")


@pytest.mark.parametrize(
    ("arguments", "keeps"),
    [
        ({}, lambda row: True),
        ({"warehouse": "cd2"}, lambda row: row["warehouse_code"] == "CD2"),
        ({"exclude_warehouse": "CD2"}, lambda row: row["warehouse_code"] != "CD2"),
        ({"zone": "拣选区"}, lambda row: row["zone_code"] == "P1"),
        ({"exclude_zone": ["P1", "RCV"]}, lambda row: row["zone_code"] not in ("P1", "RCV")),
        ({"location": "qc-01@hz1"}, lambda row: (row["location_code"], row["warehouse_code"]) == ("QC-01", "HZ1")),
        ({"sku": "cf-1101"}, lambda row: row["sku_code"] == "CF-1101"),
        (
            {"category": "tea", "exclude_sku": "CF-1101"},
            lambda r: r["category"] == "茶叶" and r["sku_code"] != "CF-1101",
        ),
        ({"owner": "MAOQIU"}, lambda row: row["owner_code"] == "MAOQIU"),
        ({"exclude_category": "tea"}, lambda row: row["category"] != "茶叶"),
        ({"stock_type": "damaged"}, lambda row: row["stock_type"] == "damaged"),
        ({"exclude_stock_type": "frozen"}, lambda row: row["stock_type"] != "frozen"),
        ({"state": "on_hold"}, lambda row: row["held"]),
    ],
)
async def test_totals_cover_every_row_whatever_the_limit(executor, demo, arguments, keeps):
    expected = three([row for row in stock_of(demo) if keeps(row)])
    result = await executor.ask(TOOL, limit=1, **arguments)
    assert expected[0] > 0
    assert figures(result.data, *THREE) == expected
    assert says(result, *expected)
    assert len(result.data["rows"]) == 1


@pytest.mark.parametrize(
    ("by", "fields"),
    [
        ("warehouse", ("warehouse_code",)),
        ("zone", ("warehouse_code", "zone_code")),
        ("location", ("warehouse_code", "location_code")),
        ("batch", ("batch_no",)),
    ],
)
@pytest.mark.parametrize("skus", [["CF-1106"], ["CF-1106", "CF-1304"]])
async def test_a_product_is_listed_only_where_there_is_some(executor, demo, by, fields, skus):
    keys = ("sku_code", *fields) if len(skus) > 1 else fields
    groups = grouped([row for row in stock_of(demo) if row["sku_code"] in skus and row["quantity"]], *keys)
    result = await executor.ask(TOOL, sku=skus, by=by)
    listed = {key: figures(rows[0], *THREE) for key, rows in grouped(result.data["rows"], *keys).items()}
    assert listed == {key: three(rows) for key, rows in groups.items()}


async def test_categories_are_ranked(executor, demo):
    sums = {name: summed(rows, "quantity") for name, rows in grouped(stock_of(demo), "category").items()}
    for sort, expected in (("least", sorted(sums, key=sums.get)), ("most", sorted(sums, key=sums.get, reverse=True))):
        result = await executor.ask(TOOL, by="category", sort=sort, limit=3)
        assert [row["category"] for row in result.data["rows"]] == expected[:3]
        assert result.data["total_rows"] == len(sums)


async def test_products_that_share_a_name_are_given_each_with_their_total(executor, demo):
    each = [summed(having(stock_of(demo), sku_code=code), "quantity") for code in ("CF-1001", "CF-1002")]
    result = await executor.ask(TOOL, sku="Yunnan coffee beans")
    assert says(result, *each, sum(each))


async def test_a_batch_is_counted(executor, demo):
    batch = having(demo["inventory"], sku_code="CF-1106")[0]["batch_no"]
    result = await executor.ask(TOOL, batch=batch.lower())
    assert figures(result.data, *THREE) == three(having(stock_of(demo), batch_no=batch))


async def test_the_reasons_add_up_to_what_is_not_available(executor, demo):
    stock = stock_of(demo)
    result = await executor.ask(TOOL, state="unavailable")
    reasons = figures(result.data["reasons"], "locked_usable", "damaged", "frozen", "expired", "on_hold")
    assert all(reasons) and says(result, *reasons)
    assert sum(reasons) == summed(stock, "quantity") - summed(stock, "available")
    short = {sku for sku, rows in grouped(stock, "sku_code").items() if three(rows)[0] != three(rows)[2]}
    assert {row["sku_code"] for row in result.data["rows"]} == short


@pytest.mark.parametrize("by", ["product", "location", "batch"])
@pytest.mark.parametrize("arguments", [{}, {"sort": "least", "exclude_zone": "P1"}])
async def test_a_shortlist_gives_what_a_pass_over_every_group_does(executor, by, arguments):
    short = (await executor.call(TOOL, by=by, limit=3, **arguments)).data
    # A bound that every group meets rules the shortlist out.
    full = (await executor.call(TOOL, by=by, limit=3, min_quantity=-(10**9), **arguments)).data
    assert len(short["rows"]) == 3
    assert short | {"bounds": None, "reasons": None} == full | {"bounds": None, "reasons": None}
    assert sum(map(exact, short["reasons"].values())) == exact(short["unavailable"])


async def test_locked_stock_lists_only_products_with_a_lock(executor, demo):
    result = await executor.ask(TOOL, state="locked")
    locked = grouped([row for row in demo["inventory"] if row["locked_qty"]], "sku_code")
    listed = {row["sku_code"]: exact(row["locked"]) for row in result.data["rows"]}
    assert listed == {sku: summed(rows, "locked_qty") for sku, rows in locked.items()}


async def test_safety_stock_is_judged_on_whole_warehouses_only(executor, demo):
    available = summed(having(stock_of(demo), sku_code="CF-1006"), "available")
    safety = having(demo["products"], sku_code="CF-1006")[0]["safety_stock"]
    assert (
        f"{safety - available} below its safety stock of {safety}" in (await executor.ask(TOOL, sku="CF-1006")).message
    )
    assert "safety" not in (await executor.ask(TOOL, sku="CF-1006", zone="拣选区")).message


async def test_none_in_stock_is_not_no_such_product(executor):
    assert "exists, with none in stock" in (await executor.ask(TOOL, sku="CF-1007")).message
    await executor.ask(TOOL, sku="CF-1406", code=404)


async def test_a_customer_counts_only_their_own(executor, demo):
    result = await executor.ask(TOOL, person("customer", owner="YUANXIU", warehouses=["HZ1"]))
    assert figures(result.data, *THREE) == three(having(stock_of(demo), owner_code="YUANXIU", warehouse_code="HZ1"))


async def test_zero_stock_and_bounds(executor_on):
    stock = [{"quantity": 10, "location_code": "L1"}, {"sku_code": "B", "quantity": 0, "location_code": "L1"}]
    executor = await executor_on(site(stock, locations=[{"location_code": "L1"}]))
    for arguments, listed in (
        ({}, "ABC"),
        ({"include_zero": False}, "A"),
        ({"location": "L1"}, "A"),
        ({"min_quantity": 10}, "A"),
        ({"above_quantity": 10}, ""),
        ({"max_quantity": 10}, "ABC"),
        ({"below_quantity": 10}, "BC"),
        ({"above_quantity": 9.5, "below_quantity": 10.5}, "A"),
    ):
        result = await executor.ask(TOOL, **arguments)
        assert "".join(row["sku_code"] for row in result.data["rows"]) == listed, arguments
        assert result.data["total_rows"] == len(listed)


async def test_held_expired_negative_and_fractional_stock(executor_on):
    stock = [
        {"quantity": 50, "location_code": "HELD"},
        {"quantity": 7, "batch_no": "OLD", "expires_on": "2026-05-19"},
        {"quantity": 4, "batch_no": "LAST", "expires_on": "2026-05-20", "locked_qty": 1},
        {"sku_code": "B", "quantity": "0.1", "batch_no": "1"},
        {"sku_code": "B", "quantity": "0.2", "batch_no": "2"},
        {"sku_code": "C", "quantity": 5, "batch_no": "1"},
        {"sku_code": "C", "quantity": -8, "batch_no": "2"},
    ]
    rows = site(stock, locations=[{"location_code": "HELD", "status": "on_hold"}])
    # Half past midnight in Shanghai, where it is already the 20th.
    executor = await executor_on(rows, now=datetime(2026, 5, 19, 16, 30, tzinfo=UTC))

    result = await executor.ask(TOOL, sku="A")
    assert figures(result.data, *THREE) == (61, 1, 3)
    assert "Of the 58 not available: 7 expired, 50 in held locations, 1 locked." in result.message
    english, chinese = [(await executor.call(TOOL, language=one, sku="A", by="batch")).message for one in ("en", "zh")]
    assert "OLD (expired after 2026-05-19) with 7, LAST (expiry 2026-05-20) with 4" in english
    assert "OLD（2026-05-19 到期，已过期）有 7；LAST（2026-05-20 到期）有 4" in chinese
    assert "0.3 units on hand" in (await executor.ask(TOOL, sku="B")).message
    result = await executor.ask(TOOL, sku="C")
    assert result.data["on_hand"] == -3
    assert "negative stock of -8" in result.message
    result = await executor.ask(TOOL, by="batch", sort="most", limit=2)
    assert [figures(row, *THREE) for row in result.data["rows"]] == [(50, 0, 0), (7, 0, 0)]
    assert (result.data["rows"][0]["batch_no"], result.data["negative"]) == (None, -8)
    result = await executor.ask(TOOL, state="negative", by="batch")
    assert [(row["sku_code"], row["batch_no"], row["on_hand"]) for row in result.data["rows"]] == [("C", "2", -8)]


async def test_each_warehouse_judges_expiry_by_its_own_day_whatever_was_asked_before(executor_on):
    rows = site([{"warehouse_code": code, "quantity": 5, "expires_on": "2026-05-19"} for code in "WX"])
    rows["warehouses"].append({"warehouse_code": "X", "timezone": "Europe/London"})
    executor = await executor_on(rows, now=datetime(2026, 5, 19, 16, 30, tzinfo=UTC))
    for arguments, available in (({"warehouse": "W"}, 0), ({"warehouse": "X"}, 5), ({}, 5), ({"warehouse": "W"}, 0)):
        assert (await executor.call(TOOL, **arguments)).data["available"] == available


async def test_what_is_not_recorded_is_never_zero(executor_on):
    executor = await executor_on(site([{"quantity": 39}]))
    result = await executor.ask(TOOL, sku="A")
    assert result.data["locked"] is None
    assert "locked" not in result.views[0].columns
    assert "does not record locks" in result.message
    for arguments in (
        {"by": "location"},
        {"by": "batch"},
        {"by": "category"},
        {"state": "locked"},
        {"state": "on_hold"},
    ):
        await executor.ask(TOOL, code=501, **arguments)
    await executor.ask(TOOL, code=501, stock_type="damaged")
    zoned = await executor_on(site([{"quantity": 39, "zone_code": "Z"}]))
    assert "by zone" in (await zoned.ask(TOOL, code=501, by="location")).message


async def test_each_of_several_products_is_judged_against_its_own_safety_stock(executor):
    message = (await executor.ask(TOOL, sku=["CF-1006", "OD-3008"])).message
    assert message.count(", below its safety stock") == 1
    assert "they exist, with none" in (await executor.ask(TOOL, sku=["CF-1007", "OD-3204"])).message


async def test_stock_of_unknown_place_or_batch_is_listed_as_such(executor_on):
    known = {"zone_code": "Z", "location_code": "L", "batch_no": "B"}
    executor = await executor_on(site([{"quantity": 2, **known}, {"quantity": 3}]))
    for by in ("zone", "location", "batch"):
        assert f"no {by} with 3" in (await executor.ask(TOOL, sku="A", by=by)).message
