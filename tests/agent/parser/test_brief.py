"""Asking for the brief and the monthly pack in words, opening the brief's lines, and pinning answers to it."""

import uuid
from datetime import timedelta

import pytest

from stockwise.executor.toolkit.pins import MOST_PINS
from stockwise.loader.demo import OWNER, PINNED_NOW
from tests.fixtures.executor import Executor, person

PIN, UNPIN = {"asks": ["pin"]}, {"asks": ["unpin"]}


@pytest.fixture
def chat(chat):
    chat.who = person(user=uuid.uuid4().hex)
    return chat


async def pinned(executor, who):
    return [line for line in (await executor.call("getBrief", who)).data["lines"] if line["pin"]]


async def test_every_line_opens_the_rows_that_it_counted(chat):
    await chat.say("lock 1 OD-3203 in Hangzhou")
    said = await chat.say("What needs my attention?")
    lines = [line for line in said.data["lines"] if line["tool"]]
    assert [line["title"] for line in said.data["lines"] if line not in lines] == ["Approvals"]
    assert [choice.reply for choice in said.choices] == [line["title"] for line in lines]
    assert (await chat.say("Overdue orders")).data["total_rows"] == lines[0]["count"]
    for line in lines:
        opened = await chat.say(line["title"], form={"tool": line["tool"], "arguments": line["arguments"]})
        assert (opened.status, bool(opened.data["rows"])) == ("answered", True), line
        counted = opened.data.get("batches") or opened.data["total_rows"] + opened.data.get("contested", 0)
        assert line["count"] in (counted, None), line


@pytest.mark.parametrize("tool", ["lockInventory", "pinAnswer", "resolveEntities", ["getBrief"]])
async def test_a_form_that_is_a_call_may_only_read(chat, tool):
    assert (await chat.say("x", form={"tool": tool, "arguments": {}})).calls == []


async def test_the_brief_is_of_today_alone(chat):
    assert [call.tool for call in (await chat.say("今天有什么需要我注意的吗？")).calls] == ["getBrief"]
    assert (await chat.say("上周有什么要注意的")).calls == []


async def test_staff_choose_whose_pack_it_is(chat):
    asked = await chat.say("monthly pack for April")
    assert (asked.status, OWNER in [choice.reply for choice in asked.choices]) == ("clarify", True)
    assert (await chat.say(OWNER)).data["workbook"] == f"pack-{OWNER}-2026-04"
    assert (await chat.executor.call("getMonthlyPack", owner="橙集电商")).code == 404


async def test_a_pinned_answer_is_its_owners_alone_and_its_period_moves(chat, agents_executor, keys):
    assert (await chat.say("pin this", form=PIN)).status == "clarify"
    await chat.say("units shipped yesterday", "by warehouse")
    said = await chat.say("pin this", form=PIN)
    assert said.text.startswith('"Units shipped · by warehouse · yesterday" is now in your brief')
    async with Executor(agents_executor.database, keys, now=PINNED_NOW - timedelta(days=7)) as earlier:
        [line] = await pinned(earlier, chat.who)
        assert line["arguments"]["date_from"] == line["arguments"]["date_to"] == "2026-05-12"
        assert (await earlier.call(line["tool"], **line["arguments"])).message.startswith(line["detail"])
    assert await pinned(agents_executor, person("customer", chat.who.user, owner=OWNER)) == []

    [choice] = (await chat.say("unpin", form=UNPIN)).choices
    assert "no longer" in (await chat.say(choice.reply)).text
    assert (await chat.say("unpin", form=UNPIN)).status == "not_found"


async def test_a_pin_runs_with_the_rights_of_the_day_and_there_are_only_so_many(chat, agents_executor):
    async def pin(tool="findLowStock", **arguments):
        kept = {"action": "pin", "title": "Mine", "tool": tool, "arguments": arguments}
        return (await agents_executor.call("pinAnswer", chat.who, **kept)).code

    assert [await pin(warehouse="CD2") for _ in range(2)] == [0, 0]
    [line] = await pinned(agents_executor, person(user=chat.who.user, warehouses=["HZ1"]))
    assert (line["level"], line["headline"]) == ("unknown", "Mine: could not be checked.")
    assert [await pin(tool) for tool in ("lockInventory", "getBrief")] == [501, 501]
    assert [await pin(limit=limit) for limit in range(1, MOST_PINS + 1)] == [0] * (MOST_PINS - 1) + [409]
