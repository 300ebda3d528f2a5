from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stockwise.agent.parser.reading import Reader
from stockwise.agent.parser.tokens import NUMBER, PERIOD
from stockwise.agent.parser.vocabulary import Vocabulary
from stockwise.agent.planning import Turn
from stockwise_shared._internal.contracts.mentions import Mentions
from tests.fixtures.executor import person

WEDNESDAY = datetime(2026, 5, 20, 12, tzinfo=UTC)


def unnamed(text):
    return Mentions(text=text, now=WEDNESDAY, mentions=[])


@pytest.fixture(scope="module")
def read():
    reader = Reader(Vocabulary())
    return lambda text: reader.read(unnamed(text))


def dates(pair):
    return " ".join(day.isoformat().removeprefix("2026-") if day else "-" for day in pair)


@pytest.mark.parametrize(
    ("texts", "behind"),
    [
        ("yesterday|昨天|on Tuesday|last Tuesday|周二|19号|May 19th|2026/5/19|五月十九日", "05-19 05-19"),
        ("last week|上周|上个礼拜|查一下上星期|a week ago", "05-11 05-17"),
        ("the last 7 days|over the past week|最近七天|近一周|7天内", "05-14 05-20"),
        ("last month|April|上个月|4月份|2026年4月", "04-01 04-30"),
        ("from May 1 to May 10|1-10 May|between 1 May and 10 May|5月1日到10日|5月1号至5月10号", "05-01 05-10"),
        ("since Monday|周一以来", "05-18 -"),
        ("the end of last month|上月底|上个月月底", "04-30 04-30"),
        ("December|12月", "2025-12-01 2025-12-31"),
        ("Q1|第一季度|last quarter", "01-01 03-31"),
    ],
)
def test_a_period_that_lies_behind(read, texts, behind):
    for text in texts.split("|"):
        assert [dates(token.value.behind) for token in read(text) if token.symbol == PERIOD] == [behind], text


@pytest.mark.parametrize(
    ("texts", "ahead"),
    [
        ("within 7 days|the next week|未来七天|一周内", "05-20 05-27"),
        ("by Friday|周五前|截至5月22日", "- 05-22"),
        ("before June|六月之前|by the end of the month|月底前|by month end", "- 05-31"),
        ("Monday|下周一", "05-25 05-25"),
    ],
)
def test_a_period_that_lies_ahead(read, texts, ahead):
    for text in texts.split("|"):
        assert [dates(token.value.ahead) for token in read(text) if token.symbol == PERIOD] == [ahead], text


@pytest.mark.parametrize(
    ("texts", "number"),
    [
        ("十二|twelve|12", 12),
        ("两百五|二百五十|two hundred and fifty", 250),
        ("一百零五", 105),
        ("1,500|1.5k|一千五|fifteen hundred", 1500),
        ("2万|两万|twenty thousand", 20_000),
    ],
)
def test_a_number(read, texts, number):
    for text in texts.split("|"):
        assert [(token.symbol, token.value) for token in read(text)] == [(NUMBER, number)], text


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("not damaged or frozen", {"!damaged", "!frozen"}),
        ("破损的除外", {"!damaged"}),
        ("缺不缺货", {"whether", "lacking"}),
        ("过期没有", {"expired", "whether"}),
    ],
)
def test_what_a_negation_covers(read, text, names):
    assert {token.name for token in read(text)} - {"plain", "and", "the"} == names


PIECES = (
    "lock|not|except|top|0|9999|31|一|十|月|号|周|天|前|到|May|days|ago|before|stock|多少|orders|,|?| |-|/|İ|😀|than"
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=12), st.sampled_from(["", " "]))
def test_any_text_gets_a_move(builtin, specs, pieces, gap):
    text = gap.join(pieces)
    assert builtin.first_move(Turn(text, "en", person(), unnamed(text), [], specs, None, None))
