"""Messages that are malformed, oversized, repeated or too many."""

import asyncio
import json
import uuid
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import aclosing
from itertools import islice

import pytest

from stockwise_shared._internal.bus import streams, subjects
from stockwise_shared.client import Client, Refused
from stockwise_shared.messages import Question
from tests.faults.load import READ, Load, check_audit, question_about
from tests.fixtures.polling import eventually

TEXT = question_about(READ[0])
GARBAGE = (b"", b"\xff\xfe", b"[]", b'{"version": 2}', b"[" * 100_000, json.dumps({"text": "x" * 1_000_000}).encode())


async def test_a_malformed_request_is_refused_and_harms_no_other(victim):
    served = (subjects.ask("kiosk"), subjects.approve("kiosk"), subjects.TOOL_CALL, subjects.ROUTE)
    with Load(victim):
        async with victim.home.nats() as admin:
            for subject in (*served, f"{subjects.AUDIT_QUERY}.question"):
                for body in GARBAGE:
                    assert json.loads((await admin.request(subject, body, timeout=30)).data)["refused"] == 400


async def test_poison_ends_in_the_dead_letters_and_the_queues_move_on(victim):
    def letters():
        return [json.loads(line) for line in victim.run("dead-letters", "--json").stdout.splitlines()]

    assert victim.run("dead-letters").stdout == "There are no dead letters.\n"
    with_token = json.dumps({"grant": victim.token()}).encode()
    with Load(victim):
        async with victim.home.nats() as admin:
            for queue in (streams.QUESTIONS, streams.AUDIT):
                for body in (*GARBAGE, with_token):
                    await admin.jetstream().publish(queue.subject, body)
    eventually(lambda: len(letters()) == 2 * (len(GARBAGE) + 1))
    assert {(letter["queue"], letter["reason"].split(".")[0]) for letter in letters()} == {
        ("QUESTIONS", "Not a valid RoutedQuestion"),
        ("AUDIT", "Not a valid AuditEvent"),
    }
    assert "eyJ" not in victim.run("dead-letters").stdout


async def test_a_question_sent_many_times_at_once_is_answered_once(victim):
    question_id, token = uuid.uuid4().hex, victim.token()
    async with victim.home.nats() as admin:
        kiosk = Client(admin, "kiosk")
        answers = await asyncio.gather(*(kiosk.ask(TEXT, token=token, question_id=question_id) for _ in range(8)))
    assert answers[0].status == "answered"
    assert all(answer == answers[0] for answer in answers)
    check_audit(victim, [answers[0].model_dump()])


async def test_a_write_delivered_twice_waits_for_one_approval(victim):
    async with victim.home.nats() as admin:
        routed, calls = await admin.subscribe(subjects.QUESTIONS), await admin.subscribe(subjects.answer("kiosk", "*"))
        first = await Client(admin, "kiosk").ask("Lock 10 of OD-3203 in Hangzhou", token=victim.token())
        await admin.jetstream().publish(subjects.QUESTIONS, (await routed.next_msg(30)).data)
        sent = [json.loads((await calls.next_msg(30)).data) for _ in range(2)]
    assert first.approval_id
    assert [answer["approval_id"] for answer in sent] == [first.approval_id] * 2
    check_audit(victim, sent)


def test_the_gateway_refuses_what_it_has_no_room_for_while_the_rest_still_waits(victim):
    def ask():
        return victim.request("POST", "/v1/questions", json={"text": TEXT})

    agent = victim.child("agent")
    with ThreadPoolExecutor(20) as threads:
        agent.suspend()
        try:
            asked = [threads.submit(ask) for _ in range(20)]
            refused = [future.result() for future in islice(as_completed(asked, 30), 8)]
        finally:
            agent.resume()
    assert all(reply.status_code == 503 and reply.headers["Retry-After"] for reply in refused)
    assert [future.result().json().get("status") for future in asked].count("answered") == 12


async def test_a_full_queue_refuses_on_the_bus_too(victim):
    agent, token = victim.child("agent"), victim.token()
    async with victim.home.nats() as admin:
        jetstream, kiosk = admin.jetstream(timeout=30), Client(admin, "kiosk")
        agent.suspend()
        try:
            with pytest.raises(Refused, match="too much work") as refusal:
                for number in range(streams.QUESTIONS.capacity + 1):
                    async with aclosing(kiosk.follow(Question(id=f"flood-{number}", token=token, text=TEXT))) as asked:
                        await anext(asked)
            assert refusal.value.status == 503
            assert (await jetstream.stream_info(streams.QUESTIONS.stream)).state.messages == streams.QUESTIONS.capacity
        finally:
            await jetstream.purge_stream(streams.QUESTIONS.stream)
            agent.resume()
        assert (await kiosk.ask(TEXT, token=token)).status == "answered"
