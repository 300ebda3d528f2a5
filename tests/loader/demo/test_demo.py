import hashlib
import re
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta

import pytest

from stockwise.loader import demo

NOWS = [demo.PINNED_NOW, datetime(2027, 1, 1, 16, 1, tzinfo=UTC), datetime(2028, 2, 29, 1, 40, tzinfo=UTC)]


@pytest.fixture(scope="module", params=NOWS, ids=str)
def now(request):
    return request.param


@pytest.fixture(scope="module")
def tables(now):
    return demo.generate(now)


def place(row):
    return row["warehouse_code"], row["location_code"], row["sku_code"], row["batch_no"]


def sums(rows, key, column):
    totals = Counter()
    for row in rows:
        totals[key(row)] += row[column]
    return {key: total for key, total in totals.items() if total}


def live(tables):
    return [row for row in tables["inventory"] if not row["is_deleted"]]


def test_the_pinned_data_is_frozen_because_question_sets_hold_its_figures():
    assert hashlib.sha256(str(plain(demo.generate(demo.PINNED_NOW))).encode()).hexdigest()[:16] == "f508ecff90b85724"


def plain(tables):
    unasked = ("supplier_code", "unit_cost", "user_values", "is_uncounted")
    return [
        sorted((column, str(value)) for column, value in row.items() if value is not None and column not in unasked)
        for name in sorted(tables)
        for row in tables[name]
    ]


def test_stock_equals_its_ledger_at_every_step(tables, now):
    balance = defaultdict(int)
    for move in tables["inventory_movements"]:
        assert move["before_qty"] == balance[place(move)]
        balance[place(move)] += move["change_qty"]
        assert move["after_qty"] == balance[place(move)] >= 0
        assert move["occurred_at"] <= now
    assert sums(live(tables), place, "quantity") == {key: total for key, total in balance.items() if total}


def test_locked_stock_is_what_orders_reserved_plus_the_two_standing_locks(tables):
    open_orders = {o["order_no"] for o in tables["outbound_orders"] if o["status"] in ("picking", "picked")}
    reserved = sums([t for t in tables["picking_tasks"] if t["order_no"] in open_orders], place, "planned_qty")
    beyond = [row | {"locked_qty": row["locked_qty"] - reserved.get(place(row), 0)} for row in live(tables)]
    assert sums(beyond, lambda row: row["sku_code"], "locked_qty") == {"CF-1101": 15, "OD-3108": 40}
    assert all(0 <= row["locked_qty"] <= row["quantity"] for row in live(tables))


@pytest.mark.parametrize(
    ("lines", "column", "other", "other_column"),
    [
        ("outbound_order_lines", "picked_qty", "picking_tasks", "done_qty"),
        ("inbound_order_lines", "received_qty", "putaway_tasks", "planned_qty"),
    ],
)
def test_tasks_match_orders(tables, lines, column, other, other_column):
    def key(row):
        return row["order_no"], row["sku_code"]

    assert sums(tables[lines], key, column) == sums(tables[other], key, other_column)


def test_the_ledger_matches_orders(tables):
    moved = sums(tables["inventory_movements"], lambda row: row["reference_no"], "change_qty")
    shipped = sums(tables["outbound_order_lines"], lambda row: row["order_no"], "shipped_qty")
    received = sums(tables["inbound_order_lines"], lambda row: row["order_no"], "received_qty")
    assert {no: qty for no, qty in moved.items() if not no.startswith("CNT")} == received | {
        no: -qty for no, qty in shipped.items()
    }


def test_every_case_is_there_whenever_now_is(tables, now):
    today = now.astimezone(demo.PINNED_NOW.tzinfo).date()
    stock = [row for row in live(tables) if row["quantity"]]
    assert {-6, 0, 5, 30, 31} <= {(row["expires_on"] - today).days for row in stock if row["expires_on"]}
    assert {row["stock_type"] for row in stock} == {"good", "damaged", "frozen"}
    assert any(row["quantity"] % 1 for row in stock)
    assert {row["status"] for row in tables["locations"]} == {"active", "on_hold", "disabled"}
    assert {row["status"] for row in tables["outbound_orders"]} == {
        "pending",
        "picking",
        "picked",
        "shipped",
        "cancelled",
    }
    assert {row["status"] for row in tables["inbound_orders"]} == {"pending", "receiving", "completed", "cancelled"}
    assert {row["status"] for row in tables["stocktake_tasks"]} == {"counting", "completed", "resolved"}
    for name in ("picking_tasks", "putaway_tasks"):
        ages = [now - task["created_at"] for task in tables[name] if task["status"] != "done"]
        assert min(ages) < timedelta(hours=4) < max(ages)


def test_the_order_in_the_questions_to_try_is_overdue(tables, now):
    (number,) = {no for questions in demo.QUESTIONS.values() for no in re.findall(r"SO-\d+", " ".join(questions))}
    (order,) = [order for order in tables["outbound_orders"] if order["order_no"] == number]
    assert (order["status"], order["due_at"] < now) == ("pending", True)
