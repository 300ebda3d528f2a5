from pathlib import Path

import pytest

from stockwise.agent.planning import Call, Exchange, Reply, Run, Unsure
from stockwise_shared._internal.text.phrases import read_yaml
from stockwise_shared.messages import Status, ToolKind
from tests.fixtures.executor import person

QUESTIONS = read_yaml(Path(__file__).with_name("questions.yaml"))


@pytest.mark.parametrize("turns", QUESTIONS["understood"])
async def test_a_question_leads_to_its_calls(chat, turns):
    expected = QUESTIONS["understood"][turns]
    for text in turns.split(" >> "):
        said = await chat.say(text)
    calls = [{call.tool: call.arguments} for call in said.calls]
    assert (calls, said.status) == (expected if isinstance(expected, list) else [expected], Status.ANSWERED)


@pytest.mark.parametrize("turns", QUESTIONS["declined"])
async def test_what_cannot_be_honoured_is_left_to_the_next_planner(chat, turns):
    *earlier, text = turns.split(" >> ")
    for question in earlier:
        await chat.say(question)
    move = await chat.plan(text)
    assert isinstance(move, Unsure), move
    assert move.otherwise.status is Status.UNSUPPORTED


async def test_a_refusal_quotes_what_stood_in_the_way(chat):
    assert '"Zanzibar"' in (await chat.say("Which orders are going to Zanzibar?")).answer


@pytest.mark.parametrize("text", QUESTIONS["no_write"])
async def test_a_doubtful_sentence_is_no_write(chat, text):
    move = await chat.plan(text)
    calls = move.calls if isinstance(move, Run) else ()
    assert [call for call in calls if chat.specs[call.tool].kind is ToolKind.OPERATION] == []


async def test_a_write_asks_for_each_missing_part_and_is_not_repeated_by_a_follow_up(chat):
    assert (await chat.say("Please lock some oat milk")).status is Status.CLARIFY
    assert (await chat.say("5")).status is Status.CLARIFY
    asked = await chat.say("Hangzhou")
    assert asked.status is Status.NEEDS_APPROVAL
    assert asked.calls[0].arguments == {"action": "lock", "sku": "CF-1201", "quantity": 5, "warehouse": "HZ1"}
    assert "lockInventory" not in [call.tool for call in (await chat.say("and compasses?")).calls]


@pytest.mark.parametrize("code", ["CF-1201", "燕麦奶"])
async def test_each_choice_for_a_bare_product_is_understood(chat, code):
    assert (await chat.say(code)).status is Status.CLARIFY
    answers = [await chat.say(choice.reply) for choice in list(chat.choices)]
    assert [answer.status for answer in answers] == [Status.ANSWERED] * 3
    assert len({str(answer.calls) for answer in answers}) == 3


async def choices_after(chat, turns):
    """The call that each choice leads to, of those that the last turn offers."""
    for text in turns.split(" >> "):
        said = await chat.say(text)
    assert (said.status, said.calls) == (Status.CLARIFY, [])
    return {choice.reply: (await chat.plan(choice.reply)).calls[0] for choice in chat.choices}


@pytest.mark.parametrize("turns", QUESTIONS["of_doubtful_goods"])
async def test_goods_that_may_not_be_meant_are_offered_with_and_without(chat, turns):
    only, everything = (await choices_after(chat, turns)).values()
    assert (only.tool, only.arguments) == (everything.tool, everything.arguments | {"sku": ["CF-1201"]})
    assert "sku" not in everything.arguments


@pytest.mark.parametrize(
    ("turns", "first"),
    [
        ("which orders are overdue? >> why?", "SO-77989"),
        ("which orders are overdue? >> why are they late?", "SO-77989"),
        ("哪些订单超期了 >> 什么原因", "SO-77989"),
        ("哪些订单超期了 >> 最后一个为什么没发", "SO-77989"),
        ("show open picking tasks >> why?", "SO-78023"),
    ],
)
async def test_why_after_a_list_offers_its_orders(chat, turns, first):
    calls = await choices_after(chat, turns)
    assert next(iter(calls)) == first
    assert len(calls) > 1
    assert calls == {code: Call(tool="checkOrderFulfillment", arguments={"order_no": code}) for code in calls}


@pytest.mark.parametrize("text", ["what can you do?", "你好"])
async def test_a_greeting_offers_questions_that_are_understood(chat, text):
    move = await chat.plan(text)
    assert isinstance(move, Reply)
    assert [(await chat.say(choice.reply)).status for choice in move.choices] == [Status.ANSWERED] * 3


@pytest.mark.parametrize(
    ("text", "offered"),
    [("stock of CF-1299", "CF-12"), ("how much almond milk do we have", "milk"), ("螺丝刀还有多少库存", "螺丝刀")],
)
async def test_an_unknown_product_reaches_the_tool(chat, text, offered):
    said = await chat.say(text)
    assert said.status is Status.NOT_FOUND
    assert offered in said.answer


async def test_a_role_is_told_what_it_may_not_do(chat):
    chat.who = person("operator")
    said = await chat.say("Lock 5 headlamps in Hangzhou")
    assert (said.status, said.calls) == (Status.DENIED, [])


@pytest.mark.parametrize("text", ["my picks", "我的拣货任务", "what do I have left to pick?", "我还剩多少拣货任务"])
async def test_an_operator_may_ask_for_their_own_tasks(chat, text):
    chat.who = person("operator", "u12")
    said = await chat.say(text)
    assert (said.status, said.calls[0].arguments) == (Status.ANSWERED, {"mine": True, "kind": "picking"})


@pytest.mark.parametrize("text", ["I need the open picks", "list the open picks for me", "我问下还有多少拣货任务"])
async def test_an_operator_may_ask_for_everyones_tasks(chat, text):
    chat.who = person("operator", "u12")
    assert (await chat.say(text)).calls[0].arguments == {"kind": "picking"}


@pytest.mark.parametrize(
    ("text", "tool", "argument", "name"),
    [
        ("why hasn't this order shipped?", "checkOrderFulfillment", "order_no", "SO-78057"),
        ("这个订单有几件", "getOutboundOrderDetail", "order_no", "SO-78057"),
        ("has that purchase order arrived?", "getInboundOrderDetail", "order_no", "PO-50183"),
        ("这个库位有什么", "queryInventory", "location", "P1-01-1"),
    ],
)
async def test_a_thing_that_is_only_pointed_at_is_asked_for(chat, text, tool, argument, name):
    asked = await chat.say(text)
    assert (asked.status, asked.calls) == (Status.CLARIFY, [])
    assert (await chat.say(name)).calls == [Call(tool=tool, arguments={argument: name})]


async def test_another_warehouse_is_refused_and_not_dropped(chat):
    chat.who = person("operator", warehouses=("HZ1",))
    assert (await chat.say("成都仓燕麦奶还有多少")).status is Status.DENIED


async def test_a_follow_up_continues_a_turn_of_the_model(chat):
    call = Call(tool="queryInventory", arguments={"sku": "oat milk", "warehouse": "HZ1"})
    earlier = {"question_id": "q", "text": "?", "language": "en", "status": Status.ANSWERED, "answer": ""}
    chat.history.append(Exchange(**earlier, calls=[call]))
    assert (await chat.say("and Chengdu?")).calls[0].arguments == {"sku": ["oat milk"], "warehouse": "CD2"}
