"""Asking back, the controls of an answer, and what Stockwise says of itself."""

import pytest

from stockwise.loader import demo
from tests.fixtures.executor import person
from tests.fixtures.postgres import rows

_NOT_THIS_ORDER = {"asks": ["order_detail"], "where": [{"field": "order", "op": "is_not", "value": ["SO-1"]}]}


async def test_my_order_offers_the_askers_open_orders(chat, agents_executor):
    chat.who = person("customer", owner=demo.OWNER)
    theirs = rows(
        agents_executor.database.url("postgres"),
        "SELECT order_no FROM outbound_orders WHERE owner_code = $1 AND status IN ('pending', 'picking', 'picked')",
        demo.OWNER,
    )

    asked = await chat.say("why hasn't my order shipped")
    said = await chat.say(asked.choices[1].reply)

    assert asked.status == "clarify"
    assert {(choice.reply,) for choice in asked.choices} <= set(theirs)
    assert [(call.tool, call.arguments) for call in said.calls] == [
        ("checkOrderFulfillment", {"order_no": asked.choices[1].reply})
    ]


async def test_a_word_left_over_is_named_and_the_rest_is_offered(chat):
    asked = await chat.say("how many glittery orders shipped last week")
    said = await chat.say(asked.choices[0].reply)

    assert (asked.status, asked.is_unsure, asked.calls) == ("clarify", True, [])
    assert '"glittery"' in asked.text
    assert said.status == "answered"
    assert said.data == (await chat.say("how many orders shipped last week")).data


@pytest.mark.parametrize(("reply", "places"), [("the second", [1]), ("both", [0, 1]), ("都要", [0, 1])])
async def test_a_choice_can_be_made_in_words(chat, reply, places):
    asked = await chat.say("how much is in P1-01-1")
    if asked.status != "clarify":
        pytest.fail("Two warehouses use this code, so it must not be merged: " + asked.text)

    said = await chat.say(reply)

    wanted = [asked.choices[place].reply for place in places]
    assert said.status == "answered"
    assert all(code in str([call.arguments for call in said.calls]) for code in wanted)


async def test_a_bare_product_asks_what_of_it_and_later_ones_do_not(chat):
    asked = await chat.say("CF-1106")
    await chat.say(asked.choices[0].reply)
    said = await chat.say("CF-1006")

    assert [choice.label for choice in asked.choices] == ["Stock", "Product record", "Batches"]
    assert said.status == "answered"
    assert "CF-1006" in said.text
    assert "H1-05-3" in said.text


@pytest.mark.parametrize(("choice", "shown"), [(0, "location"), (1, "barcode"), (2, "batch")])
async def test_what_was_chosen_for_a_bare_product_holds_over_other_questions(chat, choice, shown):
    asked = await chat.say("CF-1106")
    said = await chat.say(asked.choices[choice].reply, "CF-1101", "what is the gorblat", "CF-1006")

    assert said.status == "answered"
    assert "CF-1006" in said.text
    assert shown in said.results[-1].tables()[0].fields


async def test_each_part_is_shown_and_can_be_dropped(chat):
    said = await chat.say("top 3 customers by units shipped from Hangzhou last week")
    [understood] = said.found.understood
    parts = {part.job: part for part in understood.parts}

    everywhere = await chat.say("Without that", form=parts["filter"].without)
    by_category = await chat.say("By category", form=understood.form | {"by": ["category"]})

    assert list(parts) == ["measure", "split", "filter", "period", "order"]
    assert (parts["measure"].label, parts["split"].label) == ("units shipped", "by customer")
    assert "category" in understood.splits
    assert everywhere.data["totals"]["units_shipped"] > said.data["totals"]["units_shipped"]
    assert by_category.data["totals"] == said.data["totals"]
    assert "category" in by_category.data["rows"][0]


@pytest.mark.parametrize(
    "form", [{}, {"asks": ["nonsense"]}, {"asks": ["orders"], "limit": "many"}, {"asks": 7}, _NOT_THIS_ORDER]
)
async def test_a_form_that_is_none_is_refused(chat, form):
    said = await chat.say("Units shipped", form=form)

    assert (said.status, said.calls) == ("unsupported", [])


async def test_a_row_whose_value_is_unknown_is_not_taken_for_all_rows(chat):
    said = await chat.say("No batch", form={"asks": ["on_hand"], "where": [{"field": "batch", "value": [None]}]})

    assert said.calls[0].arguments["where"] == [{"field": "batch", "op": "is", "value": [None]}]


async def test_every_word_has_a_job(chat):
    said = await chat.say("please show units shipped by customer last week")

    jobs = {word.text: word.job for word in said.found.words}
    assert (jobs["please"], jobs["shipped"], jobs["customer"], jobs["last week"]) == (
        "courtesy",
        "measure",
        "split",
        "period",
    )


async def test_that_is_wrong_marks_the_answer_and_offers_other_readings(chat):
    await chat.say("how many orders went out last week")
    wrong = await chat.say("that's wrong")
    other = await chat.say(wrong.choices[0].reply)

    assert wrong.found.wrong == "q0"
    assert other.status == "answered"
    assert other.calls != chat.history[0].calls


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("what does fill rate mean", "Units shipped over units ordered"),
        ("周转率是怎么算的", "期初、期末库存"),
        ("how do I export", "CSV"),
        ("what can I ask", "units shipped"),
    ],
)
async def test_it_explains_itself_without_a_call(chat, text, told):
    said = await chat.say(text)

    assert told in said.text
    assert (said.calls, said.is_unsure) == ([], False)


async def test_a_customer_is_offered_nothing_of_the_staffs(chat):
    chat.who = person("customer", owner=demo.OWNER)

    helped, picks = await chat.say("what can I ask"), await chat.say("who picked the most last week")

    assert "operator" not in helped.text
    assert "units picked" not in helped.text
    assert picks.status == "denied"


@pytest.mark.parametrize(
    ("text", "taught"),
    [
        ("记住：大猫粮就是PT-2002", {"word": "大猫粮", "means": "PT-2002", "kind": "product"}),
        ("u12 is Lao Wang", {"word": "Lao Wang", "means": "u12", "kind": "operator"}),
        ("the cage is zone P1", {"word": "cage", "means": "P1", "kind": "zone"}),
    ],
)
async def test_a_word_is_taught_only_once_confirmed(chat, text, taught):
    said = await chat.say(text)

    assert [(call.tool, call.arguments) for call in said.calls] == [("teachWord", taught)]
    assert said.status in ("needs_approval", "clarify")


@pytest.mark.parametrize("text", ["CF-1106 is rubbish", "is u12 busy", "where is CF-1106", "CF-1106是什么"])
async def test_a_remark_or_a_question_teaches_nothing(chat, text):
    assert "teachWord" not in [call.tool for call in (await chat.say(text)).calls]


async def test_a_declined_question_is_not_followed_up_as_an_earlier_one(chat):
    said = await chat.say("how much CF-1106 do we have", "what's the profit margin on CF-1106", "and CF-1006?")

    assert said.status != "answered"


async def test_a_text_past_the_limit_is_refused(chat):
    said = await chat.say("orders shipped late by customer, " * 50)

    assert "one question at a time" in said.text
