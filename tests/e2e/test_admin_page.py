"""The Admin screen, on the shared stack. Each test takes back what it changed."""

import pytest
from playwright.async_api import expect

from tests.fixtures.polling import eventually
from tests.fixtures.postgres import rows

STOCK = "Warehouse,SKU,Name,Qty,QC status,Maker\nAnnex,AX-1,<b>Tea</b>,10,Good,Hexa\nAnnex,AX-2,Rice,5,Z9,Orbo\n"
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "annex.csv"));
    document.querySelector(".drop").dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


async def open_part(page, name):
    await expect(page.locator("#account")).to_be_visible()
    await page.evaluate(f"location.hash = 'admin={name}'")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.fixture
def undone_afterwards(stack):
    yield
    if rows(stack.database_url(), "SELECT FROM warehouses WHERE warehouse_code = 'Annex'"):
        stack.run("import", "--undo")
    rows(stack.database_url(), "DELETE FROM app_feeds")


async def test_a_dropped_file_is_answered_imported_opened_to_a_role_found_late_and_undone(
    stack, visit, undone_afterwards
):
    page, operator = await visit(stack.token("admin")), stack.token("operator", warehouses=["Annex"])
    await open_part(page, "data")
    await expect(page.locator(".drop")).to_be_visible()
    await page.evaluate(DROP, STOCK)

    await expect(page.locator(".preview td").nth(2)).to_have_text("<b>Tea</b>")
    await expect(button(page, "Continue")).to_be_disabled()
    await page.get_by_label("It is on hand and not available").check()
    await button(page, "Continue").click()
    await expect(page.locator(".stocks li")).to_have_text("Units in Annex15New")
    await button(page, "Import").click()
    await expect(page.locator(".import")).to_have_attribute("data-state", "imported")
    by_maker = {"measures": ["on_hand"], "by": ["Maker"]}
    assert stack.call("queryMeasures", by_maker, operator)["code"] != 0

    await open_part(page, "columns")
    async with page.expect_response(lambda reply: reply.request.method == "PUT"):
        await page.get_by_role("group", name="Maker").get_by_label("Operator").check()
    assert stack.call("queryMeasures", by_maker, operator)["data"]["totals"] == {"on_hand": 15}

    rows(stack.database_url(), "UPDATE app_data_ages SET imported_at = '2020-01-01Z' WHERE warehouse_code = 'Annex'")
    await open_part(page, "data")
    await page.get_by_label("How often stock in Annex comes").select_option("daily")
    await expect(page.locator(".late")).to_contain_text("The next file of stock in Annex is late")
    assert "The next file of stock for Annex is late" in stack.ask("How many units are in stock?", operator)["text"]
    elsewhere = stack.token(
        "operator", warehouses=rows(stack.database_url(), "SELECT max(warehouse_code) FROM warehouses")[0]
    )
    assert "late" not in stack.ask("How many units are in stock?", elsewhere)["text"].split()
    assert stack.request("GET", "/v1/feeds/late", token=elsewhere).json()["feeds"] == []

    await button(page, "Undo").click()
    await button(page, "Undo the import").click()
    await expect(page.locator(".import")).to_have_attribute("data-state", "undone")
    await expect(page.locator(".late")).to_be_empty()
    await open_part(page, "health")
    await expect(page.locator(".health h2").first).to_have_text("Everything is running")


async def test_a_word_that_was_not_understood_is_taught_and_forgotten(stack, visit):
    admin, question = stack.token("admin"), "Stock of flibbertigib"
    [(sku,)] = rows(stack.database_url(), "SELECT min(sku_code) FROM inventory")

    def times_missed():
        listed = stack.request("GET", "/v1/audit/misunderstood", token=admin).json()["questions"]
        return [each["times"] for each in listed if each["words"] == ["flibbertigib"]]

    for wording in (question.lower(), f"{question}?", question):
        stack.ask(wording)
    eventually(lambda: times_missed() == [3])
    assert [stack.request("GET", path).status_code for path in ("/v1/audit/misunderstood", "/v1/health")] == [403, 403]
    page = await visit(admin, width=390)
    await open_part(page, "words")
    await button(page.locator("li", has_text=question), "Teach a word").click()
    await expect(page.get_by_label("The word")).to_have_value("flibbertigib")
    await page.get_by_label("What it stands for").fill(sku)
    await button(page, "Next").click()
    await button(page, "Approve").click()
    await expect(page.get_by_text("Word taught")).to_be_visible()

    assert sku in eventually(lambda: (answer := stack.ask(question))["status"] == "answered" and answer["text"])
    eventually(lambda: not times_missed())
    await button(page, "Forget").click()
    await button(page, "Approve").click()
    await expect(page.get_by_text("No words have been taught")).to_be_visible()
