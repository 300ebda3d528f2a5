"""The brief's figures against the demo's rows, and what it says of data that is old, missing or out of reach."""

from collections import Counter
from datetime import timedelta
from statistics import median

import asyncpg
import pytest

from stockwise.loader.demo import OWNER, PINNED_NOW
from stockwise.loader.importing import load_tables
from tests.executor.small_warehouse import NOW
from tests.fixtures.executor import person

TODAY = PINNED_NOW.date()
QUIET = {
    "warehouses": [{"warehouse_code": "N", "name": "North", "timezone": "Asia/Shanghai"}],
    "products": [{"sku_code": "TEA", "name": "green tea", "safety_stock": 5}],
    "inventory": [{"warehouse_code": "N", "sku_code": "TEA", "quantity": 40}],
    "outbound_orders": [{"order_no": "SO-1", "warehouse_code": "N", "status": "shipped", "due_at": NOW.isoformat()}],
}


def by_topic(result):
    return {line["topic"]: line for line in result.data["lines"]}


@pytest.mark.parametrize(
    ("who", "arguments", "kept"),
    [
        (person(), {}, {}),
        (person("customer", owner=OWNER), {}, {"owner_code": OWNER}),
        (person("operator"), {"warehouse": "HZ1"}, {"warehouse_code": "HZ1"}),
    ],
)
async def test_each_line_counts_what_the_rows_show(executor, demo, who, arguments, kept):
    owners = {row["sku_code"]: row["owner_code"] for row in demo["products"]}

    def rows(table):
        owned = ({**row, "owner_code": row.get("owner_code") or owners.get(row.get("sku_code"))} for row in demo[table])
        return [row for row in owned if kept.items() <= row.items()]

    def batches(fits):
        held = (row for row in rows("inventory") if row["quantity"] > 0 and row["expires_on"])
        return len({(row["sku_code"], row["batch_no"]) for row in held if fits((row["expires_on"] - TODAY).days)})

    open_tasks = [
        row for row in rows("picking_tasks") + rows("putaway_tasks") if row["status"] in ("pending", "in_progress")
    ]
    unshipped = [row for row in rows("outbound_orders") if row["status"] not in ("shipped", "cancelled")]
    awaited = [row for row in rows("inbound_orders") if row["status"] in ("pending", "receiving")]
    counts = {
        "overdue": sum(row["due_at"] < PINNED_NOW for row in unshipped),
        "late_inbound": sum(row["expected_at"] < PINNED_NOW for row in awaited),
        "stuck": sum(row["created_at"] < PINNED_NOW - timedelta(hours=4) for row in open_tasks) * (not who.owner),
        "expired": batches(lambda days: days < 0),
        "expiring": batches(lambda days: 0 <= days <= 30),
    }
    shipped = Counter()
    for row in rows("inventory_movements"):
        shipped[row["occurred_at"].astimezone(PINNED_NOW.tzinfo).date()] -= row["change_qty"] * (
            row["type"] == "shipment"
        )
    yesterday, *before = (shipped[TODAY - timedelta(days=1, weeks=weeks)] for weeks in range(5))

    result = await (executor.ask if not kept else executor.call)("getBrief", who, **arguments)
    lines = by_topic(result)
    assert {topic: lines[topic]["count"] if topic in lines else 0 for topic in counts} == counts
    assert f"Yesterday {yesterday.normalize():f} units went out" in lines["yesterday"]["text"]
    assert f"A usual Tuesday has {median(before):.0f} out" in lines["yesterday"]["text"]
    levels = [line["level"] for line in result.data["lines"]]
    assert levels == sorted(levels, key=["urgent", "unknown", "soon", "note"].index), result.message
    assert all(line["text"] in result.message for line in lines.values())
    assert not result.data["all_clear"] and "unknown" not in levels, result.message


async def test_an_order_at_risk_comes_with_what_it_lacks(executor):
    line = by_topic(await executor.call("getBrief"))["at_risk"]
    blocked = (await executor.call(line["tool"], **line["arguments"])).data
    assert line["count"] == blocked["blocked"] + blocked["contested"] > 0
    overdue = sum(row["due_at"] < PINNED_NOW.isoformat() for row in blocked["rows"])
    assert f"{overdue} are overdue already. " in line["detail"]
    assert "headlamp (OD-3204) by 25 units" in line["detail"]


@pytest.fixture
async def quiet(database, make_executor):
    await load_tables(database.url("loader"), QUIET)
    connection = await asyncpg.connect(database.url("loader"))
    yield make_executor(now=NOW, tool_timeout_ms=2000), connection
    await connection.close()


async def test_all_clear_names_what_was_checked_and_leaves_out_what_is_not_recorded(quiet):
    executor, _ = quiet
    result = await executor.call("getBrief")
    assert (result.data["all_clear"], result.data["lines"]) == (True, [])
    assert result.message.startswith("Nothing needs attention.\nChecked: overdue orders, below safety stock. ")
    assert (await executor.call("getBrief", person("customer", owner="O1"))).code == 403


async def test_old_data_is_never_all_clear(quiet):
    executor, connection = quiet
    aged = "INSERT INTO app_data_ages VALUES ('outbound_orders', 'N', NULL, $1, true)"
    await connection.execute(aged, NOW - timedelta(days=3))
    await connection.execute("UPDATE app_data_version SET version = version + 1")
    result = await executor.call("getBrief")
    assert (result.data["all_clear"], result.as_of) == (False, NOW - timedelta(days=3))
    assert result.message.startswith("This is no all-clear")
    assert by_topic(result)["data"]["text"] == "This data is 3 days old. That bears on overdue orders."


async def test_a_check_that_fails_is_named_and_the_others_still_run(quiet):
    executor, connection = quiet
    await connection.execute("UPDATE inventory SET quantity = 1")
    await executor.call("getBrief")
    async with connection.transaction():
        await connection.execute("LOCK outbound_orders")
        result = await executor.call("getBrief", language="zh")
    assert [(line["topic"], line["level"]) for line in result.data["lines"]] == [
        ("overdue", "unknown"),
        ("low", "soon"),
    ]
    assert "超期订单：未能检查" in result.message


async def test_waiting_approvals_are_for_those_who_can_decide_them(quiet):
    executor, _ = quiet
    assert (await executor.call("teachWord", word="brew", means="TEA")).code == 202
    assert by_topic(await executor.call("getBrief"))["approvals"]["count"] == 1
    assert (await executor.call("getBrief", person("operator"))).data["all_clear"]


async def test_with_no_data_there_is_no_brief(make_executor):
    assert (await make_executor().call("getBrief")).code == 501
