"""The monthly pack's workbook against plain SQL, and against itself."""

import io
from datetime import date

import openpyxl
import pytest

from stockwise.loader.demo import OWNER
from stockwise.loader.importing import load_tables
from tests.executor.small_warehouse import NOW, TABLES
from tests.fixtures.postgres import rows

APRIL = "BETWEEN '2026-04-01 00:00+08' AND '2026-04-30 23:59:59.999999+08'"
# Forward from the ledger's first row, where the pack goes back from today's stock.
BALANCE = f"""
    SELECT sku_code,
           sum(change_qty * (occurred_at < '2026-04-01 00:00+08')::int),
           sum(change_qty * (in_april AND type = 'receipt')::int),
           sum(-change_qty * (in_april AND type = 'shipment')::int),
           sum(change_qty * (in_april AND type = 'adjustment' AND change_qty > 0)::int),
           sum(-change_qty * (in_april AND type = 'adjustment' AND change_qty < 0)::int),
           sum(change_qty * (in_april AND type = 'transfer')::int),
           sum(change_qty)
    FROM (SELECT *, occurred_at {APRIL} AS in_april FROM inventory_movements) ledger
    WHERE THEIRS AND occurred_at < '2026-05-01 00:00+08' GROUP BY 1 ORDER BY 1
"""
DUE = f"""
    SELECT order_no, coalesce(shipped_at <= due_at, false) FROM outbound_orders
    WHERE THEIRS AND status <> 'cancelled' AND due_at {APRIL}
"""
FILLED = f"""
    SELECT count(DISTINCT order_no), sum(ordered_qty), sum(shipped_qty) FROM outbound_order_lines
    WHERE order_no IN (SELECT order_no FROM outbound_orders WHERE THEIRS AND shipped_at {APRIL})
"""
STOCK = """
    SELECT quantity, expires_on - date '2026-05-20', date '2026-05-20' - (
        SELECT min(occurred_at AT TIME ZONE 'Asia/Shanghai')::date FROM inventory_movements m WHERE type = 'receipt'
        AND (m.warehouse_code, m.sku_code, m.batch_no) = (i.warehouse_code, i.sku_code, i.batch_no))
    FROM inventory i WHERE THEIRS AND NOT is_deleted
"""
MOVES = ["Opening stock", "Plus received, with returns", "Less shipped", "Plus adjusted up", "Less adjusted down"]
MOVES += ["Plus transfers, net", "Closing stock"]


@pytest.mark.parametrize(
    ("role", "arguments"),
    [
        ("customer", {}),
        ("supervisor", {"owner": OWNER, "warehouse": "HZ1", "date_from": "2026-04-30", "date_to": "2026-04-30"}),
    ],
)
def test_the_workbook_agrees_with_plain_sql_and_with_itself(stack, role, arguments):
    def sql(statement):
        theirs = f"owner_code = '{OWNER}'" + " AND warehouse_code = 'HZ1'" * ("warehouse" in arguments)
        return rows(stack.database_url(), statement.replace("THEIRS", theirs))

    def same(numbers):
        return pytest.approx([float(number) for number in numbers])

    reply = stack.request("POST", "/v1/tools/getMonthlyPack/export", token=stack.token(role), json=arguments)
    assert f'filename="pack-{OWNER}-2026-04.xlsx"' in reply.headers["Content-Disposition"], reply.text
    book = {
        sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(reply.content), data_only=True)
    }
    assert "2026-04-01 to 2026-04-30" in book["Summary"][0][0]
    assert "山雀咖啡" in book["Summary"][0][0]
    summary = dict(book["Summary"][3:])

    balance = [row for row in sql(BALANCE) if any(row[1:])]
    _, *products, sums = book["Stock by product"]
    assert [(row[0], list(row[2:])) for row in products] == [(code, same(rest)) for code, *rest in balance]
    totals = [sum(column) for column in list(zip(*balance, strict=True))[1:]]
    assert list(sums[2:]) == same(totals)
    assert [summary[name] for name in MOVES] == same(totals)
    opening, received, shipped, up, down, transferred, closing = totals
    assert opening + received - shipped + up - down + transferred == closing > 0

    _, *days, sums = book["Stock by day"]
    assert [row[0].date() for row in days] == [date(2026, 4, day) for day in range(1, 31)]
    assert [*sums[1:6], days[-1][6]] == same(totals[1:])

    due = dict(sql(DUE))
    assert (summary["Orders due"], summary["Of those, shipped on time"]) == (len(due), sum(due.values()))
    assert summary["On-time rate (%)"] == round(100 * sum(due.values()) / len(due), 1)
    assert {row[0] for row in book["Orders not on time"][1:]} == {order for order in due if not due[order]}
    [(orders, ordered, filled)] = sql(FILLED)
    names = ("Orders shipped", "Units ordered on those", "Units shipped on those", "Fill rate (%)")
    assert [summary[name] for name in names] == same([orders, ordered, filled, round(100 * filled / ordered, 1)])

    stock = sql(STOCK)
    bands = [
        sum(units for units, _, age in stock if low <= age <= high)
        for low, high in ((0, 30), (31, 60), (61, 90), (91, 999))
    ]
    assert list(book["Ageing today"][-1][2:]) == same([*bands, sum(bands)])
    assert [summary["On hand today"], summary["Closing stock"] + summary["Change since closing"]] == same(
        [sum(bands)] * 2
    )
    dated = [(units, left) for units, left, _ in stock if left is not None and units > 0]
    expiry = same(sum(units for units, left in dated if low <= left <= high) for low, high in ((-999, -1), (0, 90)))
    assert list(book["Expiry today"][-1][-2:]) == expiry
    assert [summary["Expired"], summary["Expires within 90 days"]] == expiry


async def test_a_transfer_out_keeps_one_warehouses_pack_in_balance_and_what_is_not_recorded_is_left_out(
    database, make_executor
):
    moved = {"warehouse_code": "S", "sku_code": "TEA", "type": "transfer", "change_qty": -8, "movement_id": 99}
    ledger = [*TABLES["inventory_movements"], {**moved, "occurred_at": "2026-05-02T09:00:00+08:00"}]
    await load_tables(database.url("loader"), {**TABLES, "inventory_movements": ledger})
    executor = make_executor(now=NOW)
    result = await executor.call("getMonthlyPack", owner="O1", warehouse="S", date_from="2026-05-02", language="zh")
    totals = result.data["totals"]
    assert [totals[name] for name in ("opening_stock", "units_transferred", "closing_stock")] == [108, -8, 100]
    assert "调拨净出 8" in result.message and "2026-05-02 至 2026-05-04" in result.message
    assert "on_time_rate" not in totals
    assert (await executor.call("getMonthlyPack", owner="O1", date_from="2026-06-01")).code == 400
