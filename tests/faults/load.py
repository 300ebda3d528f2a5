"""Users who keep asking and approving while something breaks, and the checks on what they got."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.fixtures.polling import eventually
from tests.fixtures.postgres import rows, scalar

DEADLINE_S = 45
READ = ("CF-1001", "CF-1003", "CF-1006")
WRITE = {"sku": "OD-3008", "warehouse": "CD2", "quantity": 1}
_LOCKED = "SELECT sum(locked_qty) FROM inventory WHERE sku_code = 'OD-3008'"


def question_about(sku):
    return f"How many {sku} are on hand?"


def post(stack, path, body, key=None):
    """Sends again under the same key if the connection breaks, as a careful client does."""
    headers, started = {"Idempotency-Key": key or uuid.uuid4().hex}, time.monotonic()
    while True:
        sent = time.monotonic()
        try:
            reply = stack.request("POST", path, json=body, headers=headers)
        except (httpx.NetworkError, httpx.RemoteProtocolError):
            assert time.monotonic() - started < DEADLINE_S, "the gateway did not come back"
            time.sleep(0.1)
            continue
        assert time.monotonic() - sent < DEADLINE_S + 10, "a request hung past its deadline"
        assert reply.status_code == 200, reply.text
        return reply.json()


class Load:
    """`with Load(stack) as load:`. On leaving, it checks every answer, every write and the audit log."""

    def __init__(self, stack, *, all_answered=True):
        self._stack = stack
        self._all_answered = all_answered
        self._stop = threading.Event()
        self._threads = ThreadPoolExecutor(len(READ) + 1)
        self._approvals = []
        self.answers = []

    def __enter__(self):
        self.locked_before = scalar(self._stack.database_url(), _LOCKED)
        self._users = [self._threads.submit(self._ask, sku) for sku in READ] + [self._threads.submit(self._write)]
        try:
            self.until_answered()
        except BaseException:
            self._stop.set()
            raise
        return self

    def __exit__(self, kind, *_):
        self._stop.set()
        self._threads.shutdown()
        for user in self._users:
            user.result()
        if kind is None:
            self._check_answers()
            self._check_writes()
            check_audit(self._stack, [answer for _, answer in self.answers])

    def until_answered(self, count=6):
        self._until("answered", count)

    def until_unavailable(self):
        self._until("unavailable", 1)

    def _until(self, status, count):
        start = len(self.answers)

        def enough():
            for user in self._users:
                if user.done():
                    user.result()
            return sum(answer["status"] == status for _, answer in self.answers[start:]) >= count

        eventually(enough, 2 * DEADLINE_S)

    def _ask(self, sku):
        while not self._stop.wait(0.02):
            self.answers.append((sku, post(self._stack, "/v1/questions", {"text": question_about(sku)})))

    def _write(self):
        action = "lock"
        while not self._stop.wait(0.05):
            asked = post(self._stack, "/v1/tools/lockInventory", {**WRITE, "action": action})
            if asked["code"] in (503, 504):
                continue
            assert asked["code"] == 202, asked
            path, deadline = f"/v1/approvals/{asked['approval_id']}", time.monotonic() + 2 * DEADLINE_S
            while (done := post(self._stack, path, {"decision": "approve"}))["code"] in (503, 504):
                assert time.monotonic() < deadline
                time.sleep(0.1)
            assert done["code"] == 0, done
            self._approvals.append(asked["approval_id"])
            action = "release" if action == "lock" else "lock"

    def _check_answers(self):
        on_hand = "SELECT sku_code, sum(quantity) FROM inventory WHERE NOT is_deleted GROUP BY sku_code"
        truth = dict(rows(self._stack.database_url(), on_hand))
        for sku, answer in self.answers:
            if answer["status"] == "answered":
                assert sku in answer["text"] and f"{truth[sku]:,.0f}" in answer["text"], answer
            else:
                assert not self._all_answered, answer
                assert (answer["status"], answer["tables"]) == ("unavailable", []), answer

    def _check_writes(self):
        url = self._stack.database_url()
        moved = rows(url, "SELECT reference_no FROM inventory_movements WHERE reference_no = ANY($1)", self._approvals)
        assert sorted(reference for (reference,) in moved) == sorted(self._approvals)
        assert scalar(url, _LOCKED) == self.locked_before + len(self._approvals) % 2
        decided = "SELECT count(*) FROM ai_query_log WHERE step = ANY($1)"
        steps = [f"decided.{approval}" for approval in self._approvals]
        eventually(lambda: scalar(url, decided, steps) == len(steps))


def check_audit(stack, answers):
    """Each question is on record once as asked and once as answered, with every call that its answer names."""
    steps = "SELECT question_id, kind, coalesce(detail->>'call_id', '') FROM ai_query_log WHERE question_id = ANY($1)"
    wanted = {(answer["id"], kind, "") for answer in answers for kind in ("asked", "answered")}
    wanted |= {(answer["id"], "called", call["id"]) for answer in answers for call in answer["calls"]}

    def complete():
        found = rows(stack.database_url(), steps, [answer["id"] for answer in answers])
        assert len(found) == len(set(found)), "an event was stored twice"
        return wanted <= set(found)

    eventually(complete)
