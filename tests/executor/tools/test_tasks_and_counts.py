"""queryPendingTasks and queryStocktakes."""

from collections import Counter
from datetime import date, timedelta

import pytest

from stockwise.loader.demo import PINNED_NOW
from stockwise.loader.demo.company import CHENGDU
from tests.fixtures.executor import person


def hours(task):
    return (PINNED_NOW - task["created_at"]) / timedelta(hours=1)


@pytest.fixture(scope="module")
def open_tasks(demo):
    tasks = (task | {"kind": kind} for kind in ("putaway", "picking") for task in demo[f"{kind}_tasks"])
    return [task for task in tasks if task["status"] in ("pending", "in_progress")]


TASK_FILTERS = [
    ({}, lambda t: True),
    ({"stuck": True}, lambda t: hours(t) > 4),
    ({"min_age_hours": 0.5, "status": "pending"}, lambda t: hours(t) > 0.5 and t["status"] == "pending"),
    ({"kind": "putaway", "warehouse": CHENGDU}, lambda t: t["kind"] == "putaway" and t["warehouse_code"] == CHENGDU),
    ({"operator": "u12", "status": "in_progress"}, lambda t: (t["operator"], t["status"]) == ("u12", "in_progress")),
    ({"zone": "拣选区"}, lambda t: t["location_code"].startswith("P1-")),
    ({"zone": "receiving"}, lambda t: t["kind"] == "putaway"),
    ({"zone": "RCV", "warehouse": CHENGDU}, lambda t: t["kind"] == "putaway" and t["warehouse_code"] == CHENGDU),
    ({"sku": "CF-1101"}, lambda t: t["sku_code"] == "CF-1101"),
    ({"order_no": "SO-78023"}, lambda t: t["order_no"] == "SO-78023"),
    ({"unassigned": True}, lambda t: not t["operator"]),
]


@pytest.mark.parametrize(("arguments", "holds"), TASK_FILTERS, ids=[str(arguments) for arguments, _ in TASK_FILTERS])
async def test_lists_open_tasks_oldest_first(executor, open_tasks, arguments, holds):
    tasks = sorted(filter(holds, open_tasks), key=lambda task: (task["created_at"], task["task_no"]))
    result = await executor.ask("queryPendingTasks", **arguments)
    assert [row["task_no"] for row in result.data["rows"]] == [task["task_no"] for task in tasks]
    assert [row["age_hours"] for row in result.data["rows"]] == pytest.approx(list(map(hours, tasks)), abs=0.051)
    assert result.data["stuck"] == sum(hours(task) > 4 for task in tasks)
    assert result.data["units_left"] == float(sum(task["planned_qty"] - task["done_qty"] for task in tasks))
    assert f"{len(tasks)} " in result.message.split(". ")[0]


async def test_counts_tasks_by_operator(executor, open_tasks):
    result = await executor.ask("queryPendingTasks", view="by_operator")
    assert {row["operator"]: row["tasks"] for row in result.data["rows"]} == Counter(t["operator"] for t in open_tasks)
    assert result.tables()[0].chart == "ranking"


async def test_my_tasks_go_by_my_user_name_and_an_unknown_one_is_not_zero(executor, open_tasks):
    result = await executor.ask("queryPendingTasks", person("operator", "U12"), mine=True)
    assert {row["task_no"] for row in result.data["rows"]} == {
        t["task_no"] for t in open_tasks if t["operator"] == "u12"
    }
    assert "For you (u12)" in result.message
    await executor.ask("queryPendingTasks", person("operator", "night-shift"), mine=True, code=404)


async def test_stuck_is_more_than_four_hours_and_an_unrecorded_kind_is_not_zero(executor_on):
    task = {"warehouse_code": "N", "sku_code": "TEA", "planned_qty": 1, "status": "pending"}
    ages = {"PK-1": timedelta(hours=4), "PK-2": timedelta(hours=4, seconds=1)}
    executor = await executor_on(
        {
            "warehouses": [{"warehouse_code": "N"}],
            "inventory": [{"warehouse_code": "N", "sku_code": "TEA", "quantity": 1}],
            "picking_tasks": [task | {"task_no": no, "created_at": PINNED_NOW - age} for no, age in ages.items()],
        }
    )
    result = await executor.ask("queryPendingTasks", stuck=True)
    assert [row["task_no"] for row in result.data["rows"]] == ["PK-2"]
    assert (result.data["putaway"], result.data["unassigned"], result.data["units_left"]) == (None, None, None)
    assert "does not record putaway tasks" in result.message
    for unrecorded in ({"kind": "putaway"}, {"unassigned": True}, {"view": "by_operator"}):
        await executor.ask("queryPendingTasks", code=501, **unrecorded)
    await executor.ask("queryStocktakes", code=501)


