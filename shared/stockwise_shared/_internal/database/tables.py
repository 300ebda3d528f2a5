"""The warehouse tables. Each column's meaning, values and example stand here and nowhere else.

There are no foreign keys: real data has gaps, and the importer reports orphans more helpfully than a constraint.
The database has two more columns, which are no fields: `user_values` in every table (see `user_columns.py`), and the
loader's `owner_inferred` in those that have `sku_code`.
"""

from decimal import Decimal
from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Date, DateTime, Index, Integer, MetaData, Numeric, Table, Text, func

from stockwise_shared._internal.database.fields import field

metadata = MetaData()
TABLES = metadata.tables

_TEXT, _QUANTITY, _DAY, _INSTANT = Text(), Numeric[Decimal](), Date(), DateTime(timezone=True)
_ZERO = Decimal(0)


def _table(name: str, description: str, *columns: Column[Any], by: tuple[str, ...] = ()) -> Table:
    """`by` lists the indexes, each as its columns split by spaces."""
    indexes = (Index(f"{name}_by_{'_'.join(index.split())}", *index.split()) for index in by)
    return Table(name, metadata, *columns, *indexes, info={"description": description})


def key_of(table: str) -> tuple[str, ...]:
    """The columns that tell a table's rows apart. A product's owner is one, though no primary key can hold a null."""
    primary = tuple(TABLES[table].primary_key.columns.keys())
    return (*primary, "owner_code") if table == "products" else primary


def _instant(name: str, description: str, *, required: bool = False) -> Column[Any]:
    return field(name, _INSTANT, description, "2026-05-04T09:30:00+08:00", required=required)


def _warehouse(*, key: bool = False) -> Column[Any]:
    return field("warehouse_code", _TEXT, "The warehouse", "SH-01", key=key, required=True)


def _zone(*, key: bool = False) -> Column[Any]:
    return field("zone_code", _TEXT, "The zone; unique within its warehouse only", "A", key=key)


def _location(*, key: bool = False) -> Column[Any]:
    return field("location_code", _TEXT, "The location (bin); unique within its warehouse only", "A-03-02", key=key)


def _sku(*, key: bool = False) -> Column[Any]:
    return field("sku_code", _TEXT, "The product", "SKU-1042", key=key, required=True)


def _batch(description: str = "The batch (lot)") -> Column[Any]:
    return field("batch_no", _TEXT, description, "L2605-017")


def _owner() -> Column[Any]:
    return field("owner_code", _TEXT, "The partner who owns the goods", "OWN-A")


def _operator(name: str = "operator", description: str = "Who does or did the work") -> Column[Any]:
    return field(name, _TEXT, description, "u17")


def _aliases(name: str, of: str, example: str) -> Column[Any]:
    return field(name, _TEXT, f"Other names of the {of}, split by a vertical bar", example)


def _deleted() -> Column[Any]:
    return field("is_deleted", Boolean(), "A deleted row never counts", "0", default=False)


def _state(name: str, description: str, values: str, *, default: bool = False) -> Column[Any]:
    """An enumerated column. With `default`, a row that gives none has the first value."""
    options = tuple(values.split())
    return field(name, _TEXT, description, options[0], values=options, default=options[0] if default else None)


def _line(order_example: str) -> tuple[Column[Any], ...]:
    return (
        field("order_no", _TEXT, "The order", order_example, key=True),
        field("line_no", Integer(), "The line's place in its order", "1", key=True),
        _sku(),
    )


def _task(order_example: str) -> tuple[Column[Any], ...]:
    return (
        field("order_no", _TEXT, "The order that the task serves", order_example),
        _warehouse(),
        _location(),
        _sku(),
        _batch(),
        field("planned_qty", _QUANTITY, "Units to move", "24", required=True),
        field("done_qty", _QUANTITY, "Units moved so far", "10", default=_ZERO),
        _state("status", "Pending and in_progress tasks are open", "pending in_progress done cancelled", default=True),
        _operator(),
        _instant("created_at", "When the task was opened"),
        _instant("completed_at", "When it was done"),
        _owner(),
    )


