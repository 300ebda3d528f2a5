"""The web page in Chromium, against the whole stack."""

import csv
import re
import uuid
from datetime import date

import openpyxl
from playwright.async_api import expect

from tests.fixtures.page import answer_to, ask, download

MARKUP = "<img src=x onerror=alert(1)>"


async def test_a_supervisor_asks_clarifies_and_approves_across_a_reload(stack, visit, on_hand, new_counts):
    page = await visit(stack.token())
    turn = await ask(page, "How much syrup is in stock?")
    assert "token" not in page.url
    await turn.get_by_role("button", name="CF-1204").click()
    turn = await answer_to(page, "CF-1204")
    await expect(turn.locator(".text")).to_contain_text(await on_hand("CF-1204"))
    await turn.get_by_text("Evidence").click()
    for shown in ("queryInventory", "CF-1204", "Data as of", "of 20 s"):
        await expect(turn.locator(".call")).to_contain_text(shown)

    turn = await ask(page, "Start a stocktake of zone H1 in CD2")
    await page.reload()
    await expect(page.locator(".turn")).to_have_count(3)
    assert await new_counts() == []
    await turn.get_by_role("button", name="Approve").click()
    await expect(turn.locator(".decided")).to_be_visible()
    [number] = await new_counts()
    await page.reload()
    await expect(turn.locator(".decided")).to_contain_text(number)


async def test_chips_and_rows_ask_again_with_one_thing_changed(stack, visit, warehouse_sql):
    async def shows(text, first, last, warehouse=None, sku=None):
        total = await warehouse_sql.fetchval(
            "SELECT -sum(change_qty) FROM inventory_movements WHERE type = 'shipment'"
            " AND (occurred_at AT TIME ZONE 'Asia/Shanghai')::date BETWEEN $1 AND $2"
            " AND warehouse_code = coalesce($3, warehouse_code) AND sku_code = coalesce($4, sku_code)",
            *(date(2026, *first), date(2026, *last), warehouse, sku),
        )
        turn = await answer_to(page, text)
        await expect(turn.locator(".lead")).to_contain_text(re.compile(rf"^{re.escape(f'{total.normalize():,f}')} "))
        return turn

    async def choose(turn, menu, option):
        await turn.get_by_title(menu).click()
        await turn.locator(".menu").get_by_role("button", name=option, exact=True).click()

    page, question = await visit(stack.token(), width=360), "units shipped by customer last week in HZ1"
    await ask(page, question)
    oldest = await shows(question, (5, 11), (5, 17), "HZ1")
    await oldest.get_by_role("button", name="Remove warehouse").click()
    turn = await shows(re.compile("^Remove warehouse"), (5, 11), (5, 17))
    await choose(turn, "Change the period", "Last month")
    turn = await shows("Last month", (4, 1), (4, 30))
    await choose(turn, "Split by", "week")
    turn = await shows("Split by week", (4, 1), (4, 30))
    # April has only the last five days of that week.
    await turn.get_by_role("cell", name="2026-03-30", exact=True).click()
    turn = await shows("Show the details of 2026-03-30", (4, 1), (4, 5))
    sku = await turn.locator("td").first.inner_text()
    await turn.locator("td button").first.press("Enter")
    await expect(page.locator(".turn")).to_have_count(6)
    await shows(re.compile("^Show the details of"), (4, 1), (4, 5), sku=sku)

    await page.reload()
    await oldest.get_by_title("Change the period").click()
    await oldest.get_by_label("From", exact=True).fill("2026-05-14")
    assert await page.locator(".scroller").evaluate("element => element.scrollWidth") <= 360
    await oldest.get_by_role("button", name="Apply").click()
    await shows("From 2026-05-14 to 2026-05-17", (5, 14), (5, 17), "HZ1")


async def test_a_second_supervisor_approves_a_write_and_its_asker_is_told(stack, visit, new_counts):
    asker = uuid.uuid4().hex[:8]
    stack.ask("Start a stocktake of zone H1 in CD2", stack.token("supervisor", asker))
    page = await visit(stack.token("supervisor", "second"), width=360)
    await page.get_by_role("link", name="Approvals").click()
    write = page.locator("article", has_text=asker)
    await write.get_by_role("button", name="Approve").click()
    await expect(write.locator(".decided")).to_be_visible()
    [number] = await new_counts()
    await expect(write).to_contain_text(number)

    later = await visit(stack.token("supervisor", asker))
    await later.get_by_role("link", name="Approved by second: “Start a stocktake of zone H1 in CD2”").click()
    await expect(later.locator(".decided")).to_contain_text(number)
    await expect(later.locator(".outcomes")).to_be_empty()


