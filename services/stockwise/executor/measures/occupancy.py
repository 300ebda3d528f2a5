"""How full the locations are."""

from sqlalchemy import case, func, true

from stockwise.executor.measures.declarations import Cases, Dimension, Measure, column
from stockwise.executor.measures.formulas import Aggregate
from stockwise.executor.measures.lookups import looked_up
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import LOCATIONS, STOCK
from stockwise.executor.warehouse.dialects import Sql

STORAGE = ("rack", "floor", "aisle")


def held(place: Row) -> Sql:
    """What a location holds, of every product."""
    found = looked_up(
        place,
        STOCK,
        lambda row: [row.warehouse, row["location_code"]],
        {"held": lambda stock: func.sum(stock["quantity"])},
        about=("warehouse", "location"),
    )
    return func.coalesce(found["held"], 0)


def is_for_storage(place: Row) -> Sql:
    return place.get("type").in_(STORAGE)


def _counts(place: Row) -> Sql:
    stores = true() if "location_type" in place.asked.filtered else is_for_storage(place)
    return stores & (true() if "location_status" in place.asked.filtered else place.get("status") == "active")


def _has_capacity(place: Row) -> Sql:
    return place.get("capacity").is_not(None)


def _room(place: Row) -> Sql:
    room = place.get("capacity") - held(place)
    return case((room < 0, 0), else_=room)


_ACTIVE = Aggregate(LOCATIONS, only=_counts)
_OCCUPIED = Aggregate(LOCATIONS, only=lambda place: _counts(place) & (held(place) > 0))

storage_locations = Measure(
    "storage_locations",
    _ACTIVE,
    "count",
    "Active rack, floor and aisle locations. A filter on `location_type` or `location_status` can bring in others",
)
occupied_locations = Measure("occupied_locations", _OCCUPIED, "count", "Those with more than 0 on hand")
empty_locations = Measure("empty_locations", _ACTIVE - _OCCUPIED, "count", "Those with nothing on hand")
utilisation = Measure("utilisation", 100 * _OCCUPIED / _ACTIVE, "percent", "Occupied locations, over storage locations")
location_fill = Measure(
    "location_fill",
    100 * Aggregate(LOCATIONS, held, _has_capacity) / Aggregate(LOCATIONS, column("capacity")),
    "percent",
    "On hand over `capacity`, of the locations that have one",
)
room = Measure(
    "room",
    Aggregate(LOCATIONS, _room, lambda place: place["capacity"].is_not(None)),
    "units",
    "`capacity` less on hand where above zero, of the locations that have a capacity",
)
NEED_EMPTY_LOCATIONS = (storage_locations, empty_locations, utilisation)

locations = Measure("locations", Aggregate(LOCATIONS), "count")
units_held = Measure("units_held", Aggregate(LOCATIONS, held), "units")
fill = Measure("fill", 100 * units_held.formula / Aggregate(LOCATIONS, lambda place: place.get("capacity")), "percent")
room_in_one = Measure("room", Aggregate(LOCATIONS, _room, _has_capacity, how="max"), "units")
for_storage = Measure("for_storage", Aggregate(LOCATIONS, only=is_for_storage), "count")
below_zero = Measure("below_zero", Aggregate(LOCATIONS, only=lambda place: held(place) < 0), "count")

occupancy = Dimension(
    "occupancy",
    {LOCATIONS: Cases({"empty": lambda place: held(place) <= 0, "occupied": lambda place: held(place) > 0})},
    "Whether a location has more than 0 on hand",
    choices={LOCATIONS: ("empty", "occupied")},
)
capacity = Dimension("capacity", {LOCATIONS: column("capacity")}, "The units that fit", holds="number", splits=False)
