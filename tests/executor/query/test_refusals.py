"""A query with no answer says why: it does not fit (400), is not the asker's (403), or lacks its data (501)."""

import json

import pytest

from stockwise.executor.query import compiler
from stockwise.loader.importing import load_tables
from stockwise_shared.messages import Code
from tests.executor.query.plain_measures import COSTS, KINDS
from tests.executor.query.plain_rows import USERS, closed_to
from tests.executor.query.random_warehouse import NOW, generate
from tests.fixtures.executor import Executor, person

CUSTOMER, OPERATOR = person("customer", owner="ANN"), person("operator", warehouses=["HZ"])
MARCH = {"date_from": "2026-03-01", "date_to": "2026-03-10"}
SHIPPED = {"measures": ["units_shipped"]}


@pytest.fixture(scope="module")
async def executor(load, keys):
    async with Executor(await load(generate(1)), keys, now=NOW) as opened:
        yield opened


@pytest.fixture(scope="module")
async def stock_only(make_database, keys):
    database, row = make_database(), {"warehouse_code": "HZ", "sku_code": "P01"}
    tables = {
        "warehouses": [{"warehouse_code": "HZ"}],
        "products": [{"sku_code": "P01", "weight_kg": None, "safety_stock": None}],
        "inventory": [{**row, "quantity": 5, "expires_on": None}],
    }
    await load_tables(database.url("loader"), tables)
    async with Executor(database, keys, now=NOW) as opened:
        yield opened


async def ask(executor, arguments, who=None, code=Code.OK):
    """Gives the English message, and the Chinese."""
    results = [await executor.call("queryMeasures", who, language=name, **arguments) for name in ("en", "zh")]
    assert [one.code for one in results] == [code, code], (arguments, results[0].message)
    return [one.message for one in results]


def where(field, value, op="is"):
    return {"where": [{"field": field, "op": op, "value": value}]}


def among(field, query):
    return {"where": [{"field": field, "query": query}]}


@pytest.mark.parametrize(
    ("arguments", "part", "fits"),
    [
        ({}, "measures", "outbound_orders"),
        ({"measures": ["units_shiped"]}, "units_shiped", "units_shipped"),
        ({"measures": ["profit"]}, "profit", "on_hand"),
        ({"rows": "pallets"}, "pallets", "movements"),
        (SHIPPED | {"by": ["custmer"]}, "custmer", "customer"),
        (SHIPPED | {"by": ["carier"]}, "carier", "carrier"),
        (SHIPPED | where("colour", "red"), "colour", "brand"),
        ({"measures": ["on_hand"], "by": ["customer"]}, "customer", "category"),
        ({"measures": ["orders"], "by": ["zone"]}, "zone", "priority"),
        ({"measures": ["units_shipped", "on_hand"], **where("operator", "u1")}, "on_hand", "batch"),
        (SHIPPED | {"by": ["pack size"]}, "pack size", "where"),
        (SHIPPED | where("category", 3, "above"), "category", "is_not"),
        (SHIPPED | where("quantity", "many", "above"), "many", "quantity"),
        (SHIPPED | where("month", "March"), "March", "YYYY-MM"),
        (SHIPPED | where("hour", 24), "24", "0 to 23"),
        ({"measures": ["orders"], **where("status", "completed")}, "completed", "shipped"),
        (SHIPPED | {"by": ["product"], "order": {"by": "zone"}}, "zone", "units_shipped"),
        (SHIPPED | {"limit": 3}, "limit", "by"),
        (SHIPPED | {"share": True}, "share", "by"),
        ({"measures": ["fill_rate"], "by": ["customer"], "share": True}, "fill_rate", "units_shipped"),
        (SHIPPED | {"compare": "previous"}, "date_from", "date_to"),
        (SHIPPED | MARCH | {"by": ["day"], "compare": "previous"}, "day", "weekday"),
        (SHIPPED | {"by": ["product"], **where("units_shipped_change", 0, "above")}, "units_shipped_change", "compare"),
        ({"measures": ["available"], **MARCH}, "available", "on_hand"),
        ({"measures": ["on_hand"], "by": ["month"]}, "date_from", "month"),
        (SHIPPED | MARCH | {"time_to": "6 pm"}, "time_to", "HH:MM"),
        (SHIPPED | where("quantity", 3, "over"), "where.0.op", "above"),
        (SHIPPED | {"dated_by": "due"}, "due", "done"),
        (SHIPPED | {"time_from": "09:00"}, "time_from", "date_from"),
        (SHIPPED | among("product", SHIPPED | {"by": ["customer"]}), "product", "product"),
    ],
)
async def test_what_does_not_fit_is_named_with_what_would(executor, arguments, part, fits):
    for message in await ask(executor, arguments, code=Code.BAD_ARGUMENTS):
        assert part in message and fits in message


