import pytest

from stockwise_shared.messages import Code
from tests.executor.names.company import LEEDS, YORK, found, mentions
from tests.fixtures.executor import person

CUSTOMER = person("customer", owner="Acme Ltd")


@pytest.mark.parametrize(
    ("text", "said", "named"),
    [
        ("orders sent by dhl", "dhl", "Carrier DHL"),
        ("what went with Royal Mail?", "Royal Mail", "Carrier Royal Mail"),
        ("Northpeak还有多少", "Northpeak", "Brand Northpeak"),
        ("is wv-0504 done", "wv-0504", "wave WV-0504"),
        ("who sent ref01234", "ref01234", "Their ref REF01234"),
        ("who has pk-501", "pk-501", "task PK-501"),
        ("task 77001", "77001", "task 77001"),
        ("77001", "77001", "task 77001"),
        ("Has order #2002 shipped?", "#2002", "outbound_order #2002"),
        ("has order 2002 shipped", "2002", "outbound_order #2002"),
        ("where is #2003", "#2003", "outbound_order 2003"),
        ("2003?", "2003", "outbound_order 2003"),
        ("794612345678", "794612345678", "outbound_order #2002"),
        ("where is order 4417", "4417", "outbound_order SO-904417"),
        ("the one ending in 417", "417", "outbound_order SO-904417"),
        ("尾号4417发了吗", "4417", "outbound_order SO-904417"),
        ("4417那单发了吗", "4417", "outbound_order SO-904417"),
        ("订单号5520", "5520", "outbound_order SO-915520, outbound_order SO-905520"),
        ("stock in Leeds?", "Leeds", f"warehouse {LEEDS}"),
        ("stock in leeds (ls1)?", "leeds (ls1)", f"warehouse {LEEDS}"),
        ("and york", "york", "warehouse YK"),
        ("上海还有多少", "上海", "warehouse SH"),
        ("How much does Acme Ltd have?", "Acme Ltd", "partner Acme Ltd"),
        ("How much does acme have?", "acme", "partner Acme Ltd"),
        ("Acme Limited", "Acme Limited", "partner Acme Ltd"),
        ("stock of Birch Foods", "Birch Foods", "partner O2"),
        ("云岭茶业的货", "云岭茶业", "partner S1"),
        ("what did OP3 pick", "OP3", "operator op03"),
        ("op 3 today", "op 3", "operator op03"),
        ("maria lopez today", "maria lopez", "operator Maria Lopez"),
        ("how many Trail Jacket Red M are left", "Trail Jacket Red M", "product TJ-1"),
        ("trail jacket, red, size M?", "trail jacket, red, size M", "product TJ-1"),
        ("any large red trail jackets", "large red trail jackets", "product TJ-2"),
        ("Trail Jacket (Blue)", "Trail Jacket (Blue)", "product TJ-3"),
        ("Trail Jacket in red", "Trail Jacket in red", "product TJ-1, product TJ-2"),
        ("Summit Fleece XL", "Summit Fleece XL", "product FL-1"),
        ("XL green summit fleece", "XL green summit fleece", "product FL-1"),
        ("whey 900g left?", "whey 900g", "product WH-1"),
        ("the 2 kg whey", "2 kg whey", "product WH-2"),
        ("冲锋衣 M码还有吗", "冲锋衣 M码", "product CF-1"),
        ("M码的冲锋衣还有吗", "M码的冲锋衣", "product CF-1"),
        ("查黑色冲锋衣库存", "黑色冲锋衣", "product CF-2"),
        ("冲锋衣的红色有多少", "冲锋衣的红色", "product CF-1"),
        ("猫粮三文鱼味还剩多少", "猫粮三文鱼味", "product ML-2"),
        ("road shoe 42", "road shoe 42", "product SN-1"),
        ("size 43 road shoes", "43 road shoes", "product SN-2"),
        ("lock 42 road shoes", "road shoes", "product SN-1, product SN-2"),
        ("what's trail jacket stock", "trail jacket", "product TJ-1, product TJ-2, product TJ-3"),
        ("冲锋衣M区有多少", "冲锋衣", "product CF-1, product CF-2"),
        ("what is in the vault", "vault", f"zone C@{LEEDS}"),
        (f"C-01@{LEEDS}", f"C-01@{LEEDS}", f"location C-01@{LEEDS}"),
    ],
)
async def test_one_mention(company, text, said, named):
    assert (await found(company, text))[0] == {said: named.split(", ")}


