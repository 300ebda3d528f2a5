"""What the loop does whatever the planner."""

import asyncio

import pytest

from stockwise.agent import calls
from stockwise.agent.planning import Call, Reply, Run, Try
from stockwise_shared import subjects
from stockwise_shared.messages import Choice, Code, Progress, Status, ToolResult
from tests.agent.desk import UNSURE, Moves, run
from tests.fixtures.executor import person

LOW = run("findLowStock")
LOCK = {"sku": "OD-3203", "quantity": 1, "warehouse": "Hangzhou"}
DOWN = ToolResult(code=Code.UNAVAILABLE, message="The database is down.", retryable=True)


def limits(*counts):
    return Run([Call(tool="findLowStock", arguments={"limit": count}) for count in counts])


def failing(tool, result, times=99):
    left = [times]

    async def between(call, proceed):
        if call.tool == tool and left[0]:
            left[0] -= 1
            return result
        return await proceed(call)

    return between


async def test_the_answer_is_the_tools_sentence_with_its_table_and_is_audited(desk):
    expected = await desk.executor.call("findLowStock")
    answer = await desk.ask("What is low?", Moves(LOW))

    assert (answer.status, answer.text, answer.planner) == ("answered", expected.message, "builtin")
    assert answer.tables == expected.tables("1")
    assert [(call.tool, call.code, call.budget_ms) for call in answer.calls] == [("findLowStock", 0, 20_000)]
    event = await desk.audited()
    assert (event.step, event.kind, event.question_id) == ("answer", "answered", answer.id)
    assert event.detail["answer"] == answer.model_dump(mode="json")
    assert event.detail["requested"] == [{"tool": "findLowStock", "arguments": {}}]
    assert event.detail["cited"] == ["1"]


@pytest.mark.parametrize(
    ("move", "who", "status"),
    [
        (run("findLowStock", sku="ZZ-0000"), person(), "not_found"),
        (run("findLowStock", level="sideways"), person(), "clarify"),
        (run("lockInventory", **LOCK), person("operator"), "denied"),
        (run("lockInventory", **{**LOCK, "quantity": 10**6}), person(), "denied"),
        (run("lockInventory", **LOCK), person(), "needs_approval"),
        (Run([*LOW.calls, *run("findLowStock", sku="ZZ-0000").calls]), person(), "not_found"),
    ],
)
async def test_the_status_follows_from_the_codes(desk, move, who, status):
    answer = await desk.ask("Please", Moves(move), who=who)
    assert answer.status == status
    assert bool(answer.approval_id) == (status == "needs_approval")


async def test_bad_arguments_that_were_put_right_do_not_show(desk):
    answer = await desk.ask("What is low?", Moves(run("findLowStock", level="sideways"), LOW))
    assert answer.status == "answered"
    assert [call.code for call in answer.calls] == [400, 0]
    assert (await desk.audited()).detail["cited"] == ["2"]


async def test_finding_another_product_does_not_hide_that_one_is_unknown(desk):
    moves = Moves(run("findLowStock", sku="OD-9999"), run("findLowStock", sku="OD-3203"))
    answer = await desk.ask("Is OD-9999 low?", moves)
    assert answer.status == "not_found"
    assert "OD-9999" in answer.text


async def test_a_question_back_keeps_its_choices(desk):
    choices = [Choice(label="Its stock", reply="stock")]
    answer = await desk.ask("OD-3203", Moves(Reply(Status.CLARIFY, "What about it?", choices)))
    assert (answer.status, answer.text, answer.choices, answer.calls) == ("clarify", "What about it?", choices, [])


async def test_with_no_other_planner_an_unsure_one_has_the_last_word(desk):
    answer = await desk.ask("Sing", Moves(UNSURE))
    assert (answer.status, answer.text) == ("unsupported", "Not understood.")


async def test_no_more_than_five_calls_run_and_the_answer_says_it_is_incomplete(desk):
    answer = await desk.ask("Everything", Moves(limits(1, 2, 3), limits(4, 5, 6), limits(7)))
    assert len(desk.received) == len(answer.calls) == 5
    assert answer.status == "unsupported"
    assert answer.text.startswith("I could not find out")


async def test_calls_of_one_move_run_together(desk):
    all_here = asyncio.Barrier(3)

    async def between(call, proceed):
        if call.tool == "findLowStock":
            await all_here.wait()
        return await proceed(call)

    desk.between = between
    assert (await desk.ask("Three things", Moves(limits(1, 2, 3)), seconds=15)).status == "answered"