async def test_a_list_exports_past_the_rows_shown_and_its_text_is_never_markup(stack, visit, add_batches, tmp_path):
    batches = [f"{MARKUP}{number}" for number in range(60)]
    await add_batches(batches)
    page = await visit(stack.token("operator"))
    turn = await ask(page, "When do the batches of CF-1007 expire?")
    await expect(turn).to_contain_text("First 50 of 60 rows")
    await expect(turn.locator("tbody tr").first).to_contain_text(MARKUP)
    sheet = openpyxl.load_workbook(await download(page, turn.get_by_role("button", name="Excel"), tmp_path)).active
    assert sorted(next(cells[1:] for cells in sheet.iter_cols(values_only=True) if cells[0] == "Batch")) == sorted(
        batches
    )
    file = await download(page, turn.get_by_role("button", name="CSV"), tmp_path)
    assert len(list(csv.reader(file.read_text("utf-8-sig").splitlines()))) == 61
    await ask(page, MARKUP)
    await expect(page.locator("main img")).to_have_count(0)


async def test_an_answer_marked_wrong_reaches_the_admin_who_replays_and_exports_it(stack, visit, tmp_path):
    user, question = uuid.uuid4().hex[:8], "How much CF-1103 is in stock?"
    turn = await ask(await visit(stack.token("operator", user)), question)
    await turn.get_by_role("button", name="This answer is wrong").click()
    await turn.get_by_role("textbox").fill("I counted fewer")
    await turn.get_by_role("button", name="Report").click()
    await expect(turn).to_contain_text("Reported")

    page = await visit(stack.token("admin"))
    await page.get_by_role("link", name="Audit").click()
    entry = page.locator(".entry", has_text=user)
    await expect(entry).to_contain_text("Marked wrong")
    await entry.click()
    await expect(page.locator(".steps h3")).to_have_text(["Asked", "Tool ran", "Answered", "Marked wrong"])
    await expect(page.locator(".steps li")).to_contain_text([question, "CF-1103", "queryInventory", "I counted fewer"])
    await page.keyboard.press("Escape")
    await page.get_by_role("link", name="Reports").click()
    await expect(page.locator(".reports")).to_contain_text("Calls by tool")
    file = await download(page, page.get_by_role("button", name="Export failed questions"), tmp_path)
    assert question in file.read_text()


async def test_a_handheld_in_chinese_signs_in_scans_and_never_scrolls_sideways(stack, visit, warehouse_sql):
    page = await visit(width=360, locale="zh-CN")
    await page.get_by_role("button", name="改用令牌登录").click()
    for token, then in (("wrong", "令牌无效"), (stack.token("operator"), "想了解")):
        await page.get_by_label("访问令牌").fill(token)
        await page.keyboard.press("Enter")
        await expect(page.locator("main")).to_contain_text(then)
    await expect(page.get_by_role("link", name="审计")).to_have_count(0)
    await page.locator(".welcome").get_by_role("button", name="每天的出库量").click()
    await expect(page.locator("canvas[width]")).to_be_visible()

    barcode = await warehouse_sql.fetchval("SELECT barcode FROM products WHERE sku_code = 'CF-1101'")
    await page.locator("summary").focus()
    await page.keyboard.type(f"{barcode}\n")
    await expect(await answer_to(page, barcode)).to_contain_text("茉莉花茶")
    for part in ("html", ".scroller"):
        assert await page.locator(part).evaluate("element => element.scrollWidth") <= 360

    await page.locator("#account").click()
    await page.get_by_role("button", name="退出登录").click()
    await page.reload()
    await expect(page.get_by_label("用户名")).to_be_empty()
    assert barcode not in await page.evaluate("JSON.stringify([sessionStorage, localStorage])")


async def test_a_chats_link_opens_its_answer_for_a_decision(stack, visit, new_counts):
    answer = stack.ask("Start a stocktake of zone H1 in CD2")
    page = await visit(stack.token())
    await expect(page.locator("#question")).to_be_visible()
    await page.goto(f"{stack.url}/#question={answer['id']}")
    await page.get_by_role("button", name="Reject").click()
    await expect(page.locator(".decided")).to_contain_text("Nothing was changed")
    assert await new_counts() == []


async def test_a_question_under_way_outlives_a_reload_and_is_asked_once(stack, visit, on_hand):
    user, question, agent = uuid.uuid4().hex[:8], "How much CF-1102 is in stock?", stack.child("agent")
    page = await visit(stack.token("operator", user))
    await page.locator("#question").fill(question)
    agent.suspend()
    try:
        async with page.expect_response("**/v1/questions"):
            await page.keyboard.press("Enter")
        await page.reload()
        await expect(page.locator(".progress")).to_be_visible()
    finally:
        agent.resume()
    await expect(await answer_to(page, question)).to_contain_text(await on_hand("CF-1102"))
    logged = stack.request("GET", "/v1/audit/questions", token=stack.token("admin")).json()["questions"]
    assert [entry["text"] for entry in logged if entry["user"] == user] == [question]
