import base64
import hmac
import json
from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from stockwise_shared._internal.bus.permissions import SERVICES
from tests.fixtures.api import Send
from tests.fixtures.chat_apps import SECRET
from tests.fixtures.page import answer_to, ask
from tests.fixtures.polling import eventually

ZONE_HOURS = 8


def test_a_line_fires_once_stays_quiet_clears_and_outlives_its_notifiers(site):
    stack = site.stack
    boss, acme = stack.token(user="boss"), stack.token("customer", "ann", owner="ACME")
    bolt = stack.token("customer", "bob", owner="BOLT")
    reply = site.keep("tell me when P-100 drops below 50", boss)["text"]
    assert all(part in reply for part in ("P-100", "below 50", "inbox", "120")), reply
    site.keep("有商品低于安全库存就通知我", acme)
    site.keep("有商品低于安全库存就通知我", bolt)
    assert stack.ask("tell me when P-100 drops below 50", bolt)["status"] == "not_found"

    site.load({"P-100": 20})
    site.checked()
    [fired], [low] = site.inbox(boss), site.inbox(acme)
    assert "now below 50" in fired["text"] and "20 " in fired["text"]
    assert "新增 1 项：P-100" in low["text"] and [row[0] for row in low["tables"][0]["rows"]] == ["P-100"]

    site.load({"P-100": 10})
    site.checked()
    assert site.inbox(boss) == [fired] and site.inbox(acme) == [low]

    # Both are killed while the router holds up a check that one of them has claimed.
    site.sql("UPDATE app_standing_questions SET due_at = now() + interval '1 second'")
    (router := stack.child("router")).suspend()
    try:
        site.load({"P-100": 80})
        eventually(lambda: site.sql("SELECT 1 FROM app_standing_questions WHERE claim IS NOT NULL"))
        for name in ("notifier", "notifier-2"):
            stack.child(name).kill()
    finally:
        router.resume()
    site.checked()
    cleared, first = site.inbox(boss)
    assert first == fired and "no longer below 50" in cleared["text"] and "80 " in cleared["text"]
    assert ["已解除 1 项：P-100" in one["text"] for one in site.inbox(acme)] == [True, False]
    assert site.inbox(bolt) == []
    assert site.inbox(stack.token("customer", "boss", owner="BOLT")) == []

    def logged():
        found = site.sql("SELECT kind, tool FROM ai_query_log WHERE \"user\" = 'boss' AND tool IS NOT NULL ORDER BY at")
        return len(found) >= 4 and found

    # The one call is of the question that the person asked.
    standing = [("standing", action) for action in ("kept", "notified", "notified")]
    assert eventually(logged) == [("called", "queryMeasures"), *standing]


def test_the_clock_and_a_write_are_noticed_and_only_new_rows_are_told(site):
    token = site.stack.token(user="clock")
    assert "1 overdue order" in site.keep("tell me if any order goes overdue", token)["text"]
    site.keep("alert me when available stock of P-200 falls below 100", token)
    site.load(orders={"SO-1": ("picking", -3600), "SO-3": ("pending", 4)})
    [late] = eventually(lambda: site.inbox(token))
    assert [row[0] for row in late["tables"][0]["rows"]] == ["SO-3"] and "2 overdue orders" in late["text"]

    asked = site.stack.call("lockInventory", {"sku": "P-200", "quantity": 30, "action": "lock"})
    approver = site.stack.token(user="another")
    site.stack.request("POST", f"/v1/approvals/{asked['approval_id']}", token=approver, json={"decision": "approve"})
    assert "90 " in eventually(lambda: site.inbox(token)[:-1])[0]["text"]


def test_a_schedule_that_was_missed_runs_once_with_its_period_as_it_is_then(site):
    token = site.stack.token(user="weekly")
    site.keep("每周一早上8点发我今天到期的订单", token)
    [kept] = site.get("standing-questions", token)["standing_questions"]
    next_at = datetime.fromisoformat(kept["next_at"])
    assert (next_at.weekday(), next_at.hour, next_at.utcoffset()) == (0, 8, timedelta(hours=ZONE_HOURS))
    [(stored,)] = site.sql("UPDATE app_standing_questions SET due_at = now() - interval '22 days' RETURNING kept")
    assert json.loads(stored)["watch"]["calls"][0]["arguments"]["date_to"] == {"moves": {}}
    [report] = eventually(lambda: site.inbox(token))
    assert report["kind"] == "report" and report["calls"][0]["arguments"]["date_to"] == str(
        datetime.now(next_at.tzinfo).date()
    )
    assert site.get("standing-questions", token)["standing_questions"][0]["next_at"] == kept["next_at"]


