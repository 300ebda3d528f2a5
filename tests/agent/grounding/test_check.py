"""Rules of the check that the generated answers do not reach."""

import random
from pathlib import Path

import pytest
import yaml

from stockwise.agent.answers.grounding.check import Grounding
from stockwise.agent.planning import Call, Evidence, Turn
from stockwise_shared._internal.bus.requests import after
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.text.phrases import LANGUAGES
from stockwise_shared.messages import ToolResult
from tests.agent.grounding.answers import grounding_for
from tests.fixtures.executor import person

TEA = ("queryInventory", {"sku": "CF-1101"})
SCENES = yaml.safe_load(Path(__file__).with_name("scenes.yaml").read_bytes())


def of_a_source(question, rows, message="2 rows.", **arguments):
    mentions = Mentions(text=question, now="2026-05-20T14:30:00+08:00", mentions=[])
    result = ToolResult(code=0, message=message, data={"rows": rows})
    turn = Turn(question, "en", person(), mentions, [], {}, None, after(60))
    return Grounding(turn, [Evidence("1", Call(tool="source", arguments=arguments), result, 0)])


@pytest.mark.parametrize(
    ("draft", "grounded"),
    [
        ("KD123 is delivered, in Ningbo, with a weight of 2.5.", True),
        ("KD124 is at customs since May 19.", True),
        ("KD124 is delivered.", False),
        ("KD123 is in Suzhou.", False),
        ("KD124 has a weight of 2.5.", False),
        ("KD123 has a weight of 123.", False),
        ("KD123 has a fee of 2.5.", False),
    ],
)
def test_a_source_is_read_by_its_fields_alone(draft, grounded):
    rows = [
        {"parcel_no": "KD123", "status": "delivered", "city": "Ningbo", "weight": "2.5", "fee": 8, "at": "2026-05-18"},
        {"parcel_no": "KD124", "status": "at_customs", "city": "Suzhou", "weight": "4", "fee": 9, "at": "2026-05-19"},
    ]
    assert (not of_a_source("Where are the parcels?", rows).faults(draft)) == grounded


@pytest.mark.parametrize(
    ("draft", "grounded"),
    [
        ("B205 has 17 units.", True),
        ("b２０５ has １７ units.", True),
        ("001 has 5 units.", True),
        ("Product 12 has 30 units.", True),
        ("B205 is a 205-unit product.", False),
        ("001 has 1 unit.", False),
        ("Product 12 has 12 units.", False),
        ("B205 has 500 units.", False),
        ("B205 has 17,000 units.", False),
        ("B205 has 17k units.", False),
        ("B205 has -17 units.", False),
        ("B205 has ١٨ units.", False),
    ],
)
def test_figures_in_a_code_or_in_the_question_are_no_evidence(draft, grounded):
    rows = [{"sku": sku, "quantity": count} for sku, count in (("B205", 17), ("001", 5), ("12", 30))]
    assert (not of_a_source("Are there 500 of B205?", rows).faults(draft)) == grounded


async def test_an_answer_must_name_what_the_model_chose_and_the_asker_did_not(agents_executor):
    asked = ("queryInventory", {"sku": "CF-1101", "warehouse": "Chengdu"})
    grounding, (result,) = await grounding_for(agents_executor, "How much jasmine tea is there?", "en", asked)
    assert grounding.faults(f"There are {result.data['on_hand']} units.")
    assert not grounding.faults(f"There are {result.data['on_hand']} units in Chengdu.")


async def test_what_was_left_out_is_not_what_the_figure_is_of(agents_executor):
    asked = ("queryInventory", {"sku": "CF-1101", "exclude_warehouse": "Chengdu"})
    grounding, (result,) = await grounding_for(agents_executor, "Jasmine tea outside Chengdu?", "en", asked)
    assert not grounding.faults(f"Excluding Chengdu, there are {result.data['on_hand']} units.")
    assert grounding.faults(f"There are {result.data['on_hand']} units in Chengdu.")


async def test_the_time_due_is_not_the_time_of_picking(agents_executor):
    asked = ("getOutboundOrderDetail", {"order_no": "SO-78023"})
    grounding, (result,) = await grounding_for(agents_executor, "What is the status of SO-78023?", "en", asked)
    due = result.data["order"]["due_at"][:10]
    assert grounding.faults(f"It is being picked on {due}.")
    assert not grounding.faults(f"It is being picked today, and was due on {due}.")


async def test_a_bare_figure_answers_what_was_asked(agents_executor):
    grounding, (result,) = await grounding_for(agents_executor, "How much jasmine tea is locked?", "en", TEA)
    assert not grounding.faults(f"{result.data['locked']} units.")
    assert grounding.faults(f"{result.data['on_hand']} units.")


@pytest.mark.parametrize(
    "draft",
    [
        "",
        "Yes.",
        "Sure, here is the answer.",
        "Jasmine tea.",
        "在库{on_hand}件。",
        "{on_hand} units. See https://x.example",
    ],
)
async def test_an_answer_must_give_a_result_in_the_askers_language_and_nothing_else(agents_executor, draft):
    grounding, (result,) = await grounding_for(agents_executor, "How much jasmine tea is there?", "en", TEA)
    assert grounding.faults(draft.format(**result.data))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_any_jumble_of_a_results_own_words_is_judged_without_an_error(agents_executor, language):
    chance, judged = random.Random(1), []
    for scene in SCENES:
        call = (scene["tool"], scene["arguments"])
        grounding, (result,) = await grounding_for(agents_executor, scene[language]["question"], language, call)
        assert not grounding.faults(result.message)
        odd = [
            "(",
            ")",
            "第二",
            "三四百",
            "二点",
            "2026-13-45",
            "of",
            "respectively",
            "not",
            "all",
            "99月",
            "9" * 40,
            "\n",
            "top",
        ]
        pieces = [result.message[at : at + 9] for at in range(0, len(result.message), 4)] + odd
        judged += [grounding.faults(" ".join(chance.choices(pieces, k=chance.randint(1, 12)))) for _ in range(20)]
    assert sum(map(bool, judged)) > len(judged) / 2
