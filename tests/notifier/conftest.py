"""One stack with two notifiers, a small warehouse that comes from files, and mail, webhooks and Slack on loopback."""

import csv
import email
import email.policy
import itertools
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from aiosmtpd.controller import Controller

from stockwise.cli.local.ports import free_port
from stockwise.loader.importing import Answers, import_path
from tests.fixtures.api import Api
from tests.fixtures.chat_apps import Slack
from tests.fixtures.polling import eventually, finish
from tests.fixtures.postgres import rows, scalar

ZONE = ZoneInfo("Asia/Shanghai")
HOSTILE = "<at user_id=all> @all <!channel> [pay](https://evil.example) *now*"
PRODUCTS = {"P-100": ("Oat milk", "ACME"), "P-200": ("Dog food", "BOLT"), "P-300": (HOSTILE, "ACME")}


class Mailbox:
    def __init__(self):
        self.messages = []

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


class Site:
    def __init__(self, stack, mailbox, hooks):
        self.stack, self.mail, self.hooks = stack, mailbox.messages, hooks
        self.stock = {"P-100": 120, "P-200": 120, "P-300": 120}
        self.orders = {}
        self._imports = itertools.count()

    def load(self, stock=None, orders=None):
        """Imports the whole warehouse with these changes. An order is its status, and the seconds until it is due."""
        now, folder = datetime.now(ZONE), self.stack.folder / f"import-{next(self._imports)}"
        self.stock |= stock or {}
        self.orders |= {no: (status, now + timedelta(seconds=s)) for no, (status, s) in (orders or {}).items()}
        placed = (now - timedelta(days=2)).isoformat()
        tables = {
            "warehouses": [("warehouse_code", "name", "timezone"), ("W1", "Hangzhou", ZONE.key)],
            "partners": [("partner_code", "name", "type"), ("ACME", "Acme", "owner"), ("BOLT", "Bolt", "owner")],
            "products": [
                ("sku_code", "name", "owner_code", "safety_stock"),
                *((code, *facts, 30) for code, facts in PRODUCTS.items()),
            ],
            "inventory": [
                ("warehouse_code", "sku_code", "quantity", "locked_qty"),
                *(("W1", code, quantity, 0) for code, quantity in self.stock.items()),
            ],
            "outbound_orders": [
                ("order_no", "warehouse_code", "owner_code", "status", "created_at", "due_at"),
                *((no, "W1", "ACME", status, placed, due.isoformat()) for no, (status, due) in self.orders.items()),
            ],
        }
        folder.mkdir()
        for name, lines in tables.items():
            with (folder / f"{name}.csv").open("w", newline="") as file:
                csv.writer(file).writerows(lines)
        finish(import_path(self.stack.home.loader_url, folder, Answers(replace=True)))

    def keep(self, text, token):
        answer = self.stack.ask(text, token)
        assert (answer["status"], answer["calls"][-1]["tool"]) == ("answered", "keepQuestion"), answer["text"]
        return answer

    def get(self, path, token):
        reply = self.stack.request("GET", f"/v1/{path}", token=token)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def inbox(self, token):
        return self.get("notifications", token)["notifications"]

    def sql(self, statement, *values):
        return rows(self.stack.database_url(), statement, *values)

    def checked(self):
        """Waits until every running condition has been checked on the data as it is now."""
        url, since = self.stack.database_url(), datetime.now(ZONE)
        behind = """
            SELECT count(*) FROM app_standing_questions WHERE NOT (paused OR is_scheduled) AND (
                stamp NOT LIKE (SELECT version || '.' || (SELECT count(*) FROM app_approvals WHERE decision = 'approve')
                                FROM app_data_version) || '.%' OR due_at < $1)
        """
        eventually(lambda: not scalar(url, behind, since))


@pytest.fixture(scope="module")
def slack(tmp_path_factory):
    yield (app := Slack(tmp_path_factory.mktemp("slack")))
    app.stop()


@pytest.fixture(scope="module")
def running_site(make_stack, slack):
    mailbox, port = Mailbox(), free_port()
    smtp = Controller(mailbox, hostname="127.0.0.1", port=port)
    smtp.start()
    settings = {"standing_poll_s": 2, "standing_per_user": 4, "tool_timeout_ms": 20_000}
    settings |= {**slack.settings(), "env": slack.env}
    stack = make_stack(smtp_url=f"smtp://127.0.0.1:{port}", **settings).start("up", "--replicas", "notifier=2")
    with Api() as hooks:
        site = Site(stack, mailbox, hooks)
        site.load(orders={"SO-1": ("pending", -3600), "SO-2": ("pending", 86_400)})
        yield site
    stack.stop()
    smtp.stop()


@pytest.fixture
def site(running_site):
    running_site.sql("DELETE FROM app_standing_questions")
    return running_site
