"""A condition must change a question's call or stop it, and a remark must leave it alone."""

from random import Random

import pytest

from stockwise.agent.planning import Run

QUESTIONS = {
    "en": [
        "how much oat milk do we have",
        "which products are low on stock",
        "list expired batches",
        "list empty locations in Hangzhou",
        "how many orders did we ship yesterday",
        "show open putaway tasks",
        "how many units did we ship last week",
        "slowest moving products",
    ],
    "zh": [
        "燕麦奶还有多少",
        "哪些商品库存不足",
        "过期批次列一下",
        "杭州仓有哪些空库位",
        "昨天发了多少单",
        "上架任务还有哪些",
        "上周出库多少件",
        "周转最慢的商品",
    ],
}
CONDITIONS = {
    "en": [
        "{} for prisons",
        "{} with dents on them",
        "{}, the shiny ones",
        "For florists, {}",
        "{} that Priya checked",
    ],
    "zh": ["{}，南方的", "{}，要带提手的", "{}，小赵经手的", "花店的{}", "{}，别算样品"],
}
REMARKS = {
    "en": ["My back is killing me. {}", "{}? The landlord is hovering", "Indulge an old man, {}"],
    "zh": ["腰都快断了，{}", "{}，房东在旁边等着呢", "我刚从外地回来，{}"],
}


def cases(frames):
    random = Random(0)
    return [(q, frame) for lang, said in frames.items() for frame in said for q in random.sample(QUESTIONS[lang], 4)]


async def calls(chat, text):
    move = await chat.plan(text)
    return move.calls if isinstance(move, Run) else None


@pytest.mark.parametrize(("question", "frame"), cases(CONDITIONS))
async def test_a_condition_is_never_dropped(chat, question, frame):
    plain = await calls(chat, question)
    assert plain
    assert await calls(chat, frame.format(question)) != plain


@pytest.mark.parametrize(("question", "frame"), cases(REMARKS))
async def test_a_remark_changes_nothing(chat, question, frame):
    plain = await calls(chat, question)
    assert plain
    assert await calls(chat, frame.format(question)) == plain
