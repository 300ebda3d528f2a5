"""A whole recall on a phone, with every figure set against plain SQL."""

import asyncio
import csv
import re

import asyncpg
from playwright.async_api import expect

from stockwise.loader import demo
from stockwise.loader.importing import Answers, import_path
from tests.fixtures.page import answer_to, ask, download

BATCH = "RC-2605"
OF_BATCH = f"batch_no = '{BATCH}'"
STOCK = f"FROM inventory JOIN warehouses USING (warehouse_code) WHERE {OF_BATCH} AND quantity > 0"
# In the demo no batch is in both warehouses, so all of this product's become one. An order has reserved some of it.
ONE_BATCH = "; ".join(
    f"UPDATE {table} SET batch_no = '{BATCH}' WHERE sku_code = 'CF-1001' AND batch_no IN ("
    "SELECT max(batch_no) FROM inventory WHERE sku_code = 'CF-1001' AND quantity > 0 GROUP BY warehouse_code)"
    for table in ("inventory_movements", "picking_tasks", "app_imported_locks", "inventory")
)


async def column(view, title, *headings):
    """The values under those headings, by row. Numbers lose their commas."""
    table = view.locator(".list", has=view.page.get_by_role("heading", name=title))
    await expect(table).to_be_visible()
    if await table.locator(".more").count():
        await table.locator(".more").click()
    cells = [await table.locator(f'td[data-column="{heading}"]').all_text_contents() for heading in headings]
    return sorted(tuple(cell.replace(",", "") for cell in row) for row in zip(*cells, strict=True))


