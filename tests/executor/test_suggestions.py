import re
from decimal import Decimal

import pytest

from stockwise.executor.suggestions.suggester import Suggester
from stockwise.executor.toolkit.display_names import phrases
from stockwise.executor.toolkit.runner import Runner
from stockwise.loader.importing import load_tables
from stockwise_shared._internal.contracts.suggestions import SuggestionQuery

SUBJECTS = {
    "product": "queryInventory sku",
    "total": "queryInventory",
    "where": "on_hand by:location product",
    "low": "findLowStock",
    "expiring": "on_hand by:batch days_to_expiry",
    "overdue": "outbound_orders lateness",
    "order": "getOutboundOrderDetail order_no",
    "covered": "checkOrderFulfillment date_to",
    "inbound": "inbound_orders status",
    "stuck": "tasks hours_open task_kind",
    "daily": "units_shipped by:day date_from date_to",
    "top": "units_shipped by:product date_from date_to order",
    "returns": "return_rate by:product order",
    "utilisation": "utilisation",
    "counts": "count_lines difference status date_from date_to | gains losses date_from date_to",
    "count": "createStocktakeTask warehouse zone",
}
"""What each suggestion is about: a tool or a query's subject, and all that narrows or splits it. `|` means "or"."""


def subject_of(call):
    arguments = {name: one for name, one in call["arguments"].items() if name not in ("beside", "dated_by", "limit")}
    if call["tool"] != "queryMeasures":
        return {call["tool"], *arguments}
    asked = arguments.pop("measures", None) or [arguments.pop("rows")]
    splits, filters = arguments.pop("by", ()), arguments.pop("where", ())
    return {*asked, *(f"by:{one}" for one in splits), *(one["field"] for one in filters), *arguments}


def key_of(text, language):
    wordings = phrases.file(language, "suggestions")
    patterns = {key: ".+".join(map(re.escape, re.split("{{.*?}}", wording))) for key, wording in wordings.items()}
    [key] = (key for key, pattern in patterns.items() if re.fullmatch(pattern, text))
    return key


@pytest.mark.parametrize(("role", "language"), [("supervisor", "en"), ("supervisor", "zh"), ("customer", "en")])
def test_every_suggestion_is_answered_on_its_own_subject(stack, role, language):
    token = stack.token(role)
    offered = stack.request("GET", "/v1/suggestions", token=token, headers={"Accept-Language": language}).json()
    texts = {key_of(one["text"], language): one["text"] for one in offered["suggestions"]}
    assert texts.keys() == SUBJECTS.keys() if role == "supervisor" else len(texts) >= 10
    missed = {}
    for key, text in texts.items():
        answer = stack.ask(text, token)
        subjects = list(map(subject_of, answer["calls"]))
        right = [[set(one.split())] for one in SUBJECTS[key].split("|")]
        if answer["status"] not in ("answered", "needs_approval") or subjects not in right:
            missed[text] = subjects, answer["text"]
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
