"""analyzeThroughput, analyzeTurnover and analyzeReturnRate."""

from collections import Counter
from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal

import pytest

from stockwise.loader.demo import OWNER, PINNED_NOW
from stockwise.loader.demo.company import CHENGDU
from tests.fixtures.executor import person

TODAY = PINNED_NOW.date()
LAST_30 = (TODAY - timedelta(days=29), TODAY)
WEEK = (date(2026, 5, 11), date(2026, 5, 17))


def day(instant):
    return instant.astimezone(PINNED_NOW.tzinfo).date()


def within(instant, period):
    return bool(instant) and period[0] <= day(instant) <= period[1]


def dates(period):
    return {"date_from": str(period[0]), "date_to": str(period[1])}


def ratio(part, whole, places):
    return float((Decimal(part) / whole).quantize(Decimal(10) ** -places, ROUND_HALF_UP))


def moved(demo, kind, period, by=lambda move: move["sku_code"], keep=lambda move: True):
    units = Counter()
    for move in demo["inventory_movements"]:
        if kind in (None, move["type"]) and within(move["occurred_at"], period) and keep(move):
            units[by(move)] += -move["change_qty"] if kind == "shipment" else move["change_qty"]
    return units


@pytest.mark.parametrize(("arguments", "period"), [({}, LAST_30), (dates(WEEK), WEEK)])
async def test_units_and_orders_in_and_out(executor, demo, arguments, period):
    result = await executor.ask("analyzeThroughput", **arguments)
    expected = {
        "shipped": float(moved(demo, "shipment", period).total()),
        "received": float(moved(demo, "receipt", period).total()),
        "orders_shipped": sum(within(order["shipped_at"], period) for order in demo["outbound_orders"]),
        "orders_received": sum(within(order["completed_at"], period) for order in demo["inbound_orders"]),
    }
    assert {name: result.data[name] for name in expected} == expected
    assert all(f"{figure:,g}" in result.message for figure in expected.values())
    assert f"{period[0]} to {period[1]}" in result.message


async def test_throughput_of_products_and_of_a_partner(executor, demo):
    shipped, skus = moved(demo, "shipment", LAST_30), ["CF-1101", "OD-3205", "CF-1007"]
    result = await executor.ask("analyzeThroughput", sku=skus, direction="out")
    assert {row["sku_code"]: row["shipped"] for row in result.data["rows"]} == {s: float(shipped[s]) for s in skus}
    assert f"(CF-1101): {shipped['CF-1101']} out" in result.message
    assert "received" not in result.message

    theirs = {order["order_no"] for order in demo["outbound_orders"] if order["partner_code"] == "K-506"}
    units = moved(demo, "shipment", LAST_30, keep=lambda move: move["reference_no"] in theirs).total()
    assert (await executor.ask("analyzeThroughput", partner="K-506")).data["shipped"] == float(units)


async def test_by_day_and_by_warehouse(executor, demo):
    daily = moved(demo, "shipment", WEEK, lambda move: day(move["occurred_at"]))
    days = [WEEK[0] + timedelta(days=n) for n in range(7)]
    result = await executor.ask("analyzeThroughput", view="by_day", **dates(WEEK))
    assert [(row["day"], row["shipped"]) for row in result.data["rows"]] == [(str(d), float(daily[d])) for d in days]
    assert result.data["daily"]["shipped"] == ratio(daily.total(), 7, 1)
    assert result.tables()[0].chart == "series"

    long = (await executor.ask("analyzeThroughput", view="by_day", date_from="2026-01-01", direction="in")).data
    assert (len(long["rows"]), long["total_rows"]) == (140, 140)
    assert long["received"] == float(moved(demo, "receipt", (date.min, TODAY)).total())
    await executor.ask("analyzeThroughput", view="by_day", date_from="2000-01-01", code=400)

    sites = moved(demo, "shipment", LAST_30, lambda move: move["warehouse_code"]).most_common()
    rows = (await executor.ask("analyzeThroughput", view="by_warehouse")).data["rows"]
    assert [(row["warehouse_code"], row["shipped"]) for row in rows] == [(code, float(n)) for code, n in sites]


