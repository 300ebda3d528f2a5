import json
from datetime import timedelta

import pytest

from stockwise.cli.evaluation.cases import read_cases
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import catalog, reviews
from stockwise_shared.messages import ToolSpec


def rows(table, *fields):
    return [tuple(row[table.fields.index(field)] for field in fields) for row in table.rows]


async def reports(audit, **fields):
    return {table.key: table for table in (await audit.review(reviews.REPORTS, reviews.Reports, **fields)).tables}


async def test_reports_on_calls(audit):
    bucket = await audit.admin.jetstream().key_value("catalog")
    kinds = {"stock": "query", "orders": "query", "old": "query", "never": "query", "resolveEntities": "system"}
    specs = [ToolSpec(name=n, kind=k, description="", parameters={}, roles=(), timeout_ms=1) for n, k in kinds.items()]
    await catalog.publish_warehouse_tools(bucket, specs)
    await bucket.put(f"{catalog.SOURCE_PREFIX}parcels", b"{}")
    unknown, invalid = {"data": {"kind": "product", "typed": "T99"}}, {"data": {"faults": [{"argument": "limit"}]}}
    await audit.start()
    await audit.store(
        *(audit.call("stock", elapsed_ms=ms) for ms in range(1, 20)),
        audit.call("stock", "slow", elapsed_ms=1600, detail={"arguments": {"sku": "T1"}}),
        audit.call("orders", "cut", code=504, elapsed_ms=900),
        *(audit.call("orders", code=404, detail=unknown) for _ in range(2)),
        audit.call("orders", code=400, detail=invalid),
        audit.call("invented", code=404, detail={"budget_ms": None}),
        audit.call("old", elapsed_ms=9000, ago=timedelta(days=8)),
    )
    found = await reports(audit)
    assert rows(found["tools"], "tool", "calls", "p50_ms", "p95_ms", "over_budget", "failures") == [
        ("stock", 20, 10, 19, 1, 0),
        ("orders", 4, 5, 900, 1, 1),
    ]
    assert rows(found["over_budget"], "question_id", "arguments") == [("slow", '{"sku": "T1"}'), ("cut", "{}")]
    assert rows(found["bad_arguments"], "argument", "value", "fault", "times") == [
        ("product", "T99", "not found", 2),
        ("limit", None, "not valid", 1),
    ]
    unused = [(tool, bool(last)) for tool, last in rows(found["unused"], "tool", "last_called")]
    assert unused == [("never", False), ("old", True), ("parcels", False)]

    longer = (await reports(audit, days=9, limit=1, language="zh"))["tools"]
    assert (longer.title, len(longer.rows), longer.total_rows) == ("各工具调用情况", 1, 3)


async def test_reports_on_questions_and_exports_the_failed_ones(audit, tmp_path):
    customer = {"user": "cy", "role": "customer", "asked": {"scope": {"owner": "O1", "warehouses": ["N"]}}}
    await audit.start()
    await audit.store(
        *audit.question("old", "weather?", "unsupported", ago=timedelta(days=8)),
        *audit.question("lost", "anyone there", None, ago=timedelta(hours=1)),
        *audit.question("both", "tea and its orders", tools=["stock", "orders"]),
        *audit.question("first", "how much tea?", tools=["stock"], session="talk"),
        *audit.question("next", "and its orders?", tools=["orders"], session="talk"),
        audit.event("feedback", "next", detail={"comment": "too few"}),
        *audit.question("cost1", "What does SKU-12 cost?", "unsupported"),
        *audit.question("cost2", "what does  A7 cost", "unsupported", **customer),
        *audit.question("cost3", "What does SKU-12 cost?", "unsupported"),
        *audit.question("price1", "Ａ12多少钱？", "unsupported", asked={"earlier": ["你好"]}),
        *audit.question("price2", "b7 多少钱", "unsupported"),
        *audit.question("no", "lock it", "denied"),
        *audit.question("underway", "rice?", None),
    )
    found = await reports(audit)
    assert rows(found["unanswered"], "question_id", "outcome", "times") == [
        ("cost3", "unsupported", 3),
        ("price2", "unsupported", 2),
        ("next", "marked wrong", 1),
        ("lost", "no answer", 1),
    ]
    assert found["together"].rows == [["orders", "stock", 1, 2]]
    assert rows(found["outcomes"], "outcome", "questions", "marked_wrong") == [
        ("unsupported", 5, 0),
        ("answered", 3, 1),
        ("no answer", 2, 0),
        ("denied", 1, 0),
    ]

    newest = (await audit.search(limit=2)).questions
    assert [(one.id, one.status) for one in newest] == [("underway", None), ("no", "denied")]
    failed = (await audit.search(failed=True)).questions
    assert [one.id for one in failed] == ["price2", "price1", "cost3", "cost2", "cost1", "next", "lost"]
    assert [(one.id, one.comment) for one in failed if one.wrong] == [("next", "too few")]

    exported = await audit.review(reviews.FAILED, reviews.FailedQuestions)
    (file := tmp_path / "failed.jsonl").write_text("\n".join(exported.lines), "utf-8")
    cases = {case.id.removeprefix("kiosk."): case for case in read_cases(file)}
    assert (list(cases), exported.total) == (["price2", "price1", "cost2", "cost1", "next", "lost"], 6)
    assert cases["next"].turns == ["how much tea?", "and its orders?"]
    assert (cases["price1"].turns, cases["price1"].lang) == (["你好", "Ａ12多少钱？"], "zh")
    assert (cases["cost2"].asker.owner, cases["cost2"].asker.warehouse) == ("O1", ("N",))
    assert json.loads(exported.lines[4])["was"]["comment"] == "too few"


async def test_an_empty_log_has_every_report_and_only_admins_read_them(audit):
    await audit.start()
    for language in ("en", "zh"):
        assert [table.rows for table in (await reports(audit, language=language)).values()] == [[]] * 11
    for subject in (reviews.REPORTS, reviews.QUESTIONS, reviews.FAILED):
        with pytest.raises(Refused, match="admin role"):
            await audit.review(subject, reviews.Reports, role="supervisor")
