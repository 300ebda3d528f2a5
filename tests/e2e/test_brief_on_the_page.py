"""The first screen's brief, in a browser."""

import openpyxl
from playwright.async_api import expect

from stockwise.loader.demo import OWNER
from tests.fixtures.page import answer_to, download


async def test_a_goods_owner_opens_a_line_pins_it_and_downloads_their_pack(visit, stack, tmp_path):
    token = stack.token("customer", "reads-the-brief")
    [overdue, *_] = lines = stack.call("getBrief", token=token)["data"]["lines"]
    page = await visit(token, width=390)
    await expect(page.locator(".brief li strong")).to_have_text([line["headline"] for line in lines])

    await page.locator(".brief [data-topic=overdue] .line").click()
    turn = await answer_to(page, overdue["title"])
    await expect(turn.locator("tbody tr")).to_have_count(overdue["count"])
    await turn.get_by_role("button", name="Pin to brief").click()
    await expect(await answer_to(page, "Pin this to my brief")).to_contain_text("is now in your brief")

    await page.locator(".restart").click()
    pin = page.locator(".brief [data-level=pinned]")
    await expect(pin).to_contain_text(overdue["title"])
    await pin.get_by_role("button", name="Unpin").click()
    await expect(pin).to_have_count(0)

    await page.get_by_role("button", name="Monthly pack").click()
    turn = await answer_to(page, "Last month's pack")
    file = await download(page, turn.get_by_role("button", name="Download the workbook"), tmp_path)
    assert (file.name, len(openpyxl.load_workbook(file).sheetnames)) == (f"pack-{OWNER}-2026-04.xlsx", 6)
