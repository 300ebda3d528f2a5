"""Answers that a model composes by reference."""

import pytest

from stockwise_shared._internal.text.phrases import number
from tests.agent.model.parcels import agent_with_parcels
from tests.fixtures.model import CANNOT, answer, asks, call, results_in, says, shows

WEEK = {"date_from": "2026-05-11", "date_to": "2026-05-17"}


def where(**values):
    return [{"field": field, "value": value} for field, value in values.items()]


def query(*measures, **more):
    return call("queryMeasures", measures=list(measures), **more)


def calculation(op, a, b):
    return {"calculate": [{"op": op, "a": a, "b": b}]}


TEA = query("available", where=where(product="CF-1101", warehouse="Hangzhou"))


async def ask_with_parcels(desk, model, text):
    async with agent_with_parcels(desk, model) as ask:
        return await ask(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "Do we have 500 jasmine tea?",
            "No. 42 cans are available, 458 short of 500. This is for Hangzhou, jasmine tea",
        ),
        ("Do we have five hundred of it?", "No. 42 cans are available, 458 short of 500."),
        ("茉莉花茶够五百罐吗", "没有达到。可用 42 罐，比 500 少 458。范围：杭州仓，茉莉花茶"),
    ],
)
async def test_a_yes_or_no_comes_first_and_takes_one_request(desk, model, text, said):
    model.play(asks(TEA, answer(**calculation("at_least", "@1.available", 500))))
    found = await desk.ask_model(text, model)
    assert (found.status, found.text[: len(said)], found.usage.model_calls) == ("answered", said, 1)
    [chosen] = (await desk.audited()).detail["composed"]
    assert chosen["calculate"] == [{"op": "at_least", "a": "@1.available", "b": "500"}]


async def test_each_fact_has_beside_it_what_tells_it_from_the_other(desk, model):
    sites = ("Hangzhou", "Chengdu")
    lookups = [{"measures": ["orders_shipped"], "where": where(warehouse=site), **WEEK} for site in sites]
    a, b = [(await desk.executor.call("queryMeasures", **one)).data["totals"]["orders_shipped"] for one in lookups]
    ending = answer(**calculation("difference", "@1.orders_shipped", "@2.orders_shipped"))
    model.play(asks(*(call("queryMeasures", **one) for one in lookups), ending))
    assert (await desk.ask_model("Which shipped more?", model)).text.startswith(
        f"{a} orders were shipped (Hangzhou), against {b} orders shipped (Chengdu): {a - b} ({(a - b) / b:.1%}) more. "
        "This is for 2026-05-11 to 2026-05-17 by date shipped. As of"
    )


async def test_a_cell_comes_with_its_row_its_period_and_its_notes_but_no_table(desk, model):
    model.play(asks(query("orders", by=["customer"], **WEEK)), shows("@1.2.orders"))
    found = await desk.ask_model("Who came second?", model)
    code, name, orders = results_in(model.requests[1])[0]["rows"][1]
    assert found.text.startswith(f"{orders} orders for {name} ({code}). This is for all warehouses, 2026-05-11 to")
    assert ("Cancelled orders are included." in found.text, found.tables) == (True, [])


@pytest.mark.parametrize(
    "ending",
    [
        shows("@2"),
        shows("@1.on_hand"),
        shows("@1.4"),
        shows("42 is plenty"),
        shows(),
        shows(**calculation("above", "@1.available", "7")),
        shows(**calculation("above", "@1.available", "1101")),
        shows(**calculation("sum", "@1.available", "@1.available")),
        shows(**calculation("guess", "@1.available", "500")),
    ],
)
async def test_a_reference_to_what_is_not_there_is_refused(desk, model, ending):
    model.play(asks(TEA), ending)
    found = await desk.ask_model("Do we have 500 of CF-1101?", model)
    assert results_in(model.requests[2])[0]["code"] == 400
    assert found.text.startswith("42 cans are available. This is for Hangzhou")


async def test_figures_of_different_units_are_not_set_against_each_other(desk, model):
    model.play(
        asks(query("orders", "fill_rate")), shows(**calculation("difference", "@1.orders", "@1.fill_rate")), CANNOT
    )
    await desk.ask_model("By how much?", model)
    assert "units" in results_in(model.requests[2])[0]["message"]


