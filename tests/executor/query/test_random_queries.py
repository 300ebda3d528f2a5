"""Random queries give what plain Python gives over the rows that the asker may see, wherever those are kept.

For a longer search, as after a change to the compiler: QUERY_SEEDS=1-20 pytest tests/executor/query -k random
"""

import itertools
import os
import random
import re
from functools import cache

import pytest
from sqlalchemy import event

from stockwise.executor.measures import all_dimensions, all_measures
from stockwise_shared._internal.database.rollups import ROLLUPS
from stockwise_shared.messages import Code
from tests.executor.query import agreement
from tests.executor.query.plain_measures import KINDS
from tests.executor.query.plain_query import PlainQuery
from tests.executor.query.plain_rows import USERS, Seen
from tests.executor.query.random_queries import Queries, parts_of
from tests.executor.query.random_warehouse import NOW, OPENED, generate, stored
from tests.fixtures.executor import Executor, person
from tests.fixtures.mapped import map_rows

FIRST, _, LAST = os.environ.get("QUERY_SEEDS", "1").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1)
PEOPLE = (
    person("supervisor"),
    person("customer", owner="ANN"),
    person("admin", warehouses=["SZ"]),
    person("operator", warehouses=["HZ", "NY"]),
    person("supervisor", warehouses=["NY"]),
    person("supervisor"),
    person("customer", owner="BOB", warehouses=["NY"]),
)
QUERIES = 170
SHARES = {
    "rollups": slice(None),
    "tables": slice(0, None, 5),
    "postgresql": slice(1, None, 5),
    "mariadb": slice(2, None, 5),
}
_WEEKDAYS = {"field": "weekday", "op": "is", "value": ["monday", "tuesday", "friday"]}
_ON_HOLD = {"field": "location_status", "op": "is", "value": ["on_hold"]}
_WINTER = {"date_from": "2025-11-18", "date_to": "2026-02-26"}
_MARCH = {"date_from": "2026-03-01", "date_to": "2026-03-31"}
RARE = (
    {"measures": ["products"], "by": ["abc_class", "product"]},
    {"measures": ["on_hand"], "by": ["age_band"]},
    {"measures": ["orders_due"], "compare": "previous", "per": "day", **_MARCH},
    {
        "measures": ["demand"],
        "by": ["product"],
        "share": True,
        "where": [{"field": "demand_share", "op": "below", "value": 9}],
    },
    {"measures": ["closing_stock", "turnover"], "by": ["supplier"], **_WINTER},
    {"measures": ["weight_shipped"], "compare": "year_before", **_WINTER},
    {"measures": ["value_ordered"], "compare_from": "2026-03-01", "compare_to": "2026-03-09", **_WINTER},
    {"measures": ["orders", "value_to_ship"], "by": ["stock_covers", "order"], "limit": 50},
    {"measures": ["storage_locations"], "by": ["zone"], "where": [_ON_HOLD]},
    {"measures": ["orders_shipped"], "by": ["category"], "where": [_WEEKDAYS]},
    {"measures": ["orders"], "by": ["category"], "where": [{"field": "orders", "op": "above", "value": 1}]},
    {
        "measures": ["mean_age", "days_idle"],
        "by": ["age"],
        "where": [{"field": "product", "op": "is", "value": ["P01"]}],
    },
    {"measures": ["earliest_expiry"], "by": ["category"], "include_zero": False},
)
"""Forms that are easy to get wrong, and that a short run may not draw."""


@cache
def cases(seed):
    world, queries = generate(seed), Queries(random.Random(seed))
    # An admin sees every warehouse, whichever the token names.
    views = [(who, Seen(world, person("admin") if who.role == "admin" else who)) for who in PEOPLE]
    return world, [(who, queries.next(seen)) for who, seen in itertools.islice(itertools.cycle(views), QUERIES)]


def _beside(dice, plain):
    """One measure that is likely to fit, and one of any kind."""
    kind = plain.arguments.get("rows") or KINDS[plain.measures[0]][0]
    return [dice.choice([name for name in KINDS if KINDS[name][0][:5] == kind[:5]]), dice.choice(list(KINDS))]


@pytest.fixture
async def open_on(request, load, make_database, postgres_server, keys, tmp_path):
    async def open_(place, world):
        if place in ("rollups", "tables"):
            executor = Executor(await load(world), keys, now=NOW)
            executor.warehouse.rollups = ROLLUPS if place == "rollups" else ()
            return executor
        ours, server = (
            make_database(),
            request.getfixturevalue("mariadb_server") if place == "mariadb" else postgres_server,
        )
        return Executor(
            ours, keys, now=NOW, mapping=await map_rows(server, stored(world), tmp_path / "wms.yaml", OPENED)
        )

    return open_


@pytest.mark.parametrize("place", SHARES)
@pytest.mark.parametrize("seed", SEEDS)
async def test_a_query_gives_what_plain_python_gives(open_on, seed, place):
    world, queries = cases(seed)
    everything = Seen(world, person())
    rare = [(person(), PlainQuery(everything, arguments)) for arguments in RARE]
    read, wrong, shown_beside, dice = set(), [], [], random.Random(seed)
    async with await open_on(place, world) as executor:
        if place in ("rollups", "tables"):
            engine = executor.warehouse.engine.sync_engine
            event.listen(engine, "before_cursor_execute", lambda *call: read.update(re.findall(r"app_\w+", call[2])))
        for number, (who, plain) in enumerate([*queries[SHARES[place]], *rare]):
            arguments = {"language": ("en", "zh")[number % 2], **plain.arguments}
            result = await executor.call("queryMeasures", who, **arguments)
            try:
                if result.code is not Code.NOT_RECORDED or not agreement.lacks_every_value(plain):
                    assert result.code is Code.OK, result.message
                    assert "None" not in result.message, result.message
                    agreement.check(plain, result.data)
                    if number % 5 == 0:
                        beside = _beside(dice, plain)
                        more = await executor.call("queryMeasures", who, **arguments, beside=beside)
                        assert more.code is Code.OK, (beside, more.message)
                        shown_beside += agreement.check_beside(plain, beside, result.data, more.data)
            except AssertionError as error:
                wrong.append(f"{who.role} {who.owner} {who.warehouses}: {plain.arguments}\n    {error}")

    assert not wrong, "\n".join(wrong)
    assert shown_beside
    used = read & {rollup.table.name for rollup in ROLLUPS}
    assert len(used) >= 5 if place == "rollups" else not used


def test_the_queries_use_everything_that_can_be_asked():
    drawn = [plain.arguments for seed in SEEDS for _, plain in cases(seed)[1]]
    used = {part for arguments in (*drawn, *RARE) for part in parts_of(arguments)}
    forms = {
        "rows",
        "query",
        "share",
        "part",
        "per",
        "compare",
        "compare_from",
        "time_from",
        "time_to",
        "dated_by",
        "limit",
    }
    assert {*all_measures(), *all_dimensions(), *USERS, *forms} - used == set()
