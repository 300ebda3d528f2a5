"""Questions to registered sources, through the parser and a real executor. The figures come from plain Python."""

import uuid
from collections import Counter
from datetime import date, datetime
from decimal import Decimal
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from stockwise.agent.standing.planner import WithStanding
from stockwise.executor.sources import messages
from stockwise.loader import demo
from stockwise_shared._internal.bus import requests, subjects
from stockwise_shared._internal.contracts.calls import ToolCall
from stockwise_shared._internal.contracts.catalog import SourceSpecs
from stockwise_shared.messages import ToolResult
from tests.agent.parser import other_systems
from tests.agent.parser.conftest import Chat
from tests.executor.sources.conftest import Site, entry
from tests.fixtures.api import Api
from tests.fixtures.executor import person


class Granted(Site):
    async def call(self, tool, who, /, language="en", **arguments):
        question_id = uuid.uuid4().hex
        fields = {"tool": tool, "arguments": arguments, "language": language, "deadline": requests.after(90)}
        call = ToolCall(credential=self.keys.grant(who, question_id), question_id=question_id, id="1", **fields)
        return await self.request(subjects.TOOL_CALL, call, ToolResult)


@pytest.fixture(scope="module")
async def world(make_nats, make_database, agents_executor, keys, tmp_path_factory):
    server, database, tms = make_nats(), agents_executor.database, make_database().url("loader")
    freight = await other_systems.freight_rows(database.url("loader"))
    await other_systems.fill(tms, freight)
    stock = await agents_executor.call("queryMeasures", measures=["on_hand"], by=["product"], limit=6)
    claims = other_systems.claim_rows([row["product"] for row in stock.data["rows"]])
    repairs = other_systems.write_repairs(path := tmp_path_factory.mktemp("files") / "repairs.csv")
    with Api() as api:
        api.routes["claims"] = other_systems.paged(claims)
        for name in ("trailers", "tolls", "lanes"):
            api.routes[name] = [{"place": "Gate 4", "at": "2026-01-05T23:30:00Z"}]
        async with server.connect() as admin:
            site = Granted(server, admin, database, keys, api)
            async with site.executor({"TMS": tms}, now=demo.PINNED_NOW, tool_timeout_ms=20_000):
                entries = other_systems.entries(api.url, path)
                await site.add(*entries[:4])
                await site.add(*entries[4:], probe=False)
                specs = await SourceSpecs(await site.bucket("catalog")).get(one["source_id"] for one in entries)
                yield SimpleNamespace(site=site, specs=specs, freight=freight, claims=claims, repairs=repairs)
    server.stop()


@pytest.fixture
def chat(builtin, specs, world):
    return Chat(builtin, specs, world.site, sources=world.specs)


APRIL, LAST_WEEK = (date(2026, 4, 1), date(2026, 4, 30)), (date(2026, 5, 11), date(2026, 5, 17))


def within(moment, days):
    moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
    return bool(moment) and days[0] <= moment.astimezone(ZoneInfo("Asia/Shanghai")).date() <= days[1]


def sums(rows, by, of=None):
    found = Counter()
    for row in rows:
        found[row[by]] += Decimal(str(row[of])) if of else 1
    return {key: float(value) for key, value in found.most_common()}


def figures(said, by, measure):
    assert said.status == "answered", said.text
    return {row[by]: row[measure] for row in said.data["rows"]}


async def test_a_table_is_split_ranked_dated_and_followed_up(chat, world):
    april = [row for row in world.freight if within(row["sent_at"], APRIL)]
    for text in ("total freight by carrier last month", "上个月各承运商的运费"):
        assert figures(await chat.say(text), "carrier", "sum_cost") == sums(april, "carrier", "cost")
    said = await chat.say("and for York?", "only the insured ones")
    wanted = [row for row in april if row["town"] == "York" and row["insured"]]
    assert figures(said, "carrier", "sum_cost") == sums(wanted, "carrier", "cost")
    assert said.results[0].tables()[0].columns == ["carrier", "total freight (CNY)"]
    assert said.results[0].views[0].chart == "ranking"

    chat.history.clear()
    delivered = sum(within(row["delivered_at"], LAST_WEEK) for row in world.freight)
    assert (await chat.say("how many waybills were delivered last week")).data["totals"] == {"count_rows": delivered}
    heaviest = max((row for row in world.freight if row["town"] == "Leeds"), key=lambda row: row["weight_kg"])
    [row] = (await chat.say("the heaviest parcel to Leeds")).data["rows"]
    local = heaviest["sent_at"].astimezone(ZoneInfo("Asia/Shanghai"))
    assert (row["waybill"], row["sent_at"]) == (heaviest["waybill"], f"{local:%Y-%m-%d %H:%M}")
    days = Counter(str(row["sent_at"].astimezone(local.tzinfo).date()) for row in april)
    by_day = figures(await chat.say("waybills each day in April"), "day", "count_rows")
    assert (len(by_day), +Counter(by_day)) == (30, days)
    lost, every = (
        sums([row for row in world.freight if row["state"] == "lost"], "carrier"),
        sums(world.freight, "carrier"),
    )
    rates = {name: round(100 * lost[name] / every[name], 1) for name in every}
    assert figures(await chat.say("lost rate by carrier"), "carrier", "count_rows_share") == rates