async def test_top_and_bottom_products(executor, demo):
    for direction, kind, measure in (("both", "shipment", "shipped"), ("in", "receipt", "received")):
        units = moved(demo, kind, LAST_30)
        skus = [product["sku_code"] for product in demo["products"]]
        for view, sign in (("top", -1), ("bottom", 1)):
            first = [sku for _, sku in sorted((sign * units[sku], sku) for sku in skus)[:3]]
            data = (await executor.ask("analyzeThroughput", view=view, direction=direction, limit=3)).data
            assert [(row["sku_code"], row[measure]) for row in data["rows"]] == [(s, float(units[s])) for s in first]
            assert data["units"] == float(units.total())
    assert "no ranking" in (await executor.ask("analyzeThroughput", view="top", date_from="2027-01-01")).message


@pytest.mark.parametrize(
    ("period", "arguments", "other"),
    [
        (WEEK, {}, (date(2026, 5, 4), date(2026, 5, 10))),
        ((date(2026, 4, 1), date(2026, 4, 30)), {}, (date(2026, 3, 1), date(2026, 3, 31))),
        (WEEK, {"compare_from": "2026-04-30", "compare_to": "2026-04-01"}, (date(2026, 4, 1), date(2026, 4, 30))),
        (WEEK, {"compare_from": "2026-04-06", "sku": ["CF-1101", "CF-1001"]}, (date(2026, 4, 6), date(2026, 4, 12))),
    ],
)
async def test_compares_with_another_period(executor, demo, period, arguments, other):
    def keep(move):
        return move["sku_code"] in arguments.get("sku", [move["sku_code"]])

    now, then = (moved(demo, "shipment", one, keep=keep).total() for one in (period, other))
    result = await executor.ask("analyzeThroughput", view="compare", **dates(period), **arguments)
    figures = {"current": float(now), "previous": float(then), "change": float(now - then)}
    assert result.data["rows"][0] == {
        "measure": "shipped",
        **figures,
        "change_percent": ratio(100 * (now - then), then, 1),
    }
    assert f"against {other[0]} to {other[1]}" in result.message.lower()


async def test_on_time_rate(executor, demo):
    for direction, table, due_at, done_at in (
        ("out", "outbound_orders", "due_at", "shipped_at"),
        ("in", "inbound_orders", "expected_at", "completed_at"),
    ):
        due = [order for order in demo[table] if within(order[due_at], LAST_30) and order["status"] != "cancelled"]
        kept = sum(bool(order[done_at]) and order[done_at] <= order[due_at] for order in due)
        result = await executor.ask("analyzeThroughput", view="on_time", direction=direction)
        assert f"{ratio(100 * kept, len(due), 1):.1f}%: {kept} of the {len(due)} " in result.message
    assert (await executor.ask("analyzeThroughput", view="on_time", date_from="2027-01-01")).data["rate"] is None


async def test_each_warehouse_counts_its_own_days_in_decimals(executor_on):
    moves = [
        ("SH", "2026-03-09T00:30:00+08:00", "-0.1"),
        ("SH", "2026-03-08T23:59:00+08:00", "-7"),
        # New York's clocks went forward on the 8th.
        ("NY", "2026-03-09T00:30:00-04:00", "-0.2"),
        ("NY", "2026-03-07T23:30:00-05:00", "-5"),
    ]
    tables = {
        "warehouses": [
            {"warehouse_code": "SH", "timezone": "Asia/Shanghai"},
            {"warehouse_code": "NY", "timezone": "America/New_York"},
        ],
        "inventory": [{"warehouse_code": "SH", "sku_code": "RICE", "quantity": -20}],
        "inventory_movements": [
            {
                "movement_id": n,
                "type": "shipment",
                "warehouse_code": w,
                "sku_code": "RICE",
                "change_qty": q,
                "occurred_at": at,
            }
            for n, (w, at, q) in enumerate(moves, 1)
        ],
    }
    executor = await executor_on(tables, now=datetime.fromisoformat("2026-03-09T12:00:00+00:00"))
    series = await executor.ask("analyzeThroughput", view="by_day", date_from="2026-03-07")
    assert [row["shipped"] for row in series.data["rows"]] == [5, 7, 0.3]
    today = await executor.ask("analyzeThroughput", date_from="2026-03-09")
    assert (today.data["shipped"], today.data["orders_shipped"]) == (0.3, None)
    assert "order" not in today.message
    assert (await executor.ask("analyzeTurnover")).data["turnover"] is None
    assert "no ranking" in (await executor.ask("analyzeTurnover", sort="slowest", warehouse="SH")).message
    await executor.ask("analyzeThroughput", view="on_time", code=501)
    await executor.ask("analyzeReturnRate", code=501)


