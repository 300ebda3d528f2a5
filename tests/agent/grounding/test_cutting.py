import pytest

from stockwise.agent.answers.grounding.cutting import checked, without_advice
from tests.agent.grounding.answers import grounding_for
from tests.fixtures.model import asks, call, says


@pytest.mark.parametrize(
    ("draft", "shown"),
    [
        ("There are 2.5 units. Let me know if you need more!", "There are 2.5 units."),
        ("Stock is low, so consider ordering 500.", "Stock is low."),
        ("- A: 1\n- B: 2\n\nWould you like the rest?", "- A: 1\n- B: 2"),
        ("已逾期，建议联系供应商，他们明天到货。可用 3 件。", "已逾期。可用 3 件。"),
        ("可用 3 件。还要查别的吗？", "可用 3 件。"),
        ("PO-1 needs 1,200 units, and 3 are here.", "PO-1 needs 1,200 units, and 3 are here."),
    ],
)
def test_advice_offers_and_questions_are_taken_out(draft, shown):
    assert without_advice(draft) == shown


@pytest.mark.parametrize(
    ("question", "draft", "shown"),
    [
        ("How much oat milk is there?", "There are 902 units. Sales are booming.", "There are 902 units."),
        ("How much oat milk is there?", "**902 are available, which is splendid**.", "**902 are available**."),
        ("How much oat milk is there?", "Happily, there are 902 units.", "There are 902 units."),
        ("Is the oat milk tasty?", "Yes, 902 units are available.", "902 units are available."),
        # What the results deny is corrected.
        ("How much oat milk is there?", "There are 902 units. Some are locked.", ""),
        ("Do we have 2,000 of the oat milk?", "Yes, 902 units are available.", ""),
        # A cut would take a figure, an item of a list, or what was asked about.
        ("How much oat milk is there?", "There are 902 units. Chengdu hoards 355.", ""),
        ("How much oat milk is there?", "- On hand: 902\n- Quality: splendid", ""),
        ("Is the oat milk tasty?", "There are 902 units. It is tasty.", ""),
        ("Why is there so much oat milk?", "There are 902 units, because nobody drinks it.", ""),
        # What is left would be no sentence.
        ("How much oat milk is there?", "With 902 units available, life is splendid.", ""),
    ],
)
async def test_a_remark_is_cut_only_where_the_answer_stands_without_it(agents_executor, question, draft, shown):
    grounding, _ = await grounding_for(agents_executor, question, "en", ("queryInventory", {"sku": "CF-1201"}))
    assert grounding.faults(draft)
    assert checked(draft, grounding)[0] == shown


async def test_the_asker_sees_only_what_was_checked(desk, model):
    facts = "Oat milk has 902 units on hand."
    model.play(asks(call("queryInventory", sku="CF-1201")), says(f"{facts} I suggest selling the 50 stolen ones."))
    assert (await desk.ask_model("How much oat milk is there?", model)).text == facts