async def test_an_api_is_read_through_all_its_pages_and_part_of_them_is_no_total(chat, world):
    assert figures(await chat.say("refunds by reason"), "reason", "sum_refund") == sums(
        world.claims, "reason", "refund"
    )
    for text, count in {
        "how many claims had a refund": sum(row["refund"] != "0" for row in world.claims),
        "how many claims were opened last week": sum(within(row["opened_at"], LAST_WEEK) for row in world.claims),
        "how many open claims last week": sum(
            within(row["opened_at"], LAST_WEEK) and row["status"] == "open" for row in world.claims
        ),
        "how many product claims were crushed": sum(row["reason"] == "crushed" for row in world.claims),
        "how many claims had no refund": sum(row["refund"] == "0" for row in world.claims),
        "没有退款的索赔有多少": sum(row["refund"] == "0" for row in world.claims),
        "claims excluding crushed": sum(row["reason"] != "crushed" for row in world.claims),
    }.items():
        assert (await chat.say(text)).data["totals"] == {"count_rows": count}, text
    counted, listed = await chat.say("how many notices"), await chat.say("list the notices")
    assert (counted.status, "50" in counted.text) == ("unsupported", False)
    assert (listed.text.startswith("At least 50"), listed.data["totals"]) == (True, {})


async def test_a_file_that_is_only_registered_can_be_asked(chat, world):
    hours = sums(world.repairs, "machine", "downtime_hours")
    assert figures(await chat.say("total downtime by machine"), "machine", "sum_downtime_hours") == hours
    long = sum(row["downtime_hours"] > 8 for row in world.repairs)
    assert (await chat.say("how many repairs took over 8 hours")).data["totals"] == {"count_rows": long}
    spent = sum(row["cost_eur"] for row in world.repairs if APRIL[0] <= row["repair_date"] <= APRIL[1])
    assert f"{spent:,} EUR" in (await chat.say("I am doing the budget. How much did repairs cost last month?")).text


async def test_a_question_crosses_to_the_warehouse_and_says_what_found_no_match(chat, world):
    said = await chat.say("freight cost by customer last month")
    april = [row for row in world.freight if within(row["sent_at"], APRIL)]
    assert figures(said, "customer", "sum_cost") == sums(april, "customer", "cost")
    strays = sum(row["order"] is None for row in april)
    assert f"Of {len(april)} waybills, {strays} found no match" in said.text
    assert "From freight as of 2026-05-20 14:30, joined to the warehouse's outbound orders as of" in said.text
    join = said.results[0].lineage[1]
    assert (join["on"], join["unmatched"]) == ("freight.waybill = outbound_orders.tracking_no", strays) and strays

    parcel = world.freight[5]
    for text in ("where is the parcel for order {order}", "has {order} been delivered?", "where is {waybill}"):
        assert [row["waybill"] for row in (await chat.say(text.format(**parcel))).data["rows"]] == [parcel["waybill"]]
    theirs = {
        row["waybill"] for row in world.freight if row["customer"] == parcel["customer"] and row["state"] == "lost"
    }
    said = await chat.say(f"list the lost waybills for {parcel['customer']}")
    assert {row["waybill"] for row in said.data["rows"]} == theirs

    said = await chat.say("Are we charged for waybills with no order? Which ones?")
    assert {row["waybill"] for row in said.data["rows"]} == {"ZZ30001", "ZZ5000001"}

    worst = next(iter(sums(world.claims, "item")))
    for texts in (
        ["how much stock do we have of the product with the most claims"],
        ["which product has the most claims", "how much stock do we have of it?"],
    ):
        said = await chat.say(*texts)
        assert said.status == "answered", said.text
        call = said.calls[-1]
        assert (call.tool, call.arguments["sku"]) == ("queryInventory", worst)


