import pytest

from stockwise.agent.answers.plain_text import without_markdown


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Tea has **1,204** units, *all* in `HZ1`.", "Tea has 1,204 units, all in HZ1."),
        ("**库存：**304件", "库存：304件"),
        ("## Stock\n\n- tea: 5\n  * HZ1: 2\n\n---\n1. rice", "Stock\n• tea: 5\n  • HZ1: 2\n1. rice"),
        ("| Code | Units |\n|---|--:|\n| A-1 | -5 |\n| B-2 | |", "• Code A-1 · Units -5\n• Code B-2"),
    ],
)
def test_marks_are_taken_out(written, shown):
    assert without_markdown(written) == shown


@pytest.mark.parametrize(
    "text", ["A 10*20*30 box, 纸箱10*20*30", "138****1234 and 139****5678", "-5 units", "#3 dock", "A_1_B", "| a | b |"]
)
def test_data_that_looks_like_a_mark_stays(text):
    assert without_markdown(text) == text