warehouses = _table(
    "warehouses",
    "The sites.",
    _warehouse(key=True),
    field("name", _TEXT, "What people call it", "上海仓"),
    _aliases("aliases", "warehouse", "Shanghai DC"),
    field("type", _TEXT, "The kind of site, in any words", "distribution"),
    field("status", _TEXT, "Whether it is in use, in any words", "active", default="active"),
    field("address", _TEXT, "Where it is", "青浦区"),
    field("timezone", _TEXT, "The IANA time zone that its days are counted in", "Asia/Shanghai", default="UTC"),
)

zones = _table(
    "zones",
    "The areas of a warehouse.",
    _warehouse(key=True),
    _zone(key=True),
    _state("type", "What the zone is for", "storage receiving picking shipping"),
    field("name", _TEXT, "What people call it", "冷藏区"),
)

locations = _table(
    "locations",
    "The places that hold stock.",
    _warehouse(key=True),
    _zone(),
    _location(key=True),
    _state("type", "Utilisation counts rack, floor and aisle", "rack floor aisle receiving shipping", default=True),
    field("capacity", _QUANTITY, "Units that fit", "600"),
    _state("status", "Stock in an on_hold location is not available", "active on_hold disabled", default=True),
    by=("status", "location_code"),
)

products = _table(
    "products",
    "The goods, one row for each SKU and owner. Two owners may use one code.",
    _sku(key=True),
    field("barcode", _TEXT, "Its barcodes, split by a vertical bar", "0200000010426"),
    field("name", _TEXT, "Its name, which the sizes of one item may share", "茉莉花茶"),
    _aliases("aliases", "product", "jasmine tea"),
    field("category", _TEXT, "Its category", "茶饮"),
    _aliases("category_aliases", "category", "tea"),
    field("spec", _TEXT, "Its size or variant", "500ml"),
    field("unit", _TEXT, "What one unit is called", "瓶"),
    field("storage", _TEXT, "How it must be kept, in any words", "ambient"),
    field("weight_kg", _QUANTITY, "The weight of one unit", "0.55"),
    field("volume_m3", _QUANTITY, "The volume of one unit", "0.0007"),
    field("safety_stock", _QUANTITY, "The least that should be available", "120"),
    field("expiry_managed", Boolean(), "Whether its batches carry an expiry date", "1"),
    _owner(),
    _deleted(),
    field("supplier_code", _TEXT, "The partner who usually supplies it", "SUP-A"),
    field("unit_cost", _QUANTITY, "What one unit costs; for supervisors and admins only", "3.20"),
    field("is_uncounted", Boolean(), "Its stock is not known, so it is neither low nor out of stock", "0"),
    by=("owner_code", "category"),
)
Index("products_key", products.c.sku_code, func.coalesce(products.c.owner_code, ""), unique=True)

partners = _table(
    "partners",
    "Suppliers, customers and goods owners.",
    field("partner_code", _TEXT, "The partner", "SUP-A", key=True),
    _state("type", "What the partner is to the warehouse", "supplier customer owner"),
    field("name", _TEXT, "Its name", "云岭茶业"),
    field("contact", _TEXT, "Whom to ask for", "销售部"),
    field("phone", _TEXT, "Masked for roles below supervisor", "10000000000"),
    field("status", _TEXT, "Whether it is in use, in any words", "active", default="active"),
)

inbound_orders = _table(
    "inbound_orders",
    "Deliveries to the warehouse.",
    field("order_no", _TEXT, "The order", "PO-50213", key=True),
    _state("type", "A purchase, or goods that a customer sends back", "purchase return", default=True),
    field("partner_code", _TEXT, "Who sends the goods", "SUP-A"),
    _warehouse(),
    _owner(),
    _state("status", "Pending and receiving orders are open", "pending receiving completed cancelled", default=True),
    _instant("expected_at", "When the goods should arrive"),
    _instant("completed_at", "When receiving ended"),
    _operator("created_by", "Who entered the order"),
    _instant("created_at", "When it was entered"),
    by=("status", "created_at", "expected_at", "completed_at", "partner_code", "owner_code"),
)

