"""Two close readings are answered as one only if the data leaves nothing to choose."""

import pytest

from stockwise.agent.parser.agreeing import Close, agreed
from stockwise.agent.parser.forms import OPEN, Form, filters_of
from stockwise.agent.parser.ranking import Reading
from stockwise.agent.parser.requests import Requests
from tests.fixtures.executor import person


def asking(subject, by=None, **where):
    return Form((subject,), listed=by is None and subject.endswith("orders"), by=by or (), where=filters_of(where))


URGENT = {"priority": "urgent", "status": list(OPEN[0])}
NEVER = {"priority": "urgent", "status": "pending", "shipped": "fully"}


@pytest.fixture
def settle(builtin, agents_executor):
    async def settle(*forms):
        calls = [Requests(builtin.known, "").calls(form)[0] for form in forms]
        results = [[await agents_executor.call(call.tool, person(), **call.arguments)] for call in calls]
        assert all(result.code == 0 for [result] in results), results
        close = [Close(Reading((form,), (), 0), 0.49) for form in forms]
        settled = agreed(close, results, builtin.known)
        return settled and settled.reading.forms[0]

    return settle


@pytest.mark.parametrize(
    ("shown", "other"),
    [
        (asking("orders", **URGENT), asking("orders", ("customer",), **URGENT)),
        (asking("orders", **URGENT), asking("orders", shipped="none", **URGENT)),
    ],
)
async def test_an_answer_that_holds_the_other_is_given(settle, shown, other):
    assert await settle(shown, other) == shown


@pytest.mark.parametrize(
    "forms",
    [
        (asking("orders", **URGENT), asking("orders", status=list(OPEN[0]))),
        (asking("units_shipped"), asking("units_received")),
        (asking("units_shipped", ("warehouse",)), asking("units_received", ("warehouse",))),
        (asking("orders", **NEVER), asking("inbound_orders", status="pending", received="fully")),
    ],
)
async def test_other_rows_other_figures_and_two_kinds_of_nothing_are_asked_back(settle, forms):
    assert await settle(*forms) is None
