"""A company's first day, in a browser: from an empty home, with no command after `up`."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.fixtures.identity_provider import identity_provider
from tests.fixtures.page import ask, import_file
from tests.fixtures.people import PASSWORD, as_admin, audited

STAFF = {
    "s-17": {"email": "mei@wms.example", "name": "Mei", "groups": ["admin", "wms-leads"], "warehouses": "*"},
    "s-18": {"email": "jo@wms.example", "groups": ["admin", "football"], "warehouses": "*"},
}
STOCK = """\
Warehouse,Location,SKU,Product name,Owner,Quantity
NORTH,A-01,TEA-1,Green tea,LEAF,120
NORTH,A-02,TEA-2,Black tea,LEAF,35
NORTH,B-01,MUG-1,Stone mug,CLAY,4711
"""


@pytest.fixture(scope="module")
def company(make_stack):
    with identity_provider(STAFF) as (issuer, begun):
        stack = make_stack(
            tool_timeout_ms=20_000,
            oidc_issuer=issuer,
            oidc_client_id="stockwise",
            oidc_client_secret="s3cr/et",
            oidc_name="Acme ID",
            oidc_user_claim="email",
            oidc_role_claim="groups",
            oidc_groups=json.dumps({"wms-leads": "supervisor"}),
        ).start()
        stack.begun = begun
        yield stack
        stack.stop()


@pytest.fixture
async def device(browser):
    """Opens an address in a browser of its own, or in a new tab of another page's."""
    contexts, faults = [], []

    async def open_page(url, beside=None, width=1280):
        if not beside:
            contexts.append(await browser.new_context(viewport={"width": width, "height": 800}, locale="en-US"))
        page = await (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        await page.goto(url)
        return page

    yield open_page
    for context in contexts:
        await context.close()
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def choose_password(page, submit):
    await page.locator("input[type=password]").first.fill(PASSWORD)
    await page.get_by_label("Type it again").fill(PASSWORD)
    await page.get_by_label("Keep me signed in").check()
    await button(page, submit).click()


async def shown_link(page):
    await expect(page.get_by_role("img", name="QR code")).to_be_visible()
    url = await page.get_by_label("Link", exact=True).input_value()
    await page.keyboard.press("Escape")
    return url


async def sign_out(page):
    await page.locator("#account").click()
    await button(page, "Sign out").click()


async def test_from_an_empty_home_to_a_goods_owner_who_sees_only_their_own_stock(company, device, tmp_path):
    first_link = re.search(r"http://\S+#link=\S+", company.log)[0]
    admin = await device(first_link)
    await admin.get_by_label("User name").fill("ada")
    await choose_password(admin, "Make my account")
    (file := tmp_path / "stock.csv").write_text(STOCK)
    await import_file(admin, file)

    await admin.get_by_role("link", name="People").click()
    await button(admin, "Invite someone").click()
    await admin.get_by_label("User name").fill("leaf-buyer")
    await admin.get_by_label("Role").select_option("customer")
    await admin.get_by_role("combobox", name="Goods owner", exact=True).select_option("LEAF")
    await button(admin, "Make the invitation").click()
    invitation = await shown_link(admin)

    owner = await device(invitation, width=360)
    await choose_password(owner, "Save and sign in")
    await expect(await ask(owner, "stock by product")).to_contain_text("Green tea")
    await expect(await ask(owner, "How much stock do I have?")).to_contain_text("155")
    await ask(owner, "How much MUG-1 is in stock?")
    await expect(owner.locator("body")).not_to_contain_text(re.compile("Stone mug|4,?711|CLAY"))
    await expect(owner.get_by_role("link", name="Admin")).to_have_count(0)
    readable = await owner.evaluate("JSON.stringify([document.cookie, localStorage, sessionStorage, location.href])")
    [cookie] = await owner.context.cookies()
    assert cookie["value"] not in readable

    handheld = await device(first_link, width=360)
    await expect(handheld.get_by_role("alert")).to_contain_text("has been used")
    await button(admin, "Manage leaf-buyer").click()
    await button(admin, "Sign in a handheld by QR code").click()
    await handheld.get_by_role("link", name="Go to Stockwise").click()
    await expect(handheld.get_by_label("User name")).to_be_focused()
    await handheld.keyboard.type(f"{await shown_link(admin)}\n")
    await expect(handheld.get_by_role("heading")).to_have_text("Sign in as leaf-buyer")
    await button(handheld, "Sign in").click()
    await expect(handheld.locator("#question")).to_be_visible()

    await owner.locator("#question").fill("stock by product")
    await button(admin, "Manage leaf-buyer").click()
    await button(admin, "Disable").click()
    await expect(admin.locator(".people .badge")).to_have_text("Disabled")
    await owner.keyboard.press("Enter")
    await expect(owner.get_by_role("alert")).to_contain_text("session has ended")
    assert "Green tea" not in await owner.evaluate("document.body.textContent + JSON.stringify(sessionStorage)")
    assert as_admin(company, "people/first-admin")["link"] is None


async def test_signing_out_leaves_an_empty_form_in_every_tab(company, device):
    first = await device(company.url)
    await button(first, "Use a token instead").click()
    await first.get_by_label("Access token").fill(company.token(user="first-shift"))
    await first.get_by_label("Keep me signed in").check()
    await button(first, "Sign in").click()
    await ask(first, "what the first shift asked")

    second = await device(f"{company.url}/#token={company.token(user='second-shift')}", beside=first)
    for tab in (second, first):
        await expect(tab.locator("#account")).to_contain_text("second-shift")
    await expect(first.locator(".turn")).to_have_count(0)

    # Out of range, where the gateway cannot be told.
    await second.context.set_offline(True)
    await sign_out(second)
    for tab in (first, second):
        await expect(tab.get_by_label("User name")).to_be_empty()
        await expect(tab.get_by_label("Password")).to_be_empty()
        assert "shift" not in await tab.evaluate("JSON.stringify([localStorage, sessionStorage])")
    await second.context.set_offline(False)
    await expect((await device(company.url, beside=first)).get_by_label("User name")).to_be_empty()
    async with asyncio.timeout(30):
        while await first.context.cookies():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_the_companys_provider_signs_in_only_the_groups_that_are_mapped(company, device):
    page = await device(f"{company.url}/#approvals")
    await button(page, "Sign in with Acme ID").click()
    await button(page, "s-17").click()
    await expect(page.locator("#account")).to_contain_text("mei@wms.exampleSupervisor")
    assert page.url == f"{company.url}/#approvals"

    as_admin(company, "people/change", user="mei@wms.example", role="operator")
    await page.reload()
    await expect(page.locator("#account")).to_contain_text("Operator")

    async with page.expect_response("**/auth/sign-out"):
        await sign_out(page)
    await button(page, "Sign in with Acme ID").click()
    await button(page, "s-18").click()
    await expect(page.get_by_role("alert")).to_contain_text("has no access")
    assert [begun.get("prompt") for begun in company.begun] == [None, "login"]
    assert audited(company, "jo@wms.example", 1) == [("sign_in.provider", 401)]
    assert "groups claim holds admin, football, and STOCKWISE_OIDC_GROUPS gives none" in company.log

    # A sign-in that was begun in another browser.
    await page.goto(f"{company.url}/auth/callback?code=any&state={company.begun[0]['state']}")
    await expect(page.get_by_role("alert")).to_contain_text("did not go through")
    assert await page.context.cookies(company.url) == []
