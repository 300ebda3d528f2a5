"""Kinds of question that are easily taken for another. Each right value is worked out by plain SQL."""

import pytest

from stockwise.loader import demo
from tests.fixtures.postgres import rows

NOW, TODAY = f"timestamptz '{demo.PINNED_NOW.isoformat()}'", f"date '{demo.PINNED_NOW.date()}'"
OPEN = "o.status IN ('pending', 'picking', 'picked')"
ORDERS = "SELECT o.order_no FROM outbound_orders o WHERE"
SHIPPED = "FROM inventory_movements m WHERE m.type = 'shipment'"
STOCK = "FROM inventory i WHERE NOT i.is_deleted"


def day(column):
    return f"({column} AT TIME ZONE 'Asia/Shanghai')::date"


def week(column, back=0):
    return f"date_trunc('week', {day(column)}) = date_trunc('week', {TODAY} - {7 * back})"


def available(sku, warehouse="i.warehouse_code"):
    return f"""(SELECT coalesce(sum(i.quantity - i.locked_qty), 0) {STOCK} AND i.sku_code = {sku}
        AND i.warehouse_code = {warehouse} AND i.stock_type = 'good' AND coalesce(i.expires_on >= {TODAY}, true)
        AND (i.warehouse_code, i.location_code) NOT IN
            (SELECT warehouse_code, location_code FROM locations WHERE status = 'on_hold'))"""


SHORT = f"""o.status = 'pending' AND EXISTS (SELECT FROM outbound_order_lines l WHERE l.order_no = o.order_no
    GROUP BY l.sku_code HAVING sum(l.ordered_qty) > {available("l.sku_code", "o.warehouse_code")})"""
LOW = f"SELECT p.sku_code FROM products p WHERE NOT p.is_deleted AND {available('p.sku_code')} < p.safety_stock"
BEST_SELLER = f"SELECT sku_code {SHIPPED} AND {week('occurred_at', 1)} GROUP BY 1 ORDER BY sum(change_qty) LIMIT 1"
FIRST_OUT = f"SELECT batch_no {STOCK} AND sku_code = 'CF-1106' AND quantity > 0 ORDER BY expires_on LIMIT 1"
HANGZHOU, CHENGDU = (f"'{code}'" for code in (demo.company.HANGZHOU, demo.company.CHENGDU))

LISTS = {
    "急单还剩几个": f"{ORDERS} {OPEN} AND priority = 'urgent'",
    "orders that haven't started picking": f"{ORDERS} status = 'pending'",
    "late orders that have enough stock": f"{ORDERS} {OPEN} AND due_at < {NOW} AND NOT ({SHORT})",
    "元旦前要发的单有多少": f"{ORDERS} {OPEN}",
    "which orders have been open for over two days": f"{ORDERS} {OPEN} AND created_at < {NOW} - interval '48 hours'",
    "which orders are overdue | which of those can't ship": f"{ORDERS} due_at < {NOW} AND {SHORT}",
    "哪些单逾期了 | 最久的是哪单": f"{ORDERS} {OPEN} AND due_at < {NOW} ORDER BY due_at LIMIT 1",
    "哪些单逾期了 | 按客户呢": f"SELECT partner_code FROM outbound_orders o WHERE {OPEN} AND due_at < {NOW}",
    "any trucks late": f"""SELECT order_no FROM inbound_orders
        WHERE status IN ('pending', 'receiving') AND expected_at < {NOW}""",
    "头灯什么时候到货": """SELECT order_no FROM inbound_orders JOIN inbound_order_lines USING (order_no)
        WHERE sku_code = 'OD-3204' AND status IN ('pending', 'receiving')""",
    "who picked the most this week": f"""SELECT operator FROM picking_tasks
        WHERE status = 'done' AND {week("completed_at")} GROUP BY 1 ORDER BY sum(done_qty) DESC LIMIT 1""",
    "who was slowest": """SELECT operator FROM (SELECT operator, status, completed_at - created_at AS took
        FROM picking_tasks UNION ALL SELECT operator, status, completed_at - created_at FROM putaway_tasks) t
        WHERE status = 'done' GROUP BY 1 ORDER BY avg(took) DESC LIMIT 1""",
    "CF-1106哪批先过期": FIRST_OUT,
    "how much CF-1106 do we have | which batch expires first": FIRST_OUT,
    "杭州缺货但成都有货的": f"""SELECT p.sku_code FROM products p WHERE NOT p.is_deleted
        AND {available("p.sku_code", HANGZHOU)} <= 0 AND p.sku_code IN
        (SELECT sku_code {STOCK} AND quantity > 0 AND warehouse_code = {CHENGDU})""",
    "of the low-stock items, which have nothing in transit": f"""{LOW} AND p.sku_code NOT IN (SELECT sku_code
        FROM inbound_orders JOIN inbound_order_lines USING (order_no)
        WHERE type = 'purchase' AND status IN ('pending', 'receiving') AND planned_qty > received_qty)""",
    "top 3 products by units shipped last week | where's the first one stored": f"""SELECT location_code {STOCK}
        AND quantity <> 0 AND sku_code = ({BEST_SELLER})""",
}
FIGURES = {
    "五一那天发了多少单": f"SELECT count(*) FROM outbound_orders WHERE {day('shipped_at')} = '2026-05-01'",
    "上周卖得最好的那个商品还剩多少": f"SELECT sum(quantity) {STOCK} AND sku_code = ({BEST_SELLER})",
    "入库准时率": f"""SELECT round(100.0 * count(*)
        FILTER (WHERE {day("completed_at")} <= {day("expected_at")}) / count(*), 1)
        FROM inbound_orders WHERE type = 'purchase' AND status = 'completed'""",
    "average time to pick": """SELECT round(avg(extract(epoch FROM completed_at - created_at)) / 60, 1)
        FROM picking_tasks WHERE status = 'done'""",
    "CF-1006 收了多少 发了多少 还剩多少": f"""SELECT sum(change_qty) FILTER (WHERE type = 'receipt'),
        -sum(change_qty) FILTER (WHERE type = 'shipment'), (SELECT sum(quantity) {STOCK} AND sku_code = 'CF-1006')
        FROM inventory_movements WHERE sku_code = 'CF-1006'""",
    "u12上周干了多少活": f"""SELECT count(*) FROM (SELECT operator, completed_at FROM picking_tasks
        WHERE status = 'done' UNION ALL SELECT operator, completed_at FROM putaway_tasks WHERE status = 'done') t
        WHERE operator = 'u12' AND {week("completed_at", 1)}""",
    "what's in P1-01-1 in Chengdu | and Hangzhou?": f"""SELECT sum(quantity) {STOCK} AND location_code = 'P1-01-1'
        AND warehouse_code = {HANGZHOU}""",
}
_KEYS = ("order_no", "operator", "customer", "batch", "location", "sku_code", "product")