inbound_order_lines = _table(
    "inbound_order_lines",
    "What each inbound order brings.",
    *_line("PO-50213"),
    _batch(),
    field("planned_qty", _QUANTITY, "Units expected", "240", required=True),
    field("received_qty", _QUANTITY, "Units received so far", "236", default=_ZERO),
    field("produced_on", _DAY, "The day the batch was made", "2026-04-01"),
    field("expires_on", _DAY, "The last day the batch may be used", "2026-09-30"),
    _instant("completed_at", "When the line was received"),
    _owner(),
    by=("sku_code", "batch_no"),
)

putaway_tasks = _table(
    "putaway_tasks",
    "Moves from receiving to a storage location.",
    field("task_no", _TEXT, "The task", "PUT-8801", key=True),
    *_task("PO-50213"),
    by=("order_no", "status"),
)

outbound_orders = _table(
    "outbound_orders",
    "Shipments from the warehouse.",
    field("order_no", _TEXT, "The order", "SO-77120", key=True),
    field("partner_code", _TEXT, "Who gets the goods", "CUS-A"),
    _warehouse(),
    _owner(),
    _state("priority", "How pressing it is", "normal urgent", default=True),
    _state(
        "status",
        "A pending order has reserved nothing; picking and picked orders have reserved their stock in locked_qty",
        "pending picking picked shipped cancelled",
        default=True,
    ),
    _instant("due_at", "When it should have shipped"),
    _instant("shipped_at", "When it shipped"),
    field("tracking_no", _TEXT, "The carrier's number", "TRK0012345"),
    _instant("created_at", "When it was entered"),
    by=("status", "created_at", "due_at", "shipped_at", "partner_code", "owner_code", "tracking_no"),
)

outbound_order_lines = _table(
    "outbound_order_lines",
    "What each outbound order takes.",
    *_line("SO-77120"),
    _batch("Blank when several batches filled the line; the ledger has them"),
    field("ordered_qty", _QUANTITY, "Units ordered", "24", required=True),
    field("picked_qty", _QUANTITY, "Units picked so far", "24", default=_ZERO),
    field("shipped_qty", _QUANTITY, "Units shipped", "24", default=_ZERO),
    _instant("completed_at", "When the line shipped"),
    _owner(),
    by=("sku_code", "batch_no"),
)

picking_tasks = _table(
    "picking_tasks",
    "Picks from a location for an outbound order.",
    field("task_no", _TEXT, "The task", "PICK-9034", key=True),
    field("wave_no", _TEXT, "The wave that it was released in", "WAVE-0504-1"),
    *_task("SO-77120"),
    by=("order_no", "status", "sku_code"),
)

