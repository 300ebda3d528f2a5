from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from stockwise.agent.parser.requests import Requests
from stockwise.agent.planning import Turn
from stockwise.agent.standing.relative_dates import RelativeDates
from stockwise_shared._internal.contracts.mentions import Mentions
from stockwise_shared._internal.moving_dates import filled
from tests.fixtures.executor import person

ZONE = ZoneInfo("Asia/Shanghai")
# A Monday that is the first of its month, when many periods are the same days; and a day in the middle.
KEPT_ON = [datetime(2026, 6, 1, 9, 30, tzinfo=ZONE), datetime(2026, 3, 18, 1, 5, tzinfo=ZONE)]


def arguments_of(builtin, text, now):
    turn = Turn(text, "en", person(), Mentions(text=text, now=now, mentions=[]), (), {}, None, None)
    [form] = builtin.decide(turn).forms
    return Requests(builtin.known, "u").calls(form)[0].arguments


def kept(builtin, text, now, arguments=None):
    dates = RelativeDates(builtin.known.reader, [Mentions(text=text, now=now, mentions=[])], now)
    return dates.of(arguments or arguments_of(builtin, text, now))


@pytest.mark.parametrize(
    "text",
    [
        "units shipped today",
        "units shipped this week",
        "上周各客户的发货量",
        "units shipped last month",
        "units shipped in the last 7 days",
        "units shipped in the last 3 months",
        "units shipped last Friday",
        "今年的发货量",
        "adjustments in the last 2 hours",
        "batches expiring this month",
        "orders due tomorrow",
    ],
)
def test_a_kept_period_is_later_what_its_words_would_mean_then(builtin, text):
    for now in KEPT_ON:
        arguments = kept(builtin, text, now)
        for later in (now, now + timedelta(days=11, hours=7), now + timedelta(days=290)):
            assert filled(arguments, later) == arguments_of(builtin, text, later)


@pytest.mark.parametrize(
    "text", ["units shipped on March 10", "units shipped in February 2026", "units shipped in January"]
)
def test_a_date_of_the_calendar_stays(builtin, text):
    assert kept(builtin, text, KEPT_ON[1]) == arguments_of(builtin, text, KEPT_ON[1])


def test_a_period_picked_without_words_moves_only_if_it_is_a_usual_one(builtin):
    now, later = KEPT_ON[1], KEPT_ON[1] + timedelta(days=31)

    def then(first, last):
        return tuple(filled(kept(builtin, "this", now, {"date_from": first, "date_to": last}), later).values())

    assert then("2026-02-01", "2026-02-28") == ("2026-03-01", "2026-03-31")
    assert then("2026-03-12", "2026-03-18") == ("2026-04-12", "2026-04-18")
    assert then("2026-03-02", "2026-03-05") == ("2026-03-02", "2026-03-05")