@pytest.fixture
def sql(agents_executor):
    return lambda statement: rows(agents_executor.database.url("postgres"), statement)


@pytest.mark.parametrize("turns", LISTS)
async def test_it_lists_what_was_asked(chat, sql, turns):
    wanted = {code for (code,) in sql(LISTS[turns])}

    said = await chat.say(*turns.split(" | "))

    assert said.status == "answered", said.text
    key = next(key for key in _KEYS if key in said.data["rows"][0])
    assert {row[key] for row in said.data["rows"]} == wanted, said.text


@pytest.mark.parametrize("turns", FIGURES)
async def test_it_gives_the_figures_that_were_asked(chat, sql, turns):
    [wanted] = sql(FIGURES[turns])

    said = await chat.say(*turns.split(" | "))

    assert said.status == "answered", said.text
    assert all(wanted), "a zero would prove little"
    for figure in wanted:
        assert f"{float(figure):,g}" in said.text or f"{figure:,}" in said.text, said.text


async def test_a_fall_is_ranked_by_the_change_and_not_by_the_amount(chat, sql):
    def shipped(month):
        days = f"{day('occurred_at')} BETWEEN '2026-{month}-01' AND '2026-{month}-{demo.PINNED_NOW.day}'"
        return f"coalesce(-sum(change_qty) FILTER (WHERE {days}), 0)"

    [(worst,)] = sql(f"SELECT sku_code {SHIPPED} GROUP BY 1 ORDER BY {shipped('05')} - {shipped('04')} LIMIT 1")

    said = await chat.say("哪些商品比上月跌得最多")

    assert said.data["rows"][0]["product"] == worst


async def test_a_named_counts_differences_are_given_before_it_is_finished(chat, sql):
    [(count,)] = sql("SELECT min(stocktake_no) FROM stocktake_tasks WHERE status = 'counting'")

    said = await chat.say(f"which lines of {count} are off")

    assert {one["field"] for one in said.calls[0].arguments["where"]} == {"stocktake", "difference"}


async def test_two_conditions_are_not_answered_as_two_questions(chat):
    said = await chat.say("Show Chengdu orders that are in picking and not yet fully picked.")

    assert len(said.calls) < 2
    assert not any(";" in choice.label for choice in said.choices)


@pytest.mark.parametrize(("earlier", "compare_to"), [("last month", None), ("the whole of last month", "2026-04-30")])
async def test_an_unfinished_period_is_compared_over_as_many_days_unless_the_whole_is_asked(chat, earlier, compare_to):
    said = await chat.say(f"units shipped this month against {earlier}")

    assert said.calls[0].arguments.get("compare_to") == compare_to


async def test_partly_shipped_is_a_condition(chat):
    said = await chat.say("哪些单是部分发货的")

    assert said.calls[0].arguments["where"] == [{"field": "shipped", "op": "is", "value": ["partly"]}]


@pytest.mark.parametrize(
    "text",
    [
        "did we ship any expired stock",
        "how much stock does Nonesuch Trading have?",
        "how many glittery orders shipped yesterday",
        "昨天发了多少带赠品的单",
    ],
)
async def test_a_condition_that_cannot_be_kept_is_never_dropped(chat, text):
    said = await chat.say(text)

    assert said.status != "answered", said.text


@pytest.mark.parametrize(
    ("turns", "told"),
    [
        ("tell me if any order goes overdue", "not set anything up"),
        ("cancel all the overdue orders", "changed nothing"),
        ("how much CF-1106 is there | lock some of it", "Nothing has been done"),
        ("CF-1106还有多少 | 冻结一部分", "还没有执行"),
    ],
)
async def test_a_command_is_not_taken_for_a_question(chat, turns, told):
    said = await chat.say(*turns.split(" | "))

    assert told in said.text
    assert not said.calls