@pytest.mark.parametrize(("field", "typed", "close"), [("product", "P0x", "P01"), ("carrier", "UPX", "UPS")])
async def test_an_unknown_value_is_never_a_zero(executor, field, typed, close):
    for message in await ask(executor, SHIPPED | where(field, typed), code=Code.NOT_FOUND):
        assert typed in message and close in message


def nested(depth):
    return SHIPPED | among("product", nested(depth - 1)) if depth else SHIPPED


@pytest.mark.parametrize(
    ("within", "beyond", "said"),
    [
        (nested(2), nested(3), "2 deep"),
        (*(SHIPPED | {"where": nested(1)["where"] * count} for count in (4, 5)), "at most 4"),
        (*(SHIPPED | {"by": ["zone", "day", "owner"][:count]} for count in (2, 3)), "by"),
        (*({"measures": list(KINDS)[:count]} for count in (8, 9)), "measures"),
        (*(SHIPPED | {"where": where("zone", "ZA")["where"] * count} for count in (12, 13)), "where"),
        (*(SHIPPED | where("hour", [1] * count) for count in (50, 51)), "value"),
        (*(SHIPPED | {"by": [step], "date_from": "2020-01-01"} for step in ("week", "day")), "1,000"),
    ],
)
async def test_a_query_has_bounds(executor, within, beyond, said):
    await ask(executor, within)
    assert said in (await ask(executor, beyond, code=Code.BAD_ARGUMENTS))[0]


async def test_groups_with_no_rows_are_bounded(executor, monkeypatch):
    every_pair = SHIPPED | {"by": ["product", "customer"], "include_zero": True}
    monkeypatch.setattr(compiler, "MOST_MEMBERS", 13 * 4)
    await ask(executor, every_pair)
    monkeypatch.setattr(compiler, "MOST_MEMBERS", 13 * 4 - 1)
    assert "more than 51" in (await ask(executor, every_pair, code=Code.BAD_ARGUMENTS))[0]


async def test_many_groups_are_cut_and_the_total_is_of_all(executor):
    result = await executor.call("queryMeasures", measures=["movements"], by=["day", "product"])
    assert len(result.data["rows"]) == 50 < result.data["total_rows"]
    assert result.data["totals"] == {"movements": len(generate(1)["inventory_movements"])}


def uses_of_measure(name):
    yield {"measures": [name]}
    yield SHIPPED | {"by": ["product"], "order": {"by": name}}
    yield SHIPPED | {"by": ["product"], **where(name, 0, "above")}
    yield SHIPPED | among("warehouse", {"measures": [name]})
    yield {"rows": "stock", "order": {"by": name}}


def uses_of_dimension(name, value):
    yield SHIPPED | {"by": [name]}
    yield SHIPPED | where(name, value)
    yield SHIPPED | where(name, [None], "is_not")
    yield SHIPPED | {"part": where(name, value)["where"]}
    yield SHIPPED | among(name, SHIPPED)
    yield SHIPPED | among("product", SHIPPED | where(name, value))
    yield {"rows": "movements", "order": {"by": name}}


@pytest.mark.parametrize("who", [CUSTOMER, OPERATOR], ids=["customer", "operator"])
async def test_a_role_has_no_way_to_a_measure_that_is_not_its_own(executor, who):
    barred = [name for name, kinds in KINDS.items() if name in COSTS or closed_to(who) & set(kinds)]
    for arguments in (one for name in barred for one in uses_of_measure(name)):
        assert (await executor.call("queryMeasures", who, **arguments)).code is Code.FORBIDDEN, arguments


