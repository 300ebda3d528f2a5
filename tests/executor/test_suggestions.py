from decimal import Decimal

import pytest

from stockwise.executor.suggestions.suggester import Suggester
from stockwise.executor.toolkit.runner import Runner
from stockwise.loader.importing import load_tables
from stockwise_shared._internal.contracts.suggestions import SuggestionQuery


@pytest.mark.parametrize(("role", "language"), [("supervisor", "en"), ("supervisor", "zh"), ("customer", "en")])
def test_every_suggestion_is_answered_by_the_tool_that_it_names(stack, role, language):
    token = stack.token(role)
    offered = stack.request("GET", "/v1/suggestions", token=token, headers={"Accept-Language": language}).json()
    assert len(offered["suggestions"]) >= 10
    missed = {}
    for suggestion in offered["suggestions"]:
        answer = stack.ask(suggestion["text"], token)
        tools = {call["tool"] for call in answer["calls"]}
        if answer["status"] not in ("answered", "needs_approval") or suggestion["tool"] not in tools:
            missed[suggestion["text"]] = answer["text"]
    assert missed == {}


def test_each_list_that_a_suggestion_gives_exports_whole(stack):
    sizes = {}
    for suggestion in stack.request("GET", "/v1/suggestions").json()["suggestions"]:
        answer = stack.ask(suggestion["text"])
        for table in answer["tables"] if answer["status"] == "answered" else []:
            [call] = (call for call in answer["calls"] if call["id"] == table["call_id"])
            arguments = {name: value for name, value in call["arguments"].items() if name != "limit"}
            path = f"/v1/tools/{call['tool']}/export?format=csv&key={table['key']}"
            file = stack.request("POST", path, json=arguments)
            assert file.status_code == 200, (call, file.text)
            sizes[suggestion["text"], table["key"]] = (len(file.text.splitlines()) - 1, table["total_rows"])
    assert len(sizes) >= 10
    assert {asked: size for asked, size in sizes.items() if size[0] != size[1]} == {}


async def test_a_bare_stock_list_gets_only_questions_about_its_own_stock(database, keys, make_executor):
    tables = {
        "warehouses": [{"warehouse_code": "W", "name": "Main"}],
        "products": [{"sku_code": "007", "name": "Bolt"}],
        "inventory": [{"warehouse_code": "W", "sku_code": "007", "quantity": Decimal(3)}],
    }
    await load_tables(database.url("loader"), tables)
    executor = make_executor()
    suggester = Suggester(executor.tokens, Runner(executor.warehouse), executor.tools.specs)
    offered = await suggester.suggest(SuggestionQuery(token=keys.token("supervisor", "u")))
    assert [suggestion.text for suggestion in offered.suggestions] == [
        "How much 007 is available?",
        "How many units are in stock in total?",
    ]
