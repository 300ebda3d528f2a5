import csv
import hashlib
import io
from datetime import datetime
from types import SimpleNamespace

import openpyxl
import pytest

from stockwise.executor.export.exports import Exports
from stockwise.executor.export.files import as_csv, as_xlsx
from stockwise_shared._internal.bus.requests import MAX_BODY_BYTES, Refused, after
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.exports import ExportRequest
from stockwise_shared.messages import ToolResult, View
from tests.fixtures.executor import Executor
from tests.fixtures.stock import ODD_DAY

ADDED = {"date_from": str(ODD_DAY)}
CODES = ["00123", "1E5", "12345678901234567890", "2026-05-04", "批次 一", 'a,"b"\nc', "<r>x</r>", "http://x.example"]
FORMULAS = ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", " =1", "＝1+1"]


def export(stack, arguments=ADDED, format="csv", tool="findExpiringBatches", **options):
    return stack.request("POST", f"/v1/tools/{tool}/export", params={"format": format}, json=arguments, **options)


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def listing(texts):
    rows = [{"code": text, "qty": -2.5, "day": "2026-05-04", "at": "2026-05-04T09:30:00+08:00"} for text in texts]
    columns = {"code": "=Code", "qty": "Qty", "day": "Day", "at": "At"}
    view = View(key="rows", title="a/b: [c]" * 9, columns=columns, total_rows=len(rows), dates=["day"], instants=["at"])
    return ToolResult(code=0, message="m", data={"rows": rows}, views=[view]), view


def test_xlsx_keeps_text_as_text_and_types_the_rest():
    head, *rows = openpyxl.load_workbook(io.BytesIO(as_xlsx(*listing(CODES + FORMULAS)))).active.rows
    assert [(row[0].value, row[0].data_type) for row in (head, *rows)] == [
        (t, "s") for t in ["=Code", *CODES, *FORMULAS]
    ]
    assert [cell.value for cell in rows[0][1:]] == [
        -2.5,
        *map(datetime.fromisoformat, ["2026-05-04", "2026-05-04 09:30"]),
    ]


def test_csv_keeps_codes_and_disarms_formulas():
    head, *rows = rows_of(as_csv(*listing(CODES + FORMULAS)))
    assert [row[0] for row in (head, *rows)] == ["'=Code", *CODES, *(f"'{text}" for text in FORMULAS)]
    assert rows[0][1] == "-2.5"


async def test_a_file_larger_than_a_message_arrives_whole_and_is_audited(stack, add_batches):
    batches = [hashlib.sha512(str(number).encode()).hexdigest() for number in range(6000)]
    await add_batches(batches)
    reply = export(stack, headers={"Accept-Language": "zh"})
    assert len(reply.content) > MAX_BODY_BYTES
    head, *rows = rows_of(reply.content)
    assert sorted(row[head.index("批次")] for row in rows) == sorted(batches)
    [step] = stack.request("GET", f"/v1/questions/{reply.headers['Stockwise-Question-Id']}").json()["steps"]
    assert (step["tool"], step["user"], step["detail"]["export"]) == ("findExpiringBatches", "supervisor", True)


async def test_an_export_holds_only_what_the_asker_may_see(stack, add_batches):
    await add_batches(["coffee here"], "CF-1007", "HZ1")
    await add_batches(["coffee there"], "CF-1007", "CD2")
    await add_batches(["pet food here"], "PT-2001", "HZ1")

    def batches(token):
        return {row[0] for row in rows_of(export(stack, token=token).content)[1:]}

    assert batches(stack.token("customer")) == {"coffee here", "coffee there"}
    assert batches(stack.token("operator", warehouses=("HZ1",))) == {"coffee here", "pet food here"}


@pytest.mark.parametrize(
    ("tool", "arguments", "status"),
    [
        ("lockInventory", {"sku": "OD-3203", "warehouse": "HZ1", "quantity": 1}, 404),
        ("findExpiringBatches", {"days": "soon"}, 400),
        ("findExpiringBatches", ADDED, 404),
    ],
)
def test_what_gives_no_list_gives_an_error_and_no_file(stack, tool, arguments, status):
    reply = export(stack, arguments, tool=tool)
    assert (reply.status_code, bool(reply.json()["error"]["message"])) == (status, True)


async def test_a_list_past_the_limit_is_refused_and_not_cut(stack, keys, add_batches):
    await add_batches([f"B{number}" for number in range(61)])
    stack_database = SimpleNamespace(url=stack.database_url)
    fields = {"question_id": "q", "id": "1", "tool": "findExpiringBatches", "arguments": ADDED, "deadline": after(60)}
    request = ExportRequest(call=ToolCall(credential=keys.token("admin", "u"), **fields), format="csv")
    async with Executor(stack_database, keys) as executor:
        with pytest.raises(Refused, match=r"61 rows.*at most 60"):
            await Exports(executor.calls, None, 60).export(request)