@pytest.mark.parametrize(
    ("text", "said", "guess"),
    [
        ("how much is in the UK?", "UK", ["Country UK"]),
        ("standard orders", "standard", ["Carrier Standard"]),
        ("chilled goods", "chilled", ["storage chilled"]),
        ("sent by Royal", "Royal", ["Carrier Royal Mail"]),
        ("REF99999", "REF99999", ["Their ref REF99999"]),
        ("orders in 2003", "2003", ["outbound_order 2003"]),
        ("what does Birch have", "Birch", ["partner O2"]),
        ("orders for Harbour", "Harbour", ["partner C1", "partner S2"]),
        ("due next week", "next", ["partner C2"]),
        ("退货有多少", "退货", ["warehouse RT"]),
        ("布洛芬胶囊还有几盒", "布洛芬胶囊", ["product BF-1"]),
        ("which bins for 904417", "904417", ["outbound_order SO-904417"]),
        ("哪些货要冷藏", "冷藏", ["storage chilled"]),
        ("what did Lopez pick", "Lopez", ["operator Maria Lopez"]),
    ],
)
async def test_only_a_guess(company, text, said, guess):
    sure, guesses = await found(company, text)
    assert (sure, guesses[said]) == ({}, guess)


@pytest.mark.parametrize("text", ["order 4417 units", "下单4417件", "over 4417", "large orders", "in a week"])
async def test_words_and_figures_are_not_names(company, text):
    assert (await found(company, text))[0] == {}


@pytest.mark.parametrize(
    ("earlier", "text", "named"),
    [
        ("NF-2", "3段的呢", {"3段": ["product NF-3"]}),
        ("ML-1", "三文鱼味还有多少", {"三文鱼味": ["product ML-2"]}),
        ("CF-1", "那黑色的呢", {"黑色": ["product CF-2"]}),
        ("TJ-1", "and the large one?", {"large one": ["product TJ-2"]}),
        ("TJ-1", "what about in blue?", {"blue": ["product TJ-3"]}),
        ("Trail Jacket", "where is the blue one", {"blue one": ["product TJ-3"]}),
        ("WH-1", "and 2kg?", {"2kg": ["product WH-2"]}),
        ("TJ-1", "any large orders?", {}),
        ("WH-1", "and the large one?", {}),
        ("SN-1", "lock 43", {}),
    ],
)
async def test_a_variant_of_the_product_before(company, earlier, text, named):
    assert (await found(company, text, earlier=[earlier]))[0] == named
    assert (await found(company, text))[0] == {}


async def test_a_variant_does_not_eat_the_next_product(company):
    assert list((await found(company, "Trail Jacket, Red Cap"))[0]) == ["Trail Jacket", "Red Cap"]


async def test_columns_come_with_the_rows_that_they_can_filter(company):
    columns = {column.header: column for column in (await mentions(company, "")).columns}
    assert {name for name, column in columns.items() if column.numeric} == {"Docks"}
    assert "stock" in columns["Country"].rows
    assert "outbound_orders" in columns["Carrier"].rows and "stock" not in columns["Carrier"].rows


async def test_values_tasks_and_tails_keep_to_the_scope(company):
    assert [column.header for column in (await mentions(company, "", CUSTOMER)).columns] == ["Brand"]
    sure, guesses = await found(company, "Northpeak Hushco DHL WV-0504 PK-501 REF01234 Lopez", CUSTOMER)
    assert (sure, guesses) == ({"Northpeak": ["Brand Northpeak"]}, {})
    sure, _ = await found(company, "Yodel, England, PK-502, REF01234, order 5520", person(warehouses=[LEEDS]))
    assert sure == {"5520": ["outbound_order SO-905520"]}


