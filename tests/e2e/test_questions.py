"""Plain questions through all the services."""

from pathlib import Path

import pytest

from stockwise.loader import demo

PROJECT_SET = Path(__file__).parents[2] / "evaluation" / "demo.jsonl"
WORLD = demo.generate(demo.PINNED_NOW)


def test_the_projects_question_set(stack):
    # Other tests' approved writes have left ledger rows, which some of these questions count.
    done = stack.load_demo().run("eval", PROJECT_SET, "--min-right", 97, "--max-wrong", 0.5, check=False)

    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("question", [text for texts in demo.QUESTIONS.values() for text in texts])
def test_each_question_that_the_demo_offers_gets_an_answer(stack, question):
    assert stack.ask(question)["status"] in ("answered", "needs_approval")


def test_an_unknown_code_and_a_product_with_no_stock_get_different_answers(stack):
    stocked = {row["sku_code"] for row in WORLD["inventory"] if not row["is_deleted"]}
    bare = next(
        row["sku_code"] for row in WORLD["products"] if not row["is_deleted"] and row["sku_code"] not in stocked
    )

    unknown, empty = (stack.ask(f"How much {code} is in stock?") for code in ("CF-9999", bare))

    assert (unknown["status"], empty["status"]) == ("not_found", "answered")
    assert "CF-9999" in unknown["text"]
    assert bare in empty["text"]


def test_a_follow_up_names_another_size_by_the_size_alone(stack):
    sizes = {row["spec"]: row["sku_code"] for row in WORLD["products"] if row["name"] == "云南小粒咖啡豆"}
    session = stack.ask("云南小粒咖啡豆 250g 在哪")["session_id"]
    for text, size in (("1kg的呢", "1kg"), ("and the 250g one?", "250g")):
        answer = stack.ask(text, session_id=session)
        assert answer["status"] == "answered"
        assert [code for code in sizes.values() if code in answer["text"]] == [sizes[size]]
