import pytest

from stockwise.agent.grounding.advice import without_advice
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


async def test_the_asker_sees_only_what_was_checked(desk, model):
    facts = "Oat milk has 902 units on hand."
    model.play(asks(call("queryInventory", sku="CF-1201")), says(f"{facts} I suggest selling the 50 stolen ones."))
    assert (await desk.ask_model("How much oat milk is there?", model)).text == facts
