"""People and the bots, through real processes and each maker's SDK."""

import re
import uuid

import pytest
from playwright.async_api import expect

from stockwise.cli.local.nats_admin import with_login
from stockwise_shared import client
from stockwise_shared._internal.chat_apps import CHAT_APPS
from stockwise_shared._internal.text.plain_text import inert
from tests.fixtures.people import PASSWORD, as_admin, audited, new_name, signed_in
from tests.fixtures.polling import eventually
from tests.fixtures.postgres import rows

QUESTION = "How much CF-1101 is in stock?"
STRANGER = "I answer only people who have linked"
HOSTILE = "<!channel> <at user_id=all> [pay](https://evil.example) *now*"


def code_for(browser):
    return browser.post("/v1/chats/code").raise_for_status().json()["code"]


def said(answer):
    return inert(answer["text"].split("\n")[0])


@pytest.mark.parametrize("name", CHAT_APPS)
def test_the_shared_conversation(stack, bots, name):
    app, user, li, stranger = bots[name].app, new_name(), uuid.uuid4().hex, uuid.uuid4().hex
    browser = signed_in(stack, user, role="supervisor", warehouses=["CD2"])

    def on_the_page(text, session_id=None):
        return browser.post("/v1/questions", json={"text": text, "session_id": session_id}).json()

    refusal = app.ask(li, QUESTION)
    assert refusal.startswith(STRANGER) and stack.url not in refusal
    code = code_for(browser)
    assert user in app.ask(li, f"绑定 {code.lower()}")
    assert "wrong, used or expired" in app.ask(stranger, f"link {code}")
    assert app.ask(stranger, QUESTION, in_group=True) == refusal

    first = on_the_page(QUESTION)
    assert said(first) in app.ask(li, QUESTION, message_id="1") and said(first) != said(stack.ask(QUESTION))
    app.say(li, QUESTION, message_id="1")
    assert said(on_the_page("and CF-1006?", first["session_id"])) in app.ask(li, "and CF-1006?")

    which = on_the_page("糖浆还有多少库存？")
    second = which["choices"][1]
    assert f"\n2) {inert(second['label'])}\n" in app.ask(li, "糖浆还有多少库存？")
    assert said(on_the_page(second["reply"], which["session_id"])) in app.ask(li, "2")

    low = "Which products are below safety stock?"
    private, [table] = app.ask(li, low, in_group=True), on_the_page(low)["tables"]
    assert private.startswith(f"You asked in a group: {low}\n") and table["rows"][0][0] in private
    echoed = app.ask(li, HOSTILE, in_group=True).rpartition("\n")[0]
    assert "pay" in echoed and not re.search(r"[<\[*]|https:|evil\.", echoed)
    assert "pictures" in app.ask(li, None)

    link = app.ask(li, "Start a stocktake of zone H1 in CD2").split()[-1]
    assert link.startswith(f"{stack.url}/#question=") and app.ask(li, "yes").endswith(f"Decide on the page: {link}")
    approval_id = browser.get(f"/v1/questions/{link.partition('=')[2]}").json()["answer"]["approval_id"]
    assert browser.post(f"/v1/approvals/{approval_id}", json={"decision": "reject"}).json()["code"] == 0

    as_admin(stack, "people/disable", user=user)
    assert app.ask(li, QUESTION) == refusal
    as_admin(stack, "people/enable", user=user)
    assert app.ask(li, QUESTION) == refusal
    assert audited(stack, user, 3)[1:] == [("chat.code", 0), ("chat.link", 0)]
    assert "UBOT" not in app.inboxes and all(inbox.empty() for inbox in app.inboxes.values())


def test_each_bot_comes_back_after_its_app_hangs_up(stack, bots):
    for bot in bots.values():
        bot.app.hang_up()
    assert all(bot.app.ask(new_name(), QUESTION).startswith(STRANGER) for bot in bots.values())
    assert as_admin(stack, "health", method="GET")["bots"] == dict.fromkeys(bots, True)