def turnover_parts(demo, keep=lambda row: True):
    """Units shipped, opening and closing stock. Opening stock is summed from the ledger's first day."""
    opening, closing = moved(demo, None, (date.min, LAST_30[0] - timedelta(days=1)), keep=keep), Counter()
    for row in filter(keep, demo["inventory"]):
        closing[row["sku_code"]] += row["quantity"]
    return moved(demo, "shipment", LAST_30, keep=keep), opening, closing


def overall_turnover(demo, keep=lambda row: True):
    shipped, opening, closing = (part.total() for part in turnover_parts(demo, keep))
    return ratio(2 * shipped, opening + closing, 2)


async def test_turnover_of_products_against_the_average(executor, demo):
    shipped, opening, closing = turnover_parts(demo)
    average = overall_turnover(demo)
    for sku, verdict in (("CF-1101", "faster"), ("OD-3207", "slower"), ("OD-3008", "slower")):
        result = await executor.ask("analyzeTurnover", sku=sku)
        assert f"turnover is {ratio(2 * shipped[sku], opening[sku] + closing[sku], 2):.2f}" in result.message
        assert f"{verdict} than the average of {average:.2f}" in result.message
        assert result.data["days_of_supply"] == (ratio(30 * closing[sku], shipped[sku], 1) if shipped[sku] else None)
    rows = (await executor.ask("analyzeTurnover", sku=["CF-1101", "CF-1007"])).data["rows"]
    assert [(row["sku_code"], row["turnover"] is None) for row in rows] == [("CF-1101", False), ("CF-1007", True)]

    rates = {sku: shipped[sku] / (opening[sku] + closing[sku]) for sku in closing if opening[sku] + closing[sku]}
    for sort, key in (("fastest", lambda s: (-rates[s], s)), ("slowest", lambda s: (rates[s], -closing[s], s))):
        rows = (await executor.ask("analyzeTurnover", sort=sort, limit=4)).data["rows"]
        assert [row["sku_code"] for row in rows] == sorted(rates, key=key)[:4]


async def test_a_remembered_average_is_of_the_place_and_the_asker(executor, demo):
    owned = {product["sku_code"] for product in demo["products"] if product["owner_code"] == OWNER}
    for who, arguments, keep in (
        (None, {}, lambda row: True),
        (None, {"warehouse": CHENGDU}, lambda row: row["warehouse_code"] == CHENGDU),
        (None, {"exclude_warehouse": CHENGDU}, lambda row: row["warehouse_code"] != CHENGDU),
        (person("customer", owner=OWNER), {}, lambda row: row["sku_code"] in owned),
    ):
        overall = await executor.ask("analyzeTurnover", who, **arguments)
        of_one = await executor.ask("analyzeTurnover", who, sku=min(owned), **arguments)
        assert overall.data["turnover"] == of_one.data["average"] == overall_turnover(demo, keep)


@pytest.mark.parametrize("period", [LAST_30, WEEK])
async def test_return_rates(executor, demo, period):
    returns = {order["order_no"] for order in demo["inbound_orders"] if order["type"] == "return"}
    back = moved(demo, "receipt", period, keep=lambda move: move["reference_no"] in returns)
    shipped = moved(demo, "shipment", period)
    result = await executor.ask("analyzeReturnRate", **dates(period))
    assert f"{ratio(100 * back.total(), shipped.total(), 2):g}%: {back.total()} units" in result.message

    ranked = [sku for sku in shipped if shipped[sku] >= 50]
    worst = sorted((sku for sku in ranked if back[sku]), key=lambda sku: (-back[sku] / shipped[sku], sku))[:3]
    rows = (await executor.ask("analyzeReturnRate", sort="highest", limit=3, **dates(period))).data["rows"]
    assert [(row["sku_code"], row["return_rate"], row["returned"], row["shipped"]) for row in rows] == [
        (sku, ratio(100 * back[sku], shipped[sku], 2), back[sku], shipped[sku]) for sku in worst
    ]
    assert (await executor.ask("analyzeReturnRate", sort="lowest", **dates(period))).data["total_rows"] == len(ranked)


async def test_nothing_shipped_is_no_rate_rather_than_zero(executor):
    assert "no return rate" in (await executor.ask("analyzeReturnRate", sku="CF-1007")).message
    rows = (await executor.ask("analyzeReturnRate", sku=["CF-1101", "CF-1007"])).data["rows"]
    assert [row["return_rate"] for row in rows] == [0, None]
    for sort in ("highest", "lowest"):
        assert not (await executor.ask("analyzeReturnRate", sort=sort, date_from="2027-01-01")).tables()