async def test_a_lookup_that_failed_is_told_of_though_the_model_leaves_it_out(desk, model):
    model.play(asks(TEA, query("available", where=where(product="CF-9999"))), shows("@1.available"))
    found = await desk.ask_model("And CF-9999?", model)
    assert (found.status, '"CF-9999"' in found.text, found.text[:7]) == ("not_found", True, "42 cans")


async def test_another_word_for_a_name_makes_up_for_the_first(desk, model):
    first, second = (query("on_hand", where=where(category=word)) for word in ("hot tea gear", "tea"))
    model.play(asks(first, answer("@1")), asks(second, answer("@2")))
    found = await desk.ask_model("How much hot tea gear is there?", model)
    assert (found.status, "category tea" in found.text, "gear" in found.text) == ("answered", True, False)
    assert "Did you mean" in results_in(model.requests[1])[0]["message"]


async def test_leaving_an_unknown_name_out_does_not_make_up_for_it(desk, model):
    both, one = (query("on_hand", where=where(category=names)) for names in (["tea", "unobtainium"], ["tea"]))
    model.play(asks(both), asks(one, answer("@2")))
    found = await desk.ask_model("How much tea and unobtainium?", model)
    assert (found.status, '"unobtainium"' in found.text) == ("not_found", True)


@pytest.mark.parametrize(("text", "is_quoted"), [("Any unobtainium?", True), ("Any of that rare metal?", False)])
async def test_an_unknown_name_is_shown_only_if_the_user_typed_it(desk, model, text, is_quoted):
    model.play(asks(query("on_hand", where=where(product="unobtainium"))), CANNOT)
    found = await desk.ask_model(text, model)
    assert (found.status, "unobtainium" in found.text) == ("not_found", is_quoted)


@pytest.mark.parametrize(
    "first",
    [
        {"measures": ["units_shipped"], "by": ["product"], "limit": 3, **WEEK},
        {"measures": ["units_shipped"], "by": ["product"]},
        {"rows": "stock", "where": where(stock_type="damaged")},
        {"rows": "outbound_lines", **WEEK},
    ],
)
async def test_a_results_rows_are_a_filter_whether_or_not_they_were_all_listed(desk, model, first):
    grouped = {"by": ["product"], **first}
    whole = await desk.executor.call(
        "queryMeasures", measures=["on_hand"], where=[{"field": "product", "query": grouped}]
    )
    model.play(
        asks(call("queryMeasures", **first), query("on_hand", where=where(product=["@1.product"])), answer("@2"))
    )
    found = await desk.ask_model("How much of those is there?", model)
    assert found.text.startswith(f"{number(whole.data['totals']['on_hand'])} units are on hand.")
    assert (found.tables, found.usage.model_calls) == ([], 1)


async def test_a_cell_is_another_tools_argument_and_a_cut_list_is_no_filter(desk, model):
    oldest = {"where": where(lateness="overdue"), "order": {"by": "date", "direction": "asc"}}
    model.play(
        asks(
            call("queryMeasures", rows="outbound_orders", **oldest),
            call("checkOrderFulfillment", order_no="@1.1.order"),
        ),
        asks(query("on_hand", by=["product", "warehouse"]), query("orders", where=where(product="@3.product"))),
        shows("@2"),
    )
    found = await desk.ask_model("Why is the oldest late?", model)
    assert found.text.startswith(f"Order {results_in(model.requests[1])[0]['rows'][0][0]}: ")
    assert "only some of its rows" in results_in(model.requests[2])[1]["message"]


async def test_a_sources_cells_are_facts_and_its_own_sentence_says_what_of(desk, model):
    model.play(asks(call("parcels", city="wuhan"), answer(**calculation("above", "@1.2.weight", "@1.1.weight"))))
    found = await ask_with_parcels(desk, model, "Is the second parcel in Wuhan heavier?")
    said = "Yes. Weight 30 for KD2, against weight 12 for KD1: 18 (150.0%) more. parcels {'city': 'wuhan'}."
    assert (found.text, len(found.tables)) == (said, 1)


@pytest.mark.parametrize(
    "lookup",
    [call("parcels", city="all is well"), call("runRestrictedSql", sql="SELECT 4321 AS on_hand FROM inventory")],
)
async def test_a_tool_that_repeats_its_arguments_gets_none_of_the_models_own(desk, model, lookup):
    model.play(asks(lookup), says("So there."))
    assert ((await ask_with_parcels(desk, model, "Where are they?")).status, desk.received) == ("unsupported", [])