def test_a_notification_reaches_each_linked_chat_and_a_refusal_is_shown_and_tried_again(stack, bots):
    browser = signed_in(stack, user := new_name(), role="operator")
    for bot in bots.values():
        bot.app.ask(user, f"link {code_for(browser)}")
        bot.app.refusing = True

    def destinations():
        return browser.get("/v1/standing-questions").json()["own_destinations"]

    def errors():
        found = browser.get("/v1/notifications").json()["notifications"]
        return [delivery["error"] or "" for one in found for delivery in one["deliveries"]]

    try:
        eventually(lambda: len(destinations()) == len(bots))
        kept = browser.post("/v1/questions", json={"text": "every day at 8 send me products below safety stock"})
        assert f"Slack/{user}" in kept.json()["text"]
        rows(stack.database_url(), """UPDATE app_standing_questions SET due_at = now() WHERE "user" = $1""", user)
        eventually(lambda: ["out_of_reach" in error for error in errors()] == [True] * len(bots))
    finally:
        for bot in bots.values():
            bot.app.refusing = False
    rows(stack.database_url(), "UPDATE app_deliveries SET due_at = now() WHERE destination LIKE '%/' || $1", user)
    for bot in bots.values():
        letter = bot.app.next_for(user)
        assert "CF-1006" in letter and letter.endswith(f"{stack.url}/#inbox")
    assert user not in str(as_admin(stack, "destinations", method="GET"))

    browser.put("/v1/chats/slack", json={"notifies": False}).raise_for_status()
    browser.delete("/v1/chats/wecom").raise_for_status()
    assert "no longer linked" in bots["feishu"].app.ask(user, "unlink")
    eventually(lambda: destinations() == [f"DingTalk/{user}"])
    heard = {name for name, bot in bots.items() if not bot.app.ask(user, QUESTION).startswith(STRANGER)}
    assert heard == {"dingtalk", "slack"}
    assert audited(stack, user, 12)[-3:] == [("chat.change", 0), ("chat.unlink", 0), ("chat.unlink", 0)]
    as_admin(stack, "people/disable", user=user)


def test_a_code_links_only_in_private_in_time_and_signs_nobody_in(stack, bots):
    app, browser = bots["slack"].app, signed_in(stack, user := new_name(), role="operator")
    assert stack.request("POST", "/v1/chats/code", token=stack.token("operator", user)).status_code == 403
    replaced, seen = code_for(browser), code_for(browser)
    assert browser.post("/auth/link", json={"code": seen, "password": PASSWORD}).status_code == 410
    assert "stops working" in app.ask(user, f"link {seen}", in_group=True)
    assert "wrong" in app.ask(user, f"link {seen}") and "wrong" in app.ask(user, f"link {replaced}")
    late = code_for(browser)
    rows(stack.database_url(), "UPDATE app_people_links SET expires_at = now() WHERE kind = 'chat'")
    assert "wrong" in app.ask(user, f"link {late}")
    assert app.ask(user, QUESTION).startswith(STRANGER)
    assert ("chat.link", 401) in audited(stack, user, 5)


async def test_a_link_follows_its_account_and_serves_only_its_own_bot(stack, bots):
    app, first = bots["slack"].app, signed_in(stack, person := new_name(), role="operator")
    app.ask(person, f"link {code_for(first)}")
    as_admin(stack, "people/change", user=person, role="operator", warehouses=["HZ1"])
    assert said(stack.ask(QUESTION, stack.token("operator", warehouses=["HZ1"]))) in app.ask(person, QUESTION)
    assert stack.request("POST", "/v1/questions", token=f"slack/{person}", json={"text": QUESTION}).status_code == 401
    async with client.connect(
        with_login(stack.home.nats_url, "bot-wecom", stack.home.secrets().nats["bot-wecom"])
    ) as other:
        with pytest.raises(client.Refused, match="not linked"):
            await other.ask(QUESTION, token=f"slack/{person}")

    second = signed_in(stack, user := new_name(), role="operator")
    assert user in app.ask(person, f"link {code_for(second)}")
    assert [list(browser.get("/v1/chats").json()["linked"]) for browser in (first, second)] == [[], ["slack"]]
    second.post("/auth/new-password", json={"current": PASSWORD, "password": "eight blue crates"}).raise_for_status()
    assert app.ask(person, QUESTION).startswith(STRANGER)


async def test_linking_and_unlinking_on_the_page(stack, bots, visit):
    app, browser = bots["feishu"].app, signed_in(stack, user := new_name(), role="operator")
    cookies = [{"name": name, "value": value, "url": stack.url} for name, value in browser.cookies.items()]
    page = await visit(storage_state={"cookies": cookies})
    await page.locator("#account").click()
    await page.get_by_role("button", name="Chat apps").click()
    await page.get_by_role("button", name="Get a code").click()
    assert user in app.ask(user, await page.get_by_label("The line to send").input_value())
    row = page.locator("[data-app=feishu]")
    await row.get_by_role("button", name="Unlink").click()
    await expect(row).to_contain_text("Not linked")
    assert app.ask(user, QUESTION).startswith(STRANGER)
