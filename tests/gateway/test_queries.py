"""One query, by every way in."""

import csv
import io
import json

import pytest

from stockwise_shared._internal.bus import subjects
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared.messages import ToolResult, View
from tests.gateway.test_mcp import connected

QUERY = {
    "measures": ["units_shipped"],
    "by": ["product", "warehouse"],
    "where": [
        {
            "field": "product",
            "query": {"measures": ["on_hand"], "where": [{"field": "on_hand", "op": "above", "value": 0}]},
        }
    ],
    "date_from": "2026-04-01",
}


@pytest.fixture
async def shipped(warehouse_sql):
    """The largest first."""
    rows = await warehouse_sql.fetch("""
        SELECT sku_code, warehouse_code, -sum(change_qty) FROM inventory_movements
        WHERE type = 'shipment' AND occurred_at >= '2026-04-01 00:00+08'
            AND sku_code IN (SELECT sku_code FROM inventory WHERE NOT is_deleted GROUP BY 1 HAVING sum(quantity) > 0)
        GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2""")
    assert len(rows) > 50
    return [(product, warehouse, float(units)) for product, warehouse, units in rows]


async def test_http_mcp_and_nats_give_the_same_figures(stack, shipped):
    over_http = stack.call("queryMeasures", QUERY)
    async with connected(stack, "supervisor") as client:
        [listed] = (tool for tool in (await client.list_tools()).tools if tool.name == "queryMeasures")
        over_mcp = (await client.call_tool("queryMeasures", QUERY)).structured_content
    call = ToolCall(
        credential=stack.token(),
        question_id="over-nats",
        id="1",
        tool="queryMeasures",
        arguments=QUERY,
        deadline=after(20),
    )
    async with stack.home.nats() as bus:
        over_nats = json.loads(
            (await bus.request(subjects.TOOL_DIRECT, call.model_dump_json().encode(), timeout=20)).data
        )

    assert listed.annotations.read_only_hint and "$ref" not in json.dumps(listed.input_schema)
    for data in (result["data"] for result in (over_http, over_mcp, over_nats)):
        assert [(row["product"], row["warehouse"], row["units_shipped"]) for row in data["rows"]] == shipped[:50]
        assert (data["total_rows"], data["totals"]["units_shipped"]) == (
            len(shipped),
            pytest.approx(sum(row[2] for row in shipped)),
        )


async def test_an_export_has_every_group_and_every_row(stack, shipped, warehouse_sql):
    def exported(query):
        reply = stack.request("POST", "/v1/tools/queryMeasures/export", params={"format": "csv"}, json=query)
        assert reply.status_code == 200, reply.text
        return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))

    groups = [(row["Product code"], row["Warehouse code"], float(row["Units shipped"])) for row in exported(QUERY)]
    assert groups == shipped
    assert len(exported({**QUERY, "limit": 3})) == 3
    assert len(exported({"rows": "outbound_orders"})) == await warehouse_sql.fetchval(
        "SELECT count(*) FROM outbound_orders"
    )
    assert exported({"measures": ["orders"], "by": ["day"]})[50:]


@pytest.mark.parametrize(
    ("query", "chart", "plotted"),
    [
        (
            {"measures": ["units_shipped", "units_received"], "by": ["week"]},
            "series",
            ["Units shipped", "Units received"],
        ),
        ({"measures": ["orders", "on_time_rate"], "by": ["customer"]}, "ranking", ["Orders"]),
        ({"rows": "movements"}, None, []),
    ],
)
def test_a_table_says_how_to_chart_it(stack, query, chart, plotted):
    result = ToolResult.model_validate(stack.call("queryMeasures", query))
    [view], [table] = result.views, result.tables()
    assert (table.chart, [view.columns[field] for field in view.measures]) == (chart, plotted)


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("analyzeThroughput", {"view": "by_day"}), ("queryMeasures", {"measures": ["orders"], "by": ["day"]})],
)
def test_a_series_keeps_its_newest_days(stack, tool, arguments):
    days = {"date_from": "2026-02-20", "date_to": "2026-05-20"}
    [table] = ToolResult.model_validate(stack.call(tool, arguments | days)).tables()
    assert (len(table.rows), table.rows[-1][0]) == (90, "2026-05-20")


def test_a_time_in_another_zone_than_the_answers_names_its_own():
    view = View(key="rows", title="", columns={"due": "Due"}, total_rows=2, instants=["due"])
    rows = [{"due": "2026-05-20T16:00:00+08:00"}, {"due": "2026-05-20T16:00:00+05:30"}]
    result = ToolResult(code=0, message="", data={"rows": rows}, as_of="2026-05-20T14:30:00+08:00", views=[view])
    assert result.tables()[0].rows == [["2026-05-20 16:00"], ["2026-05-20 16:00 UTC+5:30"]]