def test_each_channel_gets_inert_text_and_a_refusal_is_shown_and_tried_again(site):
    stack, hooks = site.stack, site.hooks
    admin, boss = stack.token("admin"), stack.token(user="groups", warehouses=["W1"])
    refusals = [{"errcode": 45009, "errmsg": "too fast"}]
    hooks.routes = {
        "dingtalk": {"errcode": 0},
        "feishu": {"code": 0},
        "wecom": lambda _: refusals[0] if refusals else {"errcode": 0},
        "slack": Send(b"ok"),
    }

    def name(name, token=admin, **to):
        return stack.request("PUT", f"/v1/destinations/{name}", token=token, json=to).status_code

    for kind in hooks.routes:
        secret = "s3cret" if kind in ("dingtalk", "feishu") else None
        assert name(kind, kind=kind, address=f"{hooks.url}/{kind}?key=hush", secret=secret) == 200
    stack.run("destinations", "add", "own mail", "mail", "groups@example.com", "--user", "groups")
    assert name("mine", boss, kind="slack", address=hooks.url) == 403
    assert (
        name("file", kind="slack", address="ftp://127.0.0.1/x") == name("two", kind="mail", address="a@b, c@d") == 400
    )
    listed = json.dumps(site.get("destinations", admin))
    assert "hush" not in listed and "s3cret" not in listed

    assert stack.ask("tell the slack channel when anything runs low", stack.token("operator"))["status"] == "denied"
    reply = site.keep("tell the slack channel when anything runs low", boss)["text"]
    assert "supervisor of W1" in reply and "own mail" in reply
    [kept] = site.get("standing-questions", boss)["standing_questions"]
    stack.request("PATCH", f"/v1/standing-questions/{kept['id']}", token=boss, json={"groups": list(hooks.routes)})
    site.load({"P-300": 5})

    def deliveries():
        return {sent["destination"]: sent for one in site.inbox(boss) for sent in one["deliveries"]}

    assert "45009: too fast" in eventually(lambda: deliveries().get("wecom", {}).get("error"))
    refusals.clear()
    eventually(lambda: [one["state"] for one in deliveries().values()] == ["sent"] * 5)
    [dingtalk], [feishu], [slack], [mail] = *map(hooks.seen, ("dingtalk", "feishu", "slack")), site.mail
    texts = [
        dingtalk.body["text"]["content"],
        feishu.body["content"]["text"],
        hooks.seen("wecom")[-1].body["text"]["content"],
        slack.body["text"],
    ]
    assert all("Sent by groups, with the rights of a supervisor of W1" in text for text in texts)
    for text in (*texts, mail.get_content()):
        assert "P-300" in text and not any(mark in text for mark in ("<", "@", "](", "https:", "evil.example", "*"))
    assert mail["To"] == "groups@example.com" and mail.get_content_type() == "text/plain"

    def signed(key, message):
        return base64.b64encode(hmac.digest(key.encode(), message.encode(), "sha256")).decode()

    assert dingtalk.query["key"] == ["hush"]
    assert dingtalk.query["sign"] == [signed("s3cret", f"{dingtalk.query['timestamp'][0]}\ns3cret")]
    assert feishu.body["sign"] == signed(f"{feishu.body['timestamp']}\ns3cret", "")
    assert "hush" not in stack.log