async def test_a_recall_on_a_phone_across_a_restart_and_an_import(start_stack, browser, tmp_path):
    stack = await asyncio.to_thread(start_stack, now=demo.PINNED_NOW.isoformat(), tool_timeout_ms=20_000)
    await demo.load(stack.home.loader_url, demo.PINNED_NOW)

    async def sql(query):
        connection = await asyncpg.connect(stack.database_url())
        try:
            rows = (
                await connection.fetch(query) if query.startswith("SELECT") else await connection.execute(query) and []
            )
        finally:
            await connection.close()
        return sorted(tuple(one if isinstance(one, str) else f"{one.normalize():f}" for one in row) for row in rows)

    async def phone(user):
        page = await (await browser.new_context(viewport={"width": 360, "height": 740})).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        await page.goto(f"{stack.url}/#token={stack.token('supervisor', user)}")
        return page

    await sql(ONE_BATCH)
    faults = []
    ann, bob = await phone("ann"), await phone("bob")

    trace = await ask(ann, f"trace batch {BATCH}")
    left = await sql(f"SELECT location_code, quantity {STOCK}")
    assert len(await sql(f"SELECT DISTINCT warehouse_code {STOCK}")) == 2
    assert await column(trace, "Left in stock", "Location", "Quantity") == left
    moved = "SELECT reference_no, abs(sum(change_qty)) FROM inventory_movements WHERE {} AND type = '{}' GROUP BY 1"
    assert await column(trace, "Came in on", "Order", "Quantity") == await sql(moved.format(OF_BATCH, "receipt"))
    sent = await sql(
        "SELECT partner_code, phone, order_no, -sum(change_qty) FROM inventory_movements m JOIN outbound_orders "
        f"ON order_no = reference_no JOIN partners USING (partner_code) WHERE {OF_BATCH} AND m.type = 'shipment' "
        "GROUP BY 1, 2, 3"
    )
    customers = trace.locator(".list", has_text="Customers and their orders")
    file = await download(ann, customers.get_by_role("button", name="CSV"), tmp_path)
    exported = csv.DictReader(file.read_text("utf-8-sig").splitlines())
    assert sent
    assert sorted((row["Partner code"], row["Phone"], row["Order"], row["Quantity"]) for row in exported) == sent

    await trace.get_by_role("button", name="Lock all that is left").click()
    await ann.get_by_role("dialog").get_by_role("textbox").fill("glass in 2 bags")
    await ann.keyboard.press("Enter")
    request = await answer_to(ann, "Lock all that is left, reason: glass in 2 bags")
    free = await sql(f"SELECT location_code, quantity - locked_qty {STOCK} AND quantity > locked_qty")
    reserved = await sql(
        f"SELECT order_no, sum(planned_qty) FROM picking_tasks JOIN outbound_orders o USING (order_no) "
        f"WHERE {OF_BATCH} AND o.status IN ('picking', 'picked') GROUP BY 1"
    )
    assert await column(request, "Stock to lock", "Location", "Quantity") == free
    assert reserved and await column(request, "Reserved for orders", "Order", "Quantity") == reserved

    await bob.get_by_role("link", name="Approvals").click()
    card = bob.locator("article")
    await expect(card.locator("blockquote")).to_have_text("Lock all that is left, reason: glass in 2 bags")
    await card.get_by_role("button", name="Approve").click()
    await expect(request.locator(".decided")).to_contain_text("Approved by bob")
    assert await sql(f"SELECT location_code, locked_qty {STOCK}") == left
    ledger = await ask(ann, f"list the movements of batch {BATCH} today")
    await ledger.get_by_role("button", name="Open its approval").first.click()
    await expect(ann.locator("article .decided")).to_contain_text("Approved by bob")

    await asyncio.to_thread(stack.stop)
    await asyncio.to_thread(stack.start)
    # The batch has moved to another bin, more of it has come back, and its orders have let go of it.
    stock = await sql(
        f"SELECT warehouse_code, CASE WHEN {OF_BATCH} THEN 'Q-' || location_code ELSE location_code END, sku_code, "
        f"coalesce(batch_no, ''), stock_type, quantity + 5 * (coalesce({OF_BATCH}, false))::int, 0.0, owner_code, "
        "coalesce(expires_on::text, '') FROM inventory WHERE quantity > 0 AND NOT is_deleted"
    )
    header = "warehouse_code,location_code,sku_code,batch_no,stock_type,quantity,locked_qty,owner_code,expires_on"
    (tmp_path / "stock.csv").write_text("\n".join([header, *map(",".join, stock)]))
    await import_path(stack.home.loader_url, tmp_path / "stock.csv", Answers(replace=True), now=demo.PINNED_NOW)
    now_left = await sql(f"SELECT location_code, quantity {STOCK}")
    assert now_left == [(f"Q-{place}", str(int(units) + 5)) for place, units in left]
    assert await sql(f"SELECT location_code, locked_qty {STOCK}") == now_left

    await ann.get_by_role("link", name="Holds").click()
    hold, [(units,)] = ann.locator(".hold"), await sql(f"SELECT sum(quantity) {STOCK}")
    await expect(hold).to_contain_text(re.compile(f"{BATCH}.*{int(units):,}.*glass in 2 bags.*ann.*bob"))
    assert await ann.evaluate("[...document.querySelectorAll('html, main')].every(e => e.scrollWidth <= 360)")
    await hold.get_by_role("button", name="Release").click()
    release = await answer_to(ann, re.compile("^Release HOLD-"))
    assert await column(release, "Stock to release", "Location", "Quantity") == now_left

    # Bob's card stays as it was until he taps it, as on a phone that has lost its signal.
    await bob.get_by_role("button", name="Refresh").click()
    await expect(card).to_contain_text("Release HOLD-")
    await bob.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    await release.get_by_role("button", name="Approve").click()
    await expect(release.locator(".decided")).to_contain_text("released")
    assert await sql(f"SELECT DISTINCT locked_qty {STOCK}") == [("0",)]
    await card.get_by_role("button", name="Reject").click()
    await expect(card.locator(".decided[data-state=late]")).to_contain_text("Already approved by ann")
    await bob.get_by_role("link", name="History").click()
    await expect(bob.locator(".history li")).to_have_text(
        [re.compile("Approved by ann"), re.compile("Approved by bob")]
    )

    for page in (ann, bob):
        await page.context.close()
    assert faults == []