@pytest.mark.parametrize(
    ("field", "typed", "code", "meant"),
    [
        ("order", "2002", Code.OK, ["#2002"]),
        ("order", "order #2003", Code.OK, ["2003"]),
        ("order", "尾号4417", Code.OK, ["SO-904417"]),
        ("order", "5520", Code.AMBIGUOUS, ["SO-915520", "SO-905520"]),
        ("order", "417", Code.NOT_FOUND, []),
        ("task", "pk501", Code.OK, ["PK-501"]),
        ("warehouse", "Leeds", Code.OK, [LEEDS]),
        ("owner", "Acme Limited", Code.OK, ["Acme Ltd"]),
        ("operator", "OP3", Code.OK, ["op03"]),
        ("operator", "Maria", Code.AMBIGUOUS, ["Maria Chen", "Maria Lopez"]),
        ("product", "Trail Jacket, red M", Code.OK, ["TJ-1"]),
        ("product", "黑色冲锋衣", Code.OK, ["CF-2"]),
    ],
)
async def test_a_filter_takes_the_same_forms(company, field, typed, code, meant):
    result = await company.call("queryMeasures", rows="tasks", where=[{"field": field, "value": typed}])
    assert result.code is code, result.message
    assert (result.data["asked"][field] if code is Code.OK else [choice.reply for choice in result.choices]) == meant


async def test_a_task_is_listed_and_split_by_but_not_for_a_customer(company):
    where = [{"field": "task", "value": "77001"}]
    listed = await company.call("queryMeasures", rows="tasks", where=where)
    assert [row["operator"] for row in listed.data["rows"]] == ["Maria Lopez"]
    assert (await company.call("queryMeasures", measures="tasks", by="task")).data["total_rows"] == 3
    assert (await company.call("queryMeasures", CUSTOMER, measures="on_hand", where=where)).code is Code.FORBIDDEN


async def on_hand(company, tool, field, place, who=None):
    if tool == "queryInventory":
        result = await company.call(tool, who, **{field: place})
        return result, result.data.get("on_hand")
    result = await company.call(tool, who, measures="on_hand", where=[{"field": field, "value": place}])
    return result, result.data.get("totals", {}).get("on_hand")


@pytest.mark.parametrize(
    ("tool", "field", "typed", "figures"),
    [
        ("queryInventory", "location", "c-01", [100, 40]),
        ("queryInventory", "zone", "zone C", [100, 47]),
        ("queryMeasures", "location", "C-01", [100, 40]),
    ],
)
async def test_a_code_of_two_warehouses_is_asked_about(company, tool, field, typed, figures):
    asked, _ = await on_hand(company, tool, field, typed)
    assert asked.code is Code.AMBIGUOUS
    for choice, warehouse, figure in zip(asked.choices, (LEEDS, "York DC"), figures, strict=True):
        [mention] = (await mentions(company, choice.reply)).mentions
        result, total = await on_hand(company, tool, field, mention.matches[0].code)
        assert total == figure
        assert (
            warehouse in choice.label and warehouse in result.message and "all warehouses" not in result.message.lower()
        )
    assert (await on_hand(company, tool, field, typed, person(warehouses=[YORK])))[1] == figures[1]


async def test_or_else_each_warehouse_has_its_own_figure(company):
    for arguments in ({"where": [{"field": "zone", "value": "C"}]}, {"by": "zone"}):
        result = await company.call("queryMeasures", measures="on_hand", **arguments)
        assert [(row["warehouse"], row["on_hand"]) for row in result.data["rows"]] == [(LEEDS, 100), (YORK, 47)]
    fill = await company.call("queryLocationOccupancy", location="C-01")
    assert [row["on_hand"] for row in fill.data["rows"]] == [100, 40]
    by_product = {"measures": "on_hand", "by": "product", "where": [{"field": "zone", "value": "C"}]}
    assert (await company.call("queryMeasures", **by_product)).code is Code.AMBIGUOUS
    assert (await on_hand(company, "queryMeasures", "location", [f"C-01@{LEEDS}", "C-02"]))[1] == 107
