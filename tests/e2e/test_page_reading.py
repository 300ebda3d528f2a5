"""What the page makes of an answer: its chart, its table on a handheld and its times. And scanning."""

import re
import uuid
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from tests.fixtures.page import answer_to, ask, key_in

DRAWN = """canvas => {
    const { config, data, options } = Chart.getChart(canvas);
    const series = Object.fromEntries(data.datasets.map(({ label, data }) => [label, data]));
    return { shape: [config.type, options.indexAxis, Boolean(options.scales.x.stacked)], labels: data.labels, series };
}"""
SHIPPED = (
    "SELECT {}, -sum(change_qty)::float FROM (SELECT *, (occurred_at AT TIME ZONE 'Asia/Shanghai')::date AS day"
    " FROM inventory_movements) m WHERE type = 'shipment' AND day BETWEEN '{}' AND '{}' GROUP BY 1 ORDER BY 2 DESC"
)


async def chart(page, question):
    drawn = await (await ask(page, question)).locator("canvas[width]").evaluate(DRAWN)
    await page.get_by_role("button", name="New conversation").click()
    return drawn


async def test_a_chart_fits_its_query_and_holds_all_of_it(stack, visit, warehouse_sql):
    page = await visit(stack.token())
    by_day = dict(await warehouse_sql.fetch(SHIPPED.format("day::text", "2026-02-20", "2026-05-20")))

    line = await chart(page, "units shipped by day for the last 90 days")
    assert (line["shape"], len(line["labels"]), line["labels"][-1]) == (["line", "x", False], 90, "2026-05-20")
    assert line["series"] == {"Units shipped": [by_day.get(day, 0) for day in line["labels"]]}

    stacks = await chart(page, "units shipped by day and warehouse for the last 90 days")
    assert (stacks["shape"], set(stacks["series"])) == (["bar", "x", True], {"Hangzhou", "Chengdu"})
    heights = zip(stacks["labels"], *stacks["series"].values(), strict=True)
    assert {day: round(one + other, 3) for day, one, other in heights if one or other} == by_day

    bars = await chart(page, "top 20 products by units shipped last month")
    most = await warehouse_sql.fetch(SHIPPED.format("sku_code", "2026-04-01", "2026-04-30"))
    assert (bars["shape"], bars["series"]) == (["bar", "y", False], {"Units shipped": [row[1] for row in most[:20]]})
    assert len(set(bars["labels"])) == 20

    hours = [int(hour) for hour in (await chart(page, "units picked by hour last week"))["labels"]]
    assert hours == sorted(hours) and hours[0] < 10 <= hours[-1]

    # An order counts under each of its categories, so a stack of them would be too high.
    assert (await chart(page, "orders by category and warehouse last month"))["shape"] == ["bar", "y", False]


async def test_a_handheld_shows_each_variant_and_its_quantity_without_scrolling_sideways(stack, visit, on_hand):
    page = await visit(stack.token("operator"), width=360)
    turn = await ask(page, "How much shell jacket is in stock?")
    for size, sku in {"S": "OD-3001", "M": "OD-3002", "L": "OD-3003"}.items():
        row = turn.locator("tr", has_text=sku)
        await expect(row.locator("[data-part=title]")).to_have_text(f"shell jacket {size}")
        await expect(row.locator("[data-part=figure]")).to_have_text(await on_hand(sku))
    for question in ("stock by product", "stock by warehouse", "list overdue orders"):
        await page.get_by_role("button", name="New conversation").click()
        grid = (await ask(page, question)).locator(".grid")
        assert await grid.evaluate("grid => grid.scrollWidth - grid.clientWidth") == 0
        await expect(grid.locator("td[data-part=figure]").first).to_have_text(re.compile(r"\d"))


async def test_a_scan_is_asked_though_a_feedback_box_has_the_focus(stack, visit, warehouse_sql):
    barcode = await warehouse_sql.fetchval("SELECT barcode FROM products WHERE sku_code = 'CF-1101'")
    page = await visit(stack.token("operator"), width=360)
    turn = await ask(page, "How much CF-1103 is in stock?")
    await turn.get_by_role("button", name="This answer is wrong").click()
    await turn.get_by_role("textbox").fill("I counted ")
    await key_in(page, barcode, seconds_a_key=0.01)
    await expect(await answer_to(page, barcode)).to_contain_text("P1-01-1")
    await expect(turn.get_by_role("textbox")).to_have_value("I counted ")

    await turn.get_by_role("textbox").focus()
    async with page.expect_request("**/feedback") as sent:
        await key_in(page, "1400", seconds_a_key=0.15)
    assert (await sent.value).post_data_json == {"comment": "I counted 1400"}
    await expect(page.locator(".turn")).to_have_count(2)


async def test_audit_is_searched_and_paged_and_every_screen_has_the_warehouses_zone(stack, visit):
    user = uuid.uuid4().hex[:8]
    token = stack.token("supervisor", user)
    for text in ("what is the gorblat of CF-1101", *["How much CF-1103 is in stock?"] * 25):
        stack.ask(text, token)
    page = await visit(stack.token("admin"), timezone_id="America/New_York")
    turn = await ask(page, "How much CF-1103 is in stock?")
    await expect(turn.locator(".text")).to_contain_text("As of 2026-05-20 14:30")
    await expect(turn.locator(".evidence")).to_contain_text(re.compile(r"Times in UTC\+8.*2026-05-20 14:30 UTC\+8"))

    await page.get_by_role("link", name="Audit").click()
    entries = page.locator(".entry")
    await page.get_by_role("searchbox").fill(user)
    await expect(entries.filter(has_text=user)).to_have_count(25)
    await page.get_by_role("button", name="Older").click()
    await expect(entries).to_contain_text(["gorblat"])
    await expect(entries).to_have_count(1)
    await page.get_by_label("Outcome").select_option("failed")
    await expect(page).to_have_url(re.compile("status=failed"))
    await page.reload()
    await expect(entries).to_have_count(1)

    at = re.search(r"(\S+ \S+) UTC\+8", await entries.inner_text())
    shown = datetime.fromisoformat(at[1]).replace(tzinfo=ZoneInfo("Asia/Shanghai"))
    assert timedelta() <= datetime.now(shown.tzinfo) - shown < timedelta(minutes=10)
    await page.get_by_role("link", name="Reports").click()
    await expect(page.locator(".reports tr", has_text="gorblat")).to_contain_text(at[0])