async def test_a_repeated_call_runs_once_and_repeating_ends_the_turn(desk):
    answer = await desk.ask("What is low?", Moves(LOW, LOW, LOW, limits(1)))
    assert (answer.status, len(desk.received)) == ("answered", 1)


async def test_a_question_gets_one_write(desk):
    writes = Run([Call(tool="lockInventory", arguments={**LOCK, "quantity": count}) for count in (2, 3)])
    answer = await desk.ask("Lock both", Moves(writes))
    assert (answer.status, len(desk.received)) == ("needs_approval", 1)
    assert answer.text.startswith("I could not")


@pytest.mark.parametrize(
    ("move", "result", "times", "attempts", "status"),
    [
        (LOW, DOWN, 1, 2, "answered"),
        (LOW, DOWN, 99, 3, "unavailable"),
        (LOW, DOWN.model_copy(update={"retryable": False}), 99, 1, "unavailable"),
        (LOW, DOWN.model_copy(update={"code": Code.TIMED_OUT}), 99, 1, "unavailable"),
        (run("lockInventory", **LOCK), DOWN, 99, 1, "unavailable"),
    ],
)
async def test_only_reads_that_may_pass_are_tried_again(desk, move, result, times, attempts, status):
    desk.between = failing(move.calls[0].tool, result, times)
    answer = await desk.ask("Please", Moves(move))
    assert (answer.status, len(answer.calls)) == (status, 1)
    assert len({call.id for call in desk.received}) == attempts


async def test_a_lost_reply_is_asked_for_again(desk, monkeypatch):
    monkeypatch.setattr(calls, "_REPLY_MARGIN_S", -19.5)
    answered = asyncio.Event()

    async def between(call, proceed):
        if call.tool == "findLowStock" and len(desk.received) == 1:
            await answered.wait()
        return await proceed(call)

    desk.between = between
    answer = await desk.ask("What is low?", Moves(LOW))
    answered.set()
    assert answer.status == "answered"
    assert len(desk.received) > 1
    assert {call.id for call in desk.received} == {"1"}


async def test_without_names_there_is_no_plan(desk):
    desk.between, planner = failing("resolveEntities", DOWN), Moves(LOW)
    answer = await desk.ask("哪些商品缺货", planner)
    assert (answer.status, answer.language, answer.calls, planner.turns) == ("unavailable", "zh", [], [])


async def test_a_question_past_its_deadline_runs_nothing(desk):
    answer = await desk.ask("Lock one", Moves(run("lockInventory", **LOCK)), seconds=-1)
    assert (answer.status, desk.received) == ("unavailable", [])
    assert (await desk.audited()).question_id == answer.id


async def test_a_planner_that_hangs_is_stopped_at_the_deadline(desk):
    class Hangs(Moves):
        async def plan(self, turn):
            await asyncio.Event().wait()
            yield LOW

    assert (await desk.ask("What is low?", Hangs(), seconds=0.5)).status == "unavailable"


async def test_the_first_answer_stands_when_a_question_is_delivered_again(desk):
    question = desk.question("What is low?")
    first = await desk.deliver(question, desk.agent([Moves(LOW)]))
    assert await desk.deliver(question, desk.agent([Moves(UNSURE)])) == first


async def test_lists_too_large_for_a_message_are_left_out(desk):
    real = await desk.executor.call("findLowStock")
    rows = [{**real.data["rows"][0], "product": "x" * 8000}] * 50
    desk.between = failing("findLowStock", real.model_copy(update={"data": {"rows": rows}}))
    answer = await desk.ask("What is low?", Moves(limits(1, 2, 3)))
    assert (answer.status, answer.tables) == ("answered", [])
    assert "too large" in answer.text


async def test_progress_is_published_only_when_asked_for(desk):
    updates = await desk.admin.subscribe(subjects.progress("gateway", "*"))
    await desk.admin.flush()
    await desk.ask("What is low?", Moves(LOW))
    answer = await desk.ask("What is low?", Moves(LOW), progress=True)
    seen = [Progress.model_validate_json((await updates.next_msg(10)).data) for _ in range(2)]
    await updates.unsubscribe()
    assert [(one.id, one.stage, one.tools) for one in seen] == [
        (answer.id, "planning", []),
        (answer.id, "calling", ["findLowStock"]),
    ]


async def test_a_lookup_that_was_only_tried_is_not_shown_and_none_is_made_twice(desk):
    tried = Try([*limits(1).calls, *limits(2).calls])

    answer = await desk.ask("low stock", Moves(tried, limits(2)))

    assert sorted(call.arguments["limit"] for call in desk.received) == [1, 2]
    assert [call.arguments for call in answer.calls] == [{"limit": 2}]
    assert [len(table.rows) for table in answer.tables] == [2]