def test_quiet_hours_end_in_one_digest_and_the_disabled_hear_nothing(site):
    stack = site.stack
    night, gone = stack.token(user="night"), stack.token(user="leaver")
    now = datetime.now(UTC) + timedelta(hours=ZONE_HOURS)
    hours = {"start": f"{now - timedelta(hours=1):%H:%M}", "end": f"{now + timedelta(hours=1):%H:%M}"}
    assert stack.request("PUT", "/v1/quiet-hours", token=night, json=hours).status_code == 200
    for token in (night, gone):
        site.keep("tell me when P-100 drops below 70", token)
    site.keep("let me know when SO-2 ships", night)
    stack.request("POST", "/v1/people/disable", token=stack.token("admin"), json={"user": "leaver"})
    eventually(lambda: stack.request("GET", "/v1/notifications", token=gone).status_code == 401)
    site.load({"P-100": 60}, {"SO-2": ("shipped", 86_400)})
    site.checked()
    assert site.inbox(night) == []
    site.sql("UPDATE app_notifications SET held_until = now() WHERE held_until IS NOT NULL")
    [digest] = eventually(lambda: site.inbox(night))
    assert digest["kind"] == "digest" and "below 70" in digest["text"] and "1 new: SO-2" in digest["text"]
    assert site.sql("SELECT 1 FROM app_notifications WHERE \"user\" = 'leaver'") == []


def test_they_are_asked_back_limited_listed_paused_and_ended_in_words(site):
    stack, token = site.stack, site.stack.token(user="words")

    def say(text):
        return stack.ask(text, token, "one")

    def states():
        return [one["state"] for one in site.get("standing-questions", token)["standing_questions"]]

    assert say("watch this")["status"] == "clarify"
    assert say("every day at 8, lock 5 of P-100")["status"] == "unsupported"
    doubt = say("tell me when any purple order goes overdue")
    assert doubt["status"] in ("clarify", "not_found") and "not watching" in doubt["text"] and states() == []
    say("which orders are overdue?")
    assert "standing question 1" in say("watch this")["text"]
    assert "already" in say("tell me if any order goes overdue")["text"]
    for bound in (1, 2, 3):
        say(f"tell me when P-200 drops below {bound}")
    assert "limit" in say("tell me when P-200 drops below 4")["text"]
    assert len(say("what are you watching?")["tables"][0]["rows"]) == 4

    say("pause the overdue orders alert")
    assert states() == ["paused", "active", "active", "active"]
    several = say("stop watching P-200")
    assert several["status"] == "clarify" and len(several["choices"]) == 3
    say(several["choices"][0]["reply"])
    first, *_ = site.get("standing-questions", token)["standing_questions"]
    path = f"/v1/standing-questions/{first['id']}"
    assert [stack.request("DELETE", path, token=one).status_code for one in (stack.token(), token, token)] == [
        404,
        200,
        404,
    ]
    assert states() == ["active", "active"]
    say("取消所有提醒")
    assert states() == []


async def test_on_the_page_an_answer_is_watched_and_its_news_read(site, browser):
    context = await browser.new_context(viewport={"width": 390, "height": 800})
    page = await context.new_page()
    await page.goto(f"{site.stack.url}/#token={site.stack.token(user='page')}")
    turn = await ask(page, "which products are out of stock?")
    await turn.locator("button.watch").click()
    await expect(await answer_to(page, "Watch this")).to_contain_text("Kept as standing question 1")
    site.load({"P-300": 0})
    site.checked()
    await page.locator("nav a[href='#inbox']").click()
    await expect(page.locator(".notification td", has_text="<at user_id=all>")).to_be_visible()
    await page.get_by_role("link", name="Standing questions").click()
    await page.get_by_role("button", name="Pause").click()
    await expect(page.locator(".rows .badge")).to_have_text("Paused")
    await page.get_by_role("button", name="End", exact=True).click()
    await page.locator("dialog").get_by_role("button", name="End").click()
    await expect(page.get_by_text("You have no standing questions")).to_be_visible()
    await context.close()


def test_up_starts_the_configured_bot_alone_and_with_only_its_own_secrets(site, slack):
    stack = site.stack
    assert "linked" in slack.ask("U1", "How much is in stock?")
    assert [name for name in stack.home.state().children if name.startswith("bot-")] == ["bot-slack"]
    own = {name for name in stack.child("bot-slack").environ() if name.startswith("STOCKWISE_")}
    shared = {"nats_url", "nats_password", "nats_ca_file", "public_url", "started_by_up"}
    assert own == {f"STOCKWISE_{name.upper()}" for name in (*slack.settings(), *shared)}
    assert not any(SECRET in str(stack.child(service).environ()) for service in SERVICES)
    assert slack.hosts() == {"127.0.0.1"}