inventory = _table(
    "inventory",
    "Stock now: one row for each warehouse, location, product, owner, batch and stock type.",
    _warehouse(),
    _zone(),
    _location(),
    _sku(),
    _batch(),
    _state("stock_type", "Only good stock can be available", "good damaged frozen", default=True),
    field("quantity", _QUANTITY, "Units on hand, which real data may have below zero", "180", required=True),
    field("locked_qty", _QUANTITY, "The part of them that is reserved or locked", "24", default=_ZERO),
    field("expires_on", _DAY, "The last day the batch may be used", "2026-09-30"),
    _instant("updated_at", "When the row last changed"),
    _deleted(),
    _owner(),
    by=("expires_on",),
)
# With the quantity in these three, a whole warehouse is summed by batch, location or product in the index's own order.
Index(
    "inventory_by_batch_no",
    *inventory.c["batch_no", "sku_code"],
    postgresql_include=["warehouse_code", "quantity", "expires_on", "owner_code"],
    postgresql_where=~inventory.c.is_deleted,
)
Index(
    "inventory_by_location_code",
    *inventory.c["location_code", "warehouse_code"],
    postgresql_include=["quantity", "owner_code"],
    postgresql_where=~inventory.c.is_deleted,
)
Index(
    "inventory_key",
    inventory.c.sku_code,
    inventory.c.warehouse_code,
    func.coalesce(inventory.c.location_code, ""),
    func.coalesce(inventory.c.zone_code, ""),
    func.coalesce(inventory.c.batch_no, ""),
    inventory.c.stock_type,
    func.coalesce(inventory.c.owner_code, ""),
    unique=True,
    postgresql_include=["quantity", "owner_code"],
    postgresql_where=~inventory.c.is_deleted,
)
# The few rows that are locked, not good or below zero.
Index(
    "inventory_by_trouble",
    inventory.c.warehouse_code,
    postgresql_where=(inventory.c.stock_type != "good") | (inventory.c.locked_qty != 0) | (inventory.c.quantity < 0),
)

inventory_movements = _table(
    "inventory_movements",
    "The ledger: every change to a stock row.",
    field("movement_id", BigInteger(), "Rises with each movement", "90211", key=True),
    _state(
        "type",
        "A transfer has a row for each end; lock and unlock leave change_qty at 0",
        "receipt shipment transfer adjustment lock unlock",
    ),
    _warehouse(),
    _location(),
    _sku(),
    _batch(),
    field("change_qty", _QUANTITY, "Units in, or below zero, units out", "-24", required=True),
    field("before_qty", _QUANTITY, "The stock row's quantity before", "204"),
    field("after_qty", _QUANTITY, "The stock row's quantity after", "180"),
    field("reference_no", _TEXT, "The order, task, count or approval behind it", "SO-77120"),
    _operator(),
    _instant("occurred_at", "When it happened", required=True),
    _owner(),
    field("locked_change", _QUANTITY, "Units that a lock locked, or below zero, that an unlock freed", "12"),
    by=(
        "location_code occurred_at",
        "occurred_at",
        "batch_no",
        "reference_no",
        "operator occurred_at",
        "type occurred_at",
    ),
)
# A product's rows lie all over the table, so an owner's or a category's are summed from here alone.
Index(
    "inventory_movements_by_sku_code_occurred_at",
    *inventory_movements.c["sku_code", "occurred_at"],
    postgresql_include=["type", "warehouse_code", "change_qty", "owner_code"],
)
# Each batch's first receipt, for the age of stock.
Index(
    "inventory_movements_by_receipt",
    *inventory_movements.c["batch_no", "sku_code", "warehouse_code"],
    postgresql_include=["occurred_at", "owner_code"],
    postgresql_where=inventory_movements.c.type == "receipt",
)
# Partial, so that a ledger without owners is imported as quickly as if this were not there.
Index(
    "inventory_movements_by_owner_code_occurred_at",
    *inventory_movements.c["owner_code", "occurred_at"],
    postgresql_where=inventory_movements.c.owner_code.is_not(None),
)

stocktake_tasks = _table(
    "stocktake_tasks",
    "Counts: one row for each counted line.",
    field("stocktake_no", _TEXT, "The count", "CNT-0504-1", key=True),
    field("line_no", Integer(), "The line's place in its count", "1", key=True),
    _warehouse(),
    _zone(),
    _location(),
    _sku(),
    _batch(),
    field("book_qty", _QUANTITY, "Units on the books when the count began", "180", required=True),
    field("counted_qty", _QUANTITY, "Units found; blank until counted", "178"),
    _state(
        "status",
        "Pending and counting are open; completed and resolved are finished",
        "pending counting completed resolved",
        default=True,
    ),
    _operator(),
    _instant("started_at", "When the count began"),
    _instant("completed_at", "When it finished"),
    _owner(),
    by=("status", "completed_at", "sku_code", "location_code"),
)