@pytest.mark.parametrize(
    "arguments",
    [
        *uses_of_dimension("operator", "u1"),
        SHIPPED | where("operator", "u1x"),
        SHIPPED | where("stocktake", "ST-00x"),
        *({"rows": kind, **by} for kind in ("tasks", "count_lines", "locations") for by in ({}, {"by": ["zone"]})),
        {"rows": "tasks", **where("wave", "W9")},
        {"rows": "tasks", **where("brand", "Thorn")},
        {"rows": "tasks", "order": {"by": "speed"}},
        SHIPPED | among("product", {"rows": "tasks"}),
    ],
)
async def test_a_customer_has_no_way_to_tasks_counts_or_operators(executor, arguments):
    await ask(executor, arguments, CUSTOMER, Code.FORBIDDEN)


async def test_another_warehouse_is_forbidden_and_another_owner_unknown(executor):
    for wrap in (lambda query: query, lambda query: SHIPPED | among("product", query)):
        await ask(executor, wrap(SHIPPED | where("warehouse", "NY")), OPERATOR, Code.FORBIDDEN)
        for field, value in (("product", "P07"), ("product", "P01@BOB"), ("owner", "BOB")):
            await ask(executor, wrap(SHIPPED | where(field, value)), CUSTOMER, Code.NOT_FOUND)


@pytest.mark.parametrize("name", ["carrier", "outbound_orders.carrier", "region", "carier"])
async def test_a_closed_column_is_as_one_that_does_not_exist(executor, name):
    for arguments in uses_of_dimension(name, "UPX"):
        result = await executor.call("queryMeasures", CUSTOMER, **arguments)
        assert (result.code, result.data["typed"]) == (Code.BAD_ARGUMENTS, name)
        said = result.model_dump_json().replace(name, "")
        assert not [word for word in (*USERS - {"brand"}, "UPS", "units_picked", "stock_value") if word in said]


@pytest.mark.parametrize("who", [CUSTOMER, OPERATOR, person()], ids=["customer", "operator", "supervisor"])
async def test_a_list_has_only_the_columns_that_the_role_may_see(executor, who):
    lists = {"products", "stock", "movements", "outbound_orders", "inbound_orders"}
    results = [await executor.call("queryMeasures", who, rows=kind, limit=3) for kind in lists]
    said, guarded = json.dumps([one.data for one in results]), {"operator", "brand", "pack size", "carrier", "grade"}
    assert {name for name in guarded if f'"{name}"' in said} == guarded - closed_to(who)
    assert "unit_cost" not in said or not closed_to(who)


@pytest.mark.parametrize(
    "arguments",
    [
        *({"measures": [name]} for name in ("units_shipped", "orders", "lead_time", "units_picked", "gains")),
        *({"measures": [name]} for name in ("locked", "age", "days_of_cover", "stock_value", "utilisation")),
        # Their columns were loaded, and are blank in every row.
        *({"measures": [name]} for name in ("stock_weight", "expired_stock", "shortfall")),
        *({"measures": ["on_hand"], "by": [name]} for name in ("category", "zone", "batch", "supplier", "abc_class")),
        {"measures": ["on_hand"], **where("stock_type", "damaged")},
        {"measures": ["on_hand"], "date_to": "2026-03-01"},
        {"measures": ["on_hand"], **among("product", SHIPPED)},
        {
            "measures": ["on_hand"],
            **among("product", {"measures": ["expired_stock"], **where("expired_stock", 0, "above")}),
        },
        {"rows": "movements"},
        {"rows": "stock", **where("days_to_expiry", 30, "below")},
    ],
    ids=json.dumps,
)
async def test_data_that_was_never_loaded_is_never_a_zero(stock_only, arguments):
    assert "does not record" in (await ask(stock_only, arguments, code=Code.NOT_RECORDED))[0]


async def test_what_was_loaded_is_answered(stock_only):
    result = await stock_only.call("queryMeasures", measures=["on_hand", "available"], by=["product"])
    assert result.data["totals"] == {"on_hand": 5, "available": 5}