def finished(demo, first=date.min):
    lines = (line for line in demo["stocktake_tasks"] if line["status"] in ("completed", "resolved"))
    return [
        line | {"gap": line["counted_qty"] - line["book_qty"]}
        for line in lines
        if line["completed_at"].astimezone(PINNED_NOW.tzinfo).date() >= first
    ]


# The count of the 11th finished before eight in the morning, which in UTC is the 10th.
@pytest.mark.parametrize("first", [date(2026, 1, 1), date(2026, 5, 11), date(2026, 5, 12)])
async def test_gains_and_losses_are_given_apart(executor, demo, first):
    gaps = [line["gap"] for line in finished(demo, first)]
    gain, loss = sum(gap for gap in gaps if gap > 0), -sum(gap for gap in gaps if gap < 0)
    result = await executor.ask("queryStocktakes", date_from=str(first))
    assert [result.data[name] for name in ("lines", "gain", "loss", "net")] == [len(gaps), gain, loss, gain - loss]
    story = [f"gains of {gain:.0f} ", f"losses of {loss:.0f} ", " net", f"{100 * gaps.count(0) / len(gaps):.1f}%"]
    assert sorted(story, key=result.message.index) == story


@pytest.mark.parametrize(("view", "signs"), [("short", {-1}), ("over", {1}), ("differences", {-1, 1})])
async def test_lists_only_the_lines_asked_for(executor, demo, view, signs):
    lines = [line for line in finished(demo) if (line["gap"] > 0) - (line["gap"] < 0) in signs]
    data = (await executor.ask("queryStocktakes", view=view)).data
    listed = [(row["location_code"], row["difference"]) for row in data["rows"]]
    assert sorted(listed) == sorted((line["location_code"], line["gap"]) for line in lines)
    assert data["locations"] == len({(line["warehouse_code"], line["location_code"]) for line in lines})


async def test_an_open_count_has_progress_and_no_result(executor, demo):
    lines = [line for line in demo["stocktake_tasks"] if line["status"] in ("pending", "counting")]
    counted = sum(line["counted_qty"] is not None for line in lines)
    for arguments in ({"status": "open"}, {"stocktake_no": lines[0]["stocktake_no"]}):
        assert (
            f"{counted} of {len(lines)} lines counted" in (await executor.ask("queryStocktakes", **arguments)).message
        )
    data = (await executor.ask("queryStocktakes", view="counts")).data
    assert {row["stocktake_no"]: row["lines"] for row in data["rows"]} == Counter(
        line["stocktake_no"] for line in demo["stocktake_tasks"]
    )
    assert "may change" in (await executor.ask("queryStocktakes", view="short", status="open")).message
    assert "finished on" in (await executor.ask("queryStocktakes", view="counts", status="finished", limit=1)).message
    for view in ("summary", "short"):
        assert (
            "No count was finished"
            in (await executor.ask("queryStocktakes", view=view, date_from="2026-05-19")).message
        )


async def test_each_named_product_has_its_own_differences(executor, demo):
    loss = -sum(line["gap"] for line in finished(demo) if line["sku_code"] == "CF-1203" and line["gap"] < 0)
    counted, never = (await executor.ask("queryStocktakes", sku=["CF-1203", "CF-1007"])).data["products"]
    assert (counted["loss"], never["sku_code"], never["lines"]) == (loss, "CF-1007", 0)
    assert "0 net" in (await executor.ask("queryStocktakes", sku="CF-1101")).message


@pytest.mark.parametrize("view", ["summary", "differences", "counts"])
async def test_the_latest_count_is_given_alone(executor, demo, view):
    number = max(finished(demo), key=lambda line: line["completed_at"])["stocktake_no"]
    lines = [line for line in finished(demo) if line["stocktake_no"] == number]
    result = await executor.ask("queryStocktakes", latest=True, status="finished", view=view)
    figures = result.data["rows"][0] if view == "counts" else result.data
    assert figures["lines"] == len(lines) < len(finished(demo))
    assert number in result.message
    assert not (await executor.ask("queryStocktakes", latest=True, view=view, date_to="2020-01-01")).data["counts"]
