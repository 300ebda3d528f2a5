import asyncio
import uuid

import pytest

from stockwise_shared._internal.bus import streams
from tests.agent.desk import UNSURE, Moves, run
from tests.fixtures.executor import person


@pytest.fixture
def session():
    return uuid.uuid4().hex


async def history(desk, session, **fields):
    planner = Moves(UNSURE)
    await desk.ask("And now?", planner, session_id=session, **fields)
    return planner.turns[0].history


async def test_another_agent_finds_the_calls_and_the_notes(desk, session):
    class Notes(Moves):
        def plan(self, turn):
            turn.notes["builtin"] = {"waits_for": "zone"}
            return super().plan(turn)

    answer = await desk.ask("What is low?", Notes(run("findLowStock", limit=2)), session_id=session)
    (turn,) = await history(desk, session)
    assert (turn.text, turn.answer, turn.notes) == ("What is low?", answer.text, {"builtin": {"waits_for": "zone"}})
    assert turn.calls == run("findLowStock", limit=2).calls


@pytest.mark.parametrize("other", [person(user="other"), person("operator", "supervisor"), person(warehouses=["HZ1"])])
async def test_a_session_id_opens_nothing_for_another_user_role_or_scope(desk, session, other):
    await desk.ask("What is low?", Moves(UNSURE), session_id=session)
    assert not await history(desk, session, who=other)


async def test_the_last_six_turns_are_kept(desk, session):
    for number in range(8):
        await desk.ask(f"Question {number}", Moves(UNSURE), session_id=session)
    assert [turn.text for turn in await history(desk, session)] == [f"Question {number}" for number in range(2, 8)]


async def test_a_conversation_in_a_later_releases_form_starts_afresh(desk, session):
    key = (await desk.conversations.open(person(), session)).key
    await (await desk.bus.bucket(streams.CONVERSATIONS)).put(key, b'{"version": 2}')
    assert not await history(desk, session)
    assert len(await history(desk, session)) == 1


async def test_a_token_for_no_known_warehouse_is_denied_in_the_questions_language(desk):
    answer = await desk.ask("哪些商品缺货", Moves(UNSURE), who=person(warehouses=["NOWHERE"]))
    assert (answer.status, "NOWHERE" in answer.text, "仓库" in answer.text) == ("denied", True, True)


async def test_a_planner_that_crashes_gives_an_answer_at_once(desk):
    class Crashes(Moves):
        def plan(self, turn):
            raise KeyError("private")

    answer = await desk.ask("What is low?", Crashes())
    assert (answer.status, "went wrong" in answer.text) == ("unavailable", True)
    assert (await desk.audited()).question_id == answer.id


async def test_questions_asked_at_once_are_all_kept(desk, session):
    await asyncio.gather(*(desk.ask(f"Question {number}", Moves(UNSURE), session_id=session) for number in range(4)))
    assert len(await history(desk, session)) == 4


async def test_a_question_delivered_twice_is_one_turn_and_not_its_own_history(desk, session):
    question, planner = desk.question("What is low?", session_id=session), Moves(UNSURE)
    for _ in range(2):
        await desk.deliver(question, desk.agent([planner]))
    assert not planner.turns[1].history
    assert len(await history(desk, session)) == 1


async def test_earlier_questions_are_planned_and_never_run(desk):
    lock, planner = run("lockInventory", sku="OD-3203", quantity=1), Moves(UNSURE)
    question = desk.question("And now?", earlier=["Lock 1 of OD-3203", "再锁一件"])
    await desk.deliver(question, desk.agent([planner], replayer=Moves(lock)))
    assert [(turn.language, turn.calls) for turn in planner.turns[0].history] == [
        ("en", lock.calls),
        ("zh", lock.calls),
    ]
    assert desk.received == []


@pytest.mark.parametrize(
    ("before", "text", "given", "language"),
    [
        (None, "How much 茉莉花茶 is there?", "zh", "en"),
        (None, "OD-3203还有多少", "en", "zh"),
        ("哪些商品缺货", "OD-3203", "en", "zh"),
        ("快递到哪了", "KD9", "en", "zh"),
        (None, "OD-3203", "zh", "zh"),
        (None, "OD-3203", "fr", "en"),
    ],
)
async def test_the_language_is_that_of_the_words_around_the_names(desk, session, before, text, given, language):
    if before:
        await desk.ask(before, Moves(UNSURE), session_id=session)
    assert (await desk.ask(text, Moves(UNSURE), session_id=session, language=given)).language == language
