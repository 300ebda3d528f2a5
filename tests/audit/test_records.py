import asyncio
from datetime import timedelta

import pytest

from stockwise.audit import records
from stockwise_shared._internal.bus.requests import Refused
from stockwise_shared._internal.contracts import reviews
from stockwise_shared._internal.contracts.reviews import AuditQuery
from stockwise_shared.messages import QuestionRecord


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(records, "_CATCH_UP_S", ())


async def replay(audit, id, user, role="operator", **scope):
    query = AuditQuery(token=audit.keys.token(role, user, **scope), question_id=id)
    return await audit.request(reviews.RECORD, query, QuestionRecord)


async def mark(audit, id, user, role="operator", comment=None):
    feedback = reviews.Feedback(token=audit.keys.token(role, user), question_id=id, comment=comment)
    return await audit.request(reviews.FEEDBACK, feedback, reviews.Marked)


async def refusal(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value.status


async def test_a_direct_call_is_read_without_waiting_for_an_answer(audit, monkeypatch):
    await audit.start()
    await audit.store(audit.call("queryInventory", "q", detail={"direct": True}))
    monkeypatch.setattr(records, "_CATCH_UP_S", (600,))
    assert [step.kind for step in (await replay(audit, "q", "ana")).steps] == ["called"]


async def test_a_record_opens_to_its_asker_and_to_admins_only(audit):
    await audit.start()
    await audit.store(
        *audit.question("q", "lock tea", "needs_approval", ["lockInventory"]),
        audit.event("decided", "q", user="boss", role="supervisor"),
        # Others send the same id: one on the same frontend, and one on another.
        audit.event("refused", "q", user="stranger", detail={"text": "mine"}),
        *audit.question("q", "rice?", user="bo", frontend="handheld"),
    )
    own = await replay(audit, "q", "ana")
    assert [step.kind for step in own.steps] == ["asked", "called", "answered", "decided"]
    assert own.answer.status == "needs_approval"
    assert len((await replay(audit, "q", "root", "admin")).steps) == 5
    assert {(step.user, step.frontend) for step in (await replay(audit, "q", "bo")).steps} == {("bo", "handheld")}
    assert await refusal(replay(audit, "q", "stranger")) == 404
    assert await refusal(replay(audit, "q", "boss", "supervisor")) == 404
    assert await refusal(replay(audit, "other", "root", "admin")) == 404


async def test_a_record_does_not_open_to_a_narrower_token_of_the_same_name(audit):
    await audit.start()
    await audit.store(*audit.question("q", "tea?", asked={"scope": {"warehouses": ["A", "B"]}}))
    for wide_enough in ({}, {"warehouses": ["B", "A", "C"]}, {"role": "supervisor"}):
        assert (await replay(audit, "q", "ana", **wide_enough)).answer
    for narrower in ({"warehouses": ["A"]}, {"owner": "X"}, {"role": "customer", "owner": "X"}):
        assert await refusal(replay(audit, "q", "ana", **narrower)) == 404


async def test_a_reader_waits_for_events_that_are_on_their_way(audit, monkeypatch):
    monkeypatch.setattr(records, "_CATCH_UP_S", (0.05,) * 400)
    monkeypatch.setattr(records, "_SETTLED_AFTER", timedelta(hours=1))
    await audit.start()
    asked, called, answered = audit.question("q", "tea?", tools=["queryInventory"])
    await audit.store(asked, answered)
    reading = asyncio.create_task(replay(audit, "q", "ana"))
    await asyncio.sleep(0.2)
    await audit.send(called)
    assert (await reading).steps == [asked, called, answered]


async def test_only_the_asker_marks_an_answer_wrong_and_the_first_mark_stands(audit):
    await audit.start()
    await audit.store(*audit.question("q", "tea?"))
    assert await refusal(mark(audit, "q", "stranger")) == 404
    assert await refusal(mark(audit, "q", "root", "admin")) == 404
    await mark(audit, "q", "ana", comment=" We have 14 ")
    await mark(audit, "q", "ana", comment="again")
    marks = [step.detail for step in (await replay(audit, "q", "ana")).steps if step.kind == "feedback"]
    assert marks == [{"comment": "We have 14"}]


async def test_a_decided_write_is_listed_with_its_outcome(audit):
    def decided(id, step, decision, code=0, **detail):
        return audit.event("decided", id, step, user="boss", code=code, detail={"decision": decision, **detail})

    await audit.start()
    await audit.store(
        *(event for id in "abcde" for event in audit.question(id, id, "needs_approval")),
        decided("a", "decided.1", "approve", 409, approval_id="2"),
        decided("a", "decided.2", "approve"),
        decided("b", "decided.3", "reject"),
        decided("c", "decided.4", "approve", 409),
        decided("d", "decided.5", "approve", 409, approval_id="6"),
    )
    listed = await audit.review(reviews.QUESTIONS, reviews.QuestionList)
    statuses = [one.status for one in sorted(listed.questions, key=lambda one: one.id)]
    assert statuses == ["approved", "rejected", "not_done", "needs_approval", "needs_approval"]
