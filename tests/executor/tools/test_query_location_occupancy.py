import pytest

from tests.executor.tools.stock_figures import exact, figures, grouped, having, percent, says, site, summed

TOOL = "queryLocationOccupancy"
STORAGE = ("rack", "floor", "aisle")


@pytest.fixture(scope="module")
def places(demo):
    stock = grouped(demo["inventory"], "warehouse_code", "location_code")
    return [{**row, "on_hand": summed(stock[key(row)], "quantity")} for row in demo["locations"]]


def key(row):
    return row["warehouse_code"], row["location_code"]


def utilisation(rows):
    counted = [row for row in having(rows, status="active") if row["type"] in STORAGE]
    occupied = sum(row["on_hand"] > 0 for row in counted)
    return len(counted), occupied, percent(occupied, len(counted))


@pytest.mark.parametrize(
    ("arguments", "where"),
    [
        ({}, {}),
        ({"zone": "H1"}, {"zone_code": "H1"}),
        ({"zone": "冷藏区", "warehouse": "HZ1"}, {"zone_code": "L1", "warehouse_code": "HZ1"}),
        ({"location_type": "floor"}, {"type": "floor"}),
    ],
)
async def test_utilisation_in_all_by_warehouse_and_by_zone(executor, places, arguments, where):
    rows, three = having(places, **where), ("locations", "occupied", "utilisation")
    result = await executor.ask(TOOL, **arguments)
    assert figures(result.data, *three) == utilisation(rows)
    assert says(result, *utilisation(rows))
    for row in result.data["warehouses"]:
        assert figures(row, *three) == utilisation(having(rows, warehouse_code=row["warehouse_code"]))
    for row in result.data["rows"]:
        zone = having(rows, warehouse_code=row["warehouse_code"], zone_code=row["zone_code"])
        assert figures(row, *three) == utilisation(zone)


async def test_a_code_that_two_warehouses_use_gives_the_fill_of_each(executor, places):
    expected = [percent(row["on_hand"], row["capacity"]) for row in having(places, location_code="QC-01")]
    assert len(expected) == 2
    assert says(await executor.ask(TOOL, location="QC-01"), *expected)


async def test_what_cannot_be_measured_is_not_called_zero(executor):
    assert "capacity is not recorded" in (await executor.ask(TOOL, location="RCV-01", warehouse="HZ1")).message
    assert (await executor.ask(TOOL, zone="RCV")).data["utilisation"] is None
    assert (await executor.ask(TOOL, zone="RCV", view="fullest")).data["rows"] == []


async def test_empty_locations_are_active_and_hold_nothing(executor, places):
    empty = having(places, status="active", on_hand=0)
    assert says(await executor.ask(TOOL, view="empty"), len(empty))
    result = await executor.ask(TOOL, view="empty", zone="H1", warehouse="HZ1")
    assert [key(row) for row in result.data["rows"]] == sorted(
        map(key, having(empty, zone_code="H1", warehouse_code="HZ1"))
    )


@pytest.mark.parametrize(("view", "sign"), [("fullest", -1), ("emptiest", 1)])
async def test_locations_are_ranked_by_fill(executor, places, view, sign):
    measured = [row for row in having(places, status="active") if row["capacity"]]
    expected = sorted(measured, key=lambda row: (sign * row["on_hand"] / row["capacity"], key(row)))[:3]
    listed = [(key(row), exact(row["fill"])) for row in (await executor.ask(TOOL, view=view, limit=3)).data["rows"]]
    assert listed == [(key(row), percent(row["on_hand"], row["capacity"])) for row in expected]


@pytest.mark.parametrize("status", ["on_hold", "disabled", "active"])
async def test_locations_by_status(executor, places, status):
    result = await executor.ask(TOOL, location_status=status)
    assert [key(row) for row in result.data["rows"]] == sorted(map(key, having(places, status=status)))[:50]
    assert says(result, len(having(places, status=status)))


async def test_the_best_place_is_empty_near_the_product_and_just_large_enough(executor_on):
    layout = [
        ("Z1", "TAKEN", "rack", 1600, "active"),
        ("Z1", "SMALL", "rack", 99, "active"),
        ("Z1", "HELD", "rack", 100, "on_hold"),
        ("Z1", "DOCK", "receiving", 100, "active"),
        ("Z1", "AISLE", "aisle", 100, "active"),
        ("Z1", "OWED", "rack", 100, "active"),
        ("Z1", "SNUG", "rack", 120, "active"),
        ("Z1", "ROOMY", "floor", 900, "active"),
        ("Z2", "FAR", "rack", 100, "active"),
    ]
    locations = [
        dict(zip(("zone_code", "location_code", "type", "capacity", "status"), row, strict=True)) for row in layout
    ]
    stock = [
        {"zone_code": "Z1", "location_code": "TAKEN", "quantity": 100},
        {"zone_code": "Z1", "location_code": "OWED", "quantity": -1},
    ]
    executor = await executor_on(site(stock, locations=locations))

    async def best(**arguments):
        return [row["location_code"] for row in (await executor.ask(TOOL, view="best", **arguments)).data["rows"]]

    assert await best(sku="A", quantity=100) == ["SNUG", "ROOMY", "AISLE", "FAR"]
    assert await best(sku="B", quantity=100, limit=1) == ["FAR"]
    assert await best(limit=1) == ["ROOMY"]
    assert await best(quantity=901) == []
    result = await executor.ask(TOOL, location="TAKEN", quantity=1501)
    assert "6.3% full" in result.message and "would not fit" in result.message
    assert "negative" in (await executor.ask(TOOL, location="OWED")).message
    assert "negative" in (await executor.ask(TOOL, view="empty")).message


async def test_locations_known_only_from_stock_give_no_utilisation(executor_on):
    stock = [{"location_code": "L1", "quantity": 5}]
    executor = await executor_on(site(stock, locations=[{"location_code": "L1"}]))
    for view in ("occupancy", "empty", "fullest"):
        await executor.ask(TOOL, view=view, code=501)
    executor = await executor_on(site(stock, locations=[{"location_code": "L1"}, {"location_code": "L2"}]))
    assert (await executor.ask(TOOL)).data["utilisation"] == 50


async def test_one_locations_state_is_said(executor_on):
    locations = [
        {"location_code": "HELD", "type": "rack", "capacity": 10, "status": "on_hold"},
        {"location_code": "OPEN", "type": "floor", "capacity": 10},
        {"location_code": "UNSIZED", "type": "aisle"},
    ]
    executor = await executor_on(site([{"location_code": "HELD", "quantity": 0}], locations=locations))
    for arguments, words in (
        ({"location": "HELD"}, "It is empty. It is on hold"),
        ({"location": "OPEN", "quantity": 10}, "10 units would fit"),
        ({"location": "OPEN", "location_type": "rack"}, "not of the type"),
        ({"location_status": "active", "location_type": "floor"}, "1 floor location is active"),
        ({"view": "empty", "quantity": 10, "location_type": "floor"}, "can take 10 units: OPEN."),
        ({"view": "fullest", "location_type": "floor"}, "The fullest floor location,"),
        ({"view": "best", "location_type": "aisle"}, "UNSIZED in W: an empty location"),
        ({"view": "best", "location_type": "rack"}, "No empty rack location is left"),
        ({"view": "best", "location_type": "aisle", "sku": "B"}, "1 empty aisle location would do"),
        ({"location_type": "rack"}, "no active rack location"),
    ):
        assert words in (await executor.ask(TOOL, **arguments)).message
