"""Where a row is: its warehouse, zone and location."""

from stockwise.executor.measures.declarations import Dimension, column, on
from stockwise.executor.measures.row import Row
from stockwise.executor.measures.row_kinds import LOCATIONS, WAREHOUSES, ZONES, having
from stockwise.executor.warehouse.dialects import Sql
from stockwise_shared._internal.contracts.mentions import Kind
from stockwise_shared._internal.database.fields import meaning_of
from stockwise_shared._internal.database.tables import TABLES

_LOCATED = having("location_code")


def _zone(row: Row) -> Sql:
    return row["zone_code"] if row.kind.has("zone_code") else row.location["zone_code"]


def zone_of(row: Row) -> Row:
    if row.kind is ZONES:
        return row
    code = _zone(row)
    return row.refer(ZONES, lambda other: (other.warehouse == row.warehouse) & (other["zone_code"] == code))


warehouse = Dimension(
    "warehouse",
    on(having("warehouse_code"), column("warehouse_code")),
    "The warehouse",
    names=(Kind.WAREHOUSE,),
    members=WAREHOUSES,
)
zone = Dimension(
    "zone",
    on([*_LOCATED, ZONES], _zone),
    "The zone, with its warehouse",
    names=(Kind.ZONE,),
    members=ZONES,
    within=warehouse,
)
zone_type = Dimension(
    "zone_type",
    on(zone.values, lambda row: zone_of(row)["type"]),
    "The zone's type",
    choices=dict.fromkeys(zone.values, meaning_of(TABLES["zones"].c.type).values),
)
location = Dimension(
    "location",
    on(_LOCATED, column("location_code")),
    "The location, with its warehouse. A putaway's is where it goes",
    names=(Kind.LOCATION,),
    members=LOCATIONS,
    within=warehouse,
    many=True,
)
location_type = Dimension(
    "location_type",
    on(_LOCATED, lambda row: row.location["type"]),
    "The location's type",
    choices=dict.fromkeys(_LOCATED, ("rack", "floor", "aisle", "receiving", "shipping")),
)
location_status = Dimension(
    "location_status",
    on(_LOCATED, lambda row: row.location["status"]),
    "The location's status",
    choices=dict.fromkeys(_LOCATED, ("active", "on_hold", "disabled")),
)
