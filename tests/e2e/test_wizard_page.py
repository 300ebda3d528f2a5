"""The wizard that adds a source, in a browser on the shared stack."""

import pytest
from playwright.async_api import expect

from tests.e2e.test_admin_page import button, open_part
from tests.fixtures.api import Api, Send
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import rows

SECRET = "tok-9d27c41be0"
BILLS = [
    {"haulier": haulier, "toll": toll, "phone": "13800000000", "note": "<b>paid</b>"}
    for haulier, toll in (("Kestrel", 120), ("Kestrel", 45), ("Osprey", 70))
]


@pytest.fixture
def api(stack):
    with Api() as api:
        signed_in = f"Bearer {SECRET}"
        api.routes["trips"] = lambda got: (
            {"data": BILLS} if got.headers["Authorization"] == signed_in else Send(status=401)
        )
        yield api
    stack.request("DELETE", "/v1/sources/trips", token=stack.token("admin"))


async def test_an_api_is_connected_confirmed_asked_and_saved(stack, visit, api):
    page, operator = await visit(stack.token("admin")), stack.token("operator")
    await open_part(page, "sources")
    await button(page, "Add a source").click()
    await page.get_by_label("Kind of source").select_option("rest")
    await page.get_by_label("URL").fill(f"{api.url}/trips")
    await button(page, "Test the connection").click()
    await expect(page.locator("form .problem")).to_have_text("It replied with HTTP 401.")
    await page.get_by_label("Sign-in").select_option("bearer")
    await page.get_by_label("Token or key").fill(SECRET)
    await button(page, "Test the connection").click()

    await expect(page.locator(".list td").nth(3)).to_have_text("<b>paid</b>")
    await expect(page.get_by_label("phone: Masked")).to_be_checked()
    await page.get_by_label("What one row is called").fill("trip")
    await page.get_by_label("What it answers").fill("The hauliers' trips, with the road toll of each.")
    await page.get_by_label("toll: Also called").fill("road charge, 过路费")
    await page.get_by_label("Operator", exact=True).check()
    await button(page, "Continue").click()

    await page.get_by_label("A question").fill("Total road charge by haulier")
    await button(page, "Ask").click()
    await expect(page.locator(".tried tbody td")).to_have_text(["Kestrel", "165", "Osprey", "70"])
    assert stack.call("trips", token=operator)["code"] == 403
    await button(page, "Save").click()

    await expect(page.locator(".sources .rows li")).to_contain_text("Supervisor, Operator, Admin")
    # An agent keeps a source's spec, and so the trial's roles, for two seconds.
    eventually(lambda: "235" in stack.ask("Total road charge by haulier", operator)["text"], 15)
    assert {row["phone"] for row in stack.call("trips", token=operator)["data"]["rows"]} == {"****"}
    here = f"SELECT tool, detail FROM ai_query_log WHERE detail->>'place' = '127.0.0.1:{api.server_port}' ORDER BY at"
    logged = eventually(lambda: (found := rows(stack.database_url(), here))[3:] and found)
    assert [tool for tool, _ in logged] == ["sources.preview", "sources.preview", "sources.try", "sources.add"]
    assert SECRET not in repr(logged) + await page.content() + stack.log

    await button(page, "Remove").click()
    await button(page.get_by_role("dialog"), "Remove").click()
    await expect(page.locator(".sources .rows li")).to_have_count(0)
    assert stack.call("trips", token=operator)["code"] == 404