async def test_masks_and_scope_hold_for_values_filters_and_splits(chat, world):
    assert "Omar Haddad" in (await chat.say("how many waybills for Omar Haddad")).text
    assert not any(hidden in spec.model_dump_json() for spec in world.specs for hidden in ("Omar", "York"))
    chat.who = who = person("operator", warehouses=["CD2"])
    own = [row for row in world.freight if row["depot"] == "CD2"]
    assert figures(await chat.say("waybills by depot"), "depot", "count_rows") == {"CD2": len(own)}
    assert (await chat.say("waybills by driver")).status == "denied"
    assert (await chat.say("how many waybills for Omar Haddad")).calls == []
    described = (await world.site.call("freight", who, _describe=True)).model_dump_json()
    assert ("CD2" in described, "HZ1" in described, "Omar" in described) == (True, False, False)
    for query in (
        {"where": [{"field": "driver", "value": "Omar Haddad"}]},
        {"measures": ["count_rows"], "part": [{"field": "driver", "value": "Omar Haddad"}]},
        {"measures": ["distinct_driver"]},
        {"order": {"by": "driver"}},
        {"where": [{"field": "depot", "value": "HZ1"}]},
    ):
        assert (await world.site.call("freight", who, _query=query)).code == 403, query
    others = await world.site.call(
        "freight", who, _query={"where": [{"field": "depot", "op": "is_not", "value": "CD2"}]}
    )
    assert others.data["rows"] == []
    assert {row["driver"] for row in (await chat.say("list the waybills")).data["rows"]} == {"****"}


async def test_the_warehouse_keeps_its_questions_and_a_tie_is_asked_back(chat, world):
    order = world.freight[0]["order"]
    for text in (f"status of order {order}", "total weight shipped last week", "which orders are open"):
        chat.history.clear()
        assert {call.tool for call in (await chat.say(text)).calls} & chat.specs.keys(), text
    asked = await chat.say("total weight last week")
    assert (asked.status, asked.calls) == ("clarify", [])
    assert {choice.label.rpartition(" (")[2] for choice in asked.choices} == {"the warehouse)", "freight)"}
    weight = sum(row["weight_kg"] for row in world.freight if within(row["sent_at"], LAST_WEEK))
    assert (await chat.say(asked.choices[-1].reply)).data["totals"] == {"sum_weight_kg": float(weight)}


@pytest.mark.parametrize(
    "text",
    [
        "how many claims were late",
        "freight per kg",
        "refund rate for crushed claims",
        "waybills to Atlantis",
        "cheapest road tolls",
        "Cancel trailer KD1",
        "Write a poem about trailer KD1",
        "Where is trailer KD1 last year, except Mondays?",
    ],
)
async def test_a_word_with_no_job_means_no_call(chat, text):
    said = await chat.say(text)
    assert (said.calls, said.status in ("clarify", "unsupported")) == ([], True)


@pytest.mark.parametrize(
    ("texts", "path", "query"),
    [
        (["Where is trailer KD456?"], "/trailers/KD456", {}),
        (["挂车KD9到哪了"], "/trailers/KD9", {}),
        (["Where is trailer KD1?", "And KD2?"], "/trailers/KD2", {}),
        (["yard_trailers: where is it?", "kd7"], "/trailers/kd7", {}),
        (["Road tolls for Oslo since 2026-03-01"], "/tolls", {"city": ["Oslo"], "since": ["2026-03-01"]}),
        (["到乌鲁木齐的过路费是多少"], "/tolls", {"city": ["乌鲁木齐"]}),
        (["unpaid tolls city=acme"], "/tolls", {"city": ["acme"], "state": ["unpaid"]}),
        (
            ["Lane quote to Oslo from Rome for 12 pallets"],
            "/lanes",
            {"from_city": ["Rome"], "to_city": ["Oslo"], "pallets": ["12"]},
        ),
    ],
)
async def test_an_entry_with_only_parameters_gets_what_the_question_gives(chat, world, texts, path, query):
    said = await chat.say(*texts)
    assert "Gate 4" in said.text
    assert "2026-01-06 07:30" in said.text
    request = world.site.api.seen(path.split("/")[1])[-1]
    assert (request.path.partition("?")[0], request.query) == (path, query)


async def test_a_question_to_a_source_can_be_kept(chat, builtin):
    chat.planner = WithStanding(builtin, builtin)
    report = (await chat.say("every Monday at 8, send me last week's freight by carrier")).watch
    assert (report.calls[0].tool, type(report.calls[0].arguments["_query"]["date_from"])) == ("freight", dict)
    assert (await chat.say("tell me if any waybill is lost")).watch.tells == "rows"
    line = (await chat.say("tell me when the refunds this month go above 5000")).watch.line
    assert (line.measure, line.op, line.value) == ("sum_refund", "above", 5000)


async def test_a_sources_state_is_that_of_its_last_call(world):
    site, url = world.site, f"{world.site.api.url}/flaky"

    async def state():
        listing = await site.request(messages.LIST, messages.Page(token=site.token), messages.Listing)
        return next(one.state for one in listing.sources if one.source_id == "flaky")

    await site.add(entry("flaky", "rest", {"url": url, "rows": "data"}), probe=False)
    states = [await state()]
    for reply in ({"error": "no"}, {"data": [{"n": 1}, {"n": 2}], "has_more": True}):
        site.api.routes["flaky"] = reply
        result = await site.call("flaky", person())
        states.append(await state())
    assert states == ["untested", "failing", "up"]
    assert result.data["partial"]
